import { type ParseError, parse } from 'jsonc-parser';
import { Braces, Plus } from 'lucide-react';
import { useState } from 'react';
import type { WidgetKind } from '../../../base/api/tableTypes';
import type { JsonValue, Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { valueAt } from '../../../base/store/changes';
import { Button, IconButton, Menu, Section, TextField } from '../../../base/ui';
import { KIND_ICONS } from '../../outline/kinds';
import { newWidget } from '../../outline/starters';
import { kindWords } from '../../outline/words';
import { Item, ItemActions } from '../fields/Item';
import { useForm, useRead, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asList, asObject, asText } from '../json';
import { nameOf } from '../valueWords';
import { words } from '../words';
import { panelKinds, takenIds, type WidgetProps } from './kinds';

export function PanelWidgets({ path: panel }: WidgetProps) {
  const t = useWords(words);
  const kindNames = useWords(kindWords);
  const { now, write } = useForm();
  const [showsJson, setShowsJson] = useState(false);
  const path = [...panel, 'widgets'];
  const inner = useRead(({ layout }) =>
    asList(valueAt(layout, path)).map((widget) => ({
      id: asText(asObject(widget).id),
      kind: asText(asObject(widget).kind),
    })),
  );

  function add(kind: WidgetKind) {
    const widget = newWidget(kind, takenIds(now()));
    write(t.addToPanel, [
      inner.length === 0 ? { path, value: [widget] } : { path: [...path, inner.length], value: widget },
    ]);
  }

  const toggle = (
    <IconButton icon={Braces} label={t.editAsJson} isSelected={showsJson} onPress={() => setShowsJson(!showsJson)} />
  );
  return (
    <Section title={t.panelWidgets} actions={toggle}>
      {[...inner.entries()].map(([index, { id, kind }]) => (
        <Item
          key={index}
          label={id}
          isOpen={undefined}
          onPress={() => now().select([...path, index])}
          summary={
            <>
              <span>{id}</span>
              <small>{nameOf(kindNames, kind)}</small>
            </>
          }
          actions={
            <ItemActions
              path={path}
              index={index}
              count={inner.length}
              name={id}
              onRemove={() => write(t.removeOf(id), [{ path: [...path, index], value: undefined }])}
            />
          }
        />
      ))}
      <Menu
        items={panelKinds.map((kind) => ({ label: kindNames[kind], icon: KIND_ICONS[kind], run: () => add(kind) }))}
      >
        <Button variant="quiet" icon={Plus} className={styles.start}>
          {t.addToPanel}
        </Button>
      </Menu>
      {showsJson && <AsJson key={path.join()} path={path} />}
    </Section>
  );
}

function isBasic(widget: JsonValue): boolean {
  const { id, kind } = asObject(widget);
  return typeof id === 'string' && panelKinds.some((allowed) => allowed === kind);
}

function AsJson({ path }: { path: Step[] }) {
  const t = useWords(words);
  const [value, set] = useSetting({ path, label: t.panelWidgets });
  // Text that is refused stays, so that it can be mended.
  const [refused, setRefused] = useState<{ text: string; reason: string }>();

  function apply(text: string) {
    const faults: ParseError[] = [];
    const widgets: JsonValue = parse(text.trim() === '' ? '[]' : text, faults, { allowTrailingComma: true });
    const line = text.slice(0, faults[0]?.offset).split('\n').length;
    if (faults.length > 0) return setRefused({ text, reason: t.brokenAtLine(line) });
    if (!Array.isArray(widgets) || !widgets.every(isBasic)) return setRefused({ text, reason: t.notBasicWidgets });
    setRefused(undefined);
    set(widgets.length > 0 ? widgets : undefined);
  }

  return (
    <TextField
      label={t.widgetsAsJson}
      className={styles.code}
      rows={4}
      value={refused?.text ?? JSON.stringify(value ?? [], null, 2)}
      hint={t.appliedOnLeaving}
      error={refused?.reason}
      onCommit={apply}
    />
  );
}

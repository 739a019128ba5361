import { CornerLeftUp } from 'lucide-react';
import type { WidgetKind } from '../../../base/api/tableTypes';
import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { Button, Hint, Section, Select } from '../../../base/ui';
import { allWidgets, isMoment } from '../../model/widgets';
import { isQuestion, KINDS } from '../../outline/kinds';
import { kindWords } from '../../outline/words';
import { Flag, NameField, Picks } from '../fields/basic';
import { useForm, useRead, useSetting, useValue } from '../form';
import styles from '../Inspector.module.css';
import { asText } from '../json';
import { valueWords } from '../valueWords';
import { words } from '../words';
import { changingKind, isInner, panelKinds, type WidgetProps } from './kinds';

export function Identity({ path, kind }: WidgetProps) {
  const t = useWords(words);
  const kindNames = useWords(kindWords);
  const { now, write } = useForm();
  const [id, setId] = useSetting({ path: [...path, 'id'], label: t.id });
  const kinds = isInner(path) ? panelKinds : KINDS;
  const call = isQuestion(kind) ? `ui.prompt("${asText(id)}", seat)` : `ui.show("${asText(id)}")`;

  function refusal(name: string) {
    const { id: layoutId, layout, library } = now();
    const rival = library.layouts.find(
      (other) => other.is_attached && other.id !== layoutId && other.widgets.includes(name),
    );
    if (name === '') return t.idIsNeeded;
    if (allWidgets(layout).some(({ widget }) => widget.id === name)) return t.idIsTaken(name);
    return rival !== undefined && t.idIsTakenIn(rival.name, name);
  }

  function setKind(next: WidgetKind) {
    const widget = now().selected?.widget;
    if (widget && next !== kind) write(t.changeOf(t.kind), changingKind(widget, path, next));
  }

  return (
    <Section title={t.widget}>
      {isInner(path) && <BackToPanel path={path.slice(0, -2)} />}
      <NameField label={t.id} value={asText(id)} refusal={refusal} onRename={setId} />
      <Select
        label={t.kind}
        labelPlace="beside"
        value={kind}
        options={kinds.map((option) => ({ id: option, label: kindNames[option] }))}
        onChange={setKind}
      />
      <Audience path={[...path, 'audience']} />
      <Flag path={[...path, 'spectators_may_press']} label={t.spectatorsMayPress} />
      {isMoment(kind) && <Hint>{t.aboutMoments(call)}</Hint>}
    </Section>
  );
}

function BackToPanel({ path }: { path: Step[] }) {
  const t = useWords(words);
  const { now } = useForm();
  const id = asText(useValue([...path, 'id']));
  return (
    <Button variant="quiet" icon={CornerLeftUp} className={styles.start} onPress={() => now().select(path)}>
      {t.backTo(id)}
    </Button>
  );
}

const groups = ['all', 'players', 'host', 'spectators', 'actor'] as const;
const several = '#several';

function Audience({ path }: { path: Step[] }) {
  const t = useWords(words);
  const names = useWords(valueWords);
  const [value = 'all', set] = useSetting({ path, label: t.audience, inherited: 'all', isSparse: true });
  const seats = useRead(({ library }) => library.seats.map(({ id, name }) => ({ id, label: name })));
  const options = [...groups.map((id) => ({ id, label: names[id] })), ...seats];
  const picked = [value].flat().map(asText);
  const privacyNote = picked.includes('all') ? undefined : t.aboutPrivate;
  const note = picked.includes('actor') ? t.aboutActor : privacyNote;
  return (
    <>
      <Select
        label={t.audience}
        labelPlace="beside"
        hint={note}
        value={Array.isArray(value) ? several : asText(value)}
        options={[...options, { id: several, label: t.several }]}
        onChange={(id) => set(id === several ? picked.map((name) => (name === 'all' ? 'players' : name)) : id)}
      />
      {Array.isArray(value) && (
        <Picks
          label={t.whoSeesIt}
          value={picked}
          options={options.slice(1)}
          onChange={(next) => {
            if (next.length > 0) set(next);
          }}
        />
      )}
    </>
  );
}

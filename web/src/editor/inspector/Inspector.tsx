import { memo } from 'react';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { TextField } from '../../base/ui';
import { useSteady } from '../../base/ui/useSteady';
import { useSchema } from '../../shell/codeEditor/useSchema';
import { canRename, rename } from '../actions';
import { type Editor, EditorContext, useEditor } from '../context';
import { kindIcons } from '../kindIcons';
import { boxAt, idOf, keyOf, kindOf, propertiesAt, type SlotKind, slotAt } from '../model/slots';
import { asObject, without } from '../model/values';
import { words } from '../words';
import styles from './Inspector.module.css';
import { Placement } from './Placement';
import { propertyOf } from './property';
import { SlotInspector } from './SlotInspector';
import { slotSchema } from './schema';
import { TemplateInspector } from './TemplateInspector';

function Heading({ kind }: { kind: SlotKind | undefined }) {
  const t = useWords(words);
  const editor = useEditor();
  const { selection } = editor;
  const path = selection.length === 1 ? selection[0] : undefined;
  const icon = kind && kindIcons[kind];
  if (!path || !canRename(editor, path)) return <h2>{path ? idOf(path) : t.slotCount(selection.length)}</h2>;
  return (
    <TextField
      key={keyOf(path)}
      label={t.slotName}
      labelPlace="hidden"
      icon={icon}
      value={idOf(path)}
      onCommit={(name) => rename(editor, path, name)}
    />
  );
}

const Fields = memo(function Fields({ editor, kind }: { editor: Editor; kind: SlotKind | undefined }) {
  const schema = useSchema('template');
  if (!schema) return null;
  const { template, selection } = editor;
  return (
    <EditorContext value={editor}>
      {selection.length === 0 ? (
        <TemplateInspector schema={schema} />
      ) : (
        <SlotInspector slot={propertyOf(template, selection)} schema={slotSchema(schema)} kind={kind} />
      )}
    </EditorContext>
  );
});

/** Everything that the fields show or that their edits depend on. They render again only when this changes. */
function fieldInputsOf({ template, selection, rendering, card }: Editor): unknown {
  const { own, game, variant, merged, view } = template;
  const slots = selection.map((path) => [
    path,
    propertiesAt(template.slots, path),
    boxAt(rendering.face?.slots ?? [], path)?.size,
  ]);
  return [slots, own, game, variant, without(asObject(merged), ['slots']), view.is_built_in, card?.deck.columns];
}

export function Inspector() {
  const t = useWords(words);
  const editor = useEditor();
  const { template, selection, rendering } = editor;
  const kinds = selection.flatMap((path) => slotAt(template.slots, path) ?? []).map(kindOf);
  const family = (kind: SlotKind | undefined) => (kind === 'richtext' ? 'text' : kind);
  const kind = kinds.every((other) => family(other) === family(kinds[0])) ? kinds[0] : undefined;
  const slot = propertyOf(template, selection);
  const fields = <Fields editor={useSteady(editor, fieldInputsOf(editor))} kind={kind} />;
  const problem = rendering.problems.find((candidate) => selection.some((path) => idOf(path) === candidate.slot));
  return (
    <section className={styles.inspector} aria-label={t.inspector}>
      {selection.length === 0 ? (
        fields
      ) : (
        <>
          <div className={styles.scroller}>
            <div className={styles.heading}>
              <Heading kind={kind} />
            </div>
            <Placement slot={slot} />
            {fields}
          </div>
          {problem && (
            <div className={styles.problem}>
              <ProblemNote problem={problem} />
            </div>
          )}
        </>
      )}
    </section>
  );
}

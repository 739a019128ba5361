import { useWords } from '../../i18n';
import { useSchema } from '../../json/useSchema';
import { ProblemNote } from '../../problems/ProblemNote';
import { TextField } from '../../ui';
import { canRename, rename } from '../actions';
import { useEditor } from '../context';
import { kindIcons } from '../kindIcons';
import { idOf, keyOf, kindOf, type SlotKind, slotAt } from '../model/slots';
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

export function Inspector() {
  const t = useWords(words);
  const { template, selection, rendering } = useEditor();
  const schema = useSchema('template');
  const kinds = selection.flatMap((path) => slotAt(template.slots, path) ?? []).map(kindOf);
  const family = (kind: SlotKind | undefined) => (kind === 'richtext' ? 'text' : kind);
  const kind = kinds.every((each) => family(each) === family(kinds[0])) ? kinds[0] : undefined;
  const slot = propertyOf(template, selection);
  const problem = rendering.problems.find((each) => selection.some((path) => idOf(path) === each.slot));
  return (
    <section className={styles.inspector} aria-label={t.inspector}>
      {selection.length === 0 ? (
        schema && <TemplateInspector schema={schema} />
      ) : (
        <>
          <div className={styles.scroller}>
            <div className={styles.heading}>
              <Heading kind={kind} />
            </div>
            <Placement slot={slot} />
            {schema && <SlotInspector slot={slot} schema={slotSchema(schema)} kind={kind} />}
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

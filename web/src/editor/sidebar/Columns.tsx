import { useWords } from '../../base/i18n';
import { Hint, Section } from '../../base/ui';
import { addColumn } from '../actions';
import { useEditor } from '../context';
import { nameOf } from '../model/newSlots';
import { words } from '../words';
import styles from './Sidebar.module.css';

export const COLUMN_DRAG_TYPE = 'application/x-overhand-column';

export function Columns() {
  const t = useWords(words);
  const editor = useEditor();
  const columns = editor.card?.deck.columns.filter(({ language }) => language === null) ?? [];
  if (columns.length === 0) return null;
  return (
    <Section title={t.columns}>
      <div className={styles.chips}>
        {columns.map((column) => (
          <button
            key={column.key}
            type="button"
            aria-label={t.addNamed(nameOf(column))}
            draggable
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData(COLUMN_DRAG_TYPE, column.key);
              dataTransfer.effectAllowed = 'copy';
            }}
            onClick={() => addColumn(editor, column)}
          >
            {nameOf(column)}
          </button>
        ))}
      </div>
      <Hint>{t.columnsHint}</Hint>
    </Section>
  );
}

import { ArrowDown, ArrowUp, ChevronDown, Copy, ListOrdered, Pencil, Trash2 } from 'lucide-react';
import { Button } from 'react-aria-components';
import type { ColumnView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { Menu } from '../base/ui';
import { deleteColumn, fixedColumnsReason, readOnlyReason, titleOf, translationsOf } from './actions';
import type { ColumnTask } from './ColumnDialog';
import styles from './Sheet.module.css';
import { useView } from './view';
import { words } from './words';

type ColumnHeaderProps = { deck: DeckView; column: ColumnView; onTask: (task: ColumnTask) => void };

export function ColumnHeader({ deck, column, onTask }: ColumnHeaderProps) {
  const t = useWords(words);
  const sort = useView((view) => (view.sort?.by === column.key ? view.sort : null));
  const sortBy = (isDescending: boolean) => useView.setState({ sort: { by: column.key, isDescending } });
  const sortArrow = sort?.isDescending ? ArrowDown : ArrowUp;
  const Arrow = sort ? sortArrow : ChevronDown;
  const isEditable = !readOnlyReason(deck);
  const disabledReason = fixedColumnsReason(deck);
  const deletion = translationsOf(deck, column).length > 0 ? t.deleteColumnAndTranslations : t.deleteColumn;
  return (
    <Menu
      items={[
        { label: t.ascending, icon: ArrowUp, run: () => sortBy(false) },
        { label: t.descending, icon: ArrowDown, run: () => sortBy(true) },
        sort !== null && { label: t.sheetOrder, icon: ListOrdered, run: () => useView.setState({ sort: null }) },
        isEditable && 'separator',
        isEditable && {
          label: t.renameColumn,
          icon: Pencil,
          disabledReason,
          run: () => onTask({ kind: 'renameColumn', column }),
        },
        isEditable && {
          label: t.duplicateColumn,
          icon: Copy,
          disabledReason,
          run: () => onTask({ kind: 'duplicateColumn', column }),
        },
        isEditable && { label: deletion, icon: Trash2, isDanger: true, run: () => deleteColumn(deck, column) },
      ]}
    >
      <Button className={styles.header} data-sorted={sort ? '' : undefined} excludeFromTabOrder>
        <span>{titleOf(column)}</span>
        <Arrow size={12} aria-hidden />
      </Button>
    </Menu>
  );
}

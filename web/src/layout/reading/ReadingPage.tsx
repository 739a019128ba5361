import { ArrowRight, CircleCheck, Columns3, Info } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, EmptyState } from '../../base/ui';
import { navigate, useRoute } from '../../shell/navigation/routes';
import { Page } from '../Page';
import { acceptReading } from './answers';
import { ColumnList } from './ColumnList';
import { Doubts } from './Doubts';
import { HeaderPicker, RawRows } from './HeaderPicker';
import { LiveCards } from './LiveCards';
import styles from './Reading.module.css';
import { TableList } from './TableList';
import { countDoubts, firstTable, type Table, useTables } from './tables';
import { words } from './words';

/** How the game's sheets are read, beside the cards that come of it. */
export function ReadingPage() {
  const t = useWords(words);
  const tables = useTables();
  const { file: place, id: occasion } = useRoute().target;
  const [shownId, show] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const table = tables && (tables.find(({ id }) => id === shownId) ?? firstTable(tables, place));
  // The table stays in view once its last doubt has been settled.
  if (table && table.id !== shownId) show(table.id);

  if (tables?.length === 0) {
    return (
      <EmptyState icon={Columns3} title={t.noColumns} text={t.noColumnsText}>
        <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
      </EmptyState>
    );
  }
  const isNew = occasion === 'new';
  const isOpen = tables?.some((own) => countDoubts(own) > 0 || !own.is_kept) ?? true;

  async function accept() {
    setBusy(true);
    const isSaved = !isOpen || (await acceptReading()) !== null;
    setBusy(false);
    if (isSaved) navigate('cards', {}, { replace: isNew });
  }

  const action = (
    <Button variant="primary" icon={ArrowRight} isPending={isBusy} autoFocus={isNew} onPress={accept}>
      {isOpen || isNew ? t.accept : t.goToCards}
    </Button>
  );
  return (
    <Page title={isNew ? t.newTitle : t.title} about={t.about} actions={action} isFilled>
      {tables && table && (
        <>
          {tables.length > 1 && <TableList tables={tables} current={table} onShow={show} />}
          <section key={table.id} className={styles.details} aria-label={table.name}>
            {countDoubts(table) > 0 ? (
              <Doubts table={table} tables={tables} />
            ) : (
              <AllClear table={table} tables={tables} onShow={show} />
            )}
            {!table.is_kept && (
              <p className={styles.status}>
                <Info size={15} aria-hidden />
                {t.notKept}
              </p>
            )}
            {table.deck === null ? <RawRows table={table} /> : <HeaderPicker table={table} />}
            {table.deck !== null && <ColumnList table={table} />}
          </section>
          <LiveCards table={table} />
        </>
      )}
    </Page>
  );
}

type AllClearProps = { table: Table; tables: Table[]; onShow: (id: string) => void };

/** Says that nothing is in doubt here, and leads on to where something is. */
function AllClear({ table, tables, onShow }: AllClearProps) {
  const t = useWords(words);
  const next = tables.find((other) => countDoubts(other) > 0);
  return (
    <div className={styles.status} data-clear>
      <CircleCheck size={15} aria-hidden />
      <span role="status">{next ? t.clearHere(table.name) : t.allClear}</span>
      {next && <Button onPress={() => onShow(next.id)}>{t.checkNext(next.name)}</Button>}
    </div>
  );
}

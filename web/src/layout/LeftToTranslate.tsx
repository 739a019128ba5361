import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { Button, Hint } from '../base/ui';
import { isEditable, sheetOf } from '../shell/sheet/editable';
import { LabelField } from './LabelField';
import styles from './Layout.module.css';
import { labelledColumns, twinChange, untranslatedColumns } from './languages';
import { Group } from './Page';
import { words } from './words';

/** Lists what is still to be translated into a language: the labels, and the columns that have no translated twin. */
export function LeftToTranslate({ code, name }: { code: string; name: string }) {
  const t = useWords(words);
  const game = useGame();
  const labelled = labelledColumns(game);
  const lacking = untranslatedColumns(game, code);
  const headers = [...new Set(lacking.map(({ column }) => column.header))];
  const editable = lacking.filter(({ deck }) => isEditable(deck));
  const additions = [
    ...new Map(
      editable.map((untranslated) => [`${sheetOf(untranslated.deck)} ${untranslated.column.key}`, untranslated]),
    ).values(),
  ];
  const addTwins = () =>
    edit(
      t.addTwins,
      additions.map(({ deck, column }) => twinChange(deck, column, code)),
    );
  return (
    <>
      {labelled.length > 0 && (
        <Group title={t.labelsIn(name)}>
          <div className={styles.fields}>
            {labelled.map(({ key, header }) => (
              <LabelField key={key} name={key} code={code} label={header} labelPlace="beside" usual={header} />
            ))}
          </div>
        </Group>
      )}
      {headers.length > 0 && (
        <Group title={t.notYetIn(name)}>
          <Hint>{t.needTwins(headers.map((header) => `“${header} (${code})”`).join(', '))}</Hint>
          {additions.length > 0 && (
            <div>
              <Button onPress={addTwins}>{t.addTwins}</Button>
            </div>
          )}
        </Group>
      )}
    </>
  );
}

import { CircleAlert, Search, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, IconButton, TextField } from '../../base/ui';
import { type DeckLine, editLines, lineChange, linesOf } from '../model/lines';
import { useWorkshop } from '../workshop';
import styles from './deck.module.css';
import { SearchDialog } from './SearchDialog';
import { words } from './words';

export function UnknownNames() {
  const t = useWords(words);
  const { list } = useWorkshop();
  const [sought, setSought] = useState<DeckLine | null>(null);
  const unknown = linesOf(list).filter(({ card, problem }) => !card && problem?.kind === 'unknown_card');
  if (unknown.length === 0) return null;

  /** Gives a line new values, or removes it if there are none. */
  function change(label: string, { id }: DeckLine, values?: { name: string }) {
    void editLines(label, list, (current) => {
      const line = linesOf(current).find((candidate) => candidate.id === id);
      return line ? [lineChange(line, values && { ...line.entry, ...values })] : [];
    });
  }

  /** Corrects a line's name. An emptied name is ignored, since only the button removes a line. */
  function mend(line: DeckLine, name: string) {
    if (name) change(t.mend, line, { name });
  }

  return (
    <section className={styles.unknown} aria-label={t.unknown(unknown.length)}>
      <h2>
        <CircleAlert size={15} aria-hidden />
        {t.unknown(unknown.length)}
      </h2>
      {unknown.map((line) => {
        const { name, copies } = line.entry;
        const suggestion = line.problem?.args.suggestion;
        return (
          <div key={line.id} className={styles.line}>
            <span>{copies}×</span>
            <TextField
              label={t.spelling(name)}
              labelPlace="hidden"
              value={name}
              onCommit={(typed) => mend(line, typed.trim())}
            />
            {suggestion && (
              <Button variant="primary" onPress={() => mend(line, suggestion)}>
                {t.use(suggestion)}
              </Button>
            )}
            <Button icon={Search} onPress={() => setSought(line)}>
              {t.find}
            </Button>
            <IconButton icon={Trash2} label={t.removeLine(name)} onPress={() => change(t.removeLine(name), line)} />
          </div>
        );
      })}
      {sought && (
        <SearchDialog
          title={t.findFor(sought.entry.name)}
          firstQuery={sought.entry.name.split(' ')[0]}
          onChoose={({ name }) => {
            mend(sought, name);
            setSought(null);
          }}
          onClose={() => setSought(null)}
        />
      )}
    </section>
  );
}

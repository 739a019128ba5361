import { FileSpreadsheet, X } from 'lucide-react';
import { useState } from 'react';
import { get, post, problemOf, upload } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { Opening, ProblemView, Start } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { reloadGame } from '../base/store/connection';
import { edit } from '../base/store/edits';
import { Button, chooseFiles, FileDrop, Hint, IconButton, Segmented, TextField } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { type Example, ExamplePicker, examples } from './ExamplePicker';
import styles from './StartScreen.module.css';
import { ThemePicker } from './ThemePicker';
import { words } from './words';

const sources = ['sheet', 'link', 'decklist', 'example'] as const;
const fileTypes = '.csv,.tsv,.xlsx,.xls,.ods,.json,.txt,.dek,.xml';

const hasSheet = (game: Opening) => game.state === 'open' && game.decks.some((deck) => deck.source !== 'other');

export function StartScreen({ folder, themes, files }: Opening & { state: 'empty' }) {
  const t = useWords(words);
  const [source, setSource] = useState<(typeof sources)[number]>('sheet');
  // A string is the name of a file that is already in the folder, and a `File` is one to upload.
  const [file, setFile] = useState<File | string | undefined>(files.length === 1 ? files[0] : undefined);
  const [name, setName] = useState('');
  const [link, setLink] = useState('');
  const [decklist, setDecklist] = useState('');
  const [example, setExample] = useState<Example>(examples[0]);
  // Until the user picks a theme, each deck gets the one that suits it, which for most is the standard one.
  const [theme, setTheme] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<ProblemView | null>(null);
  const disabledReason =
    (source === 'link' && !link.trim() && t.needsLink) || (source === 'decklist' && !decklist.trim() && t.needsList);

  function take(chosen: File | string | undefined) {
    setSource('sheet');
    setFile(chosen);
    setProblem(null);
  }

  async function request(): Promise<Start> {
    if (source === 'example') return { example: example.id };
    if (source === 'decklist') return { decklist };
    if (source === 'link') return { theme, link: link.trim() };
    return file instanceof File ? { theme, upload: (await upload(file, 'sheet')).id } : { theme, file };
  }

  async function start() {
    setBusy(true);
    setProblem(null);
    try {
      await post(routes.start(), await request());
      if (name.trim()) await edit(t.name, [{ op: 'set', file: 'game.json', path: ['name'], value: name.trim() }]);
      const game = await get(routes.game({}));
      const isMagic = game.state === 'open' && game.decks.some((deck) => deck.source === 'decklist');
      const isFromSheet =
        !isMagic && (source === 'link' || (source === 'sheet' && file !== undefined)) && hasSheet(game);
      if (isFromSheet) navigate('layout', { tab: 'columns', id: 'new' }, { replace: true });
      else navigate(isMagic ? 'magic' : 'cards', {}, { replace: true });
      reloadGame();
    } catch (error) {
      setProblem(problemOf(error));
    }
    setBusy(false);
  }

  return (
    <FileDrop label={t.drop} className={styles.screen} onFiles={([first]) => take(first)}>
      <div className={styles.page}>
        <header>
          <h2>{t.title}</h2>
          <Hint>{t.where(folder)}</Hint>
        </header>
        <section>
          <div className={styles.step}>
            <h3>{t.cards}</h3>
            <Segmented
              label={t.cards}
              value={source}
              onChange={setSource}
              options={sources.map((id) => ({ id, label: t[id] }))}
            />
          </div>
          <div className={styles.source}>
            {source === 'sheet' && <FileSource file={file} found={files} onChange={take} />}
            {source === 'example' && <ExamplePicker value={example} onChange={setExample} />}
            {source === 'link' && (
              <TextField
                label={t.linkLabel}
                hint={t.linkHint}
                placeholder="https://docs.google.com/spreadsheets/d/…"
                value={link}
                onChange={setLink}
              />
            )}
            {source === 'decklist' && (
              <TextField
                label={t.listLabel}
                hint={t.listHint}
                rows={12}
                placeholder={'4 Lightning Bolt\n20 Mountain'}
                value={decklist}
                onChange={setDecklist}
              />
            )}
          </div>
        </section>
        {(source === 'sheet' || source === 'link') && (
          <section>
            <div className={styles.step}>
              <h3>{t.look}</h3>
              <Hint>{t.lookHint}</Hint>
            </div>
            <ThemePicker themes={themes} value={theme ?? 'standard'} onChange={setTheme} />
          </section>
        )}
        <footer>
          <TextField
            className={styles.name}
            label={t.name}
            labelPlace="inside"
            placeholder={source === 'example' ? example.name : folder.split(/[\\/]/).at(-1)}
            value={name}
            onChange={setName}
          />
          <div role="alert">{problem && <ProblemNote problem={problem} />}</div>
          <Button variant="primary" isPending={isBusy} disabledReason={disabledReason} onPress={start}>
            {source === 'sheet' && !file ? t.createSample : t.create}
          </Button>
        </footer>
      </div>
    </FileDrop>
  );
}

type FileSourceProps = {
  file: File | string | undefined;
  found: string[];
  onChange: (file: File | string | undefined) => void;
};

function FileSource({ file, found, onChange }: FileSourceProps) {
  const t = useWords(words);
  const others = found.filter((name) => name !== file);
  return (
    <div className={styles.well} data-filled={file ? '' : undefined}>
      <FileSpreadsheet size={24} aria-hidden />
      <div>
        <b>{file instanceof File ? file.name : (file ?? t.dropHere)}</b>
        {!file && <Hint>{t.formats}</Hint>}
        {others.length > 0 && (
          <div className={styles.found}>
            <Hint>{t.inFolder}</Hint>
            {others.map((name) => (
              <Button key={name} onPress={() => onChange(name)}>
                {name}
              </Button>
            ))}
          </div>
        )}
      </div>
      <Button onPress={async () => onChange((await chooseFiles({ accept: fileTypes }))[0] ?? file)}>
        {t.chooseFile}
      </Button>
      {file && <IconButton icon={X} label={t.remove} onPress={() => onChange(undefined)} />}
    </div>
  );
}

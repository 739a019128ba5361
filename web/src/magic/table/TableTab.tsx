import { Copy, FileSpreadsheet, ImagePlus, Images, Languages } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, memo, useRef, useState } from 'react';
import { fileUrl } from '../../base/api/client';
import type { Change } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { withoutWas } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { gameNow, selectCards, useStudio, whenLoaded } from '../../base/store/store';
import {
  Button,
  chooseFiles,
  FileDrop,
  IconButton,
  Progress,
  Spacer,
  Split,
  TextField,
  Toolbar,
  toast,
} from '../../base/ui';
import { pictureTypes } from '../../shell/art/art';
import { asClipboard, parseClipboard } from '../../shell/sheet/ranges';
import shared from '../magic.module.css';
import { choosePicture, isPictureFile, placeChange, replaceArtChanges, setArt, uploadPicture } from '../model/art';
import { decklistsOf, designChanges, textAt, textPath } from '../model/cards';
import { editLive, useTypedCard } from '../model/gestures';
import { designLanguageName, designLanguages } from '../model/languages';
import { editWithUndo, Marks, NoCards, outlineOf } from '../parts';
import { Stage, useLiveRequest } from '../Stage';
import { words as common } from '../words';
import { useWorkshop } from '../workshop';
import { importSheet, isSheetFile, pasteSheet, sheetTypes, tellUnmatched } from './retheme';
import {
  areCells,
  asSheet,
  type Column,
  cellChanges,
  columns,
  pasting,
  type Row,
  rowOf,
  rowsForPicture,
  rowsOf,
} from './rows';
import styles from './table.module.css';
import { words } from './words';

const pictures = () => gameNow().files.filter(isPictureFile);

function placeOf(target: EventTarget): { row: number; column: Column } | undefined {
  const cell = target instanceof Element ? target.closest('td') : null;
  const column = columns[(cell?.cellIndex ?? 0) - 1];
  return column && { row: cell?.closest('tr')?.sectionRowIndex ?? 0, column };
}

export function TableTab() {
  const t = useWords(words);
  const { list, card } = useWorkshop();
  const rows = rowsOf(list.cards);
  const [focused, setFocused] = useState<string>();
  const [uploads, setUploads] = useState<{ done: number; total: number } | null>(null);
  const body = useRef<HTMLTableSectionElement>(null);
  const current = rows.find(({ key }) => key === focused) ?? rows.find((row) => row.card.key === card?.key) ?? rows[0];
  if (!current) return <NoCards />;

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text/plain').replace(/\r?\n$/, '');
    const start = placeOf(event.target) ?? { row: 0, column: 'name' };
    const [file] = event.clipboardData.files;
    const row = rows[start.row];
    if (file && row && !text) void setArt(t.art, row.card, row.face, file);
    if (!areCells(text, event.clipboardData.getData('text/html'), start.column)) return;
    event.preventDefault();
    const pasted = parseClipboard(text);
    const sheet = asSheet(rows, pasted);
    if (sheet) {
      void pasteSheet(sheet);
      return;
    }
    const { cells, unmatched } = pasting(rows, pasted, start);
    const changes = cells.flatMap((cell) => cellChanges(cell.row, cell.column, cell.text, pictures()));
    tellUnmatched(unmatched);
    void editWithUndo(t.paste, changes, t.pasted(new Set(cells.map((cell) => cell.row)).size));
  }

  async function addFiles(files: File[]) {
    const sheet = files.find(isSheetFile);
    const art = files.filter(({ name }) => isPictureFile(name));
    if (sheet) {
      await importSheet(sheet, art);
      await whenLoaded(useStudio.getState().revision);
    }
    if (art.length > 0) await addPictures(art);
    else if (!sheet && files.length > 0) toast(t.nothingToUse, { tone: 'error' });
  }

  function onKeyDown(event: KeyboardEvent) {
    const place = placeOf(event.target);
    const { target, key, shiftKey, nativeEvent } = event;
    const isInLines = target instanceof HTMLTextAreaElement && target.value.includes('\n') && key !== 'Enter';
    let by = 0;
    if (key === 'ArrowUp') by = -1;
    if (key === 'ArrowDown' || (key === 'Enter' && !shiftKey)) by = 1;
    if (!place || !by || isInLines || nativeEvent.isComposing || target instanceof HTMLButtonElement) return;
    event.preventDefault();
    const cell = body.current?.rows[place.row + by]?.cells[columns.indexOf(place.column) + 1];
    const field = cell?.querySelector<HTMLInputElement>('input, textarea');
    field?.focus();
    field?.select();
  }

  function onFocus({ target }: { target: EventTarget }) {
    const row = rows[placeOf(target)?.row ?? -1];
    setFocused(row?.key);
    if (row) selectCards([row.card.key]);
  }

  async function addPictures(files: File[]) {
    // A sheet that came with the pictures has changed the rows since they were drawn.
    const current = rowsOf(decklistsOf(gameNow()).find(({ index }) => index === list.index)?.cards ?? []);
    const matches = new Map(files.map((file) => [file, rowsForPicture(current, file.name)]));
    const changes: Change[] = [];
    let placed = 0;
    for (const [done, [file, users]] of [...matches].entries()) {
      setUploads({ done, total: files.length });
      const picture = users.length > 0 && (await uploadPicture(file));
      if (!picture) continue;
      const replace = ({ card, face }: Row) => replaceArtChanges(card, face, { image: picture.file }).map(withoutWas);
      changes.push(placeChange(picture), ...users.flatMap(replace));
      placed += users.length;
    }
    setUploads(null);
    void editWithUndo(t.art, changes, t.placed(placed));
    tellUnmatched(files.filter((file) => !matches.get(file)?.length).map(({ name }) => name));
  }

  function copy() {
    const cells = [
      [t.card, ...columns.map((column) => t[column])],
      ...rows.map((row) => [row.original, ...columns.map((column) => row[column])]),
    ];
    navigator.clipboard.writeText(asClipboard(cells)).then(() => toast(t.copied), reportFailure);
  }

  const table = (
    <FileDrop className={shared.pane} label={t.dropPictures} onFiles={addFiles}>
      <Toolbar>
        <Button
          icon={Images}
          tooltip={t.addPicturesHint}
          onPress={async () => addFiles(await chooseFiles({ accept: pictureTypes, multiple: true }))}
        >
          {t.addPictures}
        </Button>
        <Button
          icon={FileSpreadsheet}
          tooltip={t.importHint}
          onPress={async () => addFiles(await chooseFiles({ accept: sheetTypes }))}
        >
          {t.importSheet}
        </Button>
        <Button icon={Copy} onPress={copy}>
          {t.copy}
        </Button>
        <BorrowWordsButton rows={rows} />
        <Spacer />
        {uploads && <Progress label={t.art} {...uploads} />}
      </Toolbar>
      <div className={shared.scroll}>
        <table className={styles.table} aria-label={t.grid} {...{ onPaste, onKeyDown, onFocus }}>
          <thead>
            <tr>
              {(['card', ...columns] as const).map((column) => (
                <th key={column} scope="col">
                  {t[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((row) => (
              <TableRow key={row.key} row={row} isCurrent={row === current} />
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.hint}>{t.hint}</p>
    </FileDrop>
  );
  return (
    <Split
      id="magic-table"
      panes={[
        { id: 'table', min: 480, content: table },
        { id: 'preview', size: '28%', min: 220, content: <Preview row={current} /> },
      ]}
    />
  );
}

function Preview({ row: { card, face } }: { row: Row }) {
  return <Stage card={card} face={face} request={useLiveRequest(card)} />;
}

/** A button that fills the empty cells from the other language that can fill the most. */
function BorrowWordsButton({ rows }: { rows: Row[] }) {
  const t = useWords(words);
  const interfaceLanguage = useLanguage();
  const changesFrom = (code: string) =>
    rows.flatMap(({ card, face, ...row }) =>
      (['name', 'flavor'] as const).flatMap((key) => {
        const text = row[key] ? undefined : textAt(card.proxy.design, ['faces', face, 'texts', code, key]);
        return text ? designChanges(card, textPath(card, face, key), text) : [];
      }),
    );
  const offers = designLanguages.map((code) => ({ code, changes: changesFrom(code) }));
  const [best] = offers.toSorted((one, other) => other.changes.length - one.changes.length);
  if (!best?.changes.length) return null;
  const label = t.borrow(designLanguageName(best.code, interfaceLanguage));
  return (
    <Button icon={Languages} tooltip={t.borrowHint} onPress={() => edit(label, best.changes)}>
      {label}
    </Button>
  );
}

type RowProps = { row: Row; isCurrent: boolean };

function Cells({ row: saved, isCurrent }: RowProps) {
  const row = rowOf(useTypedCard(saved.card), saved.face);
  const t = { ...useWords(common), ...useWords(words) };
  const { card, face, original } = row;
  const hasPicture = useStudio(({ game }) => game?.files.includes(row.art));
  const field = (column: Column) => ({
    label: t.cell(t[column], original),
    labelPlace: 'hidden' as const,
    value: row[column],
  });
  const write = (column: Column) => (text: string, gesture?: string) =>
    editLive(t[column], cellChanges(row, column, text, pictures()), gesture);
  return (
    <tr aria-current={isCurrent}>
      <th scope="row">
        <span data-second={face > 0 || undefined}>
          <span className={shared.cut}>{original}</span>
          {face === 0 && <Marks card={card} />}
        </span>
      </th>
      <td>
        <TextField {...field('name')} onChange={write('name')} />
      </td>
      <td>
        <TextField {...field('flavor')} rows={1} onChange={write('flavor')} />
      </td>
      <td>
        <FileDrop className={styles.art} label={t.dropOne} onFiles={([file]) => setArt(t.artwork, card, face, file)}>
          {hasPicture && <img src={fileUrl(row.art)} alt="" loading="lazy" />}
          <TextField {...field('art')} onCommit={(text) => write('art')(text.trim())} />
          <IconButton
            icon={ImagePlus}
            label={t.chooseArt(original)}
            onPress={async () => setArt(t.artwork, card, face, await choosePicture())}
          />
        </FileDrop>
      </td>
      <td>
        <TextField
          {...field('artist')}
          placeholder={textAt(card.proxy.design, ['footer', 'artist'])}
          onChange={write('artist')}
        />
      </td>
    </tr>
  );
}

function comparableProps({ row: { card }, isCurrent }: RowProps): string {
  return JSON.stringify([isCurrent, card.proxy, outlineOf([{ id: 'main', cards: [card] }])]);
}

const TableRow = memo(Cells, (before, now) => comparableProps(before) === comparableProps(now));

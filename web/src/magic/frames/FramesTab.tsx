import { Check, Copy, Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import { problemOf, upload, zipUrl } from '../../base/api/client';
import type { PackView, ProblemView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { edit, editOrThrow } from '../../base/store/edits';
import { useGame } from '../../base/store/store';
import {
  Button,
  chooseFiles,
  classes,
  Dialog,
  FileDrop,
  Hint,
  LinkButton,
  Spacer,
  TextField,
  Toolbar,
} from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { FacePicture } from '../../shell/pictures/CardPicture';
import { stylesOf } from '../look/FrameChoices';
import { useSettledDrawings } from '../look/useSettledDrawings';
import { words as lookWords } from '../look/words';
import shared from '../magic.module.css';
import { freeId, type ProxyCard } from '../model/cards';
import { deckSubject, resolve, trial } from '../model/inheritance';
import { useWorkshop } from '../workshop';
import styles from './frames.module.css';
import { words } from './words';

type Report = { file: string; isAccepted: boolean; problems: ProblemView[] };

/** Imports a frame pack. A refusal is returned in the report, and is not shown as a toast. */
async function importPack(label: string, file: File): Promise<Report> {
  try {
    const { id } = await upload(file, 'frames');
    const edited = await editOrThrow(label, [{ op: 'add_frames', upload: id }]);
    return { file: file.name, isAccepted: edited !== null, problems: edited?.remarks ?? [] };
  } catch (error) {
    return { file: file.name, isAccepted: false, problems: [problemOf(error)] };
  }
}

/** The deck's cards by the layout that draws them. */
function useCardsByLayout(): Map<string, ProxyCard[]> {
  const { cards } = useWorkshop().list;
  const drawings = useSettledDrawings(cards.map(({ key }) => ({ card: key, design: { style: 'classic' } })));
  return Map.groupBy(cards, (_, index) => drawings[index]?.front?.template.split('.')[1] ?? '');
}

export function FramesTab() {
  const t = useWords(words);
  const { packs } = useGame();
  const byLayout = useCardsByLayout();
  const [report, setReport] = useState<Report | null>(null);
  const [isImporting, setImporting] = useState(false);

  async function take([file]: File[]) {
    if (!file) return;
    setImporting(true);
    setReport(await importPack(t.import, file));
    setImporting(false);
  }

  return (
    <FileDrop className={shared.pane} label={t.dropPack} onFiles={take}>
      <Toolbar>
        <Button icon={FileUp} isPending={isImporting} onPress={async () => take(await chooseFiles({ accept: '.zip' }))}>
          {t.import}
        </Button>
        <Hint>{t.intro}</Hint>
      </Toolbar>
      <div className={classes(shared.scroll, styles.packs)}>
        {packs.map((pack) => (
          <Pack key={pack.id} pack={pack} byLayout={byLayout} />
        ))}
      </div>
      {report && <ReportDialog report={report} onClose={() => setReport(null)} />}
    </FileDrop>
  );
}

function ReportDialog({ report: { file, isAccepted, problems }, onClose }: { report: Report; onClose: () => void }) {
  const t = useWords(words);
  return (
    <Dialog title={isAccepted ? t.accepted(file) : t.refused(file)} width={560} onClose={onClose}>
      {problems.length === 0 && <p>{t.sound}</p>}
      {problems.map((problem) => (
        <ProblemNote key={`${problem.at} ${problem.summary}`} problem={problem}>
          {problem.at && <code>{problem.at}</code>}
        </ProblemNote>
      ))}
    </Dialog>
  );
}

function Pack({ pack, byLayout }: { pack: PackView; byLayout: Map<string, ProxyCard[]> }) {
  const t = useWords(words);
  const { list, card } = useWorkshop();
  const [isCopying, setCopying] = useState(false);
  const chosen = resolve(deckSubject(list), t.use, ['frame', 'pack']);
  const shownStyles = stylesOf(pack, useWords(lookWords));
  const tried = (key: string, style: string) =>
    trial({ card: key, design: card?.proxy.design }, 0, [
      [['style'], style],
      [['frame', 'pack'], pack.id],
    ]);
  const drawings = useSettledDrawings(card ? shownStyles.map(({ id }) => tried(card.key, id)) : []);
  const count = (layout: string) => byLayout.get(layout)?.length ?? 0;
  const chip = (layout: string) => (
    <>
      {layout} {count(layout) > 0 && <b>{count(layout)}</b>}
    </>
  );
  const editLayout = (layout: string) =>
    navigate('editor', { template: `${pack.id}.${layout}`, card: byLayout.get(layout)?.[0]?.key });

  return (
    <section className={styles.pack} aria-label={pack.name}>
      <header>
        <h2>{pack.name}</h2>
        <Hint>{pack.is_own ? `frames/${pack.id}` : t.builtIn}</Hint>
        <Spacer />
        {(chosen.value ?? 'builtin') === pack.id ? (
          <span className={styles.inUse}>
            <Check size={14} aria-hidden />
            {t.inUse}
          </span>
        ) : (
          <Button onPress={() => chosen.write(pack.id)}>{t.use}</Button>
        )}
        <Button icon={Copy} onPress={() => setCopying(true)}>
          {t.copy}
        </Button>
        {pack.is_own ? (
          <LinkButton icon={Download} href={zipUrl(`frames/${pack.id}`)} download>
            {t.export}
          </LinkButton>
        ) : (
          <Button icon={Download} disabledReason={t.exportCopy}>
            {t.export}
          </Button>
        )}
      </header>
      <div className={styles.styles}>
        {card &&
          shownStyles.map(({ id, label }, index) => (
            <figure key={id}>
              <FacePicture face={drawings[index]?.front} alt="" width={120} />
              <figcaption>{label}</figcaption>
            </figure>
          ))}
      </div>
      <Hint>
        {t.covers(pack.layouts.length, pack.layouts.length + pack.lacking.length)}.{' '}
        {pack.is_own ? t.editHint : t.copyHint}
      </Hint>
      <ul className={styles.layouts}>
        {pack.layouts.map((layout) => (
          <li key={layout}>
            {pack.is_own ? (
              <button type="button" aria-label={t.edit(layout, count(layout))} onClick={() => editLayout(layout)}>
                {chip(layout)}
              </button>
            ) : (
              <span>{chip(layout)}</span>
            )}
          </li>
        ))}
      </ul>
      {pack.lacking.length > 0 && (
        <>
          <Hint>{t.lacking}</Hint>
          <ul className={styles.layouts} data-lacking>
            {pack.lacking.map((layout) => (
              <li key={layout}>
                <span>{chip(layout)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {isCopying && <CopyDialog pack={pack} onClose={() => setCopying(false)} />}
    </section>
  );
}

function CopyDialog({ pack, onClose }: { pack: PackView; onClose: () => void }) {
  const t = useWords(words);
  const { packs } = useGame();
  const [name, setName] = useState(t.copyOf(pack.name));

  function copy() {
    if (!name.trim()) return;
    const taken = packs.map((other) => other.id);
    const id = freeId(name, taken, 'frames');
    void edit(t.copy, [
      { op: 'add_frames', from: pack.id, id },
      { op: 'set', file: `frames/${id}/pack.json`, path: ['name'], value: name.trim() },
    ]);
    onClose();
  }

  const footer = (
    <Button variant="primary" type="submit" disabledReason={!name.trim() && t.needsName}>
      {t.copy}
    </Button>
  );
  return (
    <Dialog title={t.copy} footer={footer} onSubmit={copy} onClose={onClose}>
      <TextField label={t.copyName} autoFocus value={name} onChange={setName} />
    </Dialog>
  );
}

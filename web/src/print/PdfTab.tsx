import { CircleCheck, FileText, ListChecks } from 'lucide-react';
import { useEffect } from 'react';
import type { ProblemView, Task, TaskReport } from '../base/api/types';
import { useWords, wordsNow } from '../base/i18n';
import { useEdition, useGame } from '../base/store/store';
import { Button, EmptyState } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asLength } from '../shell/settings/json';
import { CardOptions } from './CardOptions';
import { ChangeList } from './ChangeList';
import { PrintDownloads } from './Downloads';
import { InkOptions } from './InkOptions';
import { JobButton } from './JobButton';
import { useJob } from './jobs';
import { Notice, Notices } from './Notices';
import { Pages } from './Pages';
import { PrinterOptions } from './PrinterOptions';
import { PageOptions, SheetOptions } from './SheetOptions';
import {
  choose,
  chosenCards,
  copiesIn,
  copiesOf,
  FIRST_COPIES,
  firstCopies,
  isShortened,
  toPrint,
  totalCopies,
  usePrintSelection,
  WHOLE_UP_TO,
} from './selection';
import { usePressOptions } from './usePressOptions';
import { type Preview, usePreview } from './usePreview';
import { Workbench } from './Workbench';
import { words } from './words';

const JOB = 'print';

const isEmpty = (report: TaskReport | undefined) => report?.outputs.length === 0 && report.take_out.length === 0;

/**
 * The print's notices. The server's advice names command-line options, so its notes are shown here with a button
 * instead.
 */
function PressNotices({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const press = usePressOptions();
  const hasNote = (kind: string) => problems.some((problem) => problem.level === 'note' && problem.kind === kind);
  return (
    <Notices problems={problems}>
      {press.isShopPdf && (
        <Notice text={t.shopPdfOnly}>
          <Button onPress={press.endShopPdf}>{t.backToHome}</Button>
        </Notice>
      )}
      {hasNote('outside_safe_zone') && (
        <Notice text={t.crowdedMarks}>
          <Button onPress={() => press.set('marks', t.marks, 'lines')}>{t.useCutLines}</Button>
        </Notice>
      )}
    </Notices>
  );
}

/** How much of the print is in the preview. */
function summarize(
  { report, task, isWhole, pdfs = [] }: Preview,
  total: number,
  isShort: boolean,
): { parts: string[]; isCut: boolean } {
  const t = wordsNow(words);
  if (!report?.pages) return { parts: [], isCut: false };
  const printed = copiesIn(report);
  const whole = task?.kind === 'preview' && task.changed ? printed : total;
  const shownPages = pdfs.reduce((sum, pdf) => sum + pdf.pages.length, 0);
  const lacksCards = whole > WHOLE_UP_TO && !isWhole;
  const lacksPages = report.pages > shownPages || (isShort && !isWhole);
  const cards = lacksCards ? t.firstCards(FIRST_COPIES, whole) : t.cardsOnPages(printed, report.pages);
  return { parts: lacksPages ? [cards, t.firstPages(shownPages)] : [cards], isCut: lacksCards || lacksPages };
}

export function PdfTab() {
  const t = useWords(words);
  const { decks } = useGame();
  const selection = usePrintSelection();
  const { isChangedOnly, isEveryEdition, isPreviewWhole } = selection;
  const total = totalCopies(decks, selection);
  // What has changed is only known once every card has been compared.
  const hasPieces = decks.some(({ kind }) => kind !== 'card');
  const isPartial = !hasPieces && total > WHOLE_UP_TO && !isChangedOnly && !isPreviewWhole;
  const press = usePressOptions();
  const forShop = press.isShopPdf && { paper: press.paper, bleed: asLength(press.get('bleed'))?.toString() ?? '0' };
  const task: Task = { kind: 'print', all: isEveryEdition, ...toPrint(decks, selection), ...forShop };
  const { made, timesRun } = useJob(JOB, task);
  const start =
    isPartial &&
    firstCopies(chosenCards(decks, selection).map((card) => ({ key: card.key, copies: copiesOf(card, selection) })));
  const previewed: Task = { kind: 'preview', ...toPrint(decks, selection), ...forShop, ...start };
  const preview = usePreview(total > 0 ? previewed : null, isChangedOnly ? timesRun : 0, isPreviewWhole);

  // An earlier print is chosen for one new print of one edition. The next is compared with that new one.
  const { language, variant } = useEdition();
  const lastMade = made?.report.prints.at(0)?.number;
  useEffect(() => choose({ since: undefined }), [language, variant, lastMade]);

  const { report } = preview;
  const changes = preview.task?.kind === 'preview' && preview.task.changed ? report : undefined;
  const { parts, isCut } = summarize(preview, hasPieces ? 0 : total, hasPieces && isShortened(decks, selection));
  const summary = [...parts, ...(isEveryEdition ? [t.oneEditionShown] : [])];
  // Once the changes are printed, none are left, but the user still needs their list to update the printed deck.
  const isJustPrinted = isEmpty(changes) && Boolean(made?.report.take_out.length);
  const hasNothingNew = isChangedOnly && preview.isCurrent && isEmpty(changes) && !isEveryEdition;

  const empty =
    total === 0 ? (
      <EmptyState icon={ListChecks} title={t.noCards} text={t.noCardsText}>
        <Button onPress={() => choose({ deck: undefined, leftOut: new Set(), counts: new Map() })}>
          {t.chooseAll}
        </Button>
        <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
      </EmptyState>
    ) : (
      <EmptyState icon={CircleCheck} title={t.nothingNew} text={t.nothingNewText}>
        <Button onPress={() => choose({ isChangedOnly: false })}>{t.printEverything}</Button>
      </EmptyState>
    );

  return (
    <Workbench
      options={
        <>
          <SheetOptions />
          <CardOptions withCopies withEditions />
          <PageOptions />
          <PrinterOptions />
          <InkOptions />
        </>
      }
      footer={
        <>
          {made && <PrintDownloads made={made} />}
          <JobButton
            name={JOB}
            task={task}
            label={t.makePdf}
            icon={FileText}
            keys="Mod+P"
            disabledReason={(total === 0 && t.noCards) || (hasNothingNew && t.nothingChanged)}
          />
        </>
      }
    >
      {isChangedOnly && (
        <ChangeList
          report={isJustPrinted ? made?.report : changes}
          isPrinted={isJustPrinted}
          earlier={changes?.prints[0]?.earlier ?? []}
        />
      )}
      <Pages
        preview={preview}
        isTwoSided={Boolean(report?.flip)}
        summary={summary.join(' · ')}
        action={
          isCut && !isPreviewWhole && <Button onPress={() => choose({ isPreviewWhole: true })}>{t.previewAll}</Button>
        }
        notices={<PressNotices problems={preview.problems} />}
        empty={empty}
      />
    </Workbench>
  );
}

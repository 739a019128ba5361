// What every tab shows: how far along the deck is, its language, and what is being fetched.

import { Download, Play } from 'lucide-react';
import { post } from '../base/api/client';
import { routes } from '../base/api/routes';
import { useLanguage, useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { reportFailure } from '../base/problems/reportFailure';
import { editSetting } from '../base/store/edits';
import { setEdition, useActivity, useEdition, useGame, useProblems, useStudio } from '../base/store/store';
import { useTask } from '../base/store/tasks';
import { Button, Progress, Select } from '../base/ui';
import { FetchAgain, isMissingArt } from '../shell/problemLinks/FetchAgain';
import styles from './magic.module.css';
import { distinctDesigns, statusOf } from './model/cards';
import { cjkFonts, designLanguageName, designLanguages } from './model/languages';
import { words } from './words';
import { useWorkshop } from './workshop';

const stopLookUp = () => post(routes.stopLookUp(), null).catch(reportFailure);
const resumeLookUp = () => post(routes.resumeLookUp(), null).catch(reportFailure);

/**
 * Shows how many designs are done, or the progress of a look-up while one runs. A card that keeps its original needs no
 * work, and is counted separately.
 */
export function DeckProgress() {
  const t = useWords(words);
  const statuses = distinctDesigns(useWorkshop().list.cards).map(statusOf);
  const done = statuses.filter((status) => status === 'done').length;
  const originals = statuses.filter((status) => status === 'original').length;
  const total = statuses.length - originals;
  const activity = useActivity();
  const isStopped = useStudio((studio) => studio.isStopped);
  if (activity?.kind === 'look_up' && !isStopped)
    return (
      <div className={styles.lookUp}>
        <Progress label={t.lookingUp} done={activity.done} total={activity.total} />
        <Button onPress={stopLookUp}>{t.cancel}</Button>
      </div>
    );
  return (
    <span className={styles.progress}>
      <progress aria-hidden value={done} max={total || 1} />
      {t.progress(done, total)}
      {originals > 0 && ` · ${t.originals(originals)}`}
    </span>
  );
}

export function LanguageChoice() {
  const t = useWords(words);
  const interfaceLanguage = useLanguage();
  const edition = useEdition();
  const { list, language } = useWorkshop();

  async function choose(code: string) {
    // A language chosen in the top bar would override the deck's own, so it is cleared.
    if (edition.language) setEdition({ variant: edition.variant });
    await editSetting(t.designLanguage, ['decks', list.index, 'language'], code);
    if (useStudio.getState().isStopped) void resumeLookUp();
  }

  return (
    <Select
      className={styles.language}
      label={t.designLanguage}
      labelPlace="inside"
      value={language}
      options={designLanguages.map((id) => ({ id, label: designLanguageName(id, interfaceLanguage) }))}
      onChange={choose}
    />
  );
}

export function Notices() {
  return (
    <>
      <LookUpNotice />
      <FontNotice />
    </>
  );
}

function LookUpNotice() {
  const t = useWords(words);
  const isStopped = useStudio((studio) => studio.isStopped);
  const { problems } = useGame();
  const isLookingUp = useActivity()?.kind === 'look_up';
  const missingArt = isLookingUp ? undefined : problems.find(isMissingArt);
  const failure = problems.find(({ kind, level }) => kind === 'cannot_fetch' && level === 'error') ?? missingArt;

  if (isStopped)
    return (
      <div className={styles.notice} role="status">
        <span>{t.stopped}</span>
        <Button icon={Play} onPress={resumeLookUp}>
          {t.resume}
        </Button>
      </div>
    );
  if (!failure) return null;
  return (
    <div className={styles.notice} role="status">
      <ProblemNote problem={failure} />
      <FetchAgain />
    </div>
  );
}

function FontNotice() {
  const t = useWords(words);
  const interfaceLanguage = useLanguage();
  const { language } = useWorkshop();
  const { fonts } = useGame();
  const lacksLetters = useProblems().some(({ kind }) => kind === 'missing_glyph' || kind === 'missing_font');
  const { run, isRunning, report } = useTask();
  const font = cjkFonts[language];
  if (!font || fonts.includes(font) || !lacksLetters) return null;
  const failure = report?.problems.find(({ level }) => level === 'error');
  return (
    <div className={styles.notice} role="status">
      <span>{t.needsFont(designLanguageName(language, interfaceLanguage), font)}</span>
      <Button icon={Download} isPending={isRunning} onPress={() => run({ kind: 'font', target: font })}>
        {t.getFont}
      </Button>
      {failure && <ProblemNote problem={failure} />}
    </div>
  );
}

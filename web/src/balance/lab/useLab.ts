// What the lab is asked, and the state that it answers with.

import { useEffect } from 'react';
import { create } from 'zustand';
import { downloadUrl, post, problemOf, Refusal } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Against, LabQuestion, LabView, ProblemView, RunSettings } from '../../base/api/types';
import { useLanguage } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { whenSaved } from '../../base/store/edits';
import { useEdition, useGame } from '../../base/store/store';
import { useLatest } from '../../base/store/useLatest';

/** How often a run is looked at while it is played, in milliseconds. */
const POLL_INTERVAL = 300;

/** How many games each kind of bot plays at first. A bot that thinks is some hundred times slower. */
export const usualGames = { random: 10_000, search: 50 };

type Choices = { settings?: RunSettings; against: Against; card?: string };

/** Kept outside the screen, which is left for every edit of a script. Without `settings`, the last run's hold. */
export const useLabChoices = create<Choices>(() => ({ against: { kind: 'last' } }));

/** What the server is being asked to do. The screen may be left and entered again before it answers. */
const useBusy = create<{ busyWith?: 'start' | 'report' }>(() => ({}));
const setBusyWith = (busyWith?: 'start' | 'report') => useBusy.setState({ busyWith });

type Outcome = { view?: LabView; problem?: ProblemView };

async function ask(question: string): Promise<Outcome | undefined> {
  try {
    return { view: await post(routes.lab(), JSON.parse(question)) };
  } catch (error) {
    return error instanceof Refusal ? { problem: problemOf(error) } : undefined;
  }
}

export type Lab = ReturnType<typeof useLab>;

/** The server plays the games, so a run goes on while this screen or the whole page is away. */
export function useLab() {
  const edition = useEdition();
  const { variants } = useGame();
  const choices = useLabChoices();
  const isSpanish = useLanguage() === 'es';
  const { busyWith } = useBusy();

  let { against } = choices;
  if (against.kind === 'variant') {
    const exists = against.variant === null || variants.includes(against.variant);
    if (!exists || against.variant === (edition.variant ?? null)) against = { kind: 'last' };
  }
  const question: LabQuestion = { edition, against, is_spanish: isSpanish };
  const [answer, refresh] = useLatest(JSON.stringify(question), ask);
  const { view, problem } = answer?.value ?? {};
  const settings = choices.settings ?? view?.run?.settings ?? { games: usualGames.random, seed: 1, bots: ['random'] };

  const isRunning = Boolean(view?.progress);
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(refresh, POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [isRunning, refresh]);

  useEffect(() => useBusy.subscribe(() => void refresh()), [refresh]);

  async function start() {
    setBusyWith('start');
    await whenSaved();
    await post(routes.startLab(), { edition, against, settings }).catch(reportFailure);
    setBusyWith(undefined);
  }

  async function stop() {
    await post(routes.stopLab(), null).catch(reportFailure);
    refresh();
  }

  async function saveReport() {
    setBusyWith('report');
    await whenSaved();
    const file = await post(routes.labReport(), question).catch(reportFailure);
    setBusyWith(undefined);
    if (file) Object.assign(document.createElement('a'), { href: downloadUrl(file), download: '' }).click();
  }

  return { view, problem, settings, against, isRunning, busyWith, start, stop, saveReport };
}

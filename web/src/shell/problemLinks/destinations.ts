import type { GameView, ProblemView } from '../../base/api/types';
import { isInRulebook } from '../../base/problems/wording';
import { findCard } from '../../base/store/store';
import type { Route, Target } from '../navigation/routes';

const layoutTabs: Record<string, string | undefined> = {
  unknown_effect: 'effects',
  missing_font: 'fonts',
  missing_glyph: 'fonts',
  missing_icon: 'icons',
  unknown_template: 'templates',
  template_mismatch: 'templates',
  column_left_off: 'columns',
  doubtful_guess: 'columns',
  reading_not_kept: 'columns',
  reading_changed: 'columns',
  skipped_sheet: 'columns',
  missing_back: 'backs',
};

// These kinds of problem are mended in the template, even when they name a cell.
const kindsOfTemplates = ['low_contrast', 'outside_safe_zone', 'missing_font', 'bad_expression'];

/** The place in the template editor of the slot that a problem names, if it names one. */
export function slotOf({ card, slot }: ProblemView): Route | undefined {
  return card && slot ? { screen: 'editor', target: { card, slot } } : undefined;
}

/** The tab of the Layout screen that deals with this kind of problem, if there is one. */
export function layoutOf({ kind, at }: ProblemView): Route | undefined {
  const tab = layoutTabs[kind];
  if (tab === 'columns') return { screen: 'layout', target: { tab, file: at ?? undefined } };
  return tab ? { screen: 'layout', target: { tab } } : undefined;
}

/** Where the HUD editor shows a problem of a layout, a script or their attachment. */
export function hudPlaceOf({ kind, file, line, slot, args }: ProblemView): Target | undefined {
  const isOfHud = (name: string | null | undefined) => /^ui\/[^/]+\.layout\.json$|\.js$/i.test(name ?? '');
  if (kind === 'too_many_layouts' || kind === 'too_many_attached') return { tab: 'library' };
  if (file && isOfHud(file)) return { file, slot: slot ?? undefined, line: String(line ?? 1) };
  return kind === 'missing_file' && isOfHud(args.file) ? { tab: 'library' } : undefined;
}

/** Where a problem is best mended. */
export function destinationOf(problem: ProblemView, game: GameView): Route | undefined {
  const { kind, column, file, line } = problem;
  const card = findCard(game, problem.card)?.card;
  const deck = game.decks.find((candidate) => candidate.file === file);
  const inSlot = slotOf(problem);
  const inHud = hudPlaceOf(problem);
  if (inHud) return { screen: 'hud', target: inHud };
  if (layoutTabs[kind] === 'columns') return layoutOf(problem);
  if (isInRulebook(problem) && !deck) return { screen: 'rulebook', target: { line: line?.toString() } };
  if (card?.proxy) return { screen: 'magic', target: { tab: 'designer', card: card.key } };
  if (deck?.source === 'decklist') return { screen: 'magic', target: { tab: 'deck' } };
  if (kind === 'missing_font' && problem.args.download) return layoutOf(problem);
  if (inSlot && (!column || kindsOfTemplates.includes(kind))) return inSlot;
  if (card && column) return { screen: 'cards', target: { card: card.key, column } };
  if (file?.endsWith('.json') && !deck) return { screen: 'editor', target: { file, line: line?.toString() } };
  if (card) return { screen: 'cards', target: { card: card.key } };
  const inLayout = layoutOf(problem);
  if (inLayout) return inLayout;
  if (!deck) return undefined;
  return { screen: 'cards', target: { card: deck.cards[0]?.key, column: column ?? undefined } };
}

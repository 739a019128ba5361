import type { OptionView } from '../../base/api/tableTypes';
import { plain } from '../../hud/parts';

export type LetterTab = { label: string; options: OptionView[] };

/** With more initials than this, as in Chinese, each tab takes several. */
const MOST_TABS = 30;

/** Accents are dropped, but Ñ is a letter of its own. What starts with a digit or a sign goes under #. */
function initialOf({ label, id }: OptionView): string {
  const first =
    (plain(label) || id)
      .normalize()
      .match(/[\p{L}\p{N}]/u)?.[0]
      .toUpperCase() ?? '';
  if (!/\p{L}/u.test(first)) return '#';
  return first === 'Ñ' ? first : first.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

export function letterTabs(options: OptionView[]): LetterTab[] {
  const groups = [...Map.groupBy(options, initialOf)].sort(([a], [b]) => a.localeCompare(b));
  const initialsPerTab = Math.ceil(groups.length / MOST_TABS);
  const tabs: LetterTab[] = [];
  for (let start = 0; start < groups.length; start += initialsPerTab) {
    const tabGroups = groups.slice(start, start + initialsPerTab);
    const ends = new Set([tabGroups[0]?.[0], tabGroups.at(-1)?.[0]]);
    tabs.push({ label: [...ends].join('–'), options: tabGroups.flatMap(([, within]) => within) });
  }
  return tabs;
}

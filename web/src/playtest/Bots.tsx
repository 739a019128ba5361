import { useQuery } from '@tanstack/react-query';
import { get, post } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { Bot, TableLinks } from '../base/api/types';
import { useWords } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { Hint, Select } from '../base/ui';
import { inWords } from '../shell/settings/json';
import { words } from './words';

/** The table's own page can seat bots too, and a saved script can give the game its rules. */
const REFRESH_INTERVAL = 2000;

/** Says who plays each seat of the open table: a person, or one of the bots. */
export function Bots({ links }: { links: TableLinks }) {
  const t = useWords(words);
  const { data: seats, refetch } = useQuery({
    queryKey: [routes.tableBots(), links.host],
    queryFn: ({ signal }) => get(routes.tableBots(), signal),
    refetchInterval: REFRESH_INTERVAL,
  });
  const options = (['person', 'random', 'search'] as const).map((id) => ({ id, label: t[id] }));

  async function seatBot(seat: string, bot: Bot | null) {
    await post(routes.seatBot(), { seat, bot }).catch(reportFailure);
    await refetch();
  }

  if (seats === undefined) return null;
  return (
    <section aria-label={t.whoPlays}>
      <h3>{t.whoPlays}</h3>
      {seats?.map(({ seat, bot }) => (
        <Select
          key={seat}
          label={inWords(seat)}
          labelPlace="inside"
          value={bot ?? 'person'}
          options={options}
          onChange={(player) => seatBot(seat, player === 'person' ? null : player)}
        />
      ))}
      <Hint>{seats ? t.botsHint : t.botsNeedRules}</Hint>
    </section>
  );
}

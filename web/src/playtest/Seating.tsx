import { routes } from '../base/api/routes';
import type { JsonValue } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useEdition } from '../base/store/store';
import { useResource } from '../base/store/useResource';
import { FieldRow, Hint, NumberField } from '../base/ui';
import { useScope } from '../shell/settings/scope';
import { words } from './words';

/** The seats' names, in the order in which a table uses them. Their number is the most seats that a table can have. */
const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'teal', 'pink', 'white', 'brown'];
const MOST_DEALT = 100;

/** Fields for the number of seats at the game's table, and the number of cards that each starts with. */
export function Seating() {
  const t = useWords(words);
  const scope = useScope();
  const { data } = useResource(routes.hud(useEdition()));
  const named = scope.effective(['table', 'seats']);
  const seats = Array.isArray(named) && named.length > 0 ? named : data?.seats.map(({ id }) => id);
  const deal = scope.effective(['table', 'deal']);

  function write(key: 'seats' | 'deal', value: JsonValue | undefined, gesture: string) {
    void edit(t.setTable, scope.set(['table', key], value), gesture);
  }

  function seat(count: number | undefined, gesture: string) {
    const all = [...new Set([...(seats ?? []), ...COLOURS])];
    write('seats', count && all.slice(0, Math.round(count)), gesture);
  }

  return (
    <div>
      <FieldRow>
        <NumberField label={t.seats} value={seats?.length} min={1} max={COLOURS.length} onChange={seat} />
        <NumberField
          label={t.deal}
          value={typeof deal === 'number' ? deal : 0}
          min={0}
          max={MOST_DEALT}
          onChange={(count, gesture) => write('deal', count && Math.round(count), gesture)}
        />
      </FieldRow>
      <Hint>{t.seatingHint}</Hint>
    </div>
  );
}

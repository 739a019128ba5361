import { routes } from '../base/api/routes';
import { useWords } from '../base/i18n';
import { useResource } from '../base/store/useResource';
import { Hint, useSize } from '../base/ui';
import { FacePicture } from '../shell/pictures/CardPicture';
import styles from './ExamplePicker.module.css';
import { words } from './words';

/** The example games that the program has built in. Their names are not translated, since their cards are in English. */
export const examples = [
  { id: 'emberwood', name: 'Emberwood', about: 'duel' },
  { id: 'last-launch', name: 'Last Launch', about: 'deckBuilder' },
  { id: 'turning-tide', name: 'Turning Tide', about: 'trickTaking' },
] as const;

export type Example = (typeof examples)[number];

/** The share of the fan's width that one card has. */
const CARD_SHARE = 0.42;

type ExamplePickerProps = { value: Example; onChange: (example: Example) => void };

/** Offers each example game, with a few of its cards and a line about it. */
export function ExamplePicker({ value, onChange }: ExamplePickerProps) {
  const t = useWords(words);
  return (
    <div className={styles.picker}>
      <div role="radiogroup" aria-label={t.example} className={styles.examples}>
        {examples.map((example) => (
          <label key={example.id}>
            <input type="radio" name="example" checked={example === value} onChange={() => onChange(example)} />
            <Fan example={example.id} />
            <b>{example.name}</b>
            <span>{t[example.about]}</span>
          </label>
        ))}
      </div>
      <Hint>{t.exampleHint}</Hint>
    </div>
  );
}

function Fan({ example }: { example: string }) {
  const { data } = useResource(routes.example(example));
  const [measure, room] = useSize();
  return (
    <div ref={measure} className={styles.fan}>
      {data?.map(({ front }) => (
        <FacePicture key={front?.hash} face={front} alt="" width={room.width * CARD_SHARE} />
      ))}
    </div>
  );
}

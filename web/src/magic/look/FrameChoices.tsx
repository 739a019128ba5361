import { Radio, RadioGroup } from 'react-aria-components';
import type { DrawRequest, JsonValue, PackView, Step } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { useGame } from '../../base/store/store';
import { FacePicture } from '../../shell/pictures/CardPicture';
import { type ProxyCard, sideOf } from '../model/cards';
import { type Resolved, resolve, type Subject, textOf, trial } from '../model/inheritance';
import styles from './look.module.css';
import { Sourced } from './Sourced';
import { useSettledDrawings } from './useSettledDrawings';
import { words } from './words';

const builtInStyles = ['classic', 'extended', 'borderless', 'full_art', 'ink_saver'] as const;

/** The card, and the face of it, that a choice is tried on. */
export type Sample = { card: ProxyCard; face: number; request: DrawRequest };
type Choice = { id: string; label: string; values: [Step[], JsonValue][] };

const titled = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');

export function stylesOf(pack: PackView | undefined, t: typeof words.en) {
  const own = pack?.styles.map((id) => ({ id, label: titled(id) })) ?? [];
  return [...builtInStyles.map((id) => ({ id, label: t[id] })), ...own];
}

/** The style, the pack and its variant, each chosen from pictures of one card. */
export function FrameChoices({ subject, sample }: { subject: Subject; sample: Sample | undefined }) {
  const t = useWords(words);
  const { packs } = useGame();
  const style = resolve(subject, t.style, ['style']);
  const pack = resolve(subject, t.pack, ['frame', 'pack']);
  const variant = resolve(subject, t.variant, ['frame', 'variant']);
  const styleId = textOf(style.value) ?? 'classic';
  const current = packs.find(({ id }) => id === (pack.value ?? 'builtin'));
  const styleIn = (other?: PackView) => (stylesOf(other, t).some(({ id }) => id === styleId) ? styleId : 'classic');

  const choice = (id: string, label: string, other = current, values: Choice['values'] = []): Choice => ({
    id,
    label,
    values: [[['style'], styleIn(other)], [['frame', 'pack'], other?.id ?? 'builtin'], ...values],
  });

  // Chooses a pack. If it lacks the current style, the style goes back to classic.
  function choosePack(id: JsonValue | undefined) {
    const chosen = packs.find((candidate) => candidate.id === (id ?? pack.inherited ?? 'builtin'));
    const isLost = styleId !== 'original' && styleIn(chosen) !== styleId;
    void edit(t.pack, [...pack.changes(id), ...(isLost ? style.changes('classic') : [])]);
  }

  const styleChoices = stylesOf(current, t).map(({ id, label }) => choice(id, label, current, [[['style'], id]]));
  const variants = current?.variants.map((id) => choice(id, titled(id), current, [[['frame', 'variant'], id]])) ?? [];
  return (
    <>
      <Thumbnails field={style} value={styleId} choices={styleChoices} sample={sample} />
      <Thumbnails
        field={{ ...pack, write: choosePack }}
        value={current?.id}
        choices={packs.map((candidate) => choice(candidate.id, candidate.name, candidate))}
        sample={sample}
      />
      {variants.length > 1 && (
        <Thumbnails
          field={variant}
          value={textOf(variant.value) ?? variants[0]?.id}
          choices={variants}
          sample={sample}
        />
      )}
    </>
  );
}

type ThumbnailsProps = { field: Resolved; value: string | undefined; choices: Choice[]; sample: Sample | undefined };

function Thumbnails({ field, value, choices, sample }: ThumbnailsProps) {
  const side = sample ? sideOf(sample.card, sample.face) : 'front';
  const face = side === 'back' ? (sample?.face ?? 0) : 0;
  const requests = choices.flatMap(({ values }) => (sample ? trial(sample.request, face, values) : []));
  const drawings = useSettledDrawings(requests.map((request) => ({ ...request, with_back: side === 'back' })));
  return (
    <Sourced field={field} hasCaption>
      <RadioGroup
        className={styles.thumbnails}
        aria-label={field.label}
        orientation="horizontal"
        value={value ?? null}
        onChange={(id) => field.write(id)}
      >
        {choices.map(({ id, label }, index) => (
          <Radio key={id} value={id} aria-label={label} className={styles.thumbnail}>
            <FacePicture face={drawings[index]?.[side]} alt="" width={58} />
            <span>{label}</span>
          </Radio>
        ))}
      </RadioGroup>
    </Sourced>
  );
}

import { useWords } from '../base/i18n';
import cover from '../base/ui/cover.module.css';
import type { Audience } from './assignments';
import styles from './Catalog.module.css';
import { words } from './words';

type AudiencePickerProps = {
  audiences: Audience[];
  chosen: Audience;
  /** Gives the name of the template that is set for exactly this audience, if there is one. */
  ownOf: (audience: Audience) => string | undefined;
  onChoose: (audience: Audience) => void;
};

export function AudiencePicker({ audiences, chosen, ownOf, onChoose }: AudiencePickerProps) {
  const t = useWords(words);
  const openType = chosen.of === 'type' ? chosen.type.split('__')[0] : undefined;
  // There are many subtypes, so only those of the chosen type, and those with their own template, are offered.
  const isOffered = (audience: Audience) =>
    audience.of !== 'type' || !audience.isSubtype || ownOf(audience) || audience.type.startsWith(`${openType}__`);
  const offered = audiences.filter(isOffered);
  const isSubtype = (audience: Audience) => Number(audience.of === 'type' && audience.isSubtype);
  return (
    <div className={styles.audiences} role="radiogroup" aria-label={t.whichCards}>
      {offered
        .toSorted((a, b) => isSubtype(a) - isSubtype(b))
        .map((audience) => (
          <label key={audience.id}>
            <input
              className={cover.cover}
              type="radio"
              name="audience"
              checked={audience.id === chosen.id}
              onChange={() => onChoose(audience)}
            />
            {audience.of === 'deck' ? t.deckCalled(audience.label) : audience.label}
            <small>{ownOf(audience) ?? audience.cards.length}</small>
          </label>
        ))}
    </div>
  );
}

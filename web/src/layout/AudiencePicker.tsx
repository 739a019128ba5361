import { useWords } from '../base/i18n';
import cover from '../base/ui/cover.module.css';
import type { Audience } from './assignments';
import styles from './Catalog.module.css';
import { words } from './words';

type AudiencePickerProps = {
  audiences: Audience[];
  chosen: Audience;
  /** The name of what an audience has of its own. */
  ownOf: (audience: Audience) => string | undefined;
  onChoose: (audience: Audience) => void;
};

export function AudiencePicker({ audiences, chosen, ownOf, onChoose }: AudiencePickerProps) {
  const t = useWords(words);
  const openType = chosen.of === 'type' ? chosen.type.split('__')[0] : undefined;
  // Subtypes are many, so only those of the type in hand are offered.
  const isOffered = (each: Audience) =>
    each.of !== 'type' || !each.isSubtype || ownOf(each) || each.type.startsWith(`${openType}__`);
  const offered = audiences.filter(isOffered);
  const isSubtype = (each: Audience) => Number(each.of === 'type' && each.isSubtype);
  return (
    <div className={styles.audiences} role="radiogroup" aria-label={t.whichCards}>
      {offered
        .toSorted((a, b) => isSubtype(a) - isSubtype(b))
        .map((each) => (
          <label key={each.id}>
            <input
              className={cover.cover}
              type="radio"
              name="audience"
              checked={each.id === chosen.id}
              onChange={() => onChoose(each)}
            />
            {each.of === 'deck' ? t.deckCalled(each.label) : each.label}
            <small>{ownOf(each) ?? each.cards.length}</small>
          </label>
        ))}
    </div>
  );
}

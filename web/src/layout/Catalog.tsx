import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TemplateEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useSelectedCard } from '../base/store/store';
import { useSize } from '../base/ui';
import { CardPicture } from '../shell/pictures/CardPicture';
import { type Audience, appliesTo, type Face, suits, themeOf } from './assignments';
import styles from './Catalog.module.css';
import { Group } from './Page';
import { words } from './words';

const GAP = 8;
const PADDING = 6;
const LEAST_WIDTH = 136;

type TileProps = { name: string; note?: string | false; isChosen: boolean; onPick?: () => void; children: ReactNode };

function Tile({ name, note, isChosen, onPick, children }: TileProps) {
  return (
    <button type="button" className={styles.tile} aria-pressed={isChosen} aria-disabled={!onPick} onClick={onPick}>
      {children}
      <span>
        {isChosen && <Check size={14} aria-hidden />}
        {name}
      </span>
      {note && <small>{note}</small>}
    </button>
  );
}

type CatalogProps = {
  templates: TemplateEntry[];
  /** All the game's templates, which are needed to tell a theme from the game's own template. */
  all: TemplateEntry[];
  face: Face;
  audience: Audience;
  chosen: string | undefined;
  onPick: (template: TemplateEntry) => void;
  /** Offers no template at all. */
  none?: { isChosen: boolean; onPick: () => void };
};

/** Each template, as a picture of one of the audience's own cards. */
export function Catalog({ templates, all, face, audience, chosen, onPick, none }: CatalogProps) {
  const t = useWords(words);
  const inView = useSelectedCard()?.card;
  const [measure, room] = useSize();
  const tilesPerRow = Math.max(2, Math.floor((room.width + GAP) / (Math.max(LEAST_WIDTH, room.width / 6.5) + GAP)));
  const width = Math.max(0, Math.floor((room.width - GAP * (tilesPerRow - 1)) / tilesPerRow) - 2 * PADDING);
  const samples =
    inView && audience.cards.some(({ key }) => key === inView.key) ? [inView, ...audience.cards] : audience.cards;

  // The shelf goes by ids and not by files, so that a theme stays in its place when it is copied into the game.
  function shelfOf({ id }: TemplateEntry) {
    if (!all.some((other) => other.id === `${themeOf(id)}_landscape`)) return t.yourTemplates;
    if (id.endsWith('_landscape')) return t.landscapeThemes;
    return id.endsWith('_square') ? t.squareThemes : t.themes;
  }
  const rank = ({ id }: TemplateEntry) => (themeOf(id) === 'standard' ? '' : id);
  const sorted = templates.toSorted((a, b) => rank(a).localeCompare(rank(b)));
  const shelves = [t.yourTemplates, t.themes, t.landscapeThemes, t.squareThemes].map((title) => ({
    title,
    shelf: sorted.filter((template) => shelfOf(template) === title),
  }));

  return (
    <div ref={measure} className={styles.shelves}>
      {shelves
        .filter(({ shelf }) => shelf.length > 0)
        .map(({ title, shelf }) => (
          <Group key={title} title={title}>
            <div
              className={styles.shelf}
              style={{ gridTemplateColumns: `repeat(${tilesPerRow}, minmax(0, 1fr))`, gap: GAP }}
            >
              {shelf.map((template) => {
                const card = samples.find((sample) => appliesTo(template, sample)) ?? samples[0];
                const types = template.applies_to_types;
                return (
                  <Tile
                    key={template.id}
                    name={template.name}
                    note={
                      types.length > 0 && !types.includes('*') && t.onlyFor(types.join(', ').replaceAll('__', ' · '))
                    }
                    isChosen={template.id === chosen}
                    onPick={suits(template, audience) ? () => onPick(template) : undefined}
                  >
                    {card && (
                      <CardPicture
                        request={{ card: card.key, template: template.id }}
                        side={face}
                        alt=""
                        width={width}
                        maxHeight={width * 1.4}
                      />
                    )}
                  </Tile>
                );
              })}
              {none && title === t.themes && (
                <Tile name={t.noBack} {...none}>
                  <span className={styles.nothing}>
                    <Ban size={24} aria-hidden />
                  </span>
                </Tile>
              )}
            </div>
          </Group>
        ))}
    </div>
  );
}

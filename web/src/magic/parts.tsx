// Small things that several tabs show.

import { CircleCheck, CircleDashed, PencilLine, ScanLine } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { Change, DrawRequest } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit, offerUndo } from '../base/store/edits';
import { Button, EmptyState, Select } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { FacePicture } from '../shell/pictures/CardPicture';
import { useDrawing } from '../shell/pictures/useDrawing';
import styles from './magic.module.css';
import { assignChanges, collectionOf, hasEditedRules, type ProxyCard, statusOf } from './model/cards';
import type { Group, GroupId } from './model/grouping';
import { words } from './words';
import { useWorkshop } from './workshop';

const statusIcons = { draft: CircleDashed, done: CircleCheck, original: ScanLine };

export function groupName(id: GroupId, t: typeof words.en): string {
  return id in t ? String(t[id as keyof typeof t]) : t.cost(id);
}

export const shownName = (card: ProxyCard) => (statusOf(card) === 'original' ? card.proxy.original_name : card.name);

/**
 * The facts that a list shows of its cards. Each key typed makes every card a new object, so a list compares these to
 * know whether it has changed.
 */
export function outlineOf(groups: Group[]) {
  const row = (card: ProxyCard) => [card.key, card.name, card.copies, statusOf(card), hasEditedRules(card)];
  return groups.map(({ id, cards }) => [id, cards.map(row)]);
}

export function Marks({ card }: { card: ProxyCard }) {
  const t = useWords(words);
  const status = statusOf(card);
  const Icon = statusIcons[status];
  return (
    <>
      {hasEditedRules(card) && (
        <span className={styles.mark} data-mark="edited" role="img" aria-label={t.rulesEdited} title={t.rulesEdited}>
          <PencilLine size={14} aria-hidden />
        </span>
      )}
      <span className={styles.mark} data-mark={status} role="img" aria-label={t[status]} title={t[status]}>
        <Icon size={14} aria-hidden />
      </span>
    </>
  );
}

/** A card's picture. It is drawn only while in view, so that the cards on screen are the first to follow an edit. */
export function Tile({ request, alt, width }: { request: DrawRequest; alt: string; width: number }) {
  const [isInView, setInView] = useState(false);
  const watch = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { drawing, redraw } = useDrawing(isInView ? request : null);
  const height = (width * 88) / 63;
  return (
    <div ref={watch} className={styles.tile} style={{ width, height }}>
      <FacePicture face={drawing?.front} alt={alt} width={width} maxHeight={height} onMissing={redraw} />
    </div>
  );
}

export function CollectionChoice({ cards, mixed }: { cards: ProxyCard[]; mixed?: string }) {
  const t = useWords(words);
  const { list, collections } = useWorkshop();
  const ids = [...new Set(cards.map((card) => collectionOf(card, list)))];
  const lost = ids.filter((id) => id && !collections.some((collection) => collection.id === id));
  const options = [
    { id: '', label: t.none },
    ...collections.map(({ id, name }) => ({ id, label: name })),
    ...lost.map((id) => ({ id, label: t.lost(id) })),
  ];
  return (
    <Select
      label={t.collection}
      value={ids.length === 1 ? ids[0] : undefined}
      placeholder={mixed}
      options={options}
      onChange={(id) => edit(t.collection, assignChanges(cards, list, id))}
    />
  );
}

export async function editWithUndo(label: string, changes: Change[], toastText: string) {
  if (await edit(label, changes)) offerUndo(toastText);
}

export function NoCards() {
  const t = useWords(words);
  return (
    <EmptyState title={t.noCards}>
      <Button onPress={() => navigate('magic', { tab: 'deck' })}>{t.toDeck}</Button>
    </EmptyState>
  );
}

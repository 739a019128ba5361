import { useEffect, useState } from 'react';
import { type Box, clamp } from '../felt/geometry';
import { useCarry } from '../gestures/carry';
import { useScreen } from '../state/screen';
import { findCard, useTable } from '../state/store';
import { useView } from '../state/view';
import { Face, Marks } from './Card';
import styles from './Reader.module.css';

const DELAY = 400;
const MARGIN = 12;

/** A readable copy beside the card that a mouse rests on. */
export function HoverPreview() {
  const [hovered, setHovered] = useState<{ handle: string; box: Box } | null>(null);
  const card = useTable((table) => hovered && findCard(table, hovered.handle)?.card);
  const isBusy = useView(({ menu, panel }) => menu !== null || panel !== null);
  const isCarrying = useCarry(({ load }) => load !== null);
  const screen = useScreen();

  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function hide() {
      clearTimeout(timer);
      setHovered(null);
    }
    function enter({ target, pointerType, buttons }: PointerEvent) {
      hide();
      const element = target instanceof Element ? target.closest<HTMLElement>('[data-card]') : null;
      const handle = element?.dataset.card;
      if (!handle || pointerType !== 'mouse' || buttons !== 0) return;
      timer = setTimeout(() => setHovered({ handle, box: element.getBoundingClientRect() }), DELAY);
    }
    addEventListener('pointerover', enter, listening);
    for (const type of ['pointerout', 'pointerdown', 'wheel', 'keydown']) addEventListener(type, hide, listening);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  if (!hovered || !card?.name || isBusy || isCarrying) return null;
  const { box } = hovered;
  const scale = Math.min(440, screen.height - 2 * MARGIN) / Math.max(card.picture.width, card.picture.height);
  const width = card.picture.width * scale;
  const height = card.picture.height * scale;
  if (box.width > width * 0.8) return null;
  const right = box.x + box.width + MARGIN;
  const isInHand = box.y + box.height > screen.height - 60 && box.y > height + MARGIN;
  const leftIfBeside = right + width < screen.width ? right : box.x - width - MARGIN;
  const left = isInHand ? box.x + (box.width - width) / 2 : leftIfBeside;
  const top = isInHand ? box.y - height - MARGIN : box.y + (box.height - height) / 2;
  const place = {
    left: clamp(left, MARGIN, screen.width - width - MARGIN),
    top: clamp(top, MARGIN, screen.height - height - MARGIN),
  };
  return (
    <div className={styles.preview} style={{ ...place, width, height }} aria-hidden>
      <Face key={card.handle} picture={card.picture} name="" shownWidth={width} />
      <Marks card={card} />
    </div>
  );
}

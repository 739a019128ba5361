// Measures the widgets that stay on screen, so that the felt can be fitted into the room that they leave.

import { type RefObject, useLayoutEffect } from 'react';
import type { WidgetView } from '../base/api/tableTypes';
import type { Box } from './chrome';
import type { Extent } from './css';

/** What the lasting widgets take up, in the pixels of the HUD's own screen. */
export type Furniture = {
  /** Where those around the screen's edges are. */
  boxes: Box[];
  /** The size of the largest group that is attached to a seat. */
  atSeats: Extent;
};

export const NO_FURNITURE: Furniture = { boxes: [], atSeats: { width: 0, height: 0 } };

/** Tells whether a widget is shown only briefly. Such a widget may cover the felt, which does not move for it. */
export function isPassing({ kind, dismissible }: WidgetView): boolean {
  return kind === 'banner' || kind === 'result' || kind === 'card_spotlight' || (kind === 'panel' && dismissible);
}

const EDGE_SLOTS = '[data-level]:not([data-region="middle_center"])';
const AT_SEATS = '[data-outward]';
/** Keeps a length of exactly half a pixel from rounding both ways, as the editor's zoom would make it. */
const ROUNDING_BIAS = 0.005;

/** Reports the furniture after each drawing of the HUD, and whenever a widget changes size of itself. */
export function useFurniture(ref: RefObject<HTMLElement | null>, report: (furniture: Furniture) => void) {
  useLayoutEffect(() => {
    const hud = ref.current;
    if (!hud) return;
    const follow = () => {
      // The editor hides its frame until it knows what room there is.
      if (hud.offsetWidth === 0) return;
      for (const slot of findAll(hud, EDGE_SLOTS)) slot.toggleAttribute('data-crowded', overflows(slot));
      report(measureAtRest(hud));
    };
    const observer = new ResizeObserver(follow);
    observer.observe(hud);
    for (const group of findAll(hud, `${EDGE_SLOTS}, ${AT_SEATS}`)) {
      observer.observe(group);
      for (const widget of group.children) observer.observe(widget);
    }
    document.fonts.addEventListener('loadingdone', follow);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', follow);
    };
  });
}

function findAll(within: HTMLElement, selector: string): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** Tells whether a slot is too short for its widgets. It reads offsets, so that a nudge does not count. */
function overflows(slot: HTMLElement): boolean {
  const isInFlow = (widget: HTMLElement) => widget.offsetWidth > 0 && getComputedStyle(widget).position !== 'absolute';
  const widgets = findAll(slot, ':scope > [data-widget]').filter(isInFlow);
  const top = Math.min(...widgets.map((widget) => widget.offsetTop));
  const bottom = Math.max(...widgets.map((widget) => widget.offsetTop + widget.offsetHeight));
  return bottom - top > slot.offsetHeight + 1;
}

/** Measures as if no moment were showing and every menu were shut, which the style sheet arranges for an instant. */
function measureAtRest(hud: HTMLElement): Furniture {
  const isBusy = hud.querySelector(`:is(${EDGE_SLOTS}, ${AT_SEATS}) [data-passing]`) !== null;
  if (!isBusy) return measure(hud);
  const scrolled = findAll(hud, '[tabindex]').map((element) => ({ element, top: element.scrollTop }));
  hud.toggleAttribute('data-at-rest', true);
  const furniture = measure(hud);
  hud.toggleAttribute('data-at-rest', false);
  for (const { element, top } of scrolled) element.scrollTop = top;
  return furniture;
}

function measure(hud: HTMLElement): Furniture {
  const screen = hud.getBoundingClientRect();
  const zoom = screen.width / hud.offsetWidth;
  const unzoomed = (length: number) => Math.round(length / zoom + ROUNDING_BIAS);

  const boxes: Box[] = [];
  for (const slot of findAll(hud, EDGE_SLOTS)) {
    const widgets = findAll(slot, ':scope > [data-widget]:not([data-passing])');
    for (const element of widgets.length > 0 && overflows(slot) ? [slot] : widgets) {
      const { x, y, width, height } = element.getBoundingClientRect();
      if (width === 0) continue;
      boxes.push({
        x: unzoomed(x - screen.x),
        y: unzoomed(y - screen.y),
        width: unzoomed(width),
        height: unzoomed(height),
      });
    }
  }
  const groups = findAll(hud, AT_SEATS);
  const atSeats = {
    width: Math.max(0, ...groups.map((group) => group.offsetWidth)),
    height: Math.max(0, ...groups.map((group) => group.offsetHeight)),
  };
  return { boxes, atSeats };
}

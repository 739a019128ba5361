import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Box } from '../../hud';
import { widgetSelector } from './useDrag';

/** Where a widget is drawn, once or at each seat, from the corner of `screen` and as scaled. */
export function useBoxes(screen: HTMLElement | null, id: string): Box[] {
  const [boxes, setBoxes] = useState<Box[]>();

  const measure = useEffectEvent((screen: HTMLElement, id: string) => {
    const corner = screen.getBoundingClientRect();
    const measured = [...screen.querySelectorAll(widgetSelector(id))]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => ({ x: x - corner.x, y: y - corner.y, width, height }));
    if (JSON.stringify(measured) !== JSON.stringify(boxes)) setBoxes(measured);
  });

  // The HUD moves when it is edited, and also when a menu opens, a list scrolls, or a picture or a font arrives.
  useLayoutEffect(() => {
    if (!screen) return;
    measure(screen, id);
    const follow = () => flushSync(() => measure(screen, id));
    const observer = new MutationObserver(follow);
    observer.observe(screen, { subtree: true, childList: true, attributes: true, characterData: true });
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    screen.addEventListener('scroll', follow, options);
    screen.addEventListener('load', follow, options);
    document.fonts.addEventListener('loadingdone', follow, options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [screen, id]);

  return boxes ?? [];
}

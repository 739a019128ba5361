import { type RefObject, useEffect, useRef } from 'react';

/** Lets the keyboard reach an element for as long as it has something to scroll. */
export function useScrollFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    // An observer reports after layout, so that measuring forces none.
    const observer = new ResizeObserver(() => {
      const overflows =
        element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
      if (overflows) element.tabIndex = 0;
      else element.removeAttribute('tabindex');
    });
    observer.observe(element);
    return () => observer.disconnect();
  });
  return ref;
}

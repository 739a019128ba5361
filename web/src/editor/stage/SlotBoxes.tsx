import type { PointerEvent } from 'react';
import type { SlotBox } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { useEditor } from '../context';
import { idOf, isLocked, keyOf, kindOf, propertiesAt, slotAt } from '../model/slots';
import { isSet } from '../model/values';
import { words } from '../words';
import { boxStyle } from './boxStyle';
import styles from './Stage.module.css';
import type { Grip } from './usePointer';

type Props = { boxes: SlotBox[]; zoom: number; onGrab: (grip: Grip, event: PointerEvent) => void };

/** A text counts as smaller than it is, so that it wins over the plate behind it. */
const bulkOf = ({ rect: [, , width, height], size }: SlotBox) => (width * height) / (size === null ? 1 : 3);

/** A button over each slot. Smaller ones lie on top, so that a wash over the whole card hides nothing from the pointer. */
export function SlotBoxes({ boxes, zoom, onGrab }: Props) {
  const t = useWords(words);
  const { template, selection, select } = useEditor();
  const selected = new Set(selection.map(keyOf));
  const bySize = boxes.toSorted((a, b) => bulkOf(b) - bulkOf(a));
  const repeats = new Map<string, number>();

  return (
    <fieldset className={styles.slots} aria-label={t.slotsOnCard}>
      {boxes.map((box) => {
        const key = keyOf(box.path);
        const repeat = repeats.get(key) ?? 0;
        repeats.set(key, repeat + 1);
        const slot = slotAt(template.slots, box.path);
        // A group with nothing of its own to show is picked in the layer list, or from one of its slots.
        const isBare =
          slot &&
          kindOf(slot) === 'group' &&
          slot.slots.length > 0 &&
          !isSet(propertiesAt(template.slots, box.path).background);
        const isUntouchable = !slot || isLocked(template.slots, box.path) || (isBare && !selected.has(key));
        const shared = {
          className: styles.slot,
          style: { ...boxStyle(box, zoom), zIndex: bySize.indexOf(box) },
          'data-selected': selected.has(key) || undefined,
          'data-untouchable': isUntouchable || undefined,
          'data-overflows': !box.fits || undefined,
          onPointerDown: (event: PointerEvent) => onGrab({ on: 'slot', box }, event),
        };
        if (repeat > 0) return <div key={`${key}${repeat}`} {...shared} />;
        return (
          <button
            key={key}
            type="button"
            {...shared}
            aria-label={idOf(box.path)}
            aria-pressed={selected.has(key)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' && event.key !== ' ') return;
              event.preventDefault();
              const others = selection.filter((path) => keyOf(path) !== key);
              if (!event.shiftKey) select([box.path]);
              else if (selected.has(key)) select(others);
              else select([...others, box.path]);
            }}
            onClick={({ detail }) => {
              if (detail === 0) select([box.path]);
            }}
            value={key}
          />
        );
      })}
    </fieldset>
  );
}

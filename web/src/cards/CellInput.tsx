import { type ComponentProps, type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { iconUrl } from '../base/api/client';
import type { CardView, ColumnView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { cellOf } from '../base/store/changes';
import { useIconSearch } from '../base/store/useIconSearch';
import { classes } from '../base/ui';
import popup from '../base/ui/Popup.module.css';
import styles from './CellInput.module.css';
import { finishTyping, typeCell, useTypedText } from './typing';
import { words } from './words';

/** An icon's name that is being typed: where it starts, and the sign that will close it. */
type PartialIcon = { start: number; query: string; closer: string };

const closers: Record<string, string> = { '{icon:': '}', '{': '}', '[': ']', ':': ':' };
const suggestionsShown = 7;

function partialIconAtEnd(text: string, column: ColumnView): PartialIcon | null {
  if (column.part === 'icon') return text ? { start: 0, query: text, closer: '' } : null;
  const [, opener, query = ''] = /(\{icon:|(?<![\\{])\{|(?<!\\)\[|(?<=^|\s):(?=\w\w))([\p{L}\d_-]*)$/u.exec(text) ?? [];
  return opener ? { start: text.length - query.length, query, closer: closers[opener] ?? '' } : null;
}

type CellInputProps = Omit<ComponentProps<'textarea'>, 'value' | 'onChange' | 'ref'> & {
  deck: DeckView;
  card: CardView;
  column: ColumnView;
  /** Whether the text is saved when typing pauses. Otherwise it is saved only on leaving the field. */
  savesItself: boolean;
  /** Takes the focus, with the caret at the end or all of the text selected. */
  startWith?: 'end' | 'all';
};

/** The field for a cell's text. The card is drawn again at each key, and the names of icons are suggested. */
export function CellInput({ deck, card, column, savesItself, startWith, onKeyDown, ...rest }: CellInputProps) {
  const t = useWords(words);
  const listId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const saved = cellOf(deck, card, column.id);
  const cell = { deck, card, column };
  const text = useTypedText(cell);
  const [partialIcon, setPartialIcon] = useState<PartialIcon | null>(null);
  const [active, setActive] = useState(0);
  const names = useIconSearch(partialIcon?.query)?.slice(0, suggestionsShown) ?? [];

  useLayoutEffect(() => {
    const element = input.current;
    if (!element || !startWith) return;
    element.focus();
    element.setSelectionRange(startWith === 'all' ? 0 : element.value.length, element.value.length);
  }, [startWith]);
  // A field that is removed gets no blur.
  useLayoutEffect(() => {
    const element = input.current;
    return () => {
      if (document.activeElement === element) finishTyping();
    };
  }, []);

  function complete(name: string) {
    if (!partialIcon) return;
    const { start, query, closer } = partialIcon;
    const head = text.slice(0, start) + name + closer;
    const tail = text.slice(start + query.length);
    const afterCloser = tail.startsWith(closer) ? tail.slice(closer.length) : tail;
    flushSync(() => typeCell(cell, head + afterCloser, { savesItself }));
    input.current?.setSelectionRange(head.length, head.length);
    setPartialIcon(null);
  }

  function onListKey(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') setActive((active + 1) % names.length);
    else if (event.key === 'ArrowUp') setActive((active + names.length - 1) % names.length);
    else if (event.key === 'Enter' || event.key === 'Tab') complete(names[active] ?? names[0] ?? '');
    else if (event.key === 'Escape') setPartialIcon(null);
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  const box = names.length > 0 ? input.current?.getBoundingClientRect() : undefined;
  return (
    <>
      <textarea
        {...rest}
        ref={input}
        rows={1}
        dir="auto"
        value={text}
        spellCheck={false}
        aria-autocomplete="list"
        aria-controls={box && listId}
        aria-activedescendant={box && `${listId}-${active}`}
        data-settled={text === saved ? '' : undefined}
        onChange={({ target }) => {
          typeCell(cell, target.value, { savesItself });
          setPartialIcon(partialIconAtEnd(target.value.slice(0, target.selectionStart), column));
          setActive(0);
        }}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) event.stopPropagation();
          else if (!box || !onListKey(event)) onKeyDown?.(event);
        }}
        onSelect={({ currentTarget }) => {
          if (partialIcon && currentTarget.selectionStart !== partialIcon.start + partialIcon.query.length)
            setPartialIcon(null);
        }}
        onBlur={() => {
          setPartialIcon(null);
          finishTyping();
        }}
      />
      {box &&
        createPortal(
          <div
            id={listId}
            role="listbox"
            aria-label={t.icons}
            className={classes(popup.popover, styles.suggestions)}
            style={placeBeside(box)}
          >
            {names.map((name, index) => (
              <div
                key={name}
                id={`${listId}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                className={popup.item}
                data-focused={index === active ? '' : undefined}
                onMouseDown={(event) => {
                  event.preventDefault();
                  complete(name);
                }}
              >
                <img src={iconUrl(name)} alt="" />
                {name}
              </div>
            ))}
          </div>,
          document.body,
        )}
    </>
  );
}

function placeBeside({ left, top, bottom }: DOMRect) {
  const fitsBelow = bottom + suggestionsShown * 28 + 16 < innerHeight;
  return {
    left: Math.min(left, innerWidth - 228),
    ...(fitsBelow ? { top: bottom + 4 } : { bottom: innerHeight - top + 4 }),
  };
}

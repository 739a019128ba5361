import { Check } from 'lucide-react';
import { useState } from 'react';
import type { ChoiceView, OptionView, Style, WidgetView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { Buttons } from './Buttons';
import styles from './Choice.module.css';
import { useHud } from './context';
import { type Css, FLEX, inkOn } from './css';
import { Glyph, plain, Rich } from './parts';
import { usePicks } from './usePicks';
import { useScrollFocus } from './useScrollFocus';
import { words } from './words';

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function matches(option: OptionView, query: string): boolean {
  const text = folded(`${plain(option.label)} ${plain(option.description)}`);
  return folded(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Options fill an even grid, unless the style lines them up in another way. */
function flowOf({ button_direction, button_wrap, button_align = 'stretch' }: Style) {
  if (button_direction === 'column') return 'column';
  if (button_wrap === false) return button_align === 'stretch' ? 'full-line' : 'line';
  return button_align === 'stretch' ? 'grid' : 'lines';
}

export function Choice({ widget, choice, style }: { widget: WidgetView; choice: ChoiceView; style: Style }) {
  const t = useWords(words);
  const { onPress, forced } = useHud();
  const list = useScrollFocus<HTMLDivElement>();
  const [query, setQuery] = useState('');
  const { picks, answersAtOnce, buttons, mayPick, pick, press } = usePicks(widget, choice, onPress);
  const { options, min_picks: least, max_picks: most, search } = choice;
  const shown = options.filter((option) => search === null || matches(option, query));
  const state = forced?.widget === widget.id ? forced.state : undefined;
  const css: Css = { '--on-tint': inkOn(widget.accent), '--align': FLEX[style.button_align ?? 'stretch'] };

  return (
    <>
      {search !== null && (
        <input
          type="search"
          className={styles.search}
          aria-label={search || t.search}
          placeholder={search || t.search}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      <div ref={list} className={styles.options} style={css} data-flow={flowOf(style)} data-size={style.button_size}>
        {shown.map((option) => {
          const isPicked = picks.includes(option.id);
          return (
            <button
              key={option.id}
              type="button"
              className={styles.option}
              data-state={state}
              disabled={!mayPick(option) || state === 'disabled'}
              aria-pressed={answersAtOnce ? undefined : isPicked}
              aria-label={plain(option.label) || option.id}
              aria-description={plain(option.description) || undefined}
              onClick={() => pick(option.id)}
            >
              {style.button_content !== 'label_only' && <Glyph symbol={option.symbol} />}
              <span className={styles.words}>
                <Rich spans={option.label} />
                <small>
                  <Rich spans={option.description} />
                </small>
              </span>
              {!answersAtOnce && <span className={styles.mark}>{isPicked && <Check size="0.9em" />}</span>}
            </button>
          );
        })}
        {shown.length === 0 && query && <p className={styles.note}>{t.noMatch}</p>}
      </div>
      {most > 1 && <p className={styles.note}>{`${t.pick(least, most)} · ${t.picked(picks.length)}`}</p>}
      {!answersAtOnce && <Buttons widget={widget} style={style} buttons={buttons} onPress={press} />}
    </>
  );
}

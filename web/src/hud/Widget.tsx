import { X } from 'lucide-react';
import { memo } from 'react';
import type { WidgetKind } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { classes } from '../base/ui/classes';
import { Buttons, FoldedButtons } from './Buttons';
import { Choice } from './Choice';
import { Countdown } from './Countdown';
import { useHud } from './context';
import { boxCss, type Css, lookCss, type Room } from './css';
import { familyOf } from './fonts';
import { Counter, Heading, Lines, Meter, Players, SpotlitCard } from './kinds';
import { Chips, HeaderImage, plain } from './parts';
import type { Placed } from './slots';
import { isPassing } from './useFurniture';
import { useScrollFocus } from './useScrollFocus';
import styles from './Widget.module.css';
import { words } from './words';

type Props = Placed & { room: Room; isInner?: boolean; onDismiss?: (key: string) => void };

const ROLES: Partial<Record<WidgetKind, string>> = {
  banner: 'alert',
  result: 'alert',
  card_spotlight: 'alert',
  prompt: 'dialog',
  choice: 'dialog',
  log: 'log',
};

/**
 * One widget. It is memoised, so that dragging another, or moving the felt under an attached one, does not render it
 * again.
 */
export const Widget = memo(
  DrawnWidget,
  (before, now) =>
    before.widget === now.widget &&
    before.placement === now.placement &&
    before.room.usual === now.room.usual &&
    before.room.most === now.room.most,
);

function DrawnWidget({ widget, placement, room, isInner, onDismiss }: Props) {
  const t = useWords(words);
  const hud = useHud();
  const ref = useScrollFocus<HTMLElement>();
  const { kind } = widget;
  const isQuestion = kind === 'prompt' || kind === 'choice';
  const canClose = widget.dismissible && onDismiss;
  const css: Css = {
    ...boxCss(isQuestion ? { width: 'fill' } : placement.style, hud, room),
    ...lookCss(placement.style),
    ...(isInner && placement.style.width === 'fill' && { width: 'auto' }),
    // A panel's widgets keep its typeface, unless they are given another than the platform's.
    fontFamily: isInner && widget.font === 'platform' ? undefined : familyOf(widget.font),
    '--tint': widget.accent,
  };

  return (
    <section
      ref={ref}
      role={ROLES[kind] ?? 'group'}
      aria-label={plain(widget.title) || (isQuestion ? t.question : undefined)}
      className={classes(styles.widget, isInner && styles.inner, canClose && styles.closable)}
      style={css}
      data-widget={widget.id}
      data-kind={kind}
      data-passing={(!isInner && isPassing(widget)) || undefined}
      data-font={widget.font}
      data-tone={widget.tone}
      data-density={widget.density}
      data-emphasis={widget.emphasis}
    >
      <HeaderImage path={widget.header_image} />
      <Content widget={widget} placement={placement} room={room} />
      {canClose && (
        <button
          type="button"
          className={styles.close}
          aria-label={t.close}
          onClick={() => (hud.onClose ? hud.onClose(widget.id) : onDismiss(widget.key))}
        >
          <X size={16} />
        </button>
      )}
    </section>
  );
}

function Content({ widget, placement, room }: Props) {
  const { screen } = useHud();
  const { kind, countdown } = widget;
  const { style } = placement;
  if (placement.menu) return <FoldedButtons widget={widget} style={style} />;
  const countsDown = kind === 'timer' || kind === 'prompt' || kind === 'choice';
  const Head = headOf(kind);

  return (
    <>
      <Head widget={widget} maxLines={style.max_lines} />
      {countsDown && countdown && <Countdown span={countdown} isLarge={kind === 'timer'} />}
      {widget.spotlight && <SpotlitCard spotlight={widget.spotlight} />}
      <Chips counters={widget.counters} badges={widget.badges} />
      {kind === 'player_panel' && <Players players={widget.players} maxLines={style.max_lines} />}
      {widget.lines.length > 0 && <Lines lines={widget.lines} maxLines={style.max_lines} />}
      {widget.widgets.map((inner) => {
        const innerPlacement = inner.screens[screen];
        const within = { usual: room.most, most: room.most };
        return (
          innerPlacement && <Widget key={inner.key} widget={inner} placement={innerPlacement} room={within} isInner />
        );
      })}
      {widget.choice ? (
        <Choice widget={widget} choice={widget.choice} style={style} />
      ) : (
        <Buttons widget={widget} style={style} />
      )}
    </>
  );
}

/** The component that draws the top of a widget of this kind. */
function headOf(kind: string) {
  if (kind === 'counter') return Counter;
  return kind === 'meter' ? Meter : Heading;
}

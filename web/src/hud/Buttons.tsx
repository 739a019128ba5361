import { ChevronDown, Menu } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ButtonFace, ButtonView, Style, WidgetView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import styles from './Buttons.module.css';
import { type ButtonState, useHud } from './context';
import { type Css, FLEX, inkOn } from './css';
import { Body, Chips, Glyph, hasSymbol, plain, Rich } from './parts';
import { words } from './words';

type Props = {
  widget: WidgetView;
  style: Style;
  /** The buttons to show in place of the widget's own. */
  buttons?: ButtonView[];
  /** Called in place of sending the press to the table. */
  onPress?: (action: string) => void;
};

export function Buttons({ widget, style, buttons = widget.buttons, onPress }: Props) {
  const hud = useHud();
  if (buttons.length === 0) return null;
  const press = onPress ?? ((action: string) => hud.onPress({ widget: widget.id, action, values: [] }));
  const isColumn = style.button_direction === 'column';
  const align = style.button_align && FLEX[style.button_align];
  return (
    <div
      className={styles.buttons}
      style={isColumn ? { flexDirection: 'column', alignItems: align } : { justifyContent: align }}
      data-wrap={!isColumn && style.button_wrap !== false}
      data-stretch={!isColumn && (style.button_align ?? 'stretch') === 'stretch'}
      data-size={style.button_size}
      data-content={style.button_content}
    >
      {buttons.map((button) => (
        <Button
          key={button.id}
          button={button}
          style={style}
          forced={hud.forced?.widget === widget.id ? hud.forced.state : undefined}
          onPress={() => press(button.id)}
        />
      ))}
    </div>
  );
}

export function stateOf(
  { enabled, active }: Pick<ButtonView, 'enabled' | 'active'>,
  isHovered: boolean,
  isPressed: boolean,
): ButtonState {
  if (!enabled) return 'disabled';
  if (isPressed) return 'pressed';
  if (active) return 'active';
  return isHovered ? 'hover' : 'default';
}

export function faceIn(state: ButtonState, button: ButtonView): ButtonFace {
  const resting = (button.active && button.when_active) || button.default;
  const faces = {
    default: button.default,
    hover: button.hover ?? resting,
    pressed: button.pressed ?? resting,
    active: button.when_active ?? button.default,
    disabled: button.when_disabled ?? resting,
  };
  return faces[state];
}

type ButtonProps = { button: ButtonView; style: Style; forced?: ButtonState; onPress: () => void };

function Button({ button, style, forced, onPress }: ButtonProps) {
  const { fileUrl } = useHud();
  const [isHovered, setHovered] = useState(false);
  const [isPressed, setPressed] = useState(false);
  // A disabled button gets no more pointer events, so it would still look hovered or pressed when it is enabled again.
  if (!button.enabled && (isHovered || isPressed)) release();

  function release() {
    setHovered(false);
    setPressed(false);
  }

  const state = forced ?? stateOf(button, isHovered, isPressed);
  const face = faceIn(state, button);
  const isIconOnly = style.button_content === 'icon_only' && hasSymbol(face.symbol);
  const name = plain(face.label) || button.id;
  const css: Css = { '--tint': face.accent, '--on-tint': inkOn(face.accent) };
  return (
    <button
      type="button"
      className={styles.button}
      style={css}
      data-state={state}
      data-tone={face.tone}
      data-emphasis={face.emphasis}
      disabled={!button.enabled}
      aria-pressed={button.active || (button.when_active ? false : undefined)}
      aria-label={name}
      title={isIconOnly ? name : undefined}
      onClick={state === 'disabled' ? undefined : onPress}
      onPointerEnter={(event) => setHovered(event.pointerType !== 'touch')}
      onPointerDown={() => setPressed(true)}
      onPointerUp={() => setPressed(false)}
      onPointerLeave={release}
      onKeyDown={(event) => setPressed(event.key === ' ' || event.key === 'Enter')}
      onKeyUp={() => setPressed(false)}
      onBlur={() => setPressed(false)}
    >
      {face.image && <img className={styles.backdrop} src={fileUrl(face.image)} alt="" draggable={false} />}
      {style.button_content !== 'label_only' && <Glyph symbol={face.symbol} />}
      {!isIconOnly && plain(face.label) && (
        <span>
          <Rich spans={face.label} />
        </span>
      )}
    </button>
  );
}

/** One button that opens the rest. */
export function FoldedButtons({ widget, style }: Props) {
  const t = useWords(words);
  const { onPress, forced } = useHud();
  const [isOpened, setOpened] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const isOpen = isOpened || (forced?.widget === widget.id && forced.state !== 'default');

  function press(action: string) {
    onPress({ widget: widget.id, action, values: [] });
    setOpened(false);
    opener.current?.focus();
  }

  return (
    <>
      <button
        ref={opener}
        type="button"
        className={styles.opener}
        aria-expanded={isOpen}
        onClick={() => setOpened(!isOpened)}
      >
        {hasSymbol(widget.symbol) ? <Glyph symbol={widget.symbol} /> : <Menu size="1.2em" />}
        <span>{plain(widget.title) || t.actions}</span>
        <ChevronDown size="1em" />
      </button>
      {isOpen && (
        <div className={styles.unfolded} data-passing>
          <Body spans={widget.text} maxLines={style.max_lines} />
          <Chips counters={widget.counters} badges={widget.badges} />
          <Buttons widget={widget} style={{ button_direction: 'column', ...style }} onPress={press} />
        </div>
      )}
    </>
  );
}

import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Emphasis } from '../../base/api/tableTypes';
import type { ButtonState } from '../../hud';
import { stateOf } from '../../hud/Buttons';
import { inkOn } from '../../hud/css';
import { COLORS, mix } from '../colors';
import { useListed } from '../frame/listing';
import { Icon } from './Glyph';
import { Container, type ContainerProperties, type VanillaContainer } from './kit';
import { Label } from './Label';
import { useLook } from './look';
import { usePress } from './usePress';

/** The least size of a button, which is large enough for an unsteady ray or a fingertip. */
export const TARGET = 42;

export type Face = { name: string; tint: string; emphasis?: Emphasis; isToned?: boolean };

type Props = Omit<ContainerProperties, 'children' | 'active'> & {
  faceIn: (state: ButtonState) => Face;
  isEnabled?: boolean;
  isActive?: boolean;
  forced?: ButtonState;
  onPress: () => void;
  children: (shown: { state: ButtonState; ink: string; glyph: string }) => ReactNode;
};

function paint({ tint, emphasis, isToned }: Face, state: ButtonState, background: string) {
  const isLit = state === 'hover' || state === 'pressed';
  if (emphasis === 'strong' && state !== 'disabled') {
    const fill = state === 'pressed' ? mix(tint, '#000000', 0.2) : mix(tint, '#ffffff', isLit ? 0.25 : 0);
    const ink = inkOn(tint);
    return { fill, border: isLit || state === 'active' ? COLORS.ink : tint, ink, glyph: ink };
  }
  const rest = mix(background, COLORS.ink, emphasis === 'subtle' ? 0 : 0.09);
  const fill = mix(rest, tint, { default: 0, disabled: 0, hover: 0.2, pressed: 0.1, active: 0.3 }[state]);
  const edge = isToned ? mix(rest, tint, 0.6) : mix(rest, COLORS.ink, emphasis === 'subtle' ? 0 : 0.12);
  const ink = state === 'disabled' ? mix(rest, COLORS.ink, 0.42) : COLORS.ink;
  if (state === 'disabled') return { fill: mix(background, rest, 0.5), border: rest, ink, glyph: ink };
  return { fill, border: isLit || state === 'active' ? tint : edge, ink, glyph: tint };
}

export function Pressable({ faceIn, isEnabled = true, isActive = false, forced, onPress, children, ...box }: Props) {
  const { background, room } = useLook();
  const button = useRef<VanillaContainer>(null);
  const press = () => {
    if (isEnabled) onPress();
  };
  const { isHovered, isPressed, handlers } = usePress(button, press);
  const state = forced ?? stateOf({ enabled: isEnabled, active: isActive }, isHovered, isPressed);
  const face = faceIn(state);
  const { fill, border, ink, glyph } = paint(face, state, background);
  useListed({ name: face.name, isEnabled, isActive }, press);
  useLayoutEffect(() => {
    if (button.current) Object.assign(button.current, { name: face.name, userData: { state } });
  });

  return (
    <Container
      ref={button}
      flexDirection="row"
      flexShrink={0}
      alignItems="center"
      justifyContent="center"
      gap={7}
      minWidth={TARGET}
      maxWidth={room}
      minHeight={TARGET}
      paddingX={11}
      paddingY={4}
      borderRadius={9}
      borderWidth={1.5}
      backgroundColor={fill}
      borderColor={isHovered && state === 'active' ? COLORS.ink : border}
      {...handlers}
      {...box}
    >
      {children({ state, ink, glyph })}
    </Container>
  );
}

type ButtonProps = Omit<Props, 'faceIn' | 'children'> & {
  label: string;
  icon?: LucideIcon;
  isIconOnly?: boolean;
  emphasis?: Emphasis;
};

/** One of the table's own buttons. */
export function Button({ label, icon, isIconOnly, emphasis, ...rest }: ButtonProps) {
  const { tint, room } = useLook();
  return (
    <Pressable faceIn={() => ({ name: label, tint, emphasis })} {...(isIconOnly && { paddingX: 0 })} {...rest}>
      {({ ink }) => (
        <>
          {icon && <Icon icon={icon} size={18} color={ink} />}
          {!isIconOnly && <Label text={label} color={ink} room={room - 52} isBold />}
        </>
      )}
    </Pressable>
  );
}

import type { ReactNode } from 'react';
import { COLORS, mix } from '../colors';
import { LAYERS, PIXEL_ANGLE, type Pose } from '../space';
import { Container, type ContainerProperties } from './kit';
import { type Look, LookContext, useLook } from './look';

type MountProps = ContainerProperties & { pose: Pose; layer: keyof typeof LAYERS; zoom?: number };

/** A plane for panels, which look the same size however far away it is. */
export function Mount({ pose, layer, zoom = 1, ...properties }: MountProps) {
  return (
    <group position={pose.position} quaternion={pose.quaternion}>
      <Container
        pixelSize={PIXEL_ANGLE * pose.position.length() * zoom}
        renderOrder={LAYERS[layer]}
        anchorY="bottom"
        flexDirection="column"
        alignItems="center"
        gap={8}
        pointerEvents="none"
        pointerEventsType={{ deny: 'grab' }}
        {...properties}
      />
    </group>
  );
}

export function Within({ children, ...changes }: Partial<Look> & { children: ReactNode }) {
  return <LookContext value={{ ...useLook(), ...changes }}>{children}</LookContext>;
}

type PanelProps = Omit<ContainerProperties, 'padding'> & { room: number; padding?: number; look?: Partial<Look> };

/** A dark plate no wider than `room`, which stops a ray. */
export function Panel({ room, padding = 14, look, children, ...properties }: PanelProps) {
  const { gap = 8, background = COLORS.panel } = look ?? {};
  return (
    <Container
      flexDirection="column"
      flexShrink={0}
      maxWidth={room}
      padding={padding}
      gap={gap}
      backgroundColor={background}
      borderColor={mix(background, COLORS.ink, 0.16)}
      borderWidth={1.5}
      borderRadius={14}
      pointerEvents="auto"
      {...properties}
    >
      <Within {...look} room={room - 2 * padding - 4}>
        {children}
      </Within>
    </Container>
  );
}

/** A line of things that goes on below when it is full. */
export function Row(properties: ContainerProperties) {
  const { room, gap, isCentered } = useLook();
  return (
    <Container
      flexDirection="row"
      flexWrap="wrap"
      flexShrink={0}
      alignItems="center"
      justifyContent={isCentered ? 'center' : 'flex-start'}
      maxWidth={room}
      gap={gap}
      {...properties}
    />
  );
}

import type { ThreeElements } from '@react-three/fiber';
import { BLEED } from '../text/typeset';
import { type TextProps, useText } from '../text/useText';
import { plate } from './shapes';

type Props = Omit<ThreeElements['group'], keyof TextProps> &
  Pick<TextProps, 'text' | 'color' | 'room' | 'maxLines'> & {
    /** The letters' size, in the parent's units, as is `room`. */
    size: number;
    background?: string;
  };

const SIZE = 16;

/** A few words in the scene, perhaps on a pill. */
export function Tag({ text, color, size, room, maxLines = 1, background, ...group }: Props) {
  const unit = size / SIZE;
  const setting = { text, color, size: SIZE, room: room && room / unit, maxLines, isBold: true, isCentered: true };
  const { texture, width, height } = useText(setting, 3);
  return (
    <group {...group}>
      <group scale={unit}>
        {background && (
          <mesh geometry={plate(Math.max(width + 16, height + 6), height + 6, 14)}>
            <meshBasicMaterial color={background} />
          </mesh>
        )}
        <mesh position-z={0.5}>
          <planeGeometry args={[width + 2 * BLEED, height + 2 * BLEED]} />
          <meshBasicMaterial map={texture} transparent depthWrite={false} />
        </mesh>
      </group>
    </group>
  );
}

import { use } from 'react';
import type { PileView, SeatView, Token } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { POKER, seen } from '../../table/felt/geometry';
import { words } from '../../table/words';
import { COLORS, mix, readable } from '../colors';
import { facingEyes, PIXEL_ANGLE } from '../space';
import { spansOf } from '../text/useText';
import { HandlingContext, UNPOKED } from './handling';
import { type Felt, isAcross, pixelAt, poseOnFelt, seatPoint } from './layout';
import { plate, ring, slab } from './shapes';
import { Tag } from './Tag';
import { useGlide } from './useGlide';

const CHALK = '#a9c4bd';
const MOST_FANNED = 10;
const TOKEN = 28;

export function Zone({
  felt,
  zone,
  color = CHALK,
  isTarget,
}: {
  felt: Felt;
  zone: PileView;
  color?: string;
  isTarget: boolean;
}) {
  const handling = use(HandlingContext);
  const { id, name, width, height, shape } = zone;
  const isArea = shape === 'area';
  const pose = poseOnFelt(felt, seen(zone, felt.isFar), isArea ? 0.1 : 0.25);
  const size = 11 * pixelAt(pose);
  return (
    <group
      name={`zone ${id}`}
      {...pose}
      {...UNPOKED}
      {...(handling && { onPointerDown: (event) => handling.press(isArea ? 'felt' : { zone: id }, event) })}
    >
      <mesh geometry={plate(width, height, 5)}>
        <meshBasicMaterial
          color={isTarget || isArea ? '#ffffff' : '#000000'}
          opacity={isArea ? 0.03 : 0.14}
          transparent
          depthWrite={false}
        />
      </mesh>
      <mesh geometry={ring(width, height, 5, isTarget ? 2 : 1)}>
        <meshBasicMaterial color={isTarget ? COLORS.highlight : mix('#1f3532', color, 0.45)} />
      </mesh>
      <Tag
        text={name ?? ''}
        size={size}
        room={width + 14}
        color={CHALK}
        position={[0, -height / 2 - 1.6 * size, 0.35 * size]}
        rotation-x={0.6}
      />
    </group>
  );
}

/** Another player's name, with the backs of their cards fanned behind it. */
export function Seat({ felt, seat, held, isTarget }: { felt: Felt; seat: SeatView; held: number; isTarget: boolean }) {
  const t = useWords(words);
  const point = seatPoint(felt, seat);
  const color = readable(seat.color);
  // Only the seats across the table show their cards, since a neighbour's would hide the felt.
  const fanned = isAcross(felt, seat) ? Math.min(held, MOST_FANNED) : 0;
  const details = [t.cards(held), !seat.is_present && t.away].filter(Boolean).join(' · ');
  const text = [...spansOf(`${seat.name}  `).map((span) => ({ ...span, color })), ...spansOf(details)];
  return (
    <group name={`seat ${seat.id}`} {...facingEyes(point)} scale={PIXEL_ANGLE * point.length()}>
      {Array.from({ length: fanned }, (_, index) => (index - (fanned - 1) / 2) * -0.16).map((angle, index) => (
        <group key={angle} position={[0, -12, index * 0.3 - 5]} rotation-z={angle}>
          <group position-y={54} scale={0.45}>
            <mesh geometry={plate(POKER.width, POKER.height, 6)}>
              <meshBasicMaterial color={mix(COLORS.panel, color, 0.45)} />
            </mesh>
            <mesh geometry={ring(POKER.width, POKER.height, 6, 2.5)}>
              <meshBasicMaterial color={mix(COLORS.panel, color, 0.9)} />
            </mesh>
          </group>
        </group>
      ))}
      <Tag
        text={text}
        size={13}
        room={200}
        color={COLORS.quiet}
        background={isTarget ? mix(COLORS.panel, COLORS.highlight, 0.35) : COLORS.panel}
        position-y={isAcross(felt, seat) ? 14 : -8}
      />
    </group>
  );
}

export function TokenPiece({ felt, token }: { felt: Felt; token: Token }) {
  const handling = use(HandlingContext);
  const { id, kind, label, color, value, sides } = token;
  const isDie = kind === 'die';
  const thickness = isDie ? TOKEN * 0.8 : 6;
  const pose = poseOnFelt(felt, seen(token, felt.isFar), 2);
  const pixel = pixelAt(pose);
  const group = useGlide(() => handling?.carried(id) ?? pose);
  const caption = label || (isDie ? `d${sides}` : '');
  const corner = isDie ? 5 : TOKEN / 2;

  return (
    <group
      ref={group}
      name={`token ${caption}`}
      {...UNPOKED}
      {...(handling && { onPointerDown: (event) => handling.press({ token: id }, event) })}
    >
      <group position-z={thickness}>
        <mesh geometry={slab(TOKEN, TOKEN, corner)} scale-z={thickness + 2}>
          <meshLambertMaterial color={color} />
        </mesh>
        {kind !== 'marker' && (
          <Tag
            text={String(value)}
            size={15 * pixel}
            color={isDie ? '#1b1a17' : COLORS.ink}
            background={isDie ? '#f3efe6' : '#15181d'}
            position-z={11 * pixel}
            rotation-x={1}
          />
        )}
      </group>
      {caption && (
        <Tag
          text={caption}
          size={11 * pixel}
          room={90 * pixel}
          color={CHALK}
          position={[0, -TOKEN / 2 - 18 * pixel, 2 * pixel]}
          rotation-x={0.6}
        />
      )}
    </group>
  );
}

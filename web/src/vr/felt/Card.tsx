import { use, useEffect, useState } from 'react';
import { Vector3 } from 'three';
import type { CardView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { words } from '../../table/words';
import { COLORS } from '../colors';
import { anglesOf, LAYERS, poseTowards } from '../space';
import { HandlingContext, UNPOKED } from './handling';
import { type CardPose, HAND, type Laid, pixelAt } from './layout';
import { plate, ring, SHADOW, slab } from './shapes';
import { Tag } from './Tag';
import { useGlide } from './useGlide';
import { usePictureTexture } from './usePictureTexture';

/** A card on the felt is enlarged once a ray has rested on it for this long. */
const DWELL_TIME = 500;
const PILL = '#101416';

function raised({ position, scale }: CardPose): CardPose {
  const lift = new Vector3(0, 0.05, 0.03).applyQuaternion(HAND.quaternion);
  return { position: lift.add(position), quaternion: HAND.quaternion, scale: scale * 1.8 };
}

type Props = Laid & {
  /** Where it comes from, if it has only just appeared. */
  start?: CardPose;
  /** Whether it is the top of a stack, and is being carried off without the rest. */
  leavesStack: boolean;
  isTarget: boolean;
};

export function Card({ card, pile, pose, beneath, start, leavesStack, isTarget }: Props) {
  const handling = use(HandlingContext);
  const [pointers, setPointers] = useState(0);
  const { handle, picture } = card;
  const { width, height, corner } = picture;
  const isHeld = pile.shape === 'hand';
  const isHovered = pointers > 0;
  const group = useGlide(
    () => handling?.carried(handle) ?? (isHeld && isHovered && !handling?.isBusy() ? raised(pose) : pose),
    start,
  );
  const stack = beneath > 0 && (
    <mesh geometry={slab(width, height, corner)} position-z={-0.2} scale-z={beneath}>
      <meshLambertMaterial color={leavesStack ? '#77736a' : '#cfc9ba'} />
    </mesh>
  );

  return (
    <>
      {/* What a ray meets stays put, so a card that rises does not slip from under it. */}
      <group {...pose}>
        <mesh
          name={`card ${card.name ?? pile.id}`}
          geometry={plate(width, height, corner)}
          visible={false}
          {...UNPOKED}
          {...(handling && {
            onPointerEnter: () => setPointers((count) => count + 1),
            onPointerLeave: () => setPointers((count) => Math.max(count - 1, 0)),
            onPointerDown: (event) => handling.press({ card: handle }, event),
          })}
        />
        {leavesStack && stack}
      </group>
      <group ref={group}>
        <mesh
          position={[0, -1, -beneath - 0.15]}
          scale={[width * 1.33, height * 1.33, 1]}
          geometry={plate(1, 1, 0)}
          visible={!leavesStack}
        >
          <meshBasicMaterial map={SHADOW} opacity={0.55} transparent depthWrite={false} />
        </mesh>
        {!leavesStack && stack}
        <Face card={card} pixels={isHeld ? 512 : 256} />
        {(isTarget || (isHovered && !isHeld)) && (
          <mesh geometry={ring(width, height, corner, 1.8)}>
            <meshBasicMaterial color={isTarget ? COLORS.highlight : COLORS.ink} />
          </mesh>
        )}
        <Marks card={card} quarters={isHeld ? 0 : card.quarters} />
        {pile.shape === 'stack' && pile.count > 1 && !leavesStack && (
          <Tag
            name={`count ${pile.id}`}
            text={String(pile.count)}
            size={12 * pixelAt(pose)}
            background={PILL}
            position={[width / 2 - 3, height / 2 - 3, 9 * pixelAt(pose)]}
            rotation={[0.8, 0, (card.quarters * Math.PI) / 2, 'ZXY']}
            {...UNPOKED}
            {...(handling && { onPointerDown: (event) => handling.press({ card: handle, isGrip: true }, event) })}
          />
        )}
      </group>
      {isHovered && !isHeld && card.name !== null && <Enlarged card={card} over={pose.position} />}
    </>
  );
}

function Face({ card: { picture, name }, pixels, isOnTop }: { card: CardView; pixels: number; isOnTop?: boolean }) {
  const texture = usePictureTexture(picture.hash, pixels);
  const { width, height, corner } = picture;
  const plain = name === null ? '#39465e' : '#e9e4d8';
  return (
    <>
      <mesh
        geometry={plate(width, height, corner)}
        renderOrder={isOnTop ? LAYERS.desk : 0}
        visible={!isOnTop || !!texture}
      >
        {/* A material cannot gain a texture once it has been drawn. */}
        <meshBasicMaterial
          key={texture ? 'pictured' : 'plain'}
          map={texture}
          color={texture ? '#ffffff' : plain}
          transparent={isOnTop}
          depthTest={!isOnTop}
        />
      </mesh>
      {!texture && name && !isOnTop && <Tag text={name} size={8} room={width - 8} maxLines={4} color="#1b1a17" />}
    </>
  );
}

/** Counters and notes, which stay upright when the card turns. */
function Marks({ card, quarters }: { card: CardView; quarters: number }) {
  const t = useWords(words);
  const counters = Object.entries(card.counters).map(([name, value]) => `${value} ${name}`);
  const lines = [card.is_deleted && t.deleted, card.notes.length > 0 && t.notes(card.notes.length), ...counters];
  const text = lines.filter(Boolean).join('\n');
  if (!text) return null;
  return (
    <Tag
      text={text}
      size={9}
      room={card.picture.width - 10}
      maxLines={5}
      color={COLORS.highlight}
      background={PILL}
      position-z={0.2}
      rotation-z={(quarters * Math.PI) / 2}
    />
  );
}

/** Stands above a card on the felt, large enough to read. */
function Enlarged({ card, over }: { card: CardView; over: Vector3 }) {
  const handling = use(HandlingContext);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setShown(!handling?.isBusy()), DWELL_TIME);
    return () => clearInterval(timer);
  }, [handling]);
  if (!isShown) return null;
  const { right, up } = anglesOf(over);
  return (
    <group {...poseTowards(right, up + 18, 0.6)} scale={0.27 / Math.max(card.picture.width, card.picture.height)}>
      <Face card={card} pixels={768} isOnTop />
    </group>
  );
}

import { use } from 'react';
import { COLORS } from '../colors';
import { HandlingContext, UNPOKED } from './handling';
import { type Felt, FLAT, poseOnFelt } from './layout';
import { glow, plate, slab } from './shapes';

const CLOTH = glow('#2b4944', '#1a2e2b');
const FLOOR = glow('#2a3136', COLORS.room);
/** In the felt's millimetres. */
const RIM = 26;
const CORNER = 22;

/** The table, in a pool of light. `floor` is metres below the eyes. */
export function Room({ felt, floor }: { felt: Felt; floor: number }) {
  const handling = use(HandlingContext);
  const { width, height, middle, scale } = felt;
  const leg = Math.max(floor + middle.y, 0.1);
  return (
    <>
      <color attach="background" args={[COLORS.room]} />
      <ambientLight intensity={1.5} />
      <directionalLight position={[-0.6, 2, 1]} intensity={1.8} />
      <mesh geometry={plate(7, 7, 3.5)} position={[middle.x, middle.y - leg, middle.z]} quaternion={FLAT}>
        <meshBasicMaterial map={FLOOR} />
      </mesh>
      <group {...poseOnFelt(felt, { x: 0, y: 0 }, 0)}>
        <mesh
          name="felt"
          geometry={plate(width, height, CORNER)}
          {...UNPOKED}
          {...(handling && { onPointerDown: (event) => handling.press('felt', event) })}
        >
          <meshBasicMaterial map={CLOTH} />
        </mesh>
        <mesh geometry={slab(width + 2 * RIM, height + 2 * RIM, CORNER + RIM)} position-z={-0.5} scale-z={28}>
          <meshLambertMaterial color="#3a2c23" />
        </mesh>
        <mesh geometry={slab(width * 0.4, height * 0.3, CORNER)} position-z={-20} scale-z={leg / scale}>
          <meshLambertMaterial color="#1c1612" />
        </mesh>
      </group>
    </>
  );
}

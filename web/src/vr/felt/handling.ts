import type { ThreeEvent } from '@react-three/fiber';
import { createContext } from 'react';
import type { CardPose } from './layout';

/** Something that can be pressed. `isGrip` means a pile's count, by which the whole pile is moved. */
export type Thing = { card: string; isGrip?: boolean } | { token: number } | { zone: string } | 'felt';

/** What a headset adds to the felt. The editor's frame only shows it. */
export type Handling = {
  press: (thing: Thing, event: ThreeEvent<PointerEvent>) => void;
  /** Where a card, by its handle, or a token, by its id, is being carried. Asked at each frame. */
  carried: (id: string | number) => CardPose | undefined;
  /** While something is carried or a menu is open, no card grows to be read. */
  isBusy: () => boolean;
};

export const HandlingContext = createContext<Handling | null>(null);

/** Makes an object ignore a fingertip's touch. Panels are poked, but cards are pinched. */
export const UNPOKED = { pointerEventsType: { deny: 'touch' } };

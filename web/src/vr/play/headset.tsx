import { type Catalogue, createRoot, extend, useFrame, useThree } from '@react-three/fiber';
import { createXRStore, XR, XROrigin } from '@react-three/xr';
import { Component, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import * as three from 'three';
import { Euler, Quaternion, Vector3 } from 'three';
import { pictureAtWidth } from '../../table/cards/pictures';
import { useCarry } from '../../table/gestures/carry';
import { fileUrl, onPress } from '../../table/HudLayer';
import { exitVr, failToEnter } from '../../table/headset/session';
import { tableClock, useTable } from '../../table/state/store';
import { useView } from '../../table/state/view';
import { ViewingContext } from '../context';
import { HandlingContext } from '../felt/handling';
import { Scene } from '../Scene';
import { Feed, Notices, Presence, Tools } from './Desk';
import { Dialog } from './Dialogs';
import { Controller, Hand } from './Inputs';
import { Menu } from './Menu';
import { LookTray, RevealedTray } from './Trays';
import { useHandling } from './useHandling';

const viewing = { now: tableClock, fileUrl, onPress, pictureUrl: pictureAtWidth };

extend(three as unknown as Catalogue);

const store = createXRStore({
  controller: Controller,
  hand: Hand,
  // One plain description serves every controller, so none is asked of the internet.
  baseAssetPath: new URL('assets/controllers/', location.href).href,
  emulate: false,
  offerSession: false,
  enterGrantedSession: false,
  // The edges of the view stay sharp, as panels stand there.
  foveation: 0,
});

/** Brings the flat table back if the scene throws, which would otherwise leave the headset dark. */
class Guard extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });
  override componentDidCatch = failToEnter;
  override render = () => !this.state.hasFailed && this.props.children;
}

/** Draws the table into a session until it ends. */
export async function showTable(session: XRSession) {
  // Not a <Canvas>, which waits to be measured: a headset may stop laying out the page once a session has begun.
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'fixed', inset: '0', zIndex: '-1' });
  const root = createRoot(canvas);
  session.addEventListener('end', () => {
    root.unmount();
    canvas.remove();
  });
  const size = { width: innerWidth, height: innerHeight, top: 0, left: 0 };
  await root.configure({ size, flat: true, frameloop: 'demand', camera: { near: 0.05, far: 20 } });
  root.render(
    <Guard>
      <XR store={store}>
        <ViewingContext value={viewing}>
          <Table session={session} />
        </ViewingContext>
      </XR>
    </Guard>,
  );
}

/** Moves the room's origin so that the eyes are at the scene's, facing the table. */
function useOrigin(session: XRSession) {
  const xr = useThree(({ gl }) => gl.xr);
  const [origin, setOrigin] = useState({ position: new Vector3(0, -1.2, 0), quaternion: new Quaternion() });
  const isWanted = useRef(true);
  const recenter = useCallback(() => {
    isWanted.current = true;
  }, []);

  useEffect(() => {
    // A headset's own recentring gesture fires `reset`.
    const follow = () => xr.getReferenceSpace()?.addEventListener('reset', recenter);
    xr.setSession(session).then(follow, failToEnter);
  }, [xr, session, recenter]);

  useFrame((_state, _seconds, frame) => {
    const space = xr.getReferenceSpace();
    const head = isWanted.current && space && frame?.getViewerPose(space)?.transform;
    if (!head) return;
    isWanted.current = false;
    const { x, y, z, w } = head.orientation;
    const turn = new Euler().setFromQuaternion(new Quaternion(x, y, z, w), 'YXZ').y;
    const quaternion = new Quaternion().setFromEuler(new Euler(0, -turn, 0));
    setOrigin({ position: new Vector3().copy(head.position).negate().applyQuaternion(quaternion), quaternion });
  });

  return { origin, recenter };
}

function Table({ session }: { session: XRSession }) {
  const table = useTable();
  const { origin, recenter } = useOrigin(session);
  const handling = useHandling();
  const target = useCarry(({ over }) => over);
  const taken = useCarry(({ load }) =>
    load?.kind === 'cards' ? load.pieces.find(({ isWhole }) => !isWhole)?.card.handle : undefined,
  );
  return (
    <HandlingContext value={handling}>
      <XROrigin name="origin" {...origin} />
      <Scene {...{ table, target, taken }} floor={-origin.position.y} />
      <Presence table={table} />
      <Tools table={table} onRecenter={recenter} onExit={exitVr} />
      <Feed table={table} />
      <Opened />
      <Notices table={table} />
    </HandlingContext>
  );
}

function Opened() {
  const { menu, panel, revealed } = useView();
  const look = useTable(({ you }) => you.look);
  return (
    <>
      {panel ? (
        <Dialog key={panel.kind} panel={panel} />
      ) : (
        menu && <Menu key={JSON.stringify(menu.subject)} subject={menu.subject} />
      )}
      {revealed ? <RevealedTray {...revealed} /> : look && <LookTray key={look.pile} look={look} />}
    </>
  );
}

import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { XRDevice } from 'iwer';
import { type Object3D, Quaternion, Vector3 } from 'three';
import { expect } from './table';

declare global {
  interface Window {
    IWER: typeof import('iwer');
    headset: XRDevice;
    scenes: Object3D[];
  }
}

const EMULATOR = fileURLToPath(new URL('../../node_modules/iwer/build/iwer.min.js', import.meta.url));
/** Where the right hand is held, in the room. */
const WRIST = new Vector3(0.12, 1.4, -0.1);

/** An emulated Quest 3, used only as a player would: by aiming and pressing. Things are found by their names. */
export class Headset {
  constructor(private page: Page) {}

  /** Reloads the page with the emulator in it. */
  async wear() {
    await this.page.addInitScript({ path: EMULATOR });
    await this.page.addInitScript(() => {
      window.headset = new window.IWER.XRDevice(window.IWER.metaQuest3);
      window.headset.installRuntime({ forceInstall: true });
      window.scenes = [];
      // three.js shows each scene to its developer tools.
      const tools = new EventTarget();
      tools.addEventListener('observe', (event) => {
        if (event instanceof CustomEvent && event.detail.isScene) window.scenes.push(event.detail);
      });
      Object.assign(window, { __THREE_DEVTOOLS__: tools });
    });
    await this.page.reload();
  }

  /** Each pixel costs time without a graphics card, so the page is made small. */
  async enter() {
    await this.page.setViewportSize({ width: 160, height: 120 });
    await this.page.getByRole('button', { name: 'Enter VR' }).press('Enter');
    await this.placeOf('Exit VR');
  }

  /** Its place in the room and, for a button, its state; or nothing while it is not laid out. */
  find(name: string) {
    return this.page.evaluate((name) => {
      const scene = window.scenes.findLast((each) => each.getObjectByName('origin'));
      const [origin, thing] = [scene?.getObjectByName('origin'), scene?.getObjectByName(name)];
      const isLaidOut = thing && (!('size' in thing) || (thing.size as { value: unknown }).value);
      if (!origin || !thing || !isLaidOut) return undefined;
      const place = origin.worldToLocal(thing.getWorldPosition(thing.position.clone()));
      return { place: place.toArray(), state: thing.userData.state as string | undefined };
    }, name);
  }

  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      // The emulator's frames are the window's, which go on when a session ends.
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Once it has come to rest. */
  async placeOf(name: string): Promise<Vector3> {
    let place: number[] | undefined;
    const isStill = async () => {
      const before = (await this.find(name))?.place;
      await this.frames();
      place = (await this.find(name))?.place;
      return place !== undefined && String(place) === String(before);
    };
    await expect.poll(isStill, `${name} is in the scene`).toBe(true);
    return new Vector3().fromArray(place ?? []);
  }

  async aimAt(name: string) {
    const way = (await this.placeOf(name)).sub(WRIST).normalize();
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, -1), way).toArray();
    await this.page.evaluate(
      ({ wrist, turn }) => {
        const { controllers, hands, primaryInputMode } = window.headset;
        const input = primaryInputMode === 'hand' ? hands.right : controllers.right;
        input?.position.set(...wrist);
        input?.quaternion.set(...turn);
      },
      { wrist: WRIST.toArray(), turn },
    );
    await this.frames();
  }

  /** The trigger, or a hand's pinch. */
  async hold(isHeld: boolean) {
    await this.page.evaluate((value) => {
      const { controllers, hands, primaryInputMode } = window.headset;
      if (primaryInputMode === 'hand') hands.right?.updatePinchValue(value);
      else controllers.right?.updateButtonValue('trigger', value);
    }, Number(isHeld));
    await this.frames();
  }

  async pull() {
    await this.hold(true);
    await this.hold(false);
  }

  async press(name: string) {
    await this.aimAt(name);
    await this.pull();
  }

  async carry(name: string, to: string) {
    await this.aimAt(name);
    await this.hold(true);
    await this.aimAt(to);
    await this.hold(false);
  }

  /** Puts the controllers down. */
  async useHands() {
    await this.page.evaluate(() => {
      window.headset.primaryInputMode = 'hand';
    });
    await this.frames();
  }

  /** Moves the right hand until its index fingertip is there. */
  private async reach(place: Vector3) {
    await this.page.evaluate(async ([x, y, z]) => {
      const { activeSession: session, hands } = window.headset;
      const space = await session?.requestReferenceSpace('local-floor' as never);
      const tip = session?.inputSources
        .find(({ handedness }) => handedness === 'right')
        ?.hand?.get('index-finger-tip' as never);
      if (!space || !tip) throw new Error('No hand is tracked');
      await new Promise<void>((resolve) =>
        session?.requestAnimationFrame((_, frame) => {
          const [at, hand] = [frame.getJointPose(tip, space).transform.position, hands.right?.position];
          hand?.set(hand.x + x - at.x, hand.y + y - at.y, hand.z + z - at.z);
          resolve();
        }),
      );
    }, place.toArray());
    await this.frames();
  }

  /** Brings the fingertip so many metres before a panel's button, or with a negative number through it. */
  async hover(name: string, before = 0.03) {
    const place = await this.placeOf(name);
    await this.reach(place.setZ(place.z + before));
  }

  /** Pinches a card itself, and lets go of it over another thing. */
  async lift(name: string, to: string) {
    const [from, over] = [await this.placeOf(name), await this.placeOf(to)];
    await this.reach(from);
    await this.hold(true);
    await this.reach(over.setY(over.y + 0.08));
    await this.hold(false);
  }

  /** Pushes right through the button, and back. */
  async poke(name: string) {
    const place = await this.placeOf(name);
    for (const before of [0.03, 0.005, -0.03, -0.005, 0.1]) await this.reach(place.clone().setZ(place.z + before));
  }
}

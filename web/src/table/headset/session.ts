import { create } from 'zustand';
import { wordsNow } from '../../base/i18n';
import { putBack } from '../gestures/carry';
import { notify } from '../state/notices';
import { stopSelecting, useView } from '../state/view';
import { words } from './words';

type Headset = {
  /** A browser hides WebXR from an `insecure` page, so it cannot say whether it has a headset. */
  support: 'none' | 'insecure' | 'ready';
  isEntered: boolean;
};

export const useHeadset = create<Headset>(() => ({ support: isSecureContext ? 'none' : 'insecure', isEntered: false }));

/** Loads the code that draws the table in 3D. */
type VrLoader = () => Promise<{ showTable: (session: XRSession) => Promise<void> }>;

let loadVr: VrLoader | undefined;

/** Keeps `useHeadset` up to date. `loader` is only called when the user enters VR. */
export function watchForHeadset(loader: VrLoader) {
  loadVr = loader;
  const ask = async () => {
    const isSupported = await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false);
    if (isSecureContext) useHeadset.setState({ support: isSupported ? 'ready' : 'none' });
  };
  navigator.xr?.addEventListener('devicechange', ask);
  void ask();
}

let session: XRSession | undefined;

function switchTo(isEntered: boolean) {
  putBack();
  stopSelecting();
  useView.setState({ menu: null, panel: null });
  useHeadset.setState({ isEntered });
}

/** The session is asked for first: a browser grants it only just after a press, and the 3D code may be slow to come. */
export async function enterVr() {
  if (session || !navigator.xr || !loadVr) return;
  try {
    const features = { requiredFeatures: ['local-floor'], optionalFeatures: ['hand-tracking', 'layers'] };
    const granted = await navigator.xr.requestSession('immersive-vr', features);
    session = granted;
    granted.addEventListener('end', () => {
      session = undefined;
      switchTo(false);
    });
    switchTo(true);
    const { showTable } = await loadVr();
    if (session === granted) await showTable(granted);
  } catch {
    failToEnter();
  }
}

export function exitVr() {
  void session?.end();
}

export function failToEnter() {
  exitVr();
  notify(wordsNow(words).failed, true);
}

import { useEffect, useState } from 'react';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';

/** There are few widths, so that one picture serves many sizes and viewers. */
const WIDTHS = [96, 128, 192, 256, 384, 512, 768, 1024, 1536];
const RETRY_TIME = 2000;
/** The largest width that has been loaded of each picture, by its hash. */
const arrived = new Map<string, number>();
const loading = new Map<string, Promise<void>>();

const addressOf = (hash: string, width: number) => `picture/${hash}/${width}`;

function stepFor(shownWidth: number, density: number): number {
  return WIDTHS.find((width) => width >= shownWidth * density * 0.97) ?? Math.max(...WIDTHS);
}

/** The address of a picture that is shown so many CSS pixels wide. */
export function pictureUrl(hash: string, shownWidth: number): string {
  return addressOf(hash, stepFor(shownWidth, devicePixelRatio));
}

/** The address of a picture for a texture that is so many pixels wide. */
export function pictureAtWidth(hash: string, width: number): string {
  return addressOf(hash, stepFor(width, 1));
}

function load(hash: string, width: number): Promise<void> {
  const address = addressOf(hash, width);
  let promise = loading.get(address);
  if (!promise) {
    const image = new Image();
    image.src = address;
    promise = image
      .decode()
      .then(() => {
        arrived.set(hash, Math.max(width, arrived.get(hash) ?? 0));
      })
      .finally(() => loading.delete(address));
    loading.set(address, promise);
  }
  return promise;
}

function bestSoFar(hash: string): string | undefined {
  const width = arrived.get(hash);
  return width === undefined ? undefined : addressOf(hash, width);
}

/**
 * The address of a picture that has been loaded. The last one stays until the next has arrived. A width of 0 asks for
 * nothing new.
 */
export function usePicture(hash: string, shownWidth: number): string | undefined {
  const width = useScreen(({ density }) => (shownWidth > 0 ? stepFor(shownWidth, density) : 0));
  const isConnected = useTable(({ link }) => link === 'connected');
  const [address, setAddress] = useState(() => bestSoFar(hash));

  useEffect(() => {
    if (!hash) return setAddress(undefined);
    let isCurrent = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const show = () => {
      if (isCurrent) setAddress((old) => bestSoFar(hash) ?? old);
    };
    const loadOrRetry = (retryDelay: number) =>
      load(hash, width).then(show, () => {
        if (isCurrent) retry = setTimeout(() => loadOrRetry(retryDelay * 2), retryDelay);
      });
    show();
    if (isConnected && width > (arrived.get(hash) ?? 0)) void loadOrRetry(RETRY_TIME);
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  }, [hash, width, isConnected]);

  return hash ? address : undefined;
}

import { useEffect, useState } from 'react';
import { SRGBColorSpace, type Texture, TextureLoader } from 'three';
import { useViewing } from '../context';

type Shared = { texture: Promise<Texture>; users: number };

const RETRY_TIME = 3000;
/** An unused texture is kept for this long, so that a card that moves between piles does not load it again. */
const GRACE_TIME = 10_000;
const shared = new Map<string, Shared>();

function acquire(address: string): Shared {
  const entry = shared.get(address) ?? {
    users: 0,
    texture: new TextureLoader()
      .loadAsync(address)
      .then((texture) => Object.assign(texture, { colorSpace: SRGBColorSpace, anisotropy: 8 })),
  };
  entry.users += 1;
  shared.set(address, entry);
  return entry;
}

function release(address: string, entry: Shared) {
  entry.users -= 1;
  setTimeout(() => {
    if (entry.users > 0 || shared.get(address) !== entry) return;
    shared.delete(address);
    entry.texture.then(
      (texture) => texture.dispose(),
      () => {},
    );
  }, GRACE_TIME);
}

/** A card's side, so many pixels wide. The last one stays until the next has arrived. */
export function usePictureTexture(hash: string, width: number): Texture | undefined {
  const { pictureUrl } = useViewing();
  const address = hash && pictureUrl(hash, width);
  const [texture, setTexture] = useState<Texture>();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    if (!address) return;
    let isCurrent = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const entry = acquire(address);
    entry.texture.then(
      (loaded) => {
        if (isCurrent) setTexture(loaded);
      },
      () => {
        if (shared.get(address) === entry) shared.delete(address);
        if (isCurrent) retry = setTimeout(() => setFailures(failures + 1), RETRY_TIME * (failures + 1));
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(retry);
      release(address, entry);
    };
  }, [address, failures]);

  return address ? texture : undefined;
}

import { useEffect, useRef, useState } from 'react';
import { useStudio } from '../../base/store/store';

const retryMilliseconds = [150, 600, 2000];

/** The last picture that has been decoded. One is loaded at a time, and those outdated meanwhile are skipped. */
export function useDecoded<Picture extends { url: string }>(
  wanted: Picture | undefined,
  onMissing?: () => void,
): Picture | undefined {
  const [shown, setShown] = useState<Picture>();
  const [failure, setFailure] = useState({ url: '', count: 0 });
  const loading = useRef<HTMLImageElement | null>(null);
  const isConnected = useStudio((studio) => studio.isConnected);

  useEffect(() => {
    if (!wanted || wanted.url === shown?.url || loading.current || !isConnected) return;
    const failures = failure.url === wanted.url ? failure.count : 0;
    if (failures > retryMilliseconds.length) return;
    const image = Object.assign(new Image(), { src: wanted.url });
    loading.current = image;
    image.decode().then(
      () => {
        loading.current = null;
        setShown(wanted);
      },
      () => {
        if (loading.current !== image) return;
        onMissing?.();
        setTimeout(() => {
          loading.current = null;
          setFailure({ url: wanted.url, count: failures + 1 });
        }, retryMilliseconds[failures]);
      },
    );
  });

  useEffect(
    () => () => {
      // Gives up the request of a card that has scrolled away.
      loading.current?.removeAttribute('src');
      loading.current = null;
    },
    [],
  );
  return wanted && wanted.url === shown?.url ? wanted : shown;
}

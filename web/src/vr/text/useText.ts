import { useEffect, useMemo, useState } from 'react';
import { CanvasTexture, SRGBColorSpace } from 'three';
import type { Span } from '../../base/api/tableTypes';
import { COLORS } from '../colors';
import { fontOf, type Setting, typeset } from './typeset';

export type TextProps = Partial<Omit<Setting, 'spans'>> & { text: string | Span[] };

export function spansOf(text: string | Span[]): Span[] {
  return typeof text === 'string' ? [{ text, bold: false, italic: false, color: null }] : text;
}

export function settingOf(props: TextProps): Setting {
  const { font = 'platform', size = 14, isBold = false, color = COLORS.ink } = props;
  const { room = 400, isCentered = false, maxLines = 40 } = props;
  return { spans: spansOf(props.text), font, size, isBold, color, room, isCentered, maxLines };
}

/** Some text as a texture, painted again once its typeface has arrived. */
export function useText(props: TextProps, density = 2.5) {
  const key = JSON.stringify(settingOf(props));
  const [loadedFor, setLoadedFor] = useState<string>();
  const hasLoaded = loadedFor === key;

  const painted = useMemo(() => {
    const setting: Setting = JSON.parse(key);
    const faces = setting.spans.map((span) => [fontOf(setting, span), span.text] as const);
    const missing = hasLoaded ? [] : faces.filter((face) => !document.fonts.check(...face));
    const { canvas, width, height } = typeset(setting, density);
    const texture = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
    return { texture, width, height, missing };
  }, [key, hasLoaded, density]);

  useEffect(() => {
    let isCurrent = true;
    const loads = painted.missing.map((face) => document.fonts.load(...face));
    if (loads.length > 0)
      void Promise.allSettled(loads).then(() => {
        if (isCurrent) setLoadedFor(key);
      });
    return () => {
      isCurrent = false;
      painted.texture.dispose();
    };
  }, [painted, key]);

  return painted;
}

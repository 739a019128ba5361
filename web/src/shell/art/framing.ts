// The geometry of a picture in its window on a card.

import type { ArtLayers } from '../../base/api/types';
import type { Size } from '../../base/ui/useSize';

/**
 * Which point of the cropped picture is at the window's centre, from 0 to 1 on each axis, and how far it is enlarged.
 */
export type Framing = { focus: [number, number]; zoom: number };
type Rect = [x: number, y: number, width: number, height: number];

/** A distance to the right and downwards, in the pixels of the art's window. */
export type Offset = { x: number; y: number };

export const noOffset: Offset = { x: 0, y: 0 };
export const maxZoom = 8;
const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** The size of the cropped picture at a zoom. */
function sizeAt({ pixels, crop, window }: ArtLayers, zoom: number): Size {
  const width = pixels[0] * crop[2];
  const height = pixels[1] * crop[3];
  const scale = zoom * Math.max(window[2] / width, window[3] / height);
  return { width: width * scale, height: height * scale };
}

/** The zoom at which the server has placed the picture. At 1, it just covers its window. */
export function zoomOf(layers: ArtLayers): number {
  return (layers.placed[2] * layers.crop[2]) / sizeAt(layers, 1).width;
}

/** The framing with which the server has placed the picture. */
export function framingOf(layers: ArtLayers): Framing {
  const { placed, crop, window } = layers;
  const focusAlong = (axis: 0 | 1, size: 2 | 3) =>
    ((window[axis] + window[size] / 2 - placed[axis]) / placed[size] - crop[axis]) / crop[size];
  return { focus: [focusAlong(0, 2), focusAlong(1, 3)], zoom: zoomOf(layers) };
}

/** Moves the picture by a distance in its window and enlarges it by a factor, as far as it still covers the window. */
export function adjust(layers: ArtLayers, from: Framing, offset: Offset, factor = 1): Framing {
  const zoom = clamp(from.zoom * factor, 1, maxZoom);
  const { width, height } = sizeAt(layers, zoom);
  const clampFocus = (focus: number, room: number, length: number) =>
    clamp(focus, room / 2 / length, 1 - room / 2 / length);
  return {
    focus: [
      clampFocus(from.focus[0] - offset.x / width, layers.window[2], width),
      clampFocus(from.focus[1] - offset.y / height, layers.window[3], height),
    ],
    zoom,
  };
}

/** Where the whole picture lies, as the server will place it. */
export function placeAt(layers: ArtLayers, { focus, zoom }: Framing): Rect {
  const { window, crop } = layers;
  const { width, height } = sizeAt(layers, zoom);
  const wholeWidth = width / crop[2];
  const wholeHeight = height / crop[3];
  const x = window[0] + window[2] / 2 - width * focus[0] - wholeWidth * crop[0];
  const y = window[1] + window[3] / 2 - height * focus[1] - wholeHeight * crop[1];
  return [x, y, wholeWidth, wholeHeight];
}

import { ImageOff } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { pictureUrl } from '../../base/api/client';
import type { DrawRequest, FaceView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { classes } from '../../base/ui/classes';
import { words } from '../../base/ui/words';
import styles from './CardPicture.module.css';
import { useDecoded } from './useDecoded';
import { useDrawing } from './useDrawing';

type PictureProps = {
  alt: string;
  /** The width in CSS pixels, including the bleed. */
  width: number;
  /** A taller card is made narrower. */
  maxHeight?: number;
  className?: string;
  /** Laid over the picture. */
  children?: ReactNode;
};

type FacePictureProps = PictureProps & {
  /** The face to show. It is undefined while it is awaited, and null if it cannot be drawn. */
  face: FaceView | null | undefined;
  /** The bleed that the face was drawn with. Without any, the picture is cut to the card's shape. */
  bleed?: number;
  /** Called if the server has forgotten the picture: pass `redraw`. */
  onMissing?: () => void;
  /** Called once a face is on screen. */
  onShown?: (face: FaceView) => void;
};

// A finished card has round corners, though it is printed with square ones.
const cornerShare = 0.04;

/** A CSS mask in the shape of the card's cut. A plain rectangle gets none, because a mask is slow to paint. */
export function cutMask({ cut, width, height }: FaceView): string | undefined {
  const numbers = (cut.match(/[\d.]+/g) ?? []).map(Number);
  const isAtEdge = (number: number, index: number) =>
    number === 0 || Math.abs(number - (index % 2 ? height : width)) < 0.01;
  if (numbers.length >= 8 && numbers.every(isAtEdge)) return undefined;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none"><path d="${cut}"/></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** Shows a face that the server has drawn. The old picture stays until the new one can be shown. */
export function FacePicture({
  face,
  alt,
  width,
  maxHeight = Infinity,
  bleed = 0,
  className,
  children,
  onMissing,
  onShown,
}: FacePictureProps) {
  const t = useWords(words);
  const ratioOf = (view?: FaceView | null) => (view ? (view.width + 2 * bleed) / (view.height + 2 * bleed) : 5 / 7);
  const widthOf = (view?: FaceView | null) => Math.min(width, maxHeight * ratioOf(view));
  const shown = useDecoded(
    face && width > 0 ? { face, url: pictureUrl(face.hash, widthOf(face)) } : undefined,
    onMissing,
  );
  const shape = shown?.face ?? face;
  const borderRadius =
    bleed || shape?.is_card === false ? 0 : cornerShare * widthOf(shape) * Math.min(1, 1 / ratioOf(shape));
  const style: CSSProperties = { width: widthOf(shape), aspectRatio: ratioOf(shape), borderRadius };

  const mask = shown && !bleed ? cutMask(shown.face) : undefined;
  const shownFace = shown?.face;
  useEffect(() => {
    if (shownFace) onShown?.(shownFace);
  }, [shownFace, onShown]);

  return (
    <div
      className={classes(styles.card, className)}
      style={style}
      data-waiting={shown ? undefined : ''}
      data-shaped={mask && ''}
    >
      {shown && <img src={shown.url} alt={alt} draggable={false} decoding="sync" style={{ maskImage: mask }} />}
      {!shown && face === null && (
        <ImageOff size={20} role="img" aria-hidden={false} aria-label={`${alt}: ${t.cannotDraw}`} />
      )}
      {children}
    </div>
  );
}

type CardPictureProps = PictureProps & { request: DrawRequest; side?: 'front' | 'back' };

/** Draws a card, and keeps its picture up to date. */
export function CardPicture({ request, side = 'front', ...picture }: CardPictureProps) {
  const { drawing, redraw } = useDrawing(side === 'back' ? { ...request, with_back: true } : request);
  return <FacePicture {...picture} face={drawing?.[side]} bleed={request.bleed} onMissing={redraw} />;
}

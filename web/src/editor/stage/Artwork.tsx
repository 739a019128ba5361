import { useId } from 'react';
import type { SlotBox } from '../../base/api/types';
import { invert, type Matrix, multiply } from '../model/geometry';
import { isWithin } from '../model/slots';
import type { Picture } from '../useRendering';
import { boxStyle } from './boxStyle';
import styles from './Stage.module.css';

type Props = {
  picture: Picture;
  name: string;
  /** The picture that `boxes` started from, and where they are now. */
  from: Picture;
  boxes: SlotBox[];
  zoom: number;
};

const css = (matrix: Matrix) => `matrix(${matrix.join(' ')})`;
const rectOf = ({ rect: [x, y, width, height] }: SlotBox) => ({ x, y, width, height });

/** The card as the engine drew it. A slot on the move is cut out of that picture, so nothing waits for the server. */
export function Artwork({ picture, name, from, boxes, zoom }: Props) {
  const id = useId();
  const { width, height, cut } = picture.face;
  const moves = boxes.flatMap((box, index) => {
    const was = from.face.slots[index];
    return was && was.matrix !== box.matrix ? [{ was, box, key: `${id}-${index}` }] : [];
  });
  const cutOuts = moves.filter(
    ({ box }) => !moves.some((outer) => outer.box.path.length < box.path.length && isWithin(box.path, outer.box.path)),
  );
  const mask = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none"><path d="${cut}"/></svg>`;
  return (
    <>
      <div className={styles.picture}>
        <img
          src={picture.url}
          alt={name}
          draggable={false}
          decoding="sync"
          style={{ maskImage: `url("data:image/svg+xml,${encodeURIComponent(mask)}")` }}
        />
      </div>
      {picture.url === from.url &&
        cutOuts.map(({ was, key }) => <div key={key} className={styles.vacated} style={boxStyle(was, zoom)} />)}
      <svg className={styles.layer} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {cutOuts.map(({ was, box, key }) => (
          <g key={key} transform={css(multiply(box.matrix, invert(was.matrix)))} clipPath={`url(#${key})`} data-cut-out>
            <clipPath id={key}>
              <rect {...rectOf(was)} transform={css(was.matrix)} />
            </clipPath>
            <image href={from.url} width={from.face.width} height={from.face.height} preserveAspectRatio="none" />
          </g>
        ))}
      </svg>
    </>
  );
}

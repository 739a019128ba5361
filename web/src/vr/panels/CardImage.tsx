import type { Picture } from '../../base/api/tableTypes';
import { useViewing } from '../context';
import { Container, Image } from './kit';

/** A headset shows about two of its pixels for each of a panel's. */
const DENSITY = 2;

/** A card on a panel, with its longer side `size` pixels long. */
export function CardImage({ picture, size, quarters = 0 }: { picture: Picture; size: number; quarters?: number }) {
  const { pictureUrl } = useViewing();
  const scale = size / Math.max(picture.width, picture.height);
  const width = picture.width * scale;
  const height = picture.height * scale;
  const borderRadius = picture.corner * scale;
  return (
    <Container
      {...(quarters % 2 === 1 ? { width: height, height: width } : { width, height })}
      flexShrink={0}
      alignSelf="center"
      alignItems="center"
      justifyContent="center"
      backgroundColor="#2b3038"
      borderRadius={borderRadius + 1}
    >
      <Image
        src={picture.hash ? pictureUrl(picture.hash, width * DENSITY) : undefined}
        {...{ width, height, borderRadius }}
        flexShrink={0}
        keepAspectRatio={false}
        transformRotateZ={-90 * quarters}
      />
    </Container>
  );
}

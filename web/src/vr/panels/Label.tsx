import { BLEED } from '../text/typeset';
import { type TextProps, useText } from '../text/useText';
import { Image } from './kit';
import { useLook } from './look';

export function Label(props: TextProps) {
  const { room, font, isCentered } = useLook();
  const { texture, width, height } = useText({ room, font, isCentered, ...props });
  return (
    <Image
      src={texture}
      width={width + 2 * BLEED}
      height={height + 2 * BLEED}
      margin={-BLEED}
      display={width > 0 ? 'flex' : 'none'}
      alignSelf={(props.isCentered ?? isCentered) ? 'center' : undefined}
      flexShrink={0}
      keepAspectRatio={false}
    />
  );
}

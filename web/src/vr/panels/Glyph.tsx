import type { LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { SymbolView } from '../../base/api/tableTypes';
import { ICONS } from '../../hud/icons';
import { useViewing } from '../context';
import { Image } from './kit';

const drawings = new Map<LucideIcon, Promise<string>>();

/** The icons are the flat table's own components, so they are drawn into an element that is never shown. */
function svgOf(Icon: LucideIcon): Promise<string> {
  const drawing =
    drawings.get(Icon) ??
    new Promise<string>((resolve) => {
      const keep = (svg: SVGSVGElement | null) => {
        if (svg) resolve(svg.outerHTML);
      };
      createRoot(document.createElement('div')).render(<Icon size={96} ref={keep} />);
    });
  drawings.set(Icon, drawing);
  return drawing;
}

type Props = { size: number; color: string };

export function Icon({ icon, size, color }: Props & { icon: LucideIcon }) {
  const [svg, setSvg] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    void svgOf(icon).then((drawn) => {
      if (isCurrent) setSvg(drawn);
    });
    return () => {
      isCurrent = false;
    };
  }, [icon]);
  const address = svg && `data:image/svg+xml,${encodeURIComponent(svg.replaceAll('currentColor', color))}`;
  return <Image src={address} width={size} height={size} flexShrink={0} keepAspectRatio={false} />;
}

export function Glyph({ symbol: { icon, image }, size, color }: Props & { symbol: SymbolView }) {
  const { fileUrl } = useViewing();
  if (image) return <Image src={fileUrl(image)} height={size} maxWidth={size * 1.5} flexShrink={0} />;
  return icon && <Icon icon={ICONS[icon]} size={size} color={color} />;
}

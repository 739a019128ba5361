import {
  Dices,
  Hand,
  IdCard,
  LayoutGrid,
  type LucideIcon,
  Menu,
  MessagesSquare,
  Settings2,
  Users,
  Wifi,
  Wrench,
} from 'lucide-react';
import { memo } from 'react';
import type { WidgetView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { type Box, type ChromeName, chromeOf } from '../../hud';
import type { Css } from '../../hud/css';
import { centerWidth, clearance, MARGIN, sideWidth, slotOf } from '../../hud/slots';
import { regionWords } from '../outline/words';
import type { Frame } from './frames';
import styles from './Placeholders.module.css';
import type { StandIns } from './standIns';
import { chromeWords } from './words';

const CHROME_ICONS: Record<ChromeName, LucideIcon> = {
  roomBadge: IdCard,
  toolbar: Wrench,
  connectionPill: Wifi,
  utilityButtons: Settings2,
  dice: Dices,
  playerPills: Users,
  chatFeed: MessagesSquare,
  menuButton: Menu,
  avatarRail: Users,
  statusSquares: LayoutGrid,
  handDrawer: Hand,
};
const EMPTY_REGION_HEIGHT = 40;

export const at = ({ x, y, width, height }: Box): Css => ({ left: x, top: y, width, height });

type Props = { frame: Frame; seated: boolean };

export const ChromePlaceholders = memo(function ChromePlaceholders({ frame, seated }: Props) {
  const names = useWords(chromeWords);
  const boxes = Object.entries(chromeOf({ ...frame, seated })) as [ChromeName, Box][];
  return boxes.map(([name, box]) => {
    const Icon = CHROME_ICONS[name];
    return (
      <div key={name} className={styles.chrome} style={at(box)} data-chrome={name} role="img" aria-label={names[name]}>
        <Icon aria-hidden />
        <span>{names[name]}</span>
      </div>
    );
  });
});

/** Outlines where a first widget would go in each empty region. A region with widgets has a box of its own. */
export const EmptyRegions = memo(function EmptyRegions({ frame, seated, views }: Props & { views: WidgetView[] }) {
  const names = useWords(regionWords);
  const { screen } = frame;
  const used = new Set(
    views.flatMap(({ screens: { [screen]: placement } }) => (placement ? [slotOf(placement.region, screen)] : [])),
  );
  const controls = Object.values(chromeOf({ ...frame, seated }));
  const height = EMPTY_REGION_HEIGHT;
  return (['left', 'center', 'right'] as const).flatMap((side) => {
    const clear = clearance(side, frame, controls);
    const width = side === 'center' ? centerWidth(frame) : sideWidth(frame);
    const lowest = frame.height - clear.bottom - height;
    const x = { left: MARGIN, center: (frame.width - width) / 2, right: frame.width - MARGIN - width }[side];
    return (['top', 'middle', 'bottom'] as const).map((level) => {
      const region = `${level}_${side}` as const;
      if (used.has(region) || slotOf(region, screen) !== region) return null;
      const y = { top: clear.top, middle: (clear.top + lowest) / 2, bottom: lowest }[level];
      return (
        <div key={region} className={styles.region} style={at({ x, y, width, height })} data-name={names[region]} />
      );
    });
  });
});

export const Felt = memo(function Felt({ standIns: { felt, things } }: { standIns: StandIns }) {
  return (
    <>
      <div className={styles.felt} style={at(felt)} />
      {things.map(({ anchor, name, box, color }) => (
        <div
          key={`${anchor.at}/${anchor.id}`}
          className={styles[anchor.at]}
          style={{ ...at(box), '--seat': color } as Css}
          data-name={name}
        />
      ))}
    </>
  );
});

import { memo, useMemo } from 'react';
import type { Anchor, WidgetView } from '../base/api/tableTypes';
import { classes } from '../base/ui/classes';
import { type AnchorBox, Attached } from './Attached';
import { controlsOf, type Visit } from './chrome';
import { HudContext, type Surroundings } from './context';
import type { Css, Room } from './css';
import styles from './Hud.module.css';
import {
  centerWidth,
  clearance,
  isSameSlot,
  isUprightPhone,
  MARGIN,
  type Placed,
  type Side,
  type Slot,
  sideWidth,
  slotAt,
} from './slots';
import { useDismissed } from './useDismissed';
import { type Furniture, isPassing, useFurniture } from './useFurniture';
import { useHeadroom } from './useHeadroom';
import { useScrollFocus } from './useScrollFocus';
import { Widget } from './Widget';

export type HudProps = Surroundings &
  Visit & {
    widgets: WidgetView[];
    /** Finds an anchor on screen. Pass a new function when an anchor has moved. */
    anchorBox: (anchor: Anchor) => AnchorBox | null;
    /** The height that the felt would like, which an upright phone keeps free between its corners. */
    feltHeight: number;
    /** Called with the room that the lasting widgets take, whenever that may have changed. */
    onFurniture: (furniture: Furniture) => void;
  };

const SIDES: Side[] = ['left', 'right', 'center'];
/** The most of an upright phone's free height that is reserved for the felt. */
const MOST_FOR_FELT = 0.48;

/** Draws the widgets. It fills its positioned parent, and knows the screen's size only from its props. */
export const Hud = memo(function Hud({ widgets, anchorBox, feltHeight, onFurniture, ...given }: HudProps) {
  const { screen, width, height, now, fileUrl, pictureUrl, onPress, onClose, forced } = given;
  const surroundings = useMemo(
    () => ({ screen, width, height, now, fileUrl, pictureUrl, onPress, onClose, forced }),
    [screen, width, height, now, fileUrl, pictureUrl, onPress, onClose, forced],
  );
  const [dismissed, dismiss] = useDismissed(widgets);
  const placed = widgets.flatMap((widget): Placed[] => {
    const placement = widget.screens[screen];
    return placement && !dismissed.includes(widget.key) ? [{ widget, placement }] : [];
  });
  const controls = controlsOf(given);
  const middle = clearance('center', surroundings, controls);
  const { ref, headroom, footroom } = useHeadroom(surroundings, middle);
  useFurniture(ref, onFurniture);
  const forFelt = Math.min(feltHeight, (height - middle.top - middle.bottom) * MOST_FOR_FELT);
  const most = width - 2 * MARGIN;
  const sheetWidth = screen === 'phone' ? Math.min(most, 520) : centerWidth(surroundings);

  const draw = (members: Placed[], room: Room) =>
    members.map((placedWidget) => (
      <Widget key={placedWidget.widget.key} {...placedWidget} room={room} onDismiss={dismiss} />
    ));
  const drawSlot = (slot: Slot) => <SlotBox key={slot.name} slot={slot} onDismiss={dismiss} />;

  return (
    <HudContext value={surroundings}>
      <div ref={ref} className={styles.hud} data-screen={screen}>
        {byAnchor(placed).map(([key, { anchor, members }]) => (
          <Attached
            key={key}
            box={anchorBox(anchor)}
            clear={middle}
            lasts={members.some(({ widget }) => !isPassing(widget))}
          >
            {draw(members, { usual: sideWidth(surroundings), most })}
          </Attached>
        ))}
        {isUprightPhone(surroundings) ? (
          <div className={styles.corners} style={{ ...middle, '--felt': `${forFelt}px` } as Css}>
            {(['top', 'bottom'] as const).flatMap((level) =>
              (['left', 'right'] as const).map((side) => (
                <div key={level + side} className={styles.corner} data-row={level} data-side={side}>
                  {drawSlot(slotAt(level, side, placed, surroundings))}
                </div>
              )),
            )}
          </div>
        ) : (
          SIDES.map((side) => (
            <div
              key={side}
              className={styles.column}
              data-side={side}
              style={clearance(side, surroundings, controls, placed)}
            >
              {(['top', 'middle', 'bottom'] as const)
                .filter((level) => level !== 'middle' || side !== 'center')
                .map((level) => drawSlot(slotAt(level, side, placed, surroundings)))}
            </div>
          ))
        )}
        {/* The furniture does not move for moments and questions. Moments lie between that at the top and the bottom. */}
        <div className={styles.column} data-side="center" style={middle}>
          <div className={styles.headroom} style={{ height: headroom }} />
          {drawSlot(slotAt('middle', 'center', placed, surroundings))}
          <div className={styles.footroom} style={{ height: footroom }} />
          <div className={styles.sheet} data-region="sheet" aria-live="polite" style={{ width: sheetWidth }}>
            {draw(
              placed.filter(({ placement }) => placement.region === 'sheet'),
              { usual: sheetWidth, most: sheetWidth },
            )}
          </div>
        </div>
      </div>
    </HudContext>
  );
});

const SlotBox = memo(DrawnSlot, (before, now) => isSameSlot(before.slot, now.slot));

function DrawnSlot({ slot, onDismiss }: { slot: Slot; onDismiss: (key: string) => void }) {
  const ref = useScrollFocus<HTMLDivElement>();
  if (slot.widgets.length === 0) return null;
  const className = classes(styles.slot, slot.scrolls && styles.scrolls);
  return (
    <div ref={ref} className={className} data-region={slot.name} data-level={slot.level} style={slot.css}>
      {slot.widgets.map((placedWidget) => (
        <Widget key={placedWidget.widget.key} {...placedWidget} room={slot.room} onDismiss={onDismiss} />
      ))}
    </div>
  );
}

function byAnchor(placed: Placed[]) {
  const groups = new Map<string, { anchor: Anchor; members: Placed[] }>();
  for (const placedWidget of placed) {
    const { anchor } = placedWidget.widget;
    if (!anchor || placedWidget.placement.region !== 'attached') continue;
    const key = `${anchor.at}/${anchor.id}`;
    groups.set(key, { anchor, members: [...(groups.get(key)?.members ?? []), placedWidget] });
  }
  return [...groups];
}

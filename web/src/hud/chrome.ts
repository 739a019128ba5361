export type Screen = 'desktop' | 'tablet' | 'phone';
export type Box = { x: number; y: number; width: number; height: number };
export type ChromeName =
  | 'roomBadge'
  | 'toolbar'
  | 'connectionPill'
  | 'utilityButtons'
  | 'dice'
  | 'playerPills'
  | 'chatFeed'
  | 'menuButton'
  | 'avatarRail'
  | 'statusSquares'
  | 'handDrawer';
export type Chrome = Partial<Record<ChromeName, Box>>;

export function screenOf({ width, height, touch }: { width: number; height: number; touch: boolean }): Screen {
  if (!touch) return 'desktop';
  return Math.min(width, height) < 600 ? 'phone' : 'tablet';
}

type Frame = { screen: Screen; width: number; height: number; seated: boolean };

/**
 * A screen and its viewer. `handRise` is how far a phone's open hand reaches above its handle. `barHeight` is the room
 * that a game with rules takes for its choices.
 */
export type Visit = Frame & { isHost: boolean; handRise?: number; barHeight?: number };

const NARROW_DESKTOP = 960;
const BAR_GAP = 8;
const WIDEST_BAR = 900;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** Where the table's own controls lie, in CSS pixels. A phone's hand is given shut, as its handle. */
export function chromeOf(frame: Frame): Chrome {
  const { handDrawer, ...rest } = { desktop, tablet, phone }[frame.screen](frame);
  return frame.seated ? { ...rest, handDrawer } : rest;
}

/** Where the choices of a game with rules lie: above the hand, and on a desktop between the feed and the dice. */
export function barOf(visit: Omit<Visit, 'isHost'>): Box {
  const { screen, width, height, handRise = 0, barHeight = 0 } = visit;
  const { handDrawer, chatFeed } = chromeOf(visit);
  const floor = handDrawer ? handDrawer.y - handRise : height;
  // A phone on its side needs all its height for the widgets at the left and the right.
  const widest = screen === 'phone' && width > height ? width * 0.41 : WIDEST_BAR;
  const left = Math.max((width - widest) / 2, chatFeed ? chatFeed.x + chatFeed.width + 12 : BAR_GAP);
  const right = screen === 'desktop' && width < NARROW_DESKTOP ? 64 : left;
  return box(left, floor - BAR_GAP - barHeight, width - left - right, barHeight);
}

/**
 * All that widgets and the felt keep clear of: the controls, an open hand, the choices, and the button that offers the
 * host a seat.
 */
export function controlsOf(visit: Visit): Box[] {
  const { width, height, seated, isHost, handRise = 0 } = visit;
  const chrome = chromeOf(visit);
  const controls = Object.values(chrome);
  if (chrome.handDrawer && handRise > 0) {
    const top = chrome.handDrawer.y - handRise;
    controls.push(box(0, top, width, height - top));
  }
  if (visit.barHeight) controls.push(barOf(visit));
  if (isHost && !seated) controls.push(box(width / 2 - 100, height - 52, 200, 44));
  return controls;
}

function phone({ width, height }: Frame): Chrome {
  return {
    menuButton: box(8, 8, 44, 44),
    avatarRail: box(58, 8, Math.min(width - 216, 200), 44),
    statusSquares: box(width - 152, 8, 94, 44),
    dice: box(width - 52, 8, 44, 44),
    handDrawer: box(width / 2 - 72, height - 44, 144, 44),
  };
}

function tablet({ width, height }: Frame): Chrome {
  return {
    menuButton: box(12, 12, 44, 44),
    roomBadge: box(64, 12, 260, 44),
    handDrawer: box(width * 0.15, height - 160, width * 0.7, 160),
  };
}

function desktop({ width, height, seated }: Frame): Chrome {
  const hand = Math.round(Math.min(Math.max(height * 0.21, 150), 220));
  // A narrow window has its toolbar on a second line, and its feed and dice above the hand.
  const isNarrow = width < NARROW_DESKTOP;
  const floor = height - 12 - (isNarrow && seated ? hand : 0);
  const side = isNarrow ? 12 : Math.max(284, (width - 1200) / 2);
  const feed = isNarrow ? { width: 220, height: 96 } : { width: 260, height: hand - 12 };
  return {
    roomBadge: box(12, 12, Math.min(240, width - 320), 40),
    toolbar: box(isNarrow ? width - 332 : width / 2 - 160, isNarrow ? 58 : 12, 320, 40),
    connectionPill: box(width - 300, 12, 130, 40),
    utilityButtons: box(width - 162, 12, 150, 40),
    playerPills: box(12, 60, Math.min(240, Math.max(width - 350, 130)), 86),
    chatFeed: box(12, floor - feed.height, feed.width, feed.height),
    dice: box(width - 56, floor - 44, 44, 44),
    handDrawer: box(side, height - hand, width - 2 * side, hand),
  };
}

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

export function chromeOf({
  screen,
  width,
  height,
  seated,
}: {
  screen: Screen;
  width: number;
  height: number;
  seated: boolean;
}): Chrome {
  const box = (x: number, y: number, w: number, h: number) => ({ x, y, width: w, height: h });
  if (screen === 'phone')
    return {
      menuButton: box(8, 8, 44, 44),
      avatarRail: box(58, 8, width - 216, 44),
      statusSquares: box(width - 152, 8, 94, 44),
      dice: box(width - 52, 8, 44, 44),
      ...(seated && { handDrawer: box(width / 2 - 80, height - 44, 160, 44) }),
    };
  if (screen === 'tablet')
    return {
      menuButton: box(12, 12, 44, 44),
      roomBadge: box(64, 12, 240, 44),
      ...(seated && { handDrawer: box(width * 0.15, height - 160, width * 0.7, 160) }),
    };
  return {
    roomBadge: box(12, 12, 240, 40),
    toolbar: box(width / 2 - 160, 12, 320, 40),
    connectionPill: box(width - 300, 12, 130, 40),
    utilityButtons: box(width - 162, 12, 150, 40),
    dice: box(width - 56, height - 56, 44, 44),
    playerPills: box(12, 60, 200, 150),
    chatFeed: box(12, height - 172, 260, 160),
    ...(seated && { handDrawer: box(284, height - 150, width - 568, 150) }),
  };
}

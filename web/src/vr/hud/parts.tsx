import { ChevronDown, ChevronUp, Play } from 'lucide-react';
import type { ChipView, PlayerView, WidgetView } from '../../base/api/tableTypes';
import { useTimeLeft } from '../../hud/Countdown';
import { hasSymbol, inOrder, plain } from '../../hud/parts';
import { COLORS, mix, readable } from '../colors';
import { useViewing } from '../context';
import { Glyph, Icon } from '../panels/Glyph';
import { Container, Image } from '../panels/kit';
import { Label } from '../panels/Label';
import { useLook } from '../panels/look';
import { Row, Within } from '../panels/Panel';

/** The title's `size` also sets the symbol's. */
export function Heading({ widget: { kind, symbol, title, text }, size }: { widget: WidgetView; size: number }) {
  const { room, tint, isCentered } = useLook();
  if (!hasSymbol(symbol) && plain(title) + plain(text) === '') return null;
  const isStacked = kind === 'result';
  const glyph = size * (isStacked ? 1.7 : 1.3);
  return (
    <Container
      flexDirection={isStacked ? 'column' : 'row'}
      flexShrink={0}
      alignItems="center"
      justifyContent={isCentered ? 'center' : 'flex-start'}
      gap={8}
    >
      <Glyph symbol={symbol} size={glyph} color={tint} />
      <Within room={hasSymbol(symbol) && !isStacked ? room - glyph * 1.5 - 8 : room}>
        <Container flexDirection="column" gap={2}>
          {plain(title) && <Label text={title} size={size} isBold />}
          {plain(text) && <Label text={text} color={plain(title) ? COLORS.quiet : COLORS.ink} />}
        </Container>
      </Within>
    </Container>
  );
}

/** The heading and the number of a counter or a meter. */
export function Amount({ widget }: { widget: WidgetView }) {
  const { room, tint } = useLook();
  return (
    <Row justifyContent="space-between" gapColumn={16} gapRow={0}>
      <Within room={room * 0.7}>
        <Heading widget={widget} size={14} />
      </Within>
      <Row gap={4}>
        <Label text={widget.value ?? ''} size={22} color={tint} isBold />
        {widget.max && <Label text={`/ ${widget.max}`} color={COLORS.quiet} />}
      </Row>
    </Row>
  );
}

export function Bar({ share, color }: { share: number; color?: string }) {
  const { tint, background } = useLook();
  return (
    <Container
      flexGrow={1}
      minWidth={110}
      height={8}
      borderRadius={4}
      backgroundColor={mix(background, COLORS.ink, 0.14)}
    >
      <Container width={`${share * 100}%`} height={8} borderRadius={4} backgroundColor={color ?? tint} />
    </Container>
  );
}

export function Countdown({ span, isLarge }: { span: [number, number]; isLarge: boolean }) {
  const { seconds, text, isUrgent } = useTimeLeft(span, useViewing().now);
  const color = isUrgent ? COLORS.bad : undefined;
  const size = isLarge ? 22 : 14;
  // The bar moves by whole seconds and the text has a fixed width, so that the panel keeps still between ticks.
  return (
    <Row flexWrap="no-wrap">
      <Bar share={Math.min((seconds * 1000) / Math.max(span[1] - span[0], 1), 1)} color={color} />
      <Container width={text.length * size * 0.62} justifyContent="flex-end">
        <Label text={text} size={size} color={color} isBold />
      </Container>
    </Row>
  );
}

export function HeaderImage({ path, height = 76 }: { path: string | null; height?: number }) {
  const { fileUrl } = useViewing();
  if (!path) return null;
  return (
    <Image
      src={fileUrl(path)}
      minWidth={160}
      height={height}
      flexShrink={0}
      objectFit="cover"
      keepAspectRatio={false}
      borderRadius={7}
    />
  );
}

export function Chips({ counters, badges }: { counters: ChipView[]; badges: ChipView[] }) {
  if (counters.length + badges.length === 0) return null;
  return (
    <Row gap={5}>
      {inOrder([...counters, ...badges], (chip, key) => (
        <Chip key={key} chip={chip} isBadge={key >= counters.length} />
      ))}
    </Row>
  );
}

function Chip({ chip: { label, value, change, symbol, accent }, isBadge }: { chip: ChipView; isBadge: boolean }) {
  const { tint, background, room } = useLook();
  const changed = { same: undefined, up: COLORS.good, down: COLORS.bad }[change];
  const color = changed ?? (accent ? readable(accent) : tint);
  const ink = isBadge ? color : (changed ?? COLORS.ink);
  const fill = isBadge ? background : mix(background, ink, 0.11);
  return (
    <Container
      flexDirection="row"
      flexShrink={0}
      alignItems="center"
      gap={4}
      minHeight={25}
      paddingX={7}
      borderRadius={12}
      borderWidth={1.2}
      borderColor={isBadge ? color : fill}
      backgroundColor={fill}
    >
      <Within room={(room - 40) * (value === null ? 1 : 0.5)}>
        {hasSymbol(symbol) ? (
          <Glyph symbol={symbol} size={15} color={color} />
        ) : (
          <Label text={label} size={13} color={ink} isBold={isBadge} />
        )}
        {value !== null && <Label text={value} color={ink} isBold />}
      </Within>
      {changed && <Icon icon={change === 'up' ? ChevronUp : ChevronDown} size={14} color={changed} />}
    </Container>
  );
}

export function Player({ player }: { player: PlayerView }) {
  const { room, background } = useLook();
  const color = readable(player.color);
  const fill = mix(background, color, player.active ? 0.2 : 0);
  return (
    <Container flexDirection="row" flexShrink={0} gap={8} padding={5} borderRadius={8} backgroundColor={fill}>
      <Container width={4} flexShrink={0} borderRadius={2} backgroundColor={color} />
      <Within room={room - 22} background={fill}>
        <Container flexDirection="column" flexGrow={1} gap={4}>
          <HeaderImage path={player.header_image} height={40} />
          <Row justifyContent="space-between" gapRow={4}>
            <Row gap={5} flexWrap="no-wrap">
              <Glyph symbol={player.symbol} size={17} color={color} />
              <Label text={player.name} room={room - 80} maxLines={1} isBold />
              {player.active && <Icon icon={Play} size={12} color={COLORS.ink} />}
            </Row>
            <Chips counters={player.counters} badges={player.badges} />
          </Row>
          {plain(player.text) && <Label text={player.text} size={13} color={COLORS.quiet} />}
        </Container>
      </Within>
    </Container>
  );
}

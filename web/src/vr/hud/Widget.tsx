import { X } from 'lucide-react';
import { memo } from 'react';
import type { WidgetKind, WidgetView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { hasSymbol, plain } from '../../hud/parts';
import { words } from '../../hud/words';
import { COLORS, mix, readable } from '../colors';
import { useViewing } from '../context';
import { ListedWidget } from '../frame/listing';
import { CardImage } from '../panels/CardImage';
import { Container, type VanillaContainer } from '../panels/kit';
import { Label } from '../panels/Label';
import { useLook } from '../panels/look';
import { Panel, Within } from '../panels/Panel';
import { Button } from '../panels/Pressable';
import { Buttons } from './Buttons';
import { Choice } from './Choice';
import { Amount, Bar, Chips, Countdown, HeaderImage, Heading, Player } from './parts';

/** The kinds of widget that are moments, with the sizes of their titles. */
const MOMENTS: Partial<Record<WidgetKind, number>> = {
  banner: 24,
  result: 28,
  prompt: 18,
  choice: 18,
  card_spotlight: 15,
};
const CENTERED: WidgetKind[] = ['banner', 'result', 'card_spotlight'];
/** These kinds have a limited width, or their bars would stretch across the whole column. */
const GAUGES: WidgetKind[] = ['meter', 'timer'];
const SPACING = { compact: 0.6, normal: 1, roomy: 1.6 };
const CLOSE = 34;
const SELECTED = '#4c9dff';

/** Tells whether a widget has nothing to show, such as a log with no lines yet. */
function isBlank(widget: WidgetView): boolean {
  const { title, text, buttons, counters, badges, players, lines, widgets } = widget;
  const { value, header_image, choice, spotlight, countdown, symbol } = widget;
  const lists = [plain(title), plain(text), buttons, counters, badges, players, lines, widgets];
  return (
    lists.every(({ length }) => length === 0) &&
    !(value ?? header_image ?? choice ?? spotlight ?? countdown) &&
    !hasSymbol(symbol)
  );
}

function useSelecting(id: string) {
  const { selected, onSelect } = useViewing();
  const onClick = (event: { stopPropagation?: () => void }) => {
    event.stopPropagation?.();
    onSelect?.(id);
  };
  return {
    ref: (panel: VanillaContainer | null) => {
      if (panel) Object.assign(panel, { name: `widget ${id}` });
    },
    ...(onSelect && { onClick }),
    ...(selected === id && { borderColor: SELECTED, borderWidth: 2 }),
  };
}

type Props = { widget: WidgetView; room: number; onDismiss: (key: string) => void };

/**
 * A widget in VR, drawn with its theme but not its style. It is memoised by content, since the table sends every widget
 * when one changes.
 */
export const Widget = memo(Plate, (a, b) => a.room === b.room && JSON.stringify(a.widget) === JSON.stringify(b.widget));

function paddingOf(kind: WidgetView['kind']): number {
  if (kind in MOMENTS) return 16;
  return kind === 'actions' ? 7 : 10;
}

function minWidthOf(kind: WidgetView['kind'], room: number): number | undefined {
  if (kind === 'prompt' || kind === 'choice') return room;
  return kind === 'result' ? Math.min(250, room) : undefined;
}

function Plate({ widget, room, onDismiss }: Props) {
  const t = useWords(words);
  const { kind, font, emphasis } = widget;
  const isMoment = kind in MOMENTS;
  const tint = readable(widget.accent);
  const spacing = SPACING[widget.density];
  const usualTintShare = isMoment ? 0.05 : 0;
  const background = mix(COLORS.panel, tint, emphasis === 'strong' ? 0.12 : usualTintShare);
  const usualEdge =
    isMoment || widget.tone !== 'neutral' ? mix(background, tint, 0.6) : mix(background, COLORS.ink, 0.16);

  const look = { font, tint, background, gap: (isMoment ? 10 : 7) * spacing, isCentered: CENTERED.includes(kind) };
  return (
    <Panel
      room={GAUGES.includes(kind) ? Math.min(room, 240) : room}
      look={look}
      display={isBlank(widget) ? 'none' : 'flex'}
      padding={paddingOf(kind) * spacing}
      minWidth={minWidthOf(kind, room)}
      borderColor={{ subtle: background, normal: usualEdge, strong: tint }[emphasis]}
      {...useSelecting(widget.id)}
    >
      <ListedWidget widget={widget}>
        <Content widget={widget} />
        {widget.dismissible && (
          <Button
            label={t.close}
            icon={X}
            isIconOnly
            positionType="absolute"
            positionTop={2}
            positionRight={2}
            minWidth={CLOSE}
            minHeight={CLOSE}
            borderRadius={CLOSE / 2}
            zIndex={1}
            onPress={() => onDismiss(widget.key)}
          />
        )}
      </ListedWidget>
    </Panel>
  );
}

function Content({ widget }: { widget: WidgetView }) {
  const { onPress } = useViewing();
  const { room, isCentered } = useLook();
  const { id, kind, countdown, spotlight, choice, lines } = widget;
  const countsDown = kind === 'timer' || kind === 'prompt' || kind === 'choice';
  const heading =
    kind === 'counter' || kind === 'meter' ? (
      <Amount widget={widget} />
    ) : (
      <Heading widget={widget} size={MOMENTS[kind] ?? 14} />
    );
  const clear = CLOSE - 6;
  return (
    <>
      <HeaderImage path={widget.header_image} />
      {widget.dismissible ? (
        <Container flexDirection="column" flexShrink={0} paddingRight={clear} paddingLeft={isCentered ? clear : 0}>
          <Within room={room - (isCentered ? 2 : 1) * clear}>{heading}</Within>
        </Container>
      ) : (
        heading
      )}
      {kind === 'meter' && <Bar share={widget.share ?? 0} />}
      {countsDown && countdown && <Countdown span={countdown} isLarge={kind === 'timer'} />}
      {spotlight?.picture && <CardImage picture={spotlight.picture} size={Math.min(260, room)} />}
      {spotlight && <Label text={spotlight.label} isBold />}
      <Chips counters={widget.counters} badges={widget.badges} />
      {widget.players.map((player) => (
        <Player key={player.seat} player={player} />
      ))}
      {lines.length > 0 && <Label text={lines.join('\n')} size={13} color={COLORS.quiet} maxLines={100} />}
      {widget.widgets.map((inner) => (
        <Inner key={inner.key} widget={inner} />
      ))}
      {choice ? (
        <Choice widget={widget} choice={choice} />
      ) : (
        <Buttons
          widget={id}
          buttons={widget.buttons}
          onPress={(action) => onPress({ widget: id, action, values: [] })}
        />
      )}
    </>
  );
}

/** A panel's widgets keep its typeface, unless they are given another than the platform's. */
function Inner({ widget }: { widget: WidgetView }) {
  const { font, gap, room } = useLook();
  return (
    <Container flexDirection="column" flexShrink={0} gap={gap} borderRadius={6} {...useSelecting(widget.id)}>
      <Within room={room - 4} tint={readable(widget.accent)} font={widget.font === 'platform' ? font : widget.font}>
        <ListedWidget widget={widget}>
          <Content widget={widget} />
        </ListedWidget>
      </Within>
    </Container>
  );
}

import type { Anchor, WidgetView } from '../../base/api/tableTypes';
import { useDismissed } from '../../hud/useDismissed';
import { Container } from '../panels/kit';
import { Mount } from '../panels/Panel';
import { type Pose, poseTowards } from '../space';
import { Widget } from './Widget';

const SIDE_WIDTH = 270;
const CENTER_WIDTH = 480;
/** A taller column scrolls. */
const TALLEST = 760;
const SCROLLING = { maxHeight: TALLEST, overflow: 'scroll', scrollbarWidth: 6, scrollbarColor: '#8a919c' } as const;

// Three columns stand in an arc above the felt's far edge, near enough to be touched by leaning forward.
const CENTER = poseTowards(0, -11, 0.72, 0);
const SIDES = [
  { side: 'left', pose: poseTowards(-34.5, -11, 0.72, 0), alignItems: 'flex-end' },
  { side: 'right', pose: poseTowards(34.5, -11, 0.72, 0), alignItems: 'flex-start' },
] as const;

type Props = { widgets: WidgetView[]; poseAt: (anchor: Anchor) => Pose | undefined };

export function Hud({ widgets, poseAt }: Props) {
  const [dismissed, dismiss] = useDismissed(widgets);
  const regions = Map.groupBy(
    widgets.filter(({ key }) => !dismissed.includes(key)),
    ({ region }) => region,
  );
  const draw = (group: WidgetView[] | undefined, room: number) =>
    group?.map((widget) => <Widget key={widget.key} widget={widget} room={room} onDismiss={dismiss} />);
  const attached = Map.groupBy(regions.get('attached') ?? [], ({ anchor }) => `${anchor?.at}/${anchor?.id}`);

  return (
    <>
      {SIDES.map(({ side, pose, alignItems }) => (
        <Mount
          key={side}
          pose={pose}
          layer="hud"
          width={SIDE_WIDTH + 10}
          minHeight={320}
          justifyContent="space-between"
          alignItems={alignItems}
          {...SCROLLING}
        >
          {(['top', 'middle', 'bottom'] as const).map((level) => (
            <Container key={level} flexDirection="column" flexShrink={0} gap={8} alignItems={alignItems}>
              {draw(regions.get(`${level}_${side}`), SIDE_WIDTH)}
            </Container>
          ))}
        </Mount>
      ))}
      <Mount
        pose={CENTER}
        layer="hud"
        width={CENTER_WIDTH + 10}
        minHeight={284}
        justifyContent="space-between"
        {...SCROLLING}
      >
        {([['top_center'], ['middle_center'], ['sheet', 'bottom_center']] as const).map((names) => (
          <Container
            key={names[0]}
            flexDirection="row"
            flexWrap="wrap"
            flexShrink={0}
            width={CENTER_WIDTH}
            gap={8}
            alignItems="center"
            justifyContent="center"
          >
            {draw(
              names.flatMap((name) => regions.get(name) ?? []),
              CENTER_WIDTH,
            )}
          </Container>
        ))}
      </Mount>
      {[...attached].map(([key, group]) => {
        const anchor = group[0]?.anchor;
        const pose = anchor && poseAt(anchor);
        return (
          pose && (
            <Mount key={key} pose={pose} layer="attached" zoom={0.85} gap={4}>
              {draw(group, SIDE_WIDTH)}
            </Mount>
          )
        );
      })}
    </>
  );
}

// The style that the HUD's style sheets give a widget that sets none. The form shows these values as placeholders.

import type { Style } from '../../../base/api/tableTypes';
import type { Widget } from '../../model/layout';
import type { AppliesTo } from '../../model/view';
import { isMoment } from '../../model/widgets';
import { asText, type Maybe } from '../json';

const accents = new Map([
  ['info', 'blue'],
  ['success', 'green'],
  ['warning', 'orange'],
  ['danger', 'red'],
]);

export const accentOf = (tone: Maybe) => accents.get(asText(tone)) ?? 'gold';

type Spacing = { padding: number; gap: number };

function spacingOf({ kind, theme }: Widget, fontSize: number): Spacing {
  if (theme?.density === 'compact') return { padding: 6, gap: 4 };
  if (theme?.density === 'roomy') return { padding: Math.round(fontSize * 1.8), gap: fontSize };
  if (kind === 'result') return { padding: 24, gap: 14 };
  if (kind === 'card_spotlight') return { padding: 11, gap: 8 };
  if (isMoment(kind) && kind !== 'timer') return { padding: 16, gap: 10 };
  return { padding: kind === 'actions' ? 6 : 10, gap: 6 };
}

function shadowOf({ theme }: Widget, isProminent: boolean): Style['shadow'] {
  if (theme?.emphasis === 'strong') return 'glow';
  return isProminent ? 'strong' : 'soft';
}

export function platformStyle(widget: Widget, scope: AppliesTo, isInner: boolean): Style {
  const { kind, theme, style } = widget;
  const isProminent = isMoment(kind) && kind !== 'timer';
  const fontSize = (scope === 'phone' ? 13 : 14) - (kind === 'hint' || kind === 'log' ? 1 : 0);
  const { padding, gap } = spacingOf(widget, fontSize);
  const radius = isProminent ? 14 : 10;
  const isBare = isInner || theme?.emphasis === 'subtle';
  return {
    width: 'auto',
    height: 'auto',
    max_height: '85%',
    nudge_x: 0,
    nudge_y: 0,
    padding: isInner ? 0 : padding,
    margin: 0,
    gap,
    background: isProminent ? '#14171c' : '#16191f',
    background_opacity: isProminent || style?.background ? 1 : 0.92,
    text_color: '#f2f3f5',
    border_width: isInner ? 0 : 1,
    border_style: 'solid',
    radius: isInner ? 0 : radius,
    shadow: isBare ? 'none' : shadowOf(widget, isProminent),
    font_size: fontSize,
    font_weight: 400,
    text_align: kind === 'banner' || kind === 'result' || kind === 'card_spotlight' ? 'center' : 'start',
    button_direction: 'row',
    button_wrap: true,
    button_size: 'md',
    button_content: 'beside',
    button_align: 'stretch',
  };
}

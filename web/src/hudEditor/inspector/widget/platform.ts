// What the HUD's style sheets give a widget that says nothing. The form only shows these, as placeholders.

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

function spacingOf({ kind, theme }: Widget, fontSize: number): [padding: number, gap: number] {
  if (theme?.density === 'compact') return [6, 4];
  if (theme?.density === 'roomy') return [Math.round(fontSize * 1.8), fontSize];
  if (kind === 'result') return [24, 14];
  if (kind === 'card_spotlight') return [11, 8];
  if (isMoment(kind) && kind !== 'timer') return [16, 10];
  return [kind === 'actions' ? 6 : 10, 6];
}

export function platformStyle(widget: Widget, scope: AppliesTo, isInner: boolean): Style {
  const { kind, theme, style } = widget;
  const speaksUp = isMoment(kind) && kind !== 'timer';
  const fontSize = (scope === 'phone' ? 13 : 14) - (kind === 'hint' || kind === 'log' ? 1 : 0);
  const [padding, gap] = spacingOf(widget, fontSize);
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
    background: speaksUp ? '#14171c' : '#16191f',
    background_opacity: speaksUp || style?.background ? 1 : 0.92,
    text_color: '#f2f3f5',
    border_width: isInner ? 0 : 1,
    border_style: 'solid',
    radius: isInner ? 0 : speaksUp ? 14 : 10,
    shadow: isBare ? 'none' : theme?.emphasis === 'strong' ? 'glow' : speaksUp ? 'strong' : 'soft',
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

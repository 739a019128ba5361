import { Radio, RadioGroup } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import { ColorField, FieldRow } from '../../base/ui';
import { type Resolved, textOf } from '../model/inheritance';
import { words as common } from '../words';
import styles from './look.module.css';
import { Sourced } from './Sourced';
import { words } from './words';

/** The frame colours of the built-in pack. Another pack may paint them differently. */
const palette = {
  W: '#ece4c8',
  U: '#2f7fc1',
  B: '#3b3539',
  R: '#d2492f',
  G: '#2f8150',
  gold: '#d4b45a',
  artifact: '#97a6b0',
  land: '#a5866a',
  colorless: '#b9b7b8',
};
type PaletteKey = keyof typeof palette;

const firstCustom = '#803090';
const isInPalette = (color: string): color is PaletteKey => Object.hasOwn(palette, color);
const shade = (color: string) => (isInPalette(color) ? palette[color] : color);

export function FrameColor({ field }: { field: Resolved }) {
  const t = useWords(words);
  const names = { ...useWords(common), gold: t.gold, artifact: t.artifact, land: t.land };
  const pair = Array.isArray(field.value) ? field.value.map((color) => textOf(color) ?? '') : undefined;
  const single = textOf(field.value) ?? 'auto';
  const singleKind = single === 'auto' || isInPalette(single) ? single : 'custom';
  const kind = pair ? 'gradient' : singleKind;
  const custom = kind === 'custom' ? single : firstCustom;
  const [left = 'U', right = 'R'] = pair ?? [];

  const swatches = [
    { id: 'auto', label: t.auto, background: 'var(--field)' },
    ...Object.entries(palette).map(([id, background]) => ({ id, label: names[id as PaletteKey], background })),
    { id: 'custom', label: t.custom, background: 'conic-gradient(#e44, #ec4, #4c6, #4ae, #a4e, #e44)' },
    {
      id: 'gradient',
      label: t.gradient,
      background: `linear-gradient(90deg, ${shade(left)} 30%, ${shade(right)} 70%)`,
    },
  ];
  const choose = (id: string) => {
    if (id === 'gradient') field.write([left, right]);
    else field.write(id === 'custom' ? custom : id);
  };
  const colorField = (label: string, color: string, valueWith: (color: string) => string | string[]) => (
    <ColorField
      label={label}
      labelPlace={pair ? 'inside' : 'hidden'}
      value={color}
      resolved={shade(color)}
      onChange={(typed, gesture) => {
        if (typed && CSS.supports('color', shade(typed))) field.write(valueWith(typed), gesture);
      }}
    />
  );

  return (
    <Sourced field={field} hasCaption>
      <RadioGroup
        className={styles.swatches}
        aria-label={field.label}
        orientation="horizontal"
        value={kind}
        onChange={choose}
      >
        {swatches.map(({ id, label, background }) => (
          <Radio key={id} value={id} aria-label={label} className={styles.swatch} style={{ background }}>
            <span title={label}>{id === 'auto' && 'A'}</span>
          </Radio>
        ))}
      </RadioGroup>
      {kind === 'custom' && colorField(t.ownColor, custom, (color) => color)}
      {pair && (
        <FieldRow>
          {colorField(t.left, left, (color) => [color, right])}
          {colorField(t.right, right, (color) => [left, color])}
        </FieldRow>
      )}
    </Sourced>
  );
}

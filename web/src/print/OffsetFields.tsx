import { useWords } from '../base/i18n';
import { NumberField, pixelsPer, toPixels } from '../base/ui';
import { words } from './words';

const FARTHEST_MILLIMETRES = 20;

function millimetresOf(offset: string | undefined): (number | undefined)[] {
  return offset?.split(',').map((length) => (toPixels(length) ?? 0) / pixelsPer.mm) ?? [];
}

type OffsetFieldsProps = {
  /** Such as `0.5mm,-1mm`. */
  value: string | undefined;
  inherited: string;
  onChange: (value: string | undefined, gesture: string) => void;
};

export function OffsetFields({ value, inherited, onChange }: OffsetFieldsProps) {
  const t = useWords(words);
  const both = millimetresOf(value);

  function set(axis: number, millimetres: number | undefined, gesture: string) {
    const rounded = (length = 0) => Number(length.toFixed(3));
    const x = rounded(axis === 0 ? millimetres : both[0]);
    const y = rounded(axis === 1 ? millimetres : both[1]);
    const isCleared = millimetres === undefined && x === 0 && y === 0;
    onChange(isCleared ? undefined : `${x}mm,${y}mm`, gesture);
  }

  return [t.offsetX, t.offsetY].map((label, axis) => (
    <NumberField
      key={label}
      label={label}
      labelPlace="beside"
      unit="mm"
      step={0.25}
      min={-FARTHEST_MILLIMETRES}
      max={FARTHEST_MILLIMETRES}
      inherited={inherited}
      value={both[axis]}
      onChange={(millimetres, gesture) => set(axis, millimetres, gesture)}
    />
  ));
}

import { Scan } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../../base/i18n';
import { isObject, type JsonObject } from '../../../base/store/changes';
import { FieldRow, IconButton, NumberField } from '../../../base/ui';
import { type Setting, useForm, useRules, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asNumber, type Maybe } from '../json';
import { styleWords } from '../styleWords';
import { words } from '../words';

const pairs = [
  ['above', 'below'],
  ['start', 'end'],
] as const;
type Side = (typeof pairs)[number][number];

function sidesOf(spacing: Maybe): JsonObject {
  if (isObject(spacing)) return spacing;
  return typeof spacing === 'number' ? Object.fromEntries(pairs.flat().map((side) => [side, spacing])) : {};
}

/**
 * A field for a spacing, on all sides at once or on each. `usual` is the platform's value, which a side that is left
 * out gets.
 */
export function SpacingField({ usual, ...setting }: Setting & { usual: number }) {
  const t = useWords(styleWords);
  const { changeOf } = useWords(words);
  const { write } = useForm();
  const { path, label, inherited } = setting;
  const [value, set] = useSetting(setting);
  const { min, max } = useRules(path);
  const [splitAt, setSplitAt] = useState<string>();
  const isUneven = isObject(value ?? inherited);
  const isSplit = isUneven || splitAt === path.join();
  const range = { min, max, unit: 'px' };

  // A screen's spacing replaces the common one whole, so the other sides are written out as they stand.
  function setSide(side: Side, amount: number | undefined, gesture: string) {
    const standing = value ?? (inherited === usual ? undefined : inherited);
    const whole = isObject(value) ? [] : [{ path, value: sidesOf(standing) }];
    setSplitAt(path.join());
    write(changeOf(label), [...whole, { path: [...path, side], value: amount }], gesture);
  }

  function toggle() {
    setSplitAt(isSplit ? undefined : path.join());
    if (isUneven) set(Object.values(sidesOf(value ?? inherited)).find((side) => typeof side === 'number'));
  }

  return (
    <fieldset aria-label={t.sidesOf(label)} className={styles.stack}>
      <div className={styles.paired}>
        <NumberField
          {...range}
          label={label}
          labelPlace="beside"
          value={asNumber(value)}
          inherited={isUneven ? t.mixed : (asNumber(inherited) ?? usual)}
          onChange={set}
          onReset={value !== undefined && (() => set(undefined))}
        />
        <IconButton icon={Scan} label={t.perSide(label)} isSelected={isSplit} onPress={toggle} />
      </div>
      {isSplit &&
        pairs.map((pair) => (
          <FieldRow key={pair[0]}>
            {pair.map((side) => (
              <NumberField
                {...range}
                key={side}
                label={t[side]}
                labelPlace="inside"
                value={isObject(value) ? asNumber(value[side]) : undefined}
                inherited={(isObject(value) ? undefined : asNumber(sidesOf(value ?? inherited)[side])) ?? usual}
                onChange={(amount, gesture) => setSide(side, amount, gesture)}
              />
            ))}
          </FieldRow>
        ))}
    </fieldset>
  );
}

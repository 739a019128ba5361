import { Ruler } from 'lucide-react';
import { useWords } from '../../../base/i18n';
import { IconButton, Menu } from '../../../base/ui';
import { parseQuantity, rounded } from '../../../base/ui/lengths';
import { Stepper } from '../../../base/ui/NumberField';
import { useRules, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asText } from '../json';
import { styleWords } from '../styleWords';
import type { SettingProps } from './basic';

const usualPixels = 240;
const usualShare = '30%';
const within = (amount: number, min: number, max: number) => rounded(Math.min(max, Math.max(min, amount)));

/** Pixels, or a share of the screen. A width may also be `auto` or `fill`, and a height `auto`. */
export function SizeField(props: SettingProps) {
  const t = useWords(styleWords);
  const [value, set] = useSetting(props);
  const { format, min = 0, max = Infinity } = useRules(props.path);
  const words = sizeWordsFor(format);
  const text = asText(value);
  const inherited = asText(props.inherited);
  const shown = parseQuantity(text || inherited);
  const isShare = text.endsWith('%');
  const isPixels = !isShare && parseQuantity(text) !== undefined;

  function read(typed: string, steps = 0): number | string | undefined {
    const { amount = 0, unit } = parseQuantity(typed) ?? {};
    if (unit === '%') return `${within(amount + steps, 1, 100)}%`;
    if (unit === '' || unit === 'px') return within(amount + steps, min, max);
    return steps === 0 ? words.find((word) => word === typed.toLowerCase()) : usualPixels + steps;
  }

  const units = [
    {
      label: t.inPixels,
      isChecked: isPixels,
      run: () => {
        if (!isPixels) set(usualPixels);
      },
    },
    {
      label: t.asShare,
      isChecked: isShare,
      run: () => {
        if (!isShare) set(usualShare);
      },
    },
    ...words.map((word) => ({ label: t[word], isChecked: text === word, run: () => set(word) })),
  ];
  return (
    <div className={styles.paired}>
      <Stepper
        labelPlace="beside"
        label={props.label}
        text={text}
        placeholder={inherited}
        suffix={shown?.unit === '' ? 'px' : undefined}
        stepFrom={(from, steps) => asText(read(from, steps))}
        onType={(typed, gesture) => {
          if (typed === '' || read(typed) !== undefined) set(read(typed), gesture);
        }}
        onReset={value !== undefined && (() => set(undefined))}
      />
      <Menu items={units}>
        <IconButton icon={Ruler} label={t.unitOf(props.label)} />
      </Menu>
    </div>
  );
}

/** The words that a size of this format may be in place of a number. */
function sizeWordsFor(format: string | undefined): ('auto' | 'fill')[] {
  if (format === 'width') return ['auto', 'fill'];
  return format === 'height' ? ['auto'] : [];
}

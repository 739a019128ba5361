import type { LucideIcon } from 'lucide-react';
import { ToggleButton, ToggleButtonGroup, Tooltip, TooltipTrigger } from 'react-aria-components';
import buttons from './Button.module.css';
import styles from './Choices.module.css';

type SegmentedProps<T extends string> = {
  /** The group's name, which is read aloud but not shown. */
  label: string;
  value: T | undefined;
  /** An option with an icon shows its label as a tooltip. */
  options: readonly { id: T; label: string; icon?: LucideIcon }[];
  onChange: (value: T) => void;
};

export function Segmented<T extends string>({ label, value, options, onChange }: SegmentedProps<T>) {
  return (
    <ToggleButtonGroup
      className={styles.segments}
      aria-label={label}
      selectedKeys={value === undefined ? [] : [`:${value}`]}
    >
      {options.map(({ id, label: name, icon: Icon }) => (
        <TooltipTrigger key={id} delay={500} closeDelay={0} isDisabled={!Icon}>
          <ToggleButton id={`:${id}`} className={styles.segment} aria-label={name} onPress={() => onChange(id)}>
            {Icon ? <Icon size={15} aria-hidden /> : name}
          </ToggleButton>
          <Tooltip className={buttons.tooltip} offset={6}>
            {name}
          </Tooltip>
        </TooltipTrigger>
      ))}
    </ToggleButtonGroup>
  );
}

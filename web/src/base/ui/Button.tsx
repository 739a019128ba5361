import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import styles from './Button.module.css';
import { classes } from './classes';
import { spellKeys } from './spellKeys';

type Variant = 'primary' | 'normal' | 'quiet' | 'danger';

type ButtonProps = Omit<AriaButtonProps, 'children' | 'className' | 'isDisabled'> & {
  children?: ReactNode;
  className?: string;
  variant?: Variant;
  icon?: LucideIcon;
  tooltip?: string;
  /** A shortcut to show in the tooltip. */
  keys?: string;
  /** Disables the button. It can still be hovered and focused, so that its tooltip can give this reason. */
  disabledReason?: string | false | null;
};

export function Button({
  variant = 'normal',
  icon,
  tooltip,
  keys,
  disabledReason,
  className,
  children,
  isPending,
  ...rest
}: ButtonProps) {
  const Icon = isPending ? LoaderCircle : icon;
  // React Aria's pending state is not used, because it leaves a screen reader announcement behind after the button is
  // gone.
  const disabled =
    disabledReason || isPending ? { 'aria-disabled': true, onPress: undefined, type: 'button' as const } : {};
  return (
    <TooltipTrigger delay={disabledReason ? 150 : 500} closeDelay={0} isDisabled={!tooltip && !disabledReason}>
      <AriaButton
        {...rest}
        {...disabled}
        data-busy={isPending || undefined}
        className={classes(styles.button, styles[variant], className)}
      >
        {Icon && <Icon size={15} aria-hidden />}
        {children}
      </AriaButton>
      <Tooltip className={styles.tooltip} offset={6}>
        {disabledReason || tooltip}
        {keys && !disabledReason && <kbd>{spellKeys(keys)}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & {
  icon: LucideIcon;
  label: string;
  /** Makes it a toggle. */
  isSelected?: boolean;
};

export function IconButton({ label, isSelected, className, ...rest }: IconButtonProps) {
  return (
    <Button
      variant="quiet"
      tooltip={label}
      aria-label={label}
      aria-pressed={isSelected}
      {...rest}
      className={classes(styles.square, className)}
    />
  );
}

type LinkButtonProps = {
  href: string;
  children: ReactNode;
  /** Read aloud in place of `children`. */
  label?: string;
  icon?: LucideIcon;
  variant?: Variant;
  download?: boolean;
};

/** Downloads a file, or opens it in a new tab. */
export function LinkButton({ href, children, label, icon: Icon, variant = 'normal', download }: LinkButtonProps) {
  return (
    <a
      className={classes(styles.button, styles[variant])}
      href={href}
      aria-label={label}
      download={download}
      target={download ? undefined : '_blank'}
      rel="noreferrer"
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </a>
  );
}

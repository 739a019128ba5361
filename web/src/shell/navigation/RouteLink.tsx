import type { ComponentProps } from 'react';
import { addressOf, navigate, type ScreenId, type Target } from './routes';

/** A real link, which also leads to its target when the address is already that. */
export function RouteLink({
  screen,
  target,
  ...rest
}: Omit<ComponentProps<'a'>, 'target'> & { screen: ScreenId; target?: Target }) {
  return (
    <a
      {...rest}
      href={addressOf(screen, target)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        navigate(screen, target);
      }}
    />
  );
}

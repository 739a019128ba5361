import type { ComponentProps } from 'react';
import { addressOf, navigate, type ScreenId, type Target } from './routes';

/** A link to a screen. Unlike a plain link, it navigates even when the page is already at that address. */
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

import type { ReactNode } from 'react';
import styles from './Banner.module.css';

type BannerProps = { level?: 'warning' | 'error'; role?: 'alert' | 'status'; children: ReactNode };

/** A strip across a screen: an icon, a paragraph, and the buttons that answer it. */
export function Banner({ level = 'warning', role = 'alert', children }: BannerProps) {
  return (
    <div role={role} className={styles.banner} data-level={level}>
      {children}
    </div>
  );
}

import type { CSSProperties } from 'react';
import type { Token } from '../../base/api/tableTypes';
import { tokenName } from '../actions/menus';
import { useCarry } from '../gestures/carry';
import { useTable } from '../state/store';
import { seen, translation } from './geometry';
import styles from './Tokens.module.css';

export function Tokens({ isFar }: { isFar: boolean }) {
  const tokens = useTable((table) => table.tokens);
  const lifted = useCarry(({ load }) => (load?.kind === 'token' ? load.token.id : null));
  return tokens.map((token) => (
    <button
      key={token.id}
      type="button"
      className={styles.token}
      style={{ translate: translation(seen(token, isFar)) }}
      aria-label={tokenName(token)}
      data-token={token.id}
      data-lifted={lifted === token.id || undefined}
    >
      <TokenFace token={token} />
    </button>
  ));
}

export function TokenFace({ token: { kind, label, color, value, sides, rolls } }: { token: Token }) {
  const caption = label || (kind === 'die' ? `d${sides}` : '');
  return (
    <span className={styles.face} style={{ '--color': color } as CSSProperties}>
      {/* A new element at each roll, so that the same number twice still tumbles. */}
      <span key={rolls} className={styles[kind]} data-rolled={rolls > 0 || undefined}>
        {kind !== 'marker' && value}
      </span>
      {caption && <span className={styles.caption}>{caption}</span>}
    </span>
  );
}

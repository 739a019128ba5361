import { useEffect, useState } from 'react';
import { useWords } from '../base/i18n';
import { useHud } from './context';
import { Bar } from './kinds';
import styles from './kinds.module.css';
import { words } from './words';

const TICK = 250;
const URGENT_SECONDS = 5;

function clock(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const pad = (part: number) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function useTimeLeft([start, end]: [number, number], now: () => number) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setTicks((ticks) => ticks + 1), TICK);
    return () => clearInterval(ticker);
  }, []);

  const whole = Math.max(end - start, 1);
  const left = Math.min(Math.max(end - now(), 0), whole);
  const seconds = Math.ceil(left / 1000);
  return { share: left / whole, seconds, text: clock(seconds), isUrgent: seconds <= URGENT_SECONDS };
}

export function Countdown({ span, isLarge }: { span: [number, number]; isLarge: boolean }) {
  const t = useWords(words);
  const { share, text, isUrgent } = useTimeLeft(span, useHud().now);
  return (
    <div className={styles.countdown} data-large={isLarge} data-urgent={isUrgent}>
      <Bar share={share} />
      <b role="timer" aria-live="off" aria-label={t.timeLeft}>
        {text}
      </b>
    </div>
  );
}

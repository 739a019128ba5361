import { Play } from 'lucide-react';
import type { PlayerView, Spotlight, WidgetView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { useHud } from './context';
import type { Css } from './css';
import styles from './kinds.module.css';
import { Body, Chips, Glyph, HeaderImage, hasSymbol, inOrder, Paragraph, plain, Rich } from './parts';
import { words } from './words';

type Props = { widget: WidgetView; maxLines?: number };

export function Heading({ widget: { symbol, title, text }, maxLines }: Props) {
  if (!hasSymbol(symbol) && plain(title) + plain(text) === '') return null;
  return (
    <div className={styles.heading}>
      <Glyph symbol={symbol} />
      <div className={styles.words}>
        {plain(title) && (
          <div className={styles.title}>
            <Rich spans={title} />
          </div>
        )}
        <Body spans={text} maxLines={maxLines} />
      </div>
    </div>
  );
}

export function Counter({ widget, maxLines }: Props) {
  return (
    <div className={styles.counter}>
      <Heading widget={widget} maxLines={maxLines} />
      <span className={styles.amount}>
        <b>{widget.value}</b>
        {widget.max && ` / ${widget.max}`}
      </span>
    </div>
  );
}

export function Meter({ widget, maxLines }: Props) {
  const share = widget.share ?? 0;
  const amount = [widget.value, widget.max].filter(Boolean).join(' / ');
  return (
    <>
      <Counter widget={widget} maxLines={maxLines} />
      <meter
        className={styles.unseen}
        value={share}
        aria-label={plain(widget.title) || widget.id}
        aria-valuetext={amount}
      />
      <Bar share={share} />
    </>
  );
}

export function Bar({ share }: { share: number }) {
  return (
    <div className={styles.bar}>
      <div style={{ scale: `${share} 1` }} />
    </div>
  );
}

export function Lines({ lines, maxLines }: { lines: string[]; maxLines?: number }) {
  return (
    <div className={styles.lines}>
      {inOrder(lines, (line, key) => (
        <Paragraph key={key} maxLines={maxLines}>
          {line}
        </Paragraph>
      ))}
    </div>
  );
}

export function Players({ players, maxLines }: { players: PlayerView[]; maxLines?: number }) {
  const t = useWords(words);
  return players.map((player) => {
    const css: Css = { '--seat': player.color };
    return (
      <div
        key={player.seat}
        className={styles.player}
        style={css}
        data-player={player.seat}
        data-active={player.active}
      >
        <HeaderImage path={player.header_image} />
        <div className={styles.standing}>
          <span className={styles.name}>
            <Glyph symbol={player.symbol} />
            <bdi>{player.name}</bdi>
            {player.active && <Play size="0.7em" fill="currentColor" role="img" aria-label={t.active} />}
          </span>
          <Chips counters={player.counters} badges={player.badges} />
        </div>
        <Body spans={player.text} maxLines={maxLines} />
      </div>
    );
  });
}

export function SpotlitCard({ spotlight: { label, picture } }: { spotlight: Spotlight }) {
  const { screen, height, pictureUrl } = useHud();
  if (!picture?.hash) return <div className={styles.title}>{label}</div>;
  const shape = picture.width / picture.height;
  const width = Math.round(Math.min(screen === 'phone' ? 200 : 240, height * 0.42 * shape));
  const css = { height: width / shape, aspectRatio: shape, borderRadius: (picture.corner / picture.width) * width };
  return (
    <figure className={styles.card}>
      <img src={pictureUrl(picture.hash, width)} alt={label} style={css} draggable={false} />
      <figcaption aria-hidden>{label}</figcaption>
    </figure>
  );
}

import { Search, Shuffle, X } from 'lucide-react';
import { useState } from 'react';
import type { CardView, Look as LookView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button, IconButton } from '../../base/ui/Button';
import { TextField } from '../../base/ui/TextField';
import { pileName, shuffleAndClose } from '../actions/moves';
import { Face } from '../cards/Card';
import { useCarry } from '../gestures/carry';
import { useScreen } from '../state/screen';
import { send } from '../state/socket';
import { useTable } from '../state/store';
import { openPanel, useView } from '../state/view';
import { words } from '../words';
import { hasWords } from './finding';
import { TrayCard, widthAt } from './TrayCard';
import styles from './Trays.module.css';

const useCardHeight = () => useScreen(({ screen }) => (screen === 'phone' ? 148 : 196));

/** The cards that only this viewer sees, in a search or a peek. */
export function Look({ look }: { look: LookView }) {
  const t = useWords(words);
  const [filter, setFilter] = useState('');
  const height = useCardHeight();
  const isCarrying = useCarry(({ load }) => load !== null);
  const name = useTable((table) => {
    const pile = table.piles.get(look.pile);
    return pile && pile.name !== null ? pileName(table, pile, table.you.seat) : undefined;
  });
  const title = look.is_search ? t.searching(name) : t.peeking(name);
  const cards = look.cards.filter((card) => hasWords(`${card.name ?? ''} ${card.type_line ?? ''}`, filter));
  const finish = () => send({ type: 'end_look' });

  return (
    <section className={styles.look} aria-label={title} data-look data-aside={isCarrying || undefined}>
      <header>
        <h2>
          {title}
          <small>{look.is_search || look.cards.length < 2 ? t.onlyYou : `${t.onlyYou} ${t.topFirst}`}</small>
        </h2>
        {look.is_search && (
          <TextField
            label={t.findCard}
            className={styles.filter}
            labelPlace="hidden"
            placeholder={t.findCard}
            icon={Search}
            value={filter}
            onChange={setFilter}
          />
        )}
        {look.is_search && (
          <Button icon={Shuffle} onPress={() => shuffleAndClose(look.pile)}>
            {t.shuffleAndClose}
          </Button>
        )}
        <Button variant="primary" onPress={finish}>
          {t.done}
        </Button>
      </header>
      <div className={styles.grid}>
        {cards.map((card) => (
          <TrayCard key={card.handle} card={card} height={height} />
        ))}
        {cards.length === 0 && <p>{t.noCards}</p>}
      </div>
    </section>
  );
}

/** The cards that another player shows. They stay until closed, and block nothing. */
export function Revealed({ name, cards }: { name: string; cards: CardView[] }) {
  const t = useWords(words);
  const height = useCardHeight();
  return (
    <section className={styles.revealed} aria-label={t.reveals(name)}>
      <header>
        <h2>{t.reveals(name)}</h2>
        <IconButton icon={X} label={t.close} onPress={() => useView.setState({ revealed: null })} />
      </header>
      <div className={styles.grid}>
        {[...cards.entries()].map(([position, card]) => (
          <button
            key={position}
            type="button"
            className={styles.card}
            style={{ width: widthAt(card, height), height }}
            onClick={() => openPanel({ kind: 'read', card })}
          >
            <Face picture={card.picture} name={card.name} shownWidth={widthAt(card, height)} />
          </button>
        ))}
      </div>
    </section>
  );
}

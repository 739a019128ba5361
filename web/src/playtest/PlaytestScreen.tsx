import { Dices, MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { routes } from '../base/api/routes';
import { useLanguage, useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { findCard, useEdition, useGame } from '../base/store/store';
import { useResource } from '../base/store/useResource';
import { Button, EmptyState, Hint, Segmented, Spacer, Toolbar, useSize } from '../base/ui';
import { CardPicture } from '../shell/pictures/CardPicture';
import { CardTable } from './CardTable';
import { HostPanel } from './HostPanel';
import { useListing } from './listing';
import styles from './Playtest.module.css';
import { sorted, type TestedCard } from './sorting';
import { words } from './words';

export function PlaytestScreen() {
  return (
    <div className={styles.columns}>
      <HostPanel />
      <Results />
    </div>
  );
}

function Results() {
  const t = useWords(words);
  const language = useLanguage();
  const { data, problem } = useResource(routes.playtest(useEdition()));
  const { order, scope } = useListing();

  if (problem) {
    return (
      <div className={styles.refusal} role="alert">
        <ProblemNote problem={problem} />
      </div>
    );
  }
  if (!data) return null;
  if (data.cards.length === 0) return <EmptyState icon={Dices} title={t.none} text={t.noneText} />;

  const notes = data.cards.reduce((sum, card) => sum + card.notes.length, 0);
  const shown = data.cards.filter((card) => scope === 'all' || card.notes.length > 0);
  return (
    <div className={styles.screen}>
      <Toolbar>
        <Segmented
          label={t.show}
          value={scope}
          options={(['all', 'withNotes'] as const).map((id) => ({ id, label: t[id] }))}
          onChange={(scope) => useListing.setState({ scope })}
        />
        <Spacer />
        <Hint>{t.totals(data.games, notes)}</Hint>
      </Toolbar>
      {shown.length > 0 ? (
        <Findings cards={sorted(shown, order, language)} />
      ) : (
        <EmptyState icon={MessageSquareText} title={t.noNotes} text={t.noNotesText}>
          <Button onPress={() => useListing.setState({ scope: 'all' })}>{t.showAll}</Button>
        </EmptyState>
      )}
    </div>
  );
}

/** The list of tested cards. Beside it is the card that was last pointed at, large enough to read against its notes. */
function Findings({ cards }: { cards: TestedCard[] }) {
  const t = useWords(words);
  const game = useGame();
  const [measure, room] = useSize();
  const [pointedAt, setPointedAt] = useState<string>();
  const first = cards.find(({ key }) => findCard(game, key));
  const pictured = (findCard(game, pointedAt) ?? findCard(game, first?.key))?.card;
  return (
    <div className={styles.body}>
      <CardTable cards={cards} onPoint={setPointedAt} />
      {pictured && (
        <div ref={measure} className={styles.stage}>
          <CardPicture
            request={{ card: pictured.key }}
            alt={t.pointedAt(pictured.name)}
            width={room.width}
            maxHeight={room.height}
          />
        </div>
      )}
    </div>
  );
}

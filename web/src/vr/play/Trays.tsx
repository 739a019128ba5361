import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardView, Look } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { pileName, shuffleAndClose } from '../../table/actions/moves';
import { send } from '../../table/state/socket';
import { useTable } from '../../table/state/store';
import { openPanel, useView } from '../../table/state/view';
import { words } from '../../table/words';
import { COLORS } from '../colors';
import { CardImage } from '../panels/CardImage';
import { Label } from '../panels/Label';
import { Pager, usePages } from '../panels/Pager';
import { Mount, Panel, Row } from '../panels/Panel';
import { Button, Pressable } from '../panels/Pressable';
import { poseTowards } from '../space';
import { showMenu } from './useHandling';

const POSE = poseTowards(0, -20, 0.55);
const PAGE = 10;

type TrayProps = {
  title: string;
  note?: string;
  cards: CardView[];
  onPick: (card: CardView) => void;
  children: ReactNode;
};

function Tray({ title, note, cards, onPick, children }: TrayProps) {
  const t = useWords(words);
  const { shown, ...pages } = usePages([...cards.entries()], PAGE);
  return (
    <Mount pose={POSE} layer="tray" anchorY="center">
      <Panel room={690} minWidth={340}>
        <Label text={title} size={16} isBold />
        {note && <Label text={note} size={13} color={COLORS.quiet} />}
        <Row gap={6} justifyContent="center">
          {shown.map(([position, card]) => (
            <Pressable
              key={position}
              faceIn={() => ({ name: card.name ?? t.faceDown, tint: COLORS.highlight, emphasis: 'subtle' })}
              paddingX={2}
              paddingY={2}
              onPress={() => onPick(card)}
            >
              {() => <CardImage picture={card.picture} size={160} />}
            </Pressable>
          ))}
          {cards.length === 0 && <Label text={t.noCards} color={COLORS.quiet} />}
        </Row>
        <Row justifyContent={pages.count > 1 ? 'space-between' : 'flex-end'}>
          {pages.count > 1 && <Pager {...pages} />}
          <Row>{children}</Row>
        </Row>
      </Panel>
    </Mount>
  );
}

/** The cards that only this viewer sees, in a search or a peek. */
export function LookTray({ look }: { look: Look }) {
  const t = useWords(words);
  const name = useTable((table) => {
    const pile = table.piles.get(look.pile);
    return pile && pile.name !== null ? pileName(table, pile, table.you.seat) : undefined;
  });
  const finish = () => send({ type: 'end_look' });
  return (
    <Tray
      title={look.is_search ? t.searching(name) : t.peeking(name)}
      note={look.is_search || look.cards.length < 2 ? t.onlyYou : `${t.onlyYou} ${t.topFirst}`}
      cards={look.cards}
      onPick={({ handle }) => showMenu({ kind: 'cards', handles: [handle] })}
    >
      {look.is_search && <Button label={t.shuffleAndClose} icon={Shuffle} onPress={() => shuffleAndClose(look.pile)} />}
      <Button label={t.done} emphasis="strong" onPress={finish} />
    </Tray>
  );
}

export function RevealedTray({ name, cards }: { name: string; cards: CardView[] }) {
  const t = useWords(words);
  return (
    <Tray title={t.reveals(name)} cards={cards} onPick={(card) => openPanel({ kind: 'read', card })}>
      <Button label={t.close} onPress={() => useView.setState({ revealed: null })} />
    </Tray>
  );
}

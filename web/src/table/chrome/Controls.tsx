import { Dices, type LucideIcon, Menu, MessageSquare, PencilLine, TriangleAlert, Wifi, WifiOff } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useWords } from '../../base/i18n';
import { Button, IconButton } from '../../base/ui/Button';
import type { Action } from '../actions/action';
import { tableActions } from '../actions/tableActions';
import { words as actionWords } from '../actions/words';
import { words as choiceWords } from '../choices/words';
import { EnterButton } from '../headset/Headset';
import { useRulebook } from '../rulebook/state';
import { useScreen } from '../state/screen';
import { mayPlay, ownSeat, useTable } from '../state/store';
import { openMenuAt, openPanel, useView } from '../state/view';
import { useVisitor } from '../state/visitor';
import { words } from '../words';
import styles from './Chrome.module.css';

/**
 * Shows the game's name and the viewer's role. On a tablet it also holds the connection, the faults and the chat, which
 * have no other place there.
 */
export function RoomBadge() {
  const t = useWords(words);
  const game = useTable((table) => table.game);
  const seat = useTable(ownSeat);
  const isHost = useTable(({ you }) => you.is_host);
  const { replay } = useWords(choiceWords);
  const hostRole = useTable(({ you }) => (you.replay ? replay : t.host));
  const isTablet = useScreen(({ screen }) => screen === 'tablet');
  const role = [seat?.name, isHost && hostRole, !seat && !isHost && t.spectator, game?.variant].filter(Boolean);
  return (
    <>
      <div className={styles.badge}>
        {isTablet && <Connection />}
        <div>
          <h1>{game?.name}</h1>
          <p>{role.join(' · ')}</p>
        </div>
        {isTablet && <FaultsButton />}
        {isTablet && <ChatButton />}
      </div>
      <EnterButton />
    </>
  );
}

export function Connection({ isWorded }: { isWorded?: boolean }) {
  const t = useWords(words);
  const link = useTable((table) => table.link);
  const Icon = link === 'connected' ? Wifi : WifiOff;
  return (
    <div className={styles.connection} role="status" aria-label={t.connection} data-link={link}>
      <Icon size={15} aria-hidden />
      <span className={isWorded ? undefined : styles.unseen}>{t[link]}</span>
    </div>
  );
}

function ActionButton({
  action,
  isSelected,
}: {
  action: (Action & { icon: LucideIcon }) | false;
  isSelected?: boolean;
}) {
  if (!action) return null;
  const { icon, label, keys, disabledReason, run } = action;
  return (
    <IconButton
      icon={icon}
      label={label}
      keys={keys}
      disabledReason={disabledReason}
      isSelected={isSelected}
      onPress={run}
    />
  );
}

/** The table's actions. The caller renders again when the viewer or the language changes, and not when cards move. */
function useTableActions() {
  useWords(words);
  useTable(({ you }) => you);
  useRulebook();
  return tableActions(useTable.getState());
}

export function Toolbar() {
  const t = useWords(words);
  const all = useTableActions();
  const isSelecting = useView((view) => view.isSelecting);
  return (
    <div className={styles.group} role="toolbar" aria-label={t.tools}>
      <ActionButton action={all.undo} />
      <ActionButton action={all.select} isSelected={isSelecting} />
      <ActionButton action={all.token} />
      <ActionButton action={all.zoomOut} />
      <ActionButton action={all.fit} />
      <ActionButton action={all.zoomIn} />
      <ActionButton action={all.bots} />
      {all.invite && (
        <Button variant="primary" icon={all.invite.icon} onPress={all.invite.run}>
          {all.invite.label}
        </Button>
      )}
    </div>
  );
}

export function UtilityButtons() {
  const all = useTableActions();
  return (
    <div className={styles.group}>
      <FaultsButton />
      <ActionButton action={all.rules} />
      <ActionButton action={all.log} />
      {/* There is room for four buttons, and the menu has the help too. */}
      {!(all.faults && all.rules) && <ActionButton action={all.help} />}
      <MenuButton />
    </div>
  );
}

export function MenuButton() {
  const t = useWords(words);
  return <IconButton icon={Menu} label={t.menu} onPress={({ target }) => openMenuAt({ kind: 'table' }, target)} />;
}

export function DiceButton() {
  const t = useWords(actionWords);
  if (!useTable((table) => mayPlay(table) && !table.you.replay)) return null;
  return (
    <div className={styles.square}>
      <IconButton icon={Dices} label={t.rollDice} onPress={({ target }) => openMenuAt({ kind: 'dice' }, target)} />
    </div>
  );
}

function FaultsButton() {
  const t = useWords(actionWords);
  const count = useTable(({ you }) => you.faults.length);
  if (count === 0) return null;
  return (
    <span className={styles.counted} data-count={count} data-fault>
      <IconButton icon={TriangleAlert} label={t.faults(count)} onPress={() => openPanel({ kind: 'faults' })} />
    </span>
  );
}

function ChatButton() {
  const t = { ...useWords(words), ...useWords(actionWords) };
  const unread = useView(({ unreadChat }) => unreadChat);
  const label = unread > 0 ? `${t.log}, ${t.unread(unread)}` : t.log;
  return (
    <span className={styles.counted} data-count={unread || undefined}>
      <IconButton icon={MessageSquare} label={label} onPress={() => openPanel({ kind: 'log' })} />
    </span>
  );
}

/** A phone's two status squares. While the connection is fine, faults take its square. */
export function StatusSquares() {
  const hasFaults = useTable(({ you, link }) => you.faults.length > 0 && link === 'connected');
  return (
    <>
      <div className={hasFaults ? styles.unseen : styles.square}>
        <Connection />
      </div>
      {hasFaults && (
        <div className={styles.square}>
          <FaultsButton />
        </div>
      )}
      <div className={styles.square}>
        <ChatButton />
      </div>
    </>
  );
}

const seatColor = (color: string) => ({ '--seat': color }) as CSSProperties;

export function PlayerPills() {
  const t = { ...useWords(words), ...useWords(actionWords), bot: useWords(choiceWords).bot };
  const seats = useTable((table) => table.seats);
  const own = useTable(ownSeat);
  const spectators = useTable(({ game }) => game?.spectators ?? 0);
  const isCrowded = seats.length > 4;
  const visitor = useVisitor(({ name }) => name);
  return (
    <ul className={styles.pills} aria-label={t.players}>
      {seats.map(({ id, name, color, is_present, bot }) => (
        <li key={id} style={seatColor(color)} data-away={!(is_present || bot) || undefined}>
          <i />
          <b title={name}>{isCrowded ? [...name][0] : name}</b>
          {!isCrowded && bot && t.bot}
          {!isCrowded && !bot && (id === own?.id ? t.you : !is_present && t.away)}
        </li>
      ))}
      {spectators > 0 && <li>{t.watching(spectators)}</li>}
      {!(own ? own.is_named : visitor) && (
        <li className={styles.ask}>
          <Button variant="quiet" icon={PencilLine} onPress={() => openPanel({ kind: 'name' })}>
            {t.addName}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function AvatarRail() {
  const t = useWords(actionWords);
  const seats = useTable((table) => table.seats);
  const own = useTable(({ you }) => you.seat);
  return (
    <button
      type="button"
      className={styles.rail}
      data-crowded={seats.length > 5 || undefined}
      aria-label={t.players}
      onClick={() => openPanel({ kind: 'players' })}
    >
      {seats.map(({ id, name, color, is_present, bot }) => (
        <span
          key={id}
          style={seatColor(color)}
          data-away={!(is_present || bot) || undefined}
          data-own={id === own || undefined}
        >
          <b data-initial={[...name][0]} />
        </span>
      ))}
    </button>
  );
}

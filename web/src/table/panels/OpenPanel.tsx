import { useEffect, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { Reader } from '../cards/Reader';
import { ChatField, LogLines } from '../chrome/Log';
import { Rulebook } from '../rulebook/Rulebook';
import { handOf, useTable } from '../state/store';
import { openPanel, type Panel, useView } from '../state/view';
import { words as tableWords } from '../words';
import { Dialog } from './Dialog';
import { Choices } from './fields';
import { CountersForm, DiceForm, NameForm, NoteForm, NumberForm, TokenForm } from './forms';
import { Help } from './Help';
import { Faults, Invitations, Saves } from './host';
import styles from './Panels.module.css';
import { words } from './words';

const PLAIN = {
  invite: Invitations,
  saves: Saves,
  faults: Faults,
  log: Log,
  help: Help,
  rules: Rulebook,
  name: NameForm,
  players: Players,
  dice: DiceForm,
};

export function OpenPanel({ panel }: { panel: Panel }) {
  switch (panel.kind) {
    case 'read':
      return <Reader card={panel.card} />;
    case 'note':
      return <NoteForm card={panel.card} />;
    case 'counters':
      return <CountersForm handles={panel.handles} />;
    case 'token':
      return <TokenForm at={panel.at} />;
    case 'number':
      return <NumberForm {...panel} />;
    default: {
      const Plain = PLAIN[panel.kind];
      return <Plain />;
    }
  }
}

function Log() {
  const t = useWords(words);
  const [onlyChat, setOnlyChat] = useState(false);
  useEffect(() => useView.setState({ unreadChat: 0 }), []);
  const options = [
    { value: false, label: t.everything },
    { value: true, label: t.chat },
  ];
  return (
    <Dialog title={t.log} width={520}>
      <div className={styles.log}>
        <Choices label={t.show} options={options} value={onlyChat} onChange={setOnlyChat} />
        <LogLines length={Infinity} label={t.log} onlyChat={onlyChat} />
        <ChatField />
      </div>
    </Dialog>
  );
}

function Players() {
  const t = { ...useWords(tableWords), ...useWords(words) };
  const table = useTable();
  const footer = <Button onPress={() => openPanel({ kind: 'name' })}>{t.yourName}…</Button>;
  return (
    <Dialog title={t.players} width={380} footer={footer}>
      {table.seats.map(({ id, name, color, is_present }) => (
        <p key={id} className={styles.player}>
          <i style={{ background: color }} />
          <b>{name}</b>
          <span>{id === table.you.seat ? t.you : !is_present && t.away}</span>
          {t.inHand(handOf(table, id)?.count ?? 0)}
        </p>
      ))}
      <p className={styles.hint}>{t.watching(table.game?.spectators ?? 0)}</p>
    </Dialog>
  );
}

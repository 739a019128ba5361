import { useEffect, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Reader } from '../cards/Reader';
import { AllChoices } from '../choices/AllChoices';
import { ChatField, LogLines } from '../chrome/Log';
import { Rulebook } from '../rulebook/Rulebook';
import { type Panel, useView } from '../state/view';
import { Dialog } from './Dialog';
import { Choices } from './fields';
import { CountersForm, DiceForm, NameForm, NoteForm, NumberForm, TokenForm } from './forms';
import { Help } from './Help';
import { Faults, Invitations, Saves } from './host';
import styles from './Panels.module.css';
import { Players } from './Players';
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
  choices: AllChoices,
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

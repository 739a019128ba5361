import { Ellipsis, Hand, List, LocateFixed, LogOut, Menu } from 'lucide-react';

import { useWords } from '../../base/i18n';
import { words as actionWords } from '../../table/actions/words';
import { statusOf, waysOn } from '../../table/choices/status';
import { words as choiceWords } from '../../table/choices/words';
import { doerOf, wordEntry } from '../../table/chrome/wordEntry';
import { seen } from '../../table/felt/geometry';
import { words as headsetWords } from '../../table/headset/words';
import { useNotices } from '../../table/state/notices';
import { useMarks } from '../../table/state/presence';
import { send } from '../../table/state/socket';
import type { TableState } from '../../table/state/store';
import { words as tableWords } from '../../table/words';
import { COLORS, mix, readable } from '../colors';
import { besideHand, feltOf, poseOnFelt } from '../felt/layout';
import { ring } from '../felt/shapes';
import { Tag } from '../felt/Tag';
import { Label } from '../panels/Label';
import { Mount, Panel, Row } from '../panels/Panel';
import { Button } from '../panels/Pressable';
import { poseTowards } from '../space';
import { words } from '../words';
import { showMenu } from './useHandling';

const TOOLS = besideHand(1);
const FEED = besideHand(-1);
const NOTICES = poseTowards(0, -16, 0.42);
const FEED_LENGTH = 5;
const LONGEST_LINE = 140;
const WARNING = '#ffe3a8';

const shortened = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

type Props = { table: TableState; onRecenter: () => void; onExit: () => void };

/** The table's own controls, to the right of the hand. */
export function Tools({ table, onRecenter, onExit }: Props) {
  const t = { ...useWords(tableWords), ...useWords(actionWords), ...useWords(headsetWords), ...useWords(words) };
  const { choices } = useWords(choiceWords);
  const { rules, seat } = table.you;
  const hasChoices = Boolean(rules?.choices.length) || waysOn(table).length > 0;
  return (
    <Mount pose={TOOLS} layer="desk" anchorY="top" zoom={0.9}>
      <Panel room={190} padding={8} look={{ gap: 6 }}>
        {rules && <Label text={statusOf(table)} />}
        {hasChoices && <Button label={choices} icon={List} onPress={() => showMenu({ kind: 'choices' })} />}
        {seat !== null && !rules && (
          <Row flexWrap="no-wrap">
            <Button
              label={t.draw}
              icon={Hand}
              flexGrow={1}
              onPress={() => send({ type: 'draw', pile: null, count: 1 })}
            />
            <Button label={t.handActions} icon={Ellipsis} isIconOnly onPress={() => showMenu({ kind: 'hand' })} />
          </Row>
        )}
        <Button label={t.menu} icon={Menu} onPress={() => showMenu({ kind: 'table' })} />
        <Button label={t.recenter} icon={LocateFixed} onPress={onRecenter} />
        <Button label={t.exit} icon={LogOut} onPress={onExit} />
      </Panel>
    </Mount>
  );
}

/** The last lines of the log and the chat, to the left of the hand. */
export function Feed({ table }: { table: TableState }) {
  const t = useWords(words);
  const spans = table.log.slice(-FEED_LENGTH).flatMap((entry) => {
    const color = table.seats.find(({ id }) => id === entry.seat)?.color ?? null;
    const doer = `${doerOf(entry)}${entry.deed === 'chat' ? ':' : ''}`;
    return [
      { text: doer && `${doer} `, bold: true, italic: false, color },
      { text: `${shortened(wordEntry(entry, table))}\n`, bold: false, italic: false, color: null },
    ];
  });
  return (
    <Mount pose={FEED} layer="desk" anchorY="top" zoom={0.9}>
      <Panel room={200} width={200} padding={10}>
        <Label text={spans} size={13} />
        <Label text={t.guide} size={12} color={mix(COLORS.panel, COLORS.quiet, 0.8)} />
      </Panel>
    </Mount>
  );
}

/** Refusals, rolls and a lost connection, in front of all else. A ray passes through them. */
export function Notices({ table: { link } }: { table: TableState }) {
  const t = useWords(tableWords);
  const { notices } = useNotices();
  const trouble = link === 'lost' ? t.lostHint : link === 'expired' && t.expiredHint;
  return (
    <Mount pose={NOTICES} layer="notice" anchorY="top">
      {[...(trouble ? [{ text: trouble, isRefusal: true }] : []), ...notices].map(({ text, isRefusal }) => (
        <Panel
          key={text}
          room={400}
          padding={10}
          pointerEvents="none"
          look={{ background: isRefusal ? '#3d2f10' : '#262b33' }}
        >
          <Label text={text} color={isRefusal ? WARNING : COLORS.ink} />
        </Panel>
      ))}
    </Mount>
  );
}

/** Others' pointers, and everyone's pings. */
export function Presence({ table }: { table: TableState }) {
  const felt = feltOf(table);
  return Object.entries(useMarks()).map(([key, mark]) => {
    const size = mark.type === 'ping' ? 44 : 3;
    return (
      <group key={key} {...poseOnFelt(felt, seen(mark, felt.isFar), 24)}>
        <mesh geometry={ring(size, size, size / 2, 3)}>
          <meshBasicMaterial color={mark.color} />
        </mesh>
        <Tag
          text={mark.name}
          size={10}
          room={120}
          color={readable(mark.color)}
          background={COLORS.panel}
          position-z={18}
          rotation-x={1}
        />
      </group>
    );
  });
}

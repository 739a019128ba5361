import type { ReactNode } from 'react';
import { useWords } from '../../base/i18n';
import type { ChromeName } from '../../hud';
import { words as actionWords } from '../actions/words';
import { useChrome } from '../state/screen';
import { handOf, useTable } from '../state/store';
import { Hand } from '../trays/Hand';
import styles from './Chrome.module.css';
import {
  AvatarRail,
  Connection,
  DiceButton,
  MenuButton,
  PlayerPills,
  RoomBadge,
  StatusSquares,
  Toolbar,
  UtilityButtons,
} from './Controls';
import { ChatField, LogLines } from './Log';

const FEED_LENGTH = 40;

/** The table's own controls, each in the box that this kind of screen gives it. */
export function Chrome() {
  const t = useWords(actionWords);
  const boxes = useChrome();
  const hand = useTable((table) => handOf(table, table.you.seat));
  const isReplay = useTable(({ you }) => you.replay !== undefined);

  function at(name: ChromeName, control: ReactNode, justifyContent = 'start') {
    const box = boxes[name];
    if (!box) return null;
    const { x: left, y: top, width, height } = box;
    return (
      <div className={styles.box} style={{ left, top, width, height, justifyContent }} data-chrome={name}>
        {control}
      </div>
    );
  }

  return (
    <>
      {at(
        'menuButton',
        <div className={styles.square}>
          <MenuButton />
        </div>,
      )}
      {at('roomBadge', <RoomBadge />)}
      {at('avatarRail', <AvatarRail />)}
      {at('toolbar', <Toolbar />, 'center')}
      {at(
        'connectionPill',
        <div className={styles.pill}>
          <Connection isWorded />
        </div>,
        'end',
      )}
      {at('statusSquares', <StatusSquares />, 'end')}
      {at('utilityButtons', <UtilityButtons />, 'end')}
      {at('playerPills', <PlayerPills />)}
      {at('dice', <DiceButton />, 'end')}
      {at(
        'chatFeed',
        <div className={styles.feed}>
          <LogLines length={FEED_LENGTH} label={t.log} />
          {!isReplay && <ChatField />}
        </div>,
      )}
      {hand && boxes.handDrawer && <Hand hand={hand} box={boxes.handDrawer} />}
    </>
  );
}

import {
  Armchair,
  BookOpen,
  Bot,
  CircleHelp,
  CirclePlus,
  Dices,
  Hand,
  Languages,
  Layers,
  List,
  LogOut,
  Maximize,
  MessageSquare,
  PencilLine,
  RectangleGoggles,
  RefreshCcw,
  RotateCcw,
  Save,
  Shuffle,
  SquareDashedMousePointer,
  TriangleAlert,
  Undo2,
  UserPlus,
  Users,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { wordsNow } from '../../base/i18n';
import { usePreferences } from '../../base/i18n/preferences';
import { words as choiceWords } from '../choices/words';
import { fit, freeMiddle, placeAt, zoom } from '../felt/camera';
import { enterVr, useHeadset } from '../headset/session';
import { words as headsetWords } from '../headset/words';
import { useRulebook } from '../rulebook/state';
import { words as rulebookWords } from '../rulebook/words';
import { send } from '../state/socket';
import { handOf, mayMoveFreely, mayPlay, type TableState } from '../state/store';
import { openPanel, stopSelecting, useView } from '../state/view';
import { type Action, offered } from './action';
import { words } from './words';

const OPENING_HAND = 7;

/** The actions that concern no card. They are given by name, so that each screen can lay them out in its own way. */
export function tableActions(table: TableState) {
  const t = wordsNow(words);
  const { you } = table;
  const opening =
    (kind: 'invite' | 'saves' | 'faults' | 'log' | 'help' | 'rules' | 'name' | 'players' | 'choices') => () =>
      openPanel({ kind });
  const forHost = <T extends Action>(action: T) => you.is_host && !you.replay && action;
  const forPlayer = <T extends Action>(action: T) => mayPlay(table) && !you.replay && action;
  const forFreePlay = <T extends Action>(action: T) => mayMoveFreely(table) && action;
  const drawsFreely = you.seat !== null && mayMoveFreely(table);
  const sitting = (seat: string | null) => () => send({ type: 'sit', seat });
  const seats = table.seats.map(({ id, name, color, is_present }) => ({
    label: name,
    color,
    run: sitting(id),
    disabledReason: is_present && (id === you.seat ? t.yourSeat : t.seatTaken),
  }));
  const playsMagic = drawsFreely && table.game?.is_magic === true;
  const isHandEmpty = handOf(table, you.seat)?.count === 0;
  const hasTurnedCards = [...table.piles.values()].some(({ cards }) => cards.some(({ quarters }) => quarters !== 0));
  const { support } = useHeadset.getState();
  const isEnglish = usePreferences.getState().language === 'en';
  return {
    choices: Boolean(you.rules?.choices.length) && {
      label: wordsNow(choiceWords).list,
      icon: List,
      keys: 'C',
      isFlatOnly: true,
      run: opening('choices'),
    },
    bots: you.rules !== undefined && forHost({ label: wordsNow(choiceWords).bots, icon: Bot, run: opening('players') }),
    draw: drawsFreely && {
      label: t.draw,
      icon: Hand,
      keys: 'D',
      run: () => send({ type: 'draw', pile: null, count: 1 }),
    },
    untap: playsMagic && {
      label: t.untapAll,
      icon: RefreshCcw,
      keys: 'U',
      run: () => send({ type: 'untap_all' }),
      disabledReason: !hasTurnedCards && t.nothingTapped,
    },
    newHand:
      playsMagic &&
      (isHandEmpty
        ? { label: t.drawSeven, icon: Layers, run: () => send({ type: 'draw', pile: null, count: OPENING_HAND }) }
        : { label: t.mulligan, icon: Shuffle, run: () => send({ type: 'mulligan' }) }),
    select: forFreePlay({
      label: t.selectMany,
      isFlatOnly: true,
      icon: SquareDashedMousePointer,
      run: () => (useView.getState().isSelecting ? stopSelecting() : useView.setState({ isSelecting: true })),
    }),
    token: forFreePlay({
      label: t.addToken,
      icon: CirclePlus,
      run: () => openPanel({ kind: 'token', at: placeAt(freeMiddle()) }),
    }),
    dice: forPlayer({ label: t.rollDice, icon: Dices, more: diceActions() }),
    zoomOut: { label: t.zoomOut, icon: ZoomOut, keys: '-', keepsOpen: true, run: () => zoom(0.8) },
    zoomIn: { label: t.zoomIn, icon: ZoomIn, keys: '+', keepsOpen: true, run: () => zoom(1.25) },
    fit: { label: t.fit, icon: Maximize, keys: '0', isFlatOnly: true, run: fit },
    undo: forHost({
      label: t.undo,
      icon: Undo2,
      keys: 'Mod+Z',
      run: () => send({ type: 'undo' }),
      disabledReason: !you.can_undo && t.nothingToUndo,
    }),
    invite: forHost({ label: t.invite, icon: UserPlus, run: opening('invite') }),
    sit: forHost({
      label: t.takeSeat,
      icon: Armchair,
      more: offered([...seats, you.seat !== null && { label: t.standUp, icon: LogOut, run: sitting(null) }]),
    }),
    saves: forHost({ label: t.saves, icon: Save, run: opening('saves') }),
    restart: forHost({ label: t.restart, icon: RotateCcw, run: () => send({ type: 'restart' }) }),
    faults: you.faults.length > 0 && {
      label: t.faults(you.faults.length),
      icon: TriangleAlert,
      run: opening('faults'),
    },
    log: { label: t.log, icon: MessageSquare, run: opening('log') },
    players: { label: t.players, icon: Users, run: opening('players') },
    name: { label: t.yourName, icon: PencilLine, run: opening('name') },
    vr: support !== 'none' && {
      label: wordsNow(headsetWords).enter,
      icon: RectangleGoggles,
      run: enterVr,
      disabledReason: support === 'insecure' && wordsNow(headsetWords).needsHttps,
    },
    rules: useRulebook.getState().exists && {
      label: wordsNow(rulebookWords).rules,
      icon: BookOpen,
      isFlatOnly: true,
      run: opening('rules'),
    },
    help: { label: t.help, icon: CircleHelp, keys: '?', run: opening('help') },
    language: {
      label: isEnglish ? 'Español' : 'English',
      icon: Languages,
      run: () => usePreferences.setState({ language: isEnglish ? 'es' : 'en' }),
    },
  } satisfies Record<string, Action | false>;
}

export function viewActions(table: TableState): Action[] {
  return offered(Object.values(tableActions(table)));
}

export function diceActions(): Action[] {
  const t = wordsNow(words);
  const rolling = (count: number, sides: number) => ({
    label: `${count > 1 ? count : ''}d${sides}`,
    icon: Dices,
    run: () => send({ type: 'roll', count, sides }),
  });
  return [
    rolling(1, 6),
    rolling(2, 6),
    ...[2, 4, 8, 10, 12, 20].map((sides) => rolling(1, sides)),
    { label: t.otherDice, icon: PencilLine, isFlatOnly: true, run: () => openPanel({ kind: 'dice' }) },
  ];
}

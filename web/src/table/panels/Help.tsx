import { defineWords, useWords } from '../../base/i18n';
import { spellKeys } from '../../base/ui/spellKeys';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';
import { Dialog } from './Dialog';
import styles from './Panels.module.css';

const words = defineWords(
  {
    help: 'Help',
    click: 'Click a card, pile or token',
    tap: 'Tap a card, pile or token',
    actions: 'Its actions',
    drag: 'Drag a card',
    move: 'Move it, or the top card of a pile',
    holdAndDrag: 'Hold a pile, then drag',
    moveAll: 'Move the whole pile',
    rest: 'Rest the pointer on a card',
    hold: 'Hold a card',
    read: 'Read it large',
    wheel: 'Drag the felt, turn the wheel',
    pinch: 'Drag the felt, pinch',
    look: 'Pan and zoom',
    shift: 'Shift and click or drag',
    holdFelt: 'Hold the felt, then drag',
    select: 'Select many',
    doubleClick: 'Double-click the felt, or G',
    doubleTap: 'Double-tap the felt',
    ping: 'Ping',
    keys: 'Keys act on the selection, or on what the pointer is over. Each menu lists its own.',
    undo: 'Undo (the host)',
    draw: 'Draw',
    fit: 'Fit the table',
    clickLit: 'Click or drag a lit card',
    tapLit: 'Tap or drag a lit card',
    choose: 'Play it',
    rightClick: 'Right-click a card',
    list: 'List your choices',
  },
  {
    help: 'Ayuda',
    click: 'Clic en una carta, montón o ficha',
    tap: 'Toca una carta, montón o ficha',
    actions: 'Sus acciones',
    drag: 'Arrastra una carta',
    move: 'Moverla, o la de arriba de un montón',
    holdAndDrag: 'Mantén un montón y arrastra',
    moveAll: 'Mover todo el montón',
    rest: 'Deja el puntero sobre una carta',
    hold: 'Mantén una carta',
    read: 'Leerla en grande',
    wheel: 'Arrastra el tapete, gira la rueda',
    pinch: 'Arrastra el tapete, pellizca',
    look: 'Desplazar y ampliar',
    shift: 'Mayús y clic o arrastre',
    holdFelt: 'Mantén el tapete y arrastra',
    select: 'Elegir varias',
    doubleClick: 'Doble clic en el tapete, o G',
    doubleTap: 'Toca dos veces el tapete',
    ping: 'Señalar',
    keys: 'Las teclas actúan sobre la selección, o sobre lo que hay bajo el puntero. Cada menú muestra las suyas.',
    undo: 'Deshacer (el anfitrión)',
    draw: 'Robar',
    fit: 'Ver toda la mesa',
    clickLit: 'Haz clic en una carta iluminada, o arrástrala',
    tapLit: 'Toca o arrastra una carta iluminada',
    choose: 'Jugarla',
    rightClick: 'Clic derecho en una carta',
    list: 'Ver tus opciones',
  },
);

export function Help() {
  const t = useWords(words);
  const hasMouse = useScreen(({ screen }) => screen === 'desktop');
  const hasRules = useTable(({ you }) => you.rules !== undefined);
  const keys = [
    hasRules ? { how: 'C', what: t.list } : { how: 'D', what: t.draw },
    { how: '0', what: t.fit },
    { how: spellKeys('Mod+Z'), what: t.undo },
  ];
  const byRules = [
    { how: hasMouse ? t.clickLit : t.tapLit, what: t.choose },
    ...(hasMouse ? [{ how: t.rightClick, what: t.actions }] : []),
  ];
  const byHand = [
    { how: hasMouse ? t.click : t.tap, what: t.actions },
    { how: t.drag, what: t.move },
    { how: t.holdAndDrag, what: t.moveAll },
    { how: hasMouse ? t.shift : t.holdFelt, what: t.select },
  ];
  const rows = [
    ...(hasRules ? byRules : byHand),
    { how: hasMouse ? t.rest : t.hold, what: t.read },
    { how: hasMouse ? t.wheel : t.pinch, what: t.look },
    { how: hasMouse ? t.doubleClick : t.doubleTap, what: t.ping },
    ...(hasMouse ? keys : []),
  ];
  return (
    <Dialog title={t.help} width={520}>
      <dl className={styles.help}>
        {rows.map(({ how, what }) => (
          <div key={how}>
            <dt>{how}</dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
      {hasMouse && <p className={styles.hint}>{t.keys}</p>}
    </Dialog>
  );
}

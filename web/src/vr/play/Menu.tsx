import { useEffect, useState } from 'react';
import { useWords } from '../../base/i18n';
import { type Action, type Menu as MenuView, offered } from '../../table/actions/action';
import { menuOf } from '../../table/actions/menus';
import { tableActions } from '../../table/actions/tableActions';
import { type TableState, useTable } from '../../table/state/store';
import { closeMenu, type Subject } from '../../table/state/view';
import { COLORS } from '../colors';
import { CardImage } from '../panels/CardImage';
import { Icon } from '../panels/Glyph';
import { Container } from '../panels/kit';
import { Label } from '../panels/Label';
import { Pager, usePages } from '../panels/Pager';
import { Row } from '../panels/Panel';
import { Pressable } from '../panels/Pressable';
import { words } from '../words';
import { Sheet } from './Sheet';

const ITEM = 168;
const PAGE = 12;

function menuFor(subject: Subject, table: TableState): MenuView | undefined {
  if (subject.kind !== 'table') return menuOf(subject, table);
  const { untap, newHand, dice, undo, sit, restart, language } = tableActions(table);
  return { title: table.game?.name ?? '', actions: offered([untap, newHand, dice, undo, sit, restart, language]) };
}

/** The flat table's own menu, beside its card, large enough to read. */
export function Menu({ subject }: { subject: Subject }) {
  useWords(words);
  const menu = menuFor(subject, useTable());
  const [openLabel, setOpenLabel] = useState<string>();
  const opened = menu?.actions.find(({ label }) => label === openLabel);
  const actions = (opened?.more ?? menu?.actions ?? []).filter(({ isFlatOnly }) => !isFlatOnly);
  const { shown, ...pages } = usePages(actions, PAGE);
  const isEmpty = actions.length === 0;
  useEffect(() => {
    if (isEmpty) closeMenu();
  }, [isEmpty]);
  if (!menu || isEmpty) return null;

  function open(label?: string) {
    setOpenLabel(label);
    pages.turnTo(0);
  }

  function choose(action: Action) {
    if (action.more) return open(action.label);
    if (!action.keepsOpen) closeMenu();
    action.run?.();
  }

  return (
    <Sheet
      title={opened?.label ?? menu.title}
      room={2 * ITEM + 34}
      beside={menu.card?.name && <CardImage picture={menu.card.picture} size={360} />}
      onBack={opened && (() => open())}
      onClose={closeMenu}
    >
      <Row gap={6} alignItems="stretch">
        {[...shown.entries()].map(([position, action]) => (
          <Item key={position} action={action} onPress={() => choose(action)} />
        ))}
      </Row>
      {pages.count > 1 && <Pager {...pages} />}
    </Sheet>
  );
}

function Item({ action: { label, icon, color, disabledReason }, onPress }: { action: Action; onPress: () => void }) {
  const room = ITEM - 50;
  return (
    <Pressable
      faceIn={() => ({ name: label, tint: COLORS.accent })}
      width={ITEM}
      justifyContent="flex-start"
      isEnabled={!disabledReason}
      onPress={onPress}
    >
      {({ ink, glyph }) => (
        <>
          {icon ? (
            <Icon icon={icon} size={18} color={glyph} />
          ) : (
            <Container width={14} height={14} margin={2} borderRadius={7} backgroundColor={color} />
          )}
          <Container flexDirection="column">
            <Label text={label} color={ink} room={room} maxLines={3} />
            {disabledReason && <Label text={disabledReason} size={12} color={COLORS.quiet} room={room} />}
          </Container>
        </>
      )}
    </Pressable>
  );
}

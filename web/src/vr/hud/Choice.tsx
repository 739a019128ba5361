import { Circle, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import type { ChoiceView, OptionView, WidgetView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { hasSymbol, plain } from '../../hud/parts';
import { usePicks } from '../../hud/usePicks';
import { words as hudWords } from '../../hud/words';
import { COLORS } from '../colors';
import { useViewing } from '../context';
import { Glyph, Icon } from '../panels/Glyph';
import { Container } from '../panels/kit';
import { Label } from '../panels/Label';
import { useLook } from '../panels/look';
import { Pager, usePages } from '../panels/Pager';
import { Row, Within } from '../panels/Panel';
import { Button, Pressable, TARGET } from '../panels/Pressable';
import { words } from '../words';
import { Buttons } from './Buttons';
import { letterTabs } from './letters';

const GAP = 6;
/** Labels up to this long sit three to a line. */
const SHORT = 12;
const DESCRIBED_HEIGHT = 64;

/** A headset has no keyboard, so letter tabs stand in for the search box. */
export function Choice({ widget, choice }: { widget: WidgetView; choice: ChoiceView }) {
  const t = { ...useWords(hudWords), ...useWords(words) };
  const { room } = useLook();
  const { picks, answersAtOnce, buttons, mayPick, pick, press } = usePicks(widget, choice, useViewing().onPress);
  const { options, min_picks: least, max_picks: most } = choice;
  const [letter, setLetter] = useState<string>();
  const tabs = choice.search === null ? [] : [{ label: t.all, options }, ...letterTabs(options)];
  const tab = tabs.find(({ label }) => label === letter) ?? tabs[0];

  const isDescribed = options.some(({ description }) => plain(description));
  const columns = isDescribed || options.some(({ label }) => plain(label).length > SHORT) ? 2 : 3;
  const rows = isDescribed || tab ? 3 : 4;
  const { shown, ...pages } = usePages(tab?.options ?? options, columns * rows);
  const isPaged = options.length > columns * rows;
  const across = Math.max(Math.min(columns, options.length), 1);
  const size = {
    width: Math.floor((room - GAP * (across - 1)) / across),
    minHeight: isDescribed ? DESCRIBED_HEIGHT : TARGET,
  };
  // Every page is as high as a full one, so the tabs stay under the ray.
  const height = Math.min(rows, Math.ceil(options.length / columns)) * (size.minHeight + GAP) - GAP;

  function open(label: string) {
    setLetter(label);
    pages.turnTo(0);
  }

  return (
    <>
      {tab && (
        <Row gap={2}>
          {tabs.map(({ label }) => (
            <Button
              key={label}
              label={label}
              emphasis="subtle"
              isActive={label === tab.label}
              minWidth={32}
              minHeight={34}
              paddingX={6}
              onPress={() => open(label)}
            />
          ))}
        </Row>
      )}
      <Row gap={GAP} minHeight={height} alignItems="stretch" alignContent="flex-start">
        {shown.map((option) => (
          <Option
            key={option.id}
            {...{ option, size }}
            isPicked={answersAtOnce ? undefined : picks.includes(option.id)}
            isEnabled={mayPick(option)}
            onPress={() => pick(option.id)}
          />
        ))}
      </Row>
      {(isPaged || most > 1) && (
        <Row justifyContent={most > 1 ? 'space-between' : 'center'}>
          {most > 1 && <Label text={`${t.pick(least, most)} · ${t.picked(picks.length)}`} color={COLORS.quiet} />}
          {isPaged && <Pager {...pages} />}
        </Row>
      )}
      {!answersAtOnce && <Buttons widget={widget.id} buttons={buttons} onPress={press} />}
    </>
  );
}

type OptionProps = {
  option: OptionView;
  size: { width: number; minHeight: number };
  /** Whether the option is picked. It is undefined where a press answers at once. */
  isPicked?: boolean;
  isEnabled: boolean;
  onPress: () => void;
};

function Option({ option: { id, label, description, symbol }, size, isPicked, isEnabled, onPress }: OptionProps) {
  const { tint } = useLook();
  const room = size.width - 22 - (hasSymbol(symbol) ? 30 : 0) - (isPicked === undefined ? 0 : 24);
  return (
    <Pressable
      faceIn={() => ({ name: plain(label) || id, tint })}
      isActive={isPicked}
      paddingX={9}
      {...{ isEnabled, onPress }}
      {...size}
    >
      {({ ink, glyph }) => (
        <Within room={room}>
          <Glyph symbol={symbol} size={18} color={glyph} />
          <Container flexDirection="column" flexGrow={1}>
            <Label text={plain(label) ? label : id} color={ink} isBold />
            {plain(description) && <Label text={description} size={12} color={isEnabled ? COLORS.quiet : ink} />}
          </Container>
          {isPicked !== undefined && (
            <Icon icon={isPicked ? CircleCheck : Circle} size={17} color={isPicked ? ink : glyph} />
          )}
        </Within>
      )}
    </Pressable>
  );
}

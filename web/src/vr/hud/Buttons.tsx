import type { ButtonView } from '../../base/api/tableTypes';
import type { ButtonState } from '../../hud';
import { faceIn } from '../../hud/Buttons';
import { hasSymbol, plain } from '../../hud/parts';
import { readable } from '../colors';
import { useViewing } from '../context';
import { Glyph } from '../panels/Glyph';
import { Image } from '../panels/kit';
import { Label } from '../panels/Label';
import { useLook } from '../panels/look';
import { Row } from '../panels/Panel';
import { Pressable, TARGET } from '../panels/Pressable';
import { widthOfText } from '../text/typeset';
import { settingOf } from '../text/useText';

type Props = { widget: string; buttons: ButtonView[]; onPress: (action: string) => void };

export function Buttons({ widget, buttons, onPress }: Props) {
  const { forced } = useViewing();
  if (buttons.length === 0) return null;
  return (
    <Row>
      {buttons.map((button) => (
        <Button
          key={button.id}
          button={button}
          forced={forced?.widget === widget ? forced.state : undefined}
          onPress={() => onPress(button.id)}
        />
      ))}
    </Row>
  );
}

function Button({ button, forced, onPress }: { button: ButtonView; forced?: ButtonState; onPress: () => void }) {
  const { fileUrl } = useViewing();
  const { room, font } = useLook();
  const type = { room: room - 60, font, isBold: true };
  // A button that grew under the ray might wrap to the next line, and so slip from under it.
  const widths = (['default', 'hover', 'pressed'] as const).map((state) => {
    const { label, symbol } = faceIn(state, button);
    return widthOfText(settingOf({ ...type, text: label })) + (hasSymbol(symbol) ? 25 : 0) + 26;
  });

  function lookIn(state: ButtonState) {
    const { label, accent, emphasis, tone } = faceIn(state, button);
    return { name: plain(label) || button.id, tint: readable(accent), emphasis, isToned: tone !== 'neutral' };
  }

  return (
    <Pressable
      faceIn={lookIn}
      isEnabled={button.enabled}
      isActive={button.active}
      flexGrow={1}
      minWidth={Math.max(TARGET, ...widths)}
      {...{ forced, onPress }}
    >
      {({ state, ink, glyph }) => {
        const { label, symbol, image } = faceIn(state, button);
        return (
          <>
            {image && (
              <Image
                src={fileUrl(image)}
                positionType="absolute"
                inset={0}
                objectFit="cover"
                keepAspectRatio={false}
                borderRadius={8}
                opacity={state === 'disabled' ? 0.25 : 0.6}
                zIndexOffset={-1}
              />
            )}
            <Glyph symbol={symbol} size={18} color={glyph} />
            {plain(label) && <Label text={label} color={ink} {...type} />}
          </>
        );
      }}
    </Pressable>
  );
}

import type { JsonValue, SlotBox, TemplateView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { valueAt } from '../base/store/changes';
import {
  FieldRow,
  type Length,
  LengthField,
  NumberField,
  pixelsPer,
  Section,
  Select,
  Switch,
  toPixels,
} from '../base/ui';
import { asLength, asNumber } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import { ColorSetting, FontSetting, isWorkedOut, type Setting, settingAt } from './settingFields';
import { backgroundPath, colorPath, type ListedSlot, sizePath } from './slots';
import { words } from './words';

/** The length as it is written, or the measured one if it is `auto` or an expression. */
const plainOr = (json: JsonValue | undefined, measured: number | null | undefined): Length | undefined =>
  (isWorkedOut(json) || json === 'auto' ? undefined : asLength(json)) ?? measured ?? undefined;

type LengthSettingProps = { setting: Setting; measured?: number | null; hint?: string; isType?: boolean };

function LengthSetting({ setting: { label, own, shown, set, onReset }, measured, hint, isType }: LengthSettingProps) {
  return (
    <LengthField
      label={label}
      labelPlace={isType ? 'beside' : 'above'}
      hint={hint}
      unit={isType ? 'pt' : 'mm'}
      min={isType ? pixelsPer.pt : 0}
      value={asLength(own)}
      inherited={isType ? plainOr(shown, measured) : (measured ?? plainOr(shown, undefined))}
      onReset={onReset}
      onChange={set}
    />
  );
}

type PairProps = { setting: Setting; usual: number[]; measured?: number[]; from: number; labels: string[] };

/** Two lengths of a list that is overridden whole, such as `rect`. */
function Pair({ setting: { own, shown, set, onReset }, usual, measured = usual, from, labels }: PairProps) {
  const list = [own, shown].find(Array.isArray) ?? usual;
  return (
    <FieldRow>
      {labels.map((label, step) => (
        <LengthField
          key={label}
          label={label}
          unit="mm"
          value={own === undefined ? undefined : plainOr(list[from + step], undefined)}
          inherited={plainOr(list[from + step], measured[from + step])}
          onReset={onReset}
          onChange={(length, gesture) =>
            set(length === undefined ? undefined : list.with(from + step, length), gesture)
          }
        />
      ))}
    </FieldRow>
  );
}

function ChoiceSetting({
  setting: { label, own, shown, set, onReset },
  labels,
}: {
  setting: Setting;
  labels: Record<string, string>;
}) {
  const t = useWords(words);
  return (
    <Select
      label={label}
      labelPlace="beside"
      value={own === undefined ? undefined : String(own)}
      placeholder={labels[String(shown)] ?? t.asTemplate}
      options={Object.entries(labels).map(([id, text]) => ({ id, label: text }))}
      onReset={onReset}
      onChange={(id) => set(Number(id) || id)}
    />
  );
}

type SlotFormProps = { template: TemplateView; slot: ListedSlot; box: SlotBox | undefined };

/** What the game changes in one slot. The template's own file is left alone. */
export function SlotForm({ template, slot, box }: SlotFormProps) {
  const t = useWords(words);
  const scope = useScope();
  const root = ['card_layout', 'slot_overrides', template.id, slot.id];
  const at = (path: string[], label: string) =>
    settingAt(scope, [...root, ...path], label, valueAt(slot.properties, path), t.changeOf(label, slot.id));
  const colorAt = colorPath(slot);
  const size = at(sizePath(slot), t.textSize);
  const wantedSize = toPixels(asLength(size.own ?? size.shown) ?? '') ?? 0;
  const shrunkTo = box?.size && box.size < wantedSize - 0.5 ? (box.size / pixelsPer.pt).toFixed(1) : undefined;
  const when = at(['when'], t.visible);
  const italic = at(['italic'], t.italic);
  const rect = at(['rect'], t.position);
  const rotate = at(['rotate'], t.rotation);
  // A reset brings back the template's own condition. If the game under this variant hides the slot too, it must be set
  // to true instead.
  const show = () => when.set(when.own === false && scope.inherited([...root, 'when']) !== false ? undefined : true);

  return (
    <>
      <Section title={t.look}>
        {colorAt && (
          <ColorSetting setting={at(colorAt, slot.kind === 'image' ? t.tint : t.color)} template={template.merged} />
        )}
        {slot.kind === 'text' && (
          <>
            <FontSetting setting={at(['font'], t.font)} template={template.merged} />
            <LengthSetting isType setting={size} measured={box?.size} hint={shrunkTo && t.shrunkTo(shrunkTo)} />
          </>
        )}
        {slot.kind !== 'shape' && (
          <ColorSetting setting={at(backgroundPath(slot), t.background)} template={template.merged} />
        )}
        <Switch
          label={t.visible}
          value={(when.own ?? when.shown) !== false}
          onChange={(isOn) => (isOn ? show() : when.set(false))}
        />
      </Section>
      <Section title={t.position}>
        {Array.isArray(rect.shown) ? (
          <>
            <Pair setting={rect} usual={[0, 0, 0, 0]} measured={box?.rect} from={0} labels={['X', 'Y']} />
            <Pair setting={rect} usual={[0, 0, 0, 0]} measured={box?.rect} from={2} labels={[t.width, t.height]} />
          </>
        ) : (
          <>
            <Pair setting={at(['offset'], t.position)} usual={[0, 0]} from={0} labels={[t.moveRight, t.moveDown]} />
            <FieldRow>
              <LengthSetting setting={at(['width'], t.width)} measured={box?.rect[2]} />
              <LengthSetting setting={at(['height'], t.height)} measured={box?.rect[3]} />
            </FieldRow>
          </>
        )}
        <NumberField
          label={t.rotation}
          labelPlace="beside"
          unit="°"
          value={asNumber(rotate.own)}
          inherited={asNumber(rotate.shown) ?? 0}
          onChange={rotate.set}
        />
      </Section>
      {slot.kind === 'text' && (
        <Section title={t.moreAboutText} isFolded>
          <ChoiceSetting
            setting={at(['weight'], t.weight)}
            labels={{ 400: t.regular, 500: t.medium, 600: t.semibold, 700: t.bold, 800: t.heavy }}
          />
          <ChoiceSetting
            setting={at(['align'], t.align)}
            labels={{ left: t.left, center: t.center, right: t.right, justify: t.justify }}
          />
          <ChoiceSetting
            setting={at(['case'], t.capitals)}
            labels={{ none: t.asTyped, upper: t.upper, small_caps: t.smallCaps }}
          />
          <LengthSetting isType setting={at(['auto_fit', 'min'], t.smallestSize)} />
          <Switch
            label={t.italic}
            value={(italic.own ?? italic.shown) === true}
            onChange={(isOn) => italic.set(isOn)}
          />
        </Section>
      )}
    </>
  );
}

import { RotateCcw } from 'lucide-react';
import type { Style } from '../../../base/api/tableTypes';
import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { Button, Hint, Section, Select } from '../../../base/ui';
import { isQuestion } from '../../outline/kinds';
import { Choice, Group, Quantity } from '../fields/basic';
import { ColourField } from '../fields/ColourField';
import { SizeField } from '../fields/SizeField';
import { SpacingField } from '../fields/SpacingField';
import { type Setting, useForm, useRead, useSetting, useValue } from '../form';
import { asNumber, asObject } from '../json';
import { styleWords } from '../styleWords';
import { valueWords } from '../valueWords';
import { isInner, screens, uses, type WidgetProps } from './kinds';
import { platformStyle } from './platform';

const sizes = ['width', 'min_width', 'max_width', 'height', 'max_height'] as const;

export function StyleSection({ path, kind }: WidgetProps) {
  const t = useWords(styleWords);
  const scope = useRead(({ appliesTo }) => appliesTo);
  const stylePath = scope === 'all' ? [...path, 'style'] : [...path, 'devices', scope, 'style'];
  const platform = useRead(({ selected }) => (selected ? platformStyle(selected.widget, scope, isInner(path)) : {}));
  const common = useRead(({ selected }) => (scope === 'all' ? {} : asObject(selected?.widget.style)));
  const field = (key: keyof Style, otherwise?: string): Setting => ({
    path: [...stylePath, key],
    label: t[key],
    inherited: common[key] ?? platform[key] ?? otherwise,
  });

  return (
    <Section title={t.style} actions={<ResetStyle path={stylePath} />}>
      <AppliesTo />
      {isQuestion(kind) ? (
        <Hint>{t.questionKeepsPlace}</Hint>
      ) : (
        <>
          <Group title={t.size}>
            {sizes.map((key) => (
              <SizeField key={key} {...field(key, 'auto')} />
            ))}
          </Group>
          <Group title={t.position}>
            <Choice {...field('align', t.asRegion)} />
            <Quantity {...field('nudge_x')} unit="px" />
            <Quantity {...field('nudge_y')} unit="px" />
          </Group>
        </>
      )}
      <Group title={t.spacing}>
        <SpacingField {...field('padding')} usual={asNumber(platform.padding) ?? 0} />
        {!isQuestion(kind) && <SpacingField {...field('margin')} usual={0} />}
        <Quantity {...field('gap')} unit="px" />
      </Group>
      <Group title={t.colours}>
        <ColourField {...field('background')} />
        <Quantity {...field('background_opacity')} unit="%" scale={100} />
        <ColourField {...field('text_color')} />
        <Quantity {...field('border_width')} unit="px" />
        <Choice {...field('border_style')} />
        <ColourField {...field('border_color', t.asTone)} />
        <Quantity {...field('radius')} unit="px" />
        <Choice {...field('shadow')} />
      </Group>
      <Group title={t.type}>
        <Quantity {...field('font_size')} unit="px" />
        <Quantity {...field('font_weight')} step={100} />
        <Choice {...field('text_align')} />
        <Quantity {...field('max_lines', t.allLines)} />
      </Group>
      {uses(kind, 'buttons') && (
        <Group title={t.buttons}>
          <Choice {...field('button_direction')} />
          <Wrap {...field('button_wrap')} />
          <Choice {...field('button_size')} />
          <Choice {...field('button_content')} />
          <Choice {...field('button_align')} />
        </Group>
      )}
    </Section>
  );
}

function AppliesTo() {
  const t = useWords(styleWords);
  const names = useWords(valueWords);
  const { now } = useForm();
  const { scope, frame } = useRead(({ appliesTo, frame }) => ({ scope: appliesTo, frame }));
  const styled = useRead(({ selected }) => screens.filter((screen) => selected?.widget.devices?.[screen]?.style));
  const options = screens.map((id) => ({ id, label: names[id], detail: styled.includes(id) ? t.differs : undefined }));
  return (
    <Select<typeof scope>
      label={t.appliesTo}
      labelPlace="beside"
      value={scope}
      options={[{ id: 'all', label: t.allDevices }, ...options]}
      hint={frame === 'vr' ? t.notInVr : undefined}
      onChange={(appliesTo) => now().setView({ appliesTo })}
    />
  );
}

function ResetStyle({ path }: { path: Step[] }) {
  const t = useWords(styleWords);
  const { write } = useForm();
  const isSet = useValue(path) !== undefined;
  return (
    <Button
      variant="quiet"
      icon={RotateCcw}
      disabledReason={!isSet && t.nothingToReset}
      onPress={() => write(t.reset, [{ path, value: undefined }])}
    >
      {t.reset}
    </Button>
  );
}

function Wrap(setting: Setting) {
  const t = useWords(styleWords);
  const [value, set] = useSetting(setting);
  const nameOf = (wraps: unknown) => (wraps ? t.wrap : t.oneLine);
  return (
    <Select
      label={setting.label}
      labelPlace="beside"
      value={value === undefined ? undefined : String(value)}
      placeholder={nameOf(setting.inherited)}
      options={[true, false].map((wraps) => ({ id: String(wraps), label: nameOf(wraps) }))}
      onChange={(id) => set(id === 'true')}
      onReset={value !== undefined && (() => set(undefined))}
    />
  );
}

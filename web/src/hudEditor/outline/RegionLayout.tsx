import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { Region, RegionStyle } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button, Hint, Section, Select } from '../../base/ui';
import { Choice, Quantity } from '../inspector/fields/basic';
import { SizeField } from '../inspector/fields/SizeField';
import { type Setting, useForm, useRead, useSetting, useValue } from '../inspector/form';
import { asObject } from '../inspector/json';
import type { AppliesTo } from '../model/view';
import styles from './Outline.module.css';
import { GRID, regionOf } from './regions';
import { regionWords, words } from './words';

const SCOPES: AppliesTo[] = ['all', 'desktop', 'tablet', 'phone'];
const ALONG = { left: 'start', top: 'start', center: 'center', middle: 'center', right: 'end', bottom: 'end' } as const;

/** The style that the renderer gives a region that sets only its direction. */
function platformStyle(region: Region, isRow: boolean): Required<RegionStyle> {
  const [level = 'start', side = 'start'] = region.split('_').map((part) => ALONG[part as keyof typeof ALONG]);
  return {
    direction: 'column',
    align: isRow ? level : side,
    justify: isRow ? side : level,
    gap: 6,
    wrap: isRow,
    max_width: 'auto',
    max_height: 'auto',
    nudge_x: 0,
    nudge_y: 0,
  };
}

export function RegionLayout() {
  const t = useWords(words);
  return (
    <Section title={t.regionLayout}>
      <Fields />
    </Section>
  );
}

function Fields() {
  const t = useWords(words);
  const names = useWords(regionWords);
  const { now, write } = useForm();
  const scope = useRead(({ appliesTo }) => appliesTo);
  const styled = useRead(({ layout }) => Object.keys(layout.regions ?? {}));
  const ofSelected = useRead(({ layout, selected }) => {
    const outer = layout.widgets?.[Number(selected?.path[1])];
    return GRID.find((candidate) => outer && candidate === regionOf(outer));
  });
  // It follows the selected widget, until a region is picked here.
  const [picked, setPicked] = useState<Region>();
  const region = picked ?? ofSelected ?? 'top_left';
  const path = scope === 'all' ? ['regions', region] : ['regions', region, 'devices', scope];
  const forAll = asObject(useValue(['regions', region]));
  const own = asObject(useValue(path));
  const common = scope === 'all' ? {} : forAll;
  const platform = platformStyle(region, (own.direction ?? common.direction) === 'row');
  const field = (key: keyof RegionStyle): Setting => ({
    path: [...path, key],
    label: t[key],
    inherited: common[key] ?? platform[key],
  });
  const ownKeys = Object.keys(own).filter((key) => key !== 'devices');
  const reset = () =>
    write(
      t.reset,
      ownKeys.map((key) => ({ path: [...path, key], value: undefined })),
    );

  return (
    <fieldset className={styles.fields} aria-label={t.regionLayout}>
      <Select
        label={t.region}
        labelPlace="beside"
        value={region}
        options={GRID.map((id) => ({ id, label: names[id], detail: styled.includes(id) ? t.styled : undefined }))}
        onChange={setPicked}
      />
      <Select
        label={t.appliesTo}
        labelPlace="beside"
        value={scope}
        options={SCOPES.map((id) => ({ id, label: t[id] }))}
        onChange={(appliesTo) => now().setView({ appliesTo })}
      />
      <Choice {...field('direction')} />
      <Choice {...field('align')} />
      <Choice {...field('justify')} />
      <Quantity {...field('gap')} unit="px" />
      <Wrap {...field('wrap')} />
      <SizeField {...field('max_width')} />
      <SizeField {...field('max_height')} />
      <Quantity {...field('nudge_x')} unit="px" />
      <Quantity {...field('nudge_y')} unit="px" />
      {scope === 'phone' && <Hint>{t.phoneNote}</Hint>}
      <Button icon={RotateCcw} disabledReason={ownKeys.length === 0 && t.nothingToReset} onPress={reset}>
        {t.reset}
      </Button>
    </fieldset>
  );
}

function Wrap(setting: Setting) {
  const t = useWords(words);
  const [value, set] = useSetting(setting);
  const idOf = (wraps: unknown) => (wraps ? 'on' : 'off');
  return (
    <Select
      label={setting.label}
      labelPlace="beside"
      value={value === undefined ? undefined : idOf(value)}
      placeholder={t[idOf(setting.inherited)]}
      options={(['on', 'off'] as const).map((id) => ({ id, label: t[id] }))}
      onChange={(id) => set(id === 'on')}
      onReset={value !== undefined && (() => set(undefined))}
    />
  );
}

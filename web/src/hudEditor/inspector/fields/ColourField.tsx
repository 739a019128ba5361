import { Palette } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../../base/i18n';
import { ColorField, Flyout, IconButton } from '../../../base/ui';
import { useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asString, asText } from '../json';
import { words } from '../words';
import type { SettingProps } from './basic';
import { Tiles } from './Tiles';

const palette = new Map([
  ['red', '#f0625a'],
  ['orange', '#f59442'],
  ['gold', '#e5b94e'],
  ['yellow', '#f2d04b'],
  ['green', '#4fc47f'],
  ['teal', '#3cc7c0'],
  ['cyan', '#5fd4f0'],
  ['blue', '#5aa2f5'],
  ['purple', '#b088f5'],
  ['pink', '#f583bb'],
  ['brown', '#b5835a'],
  ['white', '#f5f5f5'],
  ['gray', '#9aa1ad'],
  ['black', '#0d0e11'],
]);

const tiles = [...palette].map(([id, background]) => ({
  id,
  label: id,
  picture: <span className={styles.swatch} style={{ background }} />,
}));

/** A palette name or #rrggbb, or nothing if it can be read as neither. */
function parseColour(typed: string): string | undefined {
  const colour = typed
    .toLowerCase()
    .replace(/^grey$/, 'gray')
    .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return palette.has(colour) || /^#[\da-f]{6}$/.test(colour) ? colour : undefined;
}

export function ColourField(props: SettingProps) {
  const t = useWords(words);
  const [value, set] = useSetting(props);
  const [refusedAt, setRefusedAt] = useState<string>();
  const here = [...props.path, asText(value)].join();

  function change(typed: string | undefined, gesture?: string) {
    const colour = typed && parseColour(typed);
    const isRefused = typed !== undefined && colour === undefined;
    setRefusedAt(isRefused ? here : undefined);
    if (!isRefused) set(colour, gesture);
  }

  return (
    <div className={styles.paired}>
      <ColorField
        labelPlace="beside"
        {...props}
        value={asString(value)}
        inherited={asText(props.inherited)}
        resolved={palette.get(asText(value ?? props.inherited))}
        error={refusedAt === here && t.notAColour}
        onChange={change}
      />
      <Flyout label={t.palette} width={260} trigger={<IconButton icon={Palette} label={t.paletteFor(props.label)} />}>
        <Tiles label={t.palette} tiles={tiles} columns={7} value={asString(value)} onPick={change} />
      </Flyout>
    </div>
  );
}

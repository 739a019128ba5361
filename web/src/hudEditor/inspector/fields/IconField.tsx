import type { Icon } from '../../../base/api/tableTypes';
import { useWords } from '../../../base/i18n';
import { ICONS } from '../../../hud/icons';
import { useRules, useSetting } from '../form';
import { asText } from '../json';
import { words } from '../words';
import type { SettingProps } from './basic';
import { Picker, Tiles } from './Tiles';

export function HudIcon({ name, size = 15 }: { name: string; size?: number }) {
  const Drawn = Object.hasOwn(ICONS, name) && ICONS[name as Icon];
  return Drawn && <Drawn size={size} aria-hidden />;
}

export function IconField(props: SettingProps) {
  const t = useWords(words);
  const [value, set] = useSetting(props);
  const shown = asText(value ?? props.inherited);
  const tiles = useRules(props.path).words.map((id) => ({ id, label: id, picture: <HudIcon name={id} size={18} /> }));
  return (
    <Picker
      label={props.label}
      picture={<HudIcon name={shown} />}
      name={shown || t.none}
      isInherited={value === undefined}
      onReset={value !== undefined && (() => set(undefined))}
    >
      <Tiles label={t.icons} tiles={tiles} columns={8} value={asText(value)} onPick={set} />
    </Picker>
  );
}

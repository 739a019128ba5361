import type { Font } from '../../../base/api/tableTypes';
import { useWords } from '../../../base/i18n';
import { Section } from '../../../base/ui';
import { familyOf } from '../../../hud/fonts';
import { Choice } from '../fields/basic';
import { ColourField } from '../fields/ColourField';
import { IconField } from '../fields/IconField';
import { ImageField } from '../fields/ImageField';
import { useRules, useValue } from '../form';
import { words } from '../words';
import { hasHeader, type WidgetProps } from './kinds';
import { accentOf } from './platform';

export function Theme({ path, kind }: WidgetProps) {
  const t = useWords(words);
  const at = (key: string) => [...path, 'theme', key];
  const tone = useValue(at('tone'));
  const header = useValue(at('header_image'));
  const font = useValue(['font']) ?? 'platform';
  const fonts = useRules(at('font')).words.map((id) => ({
    id,
    label: id,
    picture: (
      <span aria-hidden style={{ width: 26, fontSize: 15, fontFamily: familyOf(id as Font) }}>
        Aa
      </span>
    ),
  }));
  return (
    <Section title={t.theme}>
      <Choice path={at('tone')} label={t.tone} inherited="neutral" />
      <ColourField path={at('accent')} label={t.accent} inherited={accentOf(tone)} />
      <IconField path={at('icon')} label={t.icon} />
      <ImageField path={at('icon_image')} label={t.iconImage} />
      {(hasHeader(kind) || header !== undefined) && <ImageField path={at('header_image')} label={t.headerImage} />}
      <Choice path={at('font')} label={t.font} options={fonts} inherited={font} />
      <Choice path={at('density')} label={t.density} inherited="normal" />
      <Choice path={at('emphasis')} label={t.emphasis} inherited="normal" />
    </Section>
  );
}

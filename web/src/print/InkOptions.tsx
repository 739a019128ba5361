import { Upload } from 'lucide-react';
import { upload } from '../base/api/client';
import { useWords } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { Button, chooseFiles, NumberField, Section, Select, Switch } from '../base/ui';
import { asNumber, asText } from '../shell/settings/json';
import { usePressOptions } from './usePressOptions';
import { words } from './words';

export function InkOptions() {
  const t = useWords(words);
  const { files } = useGame();
  const press = usePressOptions();
  const isImplied = ['pdfx', 'profile', 'ink_limit'].some((key) => press.get(key) !== undefined);
  const cmyk = press.flag('cmyk', t.cmyk, isImplied);
  const profile = asText(press.get('profile'));
  const profiles = files.filter((file) => /\.ic[cm]$/i.test(file)).map((id) => ({ id, label: id }));
  // Each option also sets `cmyk`, or the switch would go off when the last option that implies it is cleared.
  const set = (key: string, label: string, value: string | number | undefined, gesture?: string) =>
    void edit(t.change(label), [...press.change('cmyk', true), ...press.change(key, value)], gesture);

  async function addProfile() {
    const [file] = await chooseFiles({ accept: '.icc,.icm' });
    const uploaded = file && (await upload(file, 'profile').catch(reportFailure));
    if (uploaded)
      void edit(t.change(t.profile), [{ op: 'place', upload: uploaded.id }, ...press.change('profile', uploaded.file)]);
  }

  return (
    <Section title={t.inks} isFolded={!cmyk.value}>
      <Switch {...cmyk} hint={t.cmykHint} />
      {cmyk.value && (
        <>
          <Select
            label={t.standard}
            labelPlace="beside"
            value={press.word('pdfx') === '1a' ? '1a' : '4'}
            options={[
              { id: '4', label: 'PDF/X-4' },
              { id: '1a', label: 'PDF/X-1a', detail: t.noTransparency },
            ]}
            onChange={(id) => set('pdfx', t.standard, id === '1a' ? id : undefined)}
          />
          <NumberField
            label={t.inkLimit}
            labelPlace="beside"
            unit="%"
            min={100}
            max={400}
            step={5}
            inherited={profile ? 300 : 240}
            value={asNumber(press.get('ink_limit'))}
            onChange={(limit, gesture) => set('ink_limit', t.inkLimit, limit && Math.round(limit), gesture)}
          />
          <Select
            label={t.profile}
            labelPlace="beside"
            value={profile ?? ''}
            options={[{ id: '', label: 'SWOP' }, ...profiles]}
            onChange={(file) => set('profile', t.profile, file || undefined)}
          />
          <Button icon={Upload} onPress={addProfile}>
            {t.addProfile}
          </Button>
        </>
      )}
    </Section>
  );
}

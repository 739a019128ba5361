import { Crosshair } from 'lucide-react';
import { useWords } from '../base/i18n';
import { Button, Hint, Section, TextField } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asText } from '../shell/settings/json';
import { OffsetFields } from './OffsetFields';
import { usePressOptions } from './usePressOptions';
import { words } from './words';

export function PrinterOptions() {
  const t = useWords(words);
  const press = usePressOptions();
  if (!press.isSheet) return null;
  return (
    <Section title={t.printerOffset} isFolded>
      <Hint>{t.printerOffsetHint}</Hint>
      <TextField
        label={t.printer}
        labelPlace="beside"
        placeholder={t.usualPrinter}
        value={asText(press.get('printer')) ?? ''}
        onCommit={(name) => press.set('printer', t.printer, name.trim() || undefined)}
      />
      <OffsetFields
        value={asText(press.get('back_offset'))}
        inherited={t.asMeasured}
        onChange={(offset, gesture) => press.set('back_offset', t.printerOffset, offset, gesture)}
      />
      <Button icon={Crosshair} onPress={() => navigate('print', { tab: 'calibration' })}>
        {t.measurePrinter}
      </Button>
    </Section>
  );
}

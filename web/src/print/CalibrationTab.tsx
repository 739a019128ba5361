import { Check } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { edit } from '../base/store/edits';
import { useTask } from '../base/store/tasks';
import { Button, Hint, Section, TextField, toast } from '../base/ui';
import { asText } from '../shell/settings/json';
import { PdfLinks } from './Downloads';
import { Notices } from './Notices';
import { OffsetFields } from './OffsetFields';
import { Pages } from './Pages';
import { PaperField } from './PaperField';
import { FlipField, LandscapeField } from './SheetOptions';
import { usePressOptions } from './usePressOptions';
import { usePreview } from './usePreview';
import { Workbench } from './Workbench';
import { words } from './words';

export function CalibrationTab() {
  const t = useWords(words);
  const press = usePressOptions();
  const paper = press.sheetPaper;
  const preview = usePreview({ kind: 'calibrate', paper });
  const remembering = useTask();
  const [offset, setOffset] = useState<string>();
  const [printer, setPrinter] = useState(asText(press.get('printer')) ?? '');
  const file = preview.report?.outputs[0];
  const error = remembering.report?.problems.find(({ level }) => level === 'error');

  async function remember() {
    const name = printer.trim() || undefined;
    // An offset of the game's own would hide the one that is remembered.
    const changes = [
      ...(name === press.get('printer') ? [] : press.change('printer', name)),
      ...press.change('back_offset', undefined),
    ];
    void edit(t.change(t.printer), changes);
    const report = await remembering.run({ kind: 'calibrate', offset });
    if (report?.problems.every(({ level }) => level !== 'error')) toast(t.offsetRemembered);
  }

  const options = (
    <>
      <Section title={t.calibrationPrint}>
        <Hint>{t.calibrationPrintHint}</Hint>
        <PaperField needsSheet value={paper} onChange={press.setSheetPaper} />
        <FlipField press={press} />
        <LandscapeField press={press} />
        {file && <PdfLinks file={file} />}
      </Section>
      <Section title={t.calibrationRead}>
        <Hint>{t.calibrationReadHint}</Hint>
        <OffsetFields value={offset} inherited="0" onChange={setOffset} />
        <TextField
          label={t.printer}
          labelPlace="beside"
          placeholder={t.usualPrinter}
          hint={t.printerHint}
          value={printer}
          onChange={setPrinter}
        />
      </Section>
    </>
  );
  const footer = (
    <>
      {error && <ProblemNote problem={error} />}
      <Button
        variant="primary"
        icon={Check}
        isPending={remembering.isRunning}
        disabledReason={!offset && t.readScalesFirst}
        onPress={remember}
      >
        {t.rememberOffset}
      </Button>
    </>
  );
  return (
    <Workbench options={options} footer={footer}>
      <Pages
        preview={preview}
        isTwoSided
        summary={t.calibrationSummary}
        notices={<Notices problems={preview.problems} />}
      />
    </Workbench>
  );
}

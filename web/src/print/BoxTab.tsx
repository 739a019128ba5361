import { Box } from 'lucide-react';
import { create } from 'zustand';
import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { EmptyState, Hint, type Length, LengthField, pixelsPer, Section } from '../base/ui';
import { CardOptions } from './CardOptions';
import { CopiesNote } from './CopiesNote';
import { PdfLinks } from './Downloads';
import { Notices } from './Notices';
import { Pages } from './Pages';
import { PaperField } from './PaperField';
import { cardsOnly, usePrintSelection } from './selection';
import { LONGEST, usePressOptions } from './usePressOptions';
import { usePreview } from './usePreview';
import { Workbench } from './Workbench';
import { words } from './words';

const useBox = create<{ paper?: string; thickness?: Length; sleeve?: Length }>(() => ({}));

export function BoxTab() {
  const t = useWords(words);
  const press = usePressOptions();
  const { paper = press.sheetPaper, thickness, sleeve } = useBox();
  const chosen = cardsOnly(useGame().decks, usePrintSelection());
  const hasCards = chosen.only?.length !== 0;
  const preview = usePreview(
    hasCards ? { kind: 'box', ...chosen, paper, thickness: thickness?.toString(), sleeve: sleeve?.toString() } : null,
  );
  const file = preview.isCurrent && preview.report?.outputs[0];

  const options = (
    <>
      <Section title={t.boxTab}>
        <Hint>{t.boxHint}</Hint>
        <PaperField needsSheet value={paper} onChange={(paper) => useBox.setState({ paper })} />
        <LengthField
          label={t.thickness}
          labelPlace="beside"
          hint={t.thicknessHint}
          unit="mm"
          step={0.01}
          min={0.05 * pixelsPer.mm}
          max={5 * pixelsPer.mm}
          inherited="0.32mm"
          value={thickness}
          onChange={(thickness) => useBox.setState({ thickness })}
        />
        <LengthField
          label={t.sleeve}
          labelPlace="beside"
          hint={t.sleeveHint}
          unit="mm"
          min={0}
          max={LONGEST}
          inherited="0mm"
          value={sleeve}
          onChange={(sleeve) => useBox.setState({ sleeve })}
        />
      </Section>
      <CardOptions>
        <CopiesNote />
      </CardOptions>
    </>
  );
  const notices = <Notices problems={preview.problems.filter((problem) => problem.level === 'error')} />;
  return (
    <Workbench
      options={options}
      footer={file ? <PdfLinks file={file} /> : <Hint>{preview.isCurrent ? t.noBox : t.working}</Hint>}
    >
      <Pages
        preview={preview}
        summary={preview.report?.pages ? t.boxCount(preview.report.pages) : ''}
        notices={notices}
        empty={<EmptyState icon={Box} title={t.noCards} text={t.noCardsText} />}
      />
    </Workbench>
  );
}

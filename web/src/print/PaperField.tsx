import { useWords } from '../base/i18n';
import { Select, TextField, toast } from '../base/ui';
import { PAGE_PER_FACE } from './usePressOptions';
import { words } from './words';

const PAPERS = [
  { id: 'a4', label: 'A4', detail: '210 × 297 mm' },
  { id: 'letter', label: 'Letter', detail: '8.5 × 11 in' },
  { id: 'a3', label: 'A3', detail: '297 × 420 mm' },
  { id: 'legal', label: 'Legal', detail: '8.5 × 14 in' },
  { id: 'tabloid', label: 'Tabloid', detail: '11 × 17 in' },
  { id: 'ledger', label: 'Ledger', detail: '17 × 11 in' },
  { id: 'a2', label: 'A2', detail: '420 × 594 mm' },
  { id: 'a5', label: 'A5', detail: '148 × 210 mm' },
  { id: 'a6', label: 'A6', detail: '105 × 148 mm' },
  { id: 'b4', label: 'B4', detail: '250 × 353 mm' },
  { id: 'sra3', label: 'SRA3', detail: '320 × 450 mm' },
];

const FIRST_OTHER_SIZE = '13x19in';
const SIZE = /^[\d.]+\s*[a-z]*\s*[x×]\s*[\d.]+\s*(mm|cm|in|pt)$/;

type PaperFieldProps = { value: string; onChange: (paper: string) => void; needsSheet?: boolean };

export function PaperField({ value, onChange, needsSheet }: PaperFieldProps) {
  const t = useWords(words);
  const named = [...PAPERS, ...(needsSheet ? [] : [{ id: PAGE_PER_FACE, label: t.pagePerFace, detail: t.forAShop }])];
  const isNamed = named.some(({ id }) => id === value);

  function setSize(typed: string) {
    const size = typed.trim().toLowerCase().replaceAll(',', '.');
    if (SIZE.test(size)) onChange(size);
    else toast(t.badPaper(typed), { tone: 'error', detail: t.paperSizeHint });
  }

  return (
    <>
      <Select
        label={t.paper}
        labelPlace="beside"
        value={isNamed ? value : FIRST_OTHER_SIZE}
        options={[...named, { id: FIRST_OTHER_SIZE, label: t.otherSize }]}
        onChange={onChange}
      />
      {!isNamed && (
        <TextField label={t.paperSize} labelPlace="beside" hint={t.paperSizeHint} value={value} onCommit={setSize} />
      )}
    </>
  );
}

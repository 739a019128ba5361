import { Download, ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { downloadUrl, fileUrl, resultUrl } from '../base/api/client';
import type { CardView, TaskReport } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { cardsInPlay, useGame } from '../base/store/store';
import { useTask } from '../base/store/tasks';
import {
  Button,
  Dialog,
  FieldRow,
  Hint,
  type Length,
  LengthField,
  LinkButton,
  NumberField,
  Progress,
  Segmented,
  Select,
  Switch,
} from '../base/ui';
import { allCards, useChosenCards } from './actions';
import styles from './CardsScreen.module.css';
import type { Scope } from './view';
import { words } from './words';

const formats = [
  { id: 'png', label: 'PNG' },
  { id: 'jpeg', label: 'JPEG' },
  { id: 'webp', label: 'WebP' },
];
const listed = 4;

export function RenderDialog({
  scope: firstScope,
  shown,
  onClose,
}: {
  scope: Scope;
  shown: CardView[];
  onClose: () => void;
}) {
  const t = useWords(words);
  const game = useGame();
  const chosen = useChosenCards().map(({ card }) => card);
  const cards = { selected: cardsInPlay({ cards: chosen }), shown, all: cardsInPlay({ cards: allCards() }) };
  const [scope, setScope] = useState(firstScope);
  const [format, setFormat] = useState('png');
  const [dpi, setDpi] = useState<number>();
  const [bleed, setBleed] = useState<Length>();
  const [all, setAll] = useState(false);
  const [force, setForce] = useState(false);
  const { run, isRunning, progress, report } = useTask();
  const scopes: Scope[] =
    shown.length === cards.all.length || shown.length === 0 ? ['selected', 'all'] : ['selected', 'shown', 'all'];

  function render() {
    const only = scope === 'all' ? undefined : cards[scope].map(({ key }) => key);
    if (!isRunning) void run({ kind: 'render', only, format, dpi, bleed: bleed?.toString(), all, force });
  }

  const footer = (
    <Button variant="primary" isPending={isRunning} onPress={render}>
      {t.render}
    </Button>
  );
  return (
    <Dialog title={t.renderTitle} onClose={onClose} footer={footer} width={460}>
      <Segmented
        label={t.which}
        value={scope}
        onChange={setScope}
        options={scopes.map((id) => ({ id, label: t[id](cards[id].length) }))}
      />
      <FieldRow>
        <Select label={t.format} value={format} options={formats} onChange={setFormat} />
        <NumberField
          label={t.resolution}
          unit="dpi"
          value={dpi}
          inherited={300}
          min={30}
          max={1200}
          step={50}
          onChange={setDpi}
        />
        <LengthField label={t.bleed} unit="mm" value={bleed} inherited={0} min={0} onChange={setBleed} />
      </FieldRow>
      {(game.languages.length > 1 || game.variants.length > 0) && (
        <Switch label={t.everyEdition} value={all} onChange={setAll} />
      )}
      <Switch label={t.force} hint={t.forceHint} value={force} onChange={setForce} />
      {isRunning ? <Progress label={t.rendering} {...progress} /> : report && <Rendered report={report} />}
    </Dialog>
  );
}

function Rendered({ report: { outputs, rendered, problems, download } }: { report: TaskReport }) {
  const t = useWords(words);
  const errors = problems.filter(({ level }) => level === 'error');
  return (
    <div className={styles.rendered}>
      <p role="status">{t.rendered(rendered, outputs.length)}</p>
      {errors.slice(0, listed).map((problem) => (
        <ProblemNote key={`${problem.at} ${problem.card} ${problem.summary}`} problem={problem} />
      ))}
      {outputs.slice(0, listed).map((file) => (
        <div key={file}>
          <span>{file}</span>
          <LinkButton variant="quiet" icon={ExternalLink} href={fileUrl(file)}>
            {t.open}
          </LinkButton>
          <LinkButton variant="quiet" icon={Download} href={downloadUrl(file)} download>
            {t.download}
          </LinkButton>
        </div>
      ))}
      {outputs.length > listed && <Hint>{t.andMore(outputs.length - listed)}</Hint>}
      {download && outputs.length > 2 && (
        <LinkButton icon={Download} href={resultUrl(download)} download>
          {t.downloadFolder}
        </LinkButton>
      )}
    </div>
  );
}

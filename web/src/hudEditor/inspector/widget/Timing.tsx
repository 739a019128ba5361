import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { Section } from '../../../base/ui';
import { isQuestion } from '../../outline/kinds';
import { Choice, Quantity } from '../fields/basic';
import { useRead, useValue } from '../form';
import { words } from '../words';
import type { WidgetProps } from './kinds';

export function Timing({ path, kind }: WidgetProps) {
  const t = useWords(words);
  const at = [...path, 'timing'];
  const until = useValue([...at, 'until']);
  const seconds = useValue([...at, 'seconds']);
  const usualStay = kind === 'banner' && until === undefined ? 3 : t.forGood;
  const usualEnd = kind === 'result' || kind === 'card_spotlight' ? 'dismiss' : 'script';
  return (
    <Section title={isQuestion(kind) ? t.promptTiming : t.timing}>
      {isQuestion(kind) ? (
        <QuestionTiming path={at} />
      ) : (
        <>
          {kind === 'timer' ? (
            <Quantity path={[...path, 'seconds']} label={t.timerLength} unit="s" inherited={seconds ?? 30} />
          ) : (
            <Quantity path={[...at, 'seconds']} label={t.staysFor} unit="s" inherited={usualStay} />
          )}
          <Choice path={[...at, 'until']} label={t.endedBy} inherited={usualEnd} />
        </>
      )}
    </Section>
  );
}

function QuestionTiming({ path }: { path: Step[] }) {
  const t = useWords(words);
  const answers = useRead(({ selected }) => {
    const { options, buttons } = selected?.widget ?? {};
    const all = [...(options ?? []), ...(buttons ?? [])];
    return [...new Map(all.map(({ id, label }) => [id, { id, label: String(label ?? id), detail: id }])).values()];
  });
  return (
    <>
      <Quantity path={[...path, 'seconds']} label={t.timeLimit} unit="s" inherited={t.none} />
      <Choice
        path={[...path, 'default_answer']}
        label={t.defaultAnswer}
        options={answers}
        placeholder={t.none}
        hint={t.aboutDefaultAnswer}
      />
    </>
  );
}

import { isObject } from '../api/changes';
import { edit } from '../api/edits';
import { useEdition, useGame } from '../api/store';
import type { JsonValue } from '../api/types';
import { useWords } from '../i18n';
import { type FieldProps, TextField } from '../ui';
import { useScope } from './scope';
import { readTexts } from './vocabulary';
import { words } from './words';

type LabelFieldProps = Pick<FieldProps, 'label' | 'labelPlace'> & {
  name: string;
  usual: JsonValue | undefined;
  code?: string;
};

/** A fixed word on the cards, in the language `code`, or else the one on view. */
export function LabelField({ name, usual, code: given, ...field }: LabelFieldProps) {
  const t = useWords(words);
  const { language } = useGame();
  const onView = useEdition().language;
  const code = given ?? onView ?? language;
  const scope = useScope();
  const path = ['card_layout', 'labels', name];
  const own = scope.own(path);
  const texts = readTexts(own, language);
  const fallbacks = { ...readTexts(usual, language), ...readTexts(scope.inherited(path), language) };

  function set(text: string, gesture?: string) {
    const others = Object.entries({ ...texts, [code]: text }).filter(([, each]) => each);
    const changes =
      isObject(own) && text
        ? scope.set([...path, code], text)
        : scope.set(path, others.length > 0 ? Object.fromEntries(others) : undefined);
    void edit(t.change(field.label), changes, gesture);
  }

  return (
    <TextField
      {...field}
      placeholder={fallbacks[code] ?? fallbacks[language]}
      value={texts[code] ?? ''}
      onReset={code in texts && (() => set(''))}
      onChange={set}
    />
  );
}

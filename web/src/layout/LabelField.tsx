import type { JsonValue } from '../base/api/types';
import { useWords } from '../base/i18n';
import { isObject } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { useEdition, useGame } from '../base/store/store';
import { type FieldProps, TextField } from '../base/ui';
import { useScope } from '../shell/settings/scope';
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
    const others = Object.entries({ ...texts, [code]: text }).filter(([, translation]) => translation);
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

import { useState } from 'react';
import type { ButtonView, ChoiceView, OptionView, Press, WidgetView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { words } from './words';

const PICK = 'pick';

function confirmButton(text: string, { tone, accent }: WidgetView): ButtonView {
  const label = [{ text, bold: false, italic: false, color: null }];
  return {
    id: PICK,
    enabled: true,
    active: false,
    default: { label, symbol: { icon: 'check', image: null }, image: null, tone, accent, emphasis: 'strong' },
    hover: null,
    pressed: null,
    when_active: null,
    when_disabled: null,
  };
}

/** What has been picked in a choice, and the buttons that answer it. */
export function usePicks(widget: WidgetView, choice: ChoiceView, onPress: (press: Press) => void) {
  const t = useWords(words);
  const [marked, setMarked] = useState<string[]>([]);
  const { options, min_picks: least, max_picks: most } = choice;
  const picks = marked.filter((id) => options.some((option) => option.id === id && option.enabled));
  const answersAtOnce = widget.buttons.length === 0 && least === 1 && most === 1;
  const [confirm = confirmButton(t.confirm, widget), ...others] = widget.buttons;
  const canConfirm = confirm.enabled && picks.length >= least && picks.length <= most;
  const answer = (action: string, values: string[]) => onPress({ widget: widget.id, action, values });

  return {
    picks,
    answersAtOnce,
    buttons: [{ ...confirm, enabled: canConfirm }, ...others],
    mayPick: ({ id, enabled }: OptionView) => enabled && (most <= 1 || picks.length < most || picks.includes(id)),
    pick(id: string) {
      if (answersAtOnce) answer(PICK, [id]);
      else if (picks.includes(id)) setMarked(picks.filter((other) => other !== id));
      else setMarked(most === 1 ? [id] : [...picks, id]);
    },
    press: (action: string) => answer(action, action === confirm.id ? picks : []),
  };
}

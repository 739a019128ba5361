import { PencilLine, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, TextField } from '../../base/ui';
import shared from '../magic.module.css';
import { ownText } from '../model/cards';
import { useTypedCard } from '../model/gestures';
import styles from './designer.module.css';
import { type FaceProps, symbolUrl, textField } from './WordFields';
import { words } from './words';

function WithSymbols({ text }: { text: string }) {
  return [...text.matchAll(/\{([^{}]+)\}|[^{]+|\{/g)].map(({ 0: whole, 1: symbol, index }) =>
    symbol ? <img key={index} src={symbolUrl(symbol)} alt={whole} /> : whole,
  );
}

export function Mechanics({ card, face, official }: FaceProps) {
  const t = useWords(words);
  const rules = textField({ card: useTypedCard(card), face }, 'rules_override', t.ownRules);
  const [isBegun, setBegun] = useState(false);

  // Hand-written rules are painted without any renaming, so they start with the new name already in place.
  function override() {
    setBegun(true);
    const name = ownText(card, face, 'name');
    const shortened = (whole: string) => whole.split(',')[0] ?? whole;
    const renamed = (part: string) => (name ? part.replaceAll(shortened(official.name), () => shortened(name)) : part);
    rules.write(
      official.rules
        .split(official.name)
        .map(renamed)
        .join(name || official.name),
    );
  }

  return (
    <>
      <div className={styles.mechanics}>
        <p>
          <b>{official.type}</b>
          <span>
            <WithSymbols text={official.cost} />
          </span>
        </p>
        {official.rules && (
          <p>
            <span>
              <WithSymbols text={official.rules} />
            </span>
          </p>
        )}
        {official.stats && <b>{official.stats}</b>}
      </div>
      {rules.isOwn && (
        <TextField
          label={t.ownRules}
          rows={4}
          autoFocus={isBegun}
          hint={t.edited}
          value={rules.own ?? ''}
          onChange={rules.write}
        />
      )}
      <div className={shared.buttons}>
        <Button
          variant={rules.isOwn ? 'normal' : 'quiet'}
          icon={rules.isOwn ? RotateCcw : PencilLine}
          tooltip={rules.isOwn ? undefined : t.overrideHint}
          onPress={rules.isOwn ? () => rules.write(undefined) : override}
        >
          {rules.isOwn ? t.revert : t.override}
        </Button>
      </div>
    </>
  );
}

import { Braces } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { IconButton, Menu, TextField } from '../../../base/ui';
import { useForm, useRead, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asText, numberOrText } from '../json';
import { readableKeys } from '../keys';
import { words } from '../words';
import type { SettingProps } from './basic';

/** Appends a key to the text at `path`. `children` is the button that opens it. */
export function BindingMenu({ path, children }: { path: Step[]; children: ReactNode }) {
  const t = useWords(words);
  const { read, write, now } = useForm();
  const keys = useRead((editor) => readableKeys(editor).map(({ binding }) => `{${binding}}`));

  function append(binding: string) {
    const old = read(path);
    // A plain number is only a stand-in for the value that is now bound.
    const kept = typeof old === 'number' ? '' : asText(old);
    write(t.insertBinding, [{ path, value: kept + binding }]);
  }

  const entries = keys.map((binding) => ({ label: binding, run: () => append(binding) }));
  const declare = { label: t.declareKey, run: () => now().setView({ subTab: 'state' }) };
  return <Menu items={[...entries, 'separator', declare]}>{children}</Menu>;
}

type TextProps = SettingProps & {
  rows?: number;
  /** Stores a number as a number. */
  isAmount?: boolean;
  /** Why it cannot be left empty. */
  ifEmpty?: string;
};

export function Text({ isAmount, ifEmpty, ...props }: TextProps) {
  const [value, set] = useSetting(props);
  const [typed, setTyped] = useState<string>();
  const inherited = asText(props.inherited);
  // While a longer text is being typed, it may briefly equal the inherited text. A sparse field does not store that,
  // but must still show it.
  const hasTypedInherited = props.isSparse && typed === inherited;
  return (
    <TextField
      labelPlace="beside"
      {...props}
      value={value === undefined && hasTypedInherited ? inherited : asText(value)}
      placeholder={inherited}
      error={asText(value) === '' && ifEmpty}
      onChange={(text, gesture) => {
        setTyped(text);
        if (text === '') set(undefined, gesture);
        else set(isAmount ? numberOrText(text) : text, gesture);
      }}
    />
  );
}

/** A text with its own menu of keys. */
export function BoundText(props: TextProps) {
  const t = useWords(words);
  return (
    <div className={styles.paired}>
      <Text {...props} />
      {!props.disabledReason && (
        <BindingMenu path={props.path}>
          <IconButton icon={Braces} label={t.bind(props.label)} />
        </BindingMenu>
      )}
    </div>
  );
}

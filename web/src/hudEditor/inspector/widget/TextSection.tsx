import { Braces } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../../base/i18n';
import { Button, Hint, Section, Select } from '../../../base/ui';
import { BindingMenu, Text } from '../fields/BoundText';
import styles from '../Inspector.module.css';
import { words } from '../words';
import { uses, type WidgetProps } from './kinds';

type Field = 'title' | 'text' | 'value' | 'max';

export function TextSection({ path, kind }: WidgetProps) {
  const t = useWords(words);
  const fields: Field[] = uses(kind, 'value') ? ['title', 'value', 'max', 'text'] : ['title', 'text'];
  const [chosen, setChosen] = useState<{ widget: string; field: Field }>();
  const usual = uses(kind, 'value') ? 'value' : 'text';
  const target = chosen?.widget === path.join() && fields.includes(chosen.field) ? chosen.field : usual;
  const choose = (field: Field) => setChosen({ widget: path.join(), field });
  return (
    <Section title={t.text}>
      {fields.map((field) => (
        // Each field has its own form, because at each key Chromium's autofill searches the field's form, or the whole
        // page if it has none.
        <form key={field} onFocusCapture={() => choose(field)} onSubmit={(event) => event.preventDefault()}>
          <Text
            path={[...path, field]}
            label={t[field]}
            rows={field === 'text' ? 2 : undefined}
            isAmount={field === 'value' || field === 'max'}
            inherited={field === 'max' && kind === 'meter' ? 100 : undefined}
          />
        </form>
      ))}
      <div className={styles.insert}>
        <BindingMenu path={[...path, target]}>
          <Button icon={Braces}>{t.insertBinding}</Button>
        </BindingMenu>
        <Select
          label={t.into}
          labelPlace="inside"
          value={target}
          options={fields.map((id) => ({ id, label: t[id] }))}
          onChange={choose}
        />
      </div>
      <Hint>{t.aboutText}</Hint>
    </Section>
  );
}

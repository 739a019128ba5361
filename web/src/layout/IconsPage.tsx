import { Search, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { iconUrl } from '../base/api/client';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { useIconSearch } from '../base/store/useIconSearch';
import { Button, chooseFiles, FileDrop, Hint, IconButton, TextField } from '../base/ui';
import { addFiles } from './addFiles';
import { copyCode } from './clipboard';
import styles from './Icons.module.css';
import { Group, Page } from './Page';
import { words } from './words';

const codeOf = (name: string) => `{icon:${name}}`;
const stemOf = (file: string) => file.replace(/^.*\/|\.[^.]*$/g, '').toLowerCase();

function Picture({ name }: { name: string }) {
  return (
    <>
      <img src={iconUrl(name, 96)} alt="" loading="lazy" />
      <span>{name}</span>
    </>
  );
}

export function IconsPage() {
  const t = useWords(words);
  const { icons, files } = useGame();
  const [query, setQuery] = useState('');
  const found = useIconSearch(query.trim())?.filter((name) => !icons.includes(name));
  const own = icons.filter((name) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const fileOf = (name: string) => files.find((file) => /^icons\//i.test(file) && stemOf(file) === name.toLowerCase());

  async function add(chosen: File[]) {
    if (await addFiles(chosen, 'icon', t.addIcons)) setQuery('');
  }

  const upload = (
    <Button
      icon={Upload}
      onPress={async () =>
        add(await chooseFiles({ accept: '.svg,.png,.jpg,.jpeg,.webp,.tif,.tiff,.gif', multiple: true }))
      }
    >
      {t.uploadIcons}
    </Button>
  );
  return (
    <FileDrop className={styles.drop} label={t.addIcons} onFiles={add}>
      <Page title={t.icons} about={t.aboutIcons} actions={upload} isShared>
        <TextField
          label={t.searchIcons}
          labelPlace="hidden"
          placeholder={t.searchIconsExample}
          icon={Search}
          value={query}
          onChange={setQuery}
        />
        {own.length > 0 && (
          <Group title={t.yourIcons}>
            <ul className={styles.grid}>
              {own.map((name) => {
                const file = fileOf(name);
                return (
                  <li key={name}>
                    <button type="button" className={styles.icon} onClick={() => copyCode(codeOf(name))}>
                      <Picture name={name} />
                    </button>
                    {file && (
                      <IconButton
                        className={styles.delete}
                        icon={Trash2}
                        label={t.delete(name)}
                        onPress={() => edit(t.delete(name), [{ op: 'delete', file }])}
                      />
                    )}
                  </li>
                );
              })}
            </ul>
          </Group>
        )}
        <Group title={t.iconLibrary}>
          {found?.length === 0 ? (
            <Hint>{t.noIcons}</Hint>
          ) : (
            <ListBox
              className={styles.grid}
              layout="grid"
              aria-label={t.iconLibrary}
              onAction={(name) => copyCode(codeOf(String(name)))}
            >
              {found?.map((name) => (
                <ListBoxItem key={name} id={name} textValue={name} className={styles.icon}>
                  <Picture name={name} />
                </ListBoxItem>
              ))}
            </ListBox>
          )}
          <Hint>{t.iconCredit}</Hint>
        </Group>
      </Page>
    </FileDrop>
  );
}

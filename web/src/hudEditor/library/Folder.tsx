import { Copy, Ellipsis, PencilLine, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { GridList, GridListItem } from 'react-aria-components';
import type { HudLibrary } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { useGame } from '../../base/store/store';
import { Button, Hint, IconButton, Menu, Section } from '../../base/ui';
import { showTab } from '../tabs';
import { duplicate, libraryLimit, newLayout, newScript, remove } from './actions';
import { useAttachmentScope } from './attachmentScope';
import { type List, usersOf } from './attachments';
import { ItemLabel } from './ItemLabel';
import { type Item, itemsOf } from './items';
import styles from './Library.module.css';
import { RenameDialog } from './RenameDialog';
import { words } from './words';

/** All the game's layouts, or all its scripts, whoever attaches them. */
export function Folder({ list, library }: { list: List; library: HudLibrary }) {
  const t = useWords(words);
  const { settings, variants } = useGame();
  const scope = useAttachmentScope();
  const [renaming, setRenaming] = useState<Item>();
  const isUi = list === 'ui';
  const items = itemsOf(library, list);
  const title = isUi ? t.layouts(items.length) : t.scripts(items.length);
  const limit = isUi && libraryLimit(library);

  function usage({ key }: Item): string {
    const users = usersOf(settings, list, key);
    if (users.length === 0) return t.unattached;
    if (users.length > variants.length) return variants.length > 0 ? t.everywhere : t.attached;
    return users.map((variant) => variant ?? t.base).join(', ');
  }

  const add = (
    <IconButton
      icon={Plus}
      label={isUi ? t.newLayout : t.addScript}
      disabledReason={limit}
      onPress={() => (isUi ? newLayout : newScript)(library, scope)}
    />
  );
  return (
    <Section title={title} actions={add}>
      {items.length === 0 ? (
        <Hint>{t.noneYet}</Hint>
      ) : (
        <GridList aria-label={title} className={styles.folder} selectionMode="single" selectionBehavior="replace">
          {items.map((item) => (
            <GridListItem
              key={item.file}
              id={item.file}
              textValue={item.name}
              className={styles.row}
              onAction={() => showTab(item.file)}
            >
              <ItemLabel list={list} name={item.name} file={item.file} detail={usage(item)} />
              <Button variant="quiet" aria-label={t.editOf(item.name)} onPress={() => showTab(item.file)}>
                {t.edit}
              </Button>
              <Menu
                items={[
                  { label: t.rename, icon: PencilLine, run: () => setRenaming(item) },
                  { label: t.duplicate, icon: Copy, disabledReason: limit, run: () => duplicate(item, library) },
                  'separator',
                  { label: t.delete, icon: Trash2, isDanger: true, run: () => remove(item) },
                ]}
              >
                <IconButton icon={Ellipsis} label={t.moreFor(item.name)} tooltip={undefined} />
              </Menu>
            </GridListItem>
          ))}
        </GridList>
      )}
      {renaming && <RenameDialog item={renaming} items={items} onClose={() => setRenaming(undefined)} />}
    </Section>
  );
}

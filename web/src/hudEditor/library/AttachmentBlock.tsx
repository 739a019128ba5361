import { Copy, Link2, RotateCcw, X } from 'lucide-react';
import { useId } from 'react';
import type { HudLibrary } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { useEdition } from '../../base/store/store';
import { Button, Hint, IconButton, Menu, Spacer } from '../../base/ui';
import { showTab } from '../tabs';
import { duplicate, libraryLimit, newLayout, newScript, variantLimit } from './actions';
import { useAttachmentScope } from './attachmentScope';
import { attach, attachedIn, detach, isSame, type List } from './attachments';
import { ItemLabel } from './ItemLabel';
import { itemsOf } from './items';
import styles from './Library.module.css';
import { words } from './words';

/** The layouts or the scripts that a table starts with. */
export function AttachmentBlock({ list, library }: { list: List; library: HudLibrary }) {
  const t = useWords(words);
  const heading = useId();
  const scope = useAttachmentScope();
  const isUi = list === 'ui';
  const items = itemsOf(library, list);
  const attached = attachedIn(scope, list);
  const spare = items.filter(({ key }) => !attached.some((name) => isSame(list, name, key)));
  const limit = isUi && (libraryLimit(library) || variantLimit(library, scope));

  return (
    <section className={styles.block} aria-labelledby={heading}>
      <header>
        <h3 id={heading}>{isUi ? t.sceneUi : t.sceneScripts}</h3>
        {isUi && <span>{t.countOf(attached.length, library.most_attached)}</span>}
      </header>
      {attached.length === 0 && <p className={styles.nothing}>{isUi ? t.noUi : t.noScripts}</p>}
      <ul>
        {attached.map((key) => {
          const item = items.find((candidate) => isSame(list, candidate.key, key));
          const name = item?.name ?? key;
          return (
            <li key={key} className={styles.row}>
              <ItemLabel list={list} name={name} file={item?.file} detail={item?.file ?? t.missing} />
              {item && (
                <Button aria-label={t.editOf(name)} onPress={() => showTab(item.file)}>
                  {t.edit}
                </Button>
              )}
              {item && isUi && (
                <IconButton
                  icon={Copy}
                  label={t.duplicateOf(name)}
                  disabledReason={limit}
                  onPress={() => duplicate(item, library, scope)}
                />
              )}
              <IconButton
                icon={X}
                label={t.detachOf(name)}
                onPress={() => edit(t.detachOf(name), detach(scope, list, key))}
              />
            </li>
          );
        })}
      </ul>
      <div className={styles.buttons}>
        <Button
          variant={isUi && items.length === 0 ? 'primary' : 'normal'}
          disabledReason={limit}
          onPress={() => (isUi ? newLayout : newScript)(library, scope)}
        >
          {isUi ? t.plusLayout : t.plusScript}
        </Button>
        {limit || spare.length === 0 ? (
          <Button icon={Link2} disabledReason={limit || t.nothingToAttach}>
            {t.attach}
          </Button>
        ) : (
          <Menu
            items={spare.map(({ key, name }) => ({
              label: name,
              run: () => edit(t.attachOf(name), attach(scope, list, key)),
            }))}
          >
            <Button icon={Link2}>{t.attach}</Button>
          </Menu>
        )}
      </div>
      {limit && <p className={styles.limit}>{limit}</p>}
      <Inheritance list={list} />
    </section>
  );
}

/** Says whether the variant on view follows the base's list. */
function Inheritance({ list }: { list: List }) {
  const t = useWords(words);
  const scope = useAttachmentScope();
  const { variant } = useEdition();
  if (!variant) return null;
  const hasOwn = valueAt(scope.settings, ['variants', variant, list]) !== undefined;
  const aboutOwnList = scope.variant ? t.hasOwn(variant) : t.ignoresBase(variant);
  return (
    <footer>
      <Hint>{hasOwn ? aboutOwnList : t.followsBase(variant)}</Hint>
      <Spacer />
      {hasOwn && scope.variant && (
        <Button variant="quiet" icon={RotateCcw} onPress={() => edit(t.followBase, scope.set([list], undefined))}>
          {t.followBase}
        </Button>
      )}
    </footer>
  );
}

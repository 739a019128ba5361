import { useWords } from '../../base/i18n';
import { setEdition, useEdition, useGame } from '../../base/store/store';
import { Hint, Segmented, Select } from '../../base/ui';
import { RouteLink } from '../../shell/navigation/RouteLink';
import { useAttachmentScope, useWritesToBase } from './attachmentScope';
import styles from './Library.module.css';
import { words } from './words';

export function ScopeBar() {
  const t = useWords(words);
  const { variants } = useGame();
  const edition = useEdition();
  const scope = useAttachmentScope();
  if (variants.length === 0) {
    return (
      <section className={styles.scopeBar} aria-label={t.scopeBar}>
        <Hint>
          {t.noVariants}{' '}
          <RouteLink screen="layout" target={{ tab: 'variants' }}>
            {t.addVariant}
          </RouteLink>
        </Hint>
      </section>
    );
  }
  return (
    <section className={styles.scopeBar} aria-label={t.scopeBar} data-variant={scope.variant}>
      <Select
        label={t.editing}
        labelPlace="inside"
        className={styles.variant}
        value={edition.variant ?? ''}
        options={['', ...variants].map((id) => ({ id, label: id || t.base }))}
        onChange={(variant) => setEdition({ ...edition, variant: variant || undefined })}
      />
      {edition.variant && (
        <Segmented
          label={t.changesGoTo}
          value={scope.variant ? 'variant' : 'base'}
          options={[
            { id: 'base', label: t.base },
            { id: 'variant', label: t.thisVariant },
          ]}
          onChange={(id) => useWritesToBase.setState(id === 'base')}
        />
      )}
      <Hint>{scope.variant ? t.goesToVariant(scope.variant) : t.goesToBase}</Hint>
    </section>
  );
}

import { Link2 } from 'lucide-react';
import type { HudLibrary } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { LevelIcon } from '../../base/problems/ProblemNote';
import { edit } from '../../base/store/edits';
import { Button } from '../../base/ui';
import { Banner } from '../../base/ui/Banner';
import { useScope } from '../../shell/settings/scope';
import { libraryLimit, variantLimit } from './actions';
import { attach, attachedIn, isSame } from './attachments';
import { itemsOf } from './items';
import { words } from './words';

/** Warns, in a layout's or a script's tab, that playing the variant on view would not show it. */
export function Unattached({ file, library }: { file: string; library: HudLibrary }) {
  const t = useWords(words);
  const scope = useScope();
  const item = [...itemsOf(library, 'ui'), ...itemsOf(library, 'scripts')].find((candidate) => candidate.file === file);
  if (!item || attachedIn(scope, item.list).some((key) => isSame(item.list, key, item.key))) return null;
  const { list, key, name } = item;
  return (
    <Banner role="status">
      <LevelIcon level="warning" />
      <p>{scope.variant ? t.notInVariant(name, scope.variant) : t.notInBase(name)}</p>
      <Button
        icon={Link2}
        disabledReason={list === 'ui' && (libraryLimit(library) || variantLimit(library, scope))}
        onPress={() => edit(t.attachOf(name), attach(scope, list, key))}
      >
        {t.attachIt}
      </Button>
    </Banner>
  );
}

import { Link2 } from 'lucide-react';
import { edit } from '../../api/edits';
import type { HudLibrary } from '../../api/types';
import { useWords } from '../../i18n';
import { useScope } from '../../layout/scope';
import { LevelIcon } from '../../problems/ProblemNote';
import { Button } from '../../ui';
import { Banner } from '../../ui/Banner';
import { libraryLimit, variantLimit } from './actions';
import { attach, attachedIn, isSame } from './attachments';
import { itemsOf } from './items';
import { words } from './words';

/** Warns, in a layout's or a script's tab, that playing the variant on view would not show it. */
export function Unattached({ file, library }: { file: string; library: HudLibrary }) {
  const t = useWords(words);
  const scope = useScope();
  const item = [...itemsOf(library, 'ui'), ...itemsOf(library, 'scripts')].find((each) => each.file === file);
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

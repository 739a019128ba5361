import { FolderOpen, ImageOff, X } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../base/i18n';
import { Banner, Button, IconButton } from '../base/ui';
import { matchFolder } from '../shell/art/art';
import { allCards } from './actions';
import type { ProblemsByCard } from './view';
import { words } from './words';

/**
 * Offers to find the art of several cards in a folder. An uploaded spreadsheet comes without the pictures that it
 * names.
 */
export function MissingArt({ problems }: { problems: ProblemsByCard }) {
  const t = useWords(words);
  const [isDismissed, setDismissed] = useState(false);
  const lacking = [...problems].filter(
    ([card, cardProblems]) => card && cardProblems.some(({ kind }) => kind === 'missing_image'),
  );
  if (isDismissed || lacking.length < 2) return null;
  return (
    <Banner role="status">
      <ImageOff size={15} aria-hidden />
      <p>{t.lackArt(lacking.length)}</p>
      <Button icon={FolderOpen} onPress={() => matchFolder(allCards())}>
        {t.findArt}
      </Button>
      <IconButton icon={X} label={t.notNow} onPress={() => setDismissed(true)} />
    </Banner>
  );
}

import { ChevronDown, FolderOpen, Image, ImagePlus, RotateCcw, Trash2, ZoomIn, ZoomOut } from 'lucide-react';
import { memo } from 'react';
import type { ArtLayers, CardView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { Button, chooseFiles, Hint, IconButton, Menu, Spacer } from '../base/ui';
import { frameArt, matchFolder, pictureTypes, setArt } from '../shell/art/art';
import { adjust, framingOf, noOffset } from '../shell/art/framing';
import { useCommands } from '../shell/navigation/commands';
import { allCards } from './actions';
import styles from './Preview.module.css';
import { words } from './words';

type ArtControlsProps = {
  card: CardView;
  face: number;
  layers: ArtLayers | undefined;
  /** Whether `layers` still belongs to the card that was in view before. */
  isStale: boolean;
};

export const ArtControls = memo(function ArtControls({ card, face, layers, isStale }: ArtControlsProps) {
  const t = useWords(words);
  const disabledReason = !layers && t.noArt;

  async function chooseArt() {
    const [file] = await chooseFiles({ accept: pictureTypes });
    if (file) await setArt(card.key, file, face);
  }

  const zoomBy = (factor: number) => {
    if (layers && !isStale) frameArt(card.key, face, adjust(layers, framingOf(layers), noOffset, factor));
  };
  const choose = { label: t.chooseArt, icon: ImagePlus, run: chooseArt };
  const match = { label: t.matchFolder, icon: FolderOpen, run: () => matchFolder(allCards()) };
  useCommands([choose, match]);

  return (
    <div className={styles.art}>
      <Menu
        items={[
          choose,
          match,
          'separator',
          {
            label: t.resetFraming,
            icon: RotateCcw,
            disabledReason,
            run: () => frameArt(card.key, face, { focus: [0.5, 0.5], zoom: 1 }),
          },
          {
            label: t.removeArt,
            icon: Trash2,
            run: () => edit(t.removeArt, [{ op: 'art', card: card.key, face, image: '' }]),
          },
        ]}
      >
        <Button variant="quiet" icon={Image}>
          {t.art}
          <ChevronDown size={12} aria-hidden />
        </Button>
      </Menu>
      <Hint>{layers ? t.dragArt : t.dropArt}</Hint>
      <Spacer />
      {layers && <IconButton icon={ZoomOut} label={t.zoomOut} onPress={() => zoomBy(1 / 1.2)} />}
      {layers && <IconButton icon={ZoomIn} label={t.zoomIn} onPress={() => zoomBy(1.2)} />}
    </div>
  );
});

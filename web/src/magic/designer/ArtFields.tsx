import { Crop, GalleryHorizontal, ImagePlus, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ArtLayers, Printing } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { Button, Hint, IconButton, Slider } from '../../base/ui';
import type { Sample } from '../look/FrameChoices';
import { percent } from '../look/Sourced';
import { useSettledDrawings } from '../look/useSettledDrawings';
import shared from '../magic.module.css';
import {
  artChanges,
  baseName,
  choosePicture,
  fetchPicture,
  replaceArtChanges,
  setArt,
  uploadPicture,
} from '../model/art';
import { designChange, sideOf, textAt } from '../model/cards';
import { editLive } from '../model/gestures';
import { PrintingsDialog } from '../PrintingsDialog';
import { words as common } from '../words';
import { CropDialog } from './CropDialog';
import styles from './designer.module.css';
import { words } from './words';

const sharpDpi = 280;
const fairDpi = 180;

function dpiOf({ pixels, placed, matrix: [a, b] }: ArtLayers): number {
  return Math.round((300 * pixels[0]) / (placed[2] * Math.hypot(a, b)));
}

export function ArtFields({ sample: { card, face, request } }: { sample: Sample }) {
  const t = { ...useWords(common), ...useWords(words) };
  const [dialog, setDialog] = useState<'printings' | 'crop' | null>(null);
  const side = sideOf(card, face);
  const [drawing] = useSettledDrawings([{ ...request, with_art: true, with_back: side === 'back' }]);
  const layers = drawing?.[side]?.art.find((art) => art.face === face);
  const dpi = layers && dpiOf(layers);
  const quality = dpi && qualityAt(dpi);
  const art = valueAt(card.proxy.design, ['faces', face, 'art']);
  const file = textAt(art, ['image']);
  const labelWithoutFile = textAt(art, ['source']) ? t.fromScan : t.ownArt;

  async function takeFrom(printing: Printing, address: string) {
    const fetched = await fetchPicture(address, printing).catch(reportFailure);
    const picture = await uploadPicture(fetched ?? undefined);
    if (picture) void edit(t.artwork, artChanges(card, face, picture, printing.artist));
  }

  return (
    <>
      <div className={styles.artState}>
        <span className={shared.cut}>{file ? baseName(file) : labelWithoutFile}</span>
        {dpi && quality && (
          <span className={styles.dpi} data-quality={quality}>
            {t.dpi(dpi)}, {t[quality]}
          </span>
        )}
        {art !== undefined && (
          <IconButton
            icon={RotateCcw}
            label={t.resetArt}
            onPress={() => edit(t.resetArt, replaceArtChanges(card, face))}
          />
        )}
      </div>
      <div className={shared.buttons}>
        <Button icon={ImagePlus} onPress={async () => setArt(t.artwork, card, face, await choosePicture())}>
          {t.chooseFile}
        </Button>
        <Button icon={GalleryHorizontal} tooltip={t.takeArt} onPress={() => setDialog('printings')}>
          {t.otherPrinting}
        </Button>
        <IconButton variant="normal" icon={Crop} label={t.cropScan} onPress={() => setDialog('crop')} />
      </div>
      <Slider
        className={styles.zoom}
        label={t.zoom}
        labelPlace="inside"
        value={Number(textAt(art, ['zoom']) ?? 1)}
        min={1}
        max={4}
        step={0.01}
        format={percent}
        onChange={(zoom, gesture) =>
          editLive(t.zoom, [designChange(card, ['faces', face, 'art', 'zoom'], zoom)], gesture)
        }
      />
      <Hint>{t.artHint}</Hint>
      {dialog === 'printings' && (
        <PrintingsDialog
          title={t.takeArt}
          card={card}
          artOf={face}
          onChoose={takeFrom}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'crop' && <CropDialog card={card} face={face} onClose={() => setDialog(null)} />}
    </>
  );
}

function qualityAt(dpi: number): 'sharp' | 'fair' | 'blurry' {
  if (dpi >= sharpDpi) return 'sharp';
  return dpi >= fairDpi ? 'fair' : 'blurry';
}

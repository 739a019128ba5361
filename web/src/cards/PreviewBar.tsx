import { Copy, Ellipsis, ExternalLink, ImageDown, Pencil, PenTool, Rotate3d, SquareDashed, Trash2 } from 'lucide-react';
import { memo } from 'react';
import { fileUrl } from '../base/api/client';
import type { CardView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { Button, IconButton, Menu, Toolbar } from '../base/ui';
import { useCardForm } from '../shell/navigation/cardForm';
import { useCommands } from '../shell/navigation/commands';
import { navigate } from '../shell/navigation/routes';
import { deleteCards, editCard, readOnlyReason, useChosenCards } from './actions';
import { duplicateCards } from './adding';
import styles from './Preview.module.css';
import { useRendered } from './useRendered';
import { useLook, useView } from './view';
import { words } from './words';

type PreviewBarProps = {
  card: CardView;
  shown: CardView[];
  /** The template of the face in view. */
  templateId: string | undefined;
  hasBack: boolean;
  isBack: boolean;
  onFlip: (toBack: boolean) => void;
};

/** The actions for the card in view. It is memoised, because its parent renders at each key. */
export const PreviewBar = memo(function PreviewBar({
  card,
  shown,
  templateId,
  hasBack,
  isBack,
  onFlip,
}: PreviewBarProps) {
  const t = useWords(words);
  const look = useLook();
  const isEditing = useCardForm((form) => form.isOpen);
  const chosen = useChosenCards();
  const rendered = useRendered(card.key);

  const flip = {
    label: t.flip,
    keys: 'F',
    run: () => onFlip(!isBack),
    disabledReason: !hasBack && t.noBack,
  };
  const guides = (['trim', 'bleed', 'safe'] as const).map((guide) => ({
    label: t[guide],
    isChecked: look[guide],
    run: () => useLook.setState({ [guide]: !look[guide] }),
  }));
  const disabledReason = chosen.map(({ deck }) => readOnlyReason(deck)).find(Boolean);
  const duplicate = { label: t.duplicateCards, keys: 'Mod+D', run: () => duplicateCards(chosen), disabledReason };
  const remove = {
    label: t.deleteCards,
    keys: ['Delete', 'Backspace'],
    run: () => deleteCards(chosen, shown),
    disabledReason,
  };
  const template = {
    label: t.editTemplate,
    run: () => navigate('editor', { card: card.key, template: templateId }),
  };
  useCommands([
    { label: t.editCard, keys: 'E', run: () => editCard(card) },
    flip,
    duplicate,
    remove,
    template,
    ...guides,
  ]);

  return (
    <Toolbar>
      <h2>{chosen.length > 1 ? t.cards(chosen.length) : card.name}</h2>
      <div className={styles.tools}>
        <IconButton
          icon={Rotate3d}
          label={t.flip}
          keys="F"
          isSelected={isBack}
          disabledReason={flip.disabledReason}
          onPress={flip.run}
        />
        <Menu items={guides}>
          <IconButton icon={SquareDashed} label={t.guides} />
        </Menu>
        <Menu
          items={[
            { ...template, icon: PenTool },
            { label: t.renderCards, icon: ImageDown, run: () => useView.setState({ isRendering: 'selected' }) },
            {
              label: t.viewRendered,
              icon: ExternalLink,
              disabledReason: !rendered.file && t.notRendered,
              run: () => void open(fileUrl(rendered.file ?? ''), '_blank', 'noopener'),
            },
            'separator',
            { ...duplicate, label: t.duplicate, icon: Copy },
            { ...remove, label: t.delete, icon: Trash2, isDanger: true },
          ]}
        >
          <IconButton icon={Ellipsis} label={t.cardActions} onPressStart={rendered.findFile} />
        </Menu>
      </div>
      {!isEditing && (
        <Button icon={Pencil} onPress={() => editCard(card)} aria-label={t.editCard}>
          {t.edit}
        </Button>
      )}
    </Toolbar>
  );
});

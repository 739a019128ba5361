import { ImageUp, PenTool, RotateCcw, Sparkles } from 'lucide-react';
import { useMemo, useState } from 'react';
import { upload } from '../base/api/client';
import type { Change, TemplateEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { edit } from '../base/store/edits';
import { selectCards, useGame, useSelectedCard } from '../base/store/store';
import { Button, ComboBox, chooseFiles, EmptyState } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { useScope } from '../shell/settings/scope';
import { AudiencePicker } from './AudiencePicker';
import {
  type Audience,
  assign,
  audiencesOf,
  chosenFor,
  copyIfBuiltIn,
  decksFor,
  type Face,
  NO_BACK,
  offeredTo,
  pathOf,
  pickFront,
  rivalsOf,
  withOneCopyOfDecks,
} from './assignments';
import { Catalog } from './Catalog';
import catalog from './Catalog.module.css';
import styles from './Layout.module.css';
import { Group, Page, type PageProps } from './Page';
import { words } from './words';

/** Which cards are being given a template or a back, and the controls that choose them. */
function useAudience(face: Face) {
  const t = useWords(words);
  const game = useGame();
  const scope = useScope();
  const inView = useSelectedCard()?.card;
  const audiences = useMemo(() => audiencesOf(game, scope, face, t.allCards), [game, scope, face, t]);
  const hasInView = ({ cards }: Audience) => cards.some(({ key }) => key === inView?.key);
  // A deck's own choice overrides the default, so the page starts on the deck if it has one.
  const [id, setId] = useState(
    () => audiences.find((other) => other.of === 'deck' && chosenFor(scope, face, other) && hasInView(other))?.id,
  );
  const audience = audiences.find((other) => other.id === id) ?? audiences[0];
  const chosen = chosenFor(scope, face, audience);
  const rivals = rivalsOf(scope, face, audience, audiences);
  const removable = rivals.filter(
    (other) => other.of === 'deck' || scope.inherited(pathOf(scope, face, other)) === undefined,
  );
  const canReset =
    audience.of !== 'all' &&
    chosen !== undefined &&
    (audience.of === 'deck' || scope.own(pathOf(scope, face, audience)) !== undefined);

  function ownOf(other: Audience) {
    const own = chosenFor(scope, face, other);
    return own === NO_BACK ? t.noBack : (game.templates.find((template) => template.id === own)?.name ?? own);
  }

  function choose(other: Audience) {
    setId(other.id);
    if (other.cards[0] && !hasInView(other)) selectCards([other.cards[0].key]);
  }

  const reset = (some: Audience[]) =>
    edit(
      t.useDefault,
      scope.keepingVariant(withOneCopyOfDecks(some.flatMap((other) => assign(scope, face, other, undefined)))),
    );
  const picker = (
    <div className={catalog.picker}>
      <AudiencePicker audiences={audiences} chosen={audience} ownOf={ownOf} onChoose={choose} />
      <p>
        <span>
          {rivals.length > 0
            ? t.haveTheirOwn(rivals.map(({ label }) => label).join(', '))
            : t.pickFor(audience.cards.length)}
        </span>
        {removable.length > 0 && (
          <Button variant="quiet" onPress={() => reset(removable)}>
            {t.dropTheirOwn}
          </Button>
        )}
        {canReset && (
          <Button variant="quiet" icon={RotateCcw} onPress={() => reset([audience])}>
            {t.useDefault}
          </Button>
        )}
      </p>
    </div>
  );
  return { audience, chosen, picker };
}

function EditButton({ template }: { template: string | undefined }) {
  const t = useWords(words);
  return (
    <Button
      icon={PenTool}
      disabledReason={!template && t.nothingToEdit}
      onPress={() => navigate('editor', { template })}
    >
      {t.editTemplate}
    </Button>
  );
}

export function TemplatesPage({ drawing }: PageProps) {
  const t = useWords(words);
  const game = useGame();
  const scope = useScope();
  const { audience, chosen, picker } = useAudience('front');
  const fronts = game.templates.filter(({ is_back, pack }) => !is_back && !pack);
  const inUse = new Set(audience.cards.map(({ template }) => template));
  const isForProxies = game.decks.some(({ source }) => source === 'decklist');

  if (game.decks.length > 0 && decksFor(game, scope, 'front').length === 0) {
    return (
      <EmptyState
        icon={Sparkles}
        title={t.needNoTemplate}
        text={isForProxies ? t.proxiesHaveFrames : t.picturesAreFinished}
      >
        {isForProxies && <Button onPress={() => navigate('magic', { tab: 'frames' })}>{t.goToFrames}</Button>}
        <Button onPress={() => navigate('layout', { tab: 'backs' })}>{t.chooseBack}</Button>
      </EmptyState>
    );
  }
  return (
    <Page title={t.templates} about={t.aboutTemplates} actions={<EditButton template={drawing?.front?.template} />}>
      {picker}
      <Catalog
        templates={offeredTo(game, audience, fronts)}
        all={game.templates}
        face="front"
        audience={audience}
        chosen={chosen ?? (inUse.size === 1 ? ([...inUse][0] ?? undefined) : undefined)}
        onPick={(template) => edit(t.use(template.name), pickFront(game, scope, audience, template))}
      />
    </Page>
  );
}

export function BacksPage({ drawing }: PageProps) {
  const t = useWords(words);
  const game = useGame();
  const scope = useScope();
  const { audience, chosen, picker } = useAudience('back');
  const backs = game.templates.filter(({ id, is_back, pack }) => (is_back && !pack) || id === chosen);
  const isListed = chosen === NO_BACK || backs.some(({ id }) => id === chosen);
  const others = [
    ...game.files
      .filter((file) => /\.(png|jpe?g|jfif|webp|tiff?|gif|svg)$/i.test(file) && !file.startsWith('icons/'))
      .map((id) => ({ id, label: id })),
    ...[...new Map(game.decks.flatMap(({ cards }) => cards.map(({ id, name }) => [id, name])))].map(([id, name]) => ({
      id,
      label: name || id,
      detail: t.card,
    })),
  ];
  const set = (name: string, id: string | undefined, first: Change[] = []) =>
    edit(t.use(name), [...first, ...assign(scope, 'back', audience, id)]);
  const pick = (template: TemplateEntry) => set(template.name, template.id, copyIfBuiltIn(template));

  async function addPicture() {
    const [file] = await chooseFiles({ accept: '.png,.jpg,.jpeg,.jfif,.webp,.tif,.tiff,.gif,.svg' });
    const uploaded = file && (await upload(file, 'art').catch(reportFailure));
    if (uploaded) void set(uploaded.file, uploaded.file, [{ op: 'place', upload: uploaded.id }]);
  }

  const drawn = game.templates.find(({ id }) => id === drawing?.back?.template);
  return (
    <Page title={t.backs} about={t.aboutBacks} actions={<EditButton template={drawn?.id} />}>
      {picker}
      <Catalog
        templates={offeredTo(game, audience, backs)}
        all={game.templates}
        face="back"
        audience={audience}
        chosen={chosen}
        onPick={pick}
        none={{
          isChosen: chosen === NO_BACK || (chosen === undefined && audience.of === 'all'),
          onPick: () => set(t.noBack, NO_BACK),
        }}
      />
      <Group title={t.otherBack}>
        <div className={styles.row}>
          <ComboBox
            label={t.pictureOrCard}
            labelPlace="hidden"
            placeholder={t.pictureOrCard}
            value={isListed ? '' : (chosen ?? '')}
            options={others}
            onChange={(id) => set(id || t.noBack, id || undefined)}
          />
          <Button icon={ImageUp} onPress={addPicture}>
            {t.uploadPicture}
          </Button>
        </div>
      </Group>
    </Page>
  );
}

import { Pencil, Plus } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { useGame } from '../../base/store/store';
import { Hint, IconButton, Section, Segmented, Select, Tabs } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { FacePicture } from '../../shell/pictures/CardPicture';
import { createFromCard } from '../collections/actions';
import { FrameChoices, type Sample } from '../look/FrameChoices';
import { EmblemField, FooterFields, FrameFields, OriginalNameField, PictureButton } from '../look/LookFields';
import look from '../look/look.module.css';
import { Sourced } from '../look/Sourced';
import { TuningFields } from '../look/TuningFields';
import { useSettledDrawings } from '../look/useSettledDrawings';
import shared from '../magic.module.css';
import { baseName } from '../model/art';
import { facesOf, type ProxyCard, redesignChanges, statusOf, textAt } from '../model/cards';
import { resolve, type Subject, textOf } from '../model/inheritance';
import { officialFace, useSnapshot } from '../model/snapshot';
import { CollectionChoice } from '../parts';
import { words as common } from '../words';
import { useCollectionOf, useWorkshop } from '../workshop';
import { ArtFields } from './ArtFields';
import styles from './designer.module.css';
import { Mechanics } from './Mechanics';
import { WordFields } from './WordFields';
import { words } from './words';

const pages = ['content', 'look', 'footer', 'tuning'] as const;
export type Page = (typeof pages)[number];

type InspectorProps = {
  sample: Sample;
  subject: Subject;
  page: Page;
  onPage: (page: Page) => void;
  onScope: (scope: 'card' | 'face') => void;
};

export function Inspector({ sample, subject, page, onPage, onScope }: InspectorProps) {
  const t = { ...useWords(common), ...useWords(words) };
  const { card, face } = sample;
  const snapshot = useSnapshot(card);
  const official = officialFace(snapshot, face, card.proxy.language);
  const wholeCard: Subject = { ...subject, scope: 'card' };
  // Halves that share a side share its frame, and differ only in colour.
  const isHalf = facesOf(card).length > 1 && !card.proxy.is_two_sided;
  const ofSide = isHalf ? { ...wholeCard, layers: subject.layers.slice(1) } : subject;

  const scope = facesOf(card).length > 1 && (
    <Segmented
      label={t.scope}
      value={subject.scope === 'face' ? 'face' : 'card'}
      options={[
        { id: 'card', label: t.allFaces },
        { id: 'face', label: t.oneFace },
      ]}
      onChange={onScope}
    />
  );
  const usualFooter = {
    number: snapshot?.collector_number,
    set_code: snapshot?.set?.toUpperCase(),
    rarity: snapshot?.rarity?.charAt(0).toUpperCase(),
    year: snapshot?.released_at?.slice(0, 4),
    artist: textAt(card.proxy.design, ['faces', face, 'art', 'image']) ? '' : official.artist,
  };

  return (
    <Tabs label={t.settings} value={page} tabs={pages.map((id) => ({ id, label: t[id] }))} onChange={onPage}>
      {statusOf(card) === 'original' && (
        <p className={styles.restored}>
          {t.restored}{' '}
          <button type="button" onClick={() => edit(t.redesign, redesignChanges(card))}>
            {t.redesign}
          </button>
        </p>
      )}
      {page === 'content' && (
        <>
          <div className={styles.words}>
            <WordFields card={card} face={face} official={official} />
          </div>
          <Section title={t.artwork}>
            <ArtFields sample={sample} />
          </Section>
          <Section title={t.mechanics}>
            <Mechanics key={`${card.key} ${face}`} card={card} face={face} official={official} />
          </Section>
        </>
      )}
      {page === 'look' && (
        <div className={shared.form}>
          <CollectionField card={card} />
          {!isHalf && scope}
          <FrameChoices subject={ofSide} sample={sample} />
          {isHalf && scope}
          <FrameFields subject={subject} />
          <EmblemField subject={ofSide} />
          <BackField card={card} subject={wholeCard} />
          <FinishedField subject={subject} isSecondHalf={isHalf && face > 0} />
        </div>
      )}
      {page === 'footer' && (
        <div className={shared.form}>
          <FooterFields subject={wholeCard} usual={usualFooter} hasFaces={facesOf(card).length > 1} />
          {!isHalf && scope}
          <OriginalNameField subject={ofSide} />
        </div>
      )}
      {page === 'tuning' && (
        <div className={shared.form}>
          {!isHalf && scope}
          <TuningFields subject={ofSide} />
        </div>
      )}
    </Tabs>
  );
}

function CollectionField({ card }: { card: ProxyCard }) {
  const t = useWords(words);
  const workshop = useWorkshop();
  const collection = useCollectionOf(card);
  return (
    <div className={look.withButton}>
      <CollectionChoice cards={[card]} />
      {collection ? (
        <IconButton
          variant="normal"
          icon={Pencil}
          label={t.editCollection}
          onPress={() => navigate('magic', { tab: 'collections', id: collection.id })}
        />
      ) : (
        <IconButton
          variant="normal"
          icon={Plus}
          label={t.newCollection}
          onPress={() => createFromCard(workshop, card)}
        />
      )}
    </div>
  );
}

function BackField({ card, subject }: { card: ProxyCard; subject: Subject }) {
  const t = useWords(words);
  const { templates } = useGame();
  const field = resolve(
    { ...subject, layers: subject.layers.filter(({ source }) => source !== 'collection') },
    t.back,
    ['back'],
  );
  const value = textOf(field.value);
  const options = [
    { id: 'none', label: t.noBack },
    ...templates.filter((template) => template.is_back).map(({ id, name }) => ({ id, label: name })),
  ];
  const [drawing] = useSettledDrawings([{ card: card.key, with_back: true }]);
  if (card.proxy.is_two_sided) return <Hint>{t.hasSecondFace}</Hint>;
  return (
    <Sourced field={field}>
      <div className={look.withButton}>
        <Select
          label={t.back}
          value={value}
          placeholder={t.backOfDeck}
          options={options}
          onChange={(id) => field.write(id)}
        />
        <PictureButton field={field} />
      </div>
      {drawing?.back && <FacePicture face={drawing.back} alt={t.back} width={58} />}
    </Sourced>
  );
}

function FinishedField({ subject, isSecondHalf }: { subject: Subject; isSecondHalf: boolean }) {
  const t = useWords(words);
  const field = resolve({ layers: subject.layers.slice(0, 1), scope: 'face' }, t.finished, ['image']);
  const file = textOf(field.value);
  if (isSecondHalf) return null;
  return (
    <Sourced field={field} hasCaption>
      <div className={styles.finished}>
        <Hint>{file ? baseName(file) : t.finishedHint}</Hint>
        <PictureButton field={field} />
      </div>
    </Sourced>
  );
}

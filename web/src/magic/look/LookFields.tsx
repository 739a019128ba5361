import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { iconUrl } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import { useWords } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { useResource } from '../../base/store/useResource';
import { ComboBox, FieldRow, IconButton } from '../../base/ui';
import { choosePicture, placeChange, uploadPicture } from '../model/art';
import { footerPath, type Resolved, resolve, type Subject, textOf } from '../model/inheritance';
import { FrameColor } from './FrameColor';
import styles from './look.module.css';
import { Sourced, SourcedSelect, SourcedText } from './Sourced';
import { words } from './words';

const iconsShown = 40;

/** The fields of the frame that each half of a split card can set for itself. */
export function FrameFields({ subject }: { subject: Subject }) {
  const t = useWords(words);
  const crowns = [
    { id: 'auto', label: t.auto },
    { id: 'true', label: t.always },
    { id: 'false', label: t.never },
  ];
  const boxes = (['auto', 'dark', 'light', 'tinted'] as const).map((id) => ({ id, label: t[id] }));
  return (
    <>
      <FrameColor field={resolve(subject, t.color, ['frame', 'color'])} />
      <FieldRow>
        <SourcedSelect field={resolve(subject, t.crown, ['frame', 'crown'])} options={crowns} />
        <SourcedSelect field={resolve(subject, t.rulesBox, ['frame', 'rules_box'])} options={boxes} />
      </FieldRow>
    </>
  );
}

export function PictureButton({ field }: { field: Resolved }) {
  const t = useWords(words);
  async function choose() {
    const picture = await uploadPicture(await choosePicture());
    if (picture) void edit(field.label, [placeChange(picture), ...field.changes(picture.file)]);
  }
  return <IconButton variant="normal" icon={ImagePlus} label={`${field.label}: ${t.choosePicture}`} onPress={choose} />;
}

export function EmblemField({ subject }: { subject: Subject }) {
  const t = useWords(words);
  const field = resolve(subject, t.emblem, ['emblem']);
  const [query, setQuery] = useState<string | null>(null);
  const { data } = useResource(query === null ? null : routes.icons({ q: query }));
  const [names, setNames] = useState<string[]>([]);
  if (data && data !== names) setNames(data);
  const options = names.slice(0, iconsShown).map((id) => ({
    id,
    label: id,
    picture: <img className={styles.icon} src={iconUrl(id)} alt="" loading="lazy" />,
  }));
  return (
    <Sourced field={field}>
      <div className={styles.withButton} onFocusCapture={() => setQuery(query ?? '')}>
        <ComboBox
          label={field.label}
          value={(field.isOwn && textOf(field.value)) || ''}
          placeholder={textOf(field.inherited) ?? t.searchIcons}
          options={options}
          onSearch={setQuery}
          onChange={(name) => field.write(name.trim() || undefined)}
        />
        <PictureButton field={field} />
      </div>
    </Sourced>
  );
}

export function OriginalNameField({ subject }: { subject: Subject }) {
  const t = useWords(words);
  const field = resolve(subject, t.originalName, ['original_name']);
  const options = [
    { id: 'footer', label: t.inFooter },
    { id: 'subtitle', label: t.subtitle },
    { id: 'hidden', label: t.hidden },
  ];
  return (
    <SourcedSelect field={field.value === 'auto' ? { ...field, value: field.inherited } : field} options={options} />
  );
}

type FooterKey = 'number' | 'rarity' | 'set_code' | 'year' | 'artist' | 'credit' | 'universe';

type FooterFieldsProps = {
  subject: Subject;
  /** The official card's values, shown as placeholders. */
  usual?: Partial<Record<FooterKey, string>>;
  /** Whether the card has several faces, each of which then has its own artist. */
  hasFaces?: boolean;
};

/** The fields of the small print. The number is offered only for a card, not for a collection. */
export function FooterFields({ subject, usual, hasFaces }: FooterFieldsProps) {
  const t = useWords(words);
  const text = (key: FooterKey, owner = subject) => (
    <SourcedText field={resolve(owner, t[key], footerPath(key))} usual={usual?.[key]} />
  );
  return (
    <>
      <FieldRow>
        {text('set_code')}
        {text('rarity')}
      </FieldRow>
      <FieldRow>
        {text('universe')}
        {text('year')}
      </FieldRow>
      <FieldRow>
        {text('artist', hasFaces ? { ...subject, scope: 'face' } : subject)}
        {text('credit')}
      </FieldRow>
      {subject.scope === 'card' && <FieldRow>{text('number')}</FieldRow>}
    </>
  );
}

import { FileUp } from 'lucide-react';
import { upload } from '../../base/api/client';
import { useLanguage, useWords } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { isObject, setChange, valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { useGame } from '../../base/store/store';
import { Button, chooseFiles, FileDrop, Hint, IconButton, Select, Tabs, TextField } from '../../base/ui';
import { FrameChoices, type Sample } from '../look/FrameChoices';
import { EmblemField, FooterFields, FrameFields, OriginalNameField } from '../look/LookFields';
import look from '../look/look.module.css';
import { percent, Sourced, SourcedSlider } from '../look/Sourced';
import { TuningFields } from '../look/TuningFields';
import shared from '../magic.module.css';
import { placeChange } from '../model/art';
import { textAt } from '../model/cards';
import type { Collection } from '../model/collections';
import { editLive } from '../model/gestures';
import { type Resolved, resolve, type Subject, textOf } from '../model/inheritance';
import { designLanguageName, designLanguages } from '../model/languages';
import { useWorkshop } from '../workshop';
import { words } from './words';

const pages = ['look', 'footer', 'fonts', 'tuning'] as const;
export type Page = (typeof pages)[number];

const usualPattern = '{rarity} {number} · {set_code} · {lang} · {universe} · {credit}';
const placeholders = 'number index total rarity set_code lang artist credit universe year collection'.split(' ');

type FormProps = {
  collection: Collection;
  subject: Subject;
  sample: Sample | undefined;
  page: Page;
  onPage: (page: Page) => void;
};

export function CollectionForm({ collection, subject, sample, page, onPage }: FormProps) {
  const t = useWords(words);
  const { file, json, id } = collection;
  return (
    <>
      <div className={shared.faces}>
        <TextField
          label={t.rename}
          labelPlace="inside"
          value={textAt(json, ['name']) ?? ''}
          placeholder={id}
          onChange={(name, gesture) => editLive(t.renamed, [setChange(file, json, ['name'], name)], gesture)}
        />
      </div>
      <Tabs
        label={t.settings}
        value={page}
        tabs={pages.map((pageId) => ({ id: pageId, label: t[pageId] }))}
        onChange={onPage}
      >
        {page === 'look' && (
          <div className={shared.form}>
            <FrameChoices subject={subject} sample={sample} />
            <FrameFields subject={subject} />
            <EmblemField subject={subject} />
          </div>
        )}
        {page === 'footer' && (
          <div className={shared.form}>
            <FooterFields subject={subject} />
            <OriginalNameField subject={subject} />
            <FooterPattern collection={collection} />
          </div>
        )}
        {page === 'fonts' && <FontFields subject={subject} />}
        {page === 'tuning' && (
          <div className={shared.form}>
            <TuningFields subject={subject} />
          </div>
        )}
      </Tabs>
    </>
  );
}

function FooterPattern({ collection: { file, json } }: { collection: Collection }) {
  const t = useWords(words);
  const { language } = useWorkshop();
  const label = t.pattern(designLanguageName(language, useLanguage()));
  const footer = valueAt(json, ['footer']);
  const own = textOf(footer) ?? textAt(footer, [language]);

  // If one footer serves all languages, it is first copied to each, so that the other languages keep it.
  function write(text: string | undefined, gesture?: string) {
    const forAll = footer === undefined || isObject(footer) ? undefined : footer;
    const change =
      forAll === undefined
        ? setChange(file, json, ['footer', language], text)
        : setChange(
            file,
            json,
            ['footer'],
            Object.fromEntries(designLanguages.map((code) => [code, code === language ? (text ?? '') : forAll])),
          );
    editLive(label, [change], gesture);
  }

  return (
    <>
      <Sourced isText field={{ label, write, isOwn: Boolean(own), source: own ? 'collection' : 'factory' }}>
        <TextField
          label={label}
          rows={2}
          hint={t.patternHint}
          value={own ?? ''}
          placeholder={usualPattern}
          onChange={(text, gesture) => write(text.replaceAll('\n', '') || undefined, gesture)}
        />
      </Sourced>
      <div className={shared.buttons}>
        {placeholders.map((name) => (
          <Button key={name} onPress={() => write(`${own || usualPattern} · {${name}}`)}>
            <code>{`{${name}}`}</code>
          </Button>
        ))}
      </div>
    </>
  );
}

function FontFields({ subject }: { subject: Subject }) {
  const t = useWords(words);
  const { fonts } = useGame();
  const title = resolve(subject, t.titleFont, ['fonts', 'title']);
  const squeezeMin = resolve(subject, t.squeezeMin, ['squeeze_min']);

  async function importFonts(field: Resolved, files: File[]) {
    const uploads = await Promise.all(files.map((file) => upload(file, 'font'))).catch(reportFailure);
    const family = uploads?.[0]?.family;
    if (uploads) void edit(t.importFont, [...uploads.map(placeChange), ...(family ? field.changes(family) : [])]);
  }

  const family = (field: Resolved) => (
    <Sourced field={field}>
      <div className={look.withButton}>
        <Select
          label={field.label}
          value={textOf(field.value)}
          placeholder={t.packFont}
          options={fonts.map((id) => ({ id, label: id }))}
          onChange={(id) => field.write(id)}
        />
        <IconButton
          variant="normal"
          icon={FileUp}
          label={t.importFontFor(field.label)}
          onPress={async () => importFonts(field, await chooseFiles({ accept: '.ttf,.otf,.ttc', multiple: true }))}
        />
      </div>
    </Sourced>
  );
  const weight = (field: Resolved, usual: number) => (
    <SourcedSlider
      field={field}
      min={100}
      max={900}
      step={100}
      usual={usual}
      format={field.value === undefined ? () => t.usual : String}
    />
  );
  const narrowest = typeof squeezeMin.value === 'number' ? squeezeMin.value : 0.7;
  return (
    <FileDrop className={shared.form} label={t.dropFont} onFiles={(files) => importFonts(title, files)}>
      {family(title)}
      {weight(resolve(subject, t.titleWeight, ['weights', 'title']), 700)}
      <SourcedSlider
        field={resolve(subject, t.squeezeBase, ['squeeze_base'])}
        min={narrowest}
        max={1}
        step={0.01}
        usual={1}
        format={percent}
      />
      <SourcedSlider field={squeezeMin} min={0.55} max={0.75} step={0.01} usual={0.7} format={percent} />
      <hr className={look.rule} />
      {family(resolve(subject, t.rulesFont, ['fonts', 'rules']))}
      {weight(resolve(subject, t.rulesWeight, ['weights', 'rules']), 400)}
      <Hint>{t.fontHint}</Hint>
    </FileDrop>
  );
}

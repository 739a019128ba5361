import { Dices, Images, type LucideIcon, Monitor, Share, Store } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Task } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { Button, Hint, type Length, LengthField, NumberField, Section, Select, Switch, TextField } from '../base/ui';
import cover from '../base/ui/cover.module.css';
import { navigate, useRoute } from '../shell/navigation/routes';
import { CardOptions } from './CardOptions';
import { CopiesNote } from './CopiesNote';
import styles from './Export.module.css';
import { ExportResult } from './ExportResult';
import { JobButton } from './JobButton';
import { useJob } from './jobs';
import { cardsOnly, exportedCards, usePrintSelection } from './selection';
import { LONGEST, usePressOptions } from './usePressOptions';
import { Workbench } from './Workbench';
import { words } from './words';

type Target = { id: string; name: string; about: string; next?: string; icon: LucideIcon };
type ExportOptions = { format: string; width?: number; url: string; dpi?: number; bleed?: Length; force: boolean };

// No shop can have this id, as a shop is named by its file.
const PICTURES = '/pictures';

const useOptions = create<ExportOptions>(() => ({ format: 'png', url: '', force: false }));
const setOptions = (change: Partial<ExportOptions>) => useOptions.setState(change);

const useLastTarget = create<{ id?: string }>(() => ({}));

/** The target that the address names, or else the last that it named, since the tab's own address has none. */
function useTargetId(): string | undefined {
  const { id } = useRoute().target;
  const lastId = useLastTarget((last) => last.id);
  useEffect(() => {
    if (id !== undefined) useLastTarget.setState({ id });
  }, [id]);
  return id ?? lastId;
}

function useTargets(): { tables: [Target, ...Target[]]; shops: Target[]; pictures: Target } {
  const t = useWords(words);
  const known = new Map([
    ['tgc', { name: 'The Game Crafter', about: t.aboutTgc }],
    ['mpc', { name: 'MakePlayingCards', about: t.aboutMpc }],
    ['drivethru', { name: 'DriveThruCards', about: t.aboutDrivethru }],
  ]);
  return {
    tables: [
      { id: 'tts', name: 'Tabletop Simulator', about: t.aboutTts, next: t.afterTts, icon: Dices },
      { id: 'screentop', name: 'Screentop', about: t.aboutScreentop, next: t.afterScreentop, icon: Monitor },
    ],
    shops: useGame().shops.map((id) => ({
      id,
      name: id,
      about: t.aboutOwnShop,
      next: t.afterShop,
      icon: Store,
      ...known.get(id),
    })),
    pictures: { id: PICTURES, name: t.pictures, about: t.aboutPictures, icon: Images },
  };
}

function Targets({ title, targets, chosen }: { title: string; targets: Target[]; chosen: Target }) {
  return (
    <fieldset className={styles.targets}>
      <legend>{title}</legend>
      {targets.map(({ id, name, about, icon: Icon }) => (
        <label key={id}>
          <input
            className={cover.cover}
            type="radio"
            name="target"
            checked={id === chosen.id}
            onChange={() => navigate('print', { tab: 'export', id }, { replace: true })}
          />
          <Icon size={16} aria-hidden />
          <strong>{name}</strong>
          <small>{about}</small>
        </label>
      ))}
    </fieldset>
  );
}

function TargetOptions({ target, isTable, format }: { target: Target; isTable: boolean; format: string }) {
  const t = useWords(words);
  const { width, url, dpi, bleed, force } = useOptions();
  const isPictures = target.id === PICTURES;
  const formats = [
    { id: 'png', label: 'PNG' },
    { id: 'jpeg', label: 'JPEG' },
    ...(isPictures ? [{ id: 'webp', label: 'WebP' }] : []),
  ];
  return (
    <Section title={target.name}>
      {isTable || isPictures ? (
        <Select
          label={t.format}
          labelPlace="beside"
          value={format}
          options={formats}
          onChange={(format) => setOptions({ format })}
        />
      ) : (
        <Hint>{t.shopHint}</Hint>
      )}
      {isTable && (
        <NumberField
          label={t.cardWidth}
          labelPlace="beside"
          hint={t.cardWidthHint}
          unit="px"
          min={64}
          max={4096}
          step={50}
          inherited={t.fullSize}
          value={width}
          onChange={(width) => setOptions({ width: width && Math.round(width) })}
        />
      )}
      {target.id === 'tts' && (
        <TextField
          label={t.address}
          placeholder="https://example.com/my-game"
          hint={t.addressHint}
          value={url}
          onChange={(url) => setOptions({ url })}
        />
      )}
      {isPictures && (
        <>
          <NumberField
            label={t.resolution}
            labelPlace="beside"
            unit="dpi"
            min={30}
            max={2400}
            step={50}
            inherited={300}
            value={dpi}
            onChange={(dpi) => setOptions({ dpi })}
          />
          <LengthField
            label={t.bleed}
            labelPlace="beside"
            unit="mm"
            min={0}
            max={LONGEST}
            inherited="0mm"
            value={bleed}
            onChange={(bleed) => setOptions({ bleed })}
          />
          <Switch label={t.force} value={force} onChange={(force) => setOptions({ force })} />
        </>
      )}
    </Section>
  );
}

function ShopPdfButton() {
  const t = useWords(words);
  const press = usePressOptions();
  function setUp() {
    press.startShopPdf();
    navigate('print');
  }
  return <Button onPress={setUp}>{t.setUpForShop}</Button>;
}

export function ExportTab() {
  const t = useWords(words);
  const { tables, shops, pictures } = useTargets();
  const id = useTargetId();
  const target = [...tables, ...shops, pictures].find((candidate) => candidate.id === id) ?? tables[0];
  const selection = usePrintSelection();
  const { decks } = useGame();
  const cards = { ...cardsOnly(decks, selection), all: selection.isEveryEdition };
  const hasCards = target === pictures ? cards.only?.length !== 0 : exportedCards(decks, selection).length > 0;
  const { width, url, dpi, bleed, force, ...options } = useOptions();
  const isTable = tables.includes(target);
  const format = isTable && options.format === 'webp' ? 'png' : options.format;
  const forTable = isTable ? { format, width, url: (target.id === 'tts' && url.trim()) || undefined } : {};
  const task: Task =
    target === pictures
      ? { kind: 'render', ...cards, format, dpi, bleed: bleed?.toString(), force }
      : { kind: 'export', ...cards, target: target.id, ...forTable };
  const job = `export ${target.id}`;
  const { made } = useJob(job, task);

  return (
    <Workbench
      options={
        <>
          <TargetOptions target={target} isTable={isTable} format={format} />
          <CardOptions withEditions>{target !== pictures && <CopiesNote />}</CardOptions>
        </>
      }
      footer={
        <JobButton
          name={job}
          task={task}
          label={t.exportTo(target.name)}
          icon={Share}
          disabledReason={!hasCards && t.noCards}
        />
      }
    >
      <div className={styles.chooser}>
        <Targets title={t.virtualTables} targets={tables} chosen={target} />
        <Targets title={t.shops} targets={shops} chosen={target} />
        <Targets title={t.anythingElse} targets={[pictures]} chosen={target} />
        <Hint>{t.otherShopHint}</Hint>
        <ShopPdfButton />
      </div>
      <ExportResult made={made} name={target.name} next={target.next} />
    </Workbench>
  );
}

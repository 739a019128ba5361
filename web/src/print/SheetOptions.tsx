import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { LengthField, NumberField, Section, Select, Switch } from '../base/ui';
import { asNumber } from '../shell/settings/json';
import { PaperField } from './PaperField';
import { type PressOptions, usePressOptions } from './usePressOptions';
import { words } from './words';

type ChoiceProps = { press: PressOptions; name: string; label: string; usual: string; hint?: string };

/** An option that is one of a few words. `usual` is the one that holds where none is kept. */
function Choice({ press, name, label, usual, hint, labels }: ChoiceProps & { labels: Record<string, string> }) {
  return (
    <Select
      label={label}
      labelPlace="beside"
      hint={hint}
      value={press.word(name) ?? usual}
      options={Object.entries(labels).map(([id, text]) => ({ id, label: text }))}
      onChange={(id) => press.set(name, label, id || undefined)}
    />
  );
}

export function FlipField({ press }: { press: PressOptions }) {
  const t = useWords(words);
  const labels = { long: t.longEdge, short: t.shortEdge };
  return <Choice press={press} name="flip" label={t.flip} usual="long" labels={labels} hint={t.flipHint} />;
}

export function LandscapeField({ press }: { press: PressOptions }) {
  const t = useWords(words);
  const [width = 0, height = 0] = press.paper.split(/[x×]/).map(Number.parseFloat);
  return <Switch {...press.flag('landscape', t.landscape, press.paper === 'ledger' || width > height)} />;
}

/** The few options that nearly everyone needs. */
export function SheetOptions() {
  const t = useWords(words);
  const press = usePressOptions();
  const { decks } = useGame();
  const backs = press.word('backs') ?? '';
  const hints: Record<string, string> = { separate: t.separateHint, fold: t.foldHint };
  const hasSecondFaces = decks.some((deck) => deck.cards.some((card) => card.proxy?.is_two_sided));
  return (
    <Section title={t.sheets}>
      <PaperField value={press.paper} onChange={press.setPaper} />
      <Choice
        press={press}
        name="backs"
        label={t.backs}
        usual=""
        hint={hints[backs]}
        labels={{ '': t.automatic, duplex: t.duplex, separate: t.separate, fold: t.fold, none: t.noBacks }}
      />
      {press.isSheet && backs !== 'none' && backs !== 'fold' && <FlipField press={press} />}
      {hasSecondFaces && backs !== 'none' && (
        <Choice
          press={press}
          name="second_face"
          label={t.secondFace}
          usual=""
          labels={{ '': t.automatic, behind: t.behind, beside: t.beside }}
        />
      )}
      {press.isSheet && (
        <Choice
          press={press}
          name="marks"
          label={t.marks}
          usual="crop"
          labels={{ crop: t.cropMarks, lines: t.cutLines, none: t.noMarks }}
        />
      )}
      <LengthField {...press.length('bleed', t.bleed, `0${press.unit}`)} labelPlace="beside" />
    </Section>
  );
}

export function PageOptions() {
  const t = useWords(words);
  const press = usePressOptions();
  const none = `0${press.unit}`;
  return (
    <Section title={t.pageDetails} isFolded>
      {press.isSheet && (
        <>
          <LandscapeField press={press} />
          <LengthField
            {...press.length('margin', t.margin, press.unit === 'in' ? '0.25in' : '6.35mm')}
            labelPlace="beside"
          />
          <LengthField {...press.length('gap', t.gap, none)} labelPlace="beside" />
          <LengthField {...press.length('mark_offset', t.markOffset, t.pastTheBleed)} labelPlace="beside" />
        </>
      )}
      <LengthField {...press.length('corners', t.corners, none)} labelPlace="beside" />
      <NumberField
        label={t.finestArt}
        labelPlace="beside"
        unit="dpi"
        min={30}
        max={2400}
        step={50}
        inherited={600}
        value={asNumber(press.get('dpi'))}
        onChange={(dpi, gesture) => press.set('dpi', t.finestArt, dpi, gesture)}
      />
      {press.isSheet && <Switch {...press.flag('ruler', t.ruler, true)} />}
      {press.isSheet && <Switch {...press.flag('manifest', t.manifestPage)} />}
      <Switch {...press.flag('stamp', t.stamp)} hint={t.stampHint} />
    </Section>
  );
}

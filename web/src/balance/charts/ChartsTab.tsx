import { ChartColumn } from 'lucide-react';
import { useMemo, useState } from 'react';
import { create } from 'zustand';
import { useWords } from '../../base/i18n';
import { useGame } from '../../base/store/store';
import { Button, EmptyState, Segmented, Select, Spacer, Toolbar } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { BarChart } from './BarChart';
import { BubbleChart } from './BubbleChart';
import styles from './ChartsTab.module.css';
import { CurveChart } from './CurveChart';
import { ChartContext, type Slice } from './Mark';
import { Peek } from './Peek';
import { COST, entriesOf, groupsOf, type Trait, TYPE, totalOf, traitsOf, type Weight } from './tally';
import { words } from './words';

type Axis = 'category' | 'curve' | 'across' | 'up';
type Choices = Partial<Record<Axis | 'deck', string>> & { weight: Weight };

// Kept outside the screen, since every click on a chart leaves it for the gallery.
const useChoices = create<Choices>(() => ({ weight: 'copies' }));

/** The trait on each axis of the charts: the user's choice, or else a default whose values vary between cards. */
function axesOf(traits: Trait[], choices: Choices): Partial<Record<Axis, Trait>> {
  const traitWithKey = (key: string | undefined) => traits.find((trait) => trait.key === key);
  const varied = traits.filter(({ distinct }) => distinct > 1);
  const numbers = varied.filter(({ isNumeric }) => isNumeric);
  const category = traitWithKey(TYPE) ?? varied.find(({ isNumeric }) => !isNumeric) ?? traits[0];
  const curve = traitWithKey(COST) ?? numbers[0] ?? traits[0];
  const up =
    [...numbers.filter(({ key }) => !key.startsWith('part:')), ...varied].find((trait) => trait !== curve) ?? category;
  return {
    category: traitWithKey(choices.category) ?? category,
    curve: traitWithKey(choices.curve) ?? curve,
    across: traitWithKey(choices.across) ?? curve,
    up: traitWithKey(choices.up) ?? up,
  };
}

export function ChartsTab() {
  const t = useWords(words);
  const { decks } = useGame();
  const choices = useChoices();
  const { weight } = choices;
  const [peeked, peek] = useState<Slice>();
  const deck = decks.find(({ id }) => id === choices.deck);
  const { entries, traits } = useMemo(() => {
    const shown = deck ? [deck] : decks;
    const entries = entriesOf(shown);
    return { entries, traits: traitsOf(shown, entries, t) };
  }, [decks, deck, t]);

  // Pointing at a mark changes only the cards below, and must not count the game again.
  const charts = useMemo(() => {
    const { category, curve, across, up } = axesOf(traits, choices);
    if (!category || !curve || !across || !up) return null;
    const picker = (axis: Axis, trait: Trait, label: string) => (
      <Select
        className={styles.picker}
        label={label}
        labelPlace="inside"
        value={trait.key}
        options={traits.map(({ key, label }) => ({ id: key, label }))}
        onChange={(key) => useChoices.setState({ [axis]: key })}
      />
    );
    const categories = groupsOf(entries, category, t.others);
    return (
      <ChartContext value={{ weight: choices.weight, peek }}>
        <div className={styles.charts}>
          <section aria-label={t.counts}>
            <header>
              <h2>{t.counts}</h2>
              {picker('category', category, t.by)}
            </header>
            <BarChart trait={category} groups={categories} />
          </section>
          <section aria-label={t.curve}>
            <header>
              <h2>{t.curve}</h2>
              {picker('curve', curve, t.of)}
            </header>
            <CurveChart trait={curve} entries={entries} layers={categories} />
          </section>
          <section aria-label={t.compare}>
            <header>
              <h2>{t.compare}</h2>
              {picker('up', up, t.up)}
              {picker('across', across, t.across)}
            </header>
            <BubbleChart across={across} up={up} entries={entries} />
          </section>
        </div>
      </ChartContext>
    );
  }, [entries, traits, choices, t]);

  function choose(change: Partial<Choices>) {
    peek(undefined);
    useChoices.setState(change);
  }

  const weights = [
    { id: 'copies', label: t.everyCopy },
    { id: 'cards', label: t.eachCardOnce },
  ] as const;
  return (
    <div className={styles.screen}>
      <Toolbar>
        {decks.length > 1 && (
          <Select
            className={styles.picker}
            label={t.deck}
            labelPlace="inside"
            value={deck?.id ?? ''}
            options={[{ id: '', label: t.allDecks }, ...decks.map(({ id, name }) => ({ id, label: name }))]}
            onChange={(deck) => choose({ deck })}
          />
        )}
        <Segmented label={t.count} value={weight} options={weights} onChange={(weight) => choose({ weight })} />
        <Spacer />
        <span className={styles.muted}>{t.totals(entries.length, totalOf(entries, 'copies'))}</span>
      </Toolbar>
      {charts ?? (
        <EmptyState icon={ChartColumn} title={t.noCards} text={t.noCardsText}>
          <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
        </EmptyState>
      )}
      {charts && <Peek slice={peeked ?? { label: deck?.name ?? t.allCards, entries }} />}
    </div>
  );
}

//! Works out each card's effect on winning from the credits of many games, and flags the cards that stand out.

use std::collections::BTreeMap;

use overhand_rules::Kit;

use crate::exposure::{Credits, Uses};
use crate::statistics::{GROUPS, Series, chance_of_straying, margin_of, rounded};
use crate::summary::{Basis, CardFigures, Flag};

/// The most that the chance may be of any flag at all in a deck whose cards are equally good.
const FALSE_ALARMS: f64 = 0.002;
/// A card that is nearer than this many points to the typical one is not flagged, however sure the figure is.
const SMALLEST_FLAGGED: f64 = 1.0;
/// A card that is expected to have come less often than this is not flagged.
const FEWEST_TIMES: f64 = 20.0;
/// The margin of an effect that is unknown.
const WIDEST_MARGIN: f64 = 100.0;

/// The credits of one kind of chance event, summed over games.
#[derive(Clone)]
pub(crate) struct Ledger {
    seats: usize,
    accounts: Vec<Account>,
}

/// One card's sums.
#[derive(Clone, Default)]
struct Account {
    times: u64,
    variance: f64,
    /// One for each group of games, or none if the card has had no chance of coming.
    groups: Vec<Group>,
}

#[derive(Clone)]
struct Group {
    expected: f64,
    /// The credits of the seats that went on to win.
    credit_of_winners: f64,
    credit_by_seat: Vec<f64>,
}

/// What a ledger tells of one card.
pub(crate) struct Effect {
    basis: Basis,
    times: u64,
    /// How often it came in a game, on average.
    frequency: f64,
    series: Series,
    points: f64,
    /// The standard error of `points`.
    error: f64,
}

impl Ledger {
    pub fn new(cards: usize, seats: usize) -> Self {
        Self {
            seats,
            accounts: vec![Account::default(); cards],
        }
    }

    /// Adds the credits of the game with this number, given whether each seat won it.
    pub fn add(&mut self, game: u32, credits: &Credits, has_won: &[bool]) {
        let by_card = credits.odds.iter().zip(credits.by_seat.chunks(self.seats));
        for (account, (odds, by_seat)) in self.accounts.iter_mut().zip(by_card) {
            if odds.expected == 0.0 {
                continue;
            }
            if account.groups.is_empty() {
                let blank = Group {
                    expected: 0.0,
                    credit_of_winners: 0.0,
                    credit_by_seat: vec![0.0; self.seats],
                };
                account.groups = vec![blank; GROUPS];
            }
            account.times += u64::from(odds.times);
            account.variance += odds.variance;
            let group = &mut account.groups[game as usize % GROUPS];
            group.expected += odds.expected;
            for (seat, credit) in by_seat.iter().enumerate() {
                group.credit_by_seat[seat] += credit;
                if has_won[seat] {
                    group.credit_of_winners += credit;
                }
            }
        }
    }

    /// Each card's effect, given each seat's share of wins and the number of games.
    pub fn effects(&self, basis: Basis, win_shares: &[f64], games: u32) -> Vec<Option<Effect>> {
        let spreads = win_shares.iter().map(|share| share * (1.0 - share));
        let variance_of_a_win = spreads.sum::<f64>() / self.seats as f64;
        let mut effects = Vec::new();
        for account in &self.accounts {
            let mut series = Series::default();
            for (group, number) in account.groups.iter().zip(0..) {
                // Only a win beyond the seat's usual share is put down to its cards.
                let by_seat = group.credit_by_seat.iter().zip(win_shares);
                let usual: f64 = by_seat.map(|(credit, share)| credit * share).sum();
                let surplus = 100.0 * (group.credit_of_winners - usual);
                series.add(number, surplus, group.expected);
            }
            effects.push(series.mean().map(|points| {
                // A few games can agree by luck, so the error is never less than that of a card which does nothing.
                let least = 100.0 * (account.variance * variance_of_a_win).sqrt() / series.weight();
                Effect {
                    basis,
                    times: account.times,
                    frequency: series.weight() / f64::from(games.max(1)),
                    points,
                    error: series.error().max(least),
                    series,
                }
            }));
        }
        effects
    }
}

/// The effect that was measured on the way in which seats more often get a card.
pub(crate) fn likelier(drawn: Option<Effect>, picked: Option<Effect>) -> Option<Effect> {
    match (drawn, picked) {
        (Some(drawn), Some(picked)) if picked.frequency > drawn.frequency => Some(picked),
        (drawn, picked) => drawn.or(picked),
    }
}

/// The middle one of a deck's effects. A strong card makes all the others worse than average, but not worse than this.
#[derive(Clone, Copy, Default)]
struct Typical {
    points: f64,
    error: f64,
}

/// The median of some effects, in which each card counts as often as it comes.
fn typical(effects: &mut [&Effect]) -> Typical {
    effects.sort_by(|one, other| one.points.total_cmp(&other.points));
    let half = effects.iter().map(|effect| effect.frequency).sum::<f64>() / 2.0;
    let mut below = 0.0;
    for effect in &*effects {
        below += effect.frequency;
        if below >= half {
            // A median is about a quarter less exact than a mean of as many cards.
            let cards = 2.0 * half / effect.frequency;
            return Typical {
                points: effect.points,
                error: effect.error * (1.25 / cards.sqrt()).min(1.0),
            };
        }
    }
    Typical::default()
}

/// A card is flagged if it is clearly on one side of both the average card and the typical one.
fn flag(effect: &Effect, typical: Typical, tested: usize) -> Option<Flag> {
    let is_clear = |points: f64, error: f64| {
        chance_of_straying(points / error) * (tested as f64) < FALSE_ALARMS
    };
    let distance = effect.points - typical.points;
    let stands_out = effect.series.weight() >= FEWEST_TIMES
        && distance.abs() >= SMALLEST_FLAGGED
        && distance * effect.points > 0.0
        && is_clear(effect.points, effect.error)
        && is_clear(
            distance,
            (effect.error.powi(2) + typical.error.powi(2)).sqrt(),
        );
    if !stands_out {
        None
    } else if distance > 0.0 {
        Some(Flag::Strong)
    } else {
        Some(Flag::Weak)
    }
}

/// The figures of each card that is dealt, the best first. `effects` and `uses` are in the order of the kit's faces.
pub(crate) fn card_figures(
    kit: &Kit,
    effects: &[Option<Effect>],
    uses: &[Uses],
) -> Vec<CardFigures> {
    let mut peers = BTreeMap::<_, Vec<&Effect>>::new();
    for (face, effect) in kit.faces.values().zip(effects) {
        if let Some(effect) = effect {
            peers
                .entry((&face.deck, effect.basis))
                .or_default()
                .push(effect);
        }
    }
    let mut typicals = BTreeMap::new();
    for (kind, effects) in &mut peers {
        typicals.insert(*kind, typical(effects));
    }
    let tested = effects.iter().flatten().count();
    let dealt: BTreeMap<&str, usize> = kit.dealt().collect();

    let mut cards = Vec::new();
    for (((key, face), effect), uses) in kit.faces.iter().zip(effects).zip(uses) {
        if !dealt.contains_key(key.as_str()) {
            continue;
        }
        let mut card = CardFigures {
            id: face.id.clone(),
            effect: 0.0,
            margin: WIDEST_MARGIN,
            flag: None,
            key: key.clone(),
            deck: face.deck.clone(),
            name: face.name.clone(),
            basis: None,
            times: 0,
            offered: uses.offered,
            taken: uses.taken,
        };
        if let Some(effect) = effect {
            let margin = margin_of(effect.error, effect.series.groups());
            card.effect = rounded(effect.points.clamp(-100.0, 100.0));
            card.margin = rounded(margin.min(WIDEST_MARGIN));
            card.flag = flag(effect, typicals[&(&face.deck, effect.basis)], tested);
            card.basis = Some(effect.basis);
            card.times = effect.times;
        }
        cards.push(card);
    }
    cards.sort_by(|one, other| {
        let unmeasured_last = one.basis.is_none().cmp(&other.basis.is_none());
        unmeasured_last.then(other.effect.total_cmp(&one.effect))
    });
    cards
}

/// The sums behind each effect, by the card's key.
pub(crate) fn card_samples(kit: &Kit, effects: Vec<Option<Effect>>) -> BTreeMap<String, Series> {
    let mut samples = BTreeMap::new();
    for (key, effect) in kit.faces.keys().zip(effects) {
        if let Some(effect) = effect {
            samples.insert(key.clone(), effect.series);
        }
    }
    samples
}

//! A deck whose cards each have a worth: the chance of reaching a target, and hands to show it by.

use std::collections::BTreeMap;

use overhand_game::edition::{DeckCard, Game};
use overhand_problem::{Kind, Problem};
use rand::SeedableRng as _;
use rand::rngs::StdRng;
use rand::seq::index;
use serde::Serialize;
use ts_rs::TS;

use super::chance::chances;
use super::worth::Tally;
use crate::odds_report::TurnOdds;
use crate::{Result, messages};

/// Numbers are added as whole billionths, so that 0.1 and 0.2 make exactly 0.3.
const PARTS_OF_ONE: f64 = 1e9;
/// No cell or target may be further from 0 than this.
const LARGEST_NUMBER: f64 = 1e15;
/// The most cards that can be drawn.
const MOST_DRAWN: u64 = 100_000;
/// How many turns are worked out.
const TURNS: u64 = 10;

/// Some cards that were dealt as an example.
#[derive(Debug, Serialize, TS)]
pub struct SampleHand {
    /// The position of each among the deck's cards, in the order of drawing.
    pub cards: Vec<usize>,
    /// What they are worth together.
    pub total: f64,
    /// Whether that reaches the target.
    pub is_enough: bool,
}

/// A deck, with what each of its cards is worth to one question.
pub struct Shuffled<'a> {
    /// The cards, each listed once.
    pub cards: Vec<DeckCard<'a>>,
    /// What each is worth.
    pub worths: Vec<f64>,
}

impl<'a> Shuffled<'a> {
    /// Works out each card's worth. Cells that had to be taken for 0 are added to `problems`.
    pub fn new(
        game: &Game,
        cards: Vec<DeckCard<'a>>,
        tally: &Tally,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        if cards.is_empty() {
            return Err(
                Problem::error(Kind::NoCards, messages::no_cards_with_copies())
                    .hint(messages::list_shows_what_was_read()),
            );
        }
        let worths = tally.worths(game, &cards, problems)?;
        for (card, &worth) in cards.iter().zip(&worths) {
            check_size(worth).map_err(|problem| problem.at(card.card.place.clone()))?;
        }
        Ok(Self { cards, worths })
    }

    /// How many cards it has, counting copies.
    pub fn size(&self) -> u64 {
        let copies = self.cards.iter().map(|card| u64::from(card.card.copies));
        copies.sum()
    }

    /// The chance of reaching `target` with the opening hand, and then on each turn until the deck runs out.
    ///
    /// The later turns are left out if only the opening hand can be worked out in good time.
    pub fn by_turn(&self, opening: u64, each_turn: u64, target: f64) -> Result<Vec<TurnOdds>> {
        check_size(target)?;
        let size = self.size();
        if opening > size {
            let wording = messages::draws_more_than_deck(opening, size);
            return Err(Problem::error(Kind::BadValue, wording).hint(messages::draw_fewer_cards()));
        }
        if opening > MOST_DRAWN {
            return Err(Problem::error(
                Kind::TooLarge,
                messages::draws_too_many(MOST_DRAWN),
            ));
        }
        let mut draws = vec![opening];
        for turn in 1..=TURNS {
            let drawn = each_turn.saturating_mul(turn).saturating_add(opening);
            let drawn = drawn.min(size);
            if draws.contains(&drawn) || drawn > MOST_DRAWN {
                break;
            }
            draws.push(drawn);
        }

        let mut copies = BTreeMap::new();
        for (card, &worth) in self.cards.iter().zip(&self.worths) {
            *copies.entry(in_parts(worth)).or_default() += u64::from(card.card.copies);
        }
        let found = chances(&copies, &draws, in_parts(target))
            .or_else(|_| chances(&copies, &draws[..1], in_parts(target)))
            .map_err(|_| {
                Problem::error(Kind::TooLarge, messages::too_many_totals())
                    .hint(messages::draw_fewer_or_round())
            })?;
        let mut turns = Vec::new();
        for (turn, (drawn, chance)) in (0..).zip(draws.into_iter().zip(found)) {
            turns.push(TurnOdds {
                turn,
                drawn,
                chance,
            });
        }
        Ok(turns)
    }

    /// Deals `drawn` cards from a shuffle of `most`. With one seed and one `most`, a longer hand begins as a shorter one.
    pub fn deal(&self, drawn: u64, most: u64, target: f64, seed: u64) -> SampleHand {
        let mut ends = Vec::new();
        let mut size = 0;
        for card in &self.cards {
            size += card.card.copies as usize;
            ends.push(size);
        }
        let mut random = StdRng::seed_from_u64(seed);
        let copies = index::sample(&mut random, size, size.min(most as usize));
        let mut cards = Vec::new();
        let mut total = 0;
        for copy in copies.iter().take(drawn as usize) {
            let position = ends.partition_point(|&end| end <= copy);
            total += in_parts(self.worths[position]);
            cards.push(position);
        }
        SampleHand {
            cards,
            total: total as f64 / PARTS_OF_ONE,
            is_enough: total >= in_parts(target),
        }
    }
}

fn check_size(number: f64) -> Result<()> {
    if number.abs() <= LARGEST_NUMBER {
        return Ok(());
    }
    Err(Problem::error(
        Kind::TooLarge,
        messages::number_too_large_to_add(),
    ))
}

/// Goes by the shortest decimals that give the number, which are those that were typed.
fn in_parts(number: f64) -> i128 {
    let text = number.abs().to_string();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, "0"));
    let whole: i128 = whole.parse().unwrap_or(0);
    let fraction: f64 = format!("0.{decimals}").parse().unwrap_or(0.0);
    let parts = whole * PARTS_OF_ONE as i128 + (fraction * PARTS_OF_ONE).round() as i128;
    if number < 0.0 { -parts } else { parts }
}

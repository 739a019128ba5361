//! `odds`: the exact chance that the cards drawn from a deck hold what a player needs.

mod cards;
mod chance;
mod columns;
mod shuffled;
mod worth;

use std::collections::HashSet;

use overhand_game::edition::{DeckCard, Game, Pile};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::{Need, Project, Request};

pub use cards::{cards_to_draw, usual_deck};
pub use columns::{OddsColumn, columns_of};
pub use shuffled::{SampleHand, Shuffled};
pub use worth::{CellTest, Relation, Tally};

pub use crate::odds_report::{OddsReport, TurnOdds};
use crate::run::{each_edition, run};
use crate::{Report, Result, messages};

/// What `odds` is asked, besides the request's `--where`.
pub struct OddsOptions {
    /// How many cards are drawn at first.
    pub draw: u64,
    /// How many more are drawn on each turn.
    pub each_turn: u64,
    /// The column to add up. Without one, cards are counted.
    pub sum: Option<String>,
    /// What the count or the sum must come to.
    pub at_least: f64,
}

/// Works out the chance. The report's cards are those that count towards it.
pub fn odds(request: &Request, options: &OddsOptions) -> Report {
    if request.all {
        let problem = Problem::error(Kind::Usage, messages::odds_of_one_edition());
        return Report::of(problem.at(Place::file("--all")));
    }
    let tally = match (&options.sum, &request.filter) {
        (Some(column), _) => Tally::Sum {
            column: column.clone(),
        },
        (None, Some(expression)) => Tally::Where {
            expression: expression.clone(),
        },
        (None, None) => Tally::Tests { tests: Vec::new() },
    };
    let need = if tally.needs_facts() {
        Need::Facts
    } else {
        Need::Names
    };
    let request = &Request {
        filter: None,
        is_read_only: true,
        is_for_play: true,
        ..request.needing(need)
    };
    run(request, |project, report| {
        each_edition(project, request, report, |game, report| {
            let piles = decks_meant(game, request, report);
            if piles.is_empty() && report.has_errors() {
                return Ok(());
            }
            answer(project, game, &piles, &tally, options, report)
        });
    })
}

/// The decks that the request names, or else the usual one.
fn decks_meant<'a>(game: &'a Game, request: &Request, report: &mut Report) -> Vec<&'a Pile> {
    if !request.decks.is_empty() {
        return game.piles.iter().filter(|pile| pile.is_wanted).collect();
    }
    let Some(pile) = usual_deck(game) else {
        return Vec::new();
    };
    let has_rivals = game.piles.len() > 1 && pile.deck.id != "main";
    if has_rivals {
        let ids: Vec<&str> = game.piles.iter().map(|pile| &*pile.deck.id).collect();
        let note = Problem::note(Kind::SkippedSheet, messages::drew_from_deck(&pile.deck.id))
            .hint(messages::choose_deck_to_draw(&ids.join(", ")));
        report.problems.push(note);
    }
    vec![pile]
}

fn answer(
    project: &Project,
    game: &Game,
    piles: &[&Pile],
    tally: &Tally,
    options: &OddsOptions,
    report: &mut Report,
) -> Result<()> {
    let cards = cards_to_draw(project, piles);
    let mut deck = Shuffled::new(game, cards, tally, &mut report.problems)?;
    let wanted: HashSet<&str> = game
        .wanted_cards()
        .map(|(pile, card)| pile.key(card))
        .collect();
    let mut matching = 0;
    for (DeckCard { pile, card }, worth) in deck.cards.iter().zip(&mut deck.worths) {
        // A card that `--only` does not name stays in the deck, and counts for nothing.
        if !wanted.contains(pile.key(card)) {
            *worth = 0.0;
        }
        if *worth != 0.0 {
            matching += u64::from(card.copies);
            report.add_card(game, pile, card, Vec::new(), Vec::new());
        }
    }
    let turns = deck.by_turn(options.draw, options.each_turn, options.at_least)?;
    report.odds = Some(OddsReport {
        chance: turns[0].chance,
        decks: piles.iter().map(|pile| pile.deck.id.clone()).collect(),
        deck_size: deck.size(),
        matching,
        turns,
    });
    Ok(())
}

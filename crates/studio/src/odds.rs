//! Answers questions about the odds of a hand.

use overhand_game::edition::{DeckCard, Edition, Game};
use overhand_jobs::odds::{Shuffled, cards_to_draw, columns_of, usual_deck};
use overhand_problem::Problem;
use overhand_project::Request;
use overhand_proxies::load_game;

use crate::problems::placed_problem;
use crate::protocol::{OddsCard, OddsQuestion, OddsView};
use crate::signals::Network;
use crate::{Result, Studio};

/// How many hands are dealt as examples.
const SAMPLE_HANDS: u64 = 6;
/// No hand of more cards than this is dealt, since it could not be shown.
const LARGEST_SAMPLE: u64 = 60;

impl Studio {
    /// The chance on each turn, and some hands.
    pub fn odds(&self, question: &OddsQuestion) -> Result<OddsView> {
        let loaded = self.loaded(&question.edition)?;
        let mut game = &loaded.game;
        let whole_game;
        // The cards that need no proxy are not in the studio's game, but they are in the deck.
        let decks = &game.settings.decks;
        if decks
            .iter()
            .any(|deck| deck.skip_basics || deck.owned.is_some())
        {
            let request = Request {
                is_for_play: true,
                is_read_only: true,
                ..self.request(Network::Deferred)
            };
            let edition = Edition::from(&question.edition);
            whole_game = load_game(&loaded.project, &request, &edition, &mut Vec::new())?;
            game = &whole_game;
        }

        let mut piles = game.piles.iter();
        let named = piles.find(|pile| Some(&pile.deck.id) == question.deck.as_ref());
        let Some(pile) = named.or_else(|| usual_deck(game)) else {
            return Ok(OddsView::default());
        };
        let cards = cards_to_draw(&loaded.project, &[pile]);
        let mut view = OddsView {
            deck: pile.deck.id.clone(),
            deck_size: cards.iter().map(|card| u64::from(card.card.copies)).sum(),
            columns: columns_of(&cards),
            ..OddsView::default()
        };
        let mut problems = Vec::new();
        if let Err(problem) = answer(question, game, cards, &mut view, &mut problems) {
            problems.insert(0, problem);
        }
        for problem in &problems {
            view.problems.push(placed_problem(&loaded, problem));
        }
        Ok(view)
    }
}

fn answer(
    question: &OddsQuestion,
    game: &Game,
    cards: Vec<DeckCard<'_>>,
    view: &mut OddsView,
    problems: &mut Vec<Problem>,
) -> Result<()> {
    let deck = Shuffled::new(game, cards, &question.tally, problems)?;
    for (card, &worth) in deck.cards.iter().zip(&deck.worths) {
        view.cards.push(OddsCard {
            key: card.pile.key(card.card).to_owned(),
            name: card.name(),
            copies: card.card.copies,
            worth,
        });
    }
    let opening = question.opening.min(deck.size());
    view.turns = deck.by_turn(opening, question.each_turn, question.at_least)?;
    let drawn = view.turns[question.turn.min(view.turns.len() - 1)].drawn;
    if drawn <= LARGEST_SAMPLE {
        for hand in 0..SAMPLE_HANDS {
            let seed = u64::from(question.seed) * SAMPLE_HANDS + hand;
            let dealt = deck.deal(drawn, LARGEST_SAMPLE, question.at_least, seed);
            view.hands.push(dealt);
        }
    }
    Ok(())
}

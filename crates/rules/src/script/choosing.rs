//! Plays a game's rules at a table: it keeps what each seat may do, and applies what the seats choose.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::veil::unveiled;
use serde::Deserialize;
use serde_json::{Value, json};

use super::fields::unknown_fields;
use super::variables::changed_variable;
use super::{Event, Scripts, cut_to};
use crate::board::Board;
use crate::knowledge::Belief;
use crate::outlook::Outlook;
use crate::progress::{Choice, Pending};
use crate::refusal::{Outcome, Refusal};
use crate::secrets::Secrets;

/// The most characters that a player is sent of a choice's id or label.
const LONGEST_LABEL: usize = 200;

/// What one seat may do.
#[derive(Deserialize)]
pub(super) struct Offer {
    seat: String,
    choices: Vec<Choice>,
}

/// What the prelude says of the scripts once they have loaded, and after each move.
#[derive(Default, Deserialize)]
struct Survey {
    has_rules: bool,
    changed_variables: Vec<String>,
}

impl Scripts {
    pub fn has_rules(&self) -> bool {
        self.has_rules
    }

    /// The seats that are to move and have not chosen yet, in their order round the table.
    pub fn waiting_for(&self, board: &Board) -> Vec<&str> {
        let seats = self.offers.iter().map(|offer| offer.seat.as_str());
        seats
            .filter(|seat| !board.play.progress.pending.contains_key(*seat))
            .collect()
    }

    /// What a seat may choose. It is nothing if the game is not waiting for that seat.
    pub fn choices(&self, board: &Board, seat: &str) -> &[Choice] {
        if board.play.progress.pending.contains_key(seat) {
            return &[];
        }
        let offer = self.offers.iter().find(|offer| offer.seat == seat);
        offer.map_or(&[], |offer| &offer.choices)
    }

    pub fn outlook(&self, board: &Board, seat: &str) -> Option<Outlook> {
        let choices = self.choices(board, seat);
        if choices.is_empty() {
            return None;
        }
        let number = board.kit.setup.seat_number(seat)?;
        let state = Arc::from(board.play.state.to_string());
        Some(board.outlook(number, choices, state))
    }

    /// Learns whether the scripts state rules, and warns of unknown fields and of variables outside `state`.
    pub(super) fn survey(&mut self, board: &mut Board) {
        let answer = self.dispatch(board, Event::Survey, &Value::Null);
        let survey: Survey = read(answer).unwrap_or_default();
        self.has_rules = survey.has_rules;
        board.follows_cards = survey.has_rules;
        let mut warnings = Vec::new();
        if survey.has_rules {
            warnings = unknown_fields(&board.kit);
        }
        for name in &survey.changed_variables {
            warnings.push(changed_variable(name, &board.kit.scripts));
        }
        self.report(board, warnings);
    }

    /// Asks the rules afresh what may be done. A choice that was made unseen stands for as long as it is on offer.
    pub fn renew_offers(&mut self, board: &mut Board) {
        self.offers.clear();
        if !self.has_rules || !board.play.is_started || board.play.progress.ending.is_some() {
            return;
        }
        board.recall_secrets();
        let answer = self.dispatch(board, Event::Offer, &Value::Null);
        if let Some(mut offers) = read::<Vec<Offer>>(answer) {
            for offer in &mut offers {
                board.mask_choices(offer);
            }
            let pending = &mut board.play.progress.pending;
            pending.retain(|seat, chosen| {
                let offer = offers.iter().find(|offer| offer.seat == *seat);
                offer.is_some_and(|offer| chosen.position_in(&offer.choices).is_some())
            });
            // A changed script may leave nobody to wait for, and then the seats choose again.
            if pending.len() == offers.len() {
                pending.clear();
            }
            self.offers = offers;
        }
        board.secrets = Secrets::default();
    }

    /// Takes a seat's choice, and applies it once every seat that is to move has chosen.
    pub fn choose(&mut self, board: &mut Board, seat: &str, number: usize) -> Outcome<()> {
        let choices = self.choices(board, seat);
        if choices.is_empty() {
            return Err(Refusal::NotAllowed);
        }
        let choice = choices.get(number).ok_or(Refusal::Gone)?;
        let chosen = Pending {
            number,
            key: choice.key.clone(),
            card: choice.card,
        };
        let play_before = board.play.clone();
        board.play.progress.pending.insert(seat.to_owned(), chosen);
        if !self.waiting_for(board).is_empty() {
            return Ok(());
        }

        let log_before = board.log.clone();
        let lines_before = board.script_lines.clone();
        if self.apply_pending(board).is_some() {
            self.survey(board);
            self.renew_offers(board);
            return Ok(());
        }
        board.play = play_before;
        board.log = log_before;
        board.script_lines = lines_before;
        board.wants_restart = false;
        self.restore_state(board);
        Err(Refusal::BrokenScript)
    }

    /// Applies every seat's choice in seat order, until the game ends. Gives none if the script fails.
    fn apply_pending(&mut self, board: &mut Board) -> Option<()> {
        let pending = std::mem::take(&mut board.play.progress.pending);
        for (index, offer) in std::mem::take(&mut self.offers).iter().enumerate() {
            if board.play.progress.ending.is_some() {
                break;
            }
            let number = pending.get(&offer.seat)?.position_in(&offer.choices)?;
            board.play.progress.moves += 1;
            let details = json!({ "index": index, "number": number });
            let choice = &offer.choices[number];
            let line = board.start_choice_line(&offer.seat, choice);
            let answer = self.run_handlers(board, Some(&offer.seat), Event::Apply, &details);
            board.finish_choice_line(&line, choice);
            board.secrets = Secrets::default();
            answer?;
        }
        Some(())
    }
}

fn read<T: serde::de::DeserializeOwned>(answer: Option<String>) -> Option<T> {
    serde_json::from_str(&answer?).ok()
}

impl Board {
    /// Masks the names of the cards that a seat may not know in the ids and labels of its choices.
    fn mask_choices(&self, Offer { seat, choices }: &mut Offer) {
        let viewer = Viewer {
            seat: Some(seat.clone()),
            ..Viewer::default()
        };
        let mut for_log = Vec::new();
        for choice in choices.iter_mut() {
            let words = choice.label.as_ref().unwrap_or(&choice.id);
            choice.veiled_words = cut_to(words, LONGEST_LABEL);
            for_log.push(&mut choice.veiled_words);
        }
        self.veil(for_log, None);

        let mut texts = Vec::new();
        for choice in choices.iter_mut() {
            for text in std::iter::once(&mut choice.id).chain(&mut choice.label) {
                *text = cut_to(text, LONGEST_LABEL);
                texts.push(text);
            }
        }
        self.veil(texts, Some(seat));
        let mut is_known = |uid: u32, _: &str| {
            let found = self.play.find(uid);
            self.may_name(uid, &viewer)
                || found
                    .is_some_and(|(pile, piece)| self.belief(seat, pile, piece) == Belief::Known)
        };
        for choice in choices {
            for text in std::iter::once(&mut choice.id).chain(&mut choice.label) {
                *text = unveiled(text, &mut is_known);
            }
        }
    }
}

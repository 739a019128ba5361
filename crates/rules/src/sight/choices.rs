//! A seat's choices as its player sees them, and what the log may tell of one that was made.

use std::collections::BTreeMap;

use overhand_hud::Viewer;
use overhand_hud::veil::unveiled;
use serde::Serialize;
use ts_rs::TS;

use crate::board::Board;
use crate::knowledge::Belief;
use crate::log::{Deed, Entry};
use crate::play::handle_text;
use crate::progress::Choice;

/// One thing that the viewer may do.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OfferedChoice {
    /// The script's name for this kind of choice.
    pub id: String,
    /// The words for a player, if the script gave any.
    pub label: Option<String>,
    /// The handle of the card that it is made with, if that card is on the viewer's screen.
    pub card: Option<String>,
    /// The name of that card, if the viewer knows it.
    pub card_name: Option<String>,
    /// The id of the zone that the card goes to.
    pub to: Option<String>,
}

/// The line of a choice that is being applied. It comes before the script's own lines, but is worded after them.
pub(crate) struct ChoiceLine {
    entry: u64,
    was_card_public: bool,
}

fn viewer_at(seat: &str) -> Viewer {
    Viewer {
        seat: Some(seat.to_owned()),
        ..Viewer::default()
    }
}

impl Board {
    /// A seat's choices as they are sent to its player.
    pub fn offered_choices(&self, seat: &str, choices: &[Choice]) -> Vec<OfferedChoice> {
        let viewer = viewer_at(seat);
        let mut by_uid = BTreeMap::new();
        for (pile, piece) in self.play.pieces() {
            by_uid.insert(piece.uid, (pile, piece));
        }
        let mut views = Vec::new();
        for choice in choices {
            let mut view = OfferedChoice {
                id: choice.id.clone(),
                label: choice.label.clone(),
                card: None,
                card_name: None,
                to: choice.to.clone(),
            };
            view.to.take_if(|zone| self.kit.setup.zone(zone).is_none());
            if let Some((pile, piece)) = choice.card.and_then(|uid| by_uid.get(&uid)) {
                if self.is_in_view(pile, piece, &viewer) {
                    view.card = Some(handle_text(piece.handle));
                }
                if self.belief(seat, pile, piece) == Belief::Known {
                    view.card_name = Some(self.face(&piece.card).name.clone());
                }
            }
            views.push(view);
        }
        views
    }

    fn is_card_public(&self, choice: &Choice) -> bool {
        choice
            .card
            .is_some_and(|uid| self.may_name(uid, &Viewer::default()))
    }

    /// Logs that a seat has chosen, without saying what.
    pub(crate) fn start_choice_line(&mut self, seat: &str, choice: &Choice) -> ChoiceLine {
        self.write_log(Some(&viewer_at(seat)), Deed::Chose, Entry::default());
        ChoiceLine {
            entry: self.log.back().map_or(0, |entry| entry.id),
            was_card_public: self.is_card_public(choice),
        }
    }

    /// Says what was chosen, unless its card has stayed hidden. Any words of such a choice could give the card away.
    pub(crate) fn finish_choice_line(&mut self, line: &ChoiceLine, choice: &Choice) {
        let mut cards = Vec::new();
        if let Some(uid) = choice.card {
            if !line.was_card_public && !self.is_card_public(choice) {
                return;
            }
            if let Some((_, piece)) = self.play.find(uid) {
                cards.push(self.face(&piece.card).name.clone());
            }
        }
        let text = unveiled(&choice.veiled_words, &mut |_, words| {
            cards.iter().any(|name| name == words)
        });
        if let Some(entry) = self.log.iter_mut().rfind(|entry| entry.id == line.entry) {
            entry.text = text;
            entry.cards = cards;
        }
    }
}

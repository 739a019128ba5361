//! Answers what players and spectators ask.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::Press;
use serde_json::json;

use super::{Errand, LONGEST_NAME, Table, UNDO_STEPS};
use crate::board::Board;
use crate::moves::{Act, Outcome, Planned, line};
use crate::play::{Piece, Play};
use crate::playtest::Note;
use crate::protocol::{CardView, Deed, Entry, Message, Refusal, Request};
use crate::script::Verdict;
use crate::setup::capitalised;

const LONGEST_CHAT: usize = 500;
const LONGEST_NOTE: usize = 1000;
const MOST_NOTES: usize = 2000;
const GUEST_COLOR: &str = "#9aa1ad";

impl Table {
    /// Does what a connection asks, or tells it why not.
    pub fn request(&mut self, id: u64, request: Request) -> Option<Errand> {
        let viewer = self.connections.viewer(id, &self.board.borrow())?;
        let outcome = match request {
            Request::Pointer { .. }
            | Request::Ping { .. }
            | Request::Name { .. }
            | Request::Chat { .. }
            | Request::Note { .. } => self.converse(id, &viewer, request),
            Request::Press(press) => self.undoably(&viewer, |table| table.press(&viewer, &press)),
            _ if viewer.is_spectator() => Err(Refusal::NotAllowed),
            Request::Sit { .. }
            | Request::Undo
            | Request::Restart
            | Request::RenewLink { .. }
            | Request::Save { .. }
            | Request::Load { .. } => match self.manage(&viewer, request) {
                Ok(errand) => return errand,
                Err(refusal) => Err(refusal),
            },
            Request::EndLook => {
                self.board.borrow_mut().looks.remove(&viewer.party());
                Ok(())
            }
            Request::SortHand => viewer
                .seat
                .as_ref()
                .map(|seat| self.board.borrow_mut().sort_hand(seat))
                .ok_or(Refusal::NotAllowed),
            Request::AddToken { .. }
            | Request::MoveToken { .. }
            | Request::CountToken { .. }
            | Request::RollToken { .. }
            | Request::RemoveToken { .. }
            | Request::Roll { .. } => {
                self.undoably(&viewer, |table| table.use_tokens(&viewer, request))
            }
            Request::Discard { cards, piles } => {
                self.undoably(&viewer, |table| table.discard(id, &viewer, &cards, &piles))
            }
            _ => self.undoably(&viewer, |table| {
                table.move_cards(id, &viewer, |board| board.plan(&viewer, request.clone()))
            }),
        };
        outcome.unwrap_or_else(|reason| self.refuse(id, reason, None));
        None
    }

    fn undoably(
        &mut self,
        viewer: &Viewer,
        act: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        let before = self.board.borrow().play.clone();
        self.board.borrow_mut().actor = Some(viewer.party());
        let outcome = act(self);
        let mut board = self.board.borrow_mut();
        board.actor = None;
        if outcome.is_ok() && board.play != before {
            if !board.play.is_counted {
                board.play.is_counted = true;
                board.playtest.games += 1;
            }
            self.is_saved = false;
            self.history.push_back((
                (board.clock)(),
                Play {
                    is_counted: true,
                    ..before
                },
            ));
            self.history
                .drain(..self.history.len().saturating_sub(UNDO_STEPS));
        }
        outcome
    }

    fn converse(&mut self, id: u64, viewer: &Viewer, request: Request) -> Outcome<()> {
        let mut board = self.board.borrow_mut();
        let (who, name) = (viewer.party(), board.name_of(viewer));
        let seat = board
            .kit
            .setup
            .seats
            .iter()
            .find(|seat| Some(&seat.id) == viewer.seat.as_ref());
        let color = seat.map_or(GUEST_COLOR, |seat| &seat.color).to_owned();
        match request {
            // Fifty spectators' pointers would hide the table.
            Request::Pointer { .. } if viewer.is_spectator() => {}
            Request::Pointer { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(
                    &board,
                    &Message::Pointer {
                        who,
                        name,
                        color,
                        x,
                        y,
                    },
                    |own, _| own != id,
                );
            }
            Request::Ping { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(
                    &board,
                    &Message::Ping {
                        who,
                        name,
                        color,
                        x,
                        y,
                    },
                    |_, _| true,
                );
            }
            Request::Name { name } => match line(&name, LONGEST_NAME)? {
                name if name.is_empty() => _ = board.names.remove(&who),
                name if board.is_anothers_name(&name, viewer) => return Err(Refusal::NameTaken),
                name => _ = board.names.insert(who, name),
            },
            Request::Chat { text } => {
                let text = Some(line(&text, LONGEST_CHAT)?)
                    .filter(|text| !text.is_empty())
                    .ok_or(Refusal::Malformed)?;
                board.tell(
                    Some(viewer),
                    Deed::Chat,
                    Entry {
                        text: text.clone(),
                        ..Entry::default()
                    },
                );
                drop(board);
                self.scripts.tell(
                    Some(&who),
                    "chat",
                    &json!({ "seat": viewer.seat, "text": text }),
                );
            }
            Request::Note { card, key, text } => {
                let text = line(&text, LONGEST_NOTE)?;
                let (key, is_public) = board.subject_of_note(viewer, &card, key)?;
                let is_full = board
                    .playtest
                    .cards
                    .values()
                    .map(|record| record.notes.len())
                    .sum::<usize>()
                    >= MOST_NOTES;
                if is_full || text.is_empty() {
                    return Err(Refusal::Malformed);
                }
                let record = board.record(&key);
                record.notes.push(Note {
                    name,
                    text,
                    only_for: (!is_public).then_some(who),
                });
                let entry = Entry {
                    count: 1,
                    cards: Vec::from_iter(is_public.then(|| record.name.clone())),
                    ..Entry::default()
                };
                board.tell(Some(viewer), Deed::Noted, entry);
                self.connections
                    .repaint(key, (!is_public).then(|| viewer.party()));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(())
    }

    fn press(&mut self, viewer: &Viewer, press: &Press) -> Outcome<()> {
        let board = self.board.borrow();
        let mut state = (*board.play.hud).clone();
        let action = board
            .kit
            .hud
            .press(&mut state, press, viewer, &board.surroundings())
            .ok_or(Refusal::NotAllowed)?;
        drop(board);
        if self.scripts.is_resting("action", &json!(action)) {
            return Err(Refusal::BrokenScript);
        }
        self.board.borrow_mut().play.hud = Arc::new(state);
        self.scripts
            .tell(Some(&viewer.party()), "action", &json!(action));
        Ok(())
    }

    fn use_tokens(&mut self, viewer: &Viewer, request: Request) -> Outcome<()> {
        let rolled = self.board.borrow_mut().handle_tokens(viewer, request)?;
        if let Some((sides, rolls)) = rolled {
            self.scripts.tell(
                Some(&viewer.party()),
                "roll",
                &json!({ "seat": viewer.seat, "sides": sides, "rolls": rolls }),
            );
        }
        Ok(())
    }

    /// Makes one move for each discard pile that the cards belong on.
    fn discard(
        &mut self,
        id: u64,
        viewer: &Viewer,
        handles: &[String],
        piles: &[String],
    ) -> Outcome<()> {
        let discards = self.board.borrow().discards(viewer, handles, piles)?;
        for (zone, cards) in discards {
            self.move_cards(id, viewer, |board| board.plan_discard(&cards, &zone))?;
        }
        Ok(())
    }

    fn move_cards(
        &mut self,
        id: u64,
        viewer: &Viewer,
        plan: impl Fn(&Board) -> Outcome<Planned>,
    ) -> Outcome<()> {
        let planned = plan(&self.board.borrow())?;
        let party = viewer.party();
        let event = |planned: &Planned| json!({ "type": planned.act.name(), "seat": viewer.seat, "cards": planned.cards, "from": planned.from, "to": planned.to });
        let refusal = match self.scripts.ask(viewer, &event(&planned)) {
            Verdict::Allowed => None,
            Verdict::Forbidden(detail) => Some((Refusal::Rule, detail)),
            Verdict::Broken => Some((Refusal::BrokenScript, None)),
        };
        if let Some((reason, detail)) = refusal {
            self.refuse(id, reason, detail);
            return Ok(());
        }
        // A script may have moved cards while it was asked.
        let planned = plan(&self.board.borrow())?;
        let mut board = self.board.borrow_mut();
        board.perform(viewer, &planned);
        if let Act::Reveal(seat) = &planned.act {
            let pieces = planned.cards.iter().filter_map(|uid| board.play.find(*uid));
            let cards = pieces.map(|(_, piece)| {
                board.face_view(
                    &Piece {
                        card: piece.card.clone(),
                        ..Piece::default()
                    },
                    &Viewer::default(),
                )
            });
            let cards = cards
                .map(|card| CardView {
                    handle: String::new(),
                    ..card
                })
                .collect();
            let message = Message::Revealed {
                seat: viewer.seat.clone(),
                name: board.name_of(viewer),
                cards,
            };
            self.connections.send(&board, &message, |_, other| {
                other != viewer && (seat.is_none() || other.seat == *seat)
            });
        }
        drop(board);
        self.scripts.tell(Some(&party), "move", &event(&planned));
        Ok(())
    }
}

impl Board {
    /// Whether a viewer who took this name would pass for another seat, or for the host. The host may take any.
    fn is_anothers_name(&self, name: &str, viewer: &Viewer) -> bool {
        let plain = |name: &str| {
            name.chars()
                .filter(|letter| letter.is_alphanumeric())
                .collect::<String>()
                .to_lowercase()
        };
        if viewer.is_host
            || self
                .names
                .get(&viewer.party())
                .is_some_and(|own| own == name)
        {
            return false;
        }
        let host = Viewer {
            is_host: true,
            ..Viewer::default()
        };
        let mut taken = vec!["Host".to_owned()];
        if viewer.is_spectator() {
            taken.push(self.name_of(&host));
        }
        for seat in self
            .kit
            .setup
            .seats
            .iter()
            .filter(|seat| Some(&seat.id) != viewer.seat.as_ref())
        {
            taken.push(self.seat_name(&seat.id));
            taken.push(capitalised(&seat.id));
        }
        taken
            .iter()
            .any(|other| other == name || !plain(name).is_empty() && plain(other) == plain(name))
    }

    /// The key of the card that a note is for, and whether everyone sees that card.
    ///
    /// An undo, a shuffle or a move may take a card out of sight while its note is being typed. The key that the viewer
    /// was sent with its face then stands for it.
    fn subject_of_note(
        &self,
        viewer: &Viewer,
        handle: &str,
        key: Option<String>,
    ) -> Outcome<(Arc<str>, bool)> {
        let reached = self.reach(viewer, handle);
        if let Ok((uid, true)) = reached {
            let (_, piece) = self.play.find(uid).ok_or(Refusal::Gone)?;
            return Ok((piece.card.clone(), !self.public(&[uid]).is_empty()));
        }
        match key.filter(|key| self.kit.faces.contains_key(key) || self.retired.contains_key(key)) {
            Some(key) => Ok((key.into(), false)),
            None => Err(reached.err().unwrap_or(Refusal::NotAllowed)),
        }
    }
}

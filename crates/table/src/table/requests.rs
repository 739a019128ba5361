//! Answers what players and spectators ask.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::Press;
use serde_json::json;

use super::{Errand, LONGEST_NAME, Table, UNDO_STEPS};
use crate::moves::{Act, Outcome, Planned, line};
use crate::play::{Piece, Play};
use crate::playtest::Note;
use crate::protocol::{CardView, Deed, Entry, Message, Refusal, Request};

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
            Request::Sit { .. } | Request::Undo | Request::Restart | Request::Save { .. } | Request::Load { .. } => {
                match self.manage(&viewer, request) {
                    Ok(errand) => return errand,
                    Err(refusal) => Err(refusal),
                }
            }
            Request::EndLook => {
                self.board.borrow_mut().looks.remove(&viewer.party());
                Ok(())
            }
            Request::SortHand => {
                viewer.seat.as_ref().map(|seat| self.board.borrow_mut().sort_hand(seat)).ok_or(Refusal::NotAllowed)
            }
            Request::AddToken { .. }
            | Request::MoveToken { .. }
            | Request::CountToken { .. }
            | Request::RollToken { .. }
            | Request::RemoveToken { .. }
            | Request::Roll { .. } => self.undoably(&viewer, |table| table.use_tokens(&viewer, request)),
            _ => self.undoably(&viewer, |table| table.move_cards(id, &viewer, request)),
        };
        outcome.unwrap_or_else(|reason| self.refuse(id, reason, None));
        None
    }

    fn undoably(&mut self, viewer: &Viewer, act: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<()> {
        let before = self.board.borrow().play.clone();
        self.board.borrow_mut().actor = Some(viewer.party());
        let outcome = act(self);
        let mut board = self.board.borrow_mut();
        board.actor = None;
        if outcome.is_ok() && board.play != before {
            board.playtest.games += u32::from(!std::mem::replace(&mut board.play.is_counted, true));
            self.history.push_back(((board.clock)(), Play { is_counted: true, ..before }));
            self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        }
        outcome
    }

    fn converse(&mut self, id: u64, viewer: &Viewer, request: Request) -> Outcome<()> {
        let mut board = self.board.borrow_mut();
        let (who, name) = (viewer.party(), board.name_of(viewer));
        let seat = board.kit.setup.seats.iter().find(|seat| Some(&seat.id) == viewer.seat.as_ref());
        let color = seat.map_or(GUEST_COLOR, |seat| &seat.color).to_owned();
        match request {
            // Fifty spectators' pointers would hide the table.
            Request::Pointer { .. } if viewer.is_spectator() => {}
            Request::Pointer { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(&board, &Message::Pointer { who, name, color, x, y }, |own, _| own != id);
            }
            Request::Ping { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(&board, &Message::Ping { who, name, color, x, y }, |_, _| true);
            }
            Request::Name { name } => match line(&name, LONGEST_NAME)? {
                name if name.is_empty() => _ = board.names.remove(&who),
                name => _ = board.names.insert(who, name),
            },
            Request::Chat { text } => {
                let text =
                    Some(line(&text, LONGEST_CHAT)?).filter(|text| !text.is_empty()).ok_or(Refusal::Malformed)?;
                board.tell(Some(viewer), Deed::Chat, Entry { text: text.clone(), ..Entry::default() });
                drop(board);
                self.scripts.tell(Some(&who), "chat", &json!({ "seat": viewer.seat, "text": text }));
            }
            Request::Note { card, text } => {
                let (text, (uid, sees_face)) = (line(&text, LONGEST_NOTE)?, board.reach(viewer, &card)?);
                let is_full =
                    board.playtest.cards.values().map(|record| record.notes.len()).sum::<usize>() >= MOST_NOTES;
                if !sees_face || is_full || text.is_empty() {
                    return Err(if sees_face { Refusal::Malformed } else { Refusal::NotAllowed });
                }
                let (key, is_public) =
                    (board.play.find(uid).ok_or(Refusal::Gone)?.1.card.clone(), !board.public(&[uid]).is_empty());
                let record = board.record(&key);
                record.notes.push(Note { name, text, only_for: (!is_public).then_some(who) });
                let entry = Entry {
                    count: 1,
                    cards: Vec::from_iter(is_public.then(|| record.name.clone())),
                    ..Entry::default()
                };
                board.tell(Some(viewer), Deed::Noted, entry);
                self.connections.repaint(key, (!is_public).then(|| viewer.party()));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(())
    }

    fn press(&mut self, viewer: &Viewer, press: &Press) -> Outcome<()> {
        let board = self.board.borrow();
        let mut state = (*board.play.hud).clone();
        let action =
            board.kit.hud.press(&mut state, press, viewer, &board.surroundings()).ok_or(Refusal::NotAllowed)?;
        drop(board);
        self.board.borrow_mut().play.hud = Arc::new(state);
        self.scripts.tell(Some(&viewer.party()), "action", &json!(action));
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

    fn move_cards(&mut self, id: u64, viewer: &Viewer, request: Request) -> Outcome<()> {
        let (planned, party) = (self.board.borrow().plan(viewer, request.clone())?, viewer.party());
        let event = |planned: &Planned| json!({ "type": planned.act.name(), "seat": viewer.seat, "cards": planned.cards, "from": planned.from, "to": planned.to });
        if let Err(detail) = self.scripts.ask(&party, &event(&planned)) {
            self.refuse(id, Refusal::Rule, detail);
            return Ok(());
        }
        // A script may have moved cards while it was asked.
        let planned = self.board.borrow().plan(viewer, request)?;
        let mut board = self.board.borrow_mut();
        board.perform(viewer, &planned);
        if let Act::Reveal(seat) = &planned.act {
            let pieces = planned.cards.iter().filter_map(|uid| board.play.find(*uid));
            let cards = pieces.map(|(_, piece)| {
                board.face_view(&Piece { card: piece.card.clone(), ..Piece::default() }, &Viewer::default())
            });
            let cards = cards.map(|card| CardView { handle: String::new(), ..card }).collect();
            let message = Message::Revealed { seat: viewer.seat.clone(), name: board.name_of(viewer), cards };
            self.connections
                .send(&board, &message, |_, other| other != viewer && (seat.is_none() || other.seat == *seat));
        }
        drop(board);
        self.scripts.tell(Some(&party), "move", &event(&planned));
        Ok(())
    }
}

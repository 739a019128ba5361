//! What only the host and the designer do: undo, restart, load, and change the game while it is played.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::Viewer;

use super::{Errand, LONGEST_NAME, Table, UNDO_STEPS};
use crate::connections::Role;
use crate::kit::Kit;
use crate::moves::{Outcome, line};
use crate::play::{Piece, Play};
use crate::protocol::{Deed, Entry, Refusal, Request};
use crate::saved::Saved;

impl Table {
    pub(super) fn manage(&mut self, viewer: &Viewer, request: Request) -> Outcome<Option<Errand>> {
        let name =
            |name: &str| Some(line(name, LONGEST_NAME)?).filter(|name| !name.is_empty()).ok_or(Refusal::Malformed);
        match request {
            _ if !viewer.is_host => return Err(Refusal::NotAllowed),
            Request::Save { name: typed } => return Ok(Some(Errand::Save(name(&typed)?))),
            Request::Load { name: typed } => return Ok(Some(Errand::Load(name(&typed)?))),
            Request::Restart => {
                self.remember();
                self.restart(Some(viewer));
            }
            Request::Undo => self.undo(viewer)?,
            Request::Sit { seat } => {
                let mut board = self.board.borrow_mut();
                let is_free = |seat: &String| {
                    board.kit.setup.seat_ids().contains(seat) && !self.connections.has(&Role::Seat(seat.clone()))
                };
                if !seat.as_ref().is_none_or(is_free) {
                    return Err(Refusal::NotAllowed);
                }
                // Everyone is told, as the host can now see that hand.
                let entry = Entry { text: seat.clone().unwrap_or_default(), ..Entry::default() };
                board.tell(Some(&Viewer { seat: None, ..viewer.clone() }), Deed::Sat, entry);
                drop(board);
                self.connections.host_seat.clone_from(&seat);
                self.connections.start_over();
                seat.into_iter().for_each(|seat| self.announce(&seat));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(None)
    }

    fn remember(&mut self) {
        let board = self.board.borrow();
        self.history.push_back(((board.clock)(), board.play.clone()));
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
    }

    fn undo(&mut self, viewer: &Viewer) -> Outcome<()> {
        let (then, play) = self.history.pop_back().ok_or(Refusal::Empty)?;
        let mut board = self.board.borrow_mut();
        let is_same_game = play.game == board.play.game;
        board.bank();
        board.play = Play { serial: board.play.serial, ..play };
        if !is_same_game {
            board.banked = board.tally();
        }
        let now = (board.clock)();
        board.hud_mut().carry(then, now);
        board.fit_to_kit();
        board.renew_hidden_handles();
        board.tell(Some(viewer), Deed::Undid, Entry::default());
        drop(board);
        self.scripts.rewind();
        Ok(())
    }

    /// Takes the game as the designer has just saved it.
    pub fn reload(&mut self, kit: Kit) {
        let mut board = self.board.borrow_mut();
        board.bank();
        let renamed = |piece: &Piece| kit.renamed.get(&*piece.card);
        for play in self.history.iter_mut().map(|(_, play)| play).chain([&mut board.play]) {
            play.change(
                |piece| renamed(piece).is_some(),
                |piece| piece.card = renamed(piece).map_or("", |key| key).into(),
            );
        }
        let records: BTreeMap<_, _> = kit
            .renamed
            .iter()
            .filter_map(|(old, new)| Some((new.clone(), board.playtest.cards.remove(old)?)))
            .collect();
        board.playtest.cards.extend(records);
        board.banked = board.tally();

        let old = std::mem::replace(&mut board.kit, Arc::new(kit));
        let kit = board.kit.clone();
        let lost = old.faces.iter().filter(|(key, _)| !kit.faces.contains_key(*key) && !kit.renamed.contains_key(*key));
        board.retired.extend(lost.map(|(key, face)| (key.clone(), face.clone())));
        board.retired.retain(|key, _| !kit.faces.contains_key(key));
        board.match_retired_backs();
        board.fit_to_kit();
        drop(board);
        self.connections.start_over();
        if old.scripts != kit.scripts || old.setup.seats != kit.setup.seats {
            self.scripts.load(true);
        }
    }

    /// Logs that the host has saved the game, or with `loaded` goes back to that one.
    pub fn finish_errand(&mut self, name: String, loaded: Option<Saved>) {
        let (host, deed) =
            (Viewer { is_host: true, ..Viewer::default() }, if loaded.is_some() { Deed::Loaded } else { Deed::Saved });
        self.board.borrow_mut().tell(Some(&host), deed, Entry { text: name, ..Entry::default() });
        if let Some(saved) = loaded {
            self.remember();
            self.board.borrow_mut().restore(saved);
            self.scripts.load(false);
        }
    }
}

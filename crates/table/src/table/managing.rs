//! What only the host and the designer do: undo, restart, load, and change the game while it is played.

use std::sync::Arc;

use overhand_hud::Viewer;

use super::{Errand, LONGEST_NAME, Table, UNDO_STEPS};
use crate::connections::Role;
use crate::kit::Kit;
use crate::moves::{Outcome, line};
use crate::play::Play;
use crate::protocol::{Deed, Entry, Refusal, Request};
use crate::saved::Saved;

impl Table {
    pub(super) fn manage(&mut self, viewer: &Viewer, request: Request) -> Outcome<Option<Errand>> {
        let name = |name: &str, longest: usize| {
            Some(line(name, longest)?)
                .filter(|name| !name.is_empty())
                .ok_or(Refusal::Malformed)
        };
        match request {
            _ if !viewer.is_host => return Err(Refusal::NotAllowed),
            Request::Save { name: typed } => {
                return Ok(Some(Errand::Save(name(&typed, LONGEST_NAME)?)));
            }
            // An earlier save has a number after its name.
            Request::Load { name: typed } => {
                return Ok(Some(Errand::Load(name(&typed, 2 * LONGEST_NAME)?)));
            }
            Request::RenewLink { seat } => return self.renew_link(viewer, seat).map(Some),
            Request::Restart => {
                self.remember();
                self.restart(Some(viewer));
            }
            Request::Undo => self.undo(viewer)?,
            Request::Sit { seat } => {
                let mut board = self.board.borrow_mut();
                let is_free = |seat: &String| {
                    board.kit.setup.seat_ids().contains(seat)
                        && !self.connections.has(&Role::Seat(seat.clone()))
                };
                if !seat.as_ref().is_none_or(is_free) {
                    return Err(Refusal::NotAllowed);
                }
                // Everyone is told, as the host can now see that hand.
                let entry = Entry {
                    text: seat.clone().unwrap_or_default(),
                    ..Entry::default()
                };
                board.tell(
                    Some(&Viewer {
                        seat: None,
                        ..viewer.clone()
                    }),
                    Deed::Sat,
                    entry,
                );
                drop(board);
                self.connections.host_seat.clone_from(&seat);
                self.connections.start_over();
                seat.into_iter().for_each(|seat| self.announce(&seat));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(None)
    }

    fn renew_link(&mut self, viewer: &Viewer, seat: Option<String>) -> Outcome<Errand> {
        let mut board = self.board.borrow_mut();
        if seat
            .as_ref()
            .is_some_and(|seat| !board.kit.setup.seat_ids().contains(seat))
        {
            return Err(Refusal::Gone);
        }
        board.tell(
            Some(viewer),
            Deed::Renewed,
            Entry {
                text: seat.clone().unwrap_or_default(),
                ..Entry::default()
            },
        );
        Ok(Errand::RenewLink(seat.map_or(Role::Spectator, Role::Seat)))
    }

    /// Hands the game to the server for safe keeping, before another takes its place.
    pub(super) fn displace(&mut self) {
        if self.board.borrow().play.is_counted && !self.is_saved {
            self.displaced.push(self.saved());
        }
    }

    /// The games that a restart or a load has taken off the table since this was last asked, and that no save holds.
    pub fn take_displaced(&mut self) -> Vec<Saved> {
        std::mem::take(&mut self.displaced)
    }

    fn remember(&mut self) {
        let board = self.board.borrow();
        self.history
            .push_back(((board.clock)(), board.play.clone()));
        self.history
            .drain(..self.history.len().saturating_sub(UNDO_STEPS));
    }

    fn undo(&mut self, viewer: &Viewer) -> Outcome<()> {
        let (then, play) = self.history.pop_back().ok_or(Refusal::Empty)?;
        self.is_saved = false;
        let mut board = self.board.borrow_mut();
        let is_same_game = play.game == board.play.game;
        board.bank();
        board.play = Play {
            serial: board.play.serial,
            ..play
        };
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
        let old = std::mem::replace(&mut board.kit, Arc::new(kit));
        let kit = board.kit.clone();
        let lost = old
            .faces
            .iter()
            .filter(|(key, _)| !kit.faces.contains_key(*key));
        board
            .retired
            .extend(lost.map(|(key, face)| (key.clone(), face.clone())));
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
        let (host, deed) = (
            Viewer {
                is_host: true,
                ..Viewer::default()
            },
            if loaded.is_some() {
                Deed::Loaded
            } else {
                Deed::Saved
            },
        );
        self.board.borrow_mut().tell(
            Some(&host),
            deed,
            Entry {
                text: name,
                ..Entry::default()
            },
        );
        if let Some(saved) = loaded {
            self.displace();
            self.remember();
            self.board.borrow_mut().restore(saved);
            self.scripts.load(false);
        }
        self.is_saved = true;
    }
}

//! What only the host and the designer do: sit, restart, save, load, and change the game while it is played.

use overhand_hud::Viewer;
use overhand_rules::{Deed, Entry, Kit, Outcome, Refusal, Saved};

use super::talk::required_line;
use super::{Errand, LONGEST_NAME, Table, bots};
use crate::connections::Role;

/// A request that only the host may make.
pub(super) enum HostRequest {
    Sit(Option<String>),
    Undo,
    ShowStep(usize),
    RenewLink(Option<String>),
    Restart,
    Save(String),
    Load(String),
}

impl Table {
    pub(super) fn manage(
        &mut self,
        viewer: &Viewer,
        request: HostRequest,
    ) -> Outcome<Option<Errand>> {
        if !viewer.is_host {
            return Err(Refusal::NotAllowed);
        }
        match request {
            HostRequest::Save(name) => {
                return Ok(Some(Errand::Save(required_line(&name, LONGEST_NAME)?)));
            }
            // An earlier save has a number after its name, so this name may be longer.
            HostRequest::Load(name) => {
                return Ok(Some(Errand::Load(required_line(&name, 2 * LONGEST_NAME)?)));
            }
            HostRequest::RenewLink(seat) => return self.renew_link(viewer, seat).map(Some),
            HostRequest::Restart => {
                self.add_undo_step();
                self.restart(Some(viewer));
            }
            HostRequest::Undo => self.undo(viewer)?,
            HostRequest::ShowStep(step) => self.show_step(step)?,
            HostRequest::Sit(seat) => self.seat_host(seat)?,
        }
        Ok(None)
    }

    /// Puts the host in a free seat, or with none has them stand up.
    pub(super) fn seat_host(&mut self, seat: Option<String>) -> Outcome<()> {
        let board = &mut self.referee.board;
        if let Some(seat) = &seat {
            let is_taken = self.connections.has_role(&Role::Seat(seat.clone()));
            if is_taken || board.kit.setup.seat(seat).is_none() {
                return Err(Refusal::NotAllowed);
            }
        }
        // Everyone is told, since the host will see that seat's hand.
        board.write_log(
            Some(&Viewer::host()),
            Deed::Sat,
            Entry::with_text(seat.clone().unwrap_or_default()),
        );
        self.connections.host_seat.clone_from(&seat);
        self.updates.forget_all();
        if let Some(seat) = seat {
            self.referee.announce_arrival(&seat);
        }
        Ok(())
    }

    fn renew_link(&mut self, host: &Viewer, seat: Option<String>) -> Outcome<Errand> {
        let board = &mut self.referee.board;
        if let Some(seat) = &seat
            && board.kit.setup.seat(seat).is_none()
        {
            return Err(Refusal::Gone);
        }
        board.write_log(
            Some(host),
            Deed::Renewed,
            Entry::with_text(seat.clone().unwrap_or_default()),
        );
        Ok(Errand::RenewLink(seat.map_or(Role::Spectator, Role::Seat)))
    }

    /// Deals a new game. `who` asked for it, unless a script did.
    pub(super) fn restart(&mut self, who: Option<&Viewer>) {
        self.displace();
        self.is_saved = false;
        self.referee.restart(who);
        self.start_following_afresh();
    }

    /// Sets the game aside for the server to keep, before another takes its place, unless nothing of it would be lost.
    fn displace(&mut self) {
        if self.referee.board.play.is_counted && !self.is_saved {
            self.displaced.push(self.saved());
        }
    }

    /// Takes the games that a restart or a load has replaced since this was last called, and that no save holds.
    pub fn take_displaced(&mut self) -> Vec<Saved> {
        std::mem::take(&mut self.displaced)
    }

    /// Goes on with the game under the kit that the designer has just saved.
    pub fn reload(&mut self, kit: Kit) {
        self.referee.replace_kit(kit);
        self.failed_offer = None;
        self.follow_rules();
        self.updates.forget_all();
    }

    /// Logs that the server has saved the game under `name`, or with `loaded` puts that save on the table.
    pub fn finish_errand(&mut self, name: String, loaded: Option<Saved>) {
        let deed = if loaded.is_some() {
            Deed::Loaded
        } else {
            Deed::Saved
        };
        self.referee
            .board
            .write_log(Some(&Viewer::host()), deed, Entry::with_text(name));
        if let Some(saved) = loaded {
            self.displace();
            self.add_undo_step();
            self.bots = bots::named_in(&saved.bots);
            self.referee.load(saved);
            self.start_following_afresh();
        }
        self.is_saved = true;
    }
}

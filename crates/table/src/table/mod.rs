//! The table that a server runs. It takes requests, has the referee carry them out, and gives updates for everyone.

mod host;
mod requests;
mod talk;
mod undo;

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_problem::Problem;
use overhand_rules::{Board, Clock, Kit, Playtest, Referee, Refusal, Saved};

use crate::connections::{Connections, Role};
use crate::protocol::{Fault, Invitation, Message, You};
use crate::updates::Updates;
use undo::History;

/// The most characters in the name of a player or a save.
const LONGEST_NAME: usize = 40;

/// One game, and everyone who is connected to it.
pub struct Table {
    referee: Referee,
    connections: Connections,
    updates: Updates,
    history: History,
    /// Whether a named save holds the game as it stands.
    is_saved: bool,
    /// The games that have been taken off the table, until the server takes them.
    displaced: Vec<Saved>,
    /// What the server wants the host to be told.
    pub hosting: Hosting,
}

/// What the server has for the host.
#[derive(Debug, Clone, Default)]
pub struct Hosting {
    /// The links to hand out.
    pub invitations: Vec<Invitation>,
    /// Whether only this computer can open the links.
    pub is_local: bool,
    /// What is wrong in the game's files.
    pub faults: Vec<Fault>,
    /// The names of the saved games.
    pub saves: Vec<String>,
}

/// A request of the host's that only the server can carry out.
#[derive(Debug, PartialEq, Eq)]
pub enum Errand {
    /// Keep the game under this name.
    Save(String),
    /// Load the save with this name.
    Load(String),
    /// Replace the link of this role.
    RenewLink(Role),
}

impl Table {
    /// Resumes `saved`, or with none deals a new game. The seed decides every shuffle and roll.
    pub fn new(
        kit: Kit,
        saved: Option<Saved>,
        playtest: Playtest,
        seed: [u8; 32],
        clock: Clock,
    ) -> Self {
        let board = Board::new(Arc::new(kit), playtest, seed, clock);
        let mut connections = Connections::default();
        let referee = match saved {
            Some(mut saved) => {
                connections.host_seat = saved.host_seat.take();
                Referee::resume(board, saved)
            }
            None => Referee::deal(board),
        };
        Self {
            referee,
            connections,
            updates: Updates::default(),
            history: History::default(),
            is_saved: false,
            displaced: Vec::new(),
            hosting: Hosting::default(),
        }
    }

    /// Adds a connection. It is sent the whole table at the next [`Self::flush`].
    pub fn join(&mut self, id: u64, role: Role) {
        let is_first_of_role = !self.connections.has_role(&role);
        self.connections.add(id, role.clone());
        self.updates.forget(id);
        let Role::Seat(seat) = role else {
            return;
        };
        // The host gives way to a seat's own player, and would otherwise be sent that player's hand.
        if self.connections.host_seat.as_ref() == Some(&seat) {
            self.connections.host_seat = None;
            self.updates.forget_all();
        }
        if is_first_of_role {
            self.referee.announce_arrival(&seat);
        }
    }

    /// The ids of the connections that came by one role's link.
    pub fn connections_of(&self, role: &Role) -> Vec<u64> {
        self.connections.with_role(role)
    }

    /// Removes a connection. A spectator's name, and what was shown to them alone, go with it.
    pub fn leave(&mut self, id: u64) {
        self.connections.remove(id);
        let spectator = Viewer {
            guest: id,
            ..Viewer::default()
        };
        let party = spectator.party();
        let board = &mut self.referee.board;
        board.names.remove(&party);
        if board.play.hud.singles_out(&party) {
            board.hud_mut().forget_party(&party);
        }
    }

    /// Tells a connection that its request was not carried out. `detail` is a script's reason.
    pub fn refuse(&mut self, id: u64, reason: Refusal, detail: Option<String>) {
        self.send(&Message::Refused { reason, detail }, |recipient, _| {
            recipient == id
        });
    }

    fn send(&mut self, message: &Message, is_for: impl Fn(u64, &Viewer) -> bool) {
        self.connections
            .send(&self.referee.board.kit.setup, message, is_for);
    }

    /// The game as it stands, to be kept.
    pub fn saved(&self) -> Saved {
        self.referee.board.saved(self.connections.host_seat.clone())
    }

    /// What has gone wrong in the scripts since they were last loaded.
    pub fn script_faults(&self) -> &[Problem] {
        self.referee.script_faults()
    }

    /// The record of all the games played, including the one on the table.
    pub fn playtest(&mut self) -> Playtest {
        self.referee.board.update_playtest();
        self.referee.board.playtest.clone()
    }

    /// When a widget's time is next up, by the table's clock. The server should call [`Self::flush`] then.
    pub fn next_deadline(&self) -> Option<u64> {
        self.referee.board.play.hud.next_deadline()
    }

    /// Takes what scripts have written with `console.log`, and their faults, since this was last called.
    pub fn printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.referee.board.printed)
    }

    /// Lets time pass, and gives the updates and other messages that are waiting, each after its connection's id.
    pub fn flush(&mut self) -> Vec<(u64, Arc<str>)> {
        self.referee.expire_widgets();
        if self.referee.wants_restart() {
            self.restart(None);
        }
        let board = &self.referee.board;
        let viewers = self.connections.viewers(&board.kit.setup);
        let for_host = self.host_view();
        let mut messages = self
            .updates
            .next(board, viewers, &for_host, self.hosting.is_local);
        self.referee.renew_script_time();
        // Updates go first, so that a refusal or a ping finds the table that it speaks of.
        messages.append(&mut self.connections.outbox);
        messages
    }

    /// Gives the waiting messages without working out any update. This is enough after a pointer or a ping.
    pub fn relay(&mut self) -> Vec<(u64, Arc<str>)> {
        std::mem::take(&mut self.connections.outbox)
    }

    /// What only the host is told.
    fn host_view(&self) -> You {
        let mut faults = self.hosting.faults.clone();
        faults.extend(self.script_faults().iter().map(Fault::from));
        You {
            is_host: true,
            can_undo: !self.history.is_empty(),
            invitations: self.hosting.invitations.clone(),
            faults,
            saves: self.hosting.saves.clone(),
            ..You::default()
        }
    }
}

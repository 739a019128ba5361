//! The table that a server runs. It takes requests, has the referee carry them out, and gives updates for everyone.

mod bots;
mod choosing;
mod host;
mod replay;
mod requests;
mod talk;
mod undo;

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_problem::Problem;
use overhand_rules::{Board, Clock, Kit, Playtest, Referee, Refusal, Saved};

use crate::connections::{Connections, Role};
use crate::protocol::{Fault, Invitation, Message, You};
use crate::updates::{Briefing, Updates};
pub use bots::{Bots, Question};
use choosing::Offers;
use replay::Showing;
use undo::History;

/// The most characters in the name of a player or a save.
const LONGEST_NAME: usize = 40;

/// One game, and everyone who is connected to it.
pub struct Table {
    referee: Referee,
    connections: Connections,
    updates: Updates,
    history: History,
    offers: Offers,
    /// Whether the game had a result when the table last looked.
    has_ended: bool,
    bots: Bots,
    /// The list of choices from which a bot took one that the script failed at.
    failed_offer: Option<u64>,
    /// The simulated game that the table shows, if it is not one to play at.
    replay: Option<Showing>,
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
        let mut bots = Bots::new();
        let referee = match saved {
            Some(mut saved) => {
                bots = bots::named_in(&saved.bots);
                connections.host_seat = saved.host_seat.take();
                Referee::resume(board, saved)
            }
            None => Referee::deal(board),
        };
        Self {
            has_ended: referee.board.play.progress.ending.is_some(),
            offers: Offers::default(),
            bots,
            failed_offer: None,
            replay: None,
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
        if is_first_of_role && self.replay.is_none() {
            self.referee.announce_arrival(&seat);
            self.follow_rules();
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
        let mut saved = self.referee.board.saved(self.connections.host_seat.clone());
        saved.bots = bots::names_of(&self.bots);
        saved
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
        self.let_time_pass();
        let mut updates = std::mem::take(&mut self.updates);
        let board = &self.referee.board;
        let viewers = self.connections.viewers(&board.kit.setup);
        let briefing = Briefing {
            is_local: self.hosting.is_local,
            bots: self.bots(),
            for_viewer: &|viewer| self.personal_view(viewer),
        };
        let mut messages = updates.next(board, viewers, &briefing);
        self.updates = updates;
        self.referee.renew_script_time();
        // Updates go first, so that a refusal or a ping finds the table that it speaks of.
        messages.append(&mut self.connections.outbox);
        messages
    }

    /// Ends the widgets whose time is up, and deals the new game that a script may have asked for.
    fn let_time_pass(&mut self) {
        if self.replay.is_some() {
            self.expire_widgets_unheard(self.referee.board.now());
            return;
        }
        self.referee.expire_widgets();
        self.follow_rules();
        if self.referee.wants_restart() {
            self.restart(None);
            self.follow_rules();
        }
    }

    /// Gives the waiting messages without working out any update. This is enough after a pointer or a ping.
    pub fn relay(&mut self) -> Vec<(u64, Arc<str>)> {
        std::mem::take(&mut self.connections.outbox)
    }

    /// What one viewer alone is told.
    fn personal_view(&self, viewer: &Viewer) -> You {
        let mut you = if viewer.is_host {
            self.host_view()
        } else {
            You::default()
        };
        you.seat.clone_from(&viewer.seat);
        you.look = self.referee.board.look_view(viewer);
        you.rules = self.rules_view(viewer);
        you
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
            replay: self.replay.as_ref().map(Showing::view),
            ..You::default()
        }
    }
}

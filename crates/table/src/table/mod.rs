//! The table that a server runs: it takes requests, asks the scripts, and has updates for everyone.

mod managing;
mod requests;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use overhand_hud::{Action, Viewer};
use serde_json::json;

use crate::Clock;
use crate::board::Board;
use crate::connections::{Connections, Hosting, Role};
use crate::kit::Kit;
use crate::play::Play;
use crate::playtest::Playtest;
use crate::protocol::{Deed, Entry, Message, Refusal, You};
use crate::saved::Saved;
use crate::script::Scripts;

const UNDO_STEPS: usize = 60;
const LONGEST_NAME: usize = 40;

pub struct Table {
    board: Rc<RefCell<Board>>,
    scripts: Scripts,
    connections: Connections,
    /// Earlier states, each with its time.
    history: VecDeque<(u64, Play)>,
    /// Whether a named save holds the game as it stands.
    is_saved: bool,
    /// The games that have been taken off the table, until the server takes them.
    displaced: Vec<Saved>,
    pub hosting: Hosting,
}

/// A request that needs the server's files.
#[derive(Debug, PartialEq, Eq)]
pub enum Errand {
    /// Holds the name of the save.
    Save(String),
    /// Holds the name of the save.
    Load(String),
    /// Holds the role whose link is to be replaced.
    RenewLink(Role),
}

impl Table {
    /// Resumes `saved`, or deals a new game.
    pub fn new(
        kit: Kit,
        saved: Option<Saved>,
        playtest: Playtest,
        seed: [u8; 32],
        clock: Clock,
    ) -> Self {
        let board = Rc::new(RefCell::new(Board::new(
            Arc::new(kit),
            playtest,
            seed,
            clock,
        )));
        let scripts = Scripts::new(board.clone());
        let mut table = Self {
            board,
            scripts,
            connections: Connections::default(),
            history: VecDeque::new(),
            is_saved: false,
            displaced: Vec::new(),
            hosting: Hosting::default(),
        };
        match saved {
            Some(mut saved) => {
                let mut board = table.board.borrow_mut();
                (board.names, board.log) = (
                    std::mem::take(&mut saved.names),
                    std::mem::take(&mut saved.log),
                );
                table.connections.host_seat = saved.host_seat.take();
                board.restore(saved);
                drop(board);
                table.scripts.load(false);
            }
            None => table.restart(None),
        }
        table
    }

    fn restart(&mut self, who: Option<&Viewer>) {
        self.displace();
        self.is_saved = false;
        let mut board = self.board.borrow_mut();
        board.deal();
        board.tell(who, Deed::Started, Entry::default());
        drop(board);
        self.scripts.load(false);
        // A script that restarts as the game starts would do so for ever.
        self.board.borrow_mut().wants_restart = false;
    }

    pub fn join(&mut self, id: u64, role: Role) {
        let arrival = if let Role::Seat(seat) = &role {
            Some(seat.clone())
        } else {
            None
        };
        // A seat's own link outranks the host, who would else be sent that player's hand.
        if arrival.is_some() && arrival == self.connections.host_seat {
            self.connections.host_seat = None;
            self.connections.start_over();
        }
        let arrival = arrival.filter(|_| !self.connections.has(&role));
        self.connections.add(id, role);
        arrival.into_iter().for_each(|seat| self.announce(&seat));
    }

    fn announce(&mut self, seat: &str) {
        if self
            .board
            .borrow()
            .kit
            .setup
            .seats
            .iter()
            .any(|own| own.id == seat)
        {
            self.scripts
                .tell(Some(seat), "join", &json!({ "seat": seat }));
        }
    }

    /// The connections that came by one role's link.
    pub fn connections_of(&self, role: &Role) -> Vec<u64> {
        self.connections.of(role)
    }

    pub fn leave(&mut self, id: u64) {
        self.connections.remove(id);
        let (mut board, party) = (
            self.board.borrow_mut(),
            Viewer {
                guest: id,
                ..Viewer::default()
            }
            .party(),
        );
        board.names.remove(&party);
        if board.play.hud.singles_out(&party) {
            board.hud_mut().forget_party(&party);
        }
    }

    pub fn refuse(&mut self, id: u64, reason: Refusal, detail: Option<String>) {
        self.connections.send(
            &self.board.borrow(),
            &Message::Refused { reason, detail },
            |own, _| own == id,
        );
    }

    pub fn saved(&self) -> Saved {
        self.board
            .borrow()
            .saved(self.connections.host_seat.clone())
    }

    /// What has gone wrong in the scripts since they were last saved.
    pub fn script_faults(&self) -> &[overhand_problem::Problem] {
        self.scripts.problems()
    }

    pub fn playtest(&mut self) -> Playtest {
        let mut board = self.board.borrow_mut();
        board.bank();
        board.playtest.clone()
    }

    /// When a widget's time is next up, by the table's clock.
    pub fn next_deadline(&self) -> Option<u64> {
        self.board.borrow().play.hud.next_deadline()
    }

    /// What scripts have written with `console.log` since this was last asked.
    pub fn printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.board.borrow_mut().printed)
    }

    fn expire(&mut self) -> Vec<Action> {
        let mut board = self.board.borrow_mut();
        let (kit, now) = (board.kit.clone(), (board.clock)());
        let is_due = board
            .play
            .hud
            .next_deadline()
            .is_some_and(|deadline| deadline <= now);
        if is_due {
            kit.hud.expire(board.hud_mut(), &kit.setup.seat_ids(), now)
        } else {
            Vec::new()
        }
    }

    /// Lets time pass, and gives the messages that are waiting, each with its connection.
    pub fn flush(&mut self) -> Vec<(u64, Arc<str>)> {
        for action in self.expire() {
            self.scripts
                .tell(action.seat.as_deref(), "action", &json!(action));
        }
        if std::mem::take(&mut self.board.borrow_mut().wants_restart) {
            self.restart(None);
        }
        let Hosting {
            invitations,
            faults,
            saves,
            is_local,
        } = self.hosting.clone();
        let faults = faults.into_iter().chain(self.scripts.faults()).collect();
        let host = You {
            is_host: true,
            can_undo: !self.history.is_empty(),
            invitations,
            faults,
            saves,
            ..You::default()
        };
        self.connections
            .update(&self.board.borrow(), &host, is_local);
        self.scripts.renew_time();
        std::mem::take(&mut self.connections.outbox)
    }

    /// Passes on pointers and pings, which change nothing.
    pub fn relay(&mut self) -> Vec<(u64, Arc<str>)> {
        std::mem::take(&mut self.connections.outbox)
    }
}

//! A game that is being hosted at the playtest table: loaded, watched, saved, and opened by secret links.
//!
//! A [`Room`] has four threads: one holds the table, one saves it, one reloads the game when its files change, and on one
//! the bots think.

#![warn(missing_docs)]

mod album;
mod bots;
mod event;
mod keeping;
mod links;
mod messages;
mod opening;
mod pictures;
mod records;
mod reloading;
mod rulebook;
mod serving;
mod thinking;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use overhand_problem::Problem;
use overhand_simulator::Bot;
use overhand_store::{self as store, Claim};
use parking_lot::Mutex;

pub use bots::SimulatedGame;
pub use event::Outlet;
pub use links::Link;
pub use overhand_rules::{FinishedGame, FinishedSeat, MOST_SEATS};
pub use overhand_table::{Role, protocol};
pub use records::{PLAYTEST, finished_games, playtest};
pub use rulebook::{RulebookOutline, Screen};

use event::Event;
use links::Links;
use pictures::Pictures;
use rulebook::Rulebook;

type Result<T, E = Problem> = std::result::Result<T, E>;

const LARGEST_HUD_PICTURE: u64 = 16 << 20;

/// What a table needs of whoever serves it.
pub struct Venue {
    /// What players' links start with, ending in `/`.
    pub address: String,
    /// Whether only this computer can reach that address.
    pub is_local: bool,
    /// How many seats, in place of the game's own number.
    pub seats: Option<usize>,
    /// Whether to deal afresh and with new links, rather than resume.
    pub is_new: bool,
    /// Whether its games are no part of the game's own records.
    pub is_trial: bool,
    /// Each seat's bot or none for a person, or one bot for every seat but the first. If empty, the saved game decides.
    pub players: Vec<Option<Bot>>,
    /// A simulated game to show, in place of one to play.
    pub replay: Option<SimulatedGame>,
    /// Gives bytes that nobody can guess.
    pub random_bytes: fn() -> [u8; 32],
    /// Is given each line that the host should read: scripts' output, and new problems.
    pub tell_host: fn(&str),
}

/// An open table, as its server uses it. Its methods may be called from any thread.
pub struct Room {
    /// Leads to the thread that holds the table.
    events: Sender<Event>,
    links: Arc<Links>,
    pictures: Arc<Pictures>,
    /// Keeps other tables from saving to this one's file.
    claim: Mutex<Option<Claim>>,
    /// Where each picture that the HUD may show is, by the name that layouts use.
    hud_files: Mutex<BTreeMap<String, PathBuf>>,
    rulebook: Mutex<Option<Arc<Rulebook>>>,
    next_connection: AtomicU64,
    is_closed: AtomicBool,
    /// The thread that saves the game. It ends once it has done so for the last time.
    keeper: Mutex<Option<JoinHandle<()>>>,
    /// Whether it goes on with a game that an earlier run has saved.
    pub is_resumed: bool,
    /// Counts from 1 the tables that are open on this game.
    pub number: u32,
}

impl Room {
    /// What has gone wrong in the scripts as they ran.
    pub fn script_faults(&self) -> Vec<Problem> {
        let (reply_to, reply) = mpsc::channel();
        self.send(Event::AskForFaults(reply_to));
        reply.recv().unwrap_or_default()
    }

    /// Saves the game, and drops every connection.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        self.send(Event::Close);
        // The lock is held while waiting, so that a second caller waits for the save too.
        if let Some(keeper) = self.keeper.lock().take() {
            _ = keeper.join();
        }
        *self.claim.lock() = None;
    }

    /// The host's link, each seat's, and the spectators'.
    pub fn links(&self) -> Vec<Link> {
        self.links.all()
    }

    /// Lets in the holder of a link's token, and gives the connection's number.
    pub fn join(&self, token: String, outlet: Outlet) -> u64 {
        let id = self.next_connection.fetch_add(1, Ordering::Relaxed);
        self.send(Event::Join { id, token, outlet });
        id
    }

    /// Passes on what a connection has asked for.
    pub fn request(&self, id: u64, request: protocol::Request) {
        self.send(Event::Request { id, request });
    }

    /// Notes that a connection has closed.
    pub fn leave(&self, id: u64) {
        self.send(Event::Leave { id });
    }

    /// A card's side as a JPEG or PNG, at the nearest width that is painted.
    pub fn picture(&self, hash: &str, width: u32) -> Option<Arc<[u8]>> {
        self.pictures.get(hash, width)
    }

    /// A picture that the HUD may show. No other file of the game is given.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.hud_files.lock().get(name)?.clone();
        store::read(&path, name, LARGEST_HUD_PICTURE).ok()
    }

    /// Once the table has closed, events are dropped.
    fn send(&self, event: Event) {
        _ = self.events.send(event);
    }
}

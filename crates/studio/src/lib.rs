//! A game that is open in the studio: kept loaded, drawn on request, edited through one journal, and watched.

#![warn(missing_docs)]

mod background;
mod checking;
mod drawing;
mod editing;
mod editions;
mod files;
mod hud;
mod lab;
mod magic;
mod messages;
mod odds;
mod pictures;
mod playtest;
mod problems;
pub mod protocol;
mod reading;
mod rulebook;
mod signals;
mod tasks;
mod view;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use overhand_game::identity::Note;
use overhand_game::rulebook::Typesetter;
use overhand_project::Request;
use overhand_project::files::GAME_FILE;
use overhand_store::{self as store, Journal};
use parking_lot::Mutex;

pub use editing::should_wait;
pub use files::LARGEST_UPLOAD;
pub use overhand_store::Direction;
pub use playtest::games_of_people;

use protocol::{EditionName, Pulse};
use signals::{LoadSignals, Network, Signals};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// The open game. Its methods answer the page's requests, from any thread.
pub struct Studio {
    /// The game's folder.
    root: PathBuf,
    signals: Arc<Signals>,
    /// The history of edits. Code that needs both this and `editions` locks this first.
    journal: Mutex<Journal<Note>>,
    editions: Mutex<editions::Editions>,
    pictures: pictures::Pictures,
    typesetter: Typesetter,
    last_good: Mutex<drawing::LastGood>,
    /// The addresses of the pictures of printings that have been shown, by their keys.
    offered_images: Mutex<HashMap<String, String>>,
    hud_stage: Mutex<Option<Arc<hud::Stage>>>,
    lab: Arc<lab::Lab>,
    /// Held while a task runs, so that tasks take turns.
    running_task: Mutex<()>,
    /// When the page last asked for something that it waits for.
    last_asked: Mutex<Option<Instant>>,
}

impl Studio {
    /// Opens a folder, which need not have a game yet. `listener` is called with each new pulse, from any thread.
    pub fn open(folder: &Path, listener: impl Fn(&Pulse) + Send + Sync + 'static) -> Arc<Self> {
        let root = store::absolute(folder);
        store::sweep(&root);
        let studio = Arc::new(Self {
            signals: Arc::new(Signals::new(Box::new(listener))),
            journal: Mutex::new(Journal::new(&root)),
            editions: Mutex::default(),
            pictures: pictures::Pictures::default(),
            typesetter: Typesetter::default(),
            last_good: Mutex::default(),
            offered_images: Mutex::default(),
            hud_stage: Mutex::default(),
            lab: Arc::default(),
            running_task: Mutex::default(),
            last_asked: Mutex::default(),
            root,
        });
        background::start(&studio);
        studio
    }

    /// What a table needs to open this game.
    pub fn table_request(&self, edition: EditionName) -> Request {
        Request {
            language: edition.language,
            variant: edition.variant,
            ..Request::new(self.root.join(GAME_FILE))
        }
    }

    fn has_game(&self) -> bool {
        store::exists(&self.root.join(GAME_FILE))
    }

    /// A request for this game, whose look-ups show their progress on the page.
    fn request(&self, network: Network) -> Request {
        let signals = LoadSignals {
            signals: self.signals.clone(),
            network,
        };
        Request {
            live: Some(Arc::new(signals)),
            ..Request::new(self.root.join(GAME_FILE))
        }
    }
}

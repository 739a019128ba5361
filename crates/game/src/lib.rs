//! A loaded game with its variants, and the jobs that run on it. Each job takes a [`Request`] and gives a
//! [`Report`], whatever went wrong.

mod assets;
mod catalog;
mod choosing;
mod credits;
mod deck;
mod downloaded_fonts;
mod faces;
mod finished;
mod game;
mod game_pack;
mod identity;
pub mod jobs;
mod links;
mod loaded;
mod model;
mod names;
mod preview;
mod project;
mod proxies;
mod report;
mod settings;
pub mod studio;
pub mod table;
mod usage;
mod vocabulary;

use std::path::PathBuf;
use std::sync::Arc;

pub use finished::{Framing, card_size};
pub use overhand_paint::pdf::Standard;
pub use overhand_paint::raster::Format;
pub use overhand_paint::{Length, kurbo};
pub use overhand_press::{Backs, Flip, Marks, Paper};
pub use proxies::ProxyOptions;
pub use report::{
    CardReport, ColumnReport, DeckReport, FileReport, PrintReport, PrintSummary, Report, Side,
    Status, TakeOut,
};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// Which game a job is for, and which of its cards.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Request {
    /// A game's folder or pack, a spreadsheet or a link to one, a decklist, or a folder of finished pictures.
    pub source: PathBuf,
    /// A template's id or file, for every card.
    pub template: Option<String>,
    pub language: Option<String>,
    pub variant: Option<String>,
    /// Whether to make every language and variant.
    pub all: bool,
    /// The ids of the cards wanted; none for all.
    pub only: Vec<String>,
    /// The lasting keys of the cards wanted; none for all. Unlike an id, a key names one card of the whole game.
    pub keys: Vec<String>,
    /// An expression that the cards wanted pass.
    pub filter: Option<String>,
    /// The decks or worksheets wanted; none for all.
    pub decks: Vec<String>,
    /// For cards that are finished pictures.
    pub framing: Framing,
    /// Folders outside the game that it may read.
    pub allowed: Vec<PathBuf>,
    /// Whether a bare file is a decklist; none to tell by its name and first lines.
    pub is_decklist: Option<bool>,
    pub proxies: ProxyOptions,
    need: proxies::Need,
    /// Whether to leave the record of which card is which as it is.
    is_read_only: bool,
    /// Set for the game that the studio shows, which keeps the rows that are not printed.
    is_for_editing: bool,
    /// Set for a table or a pack, whose decks are whole though `game.json` spares some proxies from being printed.
    is_for_play: bool,
    /// Set to learn what the cards use.
    usage: Option<Arc<usage::Usage>>,
    /// Set by the studio, which loads a game far more often than the network could bear.
    live: Option<Arc<dyn proxies::Live>>,
}

impl Request {
    pub fn new(source: impl Into<PathBuf>) -> Self {
        Self {
            source: source.into(),
            ..Self::default()
        }
    }

    fn needing(&self, need: proxies::Need) -> Self {
        Self {
            need,
            ..self.clone()
        }
    }

    fn leaves_cards_out(&self) -> bool {
        !self.only.is_empty()
            || !self.keys.is_empty()
            || self.filter.is_some()
            || !self.decks.is_empty()
    }
}

/// Hears how far a job has come, from any thread.
pub trait Progress: Sync {
    /// So many more cards lie ahead.
    fn expect(&self, _cards: usize) {}
    fn card_done(&self) {}
}

impl Progress for () {}

//! What a job, the studio or a table asks of a game: which one, which of its cards, and how.

use std::path::PathBuf;
use std::sync::Arc;

use overhand_problem::Problem;
use serde_json::json;

use crate::framing::Framing;
use crate::usage::Usage;

/// Which game a job is for, and which of its cards.
#[derive(Debug, Clone, Default)]
pub struct Request {
    /// A game's folder or pack, a spreadsheet or a link to one, a decklist, or a folder of finished pictures.
    pub source: PathBuf,
    /// A template's id or file, for every card.
    pub template: Option<String>,
    /// The language wanted; none for the game's own.
    pub language: Option<String>,
    /// The variant wanted; none for the plain game.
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
    /// What applies to decklists only.
    pub proxies: ProxyOptions,
    /// How much the job needs from the network.
    pub need: Need,
    /// Whether to leave the record of which card is which as it is.
    pub is_read_only: bool,
    /// Set for the game that the studio shows, which keeps the rows that are not printed.
    pub is_for_editing: bool,
    /// Set for a table or a pack, whose decks are whole though `game.json` spares some proxies from being printed.
    pub is_for_play: bool,
    /// Set to learn what the cards use.
    pub usage: Option<Arc<Usage>>,
    /// Set by the studio, which loads a game far more often than the network could bear.
    pub live: Option<Arc<dyn Live>>,
}

impl Request {
    /// Asks for every card of a game, in its own language.
    pub fn new(source: impl Into<PathBuf>) -> Self {
        Self {
            source: source.into(),
            ..Self::default()
        }
    }

    /// The same request, with another need of the network.
    pub fn needing(&self, need: Need) -> Self {
        Self {
            need,
            ..self.clone()
        }
    }

    /// Whether it asks for only some of the game's cards.
    pub fn leaves_cards_out(&self) -> bool {
        !self.only.is_empty()
            || !self.keys.is_empty()
            || self.filter.is_some()
            || !self.decks.is_empty()
    }
}

/// The options for decklists. Each overrides what the game's own files say.
#[derive(Debug, Clone, Default)]
pub struct ProxyOptions {
    /// A Scryfall bulk file. With one, nothing goes online.
    pub cards: Option<PathBuf>,
    /// The style of every card.
    pub style: Option<String>,
    /// A frame pack's id, perhaps with a colon and one of its variants.
    pub frames: Option<String>,
    /// The collection of the cards that name none.
    pub collection: Option<String>,
    /// Whether to add the tokens, emblems and meld results that the cards make.
    pub tokens: bool,
    /// Whether to leave out basic lands.
    pub skip_basics: bool,
    /// A list of the cards that need no proxy.
    pub owned: Option<PathBuf>,
    /// Is told how many cards have been looked up online, and how many there are. The total is 0 at the end.
    pub on_look_up: Option<fn(usize, usize)>,
}

impl ProxyOptions {
    /// The style and frame, as a design would say them.
    pub fn look(&self) -> serde_json::Value {
        let mut look = json!({});
        if let Some(style) = &self.style {
            look["style"] = json!(style);
        }
        if let Some(typed) = &self.frames {
            look["frame"] = match typed.split_once(':') {
                Some((pack, variant)) => json!({ "pack": pack, "variant": variant }),
                None => json!({ "pack": typed }),
            };
        }
        look
    }
}

/// How much a job needs from the network.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Only the cards' names and rules.
    Names,
    /// Also the types and costs of a bare decklist's cards, which must be looked up.
    Facts,
    /// Also their pictures.
    #[default]
    Pictures,
    /// Also what earlier runs failed to get.
    Missing,
    /// Everything, afresh.
    Fresh,
}

/// What a program that keeps a game loaded says of the network, and hears of it.
pub trait Live: std::fmt::Debug + Send + Sync {
    /// Why the network is not to be used now.
    fn refusal(&self) -> Option<Problem>;
    /// Is told that the network has failed.
    fn note_failure(&self, failure: &Problem);
    /// How many cards have been looked up, and of how many.
    fn show(&self, done: usize, total: usize);
}

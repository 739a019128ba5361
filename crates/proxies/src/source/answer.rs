//! What a source of cards is asked, and what it answers.

use overhand_magic::{Query, Snapshot};
use serde::{Deserialize, Serialize};

/// A card to look up.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Question {
    pub query: Query,
    /// The language in which its words are wanted.
    pub language: &'static str,
}

/// The result of looking a card up. The cache stores it as JSON.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Answer {
    Found(Box<Snapshot>),
    /// There is no such card. This holds the name that is most like the one asked for.
    Unknown(Option<String>),
}

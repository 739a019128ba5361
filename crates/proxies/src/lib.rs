//! Decks of Magic proxies: a decklist's lines, each given its card and its design.
//!
//! [`load_game`] is the way in. It reads the lines of each list (`list`), recalls what each was before (`roster`),
//! gives each a design (`designs`) by looking up the cards that have none (`source`), adds the tokens (`tokens`),
//! merges the lines into cards (`piles`), fetches Scryfall's pictures (`originals`) and makes the decks (`decks`).

#![warn(missing_docs)]

mod decks;
mod designs;
mod line;
mod list;
mod loading;
mod messages;
mod originals;
mod piles;
mod retheme;
mod roster;
mod source;
mod substitutes;
mod tokens;

pub use decks::{CardContext, card_of};
pub use designs::{DesignEntry, Designs};
pub use line::line_ids;
pub use list::{entries, in_game, known_language, list_text};
pub use loading::load_game;
pub use originals::original_files;
pub use piles::deck_id;
pub use retheme::{BORROWED_ART, DesignChanges, Retheming, ThemeSheet, nothing_to_retheme};
pub use roster::roster_for_pack;

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

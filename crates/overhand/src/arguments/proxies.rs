//! The options for Magic decklists.

use std::path::PathBuf;

use clap::Args;
use overhand_project::ProxyOptions;

use super::Cards;
use super::parsers::one_of;

#[derive(Args)]
#[command(next_help_heading = "Magic proxies")]
pub struct Proxies {
    /// What kind of file the source is, where that is in doubt
    #[arg(long = "as", value_name = "KIND", value_parser = one_of([("sheet", false), ("decklist", true)]))]
    pub is_decklist: Option<bool>,
    /// Take the cards from this Scryfall bulk file, and never go online
    #[arg(long = "cards", value_name = "FILE")]
    bulk: Option<PathBuf>,
    /// classic, extended, borderless, full_art, ink_saver, original, or one of the frame pack's own
    #[arg(long, value_name = "ID")]
    style: Option<String>,
    /// The frame pack, such as gallery or gallery:night
    #[arg(long, value_name = "ID[:VARIANT]")]
    frames: Option<String>,
    /// The collection of the cards that name none
    #[arg(long, value_name = "ID")]
    collection: Option<String>,
    /// Add the tokens, emblems and meld results that the cards make
    #[arg(long)]
    tokens: bool,
    /// Leave out the basic lands
    #[arg(long)]
    skip_basics: bool,
    /// Leave out as many copies as this list of your own cards has
    #[arg(long, value_name = "FILE")]
    owned: Option<PathBuf>,
}

impl Proxies {
    /// The options as the job takes them.
    pub fn options(&self) -> ProxyOptions {
        ProxyOptions {
            cards: self.bulk.clone(),
            owned: self.owned.clone(),
            style: self.style.clone(),
            frames: self.frames.clone(),
            collection: self.collection.clone(),
            tokens: self.tokens,
            skip_basics: self.skip_basics,
            on_look_up: Some(crate::progress::show_look_up),
        }
    }
}

#[derive(Args)]
pub struct Retheme {
    /// A spreadsheet with the columns Original, Name, Flavor, Art and Artist, and others such as `Name (es)`
    #[arg(value_name = "SHEET")]
    pub theme: PathBuf,
    #[command(flatten)]
    pub cards: Cards,
}

//! The options of `rulebook`.

use std::path::PathBuf;

use clap::Args;
use overhand_jobs::RulebookOptions;
use overhand_press::Paper;

use super::Cards;
use super::parsers::expecting;

#[derive(Args)]
pub struct Rulebook {
    /// The PDF to write [default: out/rulebook.pdf, or out/booklet.pdf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// a4, letter, a5 and others, or a size such as 200x200mm [default: the game's, or a4]
    #[arg(long, value_parser = expecting(str::parse::<Paper>))]
    paper: Option<Paper>,
    /// Put two pages on each side of a sheet, in the order that folds into a booklet
    #[arg(long)]
    pub booklet: bool,
    #[command(flatten)]
    pub cards: Cards,
}

impl Rulebook {
    /// The options as the job takes them.
    pub fn options(&self) -> RulebookOptions {
        RulebookOptions {
            out: self.out.clone(),
            paper: self.paper,
            booklet: self.booklet,
        }
    }
}

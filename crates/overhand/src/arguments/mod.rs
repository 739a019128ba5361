//! The commands and their options.
//!
//! The doc comments on commands and options are the text of `--help` and of the man pages.

mod odds;
mod parsers;
mod press;
mod proxies;
mod rulebook;
mod simulate;
mod table;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, CommandFactory as _, Parser, Subcommand, ValueEnum, value_parser};
use overhand_jobs::{Destination, FORMATS, NewOptions, RenderOptions, Resolution};
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_paint::raster::Format;
use overhand_project::Request;
use overhand_project::framing::{Framing, card_size, short_length};
use overhand_project::schema::Schema;

pub use odds::Odds;
use parsers::{expecting, one_of, positive};
use press::{Calibrate, TuckBox};
pub use press::{Export, Print};
use proxies::{Proxies, Retheme};
use rulebook::Rulebook;
pub use simulate::Simulate;
pub use table::TableArguments;

/// Turns a spreadsheet into finished cards. To begin: overhand print cards.xlsx
///
/// With no command it opens the studio, on the folder named or else on your last game.
#[derive(Parser)]
#[command(name = "overhand", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON report instead of words
    #[arg(long, global = true)]
    pub json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=512))]
    pub jobs: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a game in a new folder
    New(New),
    /// Show the cards that were read, and each column's part
    List(Cards),
    /// Find every problem, without writing pictures
    Check(Check),
    /// Write into game.json how the sheets are read, so that it never changes unasked
    Keep {
        /// The game's folder
        #[arg(default_value = ".", value_name = "DIR")]
        folder: PathBuf,
    },
    /// Make a picture of each card
    Render(Render),
    /// Make a PDF to print and cut
    Print(Box<Print>),
    /// Make the files for a print shop or a virtual table
    Export(Export),
    /// Design a game in your browser
    Studio(StudioArguments),
    /// Play the game at a shared table, in any browser
    Table(TableArguments),
    /// Work out the exact chance of drawing the cards that you need
    Odds(Odds),
    /// Have bots play the game many times, and report on its balance
    Simulate(Simulate),
    /// Typeset the rules as a PDF, or as a booklet to fold
    Rulebook(Rulebook),
    /// Make a tuck box for each deck
    Box(TuckBox),
    /// Line up a printer's backs with its fronts
    Calibrate(Calibrate),
    /// Get or refresh linked sheets, art and Magic cards, for use offline
    Fetch(Cards),
    /// Give a folder of proxies new names, flavour and art from a spreadsheet
    Retheme(Retheme),
    /// Copy a theme, a frame pack or a font into the game
    Add(Add),
    /// Search the bundled icons by name
    Icons {
        /// What its name must contain, such as wolf
        words: Vec<String>,
    },
    /// Let games read the art in a folder outside their own
    Allow {
        /// Such as a folder of art that several games share
        folder: PathBuf,
    },
    /// Print the JSON Schema of a kind of file
    Schema {
        #[arg(value_parser = one_of(Schema::ALL.map(|kind| (kind.name(), kind))))]
        kind: Schema,
    },
    /// Print the types of the table's script API, for a code editor
    ScriptTypes,
    /// Print the script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or write one for each command into a folder
    Man {
        /// The folder for the pages
        #[arg(long, short, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

/// What was typed, with `studio` put in where there is no command, as after a double click or a dropped folder.
pub fn with_a_command(mut typed: Vec<OsString>) -> Vec<OsString> {
    let is_command =
        |word: &OsString| word == "help" || Arguments::command().find_subcommand(word).is_some();
    match &typed[..] {
        [_] => typed.extend(["studio".into(), overhand_store::usual_game().into()]),
        [_, path] if !is_command(path) && Path::new(path).exists() => {
            typed.insert(1, "studio".into())
        }
        _ => {}
    }
    typed
}

#[derive(Args)]
pub struct New {
    /// The folder to start it in
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// standard, fantasy, scifi, minimalist, inksaver, party, or one from your library
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// Start from your own spreadsheet, a link to one, or a Magic decklist
    #[arg(long, value_name = "SHEET|DECKLIST")]
    from: Option<PathBuf>,
    /// Start from a whole game with rules: emberwood (a duel), last-launch (a deck-builder) or turning-tide (trick-taking)
    #[arg(long, value_name = "ID", conflicts_with_all = ["theme", "from", "lang"])]
    example: Option<String>,
    /// The language of the cards, such as es
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    #[command(flatten)]
    proxies: Proxies,
}

impl New {
    /// The options as the job takes them.
    pub fn options(&self) -> NewOptions {
        NewOptions {
            example: self.example.clone(),
            theme: self.theme.clone(),
            from: self.from.clone(),
            is_decklist: self.proxies.is_decklist,
            language: self.lang.clone(),
            proxies: self.proxies.options(),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Which cards")]
pub struct Cards {
    /// A game's folder or pack, a spreadsheet or a link to a shared one, a Magic decklist, or a folder of finished pictures
    #[arg(default_value = ".", help_heading = None)]
    source: PathBuf,
    /// Draw every card with this theme or template
    #[arg(long, value_name = "ID|FILE")]
    template: Option<String>,
    /// The language, such as es
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// A variant from game.json
    #[arg(long, value_name = "ID")]
    variant: Option<String>,
    /// Every language and variant
    #[arg(long)]
    all: bool,
    /// Only the cards with these ids
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// Only the cards that pass, such as "cost > 2 and type == 'unit'"
    #[arg(long = "where", value_name = "EXPRESSION")]
    filter: Option<String>,
    /// Only this worksheet or deck; give it again for each other one
    #[arg(long, visible_alias = "deck", value_name = "NAME")]
    sheet: Vec<String>,
    /// The size of cards that are finished pictures, such as poker or 63x88mm [default: guessed]
    #[arg(long, value_name = "SIZE", value_parser = expecting(card_size))]
    size: Option<Size>,
    /// How much bleed finished pictures have [default: guessed]
    #[arg(long, value_name = "LEN", value_parser = expecting(short_length))]
    image_bleed: Option<Length>,
    /// Let the game read this folder too, for this run
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,
    #[command(flatten)]
    proxies: Proxies,
}

impl Cards {
    /// The game and the cards that were asked for.
    pub fn request(&self) -> Request {
        let mut request = Request::new(&self.source);
        request.template = self.template.clone();
        request.language = self.lang.clone();
        request.variant = self.variant.clone();
        request.all = self.all;
        request.only = self.only.clone();
        request.filter = self.filter.clone();
        request.decks = self.sheet.clone();
        request.framing = Framing {
            size: self.size,
            bleed: self.image_bleed,
        };
        request.allowed = self.allow.clone();
        request.is_decklist = self.proxies.is_decklist;
        request.proxies = self.proxies.options();
        request
    }
}

#[derive(Args)]
pub struct StudioArguments {
    /// A game's folder, or one to start a game in
    #[arg(default_value = ".", value_name = "DIR")]
    pub folder: PathBuf,
    /// 0 picks a free one [default: 4552, or the next that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the link, and open no browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Check {
    /// Fail on warnings too
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub cards: Cards,
}

#[derive(Args)]
pub struct Render {
    /// The folder for the pictures [default: out/cards]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Paint even the cards that have not changed
    #[arg(long)]
    force: bool,
    /// Pixels to the inch [default: 300]
    #[arg(long, value_name = "N", conflicts_with = "width", value_parser = positive)]
    dpi: Option<f64>,
    /// The width of each picture
    #[arg(long, value_name = "PX", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// How far each card continues past its cut, such as 3mm
    #[arg(long, value_name = "LEN", value_parser = expecting(short_length))]
    bleed: Option<Length>,
    #[arg(long, default_value = "png", ignore_case = true, value_parser = one_of(FORMATS))]
    format: Format,
    /// Keep running, and render again whenever a file changes
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub cards: Cards,
}

impl Render {
    /// The options as the job takes them.
    pub fn options(&self) -> RenderOptions {
        let resolution = match (self.width, self.dpi) {
            (Some(width), _) => Resolution::Width(width),
            (None, Some(dpi)) => Resolution::Dpi(dpi),
            (None, None) => Resolution::default(),
        };
        RenderOptions {
            out: self.out.clone(),
            force: self.force,
            resolution,
            bleed: self.bleed.unwrap_or_default(),
            format: self.format,
        }
    }
}

#[derive(Args)]
pub struct Add {
    pub kind: Addition,
    /// A theme's name or file; a frame pack's name, folder or zip; a font's file, its name if it is installed, or Noto Sans SC, TC, JP or KR
    pub what: String,
    /// The game's folder
    #[arg(default_value = ".", value_name = "DIR")]
    folder: PathBuf,
    /// Add it to your library, which all games can copy from
    #[arg(long)]
    pub user: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Addition {
    Theme,
    Frames,
    Font,
}

impl Add {
    /// Where it is to be added.
    pub fn destination(&self) -> Destination {
        if self.user {
            Destination::Library
        } else {
            Destination::Game(self.folder.clone())
        }
    }
}

//! The commands that put cards on paper, or hand them to others.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use overhand_jobs::{
    BoxOptions, CalibrateOptions, Copies, ExportOptions, FORMATS, PrintOptions, SecondFace,
    ink_limit, offset, resolution, web_address,
};
use overhand_paint::Length;
use overhand_paint::kurbo::Vec2;
use overhand_paint::pdf::Standard;
use overhand_paint::raster::Format;
use overhand_press::{Backs, Flip, Marks, Paper};
use overhand_project::Request;
use overhand_project::files::GAME_FILE;
use overhand_project::framing::short_length;

use super::Cards;
use super::parsers::{expecting, one_of};

/// A flag turns its option on. Without the flag the option is left unset, so that `game.json` decides.
fn on_if_given(flag: bool) -> Option<bool> {
    if flag { Some(true) } else { None }
}

#[derive(Args)]
#[command(next_help_heading = "Paper")]
struct Sheet {
    /// a4, letter, a3 and others; a size such as 13x19in; or card, for a page per face [default: a4]
    #[arg(long, value_parser = expecting(str::parse::<Paper>))]
    paper: Option<Paper>,
    /// Lay the paper on its side
    #[arg(long)]
    landscape: bool,
    /// The edge that the sheet is turned over [default: long]
    #[arg(long, value_parser = one_of(Flip::NAMES))]
    flip: Option<Flip>,
    /// The printer whose back offset is remembered under this name
    #[arg(long, value_name = "NAME")]
    printer: Option<String>,
}

#[derive(Args)]
pub struct Print {
    /// The PDF to write [default: out/print.pdf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How to print the backs [default: duplex, if the game has any]
    #[arg(long, value_parser = one_of(Backs::NAMES))]
    backs: Option<Backs>,
    /// Where a two-faced proxy's second face goes [default: behind, if backs are printed]
    #[arg(long, value_name = "PLACE", value_parser = one_of(SecondFace::NAMES))]
    second_face: Option<SecondFace>,
    /// Only the cards and copies that the last print lacks
    #[arg(long)]
    changed: bool,
    /// As --changed, but compare with the print that has this number; 0 is before the first
    #[arg(long, value_name = "N")]
    since: Option<u32>,
    /// Do not count this as printed
    #[arg(long)]
    preview: bool,
    /// So many copies of each card, or of one: 1, or fox=3
    #[arg(long, value_name = "N|ID=N,…", value_delimiter = ',', value_parser = expecting(str::parse::<Copies>))]
    copies: Vec<Copies>,
    /// Put its version at the foot of each card
    #[arg(long)]
    stamp: bool,
    /// End with a page that lists the decks
    #[arg(long)]
    manifest: bool,
    /// Leave the rulebook out of a print of the whole game
    #[arg(long)]
    no_rulebook: bool,
    /// What far finer art is scaled down to [default: 600]
    #[arg(long, value_name = "N", value_parser = expecting(resolution))]
    dpi: Option<f64>,

    #[command(flatten)]
    sheet: Sheet,
    /// What the printer leaves blank [default: 0.25in]
    #[arg(long, value_name = "LEN", value_parser = expecting(short_length))]
    margin: Option<Length>,
    /// Move the backs right and down, such as 0.5mm,-1mm
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = expecting(offset))]
    back_offset: Option<Vec2>,
    /// Leave out the ruler
    #[arg(long)]
    no_ruler: bool,

    /// How far each card continues past its cut, such as 3mm
    #[arg(long, value_name = "LEN", help_heading = "Cutting", value_parser = expecting(short_length))]
    bleed: Option<Length>,
    /// Room between the cards
    #[arg(long, value_name = "LEN", help_heading = "Cutting", value_parser = expecting(short_length))]
    gap: Option<Length>,
    /// What to cut by [default: crop]
    #[arg(long, help_heading = "Cutting", value_parser = one_of(Marks::NAMES))]
    marks: Option<Marks>,
    /// From the cut to a crop mark [default: 1mm past the bleed]
    #[arg(long, value_name = "LEN", help_heading = "Cutting", value_parser = expecting(short_length))]
    mark_offset: Option<Length>,
    /// Round the corners, such as by 3mm
    #[arg(long, value_name = "LEN", help_heading = "Cutting", value_parser = expecting(short_length))]
    corners: Option<Length>,

    /// Make PDF/X in printing inks
    #[arg(long, help_heading = "For a press")]
    cmyk: bool,
    /// Which PDF/X; 1a flattens transparency [default: 4]
    #[arg(long, help_heading = "For a press", value_parser = one_of(Standard::NAMES))]
    pdfx: Option<Standard>,
    /// The press's ICC profile [default: SWOP, with at most 240% ink]
    #[arg(long, value_name = "FILE", help_heading = "For a press")]
    profile: Option<PathBuf>,
    /// The most that the four inks add up to [default: 300]
    #[arg(long, value_name = "PERCENT", help_heading = "For a press", value_parser = expecting(ink_limit))]
    ink_limit: Option<u32>,

    #[command(flatten)]
    pub cards: Cards,
}

impl Print {
    /// The options as the job takes them.
    pub fn options(&self) -> PrintOptions {
        PrintOptions {
            out: self.out.clone(),
            backs: self.backs,
            second_face: self.second_face,
            changed: self.changed || self.since.is_some(),
            since: self.since,
            is_preview: self.preview,
            copies: self.copies.clone(),
            stamp: on_if_given(self.stamp),
            manifest: on_if_given(self.manifest),
            rulebook: if self.no_rulebook { Some(false) } else { None },
            dpi: self.dpi,
            paper: self.sheet.paper,
            landscape: on_if_given(self.sheet.landscape),
            flip: self.sheet.flip,
            printer: self.sheet.printer.clone(),
            margin: self.margin,
            back_offset: self.back_offset,
            ruler: if self.no_ruler { Some(false) } else { None },
            bleed: self.bleed,
            gap: self.gap,
            marks: self.marks,
            mark_offset: self.mark_offset,
            corners: self.corners,
            cmyk: on_if_given(self.cmyk),
            pdfx: self.pdfx,
            profile: self.profile.clone(),
            ink_limit: self.ink_limit,
            ..PrintOptions::default()
        }
    }
}

#[derive(Args)]
pub struct Calibrate {
    /// The PDF to write [default: out/calibration.pdf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Remember what you read off the sheet, such as 0.5mm,-1mm
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = expecting(offset))]
    pub offset: Option<Vec2>,
    #[command(flatten)]
    sheet: Sheet,
}

impl Calibrate {
    /// The game in the working folder, if there is one.
    pub fn game(&self) -> Option<Request> {
        if overhand_store::exists(Path::new(GAME_FILE)) {
            Some(Request::new("."))
        } else {
            None
        }
    }

    /// The options as the job takes them.
    pub fn options(&self) -> CalibrateOptions {
        CalibrateOptions {
            out: self.out.clone(),
            offset: self.offset,
            printer: self.sheet.printer.clone(),
            paper: self.sheet.paper,
            landscape: on_if_given(self.sheet.landscape),
            flip: self.sheet.flip,
        }
    }
}

#[derive(Args)]
pub struct TuckBox {
    /// The PDF to write [default: out/box.pdf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// a4, letter, a3 and others, or a size such as 13x19in [default: a4]
    #[arg(long, value_parser = expecting(str::parse::<Paper>))]
    paper: Option<Paper>,
    /// Of one card, with any sleeve [default: 0.32mm]
    #[arg(long, value_name = "LEN", value_parser = expecting(short_length))]
    thickness: Option<Length>,
    /// What a sleeve adds to a card's width and height, such as 3mm
    #[arg(long, value_name = "LEN", value_parser = expecting(short_length))]
    sleeve: Option<Length>,
    #[command(flatten)]
    pub cards: Cards,
}

impl TuckBox {
    /// The options as the job takes them.
    pub fn options(&self) -> BoxOptions {
        BoxOptions {
            out: self.out.clone(),
            paper: self.paper,
            thickness: self.thickness,
            sleeve: self.sleeve,
        }
    }
}

#[derive(Args)]
pub struct Export {
    /// tts, screentop, tgc, mpc, drivethru, pack, or a shop of your own
    pub target: String,
    /// The folder to write, or a pack's .ohpack file [default: out/TARGET]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Of a virtual table's pictures
    #[arg(long, default_value = "png", ignore_case = true, value_parser = one_of(FORMATS))]
    format: Format,
    /// Of each card on a virtual table [default: 300 dpi]
    #[arg(long, value_name = "PX", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// The address of the folder that you will host Tabletop Simulator's pictures in
    #[arg(long, value_name = "URL", value_parser = expecting(web_address))]
    pub url: Option<String>,
    #[command(flatten)]
    pub cards: Cards,
}

impl Export {
    /// The options as the job takes them.
    pub fn options(&self) -> ExportOptions {
        ExportOptions {
            out: self.out.clone(),
            format: self.format,
            width: self.width,
            url: self.url.clone(),
        }
    }
}

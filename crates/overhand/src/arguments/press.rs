//! The commands that put cards on paper, or hand them to others.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use overhand_jobs::{
    BoxOptions, CalibrateOptions, Copies, ExportOptions, PrintOptions, SecondFace, ink_limit,
    offset, resolution, web_address,
};
use overhand_paint::Length;
use overhand_paint::kurbo::Vec2;
use overhand_paint::pdf::Standard;
use overhand_paint::raster::Format;
use overhand_press::{Backs, Flip, Marks, Paper};
use overhand_project::Request;
use overhand_project::framing::short_length;

use super::{Cards, FORMATS, expecting, one_of};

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
    pub fn options(&self) -> PrintOptions {
        let (mut options, sheet) = (PrintOptions::default(), &self.sheet);
        options.out = self.out.clone();
        options.backs = self.backs;
        options.second_face = self.second_face;
        options.changed = self.changed || self.since.is_some();
        options.since = self.since;
        options.is_preview = self.preview;
        options.copies = self.copies.clone();
        options.stamp = self.stamp.then_some(true);
        options.manifest = self.manifest.then_some(true);
        options.dpi = self.dpi;
        options.paper = sheet.paper;
        options.landscape = sheet.landscape.then_some(true);
        options.flip = sheet.flip;
        options.printer = sheet.printer.clone();
        options.margin = self.margin;
        options.back_offset = self.back_offset;
        options.ruler = self.no_ruler.then_some(false);
        options.bleed = self.bleed;
        options.gap = self.gap;
        options.marks = self.marks;
        options.mark_offset = self.mark_offset;
        options.corners = self.corners;
        options.cmyk = self.cmyk.then_some(true);
        options.pdfx = self.pdfx;
        options.profile = self.profile.clone();
        options.ink_limit = self.ink_limit;
        options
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
        overhand_store::exists(Path::new("game.json")).then(|| Request::new("."))
    }

    pub fn options(&self) -> CalibrateOptions {
        let (mut options, sheet) = (CalibrateOptions::default(), &self.sheet);
        (options.out, options.offset, options.printer) =
            (self.out.clone(), self.offset, sheet.printer.clone());
        (options.paper, options.landscape, options.flip) =
            (sheet.paper, sheet.landscape.then_some(true), sheet.flip);
        options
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
    pub fn options(&self) -> BoxOptions {
        let mut options = BoxOptions::default();
        (options.out, options.paper) = (self.out.clone(), self.paper);
        (options.thickness, options.sleeve) = (self.thickness, self.sleeve);
        options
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
    pub fn options(&self) -> ExportOptions {
        let mut options = ExportOptions::default();
        (options.out, options.format) = (self.out.clone(), self.format);
        (options.width, options.url) = (self.width, self.url.clone());
        options
    }
}

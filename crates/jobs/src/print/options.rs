//! How to print: what the user asks for this time, laid over what `game.json` keeps.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::str::FromStr;

use overhand_game::faces::GroupSizes;
use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::{Size, Vec2};
use overhand_paint::pdf::Standard;
use overhand_press::{Backs, Flip, Imposition, Marks, Paper, on_its_side};
use overhand_problem::{Kind, Place, Problem, Text};
use overhand_project::framing::short_length;
use overhand_project::settings::{parsed, text_under};
use overhand_sheet::MAX_COPIES;

use crate::values::{ink_limit, offset, one_of, resolution};
use crate::{Result, messages};

/// The margin that home printers leave blank.
const USUAL_MARGIN: Length = Length::inches(0.25);
const USUAL_DPI: f64 = 600.0;

/// The options of a print. One that is not set is taken from the key of the same name under `print` in `game.json`.
#[derive(Debug, Clone, Default)]
pub struct PrintOptions {
    /// The PDF to write, in place of `out/print.pdf`.
    pub out: Option<PathBuf>,
    /// Whether to print only what the last print lacks.
    pub changed: bool,
    /// The number of the print that `changed` compares with, in place of the last.
    pub since: Option<u32>,
    /// Whether to leave this print out of the record.
    pub is_preview: bool,
    /// The numbers of copies for this print alone. A later entry wins over an earlier one.
    pub copies: Vec<Copies>,
    /// So many copies of the cards with these lasting keys, whatever `copies` says.
    pub copies_by_key: BTreeMap<String, u32>,
    /// Cuts the PDF short, so that it can be shown while the options change.
    pub quick_look: Option<QuickLook>,
    /// The paper, or a page for each face.
    pub paper: Option<Paper>,
    /// Whether the paper lies on its side.
    pub landscape: Option<bool>,
    /// What the printer leaves blank at each edge.
    pub margin: Option<Length>,
    /// The room between two cards.
    pub gap: Option<Length>,
    /// How far each card continues past its cut.
    pub bleed: Option<Length>,
    /// How the backs are printed.
    pub backs: Option<Backs>,
    /// Where the second face of a two-faced proxy goes.
    pub second_face: Option<SecondFace>,
    /// The edge that the sheet is turned over.
    pub flip: Option<Flip>,
    /// The marks to cut by.
    pub marks: Option<Marks>,
    /// The distance from the cut to a crop mark.
    pub mark_offset: Option<Length>,
    /// The radius of the cards' corners.
    pub corners: Option<Length>,
    /// Whether each sheet has a ruler to check its scale by.
    pub ruler: Option<bool>,
    /// The name of the printer whose remembered back offset is used.
    pub printer: Option<String>,
    /// How far to move the backs right and down, in pixels.
    pub back_offset: Option<Vec2>,
    /// Whether each card has its version at its foot.
    pub stamp: Option<bool>,
    /// Whether the PDF ends with a page that lists the decks.
    pub manifest: Option<bool>,
    /// Whether the print of a whole game ends with its rulebook.
    pub rulebook: Option<bool>,
    /// The resolution that much finer art is scaled down to.
    pub dpi: Option<f64>,
    /// Whether to make PDF/X in printing inks.
    pub cmyk: Option<bool>,
    /// Which PDF/X to make.
    pub pdfx: Option<Standard>,
    /// The press's ICC profile.
    pub profile: Option<PathBuf>,
    /// The most that the four inks may add up to, in percent.
    pub ink_limit: Option<u32>,
}

/// Makes a print quick enough to look at while its options change. Its report still covers every card.
#[derive(Debug, Clone)]
pub struct QuickLook {
    /// The PDF stops once it has this many cards.
    pub most_copies: u32,
    /// The sizes of each deck's fit groups, as far as they are known, by the deck's id.
    pub sizes: HashMap<String, GroupSizes>,
}

/// Where the second face of a two-faced proxy is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SecondFace {
    /// As the back of the first face.
    Behind,
    /// As a card of its own.
    Beside,
}

impl SecondFace {
    /// Each place by the name that users type.
    pub const NAMES: [(&str, Self); 2] = [("behind", Self::Behind), ("beside", Self::Beside)];
}

/// A number of copies for one print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Copies {
    /// The card's id. Without one, the number is for every card that has any copies.
    pub id: Option<String>,
    /// How many to print.
    pub count: u32,
}

impl FromStr for Copies {
    type Err = Text;

    fn from_str(typed: &str) -> std::result::Result<Self, Text> {
        let (id, count) = match typed.rsplit_once('=') {
            Some((id, count)) => (Some(id.trim().to_owned()), count),
            None => (None, typed),
        };
        match count.trim().parse() {
            Ok(count) if count <= MAX_COPIES => Ok(Self { id, count }),
            _ => Err(messages::a_number_of_copies()),
        }
    }
}

impl PrintOptions {
    /// Fills in the options that are not set from `kept`, the `print` object of `game.json`.
    ///
    /// It leaves `profile` alone, since the game's own is read from the game's folder.
    pub(crate) fn or_kept(&self, kept: Option<&Json>) -> Result<Self> {
        let Some(json) = kept else {
            return Ok(self.clone());
        };
        let kept = Self::read(json)?;
        // The kept offset is that of the kept printer, and not of one that the user has named.
        let kept_back_offset = if self.printer.is_some() {
            None
        } else {
            kept.back_offset
        };
        let cmyk = if self.is_cmyk() {
            Some(true)
        } else {
            self.cmyk.or(kept.cmyk)
        };
        Ok(Self {
            paper: self.paper.or(kept.paper),
            landscape: self.landscape.or(kept.landscape),
            margin: self.margin.or(kept.margin),
            gap: self.gap.or(kept.gap),
            bleed: self.bleed.or(kept.bleed),
            backs: self.backs.or(kept.backs),
            second_face: self.second_face.or(kept.second_face),
            flip: self.flip.or(kept.flip),
            marks: self.marks.or(kept.marks),
            mark_offset: self.mark_offset.or(kept.mark_offset),
            corners: self.corners.or(kept.corners),
            ruler: self.ruler.or(kept.ruler),
            printer: self.printer.clone().or(kept.printer),
            back_offset: self.back_offset.or(kept_back_offset),
            stamp: self.stamp.or(kept.stamp),
            manifest: self.manifest.or(kept.manifest),
            rulebook: self.rulebook.or(kept.rulebook),
            dpi: self.dpi.or(kept.dpi),
            cmyk,
            pdfx: self.pdfx.or(kept.pdfx),
            ink_limit: self.ink_limit.or(kept.ink_limit),
            ..self.clone()
        })
    }

    /// Reads the `print` object of `game.json`.
    fn read(json: &Json) -> Result<Self> {
        json.object()?;
        let flag = |key| json.get(key).map(Json::boolean).transpose();
        let length = |key| parsed(json, key, short_length);
        Ok(Self {
            paper: parsed(json, "paper", str::parse)?,
            landscape: flag("landscape")?,
            margin: length("margin")?,
            gap: length("gap")?,
            bleed: length("bleed")?,
            backs: parsed(json, "backs", one_of(&Backs::NAMES))?,
            second_face: parsed(json, "second_face", one_of(&SecondFace::NAMES))?,
            flip: parsed(json, "flip", one_of(&Flip::NAMES))?,
            marks: parsed(json, "marks", one_of(&Marks::NAMES))?,
            mark_offset: length("mark_offset")?,
            corners: length("corners")?,
            ruler: flag("ruler")?,
            printer: text_under(json, "printer")?,
            back_offset: parsed(json, "back_offset", offset)?,
            stamp: flag("stamp")?,
            manifest: flag("manifest")?,
            rulebook: flag("rulebook")?,
            dpi: parsed(json, "dpi", resolution)?,
            cmyk: flag("cmyk")?,
            pdfx: parsed(json, "pdfx", one_of(&Standard::NAMES))?,
            ink_limit: parsed(json, "ink_limit", ink_limit)?,
            ..Self::default()
        })
    }

    /// Does as [`Self::or_kept`] for a job that needs a sheet of paper, even if the game's cards go to a shop.
    pub(crate) fn or_kept_for_sheets(&self, kept: Option<&Json>) -> Result<Self> {
        let mut options = self.or_kept(kept)?;
        if let Some(json) = kept
            && self.paper.is_none()
            && options.page().is_none()
        {
            options.paper = parsed(json, "sheet_paper", str::parse)?;
        }
        Ok(options)
    }

    /// Whether printing inks are asked for, outright or by an option that only they have.
    pub(crate) fn is_cmyk(&self) -> bool {
        let has_press_option =
            self.pdfx.is_some() || self.profile.is_some() || self.ink_limit.is_some();
        self.cmyk.unwrap_or(has_press_option)
    }

    /// The bleed in pixels.
    pub fn bleed(&self) -> f64 {
        self.bleed.unwrap_or_default().to_px()
    }

    /// The resolution that much finer art is scaled down to.
    pub fn dpi(&self) -> f64 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    /// The size of the paper as it lies, or none if each face is its own page.
    pub fn page(&self) -> Option<Size> {
        let Paper::Sheet(size) = self.paper.unwrap_or_default() else {
            return None;
        };
        let is_landscape = size.width > size.height;
        match self.landscape {
            Some(wanted) if wanted != is_landscape => Some(on_its_side(size)),
            _ => Some(size),
        }
    }

    /// How the cards are laid out on a sheet, or none if each face is its own page.
    pub(crate) fn imposition(&self) -> Option<Imposition> {
        let mark_offset = match self.mark_offset {
            Some(length) => length.to_px(),
            None => self.bleed() + Length::mm(1.0).to_px(),
        };
        Some(Imposition {
            page: self.page()?,
            margin: self.margin.unwrap_or(USUAL_MARGIN).to_px(),
            gap: self.gap.unwrap_or_default().to_px(),
            bleed: self.bleed(),
            backs: self.backs.unwrap_or(Backs::Duplex),
            flip: self.flip.unwrap_or(Flip::Long),
            marks: self.marks.unwrap_or(Marks::Crop),
            mark_offset,
            has_ruler: self.ruler != Some(false),
            back_offset: self.back_offset.unwrap_or_default(),
            reserved: Vec::new(),
        })
    }
}

/// The problem of a job that needs a sheet of paper, and has been given a page for each face.
pub(crate) fn needs_sheets() -> Problem {
    Problem::error(Kind::BadValue, messages::needs_a_sheet_of_paper())
        .hint(messages::choose_a_paper())
        .at(Place::file("--paper"))
}

//! How to print: what the user asked for this time, over what `game.json` keeps.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::{Size, Vec2};
use overhand_paint::pdf::Standard;
use overhand_press::{Backs, Flip, Imposition, Marks, Paper, on_its_side};
use overhand_project::framing::short_length;
use overhand_project::settings::{parsed, text_under};
use overhand_sheet::MAX_COPIES;

use crate::Result;

/// What home printers leave blank.
const USUAL_MARGIN: Length = Length::inches(0.25);
const USUAL_DPI: f64 = 600.0;

/// Each is as the key of that name in `game.json`'s `print`, which stands where it is not set.
#[derive(Debug, Clone, Default)]
pub struct PrintOptions {
    pub out: Option<PathBuf>,
    /// Whether to print only what the last print lacks.
    pub changed: bool,
    /// The number of the print that `changed` compares with, in place of the last.
    pub since: Option<u32>,
    /// Whether to leave this print out of the record.
    pub is_preview: bool,
    pub copies: Vec<Copies>,
    /// So many copies of the cards with these lasting keys, whatever `copies` says.
    pub copies_by_key: BTreeMap<String, u32>,
    pub glimpse: Option<Glimpse>,
    pub paper: Option<Paper>,
    pub landscape: Option<bool>,
    pub margin: Option<Length>,
    pub gap: Option<Length>,
    pub bleed: Option<Length>,
    pub backs: Option<Backs>,
    pub second_face: Option<SecondFace>,
    pub flip: Option<Flip>,
    pub marks: Option<Marks>,
    pub mark_offset: Option<Length>,
    pub corners: Option<Length>,
    pub ruler: Option<bool>,
    pub printer: Option<String>,
    pub back_offset: Option<Vec2>,
    pub stamp: Option<bool>,
    pub manifest: Option<bool>,
    pub dpi: Option<f64>,
    pub cmyk: Option<bool>,
    pub pdfx: Option<Standard>,
    pub profile: Option<PathBuf>,
    pub ink_limit: Option<u32>,
}

/// Makes a print quick enough to look at while its options change. Its report still covers every card.
#[derive(Debug, Clone)]
pub struct Glimpse {
    /// The PDF stops after so many.
    pub most_copies: u32,
    /// Each deck's fit groups, as they are known.
    pub sizes: std::collections::HashMap<String, overhand_game::faces::GroupSizes>,
}

/// Where the second face of a two-faced proxy is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SecondFace {
    Behind,
    Beside,
}

impl SecondFace {
    pub const NAMES: [(&str, Self); 2] = [("behind", Self::Behind), ("beside", Self::Beside)];
}

/// So many copies of one card, or of each that has any.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Copies {
    pub id: Option<String>,
    pub count: u32,
}

type Parsed<T> = std::result::Result<T, &'static str>;

impl FromStr for Copies {
    type Err = &'static str;

    fn from_str(typed: &str) -> Parsed<Self> {
        let (id, count) = typed.rsplit_once('=').map_or((None, typed), |(id, count)| {
            (Some(id.trim().to_owned()), count)
        });
        let count = count
            .trim()
            .parse()
            .ok()
            .filter(|count| *count <= MAX_COPIES);
        Ok(Self {
            id,
            count: count.ok_or("a number of copies, or ID=N")?,
        })
    }
}

/// A number without its unit is refused, since pixels are never what is meant.
pub fn offset(typed: &str) -> Parsed<Vec2> {
    let part = |text: &str| {
        let length = Length::parse(text).filter(|length| length.to_mm().abs() <= 20.0)?;
        (length.to_px() == 0.0 || text.trim().ends_with(char::is_alphabetic))
            .then_some(length.to_px())
    };
    let both = typed
        .split_once(',')
        .and_then(|(x, y)| Some(Vec2::new(part(x)?, part(y)?)));
    both.ok_or("two lengths of up to 20mm, with their units, such as 0.5mm,-1mm")
}

pub fn resolution(typed: &str) -> Parsed<f64> {
    typed
        .parse()
        .ok()
        .filter(|dpi| (30.0..=2400.0).contains(dpi))
        .ok_or("a resolution from 30 to 2400")
}

pub fn ink_limit(typed: &str) -> Parsed<u32> {
    typed
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|limit| (100..=400).contains(limit))
        .ok_or("a limit from 100 to 400")
}

pub fn among<T: Copy>(names: &[(&str, T)]) -> impl Fn(&str) -> std::result::Result<T, String> {
    move |typed| {
        let found = names
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(typed))
            .map(|(_, value)| *value);
        found.ok_or_else(|| {
            names
                .iter()
                .map(|(name, _)| *name)
                .collect::<Vec<_>>()
                .join(" or ")
        })
    }
}

impl PrintOptions {
    /// Leaves `profile` alone, as the game's lies in its folder.
    pub(crate) fn or_kept(&self, kept: Option<&Json>) -> Result<Self> {
        let Some(json) = kept else {
            return Ok(self.clone());
        };
        json.object()?;
        let flag = |key| json.get(key).map(Json::boolean).transpose();
        let length = |key| parsed(json, key, short_length);
        Ok(Self {
            paper: self.paper.or(parsed(json, "paper", str::parse)?),
            landscape: self.landscape.or(flag("landscape")?),
            margin: self.margin.or(length("margin")?),
            gap: self.gap.or(length("gap")?),
            bleed: self.bleed.or(length("bleed")?),
            backs: self.backs.or(parsed(json, "backs", among(&Backs::NAMES))?),
            second_face: self.second_face.or(parsed(
                json,
                "second_face",
                among(&SecondFace::NAMES),
            )?),
            flip: self.flip.or(parsed(json, "flip", among(&Flip::NAMES))?),
            marks: self.marks.or(parsed(json, "marks", among(&Marks::NAMES))?),
            mark_offset: self.mark_offset.or(length("mark_offset")?),
            corners: self.corners.or(length("corners")?),
            ruler: self.ruler.or(flag("ruler")?),
            printer: self.printer.clone().or(text_under(json, "printer")?),
            back_offset: self
                .back_offset
                .or(parsed(json, "back_offset", offset)?.filter(|_| self.printer.is_none())),
            stamp: self.stamp.or(flag("stamp")?),
            manifest: self.manifest.or(flag("manifest")?),
            dpi: self.dpi.or(parsed(json, "dpi", resolution)?),
            cmyk: self
                .cmyk
                .or(self.is_cmyk().then_some(true))
                .or(flag("cmyk")?),
            pdfx: self.pdfx.or(parsed(json, "pdfx", among(&Standard::NAMES))?),
            ink_limit: self.ink_limit.or(parsed(json, "ink_limit", ink_limit)?),
            ..self.clone()
        })
    }

    /// Does as [`Self::or_kept`] for a job that needs a sheet of paper, even if the game's cards go to a shop.
    pub(crate) fn or_kept_for_sheets(&self, kept: Option<&Json>) -> Result<Self> {
        let mut options = self.or_kept(kept)?;
        if let Some(json) = kept.filter(|_| self.paper.is_none() && options.page().is_none()) {
            options.paper = parsed(json, "sheet_paper", str::parse)?;
        }
        Ok(options)
    }

    pub(crate) fn is_cmyk(&self) -> bool {
        self.cmyk
            .unwrap_or(self.pdfx.is_some() || self.profile.is_some() || self.ink_limit.is_some())
    }

    pub fn bleed(&self) -> f64 {
        self.bleed.unwrap_or_default().to_px()
    }

    pub fn dpi(&self) -> f64 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    /// None where each face is its own page.
    pub fn page(&self) -> Option<Size> {
        let Paper::Sheet(size) = self.paper.unwrap_or_default() else {
            return None;
        };
        Some(
            if self
                .landscape
                .is_some_and(|wanted| wanted != (size.width > size.height))
            {
                on_its_side(size)
            } else {
                size
            },
        )
    }

    pub(crate) fn imposition(&self) -> Option<Imposition> {
        Some(Imposition {
            page: self.page()?,
            margin: self.margin.unwrap_or(USUAL_MARGIN).to_px(),
            gap: self.gap.unwrap_or_default().to_px(),
            bleed: self.bleed(),
            backs: self.backs.unwrap_or(Backs::Duplex),
            flip: self.flip.unwrap_or(Flip::Long),
            marks: self.marks.unwrap_or(Marks::Crop),
            mark_offset: self
                .mark_offset
                .map_or(self.bleed() + Length::mm(1.0).to_px(), Length::to_px),
            has_ruler: self.ruler != Some(false),
            back_offset: self.back_offset.unwrap_or_default(),
        })
    }
}

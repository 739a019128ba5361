//! Text and rich text slots.

use overhand_json::{Json, Value};
use overhand_paint::kurbo::Size;
use overhand_paint::text::{Align, Frame, Layout, RichText, Shaped, Style, VAlign, Wrap};
use overhand_paint::{Color, Length};
use overhand_problem::{Kind, Place, Problem};

use super::{Content, Look, Resolver, SlotType, downloads};
use crate::fill::{Colors, Fill};
use crate::values::{self, Result, between, extent, flag, length, one_or_more, optional, word};
use crate::{FitGroup, messages};

const DEFAULT_SIZE: Length = Length::pt(8.0);
/// A canvas's `text_scale` takes no text below this size.
const LEAST_LEGIBLE: f64 = 27.1;
/// The size of a text that continues, unless its slot gives one or does not allow this one.
const COMFORTABLE: Length = Length::pt(7.5);
/// The most characters in one text. It is far more than any card holds, and still quick to set.
const MAX_CHARACTERS: usize = 40_000;

/// A text that is shaped, but not yet fitted to a box.
pub(crate) struct TextBox {
    pub shaped: Shaped,
    /// How its lines are set. The frame's size and obstacles are filled in when the box is known.
    pub frame: Frame,
    /// The size that is tried first, in pixels.
    pub size: f64,
    /// The smallest size that it may shrink to.
    pub min_size: f64,
    /// The size that it has if it runs over several faces.
    pub continued_size: f64,
    pub fit_group: Option<FitGroup>,
    pub fill: Fill,
    pub outline: Option<TextOutline>,
    /// The colour of bullets, list numbers and dividers.
    pub accent: Option<Color>,
    pub avoid: Avoid,
}

/// A line round each letter.
pub(crate) struct TextOutline {
    pub color: Color,
    pub width: f64,
}

/// The sizes that a text may take, as in [`TextBox`].
struct Sizing {
    size: f64,
    min_size: f64,
    continued_size: f64,
    fit_group: Option<FitGroup>,
}

/// What a text flows round.
pub(crate) enum Avoid {
    /// The small, solid slots that are painted over it.
    Badges,
    /// The slots with these ids.
    Slots(Vec<String>),
}

const ALIGNS: &[(&str, Align)] = &[
    ("left", Align::Left),
    ("center", Align::Center),
    ("right", Align::Right),
    ("justify", Align::Justify),
    ("start", Align::Start),
];
const VALIGNS: &[(&str, VAlign)] = &[
    ("top", VAlign::Top),
    ("middle", VAlign::Middle),
    ("center", VAlign::Middle),
    ("bottom", VAlign::Bottom),
];
const WRAPS: &[(&str, Wrap)] = &[
    ("greedy", Wrap::Greedy),
    ("pretty", Wrap::Pretty),
    ("balance", Wrap::Balance),
    ("none", Wrap::None),
];
const WEIGHTS: &[(&str, f64)] = &[
    ("light", 300.0),
    ("normal", 400.0),
    ("medium", 500.0),
    ("semibold", 600.0),
    ("bold", 700.0),
    ("black", 900.0),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    AsTyped,
    Upper,
    Lower,
    SmallCaps,
}

const CASES: &[(&str, Case)] = &[
    ("none", Case::AsTyped),
    ("upper", Case::Upper),
    ("lower", Case::Lower),
    ("small_caps", Case::SmallCaps),
];

impl TextBox {
    /// Whether it may have any number of lines, and so shrinks with the other prose in a crowded flow.
    pub fn is_prose(&self) -> bool {
        self.frame.max_lines.is_none()
    }

    /// The size when a crowded flow has scaled its prose by `scale`.
    pub fn size_at(&self, scale: f64) -> f64 {
        if !self.is_prose() || scale >= 1.0 {
            self.size
        } else {
            (self.size * scale).round().max(self.min_size)
        }
    }

    pub fn frame_of(&self, size: Size) -> Frame {
        Frame {
            size,
            ..self.frame.clone()
        }
    }

    pub fn fit(&self, frame: &Frame, scale: f64) -> Layout {
        self.shaped.fit(frame, self.size_at(scale), self.min_size)
    }
}

impl Resolver<'_> {
    /// Settles a text slot. It gives nothing if the text is empty.
    pub(super) fn text(
        &mut self,
        json: &Json,
        content: &Content,
        slot_type: SlotType,
        look: &Look,
    ) -> Result<Option<Box<TextBox>>> {
        let case = optional(json, "case", word(CASES))?.unwrap_or(Case::AsTyped);
        let text = self.words(json, content, slot_type, case)?;
        if text.is_empty() {
            self.warn_of_empty_slot(json, content)?;
            return Ok(None);
        }
        let style = self.style(json, case, look)?;
        let shaped = self.shape(&text, &style, &content.place)?;
        let sizing = self.sizing(json, look)?;
        let mut frame = read_frame(json, slot_type, look)?;
        // No size would make fewer lines of those that the user has typed.
        frame.max_lines = frame.max_lines.map(|most| most.max(shaped.typed_lines()));
        Ok(Some(Box::new(TextBox {
            shaped,
            size: sizing.size,
            min_size: sizing.min_size,
            fit_group: sizing.fit_group,
            continued_size: sizing.continued_size,
            frame,
            outline: optional(json, "outline", |json| read_outline(json, &self.colors))?,
            avoid: optional(json, "avoid", read_avoid)?.unwrap_or(Avoid::Badges),
            fill: self.colors.color_or_fill(json)?.unwrap_or(Fill::BLACK),
            accent: self.colors.color_at(json, "accent")?,
        })))
    }

    /// Shapes a text, and warns of any characters that no font has.
    fn shape(&mut self, text: &RichText, style: &Style, place: &Place) -> Result<Shaped> {
        let shaped = downloads::shaped(&self.subject, |fonts| Shaped::new(text, style, fonts))
            .map_err(|problem| problem.at(place.clone()))?;
        if !shaped.missing.is_empty() {
            let characters: String = shaped.missing.iter().take(12).collect();
            let problem = Problem::warning(
                Kind::MissingGlyph,
                messages::no_font_has_characters(&characters),
            )
            .hint(messages::add_font_with_characters());
            self.warn(problem.at(place.clone()));
        }
        Ok(shaped)
    }

    fn sizing(&self, json: &Json, look: &Look) -> Result<Sizing> {
        let mut size = match auto_fit(json, "max").or(json.get("size")) {
            Some(size) => read_text_size(size)?,
            None => DEFAULT_SIZE.to_px(),
        };
        size = self.scaled(size);
        let has_auto_fit = json
            .get("auto_fit")
            .is_some_and(|fit| fit.value != Value::Bool(false));
        let min_size = match auto_fit(json, "min") {
            Some(min) => read_text_size(min)?.min(size),
            // A disc has no room for a second line, so a long number in one shrinks too.
            None if has_auto_fit || look.is_round() => (size / 2.0).max(1.0),
            None => size,
        };
        let continued_size = optional(json, "continued_size", read_text_size)?;
        let continued_size = self.scaled(continued_size.unwrap_or(COMFORTABLE.to_px()));
        let continued_size = continued_size.clamp(min_size, size);
        let share = auto_fit(json, "share").map_or(Ok(1.0), between(0.0, 1.0))?;
        let mut fit_group = None;
        if let Some(name) = auto_fit(json, "group") {
            let name = values::text(name)?;
            if let Some(group_size) = self.subject.group_sizes.get(&name) {
                size = group_size.clamp(min_size, size);
            }
            fit_group = Some(FitGroup { name, share });
        }
        Ok(Sizing {
            size,
            min_size,
            continued_size,
            fit_group,
        })
    }

    /// A text's size on this canvas.
    fn scaled(&self, size: f64) -> f64 {
        (size * self.text_scale).max(size.min(LEAST_LEGIBLE))
    }

    /// The slot's value as it is to be printed, with any markup read and its case and quotes changed.
    fn words(
        &mut self,
        json: &Json,
        content: &Content,
        slot_type: SlotType,
        case: Case,
    ) -> Result<RichText> {
        if content.text.chars().count() > MAX_CHARACTERS {
            let problem = Problem::error(Kind::TooLarge, messages::text_too_long(MAX_CHARACTERS));
            return Err(problem.at(content.place.clone()));
        }
        // A cost in several resources is made of icons, whichever kind of slot shows it.
        let is_cost_in_icons = content.text.contains("{icon:")
            && self.card_text("cost") == Some(content.text.as_str());
        let mut text = if slot_type == SlotType::RichText || is_cost_in_icons {
            self.rich_text(json, content)?
        } else {
            RichText::plain(&content.text)
        };
        self.add_cell_styles(json, content, &mut text)?;
        match case {
            Case::Upper => text.map_text(str::to_uppercase),
            Case::Lower => text.map_text(str::to_lowercase),
            Case::AsTyped | Case::SmallCaps => {}
        }
        if optional(json, "smart_quotes", flag)? == Some(true) {
            text.smarten(self.subject.language);
            self.hash.text(&text.words());
        }
        Ok(text)
    }

    fn style(&mut self, json: &Json, case: Case, look: &Look) -> Result<Style> {
        let features = optional(json, "features", read_features)?;
        // Old-style figures would hang out of a badge, so it has lining figures.
        let usual_features = if look.backdrop.is_some() {
            vec![(*b"lnum", 1)]
        } else {
            Vec::new()
        };
        let hyphenate = optional(json, "hyphenate", flag)?.unwrap_or(false);
        if hyphenate {
            self.hash.text(self.subject.language);
        }
        Ok(Style {
            families: self.families(json)?,
            weight: optional(json, "weight", read_weight)?.unwrap_or(400.0) as u16,
            italic: optional(json, "italic", flag)?.unwrap_or(false),
            tracking: optional(json, "tracking", between(-0.2, 2.0))?.unwrap_or(0.0),
            small_caps: case == Case::SmallCaps,
            features: features.unwrap_or(usual_features),
            language: self.subject.language.to_owned(),
            hyphenate,
            icon_scale: optional(json, "icon_scale", between(0.1, 10.0))?.unwrap_or(1.0),
        })
    }

    /// The families that a slot's `font` lists, with each of the template's named fonts spelled out.
    fn families(&mut self, json: &Json) -> Result<Vec<String>> {
        let Some(names) = json.get("font") else {
            return Ok(Vec::new());
        };
        let mut families = Vec::new();
        for name in one_or_more(names) {
            let typed = values::text(name)?;
            let meant = match self.fonts.get(&typed) {
                Some(named) => named.clone(),
                None => vec![typed],
            };
            for family in meant {
                self.check_family(&family, &name.place)?;
                families.push(family);
            }
        }
        Ok(families)
    }

    /// Fails if the family's file is broken, and warns if there is no such family.
    fn check_family(&mut self, family: &str, place: &Place) -> Result<()> {
        let assets = self.subject.assets;
        if let Some(problem) = assets.broken_font(family) {
            return Err(problem);
        }
        if !assets.fonts().has(family) {
            let known = assets.fonts().families();
            let problem = Problem::warning(
                Kind::MissingFont,
                messages::no_font(family, &known.join(", ")),
            )
            .hint(messages::put_font_in_folder())
            .suggest(family, known);
            self.warn(problem.at(place.clone()));
        }
        Ok(())
    }
}

/// One key of a slot's `auto_fit`.
fn auto_fit<'a>(slot: &'a Json, key: &str) -> Option<&'a Json> {
    slot.get("auto_fit")?.get(key)
}

fn read_text_size(json: &Json) -> Result<f64> {
    let size = length(json)?;
    if size < 1.0 {
        return Err(json.expected(messages::a_text_size()));
    }
    Ok(size)
}

fn read_frame(json: &Json, slot_type: SlotType, look: &Look) -> Result<Frame> {
    let usual_align = if look.is_round() {
        Align::Center
    } else {
        Align::Start
    };
    let usual_valign = if look.is_round() {
        VAlign::Middle
    } else {
        VAlign::Top
    };
    let usual_spacing = if slot_type == SlotType::RichText {
        0.35
    } else {
        0.0
    };
    Ok(Frame {
        align: optional(json, "align", word(ALIGNS))?.unwrap_or(usual_align),
        valign: optional(json, "valign", word(VALIGNS))?.unwrap_or(usual_valign),
        line_height: optional(json, "line_height", between(0.3, 10.0))?.unwrap_or(1.2),
        paragraph_spacing: optional(json, "paragraph_spacing", between(0.0, 10.0))?
            .unwrap_or(usual_spacing),
        max_lines: optional(json, "max_lines", between(1.0, 1e4))?.map(|lines| lines as usize),
        wrap: optional(json, "wrap", read_wrap)?.unwrap_or(Wrap::Pretty),
        squeeze: auto_fit(json, "squeeze").map_or(Ok(1.0), between(0.3, 1.0))?,
        narrow: optional(json, "narrow", between(0.3, 1.0))?.unwrap_or(1.0),
        ..Frame::new(Size::ZERO)
    })
}

fn read_wrap(json: &Json) -> Result<Wrap> {
    match flag(json) {
        Ok(true) => Ok(Wrap::Pretty),
        Ok(false) => Ok(Wrap::None),
        Err(_) => word(WRAPS)(json),
    }
}

fn read_outline(json: &Json, colors: &Colors) -> Result<TextOutline> {
    json.object()?;
    Ok(TextOutline {
        color: colors.color_at(json, "color")?.unwrap_or(Color::BLACK),
        width: optional(json, "width", extent)?.unwrap_or(2.0),
    })
}

fn read_avoid(json: &Json) -> Result<Avoid> {
    match json.value {
        Value::Bool(true) => Ok(Avoid::Badges),
        Value::Bool(false) => Ok(Avoid::Slots(Vec::new())),
        _ => Ok(Avoid::Slots(values::texts(json)?)),
    }
}

fn read_weight(json: &Json) -> Result<f64> {
    between(1.0, 1000.0)(json).or_else(|_| word(WEIGHTS)(json))
}

/// An OpenType feature's tag and its value, in the form that [`Style`] takes.
type Feature = ([u8; 4], u32);

fn read_features(json: &Json) -> Result<Vec<Feature>> {
    let mut features = Vec::new();
    for item in one_or_more(json) {
        let Some(feature) = parse_feature(item.string()?) else {
            return Err(item.expected(messages::a_font_feature()));
        };
        features.push(feature);
    }
    Ok(features)
}

/// Reads `lnum`, which turns a feature on, `-liga`, which turns one off, or `salt=2`.
fn parse_feature(typed: &str) -> Option<Feature> {
    let tag = |letters: &str| <[u8; 4]>::try_from(letters.trim().as_bytes()).ok();
    if let Some(letters) = typed.strip_prefix('-') {
        Some((tag(letters)?, 0))
    } else if let Some((letters, value)) = typed.split_once('=') {
        Some((tag(letters)?, value.trim().parse().ok()?))
    } else {
        Some((tag(typed)?, 1))
    }
}

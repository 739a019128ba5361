//! Text and rich text slots.

use overhand_json::{Json, Value};
use overhand_paint::kurbo::Size;
use overhand_paint::text::{Align, Frame, Layout, RichText, Shaped, Style, VAlign, Wrap};
use overhand_paint::{Color, Length};
use overhand_problem::{Kind, Problem};

use super::{Content, Look, Resolver};
use crate::FitGroup;
use crate::values::{
    self, Fill, Result, between, extent, flag, length, one_or_more, optional, word,
};

const DEFAULT_SIZE: Length = Length::pt(8.0);
/// Far more than any card holds, and still quick to set.
const LONGEST_TEXT: usize = 40_000;

pub(crate) struct TextBox {
    pub shaped: Shaped,
    /// Its size and obstacles are filled in when the box is known.
    pub frame: Frame,
    pub size: f64,
    pub min_size: f64,
    pub fit_group: Option<FitGroup>,
    pub fill: Fill,
    pub outline: Option<(Color, f64)>,
    pub accent: Option<Color>,
    pub avoid: Avoid,
}

pub(crate) enum Avoid {
    Badges,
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
    /// The size when a crowded flow has scaled its prose by `scale`.
    pub fn size_at(&self, scale: f64) -> f64 {
        if self.frame.max_lines.is_some() || scale >= 1.0 {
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
    pub(super) fn text(
        &mut self,
        json: &Json,
        content: &Content,
        rich: bool,
        look: &Look,
    ) -> Result<Option<Box<TextBox>>> {
        let case = optional(json, "case", word(CASES))?.unwrap_or(Case::AsTyped);
        let text = self.words(json, content, rich, case)?;
        if text.is_empty() {
            return self.lacks_value(json, content).map(|()| None);
        }
        let style = self.style(json, case, look)?;
        let shaped =
            super::downloads::shaped(&self.subject, |fonts| Shaped::new(&text, &style, fonts));
        let shaped = shaped.map_err(|problem| problem.at(content.place.clone()))?;
        if !shaped.missing.is_empty() {
            let problem = Problem::warning(
                Kind::MissingGlyph,
                "no font has the characters {characters}",
            );
            let problem = problem.with(
                "characters",
                shaped.missing.iter().take(12).collect::<String>(),
            );
            let problem = problem.hint("add a font that has them with `overhand add font`");
            self.warn(problem.at(content.place.clone()));
        }

        let fit = json
            .get("auto_fit")
            .filter(|fit| fit.value != Value::Bool(false));
        let of_fit = |key| fit.and_then(|fit| fit.get(key));
        let text_size = |json: &Json| {
            length(json).and_then(|size| {
                if size >= 1.0 {
                    Ok(size)
                } else {
                    Err(json.expected("a size of 1 or more"))
                }
            })
        };
        let mut size = of_fit("max")
            .or(json.get("size"))
            .map_or(Ok(DEFAULT_SIZE.to_px()), text_size)?;
        // A disc has no room for a second line, so a long number shrinks instead.
        let shrinks = fit.is_some() || look.is_round();
        let min_size = of_fit("min")
            .map_or(
                Ok(if shrinks { (size / 2.0).max(1.0) } else { size }),
                text_size,
            )?
            .min(size);
        let share = of_fit("share").map_or(Ok(1.0), between(0.0, 1.0))?;
        let fit_group = of_fit("group")
            .map(values::text)
            .transpose()?
            .map(|name| FitGroup { name, share });
        if let Some(shared) = fit_group
            .as_ref()
            .and_then(|group| self.subject.group_sizes.get(&group.name))
        {
            size = shared.clamp(min_size, size);
        }

        let is_badge = look.is_round();
        let wrap = |json: &Json| {
            flag(json)
                .map(|wrap| if wrap { Wrap::Pretty } else { Wrap::None })
                .or_else(|_| word(WRAPS)(json))
        };
        let frame = Frame {
            align: optional(json, "align", word(ALIGNS))?.unwrap_or(if is_badge {
                Align::Center
            } else {
                Align::Start
            }),
            valign: optional(json, "valign", word(VALIGNS))?.unwrap_or(if is_badge {
                VAlign::Middle
            } else {
                VAlign::Top
            }),
            line_height: optional(json, "line_height", between(0.3, 10.0))?.unwrap_or(1.2),
            paragraph_spacing: optional(json, "paragraph_spacing", between(0.0, 10.0))?
                .unwrap_or(if rich { 0.35 } else { 0.0 }),
            max_lines: optional(json, "max_lines", between(1.0, 1e4))?.map(|lines| lines as usize),
            wrap: optional(json, "wrap", wrap)?.unwrap_or(Wrap::Pretty),
            squeeze: of_fit("squeeze").map_or(Ok(1.0), between(0.3, 1.0))?,
            narrow: optional(json, "narrow", between(0.3, 1.0))?.unwrap_or(1.0),
            ..Frame::new(Size::ZERO)
        };
        let outline = optional(json, "outline", |json| {
            json.object()?;
            let color =
                optional(json, "color", |json| self.colors.color(json))?.unwrap_or(Color::BLACK);
            Ok((color, optional(json, "width", extent)?.unwrap_or(2.0)))
        })?;
        let avoid = optional(json, "avoid", |json| match json.value {
            Value::Bool(true) => Ok(Avoid::Badges),
            Value::Bool(false) => Ok(Avoid::Slots(Vec::new())),
            _ => one_or_more(json)
                .map(values::text)
                .collect::<Result<_>>()
                .map(Avoid::Slots),
        })?;
        let fill = json
            .get("color")
            .or(json.get("fill"))
            .map_or(Ok(Fill::Solid(Color::BLACK)), |json| self.colors.fill(json))?;
        let accent = optional(json, "accent", |json| self.colors.color(json))?;
        let avoid = avoid.unwrap_or(Avoid::Badges);
        Ok(Some(Box::new(TextBox {
            shaped,
            frame,
            size,
            min_size,
            fit_group,
            fill,
            outline,
            accent,
            avoid,
        })))
    }

    fn words(
        &mut self,
        json: &Json,
        content: &Content,
        rich: bool,
        case: Case,
    ) -> Result<RichText> {
        if content.text.chars().count() > LONGEST_TEXT {
            let problem =
                Problem::error(Kind::TooLarge, "this text is over {limit} characters long");
            return Err(problem
                .with("limit", LONGEST_TEXT)
                .at(content.place.clone()));
        }
        let mut text = RichText::plain(&content.text);
        // A cost in several resources is made of icons, whichever kind of slot shows it.
        let cost = self
            .subject
            .model
            .get("card")
            .and_then(|card| card.field("cost"));
        if rich
            || content.text.contains("{icon:")
                && cost.is_some_and(|cost| cost.text() == content.text)
        {
            // A title or a quotation may use a keyword as an ordinary word.
            let is_rules =
                json.get("max_lines").is_none() && optional(json, "italic", flag)? != Some(true);
            let with_keywords = optional(json, "keywords", flag)?.unwrap_or(is_rules);
            let markup = self.name_colors(self.subject.assets.expand(&content.text, with_keywords));
            self.hash.text(&markup);
            let mut fault = None;
            text = RichText::parse(&markup, &mut |name, mention| {
                self.icon(name, mention, &content.place)
                    .unwrap_or_else(|problem| fault.replace(problem).and(None))
            });
            fault.map_or(Ok(()), Err)?;
            self.name_fonts(&mut text);
        }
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

    /// Lets `<color …>` and `<font color="…">` use the template's named colours.
    fn name_colors(&self, mut markup: String) -> String {
        for (name, color) in self.colors.0.iter().take(if markup.contains("color") {
            usize::MAX
        } else {
            0
        }) {
            for (before, after) in [
                ("<color ", ">"),
                ("color=", ">"),
                ("color=\"", "\""),
                ("color='", "'"),
            ] {
                markup = markup.replace(
                    &format!("{before}{name}{after}"),
                    &format!("{before}{color}{after}"),
                );
            }
        }
        markup
    }

    /// Lets `<font face="…">` use the template's named fonts.
    fn name_fonts(&self, text: &mut RichText) {
        for span in text
            .paragraphs
            .iter_mut()
            .flat_map(|paragraph| &mut paragraph.spans)
        {
            if let Some(family) = span
                .emphasis
                .family
                .as_deref()
                .and_then(|name| self.fonts.get(name)?.first())
            {
                span.emphasis.family = Some(family.as_str().into());
            }
        }
    }

    fn style(&mut self, json: &Json, case: Case, look: &Look) -> Result<Style> {
        let feature = |json: &Json| {
            let typed = json.string()?;
            let (tag, value) = match (typed.strip_prefix('-'), typed.split_once('=')) {
                (Some(tag), _) => (tag, Some(0)),
                (_, Some((tag, value))) => (tag, value.trim().parse().ok()),
                _ => (typed, Some(1)),
            };
            tag.trim()
                .as_bytes()
                .try_into()
                .ok()
                .zip(value)
                .ok_or_else(|| json.expected("a feature's four letters, such as \"lnum\""))
        };
        let features = optional(json, "features", |json| {
            one_or_more(json).map(feature).collect::<Result<Vec<_>>>()
        })?;
        // Old-style figures hang out of a badge.
        let usual = if look.backdrop.is_some() {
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
            weight: optional(json, "weight", |json| {
                between(1.0, 1000.0)(json).or_else(|_| word(WEIGHTS)(json))
            })?
            .unwrap_or(400.0) as u16,
            italic: optional(json, "italic", flag)?.unwrap_or(false),
            tracking: optional(json, "tracking", between(-0.2, 2.0))?.unwrap_or(0.0),
            small_caps: case == Case::SmallCaps,
            features: features.unwrap_or(usual),
            language: self.subject.language.to_owned(),
            hyphenate,
            icon_scale: optional(json, "icon_scale", between(0.1, 10.0))?.unwrap_or(1.0),
        })
    }

    fn families(&mut self, json: &Json) -> Result<Vec<String>> {
        let mut families = Vec::new();
        for name in json.get("font").into_iter().flat_map(one_or_more) {
            let typed = values::text(name)?;
            for family in self
                .fonts
                .get(&typed)
                .cloned()
                .unwrap_or_else(|| vec![typed])
            {
                let assets = self.subject.assets;
                if let Some(problem) = assets.broken_font(&family) {
                    return Err(problem);
                }
                if !assets.fonts().has(&family) {
                    let problem =
                        Problem::warning(Kind::MissingFont, "no font `{font}` among {available}");
                    let known = assets.fonts().families();
                    let problem = problem
                        .with("font", &family)
                        .with("available", known.join(", "));
                    let problem = problem
                        .hint("put its TTF or OTF file in the game's fonts folder")
                        .suggest(&family, known);
                    self.warn(problem.at(name.place.clone()));
                }
                families.push(family);
            }
        }
        Ok(families)
    }
}

//! Image slots, and the pictures and icons that any slot asks for.

use overhand_json::Json;
use overhand_paint::Color;
use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Insets, Rect, Vec2};
use overhand_paint::text::Mention;
use overhand_problem::{Kind, Place, Problem};

use super::{Content, Resolver};
use crate::load::Slot;
use crate::stand_in::{self, Emblem, StandIn};
use crate::values::{
    self, Result, between, flag, insets, number, one_or_more, optional, pair, word,
};
use crate::{icons, palette};

const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

pub(crate) enum Art {
    Picture(Framed),
    StandIn(StandIn),
}

pub(crate) struct Framed {
    pub picture: Picture,
    pub fit: Fit,
    pub focus: Vec2,
    pub zoom: f64,
    /// In shares of the picture.
    pub crop: Rect,
    pub core: Option<Insets>,
    pub tint: Option<Color>,
    /// The edges of a nine-slice frame, and their scale.
    pub slice: Option<(Insets, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Cover,
    Contain,
    Stretch,
}

impl Resolver<'_> {
    pub(super) fn art(
        &mut self,
        json: &Json,
        slot: &Slot,
        content: &Content,
    ) -> Result<Option<Box<Art>>> {
        let tint = optional(json, "tint", |json| self.colors.color(json))?;
        let (path, place) = match json.get("image") {
            Some(image) => (values::text(image)?, &image.place),
            None => (content.text.clone(), &content.place),
        };
        let is_icon = path.is_empty() && json.get("icon").is_some();
        let picture = match json.get("icon") {
            Some(icon) if is_icon => {
                let name = values::text(icon)?;
                let bare = tint.and_then(|_| self.bare_icon(&name));
                bare.map_or_else(
                    || self.icon(&name, Mention::Certain, &icon.place),
                    |icon| Ok(Some(icon)),
                )?
            }
            _ if path.is_empty() => None,
            _ => {
                // A frame that is not drawn yet may be missing, but a file named in a cell is meant to be there.
                let is_fixed = place.file == slot.json.place.file;
                self.file(
                    &path,
                    place,
                    is_fixed && optional(json, "optional", flag)? == Some(true),
                )?
            }
        };
        let Some(picture) = picture else {
            if let Some(stand_in) = json.get("stand_in").filter(|json| flag(json) != Ok(false)) {
                return Ok(Some(Box::new(Art::StandIn(self.stand_in(stand_in)?))));
            }
            if path.is_empty() && !is_icon {
                self.lacks_value(json, content)?;
            }
            return Ok(None);
        };
        let fit = optional(
            json,
            "fit",
            word(&[
                ("cover", Fit::Cover),
                ("contain", Fit::Contain),
                ("stretch", Fit::Stretch),
            ]),
        )?;
        let slice_scale = optional(json, "slice_scale", between(0.01, 100.0))?.unwrap_or(1.0);
        let [own_focus, own_zoom] = ["focus", "zoom"]
            .map(|key| json.get(key).cloned().or_else(|| self.framing(key, &path)));
        Ok(Some(Box::new(Art::Picture(Framed {
            picture,
            fit: fit.unwrap_or(if is_icon { Fit::Contain } else { Fit::Cover }),
            focus: own_focus
                .as_ref()
                .map(focus)
                .transpose()?
                .unwrap_or(Vec2::new(0.5, 0.5)),
            zoom: own_zoom
                .as_ref()
                .map(between(0.05, 50.0))
                .transpose()?
                .unwrap_or(1.0),
            crop: optional(json, "crop", crop)?.unwrap_or(WHOLE),
            core: optional(json, "core", insets)?.map(Insets::nonnegative),
            tint,
            slice: optional(json, "slice", insets)?.map(|edges| (edges.nonnegative(), slice_scale)),
        }))))
    }

    /// The card's own `focus` or `zoom`, for a slot that shows its art and sets none.
    fn framing(&mut self, key: &str, path: &str) -> Option<Json> {
        let parts = self
            .subject
            .model
            .get("parts")
            .filter(|parts| parts.field("art").is_some_and(|art| art.text() == path))?;
        let own = parts
            .field(key)
            .filter(|own| !own.is_empty() && !path.is_empty())?;
        self.hash.text(own.text());
        let place = own
            .place
            .clone()
            .unwrap_or_else(|| self.subject.place.clone());
        Some(Json {
            value: overhand_json::Value::String(own.text().into()),
            place,
        })
    }

    pub(super) fn file(
        &mut self,
        path: &str,
        place: &Place,
        may_be_missing: bool,
    ) -> Result<Option<Picture>> {
        match self.subject.assets.picture(path) {
            Ok(picture) => {
                self.take_in(&picture, place);
                Ok(Some(picture))
            }
            Err(problem) if problem.is_error() => Err(problem.at(place.clone())),
            Err(_) if may_be_missing => Ok(None),
            Err(problem) => {
                self.warn(problem.at(place.clone()));
                Ok(None)
            }
        }
    }

    fn take_in(&mut self, picture: &Picture, place: &Place) {
        self.hash.digest(picture.digest());
        if let Picture::Image(image) = picture {
            self.images.push((image.clone(), place.clone()));
        }
    }

    /// The game's own icon of that name, else the library's.
    pub(super) fn icon(
        &mut self,
        name: &str,
        mention: Mention,
        place: &Place,
    ) -> Result<Option<Picture>> {
        let own = self
            .subject
            .assets
            .icon(name)
            .transpose()
            .map_err(|problem| problem.at(place.clone()))?;
        let found = own.or_else(|| icons::find(name).map(|icon| self.library(icon, true)));
        match &found {
            Some(picture) => self.take_in(picture, place),
            None if mention == Mention::Certain => {
                let known = self
                    .subject
                    .assets
                    .icon_names()
                    .into_iter()
                    .chain(icons::names());
                let problem =
                    Problem::warning(Kind::MissingIcon, "no icon `{icon}`").with("icon", name);
                self.warn(
                    problem
                        .hint("add icons/{icon}.svg or .png")
                        .suggest(name, known)
                        .at(place.clone()),
                );
            }
            None => {}
        }
        Ok(found)
    }

    /// A library icon without its disc, unless the game has its own of that name.
    fn bare_icon(&mut self, name: &str) -> Option<Picture> {
        let icon = icons::find(name).filter(|_| self.subject.assets.icon(name).is_none())?;
        Some(self.library(icon, false))
    }

    fn library(&mut self, icon: icons::Icon, on_disc: bool) -> Picture {
        self.library_icons.push(icon.name);
        self.hash.text(icon.name);
        Picture::Drawing(if on_disc { icon.inline() } else { icon.glyph() })
    }

    fn stand_in(&mut self, json: &Json) -> Result<StandIn> {
        let card = |key| {
            self.subject
                .model
                .get("card")
                .and_then(|card| card.field(key))
                .map_or("", |datum| datum.text())
        };
        let seed =
            optional(json, "seed", values::text)?.unwrap_or_else(|| self.subject.seed.to_owned());
        let about = optional(json, "about", |json| {
            one_or_more(json)
                .map(values::text)
                .collect::<Result<Vec<_>>>()
        })?;
        let about = about.unwrap_or_else(|| vec![card("name").to_owned(), card("type").to_owned()]);
        let color = optional(json, "color", |json| self.colors.color(json))?
            .unwrap_or_else(|| palette::color_for(card("type")));
        self.hash.text(&seed).bytes(&color.0);

        let named = match json.get("icon") {
            Some(icon) => {
                let name = values::text(icon)?;
                self.bare_icon(&name).map_or_else(
                    || self.icon(&name, Mention::Possible, &icon.place),
                    |icon| Ok(Some(icon)),
                )?
            }
            None => None,
        };
        let suiting = || about.iter().find_map(|text| icons::suiting(text));
        let emblem = match named.or_else(|| suiting().map(|icon| self.library(icon, false))) {
            Some(picture) => Emblem::Figure(picture),
            None => Emblem::Sigil(self.library(icons::sigil(&seed), false)),
        };
        Ok(StandIn {
            style: optional(json, "style", word(stand_in::STYLES))?
                .unwrap_or(stand_in::STYLES[0].1),
            extend: optional(json, "extend", flag)?.unwrap_or(false),
            color,
            seed,
            emblem,
        })
    }
}

fn crop(json: &Json) -> Result<Rect> {
    let part = match json
        .array()?
        .iter()
        .map(between(0.0, 1.0))
        .collect::<Result<Vec<_>>>()?[..]
    {
        [x, y, width, height] => Rect::from_origin_size((x, y), (width, height)).intersect(WHOLE),
        _ => Rect::ZERO,
    };
    if part.size().min_side() >= 0.01 {
        Ok(part)
    } else {
        Err(json.expected("[x, y, width, height] inside the picture"))
    }
}

/// `[x, y]`, or what a cell may hold: `30% 60%`, `0.3, 0.6`, `top` or `bottom left`.
fn focus(json: &Json) -> Result<Vec2> {
    let Ok(text) = json.string() else {
        return pair(json, number);
    };
    let (mut focus, mut numbers) = (Vec2::new(0.5, 0.5), Vec::new());
    for word in text
        .to_lowercase()
        .split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
    {
        match word {
            "left" => focus.x = 0.0,
            "right" => focus.x = 1.0,
            "top" => focus.y = 0.0,
            "bottom" => focus.y = 1.0,
            "center" | "centre" => {}
            _ => numbers.push(
                word.trim_end_matches('%')
                    .parse::<f64>()
                    .ok()
                    .filter(|n| n.is_finite())
                    .map(|n| {
                        if word.ends_with('%') || n > 1.0 {
                            n / 100.0
                        } else {
                            n
                        }
                    }),
            ),
        }
    }
    match numbers[..] {
        [] => Ok(focus),
        [Some(x), Some(y)] => Ok(Vec2::new(x, y)),
        _ => Err(json.expected("a point such as \"30% 60%\" or \"top\"")),
    }
}

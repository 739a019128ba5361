//! Image slots, and the pictures and icons that any slot asks for.

use overhand_json::{Json, Value};
use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Insets, Rect, Vec2};
use overhand_paint::text::Mention;
use overhand_paint::{Color, Digest};
use overhand_problem::{Kind, Place, Problem};

use super::{Content, Resolver};
use crate::icons::{self, Icon};
use crate::slots::Slot;
use crate::stand_in::{self, Emblem, StandIn};
use crate::values::{self, Result, between, flag, insets, number, optional, pair, word};
use crate::{Data, Datum, messages, palette};

const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
const CENTER: Vec2 = Vec2::new(0.5, 0.5);

/// What an image slot shows.
pub(crate) enum Art {
    Picture(Framed),
    StandIn(StandIn),
}

/// A picture, and how it is to sit in its box.
pub(crate) struct Framed {
    pub picture: Picture,
    pub fit: Fit,
    /// The point that stays in view, in shares of the picture. It is none if the picture's subject is to be found.
    pub focus: Option<Vec2>,
    pub zoom: f64,
    /// The part to use, in shares of the picture.
    pub crop: Rect,
    /// How far inside the box lies the part that a picture of low resolution must still cover.
    pub core: Option<Insets>,
    /// How far inside the box lies the part that nothing covers, in which the picture is framed.
    pub view: Option<Insets>,
    pub tint: Option<Color>,
    pub slice: Option<NineSlice>,
}

/// The edges of a frame that stretches only in its middle.
pub(crate) struct NineSlice {
    /// The widths of the edges, in the picture's own pixels.
    pub edges: Insets,
    /// The size of those pixels on the card.
    pub scale: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Cover,
    Contain,
    Stretch,
}

const FITS: &[(&str, Fit)] = &[
    ("cover", Fit::Cover),
    ("contain", Fit::Contain),
    ("stretch", Fit::Stretch),
];

/// What to do about a picture's file that is not there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfMissing {
    Warn,
    Ignore,
}

impl Resolver<'_> {
    /// Settles an image slot. It gives nothing if the slot has neither a picture nor a stand-in.
    pub(super) fn art(
        &mut self,
        json: &Json,
        slot: &Slot,
        content: &Content,
    ) -> Result<Option<Box<Art>>> {
        let tint = self.colors.color_at(json, "tint")?;
        let image = json.get("image");
        let path = match image {
            Some(image) => values::text(image)?,
            None => content.text.clone(),
        };
        let place = image.map_or(&content.place, |image| &image.place);

        let icon = json.get("icon");
        let picture = if !path.is_empty() {
            // A frame that is not drawn yet may be missing, but a file named in a cell is meant to be there.
            let is_named_by_template = place.file == slot.json.place.file;
            if is_named_by_template && optional(json, "optional", flag)? == Some(true) {
                self.file(&path, place, IfMissing::Ignore)?
            } else {
                self.file(&path, place, IfMissing::Warn)?
            }
        } else if let Some(icon) = icon {
            let name = values::text(icon)?;
            if tint.is_some() {
                self.icon_without_disc(&name, Mention::Certain, &icon.place)?
            } else {
                self.icon(&name, Mention::Certain, &icon.place)?
            }
        } else {
            None
        };

        if let Some(picture) = picture {
            let framed = self.framed(json, picture, &path, tint)?;
            return Ok(Some(Box::new(Art::Picture(framed))));
        }
        if let Some(stand_in) = json.get("stand_in")
            && flag(stand_in) != Ok(false)
        {
            return Ok(Some(Box::new(Art::StandIn(self.stand_in(stand_in)?))));
        }
        if path.is_empty() && icon.is_none() {
            self.warn_of_empty_slot(json, content)?;
        }
        Ok(None)
    }

    /// Reads how a picture sits in its box. `path` is empty for an icon.
    fn framed(
        &mut self,
        json: &Json,
        picture: Picture,
        path: &str,
        tint: Option<Color>,
    ) -> Result<Framed> {
        let usual_fit = if path.is_empty() {
            Fit::Contain
        } else {
            Fit::Cover
        };
        let fit = optional(json, "fit", word(FITS))?.unwrap_or(usual_fit);
        let slice_scale = optional(json, "slice_scale", between(0.01, 100.0))?.unwrap_or(1.0);
        let focus = match self.framing(json, "focus", path) {
            Some(focus) if focus.string().is_ok_and(|text| text == "auto") => None,
            Some(focus) => Some(read_focus(&focus)?),
            None => Some(CENTER),
        };
        let zoom = match self.framing(json, "zoom", path) {
            Some(zoom) => between(0.05, 50.0)(&zoom)?,
            None => 1.0,
        };
        Ok(Framed {
            picture,
            fit,
            focus,
            zoom,
            crop: optional(json, "crop", read_crop)?.unwrap_or(WHOLE),
            core: optional(json, "core", insets)?.map(Insets::nonnegative),
            view: optional(json, "view", insets)?.map(Insets::nonnegative),
            tint,
            slice: optional(json, "slice", insets)?.map(|edges| NineSlice {
                edges: edges.nonnegative(),
                scale: slice_scale,
            }),
        })
    }

    /// The slot's `focus` or `zoom`. A slot that sets none and shows the card's art takes the card's own.
    fn framing(&mut self, json: &Json, key: &str, path: &str) -> Option<Json> {
        if let Some(in_slot) = json.get(key) {
            return Some(in_slot.clone());
        }
        let parts = self.subject.model.get("parts")?;
        let shows_cards_art = !path.is_empty() && parts.field("art")?.text() == path;
        let cell = parts.field(key)?;
        if !shows_cards_art || cell.is_empty() {
            return None;
        }
        self.hash.text(cell.text());
        Some(Json {
            value: Value::String(cell.text().into()),
            place: cell.place.as_ref().unwrap_or(self.subject.place).clone(),
        })
    }

    /// The picture in one of the game's files. `place` is where the file is named.
    pub(super) fn file(
        &mut self,
        path: &str,
        place: &Place,
        if_missing: IfMissing,
    ) -> Result<Option<Picture>> {
        match self.subject.assets.picture(path) {
            Ok(picture) => {
                self.record_picture(&picture, place);
                Ok(Some(picture))
            }
            Err(problem) if problem.is_error() => Err(problem.at(place.clone())),
            Err(problem) => {
                if if_missing == IfMissing::Warn {
                    self.warn(problem.at(place.clone()));
                }
                Ok(None)
            }
        }
    }

    /// Adds a picture to the hash, and to the list of the images that the face shows.
    fn record_picture(&mut self, picture: &Picture, place: &Place) {
        self.hash.digest(picture.digest());
        for warning in picture.warnings() {
            self.warn(warning.clone().at(place.clone()));
        }
        if let Picture::Image(image) = picture {
            self.images.push((image.clone(), place.clone()));
        }
    }

    /// The game's own icon of that name, or else the library's.
    pub(super) fn icon(
        &mut self,
        name: &str,
        mention: Mention,
        place: &Place,
    ) -> Result<Option<Picture>> {
        let picture = if let Some(from_game) = self.subject.assets.icon(name) {
            from_game.map_err(|problem| problem.at(place.clone()))?
        } else if let Some(icon) = icons::find(name) {
            self.record_library_icon(icon);
            Picture::Drawing(icon.on(self.badge).inline())
        } else {
            if mention == Mention::Certain {
                self.warn_of_missing_icon(name, place);
            }
            return Ok(None);
        };
        self.record_picture(&picture, place);
        Ok(Some(picture))
    }

    /// Like [`Self::icon`], but an icon from the library comes without its disc.
    fn icon_without_disc(
        &mut self,
        name: &str,
        mention: Mention,
        place: &Place,
    ) -> Result<Option<Picture>> {
        if let Some(icon) = icons::find(name)
            && self.subject.assets.icon(name).is_none()
        {
            return Ok(Some(self.library_glyph(icon)));
        }
        self.icon(name, mention, place)
    }

    fn warn_of_missing_icon(&mut self, name: &str, place: &Place) {
        let from_game = self.subject.assets.icon_names();
        let problem = Problem::warning(Kind::MissingIcon, messages::no_icon(name))
            .hint(messages::add_icon_file(name))
            .suggest(name, from_game.into_iter().chain(icons::names()));
        self.warn(problem.at(place.clone()));
    }

    fn library_glyph(&mut self, icon: Icon) -> Picture {
        self.record_library_icon(icon);
        Picture::Drawing(icon.glyph())
    }

    fn record_library_icon(&mut self, icon: Icon) {
        self.library_icons.push(icon.name);
        self.hash.text(icon.name);
    }

    fn stand_in(&mut self, json: &Json) -> Result<StandIn> {
        let card_name = self.card_text("name").unwrap_or_default();
        let card_type = self.card_text("type").unwrap_or_default();
        let seed =
            optional(json, "seed", values::text)?.unwrap_or_else(|| self.subject.seed.to_owned());
        let about = optional(json, "about", values::texts)?
            .unwrap_or_else(|| vec![card_name.to_owned(), card_type.to_owned()]);
        let color = self
            .colors
            .color_at(json, "color")?
            .unwrap_or_else(|| palette::color_for(card_type));
        self.hash.text(&seed).bytes(&color.0);
        // What the deck has dealt to a card is for the card's own picture, and not for one such as its back's.
        let parts = self.subject.model.get("parts");
        let part = |name: &str| parts?.field(name).map(Datum::text);
        let is_cards_own = json.get("seed").is_none() || part("seed") == Some(&seed);
        let dealt = part("variation").and_then(|number| number.parse().ok());
        let dealt: Option<u128> = dealt.filter(|_| is_cards_own);
        let number = dealt.unwrap_or_else(|| Digest::of(seed.as_bytes()).0);
        let subject = if dealt.is_some() && self.is_about_card(&about) {
            part("emblem").and_then(icons::in_library)
        } else if let Some(name) = self.game_name_in(&about) {
            icons::emblem_of_game(name)
        } else {
            about.iter().find_map(|text| icons::suiting(text))
        };
        Ok(StandIn {
            emblem: self.emblem(json, subject, number)?,
            variation: number as u32 as usize,
            style: optional(json, "style", word(stand_in::STYLES))?
                .unwrap_or(stand_in::USUAL_STYLE),
            extend: optional(json, "extend", flag)?.unwrap_or(false),
            realm: stand_in::Realm::read(json)?,
            color,
            seed,
        })
    }

    /// The game's name, if that is all that a stand-in is about.
    fn game_name_in<'t>(&self, about: &'t [String]) -> Option<&'t str> {
        let name = self.subject.model.get("game")?.field("name")?;
        match about {
            [only] if only == name.text() => Some(only),
            _ => None,
        }
    }

    /// Whether the texts that a stand-in is about are the card's name and type, from which its icon was dealt.
    fn is_about_card(&self, about: &[String]) -> bool {
        let mut own = vec![self.card_text("name"), self.card_text("type"), Some("")];
        if let Some(parts) = self.subject.model.get("parts")
            && let Some(Data::List(texts)) = parts.field("about").map(|datum| &datum.data)
        {
            own.extend(texts.iter().map(|datum| Some(datum.text())));
        }
        !about.is_empty() && about.iter().all(|text| own.contains(&Some(text)))
    }

    /// The icon that a stand-in names, or else that of its `subject`, or else the ornament that has this number.
    fn emblem(&mut self, json: &Json, subject: Option<Icon>, number: u128) -> Result<Emblem> {
        if let Some(icon) = json.get("icon") {
            let name = values::text(icon)?;
            if let Some(picture) = self.icon_without_disc(&name, Mention::Possible, &icon.place)? {
                return Ok(Emblem::Figure(picture));
            }
        }
        match subject {
            Some(icon) => Ok(Emblem::Figure(self.library_glyph(icon))),
            None => Ok(Emblem::Sigil(self.library_glyph(icons::sigil(number)))),
        }
    }
}

fn read_crop(json: &Json) -> Result<Rect> {
    let shares: Vec<f64> = json
        .array()?
        .iter()
        .map(between(0.0, 1.0))
        .collect::<Result<_>>()?;
    if let [x, y, width, height] = shares[..] {
        let part = Rect::from_origin_size((x, y), (width, height)).intersect(WHOLE);
        if part.size().min_side() >= 0.01 {
            return Ok(part);
        }
    }
    Err(json.expected(messages::a_crop()))
}

/// Reads `[x, y]`, or what a cell may hold: `30% 60%`, `0.3, 0.6`, `top` or `bottom left`.
fn read_focus(json: &Json) -> Result<Vec2> {
    let Ok(text) = json.string() else {
        return pair(json, number);
    };
    let mut focus = CENTER;
    let mut shares = Vec::new();
    for word in text.to_lowercase().split([' ', ',', ';']) {
        match word {
            "left" => focus.x = 0.0,
            "right" => focus.x = 1.0,
            "top" => focus.y = 0.0,
            "bottom" => focus.y = 1.0,
            "center" | "centre" | "" => {}
            _ => shares.push(parse_share(word)),
        }
    }
    match shares[..] {
        [] => Ok(focus),
        [Some(x), Some(y)] => Ok(Vec2::new(x, y)),
        _ => Err(json.expected(messages::a_focus())),
    }
}

/// Reads a share such as `0.3` or `30%`. A number over 1 is a percentage even without its sign.
fn parse_share(word: &str) -> Option<f64> {
    let number: f64 = word.trim_end_matches('%').parse().ok()?;
    if !number.is_finite() {
        None
    } else if word.ends_with('%') || number > 1.0 {
        Some(number / 100.0)
    } else {
        Some(number)
    }
}

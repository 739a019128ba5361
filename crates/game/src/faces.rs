//! Chooses each card's template and back, and draws them.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use overhand_problem::{Kind, Problem};
use overhand_sheet::{Part, is_filler};
use overhand_store::Lookup;
use overhand_template::themes::STANDARD;
use overhand_template::{Datum, Face, Fields, Subject};
use rayon::prelude::*;

use crate::Result;
use crate::assets::is_picture_name;
use crate::catalog::{Entry, names_type};
use crate::game::{Game, Pile};
use crate::model::Card;
use crate::settings::Mention;

/// The size of each fit group.
type GroupSizes = BTreeMap<String, f64>;

/// Draws the cards of one deck.
pub(crate) struct Drafter<'a> {
    pub game: &'a Game,
    pub pile: &'a Pile,
    sizes: GroupSizes,
}

/// A card's faces, as far as they could be drawn.
#[derive(Default)]
pub(crate) struct Drawn {
    pub front: Option<Face>,
    pub back: Option<Face>,
    pub problems: Vec<Problem>,
}

enum Back<'a> {
    /// With what the card's own cell has for it to show.
    Template(&'a Entry, Datum),
    Row(&'a Pile, &'a Card),
}

impl Game {
    /// The template for a card's front. One that is named for it but not made for its type is passed over.
    pub fn template_of(&self, pile: &Pile, card: &Card, warnings: &mut Vec<Problem>) -> Result<&Entry> {
        if let Some(forced) = self.catalog.forced() {
            return Ok(forced);
        }
        let named = self.by_type("template_by_type", card).chain(self.settings.layout("template_default"));
        let mut passed_over = None;
        for mention in pile.deck.settings.template.clone().map(Ok).into_iter().chain(named.map(Mention::read)) {
            let mention = mention?;
            let entry = self.catalog.find(&mention)?;
            let types = self.catalog.load(entry).map_or(&[][..], |template| template.applies_to_types());
            if types.is_empty() || types.iter().any(|name| name == "*" || names_type(name, &card.kind, &card.subkind)) {
                warnings.extend(passed_over.map(|(_, problem)| problem));
                return Ok(entry);
            }
            let problem =
                Problem::warning(Kind::TemplateMismatch, "the template `{template}` is not for the type `{type}`");
            let problem = problem.with("template", &entry.id).with("type", &card.kind).at(mention.place);
            passed_over =
                Some((entry, problem.hint("add the type to its `applies_to_types`, or name another template for it")));
        }
        let made_for_it = self.catalog.own().find(|entry| entry.is_made_for(&card.kind, &card.subkind));
        let (last_resort, problem) = passed_over.unzip();
        warnings.extend(problem);
        let standard = || self.catalog.find(&Mention { text: STANDARD.to_owned(), place: card.place.clone() });
        made_for_it.or(last_resort).map_or_else(standard, Ok)
    }

    fn back_of<'a>(&'a self, pile: &'a Pile, card: &'a Card, front: &Entry) -> Result<Option<Back<'a>>> {
        let by_type = self.by_type("back_by_type", card).next().map(Mention::read).transpose()?;
        let usual = self.settings.layout("back_default").map(Mention::read).transpose()?;
        let named = by_type.or(pile.deck.settings.back.clone()).or(usual);
        let key = pile.deck.column(Part::Back).map(|at| &*pile.deck.table.columns[at].key);
        let cell = key.and_then(|key| card.fields.get("attributes")?.field(key)).filter(|cell| !is_filler(cell.text()));
        let Some(cell) = cell else {
            let find = |named: Mention| match self.back_called(&Datum::from(&*named.text).at(named.place.clone()), card)
            {
                Some(back) => Ok(back),
                None => self.catalog.find(&named).map(|entry| Back::Template(entry, Datum::default())),
            };
            return named.filter(|named| named.text != "none").map(find).transpose();
        };
        // Any other text is for the back to show.
        let showing = || {
            let theme = front.id.split('_').next().unwrap_or_default();
            let ids = [
                named.map(|named| named.text).unwrap_or_default(),
                format!("{theme}_back"),
                format!("{STANDARD}_back"),
            ];
            Some(Back::Template(ids.iter().find_map(|id| self.catalog.get(id))?, cell.clone()))
        };
        Ok(self.back_called(cell, card).or_else(showing))
    }

    fn back_called(&self, name: &Datum, front: &Card) -> Option<Back<'_>> {
        let (text, picture) = (name.text(), || Back::Template(self.catalog.picture(), name.clone()));
        if is_picture_name(text) {
            return Some(picture());
        }
        // An answer on a quiz card may happen to be a theme's name.
        let template = self.catalog.get(text).filter(|entry| entry.is_own || entry.id.ends_with("_back"));
        let row = || self.card_called(text).filter(|(_, card)| !std::ptr::eq(*card, front));
        (template.map(|entry| Back::Template(entry, Datum::default())))
            .or_else(|| row().map(|(pile, card)| Back::Row(pile, card)))
            .or_else(|| matches!(self.assets.files.locate(text), Lookup::Found(_)).then(picture))
    }
}

impl<'a> Drafter<'a> {
    /// Settles the fit groups, over the whole deck even if only some of its cards are wanted.
    pub fn new(game: &'a Game, pile: &'a Pile) -> Self {
        let mut drafter = Self { game, pile, sizes: GroupSizes::new() };
        let needs = |card: &Card| {
            let entry = game.template_of(pile, card, &mut Vec::new()).ok()?;
            game.catalog.load(entry).ok().filter(|template| template.has_fit_groups() && !pile.wanted.is_empty())?;
            let texts = drafter.face(entry, pile, card, &[]).ok()?.texts.into_iter().filter(|text| text.fits);
            Some(texts.filter_map(|text| Some((text.fit_group?, text.size))).collect::<Vec<_>>())
        };
        let mut groups: BTreeMap<String, (f64, Vec<f64>)> = BTreeMap::new();
        for (group, size) in pile.cards.par_iter().filter_map(needs).flatten_iter().collect::<Vec<_>>() {
            let (share, sizes) = groups.entry(group.name).or_default();
            *share = share.max(group.share);
            sizes.push(size);
        }
        for (name, (share, mut sizes)) in groups {
            sizes.sort_by(|a, b| b.total_cmp(a));
            let fitting = (sizes.len() as f64 * share).ceil() as usize;
            drafter.sizes.insert(name, sizes[fitting.clamp(1, sizes.len()) - 1]);
        }
        drafter
    }

    pub fn draw(&self, card: &Card, with_back: bool) -> Drawn {
        let mut drawn = Drawn::default();
        if let Err(problem) = self.draw_into(card, with_back, &mut drawn) {
            drawn.problems.push(problem);
        }
        let warnings = [&mut drawn.front, &mut drawn.back]
            .into_iter()
            .flatten()
            .flat_map(|face| std::mem::take(&mut face.warnings));
        drawn.problems.extend(warnings);
        drawn
    }

    fn draw_into(&self, card: &Card, with_back: bool, drawn: &mut Drawn) -> Result<()> {
        let entry = self.game.template_of(self.pile, card, &mut Vec::new())?;
        let front = drawn.front.insert(self.face(entry, self.pile, card, &[])?);
        drawn.back = match if with_back { self.game.back_of(self.pile, card, entry)? } else { None } {
            None => None,
            Some(Back::Row(pile, card)) => {
                Some(self.face(self.game.template_of(pile, card, &mut Vec::new())?, pile, card, &[])?)
            }
            Some(Back::Template(entry, shown)) => {
                let (width, height) = (front.scene.size.width.to_string(), front.scene.size.height.to_string());
                let front = [("width", &*width), ("height", &*height), ("shape", front.shape)];
                let front: Fields = front.into_iter().map(|(key, text)| (key, text.into())).collect();
                let back = Fields::from_iter([("text", shown)]);
                Some(self.face(entry, self.pile, card, &[("front", front.into()), ("back", back.into())])?)
            }
        };
        Ok(())
    }

    fn face(&self, entry: &Entry, pile: &Pile, card: &Card, more: &[(&str, Datum)]) -> Result<Face> {
        let template = self.game.catalog.load(entry)?;
        guarded(|| {
            let (model, language) = (self.game.model(pile, card, more), self.game.language());
            template.draw(Subject {
                model: &model,
                place: &card.place,
                language,
                assets: &self.game.assets,
                group_sizes: &self.sizes,
            })
        })
    }
}

/// Fonts and pictures come from anywhere, and a fault in a decoder must cost only the card.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let reason = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        let problem = Problem::error(Kind::Internal, "this card could not be drawn: {reason}");
        Err(problem.with("reason", reason.unwrap_or("no reason given")).hint("a font or picture of it may be damaged"))
    })
}

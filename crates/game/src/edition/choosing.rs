//! Chooses each card's template and back.

use overhand_magic::Look;
use overhand_magic::pack::USUAL;
use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_project::settings::Mention;
use overhand_sheet::{Part, is_filler};
use overhand_store::Lookup;
use overhand_template::Datum;
use overhand_template::themes::STANDARD;

use crate::Result;
use crate::assets::is_picture_name;
use crate::catalog::{Entry, names_type};
use crate::edition::{Game, Pile};
use crate::model::Card;

pub enum Back<'a> {
    /// With what the card's own cell has for it to show.
    Template(&'a Entry, Datum),
    Row(&'a Pile, &'a Card),
}

impl Game {
    /// The template for a card's front. One that is named for it but not made for its type is passed over.
    pub fn template_of(
        &self,
        pile: &Pile,
        card: &Card,
        warnings: &mut Vec<Problem>,
    ) -> Result<&Entry> {
        if let Some(forced) = self.catalog.forced() {
            return Ok(forced);
        }
        if let Some(proxy) = card
            .proxy
            .as_ref()
            .filter(|_| pile.deck.settings.template.is_none())
        {
            return self
                .frame_of(&proxy.look, warnings)
                .map_err(|problem| problem.at(card.place.clone()));
        }
        if pile.deck.settings.images.is_some() {
            return Ok(self.catalog.picture());
        }
        let named = self
            .by_type("template_by_type", card)
            .chain(self.settings.layout("template_default"));
        let mut passed_over = None;
        for mention in pile
            .deck
            .settings
            .template
            .clone()
            .map(Ok)
            .into_iter()
            .chain(named.map(Mention::read))
        {
            let mention = mention?;
            let entry = self.catalog.find(&mention)?;
            let types = self
                .catalog
                .load(entry)
                .map_or(&[][..], |template| template.applies_to_types());
            if types.is_empty()
                || types
                    .iter()
                    .any(|name| name == "*" || names_type(name, &card.kind, &card.subkind))
            {
                warnings.extend(passed_over.map(|(_, problem)| problem));
                return Ok(entry);
            }
            let problem = Problem::warning(
                Kind::TemplateMismatch,
                "the template `{template}` is not for the type `{type}`",
            );
            let problem = problem
                .with("template", &entry.id)
                .with("type", &card.kind)
                .at(mention.place);
            passed_over = Some((
                entry,
                problem.hint(
                    "add the type to its `applies_to_types`, or name another template for it",
                ),
            ));
        }
        let made_for_it = self
            .catalog
            .own()
            .find(|entry| entry.is_made_for(&card.kind, &card.subkind));
        let (last_resort, problem) = passed_over.unzip();
        warnings.extend(problem);
        let standard = || {
            self.catalog.find(&Mention {
                text: STANDARD.to_owned(),
                place: card.place.clone(),
            })
        };
        made_for_it.or(last_resort).map_or_else(standard, Ok)
    }

    fn frame_of(&self, look: &Look, warnings: &mut Vec<Problem>) -> Result<&Entry> {
        let Look::Frame {
            pack,
            layout,
            styles,
        } = look
        else {
            return Ok(self.catalog.picture());
        };
        if let Some(own) = self.catalog.frame(pack, layout, styles) {
            return Ok(own);
        }
        let problem = Problem::warning(
            Kind::PackLacksLayout,
            "the frame pack `{pack}` has no `{layout}` layout",
        );
        let problem = problem
            .with("pack", pack)
            .with("layout", layout)
            .hint("the built-in frame is used; add {layout}.json to the pack");
        warnings.push(problem.clone());
        self.catalog
            .frame(USUAL, layout, styles)
            .ok_or_else(|| problem.into_error())
    }

    pub fn back_template(&self, pile: &Pile, card: &Card) -> Option<String> {
        let entry = match self
            .back_of(
                pile,
                card,
                self.template_of(pile, card, &mut Vec::new()).ok()?,
            )
            .ok()??
        {
            Back::Template(entry, _) => entry,
            Back::Row(pile, card) => self.template_of(pile, card, &mut Vec::new()).ok()?,
        };
        Some(entry.id.clone())
    }

    pub fn back_of<'a>(
        &'a self,
        pile: &'a Pile,
        card: &'a Card,
        front: &Entry,
    ) -> Result<Option<Back<'a>>> {
        let by_type = self
            .by_type("back_by_type", card)
            .next()
            .map(Mention::read)
            .transpose()?;
        let usual = self
            .settings
            .layout("back_default")
            .map(Mention::read)
            .transpose()?;
        let named = by_type.or(pile.deck.settings.back.clone()).or(usual);
        let key = pile
            .deck
            .column(Part::Back)
            .map(|at| &*pile.deck.table.columns[at].key);
        let cell = key.and_then(|key| card.fields.get("attributes")?.field(key));
        let designed = card
            .recipe()
            .and_then(|recipe| recipe.design.json.get("back"))
            .map(Datum::from);
        let cell = cell.or(designed.as_ref());
        if cell.is_some_and(|cell| cell.text() == "none") {
            return Ok(None);
        }
        let Some(cell) = cell.filter(|cell| !is_filler(cell.text())) else {
            let find = |named: Mention| match self
                .back_called(&Datum::from(&*named.text).at(named.place.clone()), card)
            {
                Some(back) => Ok(back),
                None => self
                    .catalog
                    .find(&named)
                    .map(|entry| Back::Template(entry, Datum::default())),
            };
            return named
                .filter(|named| named.text != "none")
                .map(find)
                .transpose();
        };
        // Any other text is for the back to show.
        let showing = || {
            let entry = named
                .and_then(|named| self.catalog.get(&named.text))
                .or_else(|| self.theme_back(front))?;
            Some(Back::Template(entry, cell.clone()))
        };
        Ok(self.back_called(cell, card).or_else(showing))
    }

    /// Whether any card that is wanted has been given a back.
    pub fn names_backs(&self) -> bool {
        self.wanted_cards().any(|(pile, card)| {
            self.back_of(pile, card, self.catalog.picture())
                .is_ok_and(|back| back.is_some())
        })
    }

    pub fn theme_back(&self, front: &Entry) -> Option<&Entry> {
        let themes = [front.id.split('_').next().unwrap_or_default(), STANDARD];
        themes
            .iter()
            .find_map(|theme| self.catalog.get(&format!("{theme}_back")))
    }

    /// The card that a back is named as. It may be one that its deck's `where` leaves out, or that has been renamed.
    fn back_card_called(&self, name: &str) -> Option<(&Pile, &Card)> {
        if let Some(found) = self.card_called(name) {
            return Some(found);
        }
        let ids = [name.to_lowercase(), names::slug(name)];
        for pile in &self.piles {
            if let Some(&row) = ids.iter().find_map(|id| pile.backs.get(id))
                && let Some(card) = pile
                    .cards
                    .iter()
                    .chain(&pile.filtered_out)
                    .find(|card| card.row == row)
            {
                return Some((pile, card));
            }
        }
        None
    }

    fn back_called(&self, name: &Datum, front: &Card) -> Option<Back<'_>> {
        let (text, picture) = (name.text(), || {
            Back::Template(self.catalog.picture(), name.clone())
        });
        if is_picture_name(text) {
            return Some(picture());
        }
        // An answer on a quiz card may happen to be a theme's name.
        let template = self
            .catalog
            .get(text)
            .filter(|entry| entry.is_own || entry.id.ends_with("_back"));
        let row = || {
            self.back_card_called(text)
                .filter(|(_, card)| !std::ptr::eq(*card, front))
        };
        (template.map(|entry| Back::Template(entry, Datum::default())))
            .or_else(|| row().map(|(pile, card)| Back::Row(pile, card)))
            .or_else(|| matches!(self.assets.files.locate(text), Lookup::Found(_)).then(picture))
    }
}

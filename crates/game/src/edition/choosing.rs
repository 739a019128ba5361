//! Chooses each card's template and back.

use overhand_magic::Look;
use overhand_magic::pack::USUAL;
use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_project::pieces::PieceKind;
use overhand_project::settings::Mention;
use overhand_sheet::{Part, is_filler};
use overhand_store::Lookup;
use overhand_template::Datum;
use overhand_template::themes::STANDARD;

use super::piece_templates::SAME;
use super::{Game, Pile};
use crate::assets::is_picture_name;
use crate::catalog::{Entry, names_type};
use crate::model::{Card, Genre};
use crate::{Result, messages};

/// What draws a card's back.
pub enum Back<'a> {
    /// A template, with the text or the picture's name that it is to show.
    Template(&'a Entry, Datum),
    /// The front of another card.
    Row(&'a Pile, &'a Card),
}

impl<'a> Back<'a> {
    /// A template that is given nothing to show.
    pub(crate) fn plain(entry: &'a Entry) -> Self {
        Self::Template(entry, Datum::default())
    }
}

impl Game {
    /// The template for a card's front. One that is named for it but not made for its type is passed over.
    pub fn template_of(
        &self,
        pile: &Pile,
        card: &Card,
        warnings: &mut Vec<Problem>,
    ) -> Result<&Entry> {
        let deck = &pile.deck.settings;
        if !deck.piece.is_card() {
            return self.piece_template(pile, card);
        }
        if let Some(forced) = self.catalog.forced() {
            return Ok(forced);
        }
        if let Some(proxy) = &card.proxy
            && deck.template.is_none()
        {
            return self
                .frame_of(&proxy.look, warnings)
                .map_err(|problem| problem.at(card.place.clone()));
        }
        if deck.images.is_some() {
            return Ok(self.catalog.picture());
        }

        let in_layout = self
            .by_type("template_by_type", card)
            .chain(self.settings.layout("template_default"));
        let mentions = deck
            .template
            .iter()
            .cloned()
            .map(Ok)
            .chain(in_layout.map(Mention::read));
        let mut chosen = None;
        let mut passed_over = None;
        let mut warning = None;
        for mention in mentions {
            let mention = mention?;
            let entry = self.catalog.find(&mention)?;
            if self.may_draw(entry, card) {
                chosen = Some(entry);
                break;
            }
            passed_over = Some(entry);
            warning = Some(type_mismatch(entry, card).at(mention.place));
        }
        if let Some(warning) = warning {
            warnings.push(warning);
        }
        let made_for_it = || {
            self.catalog
                .own()
                .find(|entry| entry.is_made_for(&card.kind, &card.subkind))
        };
        match chosen.or_else(made_for_it).or(passed_over) {
            Some(entry) => Ok(entry),
            None => self.catalog.find(&Mention {
                text: pile.genre.map_or(STANDARD, Genre::template).to_owned(),
                place: card.place.clone(),
            }),
        }
    }

    /// Whether a template's `applies_to_types` allows the card's type. A broken template reports its own error later.
    fn may_draw(&self, entry: &Entry, card: &Card) -> bool {
        let Ok(template) = self.catalog.load(entry) else {
            return true;
        };
        let types = template.applies_to_types();
        types.is_empty()
            || types
                .iter()
                .any(|name| name == "*" || names_type(name, &card.kind, &card.subkind))
    }

    /// A proxy's frame. The built-in pack stands in for a layout that the proxy's own pack lacks.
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
            messages::pack_lacks_layout(pack, layout),
        )
        .hint(messages::add_the_layout(layout));
        warnings.push(problem.clone());
        self.catalog
            .frame(USUAL, layout, styles)
            .ok_or_else(|| problem.into_error())
    }

    /// The id of the template that draws a card's back, if it has one.
    pub fn back_template(&self, pile: &Pile, card: &Card) -> Option<String> {
        let front = self.template_of(pile, card, &mut Vec::new()).ok()?;
        let entry = match self.back_of(pile, card, front).ok()?? {
            Back::Template(entry, _) => entry,
            Back::Row(pile, card) => self.template_of(pile, card, &mut Vec::new()).ok()?,
        };
        Some(entry.id.clone())
    }

    /// A card's back: the one that its own cell or design names, or else the one that `game.json` names for it.
    pub fn back_of<'a>(
        &'a self,
        pile: &'a Pile,
        card: &'a Card,
        front: &'a Entry,
    ) -> Result<Option<Back<'a>>> {
        if let Some(answers) = pile.parts.answers(card, &pile.deck) {
            return self.back_showing(answers, pile, card, front);
        }
        let own = own_back(pile, card).unwrap_or_default();
        if own.text() == "none" {
            return Ok(None);
        }
        let is_card = pile.deck.settings.piece.is_card();
        if own.text() == SAME && !is_card {
            return Ok(Some(Back::Row(pile, card)));
        }
        if is_filler(own.text()) {
            return self.shared_back(pile, card, front);
        }
        if let Some(back) = self.back_called(&own, pile, card) {
            return Ok(Some(back));
        }
        self.back_showing(own, pile, card, front)
    }

    /// The back that shows a text: the template that the game names for backs, or else that of the front's theme.
    fn back_showing<'a>(
        &'a self,
        text: Datum,
        pile: &Pile,
        card: &Card,
        front: &'a Entry,
    ) -> Result<Option<Back<'a>>> {
        let entry = self
            .back_in_settings(pile, card)?
            .and_then(|named| self.catalog.get(&named.text))
            .or_else(|| match pile.deck.settings.piece.is_card() {
                true => self.theme_back(front),
                false => Some(self.shared_piece_back(front)),
            });
        Ok(entry.map(|entry| Back::Template(entry, text)))
    }

    /// Whether a card's own cell gives it a back that says something of its own: a text, or another card.
    pub fn has_own_back(&self, pile: &Pile, card: &Card) -> bool {
        match self.back_of(pile, card, self.catalog.picture()) {
            Ok(Some(Back::Template(_, text))) => !text.is_empty() && !is_picture_name(text.text()),
            Ok(Some(Back::Row(..))) => own_back(pile, card).is_some_and(|cell| !cell.is_empty()),
            Ok(None) | Err(_) => false,
        }
    }

    /// The back that `game.json` gives a card, whatever the card's own cell says.
    pub(crate) fn shared_back<'a>(
        &'a self,
        pile: &'a Pile,
        card: &'a Card,
        front: &'a Entry,
    ) -> Result<Option<Back<'a>>> {
        let is_card = pile.deck.settings.piece.is_card();
        let of_game = self.settings.layout("back_default");
        let game_has_backs = of_game.is_some_and(|back| back.string() != Ok("none"));
        match self.back_in_settings(pile, card)? {
            Some(named) if named.text == SAME => Ok(Some(Back::Row(pile, card))),
            None if !is_card && game_has_backs => Ok(self.usual_back(pile, card, front)),
            Some(named) if named.text != "none" => self.named_back(&named, pile, card).map(Some),
            _ => Ok(None),
        }
    }

    /// What `game.json` names as the back of the card's type, or else of its deck, or else of the whole game.
    fn back_in_settings(&self, pile: &Pile, card: &Card) -> Result<Option<Mention>> {
        // The backs in `card_layout` are made for cards.
        if !pile.deck.settings.piece.is_card() {
            return Ok(pile.deck.settings.back.clone());
        }
        let of_type = self
            .by_type("back_by_type", card)
            .next()
            .map(Mention::read)
            .transpose()?;
        let of_game = self
            .settings
            .layout("back_default")
            .map(Mention::read)
            .transpose()?;
        Ok(of_type
            .or_else(|| pile.deck.settings.back.clone())
            .or(of_game))
    }

    fn named_back<'a>(&'a self, named: &Mention, pile: &'a Pile, card: &Card) -> Result<Back<'a>> {
        let name = Datum::from(&*named.text).at(named.place.clone());
        match self.back_called(&name, pile, card) {
            Some(back) => Ok(back),
            None => self.catalog.find(named).map(Back::plain),
        }
    }

    /// Whether any card that is wanted has been given a back.
    pub fn names_backs(&self) -> bool {
        let any_front = self.catalog.picture();
        self.wanted_cards()
            .any(|(pile, card)| matches!(self.back_of(pile, card, any_front), Ok(Some(_))))
    }

    /// Whether anything in the game has been given a back, whether the job is for it or not.
    pub fn has_any_back(&self) -> bool {
        let any_front = self.catalog.picture();
        self.positions().any(|position| {
            let (pile, card) = self.card_at(position);
            matches!(self.back_of(pile, card, any_front), Ok(Some(_)))
        })
    }

    /// Whether a row's Back cell says `none`, or is empty in a deck whose `back` says that.
    pub fn refuses_back(&self, pile: &Pile, card: &Card) -> bool {
        let own = own_back(pile, card).unwrap_or_default();
        let of_deck = pile.deck.settings.back.as_ref();
        own.text() == "none"
            || is_filler(own.text()) && of_deck.is_some_and(|back| back.text == "none")
    }

    /// The back that goes with a front's theme, or else the standard theme's.
    pub fn theme_back(&self, front: &Entry) -> Option<&Entry> {
        let theme = front.id.split('_').next().unwrap_or_default();
        let own = self.catalog.get(&format!("{theme}_back"));
        own.or_else(|| self.catalog.get(&format!("{STANDARD}_back")))
    }

    /// The card that a back is named as. It may be one that its deck's `where` leaves out, or that has been renamed.
    fn back_card_called(&self, name: &str) -> Option<(&Pile, &Card)> {
        if let Some(found) = self.card_called(name) {
            return Some(found);
        }
        let ids = [name.to_lowercase(), names::slug(name)];
        for pile in &self.piles {
            let mut cards = pile.cards.iter().chain(&pile.filtered_out);
            if let Some(&row) = ids.iter().find_map(|id| pile.backs.get(id))
                && let Some(card) = cards.find(|card| card.row == row)
            {
                return Some((pile, card));
            }
        }
        None
    }

    /// The picture, template or other card that a name stands for.
    fn back_called<'a>(&'a self, name: &Datum, deck: &'a Pile, front: &Card) -> Option<Back<'a>> {
        let text = name.text();
        let as_picture = Back::Template(self.catalog.picture(), name.clone());
        if is_picture_name(text) {
            return Some(as_picture);
        }
        // A theme for fronts does not count, since an answer on a quiz card may happen to be its name.
        if let Some(entry) = self.catalog.get(text)
            && (entry.is_own || entry.id.ends_with("_back"))
        {
            return Some(Back::plain(entry));
        }
        // A piece's back is a row of its own deck before any other, and never a thing of another kind.
        let kind = deck.deck.settings.piece.kind;
        let id = names::slug(text);
        let mut in_deck = deck.cards.iter().chain(&deck.filtered_out);
        if kind != PieceKind::Card
            && let Some(card) = in_deck.find(|card| card.id.eq_ignore_ascii_case(&id))
        {
            return Some(Back::Row(deck, card));
        }
        if let Some((pile, card)) = self.back_card_called(text)
            && !std::ptr::eq(card, front)
            && pile.deck.settings.piece.kind == kind
        {
            return Some(Back::Row(pile, card));
        }
        match self.assets.files.locate(text) {
            Lookup::Found(_) => Some(as_picture),
            _ => None,
        }
    }
}

/// What a card's Back cell holds, or what a proxy's design says of its back.
fn own_back(pile: &Pile, card: &Card) -> Option<Datum> {
    if let Some(at) = pile.deck.column(Part::Back)
        && let Some(cells) = card.fields.get("attributes")
        && let Some(cell) = cells.field(&pile.deck.table.columns[at].key)
    {
        return Some(cell.clone());
    }
    card.recipe()?.design.json.get("back").map(Datum::from)
}

fn type_mismatch(entry: &Entry, card: &Card) -> Problem {
    let wording = messages::template_is_for_another_type(&entry.id, &card.kind);
    Problem::warning(Kind::TemplateMismatch, wording)
        .with_fact("type", &card.kind)
        .hint(messages::add_the_type())
}

//! Finds the look that suits a game: its theme's, or one with the fonts and the colour of its own cards.

use std::collections::BTreeMap;
use std::path::Path;

use overhand_book::{Game as _, Look, Theme};
use overhand_json::Json;
use overhand_paint::image::Picture;
use overhand_paint::text::Mention;
use overhand_paint::{Color, Node, Paint, Scene};
use overhand_template::{Assets as _, icons, palette};

use super::contents::Contents;
use crate::edition::{Game, Pile};
use crate::faces::WithBack;
use crate::model::Card;

/// The sign of a game whose name suggests none.
const USUAL_EMBLEM: &str = "card-random";
/// A colour that is less vivid than this is a grey.
const LEAST_CHROMA: f64 = 0.05;
/// A font that sets fewer letters than this on a card is not its text's.
const LEAST_BODY_LETTERS: usize = 30;

/// The look of the game's first card, with the fonts and the colour that `card_layout` sets.
pub(super) fn of<'a>(game: &'a Game, contents: &Contents<'a>) -> Look {
    let color = palette::color_for(&game.settings.name);
    let mut look = Look::of(Theme::Standard, color);
    if let Some((pile, card)) = first_card(game) {
        if let Some(theme) = theme_of(game, pile, card) {
            look = Look::of(theme, color);
        } else if let Ok(face) = contents.face(pile, card, WithBack::No) {
            take_fonts(&mut look, &face.scene);
            look.color = main_color(&face.scene).unwrap_or(color);
        }
    }

    if let Some(families) = layout_value(game, "fonts", "display").map(families_in) {
        look.display.splice(0..0, families);
    }
    if let Some(families) = layout_value(game, "fonts", "body").map(families_in) {
        look.set_body(families);
    }
    if let Some(color) = layout_text(game, "colors", "back").and_then(Color::parse) {
        look.color = color;
    }
    look
}

/// The sign that the backs of the game's cards have.
pub(super) fn emblem(game: &Game, contents: &Contents<'_>) -> Option<Picture> {
    let named = layout_text(game, "values", "emblem").unwrap_or_default();
    if game.assets.icon(named).is_some() {
        return contents.icon(named, Mention::Possible).ok()?;
    }
    let icon = icons::find(named)
        .or_else(|| icons::suiting(&game.settings.name))
        .or_else(|| icons::find(USUAL_EMBLEM))?;
    contents.library_icons.borrow_mut().insert(icon.name);
    Some(Picture::Drawing(icon.glyph()))
}

fn layout_value<'a>(game: &'a Game, section: &str, name: &str) -> Option<&'a Json> {
    game.settings.layout(section)?.get(name)
}

fn layout_text<'a>(game: &'a Game, section: &str, name: &str) -> Option<&'a str> {
    layout_value(game, section, name)?.string().ok()
}

/// The font families in a value that is one name or a list of them.
fn families_in(json: &Json) -> Vec<String> {
    let names = json.array().unwrap_or(std::slice::from_ref(json));
    names
        .iter()
        .filter_map(|name| Some(name.string().ok()?.to_owned()))
        .collect()
}

/// The first card that is printed, or the first piece of a game that has no cards.
fn first_card(game: &Game) -> Option<(&Pile, &Card)> {
    let of_cards = game
        .piles
        .iter()
        .filter(|pile| pile.deck.settings.piece.is_card());
    of_cards.chain(&game.piles).find_map(|pile| {
        let card = pile.cards.iter().find(|card| card.copies > 0)?;
        Some((pile, card))
    })
}

/// The built-in theme that a card's template is part of, or extends.
fn theme_of(game: &Game, pile: &Pile, card: &Card) -> Option<Theme> {
    let entry = game.template_of(pile, card, &mut Vec::new()).ok()?;
    let template = game.catalog.load(entry).ok()?;
    let stems = template
        .files
        .iter()
        .filter_map(|file| Path::new(&**file).file_stem()?.to_str());
    let mut ids = [entry.id.as_str()].into_iter().chain(stems);
    ids.find_map(|id| Theme::named(id.split('_').next()?))
}

/// Gives the headings the font of a card's largest word, and the text the font that most of its letters are in.
fn take_fonts(look: &mut Look, card: &Scene) {
    let mut largest = 0.0;
    let mut letters_by_family: BTreeMap<String, usize> = BTreeMap::new();
    card.walk(&mut |node| {
        let Node::Glyphs(run) = node else {
            return;
        };
        let letters = run
            .text
            .chars()
            .filter(|letter| letter.is_alphabetic())
            .count();
        *letters_by_family.entry(run.font.family()).or_default() += letters;
        if letters > 1 && run.size > largest {
            largest = run.size;
            look.display = vec![run.font.family()];
        }
    });
    let commonest = letters_by_family
        .into_iter()
        .max_by_key(|(_, letters)| *letters);
    if let Some((family, LEAST_BODY_LETTERS..)) = commonest {
        look.set_body(vec![family]);
    }
}

/// The colour, other than a grey, that fills the largest shape on a card.
fn main_color(card: &Scene) -> Option<Color> {
    let mut largest = 0.0;
    let mut main = None;
    for leaf in card.leaves() {
        if let Node::Shape(shape) = leaf.node
            && let Some(Paint::Solid(color)) = shape.fill
            && color.is_opaque()
            && color.to_oklch().chroma >= LEAST_CHROMA
            && let Some(bounds) = leaf.bounds()
            && bounds.area() > largest
        {
            largest = bounds.area();
            main = Some(color);
        }
    }
    main
}

//! Boils a row down to what fits on a small piece: a label, a value, an icon and a colour.

use overhand_paint::Color;
use overhand_project::pieces::{Piece, PieceKind};
use overhand_sheet::{Part, is_filler};
use overhand_template::{Data, Datum, icons, palette};

use super::{Pairs, flag, number};
use crate::deck::Deck;
use crate::edition::Game;
use crate::model::Card;

/// The keys of the columns that hold a piece's value, whatever part they were taken to play.
const VALUE_KEYS: [&str; 7] = [
    "value", "number", "pips", "points", "valor", "wert", "valeur",
];
/// The names of a face that shows nothing.
const BLANKS: [&str; 5] = ["blank", "empty", "nothing", "vacía", "en blanco"];
const MOST_PIPS: u32 = 6;

pub(super) fn of(piece: &Piece, game: &Game, deck: &Deck, card: &Card, parts: &Datum) -> Pairs {
    let part = |key: &str| parts.field(key).cloned().unwrap_or_default();
    let name = part("name");
    let (value_in_name, rest_of_name) = split_value(name.text());
    let mut label = name.clone();
    let mut value = own_value(deck, card, parts);
    if !value_in_name.is_empty() && (value.is_empty() || value.text() == value_in_name) {
        value = with_text(&name, value_in_name);
        label = with_text(&name, rest_of_name);
    }
    let is_die = piece.kind == PieceKind::Die;
    let own_name = deck.own_text(card.row, Part::Name).unwrap_or_default();
    let is_blank = is_die && BLANKS.contains(&own_name.to_lowercase().as_str());
    if is_blank || is_filler(label.text()) {
        label = Datum::default();
    }

    let own_icon = part("icon");
    let suiting_icon = icons::suiting(own_name).filter(|_| !is_blank);
    let icon = match suiting_icon {
        Some(icon) if own_icon.is_empty() => icon.name.into(),
        _ => own_icon.clone(),
    };
    let pips = match value.text().parse() {
        Ok(pips) if is_die && icon.is_empty() && label.is_empty() && has_pips(deck) => pips,
        _ => 0,
    };
    let color = color_of(piece, game, deck, card, &part("color"));
    let lightness = ground_lightness(color);
    vec![
        ("label", label),
        ("value", value),
        ("icon", icon),
        ("is_icon_guessed", flag(own_icon.is_empty())),
        ("symbol", symbol(deck, card, parts)),
        ("pips", number(f64::from(pips.min(MOST_PIPS)))),
        ("color", color.to_string().as_str().into()),
        ("lightness", number(lightness)),
        ("is_light", flag(lightness > 0.65)),
    ]
}

fn with_text(datum: &Datum, text: &str) -> Datum {
    Datum {
        place: datum.place.clone(),
        ..text.into()
    }
}

/// Parts a name such as `+1 Attack` or `5` into its number and the rest.
fn split_value(name: &str) -> (&str, &str) {
    let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
    let has_digit = first.contains(|letter: char| letter.is_ascii_digit());
    let has_word = first.contains(|letter: char| letter.is_alphabetic() && letter != 'x');
    if has_digit && !has_word {
        (first, rest.trim())
    } else {
        ("", name)
    }
}

/// The cell of a column of values, or else the cost and the stats with strokes between.
fn own_value(deck: &Deck, card: &Card, parts: &Datum) -> Datum {
    for column in &deck.table.columns {
        if VALUE_KEYS.contains(&column.key.as_str())
            && column.part != Part::Copies
            && let Some(cells) = card.fields.get("attributes")
            && let Some(cell) = cells.field(&column.key)
            && !is_filler(cell.text())
        {
            return cell.clone();
        }
    }
    let mut values: Vec<&Datum> = parts.field("cost").into_iter().collect();
    if let Some(Data::List(stats)) = parts.field("stats").map(|stats| &stats.data) {
        values.extend(stats.iter().filter_map(|stat| stat.field("value")));
    }
    values.retain(|value| !value.is_empty());
    let texts: Vec<&str> = values.iter().map(|value| value.text()).collect();
    match values.first() {
        Some(first) => with_text(first, &texts.join("/")),
        None => Datum::default(),
    }
}

/// An Icon cell that holds an emoji or a letter or two, and so is shown as it is.
fn symbol(deck: &Deck, card: &Card, parts: &Datum) -> Datum {
    let is_drawn = parts.field("icon").is_some_and(|icon| !icon.is_empty());
    match deck.own_text(card.row, Part::Icon) {
        Some(text) if !is_drawn && !text.contains(|letter: char| letter.is_ascii_lowercase()) => {
            text.into()
        }
        _ => Datum::default(),
    }
}

/// Whether a die shows its numbers as pips, which it does if it has six faces or fewer and no number above six.
fn has_pips(deck: &Deck) -> bool {
    let rows = &deck.table.rows;
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    rows.len() <= MOST_PIPS as usize
        && !cells.any(|cell| {
            cell.text
                .parse()
                .is_ok_and(|number: u32| number > MOST_PIPS)
        })
}

/// A piece with no colour or type has the colour that its name suggests, so that wood and gold differ at a glance. The
/// faces of a die keep the colour of their deck, and a board has that of the game.
fn color_of(piece: &Piece, game: &Game, deck: &Deck, card: &Card, usual: &Datum) -> Color {
    let is_sorted = [Part::Color, Part::Type]
        .iter()
        .any(|part| deck.own_text(card.row, *part).is_some());
    if !is_sorted && piece.kind == PieceKind::Board {
        return palette::color_for(&game.settings.name);
    }
    let goes_by_name = !is_sorted && piece.kind != PieceKind::Die;
    let usual = Color::parse(usual.text()).unwrap_or(Color::BLACK);
    let Some(name) = deck.own_text(card.row, Part::Name).filter(|_| goes_by_name) else {
        return usual;
    };
    let (_, words) = split_value(name);
    if words.is_empty() {
        return usual;
    }
    let by_word = words.split(' ').find_map(palette::meant_by);
    by_word.unwrap_or_else(|| palette::color_for(words))
}

/// How light a piece of this colour is. Yellow and white stay light and black stays dark, and none is so middling that
/// neither light nor dark marks would read on it.
fn ground_lightness(color: Color) -> f64 {
    let color = color.to_oklch();
    let is_yellow = (70.0..118.0).contains(&color.hue) && color.chroma > 0.04;
    if is_yellow {
        0.84
    } else if color.lightness > 0.73 {
        color.lightness.min(0.93)
    } else {
        color.lightness.clamp(0.26, 0.53)
    }
}

//! The export for Tabletop Simulator: sheets of cards, and a Saved Object with its thumbnail.

use overhand_game::edition::Game;
use overhand_paint::DPI;
use overhand_paint::raster::Format;
use overhand_press::atlas::Atlas;
use overhand_press::tts;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::names;
use overhand_store as store;

use super::ExportOptions;
use super::groups::Group;
use super::sheets::{Placed, SheetPainter, Table};
use super::writer::Writer;
use crate::{Result, Side, messages};

const THUMBNAIL_SIDE: u32 = 256;

/// Writes one edition's files.
pub(super) fn export(
    groups: &mut [Group<'_>],
    options: &ExportOptions,
    writer: &mut Writer<'_>,
) -> Result<()> {
    if options.format == Format::WebP {
        return Err(
            Problem::error(Kind::Usage, messages::tts_cannot_load_webp())
                .hint(messages::choose_png_or_jpeg())
                .at(Place::file("--format")),
        );
    }
    let game = writer.game;
    let mut painter = SheetPainter {
        writer,
        options,
        table: Table::Tts,
    };
    let mut decks = Vec::new();
    let mut sheets = Vec::new();
    for group in groups.iter_mut() {
        let first_sheet = sheets.len();
        for sheet in painter.write_sheets(group)? {
            sheets.push(tts::Sheet {
                atlas: sheet.atlas,
                face_url: address_of(&sheet.fronts, &painter),
                back_url: address_of(&sheet.backs.unwrap_or_default(), &painter),
                has_unique_backs: sheet.has_unique_backs,
            });
        }
        let placed = painter.placed(group);
        if !placed.is_empty() {
            decks.push(deck(game, group, &placed, first_sheet));
        }
    }
    if decks.is_empty() {
        return Ok(());
    }
    let Some(thumbnail) = thumbnail(groups, &painter) else {
        return Ok(());
    };
    let name = names::file_stem(&names::slug(&game.settings.name)) + &game.edition.suffix();
    let saved_object = tts::saved_object(&title(game), &decks, &sheets);
    writer.write_index(format!("{name}.png"), &thumbnail)?;
    writer.write_index(format!("{name}.json"), saved_object.as_bytes())
}

/// Describes a group, whose sheets start at the position `first_sheet` among those of all groups.
fn deck(game: &Game, group: &Group<'_>, placed: &[Placed<'_>], first_sheet: usize) -> tts::Deck {
    let mut cards = Vec::new();
    for Placed { item, sheet, cell } in placed {
        cards.push(tts::Card {
            name: item.card.words("name"),
            description: item.card.words("rules_text"),
            copies: item.card.copies,
            sheet: first_sheet + sheet,
            cell: *cell,
            is_sideways: item.is_sideways,
        });
    }
    let name = if game.piles.len() > 1 {
        &group.pile.deck.name
    } else {
        &game.settings.name
    };
    tts::Deck {
        name: if group.is_further {
            format!("{name} (continued)")
        } else {
            name.clone()
        },
        size: group.size,
        shape: group.shape,
        cards,
    }
}

/// Where the table is to load a picture from: the web folder that the user has given, else this computer.
fn address_of(file: &str, painter: &SheetPainter<'_, '_>) -> String {
    if let Some(folder) = &painter.options.url {
        return format!("{folder}/{file}");
    }
    let path = store::absolute(&painter.writer.output.path(file));
    format!("file:///{}", path.to_string_lossy().trim_start_matches('/'))
}

/// A square PNG with the first card's front in its middle.
fn thumbnail(groups: &[Group<'_>], painter: &SheetPainter<'_, '_>) -> Option<Vec<u8>> {
    let mut items = groups.iter().flat_map(|group| &group.items);
    let face = items.find_map(|item| item.face(Side::Front))?;
    let scale = f64::from(THUMBNAIL_SIDE) / face.size().max_side();
    let size = (face.size() * scale).round();
    let card = painter
        .paint(face, size.width as u32, size.height as u32)
        .ok()?;
    let mut picture = Atlas::holding(1, (THUMBNAIL_SIDE, THUMBNAIL_SIDE), 1).blank();
    let left = (THUMBNAIL_SIDE - card.width) / 2;
    let top = (THUMBNAIL_SIDE - card.height) / 2;
    picture.paste(&card, left, top);
    Format::Png.encode(&picture, DPI).ok()
}

/// The game's name, followed by any language and variant.
fn title(game: &Game) -> String {
    let name = &game.settings.name;
    match (&game.edition.language, &game.edition.variant) {
        (Some(language), Some(variant)) => format!("{name} ({language}, {variant})"),
        (Some(only), None) | (None, Some(only)) => format!("{name} ({only})"),
        (None, None) => name.clone(),
    }
}

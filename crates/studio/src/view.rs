//! A loaded game, as the page is told of it.

use overhand_game::catalog::Entry;
use overhand_game::deck::Deck;
use overhand_game::edition::Pile;
use overhand_game::loaded::Loaded;
use overhand_game::model::{Card, number_in};
use overhand_json::Json;
use overhand_problem::{Problem, Spot};
use overhand_project::files::{has_extension, shown};
use overhand_store as store;
use overhand_template::Assets as _;

use super::protocol::{
    CardView, ColumnView, DeckView, GameView, History, ProblemView, TemplateEntry,
};
use crate::magic::{add_lines, pack_views};
use crate::problems::placed_problem;

pub(crate) fn game_view(
    loaded: &Loaded,
    revision: u64,
    history: History,
    faults: &[Problem],
) -> GameView {
    let (game, folder) = (&loaded.game, &loaded.project.folder);
    let mut decks: Vec<DeckView> = game
        .piles
        .iter()
        .zip(&loaded.keys)
        .map(|(pile, keys)| deck_view(loaded, pile, keys))
        .collect();
    add_lines(loaded, &mut decks);
    let is_source = |name: &String| !["out", "schemas", "originals"].contains(&&**name);
    let files = folder
        .names()
        .into_iter()
        .filter(is_source)
        .flat_map(|name| match folder.root().join(&name) {
            path if path.is_symlink() => Vec::new(),
            path if store::is_folder(&path) => folder.all_files(&name),
            _ => vec![name],
        });
    GameView {
        revision,
        name: game.settings.name.clone(),
        folder: shown(folder.root()),
        language: game.settings.language.clone(),
        languages: game.languages.iter().cloned().collect(),
        variants: game.settings.variants.clone(),
        settings: game.settings.base.to_value(),
        decks,
        templates: game
            .catalog
            .all()
            .map(|entry| template_entry(loaded, entry))
            .collect(),
        fonts: game
            .assets
            .fonts()
            .families()
            .into_iter()
            .map(str::to_owned)
            .collect(),
        icons: game
            .assets
            .icon_names()
            .into_iter()
            .map(str::to_owned)
            .collect(),
        files: files.collect(),
        shops: overhand_jobs::shops(&loaded.project),
        packs: pack_views(loaded),
        history,
        is_stale: !faults.is_empty(),
        problems: faults
            .iter()
            .map(ProblemView::from)
            .chain(
                loaded
                    .problems
                    .iter()
                    .map(|problem| placed_problem(loaded, problem)),
            )
            .collect(),
    }
}

/// What kind of file a deck comes from.
pub(crate) fn source_of(loaded: &Loaded, deck: &Deck) -> &'static str {
    let (settings, table) = (&deck.settings, &deck.table);
    // Not on its side, and not with its columns in another order further down.
    let is_plain = || {
        let is_in_line = |row: &overhand_sheet::Row| {
            // The columns of art that was set before the sheet could be written to lie in no file.
            row.cells
                .iter()
                .zip(&table.columns)
                .take(deck.lasting.columns.len())
                .all(
                    |(cell, column)| match (cell.spot, row.cells[0].spot, column.place.spot) {
                        (
                            Spot::Cell { row, column },
                            Spot::Cell { row: first, .. },
                            Spot::Cell { column: own, .. },
                        ) => (row, column) == (first, own),
                        _ => false,
                    },
                )
        };
        table.place.worksheet.is_none()
            && table.rows.iter().all(is_in_line)
            && store::inside(loaded.project.folder.root(), &table.place.file).is_ok()
    };
    match &settings.sheet {
        _ if settings.decklist.is_some() => "decklist",
        _ if deck.lasting.source.is_empty() => "other",
        Some(_) if settings.combine.is_some() || settings.images.is_some() => "other",
        Some(sheet) if overhand_fetch::is_url(&sheet.text) => "link",
        Some(_) if has_extension(&table.place.file, &["csv", "tsv", "txt"]) && is_plain() => "csv",
        Some(_) => "workbook",
        None => "other",
    }
}

fn deck_view(loaded: &Loaded, pile: &Pile, keys: &[String]) -> DeckView {
    let (deck, table) = (&pile.deck, &pile.deck.table);
    let columns = table
        .columns
        .iter()
        .enumerate()
        .map(|(at, column)| ColumnView {
            id: deck.column_id(at),
            key: column.key.clone(),
            header: column.header.clone(),
            part: column.part.name(),
            language: column.translates.as_ref().map(|of| of.language.clone()),
        });
    let card = |(card, key): (&Card, &String)| CardView {
        key: key.clone(),
        id: card.id.clone(),
        name: Some(card.words("name"))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| card.id.clone()),
        kind: card.kind.clone(),
        subkind: card.subkind.clone(),
        copies: card.copies,
        template: loaded
            .game
            .template_of(pile, card, &mut Vec::new())
            .ok()
            .map(|entry| entry.id.clone()),
        cells: table.rows[card.row]
            .cells
            .iter()
            .map(|cell| cell.text.to_string())
            .collect(),
        numbers: table.rows[card.row]
            .cells
            .iter()
            .map(|cell| number_in(&cell.text))
            .collect(),
        is_left_out: pile.is_left_out(card),
        proxy: super::magic::proxy_view(card),
    };
    let source = source_of(loaded, deck);
    DeckView {
        id: deck.id.clone(),
        name: deck.name.clone(),
        index: deck.settings.index,
        source,
        file: deck
            .settings
            .sheet
            .as_ref()
            .filter(|_| source == "link")
            .map_or_else(|| table.place.file.to_string(), |link| link.text.clone()),
        worksheet: table.place.worksheet.as_deref().map(str::to_owned),
        has_header: table.header_line().is_some(),
        columns: columns.collect(),
        cards: pile.cards.iter().zip(keys).map(card).collect(),
        lines: Vec::new(),
    }
}

fn template_entry(loaded: &Loaded, entry: &Entry) -> TemplateEntry {
    // Only the game's own can have their types from another that they extend.
    let loaded = entry
        .is_own
        .then(|| loaded.game.catalog.load(entry).ok())
        .flatten();
    let name = entry
        .json()
        .ok()
        .and_then(|json| json.get("_meta")?.get("name"))
        .map(Json::string);
    TemplateEntry {
        id: entry.id.clone(),
        name: name.and_then(Result::ok).unwrap_or(&entry.id).to_owned(),
        file: entry.file.clone(),
        pack: entry.pack.clone(),
        is_back: entry.is_back(),
        applies_to_types: loaded
            .map(|template| template.applies_to_types().to_vec())
            .unwrap_or_default(),
    }
}

//! A loaded game, as the page is told of it.

use overhand_game::catalog::Entry;
use overhand_game::deck::Deck;
use overhand_game::edition::Pile;
use overhand_game::loaded::Loaded;
use overhand_game::model::{Card, number_in};
use overhand_problem::{Problem, Spot};
use overhand_project::files::{has_extension, shown};
use overhand_sheet::Row;
use overhand_store::{self as store, Folder};
use overhand_template::Assets as _;

use crate::Studio;
use crate::magic::{add_lines, pack_views, proxy_view};
use crate::problems::placed_problem;
use crate::protocol::{
    CardView, ColumnView, DeckSource, DeckView, EditionName, FixedCell, FixedReason, GameView,
    History, Opening, PieceKind, ProblemView, TemplateEntry,
};

/// The folders whose files Overhand makes, and the page does not list.
const GENERATED_FOLDERS: [&str; 3] = ["out", "schemas", "originals"];

impl Studio {
    /// The game in one edition, or why there is none.
    pub fn game(&self, name: &EditionName) -> Opening {
        let revision = self.signals.revision();
        let history = self.history();
        let edition = self.edition(name);
        if let Some(loaded) = &edition.loaded {
            let view = game_view(loaded, revision, history, &edition.faults);
            return Opening::Open(Box::new(view));
        }
        if !self.has_game() {
            return self.empty_opening();
        }
        Opening::Broken {
            problems: edition.faults.iter().map(ProblemView::from).collect(),
        }
    }
}

fn game_view(loaded: &Loaded, revision: u64, history: History, faults: &[Problem]) -> GameView {
    let game = &loaded.game;
    let folder = &loaded.project.folder;
    let mut decks = Vec::new();
    for (pile, keys) in game.piles.iter().zip(&loaded.keys) {
        decks.push(deck_view(loaded, pile, keys));
    }
    add_lines(loaded, &mut decks);
    let mut problems: Vec<ProblemView> = faults.iter().map(ProblemView::from).collect();
    for problem in &loaded.problems {
        problems.push(placed_problem(loaded, problem));
    }
    let templates = game.catalog.all();
    let templates = templates.filter(|entry| is_worth_listing(entry, game));
    let fonts = game.assets.fonts().families();
    let icons = game.assets.icon_names();
    GameView {
        revision,
        name: game.settings.name.clone(),
        folder: shown(folder.root()),
        language: game.settings.language.clone(),
        languages: game.languages.iter().cloned().collect(),
        variants: game.settings.variants.clone(),
        settings: game.settings.base.to_value(),
        decks,
        templates: templates
            .map(|entry| template_entry(loaded, entry))
            .collect(),
        fonts: fonts.into_iter().map(str::to_owned).collect(),
        icons: icons.into_iter().map(str::to_owned).collect(),
        files: listed_files(folder),
        shops: overhand_jobs::shops(&loaded.project),
        packs: pack_views(loaded),
        history,
        is_stale: !faults.is_empty(),
        problems,
    }
}

/// The game's files, without its results and without links.
fn listed_files(folder: &Folder) -> Vec<String> {
    let mut files = Vec::new();
    for name in folder.names() {
        let path = folder.root().join(&name);
        if GENERATED_FOLDERS.contains(&name.as_str()) || path.is_symlink() {
            continue;
        }
        if store::is_folder(&path) {
            files.extend(folder.all_files(&name));
        } else {
            files.push(name);
        }
    }
    files
}

/// The name of the card with this key, if it is in the game and has one.
pub(crate) fn card_name(loaded: &Loaded, key: &str) -> Option<String> {
    let (_, card) = loaded.card(key).ok()?;
    let name = card.words("name");
    if name.is_empty() { None } else { Some(name) }
}

/// What kind of file a deck comes from.
pub(crate) fn source_of(loaded: &Loaded, deck: &Deck) -> DeckSource {
    let settings = &deck.settings;
    if settings.decklist.is_some() {
        return DeckSource::Decklist;
    }
    let Some(sheet) = &settings.sheet else {
        return DeckSource::Other;
    };
    if deck.lasting.source.is_empty() || settings.combine.is_some() || settings.images.is_some() {
        DeckSource::Other
    } else if overhand_fetch::is_url(&sheet.text) {
        DeckSource::Link
    } else if is_editable_csv(loaded, deck) {
        DeckSource::Csv
    } else if is_editable_worksheet(loaded, deck) {
        DeckSource::Worksheet
    } else {
        DeckSource::Workbook
    }
}

/// Whether a deck's sheet is a text file in the game's own folder, with one card to a line.
fn is_editable_csv(loaded: &Loaded, deck: &Deck) -> bool {
    let table = &deck.table;
    has_extension(&table.place.file, &["csv", "tsv", "txt"])
        && table.place.worksheet.is_none()
        && !table.reading.has_joined_cells
        && table.rows.iter().all(|row| is_under_headers(deck, row))
        && store::inside(loaded.project.folder.root(), &table.place.file).is_ok()
}

/// Whether a deck's sheet is a workbook in the game's own folder that can be written, with each cell under its header.
fn is_editable_worksheet(loaded: &Loaded, deck: &Deck) -> bool {
    let table = &deck.table;
    let column_of = |spot| match spot {
        Spot::Cell { column, .. } => Some(column),
        _ => None,
    };
    let is_in_columns = |row: &Row| {
        let mut cells = row.cells.iter().zip(&table.columns);
        cells.all(|(cell, header)| column_of(cell.spot) == column_of(header.place.spot))
    };
    has_extension(&table.place.file, &["xlsx", "xlsm", "ods"])
        && table.place.worksheet.is_some()
        && table.rows.iter().all(is_in_columns)
        && store::inside(loaded.project.folder.root(), &table.place.file).is_ok()
}

/// The cells of a row that a formula or a picture fills, if any are.
fn fixed_cells(deck: &Deck, row: usize) -> Option<Vec<FixedCell>> {
    let mut fixed = Vec::new();
    for (index, cell) in deck.table.rows[row].cells.iter().enumerate() {
        let reason = if cell.is_picture() {
            FixedReason::Picture
        } else if cell.is_stale() {
            FixedReason::Stale
        } else if cell.formula().is_some() {
            FixedReason::Formula
        } else {
            continue;
        };
        let column = deck.column_id(index);
        fixed.push(FixedCell { column, reason });
    }
    if fixed.is_empty() { None } else { Some(fixed) }
}

/// Whether a card's cells lie on one line, each under its header. They do not in a sheet that is on its side, or that
/// has its columns in another order further down.
fn is_under_headers(deck: &Deck, row: &Row) -> bool {
    // Further columns hold art that was set before the sheet could be written to, and lie in no file.
    let columns_in_file = deck.table.columns.iter().take(deck.lasting.columns.len());
    for (cell, header) in row.cells.iter().zip(columns_in_file) {
        let Spot::Cell { row: line, .. } = row.cells[0].spot else {
            return false;
        };
        let Spot::Cell { column, .. } = header.place.spot else {
            return false;
        };
        let expected = Spot::Cell { row: line, column };
        if cell.spot != expected {
            return false;
        }
    }
    true
}

/// The column at this position of a deck's table.
pub(crate) fn column_view(deck: &Deck, index: usize) -> ColumnView {
    let column = &deck.table.columns[index];
    ColumnView {
        id: deck.column_id(index),
        key: column.key.clone(),
        header: column.header.clone(),
        part: column.part.name(),
        language: column.translates.as_ref().map(|of| of.language.clone()),
    }
}

fn deck_view(loaded: &Loaded, pile: &Pile, keys: &[String]) -> DeckView {
    let deck = &pile.deck;
    let table = &deck.table;
    let columns = (0..table.columns.len()).map(|index| column_view(deck, index));
    let columns = columns.collect();
    let mut cards = Vec::new();
    for (card, key) in pile.cards.iter().zip(keys) {
        cards.push(card_view(loaded, pile, card, key));
    }
    let source = source_of(loaded, deck);
    let file = match &deck.settings.sheet {
        Some(link) if source == DeckSource::Link => link.text.clone(),
        _ => table.place.file.to_string(),
    };
    DeckView {
        id: deck.id.clone(),
        name: deck.name.clone(),
        kind: PieceKind(deck.settings.piece.kind.name()),
        index: deck.settings.index,
        source,
        file,
        worksheet: table.place.worksheet.as_deref().map(str::to_owned),
        table: table.reading.name.as_ref().map(ToString::to_string),
        has_header: table.header_line().is_some(),
        columns,
        cards,
        lines: Vec::new(),
    }
}

fn card_view(loaded: &Loaded, pile: &Pile, card: &Card, key: &str) -> CardView {
    let mut name = card.words("name");
    if name.is_empty() {
        name = card.id.clone();
    }
    let template = loaded.game.template_of(pile, card, &mut Vec::new()).ok();
    let cells = &pile.deck.table.rows[card.row].cells;
    CardView {
        key: key.to_owned(),
        id: card.id.clone(),
        name,
        kind: card.kind.clone(),
        subkind: card.subkind.clone(),
        copies: card.copies,
        sets: overhand_jobs::sets_of(&loaded.game, pile),
        template: template.map(|entry| entry.id.clone()),
        cells: cells.iter().map(|cell| cell.text.to_string()).collect(),
        numbers: cells.iter().map(|cell| number_in(&cell.text)).collect(),
        fixed: fixed_cells(&pile.deck, card.row),
        is_left_out: pile.is_left_out(card),
        proxy: proxy_view(card),
    }
}

/// The built-in templates for pieces are many, so only those for the kinds that the game has are listed.
fn is_worth_listing(entry: &Entry, game: &overhand_game::edition::Game) -> bool {
    if entry.is_own || !entry.is_for_pieces() {
        return true;
    }
    match entry.piece_kind() {
        Some(kind) => game
            .piles
            .iter()
            .any(|pile| pile.deck.settings.piece.kind == kind),
        None => entry.is_back() && game.has_pieces(),
    }
}

fn template_entry(loaded: &Loaded, entry: &Entry) -> TemplateEntry {
    let mut applies_to_types = Vec::new();
    // Only the game's own templates are for certain types. One may have its types from another that it extends.
    if entry.is_own
        && let Ok(template) = loaded.game.catalog.load(entry)
    {
        applies_to_types = template.applies_to_types().to_vec();
    }
    TemplateEntry {
        id: entry.id.clone(),
        name: template_name(entry).unwrap_or(&entry.id).to_owned(),
        file: entry.file.clone(),
        pack: entry.pack.clone(),
        is_back: entry.is_back(),
        is_for_pieces: entry.is_for_pieces(),
        piece_kind: entry.piece_kind().map(|kind| PieceKind(kind.name())),
        applies_to_types,
    }
}

fn template_name(entry: &Entry) -> Option<&str> {
    let json = entry.json().ok()?;
    json.get("_meta")?.get("name")?.string().ok()
}

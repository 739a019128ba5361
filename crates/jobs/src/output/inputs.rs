//! The files and folders that a game reads, which no job may write over or into.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use overhand_game::assets::is_picture_name;
use overhand_game::edition::{Game, Pile};
use overhand_project::Project;
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_sheet::Part;
use overhand_store::{self as store, Folder};

/// Any picture at any depth in these is matched to a card or an icon by its name.
const SEARCHED_FOLDERS: [&str; 2] = ["art", "icons"];

/// The folders that hold the other parts of a game, and never a result.
const GAME_FOLDERS: [&str; 10] = [
    "templates",
    "fonts",
    "ui",
    "scripts",
    "shops",
    "frames",
    "designs",
    "collections",
    "originals",
    "state",
];
/// Those of them that a bare sheet has too. Any other folder beside it is the user's own.
const SHEET_FOLDERS: [&str; 2] = ["templates", "fonts"];

/// What a game reads. Ask it only once every card of the job has been drawn, since drawing finds the pictures.
#[derive(Default)]
pub(super) struct Inputs {
    folder: Option<Arc<Folder>>,
    /// The resolved paths of the files that the game has read.
    found: OnceLock<HashSet<PathBuf>>,
    searched_folders: Vec<PathBuf>,
    game_folders: Vec<PathBuf>,
    /// Every picture in one of these is a card.
    deck_folders: Vec<PathBuf>,
}

impl Inputs {
    pub fn of(project: &Project) -> Self {
        let game_folders: &[&str] = match project.bare_file {
            Some(_) => &SHEET_FOLDERS,
            None => &GAME_FOLDERS,
        };
        Self {
            folder: Some(project.folder.clone()),
            searched_folders: resolved_folders(project, &SEARCHED_FOLDERS),
            game_folders: resolved_folders(project, game_folders),
            ..Self::default()
        }
    }

    /// Adds an edition's folders of finished pictures, and finds the pictures of the cards that will not be drawn.
    pub fn add(&mut self, game: &Game) {
        let Some(folder) = &self.folder else { return };
        for pile in &game.piles {
            if let Some(images) = &pile.deck.settings.images {
                let path = folder.root().join(images.text.replace('\\', "/"));
                self.deck_folders.push(store::resolved(&path));
            }
            locate_pictures_of_undrawn_cards(game, pile);
        }
    }

    /// Whether the game has read the file that is at `path`.
    pub fn has(&self, path: &Path) -> bool {
        let found = self.found.get_or_init(|| {
            let files = self.folder.iter().flat_map(|folder| folder.found());
            files.map(|file| store::resolved(&file)).collect()
        });
        found.contains(&store::resolved(path))
    }

    /// Whether a folder is, or lies in, one that holds the game's templates, scripts or the like.
    pub fn is_game_folder(&self, folder: &Path) -> bool {
        let folder = store::resolved(folder);
        self.game_folders.iter().any(|top| folder.starts_with(top))
    }

    /// Whether the game would take a new file of this name for one of its own pictures. `folder` is resolved.
    pub fn would_take(&self, folder: &Path, name: &str) -> bool {
        let is_searched = self
            .searched_folders
            .iter()
            .any(|searched| folder.starts_with(searched));
        let is_a_deck = self.deck_folders.iter().any(|deck| deck == folder);
        has_extension(name, PICTURE_EXTENSIONS) && (is_searched || is_a_deck)
    }
}

/// Looks up the pictures of the cards that the job leaves out, which makes the game's folder count them as read.
fn locate_pictures_of_undrawn_cards(game: &Game, pile: &Pile) {
    let table = &pile.deck.table;
    for (at, card) in pile.cards.iter().chain(&pile.filtered_out).enumerate() {
        let is_drawn = card.copies > 0 && pile.wanted.binary_search(&at).is_ok();
        if is_drawn {
            continue;
        }
        for (cell, column) in table.rows[card.row].cells.iter().zip(&table.columns) {
            if matches!(column.part, Part::Art | Part::Back | Part::Icon)
                || is_picture_name(&cell.text)
            {
                game.assets.files.locate(&cell.text);
            }
        }
    }
}

/// The game's folders with these names, whether or not they exist yet, and those that differ only in letter case.
fn resolved_folders(project: &Project, wanted: &[&str]) -> Vec<PathBuf> {
    let mut names = project.folder.names();
    names.retain(|name| wanted.contains(&name.to_lowercase().as_str()));
    names.extend(wanted.iter().map(|name| name.to_string()));
    let root = project.folder.root();
    names
        .iter()
        .map(|name| store::resolved(&root.join(name)))
        .collect()
}

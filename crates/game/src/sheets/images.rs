//! A folder of finished pictures, as a deck. The files' names give the backs and the copies.

use std::collections::{BTreeMap, HashSet};

use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_project::settings::Mention;
use overhand_project::{Project, names};
use overhand_sheet::{Cell, Column, Part, Row, Table};
use overhand_store::{self as store, Lookup};

use crate::{Result, messages};

/// The names of a picture that is the back of every card.
const SHARED_BACKS: [&str; 6] = [
    "back",
    "cardback",
    "card back",
    "card_back",
    "card-back",
    "all.back",
];
const BACK_ENDINGS: [&str; 5] = [".back", "_back", "-back", " back", "[back]"];
const FRONT_ENDINGS: [&str; 4] = [".front", "_front", "-front", "[face]"];
/// What may stand before and after a number of copies at the end of a name.
const COUNT_MARKS: [[&str; 2]; 4] = [[" x", ""], ["_x", ""], ["[face,", "]"], ["[", "]"]];

struct PictureFile {
    /// Its name without the extension.
    stem: String,
    /// Its path from the game's folder.
    path: String,
}

/// What a picture's name says that it is.
enum Role<'a> {
    Front {
        name: &'a str,
        copies: u32,
    },
    /// The back of the card with that name, or of all if the name is empty.
    Back {
        name: &'a str,
    },
}

struct Front<'a> {
    name: &'a str,
    copies: u32,
    path: &'a str,
}

fn role(stem: &str) -> Role<'_> {
    let lower = stem.to_ascii_lowercase();
    let without = |ending: &str| lower.strip_suffix(ending).map(|name| &stem[..name.len()]);
    if SHARED_BACKS.contains(&&*lower) {
        return Role::Back { name: "" };
    }
    if let Some(name) = BACK_ENDINGS.into_iter().find_map(without) {
        return Role::Back { name };
    }
    for [open, close] in COUNT_MARKS {
        if let Some((name, count)) = lower
            .strip_suffix(close)
            .and_then(|rest| rest.rsplit_once(open))
            && let Ok(copies) = count.parse::<u16>()
        {
            return Role::Front {
                name: stem[..name.len()].trim(),
                copies: copies.into(),
            };
        }
    }
    let name = FRONT_ENDINGS.into_iter().find_map(without).unwrap_or(stem);
    Role::Front { name, copies: 1 }
}

/// The pictures in a folder of the game, in the order that a person would count them.
fn pictures_in(project: &Project, folder: &str) -> Vec<PictureFile> {
    let mut prefix = String::new();
    if folder != "." {
        prefix = format!("{}/", folder.replace('\\', "/").trim_end_matches('/'));
    }
    let mut files = Vec::new();
    // Listing such a path would reach a network share on Windows.
    if prefix.starts_with("//") {
        return files;
    }
    for name in store::names_in(&project.folder.root().join(&prefix)) {
        let path = format!("{prefix}{name}");
        if has_extension(&name, PICTURE_EXTENSIONS)
            && !name.starts_with('.')
            && matches!(project.folder.find(&path, &[]), Lookup::Found(_))
        {
            let (stem, _extension) = name.rsplit_once('.').unwrap_or_default();
            files.push(PictureFile {
                stem: stem.to_owned(),
                path,
            });
        }
    }
    files.sort_by_cached_key(|file| in_counting_order(&file.stem));
    files
}

/// A table with a row for each front, and the columns Name, Art and Back.
pub(super) fn table(project: &Project, folder: &Mention) -> Result<Table> {
    let files = pictures_in(project, &folder.text);
    let mut fronts = Vec::new();
    let mut backs: BTreeMap<String, &PictureFile> = BTreeMap::new();
    for file in &files {
        match role(&file.stem) {
            Role::Front { name, copies } => fronts.push(Front {
                name,
                copies,
                path: &file.path,
            }),
            Role::Back { name } => {
                backs.insert(name.to_lowercase(), file);
            }
        }
    }
    // "Strike back" is a card, unless there is one called "Strike".
    let front_names: HashSet<String> = fronts
        .iter()
        .map(|front| front.name.to_lowercase())
        .collect();
    for (_, file) in backs.extract_if(.., |name, _| {
        !name.is_empty() && !front_names.contains(name)
    }) {
        fronts.push(Front {
            name: &file.stem,
            copies: 1,
            path: &file.path,
        });
    }
    if fronts.is_empty() {
        return Err(
            Problem::error(Kind::NoCards, messages::no_pictures_of_cards(&folder.text))
                .hint(messages::name_a_folder_of_pictures())
                .at(folder.place.clone()),
        );
    }

    let mut rows = Vec::new();
    for front in fronts {
        let back = backs.get(&front.name.to_lowercase()).or(backs.get(""));
        let back_path = back.map_or("", |file| &file.path);
        rows.push(Row {
            cells: vec![cell(front.name), cell(front.path), cell(back_path)],
            copies: front.copies,
        });
    }
    let place = Place::file(folder.text.as_str());
    let columns = [Part::Name, Part::Art, Part::Back].map(|part| Column {
        key: part.name().to_owned(),
        label: names::title(part.name()),
        header: names::title(part.name()),
        part,
        translates: None,
        place: place.clone(),
    });
    Ok(Table::new(place, columns.into(), rows))
}

fn cell(text: &str) -> Cell {
    Cell {
        detail: None,
        text: text.into(),
        nested: None,
        spot: Spot::Whole,
    }
}

/// A run of digits, or of anything else. Runs sort by these fields, so a short number comes before a long one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    digits: usize,
    bytes: Vec<u8>,
}

/// A key to sort by, with which `card2` comes before `card10`.
fn in_counting_order(stem: &str) -> Vec<Run> {
    let lower = stem.to_lowercase();
    let mut runs = Vec::new();
    for bytes in lower
        .as_bytes()
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
    {
        let digits = if bytes[0].is_ascii_digit() {
            bytes.len()
        } else {
            usize::MAX
        };
        runs.push(Run {
            digits,
            bytes: bytes.to_vec(),
        });
    }
    runs
}

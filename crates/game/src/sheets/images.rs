//! A folder of finished pictures, as a deck. The files' names give the backs and the copies.

use std::collections::{BTreeMap, HashMap, HashSet};

use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_project::settings::Mention;
use overhand_project::{Project, SortedOrder, names};
use overhand_sheet::{Cell, Column, Part, Row, Table};
use overhand_store::{self as store, Lookup};
use unicode_normalization::UnicodeNormalization as _;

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
const BACK_ENDINGS: [&str; 3] = [".back", "_back", "[back]"];
/// The endings that mark a back only if the other files show it, since "Fight Back" and "Fall-back" are names.
const DOUBTFUL_ENDINGS: [[&str; 2]; 2] = [["-back", "-front"], [" back", " front"]];
const FRONT_ENDINGS: [&str; 4] = [".front", "_front", "-front", "[face]"];
/// What may stand before and after a number of copies at the end of a name.
const COUNT_MARKS: [[&str; 2]; 4] = [[" x", ""], ["_x", ""], ["[face,", "]"], ["[", "]"]];
/// The kinds of file that people keep beside their pictures, and do not expect to be cards.
const COMPANIONS: &[&str] = &[
    "txt", "md", "csv", "xlsx", "ods", "json", "xml", "ini", "db", "log", "zip", "ohpack", "ttf",
    "otf", "js",
];

struct PictureFile {
    /// Its name without the extension, and with its accents composed, which a Mac may store apart.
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

/// The pictures in a folder of the game, in the order that a person would count them. Other files are named in a
/// warning.
fn pictures_in(project: &Project, folder: &str, problems: &mut Vec<Problem>) -> Vec<PictureFile> {
    let mut prefix = String::new();
    if folder != "." {
        prefix = format!("{}/", folder.replace('\\', "/").trim_end_matches('/'));
    }
    let mut files = Vec::new();
    // Listing such a path would reach a network share on Windows.
    if prefix.starts_with("//") {
        return files;
    }
    let mut skipped = Vec::new();
    for name in store::names_in(&project.folder.root().join(&prefix)) {
        let path = format!("{prefix}{name}");
        if name.starts_with(['.', '~']) || store::is_folder(&project.folder.root().join(&path)) {
            continue;
        }
        if has_extension(&name, PICTURE_EXTENSIONS)
            && matches!(project.folder.find(&path, &[]), Lookup::Found(_))
        {
            let (stem, _extension) = name.rsplit_once('.').unwrap_or_default();
            files.push(PictureFile {
                stem: stem.nfc().collect(),
                path,
            });
        } else if !has_extension(&name, COMPANIONS) {
            skipped.push(format!("`{name}`"));
        }
    }
    if !skipped.is_empty() {
        let warning = Problem::warning(
            Kind::BadImage,
            messages::files_are_no_cards(&skipped.join(", ")),
        )
        .hint(messages::save_as_a_picture());
        problems.push(warning.at(Place::file(folder)));
    }
    files.sort_by_cached_key(|file| in_counting_order(&file.stem));
    files
}

/// Renames the backs that have a doubtful ending as `NAME.back`. They are backs if their front is marked in the same
/// way, or if every card has one.
fn settle_doubtful_backs(files: &mut [PictureFile], problems: &mut Vec<Problem>) {
    let mut positions = HashMap::new();
    for (position, file) in files.iter().enumerate() {
        if let Role::Front { name, .. } = role(&file.stem) {
            positions.insert(file.stem.to_lowercase(), position);
            positions.entry(name.to_lowercase()).or_insert(position);
        }
    }
    let is_front = |file: &&PictureFile| matches!(role(&file.stem), Role::Front { .. });
    let front_count = files.iter().filter(is_front).count();
    let mut beside_plain_front = Vec::new();
    for position in 0..files.len() {
        for [back_ending, front_ending] in DOUBTFUL_ENDINGS {
            let stem = &files[position].stem;
            if !stem.to_ascii_lowercase().ends_with(back_ending) {
                continue;
            }
            let name = stem[..stem.len() - back_ending.len()].to_owned();
            let key = name.to_lowercase();
            if let Some(&front) = positions.get(&format!("{key}{front_ending}")) {
                files[position].stem = format!("{name}.back");
                files[front].stem = format!("{name}.front");
            } else if positions.contains_key(&key) {
                beside_plain_front.push((position, name));
            }
        }
    }
    let all_have_one = beside_plain_front.len() > 1 && beside_plain_front.len() * 2 == front_count;
    for (position, name) in beside_plain_front {
        let file = &mut files[position];
        if all_have_one {
            file.stem = format!("{name}.back");
        } else {
            let note = Problem::note(Kind::MissingBack, messages::picture_is_own_card(&file.stem))
                .hint(messages::rename_to_make_a_back(&name));
            problems.push(note.at(Place::file(file.path.as_str())));
        }
    }
}

/// A table with a row for each front, and the columns Name, Art and Back.
pub(super) fn table(
    project: &Project,
    source: &Mention,
    problems: &mut Vec<Problem>,
) -> Result<Table> {
    let rows = match SortedOrder::of(project)? {
        Some(order) => rows_of_order(order, problems),
        None => rows_of_folder(project, &source.text, problems),
    };
    if rows.is_empty() {
        return Err(
            Problem::error(Kind::NoCards, messages::no_pictures_of_cards(&source.text))
                .hint(messages::name_a_folder_of_pictures())
                .at(source.place.clone()),
        );
    }
    let place = Place::file(source.text.as_str());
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

fn rows_of_order(order: SortedOrder, problems: &mut Vec<Problem>) -> Vec<Row> {
    let mut rows = Vec::new();
    for card in &order.pictured {
        let back = card.own_back.as_deref().or(order.usual_back.as_deref());
        rows.push(Row {
            cells: vec![
                cell(&card.name),
                cell(&card.front),
                cell(back.unwrap_or("")),
            ],
            copies: card.copies,
        });
    }
    problems.extend(order.problems);
    rows
}

fn rows_of_folder(project: &Project, folder: &str, problems: &mut Vec<Problem>) -> Vec<Row> {
    let mut files = pictures_in(project, folder, problems);
    settle_doubtful_backs(&mut files, problems);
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
                if let Some(unused) = backs.insert(name.to_lowercase(), file) {
                    let wording = messages::second_back_is_unused(&unused.path, &file.path);
                    let warning = Problem::warning(Kind::MissingBack, wording)
                        .hint(messages::remove_one_back());
                    problems.push(warning.at(Place::file(folder)));
                }
            }
        }
    }
    // "strike_back" is a card, unless there is one called "strike".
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

    let mut rows = Vec::new();
    for front in fronts {
        let back = backs.get(&front.name.to_lowercase()).or(backs.get(""));
        let back_path = back.map_or("", |file| &file.path);
        rows.push(Row {
            cells: vec![cell(front.name), cell(front.path), cell(back_path)],
            copies: front.copies,
        });
    }
    rows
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

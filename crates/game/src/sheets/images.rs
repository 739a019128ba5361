//! A folder of finished pictures, as a deck. The files' names give the backs and the copies.

use std::collections::BTreeMap;

use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_project::settings::Mention;
use overhand_project::{Project, names};
use overhand_sheet::{Cell, Column, Part, Row, Table};
use overhand_store::{self as store, Lookup};

use crate::Result;

#[derive(Debug, PartialEq)]
enum Role<'a> {
    Front(&'a str, u32),
    /// Of the card with that name; of all, if it is empty.
    Back(&'a str),
}

fn role(stem: &str) -> Role<'_> {
    let lower = stem.to_ascii_lowercase();
    let before = |ending: &str| lower.strip_suffix(ending).map(|name| &stem[..name.len()]);
    if [
        "back",
        "cardback",
        "card back",
        "card_back",
        "card-back",
        "all.back",
    ]
    .contains(&&*lower)
    {
        return Role::Back("");
    }
    if let Some(name) = [".back", "_back", "-back", " back", "[back]"]
        .into_iter()
        .find_map(before)
    {
        return Role::Back(name);
    }
    let counted = [(" x", ""), ("_x", ""), ("[face,", "]"), ("[", "]")]
        .into_iter()
        .find_map(|(open, close)| {
            let (name, count) = lower.strip_suffix(close)?.rsplit_once(open)?;
            Some(Role::Front(
                stem[..name.len()].trim(),
                count.parse::<u16>().ok()?.into(),
            ))
        });
    counted.unwrap_or(Role::Front(
        [".front", "_front", "-front", "[face]"]
            .into_iter()
            .find_map(before)
            .unwrap_or(stem),
        1,
    ))
}

pub(super) fn table(project: &Project, folder: &Mention) -> Result<Table> {
    let prefix = if folder.text == "." {
        String::new()
    } else {
        format!("{}/", folder.text.replace('\\', "/").trim_end_matches('/'))
    };
    let names = if prefix.starts_with("//") {
        Vec::new()
    } else {
        store::names_in(&project.folder.root().join(&prefix))
    };
    let is_picture =
        |name: &&String| has_extension(name, PICTURE_EXTENSIONS) && !name.starts_with('.');
    let files = names.iter().filter(is_picture).map(|name| {
        (
            name.rsplit_once('.').unwrap_or_default().0,
            format!("{prefix}{name}"),
        )
    });
    let mut files: Vec<_> = files
        .filter(|(_, path)| matches!(project.folder.find(path, &[]), Lookup::Found(_)))
        .collect();
    files.sort_by_cached_key(|(stem, _)| in_counting_order(stem));

    let mut backs = BTreeMap::new();
    let mut fronts: Vec<(&str, u32, &str)> = Vec::new();
    for (stem, path) in &files {
        match role(stem) {
            Role::Front(name, copies) => fronts.push((name, copies, path)),
            Role::Back(name) => _ = backs.insert(name.to_lowercase(), (*stem, path.as_str())),
        }
    }
    // "Strike back" is a card, unless there is one called "Strike".
    let known: std::collections::HashSet<String> = fronts
        .iter()
        .map(|(name, ..)| name.to_lowercase())
        .collect();
    fronts.extend(
        backs
            .extract_if(.., |name, _| !name.is_empty() && !known.contains(name))
            .map(|(_, (stem, path))| (stem, 1, path)),
    );
    if fronts.is_empty() {
        let problem = Problem::error(
            Kind::NoCards,
            "the game has no pictures of cards in `{folder}`",
        )
        .with("folder", &folder.text);
        return Err(problem
            .hint("name a folder inside the game, with PNG, JPEG, WebP or SVG files")
            .at(folder.place.clone()));
    }

    let place = Place::file(folder.text.as_str());
    let columns = [Part::Name, Part::Art, Part::Back].map(|part| {
        let (key, header) = (part.name().to_owned(), names::title(part.name()));
        Column {
            key,
            label: header.clone(),
            header,
            part,
            translates: None,
            place: place.clone(),
        }
    });
    let rows = fronts.into_iter().map(|(name, copies, path)| {
        let back = backs
            .get(&name.to_lowercase())
            .or(backs.get(""))
            .map_or("", |(_, path)| path);
        Row {
            cells: [name, path, back]
                .map(|text| Cell {
                    text: text.into(),
                    nested: None,
                    spot: Spot::Whole,
                })
                .into(),
            copies,
        }
    });
    Ok(Table::new(place, columns.into(), rows.collect()))
}

/// So that `card2` comes before `card10`.
fn in_counting_order(stem: &str) -> Vec<(usize, Vec<u8>)> {
    let lower = stem.to_lowercase();
    let pieces = lower
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    pieces
        .map(|piece| {
            (
                if piece[0].is_ascii_digit() {
                    piece.len()
                } else {
                    usize::MAX
                },
                piece.to_vec(),
            )
        })
        .collect()
}

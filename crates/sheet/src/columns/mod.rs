//! Each column's key, label and part.

mod claims;
mod guess;
mod naming;
mod profile;

use std::collections::{BTreeMap, HashMap};

use overhand_problem::{Kind, Place, Problem, column_letters};

use crate::grid::{ColumnFacts, Line};
use crate::words::{Meaning, Sense, sense_of};
use crate::{Column, Options, Part, PartChoice, Translation, key_of};
pub use naming::split_language;
use profile::Profile;

/// Why a column is not on the card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Remark,
    Bookkeeping,
    Checklist,
    Helper,
    Plumbing,
    FurtherImage,
    NotFiles,
    FurtherColor,
    ForTheBack,
    Duplicate,
    Hidden,
    Margin,
    Empty,
}

impl Reason {
    fn in_words(self) -> &'static str {
        match self {
            Self::Remark => "your own notes",
            Self::Bookkeeping => "bookkeeping",
            Self::Checklist => "a checklist",
            Self::Helper => "worked out from other columns",
            Self::Plumbing => "meant for another program",
            Self::FurtherImage => "further pictures or symbols",
            Self::NotFiles => "not the names of image files",
            Self::FurtherColor => "further colours",
            Self::ForTheBack => "for a back's own template",
            Self::Duplicate => "the same as another column",
            Self::Hidden => "hidden in the spreadsheet",
            Self::Margin => "no header and few values",
            Self::Empty => "empty",
        }
    }
}

/// A column while its part is being worked out.
struct Candidate<'a> {
    /// Where it is in the worksheet.
    index: usize,
    /// Without its language, if it plays the part for all its translations.
    header: &'a str,
    key: String,
    label: String,
    sense: Sense,
    profile: Profile<'a>,
    among_headers: bool,
    is_hidden: bool,
    is_computed: bool,
    part: Option<Part>,
    translates: Option<Translation>,
    left_off: Option<Reason>,
}

impl Candidate<'_> {
    fn leave_off(&mut self, reason: Reason) {
        (self.part, self.left_off) = (Some(Part::Ignore), Some(reason));
    }

    /// A header that starts as a comment does in a program is one too.
    fn is_remark(&self) -> bool {
        self.sense.has(Meaning::Comment) || self.header.starts_with("//")
    }
}

/// The columns of one table.
pub(crate) struct Columns {
    pub columns: Vec<Column>,
    /// Where each is in the worksheet.
    pub indexes: Vec<usize>,
    /// The parts that a header names outright, or the user chose.
    pub named_parts: Vec<Part>,
    pub left_off: Option<Problem>,
}

impl Columns {
    /// Where in the worksheet the column is that plays `part`.
    pub fn index_of(&self, part: Part) -> Option<usize> {
        self.with_parts()
            .find(|&(_, played)| played == part)
            .map(|(index, _)| index)
    }

    pub fn with_parts(&self) -> impl Iterator<Item = (usize, Part)> {
        self.indexes
            .iter()
            .copied()
            .zip(self.columns.iter().map(|column| column.part))
    }

    /// The position among the table's columns of the one that the user means by `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let names = self
            .columns
            .iter()
            .zip(&self.indexes)
            .map(|(column, &index)| (&*column.header, &*column.key, index));
        find_column(name, &names.collect::<Vec<_>>())
    }
}

/// Each column comes as its header, its key and its index in the worksheet.
pub(crate) fn find_column(name: &str, columns: &[(&str, &str, usize)]) -> Option<usize> {
    let (name, key) = (name.trim(), key_of(name));
    let by_header = columns
        .iter()
        .position(|column| !name.is_empty() && column.0 == name);
    let by_key = || columns.iter().position(|column| column.1 == key);
    let by_letters = || {
        columns
            .iter()
            .position(|column| column_letters(column.2 as u32).eq_ignore_ascii_case(name))
    };
    by_header.or_else(by_key).or_else(by_letters)
}

pub(crate) fn work_out(
    place: &Place,
    header: Option<&Line>,
    lines: &[Line],
    facts: &[ColumnFacts],
    options: &Options,
) -> Columns {
    let header_of = |index| header.map_or("", |header| header.text(index));
    let is_used = |&index: &usize| {
        !header_of(index).is_empty() || lines.iter().any(|line| !line.text(index).is_empty())
    };
    let indexes: Vec<usize> = (0..facts.len()).filter(is_used).collect();
    let keys = naming::unique_keys(indexes.iter().map(|&index| (index, header_of(index))));
    let candidate = |(&index, key): (&usize, String)| {
        let profile = Profile::of(lines, index);
        Candidate {
            index,
            header: header_of(index),
            key,
            label: naming::label_of(header_of(index)),
            sense: sense_of(header_of(index)),
            among_headers: header.is_some(),
            is_hidden: facts[index].hidden,
            // One formula in a column is its total.
            is_computed: facts[index].formulas > 1
                && facts[index].formulas as f32 > 0.7 * profile.fill * lines.len() as f32,
            profile,
            part: None,
            translates: None,
            left_off: None,
        }
    };
    let mut candidates: Vec<Candidate<'_>> = indexes.iter().zip(keys).map(candidate).collect();
    let chosen = apply_choices(&mut candidates, &options.parts);
    apply_own_headers(&mut candidates, options.has_effects);
    link_translations(&mut candidates);
    guess::guess_parts(&mut candidates, lines);

    let named = candidates
        .iter()
        .filter(|column| column.sense.matched >= crate::words::Match::Qualified);
    let named_parts = named
        .filter_map(|column| column.part)
        .chain(chosen)
        .collect();
    let left_off = left_off_note(&candidates, place);
    let finish = |candidate: Candidate<'_>| {
        let Candidate {
            index,
            key,
            label,
            part,
            translates,
            ..
        } = candidate;
        let first_cell = header
            .or(lines.first())
            .and_then(|line| line.cells.get(index));
        let place = Place {
            spot: first_cell.map_or(place.spot, |cell| cell.spot),
            ..place.clone()
        };
        Column {
            header: header_of(index).to_owned(),
            key,
            label,
            part: part.unwrap_or(Part::Line),
            translates,
            place,
        }
    };
    Columns {
        columns: candidates.into_iter().map(finish).collect(),
        indexes,
        named_parts,
        left_off,
    }
}

/// Returns the parts given. Of two choices for a part that one column plays, the later stands.
fn apply_choices(columns: &mut [Candidate<'_>], choices: &[PartChoice]) -> Vec<Part> {
    let names: Vec<_> = columns
        .iter()
        .map(|column| (column.header, &*column.key, column.index))
        .collect();
    let found = choices
        .iter()
        .filter_map(|choice| Some((find_column(&choice.column, &names)?, choice.part)));
    let found: Vec<(usize, Part)> = found.collect();
    for &(position, part) in &found {
        if part.is_single() {
            columns
                .iter_mut()
                .filter(|column| column.part == Some(part))
                .for_each(|column| column.part = None);
        }
        columns[position].part = Some(part);
    }
    found.into_iter().map(|(_, part)| part).collect()
}

/// A few headers mean something to Overhand itself, and are never guessed at.
fn apply_own_headers(columns: &mut [Candidate<'_>], has_effects: bool) {
    let has_art = columns
        .iter()
        .any(|column| column.sense.has(Meaning::Art) || column.profile.is_images());
    for position in 0..columns.len() {
        let Candidate {
            key,
            profile,
            header,
            ..
        } = &columns[position];
        let is_point = |value: &str| {
            let is_word =
                |word: &str| ["top", "bottom", "left", "right", "center", "centre"].contains(&word);
            value.to_lowercase().split(' ').all(is_word) || value.matches('%').count() == 2
        };
        let part = match key.as_str() {
            "focus" if has_art && !profile.is_empty() && profile.mostly(is_point) => Part::Focus,
            "zoom"
                if has_art
                    && profile.mostly(|value| {
                        value
                            .parse()
                            .is_ok_and(|zoom: f64| (1.0..=5.0).contains(&zoom))
                    }) =>
            {
                Part::Zoom
            }
            _ if header.to_lowercase().ends_with("(back)") => Part::Back,
            "effects" if has_effects => Part::Effects,
            "back" | "card_back" | "back_text" => Part::Back,
            "art_focus" => Part::Focus,
            "art_zoom" => Part::Zoom,
            _ => continue,
        };
        if columns.iter().all(|column| column.part != Some(part)) {
            columns[position].part.get_or_insert(part);
        } else if part == Part::Back && columns[position].part.is_none() {
            columns[position].leave_off(Reason::ForTheBack);
        }
    }
}

fn link_translations(columns: &mut [Candidate<'_>]) {
    let mut players: HashMap<String, String> = columns
        .iter()
        .map(|column| (column.key.clone(), column.key.clone()))
        .collect();
    let split: Vec<_> = columns
        .iter()
        .map(|column| naming::split_language(column.header))
        .collect();
    let stems: Vec<Option<String>> = split
        .iter()
        .map(|split| split.as_ref().map(|(base, _)| key_of(base)))
        .collect();
    // A translation that the user gave a part is the first to play it.
    let mut order: Vec<usize> = (0..columns.len()).collect();
    order.sort_by_key(|&position| {
        columns[position]
            .part
            .is_none_or(|part| part == Part::Ignore)
    });
    for position in order {
        let (Some((base, language)), Some(stem)) = (&split[position], &stems[position]) else {
            continue;
        };
        let column = &mut columns[position];
        // Figures need no translation: `Speed (fr)` is in frames.
        if column.profile.is_figures() && column.part != Some(Part::Translation) {
            continue;
        }
        match (players.get(stem), column.part) {
            (Some(key), None | Some(Part::Translation)) => {
                column.part = Some(Part::Translation);
                column.translates = Some(Translation {
                    key: key.clone(),
                    language: language.clone(),
                });
            }
            (Some(_), _) | (None, Some(Part::Ignore)) => {}
            (None, _) => {
                let sense = sense_of(base);
                let has_siblings = stems
                    .iter()
                    .flatten()
                    .filter(|other| *other == stem)
                    .count()
                    > 1;
                if has_siblings || !sense.meanings.is_empty() {
                    players.insert(stem.clone(), column.key.clone());
                    (column.header, column.label, column.sense) =
                        (base, naming::label_of(base), sense);
                }
            }
        }
    }
}

fn left_off_note(columns: &[Candidate<'_>], place: &Place) -> Option<Problem> {
    let mut by_reason: BTreeMap<Reason, Vec<String>> = BTreeMap::new();
    for column in columns.iter().filter(|column| !column.profile.is_empty()) {
        let Some(reason) = column.left_off else {
            continue;
        };
        by_reason
            .entry(reason)
            .or_default()
            .push(match column.header {
                "" => format!("column {}", column_letters(column.index as u32)),
                header => format!("`{}`", header.replace('\n', " ")),
            });
    }
    let groups: Vec<String> = by_reason
        .iter()
        .map(|(reason, names)| format!("{} ({})", names.join(", "), reason.in_words()))
        .collect();
    (!groups.is_empty()).then(|| {
        Problem::note(Kind::ColumnLeftOff, "left off the cards: {columns}")
            .with("columns", groups.join(", "))
            .hint("to show one, give it a part under `columns` in game.json")
            .at(place.clone())
    })
}

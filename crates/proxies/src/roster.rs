//! Remembers which card each line of a decklist was, so that a card keeps its key and its design when its line gets
//! another printing or moves to another part of the deck, whichever program changes the list.

use std::collections::{HashMap, HashSet};

use overhand_magic::Snapshot;
use overhand_project::Project;
use overhand_project::files::LARGEST_JSON;
use overhand_project::settings::Settings;
use overhand_store as store;
use serde::{Deserialize, Serialize};

use super::designs::Designs;
use super::piles::Piles;
use super::{Line, deck_id};

const FILE: &str = "state/proxies.json";
const FORMAT: u32 = 1;

/// The lines that the game's lists have, or once had.
pub(super) struct Roster<'a> {
    project: &'a Project,
    /// Oldest first.
    records: Vec<Record>,
    /// What the file holds. None if it is damaged or from a newer Overhand, and must not be replaced.
    stored: Option<Vec<Record>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    lines: Vec<Record>,
}

/// One line, as it was last seen.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Record {
    /// The lasting key of its card.
    key: String,
    list: String,
    section: String,
    /// See [`Line::signature`].
    line: String,
    names_printing: bool,
    oracle_id: String,
    design: String,
    is_gone: bool,
    /// The printing that the card had while its line named none, to which it returns if that choice is taken back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    usual: Option<Snapshot>,
}

/// What a line was before it changed.
#[derive(Debug, Clone)]
pub struct Earlier {
    /// The position of the design that it had.
    pub design: usize,
    /// Set if the line has stopped naming a printing, to the one that it had before it named any.
    pub usual: Option<Box<Snapshot>>,
}

/// How like a record a line is, from the surest.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Same,
    Moved,
    Reprinted,
    MovedAndReprinted,
}

impl<'a> Roster<'a> {
    /// A file that is missing or damaged is no loss to stop for: each card then has the key that its deck and id give.
    pub fn read(project: &'a Project) -> Self {
        let stored = stored_records(project);
        Self {
            project,
            records: stored.clone().unwrap_or_default(),
            stored,
        }
    }

    /// Tells each line which design it had.
    pub fn remind(&mut self, lines: &mut [Line], designs: &Designs<'_>) {
        let positions: HashMap<&str, usize> = designs
            .all
            .iter()
            .enumerate()
            .map(|(at, kept)| (&*kept.id, at))
            .collect();
        let names_of = |record: &Record| match positions.get(&*record.design) {
            Some(&at) => designs.all[at].design.data.keys().into_iter().collect(),
            None => Vec::new(),
        };
        let matches = self.matches(lines, |line| line.query.name_key(), names_of);
        for (line, record) in lines.iter_mut().zip(matches) {
            let Some(record) = record.map(|at| &mut self.records[at]) else {
                continue;
            };
            let Some(&design) = positions.get(&*record.design) else {
                continue;
            };
            let card = &designs.all[design].design.data;
            if !record.names_printing && !line.query.allows(card) {
                record.usual = Some(card.clone());
            }
            let usual = record
                .usual
                .clone()
                .filter(|_| record.names_printing && !line.names_printing());
            line.earlier = Some(Earlier {
                design,
                usual: usual.map(Box::new),
            });
        }
    }

    /// Gives each card its lasting key, and stores the lines as they now are. Every line must have its design.
    pub fn assign(mut self, piles: &mut Piles, lines: &[Line], around: Around<'_>) {
        let Around {
            designs,
            settings,
            is_complete,
        } = around;
        let oracle_id = |line: &Line| {
            designs
                .of(line)
                .map(|kept| kept.design.data.oracle_id.clone())
        };
        let matches = self.matches(
            lines,
            |line| oracle_id(line).unwrap_or_default(),
            |record| vec![record.oracle_id.clone()],
        );
        let lists: HashSet<&str> = lines.iter().map(|line| &*line.place.file).collect();
        let mut taken = HashSet::new();
        for record in self
            .records
            .iter_mut()
            .filter(|record| lists.contains(&*record.list))
        {
            record.is_gone |= is_complete;
            taken.insert(record.key.clone());
        }

        // Where two cards come from one, the one with the older line keeps the key.
        let oldest = |card: &Line| card.sources.iter().filter_map(|&at| matches[at]).min();
        let mut cards: Vec<&mut Line> = piles.values_mut().flatten().collect();
        cards.sort_by_key(|card| oldest(card).unwrap_or(usize::MAX));
        let mut given = HashSet::new();
        for card in cards {
            let known = oldest(card).map(|at| self.records[at].key.clone());
            let first_key = format!(
                "{}/{}",
                deck_id(&settings.decks[card.deck], card.section),
                card.id
            );
            card.key = known
                .filter(|key| !given.contains(key))
                .unwrap_or_else(|| free_key(&first_key, &mut taken));
            for &at in &card.sources {
                let line = &lines[at];
                let Some(kept) = designs.of(line) else {
                    continue;
                };
                let old = matches[at].map(|at| &self.records[at]);
                // Lines in several languages are one card in some editions only, so each keeps a key of its own.
                let own_key = old
                    .map(|old| old.key.clone())
                    .filter(|key| !given.contains(key));
                let record = Record {
                    key: own_key.unwrap_or_else(|| card.key.clone()),
                    list: line.place.file.to_string(),
                    section: line.section.name().to_owned(),
                    line: line.signature(),
                    names_printing: line.names_printing(),
                    oracle_id: kept.design.data.oracle_id.clone(),
                    design: kept.id.clone(),
                    is_gone: false,
                    usual: old
                        .and_then(|old| old.usual.clone())
                        .filter(|_| line.names_printing()),
                };
                match matches[at] {
                    Some(at) => self.records[at] = record,
                    None if self.records.last() == Some(&record) => {}
                    None => self.records.push(record),
                }
            }
            given.insert(card.key.clone());
        }
        self.save();
    }

    /// A folder that cannot be written to can still be printed, so a failure here is not reported.
    fn save(self) {
        let is_changed = self
            .stored
            .as_ref()
            .is_some_and(|stored| *stored != self.records);
        if !is_changed || self.project.is_pack || self.project.home.join("state").is_symlink() {
            return;
        }
        let _turn = store::turn_to_rewrite();
        // Another load has seen the lists since this one began.
        if stored_records(self.project) != self.stored {
            return;
        }
        if let Ok(bytes) = serde_json::to_vec_pretty(&Stored {
            format: FORMAT,
            lines: self.records,
        }) {
            _ = store::write(&self.project.home.join(FILE), &bytes);
        }
    }

    /// Finds the position of each line's record. A line and a record are of one card if `card_of` gives for the line
    /// one of what `cards_of` gives for the record. Only lines that say the same share a record.
    fn matches(
        &self,
        lines: &[Line],
        card_of: impl Fn(&Line) -> String,
        cards_of: impl Fn(&Record) -> Vec<String>,
    ) -> Vec<Option<usize>> {
        let mut by_card = HashMap::<String, Vec<usize>>::new();
        for (at, record) in self.records.iter().enumerate() {
            for card in cards_of(record) {
                by_card.entry(card).or_default().push(at);
            }
        }
        let candidates: Vec<&[usize]> = lines
            .iter()
            .map(|line| by_card.get(&card_of(line)).map_or(&[][..], Vec::as_slice))
            .collect();
        let signatures: Vec<String> = lines.iter().map(Line::signature).collect();
        let is_twin = |one: usize, other: usize| {
            signatures[one] == signatures[other] && lines[one].section == lines[other].section
        };

        let mut matches = vec![None; lines.len()];
        // The line that has taken each record.
        let mut takers: Vec<Option<usize>> = vec![None; self.records.len()];
        for is_gone in [false, true] {
            for wanted in [
                Likeness::Same,
                Likeness::Moved,
                Likeness::Reprinted,
                Likeness::MovedAndReprinted,
            ] {
                for (index, line) in lines.iter().enumerate() {
                    let fits = |at: &usize| {
                        let record = &self.records[*at];
                        record.is_gone == is_gone
                            && *record.list == *line.place.file
                            && record.likeness(line, &signatures[index]) == wanted
                            && takers[*at].is_none_or(|taker| is_twin(taker, index))
                    };
                    if matches[index].is_none()
                        && let Some(at) = candidates[index].iter().copied().find(fits)
                    {
                        matches[index] = Some(at);
                        takers[at] = Some(index);
                    }
                }
            }
        }
        matches
    }
}

/// What [`Roster::assign`] needs to know besides the lines.
#[derive(Clone, Copy)]
pub(super) struct Around<'a> {
    pub designs: &'a Designs<'a>,
    pub settings: &'a Settings,
    /// False if a line that is missing may only be waiting to be looked up.
    pub is_complete: bool,
}

impl Record {
    fn likeness(&self, line: &Line, signature: &str) -> Likeness {
        match (self.line == signature, self.section == line.section.name()) {
            (true, true) => Likeness::Same,
            (true, false) => Likeness::Moved,
            (false, true) => Likeness::Reprinted,
            (false, false) => Likeness::MovedAndReprinted,
        }
    }
}

/// A pack brings its own.
fn stored_records(project: &Project) -> Option<Vec<Record>> {
    let path = if project.is_pack {
        project.folder.root()
    } else {
        &project.home
    }
    .join(FILE);
    if !store::exists(&path) {
        return Some(Vec::new());
    }
    let stored: Stored =
        serde_json::from_slice(&store::read(&path, FILE, LARGEST_JSON).ok()?).ok()?;
    if stored.format == FORMAT {
        Some(stored.lines)
    } else {
        None
    }
}

/// The roster's file and its text for a game's pack, with only the lines that the lists have today.
pub fn roster_for_pack(project: &Project) -> Option<(String, String)> {
    let mut lines = stored_records(project)?;
    lines.retain(|record| !record.is_gone);
    if lines.is_empty() {
        return None;
    }
    Some((
        FILE.to_owned(),
        serde_json::to_string(&Stored {
            format: FORMAT,
            lines,
        })
        .ok()?,
    ))
}

/// Takes `key`, or else the first of `key/2`, `key/3` and so on that no card has had.
fn free_key(key: &str, taken: &mut HashSet<String>) -> String {
    let mut candidate = key.to_owned();
    let mut number = 1;
    while !taken.insert(candidate.clone()) {
        number += 1;
        candidate = format!("{key}/{number}");
    }
    candidate
}

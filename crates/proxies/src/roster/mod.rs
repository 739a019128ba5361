//! Remembers which card each line of a decklist was, so that a card keeps its key and its design when its line gets
//! another printing or moves to another part of the deck, whichever program changes the list.

mod matching;
mod record;

use std::collections::{HashMap, HashSet};

use overhand_project::Project;
use overhand_project::settings::Settings;

pub use record::roster_for_pack;

use crate::designs::{DesignEntry, Designs};
use crate::line::{Earlier, Line};
use crate::piles::{Piles, deck_id};
use crate::source::Source;
use matching::match_records;
use record::Record;

/// The lines that the game's lists have, or once had.
pub(crate) struct Roster<'a> {
    project: &'a Project,
    /// The records, oldest first.
    records: Vec<Record>,
    /// What the file holds. None if it is damaged or from a newer Overhand, and must not be replaced.
    stored: Option<Vec<Record>>,
}

impl<'a> Roster<'a> {
    /// Reads the roster. If its file is missing or damaged, each card gets the key that its deck and id give.
    pub fn read(project: &'a Project) -> Self {
        let stored = record::read(project);
        Self {
            project,
            records: stored.clone().unwrap_or_default(),
            stored,
        }
    }

    /// Tells each line which design it had. No card has been looked up yet, so lines are matched by name.
    pub fn recall_designs(&mut self, lines: &mut [Line], designs: &Designs<'_>) {
        let mut design_positions = HashMap::new();
        for (position, entry) in designs.all.iter().enumerate() {
            design_positions.insert(entry.id.as_str(), position);
        }
        let name_of = |line: &Line| line.query.name_key();
        let names_of = |record: &Record| match design_positions.get(record.design.as_str()) {
            Some(&position) => designs.card_at(position).keys().into_iter().collect(),
            None => Vec::new(),
        };
        let matches = match_records(&self.records, lines, name_of, names_of);

        for (line, matched) in lines.iter_mut().zip(matches) {
            let Some(position) = matched else { continue };
            let record = &mut self.records[position];
            let Some(&design) = design_positions.get(record.design.as_str()) else {
                continue;
            };
            let card = designs.card_at(design);
            if !record.names_printing && !line.query.allows(card) {
                record.usual_printing = Some(card.clone());
            }
            let mut usual_printing = None;
            if record.names_printing && !line.names_printing() {
                usual_printing = record.usual_printing.clone().map(Box::new);
            }
            line.earlier = Some(Earlier {
                design,
                usual_printing,
            });
        }
    }

    /// Gives each card its lasting key, and stores the lines as they are. Every line must have its design.
    pub fn assign_keys(
        mut self,
        piles: &mut Piles,
        lines: &[Line],
        designs: &Designs<'_>,
        settings: &Settings,
        source: &Source,
    ) {
        let oracle_id_of = |line: &Line| match designs.card_of(line) {
            Some(card) => card.oracle_id.clone(),
            None => String::new(),
        };
        let oracle_ids_of = |record: &Record| vec![record.oracle_id.clone()];
        let matches = match_records(&self.records, lines, oracle_id_of, oracle_ids_of);
        let mut taken_keys = self.retire_records(lines, source);

        // Where two cards come from one, the one with the older line keeps the key.
        let mut cards: Vec<&mut Line> = piles.values_mut().flatten().collect();
        cards.sort_by_key(|card| oldest_record(card, &matches).unwrap_or(usize::MAX));
        let mut given_keys = HashSet::new();
        for card in cards {
            card.key = match self.key_to_keep(oldest_record(card, &matches), &given_keys) {
                Some(key) => key,
                None => {
                    let deck = deck_id(&settings.decks[card.deck], card.section);
                    take_free_key(&format!("{deck}/{}", card.id), &mut taken_keys)
                }
            };
            for &index in &card.sources {
                let line = &lines[index];
                let Some(design) = designs.of(line) else {
                    continue;
                };
                // Lines in several languages are one card in some editions only, so each keeps a key of its own.
                let key = self
                    .key_to_keep(matches[index], &given_keys)
                    .unwrap_or_else(|| card.key.clone());
                self.put_record(matches[index], key, line, design);
            }
            given_keys.insert(card.key.clone());
        }
        self.save();
    }

    /// Marks every record of the lines' lists as gone, until its line renews it, and gives those records' keys.
    ///
    /// None is marked after the source has failed, since a missing line may only be waiting to be looked up.
    fn retire_records(&mut self, lines: &[Line], source: &Source) -> HashSet<String> {
        let lists: HashSet<&str> = lines.iter().map(|line| &*line.place.file).collect();
        let mut keys = HashSet::new();
        for record in &mut self.records {
            if lists.contains(record.list.as_str()) {
                if !source.has_failed() {
                    record.is_gone = true;
                }
                keys.insert(record.key.clone());
            }
        }
        keys
    }

    /// The key of the record at `position`, unless another card has been given it.
    fn key_to_keep(&self, position: Option<usize>, given_keys: &HashSet<String>) -> Option<String> {
        let key = &self.records[position?].key;
        if given_keys.contains(key) {
            None
        } else {
            Some(key.clone())
        }
    }

    /// Renews a line's record at `position`, or adds one for a line that had none.
    fn put_record(
        &mut self,
        position: Option<usize>,
        key: String,
        line: &Line,
        design: &DesignEntry,
    ) {
        let usual_printing = match position {
            Some(position) if line.names_printing() => {
                self.records[position].usual_printing.clone()
            }
            _ => None,
        };
        let record = Record {
            key,
            list: line.place.file.to_string(),
            section: line.section.name().to_owned(),
            signature: line.signature(),
            names_printing: line.names_printing(),
            oracle_id: design.design.data.oracle_id.clone(),
            design: design.id.clone(),
            is_gone: false,
            usual_printing,
        };
        if let Some(position) = position {
            self.records[position] = record;
        } else if self.records.last() != Some(&record) {
            self.records.push(record);
        }
    }

    fn save(self) {
        if let Some(stored) = &self.stored
            && *stored != self.records
        {
            record::replace(self.project, stored, self.records);
        }
    }
}

/// The position of the oldest record that any of a card's lines has.
fn oldest_record(card: &Line, matches: &[Option<usize>]) -> Option<usize> {
    card.sources.iter().filter_map(|&line| matches[line]).min()
}

/// Takes `key`, or else the first of `key/2`, `key/3` and so on that no card has had.
fn take_free_key(key: &str, taken: &mut HashSet<String>) -> String {
    let mut candidate = key.to_owned();
    let mut number = 1;
    while !taken.insert(candidate.clone()) {
        number += 1;
        candidate = format!("{key}/{number}");
    }
    candidate
}

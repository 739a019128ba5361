//! Deals out the stand-in pictures of a deck, so that its cards differ and a new card changes no other.
//!
//! Each card has a number, in the order in which the cards were first seen, which chooses its composition. It also has
//! an icon that no other card has, if one suits it. Both are kept in the record of its row.

use std::collections::{HashMap, HashSet};

use overhand_sheet::Part;
use overhand_template::icons::{self, Icon};

use super::Identities;
use super::record::SheetRecord;
use crate::deck::{Deck, GivenStandIn};

/// A deck's language is told from so many of its rows.
const SAMPLE: usize = 30;
/// A name with more characters than this is a sentence, and the card's type says more of it than its words do.
const LONGEST_NAME: usize = 40;

/// The icons that suit one card.
struct Wishes {
    /// Those for each word of its name, with the most telling word first.
    by_name: Vec<Vec<Icon>>,
    /// Those for its subtype, its type and its faction.
    by_kind: Vec<Icon>,
    has_name: bool,
}

impl Identities {
    /// Gives each card its stand-in. A pack's cards have theirs already, unless the pack is older than they are.
    pub fn deal_stand_ins(&mut self, decks: &mut [Deck], language: &str) {
        for deck in decks {
            match self.record.sheet(&deck.lasting.source) {
                Some(sheet) => self.is_changed |= deal_and_record(deck, sheet, language),
                None if deck.identities.iter().all(|card| card.stand_in.is_some()) => {}
                None => deal(deck, 0, language),
            }
        }
    }
}

/// Deals a deck's stand-ins, starting from those that its sheet's record has. It tells whether the record changed.
fn deal_and_record(deck: &mut Deck, sheet: &mut SheetRecord, language: &str) -> bool {
    let all_rows = sheet
        .rows
        .iter()
        .chain(sheet.gone_rows.iter().map(|gone| &gone.row));
    let numbers = all_rows.filter_map(|row| Some(row.stand_in.as_ref()?.number));
    let next_number = numbers.max().map_or(0, |highest| highest.saturating_add(1));
    let mut recorded = HashMap::new();
    for row in &mut sheet.rows {
        recorded.insert(row.key.as_str(), &mut row.stand_in);
    }
    for identity in &mut deck.identities {
        identity.stand_in = recorded
            .get(identity.key.as_str())
            .and_then(|given| (**given).clone());
    }
    deal(deck, next_number, language);

    let mut has_changed = false;
    for identity in deck.identities.iter().filter(|card| !card.is_left_out) {
        if let Some(given) = recorded.get_mut(identity.key.as_str())
            && **given != identity.stand_in
        {
            given.clone_from(&identity.stand_in);
            has_changed = true;
        }
    }
    has_changed
}

/// Numbers the cards that are new, and chooses an icon for each card whose own is no longer the best for it.
fn deal(deck: &mut Deck, mut next_number: u32, stated_language: &str) {
    let language = language_of(deck, stated_language);
    let mut cards = Vec::new();
    for (row, identity) in deck.identities.iter().enumerate() {
        let given = identity.stand_in.clone().unwrap_or_else(|| {
            let number = next_number;
            next_number = next_number.saturating_add(1);
            GivenStandIn { number, icon: None }
        });
        cards.push((row, given, Wishes::of(deck, row, language)));
    }
    cards.sort_by_key(|(_, given, _)| given.number);

    let mut taken = HashSet::new();
    for (_, given, wishes) in &mut cards {
        let mut best = wishes.by_name.first().into_iter().flatten();
        match best.find(|icon| Some(icon.name) == given.icon.as_deref()) {
            Some(icon) => _ = taken.insert(*icon),
            None => given.icon = None,
        }
    }
    for (row, mut given, wishes) in cards {
        if given.icon.is_none() {
            given.icon = wishes.choose(&mut taken).map(|icon| icon.name.to_owned());
        }
        deck.identities[row].stand_in = Some(given);
    }
}

/// A bare sheet states no language, and a game may state the wrong one.
fn language_of<'a>(deck: &Deck, stated: &'a str) -> &'a str {
    let mut texts = Vec::new();
    for row in 0..deck.table.rows.len().min(SAMPLE) {
        for part in [Part::Name, Part::Type, Part::Rules] {
            texts.extend(deck.own_text(row, part));
        }
    }
    icons::language_of(texts, stated)
}

impl Wishes {
    fn of(deck: &Deck, row: usize, language: &str) -> Self {
        let suiting =
            |part| icons::all_suiting(deck.own_text(row, part).unwrap_or_default(), language);
        let name = deck.own_text(row, Part::Name);
        let mut by_kind = Vec::new();
        for part in [Part::Subtype, Part::Type, Part::Color] {
            by_kind.extend(suiting(part).into_iter().flatten());
        }
        Self {
            by_name: suiting(Part::Name),
            by_kind,
            has_name: name.is_some_and(|name| name.chars().count() <= LONGEST_NAME),
        }
    }

    /// The best icon that is not taken, or else the best for its name. Cards without names share that of their type.
    fn choose(&self, taken: &mut HashSet<Icon>) -> Option<Icon> {
        if !self.has_name && !self.by_kind.is_empty() {
            return self.by_kind.first().copied();
        }
        let mut by_name = self.by_name.iter().flatten();
        let mut all = by_name.clone().chain(&self.by_kind);
        all.find(|icon| taken.insert(**icon))
            .or(by_name.next())
            .copied()
    }
}

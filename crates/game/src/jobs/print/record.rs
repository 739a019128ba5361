//! What has been printed, so that the next print can be of the changes alone.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;
use serde::{Deserialize, Serialize};

use crate::faces::Drawn;
use crate::game::{Edition, Game};
use crate::model::Card;
use crate::project::Project;
use crate::report::shown;
use crate::settings::check_format;
use crate::{Result, TakeOut};

const LARGEST: u64 = 256 << 20;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Record {
    format: u32,
    /// By deck and card.
    decks: BTreeMap<String, BTreeMap<String, Printed>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Printed {
    name: String,
    /// Content hashes.
    front: String,
    back: Option<String>,
    copies: u32,
    /// Counts the different forms that it has been printed in.
    pub version: u32,
}

/// What printing one card comes to.
pub(super) struct Change {
    /// What the deck then holds.
    pub after: Printed,
    /// The copies that it lacks until then.
    pub missing: u32,
    pub take_out: Option<TakeOut>,
    is_same: bool,
}

impl Printed {
    fn taken_out(&self, deck: &str, id: &str, copies: u32, reason: &'static str) -> Option<TakeOut> {
        let (id, deck, name) = (id.to_owned(), deck.to_owned(), self.name.clone());
        (copies > 0).then_some(TakeOut { id, deck, name, copies, version: self.version, reason })
    }
}

impl Record {
    /// A bare sheet has no folder of its own to keep it in.
    pub fn path(project: &Project, edition: &Edition) -> PathBuf {
        match project.bare_file {
            Some(_) => project.cache.path(&format!("printed-{}{}.json", project.key, edition.suffix())),
            None => project.folder.root().join(format!("state/printed{}.json", edition.suffix())),
        }
    }

    pub fn read(path: &std::path::Path) -> Result<Self> {
        if !store::exists(path) {
            return Ok(Self { format: 1, ..Self::default() });
        }
        let (name, bytes) = (shown(path), store::read(path, &shown(path), LARGEST)?);
        serde_json::from_slice(&bytes).ok().filter(|record: &Self| record.format == 1).ok_or_else(|| {
            let newer = overhand_json::parse(&name, &bytes).and_then(|json| check_format(&json)).err();
            newer.filter(|problem| problem.kind == Kind::NewerFormat).unwrap_or_else(|| {
                let problem = Problem::error(Kind::BadJson, "the record of what was printed is damaged");
                problem.hint("restore it, or delete it to start afresh").at(Place::file(name))
            })
        })
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a record is plain data")
    }

    /// A print without backs says nothing of them.
    pub fn compare(&self, deck: &str, card: &Card, drawn: &Drawn, copies: u32, has_backs: bool) -> Option<Change> {
        let (front, back) =
            (drawn.front.as_ref()?.hash.to_string(), drawn.back.as_ref().map(|back| back.hash.to_string()));
        let before = self.decks.get(deck).and_then(|cards| cards.get(&card.id));
        let same = before.filter(|before| before.front == front && (!has_backs || before.back == back));
        let reason = if before.is_some_and(|before| before.front == front) { "new_back" } else { "changed" };
        let version = same.map_or(before.map_or(1, |before| before.version.saturating_add(1)), |same| same.version);
        Some(Change {
            after: Printed {
                name: card.words("name"),
                front,
                back: same.map_or(back, |same| same.back.clone()),
                copies,
                version,
            },
            missing: copies.saturating_sub(same.map_or(0, |same| same.copies)),
            take_out: match same {
                Some(same) => same.taken_out(deck, &card.id, same.copies.saturating_sub(copies), "fewer"),
                None => before.and_then(|before| before.taken_out(deck, &card.id, before.copies, reason)),
            },
            is_same: same.is_some(),
        })
    }

    /// A spare of a card, printed by itself, takes none of the others out of the deck.
    pub fn enter(&mut self, deck: &str, id: &str, Change { mut after, is_same, .. }: Change, is_spare: bool) {
        let cards = self.decks.entry(deck.to_owned()).or_default();
        if let Some(before) = cards.get(id).filter(|_| is_same && is_spare) {
            after.copies = after.copies.max(before.copies);
        }
        cards.insert(id.to_owned(), after);
    }

    /// Notes that the cards which the game no longer has, or has no copies of, are out. Their versions are kept.
    pub fn take_out_removed(&mut self, game: &Game) -> Vec<TakeOut> {
        let current = game.wanted_cards().filter(|(_, card)| card.copies > 0);
        let current: HashSet<(&str, &str)> = current.map(|(pile, card)| (&*pile.deck.id, &*card.id)).collect();
        let all =
            self.decks.iter_mut().flat_map(|(deck, cards)| cards.iter_mut().map(move |(id, card)| (deck, id, card)));
        let removed = all.filter(|(deck, id, _)| !current.contains(&(deck, id))).filter_map(|(deck, id, card)| {
            let copies = std::mem::take(&mut card.copies);
            card.taken_out(deck, id, copies, "removed")
        });
        removed.collect()
    }
}

//! What the decks hold after a print, so that the next print can be of the changes alone.

use std::collections::{BTreeMap, HashSet};

use overhand_game::edition::Pile;
use overhand_game::faces::{Drawn, WithBack};
use overhand_game::model::Card;
use serde::{Deserialize, Serialize};

use crate::TakeOut;

/// Every card that has ever been printed, by its lasting key. One that has left its deck has no copies.
pub(super) type Holdings = BTreeMap<String, Printed>;

/// One card as it was last printed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Printed {
    #[serde(default)]
    pub deck: String,
    #[serde(default)]
    pub id: String,
    name: String,
    /// The content hashes of its faces.
    front: String,
    back: Option<String>,
    copies: u32,
    /// Counts the different forms that it has been printed in.
    pub version: u32,
    /// A higher version that it once had, which no later form may be given again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    highest_version: Option<u32>,
}

/// How many copies of a card a print is for.
#[derive(Clone, Copy)]
pub(super) enum Count {
    /// The deck is to hold exactly as many as the game lists.
    AsListed,
    /// The deck is to hold at least so many. A number for one print does not make the listed ones too many.
    AtLeast(u32),
    /// So many are printed, and none is taken out.
    Spares(u32),
}

/// What printing one card comes to.
pub(super) struct Change {
    /// What the deck then holds.
    pub after: Printed,
    /// The copies that it lacks until then.
    pub missing: u32,
    pub take_out: Option<TakeOut>,
}

/// The two prints that a new one is measured against. They are the same unless the user has named an earlier one.
#[derive(Default)]
pub(super) struct Baseline {
    /// What the user's decks are taken to hold.
    pub held: Holdings,
    /// What the last print left, which has the newest version of each card.
    pub latest: Holdings,
}

impl Printed {
    fn taken_out(&self, copies: u32, reason: &'static str) -> Option<TakeOut> {
        if copies == 0 {
            return None;
        }
        Some(TakeOut {
            id: self.id.clone(),
            deck: self.deck.clone(),
            name: self.name.clone(),
            copies,
            version: self.version,
            reason,
        })
    }
}

impl Baseline {
    /// Compares a card with its earlier prints, and gives none if it could not be drawn.
    ///
    /// A print without backs ignores the backs, and keeps those that the record has. `listed` is how many of the card
    /// the game has.
    pub fn compare<'a>(
        &'a self,
        pile: &Pile,
        card: &Card,
        drawn: &Drawn,
        listed: u32,
        count: Count,
        with_back: WithBack,
    ) -> Option<Change> {
        let front = drawn.front.as_ref()?.hash.to_string();
        let back = drawn.back.as_ref().map(|back| back.hash.to_string());
        let ignores_backs = with_back == WithBack::No;
        let if_unchanged = |printed: &'a Printed| {
            let is_unchanged = printed.front == front && (ignores_backs || printed.back == back);
            if is_unchanged { Some(printed) } else { None }
        };
        let held = self.held.get(pile.key(card));
        let latest = self.latest.get(pile.key(card));
        let same = held.and_then(if_unchanged);

        let good_copies = same.map_or(0, |same| same.copies);
        let copies = match count {
            Count::AsListed => listed,
            Count::AtLeast(wanted) => wanted.max(good_copies.min(listed)),
            Count::Spares(wanted) => wanted.max(good_copies),
        };
        let take_out = match held {
            None => None,
            Some(held) if same.is_some() => {
                held.taken_out(held.copies.saturating_sub(copies), "fewer")
            }
            Some(held) if held.front == front => held.taken_out(held.copies, "new_back"),
            Some(held) => held.taken_out(held.copies, "changed"),
        };

        let highest = latest.map_or(0, |latest| latest.highest_version.unwrap_or(latest.version));
        // A card that looks as it did in either print keeps the version that it had there.
        let version = match same.or(latest.and_then(if_unchanged)) {
            Some(known) => known.version,
            None => highest.saturating_add(1),
        };
        let after = Printed {
            deck: pile.deck.id.clone(),
            id: card.id.clone(),
            name: card.words("name"),
            back: same.map_or(back, |same| same.back.clone()),
            front,
            copies,
            version,
            highest_version: if highest > version {
                Some(highest)
            } else {
                None
            },
        };
        Some(Change {
            after,
            missing: copies.saturating_sub(good_copies),
            take_out,
        })
    }

    /// Lists the held cards whose keys are not `current`, and notes in `entered` that they are out.
    pub fn take_out_removed(
        &self,
        current: &HashSet<&str>,
        entered: &mut Holdings,
    ) -> Vec<TakeOut> {
        for (key, printed) in &self.latest {
            if !current.contains(key.as_str()) {
                let without_copies = Printed {
                    copies: 0,
                    ..printed.clone()
                };
                entered.insert(key.clone(), without_copies);
            }
        }
        let removed = self
            .held
            .iter()
            .filter(|(key, _)| !current.contains(key.as_str()));
        removed
            .filter_map(|(_, printed)| printed.taken_out(printed.copies, "removed"))
            .collect()
    }
}

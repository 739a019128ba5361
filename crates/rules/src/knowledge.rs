//! What each seat can tell of the cards that it does not see, from what it has seen earlier in the game.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Each seat's beliefs about the cards. Bots deal their imagined games by it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Knowledge {
    /// For each seat, its belief about each card by uid. A card that is not listed is as it was dealt.
    pub seats: BTreeMap<String, BTreeMap<u32, Belief>>,
    /// The uids that stood in `state` when their cards were last shuffled.
    pub mentioned: BTreeSet<u32>,
    /// The number of the latest [`Belief::Mixed`].
    pub mixes: u32,
}

/// What a seat can tell of one card. It cannot tell apart the unknown cards of which it has the same belief.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Belief {
    /// It knows which card this is.
    Known,
    /// It is one of the unseen cards that started in this zone.
    Dealt(Arc<str>),
    /// It is one of the known cards from `home` that went out of sight during one move.
    Concealed { during: u32, home: Arc<str> },
    /// It is one of the cards that were mixed together at some time.
    Mixed(u32),
}

impl Knowledge {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// What a seat believes of the card with this uid, which started in the zone `home`.
    pub fn belief(&self, seat: &str, uid: u32, home: &Arc<str>) -> Belief {
        match self.seats.get(seat).and_then(|beliefs| beliefs.get(&uid)) {
            Some(belief) => belief.clone(),
            None => Belief::Dealt(home.clone()),
        }
    }

    pub fn believe(&mut self, seat: &str, uids: impl IntoIterator<Item = u32>, belief: &Belief) {
        let beliefs = self.seats.entry(seat.to_owned()).or_default();
        for uid in uids {
            beliefs.insert(uid, belief.clone());
        }
    }
}

/// The whole numbers that stand in some JSON. Any of them may be a card's uid.
pub(crate) fn numbers_in(json: &str) -> BTreeSet<u32> {
    json.split(|letter: char| !letter.is_ascii_digit() && letter != '.')
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

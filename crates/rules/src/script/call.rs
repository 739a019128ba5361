//! The calls that the prelude makes on behalf of a script.

use overhand_hud::ShowOptions;
use overhand_problem::Text;
use serde::Deserialize;
use serde_json::Value;

use crate::kit::MOST_CARDS;
use crate::messages;
use crate::secrets::Read;
use crate::setup::{Setup, Side};

const LARGEST_CALL: usize = 2 << 20;

/// One call. Most stand for a function in `overhand.d.ts`, and cards are named by their uids.
///
/// `no_seat` says that the script gave null for the seat, rather than leaving it out. Null is the seat of a spectator,
/// a timer, or a host who has none.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub(super) enum Call {
    Facts,
    Print {
        text: String,
    },
    Read {
        reads: Vec<Read>,
    },
    Set {
        key: String,
        value: Value,
        seat: Option<String>,
        no_seat: bool,
    },
    UnknownKey {
        key: String,
        stack: String,
    },
    Get {
        key: String,
        seat: Option<String>,
    },
    Show {
        id: String,
        options: Box<ShowOptions>,
        no_seat: bool,
    },
    Hide {
        id: String,
        seat: Option<String>,
        no_seat: bool,
    },
    Reveal {
        cards: Vec<u32>,
        seat: Option<String>,
    },
    Name {
        seat: String,
    },
    Cards {
        zone: String,
    },
    Count {
        zone: String,
    },
    Find {
        cards: Vec<Option<u32>>,
    },
    Move {
        cards: Vec<u32>,
        to: String,
        side: Option<Side>,
        bottom: Option<bool>,
    },
    Draw {
        seat: String,
        count: u32,
        from: Option<String>,
    },
    Deal {
        count: u32,
        from: Option<String>,
    },
    Shuffle {
        zone: String,
    },
    Flip {
        cards: Vec<u32>,
        side: Option<Side>,
    },
    Turn {
        cards: Vec<u32>,
        quarters: i32,
    },
    Counter {
        card: u32,
        name: String,
        value: i32,
    },
    Roll {
        sides: u32,
    },
    Say {
        text: String,
    },
    Restart,
}

impl Call {
    /// Reads a call from the JSON that the prelude sends.
    pub fn parse(json: &str) -> Result<Self, Text> {
        // The board cannot be taken back in the middle of a call, so each must be quick.
        if json.len() > LARGEST_CALL {
            return Err(messages::call_is_too_large(LARGEST_CALL >> 20));
        }
        serde_json::from_str(json).map_err(|error| {
            // The position is in the prelude's JSON, and would mean nothing to the script's author.
            let reason = error.to_string();
            let without_position = reason.split(" at line ").next().unwrap_or_default();
            messages::argument_is_wrong(without_position)
        })
    }

    /// Checks that the call has not too many cards, and that the game has the seat and the zone that it names.
    pub fn check(&self, setup: &Setup) -> Result<(), Text> {
        if self.cards().len() > MOST_CARDS {
            return Err(messages::call_has_too_many_cards(MOST_CARDS));
        }
        if let Some(seat) = self.seat()
            && setup.seat(seat).is_none()
        {
            return Err(messages::call_names_no_seat(
                seat,
                &setup.seat_ids().join(", "),
            ));
        }
        if let Some(zone) = self.zone()
            && setup.zone(zone).is_none()
        {
            return Err(messages::call_names_no_zone(
                zone,
                &setup.zone_ids().join(", "),
            ));
        }
        Ok(())
    }

    /// The seat that the call names, if any.
    fn seat(&self) -> Option<&String> {
        match self {
            Self::Set { seat, .. } | Self::Get { seat, .. } | Self::Hide { seat, .. } => {
                seat.as_ref()
            }
            Self::Reveal { seat, .. } => seat.as_ref(),
            Self::Name { seat } | Self::Draw { seat, .. } => Some(seat),
            Self::Show { options, .. } => options.seat.as_ref(),
            _ => None,
        }
    }

    /// The cards that the call changes or reveals.
    fn cards(&self) -> &[u32] {
        match self {
            Self::Move { cards, .. } | Self::Flip { cards, .. } | Self::Turn { cards, .. } => cards,
            Self::Reveal { cards, .. } => cards,
            _ => &[],
        }
    }

    /// The zone that the call names, if any.
    fn zone(&self) -> Option<&String> {
        match self {
            Self::Cards { zone }
            | Self::Count { zone }
            | Self::Shuffle { zone }
            | Self::Move { to: zone, .. } => Some(zone),
            Self::Draw { from, .. } | Self::Deal { from, .. } => from.as_ref(),
            _ => None,
        }
    }
}

//! The calls that are for the people at a table: the HUD, the log and the terminal. A simulation makes none of them.

use overhand_hud::ShowOptions;
use overhand_problem::Text;
use serde::Deserialize;
use serde_json::Value;

use crate::messages;
use crate::secrets::Read;

const LARGEST_CALL: usize = 2 << 20;

/// One call. Most stand for a function in `overhand.d.ts`, and cards are named by their uids.
///
/// `no_seat` says that the script gave null for the seat, rather than leaving it out. Null is the seat of a spectator,
/// a timer, or a host who has none.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub(super) enum Call {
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
    Say {
        text: String,
    },
    Restart,
    /// The script has stated its rules, so bots may want to know what each seat has seen.
    FollowCards,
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

    /// The seat that the call names, if any.
    pub fn seat(&self) -> Option<&String> {
        match self {
            Self::Set { seat, .. } | Self::Get { seat, .. } | Self::Hide { seat, .. } => {
                seat.as_ref()
            }
            Self::Show { options, .. } => options.seat.as_ref(),
            _ => None,
        }
    }
}

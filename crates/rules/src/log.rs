//! The lines of a game's log.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many lines the log keeps.
pub(crate) const LONGEST_LOG: usize = 300;
/// How many cards one line names.
pub(crate) const MOST_NAMED: usize = 5;

/// A line of the log. It holds only facts, which the page puts into words.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Entry {
    /// The line's number, which is one more than that of the line before.
    pub id: u64,
    /// What was done.
    pub deed: Deed,
    /// The name of whoever did it. It is empty for a script.
    pub name: String,
    /// The seat of whoever did it.
    pub seat: Option<String>,
    /// Whether a spectator did it. A spectator may give any name, so the page says that this is one.
    #[serde(default)]
    pub is_spectator: bool,
    /// How many cards it was done to, unless the deed gives this another meaning.
    pub count: i32,
    /// How many cards were turned, or were dealt in all.
    #[serde(default)]
    pub total: u32,
    /// The names of the cards that everyone could see, at most five.
    pub cards: Vec<String>,
    /// The id of the zone that the cards came from, or none for the felt.
    pub from: Option<String>,
    /// The id of the zone that the cards went to, or none for the felt.
    pub to: Option<String>,
    /// What was said, the name of a counter or a save, or the seat that cards were shown to.
    pub text: String,
    /// The numbers that the dice showed.
    pub rolls: Vec<u32>,
}

/// What a line of the log tells of. `said` is a script's line.
///
/// Some deeds give the line's `count` a meaning of their own. For `turned` it is the quarter turns, and for `rolled`
/// the dice's sides. For `dealt` it is how many cards each seat got, or 0 if the shares were unequal. For `mulliganed`
/// it is how many mulligans the seat has taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A script wrote a line.
    #[default]
    Said,
    /// Someone wrote in the chat.
    Chat,
    /// A new game was dealt.
    Started,
    /// The host took a seat, or stood up.
    Sat,
    /// Cards were moved.
    Moved,
    /// Cards were drawn into a hand.
    Drew,
    /// Cards were dealt to every seat.
    Dealt,
    /// A pile was shuffled.
    Shuffled,
    /// A pile was cut.
    Cut,
    /// Cards were returned to the zone where they started.
    Recalled,
    /// Cards were turned over, or to their other face.
    Flipped,
    /// Cards were turned sideways or upright.
    Turned,
    /// A counter was added to.
    Counted,
    /// A whole pile was looked through.
    Searched,
    /// Some hidden cards were looked at.
    Peeked,
    /// Hidden cards were shown.
    Revealed,
    /// Dice were rolled.
    Rolled,
    /// A note was written on a card.
    Noted,
    /// The host took back a move.
    Undid,
    /// The host saved the game.
    Saved,
    /// The host loaded a saved game.
    Loaded,
    /// Copies of a card were made.
    Copied,
    /// A seat exchanged its hand for a new one.
    Mulliganed,
    /// The host replaced a link.
    Renewed,
    /// A seat made a choice. The text is its label, and is empty if its card has stayed hidden.
    Chose,
    /// The game ended. The text has the ids of the seats that won, with spaces between them.
    Finished,
    /// A bot was put in the seat that the text names.
    AddedBot,
    /// The bot was taken out of the seat that the text names.
    RemovedBot,
}

impl Entry {
    /// A line that holds only a text.
    pub fn with_text(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

//! The reasons for which something that a viewer asks is not done.

use serde::Serialize;
use ts_rs::TS;

/// The result of something that may be refused.
pub type Outcome<T> = Result<T, Refusal>;

/// Why a request was not carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The request cannot be read, or is past a limit.
    Malformed,
    /// The viewer has sent too many requests in a short time.
    TooFast,
    /// This viewer may not do that.
    NotAllowed,
    /// The card, pile or widget is not there any more.
    Gone,
    /// There is nothing to do it to.
    Empty,
    /// A script's rule forbids it.
    Rule,
    /// The script that should answer it has a fault.
    BrokenScript,
    /// A seat or the host goes by that name.
    NameTaken,
    /// The game has rules, so its cards and tokens move only by its choices.
    OnlyChoices,
    /// The game has gone on since that choice was offered.
    TooLate,
    /// The game has no rules for a bot to play by.
    NoRules,
    /// The table shows a simulated game, which cannot be changed.
    OnlyWatching,
}

/// Makes one trimmed line of what a viewer typed, with no control characters. A text of more than `longest` characters
/// is refused.
pub fn clean_line(text: &str, longest: usize) -> Outcome<String> {
    if text.chars().count() > longest {
        return Err(Refusal::Malformed);
    }
    let clean = text
        .replace(char::is_control, " ")
        .replace(changes_text_direction, "");
    Ok(clean.trim().to_owned())
}

fn changes_text_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

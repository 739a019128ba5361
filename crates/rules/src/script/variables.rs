//! Tells the designer of variables that a game with rules keeps outside `state`. `variables.js` finds them.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Place, Problem};

use crate::kit::Script;
use crate::messages;

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Every word in the scripts that could be the name of a variable, apart from those that only ever follow a dot.
pub(super) fn words_of(scripts: &[Script]) -> BTreeSet<&str> {
    let mut words = BTreeSet::new();
    for script in scripts {
        let paths = script
            .source
            .split(|letter| !is_in_name(letter) && letter != '.');
        for path in paths {
            let word = path.trim_start_matches("...").split('.').next();
            words.extend(word.filter(|word| word.starts_with(|first: char| !first.is_numeric())));
        }
    }
    words
}

/// The line that declares a variable, or else the first that names it.
fn place_of(name: &str, scripts: &[Script]) -> Option<Place> {
    let mut first_mention = None;
    for script in scripts {
        for (line, number) in script.source.lines().zip(1..) {
            let words: Vec<&str> = line.split(|letter| !is_in_name(letter)).collect();
            let place = || Place::file(script.file.as_str()).text(number, 1);
            let declares =
                |pair: &[&str]| matches!(pair[0], "let" | "var" | "const") && pair[1] == name;
            if words.windows(2).any(declares) {
                return Some(place());
            }
            if first_mention.is_none() && words.contains(&name) {
                first_mention = Some(place());
            }
        }
    }
    first_mention
}

/// The warning for a variable that has changed during play.
pub(super) fn changed_variable(name: &str, scripts: &[Script]) -> Problem {
    let mut warning = Problem::warning(Kind::BadScript, messages::variable_changes(name))
        .hint(messages::keep_it_in_state(name));
    warning.place = place_of(name, scripts);
    warning
}

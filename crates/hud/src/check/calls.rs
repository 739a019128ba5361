//! Finds the keys and widgets that a script names in its calls to `ui`, and warns of those that no layout has.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Place, Problem};

use super::LayoutFile;
use crate::hud::unknown_key;
use crate::messages;

/// A call to `ui` whose first argument is written out in quotes.
struct UiCall<'a> {
    method: &'a str,
    name: &'a str,
    /// Where the name starts, in bytes.
    offset: usize,
}

fn unknown_widget(id: &str, known: &BTreeSet<&str>) -> Problem {
    Problem::warning(Kind::BadScript, messages::script_names_unknown_widget(id))
        .hint(messages::add_it_to_a_layout())
        .suggest(id, known.iter().copied())
}

/// Warns of each key and widget that the script in `file` names and none of `layouts` has.
pub fn check_calls(file: &str, source: &str, layouts: &[&LayoutFile]) -> Vec<Problem> {
    // A layout that cannot be read may have any of them.
    if layouts.iter().any(|layout| layout.is_unreadable()) {
        return Vec::new();
    }
    let keys: BTreeSet<String> = layouts
        .iter()
        .flat_map(|layout| layout.known_keys())
        .collect();
    let widgets: BTreeSet<&str> = layouts
        .iter()
        .flat_map(|layout| layout.widget_ids())
        .collect();
    let mut problems = Vec::new();
    for call in ui_calls(source) {
        let problem = match call.method {
            "set" | "get" if !keys.contains(call.name) => unknown_key(call.name, &keys),
            "show" | "hide" | "prompt" if !widgets.contains(call.name) => {
                unknown_widget(call.name, &widgets)
            }
            _ => continue,
        };
        problems.push(problem.at(place_after(file, &source[..call.offset])));
    }
    problems
}

/// The place in a file that follows its first part, `before`.
fn place_after(file: &str, before: &str) -> Place {
    let line = before.matches('\n').count() + 1;
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    let column = last_line.chars().count() + 1;
    Place::file(file).text(line as u32, column as u32)
}

/// Every [`UiCall`] that is outside the script's comments and strings.
fn ui_calls(source: &str) -> Vec<UiCall<'_>> {
    let mut calls = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            rest.find("*/").map_or(rest.len(), |end| end + 2)
        } else if let Some(length) = string_length(rest) {
            length
        } else if is_in_name(first) {
            if let Some(call) = ui_call(source, offset) {
                calls.push(call);
            }
            rest.find(|letter| !is_in_name(letter))
                .unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        offset += length;
    }
    calls
}

/// Whether a character can be part of a name. Dots can, so that `my.ui.set` is not taken for `ui.set`.
fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_$.".contains(letter)
}

/// The length of the string that `text` starts with, quotes included.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next()?;
    if !matches!(quote, '\'' | '"' | '`') {
        return None;
    }
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote {
            return Some(at + 1);
        } else if letter == '\n' && quote != '`' {
            break;
        }
    }
    None
}

/// The call that starts at this offset, if its first argument is one plain string.
fn ui_call(source: &str, offset: usize) -> Option<UiCall<'_>> {
    let (method, arguments) = source[offset..].strip_prefix("ui.")?.split_once('(')?;
    let arguments = arguments.trim_start();
    let (string, after) = arguments.split_at(string_length(arguments)?);
    let name = &string[1..string.len() - 1];
    let is_whole_name =
        after.trim_start().starts_with([',', ')']) && !name.contains("${") && !name.contains('\\');
    if !is_whole_name {
        return None;
    }
    Some(UiCall {
        method: method.trim_end(),
        name,
        offset: source.len() - arguments.len(),
    })
}

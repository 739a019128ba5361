//! Which worksheets of a workbook hold cards.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::Part;
use crate::grid::Line;
use crate::reading::Reading;
use crate::text::is_figure;
use crate::words::{
    heads_settings, worksheet_says_aside, worksheet_says_cards, worksheet_says_retired,
};

/// Look-up tables are small, and serve the largest worksheets.
const MAX_LOOKUP_ROWS: usize = 2_000;
const USERS_COMPARED: usize = 8;
const ROWS_COMPARED: usize = 400;

/// For each worksheet, why it is not a deck. At least one is.
pub(crate) fn reasons_to_skip(sheets: &[Reading]) -> Vec<Option<&'static str>> {
    let mut users: Vec<&Reading> = sheets
        .iter()
        .filter(|sheet| !sheet.hidden && !is_called_aside(sheet))
        .collect();
    users.sort_by_key(|sheet| Reverse(sheet.lines.len()));
    users.truncate(USERS_COMPARED);
    let mut reasons: Vec<_> = sheets
        .iter()
        .map(|sheet| reason_to_skip(sheet, &users))
        .collect();
    for (sheet, reason) in sheets.iter().zip(&mut reasons) {
        let original = ["Copy of ", "Copia de ", "Copie de ", "Kopie von "]
            .iter()
            .find_map(|start| sheet.name().strip_prefix(start));
        if original.is_some_and(|name| sheets.iter().any(|other| other.name() == name)) {
            *reason = Some("it is a copy of another worksheet");
        }
    }

    // Beside a plain deck, a worksheet must look something like one. Among strangers, any list may be one.
    let has_plain_deck = sheets
        .iter()
        .zip(&reasons)
        .any(|(sheet, reason)| reason.is_none() && is_plainly_cards(sheet));
    for (sheet, reason) in sheets.iter().zip(&mut reasons) {
        if reason.is_none() && has_plain_deck && !is_plainly_cards(sheet) && !might_be_cards(sheet)
        {
            *reason = Some("it does not look like cards");
        }
    }
    if reasons.iter().all(Option::is_some) {
        let merit = |sheet: &Reading| {
            (
                !sheet.hidden && is_plainly_cards(sheet),
                !sheet.lines.is_empty(),
                !sheet.hidden,
                sheet.columns.named_parts.len(),
                sheet.lines.len(),
            )
        };
        let best = sheets
            .iter()
            .zip(&mut reasons)
            .min_by_key(|(sheet, _)| Reverse(merit(sheet)));
        best.into_iter().for_each(|(_, reason)| *reason = None);
    }
    reasons
}

fn names(sheet: &Reading, part: Part) -> bool {
    sheet.columns.named_parts.contains(&part)
}

fn count_named(sheet: &Reading, parts: &[Part]) -> usize {
    sheet
        .columns
        .named_parts
        .iter()
        .filter(|part| parts.contains(part))
        .count()
}

/// What cards have and lists of keywords, colours or tasks have not.
fn has_game_columns(sheet: &Reading) -> bool {
    count_named(sheet, &[Part::Cost, Part::Copies, Part::Art, Part::Flavor]) > 0
        || count_named(sheet, &[Part::Stat]) > 1
}

fn is_called_aside(sheet: &Reading) -> bool {
    worksheet_says_aside(sheet.name())
}

fn is_plainly_cards(sheet: &Reading) -> bool {
    names(sheet, Part::Name)
        || worksheet_says_cards(sheet.name())
        || (names(sheet, Part::Rules) && has_game_columns(sheet))
}

fn might_be_cards(sheet: &Reading) -> bool {
    let has = |part| sheet.columns.index_of(part).is_some();
    let has_body = [
        Part::Rules,
        Part::Stat,
        Part::Cost,
        Part::Art,
        Part::Step,
        Part::Copies,
    ]
    .into_iter()
    .any(has);
    sheet.is_records
        || names(sheet, Part::Rules)
        || (sheet.has_header && sheet.lines.len() > 1 && has(Part::Name) && has_body)
}

fn reason_to_skip(sheet: &Reading, users: &[&Reading]) -> Option<&'static str> {
    let is_named_cards = names(sheet, Part::Name) && has_game_columns(sheet);
    // "Rules" may be a deck of rule cards, and "Card ideas" is as likely one as not.
    let outweighs_name = (is_named_cards && count_named(sheet, &[Part::Rules, Part::Art]) > 0)
        || (worksheet_says_cards(sheet.name()) && names(sheet, Part::Name));
    let is_settings = !is_named_cards
        && sheet.columns.columns.len() <= 3
        && sheet
            .columns
            .columns
            .first()
            .is_some_and(|column| heads_settings(&column.header))
        && !names(sheet, Part::Name);
    if sheet.hidden {
        Some("it is hidden")
    } else if worksheet_says_retired(sheet.name()) {
        Some("its name says that it is out of use")
    } else if sheet.lines.is_empty() {
        Some("it has no rows of cards")
    } else if is_settings || (is_called_aside(sheet) && !outweighs_name) {
        Some("it looks like notes, settings or a list for reference")
    } else if !is_named_cards && users.iter().any(|user| is_looked_up(sheet, user)) {
        Some("it looks like a look-up table or a summary of another worksheet")
    } else {
        None
    }
}

/// Whether a column of `user` refers again and again to the rows of `table`, by their first cell.
fn is_looked_up(table: &Reading, user: &Reading) -> bool {
    if table.lines.len() >= user.lines.len() || table.lines.len() > MAX_LOOKUP_ROWS {
        return false;
    }
    let Some(&key_column) = table.columns.indexes.first() else {
        return false;
    };
    let entries: HashMap<&str, &Line> = table
        .lines
        .iter()
        .map(|line| (line.text(key_column), line))
        .collect();
    if entries.len() * 10 < table.lines.len() * 9 || entries.keys().all(|key| is_figure(key)) {
        return false;
    }
    let sample: Vec<&Line> = user
        .lines
        .iter()
        .step_by(user.lines.len() / ROWS_COMPARED + 1)
        .collect();
    let mut referring = user
        .columns
        .with_parts()
        .filter(|(_, part)| !matches!(part, Part::Name | Part::Id));
    referring.any(|(column, _)| {
        let filled = || sample.iter().filter(|line| !line.text(column).is_empty());
        let pairs: Vec<(&Line, &Line)> = filled()
            .filter_map(|&line| Some((line, *entries.get(line.text(column))?)))
            .collect();
        let keys_used = pairs
            .iter()
            .map(|(line, _)| line.text(column))
            .collect::<HashSet<_>>()
            .len();
        let refers = keys_used > 1
            && keys_used * 2 >= entries.len()
            && pairs.len() * 10 >= filled().count() * 8;
        // Heroes that other cards belong to are cards too, unless those cards just copy their texts.
        let says_something = names(table, Part::Name)
            && count_named(table, &[Part::Rules, Part::Stat, Part::Step]) > 0;
        refers && (!says_something || copies_rules(table, user, &pairs))
    })
}

fn copies_rules(table: &Reading, user: &Reading, pairs: &[(&Line, &Line)]) -> bool {
    let Some(source) = table.columns.index_of(Part::Rules) else {
        return false;
    };
    let with_rules = || {
        pairs
            .iter()
            .filter(|(_, entry)| !entry.text(source).is_empty())
    };
    user.columns.indexes.iter().any(|&column| {
        let copied = with_rules()
            .filter(|(line, entry)| line.text(column) == entry.text(source))
            .count();
        copied > 0 && copied * 10 >= with_rules().count() * 8
    })
}

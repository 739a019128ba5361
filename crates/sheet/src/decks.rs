//! Which worksheets of a workbook hold cards.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use overhand_problem::Text;

use crate::grid::Line;
use crate::messages;
use crate::part::Part;
use crate::reading::Reading;
use crate::text::is_figure;
use crate::words::{
    heads_settings, worksheet_says_aside, worksheet_says_cards, worksheet_says_retired,
};

/// A worksheet with more rows than this is not taken for a look-up table.
const MAX_LOOKUP_ROWS: usize = 2_000;
/// How many of the largest worksheets are searched for references to a look-up table.
const SHEETS_COMPARED: usize = 8;
/// How many rows of each of those are searched.
const ROWS_COMPARED: usize = 400;
/// What spreadsheet programs put before the name of a worksheet that they duplicate.
const COPY_PREFIXES: [&str; 4] = ["Copy of ", "Copia de ", "Copie de ", "Kopie von "];

/// For each worksheet, the reason why it is not a deck. At least one worksheet has no such reason.
pub(crate) fn reasons_to_skip(sheets: &[Reading]) -> Vec<Option<Text>> {
    let mut largest: Vec<&Reading> = sheets
        .iter()
        .filter(|sheet| !sheet.hidden && !is_called_aside(sheet))
        .collect();
    largest.sort_by_key(|sheet| Reverse(sheet.lines.len()));
    largest.truncate(SHEETS_COMPARED);

    let mut reasons = Vec::new();
    let mut has_plain_deck = false;
    for sheet in sheets {
        let reason = if is_copy(sheet, sheets) {
            Some(messages::worksheet_is_copy())
        } else {
            reason_to_skip(sheet, &largest)
        };
        has_plain_deck |= reason.is_none() && is_plainly_cards(sheet);
        reasons.push(reason);
    }

    // If one worksheet is plainly a deck, the others must look at least a little like one.
    // Otherwise any list may be a deck.
    if has_plain_deck {
        for (sheet, reason) in sheets.iter().zip(&mut reasons) {
            if reason.is_none() && !is_plainly_cards(sheet) && !might_be_cards(sheet) {
                *reason = Some(messages::worksheet_is_not_cards());
            }
        }
    }
    if reasons.iter().all(Option::is_some)
        && let Some(best) =
            (0..sheets.len()).min_by_key(|&index| Reverse(Merit::of(&sheets[index])))
    {
        reasons[best] = None;
    }
    reasons
}

/// How good a deck a worksheet would make. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_visible_deck: bool,
    has_rows: bool,
    is_visible: bool,
    named_parts: usize,
    rows: usize,
}

impl Merit {
    fn of(sheet: &Reading) -> Self {
        Self {
            is_visible_deck: !sheet.hidden && is_plainly_cards(sheet),
            has_rows: !sheet.lines.is_empty(),
            is_visible: !sheet.hidden,
            named_parts: sheet.columns.named_parts.len(),
            rows: sheet.lines.len(),
        }
    }
}

fn is_copy(sheet: &Reading, sheets: &[Reading]) -> bool {
    let Some(original) = COPY_PREFIXES
        .iter()
        .find_map(|prefix| sheet.name().strip_prefix(prefix))
    else {
        return false;
    };
    sheets.iter().any(|other| other.name() == original)
}

/// Whether a header or the user says outright that a column plays `part`.
fn has_named(sheet: &Reading, part: Part) -> bool {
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

/// Whether it has columns that cards have, but that lists of keywords, colours or tasks lack.
fn has_game_columns(sheet: &Reading) -> bool {
    count_named(sheet, &[Part::Cost, Part::Copies, Part::Art, Part::Flavor]) > 0
        || count_named(sheet, &[Part::Stat]) > 1
}

fn is_called_aside(sheet: &Reading) -> bool {
    worksheet_says_aside(sheet.name())
}

fn is_plainly_cards(sheet: &Reading) -> bool {
    has_named(sheet, Part::Name)
        || worksheet_says_cards(sheet.name())
        || (has_named(sheet, Part::Rules) && has_game_columns(sheet))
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
        || has_named(sheet, Part::Rules)
        || (sheet.has_header && sheet.lines.len() > 1 && has(Part::Name) && has_body)
}

/// Whether it is a narrow list of settings, such as one headed `Key` and `Value`.
fn is_settings(sheet: &Reading) -> bool {
    let columns = &sheet.columns.columns;
    columns.len() <= 3
        && columns
            .first()
            .is_some_and(|column| heads_settings(&column.header))
        && !has_named(sheet, Part::Name)
}

fn reason_to_skip(sheet: &Reading, largest: &[&Reading]) -> Option<Text> {
    let has_card_headers = has_named(sheet, Part::Name) && has_game_columns(sheet);
    // "Rules" may be a deck of rule cards, and "Card ideas" is as likely a deck as not.
    let outweighs_name = (has_card_headers && count_named(sheet, &[Part::Rules, Part::Art]) > 0)
        || (worksheet_says_cards(sheet.name()) && has_named(sheet, Part::Name));
    if sheet.hidden {
        Some(messages::worksheet_is_hidden())
    } else if worksheet_says_retired(sheet.name()) {
        Some(messages::worksheet_is_retired())
    } else if sheet.lines.is_empty() {
        Some(messages::worksheet_has_no_cards())
    } else if is_settings(sheet) || (is_called_aside(sheet) && !outweighs_name) {
        Some(messages::worksheet_is_notes())
    } else if !has_card_headers && largest.iter().any(|deck| is_looked_up(sheet, deck)) {
        Some(messages::worksheet_is_lookup())
    } else {
        None
    }
}

/// A card with a cell that names a row of a look-up table.
struct Reference<'a> {
    card: &'a Line,
    entry: &'a Line,
}

/// Whether a column of `deck` refers again and again to the rows of `table`, by their first cell.
fn is_looked_up(table: &Reading, deck: &Reading) -> bool {
    if table.lines.len() >= deck.lines.len() || table.lines.len() > MAX_LOOKUP_ROWS {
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
    let keys_repeat = entries.len() * 10 < table.lines.len() * 9;
    if keys_repeat || entries.keys().all(|key| is_figure(key)) {
        return false;
    }
    let step = deck.lines.len() / ROWS_COMPARED + 1;
    let sample: Vec<&Line> = deck.lines.iter().step_by(step).collect();
    // Heroes that other cards belong to are cards too, unless those cards just copy their texts.
    let may_be_cards = has_named(table, Part::Name)
        && count_named(table, &[Part::Rules, Part::Stat, Part::Step]) > 0;
    for (column, part) in deck.columns.with_parts() {
        if !matches!(part, Part::Name | Part::Id)
            && let Some(references) = references_in(column, &sample, &entries)
            && (!may_be_cards || copies_rules(table, deck, &references))
        {
            return true;
        }
    }
    false
}

/// The references in one column, if most of its cells are references and they use at least half of
/// the entries.
fn references_in<'a>(
    column: usize,
    cards: &[&'a Line],
    entries: &HashMap<&str, &'a Line>,
) -> Option<Vec<Reference<'a>>> {
    let mut filled = 0;
    let mut references = Vec::new();
    let mut keys_used = HashSet::new();
    for &card in cards {
        let key = card.text(column);
        if key.is_empty() {
            continue;
        }
        filled += 1;
        if let Some(&entry) = entries.get(key) {
            references.push(Reference { card, entry });
            keys_used.insert(key);
        }
    }
    let uses_table = keys_used.len() > 1 && keys_used.len() * 2 >= entries.len();
    if uses_table && references.len() * 10 >= filled * 8 {
        Some(references)
    } else {
        None
    }
}

/// Whether a column of `deck` mostly repeats the rules of the entries that its cards refer to.
fn copies_rules(table: &Reading, deck: &Reading, references: &[Reference<'_>]) -> bool {
    let Some(rules) = table.columns.index_of(Part::Rules) else {
        return false;
    };
    let with_rules: Vec<&Reference<'_>> = references
        .iter()
        .filter(|reference| !reference.entry.text(rules).is_empty())
        .collect();
    for &column in &deck.columns.indexes {
        let copied = with_rules
            .iter()
            .filter(|reference| reference.card.text(column) == reference.entry.text(rules))
            .count();
        if copied > 0 && copied * 10 >= with_rules.len() * 8 {
            return true;
        }
    }
    false
}

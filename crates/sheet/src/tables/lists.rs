//! Columns that are lists of their own, such as truths beside dares. Their rows mean nothing, which
//! shows in their ending at different heights.

use super::{Block, Layout, is_lone, used_columns};
use crate::columns::split_language;
use crate::grid::Line;
use crate::table::Options;
use crate::text::{key_of, width};
use crate::words::{Match, language_named, sense_of};

const MOST_LISTS: usize = 12;

/// A column that is filled from its header down, without a hole.
struct List<'a> {
    header: &'a str,
    length: usize,
    mean_width: usize,
}

/// Each list as a table. It is empty unless every column is one.
pub(super) fn split(lines: &[Line], options: &Options) -> Vec<Block> {
    let columns: Vec<usize> = used_columns(lines).into_iter().flatten().collect();
    let Some(position) = lines.iter().position(|line| !is_lone(line)) else {
        return Vec::new();
    };
    if columns.len() > MOST_LISTS {
        return Vec::new();
    }
    let header = &lines[position];
    let lists: Option<Vec<List<'_>>> = columns
        .iter()
        .map(|&column| List::of(header.text(column), &lines[position + 1..], column))
        .collect();
    // A list that has been kept stays one, even once it is as long as its neighbour.
    let is_kept = match (&options.table, &options.parts[..]) {
        (Some(_), [only]) => header.filled().any(|(_, text)| key_of(text) == only.column),
        _ => false,
    };
    if !is_kept && !lists.is_some_and(|lists| are_independent(&lists)) {
        return Vec::new();
    }
    let layout = Layout {
        list_header: Some(header.row),
        shares_rows: true,
        ..Layout::default()
    };
    let block_of = |column| Block::of_columns(lines, &(column..column + 1), layout.clone());
    columns.into_iter().map(block_of).collect()
}

impl<'a> List<'a> {
    fn of(header: &'a str, lines: &[Line], column: usize) -> Option<Self> {
        let texts = || lines.iter().map(|line| line.text(column));
        let length = texts().take_while(|text| !text.is_empty()).count();
        if header.is_empty() || length < 3 || texts().skip(length).any(|text| !text.is_empty()) {
            return None;
        }
        let mut sample: Vec<&str> = texts().take(length.min(100)).collect();
        let count = sample.len();
        let mean_width = sample.iter().map(|text| width(text)).sum::<usize>() / count;
        sample.retain(|text| text.contains(char::is_alphabetic));
        sample.sort_unstable();
        sample.dedup();
        if sample.len() * 10 < count * 8 {
            return None;
        }
        Some(Self {
            header,
            length,
            mean_width,
        })
    }

    /// Whether its header says that it describes the cards of another column.
    fn describes_another(&self) -> bool {
        let sense = sense_of(self.header);
        let names_cards = ["thing", "list", "action"].iter().any(|own| sense.has(own));
        (sense.matched > Match::Unknown && !names_cards)
            || split_language(self.header).is_some()
            || language_named(self.header, false).is_some()
    }
}

fn are_independent(lists: &[List<'_>]) -> bool {
    let [first, others @ ..] = lists else {
        return false;
    };
    let is_much_shorter = |one: &List<'_>, other: &List<'_>| one.length * 10 <= other.length * 8;
    let is_name = |list: &List<'_>| {
        let sense = sense_of(list.header);
        sense.has("name") || sense.has("title") || sense.has("id")
    };
    if lists.iter().any(is_name) {
        return false;
    }
    // A column that is only half written is shorter than the first, and never longer.
    if others.iter().all(|list| is_much_shorter(first, list)) {
        return true;
    }
    let is_alike = |list: &List<'_>| {
        list.mean_width <= first.mean_width * 2 && first.mean_width <= list.mean_width * 2
    };
    others
        .iter()
        .any(|list| is_much_shorter(list, first) || is_much_shorter(first, list))
        && others.iter().all(is_alike)
        && !lists.iter().any(List::describes_another)
}

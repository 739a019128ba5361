//! Edits to a list with a card on each line.

use super::{Edit, Splice, Wanted, line_end, spliced, whole_line};
use crate::decklist::card_line::CardLine;
use crate::decklist::{Entry, Section, is_commander_heading};

const COMMANDER_HEADING: &str = "Commander";

fn heading(section: Section) -> &'static str {
    match section {
        Section::Main => "Deck",
        Section::Side => "Sideboard",
        Section::Tokens => "Tokens",
        Section::Outside => "Maybeboard",
    }
}

/// Headings for the cards that only a blank line sets apart. What such a block means depends on the counts and blocks
/// round it, so these headings keep its meaning when those change.
fn missing_headings(text: &str, entries: &[Entry]) -> Vec<Splice> {
    let mut headings = Vec::new();
    for pair in entries.windows(2) {
        let first = &pair[1];
        let between = &text[whole_line(text, &pair[0].span).end..first.span.start];
        if !between.is_empty() && between.trim().is_empty() {
            let heading = if first.is_commander {
                COMMANDER_HEADING
            } else {
                heading(first.section)
            };
            let line = format!("{heading}{}", line_end(text));
            headings.push(Splice::insert(first.span.start, line));
        }
    }
    headings
}

pub(super) fn offers(edit: &Edit<'_>) -> Vec<String> {
    let headings = missing_headings(edit.text, edit.entries);
    let mut offers = Vec::new();
    for way in ways(edit) {
        offers.push(spliced(edit.text, way.clone()));
        offers.push(spliced(edit.text, headings.iter().cloned().chain(way)));
    }
    offers
}

/// The ways to make the edit, from the best.
fn ways(edit: &Edit<'_>) -> Vec<Vec<Splice>> {
    let text = edit.text;
    let old = edit.old;
    let removal: Vec<Splice> = old.iter().map(|old| Splice::remove(text, old)).collect();
    let Some(new) = edit.new else {
        return vec![removal];
    };

    let mut line = match old {
        Some(old) => CardLine::parse(&text[old.span.clone()]),
        None => CardLine::default(),
    };
    if old.is_none_or(|old| old.copies != new.copies) {
        line.set_copies(new.copies);
    }
    if old.is_none_or(|old| !new.is_same_card(old)) {
        line.set_card(&new.query);
    }
    if let Some(old) = old
        && new.is_same_part(old)
    {
        return vec![vec![Splice::replace(old, line.text())]];
    }

    // The card is new to its part of the deck. It may stay where it is with a mark, go after that part's last card, or
    // go at the end under a heading.
    line.clear_section();
    let end = line_end(text);
    let heading = if new.is_commander {
        COMMANDER_HEADING
    } else {
        heading(new.section)
    };
    let under_heading = format!("{heading}{end}{}", line.text());
    let last = edit.entries.iter().rfind(|entry| new.is_same_part(entry));
    let mut ways = Vec::new();
    let mut additions = Vec::new();
    if new.is_commander
        && let Some(marked) = marked_as_commander(edit, &line)
    {
        let last_in_main = edit
            .entries
            .iter()
            .rfind(|entry| entry.section == Section::Main);
        if let Some(old) = old
            && old.section == Section::Main
        {
            ways.push(vec![Splice::replace(old, marked.text())]);
        } else if let Some(last) = last_in_main {
            additions.push(Splice::insert(
                last.span.end,
                format!("{end}{}", marked.text()),
            ));
        }
    }
    if last.is_none()
        && let Some(at) = end_of_heading(text, new)
    {
        additions.push(Splice::insert(at, format!("{end}{}", line.text())));
    }
    if let Some(last) = last {
        line.copy_side_mark(&CardLine::parse(&text[last.span.clone()]));
        additions.push(Splice::insert(
            last.span.end,
            format!("{end}{}", line.text()),
        ));
    }
    if let Some(old) = old {
        ways.push(vec![Splice::replace(old, line.text())]);
    } else if last.is_none() && new.section == Section::Main {
        additions.push(Splice::append(text, &line.text()));
    }
    additions.push(Splice::append(text, &format!("{end}{under_heading}")));
    for addition in additions {
        ways.push(removal.iter().cloned().chain([addition]).collect());
    }
    ways
}

/// The line with a commander's mark, if the list is of a kind that marks its commanders on their own lines.
fn marked_as_commander(edit: &Edit<'_>, line: &CardLine) -> Option<CardLine> {
    edit.entries.iter().find_map(|entry| {
        line.as_commander_beside(&CardLine::parse(&edit.text[entry.span.clone()]))
    })
}

/// Where the first heading of the wanted part of the deck ends, if the list has one.
fn end_of_heading(text: &str, new: &Wanted) -> Option<usize> {
    let mut start = 0;
    for line in text.split(['\r', '\n']) {
        let end = start + line.len();
        let name = line.trim_matches(|c: char| !c.is_alphabetic());
        if Section::called(name) == Some(new.section)
            && is_commander_heading(name) == new.is_commander
        {
            return Some(end);
        }
        start = end + 1;
    }
    None
}

/// The ways to write the list `added` after `text`, from the least changed.
pub(super) fn joined(
    text: &str,
    entries: &[Entry],
    added: &str,
    added_entries: &[Entry],
) -> Vec<String> {
    let end = line_end(text);
    let with_same_ends = |list: &str| list.replace("\r\n", "\n").replace(['\r', '\n'], end);
    let mut offers = vec![spliced(
        text,
        [Splice::append(text, &with_same_ends(added))],
    )];

    let added = with_same_ends(&spliced(added, missing_headings(added, added_entries)));
    let after_blank_line = format!("{end}{added}");
    let under_heading = format!("{end}{}{end}{added}", heading(Section::Main));
    for addition in [after_blank_line, under_heading] {
        let mut splices = missing_headings(text, entries);
        splices.push(Splice::append(text, &addition));
        offers.push(spliced(text, splices));
    }
    offers
}

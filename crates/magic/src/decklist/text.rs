//! Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, ManaBox, Deckstats, TappedOut, XMage and Forge, and
//! those that people type or paste.

use std::ops::Range;

use overhand_problem::Place;

use super::card_line::CardLine;
use super::counts::after_count;
use super::line_kinds::{Line, kinds_of};
use super::pasted::{cards_in, split_item_number};
use super::{Entry, Section};
use crate::names::is_space;

/// How many cards a Commander deck has.
const COMMANDER_DECK: u32 = 100;
/// By how much the numbers of a numbered list may rise from one line to the next, once lines have been removed.
const LONGEST_STEP: u32 = 3;

/// Whether a text looks like a spreadsheet: its first lines all have one separator, and are not cards with counts.
pub(super) fn is_tabular(text: &str) -> bool {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(50)
        .collect();
    let counted = lines
        .iter()
        .filter(|line| after_count(line.trim()).is_some())
        .count();
    let is_name_and_count =
        |line: &&str| CardLine::parse(line).has_count() && line.matches(['\t', ';']).count() <= 1;
    if counted * 2 > lines.len() || lines.iter().all(is_name_and_count) {
        return false;
    }
    let is_in_every_line = |separator: char| lines.iter().all(|line| line.contains(separator));
    ['\t', ';', ','].into_iter().any(is_in_every_line)
}

/// Whether the numbers of lines such as `4. Negate` are counts, since they do not run as those of a numbered list do.
fn has_dotted_counts(lines: &[&str]) -> bool {
    let mut previous = 0_u32;
    for line in lines {
        if let Some((number, _)) = split_item_number(line.trim_start()) {
            let runs_on = number > previous && number - previous <= LONGEST_STEP;
            if number != 1 && !runs_on {
                return true;
            }
            previous = number;
        }
    }
    false
}

pub(super) fn read(file: &Place, text: &str) -> Vec<Entry> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut reader = Reader {
        has_dotted_counts: has_dotted_counts(&lines),
        entries: Vec::new(),
        section: Some(Section::Main),
        is_under_commander_heading: false,
        is_after_blank: false,
        block_starts: Vec::new(),
        has_own_grouping: false,
    };
    let kinds = kinds_of(&lines);
    let mut start = 0;
    for ((with_end, &kind), number) in lines.iter().zip(&kinds).zip(1..) {
        let written = with_end.trim_end_matches(['\r', '\n']);
        reader.read_line(written, kind, file.text(number, 1), start);
        start += with_end.len();
    }
    let mut first_card = 0;
    if starts_with_title(&lines, &kinds) && reader.entries.len() > 1 {
        reader.entries[0].may_be_title = true;
        // The blank line below a title sets no cards apart.
        reader.block_starts.retain(|&start| start > 1);
        first_card = 1;
    }
    if let [block_start] = reader.block_starts[..]
        && !reader.has_own_grouping
    {
        settle_last_block(&mut reader.entries[first_card..], block_start - first_card);
    }
    reader.entries
}

/// Whether the first line is the only one without a count, and a blank line or a heading follows it.
fn starts_with_title(lines: &[&str], kinds: &[Line]) -> bool {
    let Some(first) = kinds.iter().position(|kind| *kind != Line::Blank) else {
        return false;
    };
    let has_count = |at: usize| CardLine::parse(lines[at].trim_end()).has_count();
    let mut other_cards = (first + 1..lines.len()).filter(|&at| kinds[at] == Line::Card);
    kinds[first] == Line::Card
        && !has_count(first)
        && kinds.get(first + 1).is_some_and(|next| *next != Line::Card)
        && other_cards.all(has_count)
}

/// What the lines so far have said.
struct Reader {
    entries: Vec<Entry>,
    /// The part of the deck that the next card is in. There is none among the list's own particulars.
    section: Option<Section>,
    is_under_commander_heading: bool,
    is_after_blank: bool,
    /// The positions of the entries that follow a blank line with no heading, other than the first entry.
    block_starts: Vec<usize>,
    /// Whether the list groups its cards by remarks or by `SB:`, so that its blank lines mean nothing.
    has_own_grouping: bool,
    has_dotted_counts: bool,
}

impl Reader {
    /// `start` is the position of the line's first byte in the list.
    fn read_line(&mut self, written: &str, kind: Line, place: Place, start: usize) {
        let line = written.trim_matches(is_space);
        match kind {
            Line::Decoration => return,
            Line::Blank => {
                self.end_commanders();
                self.section.get_or_insert(Section::Main);
                self.is_after_blank = true;
                return;
            }
            Line::Heading(section) => {
                self.section = Some(section);
                self.is_under_commander_heading = false;
            }
            Line::CommanderHeading => {
                self.section = Some(Section::Main);
                self.is_under_commander_heading = true;
            }
            Line::AboutHeading => self.section = None,
            Line::Remark => {
                self.has_own_grouping |= !self.entries.is_empty();
                self.end_commanders();
            }
            Line::Card => {
                let Some(section) = self.section else { return };
                self.has_own_grouping |= line.starts_with("SB:");
                for card in cards_in(written) {
                    let span = start + card.start..start + card.end;
                    self.add_card(&written[card], section, place.clone(), span);
                    self.is_after_blank = false;
                }
            }
        }
        self.is_after_blank = false;
    }

    /// Ends the commanders' heading at a break in the list, once a commander has been read.
    fn end_commanders(&mut self) {
        if self.entries.last().is_some_and(|last| last.is_commander) {
            self.is_under_commander_heading = false;
        }
    }

    fn add_card(&mut self, written: &str, heading: Section, place: Place, span: Range<usize>) {
        let card = CardLine::parse(written);
        let copies = match split_item_number(written.trim_start()) {
            Some((number, _)) if self.has_dotted_counts && !card.has_count() => number,
            _ => card.copies(),
        };
        if self.is_after_blank && !self.entries.is_empty() {
            self.block_starts.push(self.entries.len());
        }
        let section = card.section().unwrap_or(heading);
        self.entries.push(Entry {
            copies,
            query: card.query(),
            set_name: String::new(),
            language: None,
            section,
            is_commander: section == Section::Main
                && (self.is_under_commander_heading || card.is_commander()),
            place,
            may_be_title: false,
            span,
        });
    }
}

fn copies_in(entries: &[Entry], section: Section) -> u32 {
    let in_section = entries.iter().filter(|entry| entry.section == section);
    in_section
        .map(|entry| entry.copies)
        .fold(0, u32::saturating_add)
}

/// Cards set apart at the end are the sideboard, unless they are the commanders that complete the deck.
fn settle_last_block(entries: &mut [Entry], start: usize) {
    let (before, block) = entries.split_at_mut(start);
    let read_as = block[0].section;
    let main_copies = copies_in(before, Section::Main);
    let block_copies = copies_in(block, read_as);
    let completes_deck =
        block_copies <= 2 && main_copies.saturating_add(block_copies) == COMMANDER_DECK;
    let has_commander = before.iter().any(|entry| entry.is_commander);
    let is_after_commanders = before.iter().all(|entry| entry.is_commander);
    let section = match read_as {
        Section::Main | Section::Side if completes_deck => Section::Main,
        Section::Main if main_copies > 2 && !is_after_commanders && !block[0].is_commander => {
            Section::Side
        }
        // The list starts with a companion, and the deck follows it with no heading.
        Section::Outside if main_copies == 0 => Section::Main,
        other => other,
    };
    let are_commanders = completes_deck && !has_commander;
    for entry in block
        .iter_mut()
        .take_while(|entry| entry.section == read_as)
    {
        entry.section = section;
        entry.is_commander = section == Section::Main && (entry.is_commander || are_commanders);
    }
}

//! Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, ManaBox, Deckstats, TappedOut, XMage and Forge.

use std::ops::Range;

use overhand_problem::Place;

use super::card_line::{CardLine, after_count};
use super::{Entry, Section, is_commander_heading, parse_count};
use crate::names::is_space;

/// How many cards a Commander deck has.
const COMMANDER_DECK: u32 = 100;
/// The headings that only sort the cards of one part of the deck, with spaces between them.
const GROUPS: &str = "creature creatures land lands instant instants sorcery sorceries artifact artifacts enchantment \
                      enchantments planeswalker planeswalkers battle battles spells other";

/// Whether a text looks like a spreadsheet: its first lines all have one separator, and most do not start with a count.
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
    if lines.is_empty() || counted * 2 > lines.len() {
        return false;
    }
    let is_in_every_line = |separator: char| lines.iter().all(|line| line.contains(separator));
    ['\t', ';', ','].into_iter().any(is_in_every_line)
}

/// What one line of a list is.
enum Line {
    Blank,
    /// The heading of a part of the deck.
    Heading(Section),
    /// The heading of the commanders, who are in the main deck.
    CommanderHeading,
    /// The heading of the list's own particulars, such as its name.
    AboutHeading,
    /// A comment, or a heading such as `Creatures` that does not change the part of the deck.
    Remark,
    Card,
}

impl Line {
    fn of(line: &str) -> Self {
        if line.is_empty() {
            return Self::Blank;
        }
        let may_be_heading = after_count(line).is_none() && !line.starts_with("SB:");
        if may_be_heading {
            let heading = heading_in(line);
            if is_commander_heading(heading) {
                return Self::CommanderHeading;
            } else if let Some(section) = Section::called(heading) {
                return Self::Heading(section);
            } else if ["about", "metadata"].contains(&&*heading.to_lowercase()) {
                return Self::AboutHeading;
            } else if is_group(line, heading) {
                return Self::Remark;
            }
        }
        let is_comment = line.starts_with("//") || line.starts_with('#');
        if is_comment { Self::Remark } else { Self::Card }
    }
}

/// The words of a line such as `// Sideboard (15)` or `[Main]`, without the signs round them.
fn heading_in(line: &str) -> &str {
    let start = line.trim_start_matches(['/', '#', '[', ' ']);
    start
        .split(['(', ':', ']'])
        .next()
        .unwrap_or_default()
        .trim()
}

/// Whether a line is like `Creatures (24)` or `Ramp:`, or is one of XMage's own.
fn is_group(line: &str, heading: &str) -> bool {
    ends_in_count(line)
        || line.ends_with(':')
        || ["LAYOUT ", "NAME:", "AUTHOR:"]
            .iter()
            .any(|start| line.starts_with(start))
        || GROUPS
            .split(' ')
            .any(|group| group.eq_ignore_ascii_case(heading))
}

fn ends_in_count(line: &str) -> bool {
    let Some((before, inside)) = line
        .strip_suffix(')')
        .and_then(|line| line.rsplit_once('('))
    else {
        return false;
    };
    before.ends_with(is_space) && parse_count(inside).is_some()
}

pub(super) fn read(file: &Place, text: &str) -> Vec<Entry> {
    let mut reader = Reader {
        entries: Vec::new(),
        section: Some(Section::Main),
        is_under_commander_heading: false,
        is_after_blank: false,
        block_starts: Vec::new(),
        has_own_grouping: false,
    };
    let mut start = 0;
    for (with_end, number) in text.split_inclusive('\n').zip(1..) {
        let written = with_end.trim_end_matches(['\r', '\n']);
        reader.read_line(written, file.text(number, 1), start..start + written.len());
        start += with_end.len();
    }
    if let [block_start] = reader.block_starts[..]
        && !reader.has_own_grouping
    {
        settle_last_block(&mut reader.entries, block_start);
    }
    reader.entries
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
}

impl Reader {
    fn read_line(&mut self, written: &str, place: Place, span: Range<usize>) {
        let line = written.trim_matches(is_space);
        match Line::of(line) {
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
                self.add_card(&CardLine::parse(written), section, place, span);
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

    fn add_card(&mut self, card: &CardLine, heading: Section, place: Place, span: Range<usize>) {
        if self.is_after_blank && !self.entries.is_empty() {
            self.block_starts.push(self.entries.len());
        }
        let section = card.section().unwrap_or(heading);
        self.entries.push(Entry {
            copies: card.copies(),
            query: card.query(),
            language: None,
            section,
            is_commander: section == Section::Main
                && (self.is_under_commander_heading || card.is_commander()),
            place,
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

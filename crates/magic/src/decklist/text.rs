//! Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, ManaBox, Deckstats, TappedOut, XMage and Forge.

use overhand_problem::Place;

use super::card_line::{CardLine, is_space, split_count};
use super::{Entry, Section, count, is_commander_heading};

const COMMANDER_DECK: u32 = 100;
const GROUPS: &str = "creature creatures land lands instant instants sorcery sorceries artifact artifacts enchantment \
                      enchantments planeswalker planeswalkers battle battles spells other";

pub(super) fn is_tabular(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(50);
    let is_counted = lines()
        .filter(|line| split_count(line.trim()).is_some())
        .count()
        * 2
        > lines().count();
    !is_counted
        && lines().next().is_some()
        && ['\t', ';', ',']
            .iter()
            .any(|separator| lines().all(|line| line.contains(*separator)))
}

pub(super) fn read(file: &Place, text: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    // None among a list's own particulars, such as its name.
    let mut section = Some(Section::Main);
    // Where cards follow a blank line with no heading.
    let (mut breaks, mut is_after_blank, mut is_marked) = (Vec::new(), false, false);
    let mut is_among_commanders = false;
    let mut next_start = 0;
    for (with_end, number) in text.split_inclusive('\n').zip(1..) {
        let written = with_end.trim_end_matches(['\r', '\n']);
        let span = next_start..next_start + written.len();
        next_start += with_end.len();
        let line = written.trim_matches(is_space);
        let is_comment = line.starts_with("//") || line.starts_with('#');
        let heading = line
            .trim_start_matches(['/', '#', '[', ' '])
            .split(['(', ':', ']'])
            .next()
            .unwrap_or_default()
            .trim();
        let is_heading = split_count(line).is_none() && !line.starts_with("SB:");
        match Section::called(heading).filter(|_| is_heading) {
            _ if line.is_empty() => {
                is_after_blank = true;
                is_among_commanders &= entries.last().is_none_or(|last| !last.is_commander);
                section = section.or(Some(Section::Main));
                continue;
            }
            Some(named) => {
                section = Some(named);
                is_among_commanders = is_commander_heading(heading);
            }
            None if is_heading && ["about", "metadata"].contains(&&*heading.to_lowercase()) => {
                section = None
            }
            None if is_comment || is_heading && is_group(line, heading) => {
                is_marked |= !entries.is_empty();
                is_among_commanders &= entries.last().is_none_or(|last| !last.is_commander);
            }
            None => {
                let Some(section) = section else { continue };
                is_marked |= line.starts_with("SB:");
                breaks.extend((is_after_blank && !entries.is_empty()).then_some(entries.len()));
                let card = CardLine::parse(written);
                let section = card.section().unwrap_or(section);
                entries.push(Entry {
                    copies: card.copies(),
                    query: card.query(),
                    language: None,
                    section,
                    is_commander: section == Section::Main
                        && (is_among_commanders || card.is_commander()),
                    place: file.text(number, 1),
                    span,
                });
            }
        }
        is_after_blank = false;
    }
    if let ([start], false) = (&breaks[..], is_marked) {
        settle_last_block(&mut entries, *start);
    }
    entries
}

/// `Creatures (24)`, `Ramp:`, or a line of XMage's own.
fn is_group(line: &str, heading: &str) -> bool {
    let bracketed = line
        .strip_suffix(')')
        .and_then(|line| line.rsplit_once('('));
    let is_counted = bracketed
        .is_some_and(|(before, inside)| before.ends_with(is_space) && count(inside).is_some());
    is_counted
        || line.ends_with(':')
        || ["LAYOUT ", "NAME:", "AUTHOR:"]
            .iter()
            .any(|start| line.starts_with(start))
        || GROUPS
            .split(' ')
            .any(|group| group.eq_ignore_ascii_case(heading))
}

/// Cards set apart at the end are the sideboard, unless they are the commanders that complete the deck.
fn settle_last_block(entries: &mut [Entry], start: usize) {
    let (before, block) = entries.split_at_mut(start);
    let copies = |entries: &[Entry], section| {
        entries
            .iter()
            .filter(|entry| entry.section == section)
            .fold(0_u32, |sum, entry| sum.saturating_add(entry.copies))
    };
    let (last, main) = (block[0].section, copies(before, Section::Main));
    let own = copies(block, last);
    let completes_deck = own <= 2 && main.saturating_add(own) == COMMANDER_DECK;
    let has_commander = before.iter().any(|entry| entry.is_commander);
    let is_after_commanders = before.iter().all(|entry| entry.is_commander);
    let section = match last {
        Section::Main | Section::Side if completes_deck => Section::Main,
        Section::Main if main > 2 && !is_after_commanders && !block[0].is_commander => {
            Section::Side
        }
        Section::Outside if main == 0 => Section::Main,
        other => other,
    };
    for entry in block.iter_mut().take_while(|entry| entry.section == last) {
        entry.section = section;
        entry.is_commander =
            section == Section::Main && (entry.is_commander || completes_deck && !has_commander);
    }
}

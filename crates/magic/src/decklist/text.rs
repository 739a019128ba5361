//! Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, ManaBox, Deckstats, TappedOut, XMage and Forge.

use overhand_problem::Place;

use super::{Entry, Section, count};
use crate::Query;

const COMMANDER_DECK: u32 = 100;
const GROUPS: &str = "creature creatures land lands instant instants sorcery sorceries artifact artifacts enchantment \
                      enchantments planeswalker planeswalkers battle battles spells other";

pub(super) fn is_tabular(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(50);
    let is_counted = lines().filter(|line| split_count(line.trim()).is_some()).count() * 2 > lines().count();
    !is_counted
        && lines().next().is_some()
        && ['\t', ';', ','].iter().any(|separator| lines().all(|line| line.contains(*separator)))
}

pub(super) fn read(file: &Place, text: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    // None among a list's own particulars, such as its name.
    let mut section = Some(Section::Main);
    // Where cards follow a blank line with no heading.
    let (mut breaks, mut is_after_blank, mut is_marked) = (Vec::new(), false, false);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let is_comment = line.starts_with("//") || line.starts_with('#');
        let heading =
            line.trim_start_matches(['/', '#', '[', ' ']).split(['(', ':', ']']).next().unwrap_or_default().trim();
        let is_heading = split_count(line).is_none() && !line.starts_with("SB:");
        match Section::called(heading).filter(|_| is_heading) {
            _ if line.is_empty() => {
                is_after_blank = true;
                section = section.or(Some(Section::Main));
                continue;
            }
            Some(named) => section = Some(named),
            None if is_heading && ["about", "metadata"].contains(&&*heading.to_lowercase()) => section = None,
            None if is_comment || is_heading && is_group(line, heading) => is_marked |= !entries.is_empty(),
            None => {
                let Some(section) = section else { continue };
                is_marked |= line.starts_with("SB:");
                breaks.extend((is_after_blank && !entries.is_empty()).then_some(entries.len()));
                entries.push(entry(line, section, file.text(number, 1)));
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
    let is_counted = line.strip_suffix(')').and_then(|line| count(line.rsplit_once(" (")?.1)).is_some();
    is_counted
        || line.ends_with(':')
        || ["LAYOUT ", "NAME:", "AUTHOR:"].iter().any(|start| line.starts_with(start))
        || GROUPS.split(' ').any(|group| group.eq_ignore_ascii_case(heading))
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
    let section = match last {
        Section::Main | Section::Side if own <= 2 && main.saturating_add(own) == COMMANDER_DECK => Section::Main,
        Section::Main if main > 2 => Section::Side,
        Section::Outside if main == 0 => Section::Main,
        other => other,
    };
    block.iter_mut().take_while(|entry| entry.section == last).for_each(|entry| entry.section = section);
}

fn split_count(line: &str) -> Option<(u32, &str)> {
    let (first, rest) = line.split_once(char::is_whitespace)?;
    // "1996 World Champion" is a name.
    let is_year = matches!(first.as_bytes(), [b'1', b'9', _, _] | [b'2', b'0', _, _]);
    let rest = rest.trim_start();
    Some((
        count(first.trim_end_matches(['x', 'X', '×'])).filter(|_| !is_year)?,
        rest.strip_prefix("x ").unwrap_or(rest),
    ))
}

fn entry(line: &str, section: Section, place: Place) -> Entry {
    let (line, mut section) = line.strip_prefix("SB:").map_or((line, section), |rest| (rest.trim(), Section::Side));
    let (copies, mut rest) = split_count(line).unwrap_or((1, line));
    let mut printing = "";
    if let Some((inside, name)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        (printing, rest) = (inside, name.trim_start());
    }
    if let Some((card, remark)) = rest.split_once(" #") {
        section = if remark.contains("!Commander") { Section::Main } else { section };
        rest = card.trim_end();
    }
    while let Some((card, close, inside)) = last_mark(rest) {
        section = match (close, inside.split(['{', ',']).next().unwrap_or_default()) {
            (']', "Sideboard") => Section::Side,
            (']', _)
                if inside
                    .split(',')
                    .next()
                    .is_some_and(|first| first.contains("{noDeck}") || first == "Maybeboard") =>
            {
                Section::Outside
            }
            ('*', "CMDR") => Section::Main,
            _ => section,
        };
        rest = card;
    }
    let (name, set, number) = match (rest.split_once('|'), with_printing(rest)) {
        // Forge's third field counts a card's pictures, and is no collector's number.
        (Some((name, more)), _) => (name, more.split('|').next().unwrap_or_default(), ""),
        (None, Some(found)) => found,
        (None, None) => {
            printing.split_once([':', '#']).map_or((rest, printing, ""), |(set, number)| (rest, set, number))
        }
    };
    Entry { copies, query: Query::new(name, set, number, ""), language: None, section, place }
}

/// Takes `*F*`, `[Ramp]`, `^Owned^` or `<borderless>` off the end.
fn last_mark(text: &str) -> Option<(&str, char, &str)> {
    [(" *", '*'), (" [", ']'), (" ^", '^'), (" <", '>')].into_iter().find_map(|(open, close)| {
        let (card, inside) = text.strip_suffix(close)?.rsplit_once(open)?;
        Some((card.trim_end(), close, inside))
    })
}

/// `Name (SET) 12`, `Name (SET)` or `Name (SET:12)`. "Hazmat Suit (Used)" is a name.
fn with_printing(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.rsplit_once(" (")?;
    let (inside, after) = rest.split_once(')')?;
    let (set, number) = inside.split_once(':').unwrap_or((inside, after.trim()));
    let is_one_case = set == set.to_uppercase() || set == set.to_lowercase();
    (set.len() <= 6 && set.chars().all(|c| c.is_ascii_alphanumeric()) && is_one_case && !number.contains(' '))
        .then_some((name, set, number))
}

//! Which row names the columns, if any does.

use std::collections::HashSet;

use crate::grid::Line;
use crate::text::{is_figure, is_hex_color, is_image_file, is_link, width};
use crate::words::{Match, Meaning, is_filler, is_header_word, is_no, is_yes, sense_of};

/// How far down a header may be, in rows that hold anything.
const SEARCHED_ROWS: usize = 30;
/// How many rows below a candidate it is compared with.
const COMPARED_ROWS: usize = 40;

/// What speaks for and against a row being the header.
#[derive(Default, Clone, Copy)]
struct Evidence {
    filled: usize,
    /// Cells that are a header of the vocabulary.
    known: usize,
    /// Words above a column of figures, files or ticks.
    contrasts: usize,
    /// Lesser signs: a partly known header, or a short word above sentences.
    hints: usize,
    /// Cells that are like the values below them.
    likenesses: usize,
}

impl Evidence {
    fn of(lines: &[Line], position: usize) -> Self {
        let line = &lines[position];
        let is_repeat = |other: &Line| line.filled().all(|(column, text)| other.text(column) == text);
        let below: Vec<&Line> =
            lines[position + 1..].iter().take(COMPARED_ROWS).filter(|other| !is_repeat(other)).collect();
        let mut evidence = Self::default();
        let mut seen = HashSet::new();
        for (column, text) in line.filled() {
            evidence.filled += 1;
            let values: Vec<&str> =
                below.iter().map(|line| line.text(column)).filter(|text| !is_filler(text)).collect();
            let mostly =
                |test: &dyn Fn(&str) -> bool| values.iter().filter(|value| test(value)).count() * 10 > values.len() * 7;
            let sense = sense_of(text);
            // "Attack" is a header, unless the cards below are attacks too.
            let recurs = values.iter().filter(|&&value| value == text).count() > usize::from(sense.is(Meaning::Name));
            if is_datum(text)
                || recurs
                || (is_sentence(text) && sense.matched < Match::Qualified && mostly(&is_sentence))
            {
                evidence.likenesses += 1;
                continue;
            }
            let is_known = sense.matched >= Match::Qualified && seen.insert(text);
            evidence.known += usize::from(is_known);
            evidence.contrasts += usize::from(!is_filler(text) && width(text) > 1 && mostly(&is_datum));
            evidence.hints +=
                usize::from(sense.matched == Match::Partial || (width(text) <= 16 && mostly(&is_sentence)));
        }
        evidence
    }

    fn score(self) -> isize {
        (3 * self.known + 3 * self.contrasts + self.hints) as isize - 4 * self.likenesses as isize
    }

    fn is_sure(self) -> bool {
        self.known >= 2 && self.score() > 0
    }
}

/// What no header looks like.
fn is_datum(text: &str) -> bool {
    let is_tick = text.chars().count() > 2 && (is_yes(text) || is_no(text));
    is_figure(text) || is_image_file(text) || is_link(text) || is_hex_color(text) || is_tick
}

fn is_sentence(text: &str) -> bool {
    width(text) > 30 || text.split(' ').count() > 4 || (text.ends_with(['.', '!', '。']) && width(text) > 6)
}

/// The header's position among `lines`.
pub(crate) fn find(lines: &[Line]) -> Option<usize> {
    let mut counts: Vec<usize> = lines.iter().take(200).map(|line| line.filled().count()).collect();
    counts.sort_unstable();
    let usual = *counts.get(counts.len() * 3 / 4)?;
    let mut best: Option<(usize, Evidence)> = None;
    let (mut widest_above, mut full_rows_above) = (0, 0);
    for (position, line) in lines.iter().enumerate().take(SEARCHED_ROWS) {
        let evidence = Evidence::of(lines, position);
        let is_full = evidence.filled * 2 > usual || evidence.is_sure();
        let follows_gap = position > 0 && line.row > lines[position - 1].row + 1;
        // What stands above a header is a title, a few remarks or a row of groups; never a table of cards.
        let may_head = is_full
            && match best {
                None if evidence.is_sure() => {
                    full_rows_above < 3
                        || evidence.filled > widest_above
                        || evidence.known * 2 > evidence.filled && follows_gap
                }
                None => {
                    full_rows_above == 0
                        || evidence.filled > widest_above.max(2) && widest_above <= 2
                        || follows_gap && full_rows_above < 3
                }
                Some((above, sure)) if sure.is_sure() => {
                    position == above + 1 || (evidence.is_sure() && widest_above <= 2 && evidence.filled > 2)
                }
                Some(_) => {
                    evidence.is_sure() || full_rows_above == 1 || (evidence.filled > widest_above && widest_above <= 2)
                }
            };
        // With nothing for or against it, a first row of several plain words is a header, as is the custom.
        let is_likely = match evidence.filled {
            1 => line.filled().all(|(_, text)| heads_a_list(text)),
            _ => evidence.score() > 0 || (evidence.likenesses == 0 && full_rows_above == 0),
        };
        let margin = if evidence.is_sure() { 0 } else { 3 };
        if may_head && is_likely && best.is_none_or(|(_, best)| evidence.score() > best.score() + margin) {
            best = Some((position, evidence));
        }
        widest_above = widest_above.max(evidence.filled);
        full_rows_above += usize::from(is_full);
    }
    // A lone name header, above cards that have more to them, is still the header.
    let lone_name = || lines[0].filled().any(|(_, text)| sense_of(text).is(Meaning::Name)).then_some(0);
    best.map(|(position, _)| position).or_else(lone_name)
}

/// In a list of one column, "Gold" and "Hero" may well be cards.
fn heads_a_list(text: &str) -> bool {
    let sense = sense_of(text);
    let meanings = [Meaning::Name, Meaning::Title, Meaning::Rules, Meaning::Description, Meaning::Art, Meaning::Id];
    meanings.into_iter().any(|meaning| sense.is(meaning))
        || (sense.is(Meaning::Thing)
            && ["card", "cards", "word", "term"].iter().any(|word| text.eq_ignore_ascii_case(word)))
}

/// Completes a header that runs over two rows, and says whether the row below it is part of it.
pub(crate) fn complete(lines: &mut [Line], position: usize) -> bool {
    if position > 0 && lines[position - 1].row + 1 == lines[position].row && lines[position - 1].filled().count() > 1 {
        let (above, header) = lines.split_at_mut(position);
        let cells = header[0].cells.iter_mut().zip(&above[position - 1].cells);
        cells
            .filter(|(cell, upper)| cell.text.is_empty() && is_header_word(&upper.text))
            .for_each(|(cell, upper)| *cell = upper.clone());
    }
    let Some(next) = lines.get(position + 1).filter(|next| next.row == lines[position].row + 1) else { return false };
    let evidence = Evidence::of(lines, position + 1);
    let header = &lines[position];
    let is_unit = |text: &str| text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    let leaves_first_column =
        header.filled().next().is_some_and(|(column, text)| ["", text].contains(&next.text(column)));
    let is_second_row = next.filled().all(|(_, text)| is_unit(text))
        || (leaves_first_column && evidence.likenesses == 0 && evidence.contrasts * 2 > evidence.filled);
    if is_second_row {
        let (upper, lower) = lines.split_at_mut(position + 1);
        let lower = &lower[0];
        let header = &mut upper[position];
        for (column, text) in lower.filled().filter(|(_, text)| !is_unit(text)) {
            // A group's name stands above the first of its columns.
            let heads_group = header.text(column + 1).is_empty() && !lower.text(column + 1).is_empty();
            if header.text(column).is_empty()
                || heads_group
                || !is_header_word(header.text(column)) && is_header_word(text)
            {
                header.cells[column] = lower.cells[column].clone();
            }
        }
    }
    is_second_row
}

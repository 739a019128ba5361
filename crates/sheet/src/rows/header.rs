//! Which row names the columns, if any does.

use crate::grid::Line;
use crate::text::{is_figure, is_hex_color, is_image_file, is_link, width};
use crate::words::{Match, Meaning, Sense, is_filler, is_header_word, is_no, is_yes, sense_of};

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
    has_name: bool,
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
        let header_words: Vec<(usize, &str)> = line
            .filled()
            .filter(|(_, text)| is_only_a_header(&sense_of(text)))
            .collect();
        let starts_own_table = |other: &Line| {
            let shared = header_words
                .iter()
                .filter(|&&(column, text)| other.text(column) == text);
            shared.count() >= line.filled().count().min(2)
                && !other.filled().any(|(_, text)| is_figure(text))
        };
        let below: Vec<&Line> = lines[position + 1..]
            .iter()
            .take(COMPARED_ROWS)
            .take_while(|other| !starts_own_table(other))
            .collect();
        let mut evidence = Self::default();
        for (column, text) in line.filled() {
            let values: Vec<&str> = below
                .iter()
                .map(|line| line.text(column))
                .filter(|text| !is_filler(text))
                .collect();
            evidence.weigh(text, &values);
        }
        evidence
    }

    /// Adds what one cell says, given the values below it.
    fn weigh(&mut self, text: &str, values: &[&str]) {
        self.filled += 1;
        let mostly = |test: fn(&str) -> bool| {
            values.iter().filter(|value| test(value)).count() * 10 > values.len() * 7
        };
        let sense = sense_of(text);

        let is_known =
            is_only_a_header(&sense) || (sense.matched >= Match::Qualified && mostly(is_datum));
        let recurs = values.iter().filter(|&&value| value == text).count() > usize::from(is_known);
        if is_datum(text) || recurs || (!is_known && is_sentence(text) && mostly(is_sentence)) {
            self.likenesses += 1;
        } else {
            self.known += usize::from(is_known);
            self.has_name |= sense.is(Meaning::Name);
            self.contrasts += usize::from(!is_filler(text) && width(text) > 1 && mostly(is_datum));
            self.hints += usize::from(
                sense.matched > Match::Unknown || (width(text) <= 16 && mostly(is_sentence)),
            );
        }
    }

    fn score(self) -> isize {
        (3 * (self.known + usize::from(self.has_name)) + 3 * self.contrasts + self.hints) as isize
            - 4 * self.likenesses as isize
    }

    fn is_sure(self) -> bool {
        self.known >= 2 && self.score() > 0
    }
}

/// "Attack", "Shield" and "Hero" are headers, but are what cards are called too.
fn is_only_a_header(sense: &Sense) -> bool {
    let may_be_card = |meaning: &Meaning| {
        matches!(
            meaning,
            Meaning::Stat(_) | Meaning::Thing | Meaning::Action | Meaning::Line | Meaning::Setting
        )
    };
    sense.matched >= Match::Qualified && !sense.meanings.iter().all(may_be_card)
}

/// What no header looks like.
fn is_datum(text: &str) -> bool {
    let is_tick = text.chars().count() > 2 && (is_yes(text) || is_no(text));
    is_figure(text) || is_image_file(text) || is_link(text) || is_hex_color(text) || is_tick
}

fn is_sentence(text: &str) -> bool {
    width(text) > 30
        || text.split(' ').count() > 4
        || (text.ends_with(['.', '!', '。']) && width(text) > 6)
}

/// The rows above a candidate. Above a header stand a title, a few remarks or a row of groups; never cards.
#[derive(Default)]
struct Above {
    widest: usize,
    full_rows: usize,
    /// The likeliest header among them, and its position.
    best: Option<(usize, Evidence)>,
}

impl Above {
    fn allows(&self, candidate: Evidence, position: usize, follows_gap: bool) -> bool {
        // Such as `Author, Kim`.
        let are_remarks = self.widest <= 2 && candidate.filled > 2;
        match self.best {
            Some((at, best)) if best.is_sure() => {
                position == at + 1 || (candidate.is_sure() && are_remarks)
            }
            Some(_) => candidate.is_sure() || self.full_rows == 1 || are_remarks,
            None if candidate.is_sure() => {
                self.full_rows < 3 || candidate.filled > self.widest || follows_gap
            }
            None => self.full_rows == 0 || are_remarks || (follows_gap && self.full_rows < 3),
        }
    }
}

/// The header's position among `lines`.
pub(crate) fn find(lines: &[Line]) -> Option<usize> {
    let mut counts: Vec<usize> = lines
        .iter()
        .take(200)
        .map(|line| line.filled().count())
        .collect();
    counts.sort_unstable();
    let usual = *counts.get(counts.len() * 3 / 4)?;
    let mut above = Above::default();
    for (position, line) in lines.iter().enumerate().take(SEARCHED_ROWS) {
        if above.widest > 2
            && above
                .best
                .is_some_and(|(at, best)| best.is_sure() && position > at + 1)
        {
            break;
        }
        let evidence = Evidence::of(lines, position);
        let is_full = evidence.filled * 2 > usual || evidence.is_sure();
        let follows_gap = position > 0 && line.row > lines[position - 1].row + 1;
        // With nothing for or against it, a first row of several plain words is a header, as is the custom.
        let is_likely = match evidence.filled {
            1 => line.filled().all(|(_, text)| heads_a_list(text)),
            _ => evidence.score() > 0 || (evidence.likenesses == 0 && above.full_rows == 0),
        };
        let margin = if evidence.is_sure() { 0 } else { 3 };
        let is_best = above
            .best
            .is_none_or(|(_, best)| evidence.score() > best.score() + margin);
        if is_full && is_likely && is_best && above.allows(evidence, position, follows_gap) {
            above.best = Some((position, evidence));
        }
        above.widest = above.widest.max(evidence.filled);
        above.full_rows += usize::from(is_full);
    }
    // A lone name header, above cards that have more to them, is still the header.
    let lone_name = || {
        lines[0]
            .filled()
            .any(|(_, text)| sense_of(text).is(Meaning::Name))
            .then_some(0)
    };
    above.best.map(|(position, _)| position).or_else(lone_name)
}

/// In a list of one column, "Gold" and "Hero" may well be cards.
fn heads_a_list(text: &str) -> bool {
    let sense = sense_of(text);
    let meanings = [
        Meaning::Name,
        Meaning::Title,
        Meaning::Rules,
        Meaning::Description,
        Meaning::Art,
        Meaning::Id,
    ];
    meanings.into_iter().any(|meaning| sense.is(meaning))
        || (sense.is(Meaning::Thing)
            && ["card", "cards", "word", "term"]
                .iter()
                .any(|word| text.eq_ignore_ascii_case(word)))
}

/// Completes a header that runs over two rows, and says whether the row below it is part of it.
pub(crate) fn complete(lines: &mut [Line], position: usize) -> bool {
    if position > 0
        && lines[position - 1].row + 1 == lines[position].row
        && lines[position - 1].filled().count() > 1
    {
        let (above, header) = lines.split_at_mut(position);
        let cells = header[0].cells.iter_mut().zip(&above[position - 1].cells);
        cells
            .filter(|(cell, upper)| cell.text.is_empty() && is_header_word(&upper.text))
            .for_each(|(cell, upper)| *cell = upper.clone());
    }
    let Some(next) = lines
        .get(position + 1)
        .filter(|next| next.row == lines[position].row + 1)
    else {
        return false;
    };
    let evidence = Evidence::of(lines, position + 1);
    let header = &lines[position];
    let is_unit = |text: &str| text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    let leaves_first_column = header
        .filled()
        .next()
        .is_some_and(|(column, text)| ["", text].contains(&next.text(column)));
    let is_second_row = next.filled().all(|(_, text)| is_unit(text))
        || (leaves_first_column
            && evidence.likenesses == 0
            && evidence.contrasts * 2 > evidence.filled);
    if is_second_row {
        let (upper, lower) = lines.split_at_mut(position + 1);
        let lower = &lower[0];
        let header = &mut upper[position];
        for (column, text) in lower.filled().filter(|(_, text)| !is_unit(text)) {
            // A group's name stands above the first of its columns.
            let heads_group =
                header.text(column + 1).is_empty() && !lower.text(column + 1).is_empty();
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

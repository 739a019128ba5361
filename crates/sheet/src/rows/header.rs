//! Which row names the columns, if any does.

use super::word_list;
use crate::grid::Line;
use crate::text::{is_figure, is_hex_color, is_image_file, is_link, width};
use crate::words::{
    Match, Sense, is_filler, is_header_word, is_no, is_yes, language_named, sense_of,
};

/// How far down a header may be, in rows that hold anything.
const SEARCHED_ROWS: usize = 30;
/// How many rows below a candidate it is compared with.
pub(crate) const COMPARED_ROWS: usize = 40;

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
    /// Compares the line at `position` with the lines below it.
    fn of(lines: &[Line], position: usize) -> Self {
        let line = &lines[position];
        let below = lines_below(lines, position);
        let mut evidence = Self::default();
        for (column, text) in line.filled() {
            let values: Vec<&str> = below
                .iter()
                .map(|line| line.text(column))
                .filter(|text| !is_filler(text))
                .collect();
            evidence.weigh(text, &values);
        }
        if stands_out(lines, position) {
            evidence.hints += 2 * evidence.filled;
        }
        evidence
    }

    /// Adds what one cell says, given the values below it.
    fn weigh(&mut self, text: &str, values: &[&str]) {
        self.filled += 1;
        let mostly = |test: fn(&str) -> bool| is_true_of_most(values, test);
        let sense = sense_of(text);
        let is_known =
            is_only_a_header(&sense) || (sense.matched >= Match::Qualified && mostly(is_datum));
        // A known header may come once more among its values, as "Action" does.
        let allowed_repeats = if is_known { 1 } else { 0 };
        let repeats = values.iter().filter(|&&value| value == text).count();
        if is_datum(text)
            || repeats > allowed_repeats
            || (!is_known && is_sentence(text) && mostly(is_sentence))
        {
            self.likenesses += 1;
            return;
        }
        if is_known {
            self.known += 1;
        }
        if sense.is("name") {
            self.has_name = true;
        }
        if !is_filler(text) && width(text) > 1 && mostly(is_datum) {
            self.contrasts += 1;
        }
        if sense.matched > Match::Unknown || (width(text) <= 16 && mostly(is_sentence)) {
            self.hints += 1;
        }
    }

    fn score(self) -> isize {
        let strong_signs = self.known + usize::from(self.has_name) + self.contrasts;
        let in_favor = 3 * strong_signs + self.hints;
        let against = 4 * self.likenesses;
        in_favor as isize - against as isize
    }

    fn is_sure(self) -> bool {
        self.known >= 2 && self.score() > 0
    }
}

fn is_true_of_most(values: &[&str], test: fn(&str) -> bool) -> bool {
    values.iter().filter(|value| test(value)).count() * 10 > values.len() * 7
}

/// The lines that a candidate is compared with. They end where its headers come again, since
/// another table starts there.
fn lines_below(lines: &[Line], position: usize) -> Vec<&Line> {
    let candidate = &lines[position];
    let header_words: Vec<(usize, &str)> = candidate
        .filled()
        .filter(|(_, text)| is_only_a_header(&sense_of(text)))
        .collect();
    let enough_repeats = candidate.filled().count().min(2);
    let mut below = Vec::new();
    for line in lines[position + 1..].iter().take(COMPARED_ROWS) {
        let repeats = header_words
            .iter()
            .filter(|&&(column, text)| line.text(column) == text)
            .count();
        if repeats >= enough_repeats && !line.filled().any(|(_, text)| is_figure(text)) {
            break;
        }
        below.push(line);
    }
    below
}

/// Whether a text is a known header that no card would be called. "Attack", "Shield" and "Hero"
/// are headers, but they are the names of cards too.
fn is_only_a_header(sense: &Sense) -> bool {
    const MAY_BE_CARDS: [&str; 12] = [
        "thing",
        "term",
        "action",
        "line",
        "setting",
        "answer",
        "wrong",
        "explanation",
        "meaning",
        "order",
        "reverse",
        "list",
    ];
    let may_be_card = |meaning: &&str| {
        meaning.starts_with("stat") && *meaning != "status" || MAY_BE_CARDS.contains(meaning)
    };
    sense.matched >= Match::Qualified && !sense.meanings.iter().all(may_be_card)
}

/// Whether a text is a figure, a file, a link, a colour or a tick, none of which is ever a header.
fn is_datum(text: &str) -> bool {
    let is_tick = text.chars().count() > 2 && (is_yes(text) || is_no(text));
    is_figure(text) || is_image_file(text) || is_link(text) || is_hex_color(text) || is_tick
}

fn is_sentence(text: &str) -> bool {
    width(text) > 30
        || text.split(' ').count() > 4
        || (text.ends_with(['.', '!', '。']) && width(text) > 6)
}

/// A row that may be the header.
#[derive(Clone, Copy)]
struct Candidate {
    position: usize,
    evidence: Evidence,
}

/// What is known of the rows above a candidate. A header may stand below a title, a few remarks or
/// a row of group names, but never below cards.
#[derive(Default)]
struct RowsAbove {
    /// The most cells that any of them fills.
    widest: usize,
    /// How many of them fill about as many cells as a card does.
    full_rows: usize,
    /// The likeliest header among them.
    best: Option<Candidate>,
}

impl RowsAbove {
    /// Whether a header could stand at the candidate's place, below these rows.
    fn allow(&self, candidate: Candidate, follows_gap: bool) -> bool {
        let Candidate { position, evidence } = candidate;
        // Remarks are narrow rows such as `Author, Kim`.
        let are_remarks = self.widest <= 2 && evidence.filled > 2;
        match self.best {
            Some(best) if best.evidence.is_sure() => {
                position == best.position + 1 || (evidence.is_sure() && are_remarks)
            }
            Some(_) => {
                // A list of words may have a row such as `Farbe, colour` anywhere.
                let is_among_cards = evidence.filled <= self.widest
                    && self.full_rows > 1
                    && !follows_gap
                    && !evidence.has_name
                    && evidence.known + evidence.contrasts < 3;
                (evidence.is_sure() && !is_among_cards) || self.full_rows == 1 || are_remarks
            }
            None if evidence.is_sure() => {
                self.full_rows < 3 || evidence.filled > self.widest || follows_gap
            }
            None => self.full_rows == 0 || are_remarks || (follows_gap && self.full_rows < 3),
        }
    }

    /// Whether the header has been found, so that no row from `position` on could replace it.
    fn end_search(&self, position: usize) -> bool {
        match self.best {
            Some(best) => {
                self.widest > 2 && best.evidence.is_sure() && position > best.position + 1
            }
            None => false,
        }
    }
}

/// How many cells a card fills. The upper quartile is taken, since titles and headings fill fewer.
fn usual_filled(lines: &[Line]) -> Option<usize> {
    let mut counts: Vec<usize> = lines
        .iter()
        .take(200)
        .map(|line| line.filled().count())
        .collect();
    counts.sort_unstable();
    counts.get(counts.len() * 3 / 4).copied()
}

/// The header's position among `lines`.
pub(crate) fn find(lines: &[Line]) -> Option<usize> {
    let usual = usual_filled(lines)?;
    if word_list::has_no_header(lines) {
        return None;
    }
    let mut above = RowsAbove::default();
    for (position, line) in lines.iter().enumerate().take(SEARCHED_ROWS) {
        if above.end_search(position) {
            break;
        }
        if above.full_rows == 0 && names_two_languages(line) {
            return Some(position);
        }
        let evidence = Evidence::of(lines, position);
        let is_full = evidence.filled * 2 > usual || evidence.is_sure();
        let follows_gap = position > 0 && line.row > lines[position - 1].row + 1;
        // With nothing for or against it, a first row of several plain words is a header, as is the
        // custom.
        let is_likely = match evidence.filled {
            1 => stands_out(lines, position) || line.filled().all(|(_, text)| heads_a_list(text)),
            _ => evidence.score() > 0 || (evidence.likenesses == 0 && above.full_rows == 0),
        };
        let margin = if evidence.is_sure() { 0 } else { 3 };
        let is_best = above
            .best
            .is_none_or(|best| evidence.score() > best.evidence.score() + margin);
        let candidate = Candidate { position, evidence };
        if is_full && is_likely && is_best && above.allow(candidate, follows_gap) {
            above.best = Some(candidate);
        }
        above.widest = above.widest.max(evidence.filled);
        if is_full {
            above.full_rows += 1;
        }
    }
    if let Some(best) = above.best {
        return Some(best.position);
    }
    // A lone name header, above cards that have more to them, is still the header.
    let has_name_header = lines[0].filled().any(|(_, text)| sense_of(text).is("name"));
    if has_name_header { Some(0) } else { None }
}

/// Whether nothing but its place speaks for the row at `position` being the header.
pub(crate) fn is_only_by_custom(lines: &[Line], position: usize) -> bool {
    let evidence = Evidence::of(lines, position);
    evidence.filled > 1 && evidence.score() <= 0 && !names_two_languages(&lines[position])
}

/// Whether a row heads a list of vocabulary, in which any word may look like a header.
fn names_two_languages(line: &Line) -> bool {
    let mut languages = Vec::new();
    for (_, text) in line.filled() {
        // A code such as `de` may be a word itself.
        if width(text) > 3 && !is_sentence(text) {
            languages.extend(language_named(text, false));
        }
    }
    languages.dedup();
    languages.len() > 1
}

/// Whether the lines from `first` down to the header at `position` are mostly its cards, as they are
/// once the header has been sorted along with them.
pub(crate) fn follows_cards(lines: &[Line], first: usize, position: usize) -> bool {
    let above = &lines[first.min(position)..position];
    let header = &lines[position];
    let columns = header.filled().count();
    let usual = usual_filled(lines).unwrap_or(columns).min(columns);
    let is_card = |line: &&Line| {
        let filled = line.filled().count();
        let has_values = line
            .filled()
            .any(|(_, text)| is_datum(text) || is_sentence(text));
        filled >= usual || (filled > 1 && filled * 3 >= usual * 2 && has_values)
    };
    above.last().is_some_and(|line| line.row + 1 == header.row)
        && above.iter().filter(is_card).count() * 2 >= above.len()
}

/// Whether the first of these lines is plainly the header of the others. Less is asked of one that
/// is set off by a title.
pub(crate) fn opens_a_table(lines: &[Line], has_title: bool) -> bool {
    let evidence = Evidence::of(lines, 0);
    let mut texts: Vec<&str> = lines[0].filled().map(|(_, text)| text).collect();
    let first = sense_of(texts.first().copied().unwrap_or_default());
    let names_cards = evidence.has_name
        || ["title", "question", "thing", "term"]
            .iter()
            .any(|own| first.is(own));
    texts.sort_unstable();
    texts.dedup();
    if evidence.likenesses > 0 || texts.len() < evidence.filled {
        return false;
    }
    if has_title {
        evidence.is_sure() || evidence.contrasts + usize::from(names_cards) > 1
    } else {
        (evidence.is_sure() && (names_cards || evidence.known > 2))
            || (evidence.has_name && evidence.filled > 2)
    }
}

/// Whether a row is bold, and the rows below it are not.
fn stands_out(lines: &[Line], position: usize) -> bool {
    let below = &lines[position + 1..];
    lines[position].is_bold && below.len() > 1 && below.iter().take(5).all(|line| !line.is_bold)
}

/// The name of each column's group, from the row that stands over the headers. A name holds until
/// the next one, or as far as cells are merged.
pub(crate) fn groups_in(upper: &Line, lower: &Line) -> Vec<String> {
    let mut groups = Vec::new();
    let starts_in_margin =
        upper.filled().next().map(|own| own.0) > lower.filled().next().map(|own| own.0);
    if upper.row + 1 != lower.row || (upper.filled().count() < 2 && !starts_in_margin) {
        return groups;
    }
    let mut start = 0;
    for column in 0..upper.cells.len() {
        if !upper.text(column).is_empty() {
            start = column;
        }
        let is_within = upper.merged_across < 2 || column < start + upper.merged_across;
        let has_own_header = !lower.text(column).is_empty();
        let name = if is_within && has_own_header {
            upper.text(start)
        } else {
            ""
        };
        groups.push(name.to_owned());
    }
    groups
}

/// Whether a text can be the header of a list of one column, where "Gold" and "Hero" may well be
/// cards.
fn heads_a_list(text: &str) -> bool {
    let sense = sense_of(text);
    let meanings = [
        "name",
        "title",
        "rules",
        "description",
        "art",
        "id",
        "question",
        "icon",
        "list",
    ];
    let is_word_for_card = ["card", "cards", "word", "term"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word));
    meanings.into_iter().any(|meaning| sense.is(meaning)) || (sense.is("thing") && is_word_for_card)
}

/// Completes a header that runs over two rows, and says whether the row below it is part of it.
pub(crate) fn complete(lines: &mut [Line], position: usize) -> bool {
    if let [.., upper, header] = &mut lines[..=position] {
        complete_from_above(header, upper);
    }
    if !has_second_row(lines, position) {
        return false;
    }
    if let [header, lower, ..] = &mut lines[position..] {
        complete_from_below(header, lower);
    }
    true
}

/// Fills the header's empty cells with the known headers right above them.
fn complete_from_above(header: &mut Line, upper: &Line) {
    if upper.row + 1 != header.row || upper.filled().count() <= 1 {
        return;
    }
    for (cell, cell_above) in header.cells.iter_mut().zip(&upper.cells) {
        if cell.text.is_empty() && is_header_word(&cell_above.text) {
            *cell = cell_above.clone();
        }
    }
}

/// Whether the row right below the header holds units, or the names of the columns in a group.
fn has_second_row(lines: &[Line], position: usize) -> bool {
    let [header, next, ..] = &lines[position..] else {
        return false;
    };
    if next.row != header.row + 1 {
        return false;
    }
    if next.filled().all(|(_, text)| is_unit(text)) {
        return true;
    }
    let Some((first_column, first_header)) = header.filled().next() else {
        return false;
    };
    let below_first = next.text(first_column);
    let evidence = Evidence::of(lines, position + 1);
    (below_first.is_empty() || below_first == first_header)
        && evidence.likenesses == 0
        && evidence.contrasts * 2 > evidence.filled
}

/// Takes from the header's second row each cell that names its column better.
fn complete_from_below(header: &mut Line, lower: &Line) {
    for (column, text) in lower.filled() {
        if is_unit(text) {
            continue;
        }
        let upper_text = header.text(column);
        // A group's name stands above the first of its columns.
        let heads_group = header.text(column + 1).is_empty() && !lower.text(column + 1).is_empty();
        if upper_text.is_empty()
            || heads_group
            || (!is_header_word(upper_text) && is_header_word(text))
        {
            header.cells[column] = lower.cells[column].clone();
        }
    }
}

/// Whether a text is in brackets, as `(kg)` is.
fn is_unit(text: &str) -> bool {
    text.starts_with(['(', '[']) && text.ends_with([')', ']'])
}

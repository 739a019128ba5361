//! Tells cards from the sections, totals and jottings between them. In doubt, a row is a card.

use super::Skip;
use crate::columns::Columns;
use crate::grid::Line;
use crate::part::Part;
use crate::text::{fold, is_capitals, is_figure, width};
use crate::words::{is_filler, is_jotting, is_no, is_total_label, names_a_group, sense_of};

/// About how many rows are looked at to learn what a card is like.
const SAMPLE_ROWS: usize = 300;
/// What may follow a word in a heading, as in "Creatures" or "Kreaturen".
const PLURAL_ENDINGS: [&str; 6] = ["", "s", "es", "n", "en", "e"];

/// For each line, the reason why it is not a card, if there is one.
pub(crate) fn reasons_to_skip(
    lines: &[Line],
    columns: &Columns,
    header_row: Option<u32>,
) -> Vec<Option<Skip>> {
    let sheet = Sheet::new(lines, columns, header_row);
    let mut reasons: Vec<_> = (0..lines.len())
        .map(|position| sheet.reason_to_skip(position))
        .collect();
    // What is jotted under the last total is no card, unless cards go on there.
    let end = reasons
        .iter()
        .rposition(|reason| *reason == Some(Skip::Total))
        .map_or(lines.len(), |total| total + 1);
    let is_slight = |line: &Line| {
        let cells = typed(line).count();
        cells <= 2 && cells * 2 <= sheet.usual_filled
    };
    if lines[end..].iter().all(is_slight) {
        for reason in &mut reasons[end..] {
            if reason.is_none() {
                *reason = Some(Skip::Remark);
            }
        }
    }
    reasons
}

/// The rows below a header, with what is usual for the cards among them.
struct Sheet<'a> {
    lines: &'a [Line],
    columns: &'a Columns,
    header_row: Option<u32>,
    /// The name column, if cards here do have names.
    name: Option<usize>,
    /// The columns that are printed.
    shown: Vec<usize>,
    /// How many cells a card usually fills.
    usual_filled: usize,
    /// How many of the printed columns a card usually fills.
    usual_shown: usize,
    names_are_capitals: bool,
    /// Blank rows between all the cards set none of them apart.
    is_double_spaced: bool,
    /// Every row with only a name opens a group of fuller rows.
    lone_rows_open_groups: bool,
    /// Several of the rows with a single cell are in capitals.
    lone_rows_are_capitals: bool,
}

impl<'a> Sheet<'a> {
    fn new(lines: &'a [Line], columns: &'a Columns, header_row: Option<u32>) -> Self {
        let sample: Vec<&Line> = lines
            .iter()
            .step_by(lines.len() / SAMPLE_ROWS + 1)
            .collect();
        let mut shown = Vec::new();
        for (column, part) in columns.with_parts() {
            if !matches!(part, Part::Id | Part::Copies | Part::Ignore) {
                shown.push(column);
            }
        }
        let name = name_column_in_use(columns, &sample, &shown);
        let mut cards = sample;
        if let Some(name) = name {
            cards.retain(|line| !line.text(name).is_empty());
        }
        let mut sheet = Self {
            lines,
            columns,
            header_row,
            name,
            usual_filled: median(cards.iter().map(|line| line.filled().count())),
            usual_shown: median(cards.iter().map(|line| count_values(line, &shown))),
            names_are_capitals: name.is_some_and(|name| are_often_capitals(&cards, name)),
            is_double_spaced: is_double_spaced(lines),
            lone_rows_open_groups: false,
            lone_rows_are_capitals: false,
            shown,
        };
        sheet.study_lone_rows();
        sheet
    }

    /// Notes what the rows with a single cell have in common.
    fn study_lone_rows(&mut self) {
        let lines = self.lines;
        let lone: Vec<usize> = (0..lines.len())
            .filter(|&position| is_lone(&lines[position]))
            .collect();
        let starts_with_lone_row = lone.first() == Some(&0);
        let is_full = |position: usize| lines.get(position).is_some_and(|line| !is_lone(line));
        let opens_group = |&position: &usize| {
            let is_apart = position == 0 || self.follows_gap(position);
            let heads_several =
                starts_with_lone_row && is_full(position + 2) && self.usual_filled > 3;
            is_full(position + 1) && (is_apart || heads_several)
        };
        self.lone_rows_open_groups = lone.len() > 1 && lone.iter().all(opens_group);

        let mut in_capitals = 0;
        for position in lone {
            if typed(&lines[position]).all(|(_, text)| is_capitals(text)) {
                in_capitals += 1;
            }
        }
        self.lone_rows_are_capitals = in_capitals > 1;
    }

    /// Whether a blank row sets this one apart from the one above it.
    fn follows_gap(&self, position: usize) -> bool {
        let row_above = match position {
            0 => self.header_row,
            _ => Some(self.lines[position - 1].row),
        };
        !self.is_double_spaced
            && row_above.is_some_and(|above| self.lines[position].row > above + 1)
    }

    fn reason_to_skip(&self, position: usize) -> Option<Skip> {
        let line = &self.lines[position];
        if line.filled().all(|(_, text)| is_dividing_line(text)) {
            return Some(Skip::Divider);
        }
        if self.is_total(position) {
            return Some(Skip::Total);
        }
        if is_lone(line)
            && let Some(skip) = self.judge_lone(position)
        {
            return Some(skip);
        }
        match self.name {
            Some(name) if line.text(name).is_empty() => self.judge_nameless(position),
            None if self.shows_only_fillers(line) => Some(Skip::Blank),
            _ => None,
        }
    }

    fn shows_only_fillers(&self, line: &Line) -> bool {
        !self.shown.is_empty()
            && self
                .shown
                .iter()
                .all(|&column| is_filler(line.text(column)))
    }

    fn is_total(&self, position: usize) -> bool {
        let line = &self.lines[position];
        let mut words = line
            .filled()
            .filter(|(_, text)| !is_figure(text) && text.contains(char::is_alphabetic));
        let Some((column, label)) = words.next() else {
            return false;
        };
        let fits_a_total =
            |text: &str| is_total_label(text) || is_filler(text) || text.starts_with('=');
        if !is_total_label(label)
            || self.usual_filled < 2
            || !words.all(|(_, text)| fits_a_total(text))
        {
            return false;
        }
        // A card may be called "Count" or "Sum"; "Total" is one only with text beside it.
        let is_plain = fold(label).contains("tota") || label.ends_with(':');
        is_plain
            || Some(column) != self.name
            || self.adds_up(position)
            || self.follows_gap(position)
            || line.filled().count() < self.usual_filled
    }

    /// Whether a figure in this row is the sum of the two or more right above it.
    fn adds_up(&self, position: usize) -> bool {
        // The reach is short except near the end, to bound the work in a sheet with thousands of
        // such rows.
        let is_near_end = position + 5 >= self.lines.len();
        let first = if is_near_end {
            0
        } else {
            position.saturating_sub(200)
        };
        let above = &self.lines[first..position];
        for (column, text) in self.lines[position].filled().take(4) {
            if let Ok(total) = text.parse::<f64>()
                && total != 0.0
                && is_sum_of_last(total, above, column)
            {
                return true;
            }
        }
        false
    }

    /// Decides whether a row with a single cell is a heading or a footnote.
    fn judge_lone(&self, position: usize) -> Option<Skip> {
        let line = &self.lines[position];
        let (column, text) = typed(line).next()?;
        let spans_table =
            line.merged_across > 1 && line.merged_across * 2 > self.columns.indexes.len();
        if (spans_table && self.usual_filled > 1) || is_decorated(text) {
            return Some(Skip::Section);
        }
        if self.usual_filled < 2 || Some(column) != self.name {
            return None;
        }
        let follows_gap = self.follows_gap(position);
        if follows_gap && is_jotting(text) {
            return Some(Skip::Remark);
        }
        let next = match self.lines.get(position + 1) {
            Some(next) if !is_lone(next) => next,
            _ if follows_gap && is_footnote(text) => return Some(Skip::Remark),
            _ => return None,
        };
        let is_apart = follows_gap || position == 0;
        let signs_of_heading = [
            text.ends_with([':', '：']),
            is_capitals(text)
                && !self.names_are_capitals
                && (is_apart || self.lone_rows_are_capitals),
            names_a_group(text) && (is_apart || !text.contains(' ')),
            names_kind_of(text, next, self.columns),
            self.usual_filled > 2 && is_apart && self.follows_gap(position + 1),
            self.usual_filled > 2 && self.lone_rows_open_groups,
        ];
        if signs_of_heading.contains(&true) {
            Some(Skip::Section)
        } else {
            None
        }
    }

    /// Decides whether a row without a name has too little in it to be a card.
    fn judge_nameless(&self, position: usize) -> Option<Skip> {
        let line = &self.lines[position];
        let has_word_in = |part| {
            self.columns
                .index_of(part)
                .is_some_and(|column| has_word(line.text(column)))
        };
        if [Part::Rules, Part::Art, Part::Flavor, Part::Answer]
            .into_iter()
            .any(has_word_in)
        {
            return None;
        }
        if line.filled().all(|(_, text)| is_figure(text)) && self.adds_up(position) {
            return Some(Skip::Total);
        }
        let is_lone_text = is_lone(line) && line.filled().any(|(_, text)| has_word(text));
        let says_nothing = |text: &str| is_filler(text) || is_no(text);
        if self
            .shown
            .iter()
            .all(|&column| says_nothing(line.text(column)))
        {
            return Some(if is_lone_text {
                Skip::Remark
            } else {
                Skip::Blank
            });
        }
        let is_sparse = count_values(line, &self.shown) * 2 < self.usual_shown;
        if is_lone_text || is_sparse {
            Some(Skip::Fragment)
        } else {
            None
        }
    }
}

/// Whether a heading names the type or colour of a card, as "Creatures" does above a creature.
pub(super) fn names_kind_of(heading: &str, card: &Line, columns: &Columns) -> bool {
    let heading = fold(heading);
    for part in [Part::Type, Part::Color] {
        let Some(column) = columns.index_of(part) else {
            continue;
        };
        let kind = fold(card.text(column));
        if !kind.is_empty()
            && let Some(ending) = heading.strip_prefix(&*kind)
            && PLURAL_ENDINGS.contains(&ending)
        {
            return true;
        }
    }
    false
}

/// The name column, if at least half as many rows have a name as have any words to print.
fn name_column_in_use(columns: &Columns, sample: &[&Line], shown: &[usize]) -> Option<usize> {
    let name = columns.index_of(Part::Name)?;
    // Where a designation stands for the name, many cards may have none.
    let mut all = columns.columns.iter();
    if all.any(|column| column.part == Part::Name && sense_of(&column.header).is("id")) {
        return None;
    }
    let has_words = |line: &Line| shown.iter().any(|&column| has_word(line.text(column)));
    let named = sample
        .iter()
        .filter(|line| !line.text(name).is_empty())
        .count();
    let written = sample.iter().filter(|line| has_words(line)).count();
    if named > 0 && named * 2 >= written {
        Some(name)
    } else {
        None
    }
}

pub(super) fn median(counts: impl Iterator<Item = usize>) -> usize {
    let mut counts: Vec<usize> = counts.collect();
    counts.sort_unstable();
    counts.get(counts.len() / 2).copied().unwrap_or(0)
}

/// Whether over a quarter of the cards that fill several cells have capitals in `column`.
fn are_often_capitals(cards: &[&Line], column: usize) -> bool {
    let full_cards = || cards.iter().filter(|line| !is_lone(line));
    let in_capitals = full_cards()
        .filter(|line| is_capitals(line.text(column)))
        .count();
    in_capitals * 4 > full_cards().count()
}

fn is_double_spaced(lines: &[Line]) -> bool {
    let gaps = lines
        .windows(2)
        .filter(|pair| pair[1].row > pair[0].row + 1)
        .count();
    gaps * 3 > lines.len() * 2
}

/// Whether the last two or more numbers in a column add up to `total`.
fn is_sum_of_last(total: f64, lines: &[Line], column: usize) -> bool {
    let mut sum = 0.0;
    let mut count = 0;
    for line in lines.iter().rev() {
        let Ok(number) = line.text(column).parse::<f64>() else {
            continue;
        };
        sum += number;
        count += 1;
        if count > 1 && (sum - total).abs() < 1e-6 {
            return true;
        }
    }
    false
}

fn is_dividing_line(text: &str) -> bool {
    const MARKS: &str = "-=*_#~`—–: ";
    text.len() > 2 && text.chars().all(|c| MARKS.contains(c))
}

pub(super) fn is_footnote(text: &str) -> bool {
    width(text) > 50 && text.split(' ').count() > 7
}

/// Whether a text is marked as a heading or a comment, as `--- Spells ---`, `# Spells` and
/// `// cut` are, but `**Bold name**` and `#1 Fan` are not.
fn is_decorated(text: &str) -> bool {
    const MARKS: [&str; 11] = [
        "--", "==", "***", "~~~", "——", "<<", ">>", "# ", "##", "//", "```",
    ];
    MARKS.iter().any(|mark| text.starts_with(mark))
}

/// The cells that someone typed. An unticked checkbox fills its cell in every row, headings too.
fn typed(line: &Line) -> impl Iterator<Item = (usize, &str)> {
    line.filled().filter(|(_, text)| *text != "FALSE")
}

/// Whether at most one cell of the line has been typed in.
fn is_lone(line: &Line) -> bool {
    typed(line).nth(1).is_none()
}

fn has_word(text: &str) -> bool {
    !text.is_empty() && !is_figure(text) && !is_filler(text) && !is_no(text)
}

fn count_values(line: &Line, columns: &[usize]) -> usize {
    columns
        .iter()
        .filter(|&&column| !line.text(column).is_empty())
        .count()
}

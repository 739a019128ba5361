//! Tells cards from the sections, totals and jottings between them. In doubt, a row is a card.

use super::Skip;
use crate::Part;
use crate::columns::Columns;
use crate::grid::Line;
use crate::text::{fold, is_capitals, is_figure, width};
use crate::words::{is_filler, is_no, is_total_label, names_a_group};

const SAMPLE_ROWS: usize = 300;

/// For each line, why it is no card.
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
    if lines[end..]
        .iter()
        .all(|line| typed(line).count() <= 2 && typed(line).count() * 2 <= sheet.usual_filled)
    {
        reasons[end..]
            .iter_mut()
            .for_each(|reason| _ = reason.get_or_insert(Skip::Remark));
    }
    reasons
}

struct Sheet<'a> {
    lines: &'a [Line],
    columns: &'a Columns,
    header_row: Option<u32>,
    /// The name column, if cards here do have names.
    name: Option<usize>,
    /// The columns that are printed.
    shown: Vec<usize>,
    /// How many cells a card fills, and how many of them are printed.
    usual_filled: usize,
    usual_shown: usize,
    names_are_capitals: bool,
    /// Blank rows between all the cards set none of them apart.
    is_double_spaced: bool,
    /// Every row with only a name opens a group of fuller rows.
    lone_rows_open_groups: bool,
    lone_rows_are_capitals: bool,
}

impl<'a> Sheet<'a> {
    fn new(lines: &'a [Line], columns: &'a Columns, header_row: Option<u32>) -> Self {
        let sample = || lines.iter().step_by(lines.len() / SAMPLE_ROWS + 1);
        let is_shown = |part| !matches!(part, Part::Id | Part::Copies | Part::Ignore);
        let shown: Vec<usize> = columns
            .with_parts()
            .filter(|&(_, part)| is_shown(part))
            .map(|(index, _)| index)
            .collect();
        let is_written = |line: &&Line| shown.iter().any(|&column| has_word(line.text(column)));
        let name = columns.index_of(Part::Name).filter(|&name| {
            let named = sample().filter(|line| !line.text(name).is_empty()).count();
            named > 0 && named * 2 >= sample().filter(is_written).count()
        });
        let cards = || sample().filter(|line| name.is_none_or(|name| !line.text(name).is_empty()));
        let median = |count: &dyn Fn(&Line) -> usize| {
            let mut counts: Vec<usize> = cards().map(count).collect();
            counts.sort_unstable();
            counts.get(counts.len() / 2).copied().unwrap_or(0)
        };
        let fuller = || cards().filter(|line| !is_lone(line));
        let mut sheet = Self {
            lines,
            columns,
            header_row,
            name,
            usual_filled: median(&|line| line.filled().count()),
            usual_shown: median(&|line| count_values(line, &shown)),
            names_are_capitals: name.is_some_and(|name| {
                fuller().filter(|line| is_capitals(line.text(name))).count() * 4 > fuller().count()
            }),
            is_double_spaced: lines
                .windows(2)
                .filter(|pair| pair[1].row > pair[0].row + 1)
                .count()
                * 3
                > lines.len() * 2,
            lone_rows_open_groups: false,
            lone_rows_are_capitals: false,
            shown,
        };
        let lone: Vec<usize> = (0..lines.len())
            .filter(|&position| is_lone(&lines[position]))
            .collect();
        let opens_group = |&position: &usize| {
            let is_full = |offset| {
                lines
                    .get(position + offset)
                    .is_some_and(|line| !is_lone(line))
            };
            is_full(1)
                && (position == 0
                    || sheet.follows_gap(position)
                    || (lone[0] == 0 && is_full(2) && sheet.usual_filled > 3))
        };
        sheet.lone_rows_open_groups = lone.len() > 1 && lone.iter().all(opens_group);
        let in_capitals =
            |&&position: &&usize| typed(&lines[position]).all(|(_, text)| is_capitals(text));
        sheet.lone_rows_are_capitals = lone.iter().filter(in_capitals).count() > 1;
        sheet
    }

    fn follows_gap(&self, position: usize) -> bool {
        let row_above = position
            .checked_sub(1)
            .map(|above| self.lines[above].row)
            .or(self.header_row);
        !self.is_double_spaced
            && row_above.is_some_and(|above| self.lines[position].row > above + 1)
    }

    fn reason_to_skip(&self, position: usize) -> Option<Skip> {
        let line = &self.lines[position];
        if line.filled().all(|(_, text)| {
            text.len() > 2 && text.chars().all(|c| DECORATION.contains(c) || c == ':')
        }) {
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
            Some(_) => None,
            None => (!self.shown.is_empty()
                && self
                    .shown
                    .iter()
                    .all(|&column| is_filler(line.text(column))))
            .then_some(Skip::Blank),
        }
    }

    fn is_total(&self, position: usize) -> bool {
        let line = &self.lines[position];
        let mut words = line
            .filled()
            .filter(|(_, text)| !is_figure(text) && text.contains(char::is_alphabetic));
        let Some((column, label)) = words.next().filter(|(_, label)| is_total_label(label)) else {
            return false;
        };
        if self.usual_filled < 2
            || !words
                .all(|(_, text)| is_total_label(text) || is_filler(text) || text.starts_with('='))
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
        // Bounds the work in a sheet with thousands of such rows.
        let is_near_end = position + 5 >= self.lines.len();
        let reach = if is_near_end { usize::MAX } else { 200 };
        self.lines[position].filled().take(4).any(|(column, text)| {
            let Ok(total) = text.parse::<f64>() else {
                return false;
            };
            let above = self.lines[..position]
                .iter()
                .rev()
                .take(reach)
                .filter_map(|line| line.text(column).parse::<f64>().ok());
            let sums = above.scan(0.0, |sum, number| {
                *sum += number;
                Some(*sum)
            });
            total != 0.0 && sums.skip(1).any(|sum| (sum - total).abs() < 1e-6)
        })
    }

    /// A row with a single cell.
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
        let Some(next) = self.lines.get(position + 1).filter(|next| !is_lone(next)) else {
            let is_footnote = follows_gap && width(text) > 50 && text.split(' ').count() > 7;
            return is_footnote.then_some(Skip::Remark);
        };
        let is_apart = follows_gap || position == 0;
        let signs = [
            text.ends_with([':', '：']),
            is_capitals(text)
                && !self.names_are_capitals
                && (is_apart || self.lone_rows_are_capitals),
            names_a_group(text) && (is_apart || !text.contains(' ')),
            self.names_kind_of(text, next),
            self.usual_filled > 2 && is_apart && self.follows_gap(position + 1),
            self.usual_filled > 2 && self.lone_rows_open_groups,
        ];
        signs.contains(&true).then_some(Skip::Section)
    }

    /// "Creatures", above a creature.
    fn names_kind_of(&self, heading: &str, card: &Line) -> bool {
        let heading = fold(heading);
        [Part::Type, Part::Color]
            .into_iter()
            .filter_map(|part| self.columns.index_of(part))
            .any(|column| {
                let kind = fold(card.text(column));
                !kind.is_empty()
                    && heading
                        .strip_prefix(&*kind)
                        .is_some_and(|ending| ["", "s", "es", "n", "en", "e"].contains(&ending))
            })
    }

    fn judge_nameless(&self, position: usize) -> Option<Skip> {
        let line = &self.lines[position];
        let has_word_in = |part| {
            self.columns
                .index_of(part)
                .is_some_and(|column| has_word(line.text(column)))
        };
        if [Part::Rules, Part::Art, Part::Flavor]
            .into_iter()
            .any(has_word_in)
        {
            return None;
        }
        if line.filled().all(|(_, text)| is_figure(text)) && self.adds_up(position) {
            return Some(Skip::Total);
        }
        let is_idle = |text: &str| is_filler(text) || is_no(text);
        if self.shown.iter().all(|&column| is_idle(line.text(column))) {
            return Some(
                if is_lone(line) && line.filled().any(|(_, text)| has_word(text)) {
                    Skip::Remark
                } else {
                    Skip::Blank
                },
            );
        }
        let values = count_values(line, &self.shown);
        let is_heading = is_lone(line) && line.filled().any(|(_, text)| has_word(text));
        (is_heading || values * 2 < self.usual_shown).then_some(Skip::Fragment)
    }
}

const DECORATION: &str = "-=*_#~`—– ";

/// `--- Spells ---`, `# Spells`, `// cut for now`; but not `**Bold name**` or `#1 Fan`.
fn is_decorated(text: &str) -> bool {
    let is_framed = ["--", "==", "***", "~~~", "——", "<<", ">>"]
        .iter()
        .any(|mark| text.starts_with(mark));
    is_framed
        || ["# ", "##", "//", "```"]
            .iter()
            .any(|mark| text.starts_with(mark))
}

/// The cells that someone typed. An unticked checkbox fills its cell in every row, headings too.
fn typed(line: &Line) -> impl Iterator<Item = (usize, &str)> {
    line.filled().filter(|(_, text)| *text != "FALSE")
}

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

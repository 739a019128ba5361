//! Tells the emphasis that is meant for a card from the styles that only make a sheet look good,
//! and takes out what has been struck through.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_problem::{Kind, Problem};
use unicode_normalization::UnicodeNormalization;

use super::{Address, GridBuilder, Line};
use crate::detail::{Stretch, Style};
use crate::limits::{Limit, MAX_UNPACKED_BYTES};
use crate::messages;
use crate::tidy::tidy;

/// Some of a cell's text, as the file stores it.
#[derive(Clone)]
pub(crate) struct Run {
    pub text: String,
    /// None if it is set as the whole cell is.
    pub style: Option<Style>,
}

/// The style of a whole cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    pub style: Style,
    /// Whether the cell has a background, which the colour of its text was chosen to go with.
    pub is_filled: bool,
}

/// A cell in which some text is not plain.
pub(super) struct StyledCell {
    /// What all of its text has in common.
    look: Look,
    /// All of its text in stretches, or nothing if it has one style.
    stretches: Vec<Stretch>,
}

/// How many cells of a row or a column hold text, and how many have each style throughout.
#[derive(Clone, Copy, Default)]
struct Tally {
    cells: usize,
    bold: usize,
    italic: usize,
    colored: usize,
    struck: usize,
}

impl Tally {
    fn add(&mut self, style: Style) {
        self.bold += usize::from(style.bold);
        self.italic += usize::from(style.italic);
        self.colored += usize::from(style.color.is_some());
        self.struck += usize::from(style.struck);
    }

    /// Whether so many cells that share a style make it the look of the row or the column.
    fn is_habit(&self, count: usize) -> bool {
        count >= 2 && count * 2 >= self.cells
    }
}

fn is_visible(character: char) -> bool {
    !character.is_whitespace()
        && !character.is_control()
        && !matches!(character, '\u{feff}' | '\u{200b}')
}

/// Joins the runs, without the doubled space or the space before a stop that a struck one leaves.
fn joined(runs: &[Run], is_kept: impl Fn(&Run) -> bool) -> String {
    let mut text = String::new();
    let mut follows_gap = false;
    for run in runs {
        if !is_kept(run) {
            follows_gap = true;
            continue;
        }
        if follows_gap && text.ends_with(' ') && run.text.starts_with([' ', '.', ',', ')', '\n']) {
            text.pop();
        }
        text.push_str(&run.text);
        follows_gap = false;
    }
    text
}

/// Cuts a tidied text into stretches. `styles` has the style of each visible character.
fn stretches_of(text: &str, styles: &[Style]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let visible = text.char_indices().filter(|(_, c)| is_visible(*c));
    for ((start, character), &style) in visible.zip(styles) {
        let end = start + character.len_utf8();
        match stretches.last_mut() {
            Some(last) if last.style == style => last.end = end,
            _ => stretches.push(Stretch { start, end, style }),
        }
    }
    stretches
}

fn shared_style(stretches: &[Stretch]) -> Style {
    let mut shared = stretches
        .first()
        .map(|first| first.style)
        .unwrap_or_default();
    for Stretch { style, .. } in stretches {
        shared.bold &= style.bold;
        shared.italic &= style.italic;
        if shared.color != style.color {
            shared.color = None;
        }
    }
    shared
}

impl StyledCell {
    /// What is left of its styles once those of its row and its column are taken away.
    fn emphasis(&self, length: usize, row: &Tally, column: &Tally) -> Vec<Stretch> {
        let whole = self.look.style;
        let is_look = |count: fn(&Tally) -> usize| {
            row.cells == 1 || row.is_habit(count(row)) || column.is_habit(count(column))
        };
        let mut stretches = self.stretches.clone();
        if stretches.is_empty() {
            stretches.push(Stretch {
                start: 0,
                end: length,
                style: whole,
            });
        }
        let longest = stretches.iter().max_by_key(|one| one.end - one.start);
        let main = longest.map(|stretch| stretch.style).unwrap_or_default();
        let has_color_of_sheet = is_look(|tally| tally.colored) || self.look.is_filled;
        for Stretch { style, .. } in &mut stretches {
            if whole.bold && is_look(|tally| tally.bold) {
                style.bold = false;
            }
            // In a column of italics, it is the upright words that stand out.
            let is_reversed = main.italic && column.is_habit(column.italic);
            if is_reversed || whole.italic && is_look(|tally| tally.italic) {
                style.italic = !style.italic;
            }
            let is_usual_color = whole.color.is_some() || column.is_habit(column.colored);
            if has_color_of_sheet && is_usual_color && style.color == main.color {
                style.color = None;
            }
        }
        stretches.retain(|stretch| stretch.style != Style::default());
        stretches
    }
}

impl GridBuilder {
    /// Notes the style of a cell whose text has been stored.
    pub fn style_cell(&mut self, row: u32, column: u32, look: Look) {
        if look.style != Style::default() && self.has_text(row, column) {
            let stretches = Vec::new();
            self.styled
                .insert(Address { row, column }, StyledCell { look, stretches });
        }
    }

    /// Stores a text whose parts have styles of their own.
    pub fn put_runs(
        &mut self,
        row: u32,
        column: u32,
        runs: &[Run],
        mut look: Look,
    ) -> Result<(), Problem> {
        // Styles take more memory than their text, and many cells may share one long text.
        for run in runs {
            self.usage.text_bytes += run.text.len() + size_of::<Stretch>();
        }
        if self.usage.text_bytes > MAX_UNPACKED_BYTES {
            return Err(Limit::UnpackedBytes.passed_at(self.place.cell(row, column)));
        }
        let style_of = |run: &Run| run.style.unwrap_or(look.style);
        let is_all_struck = runs
            .iter()
            .all(|run| style_of(run).struck || !run.text.contains(is_visible));
        let is_kept = |run: &Run| is_all_struck || !style_of(run).struck;
        let mut styles = Vec::new();
        for run in runs.iter().filter(|run| is_kept(run)) {
            let count = run.text.nfc().filter(|c| is_visible(*c)).count();
            styles.extend(std::iter::repeat_n(style_of(run), count));
        }
        let text = tidy(&joined(runs, is_kept));
        let stretches = stretches_of(text.as_deref().unwrap_or_default(), &styles);
        self.put_tidied(row, column, text)?;
        look.style = shared_style(&stretches);
        if stretches.len() > 1 && self.has_text(row, column) {
            self.styled
                .insert(Address { row, column }, StyledCell { look, stretches });
        } else {
            self.style_cell(row, column, look);
        }
        Ok(())
    }

    /// Gives cells their emphasis and empties those that are struck out. Returns the rows that are
    /// cut as a whole.
    pub(super) fn settle_styles(&mut self) -> Vec<u32> {
        let mut cut_rows = Vec::new();
        let styled = std::mem::take(&mut self.styled);
        if styled.is_empty() {
            return cut_rows;
        }
        let mut columns = vec![Tally::default(); self.width];
        for line in self.lines.values() {
            for (column, _) in line.filled() {
                columns[column].cells += 1;
            }
        }
        let mut rows: BTreeMap<u32, BTreeMap<usize, StyledCell>> = BTreeMap::new();
        for (Address { row, column }, cell) in styled {
            columns[column as usize].add(cell.look.style);
            rows.entry(row).or_default().insert(column as usize, cell);
        }
        let first_row = self.lines.keys().next().copied();
        for (row, cells) in rows {
            let Some(line) = self.lines.get_mut(&row) else {
                continue;
            };
            let mut tally = Tally {
                cells: line.filled().count(),
                ..Tally::default()
            };
            for cell in cells.values() {
                tally.add(cell.look.style);
            }
            line.is_bold = tally.bold == tally.cells;
            let has_struck_name = Some(row) != first_row && is_name_struck(line, &cells, &columns);
            if tally.struck == tally.cells || has_struck_name {
                let (column, text) = first_words(line)
                    .or(line.filled().next())
                    .unwrap_or_default();
                let wording = messages::struck_row(text.lines().next().unwrap_or_default());
                let note =
                    Problem::note(Kind::SkippedRow, wording).hint(messages::remove_the_strike());
                self.problems
                    .push(note.at(self.place.cell(row, column as u32)));
                cut_rows.push(row);
                continue;
            }
            for (column, styled) in cells {
                let cell = &mut line.cells[column];
                if styled.look.style.struck {
                    cell.text = Arc::default();
                    continue;
                }
                let emphasis = styled.emphasis(cell.text.len(), &tally, &columns[column]);
                if !emphasis.is_empty() {
                    cell.detail_mut().emphasis = emphasis;
                }
            }
        }
        cut_rows
    }
}

fn first_words(line: &Line) -> Option<(usize, &str)> {
    line.filled()
        .find(|(_, text)| text.contains(char::is_alphabetic))
}

/// Whether the first words of a row are struck out, which is the short way to cut a card.
fn is_name_struck(line: &Line, cells: &BTreeMap<usize, StyledCell>, columns: &[Tally]) -> bool {
    let Some((column, _)) = first_words(line) else {
        return false;
    };
    let is_struck = cells
        .get(&column)
        .is_some_and(|cell| cell.look.style.struck);
    is_struck && columns[column].struck + 1 < columns[column].cells
}

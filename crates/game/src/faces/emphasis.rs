//! Lays the bold, italics and colour of a workbook's cells over the text that a template has made
//! of them. Expressions and markup never see them, and so mean what they do in any other sheet.

use overhand_paint::Color;
use overhand_paint::text::{Content, Emphasis, RichText, Span};
use overhand_sheet::{Cell, Part, Row, Stretch, Style, Table, carried_emphasis};
use overhand_template::{CellStyles, SlotText};

/// The lightness between which a colour stays clear on dark ground, and on light.
const LIGHT_INK: [f64; 2] = [0.76, 0.9];
const DARK_INK: [f64; 2] = [0.35, 0.52];
/// A shorter text may be found inside another cell's by chance.
const SHORTEST_QUOTE: usize = 12;

/// The emphasis in one card's row.
pub(super) struct RowStyles<'a> {
    table: &'a Table,
    row: &'a Row,
}

impl<'a> RowStyles<'a> {
    /// None if no cell of the row has any.
    pub fn of(table: &'a Table, row: usize) -> Option<Self> {
        let row = table.rows.get(row)?;
        let has_any = row.cells.iter().any(|cell| !cell.emphasis().is_empty());
        if has_any {
            Some(Self { table, row })
        } else {
            None
        }
    }

    /// Whether a cell may be an answer to choose from. Authors mark the right one, and its front must not give it away.
    fn may_be_an_option(&self, part: Part) -> bool {
        let mut columns = self.table.columns.iter();
        matches!(part, Part::Answer | Part::Step | Part::Line)
            && columns.any(|column| column.part == Part::Answer)
    }

    /// Whether a slot shows this cell, so that the cell's emphasis is the slot's.
    fn shows(&self, slot: &SlotText<'_>, cell: &Cell, part: Part) -> bool {
        let is_whole = is_styled_throughout(cell);
        // Titles and badges have a look of their own, which the style of a whole cell must not undo.
        let is_label = matches!(
            part,
            Part::Name
                | Part::Id
                | Part::Type
                | Part::Subtype
                | Part::Color
                | Part::Cost
                | Part::Stat
        );
        if is_whole && (is_label || self.may_be_an_option(part)) {
            return false;
        }
        let is_quoted = slot.text.contains(&*cell.text);
        if self.table.place_of(cell) == *slot.place {
            return is_quoted || slot.text.len() >= SHORTEST_QUOTE;
        }
        is_quoted
            && (!is_whole
                || part != Part::Ignore
                    && (cell.text.len() >= SHORTEST_QUOTE || *slot.text == *cell.text))
    }
}

fn is_styled_throughout(cell: &Cell) -> bool {
    matches!(cell.emphasis(), [only] if only.start == 0 && only.end == cell.text.len())
}

impl CellStyles for RowStyles<'_> {
    fn lay_over(&self, slot: &SlotText<'_>, text: &mut RichText) -> String {
        let words = text.words();
        let mut stretches = Vec::new();
        for (cell, column) in self.row.cells.iter().zip(&self.table.columns) {
            if !cell.emphasis().is_empty() && self.shows(slot, cell, column.part) {
                stretches.extend(stretches_in(&words, cell, slot.is_italic));
            }
        }
        if stretches.is_empty() {
            return String::new();
        }
        let mut styles = vec![Style::default(); words.len() + 1];
        let mut description = String::new();
        for Stretch { start, end, style } in stretches {
            styles[start..end].fill(style);
            description += &format!(
                "{start} {end} {} {} {:?};",
                style.bold, style.italic, style.color
            );
        }
        restyle(text, &styles, slot.ink);
        description
    }
}

/// Where a cell's emphasised words are in a slot's, which may have lost markup and gained reminders.
fn stretches_in(words: &str, cell: &Cell, is_slot_italic: bool) -> Vec<Stretch> {
    // Italics in an italic slot turn upright, which suits a word but not the whole of a text.
    let keeps_italics = !(is_slot_italic && is_styled_throughout(cell));
    let old = cell.text.to_ascii_lowercase();
    let mut found = carried_emphasis(&old, cell.emphasis(), &words.to_ascii_lowercase());
    for stretch in &mut found {
        stretch.style.italic &= keeps_italics;
    }
    found
}

/// Splits the spans of a text by `styles`, which has one for each byte of its words.
fn restyle(text: &mut RichText, styles: &[Style], ink: Color) {
    let mut at = 0;
    for paragraph in &mut text.paragraphs {
        for span in std::mem::take(&mut paragraph.spans) {
            let Content::Text(words) = &span.content else {
                paragraph.spans.push(span);
                continue;
            };
            let characters: Vec<(usize, char)> = words.char_indices().collect();
            for run in characters.chunk_by(|one, next| styles[at + one.0] == styles[at + next.0]) {
                paragraph.spans.push(Span {
                    content: Content::Text(run.iter().map(|(_, character)| character).collect()),
                    emphasis: with_style(span.emphasis.clone(), styles[at + run[0].0], ink),
                });
            }
            at += words.len();
        }
        at += "\n".len();
    }
}

fn with_style(mut emphasis: Emphasis, style: Style, ink: Color) -> Emphasis {
    emphasis.bold |= style.bold;
    emphasis.italic |= style.italic;
    if let Some([red, green, blue]) = style.color {
        emphasis
            .color
            .get_or_insert(legible(Color([red, green, blue, 255]), ink));
    }
    emphasis
}

/// The colour with its hue, made as light or as dark as the slot's own ink says that it must be.
fn legible(color: Color, ink: Color) -> Color {
    let is_on_dark = ink.contrast(Color::BLACK) > ink.contrast(Color::WHITE);
    let [least, most] = if is_on_dark { LIGHT_INK } else { DARK_INK };
    if !is_on_dark && color.contrast(Color::WHITE) >= 3.9 {
        return color;
    }
    let mut shade = color.to_oklch();
    shade.lightness = shade.lightness.clamp(least, most);
    shade.to_color()
}

//! What a print run holds, deck by deck.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Line, Point, Size};
use overhand_paint::pdf::Page;
use overhand_paint::{Length, Node};

use crate::geometry::{in_millimetres, mm};
use crate::label::Label;
use crate::marks;

const REGULAR: u16 = 400;
const BOLD: u16 = 700;
const ROW_HEIGHT: f64 = mm(8.0);
/// Where the columns start and end, as shares of the table's width.
const COLUMN_EDGES: [f64; 6] = [0.0, 0.38, 0.62, 0.75, 0.88, 1.0];

/// The cards of one deck that have one size.
#[derive(Debug, Clone)]
pub struct Entry {
    /// The deck's name.
    pub deck: String,
    /// The size of a trimmed card.
    pub size: Size,
    /// How many different cards there are.
    pub cards: usize,
    /// How many are printed, with all their copies.
    pub copies: usize,
    /// The first and the last sheet that they are on, from 1. Decks of one size share sheets.
    pub sheets: (usize, usize),
}

/// A CSV file in which no cell can become a formula. It starts with the mark that Excel needs to
/// read it as UTF-8.
pub fn csv<const N: usize>(
    headers: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in [headers.map(str::to_owned)].into_iter().chain(rows) {
        writer
            .write_record(row.map(not_a_formula))
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn not_a_formula(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// The manifest as a CSV file.
pub fn as_csv(entries: &[Entry]) -> Vec<u8> {
    let headers = [
        "deck",
        "size_mm",
        "cards",
        "copies",
        "sheets",
        "first_sheet",
        "last_sheet",
    ];
    csv(headers, entries.iter().map(csv_row))
}

fn csv_row(entry: &Entry) -> [String; 7] {
    let (first, last) = entry.sheets;
    [
        entry.deck.clone(),
        in_millimetres(entry.size).replace('×', "x"),
        entry.cards.to_string(),
        entry.copies.to_string(),
        (last + 1 - first).to_string(),
        first.to_string(),
        last.to_string(),
    ]
}

/// The manifest as a table on pages of this size.
pub fn as_pages(entries: &[Entry], title: &str, page: Size, fonts: &FontBook) -> Vec<Page> {
    let margin = page.min_side() / 10.0;
    let width = page.width - 2.0 * margin;
    let top = margin + mm(18.0);
    let rows_per_page = ((page.height - margin - top) / ROW_HEIGHT) as usize;

    let headers = Row {
        weight: BOLD,
        cells: ["Deck", "Size", "Cards", "Copies", "Sheets"].map(str::to_owned),
    };
    let mut rows: Vec<Row> = entries.iter().map(Row::of_entry).collect();
    rows.push(Row::of_totals(entries));

    let mut pages = Vec::new();
    for rows in rows.chunks(rows_per_page.max(1)) {
        let heading = Label::fitted(title, Length::pt(20.0), BOLD, width, fonts);
        let mut marks = heading.at(Point::new(margin, margin + mm(6.0)));
        for (index, row) in [&headers].into_iter().chain(rows).enumerate() {
            let start = Point::new(margin, top + ROW_HEIGHT * index as f64);
            marks.extend(row.draw(start, width, fonts));
        }
        pages.push(Page {
            marks,
            ..Page::blank(page)
        });
    }
    pages
}

/// One row of the printed table.
struct Row {
    weight: u16,
    cells: [String; 5],
}

impl Row {
    fn of_entry(entry: &Entry) -> Self {
        let (first, last) = entry.sheets;
        let sheets = if first == last {
            first.to_string()
        } else {
            format!("{first}–{last}")
        };
        let cells = [
            entry.deck.clone(),
            format!("{} mm", in_millimetres(entry.size)),
            entry.cards.to_string(),
            entry.copies.to_string(),
            sheets,
        ];
        Self {
            weight: REGULAR,
            cells,
        }
    }

    fn of_totals(entries: &[Entry]) -> Self {
        let cards: usize = entries.iter().map(|entry| entry.cards).sum();
        let copies: usize = entries.iter().map(|entry| entry.copies).sum();
        let last_sheet = entries.iter().map(|entry| entry.sheets.1).max();
        let cells = [
            "In all".to_owned(),
            String::new(),
            cards.to_string(),
            copies.to_string(),
            last_sheet.unwrap_or(0).to_string(),
        ];
        Self {
            weight: BOLD,
            cells,
        }
    }

    /// The cells on the baseline that begins at `start`, and a line under them.
    fn draw(&self, start: Point, width: f64, fonts: &FontBook) -> Vec<Node> {
        let mut nodes = Vec::new();
        for (cell, [left, right]) in self.cells.iter().zip(COLUMN_EDGES.array_windows()) {
            let room = width * (right - left - 0.02);
            let label = Label::fitted(cell, Length::pt(10.0), self.weight, room, fonts);
            nodes.extend(label.at(Point::new(start.x + width * left, start.y)));
        }
        let y = start.y + mm(2.6);
        nodes.push(marks::lines([Line::new(
            (start.x, y),
            (start.x + width, y),
        )]));
        nodes
    }
}

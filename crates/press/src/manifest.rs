//! What a print run holds, deck by deck.

use overhand_paint::Length;
use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Line, Point, Size};
use overhand_paint::pdf::Page;

use crate::label::Label;
use crate::{in_millimetres, marks, mm};

/// The cards of one deck that have one size.
#[derive(Debug, Clone)]
pub struct Entry {
    pub deck: String,
    pub size: Size,
    pub cards: usize,
    pub copies: usize,
    /// The first and the last that they are on, from 1. Decks of one size share sheets.
    pub sheets: (usize, usize),
}

/// With the mark that Excel needs to read it as UTF-8. No cell can become a formula.
pub fn csv<const N: usize>(
    headers: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in [headers.map(str::to_owned)].into_iter().chain(rows) {
        let cells = row.map(|cell| {
            if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
                format!("'{cell}")
            } else {
                cell
            }
        });
        writer
            .write_record(cells)
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

pub fn as_csv(entries: &[Entry]) -> Vec<u8> {
    let rows = entries.iter().map(
        |Entry {
             deck,
             size,
             cards,
             copies,
             sheets: (first, last),
         }| {
            let [cards, copies, count, first, last] =
                [cards, copies, &(last + 1 - first), first, last].map(usize::to_string);
            [
                deck.clone(),
                in_millimetres(*size).replace('×', "x"),
                cards,
                copies,
                count,
                first,
                last,
            ]
        },
    );
    csv(
        [
            "deck",
            "size_mm",
            "cards",
            "copies",
            "sheets",
            "first_sheet",
            "last_sheet",
        ],
        rows,
    )
}

pub fn as_pages(entries: &[Entry], title: &str, page: Size, fonts: &FontBook) -> Vec<Page> {
    let margin = page.min_side() / 10.0;
    let (width, top, leading) = (page.width - 2.0 * margin, margin + mm(18.0), mm(8.0));
    let total = |count: fn(&Entry) -> usize| entries.iter().map(count).sum::<usize>().to_string();
    let rows = entries.iter().map(
        |Entry {
             deck,
             size,
             cards,
             copies,
             sheets: (first, last),
         }| {
            let sheets = if first == last {
                first.to_string()
            } else {
                format!("{first}–{last}")
            };
            (
                400,
                [
                    deck.clone(),
                    format!("{} mm", in_millimetres(*size)),
                    cards.to_string(),
                    copies.to_string(),
                    sheets,
                ],
            )
        },
    );
    let sheets = entries
        .iter()
        .map(|entry| entry.sheets.1)
        .max()
        .unwrap_or(0)
        .to_string();
    let sum = [
        "In all".to_owned(),
        String::new(),
        total(|entry| entry.cards),
        total(|entry| entry.copies),
        sheets,
    ];
    let rows: Vec<(u16, [String; 5])> = rows.chain([(700, sum)]).collect();
    let pages = rows
        .chunks((((page.height - margin - top) / leading) as usize).max(1))
        .map(|rows| {
            let mut marks = Label::fitted(title, Length::pt(20.0), 700, width, fonts)
                .at(Point::new(margin, margin + mm(6.0)));
            let headers = (
                700,
                ["Deck", "Size", "Cards", "Copies", "Sheets"].map(str::to_owned),
            );
            for ((weight, cells), row) in [&headers].into_iter().chain(rows).zip(0..) {
                let y = top + leading * f64::from(row);
                for (cell, span) in cells
                    .iter()
                    .zip([0.0, 0.38, 0.62, 0.75, 0.88, 1.0].windows(2))
                {
                    let label = Label::fitted(
                        cell,
                        Length::pt(10.0),
                        *weight,
                        width * (span[1] - span[0] - 0.02),
                        fonts,
                    );
                    marks.extend(label.at(Point::new(margin + width * span[0], y)));
                }
                marks.push(marks::lines([Line::new(
                    (margin, y + mm(2.6)),
                    (margin + width, y + mm(2.6)),
                )]));
            }
            Page {
                marks,
                ..Page::blank(page)
            }
        });
    pages.collect()
}

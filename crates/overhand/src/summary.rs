//! What a command did, in a few words.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::time::Duration;

use overhand_jobs::{PrintReport, Report, Status};

use crate::arguments::{Addition, Command};
use crate::problems::{BOLD, DIM, printable};

const WIDEST_COLUMN: usize = 40;

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn cards_and_copies(copies: impl Iterator<Item = u32>) -> String {
    let (count, copies) = copies.fold((0, 0), |(count, all), copies| {
        (count + 1, all + copies as usize)
    });
    let cards = counted(count, "card", "cards");
    if copies == count {
        cards
    } else {
        format!("{cards} ({})", counted(copies, "copy", "copies"))
    }
}

/// Each deck's columns and cards, on stdout.
pub fn list(report: &Report) {
    let mut text = String::new();
    for deck in &report.decks {
        let cards = || report.cards.iter().filter(|card| card.deck == deck.id);
        let source = [Some(&deck.sheet), deck.worksheet.as_ref()]
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>();
        let (id, source) = (printable(&deck.id), printable(&source.join(", worksheet ")));
        _ = writeln!(
            text,
            "{BOLD}Deck {id}{BOLD:#}: {} from {source}\n",
            cards_and_copies(cards().map(|card| card.copies))
        );
        let columns = deck.columns.iter().map(|column| {
            let part = if column.part == "ignore" {
                "left off"
            } else {
                column.part
            };
            [
                column.letters.clone(),
                column.header.clone(),
                part.to_owned(),
                format!("card.{}", column.key),
            ]
        });
        if !deck.columns.is_empty() {
            table(
                &mut text,
                ["", "Column", "Part", "In templates"],
                columns.collect(),
            );
        }
        let rows = cards().map(|card| {
            let field = |key| {
                card.card
                    .get(key)
                    .map_or("", |datum| datum.text())
                    .to_owned()
            };
            [
                card.id.clone(),
                card.copies.to_string(),
                field("name"),
                field("type"),
                card.template.clone().unwrap_or_default(),
            ]
        });
        table(
            &mut text,
            ["Id", "Copies", "Name", "Type", "Template"],
            rows.collect(),
        );
    }
    _ = anstream::stdout().write_all(text.as_bytes());
}

/// The cards to remove after a print of the changes, on stderr.
pub fn take_out(report: &Report) {
    if report.take_out.is_empty() {
        return;
    }
    let mut text = format!("{BOLD}Take these out of your decks:{BOLD:#}\n");
    let rows = report.take_out.iter().map(|card| {
        let name = if card.name.is_empty() {
            &card.id
        } else {
            &card.name
        };
        [
            card.deck.clone(),
            card.copies.to_string(),
            name.clone(),
            format!("v{}", card.version),
            card.reason.replace('_', " "),
        ]
    });
    table(
        &mut text,
        ["Deck", "Copies", "Card", "Version", "Why"],
        rows.collect(),
    );
    _ = anstream::stderr().write_all(text.as_bytes());
}

fn table<const N: usize>(text: &mut String, headers: [&str; N], rows: Vec<[String; N]>) {
    // An id is of use only whole.
    let fit =
        |at: usize, cell: &str| match cell.char_indices().nth(WIDEST_COLUMN).filter(|_| at > 0) {
            Some((end, _)) => printable(&cell[..end]) + "…",
            None => printable(cell),
        };
    let lines = [headers.map(str::to_owned)].into_iter().chain(rows);
    let lines: Vec<[String; N]> = lines
        .map(|row| std::array::from_fn(|at| fit(at, &row[at])))
        .collect();
    let widths: [usize; N] = std::array::from_fn(|at| {
        lines
            .iter()
            .map(|row| row[at].chars().count())
            .max()
            .unwrap_or(0)
    });
    for (index, row) in lines.iter().enumerate() {
        let line: String = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell:width$}"))
            .collect();
        _ = if index == 0 {
            writeln!(text, "{DIM}{}{DIM:#}", line.trim_end())
        } else {
            writeln!(text, "{}", line.trim_end())
        };
    }
    text.push('\n');
}

/// The last line, on stderr.
pub fn outcome(command: &Command, report: &Report, took: Duration) {
    let errors = report
        .problems
        .iter()
        .filter(|problem| problem.is_error())
        .count();
    let trouble = [
        (errors, "error", "errors"),
        (report.problems.len() - errors, "warning", "warnings"),
    ];
    let trouble = trouble
        .iter()
        .filter(|(count, ..)| *count > 0)
        .map(|(count, one, many)| counted(*count, one, many));
    let trouble = trouble.collect::<Vec<_>>().join(" and ");
    let with_trouble = if trouble.is_empty() {
        String::new()
    } else {
        format!(", with {trouble}")
    };
    let (seconds, outputs) = (took.as_secs_f64(), report.outputs.join(", "));
    let cards = cards_and_copies(report.cards.iter().map(|card| card.copies));
    let line = match command {
        Command::Check(_) if trouble.is_empty() => format!("Checked {cards}: no problems."),
        Command::Check(_) => format!("Checked {cards}: {trouble}."),
        Command::Render(_) if let Some(pictures) = pictures(report) => {
            format!("{pictures} in {seconds:.2} s{with_trouble}.")
        }
        Command::Fetch(_) if errors == 0 => format!("Fetched what {cards} need{with_trouble}."),
        Command::Print(print)
            if print.options().changed
                && !report.prints.is_empty()
                && report.outputs.is_empty() =>
        {
            let among = if errors == 0 {
                ""
            } else {
                " among the cards without errors"
            };
            format!(
                "Nothing is new{among}, so no PDF was written.{}",
                history(report)
            )
        }
        _ if report.outputs.is_empty() => return,
        Command::Print(_) | Command::Box(_) => {
            let pages = counted(report.pages.unwrap_or(0), "page", "pages");
            let printed = report
                .cards
                .iter()
                .filter_map(|card| card.printed)
                .filter(|copies| *copies > 0);
            let what = if let Command::Box(_) = command {
                let copies = report.cards.iter().map(|card| card.copies);
                format!(
                    "boxes for {}",
                    cards_and_copies(copies.filter(|copies| *copies > 0))
                )
            } else {
                cards_and_copies(printed)
            };
            let sides = report
                .flip
                .map(|edge| format!(", on both sides, flipped on the {edge} edge"))
                .unwrap_or_default();
            let is_for_shop =
                matches!(command, Command::Print(print) if print.options().page().is_none());
            let advice = if is_for_shop {
                String::new()
            } else {
                format!("\nPrint it at 100%, not \"fit to page\"{sides}.")
            };
            format!(
                "Wrote {outputs} in {seconds:.2} s: {what} on {pages}{with_trouble}.{}{advice}",
                history(report)
            )
        }
        Command::Export(export) if export.target == "pack" => {
            format!(
                "Wrote {outputs}: {cards}{with_trouble}.\nHost it on any computer with: overhand table FILE"
            )
        }
        Command::Export(export) => {
            let exported = report.cards.iter().filter(|card| !card.files.is_empty());
            let cards = cards_and_copies(exported.map(|card| card.copies));
            let (files, first) = (
                counted(report.outputs.len(), "file", "files"),
                &report.outputs[0],
            );
            let folder = Path::new(report.manifest.as_ref().unwrap_or(first))
                .parent()
                .unwrap_or(Path::new(""))
                .display();
            let next = match (&*export.target, &export.url) {
                ("tts", None) => format!(
                    "\nCopy {first} and its .png into Saves/Saved Objects. Others see the cards only if you host them and give --url."
                ),
                ("tts", Some(url)) => {
                    format!(
                        "\nUpload the pictures to {url}, and copy {first} and its .png into Saves/Saved Objects."
                    )
                }
                _ => String::new(),
            };
            let moved = match report.moved_aside.as_slice() {
                [] => String::new(),
                [one] => format!("\nMoved a file of an earlier export to {one}."),
                [one, ..] => {
                    format!(
                        "\nMoved {} files of an earlier export aside, such as {one}.",
                        report.moved_aside.len()
                    )
                }
            };
            format!(
                "Wrote {files} into {folder} in {seconds:.2} s: {cards}{with_trouble}.{moved}{next}"
            )
        }
        Command::Calibrate(calibrate) if calibrate.offset.is_some() => {
            format!("Remembered the offset in {outputs}.")
        }
        Command::Calibrate(_) => {
            format!(
                "Wrote {outputs}. Print it on both sides of one sheet, and follow its second page."
            )
        }
        Command::New(new) if report.cards.iter().any(|card| card.design.is_some()) => {
            let folder = new.folder.display();
            format!(
                "Started a deck of {cards} in {folder}{with_trouble}.\nGive them names and art with `overhand studio` or `overhand retheme`, then run: overhand print \"{folder}\""
            )
        }
        Command::Retheme(_) => format!(
            "Changed {}{with_trouble}.",
            counted(report.outputs.len(), "design", "designs")
        ),
        Command::Add(add) if matches!(add.kind, Addition::Frames) => {
            let manifest = report
                .outputs
                .iter()
                .filter(|file| file.ends_with("/pack.json"))
                .min_by_key(|file| file.len());
            let folder = manifest.map_or("", |file| file.trim_end_matches("/pack.json"));
            let id = folder.rsplit('/').next().unwrap_or_default();
            format!(
                "Added {folder}.\nTo use it, give --frames {id}, or name it as frame.pack in a collection or a deck."
            )
        }
        Command::New(new) => {
            let folder = new.folder.display();
            let file = report
                .decks
                .first()
                .map(|deck| new.folder.join(&deck.sheet))
                .filter(|file| file.is_file());
            let sheet = file.map_or("its spreadsheet".to_owned(), |file| {
                file.display().to_string()
            });
            format!(
                "Started a game of {cards} in {folder}.\nFrom now on edit {sheet}, or run: overhand studio \"{folder}\""
            )
        }
        Command::Add(add) if matches!(add.kind, Addition::Theme) && !add.user => {
            format!(
                "Added {outputs}.\nTo use it, name it as card_layout.template_default in game.json."
            )
        }
        Command::Man { .. } => format!("Wrote {}.", counted(report.outputs.len(), "page", "pages")),
        Command::Allow { folder } => {
            format!(
                "Games may now read {}. The list of such folders is {outputs}.",
                folder.display()
            )
        }
        _ => format!("Added {outputs}."),
    };
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Lines that give each print's number, the print that it was compared with, and where the last PDF has gone.
fn history(report: &Report) -> String {
    let mut text = String::new();
    for print in &report.prints {
        let mut sentences = Vec::new();
        if let Some(number) = print.number {
            sentences.push(format!("This is print {number}."));
        }
        sentences.extend(comparison(print));
        if sentences.is_empty() {
            continue;
        }
        text.push('\n');
        if report.prints.len() > 1 {
            let variant = print
                .variant
                .as_ref()
                .map(|name| format!(", {name}"))
                .unwrap_or_default();
            text += &printable(&format!("{}{variant}: ", print.language));
        }
        text += &sentences.join(" ");
    }
    if !report.kept.is_empty() {
        _ = write!(
            text,
            "\nThe print before it is kept as {}.",
            report.kept.join(", ")
        );
    }
    text
}

fn comparison(print: &PrintReport) -> Option<String> {
    let number = print.compared_with?;
    let Some(at) = print
        .earlier
        .iter()
        .position(|earlier| earlier.number == number)
    else {
        return Some("It was compared with no earlier print, so every card is new.".to_owned());
    };
    let date = print.earlier[at]
        .date
        .as_ref()
        .map(|date| format!(" of {}", printable(date)))
        .unwrap_or_default();
    let mut sentence = format!("It was compared with print {number}{date}.");
    if at + 1 < print.earlier.len() || number == 1 {
        _ = write!(
            sentence,
            " If you never put that on paper, give --since {}.",
            number - 1
        );
    }
    Some(sentence)
}

fn pictures(report: &Report) -> Option<String> {
    let files = || report.cards.iter().flat_map(|card| &card.files);
    let folder = Path::new(&files().next()?.path)
        .parent()?
        .parent()?
        .display();
    let rendered = files()
        .filter(|file| file.status == Status::Rendered)
        .count();
    let others = [
        (files().count() - rendered, "unchanged"),
        (report.removed.len(), "removed"),
    ];
    let others: Vec<String> = others
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let others = if others.is_empty() {
        String::new()
    } else {
        format!(" ({})", others.join(", "))
    };
    Some(format!(
        "Rendered {}{others} into {folder}",
        counted(rendered, "picture", "pictures")
    ))
}

//! Tells where a print stands among the earlier ones.

use overhand_jobs::{PrintReport, Report};

use crate::problems::printable;

/// Lines that give each print's number, the print that it was compared with, and where the last PDF has gone.
///
/// Each line starts with a line break, so that they can follow a sentence.
pub(super) fn history(report: &Report) -> String {
    let mut text = String::new();
    for print in &report.prints {
        let mut sentences = Vec::new();
        if let Some(number) = print.number {
            sentences.push(format!("This is print {number}."));
        }
        if let Some(number) = print.compared_with {
            sentences.push(comparison(print, number));
        }
        if sentences.is_empty() {
            continue;
        }
        text.push('\n');
        if report.prints.len() > 1 {
            let edition = match &print.variant {
                Some(variant) => format!("{}, {variant}: ", print.language),
                None => format!("{}: ", print.language),
            };
            text += &printable(&edition);
        }
        text += &sentences.join(" ");
    }
    if !report.kept.is_empty() {
        text += &format!(
            "\nThe print before it is kept as {}.",
            report.kept.join(", ")
        );
    }
    text
}

/// Says that a print was compared with the one that has `number`, and how to compare with the one before that.
fn comparison(print: &PrintReport, number: u32) -> String {
    let Some(at) = print
        .earlier
        .iter()
        .position(|earlier| earlier.number == number)
    else {
        return "It was compared with no earlier print, so every card is new.".to_owned();
    };
    let mut text = match &print.earlier[at].date {
        Some(date) => format!(
            "It was compared with print {number} of {}.",
            printable(date)
        ),
        None => format!("It was compared with print {number}."),
    };
    let is_one_before_known = at + 1 < print.earlier.len() || number == 1;
    if is_one_before_known {
        text += &format!(
            " If you never put that on paper, give --since {}.",
            number - 1
        );
    }
    text
}

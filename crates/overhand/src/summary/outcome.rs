//! The last words of each command: what it made, and what to do next.

use std::io::Write as _;
use std::path::Path;
use std::time::Duration;

use overhand_jobs::{FileReport, Report, Status};

use super::counts::{cards_and_copies, counted};
use super::history::history;
use super::left_out::left_out;
use super::simulation::played;
use crate::arguments::{Addition, Command, Export, New, Print};

const PRINT_AT_FULL_SIZE: &str = "Print it at 100%, not \"fit to page\"";

/// A report, with the phrases that many commands' last words share.
struct Outcome<'a> {
    report: &'a Report,
    /// All the cards of the report, such as `3 cards (7 copies)`.
    cards: String,
    /// The paths of the results, with commas between them.
    outputs: String,
    /// Such as `in 0.25 s`.
    in_time: String,
    /// Such as `1 error and 2 warnings`. It is empty if there are none.
    trouble: String,
    /// The same after `, with `, or empty.
    with_trouble: String,
}

/// Writes a command's last words to stderr. A command that has made nothing may have none.
pub fn outcome(command: &Command, report: &Report, took: Duration) {
    if let Some(words) = Outcome::new(report, took).words(command) {
        _ = writeln!(anstream::stderr(), "{words}");
    }
}

impl<'a> Outcome<'a> {
    fn new(report: &'a Report, took: Duration) -> Self {
        let errors = report
            .problems
            .iter()
            .filter(|problem| problem.is_error())
            .count();
        let warnings = report.problems.len() - errors;
        let mut counts = Vec::new();
        if errors > 0 {
            counts.push(counted(errors, "error"));
        }
        if warnings > 0 {
            counts.push(counted(warnings, "warning"));
        }
        let trouble = counts.join(" and ");
        let with_trouble = if trouble.is_empty() {
            String::new()
        } else {
            format!(", with {trouble}")
        };
        Self {
            report,
            cards: cards_and_copies(report.cards.iter().map(|card| card.copies)),
            outputs: report.outputs.join(", "),
            in_time: format!("in {:.2} s", took.as_secs_f64()),
            trouble,
            with_trouble,
        }
    }

    fn words(&self, command: &Command) -> Option<String> {
        let Self {
            report,
            cards,
            outputs,
            trouble,
            with_trouble,
            ..
        } = self;
        Some(match command {
            Command::Check(_) if trouble.is_empty() => format!("Checked {cards}: no problems."),
            Command::Check(_) => format!("Checked {cards}: {trouble}."),
            Command::Render(_) => self.rendered()?,
            Command::Simulate(_) => {
                let played = played(report.simulation.as_ref()?);
                let mut text = format!("{played} {}{with_trouble}.", self.in_time);
                if !outputs.is_empty() {
                    text += &format!("\nWrote {outputs}, which opens in any browser.");
                }
                text
            }
            Command::Fetch(_) if !report.has_errors() => {
                format!("Fetched what {cards} need{with_trouble}.")
            }
            Command::Print(print) if report.outputs.is_empty() => self.nothing_printed(print)?,
            _ if report.outputs.is_empty() => return None,
            Command::Print(print) => self.printed(print),
            Command::Rulebook(rulebook) if rulebook.booklet => format!(
                "{}\nPrint it on both sides, flipping on the short edge, then fold the stack in half.",
                self.wrote_pdf("a booklet")
            ),
            Command::Rulebook(_) => self.wrote_pdf("the rules"),
            Command::Box(_) => self.made_boxes(),
            Command::Export(export) if export.target == "pack" => format!(
                "Wrote {outputs}: {cards}{with_trouble}.\nHost it on any computer with: overhand table FILE"
            ),
            Command::Export(export) => self.exported(export),
            Command::Calibrate(calibrate) if calibrate.offset.is_some() => {
                format!("Remembered the offset in {outputs}.")
            }
            Command::Calibrate(_) => {
                format!(
                    "Wrote {outputs}. Print it on both sides of one sheet, and follow its second page."
                )
            }
            Command::Keep { .. } => {
                format!("Kept the reading of {cards} in {outputs}{with_trouble}.")
            }
            Command::New(new) => self.started(new),
            Command::Retheme(_) => {
                let designs = counted(report.outputs.len(), "design");
                format!("Changed {designs}{with_trouble}.")
            }
            Command::Add(add) if matches!(add.kind, Addition::Frames) => self.added_frames(),
            Command::Add(add) if matches!(add.kind, Addition::Theme) && !add.user => {
                format!(
                    "Added {outputs}.\nTo use it, name it as card_layout.template_default in game.json."
                )
            }
            Command::Man { .. } => format!("Wrote {}.", counted(report.outputs.len(), "page")),
            Command::Allow { folder } => {
                let folder = folder.display();
                format!("Games may now read {folder}. The list of such folders is {outputs}.")
            }
            _ => format!("Added {outputs}."),
        })
    }

    /// Gives none if no card has a picture.
    fn rendered(&self) -> Option<String> {
        let Self {
            report,
            in_time,
            with_trouble,
            ..
        } = self;
        let files: Vec<&FileReport> = report.cards.iter().flat_map(|card| &card.files).collect();
        let deck_folder = Path::new(&files.first()?.path).parent()?;
        let folder = deck_folder.parent()?.display();
        let rendered = files
            .iter()
            .filter(|file| file.status == Status::Rendered)
            .count();
        let mut others = Vec::new();
        if files.len() > rendered {
            others.push(format!("{} unchanged", files.len() - rendered));
        }
        if !report.removed.is_empty() {
            others.push(format!("{} removed", report.removed.len()));
        }
        let mut pictures = counted(rendered, "picture");
        if !others.is_empty() {
            pictures += &format!(" ({})", others.join(", "));
        }
        Some(format!(
            "Rendered {pictures} into {folder} {in_time}{with_trouble}."
        ))
    }

    /// Gives none unless a print of the changes has found that there are none.
    fn nothing_printed(&self, print: &Print) -> Option<String> {
        if !print.options().changed || self.report.prints.is_empty() {
            return None;
        }
        let scope = if self.report.has_errors() {
            " among the cards without errors"
        } else {
            ""
        };
        let history = history(self.report);
        Some(format!(
            "Nothing is new{scope}, so no PDF was written.{history}"
        ))
    }

    fn printed(&self, print: &Print) -> String {
        let copies = self.report.cards.iter().filter_map(|card| card.printed);
        let mut text = self.wrote_pdf(&cards_and_copies(copies.filter(|copies| *copies > 0)));
        text += &left_out(self.report);
        text += &history(self.report);
        let is_for_shop = print.options().page().is_none();
        if is_for_shop {
            return text;
        }
        match self.report.flip {
            Some(edge) => {
                format!("{text}\n{PRINT_AT_FULL_SIZE}, on both sides, flipped on the {edge} edge.")
            }
            None => format!("{text}\n{PRINT_AT_FULL_SIZE}."),
        }
    }

    fn made_boxes(&self) -> String {
        let copies = self.report.cards.iter().map(|card| card.copies);
        let cards = cards_and_copies(copies.filter(|copies| *copies > 0));
        let text = self.wrote_pdf(&format!("boxes for {cards}"));
        format!("{text}\n{PRINT_AT_FULL_SIZE}.")
    }

    fn wrote_pdf(&self, contents: &str) -> String {
        let Self {
            report,
            outputs,
            in_time,
            with_trouble,
            ..
        } = self;
        let pages = counted(report.pages.unwrap_or(0), "page");
        format!("Wrote {outputs} {in_time}: {contents} on {pages}{with_trouble}.")
    }

    fn exported(&self, export: &Export) -> String {
        let Self {
            report,
            in_time,
            with_trouble,
            ..
        } = self;
        let exported = report.cards.iter().filter(|card| !card.files.is_empty());
        let cards = cards_and_copies(exported.map(|card| card.copies));
        let files = counted(report.outputs.len(), "file");
        let first = &report.outputs[0];
        let top_file = Path::new(report.manifest.as_ref().unwrap_or(first));
        let folder = top_file.parent().unwrap_or(Path::new("")).display();
        let mut lines = vec![format!(
            "Wrote {files} into {folder} {in_time}: {cards}{with_trouble}."
        )];
        match report.moved_aside.as_slice() {
            [] => {}
            [one] => lines.push(format!("Moved a file of an earlier export to {one}.")),
            [one, ..] => {
                let count = report.moved_aside.len();
                lines.push(format!(
                    "Moved {count} files of an earlier export aside, such as {one}."
                ));
            }
        }
        if export.target == "tts" {
            lines.push(match &export.url {
                Some(url) => format!("Upload the pictures to {url}, and copy {first} and its .png into Saves/Saved Objects."),
                None => format!(
                    "Copy {first} and its .png into Saves/Saved Objects. Others see the cards only if you host them and give --url."
                ),
            });
        }
        lines.join("\n")
    }

    fn started(&self, new: &New) -> String {
        let Self {
            report,
            cards,
            with_trouble,
            ..
        } = self;
        let folder = new.folder.display();
        if report.cards.iter().any(|card| card.design.is_some()) {
            return format!(
                "Started a deck of {cards} in {folder}{with_trouble}.\nGive them names and art with `overhand studio` or `overhand retheme`, then run: overhand print \"{folder}\""
            );
        }
        let sheet = match report
            .decks
            .first()
            .map(|deck| new.folder.join(&deck.sheet))
        {
            Some(file) if file.is_file() => file.display().to_string(),
            _ => "its spreadsheet".to_owned(),
        };
        format!(
            "Started a game of {cards} in {folder}.\nFrom now on edit {sheet}, or run: overhand studio \"{folder}\""
        )
    }

    fn added_frames(&self) -> String {
        let outputs = self.report.outputs.iter();
        let folders = outputs.filter_map(|file| file.strip_suffix("/pack.json"));
        let folder = folders
            .min_by_key(|folder| folder.len())
            .unwrap_or_default();
        let id = folder.rsplit('/').next().unwrap_or_default();
        format!(
            "Added {folder}.\nTo use it, give --frames {id}, or name it as frame.pack in a collection or a deck."
        )
    }
}

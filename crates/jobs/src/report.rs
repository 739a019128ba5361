//! What a job did. With `--json` this is the command's output.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::Drawn;
use overhand_game::model::Card;
use overhand_problem::{Level, Place, Problem, Spot, column_letters};
use overhand_project::files::shown;
use overhand_project::{Project, Request};
use overhand_sheet::Part;
use overhand_simulator::{Replay, Summary};
use overhand_store::Folder;
use overhand_template::{Face, Fields};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::odds_report::OddsReport;

/// What one job did, and every problem that it met.
#[derive(Default, Serialize)]
pub struct Report {
    /// The cards that the job worked on, once for each edition.
    pub cards: Vec<CardReport>,
    /// The paths of the job's results. A render lists its pictures under their cards instead.
    pub outputs: Vec<String>,
    /// Errors and warnings.
    pub problems: Vec<Problem>,
    /// Decisions that the user should know of.
    pub notes: Vec<Problem>,
    /// The decks that were read.
    pub decks: Vec<DeckReport>,
    /// The figures of `simulate`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulation: Option<Summary>,
    /// The steps of one simulated game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
    /// The answer of `odds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<OddsReport>,
    /// The pages of the PDFs made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<usize>,
    /// The file that credits the icons and fonts used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credits: Option<String>,
    /// The list of what was printed or exported.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manifest: Option<String>,
    /// The edge to turn the paper over, `long` or `short`, if a PDF has backs to print on the other side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flip: Option<&'static str>,
    /// The cards from earlier prints that no longer belong in their decks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub take_out: Vec<TakeOut>,
    /// For each edition that was printed, its number and the print that it was compared with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prints: Vec<PrintReport>,
    /// Where the PDFs of earlier prints have gone, to make room for this one's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<String>,
    /// Where the files have gone of an export that is older than the folder's ledger, or is another game's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved_aside: Vec<String>,
    /// The stale files that were removed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
    /// The game's folder, which knows the files that the job read.
    #[serde(skip)]
    pub folder: Option<Arc<Folder>>,
    /// How to fetch the job's files together.
    #[serde(skip)]
    pub download: Option<Download>,
}

/// Names the files that one job gave, so that they can be fetched together.
#[derive(Clone, Serialize, TS)]
pub struct Download {
    /// The folder that they are in.
    pub folder: String,
    /// Tells them from those of any other job in that folder.
    pub id: String,
}

/// One edition's place in its history of prints.
#[derive(Clone, Serialize, TS)]
pub struct PrintReport {
    /// The edition's language.
    pub language: String,
    /// The edition's variant.
    pub variant: Option<String>,
    /// It is none for a print that was not recorded, or that found nothing to do.
    pub number: Option<u32>,
    /// For a print of the changes, the number of the print that they are counted from. It is 0 for none.
    pub compared_with: Option<u32>,
    /// The prints that it could be compared with, the newest first.
    pub earlier: Vec<PrintSummary>,
}

/// What helps to tell one recorded print from another.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PrintSummary {
    /// Prints are numbered from 1.
    pub number: u32,
    /// The day in UTC, such as `2026-05-31`, if it is known.
    pub date: Option<String>,
    /// How many cards its PDF had, if that is known.
    pub copies: Option<u32>,
}

/// One card of one edition.
#[derive(Serialize)]
pub struct CardReport {
    /// The id that people know it by.
    pub id: String,
    /// Its lasting key.
    #[serde(skip)]
    pub key: String,
    /// The id of its deck.
    pub deck: String,
    /// How many of it the game has.
    pub copies: u32,
    /// How many of it are in the PDF.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed: Option<u32>,
    /// The id of the template that draws its front, if that is known.
    pub template: Option<String>,
    /// The language that it is in.
    pub language: String,
    /// The edition's variant.
    pub variant: Option<String>,
    /// The file of a proxy's design.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<String>,
    /// Its model: the values that templates read.
    pub card: Fields,
    /// The files that show its faces.
    pub files: Vec<FileReport>,
}

/// Copies from an earlier print that no longer belong in their deck.
#[derive(Serialize)]
pub struct TakeOut {
    /// The card's id when it was printed.
    pub id: String,
    /// The id of its deck.
    pub deck: String,
    /// The name that is printed on it.
    pub name: String,
    /// How many to take out.
    pub copies: u32,
    /// The version that is stamped on them.
    pub version: u32,
    /// Why they must go: `changed`, `new_back`, `fewer` or `removed`.
    pub reason: &'static str,
}

/// A file that shows one face of a card.
#[derive(Serialize)]
pub struct FileReport {
    /// Which face it shows.
    pub face: Side,
    /// For a further card on which the text goes on, its number. The first such card is 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub further: Option<usize>,
    /// Where the file is.
    pub path: String,
    /// The face's content hash.
    pub hash: String,
    /// Whether this job painted it.
    pub status: Status,
}

/// The number of the card at a position among those that one row is drawn on. The first has none.
pub(crate) fn further_number(position: usize) -> Option<usize> {
    (position > 0).then_some(position + 1)
}

/// What the files of a card are called, or those of one of its further cards.
pub(crate) fn stem_of(card: &Card, further: Option<usize>) -> String {
    match further {
        Some(number) => format!("{}.{number}", card.stem),
        None => card.stem.clone(),
    }
}

/// A side of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The side that tells what the card is.
    Front,
    /// The other side.
    Back,
}

impl Side {
    /// The face that a drawn card has on this side.
    pub(crate) fn of(self, drawn: &Drawn) -> Option<&Face> {
        match self {
            Self::Front => drawn.front.as_ref(),
            Self::Back => drawn.back.as_ref(),
        }
    }
}

/// Whether a job had to paint a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// This job painted it.
    Rendered,
    /// An earlier job painted it, and nothing has changed since.
    Cached,
}

/// A deck, and how its sheet was read.
#[derive(Serialize)]
pub struct DeckReport {
    /// The deck's id.
    pub id: String,
    /// The deck's name.
    pub name: String,
    /// The file or link that its cards come from.
    pub sheet: String,
    /// Its worksheet, if the file has several.
    pub worksheet: Option<String>,
    /// The sheet's columns. A decklist has none.
    pub columns: Vec<ColumnReport>,
    /// How many of the sheet's rows are not cards.
    #[serde(skip)]
    pub skipped_rows: usize,
}

/// A column of a deck's sheet.
#[derive(Serialize)]
pub struct ColumnReport {
    /// Its letters in the spreadsheet. They are empty for a JSON file.
    pub letters: String,
    /// Its header as it was typed.
    pub header: String,
    /// The name under which templates read it.
    pub key: String,
    /// The part that it plays on a card.
    pub part: &'static str,
    /// Whether it has values that the cards do not show.
    #[serde(skip)]
    pub is_left_off: bool,
}

impl Report {
    /// The report of a job that met one problem and did nothing.
    pub fn of(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            ..Self::default()
        }
    }

    /// A report of problems whose places are in the game that `request` names.
    pub fn of_game(request: &Request, problems: Vec<Problem>) -> Self {
        Self {
            problems,
            folder: Project::open(request).ok().map(|project| project.folder),
            ..Self::default()
        }
    }

    /// Whether something could not be made.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The folder that problems' files are named from.
    pub fn root(&self) -> PathBuf {
        self.folder
            .as_ref()
            .map(|folder| folder.root().to_owned())
            .unwrap_or_default()
    }

    /// Whether a file that the job read has changed since; none if it could not even find the game.
    pub fn is_outdated(&self) -> Option<bool> {
        self.folder.as_ref().map(|folder| folder.has_changed())
    }

    /// Lists a deck, unless another edition has listed it already.
    pub fn add_deck(&mut self, pile: &Pile) {
        let deck = &pile.deck;
        if self.decks.iter().any(|known| known.id == deck.id) {
            return;
        }
        let mut columns = Vec::new();
        for (at, column) in deck.table.columns.iter().enumerate() {
            let letters = match column.place.spot {
                Spot::Cell { column, .. } => column_letters(column),
                _ => String::new(),
            };
            columns.push(ColumnReport {
                letters,
                header: column.header.clone(),
                key: column.key.clone(),
                part: column.part.name(),
                is_left_off: column.part == Part::Ignore && deck.table.has_values(at),
            });
        }
        let place = &deck.table.place;
        self.decks.push(DeckReport {
            id: deck.id.clone(),
            name: deck.name.clone(),
            sheet: place.file.to_string(),
            worksheet: place.worksheet.as_deref().map(str::to_owned),
            columns,
            skipped_rows: deck.table.reading.skipped_rows,
        });
    }

    /// Lists a card with its files, and adds its warnings and `problems` as problems of that card.
    pub fn add_card(
        &mut self,
        game: &Game,
        pile: &Pile,
        card: &Card,
        files: Vec<FileReport>,
        mut problems: Vec<Problem>,
    ) -> &mut CardReport {
        // The template of a proxy is not known until its card has been looked up.
        let is_template_known = card.proxy.is_none() || card.recipe().is_some();
        let mut template = None;
        match game.template_of(pile, card, &mut problems) {
            Ok(entry) if is_template_known => template = Some(entry.id.clone()),
            Ok(_) => {}
            Err(problem) => problems.push(problem),
        }
        for mut problem in card.warnings.iter().cloned().chain(problems) {
            problem.card = Some(card.id.clone());
            self.problems.push(problem.or_at(&card.place));
        }
        let design = card
            .recipe()
            .and_then(|recipe| recipe.file.as_ref())
            .map(|file| shown(&self.root().join(file)));
        let language = match &card.proxy {
            Some(proxy) => proxy.language,
            None => game.language(),
        };
        self.cards.push_mut(CardReport {
            id: card.id.clone(),
            key: pile.key(card).to_owned(),
            deck: pile.deck.id.clone(),
            copies: card.copies,
            printed: None,
            template,
            language: language.to_owned(),
            variant: game.edition.variant.clone(),
            design,
            card: card.fields.clone(),
            files,
        })
    }

    /// Stops naming any file or print, for a job whose results were not put in place.
    pub(crate) fn withdraw_results(&mut self) {
        self.outputs.clear();
        self.take_out.clear();
        self.prints.clear();
        self.pages = None;
        self.credits = None;
        self.manifest = None;
        self.flip = None;
        for card in &mut self.cards {
            card.files.clear();
            if let Some(printed) = &mut card.printed {
                *printed = 0;
            }
        }
    }

    /// Sets the notes apart, and drops repeated problems. An error is still kept for each card that it affects.
    pub fn settle(&mut self) {
        let problems = std::mem::take(&mut self.problems);
        let of_cards: HashSet<Problem> = problems
            .iter()
            .filter(|problem| problem.card.is_some())
            .map(without_card)
            .collect();
        let errors: HashSet<Problem> = problems
            .iter()
            .filter(|problem| problem.is_error())
            .map(without_card)
            .collect();
        let mut seen = HashSet::new();
        for problem in problems {
            if problem.card.is_none() && of_cards.contains(&problem) {
                continue;
            }
            // What was only a warning when the sheet was read may have turned out to be an error.
            if !problem.is_error() && errors.contains(&problem.clone().into_error()) {
                continue;
            }
            let is_one_for_all_cards = !problem.is_error() && self.is_in_shared_file(&problem);
            let key = if is_one_for_all_cards {
                without_card(&problem)
            } else {
                problem.clone()
            };
            if !seen.insert(key) {
                continue;
            }
            if problem.level == Level::Note {
                self.notes.push(problem);
            } else {
                self.problems.push(problem);
            }
        }
    }

    /// Whether a problem lies in a file such as a template, and not in a card's own cell or line of a decklist.
    fn is_in_shared_file(&self, problem: &Problem) -> bool {
        let Some(place) = &problem.place else {
            return false;
        };
        !matches!(place.spot, Spot::Cell { .. }) && !self.is_in_decklist(place)
    }

    fn is_in_decklist(&self, place: &Place) -> bool {
        self.decks
            .iter()
            .any(|deck| deck.columns.is_empty() && deck.sheet == *place.file)
    }
}

fn without_card(problem: &Problem) -> Problem {
    let mut problem = problem.clone();
    problem.card = None;
    problem
}

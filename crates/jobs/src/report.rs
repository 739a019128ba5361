//! What a job did. With `--json` this is the command's output.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use overhand_game::edition::{Game, Pile};
use overhand_game::model::Card;
use overhand_problem::{Level, Place, Problem, Spot, column_letters};
use overhand_project::files::shown;
use overhand_store::Folder;
use overhand_template::Fields;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Default, Serialize)]
pub struct Report {
    pub cards: Vec<CardReport>,
    pub outputs: Vec<String>,
    /// Errors and warnings.
    pub problems: Vec<Problem>,
    /// Decisions that the user should know of.
    pub notes: Vec<Problem>,
    pub decks: Vec<DeckReport>,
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
    /// Where the files of an export that is older than the folder's ledger have gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved_aside: Vec<String>,
    /// The stale files that were removed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
    #[serde(skip)]
    pub folder: Option<Arc<Folder>>,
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
    pub language: String,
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
    pub number: u32,
    /// The day in UTC, such as `2026-05-31`, if it is known.
    pub date: Option<String>,
    /// How many cards its PDF had, if that is known.
    pub copies: Option<u32>,
}

#[derive(Serialize)]
pub struct CardReport {
    pub id: String,
    #[serde(skip)]
    pub key: String,
    pub deck: String,
    pub copies: u32,
    /// How many of it are in the PDF.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed: Option<u32>,
    pub template: Option<String>,
    pub language: String,
    pub variant: Option<String>,
    /// The file of a proxy's design.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<String>,
    /// The model.
    pub card: Fields,
    pub files: Vec<FileReport>,
}

#[derive(Serialize)]
pub struct TakeOut {
    pub id: String,
    pub deck: String,
    pub name: String,
    pub copies: u32,
    /// As stamped on them.
    pub version: u32,
    /// `changed`, `new_back`, `fewer` or `removed`.
    pub reason: &'static str,
}

#[derive(Serialize)]
pub struct FileReport {
    pub face: Side,
    pub path: String,
    /// The content hash.
    pub hash: String,
    pub status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Front,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Rendered,
    Cached,
}

#[derive(Serialize)]
pub struct DeckReport {
    pub id: String,
    pub name: String,
    pub sheet: String,
    pub worksheet: Option<String>,
    pub columns: Vec<ColumnReport>,
}

#[derive(Serialize)]
pub struct ColumnReport {
    /// Empty in a JSON file.
    pub letters: String,
    pub header: String,
    pub key: String,
    pub part: &'static str,
}

impl Report {
    pub fn of(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            ..Self::default()
        }
    }

    /// For problems whose places are in the game that `request` names.
    pub fn of_game(request: &overhand_project::Request, problems: Vec<Problem>) -> Self {
        Self {
            problems,
            folder: overhand_project::Project::open(request)
                .ok()
                .map(|project| project.folder),
            ..Self::default()
        }
    }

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

    pub fn add_deck(&mut self, pile: &Pile) {
        let (deck, place) = (&pile.deck, &pile.deck.table.place);
        let columns = deck.table.columns.iter().map(|column| ColumnReport {
            letters: if let Spot::Cell { column, .. } = column.place.spot {
                column_letters(column)
            } else {
                String::new()
            },
            header: column.header.clone(),
            key: column.key.clone(),
            part: column.part.name(),
        });
        if self.decks.iter().all(|known| known.id != deck.id) {
            self.decks.push(DeckReport {
                id: deck.id.clone(),
                name: deck.name.clone(),
                sheet: place.file.to_string(),
                worksheet: place.worksheet.as_deref().map(str::to_owned),
                columns: columns.collect(),
            });
        }
    }

    pub fn add_card(
        &mut self,
        game: &Game,
        pile: &Pile,
        card: &Card,
        files: Vec<FileReport>,
        mut problems: Vec<Problem>,
    ) -> &mut CardReport {
        let template = game
            .template_of(pile, card, &mut problems)
            .map_err(|problem| problems.push(problem))
            .ok();
        for mut problem in card.warnings.iter().cloned().chain(problems) {
            problem.card = Some(card.id.clone());
            self.problems.push(problem.or_at(&card.place));
        }
        let design = card
            .recipe()
            .and_then(|recipe| recipe.file.as_ref())
            .map(|file| shown(&self.root().join(file)));
        self.cards.push_mut(CardReport {
            printed: None,
            key: pile.key(card).to_owned(),
            id: card.id.clone(),
            deck: pile.deck.id.clone(),
            copies: card.copies,
            // That of a card which has not been looked up is not known.
            template: template
                .filter(|_| card.proxy.is_none() || card.recipe().is_some())
                .map(|entry| entry.id.clone()),
            language: card
                .proxy
                .as_ref()
                .map_or(game.language(), |proxy| proxy.language)
                .to_owned(),
            design,
            variant: game.edition.variant.clone(),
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
            card.printed = card.printed.map(|_| 0);
        }
    }

    /// Sets the notes apart, and says each thing once. An error is still said for each card that it costs.
    pub fn settle(&mut self) {
        let without_card = |problem: &Problem| {
            let mut problem = problem.clone();
            problem.card = None;
            problem
        };
        let of_cards: HashSet<Problem> = self
            .problems
            .iter()
            .filter(|problem| problem.card.is_some())
            .map(without_card)
            .collect();
        let mut seen = HashSet::new();
        self.problems.retain(|problem| {
            let is_list = |place: &Place| {
                self.decks
                    .iter()
                    .any(|deck| deck.columns.is_empty() && deck.sheet == *place.file)
            };
            let in_json = problem
                .place
                .as_ref()
                .is_some_and(|place| !matches!(place.spot, Spot::Cell { .. }) && !is_list(place));
            let key = if in_json && !problem.is_error() {
                without_card(problem)
            } else {
                problem.clone()
            };
            !(problem.card.is_none() && of_cards.contains(problem)) && seen.insert(key)
        });
        self.notes.extend(
            self.problems
                .extract_if(.., |problem| problem.level == Level::Note),
        );
    }
}

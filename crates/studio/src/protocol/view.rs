//! A game as the page shows it. All files are named from the game's folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{History, ListLine, PackView, ProxyView};

#[derive(Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Opening {
    /// The folder has no game yet. `files` are the spreadsheets and decklists in it.
    Empty {
        folder: String,
        themes: Vec<String>,
        files: Vec<String>,
    },
    /// `game.json` has not been readable since the studio started.
    Broken {
        problems: Vec<ProblemView>,
    },
    Open(Box<GameView>),
}

/// Which language and variant. The game's own, and none, where they are left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct EditionName {
    pub language: Option<String>,
    pub variant: Option<String>,
}

#[derive(Serialize, TS)]
pub struct GameView {
    /// Grows whenever anything may look different.
    pub revision: u64,
    pub name: String,
    pub folder: String,
    /// The game's own language, and the others that it has any text in.
    pub language: String,
    pub languages: Vec<String>,
    pub variants: Vec<String>,
    /// `game.json`, with no variant laid over it.
    pub settings: Value,
    pub decks: Vec<DeckView>,
    pub templates: Vec<TemplateEntry>,
    /// The families that a template can name.
    pub fonts: Vec<String>,
    /// The game's own icons, by name.
    pub icons: Vec<String>,
    /// Its pictures, effects, collections and other files, without its results.
    pub files: Vec<String>,
    /// The print shops that it can be exported for.
    pub shops: Vec<String>,
    pub packs: Vec<PackView>,
    pub history: History,
    /// Set while a file is broken, and the game is shown as it last was.
    pub is_stale: bool,
    /// Those met in reading it. `Checked` has these too, and those of drawing.
    pub problems: Vec<ProblemView>,
}

#[derive(Serialize, TS)]
pub struct DeckView {
    pub id: String,
    pub name: String,
    /// Its position in `settings.decks`.
    pub index: usize,
    /// What kind of file it comes from.
    pub source: DeckSource,
    pub file: String,
    pub worksheet: Option<String>,
    /// Whether the sheet has a row of headers, without which no column can be added or renamed.
    pub has_header: bool,
    pub columns: Vec<ColumnView>,
    pub cards: Vec<CardView>,
    /// The lines of a decklist that are in this part of it, known cards or not.
    pub lines: Vec<ListLine>,
}

/// What kind of file a deck comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DeckSource {
    /// A CSV in the game's folder. Only the cells of these can be edited.
    Csv,
    /// A spreadsheet that is edited in its own program.
    Workbook,
    /// A sheet on the web.
    Link,
    /// A list of Magic cards.
    Decklist,
    /// Finished pictures, or combinations.
    Other,
}

#[derive(Serialize, TS)]
pub struct ColumnView {
    /// Names it in edits. It stays when the column is renamed or moved.
    pub id: String,
    /// Templates read it as `card.KEY`.
    pub key: String,
    pub header: String,
    pub part: &'static str,
    /// Set on a column that translates another.
    pub language: Option<String>,
}

#[derive(Serialize, TS)]
pub struct CardView {
    /// Names it in requests. Unlike `id`, it is unique in the game, and stays when the card is renamed.
    pub key: String,
    pub id: String,
    /// In plain words, in the edition's language.
    pub name: String,
    /// As `template_by_type` knows them.
    pub kind: String,
    pub subkind: String,
    pub copies: u32,
    pub template: Option<String>,
    /// One for each column, as typed.
    pub cells: Vec<String>,
    /// The number that each cell holds, if it holds one. A cost in several resources is their sum.
    pub numbers: Vec<Option<f64>>,
    /// Set on a row that stays in the sheet but is not printed as it stands. One of the problems says why.
    pub is_left_out: bool,
    pub proxy: Option<ProxyView>,
}

#[derive(Serialize, TS)]
pub struct TemplateEntry {
    pub id: String,
    pub name: String,
    /// None for a built-in one that the game has no copy of.
    pub file: Option<String>,
    /// The frame pack that it is in.
    pub pack: Option<String>,
    pub is_back: bool,
    /// Empty for all types.
    pub applies_to_types: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ProblemView {
    #[ts(type = r#""note" | "warning" | "error""#)]
    pub level: overhand_problem::Level,
    #[ts(type = "string")]
    pub kind: overhand_problem::Kind,
    pub args: BTreeMap<String, String>,
    /// What is wrong and how to mend it, in English.
    pub summary: String,
    pub advice: Option<String>,
    /// Such as `cards.csv!F3`.
    pub at: Option<String>,
    pub file: Option<String>,
    /// In a text file, from 1.
    pub line: Option<u32>,
    /// A card's key, a column's key, and a slot's id.
    pub card: Option<String>,
    pub column: Option<String>,
    pub slot: Option<String>,
}

/// Every problem of one edition.
#[derive(Serialize, TS)]
pub struct Checked {
    /// False while the cards are being checked again; their last problems stand in until then.
    pub is_current: bool,
    pub problems: Vec<ProblemView>,
}

/// A text file of the game.
#[derive(Serialize, TS)]
pub struct Document {
    pub file: String,
    /// All three are none if there is no such file; `json` also if it is not JSON.
    pub text: Option<String>,
    pub hash: Option<String>,
    pub json: Option<Value>,
}

#[derive(Serialize, TS)]
pub struct TemplateView {
    pub id: String,
    /// For a built-in one, `file` is where `copy_template` will put it.
    pub document: Document,
    pub is_built_in: bool,
    /// With all that it extends, and the game's named values, colours and styles.
    pub merged: Value,
    pub slots: Vec<SlotView>,
    /// Why it cannot be used as it stands. The rest is then as it last was.
    pub problem: Option<ProblemView>,
}

#[derive(Clone, Serialize, TS)]
pub struct SlotView {
    pub id: String,
    /// Its properties with its styles, its component and the game's overrides, expressions and all.
    pub properties: Value,
    pub slots: Vec<SlotView>,
}

/// Only the cards that have been drawn, played or noted.
#[derive(Serialize, TS)]
pub struct PlaytestView {
    pub games: u32,
    pub cards: Vec<CardPlaytest>,
}

#[derive(Serialize, TS)]
pub struct CardPlaytest {
    /// None for a card that has been deleted.
    pub key: Option<String>,
    pub name: String,
    pub drawn: u32,
    pub played: u32,
    pub notes: Vec<NoteView>,
}

#[derive(Serialize, TS)]
pub struct NoteView {
    /// The player's.
    pub name: String,
    pub text: String,
}

//! A game as the page shows it. All files are named from the game's folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{History, ListLine, PackView, ProxyView};

/// What the studio's folder holds.
#[derive(Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Opening {
    /// The folder has no game yet.
    Empty {
        /// The folder's path.
        folder: String,
        /// The built-in themes.
        themes: Vec<String>,
        /// The spreadsheets and decklists in it.
        files: Vec<String>,
    },
    /// `game.json` has not been readable since the studio started.
    Broken {
        /// Why it cannot be read.
        problems: Vec<ProblemView>,
    },
    /// The game has been read.
    Open(Box<GameView>),
}

/// Names an edition of the game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct EditionName {
    /// The language. Without it, the game's own is meant.
    pub language: Option<String>,
    /// The variant, if any.
    pub variant: Option<String>,
}

/// One edition of the game.
#[derive(Serialize, TS)]
pub struct GameView {
    /// Grows whenever anything may look different.
    pub revision: u64,
    /// The game's name.
    pub name: String,
    /// The path of its folder.
    pub folder: String,
    /// The game's own language.
    pub language: String,
    /// The languages that it has any text in.
    pub languages: Vec<String>,
    /// The names of its variants.
    pub variants: Vec<String>,
    /// `game.json`, with no variant laid over it.
    pub settings: Value,
    /// Its decks.
    pub decks: Vec<DeckView>,
    /// Its templates, and the built-in ones.
    pub templates: Vec<TemplateEntry>,
    /// The families that a template can name.
    pub fonts: Vec<String>,
    /// The game's own icons, by name.
    pub icons: Vec<String>,
    /// Its pictures, effects, collections and other files, without its results.
    pub files: Vec<String>,
    /// The print shops that it can be exported for.
    pub shops: Vec<String>,
    /// Its frame packs, and the built-in ones.
    pub packs: Vec<PackView>,
    /// What Undo and Redo would do next.
    pub history: History,
    /// Set while a file is broken, and the game is shown as it last was.
    pub is_stale: bool,
    /// The problems of reading it. `Checked` has these too, and those of drawing.
    pub problems: Vec<ProblemView>,
}

/// One deck.
#[derive(Serialize, TS)]
pub struct DeckView {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What its rows are.
    pub kind: PieceKind,
    /// Its position in `settings.decks`.
    pub index: usize,
    /// What kind of file it comes from.
    pub source: DeckSource,
    /// The file or link that it comes from.
    pub file: String,
    /// Its worksheet, if the file is a workbook.
    pub worksheet: Option<String>,
    /// Its table's title or number, if the worksheet has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub table: Option<String>,
    /// Whether the sheet has a row of headers, without which no column can be added or renamed.
    pub has_header: bool,
    /// The columns of its sheet.
    pub columns: Vec<ColumnView>,
    /// Its cards.
    pub cards: Vec<CardView>,
    /// The lines of a decklist that are in this part of it, known cards or not.
    pub lines: Vec<ListLine>,
}

/// The name of a kind of piece.
#[derive(Serialize, TS)]
pub struct PieceKind(
    #[ts(type = r#""card" | "token" | "tile" | "board" | "standee" | "die""#)] pub &'static str,
);

/// What kind of file a deck comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DeckSource {
    /// A CSV in the game's folder. Its cells can be edited.
    Csv,
    /// A worksheet of an XLSX or ODS file in the game's folder. Its cells can be edited.
    Worksheet,
    /// A spreadsheet that is edited in its own program.
    Workbook,
    /// A sheet on the web.
    Link,
    /// A list of Magic cards.
    Decklist,
    /// Finished pictures, or combinations.
    Other,
}

/// One column of a deck's sheet.
#[derive(Serialize, TS)]
pub struct ColumnView {
    /// Names it in edits. It stays when the column is renamed or moved.
    pub id: String,
    /// Templates read it as `card.KEY`.
    pub key: String,
    /// Its header, as typed.
    pub header: String,
    /// The part that it plays, such as `name` or `cost`.
    pub part: &'static str,
    /// Set on a column that translates another.
    pub language: Option<String>,
}

/// A cell of a workbook that cannot be typed in.
#[derive(Serialize, TS)]
pub struct FixedCell {
    /// The id of its column.
    pub column: String,
    /// Why it cannot.
    pub reason: FixedReason,
}

/// What fills a cell that cannot be typed in.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FixedReason {
    /// A formula.
    Formula,
    /// A formula whose result is out of date.
    Stale,
    /// A picture.
    Picture,
}

/// One card.
#[derive(Serialize, TS)]
pub struct CardView {
    /// Names it in requests. Unlike `id`, it is unique in the game, and stays when the card is renamed.
    pub key: String,
    /// Its id within its deck.
    pub id: String,
    /// Its name in plain words, in the edition's language.
    pub name: String,
    /// Its type, as `template_by_type` knows it.
    pub kind: String,
    /// Its subtype.
    pub subkind: String,
    /// How many copies the deck has.
    pub copies: u32,
    /// How many times over the game has its deck: once for each die, or for each seat that starts with one.
    pub sets: u32,
    /// The id of the template that draws it.
    pub template: Option<String>,
    /// Its text in each column, as typed.
    pub cells: Vec<String>,
    /// The number that each cell holds, if it holds one. A cost in several resources is their sum.
    pub numbers: Vec<Option<f64>>,
    /// The cells that cannot be typed in, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fixed: Option<Vec<FixedCell>>,
    /// Set on a row that stays in the sheet but is not printed as it stands. One of the problems says why.
    pub is_left_out: bool,
    /// Set on a Magic card.
    pub proxy: Option<ProxyView>,
}

/// One template in the list of them.
#[derive(Serialize, TS)]
pub struct TemplateEntry {
    /// Its id.
    pub id: String,
    /// Its name, or its id if it has none.
    pub name: String,
    /// Its file, or none for a built-in one that the game has no copy of.
    pub file: Option<String>,
    /// The frame pack that it is in.
    pub pack: Option<String>,
    /// Whether it draws backs.
    pub is_back: bool,
    /// Whether it belongs to a theme's templates for pieces.
    pub is_for_pieces: bool,
    /// The kind of piece whose front it draws, if it is made for one.
    pub piece_kind: Option<PieceKind>,
    /// The card types that it is for. Empty for all types.
    pub applies_to_types: Vec<String>,
}

/// A problem's sentences in one language.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ProblemWords {
    /// What is wrong.
    pub summary: String,
    /// How to mend it.
    pub advice: Option<String>,
}

/// A problem, as the page shows it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ProblemView {
    /// How serious it is.
    #[ts(type = r#""note" | "warning" | "error""#)]
    pub level: overhand_problem::Level,
    /// What sort of thing went wrong.
    #[ts(type = "string")]
    pub kind: overhand_problem::Kind,
    /// The arguments of its sentences, and further facts, by name.
    pub args: BTreeMap<String, String>,
    /// What is wrong, in English.
    pub summary: String,
    /// How to mend it, in English.
    pub advice: Option<String>,
    /// The same two in Spanish.
    pub spanish: ProblemWords,
    /// Such as `cards.csv!F3`.
    pub at: Option<String>,
    /// The file that it is in.
    pub file: Option<String>,
    /// In a text file, from 1.
    pub line: Option<u32>,
    /// The key of the card that it is about.
    pub card: Option<String>,
    /// The key of the column that it is about.
    pub column: Option<String>,
    /// The id of the slot that it is about.
    pub slot: Option<String>,
}

/// Every problem of one edition.
#[derive(Serialize, TS)]
pub struct Checked {
    /// False while the cards are being checked again; their last problems stand in until then.
    pub is_current: bool,
    /// The problems of reading the game and of drawing its cards.
    pub problems: Vec<ProblemView>,
}

/// A text file of the game.
#[derive(Serialize, TS)]
pub struct Document {
    /// Its name, from the game's folder.
    pub file: String,
    /// Its text, or none if there is no such file.
    pub text: Option<String>,
    /// The hash that an edit gives as `was`, or none if there is no such file.
    pub hash: Option<String>,
    /// Its value, or none if there is no such file or it is not JSON.
    pub json: Option<Value>,
}

/// One template, for its editor.
#[derive(Serialize, TS)]
pub struct TemplateView {
    /// Its id.
    pub id: String,
    /// Its file. For a built-in one, `file` is where `copy_template` will put it.
    pub document: Document,
    /// Whether the game has no copy of it.
    pub is_built_in: bool,
    /// The template with all that it extends, and the game's named values, colours and styles.
    pub merged: Value,
    /// Its slots.
    pub slots: Vec<SlotView>,
    /// Why it cannot be used as it stands. The rest is then as it last was.
    pub problem: Option<ProblemView>,
}

/// One slot of a template.
#[derive(Clone, Serialize, TS)]
pub struct SlotView {
    /// Its id.
    pub id: String,
    /// Its properties with its styles, its component and the game's overrides, expressions and all.
    pub properties: Value,
    /// The slots inside it.
    pub slots: Vec<SlotView>,
}

/// What playtests have shown.
#[derive(Serialize, TS)]
pub struct PlaytestView {
    /// How many games have been played.
    pub games: u32,
    /// The cards that have been drawn, played or noted.
    pub cards: Vec<CardPlaytest>,
}

/// What playtests have shown of one card.
#[derive(Serialize, TS)]
pub struct CardPlaytest {
    /// Its key, or none for a card that has been deleted.
    pub key: Option<String>,
    /// Its name.
    pub name: String,
    /// How often it has been drawn.
    pub drawn: u32,
    /// How often it has been played.
    pub played: u32,
    /// What players have written about it.
    pub notes: Vec<NoteView>,
}

/// A player's note about a card.
#[derive(Serialize, TS)]
pub struct NoteView {
    /// The player's name.
    pub name: String,
    /// What they wrote.
    pub text: String,
}

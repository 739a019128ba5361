//! Changes to a game's files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{EditionName, ListEntry};

/// One step of the history. Its changes are made in order, and saved all or none.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Edit {
    /// Made up by the page. An edit that is sent again with the same one gets the first answer, and changes nothing.
    pub id: Option<String>,
    /// What Undo calls it.
    pub label: String,
    /// Edits in a row that have the same one are a single step, as the keys of a word are.
    pub merge: Option<String>,
    /// The one whose cards the changes name.
    pub edition: Option<EditionName>,
    pub changes: Vec<Change>,
}

/// Asks for one step of undo or redo.
#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Travel {
    /// As for an [`Edit`].
    pub id: Option<String>,
}

/// A key of an object, or a position in a list.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(untagged)]
pub enum Step {
    Index(usize),
    Key(String),
}

/// `was` is what the page saw there. If the file now has something else, the edit is refused as a `conflict`;
/// without `was`, it overwrites. A card is named by its `key`, and a column by its `id` or its `key`.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Change {
    Cell {
        card: String,
        column: String,
        value: String,
        #[ts(optional)]
        was: Option<String>,
    },
    /// Each row has its cells by column. They go after a card, or at the end.
    AddCards {
        deck: String,
        #[ts(optional)]
        after: Option<String>,
        rows: Vec<BTreeMap<String, String>>,
    },
    DeleteCards {
        cards: Vec<String>,
    },
    /// At the right, empty or with the cells of another column.
    AddColumn {
        deck: String,
        header: String,
        #[ts(optional)]
        copy_of: Option<String>,
    },
    RenameColumn {
        deck: String,
        column: String,
        header: String,
    },
    DeleteColumn {
        deck: String,
        column: String,
    },
    /// Writes a workbook's or linked deck as a CSV, and reads the deck from that from then on.
    ConvertToCsv {
        deck: String,
    },
    /// For a card of any sheet, or one face of a proxy. What is left out stays; a new `image` resets the framing, and
    /// an empty one takes the art away.
    Art {
        card: String,
        #[ts(optional)]
        face: Option<usize>,
        #[ts(optional)]
        image: Option<String>,
        #[ts(optional)]
        focus: Option<[f64; 2]>,
        #[ts(optional)]
        zoom: Option<f64>,
    },
    /// Sets a value, making the file and the objects on the way. Comments and the order of keys stay. Here `was` is a
    /// list of the one value seen, or empty if there was none.
    Set {
        file: String,
        path: Vec<Step>,
        value: Value,
        #[ts(optional)]
        was: Option<Vec<Value>>,
    },
    /// Removes a value, and the objects that this leaves empty, unless they are slots or in a list.
    Remove {
        file: String,
        path: Vec<Step>,
        #[ts(optional)]
        was: Option<Vec<Value>>,
    },
    /// Replaces a whole text file. Here `was` is the `hash` of its document, or empty for a new file.
    Text {
        file: String,
        text: String,
        #[ts(optional)]
        was: Option<String>,
    },
    /// Replaces a layout with this text, but for its id. Broken JSON and a file of another kind are refused, with their
    /// place in `source`. `was` is as for `text`.
    Layout {
        id: String,
        text: String,
        #[ts(optional)]
        source: Option<String>,
        #[ts(optional)]
        was: Option<String>,
    },
    /// Puts an uploaded picture, font or profile at the `file` that its upload proposed.
    Place {
        upload: String,
    },
    Delete {
        file: String,
    },
    /// Copies a built-in template into the game with the rest of its theme or pack, unless it is there.
    CopyTemplate {
        id: String,
    },
    /// Installs an uploaded frame pack, or copies the one that `from` names under the id `id`.
    AddFrames {
        #[ts(optional)]
        upload: Option<String>,
        #[ts(optional)]
        from: Option<String>,
        #[ts(optional)]
        id: Option<String>,
    },
    /// Replaces the line of a decklist whose `id` is `line`; adds one if there is no `line`; removes it if there is no
    /// `entry`. Here `was` is its number of copies. If the list has no such line, that is a conflict too.
    Line {
        deck: String,
        #[ts(optional)]
        line: Option<String>,
        #[ts(optional)]
        was: Option<u32>,
        #[ts(optional)]
        entry: Option<ListEntry>,
    },
    /// Adds the lines of a text list to a decklist that is text too.
    AddList {
        deck: String,
        text: String,
    },
    /// Writes an uploaded sheet into the proxies' designs, as `overhand retheme` does.
    Retheme {
        upload: String,
        /// Whether an empty cell takes away what the design has.
        #[ts(optional)]
        empty_cells_clear: Option<bool>,
    },
    /// Deletes a collection, and its name from every design and deck.
    DeleteCollection {
        id: String,
    },
}

#[derive(Serialize, TS)]
pub struct Edited {
    pub revision: u64,
    pub history: History,
    /// The keys of the cards that were added.
    pub added: Vec<String>,
    /// The new hash of each file that was written.
    pub hashes: BTreeMap<String, String>,
    /// What there is to say of a frame pack.
    pub remarks: Vec<super::ProblemView>,
}

/// The labels of the next steps each way.
#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct History {
    pub undo: Option<String>,
    pub redo: Option<String>,
}

/// A file that has been checked, and waits for an edit to use it.
#[derive(Serialize, TS)]
pub struct Upload {
    pub id: String,
    /// Where it would go. Art that the game has already keeps its name.
    pub file: String,
    /// A font's.
    pub family: Option<String>,
}

/// Starts a game in an empty folder: from sample cards, or from one of the four.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Start {
    pub theme: Option<String>,
    /// A spreadsheet or decklist.
    pub upload: Option<String>,
    /// One that is in the folder.
    pub file: Option<String>,
    pub link: Option<String>,
    /// The text of one.
    pub decklist: Option<String>,
}

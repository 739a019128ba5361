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
    /// Edits in a row that have the same value here become one step, as the keystrokes of a word do.
    pub merge: Option<String>,
    /// The edition whose cards the changes name.
    pub edition: Option<EditionName>,
    /// What to change.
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
    /// A position in a list.
    Index(usize),
    /// A key of an object.
    Key(String),
}

/// `was` is what the page saw there. If the file now has something else, the edit is refused as a `conflict`;
/// without `was`, it overwrites. A card is named by its `key`, and a column by its `id` or its `key`.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Change {
    /// Sets one cell of a CSV.
    Cell {
        /// The card's key.
        card: String,
        /// The column's id or key.
        column: String,
        /// The new value.
        value: String,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<String>,
    },
    /// Adds rows to a CSV.
    AddCards {
        /// The deck's id.
        deck: String,
        /// The key of the card that they follow. Without it, they go at the end.
        #[ts(optional)]
        after: Option<String>,
        /// The cells of each row, by column.
        rows: Vec<BTreeMap<String, String>>,
    },
    /// Deletes rows of a CSV.
    DeleteCards {
        /// The cards' keys.
        cards: Vec<String>,
    },
    /// Adds a column at the right of a CSV.
    AddColumn {
        /// The deck's id.
        deck: String,
        /// The new header.
        header: String,
        /// A column whose cells the new one starts with.
        #[ts(optional)]
        copy_of: Option<String>,
    },
    /// Renames a column and its translations, in the sheet and wherever it is read.
    RenameColumn {
        /// The deck's id.
        deck: String,
        /// The column's id or key.
        column: String,
        /// The new header.
        header: String,
    },
    /// Deletes a column and its translations.
    DeleteColumn {
        /// The deck's id.
        deck: String,
        /// The column's id or key.
        column: String,
    },
    /// Lists a new deck, with a new CSV.
    AddDeck {
        /// What people call it. Its id and its file follow from this.
        name: String,
        /// The other keys of its entry, such as `kind` and `size`.
        values: serde_json::Map<String, Value>,
        /// The sheet's header, and then its first rows.
        rows: Vec<Vec<String>>,
    },
    /// Sets keys of a deck's entry, unless its pieces could then not be made.
    ChangeDeck {
        /// The deck's id.
        deck: String,
        /// The keys to set. One whose value is null is removed.
        values: serde_json::Map<String, Value>,
    },
    /// Takes a deck out of the game, and leaves its sheet in the folder.
    RemoveDeck {
        /// The deck's id.
        deck: String,
    },
    /// Gives a column a part. If only one column can play it, the one that did gets its next best.
    SetPart {
        /// The id of a table of the reading.
        table: String,
        /// The column's id or key.
        column: String,
        /// The part's name.
        part: String,
    },
    /// Says where a table has its headers, and guesses the parts of its columns afresh.
    SetHeader {
        /// The id of a table of the reading.
        table: String,
        /// The row, counted from 1, or 0 if it has no headers. None if they run down the side.
        row: Option<u32>,
    },
    /// Makes a table a deck, or leaves it out and keeps its settings.
    SetDeck {
        /// The id of a table of the reading.
        table: String,
        /// Whether it is a deck.
        is_deck: bool,
    },
    /// Keeps the reading of every sheet as it is, with no doubt left open.
    AcceptReading,
    /// Writes a workbook's or linked deck as a CSV, and reads the deck from that from then on.
    ConvertToCsv {
        /// The deck's id.
        deck: String,
    },
    /// For a card of any sheet, or one face of a proxy. What is left out stays; a new `image` resets the framing, and
    /// an empty one takes the art away.
    Art {
        /// The card's key.
        card: String,
        /// Which face of a proxy, from 0.
        #[ts(optional)]
        face: Option<usize>,
        /// The picture's file.
        #[ts(optional)]
        image: Option<String>,
        /// The point of the picture to keep in view, from 0 to 1 each way.
        #[ts(optional)]
        focus: Option<[f64; 2]>,
        /// How far the picture is enlarged. At 1 it just covers its window.
        #[ts(optional)]
        zoom: Option<f64>,
    },
    /// Sets a value, making the file and the objects on the way. Comments and the order of keys stay. Here `was` is a
    /// list of the one value seen, or empty if there was none.
    Set {
        /// The file, named from the game's folder.
        file: String,
        /// The way to the value.
        path: Vec<Step>,
        /// The new value.
        value: Value,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<Vec<Value>>,
    },
    /// Removes a value, and the objects that this leaves empty, unless they are slots or in a list.
    Remove {
        /// The file, named from the game's folder.
        file: String,
        /// The way to the value.
        path: Vec<Step>,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<Vec<Value>>,
    },
    /// Replaces a whole text file. Here `was` is the `hash` of its document, or empty for a new file.
    Text {
        /// The file, named from the game's folder.
        file: String,
        /// The text.
        text: String,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<String>,
    },
    /// Replaces a layout with this text, but for its id. Broken JSON and a file of another kind are refused, with their
    /// place in `source`. `was` is as for `text`.
    Layout {
        /// The id of the layout, template, pack or collection.
        id: String,
        /// The text.
        text: String,
        /// The name of the file that the text came from.
        #[ts(optional)]
        source: Option<String>,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<String>,
    },
    /// Puts an uploaded picture, font or profile at the `file` that its upload proposed.
    Place {
        /// The upload's id.
        upload: String,
    },
    /// Deletes a file.
    Delete {
        /// The file, named from the game's folder.
        file: String,
    },
    /// Copies a built-in template into the game with the rest of its theme or pack, unless it is there.
    CopyTemplate {
        /// The id of the layout, template, pack or collection.
        id: String,
    },
    /// Installs an uploaded frame pack, or copies the one that `from` names under the id `id`.
    AddFrames {
        /// The upload's id.
        #[ts(optional)]
        upload: Option<String>,
        /// The id of the pack to copy.
        #[ts(optional)]
        from: Option<String>,
        /// The id of the layout, template, pack or collection.
        #[ts(optional)]
        id: Option<String>,
    },
    /// Replaces the line of a decklist whose `id` is `line`; adds one if there is no `line`; removes it if there is no
    /// `entry`. Here `was` is its number of copies. If the list has no such line, that is a conflict too.
    Line {
        /// The deck's id.
        deck: String,
        /// The line's id.
        #[ts(optional)]
        line: Option<String>,
        /// What the page saw there.
        #[ts(optional)]
        was: Option<u32>,
        /// What the line is to say.
        #[ts(optional)]
        entry: Option<ListEntry>,
    },
    /// Adds the lines of a text list to a decklist that is text too.
    AddList {
        /// The deck's id.
        deck: String,
        /// The text.
        text: String,
    },
    /// Writes an uploaded sheet into the proxies' designs, as `overhand retheme` does.
    Retheme {
        /// The upload's id.
        upload: String,
        /// Whether an empty cell takes away what the design has.
        #[ts(optional)]
        empty_cells_clear: Option<bool>,
    },
    /// Deletes a collection, and its name from every design and deck.
    DeleteCollection {
        /// The id of the layout, template, pack or collection.
        id: String,
    },
}

/// The answer to a request that has changed the game.
#[derive(Serialize, TS)]
pub struct Edited {
    /// The first revision that shows the change.
    pub revision: u64,
    /// What Undo and Redo would do next.
    pub history: History,
    /// The keys of the cards that were added.
    pub added: Vec<String>,
    /// The new hash of each file that was written.
    pub hashes: BTreeMap<String, String>,
    /// Warnings and notes about an edit that has succeeded, such as a frame pack's.
    pub remarks: Vec<super::ProblemView>,
}

/// The labels of the next steps each way.
#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct History {
    /// The label of the step that Undo would take back.
    pub undo: Option<String>,
    /// The label of the step that Redo would make again.
    pub redo: Option<String>,
}

/// A file that has been checked, and waits for an edit to use it.
#[derive(Serialize, TS)]
pub struct Upload {
    /// Names it in an edit.
    pub id: String,
    /// Where it would go. Art that the game has already keeps its name.
    pub file: String,
    /// For a font, its family.
    pub family: Option<String>,
}

/// Starts a game in an empty folder. Its cards are samples, unless a file, link, decklist or example is given.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Start {
    /// A built-in theme.
    pub theme: Option<String>,
    /// The id of an uploaded spreadsheet or decklist.
    pub upload: Option<String>,
    /// A spreadsheet or decklist that is in the folder.
    pub file: Option<String>,
    /// The address of a sheet.
    pub link: Option<String>,
    /// The text of a decklist.
    pub decklist: Option<String>,
    /// The id of an example game.
    pub example: Option<String>,
}

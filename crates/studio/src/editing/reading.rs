//! Edits to how a sheet is read: its parts, its header, and which of its tables are decks.

use overhand_game::reading::confirming::{Answer, with_answer};
use overhand_problem::{Kind, Problem};
use overhand_project::files::GAME_FILE;
use overhand_sheet::Part;
use serde_json::json;

use super::Draft;
use super::documents::keys;
use crate::{Result, messages};

impl Draft<'_> {
    pub(super) fn give_part(&mut self, table: &str, column: &str, part: &str) -> Result<()> {
        let Some(part) = Part::from_name(part) else {
            return Err(Problem::error(Kind::BadValue, messages::no_such_part(part)));
        };
        self.answer(&Answer::Part {
            table,
            column,
            part,
        })
    }

    /// Writes what the user has said of the reading into `game.json`.
    pub(super) fn answer(&mut self, answer: &Answer<'_>) -> Result<()> {
        let loaded = self.game()?;
        // A change that is made in a variant is that variant's alone, so it gets a list of decks of its own.
        if let Some(variant) = &loaded.game.edition.variant
            && !matches!(answer, Answer::Accepted)
            && self.decks_path()? == keys(&["decks"])
        {
            let decks = loaded.game.settings.base.get("decks");
            let decks = decks.map_or(json!([{}]), |decks| decks.to_value());
            self.set_json(GAME_FILE, &keys(&["variants", variant, "decks"]), decks)?;
        }
        let path = self.decks_path()?;
        let text = self.read_json(GAME_FILE)?.text;
        self.write_bytes(GAME_FILE, with_answer(&loaded, &text, &path, answer)?)
    }
}

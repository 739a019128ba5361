//! The example games that are built into the program, and the files of a new game that is a copy of one.

use std::path::Path;

use overhand_problem::{Kind, Problem};
use overhand_project::files::{GAME_FILE, NewFiles};
use overhand_project::schema::{Schema, schema};

use super::check_has_no_game;
use crate::add::theme_files;
use crate::{Result, messages};

/// A whole game, with rules that bots can play.
pub struct Example {
    /// The name of its folder under `examples`.
    pub id: &'static str,
    /// The ids of a few cards that show what it looks like.
    pub showpieces: [&'static str; 3],
    /// The theme that its `game.json` names.
    theme: &'static str,
    /// The text of its `game.json`.
    settings: &'static str,
    /// Its other files, each as a path and a text.
    files: &'static [(&'static str, &'static str)],
}

/// Builds in an example's settings, the files that every example has, and any others that are named.
macro_rules! example {
    ($id:literal, $theme:literal, $showpieces:expr, [$($other:literal),*]) => {
        example!(@with $id, $theme, $showpieces, [
            "README.md", "cards.csv", "rules.md", "scripts/game.js", "ui/hud.layout.json" $(, $other)*
        ])
    };
    (@with $id:literal, $theme:literal, $showpieces:expr, [$($file:literal),*]) => {
        Example {
            id: $id,
            showpieces: $showpieces,
            theme: $theme,
            settings: include_str!(concat!("../../../../examples/", $id, "/game.json")),
            files: &[$(($file, include_str!(concat!("../../../../examples/", $id, "/", $file)))),*],
        }
    };
}

const EXAMPLES: &[Example] = &[
    example!(
        "emberwood",
        "standard",
        ["grey-heron", "elder-stag", "ember-fox"],
        ["effects.json", "icons/fire.svg"]
    ),
    example!(
        "last-launch",
        "scifi",
        ["ore-hauler", "navigator", "seed-ark"],
        ["effects.json"]
    ),
    example!(
        "turning-tide",
        "minimalist",
        ["crab", "seahorse", "lighthouse"],
        []
    ),
];

impl Example {
    /// The example with this id.
    pub fn find(id: &str) -> Result<&'static Self> {
        match EXAMPLES.iter().find(|example| example.id == id) {
            Some(example) => Ok(example),
            None => Err(Problem::error(Kind::BadValue, messages::no_example(id))
                .among(id, EXAMPLES.iter().map(|example| example.id))),
        }
    }

    /// The example's own files, which are enough to draw its cards.
    pub fn own_files(&self) -> NewFiles {
        let mut files = NewFiles::new();
        for &(name, text) in self.files {
            files.push((name.to_owned(), text.into()));
        }
        let start_with_schema = format!("{{\n  \"$schema\": \"{}\",", Schema::Game.file());
        let settings = self.settings.replacen('{', &start_with_schema, 1);
        files.push((GAME_FILE.to_owned(), settings.into_bytes()));
        files
    }
}

/// The example's files, with a copy of its theme and the schemas. `game.json` is the last of them.
pub(super) fn files(folder: &Path, id: &str) -> Result<NewFiles> {
    let example = Example::find(id)?;
    check_has_no_game(folder)?;
    let mut files = theme_files(example.theme)?;
    for kind in [Schema::Game, Schema::Template] {
        files.push((kind.file(), schema(kind).into_bytes()));
    }
    files.extend(example.own_files());
    Ok(files)
}

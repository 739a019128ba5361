//! One template of a catalog, which is parsed and loaded only when it is needed.

use std::path::Path;
use std::sync::OnceLock;

use overhand_json::Json;
use overhand_problem::Problem;
use overhand_project::files::{LARGEST_JSON, has_extension};
use overhand_project::pieces::PieceKind;
use overhand_store as store;
use overhand_template::{Template, piece_themes};

use crate::Result;

/// A template that a game can name.
#[derive(Default)]
pub struct Entry {
    /// What `game.json` calls it.
    pub id: String,
    /// Its file's name without the extension, which finds it too.
    pub(super) stem: String,
    /// Whether it is in the game's `templates` folder.
    pub is_own: bool,
    /// Its file, unless it is built in.
    pub file: Option<String>,
    /// The frame pack that it is in.
    pub pack: Option<String>,
    /// Its JSON, if it is built in.
    pub text: Option<&'static str>,
    pub(super) json: OnceLock<Result<Json>>,
    pub(super) loaded: OnceLock<LoadedTemplate>,
}

/// What came of loading a template.
pub(super) struct LoadedTemplate {
    pub template: Result<Template>,
    pub warnings: Vec<Problem>,
}

impl Entry {
    pub(super) fn of_file(file: &str, json: Result<Json>) -> Self {
        let stem = Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let stated_id = json
            .as_ref()
            .ok()
            .and_then(|json| json.get("_meta")?.get("id")?.string().ok());
        Self {
            id: stated_id.unwrap_or(&stem).to_owned(),
            stem: stem.into_owned(),
            file: Some(file.to_owned()),
            json: OnceLock::from(json),
            ..Self::default()
        }
    }

    /// Reads a file that need not be in the game's folder, so that problems name it by its whole path.
    pub(super) fn at_path(path: &Path) -> Self {
        let name = store::absolute(path).to_string_lossy().into_owned();
        let json = store::read(path, &name, LARGEST_JSON)
            .and_then(|bytes| overhand_json::parse(&name, &bytes));
        Self::of_file(&name, json)
    }

    pub(super) fn built_in(id: &str, text: &'static str) -> Self {
        Self {
            id: id.to_owned(),
            stem: id.to_owned(),
            text: Some(text),
            ..Self::default()
        }
    }

    /// A frame of a pack on the disk. `file` is its path inside the pack.
    pub(crate) fn in_pack(pack: &str, file: &str, json: Result<Json>) -> Self {
        Self {
            file: Some(format!("frames/{pack}/{file}")),
            json: OnceLock::from(json),
            ..Self::frame(pack, file)
        }
    }

    /// A frame of a built-in pack. `file` is its path inside the pack.
    pub(crate) fn in_built_in_pack(pack: &str, file: &str, text: Option<&'static str>) -> Self {
        Self {
            text,
            ..Self::frame(pack, file)
        }
    }

    fn frame(pack: &str, file: &str) -> Self {
        let (stem, _extension) = file.rsplit_once('.').unwrap_or_default();
        let id = format!("{pack}.{stem}");
        Self {
            stem: id.clone(),
            id,
            pack: Some(pack.to_owned()),
            ..Self::default()
        }
    }

    /// The template as it is written.
    pub fn json(&self) -> Result<&Json> {
        let json = self.json.get_or_init(|| {
            let name = format!("the theme {}", self.id);
            overhand_json::parse(&name, self.text.unwrap_or_default().as_bytes())
        });
        json.as_ref().map_err(Clone::clone)
    }

    /// Whether its id says that it draws backs.
    pub fn is_back(&self) -> bool {
        self.id.split(['_', '-', '.']).any(|word| word == "back")
    }

    /// The kind of piece that it is made for, if it extends the look of a theme's pieces and its id ends in that kind.
    pub fn piece_kind(&self) -> Option<PieceKind> {
        let (_, last_word) = self.id.rsplit_once('_')?;
        let kind = PieceKind::ALL
            .into_iter()
            .find(|kind| kind.name() == last_word)?;
        self.is_for_pieces().then_some(kind)
    }

    /// Whether it is one of a theme's templates for pieces, or a copy of one, or extends one.
    pub fn is_for_pieces(&self) -> bool {
        if self.text.is_some() {
            return piece_themes::find(&self.id).is_some();
        }
        let parent = self.json().ok().and_then(|json| json.get("extends"));
        let parent = parent.and_then(|name| name.string().ok());
        parent.is_some_and(|id| piece_themes::find(id).is_some()) || self.is_piece_look()
    }

    /// Whether it holds only the colours, fonts and components that a theme's pieces share, and draws nothing itself.
    pub fn is_piece_look(&self) -> bool {
        piece_themes::find(&self.id).is_some_and(|template| template.look.is_none())
    }

    /// Whether its file says that it is for this type of card, rather than for any.
    pub fn is_made_for(&self, kind: &str, subkind: &str) -> bool {
        let types = self
            .json()
            .ok()
            .and_then(|json| json.get("_meta")?.get("applies_to_types")?.array().ok());
        for name in types.unwrap_or_default() {
            if name
                .string()
                .is_ok_and(|name| names_type(name, kind, subkind))
            {
                return true;
            }
        }
        false
    }

    /// Whether its JSON has any of the keys that only a template has.
    pub(super) fn looks_like_template(&self) -> bool {
        let keys = ["slots", "canvas", "extends", "styles", "components"];
        self.json()
            .is_ok_and(|json| keys.iter().any(|key| json.get(key).is_some()))
    }
}

/// Whether `name` is the card's type, or its `type__subtype`.
pub(crate) fn names_type(name: &str, kind: &str, subkind: &str) -> bool {
    let fold = |text: &str| text.trim().to_lowercase().replace([' ', '-'], "_");
    match name.split_once("__") {
        Some((wanted, wanted_subkind)) => {
            fold(wanted) == fold(kind) && fold(wanted_subkind) == fold(subkind)
        }
        None => fold(name) == fold(kind),
    }
}

/// The JSON files in a folder that the user has chosen, down to `depth` folders inside it.
pub(super) fn in_folder(folder: &Path, depth: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    for name in store::names_in(folder) {
        let path = folder.join(&name);
        if has_extension(&name, &["json"]) {
            entries.push(Entry::at_path(&path));
        } else if depth > 0 && store::is_folder(&path) {
            entries.extend(in_folder(&path, depth - 1));
        }
    }
    entries
}

//! Edits to JSON files, and copies of templates and frame packs.

use overhand_game::deck::Deck;
use overhand_jobs as jobs;
use overhand_json::{Json, Step};
use overhand_magic::pack::{self, BUILT_IN, MANIFEST};
use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{GAME_FILE, LARGEST_FILE, NewFiles, has_extension};
use overhand_project::format::check_not_newer;
use overhand_project::names;
use overhand_store::{self as store};
use overhand_template::themes;
use serde_json::Value;

use super::Draft;
use crate::{Result, files, protocol};

pub(super) fn steps(path: Vec<protocol::Step>) -> Vec<Step> {
    let step = |step| match step {
        protocol::Step::Key(key) => Step::Key(key),
        protocol::Step::Index(index) => Step::Index(index),
    };
    path.into_iter().map(step).collect()
}

pub(super) fn keys(path: &[&str]) -> Vec<Step> {
    path.iter()
        .map(|key| Step::Key((*key).to_owned()))
        .collect()
}

fn value_at<'a>(root: &'a Value, path: &[Step]) -> Option<&'a Value> {
    path.iter().try_fold(root, |value, step| match step {
        Step::Key(key) => value.get(key),
        Step::Index(index) => value.get(index),
    })
}

/// Whether an object that is left empty there still says something.
fn stands_alone(path: &[Step]) -> bool {
    match path {
        [] | [.., Step::Index(_)] => true,
        [.., Step::Key(parent), _] => {
            ["slots", "variants", "components", "styles"].contains(&&**parent)
        }
        _ => false,
    }
}

impl Draft<'_> {
    pub(super) fn parsed(&mut self, file: &str) -> Result<(String, Json)> {
        let bytes = self.read(file)?.unwrap_or_else(|| {
            if file.starts_with("effects") {
                "{}\n"
            } else {
                "{\n  \"format\": 1\n}\n"
            }
            .into()
        });
        let json = overhand_json::parse(file, &bytes)?;
        check_not_newer(&json)?;
        Ok((
            overhand_sheet::decode(&bytes)
                .unwrap_or_default()
                .into_owned(),
            json,
        ))
    }

    pub(super) fn json(
        &mut self,
        file: &str,
        path: &[Step],
        value: Option<&Value>,
        was: Option<Vec<Value>>,
    ) -> Result<()> {
        let (text, json) = self.parsed(file)?;
        let (root, mut path) = (json.to_value(), path);
        let now = value_at(&root, path);
        // Through the same reader, so that 2 and 2.0 are one number.
        let read = |value: &Value| {
            overhand_json::parse(file, value.to_string().as_bytes()).map(|json| json.to_value())
        };
        let wanted = value.map(read).transpose()?;
        if now == wanted.as_ref() {
            return Ok(());
        }
        if was.is_some_and(|was| was.first().and_then(|was| read(was).ok()).as_ref() != now) {
            return Err(
                store::conflict(file).with("theirs", now.map(Value::to_string).unwrap_or_default())
            );
        }
        while let (None, [parent @ .., _]) = (value, path)
            && !stands_alone(parent)
            && value_at(&root, parent)
                .and_then(Value::as_object)
                .is_some_and(|members| members.len() == 1)
        {
            path = parent;
        }
        let text = overhand_json::with_value(&text, path, wanted.as_ref())
            .filter(|text| overhand_json::parse(file, text.as_bytes()).is_ok());
        self.write_bytes(file, text.ok_or_else(|| store::conflict(file))?)
    }

    pub(super) fn text(&mut self, file: &str, text: String, was: Option<&str>) -> Result<()> {
        let now = self.read(file)?;
        now.iter()
            .filter_map(|bytes| overhand_json::parse(file, bytes).ok())
            .try_for_each(|json| check_not_newer(&json))?;
        // A decklist keeps the encoding that its own program gave it.
        let bytes = match &now {
            Some(old) if !has_extension(file, &["json", "js"]) => {
                overhand_sheet::encoded_like(old, &text)
            }
            _ => text.into_bytes(),
        };
        // Two tabs may save the same text.
        let was = was.filter(|_| now.as_ref() != Some(&bytes));
        if was.is_some_and(|was| {
            was != now
                .as_deref()
                .map(|bytes| Digest::of(bytes).to_string())
                .unwrap_or_default()
        }) {
            return Err(store::conflict(file));
        }
        self.write_bytes(file, bytes)
    }

    /// Sets or removes something in a deck's entry in `game.json`, in the variant if that has decks of its own.
    pub(super) fn deck_setting(
        &mut self,
        index: usize,
        path: &[&str],
        value: Option<Value>,
    ) -> Result<()> {
        let mut whole = self.decks_path()?;
        whole.extend([Step::Index(index)].into_iter().chain(keys(path)));
        self.json(GAME_FILE, &whole, value.as_ref(), None)
    }

    fn decks_path(&mut self) -> Result<Vec<Step>> {
        let variant = self
            .loaded
            .clone()?
            .game
            .edition
            .variant
            .clone()
            .unwrap_or_default();
        let own = keys(&["variants", &variant, "decks"]);
        Ok(
            if value_at(&self.parsed(GAME_FILE)?.1.to_value(), &own).is_some() {
                own
            } else {
                keys(&["decks"])
            },
        )
    }

    /// Gives a deck an entry to itself where it shares one with other worksheets, and gives that entry's position.
    pub(super) fn own_entry(&mut self, deck: &Deck) -> Result<usize> {
        let loaded = self.loaded.clone()?;
        let sharing: Vec<&Deck> = loaded
            .game
            .piles
            .iter()
            .map(|pile| &pile.deck)
            .filter(|other| other.settings.index == deck.settings.index)
            .collect();
        if sharing.len() > 1 {
            let (path, index) = (self.decks_path()?, deck.settings.index);
            let mut all = value_at(&self.parsed(GAME_FILE)?.1.to_value(), &path)
                .and_then(Value::as_array)
                .cloned()
                .unwrap_or_default();
            let each = sharing.iter().map(|deck| {
                let mut entry = deck.settings.json.to_value();
                entry["sheet"] = deck
                    .settings
                    .sheet
                    .as_ref()
                    .map(|sheet| &*sheet.text)
                    .into();
                (entry["id"], entry["name"]) = (deck.id.as_str().into(), deck.name.as_str().into());
                entry["worksheet"] = deck.table.place.worksheet.as_deref().into();
                entry
            });
            all.splice(index.min(all.len())..(index + 1).min(all.len()), each);
            self.json(GAME_FILE, &path, Some(&all.into()), None)?;
        }
        Ok(deck.settings.index
            + sharing
                .iter()
                .position(|other| other.id == deck.id)
                .unwrap_or(0))
    }

    fn add_absent(&mut self, files: NewFiles) -> Result<()> {
        files.into_iter().try_for_each(|(file, bytes)| {
            if self.read(&file)?.is_none() {
                self.write_bytes(&file, bytes)
            } else {
                Ok(())
            }
        })
    }

    pub(super) fn copy_template(&mut self, id: &str) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let Some(entry) = loaded
            .game
            .catalog
            .get(id)
            .filter(|entry| entry.file.is_none())
        else {
            return Ok(());
        };
        let files = match (
            &entry.pack,
            themes::BUILT_IN
                .iter()
                .find(|template| template.id == entry.id),
        ) {
            (Some(pack), _) => jobs::pack_files(pack, &mut Vec::new())?,
            (None, Some(template)) => jobs::theme_files(template.theme)?,
            (None, None) => Vec::new(),
        };
        self.add_absent(files)
    }

    pub(super) fn add_frames(
        &mut self,
        upload: Option<&str>,
        from: Option<&str>,
        id: Option<&str>,
    ) -> Result<()> {
        let (name, files): (&str, NewFiles) = match (upload, from.unwrap_or_default()) {
            (Some(upload), _) => {
                let files::WaitingUpload { path, file } = files::WaitingUpload::find(upload)?;
                (
                    file.trim_start_matches("frames/"),
                    pack::unzip(file, &store::read(&path, file, LARGEST_FILE)?)?,
                )
            }
            (None, from) => (from, self.pack_files(from)?),
        };
        let id = names::file_stem(&names::slug(id.unwrap_or(name)));
        if self.read(&format!("frames/{id}/{MANIFEST}"))?.is_some() {
            let problem = Problem::error(
                Kind::CannotWrite,
                "the game has a frame pack `{pack}` already",
            )
            .with("pack", &id);
            return Err(problem
                .hint("give this one another name")
                .at(Place::file(format!("frames/{id}"))));
        }
        let files = jobs::checked_pack(&id, name, files, &mut self.remarks)?;
        files
            .into_iter()
            .try_for_each(|(file, bytes)| self.write_bytes(&file, bytes))
    }

    /// The game's own pack of that id, else the built-in one.
    fn pack_files(&self, id: &str) -> Result<NewFiles> {
        let own = store::tree(&store::inside(self.root, &format!("frames/{id}"))?);
        if own.is_empty() {
            let inside = |path: &str| Some(path.strip_prefix(id)?.strip_prefix('/')?.to_owned());
            return Ok(BUILT_IN
                .iter()
                .filter_map(|(path, bytes)| Some((inside(path)?, bytes.to_vec())))
                .collect());
        }
        let read = |name: &str| {
            store::read(
                &store::inside(self.root, &format!("frames/{id}/{name}"))?,
                name,
                LARGEST_FILE,
            )
        };
        own.into_iter()
            .map(|name| read(&name).map(|bytes| (name, bytes)))
            .collect()
    }
}

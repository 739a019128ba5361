//! The frame packs that a game can use: its own, then the built-in ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_json::Json;
use overhand_magic::pack::{BUILT_IN, MANIFEST, Pack};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::files::{FONT_EXTENSIONS, PICTURE_EXTENSIONS, has_extension};
use overhand_project::format::check_format;
use overhand_store::{self as store, Folder};

use crate::Result;
use crate::catalog::{Catalog, Entry};

/// The file of each of Scryfall's symbols that is at hand, by its code.
pub type Symbols = Arc<BTreeMap<String, String>>;

#[derive(Default)]
pub struct Packs {
    pub all: Vec<Pack>,
    /// The pictures and fonts of the packs on disk, as the game finds them, by pack and path inside it.
    files: BTreeMap<(String, String), String>,
}

impl Packs {
    /// Adds their templates to `catalog`. A bare decklist also has those of the user's library.
    pub fn read(project: &Project, catalog: &mut Catalog, problems: &mut Vec<Problem>) -> Self {
        let mut packs = Self::default();
        let library = store::absolute(&store::library());
        let shared = project
            .bare_file
            .is_some()
            .then(|| Arc::new(Folder::new(&library, &[])));
        let places = [(project.folder.clone(), String::new())].into_iter();
        for (folder, prefix) in
            places.chain(shared.map(|folder| (folder, format!("{}/", library.display()))))
        {
            let mut by_pack = BTreeMap::<String, Vec<(String, String)>>::new();
            for file in folder.files(
                "frames",
                &[&["json"], PICTURE_EXTENSIONS, FONT_EXTENSIONS].concat(),
            ) {
                if let [_, id, inside] = file.splitn(3, '/').collect::<Vec<_>>()[..] {
                    by_pack
                        .entry(id.to_owned())
                        .or_default()
                        .push((inside.to_owned(), format!("{prefix}{file}")));
                }
            }
            for (id, files) in by_pack {
                let (texts, others): (Vec<_>, Vec<_>) = files
                    .into_iter()
                    .partition(|(name, _)| has_extension(name, &["json"]));
                let texts = texts
                    .into_iter()
                    .map(|(inside, file)| (inside, project.json(&file)))
                    .collect();
                match packs.add(
                    &id,
                    &format!("{prefix}frames/{id}"),
                    texts,
                    catalog,
                    problems,
                ) {
                    Ok(()) => packs.files.extend(
                        others
                            .into_iter()
                            .map(|(inside, file)| ((id.clone(), inside), file)),
                    ),
                    Err(problem) => problems.push(problem),
                }
            }
        }
        packs.add_built_in(catalog);
        packs
    }

    /// `texts` are its JSON files, by their paths inside it.
    pub fn add(
        &mut self,
        id: &str,
        folder: &str,
        mut texts: BTreeMap<String, Result<Json>>,
        catalog: &mut Catalog,
        warnings: &mut Vec<Problem>,
    ) -> Result<()> {
        let manifest = texts.remove(MANIFEST).unwrap_or_else(|| {
            let problem = Problem::error(Kind::BadPack, "this frame pack has no pack.json");
            Err(problem
                .hint("add one, such as { \"format\": 1, \"name\": \"Mine\" }")
                .at(Place::file(folder)))
        })?;
        check_format(&manifest)?;
        self.all.push(Pack::read(id, &manifest, warnings)?);
        texts
            .into_iter()
            .for_each(|(inside, json)| catalog.add(Entry::in_pack(id, &inside, Some(json), None)));
        Ok(())
    }

    pub fn add_built_in(&mut self, catalog: &mut Catalog) {
        for (path, bytes) in BUILT_IN
            .iter()
            .filter(|(path, _)| has_extension(path, &["json"]))
        {
            match path.split_once('/') {
                Some((id, MANIFEST)) => {
                    self.all.extend(
                        overhand_json::parse(path, bytes)
                            .and_then(|json| Pack::read(id, &json, &mut Vec::new())),
                    );
                }
                Some((id, inside)) => {
                    catalog.add(Entry::in_pack(id, inside, None, str::from_utf8(bytes).ok()))
                }
                None => {}
            }
        }
    }

    pub fn fonts(&self) -> Vec<String> {
        self.files
            .values()
            .filter(|file| has_extension(file, FONT_EXTENSIONS))
            .cloned()
            .collect()
    }

    pub fn file(&self, pack: &str, inside: &str) -> Option<&str> {
        if self.files.is_empty() {
            None
        } else {
            self.files
                .get(&(pack.to_owned(), inside.to_owned()))
                .map(String::as_str)
        }
    }
}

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

use crate::catalog::{Catalog, Entry};
use crate::{Result, messages};

/// The file of each of Scryfall's symbols that is at hand, by its code.
pub type Symbols = Arc<BTreeMap<String, String>>;

/// The paths by which the game finds a pack's files, by their paths inside the pack.
type PackFiles = BTreeMap<String, String>;

/// The frame packs of one game.
#[derive(Default)]
pub struct Packs {
    /// What each says of itself.
    pub all: Vec<Pack>,
    /// The pictures and fonts of the packs on the disk, by each pack's id.
    files: BTreeMap<String, PackFiles>,
}

impl Packs {
    /// Reads the game's packs and adds their templates to `catalog`. A bare decklist also has the library's packs.
    pub fn read(project: &Project, catalog: &mut Catalog, problems: &mut Vec<Problem>) -> Self {
        let mut packs = Self::default();
        packs.add_folder(project, &project.folder, "", catalog, problems);
        if project.bare_file.is_some() {
            let library = store::absolute(&store::library());
            let prefix = format!("{}/", library.display());
            packs.add_folder(
                project,
                &Folder::new(&library, &[]),
                &prefix,
                catalog,
                problems,
            );
        }
        packs.add_built_in(catalog);
        packs
    }

    /// Adds the packs under `frames` in a folder, whose files the game finds by putting `prefix` before their paths.
    fn add_folder(
        &mut self,
        project: &Project,
        folder: &Folder,
        prefix: &str,
        catalog: &mut Catalog,
        problems: &mut Vec<Problem>,
    ) {
        let extensions = [&["json"], PICTURE_EXTENSIONS, FONT_EXTENSIONS].concat();
        let mut files_by_pack: BTreeMap<String, PackFiles> = BTreeMap::new();
        for file in folder.files("frames", &extensions) {
            if let [_, id, inside] = file.splitn(3, '/').collect::<Vec<_>>()[..] {
                let files = files_by_pack.entry(id.to_owned()).or_default();
                files.insert(inside.to_owned(), format!("{prefix}{file}"));
            }
        }
        for (id, files) in files_by_pack {
            let mut texts = BTreeMap::new();
            let mut others = PackFiles::new();
            for (inside, file) in files {
                if has_extension(&inside, &["json"]) {
                    texts.insert(inside, project.json(&file));
                } else {
                    others.insert(inside, file);
                }
            }
            match self.add(
                &id,
                &format!("{prefix}frames/{id}"),
                texts,
                catalog,
                problems,
            ) {
                Ok(()) => self.files.entry(id).or_default().extend(others),
                Err(problem) => problems.push(problem),
            }
        }
    }

    /// Adds one pack. `texts` are its JSON files, by their paths inside it.
    pub fn add(
        &mut self,
        id: &str,
        folder: &str,
        mut texts: BTreeMap<String, Result<Json>>,
        catalog: &mut Catalog,
        warnings: &mut Vec<Problem>,
    ) -> Result<()> {
        let Some(manifest) = texts.remove(MANIFEST).transpose()? else {
            return Err(
                Problem::error(Kind::BadPack, messages::frame_pack_has_no_manifest())
                    .hint(messages::add_a_manifest())
                    .at(Place::file(folder)),
            );
        };
        check_format(&manifest)?;
        self.all.push(Pack::read(id, &manifest, warnings)?);
        for (inside, json) in texts {
            catalog.add(Entry::in_pack(id, &inside, json));
        }
        Ok(())
    }

    /// Adds the packs that come with Overhand.
    pub fn add_built_in(&mut self, catalog: &mut Catalog) {
        for (path, bytes) in BUILT_IN {
            let Some((id, inside)) = path.split_once('/') else {
                continue;
            };
            if inside == MANIFEST {
                if let Ok(json) = overhand_json::parse(path, bytes)
                    && let Ok(pack) = Pack::read(id, &json, &mut Vec::new())
                {
                    self.all.push(pack);
                }
            } else if has_extension(inside, &["json"]) {
                catalog.add(Entry::in_built_in_pack(
                    id,
                    inside,
                    str::from_utf8(bytes).ok(),
                ));
            }
        }
    }

    /// The font files of the packs on the disk.
    pub fn fonts(&self) -> Vec<String> {
        let files = self.files.values().flat_map(PackFiles::values);
        files
            .filter(|file| has_extension(file, FONT_EXTENSIONS))
            .cloned()
            .collect()
    }

    /// The path by which the game finds one of a pack's pictures.
    pub fn file(&self, pack: &str, inside: &str) -> Option<&str> {
        self.files.get(pack)?.get(inside).map(String::as_str)
    }
}

//! The frame packs that a game can use: its own, then the built-in ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_json::Json;
use overhand_magic::pack::{BUILT_IN, MANIFEST, Pack};
use overhand_magic::symbols::{self, ICON_PREFIX};
use overhand_paint::font::FontBook;
use overhand_paint::image::{Picture, read_svg};
use overhand_problem::{Kind, Place, Problem};
use overhand_store::{self as store, Folder};
use overhand_template::Assets;

use crate::Result;
use crate::assets::{FONT_EXTENSIONS, GameAssets, PICTURE_EXTENSIONS};
use crate::catalog::{Catalog, Entry};
use crate::project::{Project, has_extension};
use crate::settings::check_format;

#[derive(Default)]
pub(crate) struct Packs {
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

    fn file(&self, pack: &str, inside: &str) -> Option<&str> {
        if self.files.is_empty() {
            None
        } else {
            self.files
                .get(&(pack.to_owned(), inside.to_owned()))
                .map(String::as_str)
        }
    }
}

/// What a proxy is drawn with: its pack's pictures and symbols first, and none of the game's shorthand.
pub(crate) struct PackAssets<'a> {
    pub game: &'a GameAssets,
    pub pack: &'a str,
}

impl PackAssets<'_> {
    fn symbol(&self, pack: &str, code: &str) -> Result<Picture> {
        let GameAssets {
            files,
            packs,
            symbols: scryfall,
            ..
        } = self.game;
        if let Some(own) = ["svg", "png"]
            .iter()
            .find_map(|kind| packs.file(pack, &format!("symbols/{code}.{kind}")))
        {
            return files.picture(own);
        }
        let path = format!("{pack}/symbols/{code}.svg");
        files.drawn_once(&path, || {
            match BUILT_IN.iter().find(|(own, _)| *own == path) {
                Some((_, bytes)) => read_svg(&path, bytes, self.fonts(), &|_| Ok(Vec::new())),
                None => {
                    let theirs = scryfall.get(code).and_then(|file| files.picture(file).ok());
                    Ok(theirs
                        .unwrap_or_else(|| Picture::Drawing(symbols::draw(code, self.fonts()))))
                }
            }
        })
    }
}

impl Assets for PackAssets<'_> {
    fn fonts(&self) -> &FontBook {
        self.game.fonts()
    }

    fn fonts_with(&self, families: &[&'static str]) -> Result<std::sync::Arc<FontBook>> {
        self.game.fonts_with(families)
    }

    fn broken_font(&self, family: &str) -> Option<Problem> {
        self.game.broken_font(family)
    }

    fn picture(&self, path: &str) -> Result<Picture> {
        // A template may extend another pack's, and so name that pack's pictures.
        let packs = &self.game.packs;
        let mut ids = [self.pack]
            .into_iter()
            .chain(packs.all.iter().map(|pack| &*pack.id));
        self.game
            .picture(ids.find_map(|id| packs.file(id, path)).unwrap_or(path))
    }

    fn icon(&self, name: &str) -> Option<Result<Picture>> {
        match name
            .strip_prefix(ICON_PREFIX)
            .and_then(|rest| rest.rsplit_once(':'))
        {
            Some((pack, code)) => symbols::is_code(code).then(|| self.symbol(pack, code)),
            None => self.game.icon(name),
        }
    }

    fn icon_names(&self) -> Vec<&str> {
        self.game.icon_names()
    }

    fn expand(&self, markup: &str, _: bool) -> String {
        markup.to_owned()
    }
}

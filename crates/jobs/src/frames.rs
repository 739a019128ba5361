//! Installs a frame pack, once it is known to be sound.

use std::path::Path;

use overhand_game::catalog::Catalog;
use overhand_game::frames::Packs;
use overhand_magic::pack::{self, BUILT_IN, LAYOUTS, MANIFEST, MOST_BYTES, MOST_FILES};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{
    FONT_EXTENSIONS, NewFiles, PICTURE_EXTENSIONS, has_extension, shown,
};
use overhand_project::names;
use overhand_store::{self as store, Folder};

use super::add::{Destination, write_new};
use crate::{Report, Result};

/// `what` is a pack's folder or zip, a built-in pack, or one in the user's library.
pub fn add_frames(what: &str, destination: &Destination) -> Report {
    let mut remarks = Vec::new();
    let mut report = write_new(&destination.folder(), pack_files(what, &mut remarks));
    report.problems.extend(remarks);
    report.settle();
    report
}

/// With those of licences and notes.
fn extensions() -> Vec<&'static str> {
    [&["json", "txt", "md"], PICTURE_EXTENSIONS, FONT_EXTENSIONS].concat()
}

pub fn pack_files(what: &str, remarks: &mut Vec<Problem>) -> Result<NewFiles> {
    let (id, files) = read(what)?;
    checked_pack(&id, what, files, remarks)
}

/// From a pack's files to those of a game that has it as `id`.
pub fn checked_pack(
    id: &str,
    what: &str,
    mut files: NewFiles,
    remarks: &mut Vec<Problem>,
) -> Result<NewFiles> {
    files.retain(|(name, _)| has_extension(name, &extensions()));
    check(id, what, &files, remarks)?;
    Ok(files
        .into_iter()
        .map(|(name, bytes)| (format!("frames/{id}/{name}"), bytes))
        .collect())
}

/// The pack's id, and its files by their paths inside it.
fn read(what: &str) -> Result<(String, NewFiles)> {
    let built_in = BUILT_IN
        .iter()
        .filter_map(|(path, bytes)| Some((path.strip_prefix(what)?.strip_prefix('/')?, *bytes)));
    let built_in: NewFiles = built_in
        .map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))
        .collect();
    if !built_in.is_empty() {
        return Ok((what.to_owned(), built_in));
    }
    let library = store::library().join("frames");
    let places = [
        what.into(),
        Path::new("frames").join(what),
        library.join(what),
    ];
    let path = places
        .into_iter()
        .find(|path| store::exists(path))
        .ok_or_else(|| {
            let own = store::names_in(&library);
            let known = BUILT_IN
                .iter()
                .filter_map(|(path, _)| path.strip_suffix(MANIFEST)?.strip_suffix('/'));
            let problem = Problem::error(
                Kind::MissingFile,
                "there is no frame pack, folder or zip `{file}`",
            )
            .with("file", what);
            problem.among(what, known.chain(own.iter().map(String::as_str)))
        })?;
    let (name, whole) = (shown(&path), store::absolute(&path));
    let id = names::file_stem(&names::slug(
        &whole.file_stem().unwrap_or_default().to_string_lossy(),
    ));
    if !store::is_folder(&path) {
        return Ok((
            id,
            pack::unzip(&name, &store::read(&path, &name, MOST_BYTES)?)?,
        ));
    }
    let (parent, inside) = (
        whole.parent().unwrap_or(&whole),
        whole.file_name().unwrap_or_default().to_string_lossy(),
    );
    let listed = Folder::new(parent, &[]).files(&inside, &extensions());
    let (mut files, mut total) = (NewFiles::new(), 0);
    // A link could bring in any of the user's files.
    for file in listed.iter().filter(|file| !parent.join(file).is_symlink()) {
        let bytes = store::read(&parent.join(file), file, MOST_BYTES)?;
        total += bytes.len() as u64;
        if listed.len() > MOST_FILES || total > MOST_BYTES {
            return Err(pack::too_large(&name));
        }
        files.push((file.split_once('/').unwrap_or_default().1.to_owned(), bytes));
    }
    Ok((id, files))
}

fn check(id: &str, what: &str, files: &NewFiles, remarks: &mut Vec<Problem>) -> Result<()> {
    let texts = files
        .iter()
        .filter(|(name, _)| has_extension(name, &["json"]));
    let texts = texts.map(|(name, bytes)| {
        (
            name.clone(),
            overhand_json::parse(&format!("{what}/{name}"), bytes),
        )
    });
    let (mut packs, mut catalog) = (Packs::default(), Catalog::default());
    packs.add(id, what, texts.collect(), &mut catalog, remarks)?;
    packs.add_built_in(&mut catalog);
    let mut lacking = Vec::new();
    for layout in LAYOUTS.split(' ') {
        let own = files
            .iter()
            .filter(|(name, _)| name.split('.').next() == Some(layout));
        let entries = own
            .filter_map(|(name, _)| catalog.get(&format!("{id}.{}", name.strip_suffix(".json")?)));
        if entries
            .map(|entry| catalog.load(entry))
            .collect::<Result<Vec<_>>>()?
            .is_empty()
        {
            lacking.push(layout);
        }
    }
    if lacking.len() == LAYOUTS.split(' ').count() {
        let problem = Problem::error(Kind::BadPack, "this frame pack has no layouts");
        return Err(problem
            .hint("add normal.json beside its pack.json")
            .at(Place::file(what)));
    }
    remarks.extend(catalog.problems());
    if !lacking.is_empty() {
        let note = Problem::note(
            Kind::PackLacksLayout,
            "the built-in frames will draw the layouts that it lacks: {layouts}",
        );
        remarks.push(
            note.with("layouts", lacking.join(", "))
                .at(Place::file(what)),
        );
    }
    Ok(())
}

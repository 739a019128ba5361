//! Copies a frame pack, once it is known to be sound.

use std::path::{Path, PathBuf};

use overhand_game::catalog::Catalog;
use overhand_game::frames::Packs;
use overhand_magic::pack::{self, BUILT_IN, LAYOUTS, MANIFEST, MOST_BYTES, MOST_FILES};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{
    FONT_EXTENSIONS, NewFiles, PICTURE_EXTENSIONS, has_extension, shown,
};
use overhand_project::names;
use overhand_store::{self as store, Folder};

use super::Destination;
use crate::new_files::write_new;
use crate::{Report, Result, messages};

/// Copies a frame pack. `what` is a pack's folder or zip, a built-in pack, or one in the user's library.
pub fn add_frames(what: &str, destination: &Destination) -> Report {
    let mut remarks = Vec::new();
    let mut report = write_new(&destination.folder(), pack_files(what, &mut remarks));
    report.problems.extend(remarks);
    report.settle();
    report
}

/// Finds and checks a pack, and gives its files as those of a game. `what` is as for [`add_frames`].
pub fn pack_files(what: &str, remarks: &mut Vec<Problem>) -> Result<NewFiles> {
    let built_in = built_in_files(what);
    if !built_in.is_empty() {
        return checked_pack(what, what, built_in, remarks);
    }
    let path = find(what)?;
    let absolute = store::absolute(&path);
    let stem = absolute.file_stem().unwrap_or_default().to_string_lossy();
    let id = names::file_stem(&names::slug(&stem));
    let name = shown(&path);
    let files = if store::is_folder(&path) {
        read_folder(&absolute, &name)?
    } else {
        pack::unzip(&name, &store::read(&path, &name, MOST_BYTES)?)?
    };
    checked_pack(&id, what, files, remarks)
}

/// Checks a pack's files, and gives them as those of a game that has the pack as `id`. Problems call it `what`.
pub fn checked_pack(
    id: &str,
    what: &str,
    mut files: NewFiles,
    remarks: &mut Vec<Problem>,
) -> Result<NewFiles> {
    files.retain(|(name, _)| has_extension(name, &extensions()));
    check(id, what, &files, remarks)?;
    for (name, _) in &mut files {
        *name = format!("frames/{id}/{name}");
    }
    Ok(files)
}

/// The kinds of file that a pack may have, which include those of licences and notes.
fn extensions() -> Vec<&'static str> {
    [&["json", "txt", "md"], PICTURE_EXTENSIONS, FONT_EXTENSIONS].concat()
}

fn built_in_files(id: &str) -> NewFiles {
    let folder = format!("{id}/");
    let mut files = NewFiles::new();
    for (path, bytes) in BUILT_IN.iter() {
        if let Some(name) = path.strip_prefix(&folder) {
            files.push((name.to_owned(), bytes.to_vec()));
        }
    }
    files
}

/// Looks for a pack at the path that was typed, in the game that the user is in, and in the library.
fn find(what: &str) -> Result<PathBuf> {
    let library = store::library().join("frames");
    for path in [
        what.into(),
        Path::new("frames").join(what),
        library.join(what),
    ] {
        if store::exists(&path) {
            return Ok(path);
        }
    }
    let in_library = store::names_in(&library);
    let built_in = BUILT_IN
        .iter()
        .filter_map(|(path, _)| path.strip_suffix(MANIFEST)?.strip_suffix('/'));
    let known = built_in.chain(in_library.iter().map(String::as_str));
    Err(Problem::error(Kind::MissingFile, messages::no_frame_pack_to_add(what)).among(what, known))
}

/// The files in a pack's folder, by their paths inside it. `folder` is absolute, and problems call it `name`.
fn read_folder(folder: &Path, name: &str) -> Result<NewFiles> {
    let parent = folder.parent().unwrap_or(folder);
    let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
    let listed = Folder::new(parent, &[]).files(&folder_name, &extensions());
    let mut files = NewFiles::new();
    let mut total_bytes = 0;
    for file in &listed {
        let path = parent.join(file);
        // A link could bring in any of the user's files.
        if path.is_symlink() {
            continue;
        }
        let bytes = store::read(&path, file, MOST_BYTES)?;
        total_bytes += bytes.len() as u64;
        if listed.len() > MOST_FILES || total_bytes > MOST_BYTES {
            return Err(pack::too_large(name));
        }
        let (_, inside_pack) = file.split_once('/').unwrap_or_default();
        files.push((inside_pack.to_owned(), bytes));
    }
    Ok(files)
}

/// Fails unless the pack has a layout and all of its layouts load.
fn check(id: &str, what: &str, files: &NewFiles, remarks: &mut Vec<Problem>) -> Result<()> {
    let mut documents = Vec::new();
    for (name, bytes) in files {
        if has_extension(name, &["json"]) {
            let json = overhand_json::parse(&format!("{what}/{name}"), bytes);
            documents.push((name.clone(), json));
        }
    }
    let mut packs = Packs::default();
    let mut catalog = Catalog::default();
    packs.add(
        id,
        what,
        documents.into_iter().collect(),
        &mut catalog,
        remarks,
    )?;
    packs.add_built_in(&mut catalog);

    let mut lacking = Vec::new();
    for layout in LAYOUTS.split(' ') {
        if load_templates(id, layout, files, &catalog)? == 0 {
            lacking.push(layout);
        }
    }
    if lacking.len() == LAYOUTS.split(' ').count() {
        return Err(
            Problem::error(Kind::BadPack, messages::frame_pack_has_no_layouts())
                .hint(messages::add_the_normal_layout())
                .at(Place::file(what)),
        );
    }
    remarks.extend(catalog.problems());
    if !lacking.is_empty() {
        let wording = messages::frame_pack_lacks_layouts(&lacking.join(", "));
        remarks.push(Problem::note(Kind::PackLacksLayout, wording).at(Place::file(what)));
    }
    Ok(())
}

/// Loads each template that the pack has for one layout, and gives their number.
fn load_templates(id: &str, layout: &str, files: &NewFiles, catalog: &Catalog) -> Result<usize> {
    let mut count = 0;
    for (name, _) in files {
        if name.split('.').next() == Some(layout)
            && let Some(stem) = name.strip_suffix(".json")
            && let Some(entry) = catalog.get(&format!("{id}.{stem}"))
        {
            catalog.load(entry)?;
            count += 1;
        }
    }
    Ok(count)
}

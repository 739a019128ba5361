//! A game pack: a zip of the files that a game uses, which any command opens as it would the folder.

use std::io::{Cursor, Read as _, Write as _};
use std::path::{Path, PathBuf};

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;

use crate::Result;
use crate::files::{GAME_FILE, NewFiles, shown};
use crate::format::check_format_up_to;

pub const EXTENSION: &str = "ohpack";
pub const MOST_BYTES: u64 = 1 << 30;
const MOST_FILES: usize = 20_000;
const MANIFEST: &str = "pack.json";
/// Version 1 holds a game's sheets as they are. Version 2 holds the cards that were read from them.
const FORMAT: u32 = 2;
/// Written last, so a folder that has it was unpacked whole.
const WHOLE: &str = ".unpacked";

pub fn too_large(name: &str) -> Problem {
    let problem = Problem::error(
        Kind::TooLarge,
        "a game pack holds at most {files} files and {limit} MB",
    );
    problem
        .with("files", MOST_FILES)
        .with("limit", MOST_BYTES >> 20)
        .hint("use smaller pictures")
        .at(Place::file(name))
}

fn bad(name: &str, reason: impl std::fmt::Display) -> Problem {
    let problem = Problem::error(Kind::BadPack, "this is not a whole game pack: {reason}")
        .with("reason", reason);
    problem
        .hint("make it again with `overhand export pack`")
        .at(Place::file(name))
}

pub fn zipped(name: &str, files: &NewFiles) -> Result<Vec<u8>> {
    if files.len() >= MOST_FILES {
        return Err(too_large(name));
    }
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = (
        MANIFEST.to_owned(),
        format!("{{ \"format\": {FORMAT} }}\n").into_bytes(),
    );
    for (file, bytes) in [&manifest]
        .into_iter()
        .chain(files.iter().filter(|(file, _)| file != MANIFEST))
    {
        let is_packed = crate::files::has_extension(file, &["png", "jpg", "jpeg", "webp"]);
        let method = if is_packed {
            zip::CompressionMethod::Stored
        } else {
            zip::CompressionMethod::Deflated
        };
        zip.start_file(
            file,
            zip::write::SimpleFileOptions::default().compression_method(method),
        )
        .map_err(|error| bad(name, error))?;
        zip.write_all(bytes).map_err(|error| bad(name, error))?;
    }
    Ok(zip.finish().map_err(|error| bad(name, error))?.into_inner())
}

/// Unpacks it into the user's cache, in place of whatever that file held before, and gives the folder.
pub fn unpacked(path: &Path, key: Digest) -> Result<PathBuf> {
    let name = &shown(path);
    let bytes = store::read(path, name, MOST_BYTES)?;
    let (versions, version) = (
        store::user_cache().join("packs").join(key.to_string()),
        Digest::of(&bytes).to_string(),
    );
    let root = versions.join(&version);
    if store::exists(&root.join(WHOLE)) {
        return Ok(root);
    }
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| bad(name, error))?;
    if zip.len() > MOST_FILES
        || zip
            .decompressed_size()
            .is_some_and(|size| size > MOST_BYTES.into())
    {
        return Err(too_large(name));
    }
    let (mut left, count) = (MOST_BYTES, zip.len());
    let mut extract = |at: usize| {
        let (mut entry, mut bytes) = (
            zip.by_index(at).map_err(|error| bad(name, error))?,
            Vec::new(),
        );
        let file = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let promised = entry.size().min(left);
        (&mut entry)
            .take(promised + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| bad(name, error))?;
        left = left
            .checked_sub(bytes.len() as u64)
            .filter(|_| bytes.len() as u64 <= promised)
            .ok_or_else(|| too_large(name))?;
        if !file.ends_with('/') {
            let outside = |_| bad(name, format!("`{file}` would lie outside its folder"));
            store::write(&store::inside(&root, &file).map_err(outside)?, &bytes)?;
        }
        Ok::<_, Problem>(())
    };
    (0..count).try_for_each(&mut extract)?;
    let manifest = store::read(&root.join(MANIFEST), MANIFEST, 1 << 20)
        .ok()
        .filter(|_| store::exists(&root.join(GAME_FILE)));
    let manifest = manifest.ok_or_else(|| bad(name, "it has no game in it"))?;
    check_format_up_to(&overhand_json::parse(name, &manifest)?, FORMAT)?;
    store::names_in(&versions)
        .iter()
        .filter(|old| **old != version)
        .for_each(|old| store::remove_folder(&versions.join(old)));
    store::write(&root.join(WHOLE), b"").map(|()| root)
}

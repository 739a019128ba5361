//! A game pack: a zip of the files that a game uses, which any command opens as it would the folder.

use std::io::{Cursor, Read as _, Write as _};
use std::path::{Path, PathBuf};

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem, Text};
use overhand_store as store;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files::{GAME_FILE, NewFiles, has_extension, shown};
use crate::format::check_format_up_to;
use crate::{Result, messages};

/// How the name of a pack's file ends.
pub const EXTENSION: &str = "ohpack";
/// The most bytes that a pack may have, zipped or unpacked.
pub const MOST_BYTES: u64 = 1 << 30;
const MOST_FILES: usize = 20_000;
const MANIFEST: &str = "pack.json";
/// Version 1 holds a game's sheets as they are. Version 2 holds the cards that were read from them.
const FORMAT: u32 = 2;
/// Written last, so a folder that has it was unpacked whole.
const WHOLE: &str = ".unpacked";

/// Says that the pack of this name is past the limits.
pub fn too_large(name: &str) -> Problem {
    Problem::error(
        Kind::TooLarge,
        messages::pack_too_large(MOST_FILES, MOST_BYTES >> 20),
    )
    .hint(messages::use_smaller_pictures())
    .at(Place::file(name))
}

/// Says that a pack, or the file of this name in one, is damaged.
pub fn bad_pack(name: &str, reason: Text) -> Problem {
    Problem::error(Kind::BadPack, messages::bad_pack(reason))
        .hint(messages::make_the_pack_again())
        .at(Place::file(name))
}

fn bad_zip(name: &str, error: impl std::fmt::Display) -> Problem {
    bad_pack(name, Text::verbatim(error))
}

/// The bytes of a pack of these files. `name` is what problems call it.
pub fn zipped(name: &str, files: &NewFiles) -> Result<Vec<u8>> {
    if files.len() >= MOST_FILES {
        return Err(too_large(name));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = format!("{{ \"format\": {FORMAT} }}\n");
    add_file(&mut zip, MANIFEST, manifest.as_bytes()).map_err(|error| bad_zip(name, error))?;
    for (file, bytes) in files {
        if file != MANIFEST {
            add_file(&mut zip, file, bytes).map_err(|error| bad_zip(name, error))?;
        }
    }
    let written = zip.finish().map_err(|error| bad_zip(name, error))?;
    Ok(written.into_inner())
}

fn add_file(
    zip: &mut ZipWriter<Cursor<Vec<u8>>>,
    file: &str,
    bytes: &[u8],
) -> zip::result::ZipResult<()> {
    let is_compressed_already = has_extension(file, &["png", "jpg", "jpeg", "webp"]);
    let method = if is_compressed_already {
        CompressionMethod::Stored
    } else {
        CompressionMethod::Deflated
    };
    zip.start_file(
        file,
        SimpleFileOptions::default().compression_method(method),
    )?;
    zip.write_all(bytes)?;
    Ok(())
}

/// Unpacks a pack into the user's cache, in place of whatever that file held before, and gives the folder.
pub fn unpacked(path: &Path, key: Digest) -> Result<PathBuf> {
    let name = &shown(path);
    let bytes = store::read(path, name, MOST_BYTES)?;
    let versions = store::user_cache().join("packs").join(key.to_string());
    let version = Digest::of(&bytes).to_string();
    let root = versions.join(&version);
    if store::exists(&root.join(WHOLE)) {
        return Ok(root);
    }

    extract(name, bytes, &root)?;
    let manifest = match store::read(&root.join(MANIFEST), MANIFEST, 1 << 20) {
        Ok(manifest) if store::exists(&root.join(GAME_FILE)) => manifest,
        _ => return Err(bad_pack(name, messages::pack_has_no_game())),
    };
    check_format_up_to(&overhand_json::parse(name, &manifest)?, FORMAT)?;
    for other in store::names_in(&versions) {
        if other != version {
            store::remove_folder(&versions.join(other));
        }
    }
    store::write(&root.join(WHOLE), b"")?;
    Ok(root)
}

/// Writes a zip's files under `root`. The sizes that it states are not trusted.
fn extract(name: &str, bytes: Vec<u8>, root: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| bad_zip(name, error))?;
    let stated_size = zip.decompressed_size().unwrap_or(0);
    if zip.len() > MOST_FILES || stated_size > MOST_BYTES.into() {
        return Err(too_large(name));
    }
    let mut bytes_left = MOST_BYTES;
    for at in 0..zip.len() {
        let entry = zip.by_index(at).map_err(|error| bad_zip(name, error))?;
        let file = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let limit = entry.size().min(bytes_left);
        let mut bytes = Vec::new();
        entry
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| bad_zip(name, error))?;
        if bytes.len() as u64 > limit {
            return Err(too_large(name));
        }
        bytes_left -= bytes.len() as u64;
        if file.ends_with('/') {
            continue;
        }
        let Ok(path) = store::inside(root, &file) else {
            return Err(bad_pack(name, messages::would_lie_outside(&file)));
        };
        store::write(&path, &bytes)?;
    }
    Ok(())
}

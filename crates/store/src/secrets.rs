//! Secrets that are kept from run to run, in files that only this user can read.

use std::io::{self, Write as _};
use std::path::Path;
use std::{env, fs};

use tempfile::NamedTempFile;

use crate::places::user_cache;

/// The secret kept under `name`, if it is made of as many letters and digits as `fresh`.
/// Otherwise `fresh` is kept and returned.
pub fn secret(name: &str, fresh: String) -> String {
    let has_same_form = |kept: &str| {
        kept.len() == fresh.len() && kept.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    kept_secret(name, &fresh, has_same_form)
}

/// The secret kept under `name`, if `is_sound` accepts it. Otherwise `fresh` is kept and returned.
pub fn kept_secret(name: &str, fresh: &str, is_sound: impl Fn(&str) -> bool) -> String {
    let path = user_cache().join(name);
    // Without a cache of the user's own, the folder is one that everyone can write to.
    if dirs::cache_dir().is_none() && env::var_os("OVERHAND_CACHE").is_none() {
        return fresh.to_owned();
    }
    if let Ok(kept) = fs::read_to_string(&path)
        && is_sound(&kept)
    {
        return kept;
    }
    // A secret that cannot be saved still serves for this run.
    _ = save_privately(&path, fresh);
    fresh.to_owned()
}

/// A temporary file is private to its owner, and stays so when it is renamed.
fn save_privately(path: &Path, secret: &str) -> io::Result<()> {
    fs::create_dir_all(user_cache())?;
    let mut file = NamedTempFile::new_in(user_cache())?;
    file.write_all(secret.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

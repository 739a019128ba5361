//! Lists the files of the bundled frame packs.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let frames = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../assets/frames");
    println!("cargo::rerun-if-changed={}", frames.display());
    let mut files = files_in(&frames)?;
    files.sort();
    let mut index = String::from("&[");
    for path in files {
        let name = path
            .strip_prefix(&frames)?
            .to_string_lossy()
            .replace('\\', "/");
        write!(index, "({name:?}, include_bytes!({path:?})),")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("frames.rs"), index + "]")?)
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_in(&entry?.path())?);
    }
    Ok(files)
}

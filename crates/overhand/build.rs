//! Builds the web pages with npm, and lists their files for the binary to hold.
//!
//! Without Node the binary has no pages, and says so when they are asked for; `OVERHAND_NEEDS_WEB` makes that an error,
//! as a release package must. `OVERHAND_WEB` names pages that are built already.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    ["OVERHAND_WEB", "OVERHAND_NEEDS_WEB"]
        .iter()
        .for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    let pages = env::var_os("OVERHAND_WEB")
        .map_or_else(|| build(&out.join("web")), |built| Ok(built.into()));
    let mut index = String::from("&[");
    match pages.and_then(|pages| Ok((files_in(&pages)?, pages))) {
        Ok((files, pages)) => {
            for path in files {
                let name = path
                    .strip_prefix(&pages)?
                    .to_string_lossy()
                    .replace('\\', "/");
                write!(index, "({name:?}, include_bytes!({path:?})),")?;
            }
        }
        Err(error) if env::var_os("OVERHAND_NEEDS_WEB").is_some() => {
            return Err(format!("the studio cannot be built: {error}").into());
        }
        Err(error) => println!(
            "cargo::warning=building without the studio, which needs Node.js and npm: {error}"
        ),
    }
    Ok(fs::write(out.join("pages.rs"), index + "]")?)
}

fn build(pages: &Path) -> io::Result<PathBuf> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    let lock = web.join("package-lock.json");
    let installed = web.join("node_modules/.package-lock.json");
    for source in [
        "src",
        "public",
        "index.html",
        "table.html",
        "vite.config.ts",
        "package-lock.json",
    ]
    .map(|name| web.join(name))
    {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    let npm = |arguments: &[&std::ffi::OsStr]| {
        let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
            .args(arguments)
            .current_dir(&web)
            .output()?;
        let said = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
        if output.status.success() {
            Ok(())
        } else {
            Err(io::Error::other(said))
        }
    };
    let changed = |path: &Path| fs::metadata(path).and_then(|facts| facts.modified()).ok();
    if changed(&installed) < changed(&lock) {
        // A file that is not there has this run again, once Node is.
        npm(&["ci".as_ref(), "--ignore-scripts".as_ref()])
            .inspect_err(|_| println!("cargo::rerun-if-changed={}", installed.display()))?;
    }
    npm(&[
        "run".as_ref(),
        "build".as_ref(),
        "--".as_ref(),
        "--emptyOutDir".as_ref(),
        "--outDir".as_ref(),
        pages.as_ref(),
    ])?;
    Ok(pages.to_owned())
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = fs::read_dir(path)?
        .map(|entry| files_in(&entry?.path()))
        .collect::<io::Result<Vec<_>>>()?
        .concat();
    files.sort();
    Ok(files)
}

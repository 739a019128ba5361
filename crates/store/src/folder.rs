//! Finds the files that a game names, however Windows let the names be typed, and keeps the game
//! inside its folder.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization as _;

use crate::files::names_in;
use crate::paths::here_if_empty;
use crate::stamp::Stamp;

/// How many levels of folders are searched for files.
const DEEPEST: usize = 6;
/// The folders that Overhand itself makes as it works.
const RESULTS: [&str; 2] = ["out", "state"];

/// A game's folder. It remembers what has been looked up in it, and so can tell when that changes.
pub struct Folder {
    root: PathBuf,
    /// The root and the places that the user has allowed, with their links followed.
    bounds: Vec<PathBuf>,
    listings: Mutex<BTreeMap<PathBuf, Arc<Listing>>>,
    /// The files that were found, as they were then.
    found: Mutex<BTreeMap<PathBuf, Option<Stamp>>>,
}

/// The names in one folder, as they were when it was first searched.
struct Listing {
    names: Vec<String>,
    /// Positions in `names`, by their [`folded`] spelling.
    spellings: HashMap<String, Vec<usize>>,
}

impl Listing {
    fn of(folder: &Path) -> Self {
        let names = names_in(folder);
        let mut spellings: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, name) in names.iter().enumerate() {
            spellings.entry(folded(name)).or_default().push(index);
        }
        Self { names, spellings }
    }
}

/// The outcome of looking for a file.
#[derive(Debug, PartialEq, Eq)]
pub enum Lookup {
    /// The file exists, and the game may read it.
    Found(PathBuf),
    /// There is such a file, where the game may not read.
    Outside(PathBuf),
    /// There is no such file.
    Missing,
}

impl Folder {
    /// The folder at `root`. The game may also read files in the `allowed` folders.
    pub fn new(root: &Path, allowed: &[PathBuf]) -> Self {
        let all = allowed
            .iter()
            .map(PathBuf::as_path)
            .chain([here_if_empty(root)]);
        Self {
            root: root.to_owned(),
            bounds: all.filter_map(|path| path.canonicalize().ok()).collect(),
            listings: Mutex::default(),
            found: Mutex::default(),
        }
    }

    /// The path that the folder was opened with.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Finds `typed` whatever its slashes and letter case. Failing that, tries it with each of
    /// `extensions`.
    pub fn find(&self, typed: &str, extensions: &[&str]) -> Lookup {
        let typed = typed.trim().trim_matches('"').replace('\\', "/");
        // Merely looking at a network share would hand it the user's sign-in.
        let on_network = typed.starts_with("//");
        if on_network && !self.bounds.iter().any(|bound| is_on_share(&typed, bound)) {
            return Lookup::Outside(typed.into());
        }
        match self.locate(Path::new(&typed), extensions) {
            Some(file) if self.contains(&file) => {
                self.watch(&file);
                Lookup::Found(file)
            }
            Some(file) => Lookup::Outside(file.canonicalize().unwrap_or(file)),
            None => Lookup::Missing,
        }
    }

    /// Follows `path` step by step to a file, wherever that lies.
    fn locate(&self, path: &Path, extensions: &[&str]) -> Option<PathBuf> {
        let start: PathBuf = path
            .components()
            .take_while(|part| matches!(part, Component::Prefix(_) | Component::RootDir))
            .collect();
        let rest = path.strip_prefix(&start).unwrap_or(path);
        let mut steps: Vec<_> = rest.iter().map(|step| step.to_string_lossy()).collect();
        let name = steps.pop()?;
        let mut folder = self.root.join(start);
        for step in &steps {
            match &**step {
                "." => {}
                ".." => folder.push(".."),
                step => folder = self.entry(&folder, step)?,
            }
        }
        if let Some(file) = self.file_entry(&folder, &name) {
            return Some(file);
        }
        extensions
            .iter()
            .find_map(|extension| self.file_entry(&folder, &format!("{name}.{extension}")))
    }

    fn file_entry(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let path = self.entry(folder, name)?;
        if path.is_file() { Some(path) } else { None }
    }

    fn contains(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| self.bounds.iter().any(|bound| real.starts_with(bound)))
    }

    /// The entry spelled exactly so, else the first that differs only in case or in how its accents
    /// are stored.
    fn entry(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let listing = self.listing(folder);
        let similar = listing.spellings.get(&folded(name))?;
        let exact = similar.iter().find(|&&index| listing.names[index] == name);
        let index = *exact.or(similar.first())?;
        Some(folder.join(&listing.names[index]))
    }

    fn listing(&self, folder: &Path) -> Arc<Listing> {
        let mut listings = self.listings.lock();
        let listing = listings
            .entry(folder.to_owned())
            .or_insert_with(|| Arc::new(Listing::of(folder)));
        listing.clone()
    }

    /// Lists every searched folder afresh, so that files which have been added are found.
    pub fn list_again(&self) {
        let folders = std::mem::take(&mut *self.listings.lock());
        for folder in folders.keys() {
            self.listing(folder);
        }
    }

    /// The names at the top of the folder, in order.
    pub fn names(&self) -> Vec<String> {
        self.listing(&self.root)
            .names
            .iter()
            .filter(|name| is_content(name))
            .cloned()
            .collect()
    }

    /// Adds a file to those that [`Self::has_changed`] checks.
    pub fn watch(&self, file: &Path) {
        self.found
            .lock()
            .entry(file.to_owned())
            .or_insert_with(|| Stamp::of(file));
    }

    /// The files that have been found in it, or in a place that the user has allowed.
    pub fn found(&self) -> Vec<PathBuf> {
        let found = self.found.lock();
        found
            .iter()
            .filter(|(file, stamp)| stamp.is_some() && self.contains(file))
            .map(|(file, _)| file.clone())
            .collect()
    }

    /// The folders that [`Self::has_changed`] looks into, whether they are inside the root or not.
    pub fn folders_in_use(&self) -> BTreeSet<PathBuf> {
        let mut folders: BTreeSet<PathBuf> = self.listings.lock().keys().cloned().collect();
        for file in self.found.lock().keys() {
            if let Some(parent) = file.parent() {
                folders.insert(parent.to_owned());
            }
        }
        folders
    }

    /// Whether any file that was found, or any folder that was searched, is different now.
    pub fn has_changed(&self) -> bool {
        self.has_changed_but(&|_| false)
    }

    /// Like [`Self::has_changed`], but leaves out the files that `is_ignored` accepts.
    pub fn has_changed_but(&self, is_ignored: &dyn Fn(&str) -> bool) -> bool {
        let found = self.found.lock();
        let listings = self.listings.lock();
        for (file, stamp) in found.iter() {
            if !is_ignored(&file.to_string_lossy()) && Stamp::of(file) != *stamp {
                return true;
            }
        }
        let matters = |name: &&String| {
            is_content(name) && !RESULTS.contains(&name.as_str()) && !is_ignored(name)
        };
        for (folder, listing) in listings.iter() {
            let names = names_in(folder);
            let current = names.iter().filter(matters);
            let remembered = listing.names.iter().filter(matters);
            if !current.eq(remembered) {
                return true;
            }
        }
        false
    }

    /// The files under `subfolder` that have one of `extensions`, in order, as paths from the root
    /// with `/`.
    pub fn files(&self, subfolder: &str, extensions: &[&str]) -> Vec<String> {
        self.files_where(subfolder, &|name| has_extension(name, extensions))
    }

    /// All the files under `subfolder`, in order, as paths from the root with `/`.
    pub fn all_files(&self, subfolder: &str) -> Vec<String> {
        self.files_where(subfolder, &|_| true)
    }

    fn files_where(&self, subfolder: &str, is_wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        let mut waiting = Vec::new();
        if let Some(top) = self.entry(&self.root, subfolder)
            && let Some(name) = top.file_name().and_then(|name| name.to_str())
        {
            waiting.push(name.to_owned());
        }
        while let Some(folder) = waiting.pop() {
            let listing = self.listing(&self.root.join(&folder));
            for name in listing.names.iter().filter(|name| is_content(name)) {
                let relative = format!("{folder}/{name}");
                let path = self.root.join(&relative);
                if is_wanted(name) && path.is_file() {
                    found.push(relative);
                } else if relative.matches('/').count() < DEEPEST
                    && !path.is_symlink()
                    && path.is_dir()
                {
                    waiting.push(relative);
                }
            }
        }
        found.sort();
        found
    }

    /// What problems call a file that [`Self::find`] gave.
    pub fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace('\\', "/")
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let Some((_, extension)) = name.rsplit_once('.') else {
        return false;
    };
    extensions
        .iter()
        .any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

/// In lower case and with its accents composed, since a Mac often stores `ó` as two characters.
fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Whether a name is neither hidden nor the lock file of an office program.
fn is_content(name: &str) -> bool {
    !name.starts_with(['.', '~'])
}

/// Whether `bound` is on a network share, and the typed path lies inside it.
fn is_on_share(typed: &str, bound: &Path) -> bool {
    let bound = bound
        .to_string_lossy()
        .replace('\\', "/")
        .replace("//?/UNC/", "//")
        .to_lowercase();
    bound.starts_with("//")
        && typed
            .to_lowercase()
            .starts_with(&format!("{}/", bound.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree() -> tempfile::TempDir {
        let top = tempfile::tempdir().unwrap();
        for file in [
            "game/Art/Fox.PNG",
            "game/Art/Owl v1.2.jpg",
            "elsewhere/secret.png",
        ] {
            crate::write(&top.path().join(file), b"").unwrap();
        }
        top
    }

    #[test]
    fn paths_typed_on_windows_are_found() {
        let top = tree();
        let folder = Folder::new(&top.path().join("game"), &[]);
        for typed in [
            r"art\fox.png",
            r".\ART\FOX",
            "\"Art/Fox.PNG\"",
            r"art\..\art\fox",
        ] {
            assert!(
                matches!(folder.find(typed, &["png"]), Lookup::Found(path) if path.ends_with("Fox.PNG")),
                "{typed}"
            );
        }
        assert!(matches!(
            folder.find("art/owl v1.2", &["png", "jpg"]),
            Lookup::Found(_)
        ));
        for typed in ["art", "art/cat", "", r"D:\art\fox.png"] {
            assert_eq!(folder.find(typed, &["png"]), Lookup::Missing, "{typed}");
        }
    }

    #[test]
    fn accents_are_found_however_they_are_stored() {
        let top = tempfile::tempdir().unwrap();
        crate::write(&top.path().join("ima\u{301}genes/drago\u{301}n.png"), b"").unwrap();
        crate::write(&top.path().join("épée.png"), b"").unwrap();
        let folder = Folder::new(top.path(), &[]);
        for typed in ["imágenes/Dragón.png", "e\u{301}pe\u{301}e"] {
            assert!(
                matches!(folder.find(typed, &["png"]), Lookup::Found(_)),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_file_outside_is_found_only_where_allowed() {
        let top = tree();
        let game = top.path().join("game");
        let elsewhere = top.path().join("elsewhere");
        let mut ways = vec![
            r"..\elsewhere\secret.png".to_owned(),
            elsewhere.join("secret.png").display().to_string(),
        ];
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink(&elsewhere, game.join("link")).unwrap();
            ways.push("link/secret.png".to_owned());
        }
        for typed in ways {
            assert!(
                matches!(
                    Folder::new(&game, &[]).find(&typed, &[]),
                    Lookup::Outside(_)
                ),
                "{typed}"
            );
            assert!(
                matches!(
                    Folder::new(&game, std::slice::from_ref(&elsewhere)).find(&typed, &[]),
                    Lookup::Found(_)
                ),
                "{typed}"
            );
        }
    }
}

//! Finds the files that a game names, however Windows let the names be typed, and keeps the game inside its folder.

use std::collections::{BTreeMap, HashMap};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization as _;

use crate::{Stamp, here_if_empty, names_in};

const DEEPEST: usize = 6;
/// The folders that Overhand itself makes as it works.
const RESULTS: [&str; 2] = ["out", "state"];

pub struct Folder {
    root: PathBuf,
    /// The root and the places that the user has allowed, with their links followed.
    bounds: Vec<PathBuf>,
    listings: Mutex<BTreeMap<PathBuf, Arc<Listing>>>,
    /// The files that were found, as they were then.
    found: Mutex<BTreeMap<PathBuf, Option<Stamp>>>,
}

struct Listing {
    names: Vec<String>,
    /// Positions in `names`, by their [`folded`] spelling.
    spellings: HashMap<String, Vec<usize>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Lookup {
    Found(PathBuf),
    /// There is such a file, where the game may not read.
    Outside(PathBuf),
    Missing,
}

impl Folder {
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

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Finds `typed` whatever its slashes and letter case. Failing that, tries it with each of `extensions`.
    pub fn find(&self, typed: &str, extensions: &[&str]) -> Lookup {
        let typed = typed.trim().trim_matches('"').replace('\\', "/");
        // Merely looking at a network share would hand it the user's sign-in.
        let on_network = typed.starts_with("//");
        if on_network && !self.bounds.iter().any(|bound| is_on_share(&typed, bound)) {
            return Lookup::Outside(typed.into());
        }
        let path = Path::new(&typed);
        let start: PathBuf = path
            .components()
            .take_while(|part| matches!(part, Component::Prefix(_) | Component::RootDir))
            .collect();
        let rest = path.strip_prefix(&start).unwrap_or(path);
        let mut steps: Vec<String> = rest
            .iter()
            .map(|step| step.to_string_lossy().into_owned())
            .collect();
        let Some(name) = steps.pop() else {
            return Lookup::Missing;
        };
        let folder = steps
            .iter()
            .try_fold(self.root.join(start), |folder, step| match step.as_str() {
                "." => Some(folder),
                ".." => Some(folder.join("..")),
                _ => self.entry(&folder, step),
            });
        let names = [name.clone()].into_iter().chain(
            extensions
                .iter()
                .map(|extension| format!("{name}.{extension}")),
        );
        let file = folder.and_then(|folder| {
            names
                .filter_map(|name| self.entry(&folder, &name))
                .find(|path| path.is_file())
        });
        match file {
            Some(file) if self.contains(&file) => {
                self.watch(&file);
                Lookup::Found(file)
            }
            Some(file) => Lookup::Outside(file.canonicalize().unwrap_or(file)),
            None => Lookup::Missing,
        }
    }

    fn contains(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| self.bounds.iter().any(|bound| real.starts_with(bound)))
    }

    /// The entry spelled exactly so, else the first that differs only in case or in how its accents are stored.
    fn entry(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let listing = self.listing(folder);
        let mut spellings = listing
            .spellings
            .get(&folded(name))?
            .iter()
            .map(|&index| &listing.names[index]);
        spellings
            .clone()
            .find(|spelling| *spelling == name)
            .or_else(|| spellings.next())
            .map(|name| folder.join(name))
    }

    fn listing(&self, folder: &Path) -> Arc<Listing> {
        let mut listings = self.listings.lock();
        let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
            let (names, mut spellings) = (names_in(folder), HashMap::<_, Vec<_>>::new());
            names
                .iter()
                .enumerate()
                .for_each(|(index, name)| spellings.entry(folded(name)).or_default().push(index));
            Arc::new(Listing { names, spellings })
        });
        listing.clone()
    }

    /// For after files have been added.
    pub fn list_again(&self) {
        let folders = std::mem::take(&mut *self.listings.lock());
        folders.keys().for_each(|folder| _ = self.listing(folder));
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

    /// Makes [`Self::has_changed`] mind one more file.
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

    /// Whether any file that was found, or any folder that was searched, is different now.
    pub fn has_changed(&self) -> bool {
        self.has_changed_but(&|_| false)
    }

    /// Likewise, but for the files whose names are of no account.
    pub fn has_changed_but(&self, is_ignored: &dyn Fn(&str) -> bool) -> bool {
        let found = self.found.lock();
        let listings = self.listings.lock();
        let content = |names: &[String]| {
            names
                .iter()
                .filter(|name| {
                    is_content(name) && !RESULTS.contains(&&***name) && !is_ignored(name)
                })
                .cloned()
                .collect::<Vec<_>>()
        };
        found
            .iter()
            .any(|(file, stamp)| !is_ignored(&file.to_string_lossy()) && Stamp::of(file) != *stamp)
            || listings
                .iter()
                .any(|(folder, listing)| content(&names_in(folder)) != content(&listing.names))
    }

    /// The files under `subfolder` that have one of `extensions`, in order, as paths from the root with `/`.
    pub fn files(&self, subfolder: &str, extensions: &[&str]) -> Vec<String> {
        let is_wanted = |own: &str| extensions.iter().any(|one| own.eq_ignore_ascii_case(one));
        self.files_where(subfolder, &|name| {
            name.rsplit_once('.').is_some_and(|(_, own)| is_wanted(own))
        })
    }

    pub fn all_files(&self, subfolder: &str) -> Vec<String> {
        self.files_where(subfolder, &|_| true)
    }

    fn files_where(&self, subfolder: &str, is_wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        let top = self
            .entry(&self.root, subfolder)
            .and_then(|path| Some(path.file_name()?.to_str()?.to_owned()));
        let mut waiting: Vec<String> = top.into_iter().collect();
        while let Some(folder) = waiting.pop() {
            for name in self
                .listing(&self.root.join(&folder))
                .names
                .iter()
                .filter(|name| is_content(name))
            {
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

/// In lower case and with its accents composed, since a Mac often stores `ó` as two characters.
fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Not hidden, and not the lock file of an office program.
fn is_content(name: &str) -> bool {
    !name.starts_with(['.', '~'])
}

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
        assert_eq!(
            ["art", "art/cat", "", r"D:\art\fox.png"].map(|typed| folder.find(typed, &["png"])),
            [const { Lookup::Missing }; 4]
        );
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
        let (game, elsewhere) = (top.path().join("game"), top.path().join("elsewhere"));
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

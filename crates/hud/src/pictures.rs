//! Which of a game's files a HUD may draw.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Problem};

const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
const CLOSED_FOLDERS: [&str; 4] = ["media", "originals", "rules", "thumbnails"];

/// The files that `assets` lists, less card art and those loaded on demand. Checks and tables both ask this.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pictures(BTreeSet<String>);

/// Whether a path could be a HUD's picture, whatever the game says of it.
pub fn may_be_shown(path: &str) -> bool {
    let lower = path.to_lowercase();
    let is_plain =
        |step: &str| !step.is_empty() && !step.starts_with('.') && !step.contains(['\\', ':']);
    lower.split('/').all(is_plain)
        && lower
            .split_once('/')
            .is_none_or(|(top, _)| !CLOSED_FOLDERS.contains(&top))
        && lower
            .rsplit_once('.')
            .is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
}

impl FromIterator<String> for Pictures {
    fn from_iter<I: IntoIterator<Item = String>>(paths: I) -> Self {
        Self(
            paths
                .into_iter()
                .filter(|path| may_be_shown(path))
                .collect(),
        )
    }
}

impl Pictures {
    pub fn has(&self, path: &str) -> bool {
        self.0.contains(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn refusal(&self, path: &str) -> Option<Problem> {
        let hint = match may_be_shown(path) {
            true => {
                "put it in ui/ or list it in `assets`; it cannot be card art, or be loaded on demand"
            }
            false => {
                "use a PNG, JPEG or WebP file of the game's, outside media, originals, rules and thumbnails"
            }
        };
        (!self.has(path)).then(|| {
            let problem = Problem::error(Kind::BadImage, "a HUD cannot show `{file}`");
            problem
                .with("file", path.chars().take(80).collect::<String>())
                .hint(hint)
                .suggest(path, self.paths())
        })
    }
}

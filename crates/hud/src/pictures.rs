//! Which of a game's files a HUD may draw.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Problem};

use crate::messages;

const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
/// The folders of a game whose files a HUD never draws.
const CLOSED_FOLDERS: [&str; 4] = ["media", "originals", "rules", "thumbnails"];
/// How many characters of a path a problem quotes.
const LONGEST_QUOTED_PATH: usize = 80;

/// The paths of the pictures that a HUD may draw. They are those that `assets` lists, less card art and the files that
/// are loaded on demand. Checks and tables both go by this, so that they agree.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pictures(BTreeSet<String>);

/// Whether a path could be a HUD's picture, whatever the game says of it.
pub fn may_be_shown(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_in_closed_folder = path
        .split_once('/')
        .is_some_and(|(folder, _)| CLOSED_FOLDERS.contains(&folder));
    let is_picture = path
        .rsplit_once('.')
        .is_some_and(|(_, extension)| EXTENSIONS.contains(&extension));
    path.split('/').all(is_plain_name) && !is_in_closed_folder && is_picture
}

/// Whether one part of a path is neither hidden, nor able to lead out of the game's folder.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':'])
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
    /// Whether a HUD may draw the file at this path.
    pub fn has(&self, path: &str) -> bool {
        self.0.contains(path)
    }

    /// All the paths, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// The error for a layout that names this path, if a HUD may not draw it.
    pub fn refusal(&self, path: &str) -> Option<Problem> {
        if self.has(path) {
            return None;
        }
        let hint = if may_be_shown(path) {
            messages::list_the_picture()
        } else {
            messages::use_another_picture()
        };
        let quoted: String = path.chars().take(LONGEST_QUOTED_PATH).collect();
        Some(
            Problem::error(Kind::BadImage, messages::hud_cannot_show(&quoted))
                .hint(hint)
                .suggest(path, self.paths()),
        )
    }
}

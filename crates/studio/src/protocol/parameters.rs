//! What routes take in their addresses.

use serde::Deserialize;
use ts_rs::TS;

/// Names a drawn face.
#[derive(Deserialize)]
pub struct PicturePath {
    /// The hash that its drawing gave.
    pub hash: String,
    /// The width in pixels.
    pub width: u32,
}

/// Names an icon's picture.
#[derive(Deserialize)]
pub struct IconPath {
    /// The icon's name.
    pub name: String,
    /// The width in pixels.
    pub width: u32,
}

/// A search.
#[derive(Deserialize, TS)]
pub struct SearchQuery {
    /// The words to search for.
    #[serde(default)]
    pub q: String,
}

/// How a file is to be handed over.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct FileQuery {
    /// Whether the browser should save the file instead of showing it.
    pub download: Option<bool>,
}

/// Which files of a folder of results are wanted.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ZipQuery {
    /// The `download.id` of a job's report. The request is refused if another job has written there since.
    pub name: Option<String>,
}

/// Says what an uploaded file is.
#[derive(Deserialize, TS)]
pub struct UploadQuery {
    /// The name that it has on the user's computer.
    #[serde(default)]
    pub name: String,
    /// What it is meant to be.
    pub kind: UploadKind,
}

/// What an uploaded file is meant to be.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum UploadKind {
    /// A card's picture.
    Art,
    /// An icon.
    Icon,
    /// A picture for a HUD.
    Hud,
    /// A font.
    Font,
    /// A printer's colour profile.
    Profile,
    /// A zipped frame pack.
    Frames,
    /// A spreadsheet or a decklist.
    Sheet,
}

impl UploadKind {
    /// The word that a request has for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Art => "art",
            Self::Icon => "icon",
            Self::Hud => "hud",
            Self::Font => "font",
            Self::Profile => "profile",
            Self::Frames => "frames",
            Self::Sheet => "sheet",
        }
    }
}

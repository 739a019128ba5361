//! The bundled templates of tokens, tiles, boards, standees and dice.
//!
//! Each kind has one layout, and each theme has one look, which is a template of colours, fonts and components with the
//! id `THEME_piece`. A layout extends the standard look. In any other theme it is the same text with that theme's name.

use std::sync::LazyLock;

use crate::themes::STANDARD;

/// What follows a theme's name in the id of its look.
pub const LOOK: &str = "piece";
/// What follows a theme's name in the id of the back that its pieces share.
pub const SHARED_BACK: &str = "piece_back";

macro_rules! files {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/pieces/", $folder, "/", $name, ".json")))),*]
    };
}

const LOOKS: &[(&str, &str)] =
    files!("looks": "fantasy", "inksaver", "minimalist", "party", "scifi", "standard");
const LAYOUTS: &[(&str, &str)] =
    files!("layouts": "token", "tile", "board", "standee", "die", "piece_back");

/// One bundled template for pieces.
pub struct PieceTemplate {
    /// Its theme's name and then its kind, such as `fantasy_token`.
    pub id: String,
    /// Its JSON.
    pub text: String,
    /// The id of the template that it extends, unless it is a look.
    pub look: Option<String>,
}

/// Every bundled template for pieces.
pub static ALL: LazyLock<Vec<PieceTemplate>> = LazyLock::new(|| {
    let standard_look = format!("{STANDARD}_{LOOK}");
    let standard_title = "Standard";
    let mut templates = Vec::new();
    for (theme, text) in LOOKS {
        let look = format!("{theme}_{LOOK}");
        let title = title_of(text);
        for (kind, layout) in LAYOUTS {
            templates.push(PieceTemplate {
                id: format!("{theme}_{kind}"),
                text: layout
                    .replace(&standard_look, &look)
                    .replacen(standard_title, title, 1),
                look: Some(look.clone()),
            });
        }
        templates.push(PieceTemplate {
            id: look,
            text: (*text).to_owned(),
            look: None,
        });
    }
    templates
});

/// The theme's name for people, as the look's own name has it before the word `pieces`.
fn title_of(look: &str) -> &str {
    let before = look
        .split_once(" pieces\"")
        .map_or("", |(before, _)| before);
    before.rsplit('"').next().unwrap_or_default()
}

/// The template with this id.
pub fn find(id: &str) -> Option<&'static PieceTemplate> {
    ALL.iter().find(|template| template.id == id)
}

//! The credit that a game owes for the icons and fonts that are really on its cards.

use std::collections::{BTreeMap, BTreeSet};

use overhand_paint::Node;
use overhand_paint::font::Font;
use overhand_template::Face;

const HEADING: &str = "Credits for these cards, written by Overhand";
const ICON_CREDIT: &str = "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured, \
                           under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).";

/// The bundled icons and the fonts that a job has drawn.
#[derive(Default)]
pub(crate) struct Credits {
    icons: BTreeSet<&'static str>,
    fonts: BTreeMap<overhand_paint::Digest, Font>,
}

impl Credits {
    /// The credits of a work that shows these bundled icons.
    pub fn of_icons(icons: BTreeSet<&'static str>) -> Self {
        Self {
            icons,
            ..Self::default()
        }
    }

    /// Notes the icons and fonts on one face.
    pub fn add(&mut self, face: &Face) {
        self.icons.extend(&face.library_icons);
        face.scene.walk(&mut |node| {
            if let Node::Glyphs(run) = node {
                self.fonts
                    .entry(run.font.digest())
                    .or_insert_with(|| run.font.clone());
            }
        });
    }

    pub fn merge(&mut self, mut other: Self) {
        self.icons.append(&mut other.icons);
        self.fonts.append(&mut other.fonts);
    }

    /// The credit that must go wherever the cards go, which only the icons' licence asks for.
    pub fn line(&self) -> Option<&'static str> {
        if self.icons.is_empty() {
            None
        } else {
            Some(ICON_CREDIT)
        }
    }

    /// The contents of the file of credits, or none if nothing is owed.
    pub fn text(&self) -> Option<String> {
        if self.icons.is_empty() && self.fonts.is_empty() {
            return None;
        }
        let mut sections = vec![HEADING.to_owned()];
        if let Some(line) = self.line() {
            let names = self.icons.iter().copied().collect::<Vec<_>>().join(", ");
            sections
                .push(format!("ICONS\nPut this credit in your rulebook or on the box:\n{line}\nIcons used: {names}"));
        }
        let families: BTreeMap<String, &Font> = self
            .fonts
            .values()
            .map(|font| (font.family(), font))
            .collect();
        for (family, font) in families {
            let mut notices = font.notices().join("\n");
            if notices.is_empty() {
                notices = "Its file names no licence; ask its maker.".to_owned();
            }
            sections.push(format!("FONT: {family}\n{notices}"));
        }
        Some(sections.join("\n\n") + "\n")
    }

    /// Whether a file begins as Overhand's credits do.
    pub fn have_our_heading(file: &[u8]) -> bool {
        file.starts_with(HEADING.as_bytes())
    }
}

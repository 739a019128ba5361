//! The credit that a game owes for the icons and fonts that are really on its cards.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use overhand_paint::Node;
use overhand_paint::font::Font;
use overhand_store as store;
use overhand_template::Face;

use crate::Report;

const HEADING: &str = "Credits for these cards, written by Overhand";
const ICON_CREDIT: &str = "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured, \
                           under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).";

#[derive(Default)]
pub(crate) struct Credits {
    icons: BTreeSet<&'static str>,
    fonts: BTreeMap<overhand_paint::Digest, Font>,
}

impl Credits {
    pub fn add(&mut self, face: &Face) {
        self.icons.extend(&face.library_icons);
        face.scene.walk(&mut |node| {
            if let Node::Glyphs(run) = node {
                self.fonts.entry(run.font.digest()).or_insert_with(|| run.font.clone());
            }
        });
    }

    pub fn merge(&mut self, mut other: Self) {
        self.icons.append(&mut other.icons);
        self.fonts.append(&mut other.fonts);
    }

    /// What must go with the cards wherever they go.
    pub fn line(&self) -> Option<&'static str> {
        (!self.icons.is_empty()).then_some(ICON_CREDIT)
    }

    fn text(&self) -> String {
        let mut sections = vec![HEADING.to_owned()];
        if let Some(line) = self.line() {
            let names = self.icons.iter().copied().collect::<Vec<_>>().join(", ");
            sections
                .push(format!("ICONS\nPut this credit in your rulebook or on the box:\n{line}\nIcons used: {names}"));
        }
        let families: BTreeMap<String, &Font> = self.fonts.values().map(|font| (font.family(), font)).collect();
        for (family, font) in families {
            let notices = Some(font.notices().join("\n")).filter(|notices| !notices.is_empty());
            let notices = notices.unwrap_or_else(|| "Its file names no licence; ask its maker.".to_owned());
            sections.push(format!("FONT: {family}\n{notices}"));
        }
        sections.join("\n\n") + "\n"
    }

    /// Leaves a file of the user's own alone, and one that covers more cards than `is_whole` says these are.
    pub fn write(&self, folder: &Path, is_whole: bool, report: &mut Report) {
        let (path, text) = (folder.join("credits.txt"), self.text());
        let old = store::read(&path, "credits.txt", 1 << 24).ok();
        if self.icons.is_empty() && self.fonts.is_empty()
            || old.as_ref().is_some_and(|old| !old.starts_with(HEADING.as_bytes()))
        {
            return;
        }
        let is_outdated = old.is_none_or(|old| is_whole && old != text.as_bytes());
        match if is_outdated { store::write(&path, text.as_bytes()) } else { Ok(()) } {
            Ok(()) => report.credits = Some(crate::report::shown(&path)),
            Err(problem) => report.problems.push(problem),
        }
    }
}

//! Adds the rulebook's pages to the print of a whole game.

use overhand_game::rulebook::{Typesetter, exists};
use overhand_paint::Scene;
use overhand_project::Project;

use super::edition::EditionPrint;
use crate::credits::Credits;
use crate::{Report, Result};

/// How many pages, with their pictures, are in memory at once.
const BATCH: usize = 4;

impl EditionPrint<'_> {
    /// Sets the rules on the print's paper, if the game has any. Rules that cannot be set cost only their own pages.
    pub fn add_rules(
        &mut self,
        project: &Project,
        credits: &mut Credits,
        report: &mut Report,
    ) -> Result<()> {
        let is_wanted = exists(self.game) && self.options.rulebook != Some(false);
        let Some(page) = self.options.page().filter(|_| is_wanted) else {
            return Ok(());
        };
        let mut rulebook = match Typesetter::default().set(project, self.game, page) {
            Ok(rulebook) => rulebook,
            Err(problem) => {
                report.problems.push(problem);
                return Ok(());
            }
        };
        report.problems.append(&mut rulebook.book.problems);
        credits.merge(Credits::of_icons(rulebook.library_icons));
        for pages in rulebook.book.pages.chunks(BATCH) {
            let mut scenes: Vec<Scene> = pages.iter().map(|page| page.scene.clone()).collect();
            for scene in &mut scenes {
                scene.limit_resolution(self.options.dpi());
            }
            let scenes: Vec<&Scene> = scenes.iter().collect();
            for face in self.pdfs.fronts.add_scenes(&scenes)? {
                match face {
                    Ok(face) => self.run.rules.push(face),
                    Err(problem) => report.problems.push(problem),
                }
            }
        }
        Ok(())
    }
}

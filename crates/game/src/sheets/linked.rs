//! A link to one tab of a Google Sheet, which has that tab as its deck and the others as look-up tables.

use overhand_problem::{Kind, Problem};
use overhand_project::settings::Mention;
use overhand_sheet::{Options, Workbook};

use super::Reader;
use crate::{Result, messages};

impl Reader<'_> {
    /// Reads a sheet. A worksheet that `options` names stands over the tab that a link names.
    pub(super) fn workbook(&mut self, sheet: &Mention, options: Options) -> Result<Workbook> {
        let Some(link) = overhand_fetch::whole_workbook(&sheet.text) else {
            return self.file(sheet, options);
        };
        let whole = Mention {
            text: link,
            place: sheet.place.clone(),
        };
        if options.worksheet.is_some() {
            return self.file(&whole, options);
        }

        // A downloaded workbook does not say which tab has which `gid`, so the tab is fetched by itself.
        let known_problems = self.problems.len();
        let mut workbook = self.file(sheet, options)?;
        let problems_of_tab = self.problems.len();
        match self.file(&whole, Options::default()) {
            Ok(all) => workbook
                .others
                .extend(all.others.into_iter().chain(all.decks)),
            Err(failure) => {
                let wording = messages::other_tabs_unread(failure.whole_text());
                self.problems
                    .push(Problem::warning(Kind::CannotFetch, wording).at(sheet.place.clone()));
            }
        }
        if problems_of_tab > known_problems {
            // The tab's own warning already says that the sheet cannot be had.
            self.problems.truncate(problems_of_tab);
        }
        Ok(workbook)
    }
}

//! Sets the rulebook for the page.

use overhand_game::rulebook::{file_of, missing_translation};

use crate::protocol::{
    EditionName, ProblemView, RulebookFile, RulebookPage, RulebookRequest, RulebookView,
};
use crate::tasks::rulebook_options;
use crate::{Result, Studio};

impl Studio {
    /// Where an edition's rules are written.
    pub fn rulebook_file(&self, edition: &EditionName) -> Result<RulebookFile> {
        let game = &self.loaded(edition)?.game;
        Ok(RulebookFile {
            file: file_of(game).map(str::to_owned),
            missing_translation: missing_translation(game),
        })
    }

    /// Sets an edition's rules. No page is painted until its picture is asked for.
    pub fn rulebook(&self, request: &RulebookRequest) -> Result<RulebookView> {
        self.note_page_is_waiting();
        let loaded = self.loaded(&request.edition.clone().unwrap_or_default())?;
        let size = rulebook_options(&request.print)?.page(&loaded.game)?;
        let book = self
            .typesetter
            .set_loaded(&loaded, size, request.text.as_deref())?
            .book;
        let mut pages = Vec::new();
        for page in book.pages {
            pages.push(RulebookPage {
                hash: self.pictures.keep(page.scene),
                first_line: page.first_line,
            });
        }
        Ok(RulebookView {
            width: size.width,
            height: size.height,
            pages,
            problems: book.problems.iter().map(ProblemView::from).collect(),
        })
    }
}

//! Lets a card that is too full run on over further faces.
//!
//! The slots that are marked `continues` are shared out among the faces, in the order in which they are written. Each
//! face is drawn by the same template, which reads `continuation` to learn which one it is drawing.

mod strands;

use overhand_problem::Problem;

pub(crate) use strands::{Portion, holds_continuing};

use crate::element::{Card, Resolver};
use crate::page::{Binding, Page};
use crate::{Assets, Face, Subject, Template};
use strands::{Progress, Strands};

/// A card that needs more faces than this is left to overflow.
const MOST_FACES: usize = 200;

impl Template {
    /// Draws a card on as many faces as it needs. Those after the first are in its [`Face::rest`].
    pub fn draw_continued(
        &self,
        subject: Subject<'_>,
        binding: impl FnOnce() -> Binding,
    ) -> Result<Face, Problem> {
        let whole = self.draw(subject)?;
        if !whole.is_too_full {
            return Ok(whole);
        }
        let binding = binding();
        let Some(portions) = self.portions(subject, binding)? else {
            return Ok(whole);
        };
        let mut faces = Vec::new();
        for (index, portion) in portions.iter().enumerate() {
            let page = Page {
                number: index + 1,
                count: portions.len(),
                binding,
            };
            faces.push(self.draw_page(subject, page, Some(portion))?);
        }
        let mut first = faces.remove(0);
        first.rest = faces;
        Ok(first)
    }

    /// What each face shows. There is no answer if the template has no room for some of it on any face.
    fn portions(
        &self,
        subject: Subject<'_>,
        binding: Binding,
    ) -> Result<Option<Vec<Portion>>, Problem> {
        let mut portions = Vec::new();
        let mut progress = Progress::default();
        for number in 1..=MOST_FACES {
            // Every face is measured with room for the mark that says that more follows.
            let page = Page {
                number,
                count: number + 1,
                binding,
            };
            let mut card = Resolver::new(subject, page).card(self)?;
            let strands = Strands::take_from(&mut card.elements, &progress);
            if !strands.carry_on(&progress) {
                return Ok(None);
            }
            let count =
                strands.at_a_pause(self.most_that_fit(&mut card, &strands, subject.assets)?);
            // A first face may be full without any of them, but a later one would be followed by its like for ever.
            if count == 0 && number > 1 {
                return Ok(None);
            }
            let portion = strands.portion(count);
            strands.note_progress(&portion, &mut progress);
            portions.push(portion);
            if count == strands.piece_count() {
                return Ok(Some(portions));
            }
        }
        Ok(None)
    }

    /// How many of the pieces that are left fit on one face.
    fn most_that_fit(
        &self,
        card: &mut Card,
        strands: &Strands,
        assets: &dyn Assets,
    ) -> Result<usize, Problem> {
        /// More words than this are tried only once this many are known to fit, so that a huge text is never set whole.
        const FIRST_STRIDE: usize = 256;
        let mut fitting = 0;
        let mut too_many = strands.piece_count() + 1;
        while too_many - fitting > 1 {
            let count = ((fitting + too_many) / 2).min(fitting * 2 + FIRST_STRIDE);
            strands.show(&strands.portion(count), &mut card.elements);
            if self.has_room(card, assets)? {
                fitting = count;
            } else {
                too_many = count;
            }
        }
        Ok(fitting)
    }
}

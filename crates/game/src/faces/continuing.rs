//! Puts the faces that a long text runs on to where they belong: on the card's back, or on further cards.

use overhand_paint::Digester;
use overhand_paint::Group;
use overhand_paint::kurbo::{Affine, Size};
use overhand_problem::{Kind, Problem};
use overhand_template::{Binding, Face};

use super::{Drafter, Drawn, WithBack};
use crate::edition::Pile;
use crate::model::Card;
use crate::{Result, messages};

impl Drafter<'_> {
    /// Where the rest of a card's front goes.
    pub(super) fn binding(&self, pile: &Pile, card: &Card) -> Binding {
        if self.is_one_sided {
            return Binding::OneSided;
        }
        let any_front = self.game.catalog.picture();
        let is_taken = self.keeps_text_off_backs
            || matches!(self.game.back_of(pile, card, any_front), Ok(Some(_)))
            || self.template.is_some_and(|entry| entry.is_back())
            || card.proxy.as_ref().is_some_and(|it| it.second.is_some())
            || pile.backs.values().any(|row| *row == card.row);
        if is_taken {
            Binding::BackTaken
        } else {
            Binding::BothSides
        }
    }

    /// Takes the face that continues a front on its own back, if that is where it goes.
    pub(super) fn continued_back(&self, card: &Card, front: &mut Face) -> Option<Face> {
        if front.rest.is_empty() || self.binding(self.pile, card) != Binding::BothSides {
            return None;
        }
        let back = front.rest.remove(0);
        front.hash = Digester::default()
            .digest(front.hash)
            .digest(back.hash)
            .finish();
        Some(back)
    }

    /// Makes further cards of the faces that are left over from a card's front and back.
    pub(super) fn add_further_cards(
        &self,
        card: &Card,
        with_back: WithBack,
        drawn: &mut Drawn,
    ) -> Result<()> {
        for (face, continues_back) in [
            (&mut drawn.front, false),
            (&mut drawn.beside, false),
            (&mut drawn.back, true),
        ] {
            let Some(face) = face else { continue };
            let mut rest = std::mem::take(&mut face.rest).into_iter();
            while let Some(front) = rest.next() {
                let mut back = None;
                if !self.is_one_sided {
                    back = rest.next();
                }
                // The cards of one text are printed together, so a change to any of them is a change to the first.
                for further in std::iter::once(&front).chain(&back) {
                    let mut both = Digester::default();
                    face.hash = both.digest(face.hash).digest(further.hash).finish();
                }
                if back.is_none() && !self.is_one_sided {
                    back = self.plain_back(card, &front, with_back)?;
                }
                drawn.further.push(Drawn {
                    front: Some(front),
                    back,
                    continues_back,
                    ..Drawn::default()
                });
            }
        }
        Ok(())
    }

    /// The back that a card with an answer shows while it lies face down on a table. Any other card has none.
    pub fn back_over_answer(&self, card: &Card, front: &Face) -> Result<Option<Face>> {
        if !self.pile.deck.settings.piece.is_card() || !self.pile.has_answer(card) {
            return Ok(None);
        }
        self.plain_back(card, front, WithBack::Always)
    }

    /// The back of a further card that has no text for it: the one that the card's whole deck has, and never an answer.
    fn plain_back(&self, card: &Card, front: &Face, with_back: WithBack) -> Result<Option<Face>> {
        if with_back == WithBack::No {
            return Ok(None);
        }
        let template = self.game.template_of(self.pile, card, &mut Vec::new())?;
        let mut back = self.game.shared_back(self.pile, card, template)?;
        if back.is_none() && with_back == WithBack::Always {
            back = self.game.usual_back(self.pile, card, template);
        }
        back.map(|back| self.back(back, card, front)).transpose()
    }

    /// Says that some cards of the deck continue. It is the same for each of them, so a report has it once.
    pub(super) fn continuation_note(&self) -> Problem {
        Problem::note(Kind::TextContinues, messages::long_texts_continue())
            .hint(messages::shorten_or_enlarge())
            .at(self.pile.deck.table.place.clone())
    }
}

/// One wide face that shows several side by side, as a folded card does when it is opened out.
pub fn unfolded(faces: Vec<Face>) -> Option<Face> {
    let mut faces = faces.into_iter();
    let mut whole = faces.next()?;
    for face in faces {
        let Size { width, height } = whole.scene.size;
        if whole.scene.nodes.len() > 1 {
            let nodes = std::mem::take(&mut whole.scene.nodes);
            whole.scene.nodes = vec![Group::clipped(nodes, whole.scene.size.to_rect()).into()];
        }
        let panel = Group::clipped(face.scene.nodes, face.scene.size.to_rect());
        let moved = Group::moved(vec![panel.into()], Affine::translate((width, 0.0)));
        whole.scene.nodes.push(moved.into());
        whole.scene.size = Size::new(width + face.scene.size.width, height);
        whole.cut = whole.scene.size.to_rect().into();
        whole.shape = "rectangle";
    }
    Some(whole)
}

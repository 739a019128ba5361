//! Works out which cards and zones a move is about, without changing anything.

use std::slice;
use std::sync::Arc;

use overhand_hud::Viewer;

use super::reach::MustSee::{self, EitherSide, Face};
use super::{Act, Destination, MOST_AT_ONCE, Move, Planned};
use crate::board::Board;
use crate::geometry::Point;
use crate::play::{LONGEST_LABEL, is_loose};
use crate::refusal::{Outcome, Refusal, clean_line};
use crate::setup::{Zone, hand_of};

const WHOLE_PILE: u32 = u32::MAX;

/// The ids of the areas that a sliding pile leaves and enters. Outside every area there is none.
#[derive(PartialEq)]
struct Crossing {
    from: Option<String>,
    to: Option<String>,
}

impl Crossing {
    fn changes_area(&self) -> bool {
        self.from != self.to
    }
}

impl Board {
    pub(crate) fn plan(&self, viewer: &Viewer, wanted: &Move) -> Outcome<Planned> {
        let on_cards =
            |act, handles: &[String], must_see| self.plan_on_cards(viewer, act, handles, must_see);
        let on_top = |act, pile: &str, count| self.plan_on_top(viewer, act, pile, count);
        match wanted {
            Move::Carry { cards, to, side } => {
                let act = Act::Carry {
                    to: to.clone(),
                    side: *side,
                };
                self.send_to(viewer, on_cards(act, cards, EitherSide)?, to)
            }
            Move::Take {
                pile,
                count,
                to,
                side,
            } => {
                let act = Act::Carry {
                    to: to.clone(),
                    side: *side,
                };
                self.send_to(viewer, on_top(act, pile, count.unwrap_or(WHOLE_PILE))?, to)
            }
            Move::Discard(discard) => self.plan_discard(discard),
            Move::UntapAll => self.plan_untap(viewer),
            Move::Mulligan => self.plan_mulligan(viewer),
            Move::Copy { card, count } => self.plan_copy(viewer, card, *count),
            Move::Slide { piles, by } => self.plan_slide(piles, *by),
            Move::Draw { pile, count } => self.plan_draw(viewer, pile.as_deref(), *count),
            Move::Deal { pile, count } => {
                let total = count.saturating_mul(self.kit.setup.seats.len() as u32);
                on_top(Act::Deal { count: *count }, pile, total)
            }
            Move::Shuffle(pile) => on_top(Act::Shuffle, pile, WHOLE_PILE),
            Move::Cut(pile) => on_top(Act::Cut, pile, WHOLE_PILE),
            Move::Recall(pile) => self.plan_recall(viewer, pile),
            Move::Flip(cards) => on_cards(Act::Flip, cards, EitherSide),
            Move::FlipPile(pile) => on_top(Act::FlipPile, pile, WHOLE_PILE),
            Move::Transform(cards) => on_cards(Act::Transform, cards, Face),
            Move::Turn { cards, quarters } => on_cards(
                Act::Turn {
                    quarters: quarters % 4,
                },
                cards,
                EitherSide,
            ),
            Move::Count { card, name, by } => {
                let name = clean_line(name, LONGEST_LABEL)?;
                on_cards(
                    Act::Count { name, by: *by },
                    slice::from_ref(card),
                    EitherSide,
                )
            }
            Move::Search(pile) => on_top(Act::Search, pile, WHOLE_PILE),
            Move::Peek { pile, count } => on_top(Act::Peek, pile, *count),
            Move::PeekCard(card) => on_cards(Act::Peek, slice::from_ref(card), EitherSide),
            Move::Reveal { cards, seat } => {
                if let Some(seat) = seat
                    && self.kit.setup.seat(seat).is_none()
                {
                    return Err(Refusal::Gone);
                }
                on_cards(Act::Reveal { seat: seat.clone() }, cards, Face)
            }
        }
    }

    /// A plan that starts from a pile, and has no zone to go to yet.
    pub(super) fn plan_from(&self, pile: Arc<str>, act: Act, cards: Vec<u32>) -> Planned {
        Planned {
            from: self.zone_id_of(&pile),
            to: None,
            act,
            cards,
            pile,
        }
    }

    /// Plans an act on the cards with these handles. It starts from the pile of the first.
    pub(super) fn plan_on_cards(
        &self,
        viewer: &Viewer,
        act: Act,
        handles: &[String],
        must_see: MustSee,
    ) -> Outcome<Planned> {
        let cards = self.reach_all(viewer, handles, must_see)?;
        let (pile, _) = self.play.find(cards[0]).ok_or(Refusal::Gone)?;
        Ok(self.plan_from(pile.clone(), act, cards))
    }

    /// Plans an act on the top `count` cards of a pile.
    fn plan_on_top(&self, viewer: &Viewer, act: Act, pile: &str, count: u32) -> Outcome<Planned> {
        let pile = self.reach_pile(viewer, pile)?;
        let cards = self.play.top(&pile, count as usize);
        if cards.is_empty() {
            return Err(Refusal::Empty);
        }
        Ok(self.plan_from(pile, act, cards))
    }

    /// Completes a plan with the zone that its cards go to.
    fn send_to(&self, viewer: &Viewer, mut planned: Planned, to: &Destination) -> Outcome<Planned> {
        planned.to = match to {
            Destination::Felt { x, y } => self.area_id_at(Point::new(*x, *y)),
            Destination::Pile { pile, .. } if self.play.piles.contains_key(&**pile) => {
                self.zone_id_of(pile)
            }
            Destination::Pile { .. } => return Err(Refusal::Gone),
        };
        if self.amounts_to_draw(viewer, &planned) {
            planned.act = Act::Draw { to: to.clone() };
        }
        Ok(planned)
    }

    fn area_id_at(&self, place: Point) -> Option<String> {
        let setup = &self.kit.setup;
        setup
            .area_at(setup.on_felt(place))
            .map(|area| area.id.clone())
    }

    /// Taking the top of a deck into one's own hand is a draw however it is done, unless one is looking at that deck.
    fn amounts_to_draw(&self, viewer: &Viewer, planned: &Planned) -> bool {
        let Some(seat) = &viewer.seat else {
            return false;
        };
        let is_looking = self
            .looks
            .get(&viewer.party())
            .is_some_and(|look| look.pile == planned.pile);
        planned.to == Some(hand_of(seat))
            && self
                .kit
                .setup
                .zone(&planned.pile)
                .is_some_and(Zone::is_deck)
            && !is_looking
            && planned.cards == self.play.top(&planned.pile, planned.cards.len())
    }

    fn plan_draw(&self, viewer: &Viewer, pile: Option<&str>, count: u32) -> Outcome<Planned> {
        let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
        let pile = match pile {
            Some(pile) => pile,
            None => &self.kit.setup.deck_of(seat).ok_or(Refusal::Empty)?.id,
        };
        let hand = Destination::top_of(hand_of(seat));
        let planned = self.plan_on_top(viewer, Act::Draw { to: hand.clone() }, pile, count)?;
        self.send_to(viewer, planned, &hand)
    }

    fn plan_recall(&self, viewer: &Viewer, zone: &str) -> Outcome<Planned> {
        let started_there = self.play.pieces().filter(|(_, piece)| *piece.home == *zone);
        let cards: Vec<u32> = started_there.map(|(_, piece)| piece.uid).collect();
        if cards.is_empty() {
            return Err(Refusal::Empty);
        }
        Ok(self.plan_from(self.reach_pile(viewer, zone)?, Act::Recall, cards))
    }

    fn crossing_of(&self, id: &str, by: Point) -> Outcome<Crossing> {
        let pile = self.play.piles.get(id).ok_or(Refusal::Gone)?;
        if !is_loose(id) {
            return Err(Refusal::NotAllowed);
        }
        Ok(Crossing {
            from: self.zone_id_of(id),
            to: self.area_id_at(Point::new(pile.x + by.x, pile.y + by.y)),
        })
    }

    /// The scripts are asked about a slide as one move from area to area, which is the first such move that it holds.
    /// Piles that would change area in some other way stay where they are, since the scripts were not asked about them.
    fn plan_slide(&self, piles: &[String], by: Point) -> Outcome<Planned> {
        let mut crossings = Vec::new();
        for id in piles.iter().take(MOST_AT_ONCE) {
            crossings.push(self.crossing_of(id, by)?);
        }
        let first_change = crossings.iter().find(|crossing| crossing.changes_area());
        let asked = first_change
            .or(crossings.first())
            .ok_or(Refusal::Malformed)?;

        let mut cards = Vec::new();
        let mut moved = Vec::new();
        for (id, crossing) in piles.iter().zip(&crossings) {
            if crossing == asked {
                cards.extend(self.play.uids(id));
            }
            if crossing == asked || !crossing.changes_area() {
                moved.push(id.clone());
            }
        }
        moved.sort_by_key(|id| (self.play.piles[&**id].z, id.clone()));
        moved.dedup();
        Ok(Planned {
            act: Act::Slide { piles: moved, by },
            cards,
            pile: piles[0].as_str().into(),
            from: asked.from.clone(),
            to: asked.to.clone(),
        })
    }
}

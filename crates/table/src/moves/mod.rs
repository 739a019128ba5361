//! What players do to cards. A request is first worked out, then put to the scripts, and only then done.

mod acts;
mod carrying;
mod fanning;
mod magic;
mod owners;
mod tokens;

use std::sync::Arc;

use overhand_hud::Viewer;

use crate::board::Board;
use crate::play::is_loose;
use crate::protocol::{Destination, Refusal, Request, Shape, Side};
use crate::setup::hand_of;

pub(crate) use acts::{LONGEST_LABEL, MOST_NAMED, set_counter};

const MOST_AT_ONCE: usize = 600;

pub(crate) type Outcome<T> = Result<T, Refusal>;

/// A move that the viewer is able to make.
pub(crate) struct Planned {
    pub act: Act,
    pub cards: Vec<u32>,
    /// The pile that it starts from.
    pub pile: Arc<str>,
    /// Zones.
    pub from: Option<String>,
    pub to: Option<String>,
}

pub(crate) enum Act {
    Move(Destination, Option<Side>),
    Draw(Destination),
    Slide(Vec<String>, f32, f32),
    Deal(u32),
    Shuffle,
    Cut,
    Recall,
    Flip,
    FlipPile,
    Transform,
    Turn(u8),
    Count(String, i32),
    Search,
    Peek,
    Reveal(Option<String>),
    /// Holds the seat that takes it.
    Mulligan(String),
    /// Holds how many copies are made.
    Copy(u32),
}

impl Act {
    /// What scripts call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Move(..) | Self::Slide(..) => "move",
            Self::Draw(_) => "draw",
            Self::Deal(_) => "deal",
            Self::Shuffle => "shuffle",
            Self::Cut => "cut",
            Self::Recall => "recall",
            Self::Flip | Self::FlipPile => "flip",
            Self::Transform => "transform",
            Self::Turn(_) => "turn",
            Self::Count(..) => "count",
            Self::Search => "search",
            Self::Peek => "peek",
            Self::Reveal(_) => "reveal",
            Self::Mulligan(_) => "mulligan",
            Self::Copy(_) => "copy",
        }
    }
}

/// One line of text with no control characters, if it is no longer than `longest`.
pub(crate) fn line(text: &str, longest: usize) -> Outcome<String> {
    let is_steering =
        |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let clean = text.replace(char::is_control, " ").replace(is_steering, "");
    if text.chars().count() <= longest {
        Ok(clean.trim().to_owned())
    } else {
        Err(Refusal::Malformed)
    }
}

impl Board {
    /// The card that a handle means to this viewer now, and whether they see its face.
    pub(crate) fn reach(&self, viewer: &Viewer, handle: &str) -> Outcome<(u32, bool)> {
        let handle = u64::from_str_radix(handle, 16).map_err(|_| Refusal::Gone)?;
        let look = self.looks.get(&viewer.party());
        if let Some((_, uid)) = look
            .into_iter()
            .flat_map(|look| &look.cards)
            .find(|(ticket, _)| *ticket == handle)
        {
            return Ok((*uid, true));
        }
        let (pile, piece) = self
            .play
            .pieces()
            .find(|(_, piece)| piece.handle == handle)
            .ok_or(Refusal::Gone)?;
        let is_in_view = self
            .in_view(pile, viewer)
            .iter()
            .any(|own| own.uid == piece.uid);
        if is_in_view {
            Ok((piece.uid, self.sees_face(pile, piece, viewer)))
        } else {
            Err(Refusal::Gone)
        }
    }

    fn reach_all(&self, viewer: &Viewer, handles: &[String], must_see: bool) -> Outcome<Vec<u32>> {
        if handles.is_empty() || handles.len() > MOST_AT_ONCE {
            return Err(Refusal::Malformed);
        }
        let mut uids = Vec::new();
        for handle in handles {
            match self.reach(viewer, handle)? {
                (_, false) if must_see => return Err(Refusal::NotAllowed),
                (uid, _) if !uids.contains(&uid) => uids.push(uid),
                _ => {}
            }
        }
        Ok(uids)
    }

    /// A pile that the viewer may take from: any but another's hand.
    fn open_pile(&self, viewer: &Viewer, id: &str) -> Outcome<Arc<str>> {
        let (id, _) = self.play.piles.get_key_value(id).ok_or(Refusal::Gone)?;
        let is_anothers = self
            .kit
            .setup
            .zone(id)
            .is_some_and(|zone| zone.shape == Shape::Hand && zone.seat != viewer.seat);
        if is_anothers {
            Err(Refusal::NotAllowed)
        } else {
            Ok(id.clone())
        }
    }

    fn zone_at(&self, destination: &Destination) -> Outcome<Option<String>> {
        let zone = match destination {
            Destination::Pile { pile, .. } if !self.play.piles.contains_key(&**pile) => {
                return Err(Refusal::Gone);
            }
            Destination::Pile { pile, .. } => self.zone_of(pile),
            Destination::Felt { x, y } => {
                let (x, y) = self.kit.setup.on_felt(*x, *y);
                self.kit.setup.area_at(x, y)
            }
        };
        Ok(zone.map(|zone| zone.id.clone()))
    }

    /// A slide is put to the scripts as a move of the piles that it takes from one area to another, if any.
    fn plan_slide(&self, piles: Vec<String>, x: f32, y: f32) -> Outcome<Planned> {
        let crossing = |id: &String| {
            let pile = self.play.piles.get(&**id).ok_or(Refusal::Gone)?;
            let to = self.zone_at(&Destination::Felt {
                x: pile.x + x,
                y: pile.y + y,
            })?;
            if is_loose(id) {
                Ok((self.zone_of(id).map(|zone| zone.id.clone()), to))
            } else {
                Err(Refusal::NotAllowed)
            }
        };
        let ways = piles
            .iter()
            .take(MOST_AT_ONCE)
            .map(crossing)
            .collect::<Outcome<Vec<_>>>()?;
        let way = ways
            .iter()
            .find(|(from, to)| from != to)
            .or(ways.first())
            .ok_or(Refusal::Malformed)?;
        // Those that would cross some other way stay, as the scripts were not asked about them.
        let each = || piles.iter().zip(&ways);
        let cards = each()
            .filter(|(_, own)| *own == way)
            .flat_map(|(id, _)| self.play.top(id, usize::MAX))
            .collect();
        let mut moved: Vec<String> = each()
            .filter(|(_, own)| *own == way || own.0 == own.1)
            .map(|(id, _)| id.clone())
            .collect();
        moved.sort_by_key(|id| (self.play.piles[&**id].z, id.clone()));
        moved.dedup();
        let (from, to) = way.clone();
        Ok(Planned {
            pile: piles[0].as_str().into(),
            act: Act::Slide(moved, x, y),
            cards,
            from,
            to,
        })
    }

    pub(crate) fn plan(&self, viewer: &Viewer, request: Request) -> Outcome<Planned> {
        let named = |act, handles: &[String], must_see| {
            let cards = self.reach_all(viewer, handles, must_see)?;
            Ok((
                act,
                self.play.find(cards[0]).ok_or(Refusal::Gone)?.0.clone(),
                cards,
            ))
        };
        let top = |act, pile: &str, count: u32| {
            let (pile, cards) = (
                self.open_pile(viewer, pile)?,
                self.play.top(pile, count as usize),
            );
            if cards.is_empty() {
                Err(Refusal::Empty)
            } else {
                Ok((act, pile, cards))
            }
        };
        let (act, pile, cards) = match request {
            Request::Slide { piles, x, y } => return self.plan_slide(piles, x, y),
            Request::UntapAll => return self.plan_untap(viewer),
            Request::Mulligan => return self.plan_mulligan(viewer),
            Request::Copy { card, count } => return self.plan_copy(viewer, card, count),
            Request::Move { cards, to, side } => named(Act::Move(to, side), &cards, false),
            Request::Take {
                pile,
                count,
                to,
                side,
            } => top(Act::Move(to, side), &pile, count.unwrap_or(u32::MAX)),
            Request::Draw { pile, count } => {
                let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
                let pile = pile
                    .or_else(|| Some(self.kit.setup.deck_of(seat)?.id.clone()))
                    .ok_or(Refusal::Empty)?;
                top(
                    Act::Draw(Destination::Pile {
                        pile: hand_of(seat),
                        index: None,
                    }),
                    &pile,
                    count,
                )
            }
            Request::Deal { pile, count } => top(
                Act::Deal(count),
                &pile,
                count.saturating_mul(self.kit.setup.seats.len() as u32),
            ),
            Request::Shuffle { pile } => top(Act::Shuffle, &pile, u32::MAX),
            Request::Cut { pile } => top(Act::Cut, &pile, u32::MAX),
            Request::FlipPile { pile } => top(Act::FlipPile, &pile, u32::MAX),
            Request::Search { pile } => top(Act::Search, &pile, u32::MAX),
            Request::Peek { pile, count } => top(Act::Peek, &pile, count),
            Request::Recall { pile } => {
                let strays = self.play.pieces().filter(|(_, piece)| *piece.home == *pile);
                let cards: Vec<u32> = strays.map(|(_, piece)| piece.uid).collect();
                if cards.is_empty() {
                    Err(Refusal::Empty)
                } else {
                    Ok((Act::Recall, self.open_pile(viewer, &pile)?, cards))
                }
            }
            Request::Flip { cards } => named(Act::Flip, &cards, false),
            Request::Transform { cards } => named(Act::Transform, &cards, true),
            Request::Turn { cards, quarters } => named(Act::Turn(quarters % 4), &cards, false),
            Request::Count { card, name, by } => {
                named(Act::Count(line(&name, LONGEST_LABEL)?, by), &[card], false)
            }
            Request::PeekCard { card } => named(Act::Peek, &[card], false),
            Request::Reveal {
                seat: Some(seat), ..
            } if !self.kit.setup.seat_ids().contains(&seat) => Err(Refusal::Gone),
            Request::Reveal { cards, seat } => named(Act::Reveal(seat), &cards, true),
            _ => Err(Refusal::Malformed),
        }?;
        let from = self.zone_of(&pile).map(|zone| zone.id.clone());
        let to = match &act {
            Act::Move(to, _) | Act::Draw(to) => self.zone_at(to)?,
            _ => None,
        };
        // The top of a deck taken to one's own hand is a draw, however it was done.
        let is_draw = viewer.seat.as_deref().map(hand_of) == to
            && self
                .kit
                .setup
                .zone(&pile)
                .is_some_and(|zone| zone.shape == Shape::Stack && zone.deck.is_some())
            && self
                .looks
                .get(&viewer.party())
                .is_none_or(|look| look.pile != pile)
            && cards == self.play.top(&pile, cards.len());
        let act = match act {
            Act::Move(to, _) if is_draw && viewer.seat.is_some() => Act::Draw(to),
            act => act,
        };
        Ok(Planned {
            act,
            cards,
            pile,
            from,
            to,
        })
    }
}

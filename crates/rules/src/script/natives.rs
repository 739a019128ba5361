//! The functions through which the prelude reads and moves cards, rolls dice and records a game's result.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use overhand_problem::Text;
use rand::RngExt as _;
use serde_json::json;

use super::cut_to;
use super::datum::Datum;
use crate::board::Board;
use crate::messages;
use crate::moves::Destination;
use crate::play::{LONGEST_LABEL, Piece, is_loose};
use crate::progress::{Ending, Measure};
use crate::setup::Shape;

/// The most names that one game may give to `table.measure`.
pub const MOST_MEASURES: usize = 100;
const LONGEST_MEASURE_NAME: usize = 80;

/// What a function gives: its value, or the error to throw.
type Answer = Result<Datum, Text>;

/// One of the functions.
pub(super) type Native = fn(&mut Request<'_>) -> Answer;

/// Each function, with the name that the prelude has for it.
pub(super) const NATIVES: [(&str, Native); 20] = [
    ("call", call),
    ("facts", facts),
    ("face", face),
    ("name", name),
    ("cards", cards),
    ("count", count),
    ("find", find),
    ("counters", counters),
    ("move", carry),
    ("draw", draw),
    ("deal", deal),
    ("shuffle", shuffle),
    ("flip", flip),
    ("turn", turn),
    ("setCounter", set_counter),
    ("reveal", reveal),
    ("roll", roll),
    ("random", random),
    ("finish", finish),
    ("measure", measure),
];

/// One call of a function.
pub(super) struct Request<'a> {
    pub board: &'a mut Board,
    pub faces: &'a mut FaceNumbers,
    pub arguments: &'a [Datum],
}

/// The numbers by which one engine's prelude knows the game's cards, so that it need read each card's row only once.
#[derive(Default)]
pub(super) struct FaceNumbers {
    by_key: HashMap<Arc<str>, i32>,
    keys: Vec<Arc<str>>,
}

impl FaceNumbers {
    fn number_of(&mut self, key: &Arc<str>) -> i32 {
        if let Some(number) = self.by_key.get(key) {
            return *number;
        }
        let number = self.keys.len() as i32;
        self.by_key.insert(key.clone(), number);
        self.keys.push(key.clone());
        number
    }
}

impl<'a> Request<'a> {
    fn argument(&self, position: usize) -> &'a Datum {
        self.arguments.get(position).unwrap_or(&Datum::Nothing)
    }

    fn seat(&self, datum: &'a Datum) -> Result<&'a str, Text> {
        let seat = datum.text()?;
        self.board.kit.setup.check_seat(seat)?;
        Ok(seat)
    }

    fn zone(&self, datum: &'a Datum) -> Result<&'a str, Text> {
        let zone = datum.text()?;
        let setup = &self.board.kit.setup;
        if setup.zone(zone).is_none() {
            let known = setup.zone_ids().join(", ");
            return Err(messages::call_names_no_zone(&cut_to(zone, 80), &known));
        }
        Ok(zone)
    }

    fn optional_zone(&self, position: usize) -> Result<Option<&'a str>, Text> {
        self.argument(position).optional(|zone| self.zone(zone))
    }

    /// Describes those of the cards that are on the table.
    fn describe_uids(&mut self, uids: &[u32]) -> Datum {
        /// With more cards than this, it is quicker to list every card once than to look for each.
        const FEW: usize = 16;
        let play = &self.board.play;
        let mut listed = BTreeMap::new();
        if uids.len() > FEW {
            listed.extend(play.pieces().map(|found| (found.1.uid, found)));
        }
        let mut numbers = Vec::new();
        for uid in uids {
            let found = if uids.len() > FEW {
                listed.get(uid).copied()
            } else {
                play.find(*uid)
            };
            if let Some((pile, piece)) = found {
                describe(self.board, self.faces, pile, [piece], &mut numbers);
            }
        }
        Datum::Numbers(numbers)
    }
}

/// Adds three numbers for each of some cards of one pile: its uid, its face's number, and the rest as `cards.js` reads it.
fn describe<'a>(
    board: &Board,
    faces: &mut FaceNumbers,
    pile: &str,
    pieces: impl IntoIterator<Item = &'a Piece>,
    numbers: &mut Vec<i32>,
) {
    let from_one = |position: Option<usize>| position.map_or(0, |position| position as i32 + 1);
    let setup = &board.kit.setup;
    let zone = board.zone_of(pile).and_then(|own| {
        let mut zones = setup.zones.iter();
        zones.position(|zone| std::ptr::eq(zone, own))
    });
    for piece in pieces {
        let owner = piece.owner.as_ref().and_then(|id| setup.seat_number(id));
        let is_hidden = !board.is_simulated
            && !board.is_public(pile, piece)
            && !board.secrets.is_allowed(piece.uid, None);
        let details = i32::from(piece.up)
            | i32::from(is_hidden) << 1
            | i32::from(!piece.counters.is_empty()) << 2
            | i32::from(piece.quarters % 4) << 3
            | from_one(owner) << 5
            | from_one(zone) << 10;
        numbers.extend([piece.uid as i32, faces.number_of(&piece.card), details]);
    }
}

/// Carries out one of the calls that are for the people at a table, which come as JSON.
fn call(request: &mut Request<'_>) -> Answer {
    let value = request.board.answer_json(request.argument(0).text()?)?;
    Ok(Datum::Text(value.to_string()))
}

fn facts(request: &mut Request<'_>) -> Answer {
    let kit = &request.board.kit;
    let facts = json!({
        "seats": kit.setup.seat_ids(),
        "zones": kit.setup.zone_ids(),
        "variant": kit.variant,
    });
    Ok(Datum::Text(facts.to_string()))
}

/// Gives as JSON what all the copies of a card share.
fn face(request: &mut Request<'_>) -> Answer {
    let number = request.argument(0).count()? as usize;
    let key = request.faces.keys.get(number).map_or("", |key| key);
    let face = request.board.face(key);
    let shared =
        json!({ "id": face.id, "deck": face.deck, "name": face.name, "fields": face.fields });
    Ok(Datum::Text(shared.to_string()))
}

fn name(request: &mut Request<'_>) -> Answer {
    let seat = request.seat(request.argument(0))?;
    Ok(Datum::Text(request.board.seat_name(seat)))
}

/// The ids of the loose piles in an area, in the order in which they were laid down.
fn piles_in_area<'a>(board: &'a Board, area: &str) -> Vec<&'a str> {
    let mut piles = Vec::new();
    for (id, pile) in &board.play.piles {
        if is_loose(id) && board.zone_of(id).is_some_and(|zone| zone.id == area) {
            piles.push((&**id, pile));
        }
    }
    piles.sort_by_key(|(_, pile)| pile.z);
    piles.into_iter().map(|(id, _)| id).collect()
}

/// Describes a zone's cards: a stack's from the top, a row's or a hand's from the left, and an area's as they were laid.
fn cards(request: &mut Request<'_>) -> Answer {
    let zone = request.zone(request.argument(0))?;
    let board = &*request.board;
    let faces = &mut *request.faces;
    let pieces = board.play.cards(zone);
    let mut numbers = Vec::with_capacity(3 * pieces.len());
    match board.shape(zone) {
        Shape::Stack => describe(board, faces, zone, pieces.iter().rev(), &mut numbers),
        Shape::Row | Shape::Hand => describe(board, faces, zone, pieces, &mut numbers),
        Shape::Area => {
            for pile in piles_in_area(board, zone) {
                describe(board, faces, pile, board.play.cards(pile), &mut numbers);
            }
        }
    }
    Ok(Datum::Numbers(numbers))
}

fn count(request: &mut Request<'_>) -> Answer {
    let zone = request.zone(request.argument(0))?;
    let board = &*request.board;
    let mut count = board.play.cards(zone).len();
    if board.shape(zone) == Shape::Area {
        for pile in piles_in_area(board, zone) {
            count += board.play.cards(pile).len();
        }
    }
    Ok(Datum::Number(count as f64))
}

fn find(request: &mut Request<'_>) -> Answer {
    let mut uids = Vec::new();
    for card in request.argument(0).list()? {
        uids.extend(card.optional(Datum::uid)?);
    }
    Ok(request.describe_uids(&uids))
}

/// Gives a card's counters as a list in which each name is followed by its count.
fn counters(request: &mut Request<'_>) -> Answer {
    let mut items = Vec::new();
    if let Some((_, piece)) = request.board.play.find(request.argument(0).uid()?) {
        for (name, count) in &piece.counters {
            items.push(Datum::Text(name.clone()));
            items.push(Datum::Number(f64::from(*count)));
        }
    }
    Ok(Datum::List(items))
}

fn carry(request: &mut Request<'_>) -> Answer {
    let uids = request.argument(0).uids()?;
    let pile = request.zone(request.argument(1))?.to_owned();
    let side = request.argument(2).optional(Datum::side)?;
    let is_to_bottom = request.argument(3).optional(Datum::flag)? == Some(true);
    let index = if is_to_bottom { Some(0) } else { None };
    request
        .board
        .carry(&uids, &Destination::Pile { pile, index }, side);
    Ok(Datum::Nothing)
}

fn draw(request: &mut Request<'_>) -> Answer {
    let seat = request.seat(request.argument(0))?;
    let count = request.argument(1).count()? as usize;
    let from = match request.optional_zone(2)? {
        Some(zone) => zone.to_owned(),
        None => {
            let deck = request.board.kit.setup.deck_of(seat);
            deck.ok_or_else(messages::no_deck_to_draw_from)?.id.clone()
        }
    };
    let drawn = request.board.draw(seat, &from, count);
    Ok(request.describe_uids(&drawn))
}

fn deal(request: &mut Request<'_>) -> Answer {
    let count = request.argument(0).count()?;
    let from = request.optional_zone(1)?;
    request.board.deal_round(from, count);
    Ok(Datum::Nothing)
}

/// The second argument is `state` as JSON, in a game whose cards are followed.
fn shuffle(request: &mut Request<'_>) -> Answer {
    let zone = request.zone(request.argument(0))?;
    request.board.shuffle(zone);
    if let Datum::Text(state) = request.argument(1) {
        request.board.note_mentions(zone, state);
    }
    Ok(Datum::Nothing)
}

fn flip(request: &mut Request<'_>) -> Answer {
    let uids = request.argument(0).uids()?;
    let side = request.argument(1).optional(Datum::side)?;
    request.board.flip(&uids, side);
    Ok(Datum::Nothing)
}

fn turn(request: &mut Request<'_>) -> Answer {
    let uids = request.argument(0).uids()?;
    let quarters = request.argument(1).integer()?.rem_euclid(4) as u8;
    request.board.play.change(
        |piece| uids.contains(&piece.uid),
        |piece| piece.quarters = quarters,
    );
    Ok(Datum::Nothing)
}

fn set_counter(request: &mut Request<'_>) -> Answer {
    let uid = request.argument(0).uid()?;
    let name = cut_to(request.argument(1).text()?, LONGEST_LABEL);
    let count = request.argument(2).integer()?;
    request.board.play.change(
        |piece| piece.uid == uid,
        |piece| piece.set_counter(&name, count),
    );
    Ok(Datum::Nothing)
}

fn reveal(request: &mut Request<'_>) -> Answer {
    let uids = request.argument(0).uids()?;
    let seat = request.argument(1).optional(|seat| request.seat(seat))?;
    let board = &mut *request.board;
    board.remember_shown_cards(&uids, seat);
    if let Some(luck) = &mut board.luck {
        luck.note_handling(&uids);
    }
    if !board.is_simulated {
        board.reveal(&uids, seat.map(str::to_owned));
    }
    Ok(Datum::Nothing)
}

fn roll(request: &mut Request<'_>) -> Answer {
    let sides = request.argument(0).count()?.max(1);
    let number = request.board.chance.random_range(1..=sides);
    Ok(Datum::Number(f64::from(number)))
}

fn random(request: &mut Request<'_>) -> Answer {
    Ok(Datum::Number(request.board.chance.random()))
}

/// Takes the winners, the seats that have scores, and their scores. A game's first result stands.
fn finish(request: &mut Request<'_>) -> Answer {
    let mut ending = Ending::default();
    for winner in request.argument(0).list()? {
        ending.winners.push(request.seat(winner)?.to_owned());
    }
    let setup = &request.board.kit.setup;
    ending.winners.sort_by_key(|seat| setup.seat_number(seat));
    ending.winners.dedup();
    let seats = request.argument(1).optional(Datum::list)?;
    let scores = request.argument(2).optional(Datum::list)?;
    for (seat, score) in seats.unwrap_or(&[]).iter().zip(scores.unwrap_or(&[])) {
        let seat = request.seat(seat)?.to_owned();
        ending.scores.insert(seat, score.number()?);
    }
    request.board.play.progress.ending.get_or_insert(ending);
    Ok(Datum::Nothing)
}

fn measure(request: &mut Request<'_>) -> Answer {
    let name = cut_to(request.argument(0).text()?, LONGEST_MEASURE_NAME);
    let number = match request.argument(1) {
        Datum::Flag(flag) => f64::from(*flag),
        other => other.number()?,
    };
    let measures = &mut request.board.play.progress.measures;
    if let Some(measure) = measures.get_mut(&name) {
        measure.add(number);
    } else if measures.len() < MOST_MEASURES {
        measures.insert(name, Measure::of(number));
    } else {
        return Err(messages::too_many_measures(MOST_MEASURES));
    }
    Ok(Datum::Nothing)
}

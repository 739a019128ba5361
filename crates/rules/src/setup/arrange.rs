//! Finds places for the seats, and for the zones and tokens that name none. Seats face each other in two rows.
//!
//! Zones and tokens form two blocks. The shared block lies in the middle of the table, and the other is repeated in
//! front of every seat.

use super::{Seat, Setup, Shape, Zone, hand_of};
use crate::geometry::{Extent, Point};
use crate::token::{PLAIN_TOKEN_COLOR, TOKEN_SIZE, Token};

/// The space between zones, which leaves room for a zone's name.
const GAP: f32 = 22.0;
/// The space between a seat and its block.
const EDGE: f32 = 34.0;
/// How many cards fit across a row or an area that gives no width.
const CARDS_ACROSS: f32 = 7.0;
const MOST_STACKS_ACROSS: usize = 6;

/// Where the designer wants a zone or a token.
#[derive(Clone, Copy, Default)]
pub(super) struct Placing {
    /// Whether every seat has one. Its coordinates then count from the seat, to its right and away from it.
    pub per_seat: bool,
    pub x: Option<f32>,
    pub y: Option<f32>,
}

/// A zone or a token before it has its place on the table.
pub(super) struct Unplaced<T> {
    pub item: T,
    pub placing: Placing,
}

impl<T> Unplaced<T> {
    pub fn shared(item: T) -> Self {
        Self {
            item,
            placing: Placing::default(),
        }
    }

    pub fn per_seat(item: T) -> Self {
        Self {
            item,
            placing: Placing {
                per_seat: true,
                ..Placing::default()
            },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Shared,
    PerSeat,
}

/// One place where a zone or a token goes, and the seat that it belongs to there.
struct Spot<'a> {
    seat: Option<&'a Seat>,
    place: Point,
}

impl Placing {
    fn block(&self) -> Block {
        if self.per_seat {
            Block::PerSeat
        } else {
            Block::Shared
        }
    }

    fn needs_place_in(&self, block: Block) -> bool {
        self.block() == block && (self.x.is_none() || self.y.is_none())
    }

    /// Fills in the coordinates that the designer left out. `from_front` is measured within a block of this `depth`.
    fn fill_in(&mut self, x: f32, from_front: f32, depth: f32) {
        let y = if self.per_seat {
            from_front + EDGE
        } else {
            depth / 2.0 - from_front
        };
        self.x.get_or_insert(x);
        self.y.get_or_insert(y);
    }

    fn offset(&self) -> Point {
        Point::new(self.x.unwrap_or(0.0), self.y.unwrap_or(0.0))
    }

    fn spots<'a>(&self, seats: &'a [Seat]) -> Vec<Spot<'a>> {
        let offset = self.offset();
        if !self.per_seat {
            return vec![Spot {
                seat: None,
                place: offset,
            }];
        }
        let mut spots = Vec::new();
        for seat in seats {
            let place = if seat.is_far {
                Point::new(seat.x - offset.x, seat.y + offset.y)
            } else {
                Point::new(seat.x + offset.x, seat.y - offset.y)
            };
            spots.push(Spot {
                seat: Some(seat),
                place,
            });
        }
        spots
    }
}

/// Gives everything a place, and makes the felt large enough for it. `card` is the size of the largest card.
pub(super) fn arrange(
    mut seats: Vec<Seat>,
    mut zones: Vec<Unplaced<Zone>>,
    mut tokens: Vec<Unplaced<Token>>,
    card: Extent,
) -> Setup {
    for zone in &mut zones {
        fill_in_size(&mut zone.item, card);
    }
    lay_out_block(Block::PerSeat, &mut zones, &mut tokens, card);
    lay_out_block(Block::Shared, &mut zones, &mut tokens, card);

    let seat_reach = reach_of(Block::PerSeat, &zones, &tokens);
    let shared_reach = reach_of(Block::Shared, &zones, &tokens);
    let seats_across = seats.len().div_ceil(2).max(1) as f32;
    let seat_width = (2.0 * seat_reach.width + GAP).max(5.0 * card.width);
    let seat_depth = seat_reach.height.max(EDGE + 1.3 * card.height);
    let inner_width = (seats_across * seat_width)
        .max(2.0 * shared_reach.width)
        .max(10.0 * card.width);
    let felt = Extent::new(
        inner_width + 2.0 * GAP,
        2.0 * (shared_reach.height + seat_depth),
    );

    place_seats(&mut seats, felt);
    Setup {
        zones: placed_zones(&zones, &seats),
        tokens: placed_tokens(&tokens, &seats),
        seats,
        size: (felt.width, felt.height),
        card,
        ..Setup::default()
    }
}

/// Gives a zone the usual width or height of its shape, where the designer gave none.
fn fill_in_size(zone: &mut Zone, card: Extent) {
    let row_width = CARDS_ACROSS * (card.width + 6.0);
    let usual = match zone.shape {
        Shape::Row => Extent::new(row_width, card.height + 8.0),
        Shape::Area => Extent::new(row_width, 2.0 * card.height + GAP),
        Shape::Stack | Shape::Hand => card,
    };
    if zone.width <= 0.0 {
        zone.width = usual.width;
    }
    if zone.height <= 0.0 {
        zone.height = usual.height;
    }
}

/// From left to right, a block has a grid of tokens, the rows and areas one behind another, and a grid of stacks.
fn lay_out_block(
    block: Block,
    zones: &mut [Unplaced<Zone>],
    tokens: &mut [Unplaced<Token>],
    card: Extent,
) {
    let zones = zones
        .iter_mut()
        .filter(|zone| zone.placing.needs_place_in(block));
    let (stacks, wide_zones): (Vec<_>, Vec<_>) =
        zones.partition(|zone| zone.item.shape == Shape::Stack);
    let tokens: Vec<_> = tokens
        .iter_mut()
        .filter(|token| token.placing.needs_place_in(block))
        .collect();

    let wide_width = wide_zones
        .iter()
        .map(|zone| zone.item.width + GAP)
        .fold(0.0, f32::max);
    let wide_depth: f32 = wide_zones.iter().map(|zone| zone.item.height + GAP).sum();
    let stack_cell = Extent::new(card.width + GAP, card.height + GAP);
    let rows_beside_wide = (wide_depth / stack_cell.height + 0.1) as usize;
    let stack_rows = rows_beside_wide
        .max(stacks.len().div_ceil(MOST_STACKS_ACROSS))
        .max(1);
    let stack_columns = stacks.len().div_ceil(stack_rows);
    let depth = wide_depth.max(stack_rows as f32 * stack_cell.height);
    let token_rows = ((depth / TOKEN_SIZE) as usize).max(1);
    let tokens_width = tokens.len().div_ceil(token_rows) as f32 * (TOKEN_SIZE + GAP);
    let width = tokens_width + wide_width + stack_columns as f32 * stack_cell.width;

    let tokens_left = -width / 2.0;
    for (index, token) in tokens.into_iter().enumerate() {
        let x = tokens_left + middle_of_cell(index / token_rows) * (TOKEN_SIZE + GAP);
        let from_front = middle_of_cell(index % token_rows) * depth / token_rows as f32;
        token.placing.fill_in(x, from_front, depth);
    }
    let wide_left = tokens_left + tokens_width;
    let mut front = 0.0;
    for zone in wide_zones {
        let room = zone.item.height + GAP;
        zone.placing
            .fill_in(wide_left + wide_width / 2.0, front + room / 2.0, depth);
        front += room;
    }
    let stacks_left = wide_left + wide_width;
    for (index, stack) in stacks.into_iter().enumerate() {
        let x = stacks_left + middle_of_cell(index % stack_columns) * stack_cell.width;
        let from_front = middle_of_cell(index / stack_columns) * depth / stack_rows as f32;
        stack.placing.fill_in(x, from_front, depth);
    }
}

/// How many cells from the start of a row the middle of this cell is.
fn middle_of_cell(index: usize) -> f32 {
    index as f32 + 0.5
}

/// How far a block reaches from the middle of the table, or from its seat.
fn reach_of(block: Block, zones: &[Unplaced<Zone>], tokens: &[Unplaced<Token>]) -> Extent {
    let mut reach = Extent::default();
    let mut include = |placing: Placing, size: Extent| {
        if placing.block() == block {
            let offset = placing.offset();
            reach.width = reach.width.max(offset.x.abs() + (size.width + GAP) / 2.0);
            reach.height = reach.height.max(offset.y.abs() + (size.height + GAP) / 2.0);
        }
    };
    for zone in zones {
        include(zone.placing, zone.item.size());
    }
    for token in tokens {
        include(token.placing, Extent::new(TOKEN_SIZE, TOKEN_SIZE));
    }
    reach
}

/// Puts the seats along the near edge and then the far one, so that turns in their order go clockwise.
fn place_seats(seats: &mut [Seat], felt: Extent) {
    let (near, far) = seats.split_at_mut(seats.len().div_ceil(2));
    for seat in far.iter_mut() {
        seat.is_far = true;
    }
    for row in [near, far] {
        let count = row.len() as f32;
        for (index, seat) in row.iter_mut().enumerate() {
            let direction = if seat.is_far { -1.0 } else { 1.0 };
            seat.x = direction * (0.5 - middle_of_cell(index) / count) * felt.width;
            seat.y = direction * felt.height / 2.0;
        }
    }
}

/// Every zone at each of its places, followed by the seats' hands.
fn placed_zones(unplaced: &[Unplaced<Zone>], seats: &[Seat]) -> Vec<Zone> {
    let mut zones = Vec::new();
    for Unplaced { item, placing } in unplaced {
        for Spot { seat, place } in placing.spots(seats) {
            let mut zone = Zone {
                x: place.x,
                y: place.y,
                ..item.clone()
            };
            if let Some(seat) = seat {
                zone.id = format!("{}.{}", seat.id, item.id);
                zone.seat = Some(seat.id.clone());
            }
            zones.push(zone);
        }
    }
    for seat in seats {
        zones.push(Zone {
            id: hand_of(&seat.id),
            name: "Hand".to_owned(),
            shape: Shape::Hand,
            seat: Some(seat.id.clone()),
            x: seat.x,
            y: seat.y,
            ..Zone::default()
        });
    }
    zones
}

/// Every token at each of its places, numbered from 1. One that has no colour takes its seat's.
fn placed_tokens(unplaced: &[Unplaced<Token>], seats: &[Seat]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for Unplaced { item, placing } in unplaced {
        for Spot { seat, place } in placing.spots(seats) {
            let mut token = Token {
                id: tokens.len() as u32 + 1,
                x: place.x,
                y: place.y,
                ..item.clone()
            };
            if token.color.is_empty() {
                token.color = seat
                    .map_or(PLAIN_TOKEN_COLOR, |seat| &seat.color)
                    .to_owned();
            }
            tokens.push(token);
        }
    }
    tokens
}

//! Finds places for the seats, and for the zones and tokens that name none. Seats face each other in two rows.

use super::{Plan, Seat, Setup, Zone, hand_of};
use crate::protocol::{Shape, Token};

/// Leaves room for a zone's name.
const GAP: f32 = 22.0;
const EDGE: f32 = 34.0;
/// The room that a token takes, each way.
pub(crate) const TOKEN: f32 = 52.0;
const CARDS_ACROSS: f32 = 7.0;
const STACKS_ACROSS: usize = 6;
pub(crate) const PLAIN_TOKEN: &str = "#e5b94e";

/// Puts rows and areas one behind another, and stacks in a grid to their right. Gives the size of it all, in which
/// x counts from the middle and y from the front.
fn place_block(
    plans: &mut [Plan<Zone>],
    tokens: &mut [Plan<Token>],
    per_seat: bool,
    (width, height): (f32, f32),
) -> (f32, f32) {
    let mut own: Vec<&mut Plan<Zone>> = plans
        .iter_mut()
        .filter(|plan| plan.per_seat == per_seat)
        .collect();
    for Plan { thing: zone, .. } in own.iter_mut().map(|plan| &mut **plan) {
        let (across, deep) = match zone.shape {
            Shape::Row => (CARDS_ACROSS * (width + 6.0), height + 8.0),
            Shape::Area => (CARDS_ACROSS * (width + 6.0), 2.0 * height + GAP),
            Shape::Stack | Shape::Hand => (width, height),
        };
        zone.width = if zone.width > 0.0 { zone.width } else { across };
        zone.height = if zone.height > 0.0 { zone.height } else { deep };
    }
    own.retain(|plan| plan.x.is_none() || plan.y.is_none());
    let (stacks, wide): (Vec<_>, Vec<_>) = own
        .into_iter()
        .partition(|plan| plan.thing.shape == Shape::Stack);
    let tokens: Vec<_> = tokens
        .iter_mut()
        .filter(|plan| plan.per_seat == per_seat && (plan.x.is_none() || plan.y.is_none()))
        .collect();

    let wide_width = wide
        .iter()
        .map(|plan| plan.thing.width + GAP)
        .fold(0.0, f32::max);
    let wide_depth: f32 = wide.iter().map(|plan| plan.thing.height + GAP).sum();
    let rows = ((wide_depth / (height + GAP) + 0.1) as usize)
        .max(stacks.len().div_ceil(STACKS_ACROSS))
        .max(1);
    let columns = stacks.len().div_ceil(rows);
    let depth = wide_depth.max(rows as f32 * (height + GAP));
    let token_rows = ((depth / TOKEN) as usize).max(1);
    let token_width = tokens.len().div_ceil(token_rows) as f32 * (TOKEN + GAP);
    let whole = token_width + wide_width + columns as f32 * (width + GAP);

    let left = -whole / 2.0;
    for (at, plan) in tokens.into_iter().enumerate() {
        plan.x
            .get_or_insert(left + ((at / token_rows) as f32 + 0.5) * (TOKEN + GAP));
        plan.y
            .get_or_insert(((at % token_rows) as f32 + 0.5) * depth / token_rows as f32);
    }
    let mut front = 0.0;
    for plan in wide {
        plan.x.get_or_insert(left + token_width + wide_width / 2.0);
        plan.y
            .get_or_insert(front + (plan.thing.height + GAP) / 2.0);
        front += plan.thing.height + GAP;
    }
    for (at, plan) in stacks.into_iter().enumerate() {
        plan.x.get_or_insert(
            left + token_width + wide_width + ((at % columns) as f32 + 0.5) * (width + GAP),
        );
        plan.y
            .get_or_insert(((at / columns) as f32 + 0.5) * depth / rows as f32);
    }
    (whole, if whole > 0.0 { depth } else { 0.0 })
}

pub(super) fn arranged(
    mut seats: Vec<Seat>,
    mut zones: Vec<Plan<Zone>>,
    mut tokens: Vec<Plan<Token>>,
    card: (f32, f32),
) -> Setup {
    let had_y: Vec<bool> = zones
        .iter()
        .map(|plan| plan.y.is_some())
        .chain(tokens.iter().map(|plan| plan.y.is_some()))
        .collect();
    place_block(&mut zones, &mut tokens, true, card);
    let (_, middle) = place_block(&mut zones, &mut tokens, false, card);
    let places = zones
        .iter_mut()
        .map(|plan| (plan.per_seat, &mut plan.y))
        .chain(tokens.iter_mut().map(|plan| (plan.per_seat, &mut plan.y)));
    for ((per_seat, y), _) in places.zip(had_y).filter(|(_, had_y)| !had_y) {
        *y = y.map(|y| if per_seat { y + EDGE } else { middle / 2.0 - y });
    }

    // How far things reach from the middle, or from their seat.
    let reach = |per_seat: bool| {
        let zones = zones.iter().map(|plan| {
            (
                plan.per_seat,
                plan.x,
                plan.y,
                plan.thing.width,
                plan.thing.height,
            )
        });
        let all = zones.chain(
            tokens
                .iter()
                .map(|plan| (plan.per_seat, plan.x, plan.y, TOKEN, TOKEN)),
        );
        all.filter(|thing| thing.0 == per_seat).fold(
            (0.0_f32, 0.0_f32),
            |(across, deep), (_, x, y, width, height)| {
                (
                    across.max(x.unwrap_or(0.0).abs() + (width + GAP) / 2.0),
                    deep.max(y.unwrap_or(0.0).abs() + (height + GAP) / 2.0),
                )
            },
        )
    };
    let ((seat_across, seat_deep), (shared_across, shared_deep)) = (reach(true), reach(false));
    let columns = seats.len().div_ceil(2).max(1) as f32;
    let width = (columns * (2.0 * seat_across + GAP).max(5.0 * card.0))
        .max(2.0 * shared_across)
        .max(10.0 * card.0)
        + 2.0 * GAP;
    let size = (
        width,
        2.0 * (shared_deep + seat_deep.max(EDGE + 1.3 * card.1)),
    );

    let (near, far) = (seats.len().div_ceil(2), seats.len() / 2);
    for (at, seat) in seats.iter_mut().enumerate() {
        // Round the table, so that turns in the seats' order go clockwise.
        seat.is_far = at >= near;
        let (facing, place, count) = if seat.is_far {
            (-1.0, at - near, far)
        } else {
            (1.0, at, near)
        };
        (seat.x, seat.y) = (
            facing * (0.5 - (place as f32 + 0.5) / count as f32) * width,
            facing * size.1 / 2.0,
        );
    }
    let spots =
        |per_seat: bool, x: Option<f32>, y: Option<f32>| -> Vec<(Option<&Seat>, f32, f32)> {
            let (x, y) = (x.unwrap_or(0.0), y.unwrap_or(0.0));
            let before = |seat| {
                let seat: &Seat = seat;
                let Seat {
                    x: left,
                    y: front,
                    is_far,
                    ..
                } = *seat;
                if is_far {
                    (Some(seat), left - x, front + y)
                } else {
                    (Some(seat), left + x, front - y)
                }
            };
            if per_seat {
                seats.iter().map(before).collect()
            } else {
                vec![(None, x, y)]
            }
        };
    let placed = zones.iter().flat_map(
        |Plan {
             thing: zone,
             per_seat,
             x,
             y,
         }| {
            spots(*per_seat, *x, *y).into_iter().map(|(seat, x, y)| {
                let id = seat.map_or(zone.id.clone(), |seat| format!("{}.{}", seat.id, zone.id));
                Zone {
                    id,
                    seat: seat.map(|seat| seat.id.clone()),
                    x,
                    y,
                    ..zone.clone()
                }
            })
        },
    );
    let hands = seats.iter().map(|seat| Zone {
        id: hand_of(&seat.id),
        name: "Hand".to_owned(),
        shape: Shape::Hand,
        seat: Some(seat.id.clone()),
        x: seat.x,
        y: seat.y,
        ..Zone::default()
    });
    let zones = placed.chain(hands).collect();
    let placed = tokens.iter().flat_map(
        |Plan {
             thing: token,
             per_seat,
             x,
             y,
         }| {
            spots(*per_seat, *x, *y).into_iter().map(|(seat, x, y)| {
                let usual = seat.map_or(PLAIN_TOKEN, |seat| &seat.color);
                Token {
                    x,
                    y,
                    color: if token.color.is_empty() {
                        usual
                    } else {
                        &token.color
                    }
                    .to_owned(),
                    ..token.clone()
                }
            })
        },
    );
    let tokens = placed
        .zip(1..)
        .map(|(token, id)| Token { id, ..token })
        .collect();
    Setup {
        zones,
        tokens,
        seats,
        size,
        card,
        ..Setup::default()
    }
}

//! Reads the values that grids, tracks and named spaces have in common.

use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::{Rect, Size};
use overhand_press::in_millimetres;
use overhand_problem::{Kind, Problem, Text};

use super::messages;
use crate::Result;
use crate::setting_values::parsed;

/// A whole number from 1 to `most`, if the object has this key.
pub(super) fn count(json: &Json, key: &str, most: u32) -> Result<Option<u32>> {
    parsed(json, key, |typed| match typed.trim().parse() {
        Ok(count) if (1..=most).contains(&count) => Ok(count),
        _ => Err(messages::a_count(most)),
    })
}

/// A length that is not negative, if the object has this key.
pub(super) fn length(json: &Json, key: &str) -> Result<Option<f64>> {
    parsed(json, key, |typed| match Length::parse(typed) {
        Some(length) if length.to_px() >= 0.0 => Ok(length.to_px()),
        _ => Err(messages::a_length()),
    })
}

/// Moves `area` to the `x` and the `y` that the object gives, where it gives them.
pub(super) fn moved(json: &Json, area: Rect) -> Result<Rect> {
    let x = length(json, "x")?.unwrap_or(area.x0);
    let y = length(json, "y")?.unwrap_or(area.y0);
    Ok(area.with_origin((x, y)))
}

/// Fails unless `area` lies on a board of this size.
pub(super) fn keep_on_board(json: &Json, area: Rect, board: Size, fix: Text) -> Result<()> {
    if board.to_rect().inflate(1.0, 1.0).contains_rect(area) {
        return Ok(());
    }
    let needed = area.union(board.to_rect()).size();
    let wording = messages::off_the_board(&in_millimetres(needed), &in_millimetres(board));
    Err(Problem::error(Kind::BadValue, wording)
        .hint(fix)
        .at(json.place.clone()))
}

/// Fails if spaces with this side are too small to put anything on.
pub(super) fn refuse_tiny_spaces(json: &Json, side: f64) -> Result<()> {
    if side >= super::mm(4.0) {
        return Ok(());
    }
    Err(Problem::error(Kind::BadValue, messages::spaces_too_small())
        .hint(messages::fewer_spaces_or_larger_board())
        .at(json.place.clone()))
}

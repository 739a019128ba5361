//! Finds the round corners of a picture of a whole card, outside which the picture is clear or white.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::RangeInclusive;

use kurbo::Vec2;

use crate::Color;
use crate::codec::Bitmap;

/// The radii that a card's corner may have, as shares of the picture's shorter side.
const RADII: RangeInclusive<f64> = 0.015..=0.125;
/// The darkest that a channel of white may be in a JPEG.
const DARKEST_WHITE: u8 = 225;
/// With fewer, they are more likely to be part of the art. One may be lost in a white sky.
const FEWEST_CORNERS: usize = 3;

/// One round corner of a picture.
#[derive(Debug, Clone, Copy)]
pub struct RoundCorner {
    /// Which corner it is, in shares of the picture's width and height.
    pub place: Vec2,
    /// Its radius, as a share of the picture's width.
    pub radius: f64,
    /// The colour just inside it.
    pub color: Color,
}

/// The picture's round corners. Most pictures have none.
pub(super) fn find(bitmap: &Bitmap) -> Vec<RoundCorner> {
    let mut corners = Vec::new();
    for place in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        corners.extend(corner_at(bitmap, place.into()));
    }
    if corners.len() < FEWEST_CORNERS {
        corners.clear();
    }
    corners
}

fn corner_at(bitmap: &Bitmap, place: Vec2) -> Option<RoundCorner> {
    let side = bitmap.width.min(bitmap.height);
    let inward = |steps: u32, length: u32, end: f64| {
        let steps = steps.min(length - 1);
        if end > 0.0 { length - 1 - steps } else { steps }
    };
    let pixel = |x: u32, y: u32| {
        bitmap.pixel(
            inward(x, bitmap.width, place.x),
            inward(y, bitmap.height, place.y),
        )
    };
    let is_clear = pixel(0, 0)[3] < 128;
    let is_blank = |x: u32, y: u32| {
        let [red, green, blue, alpha] = pixel(x, y);
        if is_clear {
            alpha < 128
        } else {
            red.min(green).min(blue) >= DARKEST_WHITE
        }
    };

    let depth = (0..side).find(|&step| !is_blank(step, step))?;
    let radius = (f64::from(depth) + 0.5) / (1.0 - FRAC_1_SQRT_2);
    if depth == 0 || !RADII.contains(&(radius / f64::from(side))) {
        return None;
    }
    // Each edge is blank near the corner, and the card reaches it by the end of the arc.
    let near = (radius * 0.45) as u32;
    let far = (radius * 1.3) as u32;
    let is_round = is_blank(near, 0) && is_blank(0, near) && !is_blank(far, 1) && !is_blank(1, far);
    let inside = depth + 1 + side / 200;
    let [red, green, blue, alpha] = pixel(inside, inside);
    if !is_round || alpha < 255 {
        return None;
    }
    Some(RoundCorner {
        place,
        radius: radius / f64::from(bitmap.width),
        color: Color([red, green, blue, 255]),
    })
}

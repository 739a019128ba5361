//! Lays an upright picture on the card pixel for pixel, which is far quicker than painting with it.

use std::ops::Range;

use vello_cpu::Pixmap;

use crate::wide::widest;

/// Pixels that are looked at together, to skip those that need no blending.
const BLOCK: usize = 16;

/// In the card's pixels.
pub(super) struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

/// Lays the part of `picture` that is `within` an area. Both are premultiplied, and its own `area` lies inside the card.
pub(super) fn over(card: &mut Pixmap, picture: &Pixmap, area: &Area, within: &Area) {
    let shared = |one: &Range<usize>, other: &Range<usize>| {
        one.start.max(other.start)..one.end.min(other.end)
    };
    let part = Area {
        x: shared(&area.x, &within.x),
        y: shared(&area.y, &within.y),
    };
    if !part.x.is_empty() {
        widest!(_ => lay(card, picture, area, &part));
    }
}

#[inline(always)]
fn lay(card: &mut Pixmap, picture: &Pixmap, area: &Area, part: &Area) {
    let (card_width, length) = (usize::from(card.width()), part.x.len() * 4);
    for y in part.y.clone() {
        let target =
            &mut card.data_as_u8_slice_mut()[(y * card_width + part.x.start) * 4..][..length];
        let start = (y - area.y.start) * area.x.len() + part.x.start - area.x.start;
        let source = &picture.data_as_u8_slice()[start * 4..][..length];
        if !picture.may_have_transparency() {
            target.copy_from_slice(source);
            continue;
        }
        let ((blocks, rest), (sources, source_rest)) =
            (target.as_chunks_mut::<{ BLOCK * 4 }>(), source.as_chunks());
        for (block, source) in blocks.iter_mut().zip::<&[[u8; BLOCK * 4]]>(sources) {
            let words = source
                .as_chunks()
                .0
                .iter()
                .map(|&pixel| u32::from_le_bytes(pixel));
            match words.fold((!0, 0), |(all, any), pixel| (all & pixel, any | pixel)) {
                (_, 0) => {}
                (0xff00_0000.., _) => *block = *source,
                _ => blend(block, source),
            }
        }
        blend(rest, source_rest);
    }
}

#[inline(always)]
fn blend(target: &mut [u8], source: &[u8]) {
    let mut clearness = [0; BLOCK * 4];
    for (spread, pixel) in clearness
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(source.as_chunks().0)
    {
        *spread = ((!u32::from_le_bytes(*pixel) >> 24) * 0x0101_0101).to_le_bytes();
    }
    for ((below, above), clearness) in target.iter_mut().zip(source).zip(clearness) {
        let product = u16::from(*below) * u16::from(clearness) + 128;
        *below = above.saturating_add(((product + (product >> 8)) >> 8) as u8);
    }
}

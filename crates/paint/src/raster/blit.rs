//! Lays an upright picture on the card pixel for pixel, which is far quicker than painting with it.

use std::ops::Range;

use vello_cpu::Pixmap;

use crate::simd::widest;

/// How many pixels are looked at together, to skip those that need no blending.
const BLOCK: usize = 16;

/// A rectangle of the card's pixels.
pub(super) struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

/// Lays the part of `picture` that is `within` an area over the card. Both are premultiplied. The
/// picture covers `area`, which lies inside the card.
pub(super) fn over(card: &mut Pixmap, picture: &Pixmap, area: &Area, within: &Area) {
    let part = Area {
        x: overlap(&area.x, &within.x),
        y: overlap(&area.y, &within.y),
    };
    if !part.x.is_empty() {
        widest!(_ => lay(card, picture, area, &part));
    }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}

#[inline(always)]
fn lay(card: &mut Pixmap, picture: &Pixmap, area: &Area, part: &Area) {
    let card_width = usize::from(card.width());
    let length = part.x.len() * 4;
    for y in part.y.clone() {
        let target =
            &mut card.data_as_u8_slice_mut()[(y * card_width + part.x.start) * 4..][..length];
        let start = (y - area.y.start) * area.x.len() + part.x.start - area.x.start;
        let source = &picture.data_as_u8_slice()[start * 4..][..length];
        if !picture.may_have_transparency() {
            target.copy_from_slice(source);
            continue;
        }
        let (blocks, rest) = target.as_chunks_mut::<{ BLOCK * 4 }>();
        let (source_blocks, source_rest) = source.as_chunks::<{ BLOCK * 4 }>();
        for (block, source) in blocks.iter_mut().zip(source_blocks) {
            let mut bits_in_all = u32::MAX;
            let mut bits_in_any = 0;
            for &pixel in source.as_chunks().0 {
                let pixel = u32::from_le_bytes(pixel);
                bits_in_all &= pixel;
                bits_in_any |= pixel;
            }
            if bits_in_any == 0 {
                continue;
            }
            let is_opaque = bits_in_all >= 0xff00_0000;
            if is_opaque {
                *block = *source;
            } else {
                blend(block, source);
            }
        }
        blend(rest, source_rest);
    }
}

/// Blends at most one block of premultiplied pixels over another.
#[inline(always)]
fn blend(target: &mut [u8], source: &[u8]) {
    // Each pixel's transparency is copied to all four of its bytes, so that the second loop treats
    // every byte alike and compiles to vector instructions.
    let mut transparencies = [0; BLOCK * 4];
    let (copies, _) = transparencies.as_chunks_mut::<4>();
    let (pixels, _) = source.as_chunks::<4>();
    for (copy, pixel) in copies.iter_mut().zip(pixels) {
        let transparency = !u32::from_le_bytes(*pixel) >> 24;
        *copy = (transparency * 0x0101_0101).to_le_bytes();
    }
    for ((below, above), transparency) in target.iter_mut().zip(source).zip(transparencies) {
        let product = u16::from(*below) * u16::from(transparency) + 128;
        // The two shifts divide by 255.
        *below = above.saturating_add(((product + (product >> 8)) >> 8) as u8);
    }
}

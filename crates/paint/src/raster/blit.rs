//! Lays an upright picture on the card pixel for pixel, which is far quicker than painting with it.

use vello_cpu::Pixmap;

/// Pixels that are looked at together, to skip those that need no blending.
const BLOCK: usize = 16;

/// Both are premultiplied, and `picture` lies inside `card`.
pub(super) fn over(card: &mut Pixmap, picture: &Pixmap, x: usize, y: usize) {
    let (card_row, row) = (usize::from(card.width()) * 4, usize::from(picture.width()) * 4);
    let targets = card.data_as_u8_slice_mut().chunks_exact_mut(card_row).skip(y);
    for (target, source) in targets.zip(picture.data_as_u8_slice().chunks_exact(row)) {
        let target = &mut target[x * 4..][..row];
        if !picture.may_have_transparency() {
            target.copy_from_slice(source);
            continue;
        }
        let ((blocks, rest), (sources, source_rest)) = (target.as_chunks_mut::<{ BLOCK * 4 }>(), source.as_chunks());
        for (block, source) in blocks.iter_mut().zip::<&[[u8; BLOCK * 4]]>(sources) {
            let words = source.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel));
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
    for (spread, pixel) in clearness.as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
        *spread = ((!u32::from_le_bytes(*pixel) >> 24) * 0x0101_0101).to_le_bytes();
    }
    for ((below, above), clearness) in target.iter_mut().zip(source).zip(clearness) {
        let product = u16::from(*below) * u16::from(clearness) + 128;
        *below = above.saturating_add(((product + (product >> 8)) >> 8) as u8);
    }
}

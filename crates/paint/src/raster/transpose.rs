//! Swaps the rows and columns of a plane of bytes.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::wide::widest;

const TILE: usize = 16;

/// Takes the first `width` bytes of each row, and pads the rows that it makes to `new_stride`.
pub(super) fn transposed(
    bytes: &[u8],
    (width, height): (usize, usize),
    new_stride: usize,
) -> Vec<u8> {
    let (stride, mut turned) = (bytes.len() / height, vec![0; new_stride * width]);
    if width < TILE || height < TILE {
        (0..width * height).for_each(|at| {
            turned[at % width * new_stride + at / width] = bytes[at / width * stride + at % width]
        });
    } else {
        widest!(simd => by_tiles(simd, bytes, (width, height), [stride, new_stride], &mut turned));
    }
    turned
}

#[inline(always)]
fn by_tiles<S: Simd>(
    simd: S,
    bytes: &[u8],
    (width, height): (usize, usize),
    [stride, new_stride]: [usize; 2],
    turned: &mut [u8],
) {
    // The last tile each way overlaps the one before it.
    let starts = |length: usize| {
        (0..length)
            .step_by(TILE)
            .map(move |at| at.min(length - TILE))
    };
    for y in starts(height) {
        for x in starts(width) {
            let mut rows = [u8x16::splat(simd, 0); TILE];
            for at in 0..TILE {
                rows[at] = u8x16::from_slice(simd, &bytes[(y + at) * stride + x..][..TILE]);
            }
            // Four perfect shuffles.
            for _ in 0..TILE.ilog2() {
                let old = rows;
                for at in 0..TILE / 2 {
                    (rows[2 * at], rows[2 * at + 1]) =
                        (old[at].zip_low(old[at + 8]), old[at].zip_high(old[at + 8]));
                }
            }
            for at in 0..TILE {
                rows[at].store_slice(&mut turned[(x + at) * new_stride + y..][..TILE]);
            }
        }
    }
}

//! Swaps the rows and columns of a plane of bytes.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::codec::PixelSize;
use crate::simd::widest;

const TILE: usize = 16;

/// Takes the first `size.width` bytes of each row, and pads the rows that it makes to `new_stride`.
pub(super) fn transposed(bytes: &[u8], size: PixelSize, new_stride: usize) -> Vec<u8> {
    let stride = bytes.len() / size.height;
    let mut turned = vec![0; new_stride * size.width];
    if size.width < TILE || size.height < TILE {
        for y in 0..size.height {
            for x in 0..size.width {
                turned[x * new_stride + y] = bytes[y * stride + x];
            }
        }
    } else {
        widest!(simd => by_tiles(simd, bytes, stride, size, &mut turned, new_stride));
    }
    turned
}

#[inline(always)]
fn by_tiles<S: Simd>(
    simd: S,
    bytes: &[u8],
    stride: usize,
    PixelSize { width, height }: PixelSize,
    turned: &mut [u8],
    new_stride: usize,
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
            // Interleaving the upper rows with the lower ones four times transposes the tile.
            for _ in 0..TILE.ilog2() {
                let old = rows;
                for at in 0..TILE / 2 {
                    rows[2 * at] = old[at].zip_low(old[at + 8]);
                    rows[2 * at + 1] = old[at].zip_high(old[at + 8]);
                }
            }
            for at in 0..TILE {
                rows[at].store_slice(&mut turned[(x + at) * new_stride + y..][..TILE]);
            }
        }
    }
}

//! The inverse cosine transform, which turns a block's coefficients into its 8 × 8 samples.

use std::sync::LazyLock;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::entropy::Block;

/// Where each coefficient, row by row, stands in zigzag order.
const ZIGZAG: [usize; 64] = {
    let mut order = [0; 64];
    let mut at = 0;
    let mut diagonal = 0;
    while diagonal < 15 {
        let mut step = 0;
        while step <= diagonal {
            let row = if diagonal % 2 == 1 {
                step
            } else {
                diagonal - step
            };
            if row < 8 && diagonal - row < 8 {
                order[row * 8 + diagonal - row] = at;
                at += 1;
            }
            step += 1;
        }
        diagonal += 1;
    }
    order
};
/// This is 1.5 × 2²³. Adding it to a float leaves the nearest integer in the float's low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Each frequency's value at each sample.
pub(super) static WAVES: LazyLock<[[f32; 8]; 8]> = LazyLock::new(|| {
    let wave = |frequency: usize, at: usize| {
        libm::cos(((2 * at + 1) * frequency) as f64 * std::f64::consts::PI / 16.0)
    };
    let height = |frequency| {
        if frequency == 0 {
            0.125_f64.sqrt()
        } else {
            0.5
        }
    };
    std::array::from_fn(|frequency| {
        std::array::from_fn(|at| (wave(frequency, at) * height(frequency)) as f32)
    })
});

/// Transforms one row of coefficients along the row.
#[inline(always)]
fn across<S: Simd, const ROW: usize>(
    simd: S,
    values: &[f32; 64],
    waves: &[[f32; 8]; 8],
) -> f32x8<S> {
    macro_rules! terms {
        ($($column:literal)+) => { [$(f32x8::from_slice(simd, &waves[$column]) * values[const { ZIGZAG[ROW * 8 + $column] }]),+] };
    }
    let [a, b, c, d, e, f, g, h] = terms!(0 1 2 3 4 5 6 7);
    (a + b + (c + d)) + (e + f + (g + h))
}

/// Transforms a block, and writes its eight rows of samples `stride` apart in `rows`. `steps` are
/// the quantiser's, in zigzag order.
#[inline(always)]
pub(super) fn transform<S: Simd>(
    simd: S,
    block: &Block,
    steps: &[f32; 64],
    waves: &[[f32; 8]; 8],
    rows: &mut [[f32; 8]],
    stride: usize,
) {
    let mut values = [0.0; 64];
    for at in 0..64 {
        values[at] = f32::from(block[at]) * steps[at];
    }
    // This keeps the values in memory, from where a load spreads one over a vector at no cost.
    let values = std::hint::black_box(&values);
    macro_rules! each_across {
        ($($row:literal)+) => { [$(across::<S, $row>(simd, values, waves)),+] };
    }
    let [a, b, c, d, e, f, g, h] = each_across!(0 1 2 3 4 5 6 7);
    // In the block's lower half the even waves mirror the upper half, and the odd ones also change
    // sign, so each sum gives two rows.
    for y in 0..4 {
        let even = a * waves[0][0] + c * waves[2][y] + (e * waves[4][y] + g * waves[6][y]);
        let odd = b * waves[1][y] + d * waves[3][y] + (f * waves[5][y] + h * waves[7][y]);
        (even + odd).store_slice(&mut rows[y * stride]);
        (even - odd).store_slice(&mut rows[(7 - y) * stride]);
    }
}

/// Rounds levels that are centred on zero to bytes that are centred on 128.
#[inline(always)]
pub(super) fn round(levels: &[f32], samples: &mut [u8]) {
    for (sample, level) in samples.iter_mut().zip(levels) {
        *sample = ((level + (ROUNDER + 128.0)).to_bits() as i32)
            .wrapping_sub(ROUNDER.to_bits() as i32)
            .clamp(0, 255) as u8;
    }
}

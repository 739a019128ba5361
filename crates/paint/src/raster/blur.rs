//! Gaussian blurs of small bitmaps.

use crate::Color;
use crate::codec::Bitmap;

/// The standard deviation with which a whole picture is blurred, in its own pixels.
const PICTURE_DEVIATION: f64 = 3.0;

/// Turns a painted silhouette into its shadow: its alpha is blurred, and it takes one colour.
pub(super) fn shadow(mut bitmap: Bitmap, deviation: f64, color: Color) -> Bitmap {
    let alphas: Vec<f32> = bitmap
        .pixels()
        .iter()
        .map(|pixel| pixel[3].into())
        .collect();
    let alphas = blur(&alphas, bitmap.width as usize, &gaussian(deviation));
    let [r, g, b, _] = color.0;
    for (pixel, alpha) in bitmap.pixels_mut().iter_mut().zip(alphas) {
        *pixel = [r, g, b, (f64::from(alpha) * color.alpha() + 0.5) as u8];
    }
    bitmap
}

/// Blurs a picture's colours, and makes it opaque.
pub(super) fn picture(mut bitmap: Bitmap) -> Bitmap {
    let kernel = gaussian(PICTURE_DEVIATION);
    let width = bitmap.width as usize;
    let alphas: Vec<f32> = bitmap
        .pixels()
        .iter()
        .map(|pixel| f32::from(pixel[3]) / 255.0)
        .collect();
    let alphas = blur(&alphas, width, &kernel);
    for channel in 0..3 {
        let premultiplied =
            |pixel: &[u8; 4]| f32::from(pixel[channel]) * f32::from(pixel[3]) / 255.0;
        let values: Vec<f32> = bitmap.pixels().iter().map(premultiplied).collect();
        let values = blur(&values, width, &kernel);
        for ((pixel, value), alpha) in bitmap.pixels_mut().iter_mut().zip(values).zip(&alphas) {
            // Dividing by the blurred alpha keeps the edges from darkening.
            pixel[channel] = (value / alpha + 0.5) as u8;
        }
    }
    for pixel in bitmap.pixels_mut() {
        pixel[3] = 255;
    }
    bitmap
}

/// Blurs rows of `width` values in both directions.
fn blur(values: &[f32], width: usize, kernel: &[f32]) -> Vec<f32> {
    let height = values.len() / width;
    let turned = blur_and_transpose(values, width, kernel);
    blur_and_transpose(&turned, height, kernel)
}

/// The weights of a blur, out to three deviations each way. They add up to 1.
fn gaussian(deviation: f64) -> Vec<f32> {
    let reach = (deviation * 3.0).ceil() as i32;
    let weight = |i: i32| libm::exp(-f64::from(i * i) / (2.0 * deviation * deviation).max(1e-6));
    let total: f64 = (-reach..=reach).map(weight).sum();
    (-reach..=reach)
        .map(|i| (weight(i) / total) as f32)
        .collect()
}

/// Blurs along the rows, and gives each row as a column.
fn blur_and_transpose(values: &[f32], width: usize, kernel: &[f32]) -> Vec<f32> {
    let height = values.len() / width;
    let mut result = vec![0.0; values.len()];
    let mut padded = vec![0.0; width + kernel.len() - 1];
    for (y, row) in values.chunks_exact(width).enumerate() {
        padded[kernel.len() / 2..][..width].copy_from_slice(row);
        for (x, window) in padded.windows(kernel.len()).enumerate() {
            result[x * height + y] = window
                .iter()
                .zip(kernel)
                .map(|(value, weight)| value * weight)
                .sum();
        }
    }
    result
}

//! Brings pixels with an ICC profile, or in printing inks, to sRGB. A profile that cannot be used is ignored.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::Bitmap;

/// How many channels the pixels that a profile describes must have.
pub(super) fn channels(icc: &[u8]) -> Option<usize> {
    match ColorProfile::new_from_slice(icc).ok()?.color_space {
        DataColorSpace::Gray => Some(1),
        DataColorSpace::Rgb => Some(3),
        DataColorSpace::Cmyk => Some(4),
        _ => None,
    }
}

/// The conversion to sRGB, if there is a profile and it is for this colour space.
fn transform(
    icc: Option<&[u8]>,
    space: DataColorSpace,
    from: Layout,
) -> Option<Arc<Transform8BitExecutor>> {
    let profile = ColorProfile::new_from_slice(icc?).ok()?;
    if profile.color_space != space {
        return None;
    }
    profile
        .create_transform_8bit(
            from,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        )
        .ok()
}

/// Converts a bitmap's colours from an RGB or grey profile.
pub(super) fn to_srgb(bitmap: &mut Bitmap, icc: Option<&[u8]>) {
    if let Some(transform) = transform(icc, DataColorSpace::Rgb, Layout::Rgb) {
        if !changes_nothing(&*transform) {
            convert(bitmap, &*transform, 3);
        }
    } else if let Some(transform) = transform(icc, DataColorSpace::Gray, Layout::Gray) {
        convert(bitmap, &*transform, 1);
    }
}

/// Most profiles are sRGB under another name, and converting those would only cost time.
fn changes_nothing(transform: &Transform8BitExecutor) -> bool {
    let probe = [
        200, 40, 40, 40, 200, 40, 40, 40, 200, 128, 128, 128, 30, 30, 30, 250, 220, 90,
    ];
    let mut result = probe;
    transform.transform(&probe, &mut result).is_ok()
        && probe.iter().zip(result).all(|(a, b)| a.abs_diff(b) <= 1)
}

/// Replaces the colour of each pixel, reading its first `channels` bytes.
fn convert(bitmap: &mut Bitmap, transform: &Transform8BitExecutor, channels: usize) {
    let mut source = Vec::new();
    let mut converted = vec![0; bitmap.width as usize * 3];
    for row in bitmap.rgba.chunks_exact_mut(bitmap.width as usize * 4) {
        source.clear();
        source.extend(row.chunks_exact(4).flat_map(|pixel| &pixel[..channels]));
        if transform.transform(&source, &mut converted).is_ok() {
            for (pixel, rgb) in row.chunks_exact_mut(4).zip(converted.chunks_exact(3)) {
                pixel[..3].copy_from_slice(rgb);
            }
        }
    }
}

/// Converts a bitmap whose four channels hold CMYK inks into opaque sRGB.
pub(super) fn inks_to_srgb(bitmap: &mut Bitmap, icc: Option<&[u8]>) {
    match transform(icc, DataColorSpace::Cmyk, Layout::Rgba) {
        Some(transform) => convert(bitmap, &*transform, 4),
        None => {
            for pixel in bitmap.pixels_mut() {
                *pixel = on_coated_paper(*pixel);
            }
        }
    }
    for pixel in bitmap.pixels_mut() {
        pixel[3] = 255;
    }
}

/// Without a profile, mixes the measured colours of solid inks and their overprints, as PDF viewers do.
fn on_coated_paper(inks: [u8; 4]) -> [u8; 4] {
    // Indexed by which inks are present: cyan 8, magenta 4, yellow 2, black 1.
    #[rustfmt::skip]
    const SOLIDS: [[u8; 3]; 16] = [
        [255, 255, 255], [35, 31, 32], [255, 242, 0], [28, 26, 0], [236, 0, 140], [36, 0, 0], [237, 28, 36], [34, 0, 0],
        [0, 173, 239], [0, 15, 36], [0, 166, 80], [0, 19, 0], [46, 49, 146], [0, 0, 2], [54, 54, 57], [0, 0, 0],
    ];
    // Each ink in turn halves the table, by mixing the colours with it and without it.
    let mut corners = SOLIDS.map(|rgb| rgb.map(f32::from));
    for (ink, half) in inks.into_iter().zip([8, 4, 2, 1]) {
        let share = f32::from(ink) / 255.0;
        for i in 0..half {
            corners[i] = std::array::from_fn(|c| {
                corners[i][c] + (corners[i + half][c] - corners[i][c]) * share
            });
        }
    }
    let [r, g, b] = corners[0].map(|value| (value + 0.5) as u8);
    [r, g, b, 255]
}

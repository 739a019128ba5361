//! Pixels in memory.

/// A width and a height in whole pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PixelSize<T = usize> {
    pub width: T,
    pub height: T,
}

/// Rows of RGBA pixels in sRGB, with straight alpha.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bitmap {
    /// How many pixels a row has.
    pub width: u32,
    /// How many rows there are.
    pub height: u32,
    /// Four bytes for each pixel, row by row from the top left.
    pub rgba: Vec<u8>,
}

/// Whether every pixel is opaque. It never stops early, so that it compiles to vector instructions.
#[inline(always)]
pub(super) fn is_opaque(pixels: &[[u8; 4]]) -> bool {
    let common_bits = pixels
        .iter()
        .fold(u32::MAX, |bits, &pixel| bits & u32::from_le_bytes(pixel));
    common_bits >> 24 == 255
}

/// Multiplies pixels by their alpha.
pub(crate) fn premultiply(rgba: &mut [u8]) {
    for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        *color = color.map(|value| ((u16::from(value) * u16::from(*alpha) + 127) / 255) as u8);
    }
}

/// Divides premultiplied pixels by their alpha.
pub(crate) fn unpremultiply(rgba: &mut [u8]) {
    let (pixels, _) = rgba.as_chunks_mut::<4>();
    for [color @ .., alpha] in pixels {
        if (1..255).contains(alpha) {
            let alpha = u32::from(*alpha);
            *color =
                color.map(|value| ((u32::from(value) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
    }
}

impl Bitmap {
    /// Makes a bitmap from grey, grey and alpha, RGB or RGBA samples.
    pub(crate) fn from_samples(width: u32, height: u32, channels: usize, samples: Vec<u8>) -> Self {
        let rgba = match channels {
            1 => samples.iter().flat_map(|&v| [v, v, v, 255]).collect(),
            2 => samples
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[v, a]| [v, v, v, a])
                .collect(),
            3 => samples
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[r, g, b]| [r, g, b, 255])
                .collect(),
            _ => samples,
        };
        Self {
            width,
            height,
            rgba,
        }
    }

    /// All the pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// All the pixels, to be changed.
    pub(crate) fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.rgba.as_chunks_mut().0
    }

    /// The pixel at a place that lies inside the bitmap.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// Whether no pixel is at all transparent.
    pub fn is_opaque(&self) -> bool {
        self.pixels().chunks(4096).all(is_opaque)
    }

    /// The picture as it would look on white paper.
    pub fn on_white(mut self) -> Self {
        for [color @ .., alpha] in self.pixels_mut() {
            if *alpha < 255 {
                *color = color
                    .map(|value| 255 - (u16::from(255 - value) * u16::from(*alpha) / 255) as u8);
                *alpha = 255;
            }
        }
        self
    }

    /// Replaces the pixels from `x`, `y` on with those of `part`, which fits there.
    pub fn paste(&mut self, part: &Self, x: u32, y: u32) {
        let rows = self
            .rgba
            .chunks_exact_mut(self.width as usize * 4)
            .skip(y as usize);
        for (row, source) in rows.zip(part.rgba.chunks_exact(part.width as usize * 4)) {
            row[x as usize * 4..][..source.len()].copy_from_slice(source);
        }
    }
}

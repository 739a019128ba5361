//! Pixels to the bytes of a file.

use std::io::{self, Write as _};

use flate2::write::ZlibEncoder;

use crate::image::Bitmap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Format {
    #[default]
    Png,
    Jpeg,
    /// Lossless.
    WebP,
}

const JPEG_QUALITY: u8 = 92;

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::WebP => "webp",
        }
    }

    /// `dpi` is noted in the file, so that other programs print it at the right size.
    pub fn encode(self, bitmap: &Bitmap, dpi: f64) -> io::Result<Vec<u8>> {
        let mut file = Vec::with_capacity(bitmap.rgba.len() / 2);
        match self {
            Self::Png => png(bitmap, dpi, &mut file)?,
            Self::Jpeg => {
                let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
                encoder.set_density(jpeg_encoder::PixelDensity::dpi(dpi.round() as u16));
                let (width, height) = (bitmap.width as u16, bitmap.height as u16);
                encoder
                    .encode(&on_white(bitmap), width, height, jpeg_encoder::ColorType::Rgb)
                    .map_err(io::Error::other)?;
            }
            Self::WebP => image_webp::WebPEncoder::new(&mut file)
                .encode(&bitmap.rgba, bitmap.width, bitmap.height, image_webp::ColorType::Rgba8)
                .map_err(io::Error::other)?,
        }
        Ok(file)
    }
}

fn png(bitmap: &Bitmap, dpi: f64, file: &mut Vec<u8>) -> io::Result<()> {
    let rgb = bitmap.is_opaque().then(|| bitmap.to_rgb());
    let per_metre = (dpi / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(file, bitmap.width, bitmap.height);
    encoder.set_color(if rgb.is_some() { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_compression(png::Compression::Fast);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_deref().unwrap_or(&bitmap.rgba))?;
    Ok(writer.finish()?)
}

fn on_white(bitmap: &Bitmap) -> Vec<u8> {
    let over = |value: u8, alpha: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
    bitmap.pixels().iter().flat_map(|&[r, g, b, a]| [r, g, b].map(|value| over(value, a))).collect()
}

/// A zlib stream of rows, each stored as its difference from the one above, as PNG and PDF both read it.
pub(crate) fn deflate_rows(samples: &[u8], row_length: usize) -> io::Result<Vec<u8>> {
    const UP: u8 = 2;
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::new(2));
    let blank = vec![0; row_length];
    let mut filtered = vec![UP; row_length + 1];
    let rows = samples.chunks_exact(row_length);
    for (row, above) in rows.clone().zip([&blank[..]].into_iter().chain(rows)) {
        for ((out, value), above) in filtered[1..].iter_mut().zip(row).zip(above) {
            *out = value.wrapping_sub(*above);
        }
        encoder.write_all(&filtered)?;
    }
    encoder.finish()
}

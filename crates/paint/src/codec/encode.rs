//! Encodes pixels as the bytes of a picture file.

use std::io::{self, Write};

use super::{Bitmap, Rows};

/// A format of picture file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Format {
    /// PNG, which loses nothing and keeps transparency.
    #[default]
    Png,
    /// JPEG, with white in place of transparency.
    Jpeg,
    /// WebP, which is always written without loss.
    WebP,
}

const JPEG_QUALITY: u8 = 92;

impl Format {
    /// The usual ending of such a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::WebP => "webp",
        }
    }

    /// The bytes of a file that holds `bitmap`. A PNG or JPEG notes `dpi`, so that other programs
    /// print it at the right size.
    pub fn encode(self, bitmap: &Bitmap, dpi: f64) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        match self {
            Self::Png => write_png(bitmap, dpi, &mut file)?,
            Self::Jpeg => write_jpeg(bitmap, dpi, &mut file)?,
            Self::WebP => write_webp(bitmap, &mut file)?,
        }
        Ok(file)
    }
}

pub(super) fn jpeg_encoder<W: Write>(file: W, dpi: f64) -> jpeg_encoder::Encoder<W> {
    let mut encoder = jpeg_encoder::Encoder::new(file, JPEG_QUALITY);
    encoder.set_density(jpeg_encoder::PixelDensity::dpi(dpi.round() as u16));
    encoder
}

fn write_jpeg(bitmap: &Bitmap, dpi: f64, file: &mut Vec<u8>) -> io::Result<()> {
    let opaque = bitmap.clone().on_white();
    jpeg_encoder(file, dpi)
        .encode(
            &opaque.rgba,
            opaque.width as u16,
            opaque.height as u16,
            jpeg_encoder::ColorType::Rgba,
        )
        .map_err(io::Error::other)
}

fn write_webp(bitmap: &Bitmap, file: &mut Vec<u8>) -> io::Result<()> {
    image_webp::WebPEncoder::new(file)
        .encode(
            &bitmap.rgba,
            bitmap.width,
            bitmap.height,
            image_webp::ColorType::Rgba8,
        )
        .map_err(io::Error::other)
}

/// Writes an RGB file if the bitmap is opaque, and an RGBA one if it is not.
fn write_png(bitmap: &Bitmap, dpi: f64, file: &mut Vec<u8>) -> io::Result<()> {
    let rows = |channels| Rows {
        samples: &bitmap.rgba,
        width: bitmap.width as usize,
        stride: 4,
        channels,
    };
    let opaque = rows(3).deflate_if_opaque();
    let is_opaque = opaque.is_some();
    let pixels = opaque.unwrap_or_else(|| rows(4).deflate());
    file.reserve(pixels.len() + 200);
    let encoder = png_encoder(file, bitmap.width, bitmap.height, is_opaque, dpi);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &pixels)?;
    Ok(writer.finish()?)
}

pub(super) fn png_encoder<W: Write>(
    file: W,
    width: u32,
    height: u32,
    is_opaque: bool,
    dpi: f64,
) -> png::Encoder<'static, W> {
    let per_metre = (dpi / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(if is_opaque {
        png::ColorType::Rgb
    } else {
        png::ColorType::Rgba
    });
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder
}

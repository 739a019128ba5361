//! Pixels to the bytes of a file.

use std::io;

use super::Rows;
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
        let mut file = Vec::new();
        match self {
            Self::Png => png(bitmap, dpi, &mut file)?,
            Self::Jpeg => {
                let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
                encoder.set_density(jpeg_encoder::PixelDensity::dpi(dpi.round() as u16));
                let (width, height) = (bitmap.width as u16, bitmap.height as u16);
                encoder
                    .encode(
                        &bitmap.clone().on_white().rgba,
                        width,
                        height,
                        jpeg_encoder::ColorType::Rgba,
                    )
                    .map_err(io::Error::other)?;
            }
            Self::WebP => image_webp::WebPEncoder::new(&mut file)
                .encode(
                    &bitmap.rgba,
                    bitmap.width,
                    bitmap.height,
                    image_webp::ColorType::Rgba8,
                )
                .map_err(io::Error::other)?,
        }
        Ok(file)
    }
}

fn png(bitmap: &Bitmap, dpi: f64, file: &mut Vec<u8>) -> io::Result<()> {
    let rows = |channels| Rows {
        samples: &bitmap.rgba,
        width: bitmap.width as usize,
        stride: 4,
        channels,
    };
    let (channels, pixels) = rows(3)
        .deflate_if(true)
        .map_or_else(|| (4, rows(4).deflate()), |pixels| (3, pixels));
    file.reserve(pixels.len() + 200);
    let per_metre = (dpi / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(file, bitmap.width, bitmap.height);
    encoder.set_color(if channels == 3 {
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
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &pixels)?;
    Ok(writer.finish()?)
}

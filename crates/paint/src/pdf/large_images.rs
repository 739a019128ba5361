//! Stores an image that is too large to be in memory whole, by compressing it straight into the file.

use std::io::{self, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use overhand_problem::Problem;
use pdf_writer::Ref;

use super::Document;
use crate::codec::Bitmap;
use crate::raster::each_strip_of;
use crate::scene::Image;

/// The number of PNG's filter that subtracts the row above.
const UP: u8 = 2;

/// A large image that has been read through once, and found whole.
pub(super) struct Large {
    image: Arc<Image>,
    is_opaque: bool,
}

/// Which of a pixel's four bytes a stream holds.
#[derive(Clone, Copy, PartialEq)]
enum Samples {
    Alpha,
    Rgb,
    Cmyk,
}

impl Large {
    /// Reads the image through, since a fault could not be taken back once half of it was in the file.
    pub fn check(image: &Arc<Image>) -> Result<Self, Problem> {
        let mut is_opaque = true;
        each_strip_of(image, |strip: Bitmap| {
            is_opaque &= strip.is_opaque();
            Ok::<(), Problem>(())
        })??;
        Ok(Self {
            image: image.clone(),
            is_opaque,
        })
    }
}

impl<W: Write> Document<W> {
    pub(super) fn write_large(&mut self, large: &Large) -> io::Result<Ref> {
        let mut mask = String::new();
        if !large.is_opaque {
            let alpha = self.write_samples(&large.image, Samples::Alpha, "")?;
            mask = format!("/SMask {} 0 R", alpha.get());
        }
        let samples = match self.press {
            Some(_) => Samples::Cmyk,
            None => Samples::Rgb,
        };
        self.write_samples(&large.image, samples, &mask)
    }

    fn write_samples(&mut self, image: &Image, samples: Samples, more: &str) -> io::Result<Ref> {
        let (space, channels) = match samples {
            Samples::Alpha => ("DeviceGray", 3..4),
            Samples::Rgb => ("DeviceRGB", 0..3),
            Samples::Cmyk => ("DeviceCMYK", 0..4),
        };
        let width = image.header.width as usize;
        let height = image.header.height;
        let colors = channels.len();
        let entries = format!(
            "/Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 /ColorSpace /{space} \
             /Filter /FlateDecode /DecodeParms << /Predictor 15 /Colors {colors} /Columns {width} >> {more}"
        );
        let inks = self.press.as_ref().map(|press| &press.inks);
        self.file.add_stream(&entries, |file| {
            let mut encoder = ZlibEncoder::new(file, Compression::new(2));
            let mut above = vec![[0_u8; 4]; width];
            let mut filtered = Vec::new();
            let written = each_strip_of(image, |mut strip: Bitmap| {
                if let Some(inks) = inks.filter(|_| samples == Samples::Cmyk) {
                    inks.separate(&mut strip.rgba);
                }
                filtered.clear();
                for row in strip.pixels().chunks(width) {
                    filtered.push(UP);
                    for (pixel, up) in row.iter().zip(&above) {
                        filtered.extend(channels.clone().map(|at| pixel[at].wrapping_sub(up[at])));
                    }
                    above.copy_from_slice(row);
                }
                encoder.write_all(&filtered)
            });
            written.map_err(io::Error::other)??;
            encoder.try_finish()
        })
    }
}

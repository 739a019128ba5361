//! Images in a PDF. A JPEG goes in as it is; the rest are stored without loss.

use std::io::{self, Write};

use kurbo::Affine;
use overhand_problem::Problem;
use pdf_writer::types::Predictor;
use pdf_writer::writers::ImageXObject;
use pdf_writer::{Filter, Ref};

use super::content::Stream;
use super::resources::{Channel, Resource};
use super::{Document, Inks};
use crate::image::{Image, jpeg};
use crate::raster::{Format, Rows};
use crate::{DPI, Digest};

pub(super) enum Encoded {
    Jpeg(Vec<u8>, jpeg::Facts),
    Rows {
        width: u32,
        height: u32,
        color: Vec<u8>,
        alpha: Option<Vec<u8>>,
    },
}

pub(super) fn encode(image: &Image, inks: Option<&Inks>) -> Result<Encoded, Problem> {
    let bytes = match image.file_bytes().transpose()? {
        Some(bytes) => match jpeg::Facts::read(&bytes) {
            Ok(facts) if inks.is_none() => return Ok(Encoded::Jpeg(bytes, facts)),
            _ => Some(bytes),
        },
        None => None,
    };
    let _allowance = image.allowance();
    let mut bitmap = bytes.map_or_else(|| image.decode(), |bytes| image.decode_file(&bytes))?;
    if inks.is_none()
        && image.is_scaled_jpeg()
        && let Ok(bytes) = Format::Jpeg.encode(&bitmap, DPI)
        && let Ok(facts) = jpeg::Facts::read(&bytes)
    {
        return Ok(Encoded::Jpeg(bytes, facts));
    }
    let alpha = (!bitmap.is_opaque()).then(|| {
        bitmap
            .pixels()
            .iter()
            .map(|pixel| pixel[3])
            .collect::<Vec<_>>()
    });
    // Inks are never stored as JPEG, whose noise would pass their limit.
    if let Some(inks) = inks {
        inks.separate(&mut bitmap.rgba);
    }
    let channels = if inks.is_some() { 4 } else { 3 };
    let colors = Rows {
        samples: &bitmap.rgba,
        width: bitmap.width as usize,
        stride: 4,
        channels,
    };
    Ok(Encoded::Rows {
        width: bitmap.width,
        height: bitmap.height,
        color: colors.deflate(),
        alpha: alpha.map(|alpha| {
            Rows {
                samples: &alpha,
                stride: 1,
                channels: 1,
                ..colors
            }
            .deflate()
        }),
    })
}

impl<W: Write> Document<W> {
    /// Writes an object that draws the image upright in the unit square.
    pub(super) fn image(&mut self, digest: Digest, image: &Encoded) -> io::Result<Ref> {
        self.once(digest, |document| match image {
            Encoded::Jpeg(bytes, facts) => {
                let stored = document.jpeg(bytes, facts)?;
                document.turned(stored, digest, facts)
            }
            &Encoded::Rows {
                width,
                height,
                ref color,
                ref alpha,
            } => {
                let rows = |object: &mut ImageXObject<'_>, colors: i32| {
                    object
                        .width(width as i32)
                        .height(height as i32)
                        .bits_per_component(8)
                        .filter(Filter::FlateDecode);
                    object
                        .decode_parms()
                        .predictor(Predictor::PngOptimum)
                        .colors(colors)
                        .columns(width as i32);
                };
                let mask = alpha.as_ref().map(|alpha| {
                    document.file.add(|chunk, id| {
                        let mut object = chunk.image_xobject(id, alpha);
                        rows(&mut object, 1);
                        object.color_space().device_gray();
                    })
                });
                let mask = mask.transpose()?;
                document.file.add(|chunk, id| {
                    let mut object = chunk.image_xobject(id, color);
                    rows(&mut object, if document.press.is_some() { 4 } else { 3 });
                    Channel::Color.name_space(object.color_space(), document.press.is_some());
                    if let Some(mask) = mask {
                        object.s_mask(mask);
                    }
                })
            }
        })
    }

    fn jpeg(&mut self, bytes: &[u8], facts: &jpeg::Facts) -> io::Result<Ref> {
        let profile = facts.profile.as_ref().map(|profile| {
            self.once(Digest::of(profile), |document| {
                let deflated = super::deflate(profile);
                document.file.add(|chunk, id| {
                    chunk
                        .icc_profile(id, &deflated)
                        .n(facts.channels as i32)
                        .filter(Filter::FlateDecode);
                })
            })
        });
        let profile = profile.transpose()?;
        self.file.add(|chunk, id| {
            chunk.reserve(bytes.len() + 512);
            let mut object = chunk.image_xobject(id, bytes);
            object
                .width(facts.width as i32)
                .height(facts.height as i32)
                .bits_per_component(8)
                .filter(Filter::DctDecode);
            match (profile, facts.channels) {
                (Some(profile), _) => object.color_space().icc_based(profile),
                (None, 1) => object.color_space().device_gray(),
                (None, 3) => object.color_space().device_rgb(),
                (None, _) => object.color_space().device_cmyk(),
            }
            if facts.inverted {
                object.decode([1.0, 0.0].repeat(4));
            }
        })
    }

    /// Viewers ignore a camera's note of rotation, so a form applies it.
    fn turned(&mut self, stored: Ref, digest: Digest, facts: &jpeg::Facts) -> io::Result<Ref> {
        let steps = [
            (
                facts.orientation.transposes(),
                [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
            ),
            (facts.orientation.flips_x(), [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0]),
            (facts.orientation.flips_y(), [1.0, 0.0, 0.0, -1.0, 0.0, 1.0]),
        ];
        let needed = steps
            .into_iter()
            .filter(|(needed, _)| *needed)
            .map(|(_, step)| Affine::new(step));
        let Some(turn) = needed.reduce(|first, then| then * first) else {
            return Ok(stored);
        };
        let mut stream = Stream::new(self.context());
        stream.place(Resource::Written(stored, Digest(!digest.0)), turn);
        let form = stream.into_form(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
        self.form(&form)
    }
}

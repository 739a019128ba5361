//! Images in a PDF. A JPEG goes in as it is; the rest are stored without loss.

use std::io::{self, Write};

use kurbo::Affine;
use overhand_problem::{Kind, Place, Problem};
use pdf_writer::types::Predictor;
use pdf_writer::writers::ImageXObject;
use pdf_writer::{Filter, Ref};

use super::Document;
use super::content::Stream;
use super::resources::Resource;
use crate::Digest;
use crate::image::{Image, jpeg};
use crate::raster::deflate_rows;

pub(super) enum Encoded {
    Jpeg(Vec<u8>, jpeg::Facts),
    Rows { width: u32, height: u32, color: Vec<u8>, alpha: Option<Vec<u8>> },
}

pub(super) fn encode(image: &Image) -> Result<Encoded, Problem> {
    let bytes = match image.file_bytes().transpose()? {
        Some(bytes) => match jpeg::Facts::read(&bytes) {
            Ok(facts) => return Ok(Encoded::Jpeg(bytes, facts)),
            Err(_) => Some(bytes),
        },
        None => None,
    };
    let _allowance = image.allowance();
    let bitmap = bytes.map_or_else(|| image.decode(), |bytes| image.decode_file(&bytes))?;
    let deflate = |samples: Vec<u8>| {
        deflate_rows(&samples, samples.len() / bitmap.height as usize).map_err(|error| {
            Problem::error(Kind::BadImage, "{reason}").with("reason", error).at(Place::file(image.name()))
        })
    };
    let alpha = (!bitmap.is_opaque()).then(|| deflate(bitmap.pixels().iter().map(|pixel| pixel[3]).collect()));
    Ok(Encoded::Rows {
        width: bitmap.width,
        height: bitmap.height,
        color: deflate(bitmap.to_rgb())?,
        alpha: alpha.transpose()?,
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
            &Encoded::Rows { width, height, ref color, ref alpha } => {
                let rows = |object: &mut ImageXObject<'_>, colors: i32| {
                    object.width(width as i32).height(height as i32).bits_per_component(8).filter(Filter::FlateDecode);
                    object.decode_parms().predictor(Predictor::PngOptimum).colors(colors).columns(width as i32);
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
                    rows(&mut object, 3);
                    object.color_space().device_rgb();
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
                    chunk.icc_profile(id, &deflated).n(facts.channels as i32).filter(Filter::FlateDecode);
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
            (facts.orientation.transposes(), [0.0, -1.0, -1.0, 0.0, 1.0, 1.0]),
            (facts.orientation.flips_x(), [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0]),
            (facts.orientation.flips_y(), [1.0, 0.0, 0.0, -1.0, 0.0, 1.0]),
        ];
        let needed = steps.into_iter().filter(|(needed, _)| *needed).map(|(_, step)| Affine::new(step));
        let Some(turn) = needed.reduce(|first, then| then * first) else { return Ok(stored) };
        let mut stream = Stream::new(&self.fonts);
        stream.place(Resource::Written(stored, Digest(!digest.0)), turn);
        let form = stream.into_form(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
        self.form(&form)
    }
}

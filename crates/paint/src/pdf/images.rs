//! Images in a PDF. A JPEG goes in as it is; the rest are stored without loss.

use std::io::{self, Write};
use std::sync::Arc;

use kurbo::Affine;
use overhand_problem::Problem;
use pdf_writer::types::Predictor;
use pdf_writer::writers::ImageXObject;
use pdf_writer::{Filter, Ref};

use super::content::Stream;
use super::large_images::Large;
use super::resources::{Channel, Resource};
use super::{Document, Inks};
use crate::codec::{Bitmap, Format, Rows, jpeg};
use crate::raster::pixels_of;
use crate::scene::Image;
use crate::{DPI, Digest};

/// An image in the form in which a PDF stores it.
pub(super) enum Encoded {
    Jpeg(Vec<u8>, jpeg::Info),
    Lossless(Lossless),
    /// One that is compressed only as it is written.
    Large(Large),
}

/// Pixels that are filtered and compressed as a PNG's are.
pub(super) struct Lossless {
    width: u32,
    height: u32,
    /// RGB, or CMYK for a press.
    color: Vec<u8>,
    alpha: Option<Vec<u8>>,
}

/// Encodes an image, in `inks` if there are any.
pub(super) fn encode(image: &Arc<Image>, inks: Option<&Inks>) -> Result<Encoded, Problem> {
    // Inks are never stored as JPEG, whose noise would pass their limit.
    let may_be_jpeg = inks.is_none();
    let mut file = None;
    if let Some(bytes) = image.file_bytes()? {
        if may_be_jpeg && let Ok(info) = jpeg::Info::read(&bytes) {
            return Ok(Encoded::Jpeg(bytes, info));
        }
        file = Some(bytes);
    }

    if image.is_large() {
        drop(file);
        return Large::check(image).map(Encoded::Large);
    }
    let _allowance = image.allowance();
    let bitmap = match file {
        Some(bytes) => image.decode_file(&bytes)?,
        None => pixels_of(image)?,
    };
    if may_be_jpeg
        && image.is_scaled_jpeg()
        && let Ok(bytes) = Format::Jpeg.encode(&bitmap, DPI)
        && let Ok(info) = jpeg::Info::read(&bytes)
    {
        return Ok(Encoded::Jpeg(bytes, info));
    }
    Ok(Encoded::Lossless(Lossless::new(bitmap, inks)))
}

impl Lossless {
    fn new(mut bitmap: Bitmap, inks: Option<&Inks>) -> Self {
        let width = bitmap.width as usize;
        let mut alpha = None;
        if !bitmap.is_opaque() {
            let samples: Vec<u8> = bitmap.pixels().iter().map(|pixel| pixel[3]).collect();
            let rows = Rows {
                samples: &samples,
                width,
                stride: 1,
                channels: 1,
            };
            alpha = Some(rows.deflate());
        }
        if let Some(inks) = inks {
            inks.separate(&mut bitmap.rgba);
        }
        let channels = if inks.is_some() { 4 } else { 3 };
        let rows = Rows {
            samples: &bitmap.rgba,
            width,
            stride: 4,
            channels,
        };
        Self {
            width: bitmap.width,
            height: bitmap.height,
            color: rows.deflate(),
            alpha,
        }
    }

    /// Says how the rows of `object` are laid out and compressed.
    fn describe(&self, object: &mut ImageXObject<'_>, channels: i32) {
        object
            .width(self.width as i32)
            .height(self.height as i32)
            .bits_per_component(8)
            .filter(Filter::FlateDecode);
        object
            .decode_parms()
            .predictor(Predictor::PngOptimum)
            .colors(channels)
            .columns(self.width as i32);
    }
}

impl<W: Write> Document<W> {
    /// Writes an object that draws the image upright in the unit square.
    pub(super) fn write_image(&mut self, digest: Digest, image: &Encoded) -> io::Result<Ref> {
        self.write_once(digest, |document| match image {
            Encoded::Jpeg(bytes, info) => {
                let stored = document.write_jpeg(bytes, info)?;
                document.write_upright(stored, digest, info)
            }
            Encoded::Large(large) => document.write_large(large),
            Encoded::Lossless(image) => document.write_lossless(image),
        })
    }

    fn write_lossless(&mut self, image: &Lossless) -> io::Result<Ref> {
        let mut mask = None;
        if let Some(alpha) = &image.alpha {
            mask = Some(self.file.add(|chunk, id| {
                let mut object = chunk.image_xobject(id, alpha);
                image.describe(&mut object, 1);
                object.color_space().device_gray();
            })?);
        }
        let press = self.press.as_ref();
        self.file.add(|chunk, id| {
            let mut object = chunk.image_xobject(id, &image.color);
            image.describe(&mut object, if press.is_some() { 4 } else { 3 });
            Channel::Color.write_space(object.color_space(), press);
            if let Some(mask) = mask {
                object.s_mask(mask);
            }
        })
    }

    fn write_profile(&mut self, profile: &[u8], channels: usize) -> io::Result<Ref> {
        self.write_once(Digest::of(profile), |document| {
            let deflated = super::deflate(profile);
            document.file.add(|chunk, id| {
                chunk
                    .icc_profile(id, &deflated)
                    .n(channels as i32)
                    .filter(Filter::FlateDecode);
            })
        })
    }

    fn write_jpeg(&mut self, bytes: &[u8], info: &jpeg::Info) -> io::Result<Ref> {
        let profile = match &info.profile {
            Some(profile) => Some(self.write_profile(profile, info.channels)?),
            None => None,
        };
        self.file.add(|chunk, id| {
            chunk.reserve(bytes.len() + 512);
            let mut object = chunk.image_xobject(id, bytes);
            object
                .width(info.width as i32)
                .height(info.height as i32)
                .bits_per_component(8)
                .filter(Filter::DctDecode);
            match (profile, info.channels) {
                (Some(profile), _) => object.color_space().icc_based(profile),
                (None, 1) => object.color_space().device_gray(),
                (None, 3) => object.color_space().device_rgb(),
                (None, _) => object.color_space().device_cmyk(),
            }
            if info.inverted {
                object.decode([1.0, 0.0].repeat(4));
            }
        })
    }

    /// Viewers ignore a camera's note of rotation, so a form applies it.
    fn write_upright(&mut self, stored: Ref, digest: Digest, info: &jpeg::Info) -> io::Result<Ref> {
        let mut steps = Vec::new();
        if info.orientation.transposes() {
            steps.push(Affine::new([0.0, -1.0, -1.0, 0.0, 1.0, 1.0]));
        }
        if info.orientation.flips_x() {
            steps.push(Affine::new([-1.0, 0.0, 0.0, 1.0, 1.0, 0.0]));
        }
        if info.orientation.flips_y() {
            steps.push(Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, 1.0]));
        }
        let Some(turn) = steps.into_iter().reduce(|earlier, later| later * earlier) else {
            return Ok(stored);
        };
        // The image's digest names the upright form, so the stored pixels go by its inverse.
        let mut stream = Stream::new(self.context());
        stream.place(Resource::Written(stored, Digest(!digest.0)), turn);
        let form = stream.into_form(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
        self.write_form(&form)
    }
}

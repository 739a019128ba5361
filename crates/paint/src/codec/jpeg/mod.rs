//! JPEG files. They are decoded for the raster painter, and only described for a PDF, which takes
//! the file as it is.

mod cosines;
mod entropy;
mod headers;
pub(crate) mod planes;

use overhand_problem::Text;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::decode::damaged;
use super::orientation::Orientation;
use super::strips::{STRIP_ROWS, Taker};
use super::{Bitmap, PixelSize, profile};
use crate::messages;

/// The bytes that every JPEG starts with.
pub(crate) const SIGNATURE: [u8; 2] = [0xff, 0xd8];
const END_MARKER: [u8; 2] = [0xff, 0xd9];

/// What a JPEG's headers say about it.
pub(crate) struct Info {
    /// The width as it is stored, before the orientation is applied.
    pub width: u32,
    pub height: u32,
    pub channels: usize,
    is_rgb: bool,
    pub orientation: Orientation,
    /// The ICC profile, if there is one that suits the channels.
    pub profile: Option<Vec<u8>>,
    /// Whether 255 means no ink, which is how Adobe's programs store CMYK.
    pub inverted: bool,
}

fn decoder(bytes: &[u8], output: ColorSpace) -> JpegDecoder<ZCursor<&[u8]>> {
    let side = usize::from(u16::MAX);
    let options = DecoderOptions::default()
        .set_max_width(side)
        .set_max_height(side)
        .jpeg_set_out_colorspace(output);
    JpegDecoder::new_with_options(ZCursor::new(bytes), options)
}

impl Info {
    /// Reads the headers, and refuses a file that is cut short.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let mut decoder = decoder(bytes, ColorSpace::RGBA);
        decoder.decode_headers().map_err(damaged)?;
        let info = decoder.info().ok_or_else(messages::jpeg_has_no_picture)?;
        let body = find_scans(bytes).ok_or_else(messages::picture_is_cut_short)?;
        if memchr::memmem::rfind(body.scans, &END_MARKER).is_none() {
            return Err(messages::picture_is_cut_short());
        }
        let channels = usize::from(info.components);
        if ![1, 3, 4].contains(&channels) {
            return Err(messages::picture_is_damaged(
                messages::jpeg_channels_are_unknown(),
            ));
        }
        Ok(Self {
            width: info.width.into(),
            height: info.height.into(),
            channels,
            is_rgb: decoder.input_colorspace() == Some(ColorSpace::RGB),
            orientation: Orientation::from_exif(decoder.exif().map(Vec::as_slice)),
            profile: decoder
                .icc_profile()
                .filter(|icc| profile::channels(icc) == Some(channels)),
            inverted: body.is_by_adobe && channels == 4,
        })
    }
}

/// A JPEG as it is stored, to be scaled before it becomes pixels.
pub(crate) struct Planar {
    pub planes: [planes::Plane; 3],
    profile: Option<Vec<u8>>,
}

impl Planar {
    /// Gives `None` unless the file is a plain baseline JPEG, upright, and of this size.
    pub fn decode(bytes: &[u8], size: PixelSize) -> Option<Self> {
        if !bytes.starts_with(&SIGNATURE) {
            return None;
        }
        let info = Info::read(bytes).ok()?;
        if info.orientation != Orientation::UPRIGHT {
            return None;
        }
        Some(Self {
            planes: planes::decode(bytes, size)?,
            profile: info.profile,
        })
    }

    /// Makes sRGB pixels from its three planes, which have each been scaled to this size.
    pub fn bitmap(&self, scaled: [&[u8]; 3], width: u32, height: u32) -> Bitmap {
        let mut bitmap = Bitmap {
            width,
            height,
            rgba: planes::pixels(scaled),
        };
        profile::to_srgb(&mut bitmap, self.profile.as_deref());
        bitmap
    }
}

/// The part of a file that follows its headers.
struct Body<'a> {
    scans: &'a [u8],
    /// Whether the headers had Adobe's marker.
    is_by_adobe: bool,
}

fn find_scans(bytes: &[u8]) -> Option<Body<'_>> {
    let mut rest = bytes.get(SIGNATURE.len()..)?;
    let mut is_by_adobe = false;
    loop {
        rest = match *rest {
            [0xff, headers::START_OF_SCAN, ..] => {
                return Some(Body {
                    scans: rest,
                    is_by_adobe,
                });
            }
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => {
                if marker == headers::ADOBE && rest[4..].starts_with(b"Adobe") {
                    is_by_adobe = true;
                }
                rest.get(2 + headers::number(high, low)..)?
            }
            _ => rest.get(1..)?,
        };
    }
}

/// Decodes any kind of JPEG to upright sRGB pixels, with the general decoder.
pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, Text> {
    let info = Info::read(bytes)?;
    let samples = decoder(bytes, info.output()).decode().map_err(damaged)?;
    Ok(info.orientation.apply(info.pixels(samples, info.height)))
}

/// Decodes an upright JPEG a few rows at a time, for as long as `take` wants more.
pub(super) fn decode_in_strips(bytes: &[u8], take: Taker<'_>) -> Result<(), Text> {
    let info = Info::read(bytes)?;
    let row_bytes = info.width as usize * info.output().num_components();
    let mut decoder = decoder(bytes, info.output());
    let mut session = decoder.scanline_output();
    for top in (0..info.height as usize).step_by(STRIP_ROWS) {
        let height = STRIP_ROWS.min(info.height as usize - top);
        let mut samples = vec![0; height * row_bytes];
        let mut filled = 0;
        while filled < samples.len() {
            match session.read_scanlines(&mut samples[filled..], row_bytes) {
                Ok(ScanlineReadStatus::RowsProcessed { rows }) if rows > 0 => {
                    filled += rows * row_bytes
                }
                Ok(_) => return Err(messages::picture_is_cut_short()),
                Err(error) => return Err(damaged(error)),
            }
        }
        if !take(info.pixels(samples, height as u32)) {
            break;
        }
    }
    Ok(())
}

impl Info {
    /// The samples to ask the general decoder for.
    fn output(&self) -> ColorSpace {
        match self.channels {
            1 => ColorSpace::Luma,
            // The decoder adds no alpha to samples that are stored as red, green and blue.
            3 if self.is_rgb => ColorSpace::RGB,
            3 => ColorSpace::RGBA,
            _ => ColorSpace::CMYK,
        }
    }

    /// Makes sRGB pixels of so many rows of those samples.
    fn pixels(&self, mut samples: Vec<u8>, rows: u32) -> Bitmap {
        let channels = samples.len() / (self.width as usize * rows as usize).max(1);
        if self.inverted {
            for sample in &mut samples {
                *sample = !*sample;
            }
        }
        let mut bitmap = Bitmap::from_samples(self.width, rows, channels, samples);
        match self.channels {
            4 => profile::inks_to_srgb(&mut bitmap, self.profile.as_deref()),
            _ => profile::to_srgb(&mut bitmap, self.profile.as_deref()),
        }
        bitmap
    }
}

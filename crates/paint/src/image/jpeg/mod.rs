//! JPEG: decoded for pixels, and described for the PDF, which takes the file as it is.

mod cosines;
mod entropy;
pub(crate) mod planes;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::bitmap::{Bitmap, Orientation};
use super::decode::reason;
use super::profile;

pub(crate) struct Facts {
    /// As stored.
    pub width: u32,
    pub height: u32,
    pub channels: usize,
    is_rgb: bool,
    pub orientation: Orientation,
    /// Only one that suits the channels.
    pub profile: Option<Vec<u8>>,
    /// Adobe's programs store CMYK with 255 as no ink.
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

impl Facts {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut decoder = decoder(bytes, ColorSpace::RGBA);
        decoder.decode_headers().map_err(reason)?;
        let info = decoder.info().ok_or("it has no picture")?;
        let (by_adobe, scans) = split_at_scan(bytes).ok_or("it is cut short")?;
        if memchr::memmem::rfind(scans, &[0xff, 0xd9]).is_none() {
            return Err("it is cut short".to_owned());
        }
        let channels = usize::from(info.components);
        if ![1, 3, 4].contains(&channels) {
            return Err(reason("it is not grey, RGB or CMYK"));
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
            inverted: by_adobe && channels == 4,
        })
    }
}

/// A JPEG as it is stored, to be scaled before it becomes pixels.
pub(crate) struct Planar {
    pub planes: [planes::Plane; 3],
    profile: Option<Vec<u8>>,
}

impl Planar {
    /// None unless the file is of the commonest kind, upright, and of this size.
    pub fn decode(bytes: &[u8], width: u32, height: u32) -> Option<Self> {
        let facts = bytes
            .starts_with(&[0xff, 0xd8])
            .then(|| Facts::read(bytes))?
            .ok();
        let Facts { profile, .. } =
            facts.filter(|facts| facts.orientation == Orientation::UPRIGHT)?;
        Some(Self {
            planes: planes::decode(bytes, (width as usize, height as usize))?,
            profile,
        })
    }

    /// From its planes, each scaled to this size.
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

/// Whether the headers have Adobe's marker, and the bytes after them.
fn split_at_scan(bytes: &[u8]) -> Option<(bool, &[u8])> {
    let mut rest = bytes.get(2..)?;
    let mut by_adobe = false;
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return Some((by_adobe, rest)),
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => {
                by_adobe |= marker == 0xee && rest[4..].starts_with(b"Adobe");
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => rest.get(1..)?,
        };
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, String> {
    let facts = Facts::read(bytes)?;
    let output = match facts.channels {
        1 => ColorSpace::Luma,
        // The decoder adds no alpha to samples that are stored as red, green and blue.
        3 if facts.is_rgb => ColorSpace::RGB,
        3 => ColorSpace::RGBA,
        _ => ColorSpace::CMYK,
    };
    let mut decoder = decoder(bytes, output);
    let mut samples = decoder.decode().map_err(reason)?;
    let channels = samples.len() / (facts.width as usize * facts.height as usize).max(1);
    if facts.inverted {
        samples.iter_mut().for_each(|sample| *sample = !*sample);
    }
    let mut bitmap = Bitmap::from_samples(facts.width, facts.height, channels, samples);
    match facts.channels {
        4 => profile::inks_to_srgb(&mut bitmap, facts.profile.as_deref()),
        _ => profile::to_srgb(&mut bitmap, facts.profile.as_deref()),
    }
    Ok(bitmap.upright(facts.orientation))
}

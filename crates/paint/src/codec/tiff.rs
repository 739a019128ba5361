//! Decodes the first picture of a TIFF file.

use std::io::Cursor;

use overhand_problem::Text;
use tiff::decoder::{BufferLayoutPreference, Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::decode::damaged;
use super::orientation::Orientation;
use super::{Bitmap, MAX_PIXELS, PixelSize, profile, unpremultiply};
use crate::messages;

/// The value of `ExtraSamples` which says that the colours have been multiplied by their alpha.
const PREMULTIPLIED: u16 = 1;
/// The most channels that a pixel may have: four inks and alpha.
const MOST_CHANNELS: usize = 5;

type Tiff<'a> = Decoder<Cursor<&'a [u8]>>;

fn reason(error: TiffError) -> Text {
    match error {
        TiffError::UnsupportedError(_) => messages::tiff_kind_is_unknown(),
        TiffError::LimitsExceeded => messages::picture_is_too_large_to_decode(),
        other => damaged(other),
    }
}

fn open(bytes: &[u8]) -> Result<Tiff<'_>, Text> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_PIXELS as usize * 4;
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    let decoder = Decoder::new(Cursor::new(bytes)).map_err(reason)?;
    Ok(decoder.with_limits(limits))
}

fn orientation(tiff: &mut Tiff<'_>) -> Orientation {
    Orientation::numbered(tiff.get_tag_u32(Tag::Orientation).ok())
}

/// The size at which the picture is shown.
pub(super) fn measure(bytes: &[u8]) -> Result<PixelSize<u32>, Text> {
    let mut tiff = open(bytes)?;
    let (width, height) = tiff.dimensions().map_err(reason)?;
    tiff.colortype().map_err(reason)?;
    Ok(orientation(&mut tiff).shown_size(width, height))
}

/// The picture as upright sRGB pixels.
pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, Text> {
    let mut tiff = open(bytes)?;
    let (width, height) = tiff.dimensions().map_err(reason)?;
    let color = tiff.colortype().map_err(reason)?;
    let channels = usize::from(color.num_samples());
    if channels > MOST_CHANNELS {
        return Err(messages::tiff_kind_is_unknown());
    }
    let mut stored = DecodingResult::U8(Vec::new());
    let layout = tiff.read_image_to_buffer(&mut stored).map_err(reason)?;
    let mut samples = as_bytes(stored, color, &layout, width as usize)?;
    if samples.len() < width as usize * height as usize * channels {
        return Err(messages::picture_is_too_large_to_decode());
    }
    if layout.planes > 1 {
        samples = interleaved(&samples, layout.planes, channels);
    }
    samples.truncate(width as usize * height as usize * channels);

    let icc = tiff.get_tag_u8_vec(Tag::IccProfile).ok();
    let mut bitmap = match color {
        ColorType::CMYK(_) | ColorType::CMYKA(_) => {
            let bitmap = from_inks(width, height, channels, &samples, icc.as_deref());
            return Ok(orientation(&mut tiff).apply(bitmap));
        }
        ColorType::YCbCr(_) => Bitmap::from_samples(width, height, 3, from_luma(&samples)),
        ColorType::Gray(_)
        | ColorType::GrayA(_)
        | ColorType::Multiband { num_samples: 2, .. }
        | ColorType::RGB(_)
        | ColorType::RGBA(_) => Bitmap::from_samples(width, height, channels, samples),
        _ => return Err(messages::tiff_kind_is_unknown()),
    };
    let extra_samples = tiff.get_tag_u16_vec(Tag::ExtraSamples).unwrap_or_default();
    if extra_samples.first() == Some(&PREMULTIPLIED) {
        unpremultiply(&mut bitmap.rgba);
    }
    profile::to_srgb(&mut bitmap, icc.as_deref());
    Ok(orientation(&mut tiff).apply(bitmap))
}

/// The samples with eight bits each.
fn as_bytes(
    stored: DecodingResult,
    color: ColorType,
    layout: &BufferLayoutPreference,
    width: usize,
) -> Result<Vec<u8>, Text> {
    match (stored, color.bit_depth(), layout.row_stride) {
        (DecodingResult::U8(samples), 8, _) => Ok(samples),
        (DecodingResult::U16(samples), 16, _) => {
            Ok(samples.iter().map(|sample| (sample >> 8) as u8).collect())
        }
        (DecodingResult::U8(packed), bits @ (1 | 2 | 4), Some(stride))
            if color.num_samples() == 1 =>
        {
            let greatest = (1 << bits) - 1;
            let mut samples = Vec::new();
            for row in packed.chunks_exact(stride.get()) {
                for x in 0..width {
                    let bit = x * usize::from(bits);
                    let value = row[bit / 8] >> (8 - bits - (bit % 8) as u8) & greatest;
                    samples.push(value * (255 / greatest));
                }
            }
            Ok(samples)
        }
        _ => Err(messages::tiff_kind_is_unknown()),
    }
}

/// Puts the samples of each pixel together, where the file keeps each channel apart.
fn interleaved(samples: &[u8], plane_count: usize, channels: usize) -> Vec<u8> {
    let length = samples.len() / plane_count;
    let mut pixels = Vec::with_capacity(length * channels);
    for at in 0..length {
        pixels.extend(samples[at..].iter().step_by(length).take(channels));
    }
    pixels
}

fn from_inks(
    width: u32,
    height: u32,
    channels: usize,
    samples: &[u8],
    icc: Option<&[u8]>,
) -> Bitmap {
    let pixels = samples.chunks_exact(channels);
    let inks = pixels.clone().flat_map(|pixel| &pixel[..4]).copied();
    let mut bitmap = Bitmap::from_samples(width, height, 4, inks.collect());
    profile::inks_to_srgb(&mut bitmap, icc);
    for (pixel, stored) in bitmap.pixels_mut().iter_mut().zip(pixels) {
        pixel[3] = stored.get(4).copied().unwrap_or(255);
    }
    bitmap
}

/// Converts the brightness and colour differences of a TIFF that is compressed as JPEG to red, green and blue.
fn from_luma(samples: &[u8]) -> Vec<u8> {
    let mut rgb = Vec::with_capacity(samples.len());
    for &[luma, blue, red] in samples.as_chunks().0 {
        let luma = f32::from(luma) + 0.5;
        let blue = f32::from(blue) - 128.0;
        let red = f32::from(red) - 128.0;
        rgb.push((luma + 1.402 * red) as u8);
        rgb.push((luma - 0.344_136 * blue - 0.714_136 * red) as u8);
        rgb.push((luma + 1.772 * blue) as u8);
    }
    rgb
}

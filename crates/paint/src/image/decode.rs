//! PNG, JPEG and WebP, told apart by their bytes, since extensions lie.

use std::io::Cursor;

use image_webp::WebPDecoder;

use super::bitmap::{Bitmap, Orientation};
use super::{jpeg, profile};

enum Format {
    Png,
    Jpeg,
    WebP,
}

fn format(bytes: &[u8]) -> Result<Format, String> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Ok(Format::Png),
        [0xff, 0xd8, ..] => Ok(Format::Jpeg),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Ok(Format::WebP),
        [] => Err("the file is empty".to_owned()),
        _ => Err("it is in no format that Overhand reads".to_owned()),
    }
}

pub(super) fn reason(error: impl std::fmt::Display) -> String {
    format!(
        "it is damaged ({})",
        error.to_string().trim().trim_matches(['"', '.'])
    )
}

/// The size as shown.
pub(super) fn measure(bytes: &[u8]) -> Result<(u32, u32), String> {
    let (width, height) = match format(bytes)? {
        Format::Png => {
            let reader = png_reader(bytes)?;
            let info = reader.info();
            Orientation::from_exif(info.exif_metadata.as_deref()).shown(info.width, info.height)
        }
        Format::Jpeg => {
            let facts = jpeg::Facts::read(bytes)?;
            facts.orientation.shown(facts.width, facts.height)
        }
        Format::WebP => {
            let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(reason)?;
            let (width, height) = decoder.dimensions();
            webp_orientation(&mut decoder, bytes).shown(width, height)
        }
    };
    if width == 0 || height == 0 {
        Err("it has no pixels".to_owned())
    } else {
        Ok((width, height))
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, String> {
    match format(bytes)? {
        Format::Png => decode_png(bytes),
        Format::Jpeg => jpeg::decode(bytes),
        Format::WebP => decode_webp(bytes),
    }
}

fn png_reader(bytes: &[u8]) -> Result<png::Reader<Cursor<&[u8]>>, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.read_info().map_err(reason)
}

fn decode_png(bytes: &[u8]) -> Result<Bitmap, String> {
    let mut reader = png_reader(bytes)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let frame = reader.next_frame(&mut samples).map_err(reason)?;
    let info = reader.info();
    if (frame.width, frame.height) != (info.width, info.height) {
        return Err(reason("its first frame does not fill it"));
    }
    let mut bitmap = Bitmap::from_samples(
        frame.width,
        frame.height,
        frame.color_type.samples(),
        samples,
    );
    profile::to_srgb(&mut bitmap, info.icc_profile.as_deref());
    Ok(bitmap.upright(Orientation::from_exif(info.exif_metadata.as_deref())))
}

fn webp_orientation(decoder: &mut WebPDecoder<Cursor<&[u8]>>, bytes: &[u8]) -> Orientation {
    // No chunk is longer than its file, whatever it claims.
    decoder.set_memory_limit(bytes.len());
    let exif = decoder.exif_metadata().ok().flatten();
    Orientation::from_exif(exif.as_deref())
}

fn decode_webp(bytes: &[u8]) -> Result<Bitmap, String> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(reason)?;
    let (width, height) = decoder.dimensions();
    let mut samples = vec![0; decoder.output_buffer_size().ok_or("it is too large")?];
    decoder.read_image(&mut samples).map_err(reason)?;
    let mut bitmap = Bitmap::from_samples(
        width,
        height,
        if decoder.has_alpha() { 4 } else { 3 },
        samples,
    );
    let orientation = webp_orientation(&mut decoder, bytes);
    profile::to_srgb(&mut bitmap, decoder.icc_profile().ok().flatten().as_deref());
    Ok(bitmap.upright(orientation))
}

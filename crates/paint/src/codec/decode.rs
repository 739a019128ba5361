//! Decodes PNG, JPEG, WebP, TIFF and GIF files. The format is told from the bytes, since a file's extension is
//! often wrong. An error is the reason why the file cannot be read.

use std::io::Cursor;

use image_webp::WebPDecoder;
use overhand_problem::{Kind, Place, Problem, Text};

use super::orientation::Orientation;
use super::{Bitmap, PixelSize, gif, jpeg, profile, tiff};
use crate::messages;

/// How a TIFF starts, in each order of bytes, and in its form for very large files.
const TIFF_SIGNATURES: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];

/// The formats that can be read.
#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Png,
    Jpeg,
    WebP,
    Tiff,
    Gif,
}

/// The usual extension of a picture file with these bytes, if it is in a format that can be read.
pub fn extension_of(bytes: &[u8]) -> Option<&'static str> {
    Some(match format_of(bytes).ok()? {
        FileKind::Png => "png",
        FileKind::Jpeg => "jpg",
        FileKind::WebP => "webp",
        FileKind::Tiff => "tif",
        FileKind::Gif => "gif",
    })
}

/// The format that a file's first bytes announce.
pub(crate) fn format_of(bytes: &[u8]) -> Result<FileKind, Text> {
    if bytes.starts_with(b"\x89PNG") {
        Ok(FileKind::Png)
    } else if bytes.starts_with(&jpeg::SIGNATURE) {
        Ok(FileKind::Jpeg)
    } else if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") {
        Ok(FileKind::WebP)
    } else if TIFF_SIGNATURES.iter().any(|start| bytes.starts_with(start)) {
        Ok(FileKind::Tiff)
    } else if bytes.starts_with(b"GIF8") {
        Ok(FileKind::Gif)
    } else if bytes.is_empty() {
        Err(messages::picture_file_is_empty())
    } else {
        Err(messages::picture_format_is_unknown())
    }
}

/// The reason to give for an error that a decoding library has reported.
pub(crate) fn damaged(error: impl std::fmt::Display) -> Text {
    let words = error.to_string();
    messages::picture_is_damaged(Text::verbatim(words.trim().trim_matches(['"', '.'])))
}

/// The problem of a picture file that cannot be read.
pub(crate) fn unreadable(file: &str, reason: Text) -> Problem {
    Problem::error(Kind::BadImage, messages::unreadable_picture(file, reason))
        .hint(messages::save_the_picture_again())
        .at(Place::file(file))
}

/// The size at which the picture is shown, read without decoding it.
pub(crate) fn measure(bytes: &[u8]) -> Result<PixelSize<u32>, Text> {
    let size = match format_of(bytes)? {
        FileKind::Png => {
            let reader = png_reader(bytes)?;
            let info = reader.info();
            Orientation::from_exif(info.exif_metadata.as_deref())
                .shown_size(info.width, info.height)
        }
        FileKind::Jpeg => {
            let info = jpeg::Info::read(bytes)?;
            info.orientation.shown_size(info.width, info.height)
        }
        FileKind::WebP => {
            let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
            let (width, height) = decoder.dimensions();
            webp_orientation(&mut decoder, bytes).shown_size(width, height)
        }
        FileKind::Tiff => tiff::measure(bytes)?,
        FileKind::Gif => gif::measure(bytes)?,
    };
    if size.width == 0 || size.height == 0 {
        return Err(messages::picture_has_no_pixels());
    }
    Ok(size)
}

/// The picture as upright sRGB pixels.
pub(crate) fn decode(bytes: &[u8]) -> Result<Bitmap, Text> {
    match format_of(bytes)? {
        FileKind::Png => decode_png(bytes),
        FileKind::Jpeg => jpeg::decode(bytes),
        FileKind::WebP => decode_webp(bytes),
        FileKind::Tiff => tiff::decode(bytes),
        FileKind::Gif => gif::decode(bytes),
    }
}

pub(super) fn png_reader(bytes: &[u8]) -> Result<png::Reader<Cursor<&[u8]>>, Text> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.read_info().map_err(damaged)
}

fn decode_png(bytes: &[u8]) -> Result<Bitmap, Text> {
    let mut reader = png_reader(bytes)?;
    let length = reader
        .output_buffer_size()
        .ok_or_else(messages::picture_is_too_large_to_decode)?;
    let mut samples = vec![0; length];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let info = reader.info();
    if (frame.width, frame.height) != (info.width, info.height) {
        return Err(messages::picture_is_damaged(
            messages::first_frame_is_partial(),
        ));
    }
    let mut bitmap = Bitmap::from_samples(
        frame.width,
        frame.height,
        frame.color_type.samples(),
        samples,
    );
    profile::to_srgb(&mut bitmap, info.icc_profile.as_deref());
    Ok(Orientation::from_exif(info.exif_metadata.as_deref()).apply(bitmap))
}

fn webp_orientation(decoder: &mut WebPDecoder<Cursor<&[u8]>>, bytes: &[u8]) -> Orientation {
    // No chunk is longer than its file, whatever it claims.
    decoder.set_memory_limit(bytes.len());
    let exif = decoder.exif_metadata().ok().flatten();
    Orientation::from_exif(exif.as_deref())
}

fn decode_webp(bytes: &[u8]) -> Result<Bitmap, Text> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let length = decoder
        .output_buffer_size()
        .ok_or_else(messages::picture_is_too_large_to_decode)?;
    let mut samples = vec![0; length];
    decoder.read_image(&mut samples).map_err(damaged)?;
    let mut bitmap = Bitmap::from_samples(
        width,
        height,
        if decoder.has_alpha() { 4 } else { 3 },
        samples,
    );
    let orientation = webp_orientation(&mut decoder, bytes);
    profile::to_srgb(&mut bitmap, decoder.icc_profile().ok().flatten().as_deref());
    Ok(orientation.apply(bitmap))
}

//! Decodes the first frame of a GIF file.

use std::num::NonZeroU64;

use gif::{ColorOutput, DecodeOptions, Decoder, MemoryLimit};
use overhand_problem::Text;

use super::decode::damaged;
use super::{Bitmap, MAX_PIXELS, PixelSize};
use crate::messages;

const MOST_BYTES: NonZeroU64 = NonZeroU64::new(MAX_PIXELS * 4).unwrap();

fn open(bytes: &[u8]) -> Result<Decoder<&[u8]>, Text> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.set_memory_limit(MemoryLimit::Bytes(MOST_BYTES));
    // This refuses a frame that reaches outside the picture.
    options.check_frame_consistency(true);
    options.read_info(bytes).map_err(damaged)
}

/// The size of the picture.
pub(super) fn measure(bytes: &[u8]) -> Result<PixelSize<u32>, Text> {
    let gif = open(bytes)?;
    Ok(PixelSize {
        width: gif.width().into(),
        height: gif.height().into(),
    })
}

/// The picture, which is clear wherever its first frame does not cover it.
pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, Text> {
    let PixelSize { width, height } = measure(bytes)?;
    let mut gif = open(bytes)?;
    let frame = match gif.read_next_frame().map_err(damaged)? {
        Some(frame) if !frame.buffer.is_empty() => frame,
        _ => return Err(messages::picture_has_no_pixels()),
    };
    let part = Bitmap {
        width: frame.width.into(),
        height: frame.height.into(),
        rgba: frame.buffer.to_vec(),
    };
    let clear = vec![0; width as usize * height as usize * 4];
    let mut bitmap = Bitmap::from_samples(width, height, 4, clear);
    bitmap.paste(&part, frame.left.into(), frame.top.into());
    Ok(bitmap)
}

//! Single steps of the raster painter, so that `benches/codecs.rs` can time each one alone.

use overhand_problem::Problem;

use crate::codec::PixelSize;
use crate::codec::jpeg::planes;
use crate::raster::resample::Request;
use crate::scene::Image;

/// Decodes a baseline JPEG of this size to its brightness and colour planes. Gives `None` for a
/// file that would be left to the general decoder.
pub fn decode_planes(file: &[u8], width: usize, height: usize) -> Option<[Vec<u8>; 3]> {
    let planes = planes::decode(file, PixelSize { width, height })?;
    Some(planes.map(|plane| plane.samples))
}

/// Decodes an image and scales the whole of it to `size`, as the painter does for a card's art.
pub fn decode_and_scale(image: &Image, size: kurbo::Size) -> Result<Vec<u8>, Problem> {
    let whole = size.to_rect();
    let Some(request) = Request::new(image, whole, whole, size) else {
        return Ok(Vec::new());
    };
    let pixmap = request.pixmap(image, &mut None)?;
    Ok(pixmap.take_rgba8(vello_cpu::peniko::ImageAlphaType::AlphaPremultiplied))
}

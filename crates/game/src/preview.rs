//! A face as a picture for a screen.

use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{DPI, Scene};
use overhand_problem::{Kind, Problem, Text};

use crate::faces::guarded;
use crate::{Result, messages};

const LONGEST_SIDE: f64 = 4096.0;

/// The file of a picture of the scene that is `width` pixels wide, or narrower if that would be too large.
pub fn painted(
    rasterizer: &Rasterizer,
    scene: &Scene,
    width: u32,
    format: Format,
) -> Result<Vec<u8>> {
    let scale = (f64::from(width) / scene.size.width).min(LONGEST_SIDE / scene.size.max_side());
    let size = (scene.size * scale).round().max((1.0, 1.0).into());
    let bitmap = guarded(|| rasterizer.paint(scene, size.width as u32, size.height as u32))?;
    format.encode(&bitmap, scale * DPI).map_err(|error| {
        Problem::error(
            Kind::Internal,
            messages::preview_not_encoded(Text::verbatim(error)),
        )
    })
}

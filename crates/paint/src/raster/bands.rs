//! Paints a very large picture as a series of bands, so that it is never whole in memory.

use kurbo::Affine;
use overhand_problem::Problem;
use vello_cpu::peniko::ImageAlphaType;

use super::canvas::Canvas;
use super::resample::Decoded;
use super::{MAX_SIDE, Rasterizer, is_blended, too_many_pixels};
use crate::Scene;
use crate::codec::{Bitmap, PixelSize, unpremultiply};

const PIXELS_IN_A_BAND: u32 = 3_000_000;

/// The bands of one picture, from the top down.
pub struct Bands<'a> {
    rasterizer: &'a Rasterizer,
    scene: &'a Scene,
    width: u32,
    height: u32,
    /// The first row of the next band.
    top: u32,
    /// The image that the last band showed, which the next is likely to go on with.
    last_image: Option<Decoded>,
}

impl Rasterizer {
    /// Like [`Self::paint`], but gives the picture in bands, each of which is painted when it is asked for.
    pub fn bands<'a>(
        &'a self,
        scene: &'a Scene,
        width: u32,
        height: u32,
    ) -> Result<Bands<'a>, Problem> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(too_many_pixels(width, height));
        }
        Ok(Bands {
            rasterizer: self,
            scene,
            width,
            height,
            top: 0,
            last_image: None,
        })
    }
}

impl Bands<'_> {
    fn paint(&mut self, top: u32, rows: u32) -> Result<Bitmap, Problem> {
        let scale = Affine::scale_non_uniform(
            f64::from(self.width) / self.scene.size.width,
            f64::from(self.height) / self.scene.size.height,
        );
        let size = PixelSize {
            width: self.width as u16,
            height: rows as u16,
        };
        let nodes = &self.scene.nodes;
        let mut canvas = Canvas::new(self.rasterizer, size, None);
        canvas.in_one_pass = nodes.iter().any(|node| node.contains(is_blended));
        canvas.last_image = self.last_image.take();
        canvas.paint_nodes(nodes, scale.then_translate((0.0, -f64::from(top)).into()))?;
        self.last_image = canvas.last_image.take();
        let mut rgba = canvas
            .finish()?
            .take_rgba8(ImageAlphaType::AlphaPremultiplied);
        unpremultiply(&mut rgba);
        Ok(Bitmap {
            width: self.width,
            height: rows,
            rgba,
        })
    }
}

impl Iterator for Bands<'_> {
    type Item = Result<Bitmap, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let top = self.top;
        let rows = (PIXELS_IN_A_BAND / self.width).min(self.height - top);
        if rows == 0 {
            return None;
        }
        self.top += rows;
        Some(self.paint(top, rows))
    }
}

//! Paints a scene into pixels.

mod bands;
mod blit;
mod blur;
mod cache;
mod canvas;
mod glyph_stamps;
pub(crate) mod resample;
mod sources;
mod stack;
mod subject;
mod transpose;
mod vello;
mod window;

use kurbo::Affine;
use overhand_problem::{Kind, Problem};
use vello_cpu::peniko::ImageAlphaType;

pub use crate::codec::Format;
pub use crate::codec::strips::{MOST_PIXELS_AT_ONCE, StripPicture};
use crate::codec::{Bitmap, MAX_PIXELS, PixelSize, unpremultiply};
use crate::{Blend, Digester, Node, Scene, messages};
pub use bands::Bands;
use blit::Area;
use canvas::Canvas;
use glyph_stamps::Stamps;
pub(crate) use sources::{each_strip_of, pixels_of};
use stack::Layer;
pub use subject::find_subject;

/// The most pixels that a painted picture may have along one side.
pub const MAX_SIDE: u32 = 16_000;

/// The raster painter. Threads that share one also share the images that many cards use.
#[derive(Default)]
pub struct Rasterizer {
    images: cache::Cache,
    stamps: Stamps,
}

impl Rasterizer {
    /// Paints the scene stretched to `width` × `height` pixels.
    pub fn paint(&self, scene: &Scene, width: u32, height: u32) -> Result<Bitmap, Problem> {
        let size = checked_size(width, height)?;
        let transform = Affine::scale_non_uniform(
            f64::from(width) / scene.size.width,
            f64::from(height) / scene.size.height,
        );

        // A blend mode sees only what was painted in the same pass.
        let in_one_pass = scene.nodes.iter().any(|node| node.contains(is_blended));
        let ground_length = if in_one_pass {
            0
        } else {
            count_ground_nodes(&scene.nodes)
        };
        let (ground_nodes, rest) = scene.nodes.split_at(ground_length);
        let mut ground = None;
        let mut is_known_opaque = false;
        if !ground_nodes.is_empty() {
            let layer = self.ground(ground_nodes, transform, size)?;
            is_known_opaque = layer.is_opaque();
            ground = Some(layer);
        }

        let mut canvas = Canvas::new(self, size, ground);
        canvas.in_one_pass = in_one_pass;
        canvas.paint_nodes(rest, transform)?;
        let rgba = canvas
            .finish()?
            .take_rgba8(ImageAlphaType::AlphaPremultiplied);
        let mut bitmap = Bitmap {
            width,
            height,
            rgba,
        };
        if !is_known_opaque && !bitmap.is_opaque() {
            unpremultiply(&mut bitmap.rgba);
        }
        Ok(bitmap)
    }

    /// Paints a card's ground, or takes it from the cache, since most cards share theirs with others.
    fn ground(
        &self,
        nodes: &[Node],
        transform: Affine,
        size: PixelSize<u16>,
    ) -> Result<Layer, Problem> {
        let digest = Digester::default()
            .digest(Node::digest(nodes))
            .numbers(&transform.as_coeffs())
            .numbers(&[size.width.into(), size.height.into()])
            .finish();
        let pixels = self.images.get(digest, || {
            let mut canvas = Canvas::new(self, size, None);
            canvas.paint_nodes(nodes, transform)?;
            let mut pixels = canvas.finish()?;
            pixels.recompute_may_have_transparency();
            Ok(pixels)
        })?;
        let area = Area {
            x: 0..size.width.into(),
            y: 0..size.height.into(),
        };
        Ok(Layer {
            digest,
            pixels,
            area,
        })
    }
}

fn checked_size(width: u32, height: u32) -> Result<PixelSize<u16>, Problem> {
    let sides = 1..=MAX_SIDE;
    let area = u64::from(width) * u64::from(height);
    if sides.contains(&width) && sides.contains(&height) && area <= MAX_PIXELS {
        return Ok(PixelSize {
            width: width as u16,
            height: height as u16,
        });
    }
    Err(too_many_pixels(width, height))
}

fn too_many_pixels(width: u32, height: u32) -> Problem {
    let wording = messages::output_has_too_many_pixels(&format!("{width} × {height}"));
    let hint = messages::choose_a_smaller_output(MAX_SIDE, MAX_PIXELS / 1_000_000);
    Problem::error(Kind::TooLarge, wording).hint(hint)
}

fn is_blended(node: &Node) -> bool {
    matches!(node, Node::Group(group) if group.blend != Blend::Normal)
}

/// How many nodes are the ground: the shapes under the first picture or text, if there is one.
fn count_ground_nodes(nodes: &[Node]) -> usize {
    let is_content = |node: &Node| matches!(node, Node::Image(_) | Node::Glyphs(_));
    nodes
        .iter()
        .position(|node| node.contains(is_content))
        .unwrap_or(0)
}

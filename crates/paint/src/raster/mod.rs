//! Paints a scene into pixels.

mod blit;
mod cache;
mod canvas;
mod deflate;
mod encode;
mod huffman;
mod resample;
mod stack;
mod stamps;
mod transpose;

use kurbo::Affine;
use overhand_problem::{Kind, Problem};
use vello_cpu::peniko::ImageAlphaType;

use blit::Area;
use canvas::Canvas;
pub(crate) use deflate::Rows;
pub use encode::Format;
use stack::Layer;
use stamps::Stamps;

use crate::image::Bitmap;
use crate::{Blend, Digester, Node, Scene};

pub const MAX_SIDE: u32 = 16_000;

/// Shared by all threads, which then share the images that many cards use.
#[derive(Default)]
pub struct Rasterizer {
    images: cache::Cache,
    stamps: Stamps,
}

impl Rasterizer {
    /// Paints the scene stretched to `width` × `height` pixels.
    pub fn paint(&self, scene: &Scene, width: u32, height: u32) -> Result<Bitmap, Problem> {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        if !fits(width)
            || !fits(height)
            || u64::from(width) * u64::from(height) > crate::image::MAX_PIXELS
        {
            return Err(Problem::error(
                Kind::TooLarge,
                "a picture of {size} pixels is past the limit",
            )
            .with("size", format!("{width} × {height}"))
            .with("side", MAX_SIDE)
            .with("area", crate::image::MAX_PIXELS / 1_000_000)
            .hint("choose a size of at most {side} pixels a side and {area} megapixels"));
        }
        let transform = Affine::scale_non_uniform(
            f64::from(width) / scene.size.width,
            f64::from(height) / scene.size.height,
        );
        let size = (width as u16, height as u16);
        // A blend mode sees only what was painted in the same pass.
        let is_blended =
            |node: &Node| matches!(node, Node::Group(group) if group.blend != Blend::Normal);
        let in_one_pass = scene.nodes.iter().any(|node| holds(node, is_blended));
        let is_own = |node: &Node| {
            in_one_pass
                || holds(node, |node| {
                    matches!(node, Node::Image(_) | Node::Glyphs(_))
                })
        };
        let (ground, rest) = scene
            .nodes
            .split_at(scene.nodes.iter().position(is_own).unwrap_or(0));
        let ground = (!ground.is_empty())
            .then(|| self.ground(ground, transform, size))
            .transpose()?;
        let is_opaque = ground
            .as_ref()
            .is_some_and(|ground| !ground.pixels.may_have_transparency());
        let mut canvas = Canvas::new(self, size, ground);
        canvas.in_one_pass = in_one_pass;
        canvas.nodes(rest, transform)?;
        let mut bitmap = Bitmap {
            width,
            height,
            rgba: canvas
                .finish()?
                .take_rgba8(ImageAlphaType::AlphaPremultiplied),
        };
        if !is_opaque && !bitmap.is_opaque() {
            straighten(&mut bitmap.rgba);
        }
        Ok(bitmap)
    }

    /// The shapes under a card's first picture or text, which most cards share with others.
    fn ground(
        &self,
        nodes: &[Node],
        transform: Affine,
        size: (u16, u16),
    ) -> Result<Layer, Problem> {
        let mut digest = Digester::default();
        digest
            .digest(Node::digest(nodes))
            .numbers(&transform.as_coeffs())
            .numbers(&[size.0.into(), size.1.into()]);
        let paint = || {
            let mut canvas = Canvas::new(self, size, None);
            canvas.nodes(nodes, transform)?;
            let mut pixels = canvas.finish()?;
            pixels.recompute_may_have_transparency();
            Ok(pixels)
        };
        let (digest, area) = (
            digest.finish(),
            Area {
                x: 0..size.0.into(),
                y: 0..size.1.into(),
            },
        );
        Ok(Layer {
            digest,
            pixels: self.images.get(digest, paint)?,
            area,
        })
    }
}

fn holds(node: &Node, is_sought: impl Fn(&Node) -> bool) -> bool {
    let mut is_found = false;
    node.walk(&mut |node| is_found |= is_sought(node));
    is_found
}

/// Divides premultiplied pixels by their alpha.
pub(crate) fn straighten(rgba: &mut [u8]) {
    for [color @ .., alpha] in rgba
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .filter(|pixel| (1..255).contains(&pixel[3]))
    {
        let alpha = u32::from(*alpha);
        *color = color.map(|value| ((u32::from(value) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

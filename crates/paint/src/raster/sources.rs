//! Gives an image its pixels, whether they are read from a file or have to be painted.

use std::sync::Arc;

use overhand_problem::Problem;
use resvg::{tiny_skia, usvg};

use super::{Rasterizer, blur};
use crate::codec::{Bitmap, unpremultiply};
use crate::scene::{Header, Image, ImageSource};
use crate::{Node, PlacedImage, Scene};

/// The whole of an image at its own size, as upright sRGB pixels.
pub(crate) fn pixels_of(image: &Image) -> Result<Bitmap, Problem> {
    let Header { width, height, .. } = image.header;
    let paint = |scene: &Scene| Rasterizer::default().paint(scene, width, height);
    match &image.source {
        ImageSource::File(load) => image.decode_file(&load()?),
        ImageSource::Svg(tree) => Ok(paint_svg(tree, width, height)),
        ImageSource::Shadow(silhouette) => {
            let sharp = paint(&silhouette.scene)?;
            Ok(blur::shadow(sharp, silhouette.deviation, silhouette.color))
        }
        ImageSource::Scaled(original) => paint(&filled_with(original, image)),
        ImageSource::Blurred(scene) => Ok(blur::picture(paint(scene)?)),
        ImageSource::Painted(scene) => paint(scene),
    }
}

/// Hands an image to `take` from the top down, in strips if it can be had in strips and else whole. The outer error is
/// the image's, and the inner one is what stopped `take`.
pub(crate) fn each_strip_of<E>(
    image: &Image,
    mut take: impl FnMut(Bitmap) -> Result<(), E>,
) -> Result<Result<(), E>, Problem> {
    let Header { width, height, .. } = image.header;
    let _allowance = image.allowance();
    let rasterizer = Rasterizer::default();
    let scaled;
    let strips: Box<dyn Iterator<Item = Result<Bitmap, Problem>>> =
        match (&image.source, image.file_bytes()?) {
            (_, Some(bytes)) if image.is_read_in_strips(&bytes) => Box::new(image.strips(bytes)?),
            (ImageSource::Painted(scene), _) => Box::new(rasterizer.bands(scene, width, height)?),
            (ImageSource::Scaled(original), _) => {
                scaled = filled_with(original, image);
                Box::new(rasterizer.bands(&scaled, width, height)?)
            }
            _ => Box::new(std::iter::once(pixels_of(image))),
        };
    for strip in strips {
        if let Err(error) = take(strip?) {
            return Ok(Err(error));
        }
    }
    Ok(Ok(()))
}

/// A scene of the size of `scaled` that shows the whole of `original`.
fn filled_with(original: &Arc<Image>, scaled: &Image) -> Scene {
    let size = scaled.size();
    let placed = PlacedImage::whole(original.clone(), size.to_rect());
    Scene {
        size,
        nodes: vec![Node::Image(placed)],
    }
}

fn paint_svg(tree: &usvg::Tree, width: u32, height: u32) -> Bitmap {
    let mut rgba = vec![0; width as usize * height as usize * 4];
    if let Some(mut pixmap) = tiny_skia::PixmapMut::from_bytes(&mut rgba, width, height) {
        let x_scale = width as f32 / tree.size().width();
        let y_scale = height as f32 / tree.size().height();
        resvg::render(
            tree,
            tiny_skia::Transform::from_scale(x_scale, y_scale),
            &mut pixmap,
        );
    }
    unpremultiply(&mut rgba);
    Bitmap {
        width,
        height,
        rgba,
    }
}

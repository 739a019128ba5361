//! Gives an image its pixels, whether they are read from a file or have to be painted.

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
        ImageSource::Scaled(original) => {
            let size = image.size();
            let placed = PlacedImage::whole(original.clone(), size.to_rect());
            paint(&Scene {
                size,
                nodes: vec![Node::Image(placed)],
            })
        }
        ImageSource::Blurred(scene) => Ok(blur::picture(paint(scene)?)),
        ImageSource::Painted(scene) => paint(scene),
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

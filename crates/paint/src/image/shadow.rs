//! Soft shadows. PDF cannot blur, so a shadow is a small image, the same for both painters.

use kurbo::{Affine, Vec2};

use crate::scene::{Header, Image, ImageSource, Silhouette};
use crate::{Color, Digester, Group, Node, PlacedImage, Scene};

/// The blur's deviation in the shadow's own pixels. It is enough that scaling up shows no steps.
const DEVIATION: f64 = 3.0;
const LONGEST_SIDE: f64 = 2048.0;

/// The look of a drop shadow.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shadow {
    /// How far it lies from what casts it.
    pub offset: Vec2,
    /// The radius of the blur. As in CSS, it is twice the standard deviation.
    pub blur: f64,
    /// Its colour where it is deepest.
    pub color: Color,
}

impl Shadow {
    /// The shadow of `nodes`, to be painted before them.
    pub fn cast_by(&self, nodes: &[Node]) -> Option<Node> {
        let deviation = (self.blur / 2.0).max(0.0);
        let margin = deviation * 3.0 + 1.0;
        let area = Node::bounds(nodes)?.inflate(margin, margin).expand();
        let scale = (DEVIATION / deviation)
            .min(2.0)
            .min(LONGEST_SIDE / area.size().max_side());
        let size = (area.size() * scale).ceil();
        if !size.is_finite() || size.is_zero_area() {
            return None;
        }

        let to_pixels =
            Affine::scale_non_uniform(size.width / area.width(), size.height / area.height());
        let transform = to_pixels * Affine::translate(-area.origin().to_vec2());
        let silhouette = Silhouette {
            scene: Scene {
                size,
                nodes: vec![Group::moved(nodes.to_vec(), transform).into()],
            },
            deviation: deviation * scale,
            color: self.color,
        };
        let digest = Digester::default()
            .digest(silhouette.scene.digest())
            .numbers(&[silhouette.deviation])
            .bytes(&self.color.0)
            .finish();
        let header = Header {
            digest,
            width: size.width as u32,
            height: size.height as u32,
        };
        let source = ImageSource::Shadow(Box::new(silhouette));
        let image = Image::new("shadow".into(), header, source);
        Some(Node::Image(PlacedImage::whole(image, area + self.offset)))
    }
}

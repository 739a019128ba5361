//! Converts a resolved SVG tree to scene nodes. Each function gives `None` if the SVG needs
//! something that a scene does not have.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, Point, Rect};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg;

use crate::scene::Image;
use crate::{Color, GradientShape, Group, Mask, Node, Outline, Paint, PlacedImage, Stroke};

/// The nodes for a group's children. `name` is the SVG file's, for the problems of its pictures.
pub(super) fn children(group: &usvg::Group, name: &str) -> Option<Vec<Node>> {
    let mut nodes = Vec::new();
    for child in group.children() {
        match child {
            usvg::Node::Group(group) => nodes.push(self::group(group, name)?),
            usvg::Node::Text(text) => nodes.push(self::group(text.flattened(), name)?),
            usvg::Node::Path(path) if path.is_visible() => nodes.extend(shapes(path)?),
            usvg::Node::Image(image) if image.is_visible() => nodes.push(self::image(image, name)?),
            usvg::Node::Path(_) | usvg::Node::Image(_) => {}
        }
    }
    Some(nodes)
}

fn group(group: &usvg::Group, name: &str) -> Option<Node> {
    // In a scene a blend mode would mix with the card beneath, which an SVG's must not do.
    if !group.filters().is_empty() || group.blend_mode() != usvg::BlendMode::Normal {
        return None;
    }
    let mut result = Group::of(children(group, name)?);
    if let Some(clip) = group.clip_path() {
        result = clipped(result, clip, name)?;
    }
    if let Some(mask) = group.mask() {
        if mask.mask().is_some() {
            return None;
        }
        let area = mask.rect();
        let area = Rect::new(
            area.left().into(),
            area.top().into(),
            area.right().into(),
            area.bottom().into(),
        );
        let nodes = vec![Group::clipped(children(mask.root(), name)?, area).into()];
        let by_luminance = mask.kind() == usvg::MaskType::Luminance;
        result = Group {
            mask: Some(Mask {
                nodes,
                by_luminance,
            }),
            ..Group::of(vec![result.into()])
        };
    }
    result.transform = affine(group.transform());
    result.opacity = group.opacity().get().into();
    Some(result.into())
}

/// A clip path of one shape becomes a clip, and any other becomes a mask.
fn clipped(mut group: Group, clip: &usvg::ClipPath, name: &str) -> Option<Group> {
    if clip.clip_path().is_some() {
        return None;
    }
    let transform = affine(clip.transform());
    let nodes = children(clip.root(), name)?;
    match &nodes[..] {
        [Node::Shape(only)] => {
            group.clip = Some(Outline {
                path: Arc::new(transform * &*only.outline.path),
                ..only.outline
            })
        }
        _ => {
            let nodes = vec![Group::moved(nodes, transform).into()];
            group.mask = Some(Mask {
                nodes,
                by_luminance: false,
            });
        }
    }
    Some(group)
}

fn shapes(path: &usvg::Path) -> Option<Vec<Node>> {
    let even_odd = path
        .fill()
        .is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd);
    let outline = Outline {
        path: Arc::new(bezier(path.data())),
        even_odd,
    };
    let mut nodes = Vec::new();
    if let Some(fill) = path.fill() {
        let paint = paint(fill.paint(), fill.opacity())?;
        nodes.push(Node::fill(outline.clone(), paint));
    }
    if let Some(stroke) = path.stroke() {
        let paint = paint(stroke.paint(), stroke.opacity())?;
        let style = style(stroke);
        nodes.push(Node::stroke(outline, Stroke { paint, style }));
    }
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        nodes.reverse();
    }
    Some(nodes)
}

fn style(stroke: &usvg::Stroke) -> kurbo::Stroke {
    let cap = match stroke.linecap() {
        usvg::LineCap::Butt => Cap::Butt,
        usvg::LineCap::Round => Cap::Round,
        usvg::LineCap::Square => Cap::Square,
    };
    let join = match stroke.linejoin() {
        usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
        usvg::LineJoin::Round => Join::Round,
        usvg::LineJoin::Bevel => Join::Bevel,
    };
    // Dashes too fine to print would be cut into millions of pieces.
    let mut dashes = stroke.dasharray().unwrap_or_default();
    if dashes.iter().sum::<f32>() < stroke.width().get() / 20.0 {
        dashes = &[];
    }
    kurbo::Stroke::new(stroke.width().get().into())
        .with_caps(cap)
        .with_join(join)
        .with_miter_limit(stroke.miterlimit().get().into())
        .with_dashes(
            stroke.dashoffset().into(),
            dashes.iter().map(|&dash| f64::from(dash)),
        )
}

fn paint(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Paint> {
    match paint {
        usvg::Paint::Color(solid) => Some(color(*solid, opacity.get()).into()),
        usvg::Paint::LinearGradient(linear) => {
            let shape = GradientShape::Linear {
                from: point(linear.x1(), linear.y1()),
                to: point(linear.x2(), linear.y2()),
            };
            gradient(shape, linear, opacity)
        }
        usvg::Paint::RadialGradient(radial) => {
            let shape = GradientShape::Radial {
                from: point(radial.fx(), radial.fy()),
                from_radius: radial.fr().get().into(),
                to: point(radial.cx(), radial.cy()),
                to_radius: radial.r().get().into(),
            };
            gradient(shape, radial, opacity)
        }
        usvg::Paint::Pattern(_) => None,
    }
}

fn gradient(
    shape: GradientShape,
    base: &usvg::BaseGradient,
    opacity: usvg::Opacity,
) -> Option<Paint> {
    if base.spread_method() != usvg::SpreadMethod::Pad {
        return None;
    }
    let stops = base.stops().iter().map(|stop| {
        let alpha = stop.opacity().get() * opacity.get();
        (stop.offset().get().into(), color(stop.color(), alpha))
    });
    Some(Paint::gradient(shape, affine(base.transform()), stops))
}

fn color(color: usvg::Color, alpha: f32) -> Color {
    Color([color.red, color.green, color.blue, 255]).faded(alpha.into())
}

fn image(image: &usvg::Image, name: &str) -> Option<Node> {
    let (usvg::ImageKind::JPEG(bytes) | usvg::ImageKind::PNG(bytes) | usvg::ImageKind::WEBP(bytes)) =
        image.kind()
    else {
        return None;
    };
    let rect = Rect::new(
        0.0,
        0.0,
        image.size().width().into(),
        image.size().height().into(),
    );
    let image = Image::from_bytes(name, bytes.to_vec()).ok()?;
    Some(Node::Image(PlacedImage::whole(image, rect)))
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

fn affine(t: usvg::Transform) -> Affine {
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}

fn bezier(data: &tiny_skia::Path) -> BezPath {
    let at = |p: tiny_skia::Point| point(p.x, p.y);
    let mut path = BezPath::new();
    for segment in data.segments() {
        match segment {
            PathSegment::MoveTo(a) => path.move_to(at(a)),
            PathSegment::LineTo(a) => path.line_to(at(a)),
            PathSegment::QuadTo(a, b) => path.quad_to(at(a), at(b)),
            PathSegment::CubicTo(a, b, c) => path.curve_to(at(a), at(b), at(c)),
            PathSegment::Close => path.close_path(),
        }
    }
    path
}

//! A face on its way to be cut out.

use overhand_paint::kurbo::{Affine, Insets, Point, RoundedRect, Shape as _, Size, Vec2};
use overhand_paint::{Color, Group, Length, Node, Outline, Scene, Stroke};

use crate::label::Label;
use crate::{bleed, is_same_size, mm, on_its_side};

#[derive(Debug, Clone)]
pub struct Artwork {
    /// Not yet clipped to `cut`.
    scene: Scene,
    /// None for a plain rectangle.
    cut: Option<Outline>,
}

/// A quarter turn clockwise of something of this size, back into the first quadrant.
pub(crate) fn quarter_turn(size: Size) -> Affine {
    Affine::new([0.0, 1.0, -1.0, 0.0, size.height, 0.0])
}

impl Artwork {
    /// A scene with a `cut` is one group, clipped to that.
    pub fn new(mut scene: Scene, cut: Option<Outline>) -> Self {
        if let ([Node::Group(whole)], Some(_)) = (&mut scene.nodes[..], &cut) {
            whole.clip = None;
        }
        Self { scene, cut }
    }

    pub fn size(&self) -> Size {
        self.scene.size
    }

    pub fn is_rectangle(&self) -> bool {
        self.cut.is_none()
    }

    fn moved(self, transform: Affine, size: Size) -> Self {
        let cut = self.cut.map(|cut| (transform * &*cut.path).into());
        Self {
            scene: Scene {
                size,
                nodes: vec![Group::moved(self.scene.nodes, transform).into()],
            },
            cut,
        }
    }

    pub fn turned_right(self) -> Self {
        let size = self.size();
        self.moved(quarter_turn(size), on_its_side(size))
    }

    pub fn turned_left(self) -> Self {
        let size = on_its_side(self.size());
        self.moved(quarter_turn(size).inverse(), size)
    }

    /// Centred on `size`, and scaled to cover it.
    pub fn covering(self, size: Size) -> Self {
        let (own, scale) = (
            self.size(),
            (size.width / self.size().width).max(size.height / self.size().height),
        );
        let transform = Affine::scale(scale).then_translate(((size - own * scale) / 2.0).to_vec2());
        Self {
            cut: None,
            ..self.moved(transform, size)
        }
    }

    /// As the back of `front`: in its size and shape, as it shows once the card is turned over from left to right.
    pub fn behind(self, front: &Self) -> Self {
        let lean = |size: Size| size.width - size.height;
        let back = if lean(self.size()) * lean(front.size()) < 0.0 {
            self.turned_right()
        } else {
            self
        };
        let back = if is_same_size(back.size(), front.size()) {
            back
        } else {
            back.covering(front.size())
        };
        Self {
            scene: Scene {
                size: front.size(),
                ..back.scene
            },
            cut: front.cut.clone(),
        }
    }

    pub fn with_corners(self, radius: f64) -> Self {
        let rounded = RoundedRect::from_rect(self.size().to_rect(), radius);
        Self {
            cut: self.cut.or((radius > 0.0).then(|| rounded.into())),
            ..self
        }
    }

    /// With a few small words at its foot, which read on any ground.
    pub fn stamped(mut self, text: &str) -> Self {
        let foot = Point::new(
            self.size().width / 2.0,
            self.size().height - if self.cut.is_some() { mm(2.5) } else { mm(0.8) },
        );
        let label = Label::new(text, Length::pt(5.0));
        let plate = RoundedRect::new(
            -label.width() / 2.0 - mm(0.6),
            mm(-1.6),
            label.width() / 2.0 + mm(0.6),
            mm(0.35),
            mm(0.6),
        );
        self.scene
            .nodes
            .push(Node::fill(plate + foot.to_vec2(), Color::WHITE));
        self.scene.nodes.extend(label.centered_on(foot));
        self
    }

    /// A scene that is larger by `bleed`, into which all that reaches the cut continues.
    pub fn with_bleed(self, bleed: Insets) -> Scene {
        // Some PDF viewers leave a hairline between two pictures that only meet.
        self.continued(bleed, 1.0)
    }

    fn continued(self, bleed: Insets, overlap: f64) -> Scene {
        let trim = self.size().to_rect();
        let outer = trim + bleed;
        let mut nodes = self.scene.nodes;
        if outer != trim {
            nodes = bleed::continued(nodes, trim, outer, self.cut.as_ref(), overlap);
        }
        // Rounding a rectangle's corners is the cutter's work, so its bleed stays whole.
        let is_token = |cut: &Outline| cut.path.area().abs() < trim.area() * 0.9;
        let clip = self
            .cut
            .filter(|cut| outer == trim || is_token(cut))
            .map(|cut| {
                let scale = Affine::scale_non_uniform(
                    outer.width() / trim.width(),
                    outer.height() / trim.height(),
                );
                (scale.then_translate(outer.origin().to_vec2()) * &*cut.path).into()
            });
        if clip.is_some() || outer != trim {
            nodes = vec![
                Group {
                    clip,
                    ..Group::moved(nodes, Affine::translate(-outer.origin().to_vec2()))
                }
                .into(),
            ];
        }
        Scene {
            size: outer.size(),
            nodes,
        }
    }

    /// Like [`Self::with_bleed`], with a fine line to cut along.
    pub fn with_cut_line(self, bleed: f64) -> Scene {
        let cut = self
            .cut
            .clone()
            .unwrap_or_else(|| self.size().to_rect().into());
        let line = Node::stroke(
            cut,
            Stroke::new(Color([150, 150, 150, 255]), Length::pt(0.4).to_px()),
        );
        let mut scene = self.with_bleed(Insets::uniform(bleed));
        scene
            .nodes
            .push(Group::moved(vec![line], Affine::translate(Vec2::splat(bleed))).into());
        scene
    }

    /// A scene to paint at `pixels`, with the card at `scale` in its middle and bleed round it. The cut falls
    /// between pixels, so the card inside is the same picture whatever the bleed.
    pub fn in_pixels(self, scale: f64, pixels: Size) -> Scene {
        let card = (self.size() * scale)
            .round()
            .max(Size::new(1.0, 1.0))
            .min(pixels);
        let (x, y, spare) = (
            self.size().width / card.width,
            self.size().height / card.height,
            pixels - card,
        );
        let (before, after) = ((spare / 2.0).floor(), (spare / 2.0).ceil());
        self.continued(
            Insets::new(
                before.width * x,
                before.height * y,
                after.width * x,
                after.height * y,
            ),
            0.0,
        )
    }
}

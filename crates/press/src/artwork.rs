//! A face on its way to be cut out.

use overhand_paint::kurbo::{Affine, Insets, Point, Rect, RoundedRect, Shape as _, Size, Vec2};
use overhand_paint::{Color, Group, Length, Node, Outline, Scene};

use crate::geometry::{is_same_size, mm, on_its_side, quarter_turn};
use crate::label::Label;
use crate::{bleed, marks};

/// One face of a card, and the line that it is cut along.
#[derive(Debug, Clone)]
pub struct Artwork {
    /// The face, which is not clipped to `cut`.
    scene: Scene,
    /// It is `None` for a plain rectangle.
    cut: Option<Outline>,
}

impl Artwork {
    /// A scene that has a `cut` must be one group that is clipped to it. That clip is taken off, so
    /// that the face can bleed.
    pub fn new(mut scene: Scene, cut: Option<Outline>) -> Self {
        if cut.is_some()
            && let [Node::Group(whole)] = &mut scene.nodes[..]
        {
            whole.clip = None;
        }
        Self { scene, cut }
    }

    /// The size of the trimmed card.
    pub fn size(&self) -> Size {
        self.scene.size
    }

    /// Whether it is cut with straight lines and square corners.
    pub fn is_rectangle(&self) -> bool {
        self.cut.is_none()
    }

    fn moved(self, transform: Affine, size: Size) -> Self {
        let nodes = vec![Group::moved(self.scene.nodes, transform).into()];
        let cut = self.cut.map(|cut| (transform * &*cut.path).into());
        Self {
            scene: Scene { size, nodes },
            cut,
        }
    }

    /// The face after a quarter turn clockwise.
    pub fn turned_right(self) -> Self {
        let size = self.size();
        self.moved(quarter_turn(size), on_its_side(size))
    }

    /// The face after a quarter turn anticlockwise.
    pub fn turned_left(self) -> Self {
        let size = on_its_side(self.size());
        self.moved(quarter_turn(size).inverse(), size)
    }

    /// The face as a rectangle of `size`: centred on that, and scaled to cover it.
    pub fn covering(self, size: Size) -> Self {
        let old_size = self.size();
        let scale = (size.width / old_size.width).max(size.height / old_size.height);
        let offset = ((size - old_size * scale) / 2.0).to_vec2();
        let transform = Affine::scale(scale).then_translate(offset);
        Self {
            cut: None,
            ..self.moved(transform, size)
        }
    }

    /// The face as the back of `front`. It takes that one's size and shape, and is as it shows once
    /// the card is turned over from left to right.
    pub fn behind(self, front: &Self) -> Self {
        let excess_width = |size: Size| size.width - size.height;
        let mut back = self;
        let lies_the_other_way = excess_width(back.size()) * excess_width(front.size()) < 0.0;
        if lies_the_other_way {
            back = back.turned_right();
        }
        if !is_same_size(back.size(), front.size()) {
            back = back.covering(front.size());
        }
        back.scene.size = front.size();
        back.cut = front.cut.clone();
        back
    }

    /// Rounds the corners of a plain rectangle. Any other shape stays as it is.
    pub fn with_corners(mut self, radius: f64) -> Self {
        if self.cut.is_none() && radius > 0.0 {
            self.cut = Some(RoundedRect::from_rect(self.size().to_rect(), radius).into());
        }
        self
    }

    /// Adds a few small words at its foot, on a white plate so that they read on any ground.
    pub fn stamped(mut self, text: &str) -> Self {
        let from_edge = if self.cut.is_some() { mm(2.5) } else { mm(0.8) };
        let foot = Point::new(self.size().width / 2.0, self.size().height - from_edge);
        let label = Label::new(text, Length::pt(5.0));
        let half_width = label.width() / 2.0 + mm(0.6);
        let plate = RoundedRect::new(-half_width, mm(-1.6), half_width, mm(0.35), mm(0.6));
        self.scene
            .nodes
            .push(Node::fill(plate + foot.to_vec2(), Color::WHITE));
        self.scene.nodes.extend(label.centered_on(foot));
        self
    }

    /// A scene that is larger by `bleed`, into which all that reaches the cut continues.
    pub fn with_bleed(self, bleed: Insets) -> Scene {
        // Some PDF viewers leave a hairline between two pictures that only meet.
        const OVERLAP: f64 = 1.0;
        self.continued(bleed, OVERLAP)
    }

    /// `overlap` is how far a picture's mirror image in the bleed reaches under the picture.
    fn continued(self, bleed: Insets, overlap: f64) -> Scene {
        let trim = self.size().to_rect();
        let outer = trim + bleed;
        let clip = self.clip_for(outer);
        let mut nodes = self.scene.nodes;
        if outer != trim {
            nodes = bleed::continued(nodes, trim, outer, self.cut.as_ref(), overlap);
        }
        if clip.is_some() || outer != trim {
            let mut group = Group::moved(nodes, Affine::translate(-outer.origin().to_vec2()));
            group.clip = clip;
            nodes = vec![group.into()];
        }
        Scene {
            size: outer.size(),
            nodes,
        }
    }

    /// The cut, enlarged to fill `outer`, if the face is to be clipped to that.
    fn clip_for(&self, outer: Rect) -> Option<Outline> {
        let cut = self.cut.as_ref()?;
        let trim = self.size().to_rect();
        // Rounding a rectangle's corners is the cutter's work, so such a card's bleed stays whole.
        let is_token = cut.path.area().abs() < trim.area() * 0.9;
        if outer != trim && !is_token {
            return None;
        }
        let scale =
            Affine::scale_non_uniform(outer.width() / trim.width(), outer.height() / trim.height());
        Some((scale.then_translate(outer.origin().to_vec2()) * &*cut.path).into())
    }

    /// The line to cut along, as it lies in a scene that has this much bleed.
    pub fn cut_inside(&self, bleed: f64) -> Outline {
        let path = match &self.cut {
            Some(cut) => (*cut.path).clone(),
            None => self.size().to_rect().to_path(0.1),
        };
        (Affine::translate(Vec2::splat(bleed)) * path).into()
    }

    /// Like [`Self::with_bleed`], with a fine line to cut along.
    pub fn with_cut_line(self, bleed: f64) -> Scene {
        let line = marks::cut(self.cut_inside(bleed));
        let mut scene = self.with_bleed(Insets::uniform(bleed));
        scene.nodes.push(line);
        scene
    }

    /// A scene to paint at `pixels`, with the card at `scale` in its middle and bleed round it. The
    /// cut falls between pixels, so the card inside is the same picture whatever the bleed.
    pub fn in_pixels(self, scale: f64, pixels: Size) -> Scene {
        let card_pixels = (self.size() * scale)
            .round()
            .max(Size::new(1.0, 1.0))
            .min(pixels);
        let pixel_width = self.size().width / card_pixels.width;
        let pixel_height = self.size().height / card_pixels.height;
        let half_spare = (pixels - card_pixels) / 2.0;
        let before = half_spare.floor();
        let after = half_spare.ceil();
        let bleed = Insets::new(
            before.width * pixel_width,
            before.height * pixel_height,
            after.width * pixel_width,
            after.height * pixel_height,
        );
        self.continued(bleed, 0.0)
    }
}

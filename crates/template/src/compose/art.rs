//! Fits a picture into its box.

use overhand_paint::image::{Image, Picture};
use overhand_paint::kurbo::{Affine, Insets, Point, Rect, Size, Vec2};
use overhand_paint::{Color, DPI, Group, Mask, Node, Paint, PlacedImage};
use overhand_problem::{Kind, Problem, Text};

use super::Composer;
use crate::element::{Art, Element, Fit, Framed, NineSlice};
use crate::messages;

/// Below this resolution, print looks soft to anyone.
const LOWEST_DPI: f64 = 150.0;
/// Below this resolution, a picture whose slot has a `core` covers only that core, and is extended over the rest.
/// One whose slot has a `view` gets a warning.
const SHARP_DPI: f64 = 220.0;
/// The share of an extended picture that fades out at each edge.
const FADE: f64 = 0.1;
/// A picture that covers its whole box if it is this much larger than its slot's `view` needs, does so.
const LARGEST_ENLARGEMENT: f64 = 1.15;
/// How many reflections of an extended picture may lie on each side of it.
const REFLECTIONS: i32 = 4;

impl Composer<'_> {
    pub(super) fn art(&mut self, art: &Art, element: &Element, area: Rect) -> Vec<Node> {
        if area.width() <= 0.0 || area.height() <= 0.0 {
            return Vec::new();
        }
        match art {
            Art::StandIn(stand_in) if stand_in.extend => stand_in.draw(area, self.canvas.area()),
            Art::StandIn(stand_in) => stand_in.draw(area, area),
            Art::Picture(framed) => match &framed.slice {
                Some(slice) => nine_slices(framed, slice, area),
                None => self.picture(framed, element, area),
            },
        }
    }

    /// The point that stays in view. A subject is looked for only in a picture that may be cropped.
    fn focus_of(&self, framed: &Framed) -> Vec2 {
        let mut focus = framed.focus;
        if focus.is_none()
            && framed.fit == Fit::Cover
            && let Picture::Image(image) = &framed.picture
        {
            focus = self.assets.subject_of(image);
        }
        focus.unwrap_or(Vec2::splat(0.5))
    }

    fn picture(&mut self, framed: &Framed, element: &Element, area: Rect) -> Vec<Node> {
        let focus = self.focus_of(framed);
        let view = inner_part(area, framed.view);
        let fitted = match view {
            Some(view) => Fitted::in_view(framed, focus, view, area),
            None => Fitted::new(framed, focus, area),
        };
        if let Picture::Image(image) = &framed.picture {
            let dpi = resolution(image, fitted.whole);
            if let Some(core) = inner_part(area, framed.core)
                && dpi < SHARP_DPI
            {
                if image.is_file() && dpi < SHARP_DPI - 0.5 {
                    let wording = messages::low_resolution_extended(image.name(), dpi.round());
                    self.warn(element, low_resolution(wording, image, dpi));
                }
                let in_core = Fitted::new(framed, focus, core);
                let sharp = PlacedImage {
                    image: image.clone(),
                    rect: in_core.whole,
                    window: area.intersect(in_core.cropped),
                };
                return extended(sharp, area);
            }
            let lowest = if view.is_some() {
                SHARP_DPI
            } else {
                LOWEST_DPI
            };
            if image.is_file() && dpi < lowest - 0.5 {
                let wording = messages::low_resolution(image.name(), dpi.round());
                self.warn(element, low_resolution(wording, image, dpi));
            }
        }
        if view.is_some() {
            return mirrored_over(framed, &fitted, area);
        }
        let window = area.intersect(fitted.cropped);
        Vec::from_iter(framed.picture.place(fitted.whole, window, framed.tint))
    }
}

/// The dots per inch of an image that is stretched over `rect`, in the direction that has fewer.
fn resolution(image: &Image, rect: Rect) -> f64 {
    let across = image.size().width / rect.width();
    let down = image.size().height / rect.height();
    DPI * across.min(down)
}

/// A warning about an image that prints at `dpi`, with the size that it should have.
fn low_resolution(wording: Text, image: &Image, dpi: f64) -> Problem {
    let needed = (image.size() * (DPI / dpi)).round();
    let needed = format!("{} × {}", needed.width, needed.height);
    Problem::warning(Kind::LowResolution, wording).hint(messages::pixels_needed(&needed))
}

/// The part of `area` that lies inside these insets, if there are any and they leave some room.
fn inner_part(area: Rect, insets: Option<Insets>) -> Option<Rect> {
    let part = area - insets?;
    if part.size().min_side() > 1.0 {
        Some(part)
    } else {
        None
    }
}

/// Where a picture lies once it is fitted to a box.
struct Fitted {
    /// Where the part that the slot's `crop` keeps lies.
    cropped: Rect,
    /// Where the whole picture then lies.
    whole: Rect,
}

impl Fitted {
    fn new(framed: &Framed, focus: Vec2, area: Rect) -> Self {
        let natural = framed.picture.size();
        let crop = framed.crop;
        let kept = Size::new(natural.width * crop.width(), natural.height * crop.height());
        let cropped = fit_into(area, kept, framed, focus);
        let size = Size::new(
            cropped.width() / crop.width(),
            cropped.height() / crop.height(),
        );
        let origin = cropped.origin() - Vec2::new(crop.x0 * size.width, crop.y0 * size.height);
        Self {
            cropped,
            whole: Rect::from_origin_size(origin, size),
        }
    }

    /// Frames a picture in `view`. One that has about the shape of the whole `area` was made for that, and covers it.
    fn in_view(framed: &Framed, focus: Vec2, view: Rect, area: Rect) -> Self {
        let in_view = Self::new(framed, focus, view);
        let in_area = Self::new(framed, focus, area);
        if in_area.cropped.width() > in_view.cropped.width() * LARGEST_ENLARGEMENT {
            return in_view;
        }
        let size = in_area.cropped.size();
        let focus = Vec2::new(size.width * focus.x, size.height * focus.y);
        let wanted = view.center() - focus;
        let origin = Point::new(
            wanted.x.max(area.x1 - size.width).min(area.x0),
            wanted.y.max(area.y1 - size.height).min(area.y0),
        );
        let shift = origin - in_area.cropped.origin();
        Self {
            cropped: in_area.cropped + shift,
            whole: in_area.whole + shift,
        }
    }
}

/// Scales something of the size `natural` to `area`, as the slot's `fit`, `zoom` and `focus` say.
fn fit_into(area: Rect, natural: Size, framed: &Framed, focus: Vec2) -> Rect {
    let x_scale = area.width() / natural.width;
    let y_scale = area.height() / natural.height;
    let unzoomed = match framed.fit {
        Fit::Cover => natural * x_scale.max(y_scale),
        Fit::Contain => natural * x_scale.min(y_scale),
        Fit::Stretch => area.size(),
    };
    let size = framed.zoom * unzoomed;
    let x = area.x0 + offset_in(area.width(), size.width, focus.x);
    let y = area.y0 + offset_in(area.height(), size.height, focus.y);
    Rect::from_origin_size((x, y), size)
}

/// Where a picture of some `length` starts in its `room`, along one axis. If it is too long, its focus comes as near
/// the middle as it can without leaving a gap.
fn offset_in(room: f64, length: f64, focus: f64) -> f64 {
    let spare = room - length;
    if spare >= 0.0 {
        spare * focus.clamp(0.0, 1.0)
    } else {
        (room / 2.0 - length * focus).clamp(spare, 0.0)
    }
}

/// Draws a picture that fades at its edges into a blur of its own reflections, which fills `area`.
fn extended(sharp: PlacedImage, area: Rect) -> Vec<Node> {
    let haze = PlacedImage {
        image: Image::blurred(reflections(&sharp, area), area),
        rect: area,
        window: area,
    };
    let faded = Group {
        mask: Some(fading_edges(sharp.window, area)),
        ..Group::of(vec![Node::Image(sharp)])
    };
    vec![Node::Image(haze), faded.into()]
}

/// Tiles `area` with a picture and its mirror images.
fn reflections(picture: &PlacedImage, area: Rect) -> Vec<Node> {
    let window = picture.window;
    let mut tiles = Vec::new();
    for column in -REFLECTIONS..=REFLECTIONS {
        for row in -REFLECTIONS..=REFLECTIONS {
            let x = Reflection::new(column, window.x0, window.width());
            let y = Reflection::new(row, window.y0, window.height());
            let transform = Affine::new([x.scale, 0.0, 0.0, y.scale, x.shift, y.shift]);
            if transform.transform_rect_bbox(window).intersect(area).area() > 1.0 {
                tiles.push(Group::moved(vec![Node::Image(picture.clone())], transform).into());
            }
        }
    }
    tiles
}

/// Draws a picture, over as much of its mirror images as it takes to fill `area`.
fn mirrored_over(framed: &Framed, fitted: &Fitted, area: Rect) -> Vec<Node> {
    // Some PDF viewers leave a hairline between two pictures that only meet, so the mirror images reach under it.
    let inner = fitted.cropped.inset(-0.5);
    let mut nodes = Vec::new();
    for column in -REFLECTIONS..=REFLECTIONS {
        for row in -REFLECTIONS..=REFLECTIONS {
            let x = Reflection::new(column, inner.x0, inner.width());
            let y = Reflection::new(row, inner.y0, inner.height());
            let transform = Affine::new([x.scale, 0.0, 0.0, y.scale, x.shift, y.shift]);
            let needed = transform.inverse().transform_rect_bbox(area);
            let is_needed = needed.intersect(inner).size().min_side() > 0.51;
            if (column, row) != (0, 0) && is_needed {
                let window = needed.intersect(fitted.cropped);
                let tile = framed.picture.place(fitted.whole, window, framed.tint);
                nodes.push(Group::moved(Vec::from_iter(tile), transform).into());
            }
        }
    }
    let window = area.intersect(fitted.cropped);
    nodes.extend(framed.picture.place(fitted.whole, window, framed.tint));
    nodes
}

/// How one tile is moved along one axis.
struct Reflection {
    scale: f64,
    shift: f64,
}

impl Reflection {
    /// The tile at each odd step is a mirror image, so that neighbours meet without a seam.
    fn new(step: i32, start: f64, length: f64) -> Self {
        if step % 2 == 0 {
            Self {
                scale: 1.0,
                shift: f64::from(step) * length,
            }
        } else {
            Self {
                scale: -1.0,
                shift: 2.0 * start + f64::from(step + 1) * length,
            }
        }
    }
}

/// A mask that fades `window` out at the edges where it falls short of `area`. It fades either at the top and bottom
/// or at the sides, and never both.
fn fading_edges(window: Rect, area: Rect) -> Mask {
    let gap_left = window.x0 - area.x0 > 1.0;
    let gap_right = area.x1 - window.x1 > 1.0;
    let gap_above = window.y0 - area.y0 > 1.0;
    let gap_below = area.y1 - window.y1 > 1.0;
    let stops = |fades_first: bool, fades_last: bool| {
        let first = if fades_first { 0.0 } else { 1.0 };
        let last = if fades_last { 0.0 } else { 1.0 };
        [
            (0.0, Color::BLACK.faded(first)),
            (FADE, Color::BLACK),
            (1.0 - FADE, Color::BLACK),
            (1.0, Color::BLACK.faded(last)),
        ]
    };
    let paint = if gap_above || gap_below {
        let bottom_left = Point::new(window.x0, window.y1);
        Paint::linear(window.origin(), bottom_left, stops(gap_above, gap_below))
    } else {
        let top_right = Point::new(window.x1, window.y0);
        Paint::linear(window.origin(), top_right, stops(gap_left, gap_right))
    };
    Mask {
        nodes: vec![Node::fill(window, paint)],
        by_luminance: false,
    }
}

/// Draws a frame whose corners keep their size, whose edges stretch one way, and whose middle stretches both ways.
fn nine_slices(framed: &Framed, slice: &NineSlice, area: Rect) -> Vec<Node> {
    let natural = framed.picture.size();
    let edges = slice.edges;
    let scale = slice
        .scale
        .min(area.width() / edges.x_value())
        .min(area.height() / edges.y_value());
    let columns = bands(
        [0.0, edges.x0, natural.width - edges.x1, natural.width],
        [
            area.x0,
            (area.x0 + edges.x0 * scale).round(),
            (area.x1 - edges.x1 * scale).round(),
            area.x1,
        ],
    );
    let rows = bands(
        [0.0, edges.y0, natural.height - edges.y1, natural.height],
        [
            area.y0,
            (area.y0 + edges.y0 * scale).round(),
            (area.y1 - edges.y1 * scale).round(),
            area.y1,
        ],
    );
    let mut nodes = Vec::new();
    for row in &rows {
        for column in &columns {
            let whole = Rect::new(
                column.picture_start,
                row.picture_start,
                column.picture_end,
                row.picture_end,
            );
            let window = Rect::new(column.start, row.start, column.end, row.end);
            if let Some(node) = framed.picture.place(whole, window, framed.tint) {
                nodes.push(node);
            }
        }
    }
    nodes
}

/// One row or column of a nine-slice frame: where it shows, and where the whole picture lies to show it there.
struct Band {
    start: f64,
    end: f64,
    picture_start: f64,
    picture_end: f64,
}

/// The bands along one axis that are not empty, from the four lines that bound them in the picture and on the card.
fn bands(in_picture: [f64; 4], on_card: [f64; 4]) -> Vec<Band> {
    let length = in_picture[3];
    let mut bands = Vec::new();
    for (from, to) in in_picture.windows(2).zip(on_card.windows(2)) {
        if from[1] > from[0] {
            let stretch = (to[1] - to[0]) / (from[1] - from[0]);
            bands.push(Band {
                start: to[0],
                end: to[1],
                picture_start: to[0] - from[0] * stretch,
                picture_end: to[0] + (length - from[0]) * stretch,
            });
        }
    }
    bands
}

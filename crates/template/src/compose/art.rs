//! Fits a picture into its box.

use overhand_paint::image::{Image, Picture};
use overhand_paint::kurbo::{Affine, Insets, Point, Rect, Size, Vec2};
use overhand_paint::{Color, DPI, Group, Mask, Node, Paint, PlacedImage};
use overhand_problem::{Kind, Problem};

use super::Composer;
use crate::element::{Art, Element, Fit, Framed};

/// Below this, print looks soft to anyone.
const LOWEST_DPI: f64 = 150.0;
/// Below this, a picture that may be extended is.
const SHARP_DPI: f64 = 220.0;
/// The share of an extended picture that fades out at each edge.
const FADE: f64 = 0.1;

impl Composer<'_> {
    pub(super) fn art(&mut self, art: &Art, element: &Element, area: Rect) -> Vec<Node> {
        if area.width() <= 0.0 || area.height() <= 0.0 {
            return Vec::new();
        }
        let framed = match art {
            Art::StandIn(stand_in) => {
                return stand_in.draw(
                    area,
                    if stand_in.extend {
                        self.canvas.area()
                    } else {
                        area
                    },
                );
            }
            Art::Picture(framed) => framed,
        };
        if let Some((edges, scale)) = framed.slice {
            return nine_slices(framed, area, edges, scale);
        }
        let (mut part, mut whole) = fitted(framed, area);
        let Picture::Image(image) = &framed.picture else {
            return framed
                .picture
                .place(whole, area.intersect(part), framed.tint)
                .into_iter()
                .collect();
        };
        let dpi_of = |whole: Rect| {
            DPI * (image.size().width / whole.width()).min(image.size().height / whole.height())
        };
        let core = framed
            .core
            .map(|core| area - core)
            .filter(|core| core.size().min_side() > 1.0 && dpi_of(whole) < SHARP_DPI);
        let lowest = if core.is_some() {
            SHARP_DPI
        } else {
            LOWEST_DPI
        };
        if image.is_file() && dpi_of(whole) < lowest - 0.5 {
            let wording = match core {
                Some(_) => {
                    "`{file}` would print at only {dpi} dpi over the whole slot, so it has been extended"
                }
                None => "`{file}` prints at only {dpi} dpi",
            };
            let (dpi, needed) = (
                dpi_of(whole).round(),
                (image.size() * (DPI / dpi_of(whole))).round(),
            );
            let problem = Problem::warning(Kind::LowResolution, wording)
                .with("file", image.name())
                .with("dpi", dpi);
            let problem = problem.with("needed", format!("{} × {}", needed.width, needed.height));
            self.warn(
                element,
                problem.hint("for a sharp print it needs {needed} pixels"),
            );
        }
        let Some(core) = core else {
            return framed
                .picture
                .place(whole, area.intersect(part), framed.tint)
                .into_iter()
                .collect();
        };
        (part, whole) = fitted(framed, core);
        extended(
            PlacedImage {
                image: image.clone(),
                rect: whole,
                window: area.intersect(part),
            },
            area,
        )
    }
}

/// Where the part that is used lies, and where the whole picture then does.
fn fitted(framed: &Framed, area: Rect) -> (Rect, Rect) {
    let (own, crop) = (framed.picture.size(), framed.crop);
    let part = part_in(
        framed,
        Size::new(own.width * crop.width(), own.height * crop.height()),
        area,
    );
    let size = Size::new(part.width() / crop.width(), part.height() / crop.height());
    (
        part,
        Rect::from_origin_size(
            part.origin() - Vec2::new(crop.x0 * size.width, crop.y0 * size.height),
            size,
        ),
    )
}

/// The picture, fading at its edges into a blur of its own reflections that fills `area`.
fn extended(sharp: PlacedImage, area: Rect) -> Vec<Node> {
    let window = sharp.window;
    let reflected = |[x, y]: [i32; 2]| {
        // Each odd step across is a mirror image, so that neighbours meet without a seam.
        let along = |step: i32, start: f64, length: f64| match step % 2 {
            0 => (1.0, f64::from(step) * length),
            _ => (-1.0, 2.0 * start + f64::from(step + 1) * length),
        };
        let ((a, e), (d, f)) = (
            along(x, window.x0, window.width()),
            along(y, window.y0, window.height()),
        );
        let transform = Affine::new([a, 0.0, 0.0, d, e, f]);
        let shows = transform.transform_rect_bbox(window).intersect(area).area() > 1.0;
        shows.then(|| Group::moved(vec![Node::Image(sharp.clone())], transform).into())
    };
    let tiles = (-4..=4)
        .flat_map(|x| (-4..=4).map(move |y| [x, y]))
        .filter_map(reflected)
        .collect();
    let haze = Node::Image(PlacedImage {
        image: Image::blurred(tiles, area),
        rect: area,
        window: area,
    });

    let gaps = [
        window.x0 - area.x0,
        window.y0 - area.y0,
        area.x1 - window.x1,
        area.y1 - window.y1,
    ]
    .map(|gap| gap > 1.0);
    let (end, before, after) = match gaps {
        [_, false, _, false] => (Point::new(window.x1, window.y0), gaps[0], gaps[2]),
        _ => (Point::new(window.x0, window.y1), gaps[1], gaps[3]),
    };
    let edge = |fades: bool| Color::BLACK.faded(if fades { 0.0 } else { 1.0 });
    let stops = [
        (0.0, edge(before)),
        (FADE, Color::BLACK),
        (1.0 - FADE, Color::BLACK),
        (1.0, edge(after)),
    ];
    let mask = Mask {
        nodes: vec![Node::fill(
            window,
            Paint::linear(window.origin(), end, stops),
        )],
        by_luminance: false,
    };
    vec![
        haze,
        Group {
            mask: Some(mask),
            ..Group::of(vec![Node::Image(sharp)])
        }
        .into(),
    ]
}

/// With its focus as near the box's centre as it can be without leaving a gap.
fn part_in(framed: &Framed, own: Size, area: Rect) -> Rect {
    let (x, y) = (area.width() / own.width, area.height() / own.height);
    let size = framed.zoom
        * match framed.fit {
            Fit::Cover => own * x.max(y),
            Fit::Contain => own * x.min(y),
            Fit::Stretch => area.size(),
        };
    let start = |room: f64, length: f64, focus: f64| match room - length {
        spare if spare >= 0.0 => spare * focus.clamp(0.0, 1.0),
        spare => (room / 2.0 - length * focus).clamp(spare, 0.0),
    };
    let origin = (
        area.x0 + start(area.width(), size.width, framed.focus.x),
        area.y0 + start(area.height(), size.height, framed.focus.y),
    );
    Rect::from_origin_size(origin, size)
}

/// The corners keep their size, the edges stretch one way, and the middle both.
fn nine_slices(framed: &Framed, area: Rect, edges: Insets, scale: f64) -> Vec<Node> {
    let own: Size = framed.picture.size();
    let scale = scale
        .min(area.width() / edges.x_value())
        .min(area.height() / edges.y_value());
    // For each of an axis's three bands: where it shows, and where the whole picture then lies.
    let bands = |start: f64, end: f64, length: f64, before: f64, after: f64| {
        let from = [0.0, before, length - after, length];
        let to = [
            start,
            (start + before * scale).round(),
            (end - after * scale).round(),
            end,
        ];
        (0..3)
            .filter(move |&i| from[i + 1] > from[i])
            .map(move |i| {
                let stretch = (to[i + 1] - to[i]) / (from[i + 1] - from[i]);
                (
                    (to[i], to[i + 1]),
                    (
                        to[i] - from[i] * stretch,
                        to[i] + (length - from[i]) * stretch,
                    ),
                )
            })
    };
    let mut nodes = Vec::new();
    for (rows, down) in bands(area.y0, area.y1, own.height, edges.y0, edges.y1) {
        for (columns, across) in bands(area.x0, area.x1, own.width, edges.x0, edges.x1) {
            let (whole, window) = (
                Rect::new(across.0, down.0, across.1, down.1),
                Rect::new(columns.0, rows.0, columns.1, rows.1),
            );
            nodes.extend(framed.picture.place(whole, window, framed.tint));
        }
    }
    nodes
}

//! Fits a picture into its box.

use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Insets, Rect, Size};
use overhand_paint::{DPI, Node};
use overhand_problem::{Kind, Problem};

use super::Composer;
use crate::element::{Art, Element, Fit, Framed};

/// Below this, print looks soft to anyone.
const LOWEST_DPI: f64 = 150.0;

impl Composer<'_> {
    pub(super) fn art(&mut self, art: &Art, element: &Element, area: Rect) -> Vec<Node> {
        if area.width() <= 0.0 || area.height() <= 0.0 {
            return Vec::new();
        }
        let framed = match art {
            Art::StandIn(stand_in) => {
                return stand_in.draw(area, if stand_in.extend { self.canvas.area() } else { area });
            }
            Art::Picture(framed) => framed,
        };
        if let Some((edges, scale)) = framed.slice {
            return nine_slices(framed, area, edges, scale);
        }
        let whole = whole_picture(framed, area);
        if let Picture::Image(image) = &framed.picture {
            let dpi = DPI * (image.size().width / whole.width()).min(image.size().height / whole.height());
            if image.is_file() && dpi < LOWEST_DPI - 0.5 {
                let needed = (image.size() * (DPI / dpi)).round();
                let problem = Problem::warning(Kind::LowResolution, "`{file}` prints at only {dpi} dpi");
                let problem = problem.with("file", image.name()).with("dpi", dpi.round());
                let problem = problem.with("needed", format!("{} × {}", needed.width, needed.height));
                self.warn(element, problem.hint("for a sharp print it needs {needed} pixels"));
            }
        }
        framed.picture.place(whole, area, framed.tint).into_iter().collect()
    }
}

/// Where the whole picture lies: its focus as near the box's centre as it can be without leaving a gap.
fn whole_picture(framed: &Framed, area: Rect) -> Rect {
    let own = framed.picture.size();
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
    let scale = scale.min(area.width() / edges.x_value()).min(area.height() / edges.y_value());
    // For each of an axis's three bands: where it shows, and where the whole picture then lies.
    let bands = |start: f64, end: f64, length: f64, before: f64, after: f64| {
        let from = [0.0, before, length - after, length];
        let to = [start, (start + before * scale).round(), (end - after * scale).round(), end];
        (0..3).filter(move |&i| from[i + 1] > from[i]).map(move |i| {
            let stretch = (to[i + 1] - to[i]) / (from[i + 1] - from[i]);
            ((to[i], to[i + 1]), (to[i] - from[i] * stretch, to[i] + (length - from[i]) * stretch))
        })
    };
    let mut nodes = Vec::new();
    for (rows, down) in bands(area.y0, area.y1, own.height, edges.y0, edges.y1) {
        for (columns, across) in bands(area.x0, area.x1, own.width, edges.x0, edges.x1) {
            let (whole, window) =
                (Rect::new(across.0, down.0, across.1, down.1), Rect::new(columns.0, rows.0, columns.1, rows.1));
            nodes.extend(framed.picture.place(whole, window, framed.tint));
        }
    }
    nodes
}

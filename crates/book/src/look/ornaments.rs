//! What each theme draws on a page besides its words: the paper, panels and rules.

use overhand_paint::kurbo::{BezPath, Line, Point, Rect, Size};
use overhand_paint::{Color, Group, Node, Stroke};

use super::{GOLD, Look, Theme, YELLOW};

const PARCHMENT: Color = Color([252, 246, 230, 255]);
const HAIRLINE: f64 = 2.0;

/// What a panel lies under.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PanelKind {
    CallOut,
    Code,
    Heading,
    TableHead,
    TableRow { is_shaded: bool },
}

pub(super) fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() {
            path.move_to(point);
        } else {
            path.line_to(point);
        }
    }
    path.close_path();
    path
}

/// A box with its top left and bottom right corners cut off.
pub(super) fn chamfered(rect: Rect, cut: f64) -> BezPath {
    let Rect { x0, y0, x1, y1 } = rect;
    let corners = [
        (x0 + cut, y0),
        (x1, y0),
        (x1, y1 - cut),
        (x1 - cut, y1),
        (x0, y1),
        (x0, y0 + cut),
    ];
    polygon(corners.map(Point::from))
}

pub(super) fn diamond(center: Point, radius: f64) -> BezPath {
    polygon(
        [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)]
            .map(|offset| center + offset),
    )
}

/// A line across a box, at the height `y`.
fn line_across(rect: Rect, y: f64, color: Color, width: f64) -> Node {
    Node::stroke(
        Line::new((rect.x0, y), (rect.x1, y)),
        Stroke::new(color, width),
    )
}

/// A diamond between two lines.
fn flourish(area: Rect, em: f64) -> Vec<Node> {
    let center = area.center();
    let reach = area.width() * 0.2;
    let left = Rect {
        x0: center.x - reach,
        x1: center.x - 0.5 * em,
        ..area
    };
    let right = Rect {
        x0: center.x + 0.5 * em,
        x1: center.x + reach,
        ..area
    };
    vec![
        line_across(left, center.y, GOLD, 2.5),
        Node::fill(diamond(center, 0.22 * em), GOLD),
        line_across(right, center.y, GOLD, 2.5),
    ]
}

impl Look {
    /// The ground of a page. Nothing but white reaches the edge, where a printer leaves a margin.
    pub(crate) fn paper(&self, size: Size) -> Vec<Node> {
        let mut nodes = vec![Node::fill(size.to_rect(), Color::WHITE)];
        if self.theme == Theme::Fantasy {
            let unit = size.min_side();
            let frame = size.to_rect().inset(-unit * 0.045);
            nodes.push(Node::fill(frame, PARCHMENT));
            nodes.push(Node::stroke(frame, Stroke::new(GOLD, unit * 0.003)));
            nodes.push(Node::stroke(
                frame.inset(-unit * 0.008),
                Stroke::new(GOLD, 1.5),
            ));
        }
        nodes
    }

    /// Whether a top heading stands on a panel, rather than over a rule.
    pub(crate) fn has_heading_bar(&self) -> bool {
        matches!(self.theme, Theme::SciFi | Theme::Party)
    }

    pub(crate) fn heading_rule(&self, area: Rect, em: f64) -> Vec<Node> {
        let y = area.center().y;
        match self.theme {
            Theme::Fantasy => flourish(area, em),
            Theme::Minimalist => Vec::new(),
            Theme::InkSaver => vec![line_across(area, y, self.ink, 3.0)],
            _ => vec![line_across(area, y, self.tone(0.72, 0.1), 3.0)],
        }
    }

    /// What a line of `---` draws.
    pub(crate) fn divider(&self, area: Rect, em: f64) -> Vec<Node> {
        if self.theme == Theme::Fantasy {
            return flourish(area, em);
        }
        vec![line_across(
            area,
            area.center().y,
            self.hairline_color(),
            HAIRLINE,
        )]
    }

    /// The crossed box that stands for a picture which cannot be shown.
    pub(crate) fn missing_picture(&self, rect: Rect) -> Node {
        let stroke = Stroke::new(self.hairline_color(), HAIRLINE);
        let nodes = vec![
            Node::stroke(rect, stroke.clone()),
            Node::stroke(
                Line::new((rect.x0, rect.y0), (rect.x1, rect.y1)),
                stroke.clone(),
            ),
            Node::stroke(Line::new((rect.x1, rect.y0), (rect.x0, rect.y1)), stroke),
        ];
        Group::of(nodes).into()
    }

    fn hairline_color(&self) -> Color {
        match self.theme {
            Theme::Fantasy => GOLD,
            _ => self.ink.mix(Color::WHITE, 0.72),
        }
    }

    pub(crate) fn panel(&self, kind: PanelKind, rect: Rect, em: f64) -> Vec<Node> {
        let has_fills = !matches!(self.theme, Theme::Minimalist | Theme::InkSaver);
        match kind {
            PanelKind::CallOut => self.call_out(rect, em),
            PanelKind::Heading => self.heading_bar(rect, em),
            PanelKind::Code => {
                let stroke = Stroke::new(self.hairline_color(), HAIRLINE);
                vec![Node::stroke(rect.to_rounded_rect(0.2 * em), stroke)]
            }
            PanelKind::TableHead if has_fills => vec![Node::fill(rect, self.dark())],
            PanelKind::TableHead => vec![line_across(rect, rect.y1, self.ink, 4.0)],
            PanelKind::TableRow { is_shaded } => {
                let mut nodes = Vec::new();
                if is_shaded && has_fills {
                    nodes.push(Node::fill(rect, self.tint()));
                }
                let y = rect.y1 - HAIRLINE / 2.0;
                nodes.push(line_across(rect, y, self.hairline_color(), HAIRLINE));
                nodes
            }
        }
    }

    fn heading_bar(&self, rect: Rect, em: f64) -> Vec<Node> {
        if self.theme == Theme::Party {
            return self.sticker(rect, self.tone(0.58, 0.22), em);
        }
        let mut nodes = vec![Node::fill(chamfered(rect, 0.55 * em), self.dark())];
        let underline = Rect::new(
            rect.x0,
            rect.y1 - 0.1 * em,
            rect.x0 + rect.width() * 0.3,
            rect.y1 + 0.06 * em,
        );
        nodes.push(Node::fill(underline, self.neon()));
        nodes
    }

    /// A round box with a thick outline and a hard shadow.
    fn sticker(&self, rect: Rect, color: Color, em: f64) -> Vec<Node> {
        let shape = rect.to_rounded_rect(0.7 * em);
        let shadow = (rect + Point::new(0.16 * em, 0.18 * em).to_vec2()).to_rounded_rect(0.7 * em);
        vec![
            Node::fill(shadow, self.ink),
            Node::fill(shape, color),
            Node::stroke(shape, Stroke::round(self.ink, 0.12 * em)),
        ]
    }

    fn call_out(&self, rect: Rect, em: f64) -> Vec<Node> {
        let bar = Rect {
            x1: rect.x0 + 0.2 * em,
            ..rect
        };
        match self.theme {
            Theme::Standard => vec![
                Node::fill(rect, self.tint()),
                Node::fill(bar, self.accent()),
            ],
            Theme::Fantasy => {
                let mut nodes = vec![
                    Node::fill(rect, self.tint()),
                    Node::stroke(rect, Stroke::new(GOLD, 2.5)),
                ];
                for corner in [
                    (rect.x0, rect.y0),
                    (rect.x1, rect.y0),
                    (rect.x0, rect.y1),
                    (rect.x1, rect.y1),
                ] {
                    nodes.push(Node::fill(diamond(corner.into(), 0.2 * em), self.accent()));
                }
                nodes
            }
            Theme::SciFi => {
                let shape = chamfered(rect, 0.55 * em);
                let stroke = Stroke::new(self.tone(0.62, 0.12), 3.0);
                vec![
                    Node::fill(shape.clone(), self.tint()),
                    Node::stroke(shape, stroke),
                ]
            }
            Theme::Minimalist => vec![Node::fill(
                bar.inset((0.0, -0.7 * em)),
                self.tone(0.79, 0.135),
            )],
            Theme::Party => self.sticker(rect, YELLOW.mix(Color::WHITE, 0.55), em),
            Theme::InkSaver => vec![Node::stroke(
                rect.to_rounded_rect(0.25 * em),
                Stroke::new(self.ink, 2.5),
            )],
        }
    }
}

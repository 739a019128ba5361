//! What each theme draws behind a title, and round the game's sign.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{BezPath, Circle, Point, Rect, Shape as _, Vec2};
use overhand_paint::{Color, Digest, Group, Node, Paint, Stroke};

use super::ornaments::{chamfered, diamond, polygon};
use super::{GOLD, LIGHT_GOLD, Look, Theme, YELLOW};

const RAY_COUNT: usize = 28;
const STAR_COUNT: u32 = 140;

/// The point that is `radius` from `center`, after a share of a full turn.
fn around(center: Point, radius: f64, turn: f64) -> Point {
    center + Vec2::from_angle(turn * TAU) * radius
}

/// Wedges that spread from a point to beyond the edges of `area`.
fn rays(center: Point, area: Rect) -> BezPath {
    let reach = area.width() + area.height();
    let mut path = BezPath::new();
    for ray in 0..RAY_COUNT {
        let edge = |share: f64| around(center, reach, (ray as f64 + share) / RAY_COUNT as f64);
        path.extend(polygon([center, edge(-0.25), edge(0.25)]));
    }
    path
}

/// Dots that lie scattered in the same way every time.
fn stars(area: Rect) -> BezPath {
    let mut path = BezPath::new();
    for star in 0..STAR_COUNT {
        let bits = Digest::of(&star.to_le_bytes()).0;
        let share = |shift: u32| f64::from((bits >> shift) as u16) / f64::from(u16::MAX);
        let center = (
            area.x0 + share(0) * area.width(),
            area.y0 + share(16) * area.height(),
        );
        path.extend(Circle::new(center, 1.0 + 3.0 * share(32).powi(3)).path_elements(0.1));
    }
    path
}

/// A round shape with points, whose hollows reach in to the share `depth` of its radius.
fn burst(center: Point, radius: f64, points: usize, depth: f64) -> BezPath {
    polygon((0..2 * points).map(|corner| {
        let reach = if corner % 2 == 0 {
            radius
        } else {
            radius * depth
        };
        around(center, reach, corner as f64 / (2 * points) as f64)
    }))
}

impl Look {
    /// The ground of a cover or a banner, whose light comes from `center`.
    pub(crate) fn cover_ground(&self, area: Rect, center: Point) -> Vec<Node> {
        let unit = area.size().min_side();
        let glow = |inner: Color, outer: Color| {
            Paint::radial(
                center,
                area.size().max_side() * 0.7,
                [(0.0, inner), (1.0, outer)],
            )
        };
        let inner = area.inset(-(unit * 0.035).max(14.0));
        match self.theme {
            Theme::Standard => vec![
                Node::fill(area, glow(self.tone(0.42, 0.12), self.tone(0.22, 0.055))),
                Group::clipped(
                    vec![Node::fill(rays(center, area), Color::WHITE.faded(0.045))],
                    area,
                )
                .into(),
                Node::stroke(inner.to_rounded_rect(unit * 0.015), Stroke::new(GOLD, 3.0)),
            ],
            Theme::Fantasy => {
                let mut nodes = vec![
                    Node::fill(area, glow(self.tone(0.4, 0.11), self.tone(0.22, 0.055))),
                    Node::stroke(inner, Stroke::new(GOLD, (unit * 0.006).max(4.0))),
                    Node::stroke(
                        inner.inset(-(unit * 0.014).max(9.0)),
                        Stroke::new(GOLD, 2.0),
                    ),
                ];
                for corner in [
                    (inner.x0, inner.y0),
                    (inner.x1, inner.y0),
                    (inner.x0, inner.y1),
                    (inner.x1, inner.y1),
                ] {
                    nodes.push(Node::fill(
                        diamond(corner.into(), (unit * 0.022).max(11.0)),
                        LIGHT_GOLD,
                    ));
                }
                nodes
            }
            Theme::SciFi => vec![
                Node::fill(
                    chamfered(area, unit * 0.08),
                    glow(self.tone(0.34, 0.1), Color([7, 11, 24, 255])),
                ),
                Node::fill(stars(inner), Color::WHITE.faded(0.6)),
                Node::stroke(chamfered(inner, unit * 0.06), Stroke::new(self.neon(), 3.0)),
            ],
            Theme::Minimalist => Vec::new(),
            Theme::Party => {
                let shape = area.to_rounded_rect(unit * 0.06);
                vec![
                    Node::fill(shape, self.tone(0.58, 0.22)),
                    Group::clipped(
                        vec![Node::fill(rays(center, area), self.tone(0.62, 0.22))],
                        shape,
                    )
                    .into(),
                    Node::stroke(shape, Stroke::round(self.ink, (unit * 0.01).max(5.0))),
                ]
            }
            Theme::InkSaver => vec![Node::stroke(
                area.to_rounded_rect(unit * 0.02),
                Stroke::new(self.ink, 3.0),
            )],
        }
    }

    /// What the game's sign stands on.
    pub(crate) fn seal(&self, center: Point, radius: f64) -> Vec<Node> {
        let circle = |share: f64| Circle::new(center, radius * share);
        let ring = |share: f64, color: Color, width: f64| {
            Node::stroke(circle(share), Stroke::new(color, (radius * width).max(1.5)))
        };
        match self.theme {
            Theme::Standard => vec![
                Node::fill(circle(0.93), self.tone(0.22, 0.055)),
                ring(0.93, GOLD, 0.02),
                ring(1.0, GOLD, 0.006),
            ],
            Theme::Fantasy => {
                let corner = Vec2::new(radius, radius);
                let gilt = Paint::linear(
                    center - corner,
                    center + corner,
                    [
                        (0.1, LIGHT_GOLD),
                        (0.5, GOLD),
                        (1.0, Color([134, 96, 31, 255])),
                    ],
                );
                vec![
                    Node::fill(burst(center, radius * 1.08, 28, 0.88), gilt),
                    Node::fill(circle(0.86), self.tone(0.22, 0.055)),
                    ring(0.81, GOLD, 0.008),
                ]
            }
            Theme::SciFi => {
                let mut ticks = Stroke::new(self.neon(), radius * 0.05);
                let step = TAU * radius / 72.0;
                ticks.style = ticks.style.with_dashes(0.0, [step * 0.15, step * 0.85]);
                vec![
                    Node::fill(circle(0.88), self.dark()),
                    ring(0.88, self.neon(), 0.012),
                    Node::stroke(circle(1.0), ticks),
                ]
            }
            Theme::Minimalist => vec![Node::fill(circle(1.05), self.tone(0.79, 0.135))],
            Theme::Party => {
                let shape = burst(center, radius * 1.12, 14, 0.82);
                vec![
                    Node::fill(shape.clone(), YELLOW),
                    Node::stroke(shape, Stroke::round(self.ink, radius * 0.04)),
                ]
            }
            Theme::InkSaver => vec![ring(0.95, self.ink, 0.008)],
        }
    }

    pub(crate) fn emblem_color(&self) -> Color {
        match self.theme {
            Theme::Standard | Theme::Fantasy => LIGHT_GOLD,
            Theme::SciFi => Color::WHITE,
            Theme::Minimalist | Theme::Party => self.ink,
            Theme::InkSaver => self.faint(),
        }
    }
}

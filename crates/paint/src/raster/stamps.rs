//! Small upright letters, each rasterised once and then stamped wherever it stands, to a quarter of a pixel.

use std::collections::HashMap;
use std::sync::Arc;

use ab_glyph_rasterizer::{Rasterizer, point};
use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use parking_lot::RwLock;
use vello_cpu::Pixmap;

use crate::{Color, Digest, GlyphRun};

/// In pixels. A larger letter is seldom met twice.
const LARGEST: f64 = 160.0;
const STEPS: f64 = 4.0;
/// Keeps round positions away from the line between two steps, where the least error would move a letter.
const BIAS: f64 = 0.4871;
const CURVE_TOLERANCE: f64 = 0.03;
const KEPT_BYTES: usize = 12 << 20;

/// How much of each pixel a letter covers.
struct Stamp {
    /// From the pixel that it stands on.
    corner: (i64, i64),
    width: usize,
    cover: Vec<u8>,
}

/// The font, the glyph, its scale and slant, and its steps into a pixel.
type Key = (Digest, u16, [u64; 3], [u8; 2]);

/// With how many bytes they take.
#[derive(Default)]
pub(super) struct Stamps(RwLock<(HashMap<Key, Arc<Stamp>>, usize)>);

/// A run that is ready to be stamped.
pub(super) struct Lettering {
    stamps: Vec<(Arc<Stamp>, i64, i64)>,
    color: Color,
    pub bounds: Rect,
}

impl Stamp {
    fn new(outline: &BezPath, placement: Affine) -> Self {
        let path = placement * outline;
        let bounds = path.control_box().inflate(0.01, 0.01).expand();
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        let (mut area, mut start, mut pen) = (
            Rasterizer::new(width, height),
            point(0.0, 0.0),
            point(0.0, 0.0),
        );
        let inside = |at: Point| point((at.x - bounds.x0) as f32, (at.y - bounds.y0) as f32);
        kurbo::flatten(&path, CURVE_TOLERANCE, |step| {
            let to = if let PathEl::LineTo(to) = step {
                inside(to)
            } else {
                start
            };
            area.draw_line(std::mem::replace(&mut pen, to), to);
            if let PathEl::MoveTo(to) = step {
                (start, pen) = (inside(to), inside(to));
            }
        });
        area.draw_line(pen, start);
        let mut cover = vec![0; width * height];
        area.for_each_pixel(|at, share| cover[at] = (share * 255.0 + 0.5) as u8);
        Self {
            corner: (bounds.x0 as i64, bounds.y0 as i64),
            width,
            cover,
        }
    }
}

impl Stamps {
    /// None for a run that is turned, or has a large letter.
    pub fn lettering(&self, run: &GlyphRun, transform: Affine) -> Option<Lettering> {
        let (mut stamps, mut bounds) = (Vec::with_capacity(run.glyphs.len()), None::<Rect>);
        for (glyph, ink) in run
            .glyphs
            .iter()
            .filter_map(|glyph| Some((glyph, run.font.ink(glyph.id)?)))
        {
            let placement = transform * run.placement(glyph);
            let ([a, b, c, d, x, y], ink) =
                (placement.as_coeffs(), placement.transform_rect_bbox(ink));
            if b != 0.0
                || !placement.is_finite()
                || ink.size().max_side() > LARGEST
                || x.abs().max(y.abs()) > 1e6
            {
                return None;
            }
            let [x, y] = [x, y].map(|at| (at * STEPS + BIAS).floor() as i64);
            let steps = [x, y].map(|at| at.rem_euclid(STEPS as i64) as u8);
            let stamp = self.get(
                (
                    run.font.digest(),
                    glyph.id,
                    [a, c, d].map(f64::to_bits),
                    steps,
                ),
                || {
                    let [x, y] = steps.map(|steps| f64::from(steps) / STEPS);
                    Stamp::new(&run.font.outline(glyph.id), Affine::new([a, b, c, d, x, y]))
                },
            );
            let (x, y) = (
                x.div_euclid(STEPS as i64) + stamp.corner.0,
                y.div_euclid(STEPS as i64) + stamp.corner.1,
            );
            stamps.push((stamp, x, y));
            bounds = Some(bounds.map_or(ink, |bounds| bounds.union(ink)));
        }
        Some(Lettering {
            stamps,
            color: run.color,
            bounds: bounds?.inflate(1.0, 1.0),
        })
    }

    fn get(&self, key: Key, make: impl FnOnce() -> Stamp) -> Arc<Stamp> {
        if let Some(known) = self.0.read().0.get(&key) {
            return known.clone();
        }
        let stamp = Arc::new(make());
        let (all, bytes) = &mut *self.0.write();
        *bytes += stamp.cover.len() + size_of::<(Key, Stamp)>();
        if *bytes > KEPT_BYTES {
            (*all, *bytes) = Default::default();
        }
        all.insert(key, stamp.clone());
        stamp
    }
}

impl Lettering {
    #[inline(always)]
    pub fn stamp(&self, card: &mut Pixmap) {
        let (card_width, card_height) = (i64::from(card.width()), i64::from(card.height()));
        let (pixels, Color([r, g, b, alpha])) = (
            card.data_as_u8_slice_mut().as_chunks_mut::<4>().0,
            self.color,
        );
        let solid = u32::from_le_bytes([r, g, b, 255]);
        for &(ref stamp, x, top) in &self.stamps {
            let (left, right) = (x.max(0), (x + stamp.width as i64).min(card_width));
            let rows = (top..card_height).zip(stamp.cover.chunks_exact(stamp.width));
            for (y, row) in rows.filter(|(y, _)| *y >= 0 && left < right) {
                let targets = &mut pixels
                    [(y * card_width + left) as usize..(y * card_width + right) as usize];
                for (target, &cover) in targets.iter_mut().zip(&row[(left - x) as usize..]) {
                    let share = in_255ths(u32::from(cover) * u32::from(alpha));
                    // Two channels at a time.
                    let below = u32::from_le_bytes(*target);
                    let mixed = |shift: u32| {
                        in_255ths(
                            (solid >> shift & PAIR) * share
                                + (below >> shift & PAIR) * (255 - share),
                        )
                    };
                    *target = (mixed(0) | mixed(8) << 8).to_le_bytes();
                }
            }
        }
    }
}

const PAIR: u32 = 0x00ff_00ff;

/// Divides each half of a word by 255, to the nearest.
#[inline(always)]
fn in_255ths(halves: u32) -> u32 {
    let halves = halves + 0x0080_0080;
    (halves + (halves >> 8 & PAIR)) >> 8 & PAIR
}

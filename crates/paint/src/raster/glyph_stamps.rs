//! Small upright letters. Each is rasterised once for every quarter of a pixel that it stands at,
//! and then stamped wherever it is used.

use std::collections::HashMap;
use std::sync::Arc;

use ab_glyph_rasterizer::{Rasterizer, point};
use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use parking_lot::RwLock;
use vello_cpu::Pixmap;

use crate::{Color, Digest, GlyphRun};

/// The size in pixels of the largest letter that is stamped. A larger one is seldom met twice.
const LARGEST_LETTER: f64 = 160.0;
/// How many positions inside a pixel are told apart, each way.
const STEPS: i64 = 4;
/// Positions are rounded with this in place of a half. That keeps round numbers away from the line
/// between two steps, where the least error would move a letter.
const ROUNDING_BIAS: f64 = 0.4871;
const CURVE_TOLERANCE: f64 = 0.03;
const KEPT_BYTES: usize = 12 << 20;

/// How much of each pixel a letter covers.
struct Stamp {
    /// The offset of its top left pixel from the pixel that the letter stands on.
    left: i64,
    top: i64,
    width: usize,
    coverage: Vec<u8>,
}

/// All that decides a stamp's pixels.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    font: Digest,
    glyph: u16,
    /// The bits of its horizontal scale, its slant and its vertical scale.
    scale_and_slant: [u64; 3],
    /// How many steps into a pixel it stands, across and down.
    steps: [u8; 2],
}

/// The stamps that have been made. They are all forgotten when they take too much memory.
#[derive(Default)]
pub(super) struct Stamps(RwLock<Contents>);

#[derive(Default)]
struct Contents {
    stamps: HashMap<Key, Arc<Stamp>>,
    bytes: usize,
}

/// A stamp with the place of its top left pixel on the card.
struct PlacedStamp {
    stamp: Arc<Stamp>,
    left: i64,
    top: i64,
}

/// A run of text that is ready to be stamped.
pub(super) struct Lettering {
    stamps: Vec<PlacedStamp>,
    color: Color,
    /// A box round all the pixels that it may change.
    pub bounds: Rect,
}

impl Stamp {
    fn new(outline: &BezPath, placement: Affine) -> Self {
        let path = placement * outline;
        let bounds = path.control_box().inflate(0.01, 0.01).expand();
        let width = bounds.width() as usize;
        let height = bounds.height() as usize;
        let in_stamp = |at: Point| point((at.x - bounds.x0) as f32, (at.y - bounds.y0) as f32);

        let mut rasterizer = Rasterizer::new(width, height);
        let mut start = point(0.0, 0.0);
        let mut pen = start;
        kurbo::flatten(&path, CURVE_TOLERANCE, |element| {
            // Anything but a line ends a contour, which must be closed.
            let end = match element {
                PathEl::LineTo(to) => in_stamp(to),
                _ => start,
            };
            rasterizer.draw_line(pen, end);
            pen = end;
            if let PathEl::MoveTo(to) = element {
                start = in_stamp(to);
                pen = start;
            }
        });
        rasterizer.draw_line(pen, start);

        let mut coverage = vec![0; width * height];
        rasterizer.for_each_pixel(|index, share| coverage[index] = (share * 255.0 + 0.5) as u8);
        Self {
            left: bounds.x0 as i64,
            top: bounds.y0 as i64,
            width,
            coverage,
        }
    }
}

impl Stamps {
    /// The stamps for a run, unless it is turned, blank, or has a large letter.
    pub fn lettering(&self, run: &GlyphRun, transform: Affine) -> Option<Lettering> {
        let mut stamps = Vec::with_capacity(run.glyphs.len());
        let mut bounds: Option<Rect> = None;
        for glyph in &run.glyphs {
            let Some(ink) = run.font.ink(glyph.id) else {
                continue;
            };
            let placement = transform * run.placement(glyph);
            let ink = placement.transform_rect_bbox(ink);
            let [_, tilt, _, _, x, y] = placement.as_coeffs();
            let is_far_away = x.abs().max(y.abs()) > 1e6;
            if tilt != 0.0
                || !placement.is_finite()
                || ink.size().max_side() > LARGEST_LETTER
                || is_far_away
            {
                return None;
            }
            stamps.push(self.place(run, glyph.id, placement));
            bounds = Some(bounds.map_or(ink, |bounds| bounds.union(ink)));
        }
        Some(Lettering {
            stamps,
            color: run.color,
            bounds: bounds?.inflate(1.0, 1.0),
        })
    }

    fn place(&self, run: &GlyphRun, glyph: u16, placement: Affine) -> PlacedStamp {
        let [a, b, c, d, x, y] = placement.as_coeffs();
        let x_in_steps = (x * STEPS as f64 + ROUNDING_BIAS).floor() as i64;
        let y_in_steps = (y * STEPS as f64 + ROUNDING_BIAS).floor() as i64;
        let x_step = x_in_steps.rem_euclid(STEPS) as u8;
        let y_step = y_in_steps.rem_euclid(STEPS) as u8;
        let key = Key {
            font: run.font.digest(),
            glyph,
            scale_and_slant: [a.to_bits(), c.to_bits(), d.to_bits()],
            steps: [x_step, y_step],
        };
        let stamp = self.get(key, || {
            let x = f64::from(x_step) / STEPS as f64;
            let y = f64::from(y_step) / STEPS as f64;
            Stamp::new(&run.font.outline(glyph), Affine::new([a, b, c, d, x, y]))
        });
        PlacedStamp {
            left: x_in_steps.div_euclid(STEPS) + stamp.left,
            top: y_in_steps.div_euclid(STEPS) + stamp.top,
            stamp,
        }
    }

    fn get(&self, key: Key, make: impl FnOnce() -> Stamp) -> Arc<Stamp> {
        if let Some(known) = self.0.read().stamps.get(&key) {
            return known.clone();
        }
        let stamp = Arc::new(make());
        let mut contents = self.0.write();
        contents.bytes += stamp.coverage.len() + size_of::<(Key, Stamp)>();
        if contents.bytes > KEPT_BYTES {
            *contents = Contents::default();
        }
        contents.stamps.insert(key, stamp.clone());
        stamp
    }
}

impl Lettering {
    /// Blends the letters into the card's premultiplied pixels.
    #[inline(always)]
    pub fn stamp(&self, card: &mut Pixmap) {
        let card_width = i64::from(card.width());
        let card_height = i64::from(card.height());
        let (pixels, _) = card.data_as_u8_slice_mut().as_chunks_mut::<4>();
        let Color([r, g, b, alpha]) = self.color;
        let solid = u32::from_le_bytes([r, g, b, 255]);
        for placed in &self.stamps {
            let stamp = &placed.stamp;
            let left = placed.left.max(0);
            let right = (placed.left + stamp.width as i64).min(card_width);
            if left >= right {
                continue;
            }
            let hidden_columns = (left - placed.left) as usize;
            for (y, row) in (placed.top..card_height).zip(stamp.coverage.chunks_exact(stamp.width))
            {
                if y < 0 {
                    continue;
                }
                let row_start = y * card_width;
                let targets =
                    &mut pixels[(row_start + left) as usize..(row_start + right) as usize];
                for (target, &coverage) in targets.iter_mut().zip(&row[hidden_columns..]) {
                    let share = divide_halves_by_255(u32::from(coverage) * u32::from(alpha));
                    *target = mix(u32::from_le_bytes(*target), solid, share).to_le_bytes();
                }
            }
        }
    }
}

/// The low byte of each half of a word.
const LOW_BYTES: u32 = 0x00ff_00ff;

/// Mixes `share` 255ths of one pixel into another. It works on two channels at a time.
#[inline(always)]
fn mix(below: u32, above: u32, share: u32) -> u32 {
    let two_channels = |shift: u32| {
        let above = above >> shift & LOW_BYTES;
        let below = below >> shift & LOW_BYTES;
        divide_halves_by_255(above * share + below * (255 - share))
    };
    two_channels(0) | two_channels(8) << 8
}

/// Divides each half of a word by 255, to the nearest whole number.
#[inline(always)]
fn divide_halves_by_255(halves: u32) -> u32 {
    let halves = halves + 0x0080_0080;
    (halves + (halves >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES
}

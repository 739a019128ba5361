//! Finds the subject of a picture: the part that differs most from its edges and has the most detail.

use std::cell::RefCell;

use kurbo::Vec2;
use overhand_problem::Problem;

use super::resample::Decoded;
use crate::scene::Image;

/// The picture is judged on a grid of this many cells each way.
const CELLS: usize = 32;
/// A cell's colour is the mean of this many samples each way.
const SAMPLES: usize = 3;
/// A picture of more pixels than this is not kept for the painter.
const LARGEST_KEPT: f64 = 13e6;

thread_local! {
    /// The picture that this thread last searched. It is usually painted next, and need not be decoded again.
    static SEARCHED: RefCell<Option<Decoded>> = const { RefCell::new(None) };
}

/// A colour as a JPEG has it, each from 0 to 255.
#[derive(Clone, Copy, Default)]
pub(super) struct Tone {
    pub brightness: f64,
    pub blueness: f64,
    pub redness: f64,
}

impl Tone {
    pub fn of_pixel([red, green, blue, _]: [u8; 4]) -> Self {
        let [red, green, blue] = [red, green, blue].map(f64::from);
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self {
            brightness,
            blueness: 128.0 + 0.564 * (blue - brightness),
            redness: 128.0 + 0.713 * (red - brightness),
        }
    }

    fn mean(tones: impl Iterator<Item = Self>) -> Self {
        let mut sum = Self::default();
        let mut count = 0.0;
        for tone in tones {
            sum.brightness += tone.brightness;
            sum.blueness += tone.blueness;
            sum.redness += tone.redness;
            count += 1.0;
        }
        Self {
            brightness: sum.brightness / count,
            blueness: sum.blueness / count,
            redness: sum.redness / count,
        }
    }

    /// How different two look. Hue counts for more than brightness, which a sky or a shadow changes too.
    fn distance(self, other: Self) -> f64 {
        (self.brightness - other.brightness).abs() * 0.5
            + (self.blueness - other.blueness).abs()
            + (self.redness - other.redness).abs()
    }

    /// Whether it has the hue that skin has, be that light or dark.
    fn is_like_skin(self) -> bool {
        (100.0..122.0).contains(&self.blueness)
            && (138.0..160.0).contains(&self.redness)
            && self.brightness > 50.0
    }
}

/// Takes the pixels that this thread has from searching an image, if it has them.
pub(super) fn take_searched(image: &Image) -> Option<Decoded> {
    SEARCHED.with_borrow_mut(|kept| kept.take_if(|decoded| decoded.is_of(image)))
}

/// The point of an image that should stay in view when it is cropped, in whole hundredths of its width and height.
pub fn find_subject(image: &Image) -> Result<Vec2, Problem> {
    let mut size = image.size();
    let decoded = if image.is_large() {
        size = kurbo::Size::new(1024.0, 1024.0);
        Decoded::reduced(image, size)?
    } else {
        Decoded::new(image)?
    };
    let mut cells = Vec::with_capacity(CELLS * CELLS);
    for cell in 0..CELLS * CELLS {
        let share = |cell: usize, sample: usize| {
            ((cell * SAMPLES + sample) as f64 + 0.5) / (CELLS * SAMPLES) as f64
        };
        cells.push(Tone::mean((0..SAMPLES * SAMPLES).map(|sample| {
            let x = share(cell % CELLS, sample % SAMPLES) * size.width;
            let y = share(cell / CELLS, sample / SAMPLES) * size.height;
            decoded.tone_at(x as usize, y as usize)
        })));
    }
    if image.size().area() <= LARGEST_KEPT {
        SEARCHED.set(Some(decoded.without_allowance()));
    }
    Ok((centre_of(&interest_in(&cells)) * 100.0).round() / 100.0)
}

/// The middle of a cell, in shares of the picture.
fn middle_of(cell: usize) -> Vec2 {
    Vec2::new((cell % CELLS) as f64 + 0.5, (cell / CELLS) as f64 + 0.5) / CELLS as f64
}

/// How much each cell draws the eye.
fn interest_in(cells: &[Tone]) -> Vec<f64> {
    let last = CELLS - 1;
    let at = |column: usize, row: usize| cells[row * CELLS + column];
    // The bottom edge is left out, as a figure so often stands on it.
    let backgrounds = [
        Tone::mean((0..CELLS).map(|column| at(column, 0))),
        Tone::mean((0..CELLS).map(|row| at(0, row))),
        Tone::mean((0..CELLS).map(|row| at(last, row))),
    ];
    let mut interest = Vec::with_capacity(cells.len());
    for (cell, tone) in cells.iter().enumerate() {
        let column = cell % CELLS;
        let row = cell / CELLS;
        let distances = backgrounds.iter().map(|edge| tone.distance(*edge));
        let standing_out = distances.fold(f64::MAX, f64::min);
        let across = at(column.saturating_sub(1), row).distance(at(last.min(column + 1), row));
        let down = at(column, row.saturating_sub(1)).distance(at(column, last.min(row + 1)));
        let skin = if tone.is_like_skin() { 2.0 } else { 1.0 };
        // People put a subject near the middle, and a head above that.
        let off_centre = (middle_of(cell) - Vec2::new(0.5, 0.35)).length_squared();
        let placement = (1.0 - 1.5 * off_centre).max(0.1);
        interest.push((standing_out + (across + down) * 0.6) * skin * placement);
    }
    interest
}

/// The middle of the most interesting cells, moved towards their top so that a tall figure keeps its head.
fn centre_of(interest: &[f64]) -> Vec2 {
    let mut total = 0.0;
    let mut sum = Vec2::ZERO;
    let mut squared_heights = 0.0;
    for (cell, interest) in interest.iter().enumerate() {
        let weight = interest * interest * interest;
        let middle = middle_of(cell);
        total += weight;
        sum += middle * weight;
        squared_heights += middle.y * middle.y * weight;
    }
    if total < 1.0 {
        return Vec2::new(0.5, 0.5);
    }
    let centre = sum / total;
    let spread = (squared_heights / total - centre.y * centre.y)
        .max(0.0)
        .sqrt();
    Vec2::new(centre.x, (centre.y - spread * 0.5).max(0.0))
}

//! Finds a tray that holds a whole game. Small things stand in stacks on its floor, and boards lie over them.

use overhand_paint::kurbo::Size;

use crate::Tray;
use crate::geometry::mm;

/// The room round each stack, and round the boards, for fingers.
const SLACK: f64 = mm(3.0);
const SHALLOWEST: f64 = mm(18.0);
/// A board is folded in half until neither side is longer than this.
const LONGEST_FOLDED_SIDE: f64 = mm(300.0);
/// A tray that would be deeper than this share of its width is made longer and wider instead.
const DEEPEST_SHARE: f64 = 0.5;
const GROWTH: f64 = 1.04;

/// Things of one size that go into a box.
#[derive(Debug, Clone, Copy)]
pub struct Goods {
    /// The size of one as it lies flat.
    pub size: Size,
    /// The thickness of one.
    pub thickness: f64,
    /// How many there are.
    pub count: u32,
}

impl Goods {
    /// The same with the longer side as its width.
    fn lengthwise(self) -> Self {
        Self {
            size: Size::new(self.size.max_side(), self.size.min_side()),
            ..self
        }
    }

    /// The same once it is folded small enough for a box.
    pub fn folded(self) -> Self {
        let mut goods = self.lengthwise();
        while goods.size.width > LONGEST_FOLDED_SIDE {
            goods.size.width /= 2.0;
            goods.thickness *= 2.0;
            goods = goods.lengthwise();
        }
        goods
    }
}

/// A small tray that holds the `stacked` goods side by side, under a layer of the `flat` ones.
pub fn tray_for(stacked: &[Goods], flat: &[Goods]) -> Tray {
    let flat: Vec<Goods> = flat.iter().map(|goods| goods.folded()).collect();
    let mut stacked: Vec<Goods> = stacked.iter().map(|goods| goods.lengthwise()).collect();
    stacked.sort_by(|one, other| other.size.height.total_cmp(&one.size.height));

    let mut floor = Size::new(mm(50.0), mm(40.0));
    for goods in flat.iter().chain(&stacked) {
        floor = floor.max(goods.size + Size::new(SLACK, SLACK));
    }
    let layer: f64 = flat
        .iter()
        .map(|goods| goods.thickness * f64::from(goods.count))
        .sum();
    let mut height = stacked
        .iter()
        .map(|goods| goods.thickness)
        .fold(0.0, f64::max);
    let lowest = height;
    while !fits(&stacked, floor, height) {
        height = height * GROWTH + mm(0.2);
        if height > (floor.height * DEEPEST_SHARE).max(lowest) {
            height = lowest;
            floor.width *= GROWTH;
            floor.height = floor.height.max(floor.width * 0.65);
        }
    }
    Tray {
        floor,
        depth: (height + layer + SLACK / 2.0).max(SHALLOWEST),
    }
}

/// Whether the goods fit on a floor in rows of stacks that are no higher than this. The widest come first.
fn fits(stacked: &[Goods], floor: Size, height: f64) -> bool {
    let mut left_in_row = 0.0;
    let mut left_for_rows = floor.height + 0.01;
    for goods in stacked {
        let in_a_stack = ((height / goods.thickness + 1e-6) as u32).max(1);
        for _ in 0..goods.count.div_ceil(in_a_stack) {
            if goods.size.width + SLACK > left_in_row {
                left_in_row = floor.width + 0.01;
                left_for_rows -= goods.size.height + SLACK;
            }
            if left_for_rows < 0.0 {
                return false;
            }
            left_in_row -= goods.size.width + SLACK;
        }
    }
    true
}

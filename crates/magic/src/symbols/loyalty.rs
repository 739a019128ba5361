//! The badge of a loyalty cost that stands in a sentence, where the rules write it as `[+1]` or `[−2]`.

use std::sync::Arc;

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Size};
use overhand_paint::{Color, Drawing, Node};

use super::{INK, MIDDLE, lettering};

const SIZE: Size = Size::new(140.0, 100.0);
/// How wide the cost on a badge may be.
const COST_WIDTH: f64 = 104.0;

/// One of the three shapes of badge.
struct Kind {
    /// What its code starts with. The amount follows.
    prefix: &'static str,
    sign: &'static str,
    outline: &'static str,
    /// How far below the middle its cost stands.
    drop: f64,
}

const KINDS: [Kind; 3] = [
    Kind {
        prefix: "UP",
        sign: "+",
        outline: "M70 0L140 26Q130 60 134 100H6Q10 60 0 26Z",
        drop: 9.0,
    },
    Kind {
        prefix: "DOWN",
        sign: "−",
        outline: "M70 100L140 74Q130 40 134 0H6Q10 40 0 74Z",
        drop: -9.0,
    },
    Kind {
        prefix: "LEVEL",
        sign: "",
        outline: "M2 8H138Q130 50 138 92H2Q10 50 2 8Z",
        drop: 0.0,
    },
];

/// The code of the badge for a cost, such as `DOWN2` for `−2`, if it is a cost.
pub(crate) fn code(cost: &str) -> Option<String> {
    let code = if let Some(amount) = cost.strip_prefix('+') {
        format!("UP{amount}")
    } else if let Some(amount) = cost.strip_prefix(['−', '-', '–']) {
        format!("DOWN{amount}")
    } else if cost == "0" {
        "LEVEL0".to_owned()
    } else {
        return None;
    };
    Badge::of(&code)?;
    Some(code)
}

/// A badge with its cost.
pub(super) struct Badge<'a> {
    kind: &'static Kind,
    amount: &'a str,
}

impl<'a> Badge<'a> {
    /// The badge that has this code, if any has.
    pub fn of(code: &'a str) -> Option<Self> {
        let kind = KINDS.iter().find(|kind| code.starts_with(kind.prefix))?;
        let amount = &code[kind.prefix.len()..];
        let is_number =
            (1..=2).contains(&amount.len()) && amount.bytes().all(|byte| byte.is_ascii_digit());
        (is_number || amount == "X").then_some(Self { kind, amount })
    }

    pub fn draw(&self, fonts: &FontBook) -> Arc<Drawing> {
        let outline = BezPath::from_svg(self.kind.outline).unwrap_or_default();
        let cost = lettering(
            &format!("{}{}", self.kind.sign, self.amount),
            COST_WIDTH,
            fonts,
        );
        let centered = Affine::translate((SIZE.width / 2.0 - MIDDLE.x, self.kind.drop));
        let nodes = vec![
            Node::fill(outline, INK),
            Node::fill(centered * cost, Color::WHITE),
        ];
        Drawing::new(SIZE, nodes, false)
    }
}

//! Sizes of paper, by name or by measure.

use std::str::FromStr;

use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_problem::Text;

use crate::geometry::mm;
use crate::messages;

/// What cards are printed on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Paper {
    /// Sheets of this size, in scene units.
    Sheet(Size),
    /// Each face is a page of its own size.
    Card,
}

const fn inches(width: f64, height: f64) -> Size {
    Size::new(
        Length::inches(width).to_px(),
        Length::inches(height).to_px(),
    )
}

const NAMED: [(&str, Size); 11] = [
    ("a4", Size::new(mm(210.0), mm(297.0))),
    ("letter", inches(8.5, 11.0)),
    ("a2", Size::new(mm(420.0), mm(594.0))),
    ("a3", Size::new(mm(297.0), mm(420.0))),
    ("a5", Size::new(mm(148.0), mm(210.0))),
    ("a6", Size::new(mm(105.0), mm(148.0))),
    ("b4", Size::new(mm(250.0), mm(353.0))),
    ("sra3", Size::new(mm(320.0), mm(450.0))),
    ("legal", inches(8.5, 14.0)),
    ("tabloid", inches(11.0, 17.0)),
    ("ledger", inches(17.0, 11.0)),
];

impl Default for Paper {
    fn default() -> Self {
        Self::Sheet(NAMED[0].1)
    }
}

/// Reads a width and height such as `13x19in` or `200mm x 300mm`, from 5 mm to 5 m.
pub fn parse_size(typed: &str) -> Option<Size> {
    let (width, height) = typed.split_once(['x', '×'])?;
    let unit = height.trim_start_matches(|c: char| !c.is_alphabetic());
    let width = Length::parse(&format!("{width}{unit}")).or(Length::parse(width))?;
    let size = Size::new(width.to_px(), Length::parse(height)?.to_px());
    if unit.is_empty() || size.min_side() < mm(5.0) || size.max_side() > mm(5000.0) {
        return None;
    }
    Some(size)
}

impl FromStr for Paper {
    /// What may be typed instead.
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim().to_lowercase();
        if typed == "card" {
            return Ok(Self::Card);
        }
        if let Some(&(_, size)) = NAMED.iter().find(|(name, _)| *name == typed) {
            return Ok(Self::Sheet(size));
        }
        match parse_size(&typed) {
            Some(size) if size.min_side() >= mm(30.0) => Ok(Self::Sheet(size)),
            _ => Err(messages::paper_choices()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_may_stand_for_a_name() {
        for typed in ["8.5x11in", "8.5in × 11in", "Letter"] {
            assert_eq!(typed.parse(), Ok(Paper::Sheet(inches(8.5, 11.0))));
        }
        for typed in ["210x297", "1x1mm", "a44", "x"] {
            assert!(typed.parse::<Paper>().is_err(), "{typed}");
        }
    }
}

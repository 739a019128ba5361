use overhand_paint::Length;
use overhand_paint::kurbo::Size;

/// Upright, in scene units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper {
    pub name: &'static str,
    pub size: Size,
}

impl Paper {
    pub const A4: Self = Self::new("a4", Length::mm(210.0), Length::mm(297.0));
    pub const ALL: [Self; 6] = [
        Self::A4,
        Self::new("letter", Length::inches(8.5), Length::inches(11.0)),
        Self::new("a3", Length::mm(297.0), Length::mm(420.0)),
        Self::new("a5", Length::mm(148.0), Length::mm(210.0)),
        Self::new("legal", Length::inches(8.5), Length::inches(14.0)),
        Self::new("tabloid", Length::inches(11.0), Length::inches(17.0)),
    ];

    const fn new(name: &'static str, width: Length, height: Length) -> Self {
        Self { name, size: Size::new(width.to_px(), height.to_px()) }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|paper| paper.name.eq_ignore_ascii_case(name))
    }
}

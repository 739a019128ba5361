//! Places and sizes on the table, in millimetres.

/// A place, measured from the middle of the table as the first seat sees it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    /// How far it is to the right.
    pub x: f32,
    /// How far it is towards the first seat.
    pub y: f32,
}

/// The size of a rectangle.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Extent {
    /// Its size from left to right.
    pub width: f32,
    /// Its size from front to back.
    pub height: f32,
}

impl Point {
    /// The place with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

impl Extent {
    /// The size with this width and height.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

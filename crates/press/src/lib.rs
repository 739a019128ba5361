//! Lays cards out on paper, at their exact size, with marks to cut by.

mod grid;
mod marks;
mod paper;

pub use grid::Grid;
pub use marks::crop_marks;
pub use paper::Paper;

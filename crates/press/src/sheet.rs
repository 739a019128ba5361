//! One sheet of paper, once everything has its place on it.

use overhand_paint::kurbo::{BezPath, Line};
use overhand_paint::pdf::Page;

/// The two sides of a sheet, and where it is cut and folded. Places are in scene units from the top left of the front.
#[derive(Debug, Clone)]
pub struct Sheet {
    /// The side that is cut from.
    pub front: Page,
    /// The other side, which is blank where nothing has a back.
    pub back: Page,
    /// The closed outline of each thing to cut out.
    pub cuts: Vec<BezPath>,
    /// The lines along which things are folded once they are cut out.
    pub folds: Vec<Line>,
}

impl Sheet {
    /// A sheet with this front, a blank back and nothing to cut.
    pub fn of(front: Page) -> Self {
        let back = Page {
            bleed: front.bleed,
            ..Page::blank(front.size)
        };
        Self {
            front,
            back,
            cuts: Vec::new(),
            folds: Vec::new(),
        }
    }
}

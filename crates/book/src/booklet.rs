//! The order in which pages are printed so that the sheets fold into a booklet.

/// The left and the right page of each side of each sheet, counted from 0, with the outside of the outermost sheet
/// first. A count that is no multiple of four is raised to one.
pub fn booklet_order(page_count: usize) -> Vec<[usize; 2]> {
    let count = page_count.next_multiple_of(4);
    let mut sides = Vec::new();
    for sheet in 0..count / 4 {
        sides.push([count - 1 - 2 * sheet, 2 * sheet]);
        sides.push([2 * sheet + 1, count - 2 - 2 * sheet]);
    }
    sides
}

//! Finds rows, columns and cells, of which one element may stand for many that are alike.

use std::collections::BTreeSet;

use crate::formats::editing::Result;
use crate::formats::editing::xml::Element;
use crate::formats::formula::Area;
use crate::grid::Address;

/// A kind of element that can be repeated.
pub(super) struct Kind {
    pub names: &'static [&'static str],
    attribute: &'static str,
}

pub(super) const ROWS: Kind = Kind {
    names: &["table-row"],
    attribute: "number-rows-repeated",
};
pub(super) const COLUMNS: Kind = Kind {
    names: &["table-column"],
    attribute: "number-columns-repeated",
};
pub(super) const CELLS: Kind = Kind {
    names: &["table-cell", "covered-table-cell"],
    attribute: "number-columns-repeated",
};

impl Kind {
    pub fn count(&self, element: &Element) -> u32 {
        element.number(self.attribute).unwrap_or(1).max(1)
    }

    pub fn set_count(&self, element: &mut Element, count: u32) {
        if count == 1 {
            element.remove(&[self.attribute]);
        } else {
            element.set(&format!("table:{}", self.attribute), count);
        }
    }

    /// Each element inside `parent`, with the number of the first that it stands for.
    pub fn all<'a>(&self, parent: &'a mut Element) -> Vec<(u32, &'a mut Element)> {
        let mut found = Vec::new();
        let mut next: u32 = 0;
        for element in parent.all_mut(self.names) {
            let first = next;
            next = next.saturating_add(self.count(element));
            found.push((first, element));
        }
        found
    }

    /// Gives each of the wanted numbers an element of its own, adding empty ones past the end.
    pub fn set_apart(&self, parent: &mut Element, wanted: &BTreeSet<u32>) -> Result<()> {
        let all = self.all(parent);
        let end = all
            .last()
            .map_or(0, |(first, last)| first.saturating_add(self.count(last)));
        let mut padding = None;
        if let Some(missing) = wanted.last().and_then(|last| last.checked_sub(end)) {
            let mut empty = Element::new(format!("table:{}", self.names[0]));
            if self.names == ROWS.names {
                empty.push(empty.relative("table-cell"));
            }
            self.set_count(&mut empty, missing + 1);
            padding = Some(empty);
        }
        if end == 0
            && let Some(empty) = padding.take()
        {
            parent.push(empty);
        }
        let mut next: u32 = 0;
        parent.replace_all(self.names, &mut |element| {
            let mut pieces = self.split(element, &mut next, wanted);
            if let Some(empty) = padding.take_if(|_| next == end) {
                pieces.extend(self.split(empty, &mut next, wanted));
            }
            Ok(pieces)
        })
    }

    /// Splits an element that starts at `next`, and moves that past it.
    fn split(&self, element: Element, next: &mut u32, wanted: &BTreeSet<u32>) -> Vec<Element> {
        let first = *next;
        *next = first.saturating_add(self.count(&element));
        let mut bounds = BTreeSet::from([first, *next]);
        for &index in wanted.range(first..*next) {
            bounds.extend([index, index + 1]);
        }
        if bounds.len() <= 2 {
            return vec![element];
        }
        let mut pieces = Vec::new();
        for (start, end) in bounds.iter().zip(bounds.iter().skip(1)) {
            let mut piece = element.clone();
            self.set_count(&mut piece, end - start);
            pieces.push(piece);
        }
        pieces
    }

    /// Takes the ones with these numbers out. `check` sees each element that goes altogether.
    pub fn remove(
        &self,
        parent: &mut Element,
        removed: &BTreeSet<u32>,
        check: &dyn Fn(&Element) -> Result<()>,
    ) -> Result<()> {
        let mut next: u32 = 0;
        parent.replace_all(self.names, &mut |mut element| {
            let first = next;
            next = next.saturating_add(self.count(&element));
            let lost = removed.range(first..next).count() as u32;
            if lost == self.count(&element) {
                return check(&element).map(|()| Vec::new());
            }
            if lost > 0 {
                let left = self.count(&element) - lost;
                self.set_count(&mut element, left);
            }
            Ok(vec![element])
        })
    }
}

/// Each element for cells in a table, with the cells that it stands for.
pub(super) fn cells_mut(table: &mut Element) -> Vec<(Area, &mut Element)> {
    let mut cells = Vec::new();
    for (row, element) in ROWS.all(table) {
        let height = ROWS.count(element);
        for (column, cell) in CELLS.all(element) {
            cells.push((
                Area::sized(Address { row, column }, height, CELLS.count(cell)),
                cell,
            ));
        }
    }
    cells
}

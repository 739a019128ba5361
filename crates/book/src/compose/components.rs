//! Sets the two lists that the game fills in itself: its components and its keywords.

use std::ops::Range;

use overhand_paint::Length;
use overhand_paint::kurbo::{Rect, Size};
use overhand_paint::text::Align;
use overhand_problem::{Kind, Problem};

use super::tables::side_by_side;
use super::{BLOCK_SPACE, Column, Composer, Context, fitted};
use crate::document::{Block, Table, Words, markup_of};
use crate::game::Component;
use crate::look::Role;
use crate::strip::Strip;
use crate::{messages, words};

/// The side of the square that a component's picture fits in, and the least width of an entry, in ems.
const PICTURE_SIDE: f64 = 4.6;
const ENTRY_WIDTH: f64 = 12.5;
/// A piece of this size fills its square. A smaller one looks smaller, though not in proportion.
const FILLING_PIECE: Length = Length::mm(60.0);

impl Composer<'_, '_> {
    pub(super) fn components(&mut self, stretch: &Range<usize>, column: Column) {
        let components = self.game.components();
        let row_length = (column.width() / (ENTRY_WIDTH * self.em)).max(1.0) as usize;
        let width = column.width() / row_length.min(components.len()).max(1) as f64;
        for row in components.chunks(row_length) {
            let mut entries = Vec::new();
            for (index, component) in row.iter().enumerate() {
                let place = self.part_of(column, index as f64 * width, width);
                entries.push([self.component(component, stretch, place)]);
            }
            self.leave_space(0.7);
            self.push(Strip {
                offset: Some(stretch.start),
                ..side_by_side(entries.iter().map(|entry| &entry[..]))
            });
        }
        self.leave_space(BLOCK_SPACE);
    }

    /// A picture, with the count and the name beside its middle.
    fn component(
        &mut self,
        component: &Component,
        stretch: &Range<usize>,
        column: Column,
    ) -> Strip {
        let side = (PICTURE_SIDE * self.em).min(column.width() * 0.4);
        let indent = side * 1.15;
        let beside = self.part_of(column, indent, (column.width() - indent) * 0.95);
        let count = words::counted(
            self.setting.base_language(),
            component.count,
            component.kind,
        );
        let mut lines = vec![Strip::default()];
        for (text, role) in [(&count, Role::Heading(3)), (&component.name, Role::Label)] {
            let words = Words::new(markup_of(text), stretch.clone());
            lines.extend(self.text(&words, role).lines(beside, Align::Start));
        }
        lines[0].height = (side - Strip::total_height(&lines)).max(0.0) / 2.0;

        let mut entry = side_by_side([&lines[..]]);
        entry.height = entry.height.max(side);
        if let Some(sample) = &component.sample {
            let real = sample.picture.size();
            let share = (real.max_side() / FILLING_PIECE.to_px()).sqrt().min(1.0);
            let center = (
                self.part_of(column, 0.0, side).left + side / 2.0,
                side / 2.0,
            );
            let rect = Rect::from_center_size(center, fitted(real, Size::new(side, side) * share));
            entry.nodes.extend(sample.picture.place(rect, rect, None));
        }
        entry
    }

    pub(super) fn keywords(&mut self, stretch: &Range<usize>, context: Context) {
        let cell = |markup: String| vec![Block::Paragraph(Words::new(markup, stretch.clone()))];
        let mut rows = vec![Vec::new()];
        for keyword in self.game.keywords() {
            let name = format!("<b>{}</b>", markup_of(&keyword.name));
            rows.push(vec![cell(name), cell(keyword.reminder)]);
        }
        if rows.len() == 1 {
            let problem = Problem::warning(Kind::MissingValue, messages::no_keywords())
                .hint(messages::add_keywords());
            self.source.report(problem, stretch, "");
        }
        let alignments = vec![Align::Start; 2];
        self.table(&Table { alignments, rows }, context);
    }
}

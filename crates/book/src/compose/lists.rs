//! Sets lists, with their bullets and numbers hanging beside the text.

use overhand_paint::text::{Align, RichText};

use super::text::{Text, plain_line};
use super::{Composer, Context, NARROWEST_COLUMN, PARAGRAPH_SPACE};
use crate::document::Item;
use crate::look::Role;
use crate::strip::Strip;

/// The bullet of each depth, in turn.
const BULLETS: [&str; 2] = ["•", "–"];
/// The room between a bullet and its text, in ems.
const GAP: f64 = 0.55;
const LEAST_INDENT: f64 = 1.35;

impl Composer<'_, '_> {
    pub(super) fn list(&mut self, items: &[Item], context: Context) {
        let bullet = BULLETS[context.list_depth % BULLETS.len()];
        let label_of = |item: &Item| item.label.clone().unwrap_or_else(|| bullet.to_owned());
        let longest = RichText::plain(&items.last().map(label_of).unwrap_or_default());
        let label_width = Text::new(&longest, Role::Marker, self.setting).natural_width();

        let column = context.column;
        let spare = (column.width() - NARROWEST_COLUMN * self.em).max(0.0);
        let indent = (label_width + GAP * self.em)
            .max(LEAST_INDENT * self.em)
            .min(spare);
        let labels = self.part_of(column, 0.0, indent - GAP * self.em);
        let align = if self.setting.is_right_to_left() {
            Align::Left
        } else {
            Align::Right
        };
        let inside = Context {
            column: self.part_of(column, indent, column.width() - indent),
            list_depth: context.list_depth + 1,
            ..context
        };

        for (index, item) in items.iter().enumerate() {
            // Neither the first item nor the last is left alone on a page, if it is one line.
            let is_at_an_end = index == 1 || index > 0 && index + 1 == items.len();
            let start = self.strips.len();
            self.blocks(&item.blocks, inside);
            if self.strips.len() == start {
                self.push(Strip::of(1.5 * self.em, Vec::new()));
            }
            if is_at_an_end && self.strips.len() == start + 1 {
                self.strips[start - 1].keeps_with_next = true;
            }
            let label = label_of(item);
            let nodes = plain_line(&label, Role::Marker, labels, align, self.setting);
            let first = &mut self.strips[start];
            first.nodes.splice(0..0, nodes);
            first.text = format!("{label} {}", first.text);
        }
        if context.list_depth == 0 {
            self.leave_space(PARAGRAPH_SPACE);
        }
    }
}

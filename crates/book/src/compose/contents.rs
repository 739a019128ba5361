//! Sets the table of contents.

use overhand_paint::kurbo::Line;
use overhand_paint::text::{Align, RichText};
use overhand_paint::{Node, Stroke};

use super::text::{Text, plain_line};
use super::{Column, Composer};
use crate::document::Words;
use crate::look::Role;
use crate::strip::{Section, Strip};
use crate::words;

/// The room for a page's number, and the indent of a lower heading, in ems.
const NUMBER_WIDTH: f64 = 1.9;
const INDENT: f64 = 1.2;

impl Composer<'_, '_> {
    /// The headings of the first two levels, or only of the first if both would take more than a page.
    pub fn contents(&mut self, sections: &[Section]) -> Vec<Strip> {
        let full = self.contents_down_to(2, sections);
        if Strip::total_height(&full) <= self.setting.text_area().height() {
            return full;
        }
        self.contents_down_to(1, sections)
    }

    fn contents_down_to(&mut self, level: usize, sections: &[Section]) -> Vec<Strip> {
        let context = self.whole_width();
        let mut strips = self.apart(|composer| {
            if let Some(title) = words::contents(composer.setting.base_language()) {
                composer.heading(1, &Words::new(title.to_owned(), 0..0), context);
            }
            for section in sections.iter().filter(|section| section.level <= level) {
                composer.contents_entry(section, context.column);
            }
        });
        for strip in &mut strips {
            strip.offset = None;
        }
        strips
    }

    fn contents_entry(&mut self, section: &Section, column: Column) {
        let is_top = section.level == 1;
        let role = if is_top { Role::Entry } else { Role::Cell };
        let indent = if is_top { 0.0 } else { INDENT * self.em };
        let room = column.width() - indent - NUMBER_WIDTH * self.em;
        let title = Text::new(&RichText::plain(&section.title), role, self.setting);
        let is_right_to_left = self.setting.is_right_to_left();
        let (start, end) = if is_right_to_left {
            (Align::Right, Align::Left)
        } else {
            (Align::Left, Align::Right)
        };
        let mut lines = title.lines(self.part_of(column, indent, room), start);

        if let Some(last) = lines.last_mut() {
            let taken = title.natural_width() + 0.6 * self.em;
            if taken < room {
                let leader = self.part_of(column, indent + taken, room - taken);
                last.nodes.push(self.dots(leader, last.height * 0.7));
            }
            let number = section.page.to_string();
            last.nodes
                .extend(plain_line(&number, role, column, end, self.setting));
            last.text.extend([" ", &number]);
        }
        self.leave_space(if is_top { 0.45 } else { 0.0 });
        for line in lines {
            self.push(line);
        }
    }

    /// The dots that lead the eye to a page's number. They are counted from the right, so that they line up.
    fn dots(&self, column: Column, y: f64) -> Node {
        let mut stroke = Stroke::round(self.setting.look.faint(), 0.08 * self.em);
        stroke.style = stroke.style.with_dashes(0.0, [0.01, 0.42 * self.em]);
        Node::stroke(Line::new((column.right, y), (column.left, y)), stroke)
    }
}

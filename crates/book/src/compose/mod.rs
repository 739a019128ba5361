//! Sets a document's blocks as one long column of strips, and says which of those must stay together.

mod components;
mod contents;
mod figures;
mod lists;
mod tables;
mod text;

use std::collections::HashMap;
use std::mem::{replace, take};

use overhand_paint::kurbo::Rect;
use overhand_paint::text::Align;

use crate::document::Block;
use crate::game::Game;
use crate::look::{PanelKind, Role};
use crate::setting::Setting;
use crate::source::Source;
use crate::strip::{Panel, Strip};

pub(crate) use figures::fitted;
pub(crate) use text::plain_line;

/// The room between two paragraphs, and round any larger block, in ems.
const PARAGRAPH_SPACE: f64 = 0.62;
const BLOCK_SPACE: f64 = 1.05;
/// Indents stop where they would leave lines shorter than this many ems.
const NARROWEST_COLUMN: f64 = 8.0;

/// The page of each heading, by its anchor.
pub(crate) type PageNumbers = HashMap<String, usize>;

/// The part of the page's width that a block may use.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub left: f64,
    pub right: f64,
}

impl Column {
    pub fn of(area: Rect) -> Self {
        Self::at(area.x0, area.width())
    }

    fn at(left: f64, width: f64) -> Self {
        Self {
            left,
            right: left + width,
        }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn inset(self, by: f64) -> Self {
        Self::at(self.left + by, self.width() - 2.0 * by)
    }
}

/// Where a block stands, and what it takes from the blocks round it.
#[derive(Clone, Copy)]
struct Context {
    column: Column,
    /// How its paragraphs are set.
    role: Role,
    align: Align,
    /// How many lists it is in.
    list_depth: usize,
}

/// Makes the strips of one pass over a book.
pub(crate) struct Composer<'a, 'text> {
    pub setting: &'a Setting<'a>,
    pub source: &'a mut Source<'text>,
    /// The size of the body text.
    pub em: f64,
    game: &'a dyn Game,
    /// Where the headings stood in the last pass, if there was one.
    page_numbers: Option<&'a PageNumbers>,
    strips: Vec<Strip>,
    /// The room that the next strip gets above it.
    space: f64,
    starts_page: bool,
    open_panels: Vec<Panel>,
    panel_count: usize,
}

impl<'a, 'text> Composer<'a, 'text> {
    pub fn new(
        setting: &'a Setting<'a>,
        game: &'a dyn Game,
        source: &'a mut Source<'text>,
        page_numbers: Option<&'a PageNumbers>,
    ) -> Self {
        Self {
            setting,
            source,
            em: setting.em(),
            game,
            page_numbers,
            strips: Vec::new(),
            space: 0.0,
            starts_page: false,
            open_panels: Vec::new(),
            panel_count: 0,
        }
    }

    /// The strips of a whole text, or none once they are higher than `limit`.
    pub fn body(&mut self, blocks: &[Block], limit: f64) -> Option<Vec<Strip>> {
        let context = self.whole_width();
        let mut height = 0.0;
        self.space = BLOCK_SPACE * self.em;
        for block in blocks {
            let start = self.strips.len();
            self.block(block, context);
            height += Strip::total_height(&self.strips[start..]);
            if height > limit {
                return None;
            }
        }
        Some(take(&mut self.strips))
    }

    /// The strips that `compose` makes, which are not added to the column.
    pub fn apart(&mut self, compose: impl FnOnce(&mut Self)) -> Vec<Strip> {
        let column = take(&mut self.strips);
        let space = take(&mut self.space);
        let starts_page = take(&mut self.starts_page);
        compose(self);
        self.space = space;
        self.starts_page = starts_page;
        replace(&mut self.strips, column)
    }

    fn whole_width(&self) -> Context {
        Context {
            column: Column::of(self.setting.text_area()),
            role: Role::Body,
            align: Align::Start,
            list_depth: 0,
        }
    }

    fn blocks(&mut self, blocks: &[Block], context: Context) {
        for block in blocks {
            self.block(block, context);
        }
    }

    fn block(&mut self, block: &Block, context: Context) {
        match block {
            Block::Heading { level, words } => self.heading(*level, words, context),
            Block::Paragraph(words) => self.paragraph(words, context),
            Block::Images(images) => self.images(images, context.column, Align::Center),
            Block::List(items) => self.list(items, context),
            Block::Quote(blocks) => self.call_out(blocks, context),
            Block::Code { text, stretch } => self.code(text, stretch, context.column),
            Block::Table(table) => self.table(table, context),
            Block::Rule => self.rule(context.column),
            Block::PageBreak => self.starts_page = true,
            Block::Components(stretch) => self.components(stretch, context.column),
            Block::Keywords(stretch) => self.keywords(stretch, context),
        }
    }

    fn call_out(&mut self, blocks: &[Block], context: Context) {
        let inside = Context {
            column: self.padded(context.column, self.em),
            ..context
        };
        self.leave_space(BLOCK_SPACE);
        self.in_panel(
            PanelKind::CallOut,
            context.column,
            0.65 * self.em,
            |composer| {
                composer.blocks(blocks, inside);
            },
        );
        self.leave_space(BLOCK_SPACE);
    }

    fn rule(&mut self, column: Column) {
        let area = Rect::new(column.left, 0.0, column.right, self.em);
        // A rule at the top of a page would divide nothing.
        self.keep_with_next();
        self.leave_space(PARAGRAPH_SPACE);
        self.push(Strip::of(
            area.height(),
            self.setting.look.divider(area, self.em),
        ));
        self.leave_space(PARAGRAPH_SPACE);
    }

    /// The column with some room on each side, unless it has none to spare.
    fn padded(&self, column: Column, padding: f64) -> Column {
        let spare = (column.width() - NARROWEST_COLUMN * self.em).max(0.0);
        column.inset(padding.min(spare / 2.0))
    }

    /// A part of a column that is `width` wide, and starts `offset` from the side where reading starts.
    fn part_of(&self, column: Column, offset: f64, width: f64) -> Column {
        if self.setting.is_right_to_left() {
            Column::at(column.right - offset - width, width)
        } else {
            Column::at(column.left + offset, width)
        }
    }

    /// Asks for at least this many ems above the next strip.
    fn leave_space(&mut self, ems: f64) {
        self.space = self.space.max(ems * self.em);
    }

    /// Keeps the last strip on the page of the one that follows it.
    fn keep_with_next(&mut self) {
        if let Some(last) = self.strips.last_mut() {
            last.keeps_with_next = true;
        }
    }

    fn push(&mut self, mut strip: Strip) {
        strip.space_before = take(&mut self.space);
        strip.starts_page = take(&mut self.starts_page);
        strip.panels.clone_from(&self.open_panels);
        self.strips.push(strip);
    }

    /// Lays a panel under the strips that `compose` makes.
    fn in_panel(
        &mut self,
        kind: PanelKind,
        column: Column,
        padding: f64,
        compose: impl FnOnce(&mut Self),
    ) {
        self.panel_count += 1;
        self.open_panels.push(Panel {
            number: self.panel_count,
            kind,
            left: column.left,
            right: column.right,
            padding,
        });
        let edge = Strip {
            height: padding,
            is_padding: true,
            ..Strip::default()
        };
        self.push(edge.clone());
        self.keep_with_next();
        let first = self.strips.len();
        compose(self);
        if let Some(first) = self.strips.get_mut(first) {
            first.space_before = 0.0;
        }
        self.keep_with_next();
        self.space = 0.0;
        self.push(edge);
        self.open_panels.pop();
    }
}

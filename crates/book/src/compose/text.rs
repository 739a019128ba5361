//! Sets words: paragraphs, headings, code and single lines.

use std::ops::Range;

use overhand_paint::Node;
use overhand_paint::kurbo::{Point, Rect, Size};
use overhand_paint::text::{Align, Content, Frame, Ink, Layout, RichText, Shaped, Wrap};
use overhand_problem::{Kind, Problem};

use super::{BLOCK_SPACE, Column, Composer, Context, PARAGRAPH_SPACE};
use crate::document::{Words, anchor};
use crate::look::{PanelKind, Role, Type};
use crate::setting::Setting;
use crate::strip::{Heading, Strip};
use crate::{messages, words};

/// The room above and below a heading of each level, in ems.
const HEADING_SPACES: [(f64, f64); 3] = [(2.0, 0.7), (1.35, 0.3), (1.0, 0.2)];
/// What stands for an icon in the text of a line.
const ICON: char = '\u{fffc}';
const MOST_LISTED_GLYPHS: usize = 8;

/// Words whose glyphs have been chosen.
pub(super) struct Text {
    shaped: Shaped,
    manner: Type,
    /// The height of an em.
    size: f64,
}

impl Text {
    pub fn new(text: &RichText, role: Role, setting: &Setting<'_>) -> Self {
        let manner = setting.look.type_of(role, setting.language);
        let mut text = text.clone();
        if manner.is_upper_case {
            text.map_text(str::to_uppercase);
        }
        Self {
            shaped: Shaped::new(&text, &manner.style, setting.fonts),
            size: manner.scale * setting.em(),
            manner,
        }
    }

    fn frame(&self, size: Size) -> Frame {
        Frame {
            line_height: self.manner.line_height,
            wrap: self.manner.wrap,
            ..Frame::new(size)
        }
    }

    /// The width of its longest line, if no line were broken.
    pub fn natural_width(&self) -> f64 {
        self.shaped
            .fit(&self.unbroken_frame(0.0), self.size, self.size)
            .extent
            .width
    }

    /// The width of its longest word.
    pub fn least_width(&self) -> f64 {
        // A frame of one line splits no word, and still starts a line wherever the last is full.
        let frame = Frame {
            max_lines: Some(1),
            wrap: Wrap::Greedy,
            ..self.frame(Size::ZERO)
        };
        self.shaped.fit(&frame, self.size, self.size).extent.width
    }

    fn unbroken_frame(&self, width: f64) -> Frame {
        Frame {
            wrap: Wrap::None,
            ..self.frame(Size::new(width, f64::INFINITY))
        }
    }

    fn strip_of(&self, layout: &Layout, column: Column, align: Align) -> Strip {
        let ink = Ink::from(self.manner.color);
        let nodes = self
            .shaped
            .draw(layout, align, Point::new(column.left, 0.0), &ink);
        Strip {
            text: self.shaped.lines(layout).join(" ").replace(ICON, ""),
            ..Strip::of(layout.extent.height, nodes)
        }
    }

    /// A strip for each line. Neither the first nor the last is ever alone on a page.
    pub fn lines(&self, column: Column, align: Align) -> Vec<Strip> {
        let frame = self.frame(Size::new(column.width(), f64::INFINITY));
        let layouts = self.shaped.fit(&frame, self.size, self.size).each_line();
        let mut strips = Vec::new();
        for (index, layout) in layouts.iter().enumerate() {
            let lines_after = layouts.len() - 1 - index;
            strips.push(Strip {
                keeps_with_next: lines_after == 1 || index == 0 && lines_after > 0,
                ..self.strip_of(layout, column, align)
            });
        }
        strips
    }
}

/// Words without markup, on one line however long that is.
pub(crate) fn plain_line(
    words: &str,
    role: Role,
    column: Column,
    align: Align,
    setting: &Setting<'_>,
) -> Vec<Node> {
    let text = Text::new(&RichText::plain(words), role, setting);
    let layout = text
        .shaped
        .fit(&text.unbroken_frame(column.width()), text.size, text.size);
    text.strip_of(&layout, column, align).nodes
}

impl Composer<'_, '_> {
    /// Reads markup as a card would, and reports the icons that it lacks.
    fn rich_text(&mut self, words: &Words, role: Role) -> RichText {
        let mut markup = self.markup_with_pages(words);
        if matches!(role, Role::Body | Role::Cell | Role::Caption) {
            markup = self.game.expand(&markup);
        }
        // The tag keeps a number or a dash at the start from making a list.
        let mut text = RichText::parse(&format!("<span>{markup}"), &mut |name, mention| {
            self.game.icon(name, mention).unwrap_or_else(|problem| {
                self.source.report(problem, &words.stretch, name);
                None
            })
        });
        self.style_spans(&mut text, role);
        text
    }

    /// Curls the quotes outside code, and colours links.
    fn style_spans(&self, text: &mut RichText, role: Role) {
        let typed = text.clone();
        text.smarten(self.setting.language);
        for (paragraph, typed) in text.paragraphs.iter_mut().zip(typed.paragraphs) {
            for (span, typed) in paragraph.spans.iter_mut().zip(typed.spans) {
                if span.emphasis.family.as_deref() == Some("mono") {
                    span.content = typed.content;
                    span.emphasis.scale *= self.setting.look.code_scale();
                }
                let is_words = matches!(span.content, Content::Text(_));
                if span.emphasis.underline && is_words && role == Role::Body {
                    span.emphasis
                        .color
                        .get_or_insert(self.setting.look.accent());
                }
            }
        }
    }

    /// The markup with the page of each heading that it links to.
    fn markup_with_pages(&mut self, words: &Words) -> String {
        let mut markup = String::new();
        let mut copied = 0;
        for reference in &words.references {
            markup += &words.markup[copied..reference.at];
            copied = reference.at;
            let Some(numbers) = self.page_numbers else {
                continue;
            };
            let target =
                percent_encoding::percent_decode_str(&reference.target).decode_utf8_lossy();
            match numbers.get(&anchor(&target)) {
                Some(&number) => {
                    markup += &words::page_reference(self.setting.base_language(), number)
                }
                None => {
                    let problem = Problem::warning(Kind::BadValue, messages::no_heading(&target))
                        .hint(messages::name_a_heading());
                    self.source
                        .report(problem, &words.stretch, &format!("#{}", reference.target));
                }
            }
        }
        markup + &words.markup[copied..]
    }

    /// The words without their markup.
    pub fn plain_words(&mut self, words: &Words) -> String {
        let text = self.rich_text(words, Role::Title).words();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn text(&mut self, words: &Words, role: Role) -> Text {
        let text = self.rich_text(words, role);
        self.shape(&text, role, &words.stretch)
    }

    /// Chooses the glyphs, and reports any character that has none.
    fn shape(&mut self, text: &RichText, role: Role, stretch: &Range<usize>) -> Text {
        let text = Text::new(text, role, self.setting);
        let mut missing = Vec::new();
        for &letter in text.shaped.missing.iter().take(MOST_LISTED_GLYPHS) {
            missing.push(format!("U+{:04X}", u32::from(letter)));
        }
        if let Some(first) = text.shaped.missing.first() {
            let problem = Problem::warning(
                Kind::MissingGlyph,
                messages::no_font_has(&missing.join(", ")),
            )
            .hint(messages::add_a_font());
            self.source.report(problem, stretch, &first.to_string());
        }
        text
    }

    /// Centred words as one strip, at the largest size up to `largest` that is no higher than `height`.
    pub fn fitted_text(
        &mut self,
        words: &Words,
        role: Role,
        column: Column,
        height: f64,
        largest: f64,
    ) -> Strip {
        let text = self.text(words, role);
        let frame = text.frame(Size::new(column.width(), height));
        let layout = text.shaped.fit(&frame, largest, self.em * 0.6);
        text.strip_of(&layout, column, Align::Center)
    }

    fn push_lines(&mut self, lines: Vec<Strip>, stretch: &Range<usize>) {
        for line in lines {
            self.push(Strip {
                offset: Some(stretch.start),
                ..line
            });
        }
    }

    pub(super) fn paragraph(&mut self, words: &Words, context: Context) {
        let lines = self
            .text(words, context.role)
            .lines(context.column, context.align);
        // A sentence that ends in a colon announces what follows it.
        let announces = lines.last().is_some_and(|last| last.text.ends_with(':'));
        self.push_lines(lines, &words.stretch);
        if announces {
            self.keep_with_next();
        }
        self.leave_space(if context.list_depth > 0 {
            0.3
        } else {
            PARAGRAPH_SPACE
        });
    }

    pub(super) fn heading(&mut self, level: usize, words: &Words, context: Context) {
        let look = &self.setting.look;
        let is_in_section = context.list_depth > 0 || !self.open_panels.is_empty();
        let level = if is_in_section { 3 } else { level.min(3) };
        let has_bar = level == 1 && look.has_heading_bar();
        let column = if has_bar {
            context.column.inset(0.8 * self.em)
        } else {
            context.column
        };
        let mut lines = self
            .text(words, Role::Heading(level))
            .lines(column, look.heading_align(level));
        for line in &mut lines {
            line.keeps_with_next = true;
        }
        if !is_in_section && let Some(first) = lines.first_mut() {
            let words = self.plain_words(words);
            first.heading = Some(Heading { level, words });
        }

        let (above, below) = HEADING_SPACES[level - 1];
        // A heading that follows another stays close to it.
        if !self.ends_in_heading() {
            self.leave_space(above);
        }
        if has_bar {
            self.in_panel(
                PanelKind::Heading,
                context.column,
                0.32 * self.em,
                |composer| {
                    composer.push_lines(lines, &words.stretch);
                },
            );
        } else {
            self.push_lines(lines, &words.stretch);
            if level == 1 {
                let area = Rect::new(column.left, 0.0, column.right, 0.55 * self.em);
                self.push(Strip::of(area.height(), look.heading_rule(area, self.em)));
            }
        }
        self.keep_with_next();
        self.leave_space(below);
    }

    /// Whether nothing has come since the last heading.
    fn ends_in_heading(&self) -> bool {
        let last_words = self
            .strips
            .iter()
            .rev()
            .take(2)
            .find(|strip| !strip.text.is_empty());
        last_words.is_some_and(|strip| strip.heading.is_some())
    }

    pub(super) fn code(&mut self, code: &str, stretch: &Range<usize>, column: Column) {
        let typed = RichText::plain(&code.replace('\t', "    "));
        let inside = self.padded(column, 0.8 * self.em);
        let lines = self
            .shape(&typed, Role::Code, stretch)
            .lines(inside, Align::Left);
        self.leave_space(BLOCK_SPACE);
        self.in_panel(PanelKind::Code, column, 0.6 * self.em, |composer| {
            composer.push_lines(lines, stretch);
        });
        self.leave_space(BLOCK_SPACE);
    }
}

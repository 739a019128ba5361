//! Gathers the parser's events into blocks.

use std::iter::Peekable;
use std::ops::Range;
use std::vec::IntoIter;

use overhand_paint::text::Align;
use overhand_problem::{Kind, Problem};
use pulldown_cmark::{Alignment, BlockQuoteKind, Event, Tag, TagEnd};

use super::Placed;
use super::inline::{Inline, is_inline};
use crate::document::{Block, Cell, Item, Table, Words};
use crate::source::Source;
use crate::{messages, words};

/// Lists and quotes that lie deeper than this keep their words, but are not indented any further.
const DEEPEST: usize = 16;

pub(super) struct Reader<'a, 'text> {
    /// Whether a link to a heading has been read.
    pub refers_to_pages: bool,
    source: &'a mut Source<'text>,
    language: &'a str,
    events: Peekable<IntoIter<Placed<'a>>>,
}

impl<'a, 'text> Reader<'a, 'text> {
    pub fn new(source: &'a mut Source<'text>, language: &'a str, events: Vec<Placed<'a>>) -> Self {
        Self {
            refers_to_pages: false,
            source,
            language,
            events: events.into_iter().peekable(),
        }
    }

    /// Reads up to the end of the block that is open, or of the text.
    pub fn blocks(&mut self, depth: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        // How many blocks are open whose content is simply added to this one's.
        let mut merged = 0;
        loop {
            blocks.extend(self.running_text());
            let Some((event, stretch)) = self.events.next() else {
                return blocks;
            };
            match event {
                Event::End(_) if merged == 0 => return blocks,
                Event::End(_) => merged -= 1,
                Event::Rule => blocks.push(Block::Rule),
                Event::Start(Tag::Heading { level, .. }) => {
                    self.heading(level as usize, &mut blocks)
                }
                Event::Start(Tag::CodeBlock(_)) => {
                    let text = self.verbatim();
                    blocks.push(Block::Code { text, stretch });
                }
                Event::Start(Tag::HtmlBlock) => {
                    let html = self.verbatim();
                    let mut inline = Inline::new(self.source);
                    inline.add(Event::InlineHtml(html.into()), stretch);
                    blocks.extend(inline.finish());
                }
                Event::Start(Tag::Table(alignments)) => blocks.push(self.table(&alignments)),
                Event::Start(Tag::List(first)) if depth < DEEPEST => {
                    blocks.push(self.list(first, depth))
                }
                Event::Start(Tag::BlockQuote(kind)) if depth < DEEPEST => {
                    blocks.push(self.quote(kind, stretch, depth));
                }
                Event::Start(Tag::FootnoteDefinition(label)) if depth < DEEPEST => {
                    blocks.push(Block::List(vec![Item {
                        label: Some(label.to_string()),
                        blocks: self.blocks(depth + 1),
                    }]));
                }
                Event::Start(_) => merged += 1,
                _ => {}
            }
        }
    }

    /// Reads words and pictures, for as long as any come.
    fn running_text(&mut self) -> Vec<Block> {
        let mut inline = Inline::new(self.source);
        while let Some((event, stretch)) = self.events.next_if(|(event, _)| is_inline(event)) {
            inline.add(event, stretch);
        }
        self.refers_to_pages |= inline.refers_to_pages;
        inline.finish()
    }

    fn heading(&mut self, level: usize, blocks: &mut Vec<Block>) {
        for block in self.blocks(DEEPEST) {
            match block {
                Block::Paragraph(words) => blocks.push(Block::Heading { level, words }),
                other => blocks.push(other),
            }
        }
    }

    /// Reads the lines of a block of code or of HTML.
    fn verbatim(&mut self) -> String {
        let mut text = String::new();
        while let Some((Event::Text(line) | Event::Html(line), _)) = self.events.next() {
            text += &line;
        }
        text
    }

    fn list(&mut self, first_number: Option<u64>, depth: usize) -> Block {
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), _)) = self.events.next() {
            items.push(Item {
                label: first_number.map(|first| format!("{}.", first + items.len() as u64)),
                blocks: self.blocks(depth + 1),
            });
        }
        Block::List(items)
    }

    fn quote(
        &mut self,
        kind: Option<BlockQuoteKind>,
        stretch: Range<usize>,
        depth: usize,
    ) -> Block {
        let mut blocks = self.blocks(depth + 1);
        if let Some(kind) = kind {
            let label = words::call_out(self.language, kind).to_owned();
            let words = Words::new(label, stretch);
            blocks.insert(0, Block::Heading { level: 3, words });
        }
        Block::Quote(blocks)
    }

    fn table(&mut self, alignments: &[Alignment]) -> Block {
        let mut rows = Vec::new();
        while let Some((Event::Start(_), stretch)) = self.events.next() {
            rows.push(self.row(stretch));
        }
        let alignments = alignments.iter().map(|alignment| match alignment {
            Alignment::None => Align::Start,
            Alignment::Left => Align::Left,
            Alignment::Center => Align::Center,
            Alignment::Right => Align::Right,
        });
        Block::Table(Table {
            alignments: alignments.collect(),
            rows,
        })
    }

    fn row(&mut self, row: Range<usize>) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut read_up_to = row.start;
        while let Some((event, cell)) = self.events.next() {
            if matches!(event, Event::End(TagEnd::TableHead | TagEnd::TableRow)) {
                break;
            }
            read_up_to = read_up_to.max(cell.end);
            cells.push(self.blocks(DEEPEST));
        }
        let rest = self
            .source
            .text
            .get(read_up_to..row.end)
            .unwrap_or_default();
        if rest.contains(|letter: char| letter != '|' && !letter.is_whitespace()) {
            let problem = Problem::warning(Kind::NotPrinted, messages::row_has_too_many_cells())
                .hint(messages::add_a_column());
            self.source.report(problem, &row, "");
        }
        cells
    }
}

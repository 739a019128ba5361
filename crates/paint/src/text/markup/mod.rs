//! Reads rules text: icons, `**bold**`, `*italic*`, lists and simple HTML. What does not parse stays
//! as it was typed.

mod html;
mod marks;
mod tokens;

use super::{Block, Content, Emphasis, Paragraph, RichText, Span};
use crate::image::Picture;
use html::Tag;
pub use html::Tag as HtmlTag;
use tokens::Token;

const DEEPEST_TAGS: usize = 32;
const BULLET: &str = "•";

/// How surely the text asks for an icon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mention {
    /// `{icon:gold}`
    Certain,
    /// `{gold}`, `[gold]` or `:gold:`, which is plain text unless there is such an icon.
    Possible,
}

/// Finds the icon that a text names.
pub type IconSource<'a> = &'a mut dyn FnMut(&str, Mention) -> Option<Picture>;

impl RichText {
    /// Reads markup, in which each line is a paragraph.
    pub fn parse(markup: &str, icons: IconSource<'_>) -> Self {
        let mut builder = Builder::default();
        for line in with_real_breaks(markup).lines().map(str::trim) {
            let (block, line) = block_of(line);
            builder.start(block);
            let mut tokens = tokens::tokenize(line, icons);
            marks::pair_marks(&mut tokens);
            builder.add(tokens);
        }
        builder.start(Block::Body);
        builder.text
    }
}

/// Tools that cannot hold a line break in a cell write it as `\n` or `%n`. In `50%netto` it is a percentage.
fn with_real_breaks(markup: &str) -> String {
    let mut pieces = markup.split("%n");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_percentage =
            text.trim_end().ends_with(char::is_numeric) && piece.starts_with(char::is_lowercase);
        text += if is_percentage { "%n" } else { "\n" };
        text += piece;
    }
    text.replace("\\n", "\n")
}

/// The kind of paragraph that a line is, and the line without its bullet or number.
fn block_of(line: &str) -> (Block, &str) {
    if line.len() >= 3 && line.chars().all(|c| c == '-') {
        return (Block::Divider, "");
    }
    let Some((marker, rest)) = line.split_once(' ') else {
        return (Block::Body, line);
    };
    let numbered = marker
        .strip_suffix(['.', ')'])
        .is_some_and(|n| n.len() <= 2 && n.parse::<u8>().is_ok() && !n.contains('+'));
    match marker {
        // "- 2 health" is a minus.
        "-" if rest.starts_with(|c: char| c.is_ascii_digit()) => (Block::Body, line),
        "-" | "*" | "•" => (Block::Item(BULLET.to_owned()), rest.trim_start()),
        _ if numbered => (Block::Item(marker.to_owned()), rest.trim_start()),
        _ => (Block::Body, line),
    }
}

/// Gathers tokens into paragraphs.
#[derive(Default)]
struct Builder {
    text: RichText,
    paragraph: Paragraph,
    /// The tags that are open, with the innermost last.
    tags: Vec<Tag>,
    /// How many bold and italic stretches are open.
    bold: i32,
    italic: i32,
    /// The last number given in an `<ol>`.
    number: Option<u32>,
}

impl Builder {
    /// Ends the present paragraph, and starts one of this kind.
    fn start(&mut self, block: Block) {
        let finished = std::mem::replace(
            &mut self.paragraph,
            Paragraph {
                block,
                spans: Vec::new(),
            },
        );
        if !finished.is_blank() {
            self.text.paragraphs.push(finished);
        }
    }

    fn emphasis(&self) -> Emphasis {
        let mut emphasis = Emphasis {
            bold: self.bold > 0,
            italic: self.italic > 0,
            ..Emphasis::default()
        };
        for tag in &self.tags {
            tag.apply(&mut emphasis);
        }
        emphasis
    }

    fn write(&mut self, text: &str) {
        let text = if self.paragraph.spans.is_empty() {
            text.trim_start_matches([' ', '\n'])
        } else {
            text
        };
        self.paragraph.push_text(text, &self.emphasis());
    }

    fn add(&mut self, tokens: Vec<Token>) {
        for token in tokens {
            match token {
                Token::Text(text) => self.write(&htmlize::unescape_attribute(text)),
                Token::Icon(icon) => self.paragraph.spans.push(Span {
                    content: Content::Icon(icon),
                    emphasis: self.emphasis(),
                }),
                Token::Tag(tag) => self.add_tag(tag),
                Token::Marks(marks) => {
                    self.bold += marks.bold;
                    self.italic += marks.italic;
                    self.write(&marks.mark.to_string().repeat(marks.unmatched));
                }
            }
        }
    }

    fn add_tag(&mut self, tag: Tag) {
        match tag.name.as_str() {
            "br" => self.write("\n"),
            "img" => {}
            "hr" => {
                self.start(Block::Divider);
                self.start(Block::Body);
            }
            "li" if !tag.closing => self.start_list_item(),
            "ol" | "ul" => {
                let is_numbered = tag.name == "ol" && !tag.closing;
                self.number = if is_numbered { Some(0) } else { None };
                self.open_or_close(tag);
            }
            _ => self.open_or_close(tag),
        }
    }

    fn start_list_item(&mut self) {
        let marker = match &mut self.number {
            Some(number) => {
                *number += 1;
                format!("{number}.")
            }
            None => BULLET.to_owned(),
        };
        self.start(Block::Item(marker));
    }

    fn open_or_close(&mut self, tag: Tag) {
        if tag.is_block() {
            self.start(Block::Body);
        }
        if tag.closing {
            if let Some(index) = self.tags.iter().rposition(|open| open.name == tag.name) {
                self.tags.remove(index);
            }
        } else if self.tags.len() < DEEPEST_TAGS {
            self.tags.push(tag);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Drawing;

    /// Paragraphs joined by `¶`, with `‹b›…` before each emphasised span and `◆` for an icon.
    fn outline(markup: &str) -> String {
        let gold = Picture::Drawing(Drawing::new((1.0, 1.0).into(), Vec::new(), false));
        let text = RichText::parse(markup, &mut |name, _| {
            if name == "gold" {
                Some(gold.clone())
            } else {
                None
            }
        });
        let span = |span: &Span| {
            let emphasis = &span.emphasis;
            let flags = [
                (emphasis.bold, "b"),
                (emphasis.italic, "i"),
                (emphasis.rise > 0.0, "^"),
                (emphasis.color.is_some(), "c"),
            ];
            let flags: String = flags
                .iter()
                .filter(|(on, _)| *on)
                .map(|(_, flag)| *flag)
                .collect();
            let content = if let Content::Text(text) = &span.content {
                text
            } else {
                "◆"
            };
            if flags.is_empty() {
                content.to_owned()
            } else {
                format!("‹{flags}:{content}›")
            }
        };
        let paragraph = |paragraph: &Paragraph| match &paragraph.block {
            Block::Divider => "—".to_owned(),
            Block::Body => paragraph.spans.iter().map(span).collect(),
            Block::Item(marker) => format!(
                "({marker}){}",
                paragraph.spans.iter().map(span).collect::<String>()
            ),
        };
        text.paragraphs
            .iter()
            .map(paragraph)
            .collect::<Vec<_>>()
            .join("¶")
    }

    #[test]
    fn emphasis_nests() {
        assert_eq!(
            outline("**Guard.** Take *no* _more_"),
            "‹b:Guard.› Take ‹i:no› ‹i:more›"
        );
        assert_eq!(
            outline("***both*** **a *b* c**"),
            "‹bi:both› ‹b:a ›‹bi:b›‹b: c›"
        );
    }

    #[test]
    fn what_only_looks_like_markup_stays() {
        for text in [
            "*/* and */*",
            "2*3*4",
            "a_b_c",
            "Fill ____ in ____",
            "R<D, <a card>",
            "3:2:1",
            "R&D",
            "{{ name }}",
            "X*",
        ] {
            assert_eq!(outline(text), text);
        }
        assert_eq!(outline(r"\*not\* \[gold]"), "*not* [gold]");
    }

    #[test]
    fn html_is_read() {
        assert_eq!(
            outline("<B>a<br/>b</b> 1<sup>er</sup>&nbsp;&amp;&lt;i&gt;"),
            "‹b:a\nb› 1‹^:er›\u{a0}&<i>"
        );
        assert_eq!(
            outline("<p>a</p><p><span style='color: red'>b</span></p><hr>c"),
            "a¶‹c:b›¶—¶c"
        );
        assert_eq!(outline("<ol><li>a</li><li>b</li></ol>"), "(1.)a¶(2.)b");
    }

    #[test]
    fn lines_are_paragraphs_and_lists() {
        assert_eq!(
            outline("a\n\n- b\n2. c\n---\n- 2 health\\nd"),
            "a¶(•)b¶(2.)c¶—¶- 2 health¶d"
        );
    }

    #[test]
    fn icons_are_drawn_where_they_exist() {
        assert_eq!(
            outline("{icon:gold}{gold} [gold] @[gold] :gold: *{gold}*"),
            "◆◆ ◆ ◆ ◆ ‹i:◆›"
        );
        assert_eq!(
            outline("{icon:tin} {tin} [tin] :tin:"),
            "[tin] {tin} [tin] :tin:"
        );
    }
}

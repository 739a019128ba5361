//! Reads rules text: icons, `**bold**`, `*italic*`, lists and simple HTML. What does not parse stays as typed.

use super::html::Tag;
use super::{Block, Content, Emphasis, Paragraph, RichText, Span};
use crate::image::Picture;

const LONGEST_ICON_NAME: usize = 60;
const DEEPEST_TAGS: usize = 32;

/// How surely the text asks for an icon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mention {
    /// `{icon:gold}`
    Certain,
    /// `{gold}`, `[gold]` or `:gold:`, which is plain text unless there is such an icon.
    Possible,
}

pub type IconSource<'a> = &'a mut dyn FnMut(&str, Mention) -> Option<Picture>;

enum Token {
    Text(String),
    Icon(Picture),
    Tag(Tag),
    Marks(Marks),
}

/// A run of `*` or `_`.
struct Marks {
    mark: char,
    unmatched: usize,
    /// How many bold and italic stretches it starts (positive) or ends (negative).
    bold: i32,
    italic: i32,
    can_open: bool,
    can_close: bool,
}

impl RichText {
    pub fn parse(markup: &str, icons: IconSource<'_>) -> Self {
        let mut builder = Builder::default();
        // Tools that cannot hold a line break in a cell write it as `\n`.
        for line in markup.replace("\\n", "\n").lines().map(str::trim) {
            let (block, line) = block_of(line);
            builder.start(block);
            let mut tokens = tokenize(line, icons);
            match_marks(&mut tokens);
            builder.add(tokens);
        }
        builder.start(Block::Body);
        builder.text
    }
}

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
        "-" | "*" | "•" => (Block::Item("•".to_owned()), rest.trim_start()),
        _ if numbered => (Block::Item(marker.to_owned()), rest.trim_start()),
        _ => (Block::Body, line),
    }
}

fn tokenize(line: &str, icons: IconSource<'_>) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = (line[..at].chars().next_back(), &line[at..]);
        let special = match c {
            '\\' if rest[1..].starts_with(['*', '_', '{', '[', '<', ':']) => {
                Some((Token::Text(rest[1..2].to_owned()), 2))
            }
            '*' | '_' => Some(marks(c, before, rest)),
            '<' => Tag::read(rest).map(|(tag, length)| (image_or(tag, icons), length)),
            '{' | '[' | ':' | '@' => icon(rest, icons),
            _ => None,
        };
        match (special, tokens.last_mut()) {
            (Some((token, length)), _) => {
                tokens.push(token);
                at += length;
                continue;
            }
            (None, Some(Token::Text(text))) => text.push(c),
            (None, _) => tokens.push(Token::Text(c.into())),
        }
        at += c.len_utf8();
    }
    tokens
}

fn image_or(tag: Tag, icons: IconSource<'_>) -> Token {
    let Some(source) = tag.attribute("src").filter(|_| tag.name == "img") else {
        return Token::Tag(tag);
    };
    icons(source, Mention::Certain).map_or_else(|| Token::Text(format!("[{source}]")), Token::Icon)
}

fn icon(text: &str, icons: IconSource<'_>) -> Option<(Token, usize)> {
    let forms = [
        ("{icon:", '}'),
        ("{", '}'),
        ("@[", ']'),
        ("[", ']'),
        (":", ':'),
    ];
    let (open, close) = forms.into_iter().find(|(open, _)| text.starts_with(open))?;
    let inside = &text[open.len()..];
    let (end, _) = inside
        .char_indices()
        .take(LONGEST_ICON_NAME)
        .find(|&(_, c)| c == close)?;
    let (name, length) = (&inside[..end], open.len() + end + 1);
    if open == "{icon:" {
        let missing = || Token::Text(format!("[{}]", name.trim()));
        return Some((
            icons(name.trim(), Mention::Certain).map_or_else(missing, Token::Icon),
            length,
        ));
    }
    // `3:2:1` is a score, and `Cost: gold:` a sentence.
    if name.is_empty()
        || close == ':' && (name.contains(' ') || !name.contains(char::is_alphabetic))
    {
        return None;
    }
    Some((Token::Icon(icons(name, Mention::Possible)?), length))
}

fn marks(mark: char, before: Option<char>, text: &str) -> (Token, usize) {
    let count = text.len() - text.trim_start_matches(mark).len();
    let (before, after) = (
        before.unwrap_or(' '),
        text[count..].chars().next().unwrap_or(' '),
    );
    let in_word = match mark {
        '_' => before.is_alphanumeric() && after.is_alphanumeric(),
        _ => count == 1 && before.is_ascii_alphanumeric() && after.is_ascii_digit(),
    };
    // A longer run is a blank to fill in, or a rating.
    let usable = !in_word && count <= 3;
    let (can_open, can_close) = (
        usable && !after.is_whitespace(),
        usable && !before.is_whitespace(),
    );
    (
        Token::Marks(Marks {
            mark,
            unmatched: count,
            bold: 0,
            italic: 0,
            can_open,
            can_close,
        }),
        count,
    )
}

/// Pairs each closing run with the nearest opening one, if there are words between them: `*/*` has none.
fn match_marks(tokens: &mut [Token]) {
    let mut open: [Vec<usize>; 2] = Default::default();
    let mut last_words = 0;
    for index in 0..tokens.len() {
        let (earlier, later) = tokens.split_at_mut(index);
        let closer = match &mut later[0] {
            Token::Marks(marks) => marks,
            Token::Text(text) if text.chars().all(|c| c.is_ascii_punctuation() || c == ' ') => {
                continue;
            }
            Token::Tag(_) => continue,
            Token::Text(_) | Token::Icon(_) => {
                last_words = index;
                continue;
            }
        };
        let open = &mut open[usize::from(closer.mark == '_')];
        while closer.can_close
            && closer.unmatched > 0
            && let Some(&at) = open.last()
            && let Token::Marks(opener) = &mut earlier[at]
        {
            if last_words <= at {
                closer.can_open = false;
                open.pop();
                break;
            }
            let used = opener.unmatched.min(closer.unmatched).min(2);
            for (marks, step) in [(&mut *opener, 1), (&mut *closer, -1)] {
                marks.unmatched -= used;
                *if used == 2 {
                    &mut marks.bold
                } else {
                    &mut marks.italic
                } += step;
            }
            if opener.unmatched == 0 {
                open.pop();
            }
        }
        if closer.can_open && closer.unmatched > 0 {
            open.push(index);
        }
    }
}

#[derive(Default)]
struct Builder {
    text: RichText,
    paragraph: Paragraph,
    tags: Vec<Tag>,
    bold: i32,
    italic: i32,
    /// The last number given in an `<ol>`.
    number: Option<u32>,
}

impl Builder {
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
        self.tags.iter().for_each(|tag| tag.apply(&mut emphasis));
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
                Token::Tag(tag) => self.tag(tag),
                Token::Marks(marks) => {
                    self.bold += marks.bold;
                    self.italic += marks.italic;
                    self.write(&marks.mark.to_string().repeat(marks.unmatched));
                }
            }
        }
    }

    fn tag(&mut self, tag: Tag) {
        match (tag.name.as_str(), tag.closing) {
            ("br", _) => return self.write("\n"),
            ("img", _) => return,
            ("hr", _) => {
                self.start(Block::Divider);
                return self.start(Block::Body);
            }
            ("li", false) => {
                self.number = self.number.map(|number| number + 1);
                return self.start(Block::Item(
                    self.number
                        .map_or("•".to_owned(), |number| format!("{number}.")),
                ));
            }
            ("ol" | "ul", closing) => self.number = (tag.name == "ol" && !closing).then_some(0),
            _ => {}
        }
        if tag.is_block() {
            self.start(Block::Body);
        }
        if !tag.closing && self.tags.len() < DEEPEST_TAGS {
            self.tags.push(tag);
        } else if let Some(opened) = self
            .tags
            .iter()
            .rposition(|open| tag.closing && open.name == tag.name)
        {
            self.tags.remove(opened);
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
            (name == "gold").then(|| gold.clone())
        });
        let span = |span: &Span| {
            let e = &span.emphasis;
            let flags = [
                (e.bold, "b"),
                (e.italic, "i"),
                (e.rise > 0.0, "^"),
                (e.color.is_some(), "c"),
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

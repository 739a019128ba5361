//! What a book says, before it is known where anything goes.

use std::ops::Range;

use overhand_paint::text::Align;

/// A whole text.
#[derive(Default)]
pub(crate) struct Document {
    /// The title that the text gives itself.
    pub title: Option<Words>,
    /// The few words that go under the title.
    pub subtitle: Option<Words>,
    /// The picture that goes with the title.
    pub cover_picture: Option<Image>,
    pub blocks: Vec<Block>,
    /// Whether any of its links gives the page of a heading.
    pub refers_to_pages: bool,
}

/// A part of a text that takes the whole width.
pub(crate) enum Block {
    /// The highest level that the text uses, apart from its title's, is 1.
    Heading {
        level: usize,
        words: Words,
    },
    Paragraph(Words),
    /// Pictures that stand side by side.
    Images(Vec<Image>),
    List(Vec<Item>),
    Quote(Vec<Block>),
    Code {
        text: String,
        stretch: Range<usize>,
    },
    Table(Table),
    Rule,
    PageBreak,
    /// The list of what is in the box.
    Components(Range<usize>),
    /// The list of the game's keywords.
    Keywords(Range<usize>),
}

/// Running text.
#[derive(Clone, Default)]
pub(crate) struct Words {
    /// The text in the markup that cards use, so that its icons and keywords read as they do there.
    pub markup: String,
    /// The links to headings, in order.
    pub references: Vec<Reference>,
    /// Where it was typed.
    pub stretch: Range<usize>,
}

impl Words {
    pub fn new(markup: String, stretch: Range<usize>) -> Self {
        Self {
            markup,
            references: Vec::new(),
            stretch,
        }
    }
}

/// A link to a heading, which paper shows as that heading's page.
#[derive(Clone)]
pub(crate) struct Reference {
    /// The byte of the markup where the page's number goes.
    pub at: usize,
    /// What was typed after the `#`.
    pub target: String,
}

/// A picture or a piece, as the text names it.
#[derive(Clone)]
pub(crate) struct Image {
    pub address: String,
    pub caption: Words,
}

pub(crate) struct Item {
    /// Its number, or none for a bullet.
    pub label: Option<String>,
    pub blocks: Vec<Block>,
}

/// The blocks in one cell of a table.
pub(crate) type Cell = Vec<Block>;

pub(crate) struct Table {
    /// One for each column.
    pub alignments: Vec<Align>,
    /// The first row is the header, which is left out if it is blank.
    pub rows: Vec<Vec<Cell>>,
}

/// The form in which a heading's words and a link's target are compared.
pub(crate) fn anchor(words: &str) -> String {
    let letters = words.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// Adds text to some markup, so that it reads as it was typed. Icons and tokens still work in it.
pub(crate) fn push_text(markup: &mut String, text: &str) {
    for letter in text.chars() {
        match letter {
            '\n' | '\t' => markup.push(' '),
            // An underscore after a letter starts no emphasis, and may be part of an icon's name.
            '_' if markup.ends_with(char::is_alphanumeric) => markup.push(letter),
            '*' | '_' | '<' | '&' | '\\' => push_literal(markup, letter.encode_utf8(&mut [0; 4])),
            _ => markup.push(letter),
        }
    }
}

/// Adds text to some markup, so that nothing in it has a meaning.
pub(crate) fn push_literal(markup: &mut String, text: &str) {
    for letter in text.chars() {
        *markup += &format!("&#{};", u32::from(letter));
    }
}

/// Text as markup.
pub(crate) fn markup_of(text: &str) -> String {
    let mut markup = String::new();
    push_text(&mut markup, text);
    markup
}

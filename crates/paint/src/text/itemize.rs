//! Cuts a paragraph into stretches that one font can shape in one direction.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Content, Emphasis, Span, Style};
use crate::font::{Choice, FontBook};
use crate::image::Picture;

/// Stands for an icon in a paragraph's text.
pub(super) const ICON: char = '\u{fffc}';
/// Asks for the character before it to be drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';
/// No character before this one is written from the right.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

/// The size of the capitals that stand in for small capitals, in a font that has none.
const SMALL_CAPS_SCALE: f64 = 0.8;

/// A stretch of text with one font, emphasis, direction and script, or else one icon.
#[derive(Debug, Clone)]
pub(super) struct Run {
    pub range: Range<usize>,
    pub source: Source,
    pub emphasis: Emphasis,
    /// Its bidirectional level, which is odd where it reads from the right.
    pub level: Level,
    script: Script,
}

/// What a run is drawn with.
#[derive(Debug, Clone)]
pub(super) enum Source {
    Font(Choice),
    Icon(Picture),
}

/// A paragraph's text, cut into runs.
pub(super) struct Itemized {
    pub text: String,
    pub runs: Vec<Run>,
    pub right_to_left: bool,
    /// The characters that no font has.
    pub missing: Vec<char>,
}

/// The fonts that one span asks for.
struct FontRequest {
    families: Vec<String>,
    weight: u16,
    italic: bool,
    /// The face that is tried first.
    first: Choice,
}

impl FontRequest {
    fn new(emphasis: &Emphasis, style: &Style, fonts: &FontBook) -> Self {
        let mut families = Vec::new();
        if let Some(family) = &emphasis.family {
            families.push(family.to_string());
        }
        families.extend_from_slice(&style.families);
        let weight = if emphasis.bold {
            style.weight.max(700)
        } else {
            style.weight
        };
        // Emphasis inside italics is upright.
        let italic = style.italic != emphasis.italic;
        Self {
            first: fonts.choose_first(&families, weight, italic),
            families,
            weight,
            italic,
        }
    }

    /// Another font for a whole word, if the first lacks some of its letters. That looks better than
    /// a mix of fonts in one word.
    fn font_for_word(&self, word: &str, fonts: &FontBook) -> Option<Choice> {
        let is_missing_letter = |c: char| !c.is_ascii() && c.is_alphabetic() && self.first_lacks(c);
        if !word.chars().any(is_missing_letter) || word.contains(EMOJI_SELECTOR) {
            return None;
        }
        self.covering(word, fonts)
    }

    /// A font that has all of one grapheme.
    fn font_for(&self, grapheme: &str, fonts: &FontBook) -> Option<Choice> {
        let covers =
            |choice: &Choice| visible(grapheme).all(|c| choice.font.glyph_for(c).is_some());
        if is_emoji(grapheme)
            && let Some(emoji) = fonts.emoji()
            && covers(&emoji)
        {
            return Some(emoji);
        }
        if covers(&self.first) {
            return Some(self.first.clone());
        }
        self.covering(grapheme, fonts)
    }

    fn covering(&self, text: &str, fonts: &FontBook) -> Option<Choice> {
        let characters: Vec<char> = visible(text).collect();
        fonts.covering(&characters, &self.families, self.weight, self.italic)
    }

    fn first_lacks(&self, character: char) -> bool {
        self.first.font.glyph_for(character).is_none()
    }
}

fn is_emoji(grapheme: &str) -> bool {
    grapheme.contains([EMOJI_SELECTOR, KEYCAP])
        || grapheme.starts_with(|c| ('\u{1f000}'..='\u{1faff}').contains(&c))
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c))
}

/// Characters that shaping handles without a glyph in the font.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

/// A span whose text has been added to its paragraph's.
struct Piece<'a> {
    span: &'a Span,
    /// Where it lies in the paragraph's text.
    range: Range<usize>,
    emphasis: Emphasis,
    request: FontRequest,
    /// The offsets, in rising order, of the capitals that stand in for small capitals.
    shrunk_capitals: Vec<usize>,
}

impl<'a> Piece<'a> {
    fn append(span: &'a Span, text: &mut String, style: &Style, fonts: &FontBook) -> Self {
        let request = FontRequest::new(&span.emphasis, style, fonts);
        let mut emphasis = span.emphasis.clone();
        emphasis.small_caps |= style.small_caps;
        let start = text.len();
        let mut shrunk_capitals = Vec::new();
        match &span.content {
            Content::Icon(_) => text.push(ICON),
            Content::Text(words)
                if emphasis.small_caps && !request.first.font.has_feature(b"smcp") =>
            {
                emphasis.small_caps = false;
                for c in words.chars() {
                    let at = text.len();
                    text.extend(c.to_uppercase());
                    if c.is_lowercase() {
                        shrunk_capitals.extend(at..text.len());
                    }
                }
            }
            Content::Text(words) => text.push_str(words),
        }
        Self {
            span,
            range: start..text.len(),
            emphasis,
            request,
            shrunk_capitals,
        }
    }

    fn scale_at(&self, offset: usize) -> f64 {
        if self.shrunk_capitals.binary_search(&offset).is_ok() {
            self.emphasis.scale * SMALL_CAPS_SCALE
        } else {
            self.emphasis.scale
        }
    }
}

/// Cuts the spans of one paragraph into runs.
pub(super) fn itemize(spans: &[Span], style: &Style, fonts: &FontBook) -> Itemized {
    let mut text = String::new();
    let mut pieces = Vec::new();
    for span in spans {
        pieces.push(Piece::append(span, &mut text, style, fonts));
    }

    let mut itemizer = Itemizer {
        text: &text,
        bidi: None,
        fonts,
        runs: Vec::new(),
        missing: Vec::new(),
    };
    if text.chars().any(|c| c >= FIRST_RIGHT_TO_LEFT) {
        itemizer.bidi = Some(ParagraphBidiInfo::new(&text, None));
    }
    for piece in pieces {
        match &piece.span.content {
            Content::Icon(icon) => itemizer.add_icon(piece, icon),
            Content::Text(_) => itemizer.add_text(&piece),
        }
    }
    let Itemizer {
        bidi,
        runs,
        missing,
        ..
    } = itemizer;
    let right_to_left = bidi.is_some_and(|bidi| bidi.paragraph_level.is_rtl());
    Itemized {
        text,
        runs,
        right_to_left,
        missing,
    }
}

/// Gathers the runs of one paragraph.
struct Itemizer<'a> {
    text: &'a str,
    /// It is `None` if all the text reads from the left.
    bidi: Option<ParagraphBidiInfo<'a>>,
    fonts: &'a FontBook,
    runs: Vec<Run>,
    missing: Vec<char>,
}

impl Itemizer<'_> {
    fn level_at(&self, offset: usize) -> Level {
        match &self.bidi {
            Some(bidi) => bidi.levels[offset],
            None => Level::ltr(),
        }
    }

    fn add_icon(&mut self, piece: Piece<'_>, icon: &Picture) {
        let level = self.level_at(piece.range.start);
        self.runs.push(Run {
            range: piece.range,
            source: Source::Icon(icon.clone()),
            emphasis: piece.emphasis,
            level,
            script: Script::Common,
        });
    }

    fn add_text(&mut self, piece: &Piece<'_>) {
        let text = &self.text[piece.range.clone()];
        for (word_offset, word) in text.split_word_bound_indices() {
            let word_font = piece.request.font_for_word(word, self.fonts);
            for (offset, grapheme) in word.grapheme_indices(true) {
                let choice = match &word_font {
                    Some(choice) => choice.clone(),
                    None => self.choose_font(&piece.request, grapheme),
                };
                let start = piece.range.start + word_offset + offset;
                self.add_grapheme(piece, grapheme, start, choice);
            }
        }
    }

    /// If no font has the grapheme, notes what is missing and gives the first font.
    fn choose_font(&mut self, request: &FontRequest, grapheme: &str) -> Choice {
        if let Some(choice) = request.font_for(grapheme, self.fonts) {
            return choice;
        }
        self.missing
            .extend(visible(grapheme).filter(|&c| request.first_lacks(c)));
        request.first.clone()
    }

    /// Adds a grapheme to the piece's last run if it can join that, and else starts a new run.
    fn add_grapheme(&mut self, piece: &Piece<'_>, grapheme: &str, start: usize, choice: Choice) {
        let end = start + grapheme.len();
        let scale = piece.scale_at(start);
        let level = self.level_at(start);
        let script = script_of(grapheme);
        if start > piece.range.start
            && let Some(run) = self.runs.last_mut()
            && run.emphasis.scale == scale
            && run.continues(&choice, level, script)
        {
            run.range.end = end;
            if script != Script::Common {
                run.script = script;
            }
            return;
        }
        self.runs.push(Run {
            range: start..end,
            source: Source::Font(choice),
            emphasis: Emphasis {
                scale,
                ..piece.emphasis.clone()
            },
            level,
            script,
        });
    }
}

fn script_of(grapheme: &str) -> Script {
    match grapheme.chars().next() {
        Some(c) if c.is_ascii() => {
            if c.is_alphabetic() {
                Script::Latin
            } else {
                Script::Common
            }
        }
        Some(c) if !matches!(c.script(), Script::Inherited | Script::Unknown) => c.script(),
        _ => Script::Common,
    }
}

impl Run {
    fn continues(&self, choice: &Choice, level: Level, script: Script) -> bool {
        let same_script =
            script == self.script || script == Script::Common || self.script == Script::Common;
        same_script
            && self.level == level
            && matches!(&self.source, Source::Font(font) if font == choice)
    }
}

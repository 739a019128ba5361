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
const SMALL_CAPS_SCALE: f64 = 0.8;

#[derive(Debug, Clone)]
pub(super) struct Run {
    pub range: Range<usize>,
    pub source: Source,
    pub emphasis: Emphasis,
    pub level: Level,
    script: Script,
}

#[derive(Debug, Clone)]
pub(super) enum Source {
    Font(Choice),
    Icon(Picture),
}

pub(super) struct Itemized {
    pub text: String,
    pub runs: Vec<Run>,
    pub right_to_left: bool,
    /// The characters that no font has.
    pub missing: Vec<char>,
}

/// The fonts that one span asks for.
struct Wanted {
    families: Vec<String>,
    weight: u16,
    italic: bool,
    first: Choice,
}

impl Wanted {
    fn new(emphasis: &Emphasis, style: &Style, fonts: &FontBook) -> Self {
        let own = emphasis.family.iter().map(|family| family.to_string());
        let families: Vec<String> = own.chain(style.families.iter().cloned()).collect();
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

    /// Another font for the whole of a word that the first has only some letters of, which looks better than a mix.
    fn font_for_word(&self, word: &str, fonts: &FontBook) -> Option<Choice> {
        let lacks =
            |c: char| !c.is_ascii() && c.is_alphabetic() && self.first.font.glyph_for(c).is_none();
        let letters = word.chars().any(lacks).then(|| {
            word.chars()
                .filter(|&c| !is_invisible(c))
                .collect::<Vec<_>>()
        })?;
        fonts
            .covering(&letters, &self.families, self.weight, self.italic)
            .filter(|_| !word.contains('\u{fe0f}'))
    }

    fn font_for(&self, grapheme: &str, fonts: &FontBook) -> Option<Choice> {
        let drawn = || grapheme.chars().filter(|&c| !is_invisible(c));
        let covers = |choice: &Choice| drawn().all(|c| choice.font.glyph_for(c).is_some());
        if is_emoji(grapheme)
            && let Some(emoji) = fonts.emoji().filter(covers)
        {
            return Some(emoji);
        }
        if covers(&self.first) {
            return Some(self.first.clone());
        }
        fonts.covering(
            &drawn().collect::<Vec<_>>(),
            &self.families,
            self.weight,
            self.italic,
        )
    }
}

fn is_emoji(grapheme: &str) -> bool {
    grapheme.contains(['\u{fe0f}', '\u{20e3}'])
        || grapheme.starts_with(|c| ('\u{1f000}'..='\u{1faff}').contains(&c))
}

/// Characters that shaping handles without a glyph in the font.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

pub(super) fn itemize(spans: &[Span], style: &Style, fonts: &FontBook) -> Itemized {
    let mut text = String::new();
    let mut pieces = Vec::new();
    for span in spans {
        let wanted = Wanted::new(&span.emphasis, style, fonts);
        let mut emphasis = Emphasis {
            small_caps: span.emphasis.small_caps || style.small_caps,
            ..span.emphasis.clone()
        };
        let start = text.len();
        let mut reduced = Vec::new();
        match &span.content {
            Content::Icon(_) => text.push(ICON),
            Content::Text(words)
                if emphasis.small_caps && !wanted.first.font.has_feature(b"smcp") =>
            {
                emphasis.small_caps = false;
                for c in words.chars() {
                    let at = text.len();
                    text.extend(c.to_uppercase());
                    reduced.extend((at..text.len()).filter(|_| c.is_lowercase()));
                }
            }
            Content::Text(words) => text.push_str(words),
        }
        pieces.push((start..text.len(), span, emphasis, wanted, reduced));
    }

    let bidi = text
        .chars()
        .any(|c| c >= '\u{590}')
        .then(|| ParagraphBidiInfo::new(&text, None));
    let level_at = |at: usize| bidi.as_ref().map_or(Level::ltr(), |bidi| bidi.levels[at]);
    let (mut runs, mut missing) = (Vec::<Run>::new(), Vec::new());
    for (range, span, emphasis, wanted, reduced) in pieces {
        if let Content::Icon(icon) = &span.content {
            let level = level_at(range.start);
            runs.push(Run {
                range,
                source: Source::Icon(icon.clone()),
                emphasis,
                level,
                script: Script::Common,
            });
            continue;
        }
        let graphemes = text[range.clone()]
            .split_word_bound_indices()
            .flat_map(|(start, word)| {
                let own = wanted.font_for_word(word, fonts);
                word.grapheme_indices(true)
                    .map(move |(offset, grapheme)| (start + offset, grapheme, own.clone()))
            });
        for (offset, grapheme, of_word) in graphemes {
            let range = range.start + offset..range.start + offset + grapheme.len();
            let choice =
                of_word
                    .or_else(|| wanted.font_for(grapheme, fonts))
                    .unwrap_or_else(|| {
                        missing.extend(grapheme.chars().filter(|&c| {
                            !is_invisible(c) && wanted.first.font.glyph_for(c).is_none()
                        }));
                        wanted.first.clone()
                    });
            let scale = emphasis.scale
                * if reduced.binary_search(&range.start).is_ok() {
                    SMALL_CAPS_SCALE
                } else {
                    1.0
                };
            let (level, script) = (level_at(range.start), script_of(grapheme));
            match runs.last_mut() {
                Some(run)
                    if offset > 0
                        && run.emphasis.scale == scale
                        && run.continues(&choice, level, script) =>
                {
                    run.range.end = range.end;
                    run.script = if script == Script::Common {
                        run.script
                    } else {
                        script
                    };
                }
                _ => {
                    let emphasis = Emphasis {
                        scale,
                        ..emphasis.clone()
                    };
                    runs.push(Run {
                        range,
                        source: Source::Font(choice),
                        emphasis,
                        level,
                        script,
                    });
                }
            }
        }
    }
    let right_to_left = bidi.is_some_and(|bidi| bidi.paragraph_level.is_rtl());
    Itemized {
        text,
        runs,
        right_to_left,
        missing,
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
            && matches!(&self.source, Source::Font(own) if own == choice)
    }
}

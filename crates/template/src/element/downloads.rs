//! Shapes text with the Chinese, Japanese and Korean fonts, which are too large to bundle and are fetched at need.

use std::ops::RangeInclusive;

use overhand_paint::font::FontBook;
use overhand_paint::text::Shaped;

use crate::Subject;
use crate::values::Result;

const JAPANESE: &str = "Noto Sans JP";
const KOREAN: &str = "Noto Sans KR";
const SIMPLIFIED: &str = "Noto Sans SC";
const TRADITIONAL: &str = "Noto Sans TC";

const HANGUL: [RangeInclusive<char>; 2] = ['\u{3131}'..='\u{318e}', '\u{ac00}'..='\u{d7a3}'];
/// The Japanese syllables, without the middle dot, which Chinese has too.
const KANA: [RangeInclusive<char>; 2] = ['\u{3041}'..='\u{30fa}', '\u{ff66}'..='\u{ff9f}'];
/// The characters and the punctuation that all three languages use.
const SHARED: [RangeInclusive<char>; 5] = [
    '\u{3001}'..='\u{303f}',
    '\u{30fb}'..='\u{30ff}',
    '\u{3400}'..='\u{9fff}',
    '\u{f900}'..='\u{faff}',
    '\u{ff01}'..='\u{ff65}',
];

fn has_any(text: &str, ranges: &[RangeInclusive<char>]) -> bool {
    !text.is_ascii()
        && text
            .chars()
            .any(|letter| ranges.iter().any(|range| range.contains(&letter)))
}

/// The font that a text's own letters call for, if it has any that only Japanese or only Korean uses.
pub fn font_of_script(text: &str) -> Option<&'static str> {
    if has_any(text, &HANGUL) {
        Some(KOREAN)
    } else if has_any(text, &KANA) {
        Some(JAPANESE)
    } else {
        None
    }
}

/// The next font to try for the characters that are `missing`. `usual` is the one that the rest of the game calls for.
pub fn font_for(
    missing: &str,
    language: &str,
    usual: Option<&'static str>,
    tried: &[&str],
) -> Option<&'static str> {
    let mut suitable = Vec::new();
    if let Some(font) = font_of_script(missing) {
        suitable.push(font);
    }
    if has_any(missing, &SHARED) {
        let preferred = match language {
            "ja" => JAPANESE,
            "ko" => KOREAN,
            "zh-tw" | "zh-hk" | "zh-hant" => TRADITIONAL,
            language if language.starts_with("zh") => SIMPLIFIED,
            _ => usual.unwrap_or(SIMPLIFIED),
        };
        suitable.push(preferred);
        suitable.push(SIMPLIFIED);
    }
    suitable.into_iter().find(|font| !tried.contains(font))
}

/// Calls `shape` with the game's fonts, and again with downloaded ones as long as they may have what it lacked.
pub(super) fn shaped(subject: &Subject<'_>, shape: impl Fn(&FontBook) -> Shaped) -> Result<Shaped> {
    let mut shaped = shape(subject.assets.fonts());
    let mut fonts = Vec::new();
    loop {
        let missing: String = shaped.missing.iter().collect();
        let Some(font) = font_for(&missing, subject.language, subject.usual_download, &fonts)
        else {
            return Ok(shaped);
        };
        fonts.push(font);
        shaped = shape(subject.assets.fonts_with(&fonts)?.as_ref());
    }
}

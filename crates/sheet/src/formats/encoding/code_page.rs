//! The encodings from before Unicode, and how to tell which one a file is in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252,
};
use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850};

use super::SAMPLE_BYTES;
use crate::words::is_header_word;

#[derive(Clone, Copy)]
pub(super) enum CodePage {
    /// One that web browsers know.
    Web(&'static Encoding),
    /// One of MS-DOS, given as the characters of the bytes from 128 up.
    Dos(&'static [char; 128]),
}

pub(super) static WESTERN: CodePage = CodePage::Web(WINDOWS_1252);

impl CodePage {
    /// The code page of a file, or `None` if it is UTF-8 or nearly so.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let mut valid_characters = 0;
        let mut invalid_bytes = 0;
        for chunk in bytes.utf8_chunks() {
            valid_characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
            invalid_bytes += chunk.invalid().len();
        }
        if valid_characters < invalid_bytes * 3 {
            Some(guess(bytes))
        } else {
            None
        }
    }

    /// Gives `None` if the code page lacks one of the characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Web(encoding) => {
                let (bytes, _, lacks_characters) = encoding.encode(text);
                if lacks_characters {
                    None
                } else {
                    Some(bytes.into_owned())
                }
            }
            Self::Dos(table) => text.chars().map(|c| dos_byte(table, c)).collect(),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_without_bom_handling(bytes).0,
            Self::Dos(table) => oem_cp::decode_string_complete_table(bytes, table).into(),
        }
    }
}

fn dos_byte(table: &[char; 128], c: char) -> Option<u8> {
    if c.is_ascii() {
        return Some(c as u8);
    }
    let position = table.iter().position(|&entry| entry == c)?;
    Some(position as u8 + 128)
}

/// How well a text reads in one code page. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    header_words: usize,
    plausibility: i64,
}

impl Rank {
    fn of(page: CodePage, sample: &[u8]) -> Self {
        Self {
            header_words: header_words(page, sample),
            plausibility: plausibility(&page.decode(sample)),
        }
    }
}

/// The detector knows the web's encodings, but not what Excel saves as "CSV (MS-DOS)" and "CSV
/// (Macintosh)", and it needs more text than a small deck has. So its guess stands only if no other
/// reads better.
fn guess(bytes: &[u8]) -> CodePage {
    let lines = bytes
        .split_inclusive(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = CodePage::Web(detector.guess(None, Utf8Detection::Deny));

    let mut rivals = vec![
        WESTERN,
        CodePage::Dos(&DECODING_TABLE_CP850),
        CodePage::Web(MACINTOSH),
        CodePage::Dos(&DECODING_TABLE_CP437),
    ];
    // These are only believed if they turn the header into known words.
    for encoding in [
        WINDOWS_1250,
        WINDOWS_1251,
        IBM866,
        SHIFT_JIS,
        GBK,
        BIG5,
        EUC_KR,
    ] {
        if header_words(CodePage::Web(encoding), &sample) > 0 {
            rivals.push(CodePage::Web(encoding));
        }
    }
    let mut best = detected;
    let mut best_rank = Rank::of(detected, &sample);
    for rival in rivals {
        let rank = Rank::of(rival, &sample);
        if rank > best_rank {
            best = rival;
            best_rank = rank;
        }
    }
    best
}

/// How many known headers with letters beyond ASCII the start of `sample` has in this code page.
fn header_words(page: CodePage, sample: &[u8]) -> usize {
    let start = page.decode(&sample[..sample.len().min(400)]);
    start
        .split([',', ';', '\t', '|', '"', '\r', '\n'])
        .filter(|cell| cell.chars().count() > 1 && is_accented_word(cell) && is_header_word(cell))
        .count()
}

fn is_accented_word(cell: &str) -> bool {
    !cell.is_ascii() && cell.chars().all(|c| c.is_ascii() || c.is_alphabetic())
}

/// How much the characters beyond ASCII look at home between their neighbours.
fn plausibility(text: &str) -> i64 {
    let chars: Vec<char> = format!(" {text} ").chars().collect();
    let mut total = 0;
    for &[before, this, after] in chars.array_windows() {
        if this.is_ascii() {
            continue;
        }
        if this.is_alphabetic() && !matches!(this, 'º' | 'ª' | 'µ') {
            total += letter_fit(before, this, after);
        } else {
            total += sign_fit(before, this, after);
        }
    }
    total
}

/// Scores a letter above 0 where real words have such letters, and below 0 where they do not.
fn letter_fit(before: char, this: char, after: char) -> i64 {
    const COMMON_LETTERS: &str = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœąćęłńśźżăşţčěřšžýůőűğı";
    let is_latin = this < '\u{250}';
    let is_common = this
        .to_lowercase()
        .all(|letter| COMMON_LETTERS.contains(letter));
    let stands_alone = !before.is_alphabetic() && !after.is_alphabetic();
    match this {
        _ if !is_latin && (before.is_ascii_lowercase() || after.is_ascii_lowercase()) => -2,
        // Half-width kana are what single bytes of other code pages turn into.
        '\u{ff61}'..='\u{ff9f}' => 0,
        // These are the East Asian scripts.
        '\u{2e80}'.. => 4,
        _ if this.is_uppercase() && before.is_lowercase() => -3,
        _ if !is_latin => 2,
        // These letters are words by themselves.
        'à' | 'è' | 'é' | 'À' | 'È' | 'É' if stands_alone => 2,
        _ if stands_alone || !is_common => 0,
        _ if !before.is_ascii() && !after.is_ascii() => 0,
        _ if this.is_uppercase() => 1,
        _ => 2,
    }
}

/// Scores a punctuation mark or a symbol as [`letter_fit`] does a letter.
fn sign_fit(before: char, this: char, after: char) -> i64 {
    let follows_letter = before.is_alphabetic();
    let precedes_letter = after.is_alphabetic();
    match this {
        '’' if follows_letter => 2,
        '\u{3000}'..='\u{30ff}' | '\u{ff01}'..='\u{ff60}' => 4,
        '\u{a0}' | '–' | '—' | '×' | '·' => i64::from(!follows_letter || !precedes_letter),
        '“' | '‘' | '„' | '«' | '¿' | '¡' if !follows_letter => 2,
        '”' | '“' | '’' | '»' if !precedes_letter => 2,
        '…' if !precedes_letter && before != ' ' => 2,
        '€' | '£' | '°' | 'º' | 'ª' | '½' | '²'
            if before.is_ascii_digit() || after.is_ascii_digit() =>
        {
            2
        }
        '•' | '€' | '£' | '©' | '®' | '™' | '°' | '…' if !precedes_letter => 1,
        _ if this.is_control() || this >= '\u{2500}' || follows_letter || precedes_letter => -3,
        _ => 0,
    }
}

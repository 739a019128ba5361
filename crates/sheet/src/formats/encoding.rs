//! Bytes to text, for files that do not say how they are encoded.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850};

use crate::words::is_header_word;

const SAMPLE_BYTES: usize = 1 << 14;

/// `None` if the bytes are not text at all.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
        Some((encoding, mark)) if encoding != UTF_8 => {
            encoding.decode_without_bom_handling(&bytes[mark..]).0
        }
        marked => decode_bytewise(&bytes[marked.map_or(0, |(_, mark)| mark)..]),
    };
    let start = || text.chars().take(SAMPLE_BYTES);
    let is_noise = |c: &char| matches!(c, '\u{1}'..='\u{8}' | '\u{e}'..='\u{19}' | '\u{fffd}');
    let noise = start().filter(is_noise).count();
    (noise < 3 || noise * 50 < start().filter(|&c| c != '\0').count()).then_some(text)
}

/// Gives `text` in the encoding of `original`, or in UTF-8 if that cannot hold it. A line that the original has too
/// keeps its bytes.
pub fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
    let old_text = decode(original).unwrap_or_default();
    let old_lines: std::collections::HashMap<&str, usize> =
        old_text.split_inclusive(['\r', '\n']).zip(0..).collect();
    let piece = |line: &str| (line.to_owned(), old_lines.get(line).map(|&at| at..at + 1));
    let pieces: Vec<Piece> = text.split_inclusive(['\r', '\n']).map(piece).collect();
    let own = encode_like(original, &pieces)
        .filter(|bytes| decode(bytes).is_some_and(|read| read == text));
    own.unwrap_or_else(|| format!("\u{feff}{text}").into_bytes())
}

/// A text, and the lines of the original that hold the same, if any do.
pub(super) type Piece = (String, Option<std::ops::Range<usize>>);

/// The pieces in the encoding of `original`, if that has all their characters.
pub(super) fn encode_like(original: &[u8], pieces: &[Piece]) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(original)
        .or_else(|| Some((unmarked_utf16(original)?, 0)))
        .unwrap_or((UTF_8, 0));
    let (mut bytes, body) = (original[..mark].to_vec(), &original[mark..]);
    if encoding != UTF_8 {
        let unit = if encoding == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        };
        bytes.extend(
            pieces
                .iter()
                .flat_map(|(text, _)| text.encode_utf16())
                .flat_map(unit),
        );
        return Some(bytes);
    }
    let (page, lines) = (
        code_page(body),
        body.split_inclusive(|byte| b"\r\n".contains(byte))
            .collect::<Vec<_>>(),
    );
    for (text, kept) in pieces {
        match (kept.clone().and_then(|kept| lines.get(kept)), page) {
            (Some(lines), _) => bytes.extend(lines.concat()),
            (None, Some(page)) => bytes.extend(page.encode(text)?),
            (None, None) => bytes.extend(text.bytes()),
        }
    }
    Some(bytes)
}

/// Even in Chinese text the separators and line ends are ASCII, whose other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let low_bytes = sample.iter().filter(|&&byte| byte < b'\t').count();
    if low_bytes == 0 || (low_bytes * 5 < sample.len() && str::from_utf8(bytes).is_ok()) {
        return None;
    }
    let (units, _) = sample.as_chunks::<2>();
    let ascii = |low: usize| {
        units
            .iter()
            .filter(|unit| unit[1 - low] == 0 && (9..127).contains(&unit[low]))
            .count()
    };
    let (count, encoding) = if ascii(0) >= ascii(1) {
        (ascii(0), UTF_16LE)
    } else {
        (ascii(1), UTF_16BE)
    };
    (count > 1 && count * 50 >= units.len()).then_some(encoding)
}

fn decode_bytewise(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if let Some(page) = code_page(bytes) {
        return page.decode(bytes);
    }
    // UTF-8 with a few characters pasted in by an older editor.
    let pieces = bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid().into(), WESTERN.decode(chunk.invalid())]);
    pieces.collect::<String>().into()
}

/// None for UTF-8, or what is nearly so.
fn code_page(bytes: &[u8]) -> Option<CodePage> {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    (sound < broken * 3).then(|| guess_code_page(bytes))
}

#[derive(Clone, Copy)]
enum CodePage {
    Web(&'static Encoding),
    Dos(&'static [char; 128]),
}

static WESTERN: CodePage = CodePage::Web(WINDOWS_1252);

impl CodePage {
    fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Web(encoding) => Some(encoding.encode(text))
                .filter(|(.., lacks)| !lacks)
                .map(|(bytes, ..)| bytes.into_owned()),
            Self::Dos(table) => {
                let upper = |c: char| {
                    table
                        .iter()
                        .position(|own| *own == c)
                        .map(|at| at as u8 + 128)
                };
                text.chars()
                    .map(|c| {
                        if c.is_ascii() {
                            Some(c as u8)
                        } else {
                            upper(c)
                        }
                    })
                    .collect()
            }
        }
    }

    fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_without_bom_handling(bytes).0,
            Self::Dos(table) => oem_cp::decode_string_complete_table(bytes, table).into(),
        }
    }
}

/// The detector knows the web's encodings, but not what Excel saves as "CSV (MS-DOS)" and "CSV (Macintosh)",
/// and it needs more text than a small deck has. So its guess stands only if no other reads better.
fn guess_code_page(bytes: &[u8]) -> CodePage {
    let lines = bytes
        .split_inclusive(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = CodePage::Web(detector.guess(None, Utf8Detection::Deny));

    let latin = [
        WESTERN,
        CodePage::Dos(&DECODING_TABLE_CP850),
        CodePage::Web(MACINTOSH),
        CodePage::Dos(&DECODING_TABLE_CP437),
    ];
    let others = [
        WINDOWS_1250,
        WINDOWS_1251,
        IBM866,
        SHIFT_JIS,
        GBK,
        BIG5,
        EUC_KR,
    ]
    .map(CodePage::Web);
    let header_words = |page: CodePage| {
        let start = page.decode(&sample[..sample.len().min(400)]);
        let cells = start.split([',', ';', '\t', '|', '"', '\r', '\n']);
        cells
            .filter(|cell| {
                cell.chars().nth(1).is_some() && is_accented_word(cell) && is_header_word(cell)
            })
            .count()
    };
    let rank = |page: CodePage| (header_words(page), plausibility(&page.decode(&sample)));
    let mut best = (rank(detected), detected);
    for page in latin
        .into_iter()
        .chain(others.into_iter().filter(|&page| header_words(page) > 0))
    {
        let rank = rank(page);
        if rank > best.0 {
            best = (rank, page);
        }
    }
    best.1
}

fn is_accented_word(cell: &str) -> bool {
    !cell.is_ascii() && cell.chars().all(|c| c.is_ascii() || c.is_alphabetic())
}

/// How much the characters beyond ASCII look at home between their neighbours.
fn plausibility(text: &str) -> i64 {
    let chars: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let judged = chars.windows(3).filter(|three| !three[1].is_ascii());
    judged
        .map(|three| character_fit(three[0], three[1], three[2]))
        .sum()
}

fn character_fit(before: char, this: char, after: char) -> i64 {
    const COMMON_LETTERS: &str = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœąćęłńśźżăşţčěřšžýůőűğı";
    let (follows_letter, precedes_letter) = (before.is_alphabetic(), after.is_alphabetic());
    let is_latin = this < '\u{250}';
    if this.is_alphabetic() && !matches!(this, 'º' | 'ª' | 'µ') {
        let is_common = this
            .to_lowercase()
            .all(|letter| COMMON_LETTERS.contains(letter));
        return match this {
            _ if !is_latin && (before.is_ascii_lowercase() || after.is_ascii_lowercase()) => -2,
            // Half-width kana are what single bytes of other code pages turn into.
            '\u{ff61}'..='\u{ff9f}' => 0,
            '\u{2e80}'.. => 4,
            _ if this.is_uppercase() && before.is_lowercase() => -3,
            _ if !follows_letter && !precedes_letter => {
                2 * i64::from(!is_latin || "àèéÀÈÉ".contains(this))
            }
            _ if !is_latin => 2,
            _ if !is_common => 0,
            _ if !before.is_ascii() && !after.is_ascii() => 0,
            _ if this.is_uppercase() => 1,
            _ => 2,
        };
    }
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

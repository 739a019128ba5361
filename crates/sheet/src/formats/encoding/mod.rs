//! Bytes to text and back, for files that do not say how they are encoded.

mod code_page;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use code_page::{CodePage, WESTERN};

/// How much of a file is looked at to tell its encoding.
const SAMPLE_BYTES: usize = 1 << 14;

/// What the start of a file says about its encoding.
struct Form {
    /// UTF-16 in either byte order, or else UTF-8, which here stands for the code pages too.
    encoding: &'static Encoding,
    /// The length of the byte order mark, which is 0 if there is none.
    mark_length: usize,
}

impl Form {
    fn of(bytes: &[u8]) -> Self {
        match Encoding::for_bom(bytes) {
            Some((encoding, mark_length)) => Self {
                encoding,
                mark_length,
            },
            None => Self {
                encoding: unmarked_utf16(bytes).unwrap_or(UTF_8),
                mark_length: 0,
            },
        }
    }
}

/// Reads text in UTF-8, UTF-16 or an older code page. Gives `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let form = Form::of(bytes);
    let body = &bytes[form.mark_length..];
    let text = if form.encoding == UTF_8 {
        decode_bytewise(body)
    } else {
        form.encoding.decode_without_bom_handling(body).0
    };
    if is_binary(&text) { None } else { Some(text) }
}

/// Whether one character in fifty is a control character or could not be decoded.
fn is_binary(text: &str) -> bool {
    let start = || text.chars().take(SAMPLE_BYTES);
    let is_noise = |c: &char| matches!(c, '\u{1}'..='\u{8}' | '\u{e}'..='\u{19}' | '\u{fffd}');
    let noise = start().filter(is_noise).count();
    noise >= 3 && noise * 50 >= start().filter(|&c| c != '\0').count()
}

/// Gives `text` in the encoding of `original`, or in UTF-8 if that cannot hold it. A line that the
/// original has too keeps its bytes.
pub fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
    let old_text = decode(original).unwrap_or_default();
    let line_numbers: HashMap<&str, usize> =
        old_text.split_inclusive(['\r', '\n']).zip(0..).collect();
    let mut pieces = Vec::new();
    for line in text.split_inclusive(['\r', '\n']) {
        pieces.push(Piece {
            text: line.to_owned(),
            original_lines: line_numbers.get(line).map(|&number| number..number + 1),
        });
    }
    join_like(original, &pieces)
}

/// A stretch of the new text of a file.
pub(super) struct Piece {
    pub text: String,
    /// The lines of the original that hold the same text, if any do. Their bytes are reused.
    pub original_lines: Option<Range<usize>>,
}

/// Joins the pieces in the encoding of `original`. If that would not read back as the same text,
/// they are joined in UTF-8 with a byte order mark.
pub(super) fn join_like(original: &[u8], pieces: &[Piece]) -> Vec<u8> {
    let text: String = pieces.iter().map(|piece| &*piece.text).collect();
    if let Some(bytes) = encode_like(original, pieces)
        && decode(&bytes).is_some_and(|read_back| read_back == text)
    {
        return bytes;
    }
    format!("\u{feff}{text}").into_bytes()
}

/// The pieces in the encoding of `original`, if that has all their characters.
fn encode_like(original: &[u8], pieces: &[Piece]) -> Option<Vec<u8>> {
    let form = Form::of(original);
    let (mark, body) = original.split_at(form.mark_length);
    let mut bytes = mark.to_vec();
    if form.encoding != UTF_8 {
        let to_bytes = if form.encoding == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        };
        for piece in pieces {
            bytes.extend(piece.text.encode_utf16().flat_map(to_bytes));
        }
        return Some(bytes);
    }
    let code_page = CodePage::of(body);
    let lines: Vec<&[u8]> = body
        .split_inclusive(|byte| b"\r\n".contains(byte))
        .collect();
    for piece in pieces {
        if let Some(range) = piece.original_lines.clone()
            && let Some(kept) = lines.get(range)
        {
            bytes.extend(kept.concat());
        } else if let Some(code_page) = code_page {
            bytes.extend(code_page.encode(&piece.text)?);
        } else {
            bytes.extend(piece.text.bytes());
        }
    }
    Some(bytes)
}

/// Recognises UTF-16 that has no byte order mark. Even in Chinese text the separators and line ends
/// are ASCII, whose other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let low_bytes = sample.iter().filter(|&&byte| byte < b'\t').count();
    if low_bytes == 0 || (low_bytes * 5 < sample.len() && str::from_utf8(bytes).is_ok()) {
        return None;
    }
    let (units, _) = sample.as_chunks::<2>();
    let little_endian = units
        .iter()
        .filter(|unit| matches!(unit, [9..127, 0]))
        .count();
    let big_endian = units
        .iter()
        .filter(|unit| matches!(unit, [0, 9..127]))
        .count();
    let ascii_units = little_endian.max(big_endian);
    if ascii_units <= 1 || ascii_units * 50 < units.len() {
        None
    } else if little_endian >= big_endian {
        Some(UTF_16LE)
    } else {
        Some(UTF_16BE)
    }
}

/// Reads UTF-8 or a code page.
fn decode_bytewise(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if let Some(code_page) = CodePage::of(bytes) {
        return code_page.decode(bytes);
    }
    // This is UTF-8 with a few characters pasted in by an older editor.
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WESTERN.decode(chunk.invalid()));
    }
    text.into()
}

//! Scryfall's bulk files, read a card at a time: plain or gzipped, one array or a card on each line.

use std::io::{BufRead, BufReader};

use flate2::bufread::MultiGzDecoder;
use overhand_problem::{Kind, Place, Problem, Text};

use crate::{Search, messages};

const MAX_CARD_BYTES: usize = 4 << 20;
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// Offers every card in a bulk file to `search`. `file` is the name that a problem gives for it.
pub fn search(file: &str, bytes: impl BufRead, search: &mut Search) -> Result<(), Problem> {
    let mut count = 0;
    let mut offer = |json: &[u8]| {
        count += 1;
        search.offer(json).map_err(|_| messages::not_a_card())
    };
    let reason = match unpack_and_visit(bytes, &mut offer) {
        Ok(()) if count > 0 => return Ok(()),
        Ok(()) => messages::bulk_file_has_no_cards(),
        Err(reason) => reason,
    };
    Err(
        Problem::error(Kind::BadJson, messages::bulk_file_unreadable(count, reason))
            .hint(messages::download_bulk_file_again())
            .at(Place::file(file)),
    )
}

/// Like [`visit_objects`], for bytes that may be gzipped.
fn unpack_and_visit(
    mut bytes: impl BufRead,
    visit: &mut impl FnMut(&[u8]) -> Result<(), Text>,
) -> Result<(), Text> {
    let start = bytes.fill_buf().map_err(Text::verbatim)?;
    if start.starts_with(&GZIP_SIGNATURE) {
        let unpacked = BufReader::with_capacity(1 << 16, MultiGzDecoder::new(bytes));
        visit_objects(unpacked, visit)
    } else {
        visit_objects(bytes, visit)
    }
}

/// Calls `visit` with each outermost `{ … }`. An error is the reason why the rest cannot be read.
fn visit_objects(
    mut bytes: impl BufRead,
    visit: &mut impl FnMut(&[u8]) -> Result<(), Text>,
) -> Result<(), Text> {
    // An object may span several blocks, so its bytes are gathered here.
    let mut object = Vec::new();
    let mut depth = 0_usize;
    let mut open_lists = 0_i64;
    let mut in_text = false;
    let mut is_escaped = false;
    loop {
        let block = bytes.fill_buf().map_err(Text::verbatim)?;
        if block.is_empty() {
            break;
        }
        let mut start = 0;
        for (at, byte) in block.iter().enumerate() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = in_text,
                b'"' => in_text = !in_text,
                _ if in_text => {}
                b'{' if depth == 0 => {
                    start = at;
                    depth = 1;
                }
                b'{' => depth += 1,
                b'}' if depth == 1 => {
                    object.extend_from_slice(&block[start..=at]);
                    visit(&object)?;
                    object.clear();
                    depth = 0;
                }
                b'}' => depth = depth.saturating_sub(1),
                b'[' if depth == 0 => open_lists += 1,
                b']' if depth == 0 => open_lists -= 1,
                _ => {}
            }
        }
        if depth > 0 {
            object.extend_from_slice(&block[start..]);
        }
        if object.len() > MAX_CARD_BYTES {
            return Err(messages::not_a_list_of_cards());
        }
        let length = block.len();
        bytes.consume(length);
    }
    if depth != 0 || open_lists != 0 {
        return Err(messages::bulk_file_cut_short());
    }
    Ok(())
}

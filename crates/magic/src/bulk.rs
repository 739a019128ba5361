//! Scryfall's bulk files, read a card at a time: plain or gzipped, one array or a card on each line.

use std::io::{self, BufRead, BufReader};

use overhand_problem::{Kind, Place, Problem};

use crate::{Result, Search};

const LARGEST_CARD: usize = 4 << 20;

pub fn search(file: &str, mut bytes: impl BufRead, search: &mut Search) -> Result<()> {
    let mut cards = 0;
    let mut offer = |json: &[u8]| {
        cards += 1;
        search
            .offer(json)
            .map_err(|_| io::Error::other("it is not a card"))
    };
    let outcome = match bytes
        .fill_buf()
        .map(|start| start.starts_with(&[0x1f, 0x8b]))
    {
        Ok(true) => each_object(
            BufReader::with_capacity(1 << 16, flate2::bufread::MultiGzDecoder::new(bytes)),
            &mut offer,
        ),
        Ok(false) => each_object(bytes, &mut offer),
        Err(error) => Err(error),
    };
    outcome
        .and_then(|()| {
            if cards == 0 {
                Err(io::Error::other("it has no cards"))
            } else {
                Ok(())
            }
        })
        .map_err(|error| {
            let problem = Problem::error(
                Kind::BadJson,
                "this file cannot be read past card {count}: {reason}",
            );
            problem
                .with("count", cards)
                .with("reason", error)
                .hint("download it again from Scryfall's bulk data")
                .at(Place::file(file))
        })
}

/// Calls `visit` with each outermost `{ … }`.
fn each_object(
    mut bytes: impl BufRead,
    visit: &mut impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (mut object, mut depth, mut lists, mut in_text, mut escaped) =
        (Vec::new(), 0_usize, 0_i64, false, false);
    loop {
        let block = bytes.fill_buf()?;
        if block.is_empty() {
            return if depth == 0 && lists == 0 {
                Ok(())
            } else {
                Err(io::Error::other("it is cut short"))
            };
        }
        let (mut start, length) = (0, block.len());
        for (at, byte) in block.iter().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = in_text,
                b'"' => in_text = !in_text,
                _ if in_text => {}
                b'{' => (start, depth) = (if depth == 0 { at } else { start }, depth + 1),
                b'}' if depth == 1 => {
                    object.extend_from_slice(&block[start..=at]);
                    visit(&object)?;
                    object.clear();
                    depth = 0;
                }
                b'}' => depth = depth.saturating_sub(1),
                b'[' if depth == 0 => lists += 1,
                b']' if depth == 0 => lists -= 1,
                _ => {}
            }
        }
        if depth > 0 {
            object.extend_from_slice(&block[start..]);
        }
        if object.len() > LARGEST_CARD {
            return Err(io::Error::other("it is not a list of cards"));
        }
        bytes.consume(length);
    }
}

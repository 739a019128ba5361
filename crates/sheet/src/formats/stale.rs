//! The mark that an edit leaves in place of a formula's outdated result.
//!
//! The result itself is taken out, since only then does every spreadsheet program work it out on
//! opening the file. The mark is an XML comment, which such a program drops when it saves.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const PREFIX: &str = "stale result:";
/// Says of an XLSX workbook that it asks to be worked out only because of such an edit, so that
/// the results which it still has are good.
pub(super) const OTHER_RESULTS_ARE_GOOD: &str = "other results are good";

/// The comment for a cell that showed this text.
pub(super) fn mark(shown: &str) -> String {
    format!(
        "<!--{PREFIX}{}-->",
        utf8_percent_encode(shown, NON_ALPHANUMERIC)
    )
}

/// What the cell showed, if the text of a comment is such a mark.
pub(super) fn shown_before(comment: &str) -> Option<String> {
    let encoded = comment.strip_prefix(PREFIX)?;
    Some(percent_decode_str(encoded).decode_utf8_lossy().into_owned())
}

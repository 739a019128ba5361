//! The cache of downloads, whose files are named by SHA-256 sums.

use std::fmt::Write as _;

use overhand_store::Cache;
use ring::digest::{SHA256, digest};

const CACHE_BYTES: u64 = 2 << 30;

pub(crate) fn cache() -> Cache {
    Cache::new(overhand_store::user_cache().join("downloads"), CACHE_BYTES)
}

/// The sum in lower-case hexadecimal.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    let mut hex = String::new();
    for byte in digest(&SHA256, bytes).as_ref() {
        _ = write!(hex, "{byte:02x}");
    }
    hex
}

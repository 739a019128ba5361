//! The date that is written into files.

use time::UtcDateTime;

/// The year, month and day in UTC.
///
/// `SOURCE_DATE_EPOCH` overrides the clock, so that a file can be made again byte for byte.
pub fn today() -> (u16, u8, u8) {
    let now = fixed_time().unwrap_or_else(UtcDateTime::now);
    (now.year() as u16, now.month().into(), now.day())
}

fn fixed_time() -> Option<UtcDateTime> {
    let seconds = std::env::var("SOURCE_DATE_EPOCH").ok()?.parse().ok()?;
    UtcDateTime::from_unix_timestamp(seconds).ok()
}

//! Runs a loop with the widest instructions that this processor has.

use std::sync::LazyLock;

/// The widest vector instructions that this processor has.
pub(crate) static LEVEL: LazyLock<fearless_simd::Level> = LazyLock::new(fearless_simd::Level::new);

/// Compiles `work` for each width of vector instructions, and runs the widest that is available.
/// Only code that is inlined into `work` benefits. It must give the same result at every width, so
/// it may not use fused multiply-add.
macro_rules! widest {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(*crate::simd::LEVEL, $simd => $work)
    };
}
pub(crate) use widest;

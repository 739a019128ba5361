//! Runs a loop with the widest instructions that this processor has.

use std::sync::LazyLock;

pub(crate) static LEVEL: LazyLock<fearless_simd::Level> = LazyLock::new(fearless_simd::Level::new);

/// Only what is inlined into `work` is widened. It must give the same result at every width, so no fused multiply-add.
macro_rules! widest {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(*crate::wide::LEVEL, $simd => $work)
    };
}
pub(crate) use widest;

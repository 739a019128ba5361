//! Runs the target that `OVERHAND_FUZZ` names under libFuzzer. `scripts/fuzz` builds it.

#![no_main]

use std::sync::LazyLock;

static NAME: LazyLock<String> =
    LazyLock::new(|| std::env::var("OVERHAND_FUZZ").expect("name a target"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| overhand_fuzz::run(&NAME, bytes));

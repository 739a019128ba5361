//! Limits how many large images are decoded at once, so that memory does not grow with the cores.

use parking_lot::{Condvar, Mutex};

/// How much memory all threads together may spend on full-size decoded images.
const BUDGET_BYTES: usize = 512 << 20;

static IN_USE: Mutex<usize> = Mutex::new(0);
static RETURNED: Condvar = Condvar::new();

/// A share of the decoding budget, given back when dropped.
pub(crate) struct Allowance(usize);

impl Allowance {
    /// Waits for room. An image larger than the whole budget waits to be the only one.
    pub fn take(bytes: usize) -> Self {
        let mut in_use = IN_USE.lock();
        RETURNED.wait_while(&mut in_use, |in_use| {
            *in_use > 0 && *in_use + bytes > BUDGET_BYTES
        });
        *in_use += bytes;
        Self(bytes)
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        *IN_USE.lock() -= self.0;
        RETURNED.notify_all();
    }
}

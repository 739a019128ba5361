use std::sync::{Condvar, Mutex, PoisonError};

/// How much memory all threads together may spend on full-size decoded images.
const BYTES: usize = 512 << 20;

static IN_USE: Mutex<usize> = Mutex::new(0);
static RETURNED: Condvar = Condvar::new();

/// A share of the decoding budget, given back when dropped.
pub(crate) struct Allowance(usize);

impl Allowance {
    /// Waits for room. An image larger than the whole budget waits to be the only one.
    pub fn take(bytes: usize) -> Self {
        let in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = RETURNED.wait_while(in_use, |in_use| *in_use > 0 && *in_use + bytes > BYTES);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Self(bytes)
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        *IN_USE.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        RETURNED.notify_all();
    }
}

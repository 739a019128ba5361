//! How a job tells its caller how far it has come.

/// Hears how far a job has come, from any thread.
pub trait Progress: Sync {
    /// The job has found this many more cards to work on.
    fn expect(&self, _cards: usize) {}

    /// The job has finished one card.
    fn card_done(&self) {}
}

impl Progress for () {}

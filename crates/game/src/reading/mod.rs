//! How a loaded game's sheets are read, laid out for its designer to confirm or correct.

pub mod confirming;
pub mod survey;

//! Bots play small games whose results are known.

mod at_a_table;
mod cards;
mod exact;
mod faults;
mod secrets;
mod support;

//! The bytes of a spreadsheet, read into cards with cell addresses.

mod table;

pub use table::{Cell, Column, Options, Part, PartChoice, Row, Table, Translation, Workbook};

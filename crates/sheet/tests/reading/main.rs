//! Reading, from bytes to cards. One program, so that the tests are linked once.

mod columns;
mod json;
mod limits;
mod properties;
mod rows;
mod support;
mod text_files;
mod workbooks;

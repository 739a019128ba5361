//! Reading, from bytes to cards. One program, so that the tests are linked once.

mod columns;
mod evidence;
mod homemade;
mod json;
mod limits;
mod properties;
mod rows;
mod support;
mod tables;
mod text_files;
mod workbooks;

//! The templates in the binary. A theme is a folder of them, and nothing else.

pub struct BuiltIn {
    pub theme: &'static str,
    /// The file's name without `.json`.
    pub id: &'static str,
    pub text: &'static str,
}

/// The theme of a game that names none.
pub const STANDARD: &str = "standard";

/// Draws a face that is one finished picture.
pub const PICTURE: &str = r#"{
  "canvas": { "width": "{{ picture.width }}", "height": "{{ picture.height }}", "shape": "{{ picture.shape }}" },
  "slots": { "picture": { "type": "image", "source": "picture.file", "inset": "{{ picture.inset }}" } }
}"#;

pub static BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = BUILT_IN.iter().map(|template| template.theme).collect();
    names.dedup();
    names
}

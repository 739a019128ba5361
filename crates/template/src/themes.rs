//! The templates in the binary. A theme is a folder of them, and nothing else.

/// One template of a bundled theme.
pub struct BuiltIn {
    /// The name of its theme.
    pub theme: &'static str,
    /// The file's name without `.json`.
    pub id: &'static str,
    /// The file's JSON.
    pub text: &'static str,
}

/// The theme of a game that names none.
pub const STANDARD: &str = "standard";

/// The template that draws a face which is one finished picture.
pub const PICTURE: &str = r#"{
  "canvas": { "width": "{{ picture.width }}", "height": "{{ picture.height }}", "shape": "{{ picture.shape }}" },
  "slots": { "picture": { "type": "image", "source": "picture.file", "inset": "{{ picture.inset }}" } }
}"#;

/// Every bundled template, sorted by theme.
pub static BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// The names of the bundled themes, in alphabetical order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = BUILT_IN.iter().map(|template| template.theme).collect();
    names.dedup();
    names
}

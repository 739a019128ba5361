//! The simple HTML that real sheets are full of. Anything else in angle brackets is text.

use crate::Color;
use crate::text::Emphasis;

const LONGEST_TAG: usize = 300;

/// An opening or a closing tag.
#[derive(Debug, Clone)]
pub struct Tag {
    /// Its name, in lower case.
    pub name: String,
    /// Whether it is a closing tag.
    pub closing: bool,
    /// All that follows the name.
    attributes: String,
}

const INLINE: &[&str] = &[
    "b", "strong", "i", "em", "cite", "u", "s", "del", "strike", "sup", "sub", "small", "big",
    "sc", "span", "font", "color", "a", "code",
];
const BLOCKS: &[&str] = &[
    "p",
    "div",
    "center",
    "blockquote",
    "ul",
    "ol",
    "li",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
const EMPTY: &[&str] = &["br", "hr", "img"];

impl Tag {
    /// The tag that `text` starts with, and its length in bytes.
    pub fn read(text: &str) -> Option<(Self, usize)> {
        let rest = text.strip_prefix('<')?;
        let end = rest
            .bytes()
            .take(LONGEST_TAG)
            .position(|byte| byte == b'>' || byte == b'<')?;
        let inside = rest[..=end].strip_suffix('>')?;
        let closing = inside.starts_with('/');
        let inside = if closing { &inside[1..] } else { inside };
        let name = inside.split([' ', '/', '=']).next()?.to_ascii_lowercase();
        let attributes = inside[name.len()..].trim_end_matches(['/', ' ']).to_owned();
        let is_known = [INLINE, BLOCKS, EMPTY]
            .iter()
            .any(|names| names.contains(&name.as_str()));
        // `<a card>` is a placeholder in a sentence, and not a link.
        let is_plausible = attributes.is_empty() || attributes.contains('=') || name == "color";
        if !is_known || !is_plausible {
            return None;
        }
        Some((
            Self {
                name,
                closing,
                attributes,
            },
            end + 2,
        ))
    }

    /// Whether it starts a new paragraph.
    pub fn is_block(&self) -> bool {
        BLOCKS.contains(&self.name.as_str())
    }

    /// The value of `name="…"`, or of `name: …` inside a style.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let lower_case = self.attributes.to_ascii_lowercase();
        for (at, _) in lower_case.match_indices(name) {
            let starts_word = lower_case[..at].ends_with([' ', '"', '\'', ';']);
            let after_name = self.attributes[at + name.len()..].trim_start();
            if starts_word && let Some(value) = after_name.strip_prefix(['=', ':']) {
                let value = value.trim_start();
                return match value.strip_prefix(['"', '\'']) {
                    Some(quoted) => quoted.split(['"', '\'']).next(),
                    None => value.split([';', '"', '\'', ' ']).next(),
                };
            }
        }
        None
    }

    /// Changes an emphasis to that of the text inside this tag.
    pub fn apply(&self, emphasis: &mut Emphasis) {
        match self.name.as_str() {
            "b" | "strong" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => emphasis.bold = true,
            "i" | "em" | "cite" => emphasis.italic = true,
            "u" => emphasis.underline = true,
            "s" | "del" | "strike" => emphasis.strike = true,
            "sc" => emphasis.small_caps = true,
            "code" => emphasis.family = Some("mono".into()),
            "small" => emphasis.scale *= 0.85,
            "big" => emphasis.scale *= 1.15,
            "sup" | "sub" => {
                emphasis.rise += emphasis.scale * if self.name == "sup" { 0.34 } else { -0.16 };
                emphasis.scale *= 0.68;
            }
            "color" => {
                let value = self.attributes.trim_matches([' ', '=', '"', '\'']);
                emphasis.color = Color::parse(value).or(emphasis.color);
            }
            _ => {}
        }
        // Nested tags would otherwise shrink words past reading.
        emphasis.scale = emphasis.scale.clamp(0.6, 1.5);
        emphasis.rise = emphasis.rise.clamp(-0.4, 0.6);
        emphasis.color = self
            .attribute("color")
            .and_then(Color::parse)
            .or(emphasis.color);
        emphasis.bold |= self
            .attribute("font-weight")
            .is_some_and(|weight| ["bold", "600", "700", "800"].contains(&weight));
        emphasis.italic |= self.attribute("font-style") == Some("italic");
        if let Some(family) = self.attribute("face") {
            emphasis.family = Some(family.into());
        }
    }
}

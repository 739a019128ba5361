//! The simple HTML that real sheets are full of. Anything else in angle brackets is text.

use super::Emphasis;
use crate::Color;

const LONGEST_TAG: usize = 300;

#[derive(Debug, Clone)]
pub(super) struct Tag {
    pub name: String,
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
    /// The tag that `text` starts with, and its length.
    pub fn read(text: &str) -> Option<(Self, usize)> {
        let rest = text.strip_prefix('<')?;
        let end = rest
            .bytes()
            .take(LONGEST_TAG)
            .position(|byte| byte == b'>' || byte == b'<')?;
        let inside = rest[..=end].strip_suffix('>')?;
        let (closing, inside) = inside
            .strip_prefix('/')
            .map_or((false, inside), |inside| (true, inside));
        let name = inside.split([' ', '/', '=']).next()?.to_ascii_lowercase();
        let attributes = inside[name.len()..].trim_end_matches(['/', ' ']).to_owned();
        let known = [INLINE, BLOCKS, EMPTY]
            .iter()
            .any(|names| names.contains(&name.as_str()));
        // `<a card>` is a placeholder in a sentence, and no link.
        let plausible = attributes.is_empty() || attributes.contains('=') || name == "color";
        (known && plausible).then_some((
            Self {
                name,
                closing,
                attributes,
            },
            end + 2,
        ))
    }

    pub fn is_block(&self) -> bool {
        BLOCKS.contains(&self.name.as_str())
    }

    /// The value of `name="…"`, or of `name: …` inside a style.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let lower = self.attributes.to_ascii_lowercase();
        lower.match_indices(name).find_map(|(at, _)| {
            let whole_word = lower[..at].ends_with([' ', '"', '\'', ';']);
            let value = self.attributes[at + name.len()..]
                .trim_start()
                .strip_prefix(['=', ':'])
                .filter(|_| whole_word)?;
            let value = value.trim_start();
            Some(match value.strip_prefix(['"', '\'']) {
                Some(quoted) => quoted.split(['"', '\'']).next()?,
                None => value.split([';', '"', '\'', ' ']).next()?,
            })
        })
    }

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
                emphasis.color = Color::parse(self.attributes.trim_matches([' ', '=', '"', '\'']))
                    .or(emphasis.color)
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

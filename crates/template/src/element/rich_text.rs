//! Reads a text slot's value as rich text, with its icons and the template's named colours and fonts.

use overhand_json::Json;
use overhand_paint::Color;
use overhand_paint::text::RichText;

use super::{Content, Resolver};
use crate::SlotText;
use crate::values::{Result, flag, optional};

/// What stands before and after a colour's name in markup.
const COLOR_TAGS: [(&str, &str); 4] = [
    ("<color ", ">"),
    ("color=", ">"),
    ("color=\"", "\""),
    ("color='", "'"),
];

impl Resolver<'_> {
    pub(super) fn rich_text(&mut self, json: &Json, content: &Content) -> Result<RichText> {
        // A title or a quotation may use a keyword as an ordinary word.
        let is_rules =
            json.get("max_lines").is_none() && optional(json, "italic", flag)? != Some(true);
        let with_keywords = optional(json, "keywords", flag)?.unwrap_or(is_rules);
        let markup = self.subject.assets.expand(&content.text, with_keywords);
        let markup = self.replace_color_names(markup);
        self.hash.text(&markup);

        let mut broken_icon = None;
        let mut find_icon = |name: &str, mention| match self.icon(name, mention, &content.place) {
            Ok(icon) => icon,
            Err(problem) => {
                broken_icon = Some(problem);
                None
            }
        };
        let mut text = RichText::parse(&markup, &mut find_icon);
        if let Some(problem) = broken_icon {
            return Err(problem);
        }
        self.replace_font_names(&mut text);
        Ok(text)
    }

    /// Gives the words that are bold, italic or coloured in a workbook the same emphasis.
    pub(super) fn add_cell_styles(
        &mut self,
        json: &Json,
        content: &Content,
        text: &mut RichText,
    ) -> Result<()> {
        let Some(styles) = self.subject.cell_styles else {
            return Ok(());
        };
        // A slot whose letters have a gradient has no one colour.
        let ink = self.colors.color_at(json, "color").ok().flatten();
        let slot = SlotText {
            text: &content.text,
            place: &content.place,
            ink: ink.unwrap_or(Color::BLACK),
            is_italic: optional(json, "italic", flag)? == Some(true),
        };
        let added = styles.lay_over(&slot, text);
        if !added.is_empty() {
            self.hash.text(&added);
        }
        Ok(())
    }

    /// Lets `<color …>` and `<font color="…">` use the template's named colours.
    fn replace_color_names(&self, mut markup: String) -> String {
        if !markup.contains("color") {
            return markup;
        }
        for (name, color) in &self.colors.0 {
            for (before, after) in COLOR_TAGS {
                let named = format!("{before}{name}{after}");
                markup = markup.replace(&named, &format!("{before}{color}{after}"));
            }
        }
        markup
    }

    /// Lets `<font face="…">` use the template's named fonts.
    fn replace_font_names(&self, text: &mut RichText) {
        for paragraph in &mut text.paragraphs {
            for span in &mut paragraph.spans {
                if let Some(name) = span.emphasis.family.as_deref()
                    && let Some(families) = self.fonts.get(name)
                    && let Some(family) = families.first()
                {
                    span.emphasis.family = Some(family.as_str().into());
                }
            }
        }
    }
}

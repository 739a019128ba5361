//! Names the parts of an SVG that cannot be drawn, which the parser drops without a word.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Problem};
use roxmltree::{Document, Node, ParsingOptions};

use crate::messages;

/// The elements that show something in other programs, and nothing here.
const UNDRAWN: [&str; 6] = [
    "foreignObject",
    "meshgradient",
    "meshGradient",
    "hatch",
    "solidcolor",
    "video",
];
/// How many characters of a lost text are quoted.
const QUOTED_LENGTH: usize = 40;
/// How many lost texts of one file are named.
const MOST_TEXTS: usize = 10;

/// A warning for each thing that the SVG `file` loses.
pub(super) fn find(file: &str, bytes: &[u8]) -> Vec<Problem> {
    let text = String::from_utf8_lossy(bytes);
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let Ok(document) = Document::parse_with_options(&text, options) else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    let mut elements = BTreeSet::new();
    for node in document.descendants().filter(Node::is_element) {
        let name = node.tag_name().name();
        // A switch has something to draw in place of what is not understood.
        let has_fallback = node
            .parent()
            .is_some_and(|parent| parent.tag_name().name() == "switch");
        if is_flowed_text(node) && !is_hidden(node) && warnings.len() < MOST_TEXTS {
            let words = words_in(node);
            if !words.is_empty() {
                let wording = messages::svg_has_flowed_text(file, &words);
                let warning = Problem::warning(Kind::BadImage, wording);
                warnings.push(warning.hint(messages::make_the_text_paths()));
            }
        } else if UNDRAWN.contains(&name) && !has_fallback && !is_hidden(node) {
            elements.insert(name);
        }
    }
    for element in elements {
        let warning = Problem::warning(Kind::BadImage, messages::svg_part_undrawn(file, element));
        warnings.push(warning.hint(messages::export_the_svg_as_png()));
    }
    warnings
}

/// Whether it is text that is poured into a shape. Newer programs also write each line's place, which can be drawn.
fn is_flowed_text(node: Node<'_, '_>) -> bool {
    match node.tag_name().name() {
        "flowRoot" | "textArea" => true,
        "text" => {
            let style = node.attribute("style").unwrap_or_default();
            let is_poured = style.contains("shape-inside:url") || style.contains("inline-size:");
            is_poured && !node.children().any(|line| line.has_attribute("y"))
        }
        _ => false,
    }
}

fn is_hidden(node: Node<'_, '_>) -> bool {
    node.ancestors().any(|element| {
        let style = element.attribute("style").unwrap_or_default();
        element.attribute("display") == Some("none") || style.contains("display:none")
    })
}

/// The first of the words in an element.
fn words_in(node: Node<'_, '_>) -> String {
    let texts = node.descendants().filter(Node::is_text);
    let words: Vec<&str> = texts
        .flat_map(|text| text.text().unwrap_or_default().split_whitespace())
        .take(QUOTED_LENGTH)
        .collect();
    words.join(" ").chars().take(QUOTED_LENGTH).collect()
}

//! Finds a text's title, and what goes with it.

use overhand_problem::{Kind, Problem};

use crate::document::{Block, Document, Words, markup_of};
use crate::messages;
use crate::source::Source;

const FENCE: &str = "---";
/// A longer first paragraph is the start of the rules, and no subtitle.
const LONGEST_SUBTITLE: usize = 160;

/// The length of the settings that some editors put between two lines of `---` at the top, if the text has them.
fn front_matter_length(text: &str) -> Option<usize> {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().filter(|line| line.trim_end() == FENCE)?;
    let mut length = first.len();
    for (index, line) in lines.enumerate() {
        length += line.len();
        if line.trim_end() == FENCE {
            return Some(length);
        }
        let continues_a_value = index > 0 && line.starts_with([' ', '-']);
        if setting_of(line).is_none() && !continues_a_value {
            return None;
        }
    }
    None
}

/// The key and the value in a line such as `title: Emberwood`.
fn setting_of(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    if key.is_empty() || key.contains(char::is_whitespace) {
        return None;
    }
    Some((key, value.trim().trim_matches(['"', '\''])))
}

/// Takes the title and subtitle from any front matter. It gives the text with blank lines in place of that, so that
/// every other byte keeps its position.
pub(super) fn read_front_matter(source: &mut Source<'_>, document: &mut Document) -> String {
    let text = source.text;
    let length = front_matter_length(text).unwrap_or(0);
    let mut start = 0;
    for line in text[..length].split_inclusive('\n') {
        let stretch = start..start + line.len();
        start = stretch.end;
        let Some((key, value)) = setting_of(line) else {
            continue;
        };
        let words = Words::new(markup_of(value), stretch);
        match key.to_lowercase().as_str() {
            "title" if !value.is_empty() => document.title = Some(words),
            "subtitle" if !value.is_empty() => document.subtitle = Some(words),
            _ => {
                let note = Problem::note(Kind::NotPrinted, messages::setting_is_not_printed(key))
                    .hint(messages::move_it_below());
                source.report(note, &words.stretch, "");
            }
        }
    }
    "\n".repeat(length) + &text[length..]
}

/// Moves a first heading of the top level into the title, with a short paragraph and a picture that follow it. The
/// highest heading that is left then gets level 1.
pub(super) fn take_from_blocks(document: &mut Document) {
    if let [Block::Heading { level: 1, words }, ..] = &document.blocks[..]
        && document
            .title
            .as_ref()
            .is_none_or(|title| title.markup == words.markup)
        && is_title(&document.blocks)
    {
        document.title = Some(words.clone());
        document.blocks.remove(0);
        while take_first_block(document) {
            document.blocks.remove(0);
        }
    }

    let highest = document
        .blocks
        .iter()
        .filter_map(level_of)
        .min()
        .unwrap_or(1);
    for block in &mut document.blocks {
        if let Block::Heading { level, .. } = block {
            *level -= highest - 1;
        }
    }
}

fn level_of(block: &Block) -> Option<usize> {
    match block {
        Block::Heading { level, .. } => Some(*level),
        _ => None,
    }
}

/// Whether the first heading is the title. Among several of its level, it is only if no text of its own follows it.
fn is_title(blocks: &[Block]) -> bool {
    let has_peers = blocks[1..].iter().any(|block| level_of(block) == Some(1));
    !has_peers || blocks.get(1).and_then(level_of) == Some(1)
}

/// Copies the first block to the title if it belongs there, and tells whether it did.
fn take_first_block(document: &mut Document) -> bool {
    match &document.blocks[..] {
        [
            Block::Paragraph(words),
            Block::Heading { .. } | Block::Images(_),
            ..,
        ] if document.subtitle.is_none() && words.stretch.len() <= LONGEST_SUBTITLE => {
            document.subtitle = Some(words.clone());
            true
        }
        [Block::Images(images), ..] if document.cover_picture.is_none() => match &images[..] {
            [only] if only.caption.markup.is_empty() && !only.address.contains(':') => {
                document.cover_picture = Some(only.clone());
                true
            }
            _ => false,
        },
        _ => false,
    }
}

//! Puts a new text in a cell whose words have styles, so that each word that stays keeps its own.

use crate::alignment::align;
use crate::detail::Style;

/// A part of a cell's old text that has one style.
pub(super) struct OldRun {
    pub text: String,
    pub style: Style,
}

/// A part of the new text.
pub(super) struct NewRun {
    pub text: String,
    /// The position of the old run whose style it has.
    pub like: usize,
}

/// Where an old run starts in the text that is shown.
struct Start {
    at: usize,
    run: usize,
}

/// Shares out `text` among the styles of the old runs, of which one at least is not struck out.
/// Those that are struck out, which the user has not seen, stay where they were.
pub(super) fn retyped(old: &[OldRun], text: &str) -> Vec<NewRun> {
    let mut shown = String::new();
    let mut starts = Vec::new();
    let mut struck = Vec::new();
    for (run, part) in old.iter().enumerate() {
        let start = Start {
            at: shown.len(),
            run,
        };
        if part.style.struck {
            struck.push(start);
        } else {
            starts.push(start);
            shown += &part.text;
        }
    }
    let run_at = |at: usize| {
        let position = starts
            .partition_point(|start| start.at <= at)
            .saturating_sub(1);
        starts.get(position).map_or(0, |start| start.run)
    };
    let plain = old.iter().position(|run| run.style == Style::default());
    let mut struck = struck.into_iter().peekable();
    let mut runs: Vec<NewRun> = Vec::new();
    let mut add = |like: usize, text: &str| match runs.last_mut() {
        Some(last) if last.like == like => last.text += text,
        _ => runs.push(NewRun {
            text: text.to_owned(),
            like,
        }),
    };
    for passage in align(&shown, text) {
        let start = passage.old.start;
        // Words that are added between two styles, or at an end, belong to neither.
        let is_between = passage.old.is_empty()
            && (start == 0 || start == shown.len() || run_at(start - 1) != run_at(start));
        let spans_styles = !passage.old.is_empty() && run_at(start) != run_at(passage.old.end - 1);
        let of_new_words = match plain {
            Some(plain) if is_between || spans_styles => plain,
            _ => run_at(start),
        };
        for (offset, character) in text[passage.new].char_indices() {
            let at = if passage.is_same {
                start + offset
            } else {
                start
            };
            while let Some(hidden) = struck.next_if(|hidden| hidden.at <= at) {
                add(hidden.run, &old[hidden.run].text);
            }
            let like = if passage.is_same {
                run_at(at)
            } else {
                of_new_words
            };
            add(like, character.encode_utf8(&mut [0; 4]));
        }
    }
    for hidden in struck {
        add(hidden.run, &old[hidden.run].text);
    }
    runs
}

/// Whether a cell's old runs have anything for a new text to keep.
pub(super) fn has_styles_to_keep(old: &[OldRun]) -> bool {
    old.iter()
        .any(|run| !run.style.struck && !run.text.trim().is_empty())
}

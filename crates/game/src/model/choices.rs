//! Makes a multiple choice of a question's right answer and its wrong ones.

use overhand_paint::Digester;

/// The letters that options get. A question with more options than this is left open.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One answer to choose from.
pub(super) struct Choice {
    pub letter: String,
    pub text: String,
    pub is_right: bool,
}

/// The answers in an order that depends only on their words and the question's, and so never on which is right.
pub(super) fn mixed(question: &str, right: &str, wrong: &[&str]) -> Vec<Choice> {
    let mut texts = wrong.to_vec();
    texts.push(right);
    texts.sort_by_cached_key(|text| Digester::default().text(question).text(text).finish().0);
    texts.dedup();
    if texts.len() < 2 || texts.len() > LETTERS.len() {
        return Vec::new();
    }
    let mut choices = Vec::new();
    for (text, letter) in texts.into_iter().zip(LETTERS.chars()) {
        choices.push(Choice {
            letter: letter.to_string(),
            text: text.to_owned(),
            is_right: text == right,
        });
    }
    choices
}

/// The wrong answers in a cell that holds them all. A mark that the right answer has too does not part them.
pub(super) fn listed<'a>(cell: &'a str, right: &str) -> Vec<&'a str> {
    for mark in ["\n", "|", ";", ", "] {
        if cell.contains(mark) && !right.contains(mark) {
            let answers = cell.split(mark).map(str::trim);
            return answers.filter(|answer| !answer.is_empty()).collect();
        }
    }
    vec![cell]
}

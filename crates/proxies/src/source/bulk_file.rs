//! Looks cards up in one of Scryfall's bulk files.

use std::path::Path;

use overhand_magic::{Search, bulk, language};
use overhand_project::files::shown;
use overhand_store as store;

use super::answer::{Answer, Question};
use crate::Result;

/// Answers all the questions in one pass over the file.
pub(super) fn look_up(file: &Path, questions: &[Question]) -> Result<Vec<Option<Answer>>> {
    let mut queries = Vec::new();
    let mut languages = Vec::new();
    for question in questions {
        queries.push(question.query.clone());
        if language::has_printings(question.language) {
            languages.push(question.language);
        }
    }
    languages.sort_unstable();
    languages.dedup();

    let name = shown(file);
    let mut search = Search::new(queries, languages);
    bulk::search(&name, store::open(file, &name)?, &mut search)?;

    let mut answers = Vec::new();
    for (index, question) in questions.iter().enumerate() {
        let answer = match search.found(index) {
            Some(card) => Answer::Found(Box::new(card.knowing(question.language))),
            None => Answer::Unknown(search.suggestion(index)),
        };
        answers.push(Some(answer));
    }
    Ok(answers)
}

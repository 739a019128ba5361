//! Keeps Scryfall's answers in the user's cache, and asks only for those that are missing or old.

use std::time::Duration;

use overhand_fetch::scryfall::{BATCH, Scryfall};
use overhand_magic::Query;

use super::answer::{Answer, Question};
use super::{Source, scryfall};

/// How long a card that was found is trusted.
const FOUND_LIFETIME: Duration = Duration::from_secs(7 * 24 * 3600);
/// How long it is trusted that a card does not exist.
const UNKNOWN_LIFETIME: Duration = Duration::from_secs(24 * 3600);

impl Source {
    /// Answers from the cache where it can. An old answer still serves if Scryfall cannot be reached.
    pub(super) fn ask_through_cache(
        &self,
        api: &Scryfall,
        questions: &[Question],
    ) -> Vec<Option<Answer>> {
        let mut answers = Vec::new();
        let mut stale = Vec::new();
        for (index, question) in questions.iter().enumerate() {
            let name = cache_name(question);
            let answer: Option<Answer> = api.cache.load(&name);
            if self.is_refreshing || is_stale(api, &name, answer.as_ref()) {
                stale.push(index);
            }
            answers.push(answer);
        }
        for (number, batch) in stale.chunks(BATCH).enumerate() {
            self.report_progress(number * BATCH, stale.len());
            self.renew_batch(api, questions, batch, &mut answers);
        }
        self.add_translations(api, questions, &mut answers);
        answers
    }

    /// Asks Scryfall the questions at the positions in `batch`, and stores its answers.
    fn renew_batch(
        &self,
        api: &Scryfall,
        questions: &[Question],
        batch: &[usize],
        answers: &mut [Option<Answer>],
    ) {
        let queries: Vec<Query> = batch
            .iter()
            .map(|&index| questions[index].query.clone())
            .collect();
        let mut fresh_answers = vec![None; batch.len()];
        self.attempt(|| scryfall::look_up(api, &queries, &mut fresh_answers));

        let mut cache_files = Vec::new();
        for (&index, answer) in batch.iter().zip(fresh_answers) {
            let Some(answer) = answer else { continue };
            if let Ok(bytes) = serde_json::to_vec(&answer) {
                cache_files.push((cache_name(&questions[index]), bytes));
            }
            answers[index] = Some(answer);
        }
        api.cache.put_all(cache_files);
    }

    /// Fetches the words of each card that lacks the language of its question.
    fn add_translations(
        &self,
        api: &Scryfall,
        questions: &[Question],
        answers: &mut [Option<Answer>],
    ) {
        for (index, answer) in answers.iter_mut().enumerate() {
            let question = &questions[index];
            if let Some(Answer::Found(card)) = answer
                && card.lacks(question.language)
            {
                self.report_progress(index, questions.len());
                self.attempt(|| scryfall::translate(api, card, question.language));
                if !card.lacks(question.language) {
                    api.cache.save(&cache_name(question), answer);
                }
            }
        }
    }
}

/// The name of an answer in the cache. All the languages of a card share it.
fn cache_name(question: &Question) -> String {
    Scryfall::key(&question.query.key())
}

fn is_stale(api: &Scryfall, name: &str, answer: Option<&Answer>) -> bool {
    let lifetime = match answer {
        Some(Answer::Found(_)) => FOUND_LIFETIME,
        Some(Answer::Unknown(_)) => UNKNOWN_LIFETIME,
        None => return true,
    };
    api.cache.age(name).is_none_or(|age| age > lifetime)
}

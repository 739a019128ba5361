//! Gives each line of a list its design, and looks up the cards that have none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use overhand_magic::{Query, Snapshot};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::names;

use super::writing::IdForm;
use super::{Designs, positions_used_by};
use crate::line::Line;
use crate::source::{Answer, Question, Source};
use crate::{Result, messages};

/// What the source said to each question.
struct Answers {
    by_question: BTreeMap<Question, Answer>,
    /// The ids of the printings that were found, by the slug of the card's name.
    printings: HashMap<String, BTreeSet<String>>,
}

impl Answers {
    /// Asks each question once, in the order of the lines.
    fn gather(line_questions: &[Option<Question>], source: &Source) -> Self {
        let mut seen = BTreeSet::new();
        let mut questions = Vec::new();
        for question in line_questions.iter().flatten() {
            if seen.insert(question) {
                questions.push(question.clone());
            }
        }
        let answers = source.ask(&questions);

        let mut by_question = BTreeMap::new();
        let mut printings = HashMap::<String, BTreeSet<String>>::new();
        for (question, answer) in questions.into_iter().zip(answers) {
            let Some(answer) = answer else { continue };
            if let Answer::Found(card) = &answer {
                let ids = printings.entry(names::slug(&card.name)).or_default();
                ids.insert(card.id.clone());
            }
            by_question.insert(question, answer);
        }
        Self {
            by_question,
            printings,
        }
    }

    /// When several printings of a card arrive together, none of them gets the id that is only its name.
    fn id_form(&self, card: &Snapshot) -> IdForm {
        if self.printings[&names::slug(&card.name)].len() > 1 {
            IdForm::NameAndPrinting
        } else {
            IdForm::Name
        }
    }
}

/// The designs that a line with none may not take over.
struct Reserved {
    /// Those that lines have.
    claimed: BTreeSet<usize>,
    /// Those that lines had when the list was last read, and may be about to carry to a new printing.
    earlier: BTreeSet<usize>,
}

impl Reserved {
    fn contains(&self, position: usize) -> bool {
        self.claimed.contains(&position) || self.earlier.contains(&position)
    }
}

impl Designs<'_> {
    /// Gives each line its design, looking up only the cards and languages that the designs lack.
    pub(crate) fn assign(
        &mut self,
        lines: &mut [Line],
        source: &Source,
        problems: &mut Vec<Problem>,
    ) {
        self.match_existing(lines);
        self.follow_known_printings(lines, problems);
        let questions: Vec<Option<Question>> = lines
            .iter()
            .map(|line| self.question_for(line, source))
            .collect();
        let answers = Answers::gather(&questions, source);

        let mut reserved = Reserved {
            claimed: positions_used_by(lines),
            earlier: lines.iter().filter_map(Line::earlier_design).collect(),
        };
        let mut unanswered = Vec::new();
        for (line, question) in lines.iter_mut().zip(&questions) {
            let Some(question) = question else { continue };
            let answer = answers.by_question.get(question);
            let outcome = match (answer, line.design) {
                (Some(Answer::Found(card)), Some(position)) if source.is_refreshing => {
                    self.replace_card(position, card)
                }
                (Some(Answer::Found(card)), Some(position)) => self.add_languages(position, card),
                (Some(Answer::Found(card)), None) => {
                    self.give_design(line, card, answers.id_form(card), &reserved)
                }
                (Some(Answer::Unknown(suggestion)), None) => {
                    Err(unknown_card(line, suggestion.as_deref()))
                }
                _ => Ok(()),
            };
            if let Err(problem) = outcome {
                problems.push(problem);
            }
            if let Some(position) = line.design {
                reserved.claimed.insert(position);
            }

            let is_unknown = matches!(answer, Some(Answer::Unknown(_)));
            let is_lacking = self
                .card_of(line)
                .is_none_or(|card| card.lacks(line.language));
            if source.is_refreshing || (is_lacking && !is_unknown) {
                unanswered.push(line.place.clone());
            }
        }
        if let Some(failure) = source.failure()
            && let Some(first) = unanswered.first()
        {
            problems.push(not_looked_up(failure, unanswered.len(), first));
        }
    }

    /// What must be looked up for a line, if anything.
    fn question_for(&self, line: &Line, source: &Source) -> Option<Question> {
        let language = line.language;
        let query = match self.card_of(line) {
            None => line.query.clone(),
            Some(card) => {
                let lacks_language = card.with_meld().any(|card| card.lacks(language));
                if !lacks_language && !source.is_refreshing {
                    return None;
                }
                card.query()
            }
        };
        Some(Question { query, language })
    }

    /// Gives each line the design that it had if that still fits, or else the existing design that fits it best.
    fn match_existing(&self, lines: &mut [Line]) {
        let mut by_name = HashMap::<String, Vec<usize>>::new();
        for (position, entry) in self.all.iter().enumerate() {
            for name in entry.design.data.keys() {
                by_name.entry(name).or_default().push(position);
            }
        }
        // The lines that name a printing choose first.
        let mut ordered: Vec<&mut Line> = lines.iter_mut().collect();
        ordered.sort_by_key(|line| !line.names_printing());

        // The key of the query that first took each design.
        let mut claims = HashMap::<usize, String>::new();
        for line in ordered {
            let query = &line.query;
            if let Some(earlier) = line.earlier_design()
                && query.is_answered_by(self.card_at(earlier)).is_some()
            {
                line.design = Some(earlier);
            } else if let Some(candidates) = by_name.get(&query.name_key()) {
                line.design = self.best_fit(query, candidates, &claims);
            } else {
                line.design = None;
            }
            if let Some(position) = line.design {
                claims.entry(position).or_insert_with(|| query.key());
            }
        }
    }

    /// The candidate that answers a query best. Of equals, it is the first that no different query has claimed.
    fn best_fit(
        &self,
        query: &Query,
        candidates: &[usize],
        claims: &HashMap<usize, String>,
    ) -> Option<usize> {
        let key = query.key();
        candidates
            .iter()
            .copied()
            .filter(|&position| query.is_answered_by(self.card_at(position)).is_some())
            .max_by_key(|&position| {
                let fit = query.is_answered_by(self.card_at(position));
                let is_free = claims.get(&position).is_none_or(|claim| *claim == key);
                (fit, is_free, Reverse(position))
            })
    }

    /// Gives a design to a line whose card has just been found.
    fn give_design(
        &mut self,
        line: &mut Line,
        found: &Snapshot,
        id_form: IdForm,
        reserved: &Reserved,
    ) -> Result<()> {
        let card = found.answering(&line.query);
        line.design = match line.earlier_design() {
            Some(from) if self.is_design_of(from, &card) => {
                Some(self.carry(from, &card, &reserved.claimed)?)
            }
            _ => self.reuse_or_create(card, id_form, reserved)?,
        };
        Ok(())
    }

    /// The design of this printing, or else a design of the same card that no line uses, or else a new one.
    ///
    /// There is none if the card's design may be a file that cannot be read.
    fn reuse_or_create(
        &mut self,
        card: Snapshot,
        id_form: IdForm,
        reserved: &Reserved,
    ) -> Result<Option<usize>> {
        if let Some(position) = self.position_of_printing(&card) {
            self.add_languages(position, &card)?;
            return Ok(Some(position));
        }
        let spare = (0..self.all.len())
            .find(|&position| !reserved.contains(position) && self.is_design_of(position, &card));
        if let Some(position) = spare {
            self.replace_card(position, &card)?;
            return Ok(Some(position));
        }
        if self.is_broken(&card) {
            return Ok(None);
        }
        self.create(card, id_form).map(Some)
    }
}

fn unknown_card(line: &Line, suggestion: Option<&str>) -> Problem {
    let name = &line.query.name;
    if line.is_added_token {
        return Problem::warning(Kind::UnknownCard, messages::token_not_found(name))
            .at(line.place.clone());
    }
    // A name that is nearly a card's is more likely a commander with a slip in it.
    if line.may_be_title && suggestion.is_none() {
        return Problem::note(Kind::SkippedRow, messages::read_as_title(name))
            .at(line.place.clone());
    }
    let hint = match suggestion {
        Some(suggestion) => messages::did_you_mean(suggestion),
        None => messages::check_spelling(),
    };
    Problem::error(Kind::UnknownCard, messages::unknown_card(name))
        .hint(hint)
        .at(line.place.clone())
}

/// The problem of a source that failed with `count` lines unanswered, the first of which is at `first`.
fn not_looked_up(failure: Problem, count: usize, first: &Place) -> Problem {
    if failure.kind != Kind::CannotFetch || !failure.is_error() {
        return failure.or_at(first);
    }
    let wording = messages::cards_not_looked_up(count, failure.wording().clone());
    Problem::error(Kind::CannotFetch, wording)
        .hint(messages::run_again_online())
        .at(first.clone())
}

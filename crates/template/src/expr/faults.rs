//! Turns the failure of an expression into a problem for the user.

use std::error::Error as _;
use std::fmt;

use minijinja::{Error, ErrorKind};
use overhand_problem::{Kind, Problem, Text};

use super::engine::{FILTERS, FUNCTIONS};
use crate::messages;

/// How many characters of an expression a problem quotes.
const QUOTED_LENGTH: usize = 80;

/// Carries a reason of our own through MiniJinja, so that it can still be translated afterwards.
#[derive(Debug)]
struct Refusal(Text);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for Refusal {}

/// The error with which one of our filters or functions refuses its input.
pub(super) fn refusal(reason: Text) -> Error {
    Error::new(ErrorKind::InvalidOperation, reason.english()).with_source(Refusal(reason))
}

pub(super) fn too_large() -> Error {
    refusal(messages::result_too_large())
}

/// Says that the expression `source` cannot be worked out.
pub(super) fn bad_expression(source: &str, reason: Text) -> Problem {
    let start: String = source.trim().chars().take(QUOTED_LENGTH).collect();
    Problem::error(
        Kind::BadExpression,
        messages::bad_expression(&start, reason),
    )
}

/// The problem for an error that MiniJinja gave while it compiled or ran `source`.
pub(super) fn from_engine(source: &str, error: &Error) -> Problem {
    if let Some(Refusal(reason)) = error.source().and_then(|cause| cause.downcast_ref()) {
        return bad_expression(source, reason.clone());
    }
    match error.kind() {
        ErrorKind::OutOfFuel => bad_expression(source, messages::too_many_steps()),
        ErrorKind::UnknownFilter | ErrorKind::UnknownFunction => {
            // The detail starts with the unknown name, after the word "filter" if it is one.
            let detail = error.detail().unwrap_or_default();
            let name = detail.trim_start_matches("filter ").split(' ').next();
            let known = FILTERS.into_iter().chain(FUNCTIONS);
            bad_expression(source, Text::verbatim(detail)).among(name.unwrap_or_default(), known)
        }
        kind => match error.detail() {
            Some(detail) => bad_expression(source, Text::verbatim(detail)),
            None => bad_expression(source, Text::verbatim(kind)),
        },
    }
}

#[cfg(test)]
mod tests {
    use overhand_problem::{Language, Place};

    use crate::{Condition, Fields};

    #[test]
    fn a_reason_of_our_own_is_translated_after_passing_through_the_engine() {
        for source in ["fade('x', 1)", "a {{ fade('x', 1) }}"] {
            let condition = Condition::new(source, Place::file("t")).unwrap();
            let Err(problem) = condition.test(&Fields::default(), None) else {
                panic!("{source} was worked out");
            };
            assert_eq!(problem.args["reason"], "`x` is not a colour");
            let spanish = problem.wording().in_language(Language::Spanish);
            assert!(spanish.ends_with("`x` no es un color"), "{spanish}");
        }
    }
}

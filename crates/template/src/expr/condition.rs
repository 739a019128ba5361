//! An expression that stands alone, outside any template.

use overhand_json::{Json, Value};
use overhand_problem::{Place, Problem};

use super::{Programs, ReadLog, Scope, is_true};
use crate::Fields;

/// A test on a card, such as `cost > 2 and type == "unit"`.
pub struct Condition {
    programs: Programs,
    source: Json,
}

impl Condition {
    /// Compiles a test that is written at `place`.
    pub fn new(source: &str, place: Place) -> Result<Self, Problem> {
        let source = Json {
            value: Value::String(source.into()),
            place,
        };
        let mut programs = Programs::default();
        programs.add_bare(&source)?;
        Ok(Self { programs, source })
    }

    /// Whether the card passes, and a warning if the test read a column that the card lacks.
    pub fn test(
        &self,
        model: &Fields,
        log: Option<&ReadLog>,
    ) -> Result<(bool, Option<Problem>), Problem> {
        let outcome = Scope::new(&self.programs, model, log).condition(&self.source)?;
        Ok((is_true(&outcome.value), outcome.unknown))
    }
}

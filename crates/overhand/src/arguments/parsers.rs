//! Readers of options' values, in the forms that clap takes.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use overhand_problem::Text;

/// Reads the name of one of `choices`, which the help lists.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let names = choices.map(|(name, _)| name);
    PossibleValuesParser::new(names).map(move |typed| {
        overhand_jobs::one_of(&choices)(&typed).expect("clap lets only these names through")
    })
}

/// Adapts a parser that fails with a phrase for what it expected, so that it fails with a whole sentence.
pub(super) fn expecting<T>(
    parse: fn(&str) -> Result<T, Text>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |typed| parse(typed).map_err(|expected| format!("expected {}", expected.english()))
}

/// Reads a finite number above 0.
pub(super) fn positive(typed: &str) -> Result<f64, &'static str> {
    match typed.parse::<f64>() {
        Ok(number) if number.is_finite() && number > 0.0 => Ok(number),
        _ => Err("expected a number above 0"),
    }
}

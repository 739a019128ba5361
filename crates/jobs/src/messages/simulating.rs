//! What `simulate` says.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn with_the_variant(variant: &str, problem: Text) {
        en: "with `--variant {variant}`: {problem}",
        es: "con `--variant {variant}`: {problem}",
    }
}

//! The advice that any problem may carry.

use crate::Text;

crate::messages! {
    pub(crate) fn did_you_mean(suggestion: &str) {
        en: "did you mean `{suggestion}`?",
        es: "¿querías decir `{suggestion}`?",
    }

    pub(crate) fn choose_from(choices: &str) {
        en: "choose from: {choices}",
        es: "elige entre: {choices}",
    }

    pub(crate) fn summary_and_advice(summary: Text, advice: Text) {
        en: "{summary}; {advice}",
        es: "{summary}; {advice}",
    }
}

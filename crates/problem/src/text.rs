//! Sentences for the user, in every language that Overhand speaks.
//!
//! Each crate declares its sentences with [`messages!`](crate::messages), which makes a function of each. A sentence
//! that lacks a language, or that names an argument which it does not have, does not compile.

use std::fmt::Display;

/// A language that problems are worded in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// The language of the command line and of reports.
    English,
    /// The studio's other language.
    Spanish,
}

/// One message with its arguments, ready to be put into words.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Text {
    id: &'static str,
    english: &'static str,
    spanish: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// What stands for one `{name}` of a message.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A name, a number or anything else that is the same in every language.
    Plain(String),
    /// Words of Overhand's own, such as a reason.
    Worded(Text),
    /// Several such words, with commas between them.
    Listed(Vec<Text>),
}

/// A value that can be a message's argument.
pub trait ToArgument {
    /// A copy of the value, to keep in a [`Text`].
    fn to_argument(&self) -> Argument;
}

impl<T: Display + ?Sized> ToArgument for T {
    fn to_argument(&self) -> Argument {
        Argument::Plain(self.to_string())
    }
}

impl ToArgument for Text {
    fn to_argument(&self) -> Argument {
        Argument::Worded(self.clone())
    }
}

/// Several texts as one argument, with commas between them.
#[derive(Debug, Clone)]
pub struct Texts(pub Vec<Text>);

impl ToArgument for Texts {
    fn to_argument(&self) -> Argument {
        Argument::Listed(self.0.clone())
    }
}

impl Argument {
    /// The argument in one language.
    pub fn in_language(&self, language: Language) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Worded(text) => text.in_language(language),
            Self::Listed(texts) => {
                let words: Vec<String> = texts
                    .iter()
                    .map(|text| text.in_language(language))
                    .collect();
                words.join(", ")
            }
        }
    }
}

impl Text {
    /// Only [`messages!`](crate::messages) calls this, since it checks the patterns.
    #[doc(hidden)]
    pub fn from_patterns(
        id: &'static str,
        english: &'static str,
        spanish: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self {
            id,
            english,
            spanish,
            arguments,
        }
    }

    /// Words that are not ours to translate, such as a file's content or what another program said.
    pub fn verbatim(words: impl Display) -> Self {
        Self::from_patterns(
            "verbatim",
            "{words}",
            "{words}",
            vec![("words", words.to_argument())],
        )
    }

    /// The name under which the message was declared.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Each argument with its name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// The text in English.
    pub fn english(&self) -> String {
        self.in_language(Language::English)
    }

    /// The text in one language. Braces in an argument stay as they are.
    pub fn in_language(&self, language: Language) -> String {
        let mut rest = match language {
            Language::English => self.english,
            Language::Spanish => self.spanish,
        };
        let mut words = String::new();
        while let Some(brace) = rest.find(['{', '}']) {
            words += &rest[..brace];
            rest = &rest[brace..];
            let placeholder = rest
                .strip_prefix('{')
                .and_then(|inside| inside.split_once('}'));
            if let Some((name, after)) = placeholder
                && let Some(value) = self.value_of(name, language)
            {
                words += &value;
                rest = after;
            } else {
                // A pattern writes a brace of its own twice.
                words += &rest[..1];
                let is_doubled = rest.starts_with("{{") || rest.starts_with("}}");
                rest = &rest[if is_doubled { 2 } else { 1 }..];
            }
        }
        words + rest
    }

    fn value_of(&self, name: &str, language: Language) -> Option<String> {
        let (_, argument) = self.arguments.iter().find(|(own, _)| *own == name)?;
        Some(argument.in_language(language))
    }
}

/// Declares messages. Each becomes a function that takes its arguments and gives a [`Text`].
///
/// The patterns are those of `format!`, with `{name}` for an argument. An argument is anything that can be displayed,
/// another [`Text`], or [`Texts`]. Its name is the key under which a report lists it in `args`.
///
/// ```
/// overhand_problem::messages! {
///     pub fn no_file(file: &str) {
///         en: "there is no file `{file}`",
///         es: "no existe el archivo `{file}`",
///     }
/// }
/// assert_eq!(no_file("a.csv").english(), "there is no file `a.csv`");
/// ```
#[macro_export]
macro_rules! messages {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis fn $id:ident($($name:ident: $type:ty),* $(,)?) {
            en: $english:literal,
            es: $spanish:literal $(,)?
        }
    )*) => {$(
        #[doc = concat!("The message \"", $english, "\".")]
        $(#[$attribute])*
        $visibility fn $id($($name: $type),*) -> $crate::Text {
            #[allow(unused_imports, reason = "a message may have no arguments")]
            use $crate::ToArgument as _;
            // The compiler checks here that each pattern names only these arguments.
            #[allow(unused_variables, reason = "an argument may be only for the report")]
            let _check = || {
                $(let $name = "";)*
                _ = format_args!($english);
                _ = format_args!($spanish);
            };
            let arguments = vec![$((stringify!($name), $name.to_argument())),*];
            $crate::Text::from_patterns(stringify!($id), $english, $spanish, arguments)
        }
    )*};
}

#[cfg(test)]
mod tests {
    use super::*;

    messages! {
        fn cannot(file: &str, reason: Text) {
            en: "cannot read `{file}` in {{ }}: {reason}",
            es: "no se puede leer `{file}` en {{ }}: {reason}",
        }

        fn too_long(limit: usize) {
            en: "it is over {limit}",
            es: "supera {limit}",
        }
    }

    #[test]
    fn a_text_inside_another_is_translated_and_braces_in_an_argument_stay() {
        let text = cannot("{reason}", too_long(3));
        assert_eq!(
            text.english(),
            "cannot read `{reason}` in { }: it is over 3"
        );
        assert_eq!(
            text.in_language(Language::Spanish),
            "no se puede leer `{reason}` en { }: supera 3"
        );
        assert_eq!(text.id(), "cannot");
    }
}

//! A game's own shorthand in rich text: tokens that stand for icons or words, and keywords with reminders.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::{Settings, in_language};

use crate::Result;

#[derive(Default)]
pub struct Vocabulary {
    /// The longest first, so that `$$` wins over `$`.
    terms: Vec<Term>,
}

struct Term {
    typed: String,
    meaning: Meaning,
}

enum Meaning {
    Token(String),
    /// Its name in this language, and its reminder.
    Keyword(String, String),
}

fn missing_translation(name: &str, language: &str, texts: &Json) -> Problem {
    let problem = Problem::warning(
        Kind::MissingTranslation,
        "`{name}` has no `{language}` text",
    );
    problem
        .with("name", name)
        .with("language", language)
        .at(texts.place.clone())
}

impl Vocabulary {
    pub fn read(settings: &Settings, language: &str, problems: &mut Vec<Problem>) -> Result<Self> {
        let mut wording = |name: &str, texts: &Json| -> Result<String> {
            let Ok([first, ..]) = texts.object() else {
                return Ok(texts.string()?.to_owned());
            };
            let text = in_language(texts, language).unwrap_or_else(|| {
                problems.push(missing_translation(name, language, texts));
                in_language(texts, &settings.language).unwrap_or(&first.value)
            });
            Ok(text.string()?.to_owned())
        };
        let section = |name| settings.json.get(name).map_or(Ok(&[][..]), Json::object);
        let (mut terms, mut lacking) = (Vec::new(), Vec::new());
        for token in section("tokens")? {
            let markup = match token.value.get("icon") {
                Some(icon) => format!("{{icon:{}}}", icon.string()?),
                None => wording(&token.key, token.value.get("text").unwrap_or(&token.value))?,
            };
            terms.push(Term {
                typed: token.key.to_string(),
                meaning: Meaning::Token(markup),
            });
        }
        for keyword in section("keywords")? {
            let (key, json) = (&*keyword.key, &keyword.value);
            let name = json
                .get("name")
                .and_then(|names| in_language(names, language))
                .map_or(Ok(key), Json::string)?;
            let reminder = json
                .get("reminder")
                .or(json.get("name").is_none().then_some(json));
            let is_untranslated = name != key && language != settings.language;
            let plain = reminder
                .filter(|text| is_untranslated && text.string().is_ok_and(|text| !text.is_empty()));
            lacking.extend(plain.map(|text| missing_translation(key, language, text)));
            let reminder = reminder.map_or(Ok(String::new()), |texts| wording(key, texts))?;
            // Text that falls back to the game's own language keeps its own word.
            for typed in [name].into_iter().chain((name != key).then_some(key)) {
                terms.push(Term {
                    typed: typed.to_owned(),
                    meaning: Meaning::Keyword(typed.to_owned(), reminder.clone()),
                });
            }
        }
        problems.extend(lacking);
        terms.retain(|term| !term.typed.is_empty());
        terms.sort_by_key(|term| std::cmp::Reverse(term.typed.len()));
        Ok(Self { terms })
    }

    /// One pass, so that what a token stands for is never taken for another.
    pub fn expand(&self, markup: &str, with_keywords: bool) -> String {
        let (mut out, mut at, mut reminded) = (String::with_capacity(markup.len()), 0, Vec::new());
        while let Some(next) = markup[at..]
            .chars()
            .next()
            .filter(|_| !self.terms.is_empty())
        {
            let (before, rest) = markup.split_at(at);
            let is_wanted =
                |term: &&Term| with_keywords || matches!(term.meaning, Meaning::Token(_));
            let Some(term) = self
                .terms
                .iter()
                .filter(is_wanted)
                .find(|term| stands_at(&term.typed, before, rest))
            else {
                let length = markup_length(rest).unwrap_or(next.len_utf8());
                out += &rest[..length];
                at += length;
                continue;
            };
            at += term.typed.len();
            match &term.meaning {
                Meaning::Token(meaning) => out += meaning,
                Meaning::Keyword(name, reminder) => {
                    let number = number_at(&markup[at..]);
                    let after = &markup[at + number.len()..];
                    let (stop, after) = after.split_at(usize::from(after.starts_with(['.', ':'])));
                    let (marks, after) =
                        after.split_at(after.len() - after.trim_start_matches('*').len());
                    at = markup.len() - after.len();
                    out.extend(["<b>", name, number, stop, "</b>", marks]);
                    if !reminder.is_empty()
                        && !reminded.contains(&name)
                        && !after.trim_start_matches([' ', '*', '_']).starts_with('(')
                    {
                        out.extend([
                            " <i>(",
                            &self.expand(&reminder.replace("{n}", number.trim()), false),
                            ")</i>",
                        ]);
                    }
                    reminded.push(name);
                }
            }
        }
        out + &markup[at..]
    }
}

/// Whether `rest` starts with `typed`, and not in the middle of a word.
fn stands_at(typed: &str, before: &str, rest: &str) -> bool {
    // Scripts without spaces have no middle of a word to speak of.
    let is_letter = |c: Option<char>| c.is_some_and(|c| c.is_alphabetic() && c < '\u{2e80}');
    rest.strip_prefix(typed).is_some_and(|after| {
        !(is_letter(typed.chars().next()) && is_letter(before.chars().next_back())
            || is_letter(typed.chars().next_back()) && is_letter(after.chars().next()))
    })
}

/// The length of an icon, tag or entity at the start, inside which nothing is replaced.
fn markup_length(text: &str) -> Option<usize> {
    let (close, longest) = match text.as_bytes() {
        [b'{', ..] => (b'}', 70),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => (b'>', 200),
        [b'&', b'#' | b'a'..=b'z', ..] => (b';', 10),
        _ => return None,
    };
    text.bytes()
        .take(longest)
        .position(|byte| byte == close)
        .map(|end| end + 1)
}

/// The ` 2` of "Armor 2".
fn number_at(text: &str) -> &str {
    let digits = text.strip_prefix(' ').map_or(0, |rest| {
        rest.bytes().take_while(u8::is_ascii_digit).count()
    });
    if digits == 0 { "" } else { &text[..=digits] }
}

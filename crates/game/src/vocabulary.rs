//! A game's own shorthand in rich text: tokens that stand for icons or words, and keywords with reminders.

use std::collections::BTreeMap;

use overhand_json::{Json, Member};
use overhand_problem::{Kind, Problem};
use overhand_project::settings::{Settings, in_language};

use crate::{Result, messages};

/// The tokens and keywords of one language.
#[derive(Default)]
pub struct Vocabulary {
    /// The longest first, so that `$$` wins over `$`.
    terms: Vec<Term>,
    /// The reminder of each keyword that has one, by the keyword's name in this language.
    reminders: BTreeMap<String, String>,
}

/// What becomes of the keywords in a text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keywords {
    Plain,
    Bold,
    WithReminders,
}

struct Term {
    typed: String,
    meaning: Meaning,
}

enum Meaning {
    Token { markup: String },
    Keyword { reminder: String },
}

/// Reads the terms of `game.json` in one language.
struct TermReader<'a> {
    own_language: &'a str,
    language: &'a str,
    terms: Vec<Term>,
    reminders: BTreeMap<String, String>,
    problems: &'a mut Vec<Problem>,
}

impl TermReader<'_> {
    /// A text, or what an object of texts by language has for this one.
    fn wording(&mut self, name: &str, texts: &Json) -> Result<String> {
        let Ok([first, ..]) = texts.object() else {
            return Ok(texts.string()?.to_owned());
        };
        let text = match in_language(texts, self.language) {
            Some(text) => text,
            None => {
                self.warn_of_missing_translation(name, texts);
                in_language(texts, self.own_language).unwrap_or(&first.value)
            }
        };
        Ok(text.string()?.to_owned())
    }

    fn warn_of_missing_translation(&mut self, name: &str, texts: &Json) {
        let wording = messages::term_is_untranslated(name, self.language);
        self.problems
            .push(Problem::warning(Kind::MissingTranslation, wording).at(texts.place.clone()));
    }

    fn add_token(&mut self, token: &Member) -> Result<()> {
        let markup = match token.value.get("icon") {
            Some(icon) => format!("{{icon:{}}}", icon.string()?),
            None => self.wording(&token.key, token.value.get("text").unwrap_or(&token.value))?,
        };
        self.terms.push(Term {
            typed: token.key.to_string(),
            meaning: Meaning::Token { markup },
        });
        Ok(())
    }

    /// A keyword's value is its reminder, or an object with its `name` by language and its `reminder`.
    fn add_keyword(&mut self, keyword: &Member) -> Result<()> {
        let key = &*keyword.key;
        let names = keyword.value.get("name");
        let name = match names.and_then(|names| in_language(names, self.language)) {
            Some(name) => name.string()?,
            None => key,
        };
        let mut texts = keyword.value.get("reminder");
        if texts.is_none() && names.is_none() {
            texts = Some(&keyword.value);
        }
        let mut reminder = String::new();
        if let Some(texts) = texts {
            let is_name_translated = name != key && self.language != self.own_language;
            if is_name_translated && texts.string().is_ok_and(|text| !text.is_empty()) {
                self.warn_of_missing_translation(key, texts);
            }
            reminder = self.wording(key, texts)?;
        }
        if !reminder.is_empty() {
            self.reminders.insert(name.to_owned(), reminder.clone());
        }
        let mut spellings = vec![name];
        if name != key {
            // A text that falls back to the game's own language has the keyword's own name.
            spellings.push(key);
        }
        for typed in spellings {
            self.terms.push(Term {
                typed: typed.to_owned(),
                meaning: Meaning::Keyword {
                    reminder: reminder.clone(),
                },
            });
        }
        Ok(())
    }
}

impl Vocabulary {
    /// Reads the `tokens` and `keywords` of `game.json`.
    pub fn read(settings: &Settings, language: &str, problems: &mut Vec<Problem>) -> Result<Self> {
        let mut reader = TermReader {
            own_language: &settings.language,
            language,
            terms: Vec::new(),
            reminders: BTreeMap::new(),
            problems,
        };
        if let Some(tokens) = settings.json.get("tokens") {
            for token in tokens.object()? {
                reader.add_token(token)?;
            }
        }
        if let Some(keywords) = settings.json.get("keywords") {
            for keyword in keywords.object()? {
                reader.add_keyword(keyword)?;
            }
        }
        let mut terms = reader.terms;
        terms.retain(|term| !term.typed.is_empty());
        terms.sort_by_key(|term| std::cmp::Reverse(term.typed.len()));
        Ok(Self {
            terms,
            reminders: reader.reminders,
        })
    }

    /// The name and the reminder of each keyword that has one, in the order of their names.
    pub fn keywords(&self) -> &BTreeMap<String, String> {
        &self.reminders
    }

    /// Replaces the terms in some markup, as a card shows them.
    pub fn expand(&self, markup: &str, with_keywords: bool) -> String {
        let keywords = if with_keywords {
            Keywords::WithReminders
        } else {
            Keywords::Plain
        };
        self.replace_terms(markup, keywords)
    }

    /// Replaces the tokens in some markup, and only sets its keywords in bold.
    pub fn expand_without_reminders(&self, markup: &str) -> String {
        self.replace_terms(markup, Keywords::Bold)
    }

    /// Makes one pass, so that what a token stands for is never taken for another.
    fn replace_terms(&self, markup: &str, keywords: Keywords) -> String {
        if self.terms.is_empty() {
            return markup.to_owned();
        }
        let mut out = String::with_capacity(markup.len());
        let mut reminded: Vec<&str> = Vec::new();
        let mut rest = markup;
        while let Some(next) = rest.chars().next() {
            let before = &markup[..markup.len() - rest.len()];
            let term = self.terms.iter().find(|term| {
                let is_wanted =
                    keywords != Keywords::Plain || matches!(term.meaning, Meaning::Token { .. });
                is_wanted && stands_at(&term.typed, before, rest)
            });
            let Some(term) = term else {
                let length = markup_length(rest).unwrap_or(next.len_utf8());
                out += &rest[..length];
                rest = &rest[length..];
                continue;
            };
            rest = &rest[term.typed.len()..];
            match &term.meaning {
                Meaning::Token { markup } => out += markup,
                Meaning::Keyword { reminder } => {
                    // Only a keyword's first use in a text has its reminder.
                    let reminder = if keywords == Keywords::Bold || reminded.contains(&&*term.typed)
                    {
                        ""
                    } else {
                        reminder
                    };
                    rest = self.write_keyword(&term.typed, reminder, rest, &mut out);
                    reminded.push(&term.typed);
                }
            }
        }
        out
    }

    /// Writes a keyword in bold, together with the number and the stop that follow it, and then its reminder unless the
    /// text has its own in brackets. Gives what is left of `rest`.
    fn write_keyword<'a>(
        &self,
        name: &str,
        reminder: &str,
        rest: &'a str,
        out: &mut String,
    ) -> &'a str {
        let number = number_at(rest);
        let rest = &rest[number.len()..];
        let (stop, rest) = rest.split_at(usize::from(rest.starts_with(['.', ':'])));
        let (stars, rest) = rest.split_at(rest.len() - rest.trim_start_matches('*').len());
        out.extend(["<b>", name, number, stop, "</b>", stars]);
        let has_own_reminder = rest.trim_start_matches([' ', '*', '_']).starts_with('(');
        if !reminder.is_empty() && !has_own_reminder {
            let reminder = self.expand(&reminder.replace("{n}", number.trim()), false);
            out.extend([" <i>(", &reminder, ")</i>"]);
        }
        rest
    }
}

/// Whether `rest` starts with `typed`, and not in the middle of a word.
fn stands_at(typed: &str, before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix(typed) else {
        return false;
    };
    // Chinese, Japanese and Korean have no spaces between words, so their characters do not count as letters here.
    let is_letter = |letter: Option<char>| {
        letter.is_some_and(|letter| letter.is_alphabetic() && letter < '\u{2e80}')
    };
    let continues_a_word = is_letter(before.chars().next_back()) && is_letter(typed.chars().next());
    let is_continued = is_letter(typed.chars().next_back()) && is_letter(after.chars().next());
    !continues_a_word && !is_continued
}

/// The length of an icon, tag or entity at the start, inside which nothing is replaced.
fn markup_length(text: &str) -> Option<usize> {
    let (close, longest) = match text.as_bytes() {
        [b'{', ..] => (b'}', 70),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => (b'>', 200),
        [b'&', b'#' | b'a'..=b'z', ..] => (b';', 10),
        _ => return None,
    };
    let end = text.bytes().take(longest).position(|byte| byte == close)?;
    Some(end + 1)
}

/// The space and the number at the start of a text, such as the ` 2` of "Armor 2".
fn number_at(text: &str) -> &str {
    let after_space = text.strip_prefix(' ').unwrap_or_default();
    let digits = after_space.bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 { "" } else { &text[..=digits] }
}

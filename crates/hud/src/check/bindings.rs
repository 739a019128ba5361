//! Checks a layout's state keys, and the texts in it that name a key, a picture or a variant.

use std::collections::BTreeMap;

use overhand_json::Member;
use overhand_problem::{Kind, Problem};

use super::{Context, lenient};
use crate::layout::{Scope, ValueType};
use crate::messages;
use crate::shape::Mention;
use crate::text::{Piece, is_name, pieces};

/// The keys that every seat has without their being declared.
const SEAT_FACTS: [&str; 3] = ["id", "name", "hand"];

impl Mention {
    fn text(&self) -> &str {
        self.json.string().unwrap_or_default()
    }

    /// The keys that it reads, as they are written.
    pub(super) fn keys(&self) -> Vec<&str> {
        if self.format == "key" {
            return vec![self.text()];
        }
        let mut keys = Vec::new();
        for piece in pieces(self.text()) {
            if let Piece::Binding { key, .. } = piece {
                keys.push(key);
            }
        }
        keys
    }

    /// Gives a problem the place of this text, and the widget that it is in.
    pub(super) fn locate(&self, mut problem: Problem) -> Problem {
        problem.slot.clone_from(&self.widget);
        problem.at(self.json.place.clone())
    }
}

/// Checks that the game has the picture or the variant that a text names.
pub(super) fn check_mention(mention: &Mention, context: Context<'_>) -> Option<Problem> {
    let text = mention.text();
    match mention.format {
        // What a binding will give is not known yet, so only its fallback can be checked.
        "image" => match pieces(text)[..] {
            [Piece::Binding { fallback: "", .. }] => None,
            [Piece::Binding { fallback, .. }] => context.pictures.refusal(fallback),
            _ => context.pictures.refusal(text),
        },
        "variant" if !context.variants.iter().any(|variant| variant == text) => {
            let problem = Problem::warning(
                Kind::UnknownVariant,
                messages::layout_names_no_variant(text),
            );
            Some(problem.among(text, context.variants.iter().map(String::as_str)))
        }
        _ => None,
    }
}

/// The scope that a member of `state` declares.
pub(super) fn scope_of(declaration: &Member) -> Scope {
    if lenient::string(&declaration.value, "scope") == Some("seat") {
        Scope::Seat
    } else {
        Scope::Table
    }
}

/// Gives the first fault of a member of `state`, if it has one.
pub(super) fn check_declaration(declaration: &Member) -> Option<Problem> {
    let name = &*declaration.key;
    if !is_name(name) || name.starts_with("seat.") {
        let problem = Problem::error(Kind::BadShape, messages::bad_key_name(name));
        return Some(
            problem
                .hint(messages::use_plain_key_name())
                .at(declaration.key_place.clone()),
        );
    }
    if let Some(private) = declaration.value.get("private")
        && private.boolean() == Ok(true)
        && scope_of(declaration) != Scope::Seat
    {
        let problem = Problem::error(Kind::BadShape, messages::only_seat_keys_are_private());
        return Some(
            problem
                .hint(messages::give_it_seat_scope())
                .at(private.place.clone()),
        );
    }
    let kind: ValueType = lenient::word(&declaration.value, "type")?;
    let default = declaration.value.get("default")?;
    if kind.admits(&default.to_value()) {
        return None;
    }
    let mut problem = default.expected(kind.described());
    problem.kind = Kind::BadShape;
    Some(problem)
}

/// Checks that a key, as a binding writes it, is declared with the scope that it is read in.
pub(super) fn check_binding(written: &str, declared: &BTreeMap<&str, Scope>) -> Option<Problem> {
    let name = written.strip_prefix("seat.").unwrap_or(written);
    let read_as = if written.starts_with("seat.") {
        Scope::Seat
    } else {
        Scope::Table
    };
    let problem = match declared.get(name) {
        Some(scope) if *scope == read_as => return None,
        None if read_as == Scope::Seat && SEAT_FACTS.contains(&name) => return None,
        Some(Scope::Seat) => Problem::warning(Kind::WrongScope, messages::key_is_per_seat(name))
            .hint(messages::read_it_with_seat(name)),
        Some(Scope::Table) => {
            Problem::warning(Kind::WrongScope, messages::key_is_for_the_table(name))
                .hint(messages::read_it_without_seat())
        }
        None => Problem::warning(Kind::UndeclaredKey, messages::undeclared_key(name))
            .hint(messages::declare_the_key())
            .suggest(name, declared.keys().copied()),
    };
    Some(problem)
}

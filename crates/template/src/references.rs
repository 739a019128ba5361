//! The names that a template's expressions mention, such as `colors.ink`, found without running them.

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem};

/// Calls `visit` with each name that follows `section.`, and the string that holds it.
pub(crate) fn each<'a>(json: &'a Json, section: &str, visit: &mut impl FnMut(&'a str, &'a Json)) {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    match &json.value {
        Value::String(text) => {
            for (at, _) in text.match_indices(section) {
                let (before, after) = (&text[..at], text[at + section.len()..].strip_prefix('.'));
                let name = after
                    .and_then(|after| after.split(|c| !is_name(c)).next())
                    .unwrap_or_default();
                if !name.is_empty() && !before.ends_with(|c| is_name(c) || "./".contains(c)) {
                    visit(name, json);
                }
            }
        }
        Value::Array(items) => items.iter().for_each(|item| each(item, section, visit)),
        _ => json
            .members()
            .iter()
            .for_each(|member| each(&member.value, section, visit)),
    }
}

/// A section's members, each after those that it mentions, whichever file it came from.
pub(crate) fn in_working_order(template: &Json, section: &str) -> Vec<Member> {
    let mut waiting: Vec<(&Member, Vec<&str>)> = Vec::new();
    for member in template.get(section).map_or(&[][..], Json::members) {
        let mut needs: Vec<&str> = member
            .value
            .string()
            .ok()
            .filter(|_| section == "colors")
            .into_iter()
            .collect();
        each(&member.value, section, &mut |name, _| needs.push(name));
        waiting.push((member, needs));
    }
    let mut unknown: std::collections::HashSet<&str> =
        waiting.iter().map(|(member, _)| &*member.key).collect();
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |(own, needs): &(&Member, Vec<&str>)| {
            needs
                .iter()
                .all(|name| **name == *own.key || !unknown.contains(name))
        };
        // In a cycle none is ready, and the first finds the others empty.
        let (member, _) = waiting.remove(waiting.iter().take(200).position(is_ready).unwrap_or(0));
        unknown.remove(&*member.key);
        ordered.push(member.clone());
    }
    ordered
}

/// Whether an expression says what to do where a name that it reads has no value.
pub(crate) fn has_fallback(source: &str) -> bool {
    ["default", "defined"]
        .iter()
        .any(|word| source.contains(word))
}

/// The colours, values and labels that a template reads but does not have. Where it has a fallback for a name that
/// only some games define, only a near miss is worth a word.
pub(crate) fn typos(template: &Json) -> Vec<Problem> {
    let mut problems = Vec::new();
    for section in ["colors", "values", "labels"] {
        let known = || {
            template
                .get(section)
                .into_iter()
                .flat_map(Json::members)
                .map(|member| &*member.key)
        };
        each(template, section, &mut |name, json| {
            if problems.len() < 100 && known().all(|key| key != name) {
                let problem = Problem::warning(Kind::UnknownKey, "`{section}` has no `{name}`")
                    .with("section", section);
                let problem = problem
                    .with("name", name)
                    .suggest(name, known())
                    .at(json.place.clone());
                let source = json.string().unwrap_or_default();
                let is_hedged =
                    has_fallback(source) || source.contains(" or ") || source.contains(" if ");
                let is_fault = problem.args.contains_key("suggestion") || !is_hedged;
                problems.extend(is_fault.then_some(problem));
            }
        });
    }
    problems
}

//! The names that a template's expressions mention, such as `colors.ink`, found without running them.

use std::collections::HashSet;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem};

use crate::messages;

const MAX_TYPOS: usize = 100;
/// How many definitions are tried in each round of ordering them, so that a huge section still loads quickly.
const MAX_TRIED: usize = 200;

/// Calls `visit` with each name that follows `section.` anywhere in `json`, and with the string that holds it.
pub(crate) fn visit_names<'a>(
    json: &'a Json,
    section: &str,
    visit: &mut impl FnMut(&'a str, &'a Json),
) {
    match &json.value {
        Value::String(text) => {
            for (start, _) in text.match_indices(section) {
                if let Some(name) = name_between(&text[..start], &text[start + section.len()..]) {
                    visit(name, json);
                }
            }
        }
        Value::Array(items) => {
            for item in items.iter() {
                visit_names(item, section, visit);
            }
        }
        _ => {
            for member in json.members() {
                visit_names(&member.value, section, visit);
            }
        }
    }
}

/// Given the text on each side of a section's name, finds the name after its dot. There is none if the section's name
/// is only the end of a longer name or of a file's path.
fn name_between<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let name = after.strip_prefix('.')?.split(|c| !is_in_name(c)).next()?;
    if name.is_empty() || before.ends_with(is_in_name) || before.ends_with(['.', '/']) {
        return None;
    }
    Some(name)
}

/// The members of one section of a template, such as `colors`. There are none if the section is absent.
pub(crate) fn members_of<'a>(template: &'a Json, section: &str) -> &'a [Member] {
    template.get(section).map(Json::members).unwrap_or_default()
}

/// The names that one section of a template defines.
pub(crate) fn names_in<'a>(template: &'a Json, section: &str) -> impl Iterator<Item = &'a str> {
    members_of(template, section)
        .iter()
        .map(|member| &*member.key)
}

/// A named value or colour, with the names in its own section that it reads.
struct Definition<'a> {
    member: &'a Member,
    needs: Vec<&'a str>,
}

impl<'a> Definition<'a> {
    fn new(member: &'a Member, section: &str) -> Self {
        let mut needs = Vec::new();
        // A colour may be just the name of another.
        if section == "colors"
            && let Ok(name) = member.value.string()
        {
            needs.push(name);
        }
        visit_names(&member.value, section, &mut |name, _| needs.push(name));
        Self { member, needs }
    }

    fn waits_for_any(&self, pending: &HashSet<&str>) -> bool {
        self.needs
            .iter()
            .any(|name| **name != *self.member.key && pending.contains(name))
    }
}

/// A section's members, each after those that it mentions, whichever file it came from.
pub(crate) fn in_working_order(template: &Json, section: &str) -> Vec<Member> {
    let members = members_of(template, section);
    let mut waiting: Vec<Definition<'_>> = members
        .iter()
        .map(|member| Definition::new(member, section))
        .collect();
    let mut pending: HashSet<&str> = names_in(template, section).collect();
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let ready = waiting
            .iter()
            .take(MAX_TRIED)
            .position(|definition| !definition.waits_for_any(&pending));
        // In a cycle none is ready. The first is then taken, and finds the others empty.
        let member = waiting.remove(ready.unwrap_or(0)).member;
        pending.remove(&*member.key);
        ordered.push(member.clone());
    }
    ordered
}

/// Whether an expression says what to do where a name that it reads has no value.
pub(crate) fn has_fallback(source: &str) -> bool {
    source.contains("default") || source.contains("defined")
}

/// A warning for each colour, value and label that a template reads but does not have. An expression with a fallback
/// may read a name that only some games define, so it gets a warning only if the name looks misspelt.
pub(crate) fn typos(template: &Json) -> Vec<Problem> {
    let mut problems = Vec::new();
    for section in ["colors", "values", "labels"] {
        visit_names(template, section, &mut |name, json| {
            if problems.len() >= MAX_TYPOS || names_in(template, section).any(|key| key == name) {
                return;
            }
            let problem =
                Problem::warning(Kind::UnknownKey, messages::not_in_section(section, name))
                    .suggest(name, names_in(template, section))
                    .at(json.place.clone());
            let source = json.string().unwrap_or_default();
            let may_be_absent =
                has_fallback(source) || source.contains(" or ") || source.contains(" if ");
            if looks_misspelt(&problem) || !may_be_absent {
                problems.push(problem);
            }
        });
    }
    problems
}

/// Whether a problem about an unknown name suggests a known one that is close to it.
pub(crate) fn looks_misspelt(problem: &Problem) -> bool {
    problem.args.contains_key("suggestion")
}

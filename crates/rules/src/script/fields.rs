//! Finds the columns that a script reads and that no card has. JavaScript gives `undefined` for them, and plays on.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Place, Problem};

use super::variables::is_in_name;
use crate::kit::Kit;
use crate::messages;

const READING: &str = ".fields.";

/// The names that follow `.fields.` in a line. Those in a comment, and the methods that are called, are left out.
fn fields_read_in(line: &str) -> Vec<&str> {
    let code = line.split("//").next().unwrap_or_default();
    let mut names = Vec::new();
    if code.trim_start().starts_with(['*', '/']) {
        return names;
    }
    for rest in code.split(READING).skip(1) {
        let after = rest.trim_start_matches(is_in_name);
        let name = &rest[..rest.len() - after.len()];
        if !name.is_empty() && !after.starts_with('(') {
            names.push(name);
        }
    }
    names
}

/// A warning for each field that the scripts read and that no card has, at the first line that reads it.
pub fn unknown_fields(kit: &Kit) -> Vec<Problem> {
    // A card has `translated` only in a translation.
    let mut settled = BTreeSet::from(["translated"]);
    let mut columns = BTreeSet::new();
    for face in kit.faces.values() {
        settled.extend(face.fields.keys().map(String::as_str));
        if let Some(serde_json::Value::Object(cells)) = face.fields.get("attributes") {
            columns.extend(cells.keys().map(String::as_str));
        }
    }
    let columns = Vec::from_iter(columns).join(", ");

    let mut warnings = Vec::new();
    for script in &kit.scripts {
        for (line, number) in script.source.lines().zip(1..) {
            for name in fields_read_in(line) {
                if !settled.insert(name) {
                    continue;
                }
                let mut warning = Problem::warning(Kind::BadScript, messages::no_such_field(name));
                if !columns.is_empty() {
                    warning = warning.hint(messages::write_one_of_fields(&columns));
                }
                warnings.push(warning.at(Place::file(script.file.as_str()).text(number, 1)));
            }
        }
    }
    warnings
}

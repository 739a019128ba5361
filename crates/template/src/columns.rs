//! Carries a change of a column's key into the expressions of a template or of `game.json`.

use overhand_json::{Json, Step, Value};

use crate::expr::{Mention, Syntax, mentions};

/// The names that are never a column, though a column needs no `card.` before it.
pub(crate) const RESERVED_NAMES: [&str; 15] = [
    "continuation",
    "card",
    "parts",
    "deck",
    "game",
    "tables",
    "labels",
    "values",
    "colors",
    "canvas",
    "front",
    "back",
    "item",
    "index",
    "count",
];

/// A column, and how expressions reach it.
#[derive(Debug, Clone)]
pub struct ColumnName {
    /// The column's key.
    pub key: String,
    /// Whether `card.KEY` means whichever column plays a part, so that only `card.attributes.KEY` means this one.
    pub is_part_name: bool,
}

/// A column whose key changes.
#[derive(Debug, Clone)]
pub struct Renaming {
    /// What it was.
    pub old: ColumnName,
    /// What it becomes.
    pub new: ColumnName,
    /// What the expressions must go on doing for the cards of other sheets.
    pub other_decks: OtherDecks,
}

/// The decks of other sheets that share an expression.
#[derive(Debug, Clone)]
pub enum OtherDecks {
    /// None of them has a column with either key.
    None,
    /// One has a column with the old key, so that is read where the new one is empty.
    HaveTheOldKey,
    /// One has a column of its own with the new key, so only the deck's id tells which to read.
    HaveTheNewKey {
        /// The ids of the decks whose column was renamed.
        renamed_in: Vec<String>,
    },
}

/// One text of a JSON file, and what it is to become.
#[derive(Debug)]
pub struct Rewording {
    /// The way to the text from the value that was searched.
    pub path: Vec<Step>,
    /// The new text.
    pub text: String,
}

/// The names that a file gives to values of its own, with `as` and `with`.
pub fn local_names(json: &Json) -> Vec<String> {
    let mut names = Vec::new();
    visit_values(json, &mut Vec::new(), &mut |path, value| match path {
        [.., Step::Key(key)] if key == "as" => {
            if let Ok(name) = value.string() {
                names.push(name.to_owned());
            }
        }
        [.., Step::Key(key), Step::Key(name)] if key == "with" => names.push(name.clone()),
        _ => {}
    });
    names
}

/// The texts in `json` that read any of the renamed columns, reworded. `locals` are names that are no columns.
pub fn rewordings(json: &Json, renamings: &[Renaming], locals: &[String]) -> Vec<Rewording> {
    let mut found = Vec::new();
    visit_values(json, &mut Vec::new(), &mut |path, value| {
        let Ok(source) = value.string() else { return };
        let text = reworded(source, syntax_at(path), renamings, locals);
        if text != source {
            found.push(Rewording {
                path: path.to_vec(),
                text,
            });
        }
    });
    found
}

/// The ways to the slots in `json` that show this column and nothing else.
pub fn slots_showing(json: &Json, column: &ColumnName, locals: &[String]) -> Vec<Vec<Step>> {
    let mut found = Vec::new();
    visit_values(json, &mut Vec::new(), &mut |path, value| {
        let Ok(source) = value.string() else { return };
        let [slot @ .., Step::Key(key)] = path else {
            return;
        };
        let is_slot = matches!(slot, [.., Step::Key(parent), _] if parent == "slots");
        if !is_slot || !["source", "text", "image", "repeat"].contains(&key.as_str()) {
            return;
        }
        let read = mentions(source, syntax_at(path));
        let is_column = |mention| column_step(mention, column, source, locals).is_some();
        if !read.is_empty() && read.iter().all(is_column) {
            found.push(slot.to_vec());
        }
    });
    found
}

/// How the text at the end of `path` holds its expressions.
fn syntax_at(path: &[Step]) -> Syntax {
    match path.last() {
        Some(Step::Key(key)) if ["source", "when", "repeat", "where"].contains(&key.as_str()) => {
            Syntax::Bare
        }
        _ => Syntax::Quoted,
    }
}

/// Calls `visit` with `json` and with each value inside it, together with the way to that value.
fn visit_values(json: &Json, path: &mut Vec<Step>, visit: &mut impl FnMut(&[Step], &Json)) {
    visit(path, json);
    if let Value::Array(items) = &json.value {
        for (index, item) in items.iter().enumerate() {
            path.push(Step::Index(index));
            visit_values(item, path, visit);
            path.pop();
        }
    }
    for member in json.members() {
        path.push(Step::Key(member.key.to_string()));
        visit_values(&member.value, path, visit);
        path.pop();
    }
}

/// Which step of the mention's path names the column, if it reads that column.
fn column_step(
    mention: &Mention<'_>,
    column: &ColumnName,
    source: &str,
    locals: &[String],
) -> Option<usize> {
    let names: Vec<&str> = mention.path.iter().map(|name| name.text).collect();
    let is_column = |name: &str| name.to_lowercase() == column.key;
    match names[..] {
        ["card", "attributes", name, ..] if is_column(name) => Some(2),
        ["attributes", name, ..] if is_column(name) => Some(1),
        _ if column.is_part_name => None,
        ["card", name, ..] if is_column(name) => Some(1),
        [name, ..] if is_column(name) => {
            let is_local = RESERVED_NAMES.contains(&name)
                || locals.iter().any(|local| local == name)
                || source.contains(&format!("for {name} in"));
            if is_local { None } else { Some(0) }
        }
        _ => None,
    }
}

fn reworded(source: &str, syntax: Syntax, renamings: &[Renaming], locals: &[String]) -> String {
    let mut text = source.to_owned();
    // The last mention is replaced first, so that the earlier ones keep their positions.
    for mention in mentions(source, syntax).iter().rev() {
        for renaming in renamings {
            let Some(step) = column_step(mention, &renaming.old, source, locals) else {
                continue;
            };
            let range = mention.path[0].range.start..mention.path[step].range.end;
            let old = &source[range.clone()];
            let new = expression_for(&renaming.new);
            let replacement = match &renaming.other_decks {
                OtherDecks::None => new,
                OtherDecks::HaveTheOldKey => format!("({new} | default({old}))"),
                OtherDecks::HaveTheNewKey { renamed_in } => {
                    format!("({new} if deck.id in {renamed_in:?} else {old})")
                }
            };
            text.replace_range(range, &replacement);
            break;
        }
    }
    text
}

/// The expression that reads a column.
fn expression_for(ColumnName { key, is_part_name }: &ColumnName) -> String {
    let holder = if *is_part_name || key == "attributes" {
        "card.attributes"
    } else {
        "card"
    };
    let is_plain = key.is_ascii() && !key.starts_with(|letter: char| letter.is_ascii_digit());
    if is_plain {
        format!("{holder}.{key}")
    } else {
        format!("{holder}['{key}']")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn renamed(template: &str, old: &str, new: &str, other_decks: OtherDecks) -> Vec<String> {
        let name = |key: &str| ColumnName {
            key: key.to_owned(),
            is_part_name: key == "cost",
        };
        let json = overhand_json::parse("t", template.as_bytes()).unwrap();
        let renaming = Renaming {
            old: name(old),
            new: name(new),
            other_decks,
        };
        rewordings(&json, &[renaming], &local_names(&json))
            .into_iter()
            .map(|rewording| rewording.text)
            .collect()
    }

    #[test]
    fn every_way_to_read_a_column_follows_it_and_plain_words_stay() {
        let template = r#"{ "a": { "source": "card.attack", "when": "attack > 2 and type == 'attack'" },
            "b": { "text": "attack {{ card['attack'] + card.attributes.attack }} {{ card.attack_2 }}", "icon": "attack" } }"#;
        let expected = [
            "card.power",
            "card.power > 2 and type == 'attack'",
            "attack {{ card.power + card.power }} {{ card.attack_2 }}",
        ];
        assert_eq!(
            renamed(template, "attack", "power", OtherDecks::None),
            expected
        );
    }

    #[test]
    fn parts_locals_and_other_sheets_are_respected() {
        let part = r#"{ "source": "card.cost" }"#;
        assert!(renamed(part, "cost", "price", OtherDecks::None).is_empty());
        let local = r#"{ "with": { "value": 1 }, "source": "value" }"#;
        assert!(renamed(local, "value", "worth", OtherDecks::None).is_empty());
        let column = r#"{ "source": "card.a" }"#;
        assert_eq!(
            renamed(column, "a", "cost", OtherDecks::None),
            ["card.attributes.cost"]
        );
        assert_eq!(
            renamed(column, "a", "daño", OtherDecks::HaveTheOldKey),
            ["(card['daño'] | default(card.a))"]
        );
    }
}

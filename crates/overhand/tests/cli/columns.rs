//! Renaming or deleting a column carries all that hangs on it, and a template that reads what is not there says so.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::Table;

const SHEET: &str = "Name,Attack,Rules,Rules (es),Lore\nFox,2,Run from a fight.,Huye de una pelea.,It was a long and cold night.\n";

fn rename(column: &str, header: &str) -> Value {
    json!([{ "op": "rename_column", "deck": "main", "column": column, "header": header }])
}

fn delete(column: &str) -> Value {
    json!([{ "op": "delete_column", "deck": "main", "column": column }])
}

/// A template with one line of text for each of these slots.
fn template(slots: Value) -> String {
    json!({ "slots": { "all": { "inset": 60, "flow": "column", "slots": slots } } }).to_string()
}

fn words(game: &Game, options: &str) -> String {
    let run = game.run(&format!("print --paper card {options}"));
    let text = game.pdf(run.report["outputs"][0].as_str().unwrap()).text();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_rename_carries_translations_parts_and_labels_as_one_step() {
    let settings = r#"{ "card_layout": { "labels": { "attack": { "es": "Ataque" } } } }"#;
    let game = Game::sheet(SHEET).with("game.json", settings);
    game.ok("check --strict");
    let english = words(&game, "");
    let spanish = words(&game, "--lang es");
    let studio = Studio::open(&game);
    studio.edit(rename("rules", "Notes"));
    assert!(
        game.text("cards.csv")
            .starts_with("Name,Attack,Notes,Notes (es),Lore\n")
    );
    assert_eq!(words(&game, ""), english);
    studio.edit(rename("attack", "Might"));
    assert_eq!(words(&game, "--lang es"), spanish);
    assert!(
        spanish.to_lowercase().contains("ataque")
            && words(&game, "").to_lowercase().contains("might")
    );

    studio.post("undo", &json!({}));
    studio.post("undo", &json!({}));
    assert_eq!(
        [game.text("cards.csv"), game.text("game.json")],
        [SHEET, settings]
    );
}

#[test]
fn a_deletion_takes_translations_along_and_leaves_other_columns_their_parts() {
    let sheet = SHEET.replace("Lore", "Extra");
    let game = Game::sheet(&sheet).with(
        "game.json",
        r#"{ "decks": [{ "columns": { "E": "footer" } }] }"#,
    );
    Studio::open(&game).edit(delete("rules"));
    assert_eq!(
        game.text("cards.csv"),
        "Name,Attack,Extra\nFox,2,It was a long and cold night.\n"
    );
    assert_eq!(
        game.json("game.json")["decks"][0]["columns"],
        json!({ "extra": "footer" })
    );
    assert_eq!(game.ok("list").each("/card/rules_text"), [""]);
}

#[test]
fn templates_filters_and_variants_follow_a_rename_and_another_deck_keeps_its_column() {
    let card = template(json!({
        "name": { "source": "card.name" },
        "might": { "text": "attack {{ card.attack + 1 }}", "when": "attack > 1" },
    }));
    let decks = r#""decks": [{ "id": "main", "sheet": "cards.csv", "where": "attack > 0" }, { "id": "foes", "sheet": "foes.csv" }],
        "variants": { "strong": { "decks": [{ "id": "main", "sheet": "cards.csv", "where": "card['attack'] > 1" }] } }"#;
    let game = Game::new(&card, "Name,Attack\nFox,2\nAnt,0\nBee,1\n")
        .settings(decks)
        .with("foes.csv", "Name,Attack\nOgre,5\n");
    Studio::open(&game).edit(rename("attack", "Hit power"));
    game.ok("check --all --strict");
    assert_eq!(words(&game, ""), "Fox attack 3 Bee Ogre attack 6");
    assert_eq!(words(&game, "--variant strong"), "Fox attack 3");
}

#[test]
fn a_slot_that_showed_a_deleted_column_is_hidden_and_any_other_reader_is_a_problem() {
    let card = template(json!({
        "lore": { "source": "card.lore" },
        "both": { "text": "{{ card.name }} {{ card.lore }}" },
    }));
    let game = Game::new(&card, SHEET);
    Studio::open(&game).edit(delete("lore"));
    assert_eq!(
        game.json("templates/card.json")["slots"]["all"]["slots"]["lore"]["when"],
        false
    );
    let run = game.run("check");
    assert_eq!(run.kinds(), ["unknown_column"]);
    assert_eq!(run.report["problems"][0]["slot"], "both");
}

#[test]
fn a_script_still_reads_a_renamed_column_and_reads_the_games_own_language() {
    let script = "table.onStart(() => {
        const { fields } = table.cards('deck')[0];
        table.say([fields.attack, fields.rules, fields.translated.rules].join());
    });";
    let game = Game::sheet(SHEET)
        .with("game.json", r#"{ "scripts": ["game.js"] }"#)
        .with("game.js", script);
    Studio::open(&game).edit(rename("attack", "Might"));
    assert_eq!(
        Table::open(&game, "--lang es").join("red").said(),
        ["2,Run from a fight.,Huye de una pelea."]
    );
}

#[test]
fn whatever_a_template_reads_that_is_not_there_is_a_problem_with_a_place() {
    let tables = r#""tables": { "tools": { "Axe": { "recipe": "wood" } } }"#;
    let cases = [
        (
            "unknown_column",
            json!({ "source": "card.zeal", "optional": true }),
        ),
        ("unknown_column", json!({ "text": "x", "when": "zeal > 1" })),
        (
            "unknown_column",
            json!({ "text": "x", "repeat": "card.zeal" }),
        ),
        ("unknown_key", json!({ "text": "x {{ values.zeal }}" })),
        ("unknown_key", json!({ "text": "x {{ labels.zeal }}" })),
        ("unknown_key", json!({ "text": "x {{ game.zeal }}" })),
        ("unknown_key", json!({ "text": "x {{ parts.zeal }}" })),
        ("unknown_key", json!({ "text": "x {{ tables.zeal.axe }}" })),
        (
            "unknown_key",
            json!({ "text": "x {{ tables.tools.axe.zeal }}" }),
        ),
        (
            "unknown_key",
            json!({ "text": "x {{ item.zeal }}", "repeat": "tables.tools" }),
        ),
        (
            "unknown_key",
            json!({ "text": "x {{ item.zeal }}", "repeat": 2 }),
        ),
    ];
    for (kind, slot) in cases {
        let run = Game::new(&template(json!({ "one": slot })), "Name\nFox")
            .settings(tables)
            .run("check --strict");
        assert_eq!(run.kinds(), [kind], "{slot}");
        assert!(
            run.problems()[0].contains("templates/card.json:1"),
            "{slot}"
        );
    }
    let hedged = template(json!({ "one": { "text": "{{ card.zeal | default('none') }}" } }));
    Game::new(&hedged, "Name\nFox").ok("check --strict");
}

#[test]
fn a_repeat_over_a_table_has_its_rows_names_and_cells() {
    let card = template(
        json!({ "tool": { "repeat": "tables.tools", "text": "{{ item }}: {{ item.recipe }}" } }),
    );
    let game = Game::new(&card, "Name\nFox")
        .settings(r#""tables": { "tools": { "sheet": "tools.csv" } }"#);
    game.write("tools.csv", "Tool,Recipe\nAxe,wood and stone\nRope,hemp\n");
    assert_eq!(words(&game, ""), "Axe: wood and stone Rope: hemp");
}

#[test]
fn conditions_and_look_ups_see_the_games_own_words() {
    let card = template(json!({
        "type": { "source": "card.type" },
        "when": { "text": "badge", "when": "card.type == 'Creature'" },
        "inline": { "text": "{% if type | lower in ['creature'] %}{{ card.type }}{% endif %}" },
        "handed": { "with": { "kind": "{{ card.type }}" }, "text": "{{ 'same' if kind == 'Creature' else 'other' }}" },
        "name": { "text": "{{ 'named' if card.name == 'Beast' else 'misnamed' }}" },
        "table": { "source": "tables.marks[card.type]" },
    }));
    let sheet =
        "Name,Name (es),Type,Type (es)\nBeast,Criatura,Creature,Criatura\nZap,Rayo,Spell,Hechizo\n";
    let settings = r#""tables": { "marks": { "Creature": "paw" } }, "decks": [{ "where": "type == 'Creature'" }]"#;
    let game = Game::new(&card, sheet).settings(settings);
    assert_eq!(
        words(&game, "--lang es"),
        "Criatura badge Criatura same named paw"
    );
}

#[test]
fn a_decimal_shows_as_typed_and_counts_as_its_number() {
    let card = template(json!({
        "typed": { "text": "v{{ card.version }}" },
        "sum": { "text": "{{ card.version + 1 }}", "when": "card.version == 2" },
    }));
    assert_eq!(
        words(&Game::new(&card, "Name,Version\nFox,2.0\n"), ""),
        "v2.0 3"
    );
}

#[test]
fn an_effects_unnamed_number_chooses_its_plural() {
    let effects = json!({ "scout": { "render": { "one": "Look at one.", "other": "Look at {count}." }, "defaults": { "count": 1 } } });
    let game = Game::sheet("Name,Effects\nFox,scout(3)\nOwl,scout(1)\nElk,scout\n")
        .with("game.json", "{}");
    game.write("effects.json", effects.to_string());
    assert_eq!(
        game.ok("list").each("/card/rules_text"),
        ["Look at 3.", "Look at one.", "Look at one."]
    );
}

#[test]
fn a_misspelt_icon_is_a_warning_and_is_not_printed() {
    let game = Game::sheet("Name,Type,Icon\nFox,Beast,swrodd\nOwl,Bird,sword\n");
    assert_eq!(
        game.run("check cards.csv").problems(),
        ["missing_icon at cards.csv!C2"]
    );
    assert!(!words(&game, "cards.csv").to_lowercase().contains("swrodd"));
}

#[test]
fn a_label_that_its_value_repeats_is_printed_once() {
    let sheet = "Name,Level\nFox,Beginner\nOwl,Level 12\n";
    let text = Game::sheet(sheet).print("cards.csv --paper card").text();
    assert_eq!(text.matches("Level").count(), 2, "{text}");
}

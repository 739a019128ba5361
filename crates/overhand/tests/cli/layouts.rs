//! What `check` says of layouts, scripts and the table's set-up.

use serde_json::{Value, json};

use crate::support::{Game, Picture};

fn with_widget(widget: Value) -> Game {
    let state =
        json!({ "round": { "type": "number" }, "side": { "type": "string", "scope": "seat" } });
    let mut whole = json!({ "id": "one", "kind": "status" });
    whole
        .as_object_mut()
        .unwrap()
        .extend(widget.as_object().unwrap().clone());
    let game = Game::scripted(
        json!({ "state": state, "widgets": [whole] }),
        "const on = {\n  // Gives up.\n  yield() {} }; ui.onAction(({ action }) => action === 'end');",
    );
    game.with("ui/crest.png", Picture::plain_png((8, 8), [9, 9, 9]))
}

#[test]
fn each_fault_of_a_widget_has_its_kind_and_only_errors_fail() {
    let errors = [
        ("unknown_kind", json!({ "kind": "statsu" })),
        ("unknown_font", json!({ "theme": { "font": "papyrus" } })),
        (
            "unknown_icon",
            json!({ "counters": [{ "icon": "teapot" }] }),
        ),
        (
            "unknown_style_key",
            json!({ "style": { "position": "fixed" } }),
        ),
        (
            "unknown_style_key",
            json!({ "devices": { "phone": { "style": { "padding": { "top": 4 } } } } }),
        ),
        ("bad_shape", json!({ "style": { "font_size": 33 } })),
        ("bad_shape", json!({ "style": { "nudge_x": -201 } })),
        ("bad_shape", json!({ "style": { "height": "fill" } })),
        ("bad_shape", json!({ "style": { "width": "calc(1px)" } })),
        ("bad_shape", json!({ "style": { "background": "url(x)" } })),
        ("bad_shape", json!({ "region": "top" })),
        ("bad_shape", json!({ "id": null })),
        ("bad_shape", json!({ "text": 7 })),
        ("bad_shape", json!({ "kind": "card_spotlight" })),
        (
            "bad_shape",
            json!({ "kind": "card_spotlight", "card_label": "A", "stats": vec![json!({}); 9] }),
        ),
        (
            "bad_shape",
            json!({ "kind": "choice", "devices": { "phone": { "hidden": true } } }),
        ),
        (
            "bad_shape",
            json!({ "kind": "panel", "widgets": [{ "id": "two", "kind": "banner" }] }),
        ),
        (
            "duplicate_widget",
            json!({ "kind": "panel", "widgets": [{ "id": "one", "kind": "hint" }] }),
        ),
        (
            "bad_image",
            json!({ "theme": { "icon_image": "{seat.side|ui/none.png}" } }),
        ),
    ];
    let warnings = [
        ("undeclared_key", json!({ "text": "{rounds|1}" })),
        (
            "undeclared_key",
            json!({ "when": { "any": [{ "not": "phase" }] } }),
        ),
        ("wrong_scope", json!({ "text": "{side}" })),
        (
            "wrong_scope",
            json!({ "when": { "key": "seat.round", "is": 1 } }),
        ),
        (
            "unknown_variant",
            json!({ "when": { "variant": ["slow"] } }),
        ),
        (
            "unhandled_button",
            json!({ "kind": "actions", "buttons": [{ "id": "end" }, { "id": "yield" }, { "id": "action" }] }),
        ),
        ("unknown_key", json!({ "titel": "A" })),
    ];
    for (code, (kind, widget)) in errors
        .map(|case| (1, case))
        .into_iter()
        .chain(warnings.map(|case| (0, case)))
    {
        let run = with_widget(widget.clone()).run("check");
        assert_eq!(
            (run.kinds(), run.code),
            (vec![kind.to_owned()], code),
            "{widget}"
        );
        assert!(
            run.problems()[0].contains("ui/hud.layout.json:"),
            "{widget}"
        );
    }
    let fine = json!({ "text": "{round} {seat.side} {seat.name} \\{x}", "theme": { "icon_image": "{seat.side|ui/crest.png}" },
        "style": { "width": "40%", "max_width": "300px", "padding": { "start": 4 } }, "when": { "variant": ["quick"] }, "_note": 1 });
    with_widget(fine).ok("check");
}

#[test]
fn all_the_faults_of_a_layout_are_found_at_once() {
    let layout = json!({ "font": "x", "regions": { "top_left": { "columns": 2 }, "left": {} },
        "state": { "a": { "type": "number", "default": "one" }, "b": { "type": "string", "private": true } } });
    let mut kinds = Game::scripted(layout, "").run("check").kinds();
    kinds.sort();
    assert_eq!(
        kinds,
        [
            "bad_shape",
            "bad_shape",
            "bad_shape",
            "unknown_font",
            "unknown_style_key"
        ]
    );
}

#[test]
fn a_hud_shows_only_listed_pictures_that_are_not_card_art() {
    let refused = [
        "media/a.png",
        "originals/a.png",
        "rules/a.png",
        "thumbnails/a.png",
        "art/fox.png",
        "late/a.png",
        "ui/a.svg",
        "../a.png",
    ];
    let game = with_widget(json!({})).with("cards.csv", "Name,Art\nFox,art/fox.png\n");
    refused
        .iter()
        .chain(&["art/frame.png"])
        .for_each(|file| game.write(file, Picture::plain_png((900, 900), [9, 9, 9])));
    game.change_json("game.json", |game| {
        game["assets"] = json!(["**", { "path": "late/*", "on_demand": true }]);
        game["card_layout"] = json!({});
    });
    let kinds_with = |image: &str| {
        game.change_json("ui/hud.layout.json", |layout| {
            layout["widgets"][0]["theme"] = json!({ "header_image": image })
        });
        game.run("check").kinds()
    };
    for image in refused
        .into_iter()
        .chain(["https://example.org/a.png", "data:image/png;base64,AA.png"])
    {
        assert_eq!(kinds_with(image), ["bad_image"], "{image}");
    }
    assert_eq!(kinds_with("art/frame.png"), [""; 0]);
    game.change_json("game.json", |game| game["assets"] = Value::Null);
    assert_eq!(kinds_with("art/frame.png"), ["bad_image"]);
}

#[test]
fn the_limits_are_32_layouts_8_attached_and_256_kb() {
    let game = Game::for_table(json!({}));
    let attach = |count| {
        game.change_json("game.json", |game| {
            game["variants"] = json!({ "full": { "ui": Vec::from_iter((0..count).map(|at| format!("l{at}"))) } })
        })
    };
    (0..32).for_each(|at| game.write(&format!("ui/l{at}.layout.json"), "{}"));
    game.write(
        "ui/l0.layout.json",
        format!("{{}}{}", " ".repeat((256 << 10) - 2)),
    );
    attach(8);
    game.ok("check");
    attach(9);
    game.write(
        "ui/l0.layout.json",
        format!("{{}}{}", " ".repeat((256 << 10) - 1)),
    );
    game.write("ui/one-more.layout.json", "{}");
    assert_eq!(
        game.run("check").kinds(),
        ["too_many_layouts", "layout_too_large", "too_many_attached"]
    );
}

#[test]
fn ids_collide_only_between_layouts_that_are_attached_together() {
    let game = with_widget(json!({})).with(
        "ui/more.layout.json",
        r#"{ "widgets": [{ "id": "one", "kind": "hint" }] }"#,
    );
    game.ok("check");
    game.change_json("game.json", |game| {
        game["variants"]["quick"]["ui"] = json!(["hud", "more"])
    });
    assert_eq!(
        game.run("check").problems(),
        ["duplicate_widget at ui/more.layout.json:1:15"]
    );
}

#[test]
fn a_script_is_parsed_but_not_run() {
    Game::scripted(json!({}), "await nothing();\nfor (;;);").ok("check");
    let problems = Game::scripted(json!({}), "\nconst = 1;")
        .run("check")
        .problems();
    assert!(
        problems.len() == 1 && problems[0].starts_with("bad_script at scripts/game.js:2:"),
        "{problems:?}"
    );
}

#[test]
fn a_wrong_table_is_pointed_at() {
    let tables = [
        json!({ "seats": ["red", "red"] }),
        json!({ "seats": ["host"] }),
        json!({ "zones": [{ "id": "a", "deck": "card" }] }),
        json!({ "zones": [{ "id": "a.b" }] }),
        json!({ "tokens": [{ "x": 1e9 }] }),
    ];
    for table in tables {
        let problems = Game::for_table(json!({ "table": table }))
            .run("check")
            .problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("bad_value at game.json:"),
            "{table}: {problems:?}"
        );
    }
}

#[test]
fn the_schema_names_all_fourteen_kinds() {
    let schema: Value = serde_json::from_str(&Game::empty().words("schema layout").0).unwrap();
    assert_eq!(
        schema["definitions"]["WidgetKind"]["enum"]
            .as_array()
            .unwrap()
            .len(),
        14
    );
    assert_eq!(
        schema["definitions"]["Style"]["additionalProperties"],
        false
    );
}

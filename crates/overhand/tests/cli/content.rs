//! Effects, icons, languages, backs and variants.

use crate::support::{Game, Picture};

const CARD: &str = r#"{ "canvas": { "width": 750, "height": 300 },
    "slots": { "rules": { "type": "richtext", "source": "card.rules_text", "rect": [40, 40, 670, 220] } } }"#;
const EFFECTS: &str = r#"{ "draw": { "render": "Draw {count} {count|card|cards}." },
    "gain": { "render": "Gain {amount} {resource_type}." } }"#;

fn with_effects() -> Game {
    let csv = "Name,Name (es),Effects\nFox,Zorro,draw(1)\nOwl,,\"gain(amount=2, resource_type=gold); draw(count=3)\"";
    Game::new(CARD, csv).with("effects.json", EFFECTS)
}

#[test]
fn rules_are_composed_from_effects_in_a_cell_or_nested_in_json() {
    let expected = ["Draw 1 card.", "Gain 2 {icon:gold}. Draw 3 cards."];
    assert_eq!(with_effects().ok("list").each("/card/rules_text"), expected);
    let cards =
        r#"[{ "name": "Fox", "effects": [{ "effect_key": "draw", "params": { "count": 1 } }] }]"#;
    let game = Game::empty()
        .with("cards.json", cards)
        .with("effects.json", EFFECTS);
    assert_eq!(
        game.ok("list cards.json").each("/card/rules_text"),
        expected[..1]
    );
}

#[test]
fn editing_a_sentence_repaints_just_the_cards_that_use_it() {
    let game = with_effects();
    game.ok("render");
    game.edit("effects.json", "Gain", "Take");
    assert_eq!(
        game.ok("render").each("/files/0/status"),
        ["cached", "rendered"]
    );
}

#[test]
fn a_missing_translation_falls_back_and_warns() {
    let game = with_effects().with(
        "effects.es.json",
        r#"{ "draw": { "render": "Roba {count}." } }"#,
    );
    let run = game.run("list --lang es");
    assert_eq!(run.each("/card/name"), ["Zorro", "Owl"]);
    assert_eq!(
        run.each("/card/rules_text"),
        ["Roba 1.", "Gain 2 {icon:gold}. Roba 3."]
    );
    assert_eq!(
        run.problems(),
        [
            "missing_translation at cards.csv!B3",
            "missing_translation at cards.csv!C3"
        ]
    );
}

#[test]
fn every_language_and_variant_has_its_own_path() {
    let game = Game::new(CARD, "Name,Rules,Rules (es)\nFox,Run.,Corre.");
    game.edit("cards.csv", "Name,", "Id,");
    let variant = r#""variants": { "promo": { "card_layout": { "slot_overrides": { "card": { "rules": { "color": "red" } } } } } }"#;
    let game = game.settings(variant);
    let paths = game.ok("render --all").each("/files/0/path");
    assert_eq!(
        paths,
        ["main", "main.es", "main.promo", "main.es.promo"]
            .map(|deck| format!("out/cards/{deck}/Fox.png"))
    );
    let is_red: Vec<bool> = paths
        .iter()
        .map(|path| game.picture(path).area_of([255, 0, 0]).is_some())
        .collect();
    assert_eq!(is_red, [false, false, true, true]);
    assert!(game.picture(&paths[0]) != game.picture(&paths[1]));
}

#[test]
fn a_cost_in_several_resources_is_a_number_and_icon_for_each() {
    let run = Game::sheet("Name,Cost\nFox,\"energy: 2, gold: 1\"").ok("list");
    assert_eq!(run.each("/card/cost"), ["2{icon:energy} 1{icon:gold}"]);
}

#[test]
fn tokens_and_keywords_are_spelled_out_and_a_score_stays_text() {
    let game = Game::new(
        CARD,
        "Name,Rules\nFox,Armor 2. Win 3:2 for $ or :gold: or [gold] VP",
    );
    let game = game
        .settings(r#""tokens": { "$": { "icon": "gold" }, "VP": "points" }, "keywords": { "Armor": "Ignore {n}." }"#);
    let pdf = game.print("");
    let text = pdf.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        text.contains("Armor 2. (Ignore 2.) Win 3:2 for or or points"),
        "{text}"
    );
    assert!(pdf.read_with("pdffonts FILE").contains("Bold"));
}

#[test]
fn the_games_icon_wins_and_only_what_is_used_is_credited() {
    let game = Game::new(CARD, "Name,Rules\nFox,Pay {icon:gold}");
    game.ok("render");
    let credits = game.text("out/cards/credits.txt");
    assert!(
        credits.contains("CC BY 3.0") && credits.contains("Inter") && !credits.contains("Alegreya"),
        "{credits}"
    );
    game.write(
        "icons/Gold.png",
        Picture::from_fn(64, 64, |_, _| [0, 0, 255]).png(),
    );
    assert!(game.fronts("")[0].area_of([0, 0, 255]).is_some());
    assert!(!game.text("out/cards/credits.txt").contains("CC BY"));
}

#[test]
fn a_back_is_a_template_a_picture_or_another_row() {
    let csv =
        "Name,Type,Rules,Back\nFox,unit,a,\nRain,event,b,\nOwl,unit,c,art/blue.png\nElk,unit,d,fox";
    let plain = |color| {
        format!(r#"{{ "canvas": {{ "width": 750, "height": 300, "background": "{color}" }} }}"#)
    };
    let game = Game::new(CARD, csv)
        .with("templates/red.json", plain("red"))
        .with("templates/lime.json", plain("lime"));
    game.write(
        "art/blue.png",
        Picture::from_fn(750, 300, |_, _| [0, 0, 255]).png(),
    );
    assert_eq!(
        game.ok("render").each("/files/1/face"),
        ["null", "null", "back", "back"]
    );

    game.edit(
        "game.json",
        r#""template_default""#,
        r#""back_default": "red", "back_by_type": { "event": "lime" }, "template_default""#,
    );
    let backs: Vec<Picture> = game
        .ok("render")
        .each("/files/1/path")
        .iter()
        .map(|path| game.picture(path))
        .collect();
    assert_eq!(
        backs[..3]
            .iter()
            .map(|back| back.at(9, 9))
            .collect::<Vec<_>>(),
        [[255, 0, 0], [0, 255, 0], [0, 0, 255]]
    );
    assert!(backs[3] == game.picture("out/cards/main/fox.png"));
}

#[test]
fn a_column_can_be_for_the_back_alone() {
    let pdf = Game::sheet("Name,Back\nCapital of Peru?,Lima").print("--paper card");
    let has_answer = |page| {
        pdf.words(page)
            .iter()
            .any(|word| word.text.eq_ignore_ascii_case("Lima"))
    };
    assert_eq!([1, 2].map(has_answer), [false, true]);
}

#[test]
fn a_language_goes_by_its_name_too_and_what_stays_untranslated_is_named() {
    let game =
        Game::sheet("Name,Name (es),Faction,Attack,Speed\nFox,Zorro,Guild,1,2\nOwl,Búho,Guild,2,3")
            .with(
                "game.json",
                r#"{ "card_layout": { "labels": { "attack": { "es": "Ataque" } } } }"#,
            );
    let run = game.ok("list --lang Spanish");
    assert_eq!(
        [run.each("/card/name"), run.each("/language")],
        [["Zorro", "Búho"], ["es", "es"]]
    );
    let mut notes = run.report["notes"].as_array().unwrap().iter();
    let untranslated = notes.find(|note| note["kind"] == "missing_translation");
    assert_eq!(untranslated.unwrap()["args"]["columns"], "Faction, Speed");
    game.change_json("game.json", |json| {
        json["keywords"] = serde_json::json!({ "Guard": { "name": { "es": "Guardia" }, "reminder": "First." } })
    });
    assert_eq!(game.run("list --lang es").kinds(), ["missing_translation"]);
}

//! Painted proxies, and the designs and collections that change them.

use serde_json::{Value, json};

use crate::support::{Game, PX_PER_MM, Picture, assert_near, in_repository, invented_cards};

const MAREN: &str = "designs/maren-keeper-of-the-lighthouse.json";
const MAGENTA: [u8; 3] = [255, 0, 255];

fn printed(game: &Game, options: &str) -> String {
    assert_eq!(game.run(&format!("print {options}")).code, 0);
    game.pdf("out/print.pdf")
        .text()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_layout_paints_in_every_style_of_both_packs() {
    let game = Game::copy_of(&in_repository("examples/proxies"));
    for style in ["classic", "extended", "borderless", "full_art", "ink_saver"] {
        let mut templates = game
            .ok(&format!(
                "check deck.txt --cards cards.json --tokens --style {style}"
            ))
            .each("/template");
        templates.sort();
        templates.dedup();
        assert_eq!(templates.len(), 21);
        let gallery = game.run(&format!(
            "check deck.txt --cards cards.json --tokens --style {style} --frames gallery"
        ));
        assert_eq!(gallery.problems(), ["pack_lacks_layout at deck.txt:34:1"]);
    }
    game.print("deck.txt --cards cards.json").assert_sound();
}

#[test]
fn a_new_name_reaches_the_rules_and_the_old_one_the_footer() {
    let game = Game::proxies("1 Maren, Keeper of the Lighthouse\n");
    assert_eq!(game.ok("list").each("/design"), [MAREN]);
    let data = game.json(MAREN)["data"].clone();
    game.change_json(
        MAREN,
        |design| {
            design["faces"][0]["texts"] =
                json!({ "en": { "name": "Odo, *Lamp* {Warden}", "flavor": "Rocks." }, "xx": {} })
        },
    );
    let text = printed(&game, "");
    for words in [
        "*Lamp* {Warden}",
        "Whenever Odo enters",
        "Rocks.",
        "Maren, Keeper of the Lighthouse",
        "Not for sale",
        "Wizards of the Coast",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    game.change_json(MAREN, |design| {
        design["original_name"] = json!("hidden");
        design["faces"][0]["texts"]["en"]["rules_override"] = json!("Win.");
    });
    assert_eq!(game.run("check").kinds(), ["rules_edited"]);
    assert!(!printed(&game, "").contains("Maren"));
    assert_eq!(game.json(MAREN)["data"], data);
}

#[test]
fn a_card_stands_over_its_collection_field_by_field() {
    let game = Game::proxies("1 Bonfire Fox\n1 Brass Compass\n1 Pine Forest\n");
    let collection = json!({ "format": 1, "style": "extended", "set_code": "SEA", "footer": "{index}/{total} {set_code}", "squeeze_min": 0.1, "weights": { "title": 5000 } });
    game.write("collections/sea.json", collection.to_string());
    game.change_json("designs/bonfire-fox.json", |design| {
        design["collection"] = json!("sea")
    });
    game.change_json("designs/brass-compass.json", |design| {
        (design["collection"], design["style"], design["footer"]) = (
            json!("sea"),
            json!("full_art"),
            json!({ "set_code": "OWN" }),
        );
    });
    let run = game.ok("render --width 100");
    assert_eq!(run.each("/card/style"), ["extended", "full_art", "classic"]);
    assert_eq!(run.each("/card/footer/line")[..2], ["1/2 SEA", "2/2 OWN"]);
    assert_eq!(
        [
            &run.each("/card/fonts/title/squeeze")[0],
            &run.each("/card/fonts/title/weight")[0]
        ],
        ["0.55", "900"]
    );

    game.edit("collections/sea.json", "SEA", "BAY");
    assert_eq!(
        game.ok("render --width 100").each("/files/0/status"),
        ["rendered", "cached", "cached"]
    );
    std::fs::remove_file(game.path("collections/sea.json")).unwrap();
    let run = game.run("check");
    assert_eq!(
        (run.code, run.kinds(), &*run.each("/card/style")[0]),
        (0, vec!["collection_lost".to_owned(); 2], "classic")
    );
}

#[test]
fn a_language_completes_the_designs_and_has_hashes_of_its_own() {
    let game = Game::proxies(
        "1 Maren, Keeper of the Lighthouse\n1 The Drowning of the Castle\n1 Blacksmith Class\n",
    );
    let run = game.run("render --width 100 --lang es --cards cards.json");
    assert_eq!(run.problems(), ["no_official_text at deck.txt:3:1"]);
    assert_eq!(
        run.each("/card/name"),
        [
            "Maren, guardiana del faro",
            "El hundimiento del castillo",
            "Blacksmith Class"
        ]
    );
    assert_eq!(run.each("/template")[1], "builtin.saga");
    assert_eq!(
        [
            &run.each("/card/type_line")[2],
            &run.each("/card/sections/1/label")[2]
        ],
        ["Encantamiento — Clase", "Nivel 2"]
    );

    game.change_json(MAREN, |design| {
        design["faces"][0]["texts"] = json!({ "fr": { "name": "Odile" } })
    });
    assert_eq!(
        game.run("render --width 100 --lang es")
            .each("/files/0/status"),
        ["cached"; 3]
    );
    assert_eq!(game.run("check --lang pl").kinds(), ["no_official_text"; 3]);
    for (language, font) in [("ja", "Noto Sans JP"), ("zht", "Noto Sans TC")] {
        let problems = game
            .run(&format!("check --lang {language} --cards cards.json"))
            .report["problems"]
            .take();
        assert!(
            problems
                .as_array()
                .unwrap()
                .iter()
                .any(|own| own["kind"] == "missing_font" && own["args"]["font"] == font)
        );
    }
    assert_eq!(
        game.run("check --lang xx").problems(),
        ["bad_value at --lang"]
    );
}

#[test]
fn a_changed_list_keeps_every_design() {
    let game = Game::proxies("1 Bonfire Fox\n1 Pine Forest\n");
    game.edit(
        "designs/bonfire-fox.json",
        "\"format\": 1,",
        "\"format\": 1, // mine\n  \"style\": \"full_art\",",
    );
    let mut reprint = invented_cards()
        .into_iter()
        .find(|card| card["name"] == "Bonfire Fox")
        .unwrap();
    (reprint["id"], reprint["set"]) = (json!("other"), json!("two"));
    game.change_json("cards.json", |cards| {
        cards.as_array_mut().unwrap().push(reprint)
    });
    game.write(
        "deck.txt",
        "2 Bonfire Fox (TWO) 7\n1 Brass Compass (NONE) 1\n",
    );
    let other_printing = ["unknown_card at deck.txt:2:1"];
    assert_eq!(
        game.run("list --cards cards.json").problems(),
        other_printing
    );
    let run = game.run("list");
    assert_eq!(run.problems(), other_printing);
    assert_eq!(
        [run.each("/card/set"), run.each("/card/style")],
        [["two", "ovh"], ["full_art", "classic"]]
    );
    assert!(game.text("designs/bonfire-fox.json").contains("// mine"));
    assert_eq!(
        game.files("designs"),
        ["bonfire-fox.json", "brass-compass.json", "pine-forest.json"]
    );

    game.write("designs/brass-compass.json", "{ broken");
    assert_eq!(game.run("list --cards cards.json").kinds(), ["bad_json"]);
    assert_eq!(game.text("designs/brass-compass.json"), "{ broken");
}

#[test]
fn a_sheet_rethemes_faces_in_each_language() {
    let game = Game::proxies("1 Maren, Keeper of the Lighthouse\n1 Village Shepherd\n");
    game.write("../theme/odo.png", Picture::plain_png((800, 600), MAGENTA));
    game.write("../theme/t.csv", "Original,Name,Flavor,Art,Name (es)\nmaren keeper of the lighthouse,Odo,Rocks.,odo.png,Odón\nFull Moon Wolf,Sea Dog,,,\nVilage Shepherd,X,,,\n");
    let run = game.run("retheme ../theme/t.csv");
    assert_eq!(run.problems(), ["unknown_card at ../theme/t.csv!A4"]);
    assert_eq!(
        game.json(MAREN)["faces"][0]["texts"],
        json!({ "en": { "name": "Odo", "flavor": "Rocks." }, "es": { "name": "Odón" } })
    );
    assert!(game.fronts("")[0].is(372, 330, MAGENTA));
    assert!(printed(&game, "").contains("Sea Dog"));
}

#[test]
fn a_second_face_prints_beside_its_first_or_behind_it() {
    let game = Game::decklist("1 Waterfall Serpent\n1 Bone Knight\n");
    let has = |options: &str| {
        let pdf = game.print(&format!("deck.txt --cards cards.json {options}"));
        (1..=pdf.pages())
            .map(|page| pdf.words(page).iter().any(|word| word.text == "uphill."))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [
            has(""),
            has("--backs none"),
            has("--backs duplex"),
            has("--second-face behind")
        ],
        [vec![true], vec![true], vec![false, true], vec![false, true]]
    );
    assert_eq!(
        game.ok("render deck.txt --cards cards.json --width 100")
            .each("/files/1/face"),
        ["back"; 2]
    );
}

#[test]
fn two_meld_backs_make_one_picture_out_into_the_bleed() {
    let game = Game::proxies("1 Bone Knight\n1 Ghost Horse\n");
    game.write(
        "whole.png",
        Picture::from_fn(
            744,
            1039,
            |_, y| if y < 520 { MAGENTA } else { [0, 255, 0] },
        )
        .png(),
    );
    for half in ["bone-knight", "ghost-horse"] {
        game.change_json(&format!("designs/{half}.json"), |design| {
            design["faces"][1]["image"] = json!("whole.png")
        });
    }
    game.ok("render --bleed 3mm");
    for (half, color) in [("bone-knight", MAGENTA), ("ghost-horse", [0, 255, 0])] {
        let back = game.picture(&format!("out/cards/main/{half}.back.png"));
        assert!(back.is(400, 550, color) && back.is(400, 2, color), "{half}");
    }
}

#[test]
fn big_cards_get_sheets_of_their_own() {
    let game = Game::decklist("2 The Floating Islands\n1 Pine Forest\n");
    let sizes: Vec<_> = game
        .fronts("deck.txt --cards cards.json")
        .iter()
        .map(Picture::size)
        .collect();
    assert_eq!(sizes, [(1500, 1050), (744, 1039)]);
    let pdf = game.print("deck.txt --cards cards.json --marks none --no-ruler");
    let ink = pdf.page(1, 300).ink().unwrap();
    assert_eq!(pdf.pages(), 2);
    assert_near(
        (ink.width() * ink.height()) as f64 / PX_PER_MM.powi(2),
        2.0 * 88.9 * 127.0,
        80.0,
    );
}

#[test]
fn a_design_may_be_a_finished_picture_with_a_back_of_its_own() {
    let game = Game::proxies("1 Pine Forest\n")
        .with("art/own.png", Picture::plain_png((744, 1039), MAGENTA));
    game.change_json("designs/pine-forest.json", |design| {
        (design["faces"][0]["image"], design["back"]) = (json!("art/own.png"), json!("art/own.png"))
    });
    assert!(
        game.fronts("")[0].is(5, 5, MAGENTA)
            && game
                .picture("out/cards/main/pine-forest.back.png")
                .is(5, 5, MAGENTA)
    );
}

#[test]
fn an_unknown_layout_still_paints() {
    let card = json!([{ "id": "1", "name": "Odd One", "layout": "hologram", "type_line": "Instant", "oracle_text": "Shimmer twice." }]);
    let game = Game::decklist("1 Odd One\n").with("cards.json", Value::to_string(&card));
    assert_eq!(
        game.run("check deck.txt --cards cards.json").kinds(),
        ["unknown_layout"]
    );
    assert!(printed(&game, "deck.txt --cards cards.json").contains("Shimmer twice."));
}

#[test]
fn long_rules_keep_clear_of_the_power_and_toughness() {
    let card = |count: usize| {
        let rules = "Whenever it attacks, mill seven cards. ".repeat(count);
        json!({ "id": format!("{count}"), "name": format!("Imp {count}"), "layout": "normal", "mana_cost": "{B/G}",
            "type_line": "Creature", "oracle_text": rules, "power": "8", "toughness": "9" })
    };
    let counts = [6, 9, 12, 16];
    let game = Game::decklist(&counts.map(|count| format!("1 Imp {count}\n")).concat());
    game.write("cards.json", json!(counts.map(card)).to_string());
    for style in ["classic", "extended", "borderless", "full_art", "ink_saver"] {
        let pdf = game.print(&format!(
            "deck.txt --cards cards.json --paper card --style {style}"
        ));
        for words in (1..=counts.len()).map(|page| pdf.words(page)) {
            let [left, top, ..] = words.iter().find(|word| word.text == "8/9").unwrap().area;
            let is_rules = |text: &str| {
                ["Whenever", "it", "attacks,", "mill", "seven", "cards."].contains(&text)
            };
            let middle = |area: [f64; 4]| (area[1] + area[3]) / 2.0;
            assert!(
                words
                    .iter()
                    .filter(|word| is_rules(&word.text))
                    .all(|word| word.area[2] < left || middle(word.area) < top),
                "{style}"
            );
        }
    }
}

#[test]
fn one_row_renames_both_faces_and_its_artist_is_credited_only_with_its_art() {
    let game = Game::proxies("1 Village Shepherd\n")
        .with("odo.png", Picture::plain_png((800, 600), MAGENTA));
    game.write(
        "t.csv",
        "Original,Name,Art,Artist\nVillage Shepherd // Full Moon Wolf,Deckhand // Sea Dog,odo.png,Ann Lee\n",
    );
    game.ok("retheme t.csv");
    let text = printed(&game, "");
    assert!(
        text.contains("Deckhand") && text.contains("Sea Dog") && !text.contains("Deckhand //"),
        "{text}"
    );
    assert_eq!(
        (
            text.matches("Ann Lee").count(),
            text.matches("Illus. Overhand").count()
        ),
        (1, 1),
        "{text}"
    );
}

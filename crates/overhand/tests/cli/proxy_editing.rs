//! Changes to a deck of proxies, in the studio and in other programs, and what stays with each card through them.

use serde_json::{Value, json};

use crate::support::scryfall::Scryfall;
use crate::support::studio::Studio;
use crate::support::{Game, Picture, invented_cards};

const FOREST: &str = "designs/pine-forest.json";

/// The invented cards, with Pine Forest in the sets TWO and TRI too.
fn with_reprints() -> Vec<Value> {
    let mut cards = invented_cards();
    let forest = cards
        .iter()
        .find(|card| card["name"] == "Pine Forest")
        .unwrap()
        .clone();
    for set in ["two", "tri"] {
        let mut reprint = forest.clone();
        reprint["id"] = json!(set);
        reprint["set"] = json!(set);
        reprint["released_at"] = json!("1990-01-01");
        cards.push(reprint);
    }
    cards
}

fn proxies(list: &str) -> Game {
    let game = Game::decklist(list).with("cards.json", Value::from(with_reprints()).to_string());
    game.ok("new . --from deck.txt --cards cards.json");
    game
}

fn rename(game: &Game, design: &str, name: &str) {
    game.change_json(design, |design| {
        design["faces"][0]["texts"] = json!({ "en": { "name": name } })
    });
}

/// Each card of the game as `deck set name key`.
fn cards_in(view: &Value) -> Vec<String> {
    let mut cards = Vec::new();
    for deck in view["decks"].as_array().unwrap() {
        for card in deck["cards"].as_array().unwrap() {
            let parts = [
                &deck["id"],
                &card["proxy"]["set"],
                &card["name"],
                &card["key"],
            ];
            cards.push(parts.map(|part| part.as_str().unwrap()).join(" "));
        }
    }
    cards
}

/// Changes the list as another program would, and gives the cards of a studio that is opened afterwards.
fn after_listing(game: &Game, list: &str) -> Vec<String> {
    game.write("deck.txt", list);
    game.ok("list --cards cards.json");
    cards_in(&Studio::open(game).get("game"))
}

/// The change that gives one of the main deck's lines these values.
fn line_change(view: &Value, at: usize, values: Value) -> Value {
    let line = &view["decks"][0]["lines"][at];
    let mut entry = line["entry"].clone();
    entry
        .as_object_mut()
        .unwrap()
        .extend(values.as_object().unwrap().clone());
    json!([{ "op": "line", "deck": "main", "line": line["id"], "was": line["entry"]["copies"], "entry": entry }])
}

#[test]
fn a_card_in_deck_and_sideboard_keeps_its_design_through_another_printing_and_an_undo() {
    let scryfall = Scryfall::start(with_reprints());
    let game = proxies("4 Pine Forest\nSideboard\n1 Pine Forest\n");
    let game = game.with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone());
    rename(&game, FOREST, "Wood");
    let studio = Studio::open(&game);
    let view = studio.get("game");
    studio.edit(line_change(
        &view,
        0,
        json!({ "set": "two", "number": "10" }),
    ));
    let changed = [
        "main two Wood main/pine-forest",
        "side ovh Wood side/pine-forest",
    ];
    studio.until("game", |game| cards_in(game) == changed);
    studio.post("undo", &json!({}));
    studio.until("game", |game| cards_in(game) == cards_in(&view));
    studio.post("redo", &json!({}));
    studio.until("game", |game| cards_in(game) == changed);
    assert_eq!(
        game.files("designs"),
        ["pine-forest-two-10.json", "pine-forest.json"]
    );
}

#[test]
fn a_card_keeps_its_design_and_key_whatever_another_program_does_to_its_line() {
    let game = proxies("1 Pine Forest (OVH) 10\n1 Pine Forest (TWO) 10\n");
    rename(&game, "designs/pine-forest-ovh-10.json", "Old");
    rename(&game, "designs/pine-forest-two-10.json", "Wood");
    let wood = |deck: &str, set: &str| format!("{deck} {set} Wood main/pine-forest-two-10");
    let reordered = after_listing(&game, "1 Pine Forest (TWO) 10\n1 Pine Forest (OVH) 10\n");
    assert_eq!(
        reordered,
        [
            wood("main", "two"),
            "main ovh Old main/pine-forest-ovh-10".to_owned()
        ]
    );
    assert_eq!(
        after_listing(&game, "1 Pine Forest (TWO) 10\n"),
        [wood("main", "two")]
    );
    // Neither the design that has fallen out of use nor the one that has this printing takes its place.
    assert_eq!(
        after_listing(&game, "1 Pine Forest (TRI) 10\n"),
        [wood("main", "tri")]
    );
    assert_eq!(
        after_listing(&game, "1 Pine Forest (OVH) 10\n"),
        [wood("main", "ovh")]
    );
    assert_eq!(
        after_listing(&game, "Sideboard\n1 Pine Forest (OVH) 10\n"),
        [wood("side", "ovh")]
    );
    assert_eq!(
        after_listing(
            &game,
            "1 Pine Forest (TRI) 10\nSideboard\n1 Pine Forest (OVH) 10\n"
        ),
        [
            "main tri Old main/pine-forest-ovh-10".to_owned(),
            wood("side", "ovh")
        ]
    );
}

#[test]
fn a_new_card_never_gets_the_key_of_one_that_has_moved() {
    let game = proxies("1 Bonfire Fox\n");
    let moved = "side ovh Bonfire Fox main/bonfire-fox";
    assert_eq!(after_listing(&game, "Sideboard\n1 Bonfire Fox\n"), [moved]);
    let both = after_listing(&game, "1 Bonfire Fox\nSideboard\n1 Bonfire Fox\n");
    assert_eq!(both, ["main ovh Bonfire Fox main/bonfire-fox/2", moved]);
}

#[test]
fn taking_back_the_choice_of_a_printing_brings_the_first_one_back() {
    let game = proxies("1 Pine Forest\n");
    assert_eq!(
        after_listing(&game, "1 Pine Forest (TWO) 10\n"),
        ["main two Pine Forest main/pine-forest"]
    );
    assert_eq!(
        after_listing(&game, "1 Pine Forest\n"),
        ["main ovh Pine Forest main/pine-forest"]
    );
}

#[test]
fn an_edit_keeps_the_encoding_and_all_else_of_a_list() {
    let wide = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let western = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let encodings = [wide, western];
    let game = proxies("1 Bonfire Fox\n1 Pine Forest\n");
    for encoded in encodings {
        for list in [
            "// préféré\r\nCommander\r\nCOUNT Bonfire Fox *F* #été\r\n\r\nDeck\r\n9 Pine Forest",
            "Count,Name,Language,Tags\r\nCOUNT,Bonfire Fox,English,été\r\n9,Pine Forest,English,préféré\r\n",
        ] {
            game.write("deck.txt", encoded(&list.replace("COUNT", "1")));
            let studio = Studio::open(&game);
            studio.edit(line_change(&studio.get("game"), 0, json!({ "copies": 2 })));
            assert_eq!(game.bytes("deck.txt"), encoded(&list.replace("COUNT", "2")));
        }
    }
}

#[test]
fn a_commander_comes_back_from_the_sideboard_as_the_commander() {
    let list = "9x Pine Forest [Land]\n1x Bonfire Fox [Commander{top}]\n";
    let game = proxies(list);
    let studio = Studio::open(&game);
    let view = studio.get("game");
    assert_eq!(
        view["decks"][0]["lines"][1]["entry"]["section"],
        "commander"
    );
    studio.edit(line_change(&view, 1, json!({ "section": "side" })));
    let view = studio.until("game", |view| view["decks"][1]["id"] == "side");
    let mut entry = view["decks"][1]["lines"][0]["entry"].clone();
    entry["section"] = json!("commander");
    let line = &view["decks"][1]["lines"][0]["id"];
    studio.edit(json!([{ "op": "line", "deck": "side", "line": line, "entry": entry }]));
    assert_eq!(game.text("deck.txt"), format!("{list}\nSideboard\n"));
}

#[test]
fn an_edit_never_reaches_another_line_of_a_list_that_has_changed() {
    let game = proxies("1 Bonfire Fox\n1 Pine Forest\n");
    let studio = Studio::open(&game);
    let view = studio.get("game");
    let more_foxes = line_change(&view, 0, json!({ "copies": 2 }));
    for list in ["1 Pine Forest\n", "3 Bonfire Fox\n1 Pine Forest\n"] {
        game.write("deck.txt", list);
        assert_eq!(studio.try_edit(more_foxes.clone())["kind"], "conflict");
        assert_eq!(game.text("deck.txt"), list);
    }
    game.write("deck.txt", "1 Pine Forest\n1 Bonfire Fox\n");
    assert_eq!(
        studio.try_edit(line_change(&view, 0, json!({ "name": " " })))["kind"],
        "bad_value"
    );
    studio.edit(more_foxes);
    assert_eq!(game.text("deck.txt"), "1 Pine Forest\n2 Bonfire Fox\n");
}

#[test]
fn the_studio_and_the_command_retheme_alike() {
    let sheet = "Carta,Nombre,Name (es),Ambientación,Art,Artist\n\
                 Hammer // Shield,Ember // Frost,Ascua // Escarcha,,,Ann // Bo\n\
                 Pine Forest,Wood,,Dark.,later.png,Cy\nPine Forest,Grove,,,,\nNobody,X,,,,\n";
    let list = "1 Hammer // Shield\n1 Pine Forest (TWO) 10\n1 Pine Forest (OVH) 10\n";
    let by_command = proxies(list).with("theme.csv", sheet);
    let run = by_command.run("retheme theme.csv");
    assert_eq!(run.each("/card/name"), ["Ember // Frost", "Wood", "Grove"]);
    assert_eq!(
        run.each("/card/footer/artist")[..2],
        ["Illus. Ann / Bo", "Illus. Cy"]
    );
    assert_eq!(
        run.problems(),
        [
            "missing_image at theme.csv!E3",
            "unknown_card at theme.csv!A5"
        ]
    );
    assert_eq!(
        by_command.json("designs/hammer-shield.json")["faces"][1]["texts"]["es"]["name"],
        "Escarcha"
    );

    let in_studio = proxies(list);
    let studio = Studio::open(&in_studio);
    let upload = studio.upload("theme.csv", "sheet", sheet.as_bytes());
    let edited = studio.edit(json!([{ "op": "retheme", "upload": upload["id"] }]));
    assert_eq!(edited["remarks"].as_array().unwrap().len(), 2);
    for file in by_command.files("designs") {
        assert_eq!(
            in_studio.text(&format!("designs/{file}")),
            by_command.text(&format!("designs/{file}"))
        );
    }
}

#[test]
fn each_face_has_its_own_artist_and_new_art_its_own_framing() {
    let game =
        proxies("1 Village Shepherd\n").with("odo.png", Picture::plain_png((800, 600), [9, 9, 9]));
    let design = "designs/village-shepherd-full-moon-wolf.json";
    game.change_json(design, |design| {
        design["faces"][0]["art"] = json!({ "source": "scan", "zoom": 3 })
    });
    game.write(
        "t.csv",
        "Original,Art,Artist\nVillage Shepherd,odo.png,Ann Lee\nFull Moon Wolf,odo.png,Bo Ray\n",
    );
    game.ok("retheme t.csv");
    assert_eq!(
        game.json(design)["faces"][0]["art"],
        json!({ "image": "odo.png" })
    );
    let text = game.print("").text();
    assert_eq!(
        ["Ann Lee", "Bo Ray"].map(|name| text.matches(name).count()),
        [1, 1],
        "{text}"
    );
}

#[test]
fn a_deleted_collection_is_named_nowhere() {
    let game = proxies("1 Bonfire Fox\n1 Pine Forest\n")
        .with("collections/sea.json", r#"{ "format": 1 }"#);
    game.change_json(FOREST, |design| design["collection"] = json!("sea"));
    game.change_json("game.json", |settings| {
        settings["decks"][0]["collection"] = json!("sea");
        settings["variants"] = json!({ "foil": { "decks": settings["decks"] } });
    });
    game.write("deck.txt", "1 Bonfire Fox\n");
    Studio::open(&game).edit(json!([{ "op": "delete_collection", "id": "sea" }]));
    assert!(game.files("collections").is_empty());
    assert!(!game.text(FOREST).contains("\"sea\"") && !game.text("game.json").contains("\"sea\""));
}

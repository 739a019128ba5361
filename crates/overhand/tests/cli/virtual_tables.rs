//! Sheets and Saved Objects, read back as a virtual table would read them.

use serde_json::Value;

use crate::support::{Game, Picture};

fn color(number: usize) -> [u8; 3] {
    [(number % 16 * 16) as u8, (number / 16 * 14) as u8, 200]
}

/// Card `n` is all of one colour, and has the opposite one for its own back.
fn colored(canvas: &str, cards: usize, back: &str) -> Game {
    let hex = |[r, g, b]: [u8; 3]| format!("#{r:02x}{g:02x}{b:02x}");
    let rows: String = (0..cards)
        .map(|n| {
            format!(
                "c{n},1,{},{}\n",
                hex(color(n)),
                hex(color(n).map(|value| !value))
            )
        })
        .collect();
    let face = |fill| format!(r#"{{ "canvas": {{ {canvas}, "background": "{fill}" }} }}"#);
    let game = Game::new(
        &face("{{ card.one }}"),
        &format!("Name,Qty,One,Other\n{rows}"),
    );
    let game = game
        .with("templates/own.json", face("{{ card.other }}"))
        .with("templates/usual.json", face("black"));
    game.settings(&format!(
        r#""name": "Test", "decks": [{{ "back": "{back}" }}]"#
    ))
}

fn export(game: &Game, options: &str) -> Value {
    game.ok(&format!("export tts {options}"));
    game.json("out/tts/test.json")["ObjectStates"][0].clone()
}

/// The part of a sheet that a card's id points to.
fn cell(card: &Value, key: &str) -> Picture {
    let id = card["CardID"].as_u64().unwrap() as usize;
    let sheet = &card["CustomDeck"][(id / 100).to_string()];
    let [columns, rows] =
        ["NumWidth", "NumHeight"].map(|key| sheet[key].as_u64().unwrap() as usize);
    let picture = Picture::read(
        sheet[key]
            .as_str()
            .unwrap()
            .strip_prefix("file://")
            .unwrap()
            .as_ref(),
    );
    assert!(
        picture.width.max(picture.height) <= 4096
            && columns <= 10
            && rows <= 7
            && sheet["BackIsHidden"] == true
    );
    assert!(picture.width.is_multiple_of(columns) && picture.height.is_multiple_of(rows));
    let width = picture.width / columns;
    let height = picture.height / rows;
    picture.crop(
        id % 100 % columns * width,
        id % 100 / columns * height,
        width,
        height,
    )
}

fn is_all(picture: &Picture, color: [u8; 3]) -> bool {
    picture.pixels.iter().all(|pixel| pixel[..3] == color)
}

#[test]
fn each_cell_is_one_card_to_its_edges() {
    for (canvas, size) in [
        (r#""width": 825, "height": 1125"#, (825, 1125)),
        (r#""width": "63mm", "height": "63mm""#, (744, 744)),
    ] {
        let game = colored(canvas, 12, "usual");
        let deck = export(&game, "");
        for n in [0, 5, 11] {
            let cell = cell(&deck["ContainedObjects"][n], "FaceURL");
            assert!(
                cell.size() == size && is_all(&cell, color(n)),
                "{canvas}: {n}"
            );
        }
        assert_eq!(deck["CustomDeck"]["1"]["UniqueBack"], false);
    }
}

#[test]
fn hundreds_of_cards_each_find_their_own_face_and_back() {
    let game = colored(r#""size": "poker""#, 211, "own");
    let deck = export(&game, "--width 10");
    let cards = deck["ContainedObjects"].as_array().unwrap();
    assert!(
        cards.len() == 211
            && cards
                .iter()
                .map(|card| &card["CardID"])
                .eq(deck["DeckIDs"].as_array().unwrap())
    );
    for (n, card) in cards.iter().enumerate() {
        assert_eq!(card["Nickname"], format!("c{n}"));
        assert!(
            is_all(&cell(card, "FaceURL"), color(n))
                && is_all(&cell(card, "BackURL"), color(n).map(|value| !value)),
            "{n}"
        );
    }
    let sheets = deck["CustomDeck"].as_object().unwrap();
    assert!(
        sheets.len() == 4
            && sheets
                .values()
                .all(|sheet| sheet["UniqueBack"] == true && sheet["NumHeight"].as_u64() > Some(1))
    );
}

#[test]
fn one_card_is_no_deck_but_two_copies_are() {
    let game = colored(r#""size": "poker""#, 1, "usual");
    let card = export(&game, "--width 20");
    assert!(
        card["Name"] == "CardCustom"
            && card["CardID"] == 100
            && card["CustomDeck"]["1"]["NumWidth"] == 1
    );
    game.edit("cards.csv", "c0,1", "c0,2");
    let deck = export(&game, "--width 20");
    assert!(deck["Name"] == "Deck" && deck["DeckIDs"] == serde_json::json!([100, 100]));
}

#[test]
fn landscape_cards_stand_in_their_cells_and_tokens_keep_their_shape() {
    let game = colored(r#""orientation": "landscape""#, 2, "usual");
    let deck = export(&game, "--width 50");
    let card = &deck["ContainedObjects"][1];
    assert!(
        deck["SidewaysCard"] == true
            && card["SidewaysCard"] == true
            && cell(card, "FaceURL").size() == (50, 70)
    );
    assert_eq!(
        export(&colored(r#""shape": "circle""#, 2, "usual"), "--width 50")["CustomDeck"]["1"]["Type"],
        4
    );
}

#[test]
fn a_changed_sheet_gets_a_new_address_and_the_old_one_goes() {
    let game = colored(r#""size": "poker""#, 2, "usual");
    let address = || {
        export(&game, "--width 20 --url https://cards.test/v1/")["CustomDeck"]["1"]["FaceURL"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let old = address();
    game.edit("cards.csv", "#0000c8", "#ffffff");
    let exists = |url: String| {
        game.path(&url.replace("https://cards.test/v1", "out/tts"))
            .exists()
    };
    assert!(exists(address()) && !exists(old));
    assert_eq!(game.picture("out/tts/test.png").size(), (256, 256));
}

#[test]
fn screentop_gets_sheets_and_their_index() {
    let game = colored(r#""orientation": "landscape""#, 5, "usual");
    game.ok("export screentop --width 70");
    assert_eq!(
        game.text("out/screentop/index.csv").lines().nth(4),
        Some("main,c3,c3,1,main-1.png,5,1,4,main-back.png,1")
    );
    assert!(is_all(
        &game
            .picture("out/screentop/main-1.png")
            .crop(210, 0, 70, 50),
        color(3)
    ));
}

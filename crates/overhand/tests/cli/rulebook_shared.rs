//! The rulebook in the studio, in a pack and at the table.

use serde_json::{Value, json};

use crate::rulebook::{book_of, game_with_rules, words_of};
use crate::support::Picture;
use crate::support::studio::Studio;
use crate::support::table::{Table, wait_for};

fn rename(key: &str, name: &str) -> Value {
    json!([{ "op": "cell", "card": key, "column": "name", "value": name }])
}

#[test]
fn a_shown_card_follows_its_row_through_renames_and_into_a_pack() {
    let game = game_with_rules("No card yet.");
    let studio = Studio::open(&game);
    let key = studio.each("key")[0].as_str().unwrap().to_owned();
    // The id that the rules use is neither the row's first nor its last.
    studio.edit(rename(&key, "Vixen"));
    studio.edit(json!([{ "op": "text", "file": "rules.md", "text": "![](card:vixen)\n" }]));
    studio.edit(rename(&key, "Red Tail"));
    drop(studio);
    game.edit("cards.csv", "Owl", "Vixen");

    assert_eq!(
        game.run("check").problems(),
        ["duplicate_id at rules.md:1:5"]
    );
    let text = words_of(&book_of(&game, ""));
    assert!(
        text.contains("Red Tail") && !text.contains("Vixen"),
        "{text}"
    );
    assert_eq!(game.run("export pack -o game.ohpack").code, 0);
    assert_eq!(words_of(&book_of(&game, "game.ohpack")), text);
}

#[test]
fn a_pack_has_the_rules_and_their_pictures_but_not_their_comments() {
    let rules =
        "![](my%20map.png) ![](card:ghost)\n\n<!-- secret one -->\n\n[//]: # (secret two)\n";
    let game = game_with_rules("")
        .with("book/rules.md", rules)
        .with("book/rules.es.md", "Hola <!-- secret three -->")
        .with("book/my map.png", Picture::plain_png((40, 30), [9, 99, 9]));
    game.edit("game.json", "rules.md", "book/rules.md");
    let text = words_of(&book_of(&game, ""));
    assert_eq!(game.run("export pack -o game.ohpack").code, 0);

    let packed = book_of(&game, "game.ohpack");
    assert_eq!(words_of(&packed), text);
    assert!(text.contains("Haunt the attic."), "{text}");
    assert!(packed.images().iter().any(|image| image[3] == "40"));
    assert!(words_of(&book_of(&game, "game.ohpack --lang es")).contains("Hola"));
    let mut pack =
        zip::ZipArchive::new(std::fs::File::open(game.path("game.ohpack")).unwrap()).unwrap();
    for file in ["book/rules.md", "book/rules.es.md"] {
        let shared = std::io::read_to_string(pack.by_name(file).unwrap()).unwrap();
        assert!(!shared.contains("secret"), "{shared}");
    }
}

#[test]
fn an_id_that_two_decks_have_is_told_apart_by_its_deck() {
    let game =
        game_with_rules("![](card:foes/fox)").with("foes.csv", "Name,Rules\nFox,Bite hard.\n");
    game.change_json("game.json", |settings| {
        settings["decks"] =
            json!([{ "id": "main", "sheet": "cards.csv" }, { "id": "foes", "sheet": "foes.csv" }]);
    });
    assert_eq!(game.run("export pack -o game.ohpack").code, 0);
    for source in ["", "game.ohpack"] {
        assert!(words_of(&book_of(&game, source)).contains("Bite hard."));
    }
}

#[test]
fn typing_changes_the_picture_of_only_the_page_that_is_typed_on() {
    let studio_game = game_with_rules("");
    let studio = Studio::open(&studio_game);
    let hashes = |middle: &str| {
        let text = format!("One.\n\n{{new page}}\n\n{middle}\n\n{{new page}}\n\nThree.\n");
        let book = studio.post("rulebook", &json!({ "print": {}, "text": text }));
        [0, 1, 2].map(|page| book["pages"][page]["hash"].as_str().unwrap().to_owned())
    };
    let before = hashes("Two.");
    let after = hashes("Two, and\n\nmore.");
    assert_eq!(
        [0, 1, 2].map(|page| before[page] == after[page]),
        [true, false, true]
    );
}

#[test]
fn every_viewer_of_a_table_reads_the_same_rules_and_nothing_private() {
    let game =
        game_with_rules("Draw two. <!-- secret -->\n\n![](art/secret-plan.png)\n\n{components}\n");
    let table = Table::open(&game, "");
    let outline = |who: &str| String::from_utf8(table.get(who, "rulebook/narrow").body).unwrap();
    let seen = outline("spectator");
    assert_eq!(seen, outline("host"));
    assert!(
        seen.contains("Draw two.") && !seen.contains("secret") && !seen.contains("Fox"),
        "{seen}"
    );

    let pages: Value = serde_json::from_str(&seen).unwrap();
    let hash = pages["pages"][0]["hash"].as_str().unwrap();
    assert!(
        table
            .get("spectator", &format!("rulebook/narrow/{hash}"))
            .body
            .starts_with(b"\x89PNG")
    );
    assert!(table.get("spectator", "file/rules.md").body.is_empty());

    game.write("rules.md", "Draw three.");
    wait_for(|| outline("spectator").contains("Draw three."));
}

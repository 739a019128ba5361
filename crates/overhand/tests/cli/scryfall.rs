//! The client, against a stand-in that fails a test for any rule broken.

use serde_json::{Value, json};

use crate::support::scryfall::{ART, SCAN, SYMBOL, Scryfall};
use crate::support::studio::Studio;
use crate::support::{Game, HANG_UP, invented_cards};

fn online(list: &str, cards: Vec<Value>) -> (Game, Scryfall) {
    let scryfall = Scryfall::start(cards);
    (
        Game::empty()
            .with("deck.txt", list)
            .with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone()),
        scryfall,
    )
}

fn numbered(count: usize) -> (String, Vec<Value>) {
    let card = |number| json!({ "id": format!("{number:036}"), "name": format!("Imp {number}"), "layout": "normal", "set": "abc", "collector_number": format!("{number}") });
    (
        (0..count)
            .map(|number| format!("1 Imp {number}\n"))
            .collect(),
        (0..count).map(card).collect(),
    )
}

fn count(requests: &[String], start: &str) -> usize {
    requests
        .iter()
        .filter(|path| path.starts_with(start))
        .count()
}

#[test]
fn a_bare_list_gets_its_cards_art_and_symbols_once() {
    let (game, scryfall) = online(
        "1 Mossback Stag\n1 Village Shepherd // Full Moon Wolf\n",
        invented_cards(),
    );
    assert_eq!(
        (game.ok("list deck.txt").cards().len(), scryfall.requests()),
        (2, vec![])
    );
    let front = &game.fronts("deck.txt")[0];
    assert!(front.is(372, 330, ART) && front.area_of(SYMBOL).is_some());
    assert_eq!(
        ["/art", "/scan"].map(|start| count(&scryfall.state().asked, start)),
        [3, 0]
    );
    scryfall.requests();
    game.print("deck.txt");
    assert_eq!(scryfall.requests(), [""; 0]);
    assert!(game.fronts("deck.txt --style original")[0].is(5, 5, SCAN));
    assert!(
        game.run("check deck.txt --style full_art")
            .kinds()
            .contains(&"low_resolution".to_owned())
    );
}

#[test]
fn a_folder_needs_neither_the_network_nor_the_cache() {
    let (game, scryfall) = online("1 Mossback Stag\n1 Bone Knight\n", invented_cards());
    game.ok("new . --from deck.txt");
    // The time of the last request is kept, or the `fetch` below could come too soon after it.
    let pace = game.bytes("../cache/scryfall.pace");
    std::fs::remove_dir_all(game.path("../cache")).unwrap();
    game.write("../cache/scryfall.pace", pace);
    scryfall.requests();
    let front = &game.fronts("")[0];
    assert!(front.is(372, 330, ART) && front.area_of(SYMBOL).is_some());
    assert!(game.fronts("--style original")[0].is(5, 5, SCAN));
    game.change_json("designs/mossback-stag.json", |design| {
        design["faces"][0]["art"] = json!({ "source": "scan" })
    });
    assert!(game.fronts("")[0].is(372, 330, SCAN));
    assert_eq!(scryfall.requests(), [""; 0]);

    scryfall
        .state()
        .cards
        .iter_mut()
        .for_each(|card| card["oracle_text"] = json!("Errata."));
    assert_eq!(game.ok("fetch").each("/card/rules_text"), ["Errata."; 2]);
    assert_eq!(
        game.json("designs/mossback-stag.json")["faces"][0]["art"]["source"],
        "scan"
    );
}

#[test]
fn two_programs_at_once_keep_to_one_pace_and_wait_out_a_refusal() {
    let (list, cards) = numbered(80);
    let (game, scryfall) = online(&list, cards);
    game.write("other.txt", list.replace('\n', " (ABC)\n"));
    scryfall.state().scripted = vec![
        Some((503, "X: y".to_owned(), vec![])),
        Some((429, "Retry-After: 1".to_owned(), vec![])),
    ];
    let children = ["deck.txt", "other.txt"].map(|file| {
        game.command()
            .args(["new", &file[..4], "--from", file])
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(
        children
            .into_iter()
            .all(|mut child| child.wait().unwrap().success())
    );
    assert_eq!(
        (
            count(&scryfall.requests(), "/cards/collection"),
            game.files("othe/designs").len()
        ),
        (6, 80)
    );
}

#[test]
fn a_broken_reply_keeps_what_came_and_the_same_command_goes_on() {
    let (list, cards) = numbered(80);
    let (game, scryfall) = online(&list, cards);
    scryfall.state().scripted = vec![
        Some((200, "X: y".to_owned(), b"{\"data\": [".to_vec())),
        None,
    ];
    let run = game.run("new . --from deck.txt");
    assert_eq!(
        (run.code, run.problems(), run.cards().len()),
        (1, vec!["cannot_fetch at deck.txt:76:1".to_owned()], 75)
    );
    scryfall.requests();
    assert_eq!(game.ok("new . --from deck.txt").cards().len(), 80);
    assert_eq!(
        ["/cards/collection", "/art"].map(|start| count(&scryfall.state().asked, start)),
        [1, 80]
    );
}

#[test]
fn with_no_network_the_message_says_what_to_do() {
    let run = Game::decklist("1 Pine Forest\n").run("print deck.txt");
    assert_eq!(run.problems(), ["cannot_fetch at deck.txt:1:1"]);
    assert!(run.message().contains("--cards"));
}

#[test]
fn a_language_is_sought_through_every_page_and_a_typo_gets_a_suggestion() {
    let mut cards = invented_cards();
    let spanish = cards.iter().position(|card| card["lang"] == "es").unwrap();
    let worded = cards.remove(spanish);
    for number in 0..5 {
        let mut printing = worded.clone();
        (printing["set"], printing["id"]) =
            (json!(format!("se{number}")), json!(format!("{number:036}")));
        if number < 4 {
            printing["printed_text"].take();
        }
        cards.push(printing);
    }
    let (game, scryfall) = online(
        "1 Maren, Keeper of the Lighthouse\n1 Mossback Stagg\n",
        cards,
    );
    let run = game.run("check deck.txt --lang es");
    assert!(run.each("/card/rules_text")[0].starts_with("Vigilancia"));
    assert_eq!(
        (run.problems(), count(&scryfall.requests(), "/cards/search")),
        (vec!["unknown_card at deck.txt:2:1".to_owned()], 3)
    );
    assert!(run.message().contains("did you mean `Mossback Stag`?"));
}

fn invented(name: &str) -> Value {
    invented_cards()
        .into_iter()
        .find(|card| card["name"] == name && card["lang"] == "en")
        .unwrap()
}

#[test]
fn a_broken_connection_is_tried_again_and_a_lasting_refusal_is_told() {
    let (game, scryfall) = online("1 Pine Forest\n", invented_cards());
    let refusal = json!({ "object": "error", "details": "Down for repairs" })
        .to_string()
        .into_bytes();
    scryfall.state().scripted = vec![Some((422, "X: y".to_owned(), refusal))];
    let run = game.run("check deck.txt");
    assert!(
        run.code == 1
            && run
                .message()
                .contains("Scryfall answered 422 (Down for repairs)"),
        "{}",
        run.report
    );
    scryfall.state().scripted = vec![Some((HANG_UP, String::new(), Vec::new()))];
    assert_eq!(game.ok("check deck.txt").cards().len(), 1);
}

#[test]
fn the_printings_of_a_card_come_from_every_page() {
    let forest = invented("Pine Forest");
    let printings = (0..5).map(|number| {
        let mut printing = forest.clone();
        printing["collector_number"] = json!(number.to_string());
        printing
    });
    let (game, _scryfall) = online("1 Pine Forest\n", printings.collect());
    let offered = Studio::open(&game).get(&format!(
        "magic/printings/{}",
        forest["oracle_id"].as_str().unwrap()
    ));
    let numbers: Vec<&Value> = offered
        .as_array()
        .unwrap()
        .iter()
        .map(|printing| &printing["number"])
        .collect();
    assert_eq!(numbers, ["0", "1", "2", "3", "4"]);
}

#[test]
fn a_printing_with_only_a_placeholder_gets_the_best_english_scan() {
    let english = invented("Pine Forest");
    let id = "f".repeat(36);
    let mut german = english.clone();
    german["id"] = json!(id);
    german["lang"] = json!("de");
    german["image_status"] = json!("placeholder");
    let (game, scryfall) = online(
        &format!("Name,Scryfall ID\nPine Forest,{id}\n"),
        vec![german, english.clone()],
    );
    game.fronts("deck.txt --style original");
    let scans: Vec<String> = scryfall
        .requests()
        .into_iter()
        .filter(|path| path.starts_with("/scan"))
        .collect();
    assert_eq!(
        scans,
        [format!("/scan/{}-0.png", english["id"].as_str().unwrap())]
    );
}

#[test]
fn art_that_does_not_come_is_a_warning_until_another_try_gets_it() {
    let (game, scryfall) = online("1 Pine Forest\n", invented_cards());
    scryfall.state().is_art_down = true;
    assert_eq!(game.run("new . --from deck.txt").kinds(), ["missing_image"]);
    let run = game.run("check");
    assert!(
        run.kinds() == ["missing_image"] && run.message().contains("for 1 of the cards"),
        "{}",
        run.report
    );

    let studio = Studio::open(&game);
    let warning = studio.get("game")["problems"][0].take();
    assert_eq!(
        [&warning["level"], &warning["args"]["count"]],
        ["warning", "1"]
    );
    scryfall.state().is_art_down = false;
    studio.post("magic/resume", &json!(null));
    studio.until("game", |game| game["problems"] == json!([]));
    assert!(game.fronts("")[0].is(372, 330, ART));
}

#[test]
fn a_translation_in_english_gives_way_to_a_true_one_and_has_no_html() {
    let english = invented("Maren, Keeper of the Lighthouse");
    let mut spanish = invented_cards()
        .into_iter()
        .find(|card| card["lang"] == "es")
        .unwrap();
    let mut false_one = spanish.clone();
    false_one["printed_text"] = english["oracle_text"].clone();
    for key in ["set", "collector_number"] {
        false_one[key] = english[key].clone();
    }
    spanish["set"] = json!("old");
    spanish["flavor_text"] = json!("Rocas. —<i>Cuentos</i>");
    let list = "1 Maren, Keeper of the Lighthouse\n";

    let (game, _scryfall) = online(list, vec![english.clone(), false_one.clone()]);
    assert_eq!(
        game.run("check deck.txt --lang es").kinds(),
        ["no_official_text"]
    );
    let (game, _scryfall) = online(list, vec![english, false_one, spanish]);
    let run = game.ok("check deck.txt --lang es");
    assert!(run.each("/card/rules_text")[0].starts_with("Vigilancia"));
    assert_eq!(run.each("/card/flavor"), ["<i>Rocas. —</i>Cuentos"]);
}

#[test]
fn the_clear_corners_of_a_scan_are_printed_dark() {
    let (game, _scryfall) = online("1 Pine Forest\n", invented_cards());
    game.ok("new . --from deck.txt");
    let mut clear = Vec::new();
    let mut encoder = png::Encoder::new(&mut clear, 745, 1040);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&vec![0; 745 * 1040 * 4])
        .unwrap();
    game.write("originals/pine-forest-ovh-10.scan.png", clear);
    assert!(game.fronts("--style original --bleed 3mm")[0].is(30, 30, [23, 20, 15]));
}

//! Texts that are too long for one face: they go on over others, and never lie on one another.

use serde_json::json;

use crate::support::table::Table;
use crate::support::{Game, Pdf};

const THEMES: [&str; 6] = [
    "standard",
    "fantasy",
    "scifi",
    "minimalist",
    "inksaver",
    "party",
];

/// A text of words that all differ, from `w1x` on, so that a lost or repeated one shows.
fn numbered_words(count: usize) -> String {
    let words: Vec<String> = (1..=count).map(|number| format!("w{number}x")).collect();
    words.join(" ")
}

/// The numbered words in a PDF, in the order in which they were set.
fn numbered_words_in(pdf: &Pdf) -> String {
    let text = pdf.text();
    let is_numbered = |word: &&str| word.starts_with('w') && word.ends_with('x');
    let words: Vec<&str> = text.split_whitespace().filter(is_numbered).collect();
    words.join(" ")
}

fn file_names(game: &Game, command: &str) -> Vec<String> {
    let run = game.ok(command);
    let mut names = Vec::new();
    for file in run
        .cards()
        .iter()
        .flat_map(|card| card["files"].as_array().unwrap())
    {
        let path = file["path"].as_str().unwrap();
        names.push(path.rsplit('/').next().unwrap().to_owned());
    }
    names
}

fn with_long_card(words: usize) -> Game {
    let text = numbered_words(words);
    Game::sheet(&format!(
        "Name,Type,Cost,Attack,Text\nFog,Spell,2,3,{text}\nSpark,Spell,1,1,Light a candle.\n"
    ))
}

#[test]
fn no_theme_loses_a_word_of_a_long_text_in_any_form() {
    let game = with_long_card(420);
    for theme in THEMES {
        for form in ["", "_landscape", "_square"] {
            let pdf = game.print(&format!("cards.csv --paper card --template {theme}{form}"));
            assert_eq!(
                numbered_words_in(&pdf),
                numbered_words(420),
                "{theme}{form}"
            );
            assert!(
                pdf.text().replace(' ', "").contains("Continuedontheback"),
                "{theme}{form}"
            );
        }
    }
}

#[test]
fn a_text_goes_on_to_the_back_and_then_to_further_cards() {
    let names = file_names(&with_long_card(330), "render cards.csv --dpi 20");
    assert_eq!(names, ["fog.png", "fog.back.png", "fog.2.png", "spark.png"]);
}

#[test]
fn a_named_back_stays_and_the_text_goes_on_to_a_second_card() {
    let settings = json!({ "card_layout": { "back_default": "standard_back" } });
    let game = with_long_card(190).with("game.json", settings.to_string());
    let names = file_names(&game, "render --dpi 20 --only fog");
    assert_eq!(
        names,
        ["fog.png", "fog.back.png", "fog.2.png", "fog.2.back.png"]
    );
    let shared = game.bytes("out/cards/main/fog.back.png");
    assert_eq!(game.bytes("out/cards/main/fog.2.back.png"), shared);
}

#[test]
fn a_print_without_backs_still_has_every_word() {
    let pdf = with_long_card(190).print("cards.csv --paper card --backs none");
    assert_eq!(pdf.pages(), 3);
    assert_eq!(numbered_words_in(&pdf), numbered_words(190));
}

#[test]
fn a_change_to_the_last_word_reprints_the_card_and_no_other() {
    let game = with_long_card(330);
    game.print("cards.csv");
    game.edit("cards.csv", "w330x", "w330y");
    let run = game.ok("print cards.csv --changed");
    assert_eq!(run.each("/printed"), ["1", "0"]);
}

#[test]
fn one_wordy_card_does_not_shrink_the_others() {
    let height_of_candle = |words: usize| {
        let pdf = with_long_card(words).print("cards.csv --paper card --backs none");
        let on_last_page = pdf.words(pdf.pages());
        let word = on_last_page
            .iter()
            .find(|word| word.text == "candle.")
            .unwrap();
        word.area[3] - word.area[1]
    };
    assert_eq!(height_of_candle(130), height_of_candle(3));
    assert_eq!(height_of_candle(300), height_of_candle(3));
}

#[test]
fn exports_have_the_further_cards_and_report_the_card_once() {
    let game = with_long_card(330);
    let names = file_names(&game, "export tgc cards.csv --only fog");
    assert_eq!(names.len(), 4, "{names:?}");
    let run = game.ok("export tts cards.csv");
    assert_eq!(run.each("/id"), ["fog", "spark"]);
    assert_eq!(run.cards()[0]["files"][2]["further"], 2);
}

#[test]
fn a_designers_own_slot_continues_with_a_mark_of_their_own() {
    let template = json!({ "slots": {
        "rules": { "source": "card.text", "rect": [60, 60, 630, 300], "size": 40, "continues": true },
        "mark": { "text": "part {{ continuation.number }} of {{ continuation.count }}", "rect": [60, 900, 630, 60] }
    } });
    let sheet = format!("Name,Text\nFog,{}\n", numbered_words(60));
    let pdf = Game::new(&template.to_string(), &sheet).print("--paper card");
    assert_eq!(numbered_words_in(&pdf), numbered_words(60));
    assert!(pdf.text().contains("part 2 of 2"));
}

#[test]
fn a_text_that_overflows_stops_short_of_the_next() {
    let template = json!({ "slots": {
        "rules": { "source": "card.text", "rect": [60, 60, 630, 200], "size": 40 },
        "range": { "text": "Range", "rect": [60, 400, 630, 60], "size": 40 }
    } });
    let sheet = format!("Name,Text\nFog,{}\n", numbered_words(200));
    let game = Game::new(&template.to_string(), &sheet);
    let run = game.run("print --paper card -o fog.pdf");
    assert_eq!(run.kinds(), ["text_overflow"]);
    let mut words = game.pdf("fog.pdf").words(1);
    let range = words.pop().unwrap();
    assert_eq!(range.text, "Range");
    assert!(words.last().unwrap().text.ends_with('…'));
    assert!(words.iter().all(|word| word.area[3] < range.area[1] + 3.0));
}

#[test]
fn a_name_with_a_line_break_keeps_its_size() {
    let game = Game::sheet("Name,Text\nFen<br>Piper,Draw.\nReed,Draw.\n");
    let pdf = game.print("cards.csv --paper card");
    let height_of_first_word = |page: usize| {
        let area = pdf.words(page)[0].area;
        (area[3] - area[1]).round()
    };
    assert_eq!(height_of_first_word(1), height_of_first_word(2));
}

#[test]
fn a_card_on_its_side_has_the_back_of_the_upright_ones() {
    let layout = json!({ "back_default": "standard_back", "template_by_type": { "place": "standard_landscape" } });
    let game = Game::sheet("Name,Type,Text\nOtter,unit,Swims.\nMarsh,place,Wet.\n")
        .with("game.json", json!({ "card_layout": layout }).to_string());
    let hashes = game.ok("render --dpi 20").each("/files/1/hash");
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_short_text_never_continues() {
    let game = Game::sheet(
        "Name,Attack,Health,Rarity,Text\nFox,2,1,Rare,Runs.\nOak,,8,Common,Stands.\nRain,,,Epic,Falls.\n",
    );
    for theme in THEMES {
        for form in ["", "_landscape", "_square"] {
            let command = format!("render cards.csv --dpi 10 --template {theme}{form}");
            assert_eq!(file_names(&game, &command).len(), 3, "{theme}{form}");
        }
    }
}

#[test]
fn at_the_table_the_rest_of_a_text_is_opened_out_on_the_other_face() {
    let sheet = format!("Name,Text\nFog,{}\nSpark,Burns.\n", numbered_words(400));
    let game = Game::for_table(json!({ "card_layout": {} })).with("cards.csv", sheet);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    assert_eq!(red.card("deck", 0)["picture"]["width"], 63.5);
    red.act(json!({ "type": "draw", "count": 2 }));
    assert_eq!(red.names("red.hand"), ["Fog", "Spark"]);
    let fog = red.card("red.hand", 0);
    assert_eq!(fog["picture"]["width"], 63.5);
    assert!(fog["other_face"]["width"].as_f64().unwrap() >= 127.0);
    assert!(red.card("red.hand", 1)["other_face"].is_null());
}

#[test]
fn a_virtual_table_gives_a_long_card_the_back_of_the_others() {
    let game = with_long_card(190);
    let run = game.ok("export tts cards.csv --width 60");
    let backs = run.each("/files/1/path");
    assert_eq!(backs[0], backs[1]);
    assert!(!backs[0].contains("backs"), "{backs:?}");

    let run = game.ok("export screentop cards.csv --width 60");
    let files = run.cards()[0]["files"].as_array().unwrap();
    assert!(files.iter().any(|file| file["further"] == 2));
    for file in files.iter().filter(|file| file["further"].is_null()) {
        assert_eq!(file["face"], "front");
    }
}

//! The themes: which one a deck gets, and how they draw questions, pictures and stand-ins.

use serde_json::json;

use crate::support::{Game, Picture};

const QUESTIONS: &str = "Question,Option A,Option B,Reply\n\
    Which of these birds cannot fly?,Kiwi,Wren,The first of them\n\
    Which of these is a mammal?,Shark,Whale,The second of them\n";
const SPELLS: &str = "Name,School,Casting time,Duration,Text\n\
    Glow,Evocation,1 action,1 hour,An object that you touch sheds a soft light all round it.\n\
    Mend,Transmutation,1 minute,Instantaneous,You repair one break in an object that you touch.\n";

fn template_of(file: &str, sheet: &str) -> String {
    let run = Game::empty().with(file, sheet).ok(&format!("list {file}"));
    run.each("/template").remove(0)
}

#[test]
fn a_bare_sheet_gets_the_theme_that_suits_it() {
    assert_eq!(template_of("cards.csv", QUESTIONS), "party");
    assert_eq!(template_of("cards.csv", SPELLS), "fantasy");
    let short = "Name,Value\nWood,1\nClay,2\n";
    assert_eq!(template_of("tokens.csv", short), "standard_counter");
    assert_eq!(template_of("cards.csv", short), "standard");
    let wordy =
        "Name,Text\nWolf,It attacks twice in each turn.\nElk,It cannot be blocked at all.\n";
    assert_eq!(template_of("tokens.csv", wordy), "standard");
}

#[test]
fn a_new_game_keeps_the_choice_and_an_existing_game_is_left_alone() {
    let game = Game::sheet(SPELLS);
    let notes = game.ok("list cards.csv").report["notes"].to_string();
    assert!(notes.contains("theme_chosen"), "{notes}");
    game.ok("new suited --from cards.csv");
    assert_eq!(game.ok("list suited").each("/template")[0], "fantasy");
    game.ok("new named --from cards.csv --theme scifi");
    assert_eq!(game.ok("list named").each("/template")[0], "scifi");
    game.write("game.json", "{}");
    assert_eq!(game.ok("list").each("/template")[0], "standard");
}

#[test]
fn a_question_lists_its_options_and_has_its_answer_only_on_its_back() {
    let columns =
        json!({ "question": "rules", "option_a": "step", "option_b": "step", "reply": "answer" });
    let settings = json!({ "decks": [{ "sheet": "cards.csv", "columns": columns }] });
    let game = Game::sheet(QUESTIONS).with("game.json", settings.to_string());
    for theme in [
        "standard",
        "fantasy",
        "scifi",
        "minimalist",
        "inksaver",
        "party",
    ] {
        let pdf = game.print(&format!("--paper card --template {theme}"));
        let text_of = |page: usize| {
            let words: Vec<String> = pdf.words(page).into_iter().map(|word| word.text).collect();
            words.concat().to_lowercase()
        };
        let front = text_of(1);
        assert!(front.starts_with("whichofthesebirds"), "{theme}: {front}");
        assert!(
            front.contains("kiwi") && !front.contains("first"),
            "{theme}: {front}"
        );
        assert!(text_of(2).contains("thefirstofthem"), "{theme}");
    }
}

#[test]
fn a_picture_is_cropped_round_its_subject() {
    const RED: [u8; 3] = [220, 30, 30];
    let tall = Picture::from_fn(600, 2400, |x, y| {
        let is_subject = (200..400).contains(&x) && (1900..2100).contains(&y);
        if is_subject { RED } else { [90, 140, 200] }
    });
    let game =
        Game::sheet("Name,Text,Art\nBuoy,It floats.,buoy.png\n").with("buoy.png", tall.png());
    let area = game.fronts("cards.csv")[0].area_of(RED).unwrap();
    assert!(area.height() > 240, "{}", area.height());
}

/// A game whose cards are nothing but stand-ins of one style and one colour, with the same icon, and seeded by name.
fn of_stand_ins(style: &str, sheet: &str) -> Game {
    let stand_in =
        json!({ "style": style, "color": "teal", "icon": "owl", "seed": "{{ parts.seed }}" });
    let template = json!({ "slots": { "art": { "stand_in": stand_in } } });
    Game::new(&template.to_string(), sheet)
}

#[test]
fn nine_cards_in_a_row_get_nine_compositions() {
    // The cards have one name and so one seed, which leaves only their compositions to differ.
    let rows: String = (1..=9).map(|id| format!("owl-{id},Owl\n")).collect();
    let sheet = format!("Id,Name\n{rows}");
    for style in [
        "landscape",
        "illumination",
        "cosmos",
        "geometric",
        "confetti",
    ] {
        let fronts = of_stand_ins(style, &sheet).fronts("--dpi 30");
        for (index, front) in fronts.iter().enumerate() {
            for earlier in &fronts[..index] {
                assert!(front.distance(earlier, 1) > 3.0, "{style} {index}");
            }
        }
    }
}

#[test]
fn cards_share_no_icon_and_keep_theirs_when_one_is_put_before_them() {
    let template = json!({ "slots": { "all": {
        "text": "{{ parts.emblem }}/{{ parts.variation }}/{{ parts.card_color }}", "inset": 60, "size": 30
    } } });
    let game = Game::new(&template.to_string(), "Name\nGrey Wolf\nYoung Wolf\n");
    let dealt = || -> Vec<String> {
        let text = game.print("--paper card").text();
        text.split_whitespace().map(str::to_owned).collect()
    };
    let before = dealt();
    assert!(
        before[0].starts_with("wolf-howl/0/") && before[1].starts_with("wolf-head/1/"),
        "{before:?}"
    );
    assert_ne!(before[0].rsplit('/').next(), before[1].rsplit('/').next());
    game.write("cards.csv", "Name\nOld Wolf\nYoung Wolf\nGrey Wolf\n");
    assert_eq!(dealt()[1..], [before[1].clone(), before[0].clone()]);
}

#[test]
fn type_grows_with_the_card() {
    let game = Game::sheet("Name,Text\nOtter,Swims.\n");
    let height_of_name = |size: &str| {
        let template = json!({ "extends": "standard", "canvas": { "size": size } });
        game.write("sized.json", template.to_string());
        let area = game
            .print("cards.csv --paper card --template sized.json")
            .words(1)[0]
            .area;
        area[3] - area[1]
    };
    assert!(height_of_name("mini") < height_of_name("poker") * 0.8);
    assert!(height_of_name("tarot") > height_of_name("poker") * 1.15);
}

#[test]
fn a_symbol_replaces_only_a_label_that_it_plainly_says() {
    let text_with = |stat: &str| {
        let sheet = format!("Name,{stat},Text\nFox,2,Runs.\nOak,5,Stands.\n");
        Game::sheet(&sheet).print("cards.csv --paper card").text()
    };
    assert!(text_with("Level").contains("Level"));
    assert!(!text_with("Health").contains("Health"));
}

#[test]
fn the_emblem_that_a_name_gives_a_back_never_changes() {
    for (name, emblem) in [("Stormwolf", "wolf-howl"), ("Crown of Wolves", "crown")] {
        let back_with = |emblem: &str| {
            let layout = json!({ "back_default": "standard_back", "values": { "emblem": emblem } });
            let settings = json!({ "name": name, "card_layout": layout });
            let game =
                Game::sheet("Name,Text\nFox,Runs.\n").with("game.json", settings.to_string());
            game.ok("render --dpi 30");
            game.bytes("out/cards/main/fox.back.png")
        };
        assert!(back_with("") == back_with(emblem), "{name}");
    }
}

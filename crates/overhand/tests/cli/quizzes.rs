//! Decks of questions: what is on their fronts, and what is kept for their backs.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::table::Table;
use crate::support::{Game, Pdf};

fn words_on(pdf: &Pdf, page: usize) -> Vec<String> {
    pdf.words(page).into_iter().map(|word| word.text).collect()
}

#[test]
fn a_right_answer_hides_among_the_wrong_ones_and_has_its_letter_on_the_back() {
    let mut sheet = "Question,Wrong 1,Correct answer,Wrong 2\n".to_owned();
    for number in 1..=12 {
        sheet +=
            &format!("Which tree is in garden {number}?,Elm{number},Oak{number},Yew{number}\n");
    }
    let pdf = Game::sheet(&sheet).print("cards.csv --paper card");
    let mut letters = BTreeSet::new();
    for number in 1..=12 {
        let mut options = words_on(&pdf, number * 2 - 1);
        options.retain(|word| ["Elm", "Oak", "Yew"].iter().any(|it| word.starts_with(it)));
        assert_eq!(options.len(), 3);
        let right = format!("Oak{number}");
        let position = options.iter().position(|word| *word == right).unwrap();
        let letter = ["A", "B", "C"][position];
        let back = words_on(&pdf, number * 2).concat();
        assert!(back.contains(&format!("{letter}:{right}")), "{back}");
        assert!(!back.contains("Elm"), "{back}");
        letters.insert(letter);
    }
    assert_eq!(letters.len(), 3);
}

#[test]
fn wrong_answers_may_share_one_cell() {
    let sheet = "Question,Answer,Wrong answers\nWhich is a tree?,Oak,Cod; Wren\nWhich is a fish?,Cod,Oak; Wren\n";
    let pdf = Game::sheet(sheet).print("cards.csv --paper card");
    let front = words_on(&pdf, 1);
    for word in ["Oak", "Cod", "Wren", "C"] {
        assert!(front.iter().any(|own| own == word), "{front:?}");
    }
}

#[test]
fn at_the_table_questions_lie_under_one_drawn_back() {
    let sheet = "Question,Answer\nWhat purrs?,A cat\nWhat barks?,A dog\n";
    let game = Game::for_table(json!({ "card_layout": {} })).with("cards.csv", sheet);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    let back = red.card("deck", 0)["picture"]["hash"].clone();
    assert!(!back.as_str().unwrap().is_empty());
    red.act(json!({ "type": "draw", "count": 1 }));
    assert_eq!(red.card("deck", 0)["picture"]["hash"], back);
    red.act(json!({ "type": "draw", "count": 1 }));
    let answer_of = |position| red.card("red.hand", position)["other_face"]["hash"].clone();
    assert_ne!(answer_of(0), answer_of(1));
    assert_ne!(answer_of(0), back);
}

#[test]
fn sentences_with_blanks_get_the_party_theme() {
    let game = Game::sheet("Text\nI never leave home without ____.\nThe soup tastes of ____.\n");
    assert_eq!(game.ok("list cards.csv").each("/template"), ["party"; 2]);
}

#[test]
fn a_stand_in_does_not_show_the_answer() {
    let template = json!({ "slots": { "all": { "text": "icon/{{ parts.emblem }}", "inset": 60, "size": 30 } } });
    let shows_icon = |sheet: &str| {
        let pdf = Game::new(&template.to_string(), sheet).print("--paper card");
        words_on(&pdf, 1).concat().contains("icon/wolf")
    };
    assert!(shows_icon("Name\nWolf\nOwl\n"));
    assert!(!shows_icon("Word,Meaning\nWolf,lobo\nOwl,búho\n"));
    assert!(!shows_icon("Name,Back\nWolf,lobo\nOwl,búho\n"));
}

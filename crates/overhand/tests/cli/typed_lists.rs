//! Lists as people type them or paste them, and what they are told when a line gets another printing.

use serde_json::{Value, json};

use crate::support::scryfall::Scryfall;
use crate::support::{Game, Run};

/// Each card as `deck copies name`.
fn cards(run: &Run) -> Vec<String> {
    let mut cards = Vec::new();
    for card in run.cards() {
        let deck = card["deck"].as_str().unwrap();
        let name = card["card"]["name"].as_str().unwrap();
        cards.push(format!("{deck} {} {name}", card["copies"]));
    }
    cards
}

fn listed(list: &str) -> Vec<String> {
    cards(&Game::empty().with("deck.txt", list).ok("list deck.txt"))
}

#[test]
fn a_count_is_read_however_it_is_written() {
    let forms = [
        "#x @",
        "#X @",
        "x# @",
        "# x @",
        "# X @",
        "#× @",
        "#x@",
        "#* @",
        "# - @",
        "#: @",
        "#, @",
        "#\t@",
        "(#) @",
        "[#] @",
        "# copies of @",
        "@ x#",
        "@ X#",
        "@ x #",
        "@ ×#",
        "@ #x",
        "@ *#",
        "@ (#)",
        "@ (x#)",
        "@ [#]",
        "@ - #",
        "@: #",
        "@, #",
        "@;#",
        "@\t#",
        "@ #",
        "#. @",
        "- # @",
        "* #x @",
        "• @ x#",
        "> # @",
        "1. # @",
        "2) @ x#",
        "# [[@]]",
        "[[@]] x#",
        "# [card]@[/card]",
        "# [c]@[/c]",
        "**# @**",
        "**#x** @",
        "# **@**",
        "`# @`",
        "# @,",
        "# [@](https://example.com/a)",
        "# @ $1.20",
        "| # | @ |",
        "[9:41 PM] Ann: # @",
        "[02/01/27, 10:15:07] Bo Li: @ x#",
    ];
    for form in forms {
        let line = |count: &str, name: &str| form.replace('#', count).replace('@', name);
        let list = format!(
            "{}\n{}\n",
            line("4", "Bonfire Fox"),
            line("20", "Pine Forest")
        );
        assert_eq!(
            listed(&list),
            ["main 4 Bonfire Fox", "main 20 Pine Forest"],
            "{form}"
        );
    }
}

#[test]
fn what_surrounds_a_pasted_list_is_no_card() {
    let pastes = [
        "My deck:\nhttps://example.com/d/1\n```\n4 Fox\n2 Owl\n```\n**Sideboard**\n1 Elk",
        "[deck=Mine]\n[b]Creatures (6)[/b]\n4 Fox\n2 Owl\nSB:\n1 Elk\n[/deck]",
        "6 Creatures\n-----\n4 Fox\n2 Owl\n\n== Sideboard ==\n1 Elk\nTotal: 7",
        "Ramp (4)\n4 Fox\nOwl (2)\n\nSideboard - 1\n1 Elk",
        "Creatures (6)\nFox (4)\nOwl (2)\nSideboard (1)\nElk (1)",
        "4 Fox, 2x Owl\n\nElk",
        "Fox x4; Owl x2\n\n1 Elk",
        "| Qty | Card |\n|---|---|\n| 4 | Fox |\n| 2 | Owl |\n## Sideboard\n- Elk",
        "1. Fox x4\n2. 2 Owl\nSideboard\n3. Elk",
    ];
    for paste in pastes {
        assert_eq!(
            listed(paste),
            ["main 4 Fox", "main 2 Owl", "side 1 Elk"],
            "{paste}"
        );
    }
}

#[test]
fn a_number_or_a_sign_in_a_name_is_no_count() {
    let names = [
        "1996 World Champion",
        "Steam Boy 3000",
        "Lending 100,000 Arrows",
        "+2 Club",
        "Xeno, the X",
        "Vault 7: The Door",
        "Of One Heart",
        "_____ Imp",
    ];
    for name in names {
        assert_eq!(
            listed(&format!("{name}\nFox")),
            [format!("main 1 {name}"), "main 1 Fox".into()]
        );
        assert_eq!(listed(&format!("3 {name}")), [format!("main 3 {name}")]);
    }
    assert_eq!(
        listed("Fox (OVH) 7\nOwl (PLST) OVH-9"),
        ["main 1 Fox", "main 1 Owl"]
    );
}

#[test]
fn names_under_front_are_proxies_when_proxies_are_asked_for() {
    let game =
        Game::decklist("").with("deck.csv", "Quantity,Front,Back\n2,Bonfire Fox,\n3,t:Bird,");
    let run = game.ok("list deck.csv --cards cards.json");
    assert_eq!(cards(&run), ["main 2 Bonfire Fox", "tokens 3 Bird"]);
    assert_eq!(run.each("/template"), ["builtin.normal", "builtin.token"]);
}

fn printing(name: &str, layout: &str, set: &str, number: &str) -> Value {
    let id = format!("{:0>36}", format!("{set}{number}"));
    let oracle_id = if layout == "token" { &id } else { name };
    json!({ "id": id, "oracle_id": oracle_id, "name": name, "layout": layout, "set": set, "lang": "en",
            "collector_number": number, "type_line": "Creature", "mana_cost": "{U}", "power": number, "toughness": "1" })
}

/// Checks a list with a bulk file and then with Scryfall, which must agree, and gives the second run.
fn checked_both_ways(file: &str, list: &str) -> Run {
    let known = vec![
        printing("Crab", "normal", "sea", "2"),
        printing("Wisp", "token", "tsea", "9"),
        printing("Wisp", "token", "tsea", "2"),
    ];
    let scryfall = Scryfall::start(known.clone());
    let game = Game::empty()
        .with(file, list)
        .with("cards.json", Value::from(known).to_string())
        .with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone());
    let offline = game.run(&format!("check {file} --cards cards.json"));
    let online = game.run(&format!("check {file}"));
    assert_eq!(offline.each("/id"), online.each("/id"));
    assert_eq!(offline.report["problems"], online.report["problems"]);
    online
}

#[test]
fn a_token_is_found_under_the_set_of_its_cards() {
    let run = checked_both_ways("deck.txt", "1 Wisp (SEA) 2\n1 Wisp (SEA) 9");
    assert_eq!(run.each("/card/stats"), ["2/1", "9/1"]);
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn another_printing_or_token_is_never_given_without_a_warning() {
    let list = "1 Crab (SAE) 2\n1 Crab (SEA) 5\n1 Crab [OLD]\n1 Crab (SEA) 2\nTokens\n1 Crab";
    let run = checked_both_ways("deck.txt", list);
    let warned = [1, 2, 3, 6].map(|line| format!("unknown_card at deck.txt:{line}:1"));
    assert_eq!(run.problems(), warned);
    assert!(run.message().contains("SAE 2") && run.message().contains("SEA 2"));

    let lost_id = "9".repeat(36);
    let table = format!("Name,Edition,Scryfall ID\nCrab,Old Coast,\nCrab,,{lost_id}");
    let run = checked_both_ways("deck.csv", &table);
    assert_eq!(
        run.problems(),
        ["unknown_card at deck.csv!A2", "unknown_card at deck.csv!A3"]
    );
}

#[test]
fn a_count_in_brackets_between_two_cards_is_a_heading_only_if_it_adds_up() {
    assert_eq!(
        listed("4 Fox\nOwl (2)\n3 Hare\n"),
        ["main 4 Fox", "main 2 Owl", "main 3 Hare"]
    );
    assert_eq!(
        listed("4 Fox\nRamp (3)\n3 Hare\n"),
        ["main 4 Fox", "main 3 Hare"]
    );
}

#[test]
fn a_first_line_without_a_count_is_a_title_unless_it_names_a_card() {
    let run = |list: &str| Game::decklist(list).run("list deck.txt --cards cards.json");
    let titled = run("My Friday Pile\n\n4 Bonfire Fox\n\n2 Mossback Stag\n");
    assert!(titled.problems().is_empty(), "{:?}", titled.problems());
    assert!(titled.report["notes"].to_string().contains("read_as_title"));
    assert_eq!(
        cards(&titled)[..2],
        ["main 4 Bonfire Fox", "side 2 Mossback Stag"]
    );
    let commander = run("Mossback Stag\n\n4 Bonfire Fox\n");
    assert_eq!(cards(&commander)[0], "main 1 Mossback Stag");
    for list in [
        "My Friday Pile\n4 Bonfire Fox\n",
        "My Friday Pile\n\nBonfire Fox\n",
        "Mosback Stag\n\n4 Bonfire Fox\n",
    ] {
        assert_eq!(run(list).kinds(), ["unknown_card"], "{list}");
    }
}

//! Lists as deck builders export them, and how their lines find their cards.

use serde_json::{Value, json};

use crate::support::{Game, invented_cards};

fn listed(game: &Game, line: &str) -> Vec<String> {
    let run = game.ok(line);
    let [decks, copies, ids] = ["/deck", "/copies", "/id"].map(|pointer| run.each(pointer));
    (0..ids.len())
        .map(|at| format!("{} {} {}", decks[at], copies[at], ids[at]))
        .collect()
}

fn card(name: &str, layout: &str, set: &str, rules: &str) -> Value {
    let id = format!("{name} {set} {layout}");
    json!({ "id": id, "oracle_id": id, "name": name, "layout": layout, "set": set, "collector_number": "1", "type_line": "Creature", "oracle_text": rules })
}

#[test]
fn each_programs_export_gives_the_same_deck() {
    let exports = [
        (
            "arena.txt",
            "About\nName Mine\n\nDeck\n4 Bonfire Fox (OVH) 7\n1 Hammer // Shield (OVH) 24\n\nSideboard\n2 Pine Forest (OVH) 10\n",
        ),
        (
            "mtgo.txt",
            "4 Bonfire Fox\r\n1 Hammer/Shield\r\n\r\n2 Pine Forest\r\n",
        ),
        (
            "mac.txt",
            "Deck\r4 Bonfire Fox\r1 Hammer, Shield\rSideboard\r2 Pine Forest\r",
        ),
        (
            "excel.csv",
            "sep=;\nMine\nCount;Tradelist Count;Name;Board\n4.0;0;Bonfire Fox\n1;0;Hammer\n2;0;Pine Forest;side\n",
        ),
        (
            "moxfield.txt",
            "3 Bonfire Fox (OVH) 7 *F* #Ramp\n1 Bonfire Fox (OVH) 7\n1 Hammer / Shield\nSIDEBOARD:\n2 Pine Forest\n",
        ),
        (
            "archidekt.txt",
            "4x Bonfire Fox (ovh) 7 [Ramp]\n2x Pine Forest (ovh) 10 [Sideboard]\n1x Hammer // Shield (ovh) 24 [Commander{top}]\n1x Bird [Maybeboard{noDeck}]\n",
        ),
        (
            "tappedout.txt",
            "4x Bonfire Fox (OVH)\n1x Hammer / Shield *CMDR*\n\nSideboard:\n2x Pine Forest\n",
        ),
        (
            "deckstats.dec",
            "//Main\n4 [OVH#7] Bonfire Fox\n1 Hammer // Shield # !Commander\n\n//Sideboard\nSB: 2 Pine Forest\n",
        ),
        (
            "xmage.dck",
            "NAME:Mine\n4 [OVH:7] Bonfire Fox\n1 [OVH:24] Hammer // Shield\nSB: 2 [OVH:10] Pine Forest\nLAYOUT MAIN:(1,1)\n",
        ),
        (
            "forge.dck",
            "[metadata]\nName=Mine\n[Main]\n4 Bonfire Fox|OVH|1\n1 Hammer // Shield|OVH\n[Sideboard]\n2 Pine Forest|OVH\n",
        ),
        (
            "manabox.csv",
            "Name,Set code,Quantity,ManaBox ID,Board\nBonfire Fox,OVH,4,1,main\nHammer // Shield,OVH,1,2,main\nPine Forest,OVH,2,3,side\n",
        ),
        (
            "mtgo.dek",
            r#"<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Bonfire Fox"/>
            <Cards Quantity="1" Sideboard="true" Annotation="16777728" Name="Hammer/Shield"/>
            <Cards Quantity="2" Sideboard="true" Name="Pine Forest"/></Deck>"#,
        ),
        (
            "cockatrice.cod",
            r#"<cockatrice_deck><zone name="main"><card number="4" name="Bonfire Fox"/><card number="1" name="Hammer // Shield"/></zone>
            <zone name="side"><card number="2" name="Pine Forest"/></zone></cockatrice_deck>"#,
        ),
    ];
    for (file, text) in exports {
        let game = Game::decklist("").with(file, text);
        let expected = [
            "main 4 bonfire-fox",
            "main 1 hammer-shield",
            "side 2 pine-forest",
        ];
        assert_eq!(
            listed(&game, &format!("list {file} --cards cards.json")),
            expected,
            "{file}"
        );
    }
}

#[test]
fn names_match_however_they_are_typed() {
    let game = Game::decklist(
        "1 VOLCANO DRAGON’S BREATH\n1 Bónfire fox\n1 Full Moon Wolf\n1 seed///scythe\n1 Maren, guardiana del faro\n",
    );
    let expected = [
        "volcano-dragons-breath",
        "bonfire-fox",
        "village-shepherd-full-moon-wolf",
        "seed-scythe",
        "maren-keeper-of-the-lighthouse",
    ];
    assert_eq!(
        game.ok("list deck.txt --cards cards.json").each("/id"),
        expected
    );
}

#[test]
fn a_name_means_the_whole_card_before_a_half_an_emblem_or_a_token() {
    let mut cards = invented_cards();
    cards.extend([
        card("Hammer", "normal", "abc", "Whole."),
        card("B//ot, Tin", "normal", "abc", "Slashed."),
    ]);
    cards.extend([
        card("Bonfire Fox", "token", "tab", "A token."),
        card("Bird", "token", "tab", "Other bird."),
    ]);
    let list = "1 Hammer\n1 B//ot, Tin\n1 Bonfire Fox\n1 Tavi, Wolf of the Embers\nTokens\n1 Bird (TAB) 1\n1 Bird (OVH) 39\n";
    let run = Game::decklist(list)
        .with("cards.json", Value::from(cards).to_string())
        .ok("list deck.txt --cards cards.json");
    assert_eq!(
        run.each("/card/set"),
        ["abc", "abc", "ovh", "ovh", "tab", "ovh"]
    );
    assert_eq!(run.each("/template")[3], "builtin.planeswalker");
    assert_eq!(run.each("/id")[4..], ["bird-tab-1", "bird-ovh-39"]);
}

#[test]
fn an_unknown_name_is_told_by_its_line_and_the_rest_are_made() {
    let game = Game::decklist("1 Pine Forest\n2 Bonfyre Fox\n1 Brass Compass\n");
    let run = game.run("print deck.txt --cards cards.json");
    assert_eq!(
        (run.code, run.problems()),
        (1, vec!["unknown_card at deck.txt:2:1".to_owned()])
    );
    assert!(run.message().contains("did you mean `Bonfire Fox`?"));
    assert!(game.pdf("out/print.pdf").text().contains("Brass Compass"));
}

#[test]
fn tokens_are_added_and_basics_and_owned_cards_left_out() {
    let game = Game::decklist(
        "4 Maren, Keeper of the Lighthouse\n1 Tavi, Wolf of the Embers\n1 Bone Knight\n9 Snow-Covered Forest\n1 Bonfire Fox\n",
    );
    let game = game.with(
        "owned.txt",
        "3 Maren, Keeper of the Lighthouse\nBonfire Fox\n",
    );
    let expected = [
        "main 1 maren-keeper-of-the-lighthouse",
        "main 1 tavi-wolf-of-the-embers",
        "main 1 bone-knight",
        "tokens 1 bird",
        "tokens 1 tavi-wolf-of-the-embers-emblem",
        "tokens 1 rider-of-the-black-moon",
    ];
    assert_eq!(
        listed(
            &game,
            "list deck.txt --cards cards.json --tokens --skip-basics --owned owned.txt"
        ),
        expected
    );
}

#[test]
fn a_bulk_file_may_be_lines_or_gzipped_and_one_cut_short_is_refused() {
    let lines: String = invented_cards()
        .iter()
        .map(|card| format!("{card}\n"))
        .collect();
    let game = Game::decklist("1 Pine Forest\n")
        .with("cards.jsonl", &lines)
        .with("short.jsonl", &lines[..lines.len() / 2]);
    assert!(
        std::process::Command::new("gzip")
            .arg("-k")
            .arg(game.path("cards.jsonl"))
            .status()
            .unwrap()
            .success()
    );
    for file in ["cards.jsonl", "cards.jsonl.gz"] {
        assert_eq!(
            game.ok(&format!("list deck.txt --cards {file}"))
                .each("/card/type"),
            ["Basic Land"]
        );
    }
    assert_eq!(
        game.run("list deck.txt --cards short.jsonl").problems(),
        ["bad_json at short.jsonl"]
    );
}

#[test]
fn as_settles_whether_a_file_is_a_sheet_or_a_list() {
    let game = Game::sheet("Name,Count\nPine Forest,2\n");
    assert_eq!(game.ok("list cards.csv").each("/template"), ["standard"]);
    assert_eq!(
        game.ok("list cards.csv --as decklist").each("/template"),
        ["null"]
    );
    assert_eq!(
        Game::decklist("100001 Pine Forest\n")
            .run("list deck.txt")
            .problems(),
        ["too_large at deck.txt:1:1"]
    );
}

#[test]
fn no_break_spaces_and_a_count_after_the_name_are_understood() {
    let list = "4\u{a0}Bonfire\u{a0}Fox\u{a0}(OVH)\u{a0}7\u{a0}*F*\u{a0}#Ramp\nPine Forest x3\nSideboard\u{a0}(1)\n1 Brass Compass\u{202f}(OVH)\u{200b}\n";
    let expected = [
        "main 4 bonfire-fox",
        "main 3 pine-forest",
        "side 1 brass-compass",
    ];
    assert_eq!(
        listed(&Game::decklist(list), "list deck.txt --cards cards.json"),
        expected
    );
}

#[test]
fn a_listed_token_brings_no_other_tokens_and_may_go_by_its_cards_set() {
    let mut food = card("Food", "token", "tabc", "Eat.");
    let giant = card("Giant", "token", "tabc", "");
    food["all_parts"] = json!([{ "id": giant["id"], "name": "Giant", "component": "token" }]);
    let mut newer = card("Food", "token", "txyz", "Other.");
    newer["released_at"] = json!("2030-01-01");
    let game = Game::decklist("Tokens\n2 Food (ABC) 1\n")
        .with("cards.json", json!([food, giant, newer]).to_string());
    assert_eq!(
        game.ok("list deck.txt --cards cards.json --tokens")
            .each("/card/rules_text"),
        ["Eat."]
    );
}

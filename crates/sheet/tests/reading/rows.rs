//! Which rows are taken for the header and for cards.

use overhand_sheet::{Options, read};

use crate::support::*;

const CARDS: &str = "Fox,Beast,2,Run away.\nOwl,Bird,1,Fly high.\nBear,Beast,4,Eat it all.\n";
const HEADER: &str = "Name,Type,Cost,Text\n";

#[test]
fn what_stands_above_the_header_is_skipped() {
    for above in [
        "Woodland\n",
        "Cards\n\n",
        "Name,Woodland\nAuthor,Kim\nVersion,3\nUpdated,May\n\n",
        "Identity,,Play,\n",
        ",,,\n,Woodland,,v2\n",
    ] {
        let workbook = csv(format!("{above}{HEADER}{CARDS}"));
        assert_eq!(
            keys(&workbook.decks[0]),
            ["name", "type", "cost", "text"],
            "{above}"
        );
        assert_eq!(names(&workbook.decks[0]), ["Fox", "Owl", "Bear"], "{above}");
        assert!(
            problems(&workbook)[0].starts_with("Note SkippedRow"),
            "{above}"
        );
    }
}

#[test]
fn a_header_of_unknown_words_is_known_by_what_is_below_it() {
    assert_eq!(
        keys(&csv("My list\nOtus,Hinta\nKettu,2\nKarhu,4").decks[0]),
        ["otus", "hinta"]
    );
    assert_eq!(
        keys(&csv("Otus,Koti\nKettu,Metsä\nKarhu,Metsä").decks[0]),
        ["otus", "koti"]
    );
}

#[test]
fn without_a_header_the_first_row_is_a_card() {
    for (text, first) in [
        (CARDS, "Fox"),
        ("Shield,Armor,2\nSword,Weapon,3\nAttack,Action,1", "Shield"),
        ("Gold\nSilver\nCopper", "Gold"),
        (
            "Attack,Deal two damage to any unit.\nHeal,Restore two health to any unit.",
            "Attack",
        ),
        ("Fox,Beast\nOwl,Bird\nBear,Beast", "Fox"),
        ("Fox,Run away.\nOwl,Fly high.", "Fox"),
    ] {
        let deck = &csv(text).decks[0];
        assert_eq!(names(deck)[0], first, "{text}");
        assert_eq!(deck.rows.len(), text.lines().count(), "{text}");
        assert_eq!(deck.columns[0].key, "a");
    }
}

#[test]
fn cards_full_of_header_words_do_not_displace_the_header() {
    let text = "Name,Action,Type,Text\nFox,Attack,Action,Deal two.\nOwl,Attack,Action,Deal one.\nElk,Action,Action,Draw.";
    assert_eq!(names(&csv(text).decks[0]), ["Fox", "Owl", "Elk"]);
}

#[test]
fn a_header_may_take_two_rows() {
    let grouped = &csv("Name,Stats,,Text\n,ATK,DEF,\nFox,1,2,Run.\nOwl,3,4,Fly.").decks[0];
    assert_eq!(keys(grouped), ["name", "atk", "def", "text"]);
    assert_eq!(grouped.rows.len(), 2);
    let with_units = &csv("Name,Weight,Speed\n,kg,km/h\nFox,6,50\nOwl,2,60").decks[0];
    assert_eq!(keys(with_units), ["name", "weight", "speed"]);
    assert_eq!(with_units.rows.len(), 2);
}

#[test]
fn the_users_header_row_is_taken() {
    let with = |row| {
        let options = Options {
            header_row: Some(row),
            ..Options::default()
        };
        read("cards.csv", b"Name,Cost\n\nFox,2\nOwl,1", &options).unwrap()
    };
    assert_eq!(with(0).decks[0].rows.len(), 3);
    assert_eq!(keys(&with(3).decks[0]), ["fox", "2"]);
    assert_eq!(problems(&with(2)), ["Warning BadValue cards.csv!A2"]);
}

#[test]
fn sections_totals_and_repeated_headers_are_no_cards() {
    for between in [
        "\nSecond wave\n\n",
        "\nSECOND WAVE\n",
        "--- more ---\n",
        "Second wave:\n",
        "Birds\n",
        ",Birds,,\n",
        "Total,,7,\n",
        "Grand total,,7,\n",
        ",Subtotal:,7,\n",
        ",,7,\n",
        HEADER,
    ] {
        let workbook = csv(format!("{HEADER}{CARDS}{between}Wren,Bird,1,Sing.\n"));
        assert_eq!(
            names(&workbook.decks[0]),
            ["Fox", "Owl", "Bear", "Wren"],
            "{between}"
        );
        assert_eq!(workbook.problems.len(), 1, "{between}");
        assert!(
            problems(&workbook)[0].starts_with("Note SkippedRow"),
            "{between}"
        );
    }
}

#[test]
fn a_row_that_may_be_a_card_is_kept() {
    for row in [
        "Mole",
        "\nMole",
        "UFO",
        "Marked Cards",
        "Total Eclipse,,3,",
        "Count,Undead,3,",
        "#1 Fan",
        ",,,Dig.",
    ] {
        for after in ["", "Wren,Bird,1,Sing.\n"] {
            let workbook = csv(format!("{HEADER}{CARDS}{row}\n{after}"));
            assert_eq!(
                workbook.decks[0].rows.len(),
                4 + after.lines().count(),
                "{row}"
            );
        }
    }
    assert_eq!(
        names(&csv("Name,Attack,Cost\nFox,1,2\n\nAttack,Attack,Cost\nOwl,1,2").decks[0]).len(),
        3
    );
}

#[test]
fn rows_that_were_only_made_ready_are_no_cards() {
    let workbook = csv("ID,Name,Qty,Flying\n1,Fox,2,FALSE\n2,Owl,1,TRUE\n3,,1,FALSE\n4,,1,FALSE");
    assert_eq!(names(&workbook.decks[0]), ["Fox", "Owl"]);
    let workbook = csv("Name,Cost,Flying\nFox,2,FALSE\n\nSECOND WAVE,,FALSE\nOwl,1,TRUE");
    assert_eq!(names(&workbook.decks[0]), ["Fox", "Owl"]);
    assert_eq!(
        texts(&csv("Cost,Text\n-,-\n2,Run away.").decks[0]),
        [["2", "Run away."]]
    );
}

#[test]
fn a_second_table_is_read_by_its_own_header() {
    let deck = &csv("Name,Cost,Attack\nFox,2,1\n\nName,Text,Cost\nRain,All get wet.,3").decks[0];
    assert_eq!(keys(deck), ["name", "cost", "attack", "text"]);
    assert_eq!(
        texts(deck),
        [["Fox", "2", "1", ""], ["Rain", "3", "", "All get wet."]]
    );
    assert_eq!(
        deck.place_of(&deck.rows[1].cells[1]).to_string(),
        "cards.csv!C5"
    );
}

#[test]
fn copies_are_never_guessed_from_position_or_values() {
    for header in [
        "ID,Name",
        "Number,Name",
        "Rating,Name",
        "Word count,Name",
        "Gold amount,Name",
        ",Name",
    ] {
        assert_eq!(
            copies(&csv(format!("{header}\n90210,Fox\n3,Owl")).decks[0]),
            [1, 1],
            "{header}"
        );
    }
    assert_eq!(copies(&csv("3,Fox\n2,Owl").decks[0]), [1, 1]);
}

#[test]
fn an_empty_count_is_one_and_zero_stays_listed() {
    assert_eq!(copies(&csv("Name,Qty\nFox,\nOwl,0").decks[0]), [1, 0]);
    let none = csv("Name,Qty\nFox,0\nOwl,0");
    assert_eq!(problems(&none), ["Warning NoCards cards.csv!B1"]);
    assert!(
        none.problems[0]
            .message()
            .starts_with("`Qty` is 0 for every card")
    );
}

#[test]
fn a_bad_count_costs_only_its_row() {
    let workbook = csv("Name,Qty\nFox,2x\nOwl,lots\nBear,1\nAnt,99999999999");
    assert_eq!(names(&workbook.decks[0]), ["Fox", "Bear"]);
    assert_eq!(
        problems(&workbook),
        ["Error BadCell cards.csv!B3", "Error TooLarge cards.csv!B5"]
    );
}

#[test]
fn subtotals_and_cards_never_begun_are_no_cards() {
    let text = format!("{HEADER}{CARDS}Beasts total,,9,\nName\n,Bird,0,\nWren,Bird,1,Sing.\n");
    assert_eq!(names(&csv(text).decks[0]), ["Fox", "Owl", "Bear", "Wren"]);
}

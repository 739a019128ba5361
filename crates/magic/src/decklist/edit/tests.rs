//! Edits to lists in every format, checked by the text that they give.

use super::*;
use crate::decklist::read;

const SECTIONS: [Section; 3] = [Section::Main, Section::Side, Section::Tokens];

fn as_it_is(entry: &Entry) -> Wanted {
    Wanted {
        copies: entry.copies,
        query: entry.query.clone(),
        section: entry.section,
        is_commander: entry.is_commander,
    }
}

#[track_caller]
fn changed(text: &str, name: &str, change: impl FnOnce(&mut Wanted)) -> String {
    let entries = read("list", text).unwrap();
    let at = entries
        .iter()
        .position(|entry| entry.query.name == name)
        .unwrap();
    let mut wanted = as_it_is(&entries[at]);
    change(&mut wanted);
    with_entry("list", text, Some(at), Some(&wanted)).unwrap()
}

#[track_caller]
fn added(text: &str, name: &str, section: Section) -> String {
    let wanted = Wanted {
        copies: 2,
        query: Query::new(name, "", "", ""),
        section,
        is_commander: false,
    };
    with_entry("list", text, None, Some(&wanted)).unwrap()
}

fn to_sideboard(wanted: &mut Wanted) {
    wanted.section = Section::Side;
    wanted.is_commander = false;
}

fn to_main_deck(wanted: &mut Wanted) {
    wanted.section = Section::Main;
    wanted.is_commander = false;
}

fn to_commanders(wanted: &mut Wanted) {
    wanted.section = Section::Main;
    wanted.is_commander = true;
}

fn reprint(wanted: &mut Wanted) {
    wanted.query = Query::new(&wanted.query.name, "two", "9", "");
}

#[test]
fn a_count_changes_and_nothing_else() {
    for (before, after) in [
        (
            "// mine\r\n 1x Fox (ovh) 7 *F* [Ramp] #best \n1 Owl",
            "// mine\r\n 12x Fox (ovh) 7 *F* [Ramp] #best \n1 Owl",
        ),
        ("Fox\rOwl\r", "12 Fox\rOwl\r"),
        ("Fox x3 #a\n", "Fox x12 #a\n"),
        ("SB: 1 [OVH:7] Fox\n", "SB: 12 [OVH:7] Fox\n"),
        (
            "Count,Name,Lang\r\n\r\n1,\"Fox\",es\r\n1,Owl,",
            "Count,Name,Lang\r\n\r\n12,\"Fox\",es\r\n1,Owl,",
        ),
        (
            "Name;Foil\nFox;\"a;\nb\"\nOwl;\n",
            "Name;Foil;Count\nFox;\"a;\nb\";12\nOwl;\n",
        ),
        (
            "<Deck>\n <Cards CatID=\"5\" Quantity='1' Name=\"Fox\" />\n</Deck>",
            "<Deck>\n <Cards CatID=\"5\" Quantity=\"12\" Name=\"Fox\" />\n</Deck>",
        ),
    ] {
        assert_eq!(changed(before, "Fox", |wanted| wanted.copies = 12), after);
    }
}

#[test]
fn a_printing_is_written_in_the_form_of_its_line() {
    for (before, after) in [
        ("1 Fox (OVH) 7 *F* #Ramp\n", "1 Fox (TWO) 9 *F* #Ramp\n"),
        ("1 [OVH:7] Fox\n", "1 [TWO:9] Fox\n"),
        ("1 [OVH] Fox # !Commander\n", "1 [TWO#9] Fox # !Commander\n"),
        (
            "Name,Set code,Set name,Collector number,Scryfall ID,Language\nFox,OVH,Old,7,a-1,es\nOwl,OVH,Old,8,b-2,ja\n",
            "Name,Set code,Set name,Collector number,Scryfall ID,Language\nFox,two,,9,,es\nOwl,OVH,Old,8,b-2,ja\n",
        ),
    ] {
        assert_eq!(changed(before, "Fox", reprint), after);
    }
}

#[test]
fn a_line_takes_its_tags_to_another_part_of_the_deck() {
    for (before, after) in [
        (
            "1 Fox #a\n4 Owl\nSideboard\n1 Elk\n// end\n",
            "4 Owl\nSideboard\n1 Elk\n1 Fox #a\n// end\n",
        ),
        ("1 Fox #a\n4 Owl", "4 Owl\n\nSideboard\n1 Fox #a\n"),
        (
            "1x Fox [Ramp]\n1x Elk [Sideboard]\n",
            "1x Fox [Sideboard,Ramp]\n1x Elk [Sideboard]\n",
        ),
        (
            "1 Fox *CMDR* *F*\nSB: 1 Elk\n",
            "SB: 1 Fox *F*\nSB: 1 Elk\n",
        ),
        (
            "\"Count\",\"Name\"\n\"1\",\"Fox\"\n",
            "\"Count\",\"Name\",\"Board\"\n\"1\",\"Fox\",\"side\"\n",
        ),
    ] {
        assert_eq!(changed(before, "Fox", to_sideboard), after);
    }
}

#[test]
fn a_commander_is_marked_in_the_manner_of_its_list() {
    for (before, after) in [
        (
            "1x Fox [Ramp]\n4x Owl [Draw]\n",
            "1x Fox [Commander{top},Ramp]\n4x Owl [Draw]\n",
        ),
        (
            "4x Owl [Draw]\n\nSideboard\n1x Fox\n",
            "4x Owl [Draw]\n1x Fox [Commander{top}]\n\nSideboard\n",
        ),
        ("1 Elk *CMDR*\n1 Fox\n", "1 Elk *CMDR*\n1 Fox *CMDR*\n"),
        (
            "1 Elk # !Commander\n1 Fox\n",
            "1 Elk # !Commander\n1 Fox # !Commander\n",
        ),
        (
            "1 Fox [OVH]\n4 Owl [OVH]\n",
            "4 Owl [OVH]\n\nCommander\n1 Fox [OVH]\n",
        ),
        (
            "Commander\n1 Elk\n\nDeck\n1 Fox\n4 Owl\n",
            "Commander\n1 Elk\n1 Fox\n\nDeck\n4 Owl\n",
        ),
        ("Count,Name\n1,Fox\n", "Count,Name,Board\n1,Fox,commander\n"),
        (
            "<Deck><Cards Sideboard=\"false\" Name=\"Fox\"/></Deck>",
            "<Deck><Cards Sideboard=\"true\" Name=\"Fox\" Annotation=\"16777216\"/></Deck>",
        ),
    ] {
        assert_eq!(changed(before, "Fox", to_commanders), after);
    }
}

#[test]
fn a_heading_that_has_lost_its_cards_is_used_again() {
    for list in [
        "4 Owl\n1 Fox\n\nSideboard\n",
        "4 Owl\r\n1 Fox\r\n\r\n// Sideboard (0)\r\n\r\nTokens\r\n1 Food\r\n",
    ] {
        let moved = changed(list, "Fox", to_sideboard);
        assert_eq!(changed(&moved, "Fox", to_main_deck), list);
    }
    let list = "Commander\n1 Fox\n\nDeck\n4 Owl\n\nSideboard\n";
    let moved = changed(list, "Fox", to_sideboard);
    assert_eq!(changed(&moved, "Fox", to_commanders), list);
}

#[test]
fn a_new_card_joins_its_own_part_and_never_the_commanders() {
    let list = "// mine\nDeck\n9 Owl #a\n\nCommander\n1 Fox\n";
    assert_eq!(
        added(list, "Elk", Section::Main),
        "// mine\nDeck\n9 Owl #a\n2 Elk\n\nCommander\n1 Fox\n"
    );
    assert_eq!(
        added(list, "Food", Section::Tokens),
        format!("{list}\nTokens\n2 Food\n")
    );
    assert_eq!(
        added("Commander\n1 Fox\n", "Elk", Section::Main),
        "Commander\n1 Fox\n\nDeck\n2 Elk\n"
    );
    assert_eq!(added("", "Elk", Section::Main), "2 Elk\n");
}

#[test]
fn a_block_that_only_a_blank_line_sets_apart_keeps_its_meaning() {
    assert_eq!(
        changed("99 Owl\n\n1 Fox\n", "Owl", |wanted| wanted.copies = 100),
        "100 Owl\n\nCommander\n1 Fox\n"
    );
    assert_eq!(
        changed("3 Owl\n\n1 Fox\n", "Owl", |wanted| wanted.copies = 2),
        "2 Owl\n\nSideboard\n1 Fox\n"
    );
    assert_eq!(
        changed("3 Owl\n\n1 Fox\n", "Owl", |wanted| wanted.copies = 4),
        "4 Owl\n\n1 Fox\n"
    );
}

#[test]
fn two_lists_are_joined_with_their_sideboards() {
    assert_eq!(
        with_list("list", "4 Owl #a\r\n", "1 Elk\n2 Hen\n").unwrap(),
        "4 Owl #a\r\n1 Elk\r\n2 Hen\r\n"
    );
    let joined = with_list("list", "99 Owl\n\n1 Fox\n", "4 Elk\n\n2 Hen").unwrap();
    assert_eq!(
        joined,
        "99 Owl\n\nCommander\n1 Fox\n\nDeck\n4 Elk\n\nSideboard\n2 Hen\n"
    );
}

#[test]
fn a_name_that_would_be_read_as_something_else_is_refused() {
    let wanted = Wanted {
        copies: 1,
        query: Query::new("Fox #1", "", "", ""),
        section: Section::Main,
        is_commander: false,
    };
    assert!(with_entry("list", "1 Owl\n", Some(0), Some(&wanted)).is_err());
}

/// An edit is only given if it reads back as the wanted deck, so each of these is checked in full.
#[test]
fn every_format_takes_every_edit_of_every_entry() {
    for text in [
        "About\nName Mine\n\nCommander\n1 Fox\n\nDeck\n4 Owl (OVH) 7\n\nSideboard\n2 Elk\n",
        "Commander\n1 Fox\n\n4 Owl\n2 Elk",
        "1 Fox\n\n4 Owl\n\n2 Elk\n",
        "Companion\n1 Fox\n\n4 Owl\n2 Elk\n",
        "97 Owl\r\n1 Elk\r\n\r\n1 Fox\r\n1 Hen",
        "1x Fox [Commander{top}]\n4x Owl (ovh) 7 [Ramp]\n2x Elk [Sideboard]\n1x Hen [Maybeboard{noDeck}]\n",
        "//Main\n1 [OVH] Fox # !Commander\n4 Owl\n\n//Sideboard\nSB: 2 Elk\n",
        "NAME:Mine\n4 [OVH:7] Owl\nSB: 2 [OVH:10] Elk\nLAYOUT MAIN:(1,1)\n",
        "[metadata]\nName=Mine\n[Commander]\n1 Fox|OVH|1\n[Main]\n4 Owl|OVH\n",
        "sep=;\rMine\rCount;Name;Board\r4.0;Owl\r1;\"Fox; Red\";commander\r2;Elk;side",
        "<Deck>\n<Cards Quantity=\"4\" Sideboard=\"false\" Name=\"Owl\"></Cards>\
         <Cards Quantity=\"1\" Sideboard=\"true\" Annotation=\"16777728\" Name=\"Fox\"/>\n</Deck>",
        "<cockatrice_deck>\n<zone name=\"main\">\n  <card number=\"4\" name=\"Owl\"/>\n</zone>\n</cockatrice_deck>\n",
    ] {
        for section in SECTIONS {
            added(text, "Minsc & Boo, \"Heroes\"", section);
        }
        for (at, entry) in read("list", text).unwrap().iter().enumerate() {
            let one_more = Wanted {
                copies: entry.copies + 1,
                ..as_it_is(entry)
            };
            let another_card = Wanted {
                query: Query::new("Cat", "two", "9", ""),
                ..as_it_is(entry)
            };
            let mut edits = vec![None, Some(one_more), Some(another_card)];
            for section in SECTIONS {
                edits.push(Some(Wanted {
                    section,
                    is_commander: false,
                    ..as_it_is(entry)
                }));
            }
            edits.push(Some(Wanted {
                section: Section::Main,
                is_commander: true,
                ..as_it_is(entry)
            }));
            for new in edits {
                assert!(
                    with_entry("list", text, Some(at), new.as_ref()).is_ok(),
                    "{text:?}, entry {at}: {new:?}"
                );
            }
        }
    }
}

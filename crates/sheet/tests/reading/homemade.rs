//! Sheets from classrooms and kitchen tables, with the jottings that come with them.

use overhand_sheet::{Options, Part, PartChoice, read};

use crate::support::*;

#[test]
fn a_word_in_a_list_of_vocabulary_is_no_header() {
    let rows = "le chien,the dog\nla pomme,the apple\nla maison,the house\ncourir,to run";
    for header in ["Français,English", "Mot,Traduction", "Unit 4,Leçon"] {
        let workbook = csv(format!("{header}\n{rows}"));
        assert_eq!(workbook.decks[0].rows.len(), 4, "{header}");
    }
    let workbook = csv("Deutsch,Englisch\nName,name\nFarbe,colour\nHund,dog");
    assert_eq!(names(&workbook.decks[0]), ["Name", "Farbe", "Hund"]);
    assert_eq!(parts(&workbook.decks[0]), "name answer");
}

#[test]
fn a_first_row_that_may_be_a_card_is_pointed_out() {
    let note = "Note Arrangement cards.csv!A1".to_owned();
    assert!(problems(&csv("Hund,dog\nKatze,cat\nMaus,mouse")).contains(&note));
    assert!(!problems(&csv("German,English\nKatze,cat\nMaus,mouse")).contains(&note));
}

#[test]
fn small_numbers_under_a_doubtful_header_stay_on_the_card() {
    for (text, expected) in [
        ("Name,Wood needed\nHut,2\nMill,5", "name stat"),
        ("Name,X\nHut,2\nMill,5", "name stat"),
        ("Name,X,Y\nHut,2,4\nMill,5,1", "name ignore ignore"),
    ] {
        assert_eq!(parts(&csv(text).decks[0]), expected, "{text}");
    }
}

#[test]
fn what_a_flash_card_asks_for_is_on_its_back() {
    for (text, expected) in [
        (
            "Problem,Result\n7 x 8,56\n6 x 9,54\n9 ÷ 3,3",
            "rules answer",
        ),
        ("Roll,Bonus\n1-2,5\n3-4,7\n5-6,9", "stat stat"),
        (
            "漢字,読み,意味\n山,やま,mountain\n川,かわ,river\n空,そら,sky",
            "name answer answer",
        ),
    ] {
        assert_eq!(parts(&csv(text).decks[0]), expected, "{text}");
    }
}

#[test]
fn the_commonest_headers_are_known_in_further_languages() {
    let workbook = csv("Namn,Kostnad,Beskrivning,Antal\nVarg,2,Anfall igen.,3\nÄlg,4,Blockera.,2");
    assert_eq!(parts(&workbook.decks[0]), "name cost rules copies");
}

#[test]
fn jottings_stay_off_the_cards() {
    let workbook = csv(
        "Name,Gold,Text\nPan,1,Hit.,<- maybe cut this\nPole,3,Poke.\nHat,5,Shine.\n\ntodo: more loot",
    );
    assert_eq!(names(&workbook.decks[0]), ["Pan", "Pole", "Hat"]);
    assert_eq!(parts(&workbook.decks[0]), "name stat rules ignore");

    let remark = "Most of these beasts should do more damage than they do at present";
    let cards = "Fox,Beast,1,2,Run.\nOwl,Bird,2,1,See.\nElk,Beast,3,3,Ram.\nAnt,Bug,1,1,Dig.";
    let workbook = csv(format!("Name,Type,Cost,Attack,Text\n,,,,{remark}\n{cards}"));
    assert_eq!(names(&workbook.decks[0]), ["Fox", "Owl", "Elk", "Ant"]);
    assert!(problems(&workbook).contains(&"Note SkippedRow cards.csv!E2".to_owned()));

    // Where a card is little more than its text, it needs no name.
    let cards = "Fox,Run.\nOwl,See.\nElk,Ram.\nAnt,Dig.";
    let workbook = csv(format!("Name,Text\n{cards}\n,{remark}"));
    assert_eq!(workbook.decks[0].rows.len(), 5);
}

#[test]
fn lists_of_different_lengths_side_by_side_are_decks_in_any_language() {
    let text = "Personaggi,Potere,,Luoghi,Effetto\nLadro,Ruba una carta.,,Porto,Pesca due carte.\n\
                Strega,Scambia due carte.,,Torre,Guarda una mano.\nRe,Gioca di nuovo.,,Bosco,Salta un turno.";
    assert_eq!(csv(text).decks.len(), 1);
    let workbook = csv(format!("{text}\nFrate,Annulla un attacco."));
    assert_eq!(
        names(&workbook.decks[0]),
        ["Ladro", "Strega", "Re", "Frate"]
    );
    assert_eq!(names(&workbook.decks[1]), ["Porto", "Torre", "Bosco"]);
}

#[test]
fn a_list_of_pupils_is_no_deck() {
    let words = xlsx_rows("Word,Meaning\narid,very dry\nbrisk,quick\ncandid,honest");
    let pupils = xlsx_rows("Name,Score,Email\nAnn,8,ann@example.org\nBo,6,bo@example.org");
    let file = xlsx(&[("Week 1", words), ("Class 4b", pupils)]);
    let workbook = try_read("cards.xlsx", file).unwrap();
    assert_eq!(worksheets(&workbook.decks), ["Week 1"]);
}

#[test]
fn the_note_on_a_row_of_groups_names_the_word_that_is_left_out() {
    let workbook =
        csv("Naam,Kosten,,Opbrengst,\nNaam,Hout,Steen,Punten,Goud\nMolen,2,1,1,2\nKerk,1,4,5,0");
    assert_eq!(workbook.decks[0].columns[1].label, "Kosten Hout");
    assert_eq!(problems(&workbook), ["Note SkippedRow cards.csv!D1"]);
}

#[test]
fn a_list_of_words_without_a_header_keeps_its_first_pair() {
    for text in [
        "la maison,the house\nle chien,the dog\ncourir,to run",
        "le chien,the dog\nla maison,the house\ncourir,to run",
        "Farbe,colour\nKatze,cat\nMaus,mouse",
        "Hund,Dog\nKatze,Cat\nMaus,Mouse",
    ] {
        let workbook = csv(text);
        assert_eq!(workbook.decks[0].rows.len(), 3, "{text}");
        assert_eq!(parts(&workbook.decks[0]), "name answer", "{text}");
    }
    for header in ["Country,Capital", "Front,Back", "de,en", "LAND,STADT"] {
        let workbook = csv(format!("{header}\nPeru,Lima\nChile,Santiago\nCuba,Havana"));
        assert_eq!(workbook.decks[0].rows.len(), 3, "{header}");
    }
}

#[test]
fn names_settings_and_long_descriptions_are_told_by_their_values() {
    for (text, expected) in [
        (
            "Label,Suit\nAce,Cups\nKing,Cups\nAce,Coins\nKing,Coins",
            "name color",
        ),
        (
            "Scene,Role name\nShip,Cook\nShip,Mate\nBank,Clerk\nBank,Guard",
            "line name",
        ),
        (
            "@,Name,Cost\nframe,Fox,1\nframe,Owl,3\nframe,Elk,2\nframe,Ant,1",
            "ignore name cost",
        ),
        (
            "Name,Description,Long description\nFox,A sly hunter of mice,It hunts at dusk and sleeps by day.\n\
             Owl,A bird of the night,It hears a mouse under a foot of snow.",
            "name flavor rules",
        ),
    ] {
        assert_eq!(parts(&csv(text).decks[0]), expected, "{text}");
    }
}

#[test]
fn a_header_that_was_sorted_in_among_its_cards_loses_none_of_them() {
    let choice = |column: &str, part| PartChoice {
        column: column.to_owned(),
        part,
        place: overhand_problem::Place::file("game.json"),
    };
    let options = Options {
        header_row: Some(1),
        parts: vec![choice("Name", Part::Name), choice("Qty", Part::Copies)],
        ..Options::default()
    };
    let long = format!("{}Name,Qty", "Fox,2\n".repeat(300));
    let workbook = read("cards.csv", long.as_bytes(), &options).unwrap();
    assert_eq!(workbook.decks[0].rows.len(), 300);
    for (text, level, cards, row_to_keep) in [
        ("Fox,2\nName,Qty\nOwl,1", "Warning", "Fox Owl", 1),
        ("Woodland\nName,Qty\nOwl,1", "Note", "Owl", 2),
    ] {
        let workbook = read("cards.csv", text.as_bytes(), &options).unwrap();
        let expected = format!("{level} Arrangement cards.csv!A2");
        assert!(problems(&workbook).contains(&expected), "{text}");
        assert_eq!(names(&workbook.decks[0]).join(" "), cards);
        assert_eq!(workbook.decks[0].reading.header_row, Some(row_to_keep));
    }
}

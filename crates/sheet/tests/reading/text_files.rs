//! The separators, quotes and encodings of text files.

use encoding_rs::{
    BIG5, EUC_KR, GBK, IBM866, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use overhand_problem::Kind;

use crate::support::*;

#[test]
fn a_byte_order_mark_and_windows_line_ends_leave_no_trace() {
    let deck = &csv(b"\xEF\xBB\xBFName,Qty\r\nFox,2\r\n").decks[0];
    assert_eq!(keys(deck), ["name", "qty"]);
    assert_eq!(texts(deck), [["Fox", "2"]]);
    assert_eq!(copies(deck), [2]);
}

#[test]
fn the_separator_is_told_from_the_text() {
    for text in [
        "Name;Text\nFox;Run, hide, bite\nOwl;Fly, see",
        "Name\tText\rFox\tRun, hide, bite\rOwl\tFly, see\r",
        "Name|Text\nFox|Run, hide, bite\nOwl|Fly, see",
        "| Name | Text |\n| --- | --- |\n| Fox | Run, hide, bite |\n| Owl | Fly, see |",
        "Name, Text\nFox, \"Run, hide, bite\"\nOwl, \"Fly, see\"",
        "sep=~\r\nName~Text\r\nFox~Run, hide, bite\r\nOwl~Fly, see",
        "Cards, by me\n\nName;Text\nFox;Run, hide, bite\nOwl;Fly, see",
    ] {
        assert_eq!(
            texts(&csv(text).decks[0]),
            [["Fox", "Run, hide, bite"], ["Owl", "Fly, see"]],
            "{text}"
        );
    }
    assert_eq!(
        texts(&csv("Fox;1,5\nOwl;2,5").decks[0]),
        [["Fox", "1,5"], ["Owl", "2,5"]]
    );
}

#[test]
fn one_column_keeps_its_commas() {
    for header in ["Name\n", ""] {
        let workbook = csv(format!(
            "{header}Fox, the sly\nOwl\n\"Bear, asleep\"\nEat, drink, sleep"
        ));
        assert_eq!(
            names(&workbook.decks[0]),
            ["Fox, the sly", "Owl", "Bear, asleep", "Eat, drink, sleep"]
        );
    }
}

#[test]
fn addresses_are_those_of_a_spreadsheet() {
    let deck = &csv("sep=,\nName,Text\nFox,\"One\r\ntwo\"\n\nOwl,Fly").decks[0];
    assert_eq!(&*deck.rows[0].cells[1].text, "One\ntwo");
    assert_eq!(
        deck.place_of(&deck.rows[1].cells[1]).to_string(),
        "cards.csv!B4"
    );
}

#[test]
fn an_unclosed_quote_is_named_and_swallows_no_other_card() {
    for last in ["Eat", "\"Eat\""] {
        let workbook = csv(format!("Name,Text\nFox,\"Run\nOwl,Fly\nBear,{last}\n"));
        assert_eq!(names(&workbook.decks[0]), ["Fox", "Owl", "Bear"]);
        assert_eq!(problems(&workbook), ["Warning BadCell cards.csv!B2"]);
    }
}

#[test]
fn quotes_that_are_part_of_the_text_stay() {
    let workbook = csv(
        "Name,Text,Cost\nFox,\"Run!\" she said,\"1\"\nOwl,\"Say \"who\", then fly\",2\nBear,6\" tall,3",
    );
    let rules: Vec<&str> = texts(&workbook.decks[0]).iter().map(|row| row[1]).collect();
    assert_eq!(
        rules,
        ["\"Run!\" she said", "Say \"who\", then fly", "6\" tall"]
    );
    assert!(workbook.problems.is_empty());
}

#[test]
fn values_stay_as_typed() {
    let workbook = csv("Name,Value\nA,+1\nB,007\nC,1/2\nD,3.0\nE,2.50\nF,#REF!");
    let values: Vec<&str> = texts(&workbook.decks[0]).iter().map(|row| row[1]).collect();
    assert_eq!(values, ["+1", "007", "1/2", "3.0", "2.50", ""]);
    assert_eq!(problems(&workbook), ["Warning BadCell cards.csv!B7"]);
}

#[test]
fn legacy_code_pages_are_recognised() {
    for (encoding, header, name, rules) in [
        (
            WINDOWS_1252,
            "Nom;Texte",
            "Épée brisée",
            "L’ennemi défausse… à côté",
        ),
        (WINDOWS_1252, "Name;Text", "Café", "Draw a card"),
        (WINDOWS_1252, "Name;Text", "Fox", "Don’t draw – discard"),
        (
            WINDOWS_1250,
            "Nazwa;Opis",
            "Żółw błotny",
            "Dobierz kartę, a następnie odrzuć ją",
        ),
        (WINDOWS_1251, "Название;Текст", "Лиса", "Возьмите карту"),
        (WINDOWS_1251, "Name;Text", "Лиса", "Возьмите две карты"),
        (IBM866, "Название;Текст", "Лиса", "Возьмите карту"),
        (
            MACINTOSH,
            "Nom;Texte",
            "Épée brisée",
            "L’ennemi défausse à côté",
        ),
        (MACINTOSH, "Name;Text", "Bär", "Wähle eine Karte für dich"),
        (SHIFT_JIS, "名前;効果", "狐", "カードを1枚引く。"),
        (GBK, "名字;效果", "狐狸", "抽两张牌"),
        (BIG5, "名稱;效果", "狐狸", "抽兩張牌"),
        (EUC_KR, "이름;효과", "여우", "카드를 뽑습니다"),
    ] {
        let text = format!("{header}\r\n{name};{rules}\r\n");
        assert_eq!(
            texts(&csv(encoding.encode(&text).0).decks[0]),
            [[name, rules]],
            "{}",
            encoding.name()
        );
    }
    assert_eq!(
        texts(&csv(b"Nom;Texte\nF\x82e;D\x82fausse \x85 c\x93t\x82").decks[0]),
        [["Fée", "Défausse à côté"]]
    );
    assert_eq!(
        texts(&csv(b"Name;Text\nB\x84r;Gr\x94\xE1e f\x81r dich").decks[0]),
        [["Bär", "Größe für dich"]]
    );
}

#[test]
fn no_break_spaces_stay_unless_there_are_no_others() {
    let workbook = csv("Name\nDraw\u{a0}2 cards\nThe\u{a0}last\u{a0}red\u{a0}fox");
    assert_eq!(
        names(&workbook.decks[0]),
        ["Draw\u{a0}2 cards", "The last red fox"]
    );
}

#[test]
fn one_foreign_byte_does_not_spoil_utf8() {
    let bytes = ["Name\nÉpée\nBär\nCaf".as_bytes(), b"\xE9"].concat();
    assert_eq!(names(&csv(bytes).decks[0]), ["Épée", "Bär", "Café"]);
}

#[test]
fn what_is_no_spreadsheet_is_refused() {
    let picture =
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde\x01\x02\x03";
    for bytes in [
        &picture[..],
        b"<!DOCTYPE html><p>Sign in",
        b"%PDF-1.7",
        b"PK\x03\x04 cut short",
    ] {
        assert_eq!(
            try_read("cards.csv", bytes).unwrap_err().kind,
            Kind::BadSheet,
            "{bytes:?}"
        );
    }
    assert_eq!(
        try_read("cards.csv", " \n,,\n").unwrap_err().kind,
        Kind::NoCards
    );
}

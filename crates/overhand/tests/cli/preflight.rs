//! `check` names each problem's cell.

use crate::support::{Game, Picture};

const CARD: &str = r#"{ "slots": {
    "name": { "source": "card.name", "rect": ["{{ card.left | default(50) }}", 50, 600, 60], "color": "{{ card.ink | default('black') }}" },
    "art": { "type": "image", "source": "card.art", "optional": true, "rect": [50, 150, 600, 400] },
    "rules": { "type": "richtext", "source": "card.rules_text", "rect": [50, 600, 600, 50] } } }"#;

#[test]
fn every_kind_of_problem_is_found_at_its_cell() {
    let long = "word ".repeat(40);
    let rows = [
        (format!("a,A,{long},,,,"), "text_overflow at cards.csv!C2"),
        ("b,B,,,,,".to_owned(), "missing_value at cards.csv!C3"),
        (
            "c,C,Go.,gone.png,,,".to_owned(),
            "missing_image at cards.csv!D4",
        ),
        (
            "d,D,{icon:nosuch},,,,".to_owned(),
            "missing_icon at cards.csv!C5",
        ),
        ("e,E,ሀ,,,,".to_owned(), "missing_glyph at cards.csv!C6"),
        (
            "f,F,Go.,tiny.png,,,".to_owned(),
            "low_resolution at cards.csv!D7",
        ),
        (
            "g,G,Go.,,,5,".to_owned(),
            "outside_safe_zone at cards.csv!B8",
        ),
        (
            "h,H,,,jump(height=2),,".to_owned(),
            "unknown_effect at cards.csv!E9",
        ),
        (
            "i,I,Go.,,,,#eee".to_owned(),
            "low_contrast at cards.csv!B10",
        ),
        ("i,J,Go.,,,,".to_owned(), "duplicate_id at cards.csv!A11"),
    ];
    let csv: String = rows.iter().map(|(row, _)| format!("{row}\n")).collect();
    let game = Game::new(CARD, &format!("id,Name,Rules,Art,Effects,Left,Ink\n{csv}"))
        .with("effects.json", "{}");
    game.write(
        "art/tiny.png",
        Picture::from_fn(60, 40, |_, _| [9; 3]).png(),
    );
    let run = game.run("check");
    let mut found = run.problems();
    let mut expected = rows.map(|(_, problem)| problem);
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
    assert_eq!((run.code, game.run("check --strict").code), (0, 1));
    assert!(!game.path("out").exists());
}

#[test]
fn text_that_overflows_is_drawn_anyway() {
    let game = Game::new(
        CARD,
        &format!("Name,Rules\nFox,{} last", "word ".repeat(40)),
    );
    assert_eq!(game.run("print").kinds(), ["text_overflow"]);
    assert!(game.pdf("out/print.pdf").text().contains("last"));
}

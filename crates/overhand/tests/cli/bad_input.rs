//! A fault costs only the cards that it touches, and says where it is.

use crate::support::{Game, Picture, fixture};

const CARD: &str = r#"{ "canvas": { "width": 200, "height": 200 }, "slots": {
    "art": { "type": "image", "source": "card.art", "optional": true },
    "name": { "source": "card.name", "rect": [40, 40, 120, 60], "font": "{{ card.face | default('sans') }}" } } }"#;

/// Both jobs fail for `bad`, and still make `good`.
#[track_caller]
fn assert_costs_one_card(game: &Game, problem: &str) {
    for job in ["render", "print"] {
        let run = game.run(job);
        assert!(
            run.code == 1
                && run
                    .problems()
                    .iter()
                    .all(|found| found.starts_with(problem)),
            "{job}: {:?}",
            run.problems()
        );
    }
    assert_eq!(game.files("out/cards/main"), ["good.png"]);
    let text = game.pdf("out/print.pdf").text();
    assert!(text.contains("good") && !text.contains("bad"), "{text}");
}

#[test]
fn a_broken_picture() {
    let png = Picture::from_fn(200, 200, |x, y| [(x * y) as u8; 3]).png();
    let jpeg = std::fs::read(fixture("art/plain.jpg")).unwrap();
    for bytes in [
        &png[..png.len() / 2],
        &jpeg[..jpeg.len() - 40],
        b"<svg",
        b"words",
        b"",
    ] {
        assert_costs_one_card(
            &Game::new(CARD, "Name,Art\ngood,\nbad,a.png").with("art/a.png", bytes),
            "bad_image at cards.csv!B3",
        );
    }
}

#[test]
fn a_picture_past_the_limit() {
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 30_000, 30_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 9])
        .unwrap();
    assert_costs_one_card(
        &Game::new(CARD, "Name,Art\ngood,\nbad,a.png").with("art/a.png", huge),
        "too_large at cards.csv!B3",
    );
}

#[test]
fn a_broken_font() {
    let game = Game::new(CARD, "Name,Face\ngood,\nbad,Fancy").with("fonts/Fancy.ttf", "no font");
    assert_costs_one_card(&game, "bad_font at fonts/Fancy.ttf");
}

#[test]
fn a_template_that_is_broken_or_never_ends() {
    for (template, problem) in [
        (
            "{ \"slots\": {\n oops",
            "bad_json at templates/other.json:2",
        ),
        (r#"{ "extends": "loop" }"#, "bad_value at templates/"),
        (
            r#"{ "components": { "a": { "slots": { "b": { "use": "a" } } } }, "slots": { "c": { "use": "a" } } }"#,
            "too_large at templates/other.json:1",
        ),
        (
            r#"{ "slots": { "a": { "repeat": 1000000000 } } }"#,
            "too_large at templates/other.json:1:31",
        ),
        (
            r#"{ "slots": { "a": { "repeat": 999, "slots": { "b": { "repeat": 999 } } } } }"#,
            "too_large at templates/other.json:1",
        ),
        (
            r#"{ "slots": { "a": { "text": "{{ 'x' * 90000000000 }}" } } }"#,
            "bad_expression at templates/other.json:1:29",
        ),
        (
            r#"{ "slots": { "a": { "text": "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}" } } }"#,
            "bad_expression at",
        ),
        (
            r#"{ "format": 99 }"#,
            "newer_format at templates/other.json:1:13",
        ),
    ] {
        let game = Game::new(CARD, "Name,Type\ngood,unit\nbad,event")
            .with("templates/other.json", template);
        game.edit(
            "game.json",
            r#""template_default""#,
            r#""template_by_type": { "event": "other" }, "template_default""#,
        );
        if template.contains("loop") {
            game.write("templates/loop.json", r#"{ "extends": "other" }"#);
        }
        assert_costs_one_card(&game, problem);
    }
}

#[test]
fn an_svg_that_points_outside_the_game() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="../../private.png" width="9" height="9"/></svg>"#;
    let game = Game::new(CARD, "Name,Art\ngood,\nbad,a.svg").with("art/a.svg", svg);
    game.write(
        "../private.png",
        Picture::from_fn(9, 9, |_, _| [0; 3]).png(),
    );
    assert_costs_one_card(&game, "not_allowed at cards.csv!B3");
}

#[test]
fn art_outside_the_folder_is_read_only_once_the_user_allows_it() {
    let game = Game::new(CARD, "Name,Art\nFox,..\\Shared\\a.png");
    game.write(
        "../Shared/a.png",
        Picture::from_fn(200, 200, |_, _| [255, 255, 0]).png(),
    );
    let run = game.run("render");
    assert!(
        run.kinds() == ["missing_image"] && run.message().contains("overhand allow"),
        "{}",
        run.report
    );
    assert!(game.picture("out/cards/main/fox.png").is(9, 9, [255; 3]));
    game.ok("allow ../Shared");
    assert!(game.fronts("")[0].is(9, 9, [255, 255, 0]));
}

#[test]
fn a_sheet_outside_the_folder_is_refused() {
    let game = Game::empty()
        .with("game.json", r#"{ "decks": [{ "sheet": "../pay.csv" }] }"#)
        .with("../pay.csv", "Name\nAda");
    let run = game.run("list");
    assert!(run.kinds() == ["not_allowed"] && run.cards().is_empty());
}

#[test]
fn too_many_copies_are_refused() {
    let run = Game::sheet("Name,Copies\nFox,999999999").run("print");
    assert!(
        run.code == 1 && run.problems()[0] == "too_large at cards.csv!B2",
        "{:?}",
        run.problems()
    );
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let run = Game::sheet("Name\nFox").with("out", "a file").run("print");
    assert_eq!(
        (run.code, run.problems()),
        (1, vec!["cannot_write at out/print.pdf".into()])
    );
}

#[test]
fn a_slip_of_the_hand_is_refused() {
    let game = Game::sheet("Name\nFox");
    assert_eq!(
        game.run("print cards.csv -o cards.csv").kinds(),
        ["cannot_write"]
    );
    assert_eq!(game.text("cards.csv"), "Name\nFox");
    assert!(game.run("print --bleed 3").message().contains("a unit"));
}

//! The template language, as a game uses it.

use crate::support::{Area, Game, Picture};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn with_slots(slots: &str, csv: &str) -> Game {
    Game::new(
        &format!(r#"{{ "canvas": {{ "width": 400, "height": 200 }}, "slots": {{ {slots} }} }}"#),
        csv,
    )
}

#[test]
fn a_child_and_the_game_restyle_a_template_from_one_place() {
    let base = r#"{ "colors": { "ink": "red" }, "canvas": { "width": 100, "height": 100 },
        "components": { "block": { "style": "inked", "rect": [0, 0, 50, 50] } },
        "styles": { "inked": { "color": "ink" } }, "slots": { "a": { "use": "block" } } }"#;
    let game = Game::new(
        r#"{ "extends": "base", "slots": { "a": { "rect": [0, 0, 20, 20] } } }"#,
        "Name\nFox",
    );
    let game = game.with("templates/base.json", base);
    assert_eq!(game.fronts("")[0].area_of(RED).unwrap().width(), 20);
    let layout = r#""colors": { "ink": "blue" }, "slot_overrides": { "card": { "a": { "rect": [0, 0, 30, 30] } } }, "template_default""#;
    game.edit("game.json", r#""template_default""#, layout);
    assert_eq!(game.fronts("")[0].area_of(BLUE).unwrap().width(), 30);
}

#[test]
fn each_type_gets_its_template_and_shape() {
    let game = Game::new("{}", "Name,Type\nFox,unit\nMedic,unit__support\nGold,token\nRain,event")
        .with("templates/wide.json", r#"{ "canvas": { "size": "tarot", "orientation": "landscape" } }"#)
        .with(
            "templates/disc.json",
            r#"{ "_meta": { "applies_to_types": ["token"] }, "canvas": { "shape": "circle", "width": "1in" } }"#,
        );
    let by_type = r#""template_by_type": { "unit__support": "wide", "token": "disc", "event": "disc" }, "template_default""#;
    game.edit("game.json", r#""template_default""#, by_type);
    let run = game.run("render");
    assert_eq!(
        (run.each("/template"), run.kinds()),
        (
            ["card", "wide", "disc", "card"].map(String::from).into(),
            vec!["template_mismatch".into()]
        )
    );
    let fronts: Vec<Picture> = run
        .each("/files/0/path")
        .iter()
        .map(|path| game.picture(path))
        .collect();
    assert_eq!(
        fronts.iter().map(Picture::size).collect::<Vec<_>>(),
        [(750, 1050), (1425, 825), (300, 300), (750, 1050)]
    );
    assert_eq!(fronts[2].pixels[0][3], 0);
}

#[test]
fn an_empty_optional_slot_vanishes_with_its_badge() {
    let slot = r#""cost": { "source": "card.cost", "optional": true, "rect": [50, 50, 90, 90], "background": { "shape": "circle", "color": "red" } }"#;
    let fronts = with_slots(slot, "Name,Cost\nFox,0\nOwl,").fronts("");
    assert!(fronts[0].area_of(RED).is_some() && fronts[1].ink().is_none());
}

#[test]
fn a_flow_repeats_and_closes_up_round_what_is_absent() {
    let slots = r#""row": { "flow": "row", "gap": 10, "slots": {
        "pip": { "repeat": "card.cost", "width": 20, "height": 20, "color": "red" },
        "mark": { "when": "card.rare", "width": 50, "height": 20, "color": "black" },
        "end": { "width": 20, "height": 20, "color": "blue" } } }"#;
    let fronts = with_slots(slots, "Name,Cost,Rare\nFox,3,yes\nOwl,1,\nElk,0,FALSE").fronts("");
    assert_eq!(
        fronts
            .iter()
            .map(|front| front.area_of(BLUE).unwrap().left)
            .collect::<Vec<_>>(),
        [150, 30, 0]
    );
}

#[test]
fn slots_turn_and_mirror_about_their_centre() {
    let placed = |change: &str| {
        let slots = format!(
            r#""box": {{ {change}, "rect": [0, 0, 200, 200], "slots": {{ "a": {{ "rect": [0, 0, 60, 20], "color": "red" }} }} }}"#
        );
        with_slots(&slots, "Name\nFox").fronts("")[0]
            .area_of(RED)
            .unwrap()
    };
    assert_eq!(
        placed(r#""rotate": 90"#),
        Area {
            left: 180,
            top: 0,
            right: 200,
            bottom: 60
        }
    );
    assert_eq!(
        placed(r#""mirror": "vertical""#),
        Area {
            left: 0,
            top: 180,
            right: 60,
            bottom: 200
        }
    );
}

#[test]
fn a_look_up_table_may_be_written_out_or_be_a_sheet() {
    let slots = r#""a": { "rect": [0, 0, 50, 50], "color": "{{ tables.inks[card.type].ink }}" }"#;
    for table in [
        r#"{ "unit": { "ink": "red" }, "event": { "ink": "blue" } }"#,
        r#"{ "sheet": "inks.csv" }"#,
    ] {
        let game = with_slots(slots, "Name,Type\nFox,Unit\nRain,event")
            .with("inks.csv", "Type,Ink\nunit,red\nevent,blue");
        let fronts = game
            .settings(&format!(r#""tables": {{ "inks": {table} }}"#))
            .fronts("");
        assert!(
            fronts[0].is(9, 9, RED) && fronts[1].is(9, 9, BLUE),
            "{table}"
        );
    }
}

#[test]
fn a_deck_can_be_made_of_combinations() {
    let game = Game::empty().with(
        "game.json",
        r#"{ "decks": [{ "combine": { "color": ["Red", "Blue"], "value": "1..3" } }] }"#,
    );
    assert_eq!(
        game.ok("list").each("/id"),
        ["red-1", "red-2", "red-3", "blue-1", "blue-2", "blue-3"]
    );
}

#[test]
fn a_cell_is_never_evaluated() {
    let game = with_slots(
        r#""a": { "text": "Is {{ card.rules }}", "rect": [40, 40, 320, 100] }"#,
        "Name,Rules\nFox,{{ 6 * 7 }}",
    );
    assert!(game.print("--paper card").text().contains("Is {{ 6 * 7 }}"));
}

#[test]
fn a_typo_is_pointed_at_with_its_fix() {
    let game = Game::new(
        "{ \"slots\": {\n  \"a\": { \"source\": \"card.atack\" } } }",
        "Name,Attack\nFox,1",
    );
    let (_, said) = game.words("check");
    for expected in [
        "no column `atack`",
        "templates/card.json:2:20",
        "did you mean `attack`?",
        "\"card.atack\"",
    ] {
        assert!(said.contains(expected), "{expected} is not in {said}");
    }
}

#[test]
fn a_colour_may_be_made_from_one_that_only_the_game_defines() {
    let template = r#"{ "colors": { "shine": "{{ mix(colors.metal, 'blue', 0) }}" }, "canvas": { "background": "shine" } }"#;
    let game = Game::new(template, "Name\nFox");
    game.edit(
        "game.json",
        r#""template_default""#,
        r#""colors": { "metal": "red" }, "template_default""#,
    );
    assert!(game.fronts("--width 50")[0].is(9, 9, RED));
}

#[test]
fn a_row_that_a_table_lacks_is_named_at_its_cell() {
    let game = with_slots(
        r#""a": { "color": "{{ tables.inks[card.type] }}" }"#,
        "Name,Type\nFox,unti",
    );
    let run = game
        .settings(r#""tables": { "inks": { "unit": "red" } }"#)
        .run("check");
    assert_eq!(run.problems(), ["missing_value at cards.csv!B2"]);
    assert_eq!(
        run.message(),
        "the table has no row `unti`; did you mean `unit`?"
    );
}

#[test]
fn a_fixed_slot_is_placed_in_its_own_group_even_inside_a_flow() {
    let slots = r#""row": { "flow": "row", "align": "start", "slots": {
        "gap": { "width": 100, "height": 9 }, "box": { "width": 50, "height": 40, "slots": { "fill": { "color": "red" } } } } }"#;
    assert_eq!(
        with_slots(slots, "Name\nFox").fronts("")[0].area_of(RED),
        Some(Area {
            left: 100,
            top: 0,
            right: 150,
            bottom: 40
        })
    );
}

#[test]
fn a_row_can_share_a_baseline() {
    let slots = r#""row": { "flow": "row", "align": "baseline", "padding": 40, "slots": {
        "a": { "text": "H", "size": 100, "color": "red" }, "b": { "text": "H", "size": 40, "color": "blue" } } }"#;
    let front = with_slots(slots, "Name\nFox").fronts("").remove(0);
    assert!(
        front
            .area_of(RED)
            .unwrap()
            .bottom
            .abs_diff(front.area_of(BLUE).unwrap().bottom)
            <= 1
    );
}

#[test]
fn a_slot_is_moved_by_its_offset_and_shows_the_cropped_part_of_its_picture() {
    let template = r#"{ "slots": { "art": {
        "type": "image", "image": "a.png", "rect": [100, 100, 200, 200], "offset": [50, -20], "crop": [0.5, 0, 0.5, 1] } } }"#;
    let halves =
        crate::support::Picture::from_fn(
            800,
            400,
            |x, _| if x < 400 { [255, 0, 0] } else { [0, 0, 255] },
        );
    let front = &Game::new(template, "Name\nFox\n")
        .with("a.png", halves.png())
        .fronts("")[0];
    let shown = front.ink().unwrap();
    assert_eq!(
        (
            shown.left,
            shown.top,
            shown.width(),
            front.area_of([255, 0, 0])
        ),
        (150, 80, 200, None)
    );
}

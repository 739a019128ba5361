//! What each print shop asks for.

use crate::inks::most_ink;
use crate::support::{Game, Picture, assert_near};

fn game(size: &str, csv: &str) -> Game {
    let face = |text, color| {
        format!(
            r#"{{ "canvas": {{ "size": "{size}", "background": "{color}" }}, "slots": {{ "a": {{ "text": "{text} {{{{ card.name }}}}", "inset": 60 }} }} }}"#
        )
    };
    Game::new(&face("Front", "red"), csv)
        .with("templates/own.json", face("Back", "blue"))
        .with("templates/usual.json", "{}")
}

#[test]
fn each_shop_gets_its_exact_pixels_with_the_bleed_filled() {
    for (shop, size, pixels) in [
        ("tgc", "poker", (825, 1125)),
        ("tgc", "magic", (825, 1125)),
        ("tgc", "bridge", (750, 1125)),
        ("tgc", "square_70", (900, 900)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "magic", (816, 1110)),
        ("mpc", "tarot", (897, 1497)),
    ] {
        let game = game(size, "Name\nFox");
        let path = &game.ok(&format!("export {shop}")).each("/files/0/path")[0];
        let picture = game.picture(path);
        assert!(
            picture.size() == pixels
                && picture.is(0, 0, [255, 0, 0])
                && picture.is(pixels.0 - 1, pixels.1 - 1, [255, 0, 0]),
            "{shop} {size}"
        );
        assert_eq!(game.bytes(path)[25], 2, "not plain RGB");
    }
}

#[test]
fn the_game_crafter_gets_each_face_once_with_its_count() {
    let game = game("poker", "Name,Qty\nFox,3\nOwl,1\nElk,0");
    game.ok("export tgc");
    assert_eq!(
        game.files("out/tgc/main"),
        ["all.back.png", "fox[face,3].png", "owl[face,1].png"]
    );
    assert!(
        game.text("out/tgc/manifest.csv")
            .contains("main,fox,Fox,3,")
    );
    let game = game
        .with("cards.csv", "Name,Qty\nFox,2\nOwl,1")
        .settings(r#""decks": [{ "back": "own" }]"#);
    game.ok("export tgc");
    assert_eq!(
        game.files("out/tgc/main"),
        [
            "fox[back].png",
            "fox[face,2].png",
            "owl[back].png",
            "owl[face,1].png"
        ]
    );
}

#[test]
fn the_autofill_order_fills_every_slot_and_splits_at_612() {
    let game = game("magic", "Name,Qty,Back\nFox,3,\nOwl,1,own")
        .settings(r#""decks": [{ "back": "usual" }]"#);
    game.ok("export mpc");
    let order: String = game.text("out/mpc/main.xml").split_whitespace().collect();
    let card = |file: &str, slots: &str| {
        format!(
            "<card><id>main/{file}.png</id><sourceType>LocalFile</sourceType><slots>{slots}</slots>"
        )
    };
    for part in [
        "<quantity>4</quantity>",
        &card("fox", "0,1,2"),
        &card("owl", "3"),
        &format!("<backs>{}", card("owl.back", "3")),
    ] {
        assert!(order.contains(part), "{part} is not in {order}");
    }
    assert!(
        order.contains("<cardback>main/fox.back.png</cardback>")
            && game.path("out/mpc/main/fox.back.png").exists()
    );

    game.edit("cards.csv", "Fox,3", "Fox,700");
    game.ok("export mpc");
    assert!(
        game.text("out/mpc/main-1.xml").contains("<quantity>612<")
            && game.text("out/mpc/main-2.xml").contains("<quantity>89<")
    );
    assert!(!game.path("out/mpc/main.xml").exists());
}

#[test]
fn drivethru_gets_x1a_with_each_back_before_its_face() {
    for (size, [width, height]) in [("poker", [2.75, 3.75]), ("magic", [2.73, 3.71])] {
        let game = game(size, "Name,Qty\nFox,2\nOwl,1").settings(r#""decks": [{ "back": "own" }]"#);
        game.ok("export drivethru");
        let pdf = game.pdf("out/drivethru/main.pdf");
        pdf.assert_sound();
        let words = pdf.text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(
            words,
            "Back Fox Front Fox Back Fox Front Fox Back Owl Front Owl"
        );
        assert_near(pdf.page_box(1, "MediaBox")[2], width * 72.0, 0.01);
        assert_near(pdf.page_box(1, "MediaBox")[3], height * 72.0, 0.01);
        assert!(pdf.source().contains("(PDF/X-1a:2003)") && most_ink(&pdf) <= 240);
        assert!(
            pdf.images()
                .iter()
                .all(|image| image[5] == "cmyk" && image[12] == "300")
        );
    }
}

#[test]
fn the_preflight_is_the_shops_own() {
    let slots = r#"{ "slots": { "art": { "image": "a.png", "rect": [0, 200, 300, 300] },
        "name": { "source": "card.name", "rect": [33, 60, 500, 60], "font": "mono", "size": 30 } } }"#;
    let game = Game::new(slots, "Name\nHill")
        .with("a.png", Picture::from_fn(200, 200, |_, _| [0; 3]).png());
    game.ok("check");
    assert_eq!(
        game.run("export tgc").kinds(),
        ["outside_safe_zone", "low_resolution"]
    );
    assert_eq!(
        self::game("japanese", "Name\nFox")
            .run("export tgc")
            .kinds(),
        ["wrong_size"]
    );
}

#[test]
fn a_user_can_add_a_shop() {
    let preset =
        r#"{ "files": "png", "dpi": 600, "bleed": "0.1in", "front_name": "{copies}x {id}" }"#;
    let game = game("poker", "Name\nFox").with("shops/corner.json", preset);
    game.ok("export corner");
    assert_eq!(
        game.picture("out/corner/main/1x fox.png").size(),
        (1620, 2220)
    );
    let typo = game.run("export cornr");
    assert!(typo.code == 2 && typo.message().contains("did you mean `corner`?"));
    game.edit("shops/corner.json", "{copies}x", "../");
    assert_eq!(
        game.run("export corner").problems(),
        ["bad_value at shops/corner.json:1:63"]
    );
}

#[test]
fn the_game_crafter_gets_circles_and_hexagons_that_lie_as_it_cuts_them() {
    for (canvas, pixels) in [
        (r#""shape": "circle", "width": "3.5in""#, (1125, 1125)),
        (
            r#""shape": "hexagon", "width": "3.75in", "height": "3.25in""#,
            (1200, 1050),
        ),
        (r#""shape": "hexagon", "width": "3.25in""#, (1200, 1050)),
        (r#""width": "3.5in", "height": "2in""#, (675, 1125)),
    ] {
        let game = Game::new(&format!(r#"{{ "canvas": {{ {canvas} }} }}"#), "Name\nFox");
        let game = game.settings(r#""decks": [{ "back": "card" }]"#);
        game.ok("export tgc");
        assert_eq!(
            game.picture("out/tgc/main/fox[face,1].png").size(),
            pixels,
            "{canvas}"
        );
    }
}

//! Sizes, marks and choices on the home printer's page.

use crate::support::{Game, PX_PER_MM, Picture, assert_near};

const RED: [u8; 3] = [255, 0, 0];

fn plain(canvas: &str, csv: &str) -> Game {
    Game::new(
        &format!(r#"{{ "canvas": {{ "background": "red", {canvas} }} }}"#),
        csv,
    )
}

/// The middles of the runs of dark pixels along a line, in millimetres.
fn dark_runs(line: impl Iterator<Item = [u8; 3]>) -> Vec<f64> {
    let dark: Vec<usize> = line
        .enumerate()
        .filter(|(_, color)| color[0] < 150)
        .map(|(at, _)| at)
        .collect();
    dark.chunk_by(|a, b| a + 1 == *b)
        .map(|run| (run[0] + run[run.len() - 1] + 1) as f64 / 2.0 / PX_PER_MM)
        .collect()
}

#[test]
fn nine_poker_cards_fit_a4_and_letter_at_their_exact_size() {
    for paper in ["a4", "letter"] {
        let pdf = plain("", "Name,Copies\nFox,10").print(&format!("--paper {paper}"));
        let page = pdf.page(1, 300);
        let block = page.area_of(RED).unwrap();
        assert!(
            pdf.pages() == 2
                && block.width().abs_diff(2250) <= 2
                && block.height().abs_diff(3150) <= 2,
            "{block:?}"
        );
        assert_near(block.center().0, page.width as f64 / 2.0, 1.5);
        assert_eq!(
            dark_runs((0..page.width).map(|x| page.at(x, block.top - 25))).len(),
            4
        );
    }
}

#[test]
fn cards_turn_where_more_then_fit() {
    assert_eq!(
        plain("", "Name,Copies\nFox,8").print("--bleed 3mm").pages(),
        1
    );
}

#[test]
fn the_ruler_is_as_long_as_it_says() {
    let page = plain("", "Name\nFox").print("").page(1, 300);
    let top = page
        .area_where(|x, y| y > 3000 && page.at(x, y)[0] < 150)
        .unwrap()
        .top;
    let ticks = dark_runs((0..page.width).map(|x| page.at(x, top + 3)));
    assert_near(ticks[5] - ticks[0], 50.0, 0.1);
}

#[test]
fn crop_marks_line_up_with_the_cut_and_stay_off_the_bleed() {
    let pdf = plain(r#""size": "magic""#, "Name\nFox")
        .print("--paper 100x130mm --bleed 3mm --mark-offset 4mm --no-ruler");
    let page = pdf.page(1, 300);
    let card = page.area_of(RED).unwrap();
    assert_near(card.width() as f64 / PX_PER_MM, 69.0, 0.2);
    for y in [card.top - 30, card.bottom + 30] {
        let marks = dark_runs((0..page.width).map(|x| page.at(x, y)));
        assert!(
            marks.len() == 2 && (marks[0] - 18.5).abs() < 0.1 && (marks[1] - 81.5).abs() < 0.1,
            "{marks:?}"
        );
    }
    for x in [card.left - 30, card.right + 30] {
        let marks = dark_runs((0..page.height).map(|y| page.at(x, y)));
        assert!(
            marks.len() == 2 && (marks[0] - 21.0).abs() < 0.1 && (marks[1] - 109.0).abs() < 0.1,
            "{marks:?}"
        );
    }
    let near = page.crop(
        card.left - 9,
        card.top - 9,
        card.width() + 18,
        card.height() + 18,
    );
    assert_eq!(near.area_where(|x, y| near.at(x, y)[0] < 200), None);
}

#[test]
fn gaps_cut_lines_and_corners_can_be_kept_in_the_game() {
    let game = plain("", "Name,Copies\nFox,2").settings(
        r#""print": { "gap": "2mm", "corners": "3mm", "marks": "lines", "paper": "letter" }"#,
    );
    let pdf = game.print("");
    let page = pdf.page(1, 300);
    let cards = page.area_of(RED).unwrap();
    assert_near(cards.width() as f64 / PX_PER_MM, 2.0 * 88.9 + 2.0, 0.3);
    assert!(
        page.is(cards.left + 3, cards.top + 3, [255; 3])
            && page.is(cards.center().0 as usize, cards.top + 99, [255; 3])
    );
    assert!(
        page.crop(cards.left - 3, cards.top + 99, 4, 1)
            .area_of([150; 3])
            .is_some()
    );
    assert_eq!(pdf.page_box(1, "MediaBox")[2], 612.0);
    assert_near(
        game.print("--paper a4").page_box(1, "MediaBox")[2],
        595.28,
        0.01,
    );
}

#[test]
fn each_size_has_its_own_sheets_and_the_manifest_lists_them() {
    let game = plain("", "Name,Copies\nFox,10\nOwl,1").with("coins.csv", "Name,Copies\nGold,5");
    game.write(
        "templates/coin.json",
        r#"{ "canvas": { "shape": "circle", "width": "25mm" } }"#,
    );
    let game = game
        .settings(r#""decks": [{ "name": "=SUM(1)" }, { "id": "coins", "sheet": "coins.csv", "template": "coin" }]"#);
    let pdf = game.print("--manifest");
    pdf.assert_sound();
    assert!(pdf.pages() == 4 && pdf.words(4).iter().any(|word| word.text == "Coins"));
    assert!(
        pdf.page(3, 100)
            .crop(0, 0, 827, 200)
            .ink()
            .is_some_and(|coins| coins.width() > 490)
    );
    let manifest = game.text("out/print.manifest.csv");
    assert_eq!(
        manifest.lines().skip(1).collect::<Vec<_>>(),
        ["'=SUM(1),63.5 x 88.9,2,11,2,1,2", "Coins,25 x 25,1,5,1,3,3"]
    );
    assert_eq!(game.ok("print --deck coins").each("/id"), ["gold"]);
}

#[test]
fn copies_can_be_chosen_and_add_almost_nothing() {
    let game = Game::sheet("Name,Copies\nFox,3\nOwl,2\nElk,0");
    assert_eq!(
        game.ok("print --copies 1").each("/printed"),
        ["1", "1", "0"]
    );
    let small = game.bytes("out/print.pdf").len();
    assert_eq!(
        game.ok("print --copies fox=900").each("/printed"),
        ["900", "2", "0"]
    );
    assert!(game.bytes("out/print.pdf").len() < small + 900 * 150);
    assert_eq!(game.run("print --copies foz=2").kinds(), ["unknown_card"]);
}

#[test]
fn oversized_art_is_scaled_to_the_chosen_resolution() {
    let game = Game::new(
        r#"{ "slots": { "art": { "image": "big.png", "rect": [0, 0, 150, 150] } } }"#,
        "Name\nFox",
    );
    game.write("big.png", Picture::from_fn(1000, 1000, |_, _| RED).png());
    assert_eq!(
        ["", "--dpi 300"].map(|options| game.print(options).images()[0][3].clone()),
        ["300", "150"]
    );
    assert!(game.pdf("out/print.pdf").page(1, 30).area_of(RED).is_some());
}

#[test]
fn a_folder_of_finished_pictures_prints_with_or_without_its_bleed() {
    for bleed in [0, 36] {
        let inside = |x: usize, y: usize| {
            (bleed..bleed + 750).contains(&x) && (bleed..bleed + 1050).contains(&y)
        };
        let picture = |color| {
            Picture::from_fn(750 + 2 * bleed, 1050 + 2 * bleed, |x, y| {
                if inside(x, y) { color } else { [0, 255, 0] }
            })
            .png()
        };
        let game = Game::empty()
            .with("card10.png", picture(RED))
            .with("card2 x3.png", picture(RED));
        let game = game
            .with("back.png", picture([0, 0, 255]))
            .with("card10_back.png", picture([255, 255, 0]));
        let run = game.ok("print");
        assert_eq!(
            (run.each("/id"), run.each("/printed")),
            (
                vec!["card2".into(), "card10".into()],
                vec!["3".into(), "1".into()]
            )
        );
        let [fronts, backs] = [1, 2].map(|page| game.pdf("out/print.pdf").page(page, 100));
        assert!(
            fronts.area_of(RED).unwrap().width().abs_diff(750) <= 2
                && backs.area_of([255, 255, 0]).unwrap().height().abs_diff(350) <= 2
        );
        assert!(fronts.area_of([0, 255, 0]).is_none() && backs.area_of([0, 0, 255]).is_some());
        let exported = game.picture(&game.ok("export mpc").each("/files/0/path")[0]);
        assert!(
            exported.size() == (822, 1122)
                && exported.is(9, 9, if bleed > 0 { [0, 255, 0] } else { RED })
        );
    }
}

#[test]
fn a_tuck_box_grows_with_its_deck() {
    let width = |copies: u32| {
        let game = plain("", &format!("Name,Copies\nFox,{copies}"))
            .settings(r#""decks": [{ "back": "card" }]"#);
        game.ok("box");
        game.pdf("out/box.pdf").assert_sound();
        game.pdf("out/box.pdf")
            .page(1, 254)
            .area_of(RED)
            .unwrap()
            .width() as f64
            / 10.0
    };
    // Two faces and two sides, each with 1.5 mm of play.
    assert_near(width(50), 2.0 * (65.0 + 17.5), 0.5);
    assert_near(width(25), 2.0 * (65.0 + 9.5), 0.5);
    // A deck that is too thick for a tuck box gets a tray and a lid.
    let thick = plain("", "Name,Copies\nFox,500");
    thick.ok("box");
    assert!(thick.pdf("out/box.pdf").pages() >= 2);
}

#[test]
fn a_tuck_box_has_the_decks_back_and_no_cards_own() {
    for rows in [
        "Fox,Secret\nOwl,",
        "Fox,Secret\nOwl,Secret",
        "Fox,Owl\nOwl,\nElk,",
    ] {
        let game = Game::sheet(&format!("Name,Back\n{rows}"));
        game.ok("box");
        let text = game.pdf("out/box.pdf").text().to_lowercase();
        assert!(
            !text.contains("secret") && !text.contains("owl"),
            "{rows}: {text}"
        );
    }
    let shared = Game::sheet("Name,Back\nFox,\nOwl,red.png\nElk,red.png")
        .with("red.png", Picture::plain_png((750, 1050), RED));
    shared.ok("box");
    assert!(shared.pdf("out/box.pdf").page(1, 30).area_of(RED).is_some());

    let two_faced = crate::support::invented_cards()
        .into_iter()
        .find(|card| card["layout"] == "transform")
        .unwrap();
    let game = Game::proxies(&format!(
        "1 {}\n",
        two_faced["card_faces"][0]["name"].as_str().unwrap()
    ));
    game.run("box --cards cards.json");
    assert!(
        !game
            .pdf("out/box.pdf")
            .text()
            .contains(two_faced["card_faces"][1]["name"].as_str().unwrap())
    );
}

#[test]
fn a_box_and_the_calibration_sheet_keep_the_games_paper_while_its_cards_go_to_a_shop() {
    for print in [
        r#"{ "paper": "letter" }"#,
        r#"{ "paper": "card", "sheet_paper": "letter" }"#,
    ] {
        let game = plain("", "Name\nFox").settings(&format!(r#""print": {print}"#));
        for (command, file) in [("box", "out/box.pdf"), ("calibrate", "out/calibration.pdf")] {
            game.ok(command);
            assert_near(game.pdf(file).page_box(1, "MediaBox")[2], 612.0, 0.1);
        }
    }
}

#[test]
fn several_decks_can_be_named() {
    let decks = ["a", "b", "c"]
        .map(|id| format!(r#"{{ "id": "{id}", "sheet": "cards.csv" }}"#))
        .join(",");
    let game = plain("", "Name\nFox").settings(&format!(r#""decks": [{decks}]"#));
    assert_eq!(game.ok("print --deck a --deck c").each("/deck"), ["a", "c"]);
    assert_eq!(
        game.run("print --deck a --deck d").kinds(),
        ["unknown_sheet"]
    );

    // Its worksheet Spare is no deck unless it is named.
    let workbook =
        crate::support::in_repository("crates/sheet/tests/reading/fixtures/woodland.xlsx");
    game.copy_in(&workbook, "woodland.xlsx");
    let mut decks = game
        .run("list woodland.xlsx --deck Units --deck Spare")
        .each("/deck");
    decks.dedup();
    assert_eq!(decks, ["main", "spare"]);
}

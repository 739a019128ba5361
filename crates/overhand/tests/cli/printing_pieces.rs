//! A whole game on paper, as Poppler reads and paints it.

use std::collections::BTreeSet;

use crate::pieces::with_decks;
use crate::support::{Game, Pdf, Picture, assert_near, in_repository};

const PT_PER_MM: f64 = 72.0 / 25.4;
/// At this resolution a millimetre is five pixels.
const DPI: u32 = 127;

/// The middle of each word on a page that starts with `start`, in millimetres, by the rest of the word.
fn places(pdf: &Pdf, page: usize, start: &str) -> Vec<(String, [f64; 2])> {
    let mut places = Vec::new();
    for word in pdf.words(page) {
        if let Some(rest) = word.text.strip_prefix(start) {
            let middle =
                [0, 1].map(|axis| (word.area[axis] + word.area[axis + 2]) / 2.0 / PT_PER_MM);
            places.push((rest.to_owned(), middle));
        }
    }
    places
}

/// A template with one word, which lies `right` pixels from the middle and a little above it.
fn marked(word: &str, right: i32) -> String {
    format!(
        r#"{{ "slots": {{ "mark": {{ "text": "{word}{{{{ card.name }}}}", "font": "mono", "size": 28, "align": "center",
            "rect": ["{{{{ canvas.width / 2 - 60 + {right} }}}}", "{{{{ canvas.height / 2 - 40 }}}}", 120, 36] }} }} }}"#
    )
}

/// Decks of 30 marked pieces, one for each text of keys.
fn marked_pieces(keys: &[&str]) -> Game {
    let mut decks = Vec::new();
    for (index, keys) in keys.iter().enumerate() {
        decks.push(format!(
            r#"{{ "id": "d{index}", {keys}, "template": "front", "back": "behind", "combine": {{ "name": "{index}10..{index}39" }} }}"#
        ));
    }
    with_decks(&decks.join(","), "")
        .with("templates/front.json", marked("Fx", -20))
        .with("templates/behind.json", marked("Bx", 20))
}

#[test]
fn every_back_lies_behind_its_front_whatever_the_shape() {
    let game = marked_pieces(&[
        r#""kind": "token""#,
        r#""kind": "token", "size": "45x22mm""#,
        r#""kind": "tile", "shape": "hexagon", "size": "30mm""#,
        r#""kind": "tile", "shape": "flat_hexagon", "size": "35mm""#,
    ]);
    // Each way of printing, with the axis along which it mirrors the paper.
    for (options, axis) in [
        ("--backs duplex", 0),
        ("--backs duplex --flip short --bleed 2mm --gap 1mm", 1),
        ("--backs duplex --landscape --paper letter", 1),
        ("--backs fold", 1),
        ("--backs fold --landscape", 0),
    ] {
        let pdf = game.print(options);
        let length = pdf.page_box(1, "MediaBox")[2 + axis] / PT_PER_MM;
        let step = if options.contains("fold") { 1 } else { 2 };
        let mut found = BTreeSet::new();
        // The first sheet is the guide.
        for page in (1 + step..=pdf.pages()).step_by(step) {
            let fronts = places(&pdf, page, "Fx");
            let backs = places(&pdf, page + step - 1, "Bx");
            assert_eq!(fronts.len(), backs.len(), "{options}");
            for (name, front) in fronts {
                let mut back = backs.iter().find(|back| back.0 == name).unwrap().1;
                back[axis] = length - back[axis];
                let miss = (front[0] - back[0]).hypot(front[1] - back[1]);
                assert!(
                    miss < 0.1,
                    "{options}: {name} is at {front:?}, and its back at {back:?}"
                );
                assert!(found.insert(name));
            }
        }
        assert_eq!(found.len(), 120, "{options}");
    }
}

#[test]
fn pieces_are_packed_as_closely_as_their_shapes_allow() {
    // A round token has a millimetre of bleed, and the others share their cuts.
    for (keys, distance, neighbours) in [
        (r#""kind": "token", "size": "20mm""#, 22.0, 6),
        (r#""kind": "tile", "size": "30mm""#, 30.0, 4),
        (
            r#""kind": "tile", "size": "30mm", "shape": "hexagon""#,
            30.0,
            6,
        ),
    ] {
        let pdf = marked_pieces(&[keys]).print("--backs none");
        assert_eq!(pdf.pages(), 2, "the guide and one sheet");
        let middles = places(&pdf, 2, "Fx");
        let mut most_neighbours = 0;
        for (name, middle) in &middles {
            let others = middles.iter().filter(|other| other.0 != *name);
            let gaps: Vec<f64> = others
                .map(|(_, other)| (other[0] - middle[0]).hypot(other[1] - middle[1]))
                .collect();
            assert_near(
                gaps.iter().copied().fold(f64::MAX, f64::min),
                distance,
                0.05,
            );
            most_neighbours =
                most_neighbours.max(gaps.iter().filter(|gap| **gap < distance + 0.1).count());
        }
        assert_eq!(most_neighbours, neighbours, "{keys}");
    }
}

/// The middles of the runs of dark pixels along a line.
fn dark_runs(length: usize, is_dark: impl Fn(usize) -> bool) -> Vec<usize> {
    let dark: Vec<usize> = (0..length).filter(|at| is_dark(*at)).collect();
    dark.chunk_by(|one, next| next - one == 1)
        .map(|run| run[run.len() / 2])
        .collect()
}

/// A part of a board, trimmed at its crop marks. Its art is the only thing on the page that has much red and no blue.
fn trimmed(page: &Picture) -> Picture {
    let is_art = |x, y| matches!(page.at(x, y), [100..=255, _, 0..=39]);
    let art = page.area_where(is_art).unwrap();
    let is_mark = |x, y| page.at(x, y)[2] < 215;
    let xs = dark_runs(art.width() + 6, |x| {
        is_mark(art.left - 3 + x, art.bottom + 8)
    });
    let ys = dark_runs(art.height() + 6, |y| {
        is_mark(art.right + 8, art.top - 3 + y)
    });
    assert_eq!((xs.len(), ys.len()), (2, 2), "{xs:?} {ys:?}");
    page.crop(
        art.left - 3 + xs[0],
        art.top - 3 + ys[0],
        xs[1] - xs[0],
        ys[1] - ys[0],
    )
}

#[test]
fn a_split_board_is_put_together_again_from_its_pages() {
    // No two places of the art look alike, and its fine checks show any shift.
    let art = Picture::from_fn(2400, 2400, |x, y| {
        [
            120 + (x / 20) as u8,
            (y / 24 + (x / 50 + y / 50) % 2 * 150) as u8,
            0,
        ]
    });
    for (size, paper, parts) in [("330x420mm", "a4", (2, 2)), ("400x170mm", "a5", (3, 2))] {
        let decks = format!(
            r#"{{ "kind": "board", "size": "{size}", "sheet": "things.csv", "track": "1..12" }}"#
        );
        let game = with_decks(&decks, "Name,Art\nMap,map.png").with("map.png", art.png());
        let rendered = game
            .run(&format!("render --dpi {DPI}"))
            .each("/files/0/path");
        let rendered = game.picture(&rendered[0]);
        game.run(&format!("print --paper {paper}"));
        let pdf = game.pdf("out/print.pdf");
        pdf.assert_sound();
        let objects: BTreeSet<String> = pdf
            .images()
            .into_iter()
            .map(|image| image[10].clone())
            .collect();
        assert_eq!(objects.len(), 1, "the art is stored once");

        let mut rows: Vec<Vec<Picture>> = Vec::new();
        for page in 2..=pdf.pages() {
            let words = pdf.words(page);
            let is_label = |text: &str| matches!(text.as_bytes(), [b'A'..=b'C', b'1'..=b'4']);
            let label = words.iter().find(|word| is_label(&word.text)).unwrap();
            let mut picture = pdf.page(page, DPI);
            // A part that lies on its side has its label at the right edge.
            if label.area[0] > pdf.page_box(page, "MediaBox")[2] / 2.0 {
                picture = picture.turned().turned().turned();
            }
            if label.text.ends_with('1') {
                rows.push(Vec::new());
            }
            assert_eq!(usize::from(label.text.as_bytes()[0] - b'A') + 1, rows.len());
            rows.last_mut().unwrap().push(trimmed(&picture));
        }
        assert!(rows.len() * rows[0].len() <= parts.0 * parts.1 && rows[0].len() > 1);

        let mut joined = Picture::from_fn(rendered.width, rendered.height, |_, _| [0, 0, 255]);
        let mut top = 0;
        for row in &rows {
            let mut left = 0;
            for part in row {
                for y in 0..part.height.min(joined.height - top) {
                    for x in 0..part.width.min(joined.width - left) {
                        joined.pixels[(top + y) * joined.width + left + x] =
                            part.pixels[y * part.width + x];
                    }
                }
                left += part.width;
            }
            assert!(
                left.abs_diff(rendered.width) <= 2,
                "{left} of {}",
                rendered.width
            );
            top += row[0].height;
        }
        assert!(
            top.abs_diff(rendered.height) <= 2,
            "{top} of {}",
            rendered.height
        );
        let inner = |picture: &Picture| picture.crop(0, 0, rendered.width - 3, rendered.height - 3);
        let distance = inner(&joined).distance(&inner(&rendered), 25);
        assert!(distance < 40.0, "{size}: {distance}");
        let shifted = rendered.crop(10, 0, rendered.width - 13, rendered.height - 3);
        let unshifted = joined.crop(0, 0, rendered.width - 13, rendered.height - 3);
        assert!(
            unshifted.distance(&shifted, 25) > 40.0,
            "a shift of 2 mm would show"
        );
    }
}

#[test]
fn a_standee_has_its_back_upside_down_over_its_front_even_without_backs() {
    let game = marked_pieces(&[r#""kind": "standee", "size": "30x40mm""#]);
    let pdf = game.print("--backs none --only 10");
    assert_eq!(pdf.pages(), 1);
    let front = places(&pdf, 1, "Fx")[0].1;
    let back = places(&pdf, 1, "Bx")[0].1;
    // Both marks lie 1.9 mm above the middle of their faces, and so that much nearer the ridge.
    let gap = [(front[0] - back[0]).abs(), (front[1] - back[1]).abs()];
    assert_near(gap[0].min(gap[1]), 0.0, 0.1);
    assert_near(gap[0].max(gap[1]), 40.0 - 2.0 * 1.9, 0.5);
    assert!(pdf.text().contains("glue"));
}

#[test]
fn six_faces_make_a_cube_for_each_die_and_a_changed_face_is_printed_alone() {
    let decks = r#"{ "kind": "die", "size": "20mm", "dice": 2, "sheet": "things.csv", "template": "front" }"#;
    let game = with_decks(decks, "Name,Copies\nHit,3\nMiss,2\nWild,1")
        .with("templates/front.json", marked("Fx", 0));
    let pdf = game.print("");
    assert_eq!(places(&pdf, 2, "Fx").len(), 12);
    assert_eq!(places(&pdf, 2, "glue").len(), 12);
    game.edit("things.csv", "Wild", "Star");
    let pdf = game.print("--changed");
    assert_eq!(pdf.pages(), 1);
    assert_eq!(places(&pdf, 1, "FxStar").len(), 2);
    assert_eq!(places(&pdf, 1, "Fx").len(), 2);
}

#[test]
fn each_seat_gets_its_own_starter_deck() {
    let game = with_decks(
        r#"{ "id": "start", "sheet": "things.csv" }"#,
        "Name,Copies\nFox,2",
    );
    game.change_json("game.json", |json| {
        let zone = serde_json::json!({ "id": "deck", "deck": "start", "per_seat": true });
        json["table"] = serde_json::json!({ "seats": ["red", "blue", "green"], "zones": [zone] });
    });
    assert_eq!(game.ok("print").each("/printed"), ["6"]);
    assert_eq!(
        game.pdf("out/print.pdf").pages(),
        1,
        "cards alone have no guide"
    );
    game.edit("game.json", r#""green""#, r#""green", "yellow""#);
    assert_eq!(game.ok("print --changed").each("/printed"), ["2"]);
    assert_eq!(game.ok("print --copies 1").each("/printed"), ["1"]);
}

#[test]
fn a_piece_that_cannot_be_printed_stops_no_other() {
    let decks = r#"{ "id": "huge", "size": "400mm", "combine": { "name": "Giant" } },
        { "id": "bits", "kind": "token", "sheet": "things.csv" }"#;
    let game =
        with_decks(decks, "Name,Art\nFox,\nOwl,broken.png\nElk,").with("broken.png", "no picture");
    let run = game.run("print");
    assert_eq!(run.each("/printed"), ["0", "1", "0", "1"]);
    assert!(
        run.problems()
            .contains(&"bad_image at things.csv!B3".to_owned()),
        "{:?}",
        run.problems()
    );
    assert!(run.kinds().contains(&"too_large".to_owned()));
    let text = game.pdf("out/print.pdf").text();
    assert!(text.contains("Fox") && text.contains("Elk"), "{text}");
}

#[test]
fn one_print_has_the_guide_every_piece_and_the_rules() {
    let game = Game::copy_of(&in_repository("examples/lantern-isles"));
    let pdf = game.print("");
    pdf.read_with("qpdf --check FILE");
    let page_text = |page: usize| {
        pdf.read_with(&format!("pdftotext -f {page} -l {page} FILE -"))
            .to_lowercase()
    };
    let guide = pdf.read_with("pdftotext -layout -l 1 FILE -");
    for (name, word) in [
        ("Crew cards", "deckhand"),
        ("Boats", "kestrel"),
        ("Sea chart", "a1"),
        ("Rules", "lantern"),
    ] {
        let line = guide
            .lines()
            .find(|line| line.contains(name) && line.contains("pages"))
            .unwrap();
        let first = line.rsplit(' ').next().unwrap().split('–').next().unwrap();
        let text: String = page_text(first.parse().unwrap())
            .split_whitespace()
            .collect();
        assert!(text.contains(word), "{line}: {text}");
    }
    let with_rules = pdf.pages();
    assert!(game.print("--no-rulebook").pages() < with_rules);

    let for_shop = game.print("--paper card --cmyk --deck sea");
    assert_near(for_shop.page_box(1, "TrimBox")[2] / PT_PER_MM, 360.0, 0.1);
    assert!(!for_shop.source().contains("/DeviceRGB"));
}

#[test]
fn a_tray_holds_the_board_and_grows_with_the_pieces() {
    let inside = |tokens: u32| -> Vec<f64> {
        let decks = r#"{ "kind": "board", "size": "400x260mm" }, { "kind": "token", "sheet": "things.csv" }"#;
        let game = with_decks(decks, &format!("Name,Copies\nCoin,{tokens}"));
        let (_, said) = game.words("box");
        let pdf = game.pdf("out/box.pdf");
        assert!(pdf.text().contains("A1 · Lid") && pdf.text().contains("A2 · Tray"));
        let (_, measures) = said.split_once("measures ").unwrap();
        measures
            .split(' ')
            .take(5)
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let few = inside(10);
    // The board is folded once.
    assert!(
        (260.0..270.0).contains(&few[0]) && (200.0..210.0).contains(&few[1]),
        "{few:?}"
    );
    let many = inside(3000);
    assert!(
        many.iter().product::<f64>() > 3000.0 * 25.0 * 25.0 * 2.0,
        "{many:?}"
    );
}

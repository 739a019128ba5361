//! Pictures, in every form that they arrive in.

use crate::support::{Game, Picture, fixture};

const QUARTERS: [[u8; 3]; 4] = [[220, 40, 40], [40, 170, 80], [40, 60, 170], [250, 230, 40]];

fn showing(properties: &str, csv: &str) -> Game {
    let template = format!(
        r#"{{ "canvas": {{ "width": 96, "height": 64 }},
              "slots": {{ "art": {{ "type": "image", "source": "card.art", {properties} }} }} }}"#
    );
    let game = Game::new(&template, csv);
    game.copy_in(&fixture("art"), "art");
    game
}

fn has_quarters(picture: &Picture, colors: [[u8; 3]; 4]) -> bool {
    [(20, 12), (76, 12), (20, 52), (76, 52)]
        .into_iter()
        .zip(colors)
        .all(|((x, y), color)| picture.is(x, y, color))
}

#[test]
fn every_format_looks_the_same_in_png_and_pdf() {
    let inks = [[237, 28, 36], [0, 166, 80], [46, 49, 146], [255, 242, 0]];
    let plain = [
        "plain.jpg",
        "progressive.jpg",
        "rgb.jpg",
        "turned.jpg",
        "profile.jpg",
        "profile.png",
        "palette.png",
        "lossy.webp",
        "vector.svg",
        "plain.gif",
        "plain.tif",
        "jpeg.tif",
        "turned.tif",
        "profile.tif",
        "alpha.tif",
    ];
    let others = [
        ("grey.jpg", [20, 90, 160, 230].map(|grey| [grey; 3])),
        ("cmyk.jpg", inks),
        ("cmyk.tif", inks),
        ("deep.tif", [20, 90, 160, 230].map(|grey| [grey; 3])),
        ("bilevel.tif", [0, 255, 255, 0].map(|grey| [grey; 3])),
    ];
    for (file, colors) in plain.map(|file| (file, QUARTERS)).into_iter().chain(others) {
        let game = showing("", &format!("Name,Art\nFox,art/{file}"));
        assert!(has_quarters(&game.fronts("")[0], colors), "{file} as PNG");
        assert!(
            has_quarters(&game.print("--paper card").page(1, 300), colors),
            "{file} as PDF"
        );
    }
}

#[test]
fn a_jpeg_goes_into_the_pdf_once_and_unchanged_and_an_svg_stays_vector() {
    let game = showing(
        "",
        "Name,Copies,Art\nFox,3,plain.jpg\nOwl,1,plain.jpg\nElk,1,vector.svg",
    );
    let images = game.print("").images();
    assert!(
        images.len() == 4 && images.iter().all(|image| image[10] == images[0][10]),
        "{images:?}"
    );
    let pdf = game.bytes("out/print.pdf");
    let jpeg = game.bytes("art/plain.jpg");
    assert_eq!(
        pdf.windows(jpeg.len()).filter(|part| *part == jpeg).count(),
        1
    );
}

#[test]
fn paths_are_found_as_windows_lets_people_type_them() {
    let game = showing("", "Name,Art\nA,ART\\Plain.JPG\nB,.\\art\\plain\nC,plain");
    assert!(
        game.fronts("")
            .iter()
            .all(|front| has_quarters(front, QUARTERS))
    );
}

#[test]
fn fit_focus_and_zoom_frame_the_art() {
    let front = |properties| {
        showing(properties, "Name,Art,Spot\nFox,vector.svg,bottom right")
            .fronts("")
            .remove(0)
    };
    let ink = |fit| front(fit).ink().map(|ink| (ink.width(), ink.height()));
    assert_eq!(
        ink(r#""rect": [0, 0, 48, 64], "fit": "contain""#),
        Some((48, 32))
    );
    assert_eq!(
        ink(r#""rect": [0, 0, 48, 64], "fit": "cover""#),
        Some((48, 64))
    );
    assert!(has_quarters(
        &front(r#""zoom": 2, "focus": "{{ card.spot }}""#),
        [QUARTERS[3]; 4]
    ));
}

#[test]
fn replacing_a_picture_repaints_its_cards_alone() {
    let game = showing("", "Name,Art\nFox,plain.jpg\nOwl,grey.jpg");
    game.ok("render");
    game.write("art/grey.jpg", game.bytes("art/cmyk.jpg"));
    assert_eq!(
        game.ok("render").each("/files/0/status"),
        ["cached", "rendered"]
    );
}

#[test]
fn a_card_without_art_gets_a_picture_of_its_own_that_never_changes() {
    let front = |csv| Game::sheet(csv).fronts("--width 150").remove(0);
    assert!(front("Name\nFox") == front("Name\nFox\nOwl"));
    assert!(
        front("Name\nFox")
            .crop(0, 60, 150, 100)
            .distance(&front("Name\nOwl").crop(0, 60, 150, 100), 4)
            > 20.0
    );
}

#[test]
fn whatever_of_an_svg_cannot_be_drawn_is_named() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 64">
        <flowRoot><flowPara>Mind the step</flowPara></flowRoot><flowRoot><flowPara/></flowRoot>
        <g style="display:none"><flowRoot><flowPara>A draft</flowPara></flowRoot></g>
        <foreignObject/><switch><video/><g/></switch>
        <text y="20" font-family="Quill Hand">Hello</text><text y="40" font-family="Lost, serif">Hello</text></svg>"#;
    let game = showing("", "Name,Art\nFox,sign.svg").with("art/sign.svg", svg);
    let run = game.run("check");
    assert_eq!(run.kinds(), ["bad_image", "bad_image", "missing_font"]);
    let said = run.report["problems"].to_string();
    for lost in ["Mind the step", "foreignObject", "Quill Hand"] {
        assert!(said.contains(lost), "{said}");
    }
    assert_eq!(run.code, 0);
}

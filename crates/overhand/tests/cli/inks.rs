//! CMYK and PDF/X: the plates as Ghostscript separates them, and the clauses as qpdf reads them.

use crate::support::{Game, Pdf, assert_near, fixture, in_repository};

const CARD: &str = r##"{ "canvas": { "size": "magic" }, "slots": {
    "dark": { "rect": [0, 600, 744, 439], "color": { "stops": ["black", "#200008", "navy"] } },
    "art": { "image": "art/plain.jpg", "rect": [50, 300, 96, 64], "shadow": { "blur": 20 } },
    "glass": { "rect": [200, 500, 300, 200], "color": { "stops": ["#ff000080", "#0000ff00"] }, "opacity": 0.8 },
    "name": { "source": "card.name", "rect": [50, 50, 600, 150], "size": 120, "color": "#111", "background": "{{ card.ground }}" } } }"##;

fn game(ground: &str) -> Game {
    let game = Game::new(CARD, &format!("Name,Ground\nHill,{ground}"));
    game.copy_in(&fixture("art"), "art");
    game
}

/// The first page's inks at 100 dpi, in per cent, with overprinting as a press would do it.
pub fn plates(pdf: &Pdf) -> Vec<Vec<[u32; 4]>> {
    pdf.read_with("gs -q -dNOPAUSE -dBATCH -dLastPage=1 -r100 -dOverprint=/enable -sDEVICE=pamcmyk32 -o FILE.pam FILE");
    let file = std::fs::read(pdf.path.with_extension("pdf.pam")).unwrap();
    let start = file
        .windows(7)
        .position(|part| part == b"ENDHDR\n")
        .unwrap()
        + 7;
    let head = String::from_utf8_lossy(&file[..start]);
    let width: usize = head
        .lines()
        .find_map(|line| line.strip_prefix("WIDTH "))
        .unwrap()
        .parse()
        .unwrap();
    let pixels = |row: &[u8]| {
        row.as_chunks()
            .0
            .iter()
            .map(|inks: &[u8; 4]| inks.map(|ink| u32::from(ink) * 100 / 255))
            .collect()
    };
    file[start..].chunks(width * 4).map(pixels).collect()
}

pub fn most_ink(pdf: &Pdf) -> u32 {
    plates(pdf)
        .concat()
        .iter()
        .map(|inks| inks.iter().sum())
        .max()
        .unwrap()
}

#[test]
fn a_page_per_face_has_its_trim_and_bleed_boxes() {
    let pdf = game("").print("--paper card --bleed 3mm");
    let expected = [
        ("BleedBox", [0.0, 0.0, 195.59, 266.46]),
        ("TrimBox", [8.5, 8.5, 8.5 + 178.58, 8.5 + 249.45]),
    ];
    for (name, corners) in expected {
        pdf.page_box(1, name)
            .into_iter()
            .zip(corners)
            .for_each(|(found, wanted)| assert_near(found, wanted, 0.02));
    }
}

#[test]
fn black_text_is_on_the_black_plate_alone_and_paper_stays_bare() {
    for standard in ["4", "1a"] {
        let plates = plates(&game("").print(&format!("--paper card --pdfx {standard}")));
        let mut inks: Vec<[u32; 4]> = plates[5..80].concat();
        inks.sort_unstable();
        inks.dedup();
        assert_eq!(inks, [[0; 4], [0, 0, 0, 100]], "X-{standard}");
    }
}

#[test]
fn black_text_overprints_unless_that_would_pass_the_ink_limit() {
    for (ground, overprints) in [("#cfe8ff", true), ("#e00020", false)] {
        let pdf = game(ground).print("--paper card --cmyk --ink-limit 240");
        let under_black = plates(&pdf)[5..80]
            .concat()
            .into_iter()
            .find(|inks| inks[3] == 100)
            .unwrap();
        assert!(
            (under_black != [0, 0, 0, 100]) == overprints && most_ink(&pdf) <= 240,
            "{ground}: {under_black:?}"
        );
    }
}

#[test]
fn no_spot_passes_the_ink_limit() {
    for (options, limit) in [
        ("--cmyk", 240),
        ("--ink-limit 180", 180),
        ("--pdfx 1a --ink-limit 200", 200),
    ] {
        let most = most_ink(&game("").print(&format!("--paper card {options}")));
        assert!((limit - 25..=limit).contains(&most), "{options}: {most}");
    }
}

#[test]
fn both_standards_keep_their_clauses() {
    let game =
        Game::copy_of(&fixture("features")).with_variable("SOURCE_DATE_EPOCH", "86400".to_owned());
    let shared = [
        "/S /GTS_PDFX",
        "(CGATS TR 003)",
        "/RegistryName (http://www.color.org)",
        "/DestOutputProfile",
        "/Trapped /False",
    ];
    let shared = [
        &shared[..],
        &[
            "/Title (",
            "/CreationDate (D:19700102",
            "/ModDate (D:19700102",
            "/ID [",
        ],
    ]
    .concat();
    let never = [
        "/DeviceRGB",
        " rg\n",
        " RG\n",
        "/ICCBased",
        "/Encrypt",
        "/JavaScript",
        "/Annots",
        "/LZWDecode",
        "/JPXDecode",
        "/TR ",
    ];
    let xmp = [
        "GTS_PDFXVersion>PDF/X-4<",
        "<dc:title>",
        "Trapped>False<",
        "CreateDate>1970-01-02",
        "ModifyDate>",
        "MetadataDate>",
    ];
    let x4 = [
        &xmp[..],
        &[
            "%PDF-1.6",
            "(PDF/X-4)",
            "DocumentID>",
            "VersionID>",
            "RenditionClass>",
        ],
    ]
    .concat();
    let x1a = ["%PDF-1.4", "/GTS_PDFXVersion (PDF/X-1a:2003)"];
    for (standard, wanted, barred) in [
        ("4", &x4[..], &[][..]),
        (
            "1a",
            &x1a,
            &["/SMask", "/Transparency", "/BM ", "/ca ", "/CA "],
        ),
    ] {
        for paper in ["card --bleed 3mm", "a4"] {
            let pdf = game.print(&format!("--paper {paper} --pdfx {standard} --dpi 150"));
            pdf.assert_sound();
            let source = pdf.source();
            // Pixels and font programs may hold any bytes.
            let text: String = source
                .split_inclusive('\n')
                .filter(|line| {
                    line.chars()
                        .all(|c| c == '\u{feff}' || c == '\n' || c.is_ascii() && !c.is_control())
                })
                .collect();
            shared
                .iter()
                .chain(wanted)
                .for_each(|clause| assert!(text.contains(clause), "X-{standard} lacks {clause}"));
            never
                .iter()
                .chain(barred)
                .for_each(|clause| assert!(!text.contains(clause), "X-{standard} has {clause}"));
            assert!(
                ["/TrimBox", "/BleedBox"]
                    .iter()
                    .all(|name| text.matches(name).count() == pdf.pages())
            );
        }
    }
}

#[test]
fn flattening_changes_nothing_that_shows_and_keeps_the_text() {
    let game = Game::copy_of(&in_repository("examples/designs/trading"));
    let id = &game.ok("list").each("/id")[0];
    let [live, flat] = ["4", "1a"].map(|standard| {
        let pdf = game.print(&format!(
            "--paper card --only {id} --pdfx {standard} --dpi 300"
        ));
        (pdf.page(1, 150), pdf.words(1).len())
    });
    assert!(live.0.distance(&flat.0, 16) < 24.0 && flat.1 > 10 && flat.1 * 10 >= live.1 * 8);
}

#[test]
fn the_users_own_profile_becomes_the_output_intent() {
    let game = game("").with(
        "press.icc",
        std::fs::read(in_repository("assets/color/swop-240.icc")).unwrap(),
    );
    let source = game
        .settings(r#""print": { "profile": "press.icc" }"#)
        .print("")
        .source();
    assert!(
        source.contains("/Info (press.icc)")
            && source.contains("(PDF/X-4)")
            && !source.contains("(CGATS TR 003)")
    );
}

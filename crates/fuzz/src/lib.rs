//! Hands any bytes to each parser that Overhand has of its own. A target may refuse its input, but never panics.

mod cards;
mod table;
mod workbook;

use std::sync::{LazyLock, Once};

use overhand_paint::font::FontBook;
use overhand_paint::image::Image;
use overhand_paint::kurbo::{Point, Size};
use overhand_paint::raster::Rasterizer;
use overhand_paint::text::{Align, Frame, RichText, Shaped, Style};
use overhand_paint::{Color, Node, PlacedImage, Scene};

type Target = fn(&[u8]);

/// Each has a folder of its name in `inputs`.
pub const TARGETS: [(&str, Target); 14] = [
    ("markup", markup),
    ("effects", cards::effects),
    ("decklist", decklist),
    ("rules", cards::rules),
    ("bindings", table::bindings),
    ("sheet", sheet),
    ("workbook_edit", workbook::edit),
    ("template", cards::template),
    ("condition", condition),
    ("layout", table::layout),
    ("messages", table::messages),
    ("jpeg", jpeg),
    ("pieces", pieces),
    ("rulebook", cards::rulebook),
];

/// Call it from one thread only, whose stack is as deep as the program's own. Handing over to another would take longer
/// than most targets do.
pub fn run(name: &str, bytes: &[u8]) {
    static ALONE: Once = Once::new();
    ALONE.call_once(|| {
        _ = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .use_current_thread()
            .build_global()
    });
    TARGETS
        .iter()
        .find(|(own, _)| *own == name)
        .expect("there is such a target")
        .1(bytes);
}

fn markup(bytes: &[u8]) {
    static FONTS: LazyLock<FontBook> = LazyLock::new(FontBook::default);
    let text = RichText::parse(&String::from_utf8_lossy(bytes), &mut |_, _| None);
    let shaped = Shaped::new(&text, &Style::default(), &FONTS);
    let layout = shaped.fit(&Frame::new(Size::new(300.0, 200.0)), 40.0, 20.0);
    shaped.draw(&layout, Align::Justify, Point::ZERO, &Color::BLACK.into());
    shaped.lines(&layout);
}

fn pieces(bytes: &[u8]) {
    if let Ok(deck) = overhand_json::parse("game.json", bytes) {
        _ = overhand_project::pieces::Piece::read(&deck);
    }
}

fn condition(bytes: &[u8]) {
    let mut source = String::from_utf8_lossy(bytes).into_owned();
    for reading in overhand_template::readings(&source).into_iter().rev() {
        if reading.wants != overhand_template::Wants::Text {
            source.replace_range(reading.range, "number");
        }
    }
}

fn decklist(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for file in ["deck.txt", "deck.csv", "order.xml"] {
        overhand_magic::decklist::is_one(file, &text);
        _ = overhand_magic::decklist::read(file, &text);
    }
}

/// The kind of file is told from its bytes.
fn sheet(bytes: &[u8]) {
    _ = overhand_sheet::read("cards.csv", bytes, &overhand_sheet::Options::default());
}

fn jpeg(bytes: &[u8]) {
    let Ok(image) = Image::from_bytes("a.jpg", bytes.to_vec()) else {
        return;
    };
    // A large one is only slow.
    if image.size().area() < 1e5 {
        let rect = Size::new(20.0, 30.0).to_rect();
        let scene = Scene {
            size: rect.size(),
            nodes: vec![Node::Image(PlacedImage {
                image,
                rect,
                window: rect,
            })],
        };
        _ = Rasterizer::default().paint(&scene, 20, 30);
    }
}

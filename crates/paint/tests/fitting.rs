//! Text is broken into lines and fitted to its box.

use std::sync::LazyLock;

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Point, Rect, Size};
use overhand_paint::text::{Align, Frame, Layout, RichText, Shaped, Style, Wrap};
use overhand_paint::{Color, Node};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static FONTS: LazyLock<FontBook> = LazyLock::new(FontBook::default);

fn shaped(text: &str) -> Shaped {
    Shaped::new(&RichText::plain(text), &Style::default(), &FONTS)
}

fn lines(text: &str, width: f64, wrap: Wrap) -> Vec<String> {
    let shaped = shaped(text);
    let frame = Frame {
        wrap,
        ..Frame::new(Size::new(width, 2000.0))
    };
    shaped.lines(&shaped.fit(&frame, 40.0, 40.0))
}

/// The box round each letter, as it is drawn.
fn letters(shaped: &Shaped, layout: &Layout, align: Align) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for node in shaped.draw(layout, align, Point::ZERO, &Color::BLACK.into()) {
        if let Node::Glyphs(run) = node {
            boxes.extend(run.glyph_boxes());
        }
    }
    boxes
}

#[test]
fn chinese_wraps_and_no_line_starts_with_a_stop() {
    for width in (120..400).step_by(7) {
        let lines = lines(
            &"抽两张牌，然后弃一张牌。".repeat(3),
            width.into(),
            Wrap::Greedy,
        );
        assert!(
            lines.len() > 1 && lines.iter().all(|line| !line.starts_with(['，', '。'])),
            "{lines:?}"
        );
    }
}

#[test]
fn titles_balance_and_no_last_word_stands_alone() {
    let text = "The Warden of the Seventh Gate";
    assert_eq!(
        lines(text, 560.0, Wrap::Greedy),
        ["The Warden of the Seventh", "Gate"]
    );
    assert_eq!(
        lines(text, 560.0, Wrap::Pretty),
        ["The Warden of the", "Seventh Gate"]
    );
    assert_eq!(
        lines(text, 560.0, Wrap::Balance),
        ["The Warden of", "the Seventh Gate"]
    );
}

#[test]
fn justified_lines_reach_the_margin_but_for_the_last() {
    let shaped = shaped(
        "Each player in turn may put a card from their hand face down in front of them, and then pass.",
    );
    let layout = shaped.fit(&Frame::new(Size::new(700.0, 500.0)), 40.0, 40.0);
    let letters = letters(&shaped, &layout, Align::Justify);
    let end = |line: usize| {
        letters
            .iter()
            .filter(|letter| (letter.center().y / 48.0) as usize == line)
            .map(|letter| letter.x1)
            .fold(0.0, f64::max)
    };
    assert_eq!(
        (0..layout.line_count())
            .map(|line| end(line) > 695.0)
            .collect::<Vec<_>>(),
        [true, true, false]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn fitted_text_is_whole_inside_its_box_and_as_large_as_can_be(
        text in "[A-Za-z]{1,12}([ \n]([a-z]{1,9}[,.]? ){0,6}[a-z]{1,9}){0,8}",
        (width, height) in (80.0..700.0, 40.0..500.0),
        wrap in prop::sample::select(vec![Wrap::Greedy, Wrap::Pretty, Wrap::Balance]),
        align in prop::sample::select(vec![Align::Left, Align::Center, Align::Right, Align::Justify]),
    ) {
        let shaped = shaped(&text);
        let frame = Frame { wrap, ..Frame::new(Size::new(width, height)) };
        let layout = shaped.fit(&frame, 60.0, 14.0);
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(bare(&shaped.lines(&layout).concat()), bare(&text));
        if !layout.fits {
            prop_assert_eq!(layout.size, 14.0);
            return Ok(());
        }
        // A j or an f may lean a little past its letter width.
        let room = frame.size.to_rect().inflate(layout.size * 0.1, layout.size * 0.1);
        prop_assert!(letters(&shaped, &layout, align).iter().all(|letter| room.contains_rect(*letter)));
        prop_assert!(layout.size == 60.0 || !shaped.fit(&frame, layout.size + 1.0, layout.size + 1.0).fits);
    }

    #[test]
    fn no_letter_lies_under_an_obstacle(
        text in "([a-z]{1,9} ){5,60}",
        (x, y, side) in (0.0..500.0, 0.0..300.0, 40.0..200.0),
    ) {
        let badge = Rect::from_origin_size((x, y), (side, side));
        let shaped = shaped(&text);
        let frame = Frame { avoid: vec![badge], ..Frame::new(Size::new(600.0, 400.0)) };
        let layout = shaped.fit(&frame, 50.0, 10.0);
        let core = badge.inset(-layout.size * 0.1);
        prop_assert!(layout.fits && !letters(&shaped, &layout, Align::Left).iter().any(|letter| letter.overlaps(core)));
    }
}

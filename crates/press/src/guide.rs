//! The page at the start of a whole game's print, which says what to cut, fold and glue.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Line, Point, Rect, Shape as _, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::text::{Align, Frame, RichText, Shaped, Style};
use overhand_paint::{Color, Length, Node, Stroke};

use crate::geometry::mm;
use crate::label::Label;
use crate::marks;

const GREY: Color = Color([95, 92, 88, 255]);
const PALE: Color = Color([240, 238, 233, 255]);
const RULE: Color = Color([205, 202, 196, 255]);
/// The side of the square in which a step's outline is drawn.
const SKETCH: f64 = mm(13.0);
const PADDING: f64 = mm(3.2);

/// One thing to make.
#[derive(Debug, Clone)]
pub struct Step {
    /// What it is called.
    pub name: String,
    /// How many there are, and how large.
    pub facts: String,
    /// The pages that it is on.
    pub pages: String,
    /// What to do with those.
    pub advice: String,
    /// Its outline, at any size and place.
    pub outline: BezPath,
    /// The lines inside that outline along which it is folded or joined.
    pub lines: Vec<Line>,
}

/// The guide's pages. `advice` applies to the whole print.
pub fn pages(title: &str, advice: &str, steps: &[Step], size: Size, fonts: &FontBook) -> Vec<Page> {
    let margin = size.min_side() / 12.0;
    let room = size.to_rect().inset(-margin);
    let mut page = Page::blank(size);
    let heading = Label::fitted(title, Length::pt(24.0), 700, room.width(), fonts);
    page.marks = heading.at(room.origin() + Vec2::new(0.0, mm(7.0)));
    let start = room.origin() + Vec2::new(0.0, mm(11.5));
    let (nodes, height) = paragraph(advice, Length::pt(10.0), start, room.width(), fonts);
    page.marks.extend(nodes);

    let mut pages = Vec::new();
    let mut top = start.y + height + mm(5.0);
    for step in steps {
        let (mut nodes, mut bottom) = step.draw(room, top, fonts);
        if bottom > room.y1 {
            pages.push(std::mem::replace(&mut page, Page::blank(size)));
            (nodes, bottom) = step.draw(room, room.y0, fonts);
        }
        page.marks.extend(nodes);
        top = bottom;
    }
    pages.push(page);
    pages
}

impl Step {
    /// Draws the step across `room` from `top`, and gives where it ends.
    fn draw(&self, room: Rect, top: f64, fonts: &FontBook) -> (Vec<Node>, f64) {
        let rule = Line::new((room.x0, top), (room.x1, top));
        let mut nodes = vec![Node::stroke(rule, Stroke::new(RULE, marks::HAIRLINE))];
        let square = Rect::from_origin_size((room.x0, top + PADDING), (SKETCH, SKETCH));
        nodes.extend(self.sketch(square));

        let left = square.x1 + mm(5.0);
        let width = room.x1 - left;
        let baseline = top + PADDING + mm(3.4);
        let name = Label::fitted(&self.name, Length::pt(11.0), 700, width * 0.42, fonts);
        let facts = Label::fitted(&self.facts, Length::pt(9.0), 400, width * 0.33, fonts);
        let pages = Label::fitted(&self.pages, Length::pt(9.0), 600, width * 0.2, fonts);
        nodes.extend(name.at(Point::new(left, baseline)));
        let after_name = Point::new(left + name.width() + mm(2.5), baseline);
        nodes.extend(facts.colored(GREY).at(after_name));
        nodes.extend(pages.at(Point::new(room.x1 - pages.width(), baseline)));
        let start = Point::new(left, baseline + mm(1.6));
        let (advice, height) = paragraph(&self.advice, Length::pt(9.0), start, width, fonts);
        nodes.extend(advice);
        (nodes, square.y1.max(start.y + height) + PADDING)
    }

    fn sketch(&self, square: Rect) -> Vec<Node> {
        let bounds = self.outline.bounding_box();
        let scale = square.width() / bounds.size().max_side();
        let fitted = Affine::translate(-bounds.center().to_vec2())
            .then_scale(scale)
            .then_translate(square.center().to_vec2());
        let outline = fitted * &self.outline;
        let mut nodes = vec![Node::fill(outline.clone(), PALE)];
        for line in &self.lines {
            nodes.push(Node::stroke(
                fitted * *line,
                Stroke::new(GREY, marks::HAIRLINE),
            ));
        }
        nodes.push(Node::stroke(
            outline,
            Stroke::round(Color::BLACK, marks::HAIRLINE * 2.0),
        ));
        nodes
    }
}

/// Lines of text from `start` down, and their height.
fn paragraph(
    text: &str,
    size: Length,
    start: Point,
    width: f64,
    fonts: &FontBook,
) -> (Vec<Node>, f64) {
    let shaped = Shaped::new(&RichText::plain(text), &Style::default(), fonts);
    let frame = Frame::new(Size::new(width, f64::INFINITY));
    let layout = shaped.fit(&frame, size.to_px(), size.to_px());
    let nodes = shaped.draw(&layout, Align::Left, start, &GREY.into());
    (nodes, layout.extent.height)
}

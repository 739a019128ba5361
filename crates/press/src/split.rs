//! Splits something that is larger than the paper, such as a board, into parts that overlap.
//!
//! Each part has a core, and the cores meet edge to edge. Where a core has a neighbour, the picture continues past it.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, Point, Rect, Shape as _, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::{Color, Group, Length, Node, Stroke};

use crate::geometry::{mirror_sideways, mm, on_its_side, quarter_turn};
use crate::label::Label;
use crate::marks::{self, RulerPlace};
use crate::{Cutout, Imposition, Marks, Sheet};

/// How wide the strip is that two neighbouring parts both show.
const OVERLAP: f64 = mm(10.0);
/// The room round a part for its crop marks.
const MARK_ROOM: f64 = mm(3.0);
/// The room above a part for its label.
const LABEL_ROOM: f64 = mm(5.0);
/// Paper with less room than this would have more overlap than picture.
const LEAST_ROOM: f64 = OVERLAP * 4.0;

/// How one cutout is split over sheets.
#[derive(Debug, Clone)]
pub struct Split {
    imposition: Imposition,
    /// Whether the parts lie on the paper at a quarter turn.
    is_turned: bool,
    /// Where a part may lie, on the paper as it is held to read the part.
    room: Rect,
    across: Division,
    down: Division,
}

/// A length that is divided into equal stretches which overlap.
#[derive(Debug, Clone, Copy)]
struct Division {
    length: f64,
    count: usize,
}

/// A stretch of a [`Division`].
struct Stretch {
    start: f64,
    end: f64,
}

impl Division {
    fn new(length: f64, room: f64) -> Self {
        let count = ((length - OVERLAP) / (room - OVERLAP)).ceil().max(1.0) as usize;
        Self { length, count }
    }

    /// What the part at `index` shows.
    fn shown(self, index: usize) -> Stretch {
        let pitch = (self.length - OVERLAP) / self.count as f64;
        let start = pitch * index as f64;
        Stretch {
            start,
            end: start + pitch + OVERLAP,
        }
    }

    /// The same without its half of each overlap.
    fn core(self, index: usize) -> Stretch {
        let mut core = self.shown(index);
        if index > 0 {
            core.start += OVERLAP / 2.0;
        }
        if index + 1 < self.count {
            core.end -= OVERLAP / 2.0;
        }
        core
    }
}

fn area_of(across: Stretch, down: Stretch) -> Rect {
    Rect::new(across.start, down.start, across.end, down.end)
}

impl Split {
    /// The split of something of this size into the fewest parts. There is none if the paper is too small to be of use.
    pub fn new(imposition: &Imposition, size: Size) -> Option<Self> {
        let upright = Self::lying(imposition, size, false)?;
        let turned = Self::lying(imposition, size, true)?;
        if turned.parts() < upright.parts() {
            Some(turned)
        } else {
            Some(upright)
        }
    }

    fn lying(imposition: &Imposition, size: Size, is_turned: bool) -> Option<Self> {
        let to_paper = to_paper(imposition.page, is_turned);
        let mut room = imposition.room_above_ruler();
        // A part is one picture, so it gives up the whole strip in which a reserved area lies.
        for area in &imposition.reserved {
            if area.center().y < room.center().y {
                room.y0 = room.y0.max(area.y1);
            } else {
                room.y1 = room.y1.min(area.y0);
            }
        }
        if room.size().min_side() < LEAST_ROOM + LABEL_ROOM + 2.0 * MARK_ROOM {
            return None;
        }
        let mut room = to_paper
            .inverse()
            .transform_rect_bbox(room)
            .inset(-MARK_ROOM);
        room.y0 += LABEL_ROOM;
        Some(Self {
            imposition: imposition.clone(),
            is_turned,
            room,
            across: Division::new(size.width, room.width()),
            down: Division::new(size.height, room.height()),
        })
    }

    /// How many parts lie side by side.
    pub fn columns(&self) -> usize {
        self.across.count
    }

    /// How many parts lie one above another.
    pub fn rows(&self) -> usize {
        self.down.count
    }

    /// How many sheets it takes.
    pub fn parts(&self) -> usize {
        self.columns() * self.rows()
    }

    /// The sheet of one part, counted along the rows. `name` says what it is a part of, and `caption` goes beside the ruler.
    pub fn sheet(
        &self,
        cutout: &Cutout,
        part: usize,
        name: &str,
        caption: &str,
        fonts: &FontBook,
    ) -> Sheet {
        let imposition = &self.imposition;
        let column = part % self.columns();
        let row = part / self.columns();
        let shown = area_of(self.across.shown(column), self.down.shown(row));
        let core = area_of(self.across.core(column), self.down.core(row)).intersect(cutout.trim());
        let turn = to_paper(imposition.page, self.is_turned);
        let shift = self.room.center() - shown.center();
        let to_page = turn * Affine::translate(shift);
        let window = to_page.transform_rect_bbox(shown);

        let mut sheet = Sheet::of(Page::blank(imposition.page));
        sheet.front.window = Some(window);
        for (face, placement) in &cutout.faces {
            sheet.front.faces.push((*face, to_page * *placement));
        }
        if let Some(face) = cutout.back {
            let to_back = imposition.front_to_back(false);
            sheet.back.window = Some(to_back.transform_rect_bbox(window));
            let placement = to_back * to_page * mirror_sideways(face.size);
            sheet.back.faces.push((face, placement));
        }
        let cut = to_page.transform_rect_bbox(core);
        sheet.cuts.push(cut.to_path(0.1));

        let mut lines = cutout.hints.clone();
        if imposition.marks != Marks::None {
            let clear = window.inset(mm(0.6));
            let marks = marks::crop(&[cut], clear, imposition.page);
            let reach = Group::clipped(vec![marks], window.inset(MARK_ROOM));
            sheet.front.marks.push(reach.into());
            lines.extend(cutout.folds.iter().map(|fold| marks::fold(*fold)));
            let is_rectangle = cutout.cut.path.area().abs() > cutout.trim().area() * 0.9999;
            if !is_rectangle {
                lines.push(marks::cut(cutout.cut.clone()));
            }
        }
        let mut lines = Group::clipped(lines, shown);
        lines.transform = to_page;
        sheet.front.marks.push(lines.into());

        let corner = (shown + shift).origin() - Vec2::new(0.0, MARK_ROOM + mm(0.6));
        let label = self.label(part, name, corner, fonts);
        sheet.front.marks.push(Group::moved(label, turn).into());
        if imposition.has_ruler {
            let place = RulerPlace::under(imposition.room_above_ruler());
            sheet
                .front
                .marks
                .push(marks::ruler(&place, imposition.page, caption));
        }
        sheet
    }

    /// A small map of the parts with this one filled in, and then its place as in `B2` and the name. It stands on `foot`.
    fn label(&self, part: usize, name: &str, foot: Point, fonts: &FontBook) -> Vec<Node> {
        let side = (mm(4.0) / self.rows() as f64).min(mm(16.0) / self.columns() as f64);
        let top = foot.y - side * self.rows() as f64;
        let mut nodes = Vec::new();
        for index in 0..self.parts() {
            let x = foot.x + side * (index % self.columns()) as f64;
            let y = top + side * (index / self.columns()) as f64;
            let square = Rect::from_origin_size((x, y), (side, side));
            if index == part {
                nodes.push(Node::fill(square, Color::BLACK));
            }
            nodes.push(Node::stroke(
                square,
                Stroke::new(Color::BLACK, marks::HAIRLINE),
            ));
        }
        let row = part / self.columns();
        let letter = char::from(b'A' + (row % 26) as u8)
            .to_string()
            .repeat(row / 26 + 1);
        let words = format!("{letter}{} · {name}", part % self.columns() + 1);
        let start = foot + Vec2::new(side * self.columns() as f64 + mm(2.0), mm(-0.8));
        let label = Label::fitted(&words, Length::pt(9.0), 600, self.room.x1 - start.x, fonts);
        nodes.extend(label.at(start));
        nodes
    }
}

/// Takes the paper as it is held to read a part, to the paper as it is printed.
fn to_paper(page: Size, is_turned: bool) -> Affine {
    if is_turned {
        quarter_turn(on_its_side(page))
    } else {
        Affine::IDENTITY
    }
}

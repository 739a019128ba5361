//! Sets pictures and pieces in rows, with their captions under them.

use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Rect, Size};
use overhand_paint::text::Align;
use overhand_paint::{DPI, Length};

use super::tables::side_by_side;
use super::{BLOCK_SPACE, Column, Composer};
use crate::document::Image;
use crate::game::Figure;
use crate::look::Role;
use crate::strip::{Shrinkable, Strip};

/// A picture is not enlarged past this resolution.
const LEAST_DPI: f64 = 150.0;
/// The share of a page's height that a figure may take.
const HIGHEST: f64 = 0.5;
/// A piece up to this size is shown as large as it really is.
const SMALL_PIECE: Length = Length::mm(40.0);
/// In a column of this width, larger pieces have their real size too.
const FULL_SIZE_COLUMN: Length = Length::mm(175.0);
const LEAST_PIECE_SCALE: f64 = 0.72;
/// Figures shrink this far to stay in one row.
const LEAST_ROW_SCALE: f64 = 0.6;
/// The room between two figures, and the least width of a caption, in ems.
const GAP: f64 = 0.8;
const CAPTION_WIDTH: f64 = 8.0;

/// The largest size with the proportions of `size` that fits in `room`.
pub(crate) fn fitted(size: Size, room: Size) -> Size {
    size * (room.width / size.width).min(room.height / size.height)
}

/// A figure, and the size that it would like.
struct Sized<'a> {
    image: &'a Image,
    /// None if it cannot be shown.
    figure: Option<Figure>,
    size: Size,
}

impl Composer<'_, '_> {
    /// Finds what an image shows, and reports why if it shows nothing.
    pub fn figure(&mut self, image: &Image) -> Option<Figure> {
        let (figure, problem) = match self.game.figure(&image.address) {
            Ok(mut figure) => {
                let warning = figure.warning.take();
                (Some(figure), warning)
            }
            Err(problem) => (None, Some(problem)),
        };
        if let Some(problem) = problem {
            self.source
                .report(problem, &image.caption.stretch, &image.address);
        }
        figure
    }

    /// Sets images in as few rows as leave them readable, with about as many in each.
    pub fn images(&mut self, images: &[Image], column: Column, align: Align) {
        let gap = GAP * self.em;
        let mut figures = Vec::new();
        for image in images {
            let figure = self.figure(image);
            let size = self.size_of(figure.as_ref(), column, images.len());
            figures.push(Sized {
                image,
                figure,
                size,
            });
        }
        let widest = figures
            .iter()
            .map(|sized| sized.size.width)
            .fold(1.0, f64::max);
        let most_in_a_row =
            ((column.width() + gap) / (widest * LEAST_ROW_SCALE + gap)).max(1.0) as usize;
        let row_count = figures.len().div_ceil(most_in_a_row);
        let row_length = figures.len().div_ceil(row_count);

        // Every row has the same scale, so that like pieces are alike.
        let mut scale: f64 = 1.0;
        for row in figures.chunks(row_length) {
            let room = column.width() - gap * (row.len() - 1) as f64;
            scale = scale.min(room / row.iter().map(|sized| sized.size.width).sum::<f64>());
        }
        for row in figures.chunks(row_length) {
            self.leave_space(BLOCK_SPACE);
            let start = self.strips.len();
            self.figure_row(row, scale, column, align);
            if row_count > 1 {
                // A row that shrank to fit its page would no longer match the others.
                let strip = &mut self.strips[start];
                strip
                    .nodes
                    .extend(strip.pictures.drain(..).map(|picture| picture.node));
            }
        }
        self.leave_space(BLOCK_SPACE);
    }

    fn size_of(&self, figure: Option<&Figure>, column: Column, count: usize) -> Size {
        let area = self.setting.text_area();
        let mut room = Size::new(column.width(), area.height() * HIGHEST);
        let wanted = match figure {
            None => Size::new(7.0, 5.0) * self.em,
            Some(Figure {
                picture,
                piece: Some(_),
                ..
            }) => {
                let size = picture.size();
                let scale = (area.width() / FULL_SIZE_COLUMN.to_px()).clamp(LEAST_PIECE_SCALE, 1.0);
                size * scale.max(SMALL_PIECE.to_px() / size.max_side()).min(1.0)
            }
            Some(Figure {
                picture: Picture::Image(image),
                ..
            }) => image.size() * (DPI / LEAST_DPI),
            // A drawing's units are a screen's pixels.
            Some(Figure { picture, .. }) => picture.size() * (DPI / 96.0),
        };
        if wanted.width > room.width {
            room.width /= count.min(3) as f64;
        }
        if wanted.width > room.width || wanted.height > room.height {
            fitted(wanted, room)
        } else {
            wanted
        }
    }

    /// Sets figures with their feet on one line.
    fn figure_row(&mut self, row: &[Sized<'_>], scale: f64, column: Column, align: Align) {
        let gap = GAP * self.em;
        let gaps = gap * (row.len() - 1) as f64;
        let pictures_width: f64 = row.iter().map(|sized| sized.size.width * scale).sum();
        let spare_for_each = (column.width() - gaps - pictures_width).max(0.0) / row.len() as f64;
        let mut widths = Vec::new();
        for sized in row {
            let width = sized.size.width * scale;
            let wish = if sized.image.caption.markup.is_empty() {
                0.0
            } else if row.len() == 1 {
                column.width() * 0.8
            } else {
                CAPTION_WIDTH * self.em
            };
            widths.push(wish.clamp(width, width + spare_for_each));
        }

        let height = row
            .iter()
            .map(|sized| sized.size.height * scale)
            .fold(0.0, f64::max);
        let mut pictures = Strip::of(height, Vec::new());
        pictures.offset = Some(row[0].image.caption.stretch.start);
        let mut captions = Vec::new();
        let mut left = column.left;
        if align == Align::Center {
            left += (column.width() - gaps - widths.iter().sum::<f64>()) / 2.0;
        }
        for (sized, width) in row.iter().zip(widths) {
            let size = sized.size * scale;
            let middle = left + width / 2.0;
            let rect =
                Rect::from_origin_size((middle - size.width / 2.0, height - size.height), size);
            let node = match &sized.figure {
                Some(figure) => figure.picture.place(rect, rect, None),
                None => Some(self.setting.look.missing_picture(rect)),
            };
            pictures
                .pictures
                .extend(node.map(|node| Shrinkable { node, middle }));
            if let Some(name) = sized
                .figure
                .as_ref()
                .and_then(|figure| figure.piece.as_ref())
            {
                pictures.text += &format!("[{name}] ");
            }
            if !sized.image.caption.markup.is_empty() {
                let caption = self.text(&sized.image.caption, Role::Caption);
                captions.push(caption.lines(Column::at(left, width), Align::Center));
            }
            left += width + gap;
        }

        self.push(pictures);
        let line_count = captions.iter().map(Vec::len).max().unwrap_or(0);
        for line in 0..line_count {
            self.keep_with_next();
            self.leave_space(if line == 0 { 0.45 } else { 0.0 });
            self.push(side_by_side(
                captions
                    .iter()
                    .filter_map(|caption| caption.get(line..=line)),
            ));
        }
    }
}

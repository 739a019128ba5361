//! Paints sheets of cards for a virtual table: pictures that hold many faces in a grid.

use overhand_game::faces::guarded;
use overhand_paint::image::Bitmap;
use overhand_paint::kurbo::Insets;
use overhand_paint::{DPI, Digest};
use overhand_press::Artwork;
use overhand_press::atlas::{Atlas, LONGEST_SIDE};
use rayon::prelude::*;

use super::ExportOptions;
use super::groups::{Group, Item};
use super::writer::Writer;
use crate::{Result, Side};

/// The virtual table that sheets are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Table {
    /// Tabletop Simulator, which takes no transparency and keeps a picture by its name for ever.
    Tts,
    Screentop,
}

/// One picture of fronts, and the picture of their backs.
pub(super) struct Sheet {
    pub atlas: Atlas,
    /// The file of the fronts.
    pub fronts: String,
    /// The file of the backs, if any of the cards has one.
    pub backs: Option<String>,
    /// Whether `backs` has a cell for each card, rather than one back for all.
    pub has_unique_backs: bool,
}

/// Where a card is among the sheets of its group.
pub(super) struct Placed<'a> {
    pub item: &'a Item<'a>,
    /// The position of its sheet, from 0.
    pub sheet: usize,
    /// The position of its cell on that sheet, from 0.
    pub cell: usize,
}

/// Paints and writes the sheets of one edition.
pub(super) struct SheetPainter<'a, 'w> {
    pub writer: &'a mut Writer<'w>,
    pub options: &'a ExportOptions,
    pub table: Table,
}

impl SheetPainter<'_, '_> {
    /// Writes a group's sheets. Each holds the next [`Atlas::capacity`] cards.
    pub fn write_sheets(&mut self, group: &mut Group<'_>) -> Result<Vec<Sheet>> {
        let cell = self.cell_size(group);
        let is_one_card = matches!(&group.items[..], [only] if only.card.copies == 1);
        // Tabletop Simulator needs at least two cells each way on the sheet of a deck.
        let fewest_cells = if self.table == Table::Tts && !is_one_card {
            2
        } else {
            1
        };
        let mut shared_back = None;
        if group.shares_a_back() {
            let name = format!("{}-back", group.name);
            let atlas = Atlas::holding(1, cell, 1);
            shared_back =
                Some(self.write_picture(&mut group.items[..1], Side::Back, atlas, &name)?);
        }

        let mut sheets = Vec::new();
        for (items, number) in group.items.chunks_mut(Atlas::capacity(cell)).zip(1..) {
            let atlas = Atlas::holding(items.len(), cell, fewest_cells);
            let name = format!("{}-{number}", group.name);
            let mut backs = shared_back.clone();
            if backs.is_none() && items.iter().any(Item::has_back) {
                backs =
                    Some(self.write_picture(items, Side::Back, atlas, &format!("{name}-backs"))?);
            }
            let fronts = self.write_picture(items, Side::Front, atlas, &name)?;
            for item in items.iter_mut().filter(|item| !item.has_error()) {
                item.note_file(Side::Front, self.writer.shown_path(&fronts));
                if let Some(backs) = &backs {
                    item.note_file(Side::Back, self.writer.shown_path(backs));
                }
                self.writer.progress.card_done();
            }
            sheets.push(Sheet {
                atlas,
                fronts,
                backs,
                has_unique_backs: shared_back.is_none(),
            });
        }
        Ok(sheets)
    }

    /// The place of each card that could be painted.
    pub fn placed<'g>(&self, group: &'g Group<'_>) -> Vec<Placed<'g>> {
        let capacity = Atlas::capacity(self.cell_size(group));
        let mut placed = Vec::new();
        for (position, item) in group.items.iter().enumerate() {
            if !item.has_error() {
                placed.push(Placed {
                    item,
                    sheet: position / capacity,
                    cell: position % capacity,
                });
            }
        }
        placed
    }

    /// Paints one face without bleed, at a width and height in pixels.
    pub fn paint(&self, mut face: Artwork, width: u32, height: u32) -> Result<Bitmap> {
        // Tabletop Simulator cuts tokens to shape itself, so their pictures fill the whole cell.
        if self.table == Table::Tts {
            let size = face.size();
            face = face.covering(size);
        }
        let scene = face.with_bleed(Insets::ZERO);
        guarded(|| self.writer.rasterizer.paint(&scene, width, height))
    }

    /// The width and height of a card in pixels. It is kept small enough that two fit each way on a sheet.
    fn cell_size(&self, group: &Group<'_>) -> (u32, u32) {
        let wanted_scale = match self.options.width {
            Some(width) => f64::from(width) / group.size.width,
            None => 1.0,
        };
        let largest_scale = f64::from(LONGEST_SIDE / 2) / group.size.max_side();
        let size = (group.size * wanted_scale.min(largest_scale)).round();
        ((size.width as u32).max(1), (size.height as u32).max(1))
    }

    /// Writes one side of some cards as one picture, and gives its file. A card that fails gets an error.
    fn write_picture(
        &mut self,
        items: &mut [Item<'_>],
        side: Side,
        atlas: Atlas,
        name: &str,
    ) -> Result<String> {
        let (width, height) = atlas.cell;
        let cells: Vec<Option<Result<Bitmap>>> = items
            .par_iter()
            .map(|item| Some(self.paint(item.face(side)?, width, height)))
            .collect();
        let mut picture = atlas.blank();
        for (position, (item, cell)) in items.iter_mut().zip(cells).enumerate() {
            match cell {
                Some(Ok(cell)) => atlas.paste(&mut picture, position, &cell),
                Some(Err(problem)) => item.fail(problem),
                None => {}
            }
        }
        if self.table == Table::Tts {
            picture = picture.on_white();
        }
        let bytes = self
            .writer
            .encode(&picture, self.options.format, DPI, name)?;
        let extension = self.options.format.extension();
        let file = match self.table {
            // A changed picture gets a new name, so that the table does not show the one that it has kept.
            Table::Tts => format!(
                "{name}-{}.{extension}",
                &Digest::of(&bytes).to_string()[..12]
            ),
            Table::Screentop => format!("{name}.{extension}"),
        };
        self.writer.output.write(&file, &bytes)?;
        if !self.writer.listed.contains(&file) {
            self.writer.listed.push(file.clone());
        }
        Ok(file)
    }
}

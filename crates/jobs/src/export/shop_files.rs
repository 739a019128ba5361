//! Writes a group's faces as a shop wants them: a picture of each, or one PDF.

use overhand_game::faces::guarded;
use overhand_paint::kurbo::{Insets, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::raster::Format;
use overhand_paint::{DPI, Scene};
use rayon::prelude::*;

use super::groups::{Group, Item};
use super::preset::Preset;
use super::writer::Writer;
use crate::pdf_file::{BATCH, PdfFile};
use crate::report::stem_of;
use crate::{Result, Side};

/// The files that show one card, as paths inside the folder. That of a face which was not written is empty.
#[derive(Clone, Default)]
pub(super) struct CardFiles {
    pub front: String,
    pub back: String,
}

/// The size of the shop's page or picture for a group's cards.
fn page_size(group: &Group<'_>, preset: &Preset) -> Size {
    let with_bleed = group.size.to_rect().inset(preset.bleed).size();
    let of_the_shop = preset
        .size_for(group.size, group.shape)
        .and_then(|size| size.page);
    of_the_shop.unwrap_or(with_bleed).max(group.size)
}

/// Paints the pictures of one group, into a folder of its name.
struct Painter<'a> {
    writer: &'a Writer<'a>,
    preset: &'a Preset,
    format: Format,
    folder: &'a str,
    page: Size,
}

/// Writes a picture of each face, and gives each card's files. A card that fails gets an error.
pub(super) fn write_pictures(
    group: &mut Group<'_>,
    format: Format,
    preset: &Preset,
    writer: &mut Writer<'_>,
) -> Vec<CardFiles> {
    let painter = Painter {
        writer,
        preset,
        format,
        folder: &group.name,
        page: page_size(group, preset),
    };
    let mut shared_back = None;
    if group.shares_a_back() {
        // This name cannot be a card's own, since no card's stem has a dot.
        shared_back = Some(painter.face(&group.items[0], Side::Back, "all.back"));
    }
    let outcomes: Vec<Result<CardFiles>> = group
        .items
        .par_iter()
        .map(|item| painter.card(item, shared_back.as_ref()))
        .collect();

    let mut all_files = Vec::new();
    for (item, outcome) in group.items.iter_mut().zip(outcomes) {
        match outcome {
            Ok(files) => {
                writer.listed.push(files.front.clone());
                if shared_back.is_none() {
                    writer.listed.push(files.back.clone());
                }
                all_files.push(files);
            }
            Err(problem) => {
                item.fail(problem);
                all_files.push(CardFiles::default());
            }
        }
    }
    if let Some(Ok(file)) = shared_back {
        writer.listed.push(file);
    }
    writer.listed.retain(|file| !file.is_empty());
    all_files
}

impl Painter<'_> {
    fn card(&self, item: &Item<'_>, shared_back: Option<&Result<String>>) -> Result<CardFiles> {
        let back = match shared_back {
            Some(outcome) => outcome.clone(),
            None => self.face(item, Side::Back, &self.preset.back_name),
        };
        self.writer.progress.card_done();
        let back = back?;
        let front = self.face(item, Side::Front, &self.preset.front_name)?;
        Ok(CardFiles { front, back })
    }

    /// Writes one face under a name in which `{id}` and `{copies}` stand for the card's, and gives its file.
    fn face(&self, item: &Item<'_>, side: Side, name_pattern: &str) -> Result<String> {
        let Some(face) = item.face(side) else {
            return Ok(String::new());
        };
        let name = name_pattern
            .replace("{copies}", &item.card.copies.to_string())
            .replace("{id}", &stem_of(item.card, item.further));
        let file = format!("{}/{name}.{}", self.folder, self.format.extension());
        let scale = self.preset.dpi / DPI;
        let pixels = (self.page * scale).round();
        let scene = face.in_pixels(scale, pixels);
        let rasterizer = &self.writer.rasterizer;
        let picture =
            guarded(|| rasterizer.paint(&scene, pixels.width as u32, pixels.height as u32))?;
        let bytes = self
            .writer
            .encode(&picture.on_white(), self.format, self.preset.dpi, &file)?;
        self.writer.output.write(&file, &bytes)?;
        Ok(file)
    }
}

/// Writes one PDF with the pages of every copy, and gives each card's files. A card that fails gets an error.
pub(super) fn write_pdf(
    group: &mut Group<'_>,
    preset: &Preset,
    credit: Option<&str>,
    writer: &mut Writer<'_>,
) -> Result<Vec<CardFiles>> {
    let name = format!("{}.pdf", group.name);
    let mut file = PdfFile::new(writer.output, name.clone(), preset.press.clone())?;
    let page = page_size(group, preset);
    let bleed = ((page - group.size) / 2.0).to_vec2();
    let blank_page = Page {
        bleed: Some(bleed),
        ..Page::blank(page)
    };
    let pages_per_card = if group.items.iter().any(Item::has_back) {
        2
    } else {
        1
    };

    for batch in group.items.chunks_mut(BATCH) {
        let scenes_by_card: Vec<Vec<Scene>> = batch
            .par_iter()
            .map(|item| scenes_of(item, bleed, preset))
            .collect();
        let all_scenes: Vec<&Scene> = scenes_by_card.iter().flatten().collect();
        let mut stored = file.add_scenes(&all_scenes)?.into_iter();
        for (item, scenes) in batch.iter_mut().zip(&scenes_by_card) {
            writer.progress.card_done();
            // All of a card's faces are taken even if one has failed, so that the next card gets its own.
            let faces: Vec<_> = stored.by_ref().take(scenes.len()).collect();
            let faces = match faces.into_iter().collect::<Result<Vec<_>>>() {
                Ok(faces) => faces,
                Err(problem) => {
                    item.fail(problem);
                    continue;
                }
            };
            let mut pages: Vec<Page> = faces
                .into_iter()
                .map(|face| Page::of(face, bleed))
                .collect();
            pages.resize(pages_per_card, blank_page.clone());
            if preset.backs_first {
                pages.reverse();
            }
            for _ in 0..item.card.copies {
                for page in &pages {
                    file.add_page(page)?;
                }
            }
        }
    }
    if file.pages > 0 {
        writer
            .output
            .add(file.finish(&writer.game.settings.name, credit)?, "")?;
        writer.listed.push(name.clone());
    }
    let files = CardFiles {
        front: name.clone(),
        back: name,
    };
    Ok(vec![files; group.items.len()])
}

/// A card's front and any back, with their bleed.
fn scenes_of(item: &Item<'_>, bleed: Vec2, preset: &Preset) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for side in [Side::Front, Side::Back] {
        if let Some(face) = item.face(side) {
            let mut scene = face.with_bleed(Insets::uniform_xy(bleed.x, bleed.y));
            // Twice the shop's resolution is kept, since flattening takes the art down the rest of the way.
            scene.limit_resolution(preset.dpi * 2.0);
            scenes.push(scene);
        }
    }
    scenes
}

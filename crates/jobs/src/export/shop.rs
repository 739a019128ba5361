//! The pictures or the PDF that a print shop asks for.

use overhand_game::faces::guarded;
use overhand_paint::kurbo::{Insets, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::raster::Format;
use overhand_paint::{DPI, Length, Node};
use overhand_press::{autofill, in_millimetres, manifest};
use overhand_problem::{Kind, Problem};
use overhand_project::files::{MANIFEST, shown};
use overhand_store as store;
use overhand_template::Face;
use rayon::prelude::*;

use super::preset::Preset;
use super::{Item, Lot, Outbox, share_a_back};
use crate::pdf_file::PdfFile;
use crate::print::BATCH;
use crate::{Report, Result, Side};

const AUTOFILL_SIZE: Size = Size::new(Length::mm(63.0).to_px(), Length::mm(88.0).to_px());

/// A card's row in the manifest.
type Row = [String; 6];

pub(super) fn export(
    lots: &mut [Lot<'_>],
    preset: &Preset,
    credit: Option<&str>,
    out: &mut Outbox<'_>,
    report: &mut Report,
) -> Result<()> {
    let mut rows: Vec<Row> = Vec::new();
    for lot in lots {
        let page = page_for(lot, preset, report);
        for item in &mut lot.cards {
            let found: Vec<Problem> = item
                .drawn
                .faces()
                .flat_map(|face| preflight(face, preset))
                .collect();
            item.drawn.problems.retain(|old| {
                found
                    .iter()
                    .all(|new| (new.kind, &new.place) != (old.kind, &old.place))
            });
            item.drawn.problems.extend(found);
        }
        if lot.cards.iter().any(|item| item.drawn.back.is_none()) {
            let note = Problem::note(Kind::MissingBack, "`{deck}` has cards with no back")
                .with("deck", &lot.pile.deck.id);
            report.problems.push(
                note.hint("name one as card_layout.back_default in game.json")
                    .at(out.game.settings.place()),
            );
        }
        let files = match preset.format {
            Some(format) => pictures(lot, page, format, preset, out),
            None => document(lot, page, preset, credit, out)?,
        };
        let mut order = Vec::new();
        for (item, files) in lot
            .cards
            .iter_mut()
            .zip(&files)
            .filter(|(item, _)| item.is_sound())
        {
            for (side, file) in [Side::Front, Side::Back]
                .into_iter()
                .zip(files)
                .filter(|(_, file)| !file.is_empty())
            {
                item.note_file(side, shown(&out.path(file)));
            }
            let ([front, back], card) = (files, item.card);
            rows.push([
                lot.pile.deck.id.clone(),
                card.id.clone(),
                card.words("name"),
                card.copies.to_string(),
                front.clone(),
                back.clone(),
            ]);
            order.extend(std::iter::repeat_n(
                (front.as_str(), back.as_str()),
                card.copies as usize,
            ));
        }
        if let Some(super::preset::Autofill {
            stock,
            most_cards: most,
        }) = preset.autofill.as_ref().filter(|_| preset.format.is_some())
        {
            if (lot.size - AUTOFILL_SIZE).to_vec2().length() > Length::mm(1.5).to_px() {
                let note = Problem::note(
                    Kind::WrongSize,
                    "MPC Autofill orders only cards of 63 × 88 mm, so `{deck}` has no order file",
                );
                report.problems.push(
                    note.with("deck", &lot.name)
                        .hint("upload its pictures by hand")
                        .at(lot.pile.deck.table.place.clone()),
                );
                continue;
            }
            for (part, cards) in order.chunks(*most).enumerate().rev() {
                let number = if order.len() > *most {
                    format!("-{}", part + 1)
                } else {
                    String::new()
                };
                out.write_index(
                    format!("{}{number}.xml", lot.name),
                    autofill::order(cards, stock).as_bytes(),
                )?;
            }
        }
    }
    let name = format!("{}.{MANIFEST}", out.game.edition.suffix())
        .trim_start_matches('.')
        .to_owned();
    out.output.write(
        &name,
        &manifest::csv(["deck", "id", "name", "copies", "front", "back"], rows),
    )?;
    report.manifest = Some(shown(&out.path(&name)));
    Ok(())
}

fn page_for(lot: &Lot<'_>, preset: &Preset, report: &mut Report) -> Size {
    let known = preset.size_for(lot.size, lot.shape);
    if known.is_none() && !preset.sizes.is_empty() {
        let problem = Problem::warning(
            Kind::WrongSize,
            "{shop} is not known to make a {shape} of {size} mm",
        );
        let problem = problem
            .with("shop", &preset.name)
            .with("shape", lot.shape)
            .with("size", in_millimetres(lot.size));
        let of_its_shape = preset.sizes.iter().filter(|size| size.shape == lot.shape);
        let sizes: Vec<String> = of_its_shape.map(|size| in_millimetres(size.trim)).collect();
        let problem = if sizes.is_empty() {
            problem.hint("check with the shop")
        } else {
            problem
                .with("sizes", sizes.join(", "))
                .hint("check with the shop, or use one of {sizes}")
        };
        report
            .problems
            .push(problem.at(lot.pile.deck.table.place.clone()));
    }
    known
        .and_then(|size| size.page)
        .unwrap_or(lot.size.to_rect().inset(preset.bleed).size())
        .max(lot.size)
}

/// What this shop would object to, beyond what any print would.
fn preflight(face: &Face, preset: &Preset) -> Vec<Problem> {
    let safe = face.scene.size.to_rect().inset(0.5 - preset.safe);
    let near_the_cut = face
        .texts
        .iter()
        .filter(|text| text.ink.is_some_and(|ink| !safe.contains_rect(ink)))
        .map(|text| {
            let mut problem = Problem::warning(
                Kind::OutsideSafeZone,
                "the text of `{slot}` is within {margin} mm of the cut",
            );
            problem.slot = Some(text.slot.clone());
            let problem = problem
                .with("slot", &text.slot)
                .with("margin", format!("{:.1}", Length::px(preset.safe).to_mm()));
            problem
                .with("shop", &preset.name)
                .hint("move the slot inwards, since {shop} may cut that far in")
                .at(text.place.clone())
        });
    let leaves = face.scene.leaves();
    let soft = face
        .images
        .iter()
        .filter(|(image, _)| image.is_file())
        .filter_map(|(image, place)| {
            let shown = leaves.iter().filter_map(|leaf| match leaf.node {
                Node::Image(placed) if placed.image.digest() == image.digest() => {
                    Some(placed.dpi(leaf.transform))
                }
                _ => None,
            });
            // The finest use, since the middle of a nine-slice frame is meant to be stretched.
            let dpi = shown
                .reduce(f64::max)
                .filter(|dpi| *dpi < preset.dpi * 0.98)?;
            let problem =
                Problem::warning(Kind::LowResolution, "`{file}` prints at only {dpi} dpi")
                    .with("file", image.name());
            let problem = problem
                .with("dpi", dpi.round())
                .with("shop", &preset.name)
                .with("wanted", preset.dpi);
            Some(problem.hint("{shop} asks for {wanted}").at(place.clone()))
        });
    near_the_cut.chain(soft).collect()
}

/// Gives each card's front and back files; a back that it lacks is empty.
fn pictures(
    lot: &mut Lot<'_>,
    page: Size,
    format: Format,
    preset: &Preset,
    out: &mut Outbox<'_>,
) -> Vec<[String; 2]> {
    let (scale, is_shared) = (preset.dpi / DPI, share_a_back(&lot.cards));
    let pixels = (page * scale).round();
    let file = |pattern: &str, item: &Item<'_>| {
        let name = pattern
            .replace("{copies}", &item.card.copies.to_string())
            .replace("{id}", &item.card.stem);
        format!("{}/{name}.{}", lot.name, format.extension())
    };
    let paint = |item: &Item<'_>, side: Side, file: String| {
        let Some(face) = item.face(side) else {
            return Ok(String::new());
        };
        let scene = face.in_pixels(scale, pixels);
        let bitmap = guarded(|| {
            out.rasterizer
                .paint(&scene, pixels.width as u32, pixels.height as u32)
        })?
        .on_white();
        let bytes = format
            .encode(&bitmap, preset.dpi)
            .map_err(|error| store::cannot_write(&out.path(&file), &error))?;
        out.output.write(&file, &bytes).map(|()| file)
    };
    // No card's own file has a dot in its id.
    let shared = is_shared.then(|| {
        paint(
            &lot.cards[0],
            Side::Back,
            format!("{}/all.back.{}", lot.name, format.extension()),
        )
    });
    let painted = lot.cards.par_iter().map(|item| {
        let back = shared
            .clone()
            .unwrap_or_else(|| paint(item, Side::Back, file(&preset.back_name, item)));
        out.progress.card_done();
        back.and_then(|back| {
            Ok([
                paint(item, Side::Front, file(&preset.front_name, item))?,
                back,
            ])
        })
    });
    let painted: Vec<Result<[String; 2]>> = painted.collect();
    let each = lot.cards.iter_mut().zip(painted).map(|(item, files)| {
        files
            .map_err(|problem| item.fail(problem))
            .unwrap_or_default()
    });
    let files: Vec<[String; 2]> = each.collect();
    let own = files
        .iter()
        .flat_map(|files| &files[..if is_shared { 1 } else { 2 }]);
    out.written.extend(
        own.cloned()
            .chain(shared.and_then(Result::ok))
            .filter(|file| !file.is_empty()),
    );
    files
}

/// One PDF, with the pages of every copy.
fn document(
    lot: &mut Lot<'_>,
    page: Size,
    preset: &Preset,
    credit: Option<&str>,
    out: &mut Outbox<'_>,
) -> Result<Vec<[String; 2]>> {
    let name = format!("{}.pdf", lot.name);
    let mut file = PdfFile::new(out.output, name.clone(), preset.press.clone())?;
    let bleed: Vec2 = ((page - lot.size) / 2.0).to_vec2();
    let has_backs = lot.cards.iter().any(|item| item.drawn.back.is_some());
    for batch in lot.cards.chunks_mut(BATCH) {
        let scenes = batch.par_iter().map(|item| {
            let faces = [Side::Front, Side::Back]
                .into_iter()
                .filter_map(|side| item.face(side));
            let mut scenes: Vec<_> = faces
                .map(|face| face.with_bleed(Insets::uniform_xy(bleed.x, bleed.y)))
                .collect();
            // Flattening takes the art down to the shop's resolution by itself.
            scenes
                .iter_mut()
                .for_each(|scene| scene.limit_resolution(preset.dpi * 2.0));
            scenes
        });
        let scenes: Vec<_> = scenes.collect();
        let mut added = file
            .add(&scenes.iter().flatten().collect::<Vec<_>>())?
            .into_iter();
        for (item, scenes) in batch.iter_mut().zip(&scenes) {
            out.progress.card_done();
            let pages: Vec<_> = added
                .by_ref()
                .take(scenes.len())
                .map(|face| Ok(Page::of(face?, bleed)))
                .collect();
            let Ok(mut pages) = pages
                .into_iter()
                .collect::<Result<Vec<Page>>>()
                .map_err(|problem| item.fail(problem))
            else {
                continue;
            };
            pages.resize(
                1 + usize::from(has_backs),
                Page {
                    bleed: Some(bleed),
                    ..Page::blank(page)
                },
            );
            if preset.backs_first {
                pages.reverse();
            }
            std::iter::repeat_n(&pages, item.card.copies as usize)
                .flatten()
                .try_for_each(|page| file.page(page))?;
        }
    }
    if file.pages > 0 {
        out.output
            .add(file.finish(&out.game.settings.name, credit)?, "")?;
        out.written.push(name.clone());
    }
    Ok(vec![[name.clone(), name]; lot.cards.len()])
}

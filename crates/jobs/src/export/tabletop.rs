//! Sheets of cards for virtual tables.

use overhand_game::faces::guarded;
use overhand_paint::image::Bitmap;
use overhand_paint::kurbo::Insets;
use overhand_paint::raster::Format;
use overhand_paint::{DPI, Digest};
use overhand_press::atlas::{Atlas, LONGEST_SIDE};
use overhand_press::{Artwork, manifest, tts};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_project::names;
use overhand_store as store;
use rayon::prelude::*;

use super::{ExportOptions, Item, Lot, Outbox, share_a_back};
use crate::{Result, Side};

const THUMBNAIL_SIDE: u32 = 256;

/// One picture of fronts, and their backs.
struct Sheet {
    atlas: Atlas,
    fronts: String,
    backs: Option<String>,
    has_unique_backs: bool,
}

struct Painter<'a, 'b> {
    out: &'a mut Outbox<'b>,
    options: &'a ExportOptions,
    /// Whether the table is Tabletop Simulator, which takes no transparency and keeps a picture by its name for ever.
    is_tts: bool,
}

impl Painter<'_, '_> {
    /// At least two fit each way.
    fn cell(&self, lot: &Lot<'_>) -> (u32, u32) {
        let wanted = self
            .options
            .width
            .map_or(1.0, |width| f64::from(width) / lot.size.width);
        let size =
            (lot.size * wanted.min(f64::from(LONGEST_SIDE / 2) / lot.size.max_side())).round();
        ((size.width as u32).max(1), (size.height as u32).max(1))
    }

    fn paint(&self, face: Artwork, (width, height): (u32, u32)) -> Result<Bitmap> {
        // That table cuts tokens to shape itself.
        let size = face.size();
        let scene = if self.is_tts {
            face.covering(size)
        } else {
            face
        }
        .with_bleed(Insets::ZERO);
        guarded(|| self.out.rasterizer.paint(&scene, width, height))
    }

    fn picture(
        &mut self,
        items: &mut [Item<'_>],
        side: Side,
        atlas: Atlas,
        name: &str,
    ) -> Result<String> {
        let cells: Vec<_> = items
            .par_iter()
            .map(|item| item.face(side).map(|face| self.paint(face, atlas.cell)))
            .collect();
        let mut picture = atlas.blank();
        for (index, (item, cell)) in items.iter_mut().zip(cells).enumerate() {
            match cell {
                Some(Ok(cell)) => atlas.paste(&mut picture, index, &cell),
                Some(Err(problem)) => item.fail(problem),
                None => {}
            }
        }
        let (format, picture) = (
            self.options.format,
            if self.is_tts {
                picture.on_white()
            } else {
                picture
            },
        );
        let bytes = format
            .encode(&picture, DPI)
            .map_err(|error| store::cannot_write(&self.out.path(name), &error))?;
        let tag = if self.is_tts {
            format!("-{}", &Digest::of(&bytes).to_string()[..12])
        } else {
            String::new()
        };
        let file = format!("{name}{tag}.{}", format.extension());
        self.out.output.write(&file, &bytes)?;
        if !self.out.written.contains(&file) {
            self.out.written.push(file.clone());
        }
        Ok(file)
    }

    /// Each sheet holds the next [`Atlas::capacity`] cards.
    fn sheets(&mut self, lot: &mut Lot<'_>) -> Result<Vec<Sheet>> {
        let (cell, is_lone) = (
            self.cell(lot),
            matches!(&lot.cards[..], [only] if only.card.copies == 1),
        );
        let is_shared = share_a_back(&lot.cards);
        let mut shared_back = None;
        let mut sheets = Vec::new();
        for (items, number) in lot.cards.chunks_mut(Atlas::capacity(cell)).zip(1..) {
            let atlas = Atlas::holding(
                items.len(),
                cell,
                if self.is_tts && !is_lone { 2 } else { 1 },
            );
            let name = format!("{}-{number}", lot.name);
            let backs = match &shared_back {
                Some(file) => Some(String::clone(file)),
                None if is_shared => {
                    let file = self.picture(
                        &mut items[..1],
                        Side::Back,
                        Atlas::holding(1, cell, 1),
                        &format!("{}-back", lot.name),
                    )?;
                    Some(shared_back.insert(file).clone())
                }
                None if items.iter().all(|item| item.drawn.back.is_none()) => None,
                None => Some(self.picture(items, Side::Back, atlas, &format!("{name}-backs"))?),
            };
            let fronts = self.picture(items, Side::Front, atlas, &name)?;
            for item in items.iter_mut().filter(|item| item.is_sound()) {
                item.note_file(Side::Front, shown(&self.out.path(&fronts)));
                backs
                    .iter()
                    .for_each(|file| item.note_file(Side::Back, shown(&self.out.path(file))));
                self.out.progress.card_done();
            }
            sheets.push(Sheet {
                atlas,
                fronts,
                backs,
                has_unique_backs: !is_shared,
            });
        }
        Ok(sheets)
    }

    /// Each card that could be painted, with its sheet's position and its cell.
    fn placed<'l, 'c>(
        &self,
        lot: &'l Lot<'c>,
    ) -> impl Iterator<Item = (&'l Item<'c>, usize, usize)> + use<'l, 'c> {
        let capacity = Atlas::capacity(self.cell(lot));
        lot.cards
            .iter()
            .enumerate()
            .filter(|(_, item)| item.is_sound())
            .map(move |(at, item)| (item, at / capacity, at % capacity))
    }

    fn address(&self, file: &str) -> String {
        match &self.options.url {
            Some(base) => format!("{base}/{file}"),
            None => {
                format!(
                    "file:///{}",
                    store::absolute(&self.out.path(file))
                        .to_string_lossy()
                        .trim_start_matches('/')
                )
            }
        }
    }

    fn thumbnail(&self, lots: &[Lot<'_>]) -> Option<Vec<u8>> {
        let face = lots
            .iter()
            .flat_map(|lot| &lot.cards)
            .find_map(|item| item.face(Side::Front))?;
        let size = (face.size() * (f64::from(THUMBNAIL_SIDE) / face.size().max_side())).round();
        let card = self
            .paint(face, (size.width as u32, size.height as u32))
            .ok()?;
        let mut picture = Atlas::holding(1, (THUMBNAIL_SIDE, THUMBNAIL_SIDE), 1).blank();
        picture.paste(
            &card,
            (THUMBNAIL_SIDE - card.width) / 2,
            (THUMBNAIL_SIDE - card.height) / 2,
        );
        Format::Png.encode(&picture, DPI).ok()
    }
}

pub(super) fn tts(
    lots: &mut [Lot<'_>],
    options: &ExportOptions,
    out: &mut Outbox<'_>,
) -> Result<()> {
    if options.format == Format::WebP {
        let problem = Problem::error(Kind::Usage, "Tabletop Simulator cannot load WebP");
        return Err(problem
            .hint("choose png or jpeg")
            .at(Place::file("--format")));
    }
    let (game, mut painter) = (
        out.game,
        Painter {
            out,
            options,
            is_tts: true,
        },
    );
    let (mut decks, mut sheets) = (Vec::new(), Vec::new());
    for lot in lots.iter_mut() {
        let (first, own) = (sheets.len(), painter.sheets(lot)?);
        sheets.extend(own.into_iter().map(
            |Sheet {
                 atlas,
                 fronts,
                 backs,
                 has_unique_backs,
             }| {
                let (face_url, back_url) = (
                    painter.address(&fronts),
                    painter.address(&backs.unwrap_or_default()),
                );
                tts::Sheet {
                    atlas,
                    face_url,
                    back_url,
                    has_unique_backs,
                }
            },
        ));
        let cards = painter.placed(lot).map(
            |(
                &Item {
                    card, is_sideways, ..
                },
                sheet,
                cell,
            )| {
                let (name, description) = (card.words("name"), card.words("rules_text"));
                tts::Card {
                    name,
                    description,
                    copies: card.copies,
                    sheet: first + sheet,
                    cell,
                    is_sideways,
                }
            },
        );
        let name = if game.piles.len() > 1 {
            &lot.pile.deck.name
        } else {
            &game.settings.name
        };
        decks.push(tts::Deck {
            name: name.clone(),
            size: lot.size,
            shape: lot.shape,
            cards: cards.collect(),
        });
    }
    decks.retain(|deck| !deck.cards.is_empty());
    let Some(thumbnail) = painter.thumbnail(lots).filter(|_| !decks.is_empty()) else {
        return Ok(());
    };
    let name = names::file_stem(&names::slug(&game.settings.name)) + &game.edition.suffix();
    out.write_index(format!("{name}.png"), &thumbnail)?;
    let edition: Vec<&str> = [&game.edition.language, &game.edition.variant]
        .into_iter()
        .flatten()
        .map(|name| &**name)
        .collect();
    let title = if edition.is_empty() {
        game.settings.name.clone()
    } else {
        format!("{} ({})", game.settings.name, edition.join(", "))
    };
    out.write_index(
        format!("{name}.json"),
        tts::saved_object(&title, &decks, &sheets).as_bytes(),
    )
}

pub(super) fn screentop(
    lots: &mut [Lot<'_>],
    options: &ExportOptions,
    out: &mut Outbox<'_>,
) -> Result<()> {
    let (mut painter, mut rows) = (
        Painter {
            out,
            options,
            is_tts: false,
        },
        Vec::new(),
    );
    for lot in lots {
        let sheets = painter.sheets(lot)?;
        rows.extend(painter.placed(lot).map(
            |(
                &Item {
                    card, ref drawn, ..
                },
                sheet,
                cell,
            )| {
                let Sheet {
                    atlas,
                    fronts,
                    backs,
                    has_unique_backs,
                } = &sheets[sheet];
                let backs = backs.as_ref().filter(|_| drawn.back.is_some());
                let back_index = backs
                    .map(|_| if *has_unique_backs { cell + 1 } else { 1 }.to_string())
                    .unwrap_or_default();
                let [copies, columns, rows, index] =
                    [card.copies, atlas.columns, atlas.rows, cell as u32 + 1]
                        .map(|number| number.to_string());
                let (deck, backs) = (lot.pile.deck.id.clone(), backs.cloned().unwrap_or_default());
                [
                    deck,
                    card.id.clone(),
                    card.words("name"),
                    copies,
                    fronts.clone(),
                    columns,
                    rows,
                    index,
                    backs,
                    back_index,
                ]
            },
        ));
    }
    let headers = [
        "deck",
        "id",
        "name",
        "copies",
        "sheet",
        "columns",
        "rows",
        "index",
        "back_sheet",
        "back_index",
    ];
    out.write_index(
        format!("index{}.csv", out.game.edition.suffix()),
        &manifest::csv(headers, rows),
    )
}

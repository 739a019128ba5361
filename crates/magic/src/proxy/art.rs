//! A side's pictures: its art and who made it, or the finished picture that stands for all of it.

use std::ops::Range;

use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_problem::{Kind, Problem};
use overhand_template::Datum;

use super::words::Words;
use super::{Builder, Look, stand_in};
use crate::design::Layers;
use crate::pack::ORIGINAL;
use crate::{ImageKind, Result, layout, list, map, messages, number, text};

const CARD: Size = Size::new(Length::mm(63.0).to_px(), Length::mm(88.0).to_px());
const OVERSIZED: Size = Size::new(Length::mm(88.9).to_px(), Length::mm(127.0).to_px());
/// Where most cards have their art, as `[x, y, width, height]` in shares of the scan.
const ART_IN_SCAN: [f64; 4] = [0.08, 0.115, 0.84, 0.435];

impl<'a> Builder<'a> {
    /// The picture that stands for a whole side: the scan in the original style, or else one that the user gives.
    pub(super) fn finished_picture(
        &mut self,
        index: usize,
        style: &str,
        layout: &str,
    ) -> Option<Look> {
        let size = if layout::is_oversized(layout) {
            OVERSIZED
        } else {
            CARD
        };
        if style != ORIGINAL {
            let file = self.face_design(index)?.get("image")?;
            return Some(Look::Picture {
                file: file.into(),
                size,
                is_scan: false,
            });
        }
        let scan = self.scryfall_image(index, ImageKind::Scan)?;
        Some(Look::Picture {
            file: scan,
            size,
            is_scan: true,
        })
    }

    /// The value that a template reads as `card.art`.
    pub(super) fn art(&mut self, index: usize, layout: &str, words: &Words) -> Datum {
        let face = &self.card.faces[index];
        let image;
        let mut usual_crop = None;
        if let Some(file) = self.art_choice(index, "image") {
            image = Some(file.into());
        } else {
            // Scryfall has one picture for all the faces that share a side.
            let shares_side = ["split", "room", "aftermath", "flip", "adventure"].contains(&layout);
            let side = if shares_side { 0 } else { index };
            let is_from_scan = self
                .art_choice(index, "source")
                .is_some_and(|source| source.string() == Ok("scan"));
            if is_from_scan {
                image = self.scryfall_image(side, ImageKind::Scan);
                usual_crop = Some(ART_IN_SCAN);
            } else {
                image = self.scryfall_image(side, ImageKind::Art);
                usual_crop = part_of_shared_art(layout, index, self.card.faces.len());
            }
        }
        let chosen = |key: &str| self.art_choice(index, key).map(Datum::from);
        let usual_crop = usual_crop.map(|crop| list(crop.map(number)));
        map([
            ("image", image.unwrap_or_default()),
            ("crop", chosen("crop").or(usual_crop).unwrap_or_default()),
            ("focus", chosen("focus").unwrap_or_default()),
            ("zoom", chosen("zoom").unwrap_or_default()),
            ("place", text(stand_in::place(face))),
            ("pose", text(stand_in::pose(face))),
            ("seed", text(&face.name)),
            ("about", list([&*words.name, &face.name, &face.type_line])),
        ])
    }

    /// One key of the `art` that the user has chosen for a face.
    fn art_choice(&self, index: usize, key: &str) -> Option<&'a Json> {
        self.face_design(index)?.get("art")?.get(key)
    }

    /// The file of one of Scryfall's pictures. A missing scan gives a warning, while missing art just gets a stand-in.
    fn scryfall_image(&mut self, index: usize, kind: ImageKind) -> Option<Datum> {
        let file = (self.context.image)(self.card, index, kind);
        if file.is_none() && kind == ImageKind::Scan {
            self.warnings.push(self.missing_scan());
        }
        file.map(text)
    }

    fn missing_scan(&self) -> Problem {
        let name = &self.card.name;
        if self.card.faces.iter().all(|face| face.scan_url.is_empty()) {
            Problem::warning(Kind::MissingImage, messages::printing_has_no_scan(name))
                .hint(messages::choose_another_printing())
        } else {
            Problem::warning(Kind::MissingImage, messages::scan_not_at_hand(name))
                .hint(messages::fetch_when_online())
        }
    }

    /// The artists of the faces on one side, each named once.
    pub(super) fn artists(&self, faces: Range<usize>) -> Result<String> {
        let mut names = Vec::new();
        for index in faces {
            let name = self.artist(index)?;
            if !name.is_empty() && !names.contains(&name) {
                names.push(name);
            }
        }
        Ok(names.join(" / "))
    }

    /// Who is credited with one face's art.
    fn artist(&self, index: usize) -> Result<String> {
        if let Some(face) = self.face_design(index)
            && let Some(name) = Layers(vec![face]).text(&["artist"])?
        {
            return Ok(name);
        }
        let layers = self.layers(index);
        let named = layers
            .text(&["footer", "artist"])?
            .or(layers.text(&["artist"])?);
        let real = self.card.faces[index].artist.clone();
        let has_users_art = |index| self.art_choice(index, "image").is_some();
        if has_users_art(index) {
            Ok(named.unwrap_or_default())
        } else if (0..self.card.faces.len()).any(has_users_art) {
            // The artist who is named for the whole card made the other face's art, and not this one's.
            Ok(real)
        } else {
            Ok(named.unwrap_or(real))
        }
    }
}

/// The part of Scryfall's one picture that belongs to one of `count` halves, as `[x, y, width, height]` in shares.
fn part_of_shared_art(layout: &str, index: usize, count: usize) -> Option<[f64; 4]> {
    match layout {
        "split" => Some([index as f64 / count as f64, 0.0, 1.0 / count as f64, 1.0]),
        "aftermath" if index == 0 => Some([0.0, 0.0, 0.6, 1.0]),
        "aftermath" => Some([0.6, 0.0, 0.4, 1.0]),
        _ => None,
    }
}

//! An order for a print shop: the cards' files, a manifest, and any order files for MPC Autofill.

use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_press::{autofill, manifest};
use overhand_problem::{Kind, Problem};
use overhand_project::files::MANIFEST;

use super::groups::{Group, Item};
use super::preflight;
use super::preset::{Autofill, Preset};
use super::shop_files::{self, CardFiles};
use super::writer::Writer;
use crate::{Report, Result, Side, messages};

/// The only size that MPC Autofill orders.
const AUTOFILL_SIZE: Size = Size::new(Length::mm(63.0).to_px(), Length::mm(88.0).to_px());
const AUTOFILL_TOLERANCE: f64 = Length::mm(1.5).to_px();
const MANIFEST_HEADERS: [&str; 6] = ["deck", "id", "name", "copies", "front", "back"];

/// Writes one edition's order. `credit` goes into a PDF's properties.
pub(super) fn export(
    groups: &mut [Group<'_>],
    preset: &Preset,
    credit: Option<&str>,
    writer: &mut Writer<'_>,
    report: &mut Report,
) -> Result<()> {
    let mut rows = Vec::new();
    for group in groups {
        check(group, preset, writer, report);
        let files = match preset.format {
            Some(format) => shop_files::write_pictures(group, format, preset, writer),
            None => shop_files::write_pdf(group, preset, credit, writer)?,
        };
        let mut copies = Vec::new();
        for (item, files) in group.items.iter_mut().zip(&files) {
            if item.has_error() {
                continue;
            }
            item.note_file(Side::Front, writer.shown_path(&files.front));
            item.note_file(Side::Back, writer.shown_path(&files.back));
            rows.push(manifest_row(&group.pile.deck.id, item, files));
            copies.extend(std::iter::repeat_n(files, item.card.copies as usize));
        }
        if let Some(autofill) = &preset.autofill
            && preset.format.is_some()
        {
            write_autofill_orders(group, &copies, autofill, writer, report)?;
        }
    }
    let name = format!("{}.{MANIFEST}", writer.game.edition.suffix());
    let name = name.trim_start_matches('.');
    writer
        .output
        .write(name, &manifest::csv(MANIFEST_HEADERS, rows))?;
    report.manifest = Some(writer.shown_path(name));
    Ok(())
}

fn check(group: &mut Group<'_>, preset: &Preset, writer: &Writer<'_>, report: &mut Report) {
    if let Some(warning) = preflight::check_size(group, preset) {
        report.problems.push(warning);
    }
    for item in &mut group.items {
        preflight::check_card(item, preset);
    }
    if !group.items.iter().all(Item::has_back) {
        let note = Problem::note(
            Kind::MissingBack,
            messages::deck_lacks_backs(&group.pile.deck.id),
        )
        .hint(messages::name_a_default_back())
        .at(writer.game.settings.place());
        report.problems.push(note);
    }
}

fn manifest_row(deck: &str, item: &Item<'_>, files: &CardFiles) -> [String; 6] {
    [
        deck.to_owned(),
        item.card.id.clone(),
        item.card.words("name"),
        item.card.copies.to_string(),
        files.front.clone(),
        files.back.clone(),
    ]
}

/// Writes as many order files as it takes to list `copies`, which has an entry for each card to be made.
fn write_autofill_orders(
    group: &Group<'_>,
    copies: &[&CardFiles],
    autofill: &Autofill,
    writer: &mut Writer<'_>,
    report: &mut Report,
) -> Result<()> {
    if (group.size - AUTOFILL_SIZE).to_vec2().length() > AUTOFILL_TOLERANCE {
        let note = Problem::note(Kind::WrongSize, messages::no_autofill_order(&group.name))
            .hint(messages::upload_by_hand())
            .at(group.pile.deck.table.place.clone());
        report.problems.push(note);
        return Ok(());
    }
    let is_split = copies.len() > autofill.most_cards;
    // Each order is listed ahead of those written before it, so the first is written last.
    for (position, part) in copies.chunks(autofill.most_cards).enumerate().rev() {
        let file = if is_split {
            format!("{}-{}.xml", group.name, position + 1)
        } else {
            format!("{}.xml", group.name)
        };
        let cards: Vec<(&str, &str)> = part
            .iter()
            .map(|files| (&*files.front, &*files.back))
            .collect();
        writer.write_index(file, autofill::order(&cards, &autofill.stock).as_bytes())?;
    }
    Ok(())
}

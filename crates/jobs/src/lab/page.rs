//! Writes a run's findings as one web page that needs no other file.

use std::path::Path;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, context};
use overhand_game::faces::WithBack;
use overhand_game::loaded::Loaded;
use overhand_game::preview::painted;
use overhand_kit::picture_of;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_problem::{Kind, Language, Place, Problem, Text};
use overhand_project::files::{has_extension, shown};
use overhand_template::Face;
use rayon::prelude::*;
use serde::Serialize;

use super::{Findings, Study};
use crate::credits::Credits;
use crate::messages::lab as words;
use crate::output::{Job, Output};
use crate::{Report, Result};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// How many cards are fanned out at the top.
const FANNED: usize = 3;
/// Only this many cards get a picture, so that the file can be sent by mail. The flagged ones come first.
const MOST_PICTURES: usize = 120;
/// In pixels, which is twice the width that a card is shown at.
const PICTURE_WIDTH: u32 = 320;

/// A card's picture, as the page holds it.
#[derive(Serialize)]
struct Picture {
    url: String,
    /// The radius of its corners, in percent of its width and of its height.
    corner_across: f32,
    corner_down: f32,
}

/// Refuses a name for a report that a browser would not open.
pub(super) fn check_report_name(file: &Path) -> Result<()> {
    let name = shown(file);
    if has_extension(&name, &["html", "htm"]) {
        return Ok(());
    }
    Err(Problem::error(Kind::Usage, words::report_must_be_html(&name)).at(Place::file("--out")))
}

/// Writes the page to `file`, with the cards of `loaded`, and lists it in the report.
pub fn write_report(
    loaded: &Loaded,
    study: &Study<'_>,
    file: &Path,
    report: &mut Report,
) -> Result<()> {
    check_report_name(file)?;
    let page = page(loaded, study)?;
    let folder = file.parent().unwrap_or(file);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mut output = Output::open(&loaded.project, folder, Job::BalanceReport);
    output.protect(&loaded.game);
    output.write(&name, page.as_bytes())?;
    report.outputs.push(shown(file));
    output.commit(report);
    Ok(())
}

fn page(loaded: &Loaded, study: &Study<'_>) -> Result<String> {
    let findings = study.findings();
    let mut credits = Credits::default();
    let pictures = pictures(loaded, &findings, &mut credits);
    let fan: Vec<&Picture> = pictures.iter().flatten().take(FANNED).collect();
    let say = |text: Text| text.in_language(study.language);
    let values = context! {
        language => if study.language == Language::Spanish { "es" } else { "en" },
        name => loaded.game.settings.name.clone(),
        variant => study.run.summary().variant.clone().unwrap_or_default(),
        findings => Serde(&findings),
        pictures => Serde(&pictures),
        fan => Serde(&fan),
        style => STYLE,
        credit => credits.line().unwrap_or_default(),
        words => context! {
            report => say(words::balance_report()),
            what_changed => say(words::what_changed()),
            what_it_did => say(words::what_it_did()),
            changed => say(words::changed()),
            faults => say(words::faults_title()),
            cards => say(words::cards_title()),
            margins => say(words::about_margins()),
            made_with => say(words::made_with_overhand()),
        },
    };
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment
        .render_str(TEMPLATE, values)
        .map_err(|error| Problem::error(Kind::Internal, Text::verbatim(error)))
}

/// The pictures of the first cards, in their order. A card that cannot be drawn has none.
fn pictures(loaded: &Loaded, findings: &Findings, credits: &mut Credits) -> Vec<Option<Picture>> {
    let rasterizer = Rasterizer::default();
    let cards = findings.cards.par_iter().take(MOST_PICTURES);
    let painted_cards = cards.map(|finding| {
        let (pile, card) = loaded.card(&finding.key).ok()?;
        let face = loaded.drafter(pile).draw(card, WithBack::IfNamed).front?;
        let mut credits = Credits::default();
        credits.add(&face);
        Some((picture(&rasterizer, face)?, credits))
    });
    let mut pictures = Vec::new();
    for painted_card in painted_cards.collect::<Vec<_>>() {
        pictures.push(painted_card.map(|(picture, its_credits)| {
            credits.merge(its_credits);
            picture
        }));
    }
    pictures
}

fn picture(rasterizer: &Rasterizer, face: Face) -> Option<Picture> {
    // A JPEG is far smaller, but only a PNG can leave out what lies around a shape such as a hexagon.
    let (format, kind) = match face.shape {
        "rectangle" | "circle" => (Format::Jpeg, "jpeg"),
        _ => (Format::Png, "png"),
    };
    let bytes = painted(rasterizer, &face.scene, PICTURE_WIDTH, format).ok()?;
    let shape = picture_of(face);
    Some(Picture {
        url: format!("data:image/{kind};base64,{}", BASE64.encode(bytes)),
        corner_across: 100.0 * shape.corner / shape.width,
        corner_down: 100.0 * shape.corner / shape.height,
    })
}

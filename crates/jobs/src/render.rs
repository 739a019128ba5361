//! `render`: a picture of each face.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use overhand_game::edition::Game;
use overhand_game::faces::{Drafter, WithBack, artwork, guarded};
use overhand_game::model::Card;
use overhand_paint::kurbo::Size;
use overhand_paint::raster::{Format, MOST_PIXELS_AT_ONCE, Rasterizer, StripPicture};
use overhand_paint::{DPI, Digester, Length, Scene};
use overhand_problem::Problem;
use overhand_project::files::shown;
use overhand_project::{Request, names};
use overhand_store as store;
use overhand_template::Face;
use rayon::prelude::*;

use crate::credits::Credits;
use crate::output::{Coverage, Job, Output, Unfinished};
use crate::report::{further_number, stem_of};
use crate::run::{each_edition, run};
use crate::{FileReport, Progress, Report, Result, Side, Status};

/// The formats of pictures, by the names that users type.
pub const FORMATS: [(&str, Format); 4] = [
    ("png", Format::Png),
    ("jpeg", Format::Jpeg),
    ("jpg", Format::Jpeg),
    ("webp", Format::WebP),
];

/// The options of `render`.
#[derive(Debug, Clone, Default)]
pub struct RenderOptions {
    /// The folder for the pictures, in place of `out/cards`.
    pub out: Option<PathBuf>,
    /// Whether to paint even the faces that have not changed.
    pub force: bool,
    /// How large the pictures are.
    pub resolution: Resolution,
    /// How far each card continues past its cut.
    pub bleed: Length,
    /// The format of the pictures.
    pub format: Format,
}

/// How large a picture is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Resolution {
    /// So many pixels to the inch.
    Dpi(f64),
    /// So many pixels wide, with any bleed.
    Width(u32),
}

impl Default for Resolution {
    fn default() -> Self {
        Self::Dpi(DPI)
    }
}

/// Paints faces into one output folder.
struct Painter<'a> {
    options: &'a RenderOptions,
    rasterizer: Rasterizer,
    output: Output,
}

/// What came of painting one card.
#[derive(Default)]
struct Painted {
    files: Vec<FileReport>,
    problems: Vec<Problem>,
    credits: Credits,
}

/// Makes a picture of each face that has changed since it was last rendered.
pub fn render(request: &Request, options: &RenderOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        let folder = options
            .out
            .clone()
            .unwrap_or_else(|| project.out.join("cards"));
        let output = Output::open(project, &folder, Job::Render);
        let mut painter = Painter {
            options,
            rasterizer: Rasterizer::default(),
            output,
        };
        let mut credits = Credits::default();
        each_edition(project, request, report, |game, report| {
            let series = format!("{}.{}", game.edition.suffix(), options.format.extension());
            painter.output.protect(game);
            painter.edition(game, &series, &mut credits, report, progress);
            // A card that failed or was left out has not gone from the game.
            if !request.leaves_cards_out() && !report.has_errors() {
                painter.output.finish_series(&series);
            }
            Ok(())
        });
        if report.cards.iter().any(|card| !card.files.is_empty()) {
            let coverage = if request.leaves_cards_out() {
                Coverage::SomeCards
            } else {
                Coverage::EveryCard
            };
            painter.output.write_credits(&credits, coverage, report);
        }
        painter.output.commit(report);
    })
}

impl Painter<'_> {
    fn edition(
        &self,
        game: &Game,
        series: &str,
        credits: &mut Credits,
        report: &mut Report,
        progress: &dyn Progress,
    ) {
        progress.expect(game.wanted_cards().count());
        for pile in &game.piles {
            let drafter = Drafter::new(game, pile);
            let folder = names::file_stem(&pile.deck.id) + &game.edition.suffix();
            let painted_cards = pile.wanted_cards().with_max_len(1).map(|card| {
                let painted = self.card(&drafter, card, &folder, series);
                progress.card_done();
                (card, painted)
            });
            for (card, painted) in painted_cards.collect::<Vec<_>>() {
                credits.merge(painted.credits);
                report.add_card(game, pile, card, painted.files, painted.problems);
            }
        }
    }

    fn card(&self, drafter: &Drafter<'_>, card: &Card, folder: &str, series: &str) -> Painted {
        let mut drawn = drafter.draw(card, WithBack::IfNamed);
        let mut painted = Painted {
            problems: std::mem::take(&mut drawn.problems),
            ..Painted::default()
        };
        let extension = self.options.format.extension();
        let sides = drawn.cards().enumerate().flat_map(|(position, piece)| {
            [Side::Front, Side::Back].map(|side| (further_number(position), side, side.of(piece)))
        });
        for (further, side, face) in sides {
            let Some(face) = face else {
                continue;
            };
            let stem = stem_of(card, further);
            let file = match side {
                Side::Front => format!("{folder}/{stem}.{extension}"),
                Side::Back => format!("{folder}/{stem}.back.{extension}"),
            };
            match guarded(|| self.face(face, &file, series)) {
                Ok(status) => {
                    let path = shown(&self.output.path(&file));
                    painted.files.push(FileReport {
                        face: side,
                        further,
                        path,
                        hash: face.hash.to_string(),
                        status,
                    });
                    painted.credits.add(face);
                }
                Err(problem) => painted.problems.push(drawn.at_its_cell(problem)),
            }
        }
        painted
    }

    /// Paints one face into `file`, unless that file was made from the same face with the same options.
    fn face(&self, face: &Face, file: &str, series: &str) -> Result<Status> {
        let bleed = self.options.bleed.to_px();
        let whole = face.scene.size.to_rect().inset(bleed).size();
        let scale = match self.options.resolution {
            Resolution::Dpi(dpi) => dpi / DPI,
            Resolution::Width(pixels) => f64::from(pixels) / whole.width,
        };
        let size = (whole * scale).round().max((1.0, 1.0).into());
        let mut key = Digester::default();
        key.text(env!("CARGO_PKG_VERSION"))
            .digest(face.scene.digest())
            .digest(face.hash)
            .numbers(&[scale, bleed]);
        let key = key.finish();
        if !self.options.force && self.output.reuse(file, series, Some(key)) {
            return Ok(Status::Cached);
        }
        let scene = if bleed > 0.0 {
            &artwork(face).in_pixels(scale, size)
        } else {
            &face.scene
        };
        if size.area() > MOST_PIXELS_AT_ONCE as f64 && self.options.format != Format::WebP {
            let written = self.write_in_bands(scene, size, scale * DPI, file)?;
            self.output.add_with_key(written, series, Some(key))?;
            return Ok(Status::Rendered);
        }
        let bitmap = self
            .rasterizer
            .paint(scene, size.width as u32, size.height as u32)?;
        let path = self.output.path(file);
        let bytes = self
            .options
            .format
            .encode(&bitmap, scale * DPI)
            .map_err(|error| store::cannot_write(&path, &error))?;
        self.output
            .write_in_series(file, &bytes, series, Some(key))?;
        Ok(Status::Rendered)
    }

    /// Paints a picture that is too large for memory straight into its PNG or JPEG file.
    fn write_in_bands(
        &self,
        scene: &Scene,
        size: Size,
        dpi: f64,
        file: &str,
    ) -> Result<Unfinished> {
        let width = size.width as u32;
        let height = size.height as u32;
        let bands = self.rasterizer.bands(scene, width, height)?;
        let picture = StripPicture {
            width,
            height,
            is_opaque: scene.has_solid_ground(),
            strips: bands.map(|band| band.map_err(io::Error::other)),
        };
        let (handle, unfinished) = self.output.create(file)?;
        let mut writer = BufWriter::new(handle);
        let written = match self.options.format {
            Format::Jpeg => picture.write_jpeg(dpi, &mut writer),
            _ => picture.write_png(dpi, &mut writer),
        };
        match written
            .and_then(|()| writer.flush())
            .map_err(io::Error::downcast::<Problem>)
        {
            Ok(()) => Ok(unfinished),
            Err(Ok(problem)) => Err(problem),
            Err(Err(error)) => Err(store::cannot_write(&self.output.path(file), &error)),
        }
    }
}

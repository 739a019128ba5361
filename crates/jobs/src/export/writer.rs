//! What the writing of one edition's files needs, whatever the target.

use overhand_game::edition::Game;
use overhand_paint::image::Bitmap;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_project::files::shown;
use overhand_store as store;

use crate::output::Output;
use crate::{Progress, Result};

/// Writes one edition's files, and keeps the list of them for the report.
pub(super) struct Writer<'a> {
    pub game: &'a Game,
    pub output: &'a Output,
    pub progress: &'a dyn Progress,
    pub rasterizer: Rasterizer,
    /// The files for the report's `outputs`, as paths inside the folder. The one to open is the first.
    pub listed: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn new(game: &'a Game, output: &'a Output, progress: &'a dyn Progress) -> Self {
        Self {
            game,
            output,
            progress,
            rasterizer: Rasterizer::default(),
            listed: Vec::new(),
        }
    }

    /// A file's path as reports give it.
    pub fn shown_path(&self, file: &str) -> String {
        shown(&self.output.path(file))
    }

    /// Encodes a picture. `file` only names it in a problem.
    pub fn encode(
        &self,
        picture: &Bitmap,
        format: Format,
        dpi: f64,
        file: &str,
    ) -> Result<Vec<u8>> {
        format
            .encode(picture, dpi)
            .map_err(|error| store::cannot_write(&self.output.path(file), &error))
    }

    /// Writes a file that refers to the others, and lists it ahead of them.
    pub fn write_index(&mut self, file: String, bytes: &[u8]) -> Result<()> {
        self.output.write(&file, bytes)?;
        self.listed.insert(0, file);
        Ok(())
    }
}

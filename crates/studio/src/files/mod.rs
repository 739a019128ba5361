//! Files to and from the page: documents, downloads, uploads, and the start of a game.

mod starting;
mod uploads;

use std::io::{Cursor, Write as _};

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_FILE, LARGEST_JSON};
use overhand_store as store;

pub use uploads::LARGEST_UPLOAD;
pub(crate) use uploads::{WaitingUpload, is_imported};

use crate::protocol::Document;
use crate::{Result, Studio, messages};

/// The folders that jobs write into.
const WRITTEN_FOLDERS: [&str; 8] = [
    "out",
    "state",
    "designs",
    "originals",
    "schemas",
    "templates",
    "frames",
    "fonts",
];

impl Document {
    /// The document of a file that has these bytes, or that does not exist.
    pub(crate) fn of(file: &str, bytes: Option<&[u8]>) -> Self {
        let mut document = Self {
            file: file.to_owned(),
            text: None,
            hash: None,
            json: None,
        };
        if let Some(bytes) = bytes {
            document.text = overhand_sheet::decode(bytes).map(Into::into);
            document.hash = Some(Digest::of(bytes).to_string());
            if let Ok(json) = overhand_json::parse(file, bytes) {
                document.json = Some(json.to_value());
            }
        }
        document
    }
}

impl Studio {
    /// A text file of the game, which need not exist.
    pub fn document(&self, file: &str) -> Result<Document> {
        let path = store::inside(&self.root, file)?;
        if !store::exists(&path) {
            return Ok(Document::of(file, None));
        }
        let bytes = store::read(&path, file, LARGEST_JSON)?;
        Ok(Document::of(file, Some(&bytes)))
    }

    /// The bytes of a file of the game.
    pub fn file(&self, file: &str) -> Result<Vec<u8>> {
        store::read(&store::inside(&self.root, file)?, file, LARGEST_FILE)
    }

    /// A folder as a ZIP. For a folder of results it holds only the last job's files, and that job must have the id
    /// `job`, unless this is empty.
    pub fn zip(&self, folder: &str, job: &str) -> Result<Vec<u8>> {
        let path = store::inside(&self.root, folder)?;
        let failed = |error: std::io::Error| store::cannot_write(&path, &error);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for file in self.files_to_zip(folder, job)? {
            let bytes = self.file(&format!("{folder}/{file}"))?;
            zip.start_file(&file, options)
                .map_err(|error| failed(error.into()))?;
            zip.write_all(&bytes).map_err(failed)?;
        }
        let written = zip.finish().map_err(|error| failed(error.into()))?;
        Ok(written.into_inner())
    }

    fn files_to_zip(&self, folder: &str, job: &str) -> Result<Vec<String>> {
        let path = store::inside(&self.root, folder)?;
        let files = if folder.split('/').next() == Some("out") {
            overhand_jobs::last_result(&path, job).ok_or_else(|| {
                Problem::error(Kind::MissingFile, messages::results_gone(folder))
                    .hint(messages::make_them_again())
            })?
        } else {
            let mut files = store::tree(&path);
            files.retain(|file| !path.join(file).is_symlink());
            files
        };
        if files.is_empty() {
            let wording = messages::empty_folder(folder);
            return Err(Problem::error(Kind::MissingFile, wording));
        }
        let size: u64 = files.iter().map(|file| store::size(&path.join(file))).sum();
        if size > LARGEST_FILE {
            let wording = messages::folder_too_large(folder, LARGEST_FILE >> 20);
            return Err(Problem::error(Kind::TooLarge, wording).hint(messages::open_in_folder()));
        }
        Ok(files)
    }

    /// Refuses a link to a folder in any place that jobs write to, since they would follow it out of the game.
    pub(crate) fn check_results_stay_inside(&self) -> Result<()> {
        for folder in WRITTEN_FOLDERS {
            self.check_is_no_linked_folder(folder)?;
            let Ok(path) = store::inside(&self.root, folder) else {
                continue;
            };
            for file in store::tree(&path) {
                self.check_is_no_linked_folder(&format!("{folder}/{file}"))?;
            }
        }
        self.check_is_no_linked_folder(".overhand")
    }

    fn check_is_no_linked_folder(&self, name: &str) -> Result<()> {
        let path = self.root.join(name);
        if path.is_symlink() && store::is_folder(&path) {
            let problem = Problem::error(Kind::NotAllowed, messages::linked_folder(name))
                .hint(messages::use_a_real_folder())
                .at(Place::file(name));
            return Err(problem);
        }
        Ok(())
    }
}

/// The names to try for a new file: `cards.csv`, `cards-2.csv`, and so on.
pub(crate) fn numbered_names(file: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let numbered = (2..1000).map(move |number| format!("{stem}-{number}.{extension}"));
    std::iter::once(file.to_owned()).chain(numbered)
}

use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use tempfile::TempDir;

use super::Picture;

pub struct Pdf {
    pub path: PathBuf,
    /// Keeps the file from being removed.
    pub(super) _folder: Rc<TempDir>,
}

#[derive(Debug)]
pub struct Word {
    pub text: String,
    /// In points from the top left: left, top, right, bottom.
    pub area: [f64; 4],
}

impl Pdf {
    /// Runs a reader, with `FILE` among its arguments, and fails on the least complaint.
    #[track_caller]
    pub fn read_with(&self, line: &str) -> String {
        let mut words = line
            .split(' ')
            .map(|word| word.replace("FILE", self.path.to_str().unwrap()));
        let output = Command::new(words.next().unwrap()).args(words).output();
        let output = output
            .unwrap_or_else(|error| panic!("{line}: {error}; scripts/test installs the readers"));
        let said = String::from_utf8_lossy(&output.stderr);
        // MuPDF reports its progress there, and what its own build lacks.
        let is_chatter =
            |line: &str| line.starts_with("page ") || line.contains("ICC support is not available");
        assert!(
            output.status.success() && said.lines().all(is_chatter),
            "{line}: {said}"
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Has four independent programs read every page.
    #[track_caller]
    pub fn assert_sound(&self) {
        self.read_with("qpdf --check FILE");
        self.read_with("pdftoppm -r 12 FILE");
        self.read_with("mutool draw -r 12 -F pnm -o FILE.pnm FILE");
        assert_eq!(
            self.read_with("gs -q -dNOPAUSE -dBATCH -dPDFSTOPONWARNING -sDEVICE=nullpage FILE"),
            ""
        );
        for font in self.read_with("pdffonts FILE").lines().skip(2) {
            assert!(
                font.contains("yes yes yes"),
                "not embedded, subset and searchable: {font}"
            );
        }
    }

    pub fn pages(&self) -> usize {
        self.read_with("qpdf --show-npages FILE")
            .trim()
            .parse()
            .unwrap()
    }

    pub fn text(&self) -> String {
        self.read_with("pdftotext -raw FILE -")
    }

    /// Pages count from 1.
    pub fn words(&self, page: usize) -> Vec<Word> {
        let listing = self.read_with(&format!("pdftotext -bbox -f {page} -l {page} FILE -"));
        let words = listing
            .lines()
            .filter(|line| line.contains("<word "))
            .map(|line| {
                let pieces: Vec<&str> = line.split('"').collect();
                let text = pieces[8]
                    .trim_start_matches('>')
                    .trim_end_matches("</word>")
                    .to_owned();
                Word {
                    text,
                    area: [1, 3, 5, 7].map(|at| pieces[at].parse().unwrap()),
                }
            });
        words.collect()
    }

    /// `MediaBox`, `TrimBox` or `BleedBox`, in points.
    pub fn page_box(&self, page: usize, name: &str) -> [f64; 4] {
        let facts = self.read_with(&format!("pdfinfo -box -f {page} -l {page} FILE"));
        let (_, numbers) = facts.split_once(&format!("{name}:")).unwrap();
        let mut numbers = numbers
            .split_whitespace()
            .map(|number| number.parse().unwrap());
        std::array::from_fn(|_| numbers.next().unwrap())
    }

    /// As Poppler paints it.
    pub fn page(&self, page: usize, dpi: u32) -> Picture {
        self.read_with(&format!(
            "pdftoppm -png -singlefile -r {dpi} -f {page} -l {page} FILE FILE"
        ));
        Picture::read(&self.path.with_extension("pdf.png"))
    }

    /// The columns of `pdfimages -list` for each image shown.
    pub fn images(&self) -> Vec<Vec<String>> {
        let listing = self.read_with("pdfimages -list FILE");
        listing
            .lines()
            .skip(2)
            .map(|line| line.split_whitespace().map(str::to_owned).collect())
            .collect()
    }

    /// The file with its streams unpacked.
    pub fn source(&self) -> String {
        self.read_with("qpdf --qdf --object-streams=disable FILE -")
    }
}

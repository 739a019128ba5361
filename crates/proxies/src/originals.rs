//! Scryfall's art, scans and symbols. A game's folder keeps its own copies, which outlive the cache.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_fetch::scryfall::Scryfall;
use overhand_game::frames::Symbols;
use overhand_magic::{Design, ImageKind, Snapshot, symbols};
use overhand_problem::{Kind, Level, Problem};
use overhand_project::files::{LARGEST_FILE, PICTURE_EXTENSIONS, has_extension};
use overhand_project::{Need, Project, names};
use overhand_store as store;

use super::designs::Kept;
use super::source::Source;
use crate::{Result, messages};

const FOLDER: &str = "originals";

pub(super) struct Originals<'a> {
    project: &'a Project,
    pub symbols: Symbols,
}

/// A link, and the file that a game keeps it as.
type Wish = (String, String);

fn file_of(card: &Snapshot, face: usize, kind: ImageKind, url: &str) -> String {
    let path = url.split('?').next().unwrap_or_default();
    let extension = PICTURE_EXTENSIONS
        .iter()
        .find(|one| has_extension(path, &[one]))
        .unwrap_or(&"jpg");
    let name = [
        &names::slug(&card.name),
        &names::slug(&format!("{} {}", card.set, card.collector_number)),
    ];
    let (side, kind) = (
        if face > 0 { ".back" } else { "" },
        if kind == ImageKind::Art {
            "art"
        } else {
            "scan"
        },
    );
    format!("{FOLDER}/{}-{}{side}.{kind}.{extension}", name[0], name[1])
}

/// The files that a game keeps of a card's own pictures.
pub fn original_files(card: &Snapshot) -> impl Iterator<Item = String> {
    card.with_meld().flat_map(|card| {
        card.images()
            .map(move |(face, kind, url)| file_of(card, face, kind, url))
    })
}

fn symbol_file(code: &str) -> String {
    format!("{FOLDER}/symbols/{code}.svg")
}

impl<'a> Originals<'a> {
    /// A bare decklist gets what it lacks; a folder only what its new cards need, unless the job asks for more.
    /// Scans are wanted by every folder, and by a bare decklist that `needs_scans`.
    pub fn gather(
        project: &'a Project,
        designs: &[&Kept],
        source: &Source,
        (need, needs_scans): (Need, bool),
        problems: &mut Vec<Problem>,
    ) -> Self {
        let is_bare = project.bare_file.is_some();
        let cards = || {
            designs
                .iter()
                .flat_map(|kept| kept.design.data.with_meld().map(|card| (card, kept.is_new)))
        };
        let due = || {
            cards()
                .filter(|(_, is_new)| *is_new || need >= Need::Missing)
                .map(|(card, _)| card)
        };
        let is_online = due().next().is_some() && source.may_go_online();
        let codes: BTreeSet<String> = cards()
            .flat_map(|(card, _)| card.texts())
            .flat_map(symbols::codes_in)
            .collect();

        // Our own symbols serve where these cannot be had.
        let links = Scryfall::default()
            .symbols(is_online)
            .unwrap_or_default()
            .into_iter();
        let links =
            links.filter_map(|(written, url)| Some((symbols::codes_in(&written).next()?, url)));
        let links: BTreeMap<String, String> =
            links.filter(|(code, _)| codes.contains(code)).collect();
        let mut originals = Self::at_hand_in(project);
        let mut failures = Vec::new();
        if due().next().is_some() {
            source.report_progress(0, due().count());
            originals.get(
                links
                    .iter()
                    .map(|(code, url)| (url.clone(), symbol_file(code)))
                    .collect(),
                is_online,
            );
            let pictures = due().flat_map(|card| {
                let wanted = card
                    .images()
                    .filter(|(_, kind, _)| !is_bare || (*kind == ImageKind::Scan) == needs_scans);
                wanted.map(|(face, kind, url)| (url.to_owned(), file_of(card, face, kind, url)))
            });
            failures = originals.get(pictures.collect(), is_online);
        }
        source.report_progress(0, 0);
        let at_hand = |code: &String| {
            originals.at_hand(links.get(code).map_or("", |url| url), symbol_file(code))
        };
        originals.symbols = Arc::new(
            codes
                .iter()
                .filter_map(|code| Some((code.clone(), at_hand(code)?)))
                .collect(),
        );

        let count = designs
            .iter()
            .filter(|kept| originals.lacks_art(&kept.design))
            .count();
        if let Some(failure) = failures.first() {
            let problem = Problem::warning(
                Kind::MissingImage,
                messages::pictures_did_not_come(failure.wording().clone()),
            );
            let problem = problem.with_fact("count", count);
            problems.push(problem.hint(messages::fetch_when_online()));
        } else if count > 0 && need > Need::Names && !needs_scans {
            // A bulk file has no pictures, and a look-up that has not ended has said so itself.
            let is_expected = source.is_bulk()
                || problems
                    .iter()
                    .any(|problem| problem.kind == Kind::CannotFetch);
            let level = if is_expected {
                Level::Note
            } else {
                Level::Warning
            };
            let wording = messages::stand_ins_shown(count);
            let problem = Problem::new(level, Kind::MissingImage, wording);
            problems.push(problem.hint(messages::fetch_when_online()));
        }
        originals
    }

    /// Tells whether a face shows a stand-in for art that Scryfall has.
    fn lacks_art(&self, design: &Design) -> bool {
        let card = &design.data;
        // The halves of a split card share one picture.
        let halves = if card.layout == "split" {
            card.faces.len()
        } else {
            1
        };
        card.images().any(|(face, kind, _)| {
            let is_replaced = (face..face + halves).all(|face| design.has_own_art(face));
            kind == ImageKind::Art && !is_replaced && self.image(card, face, kind).is_none()
        })
    }

    pub fn at_hand_in(project: &'a Project) -> Self {
        Self {
            project,
            symbols: Symbols::default(),
        }
    }

    /// Gives the failures.
    fn get(&self, mut wishes: Vec<Wish>, is_online: bool) -> Vec<Problem> {
        wishes.retain(|(url, file)| {
            overhand_fetch::is_url(url) && self.at_hand(url, file.clone()).is_none()
        });
        let urls: Vec<&str> = wishes
            .iter()
            .map(|(url, _)| &**url)
            .filter(|_| is_online)
            .collect();
        let mut failures = overhand_fetch::all(&urls);
        if self.project.bare_file.is_none() {
            failures.extend(wishes.iter().filter_map(|wish| self.keep(wish).err()));
            self.project.folder.list_again();
        }
        failures
    }

    fn keep(&self, (url, file): &Wish) -> Result<()> {
        let Some(cached) = overhand_fetch::cached(url) else {
            return Ok(());
        };
        store::write(
            &store::inside(self.project.folder.root(), file)?,
            &store::read(&cached, url, LARGEST_FILE)?,
        )
    }

    fn at_hand(&self, url: &str, file: String) -> Option<String> {
        match self.project.bare_file {
            Some(_) => overhand_fetch::cached(url).map(|_| url.to_owned()),
            None => store::exists(&self.project.folder.root().join(&file)).then_some(file),
        }
    }

    pub fn image(&self, card: &Snapshot, face: usize, kind: ImageKind) -> Option<String> {
        let (.., url) = card
            .images()
            .find(|image| (image.0, image.1) == (face, kind))?;
        self.at_hand(url, file_of(card, face, kind, url))
    }
}

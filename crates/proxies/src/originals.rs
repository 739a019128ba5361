//! Scryfall's art, scans and symbols. A game's folder keeps its own copies, which outlive the cache.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_fetch::scryfall::Scryfall;
use overhand_game::frames::Symbols;
use overhand_magic::pack::ORIGINAL;
use overhand_magic::{Design, ImageKind, Snapshot, symbols};
use overhand_problem::{Kind, Level, Problem};
use overhand_project::files::{LARGEST_FILE, PICTURE_EXTENSIONS, has_extension};
use overhand_project::{Need, Project, Request, names};
use overhand_store as store;

use crate::designs::DesignEntry;
use crate::source::Source;
use crate::{Result, messages};

const FOLDER: &str = "originals";

/// A picture or a symbol of Scryfall's.
struct Original {
    url: String,
    /// The file that a game's folder keeps it as.
    file: String,
}

impl Original {
    fn picture(card: &Snapshot, face: usize, kind: ImageKind, url: &str) -> Self {
        let name = names::slug(&card.name);
        let printing = names::slug(&format!("{} {}", card.set, card.collector_number));
        let side = if face > 0 { ".back" } else { "" };
        let kind = match kind {
            ImageKind::Art => "art",
            ImageKind::Scan => "scan",
        };
        let path = url.split('?').next().unwrap_or_default();
        let extension = PICTURE_EXTENSIONS
            .iter()
            .find(|extension| has_extension(path, &[extension]))
            .unwrap_or(&"jpg");
        Self {
            url: url.to_owned(),
            file: format!("{FOLDER}/{name}-{printing}{side}.{kind}.{extension}"),
        }
    }

    fn symbol(code: &str, url: &str) -> Self {
        Self {
            url: url.to_owned(),
            file: format!("{FOLDER}/symbols/{code}.svg"),
        }
    }

    /// The name by which a template can use it, if it has been fetched. A bare decklist uses the cached link.
    fn name_if_present(&self, project: &Project) -> Option<&str> {
        if project.bare_file.is_some() {
            if overhand_fetch::cached(&self.url).is_some() {
                return Some(&self.url);
            }
        } else if store::exists(&project.folder.root().join(&self.file)) {
            return Some(&self.file);
        }
        None
    }

    /// Copies it into the game's folder, if the cache has it.
    fn copy_from_cache(&self, project: &Project) -> Result<()> {
        let Some(cached) = overhand_fetch::cached(&self.url) else {
            return Ok(());
        };
        let path = store::inside(project.folder.root(), &self.file)?;
        store::write(&path, &store::read(&cached, &self.url, LARGEST_FILE)?)
    }
}

/// The files that a game keeps of a card's own pictures.
pub fn original_files(card: &Snapshot) -> impl Iterator<Item = String> {
    let mut files = Vec::new();
    for card in card.with_meld() {
        for (face, kind, url) in card.images() {
            files.push(Original::picture(card, face, kind, url).file);
        }
    }
    files.into_iter()
}

/// The name by which a template can use one of a card's pictures, if it has been fetched.
pub(crate) fn image(
    project: &Project,
    card: &Snapshot,
    face: usize,
    kind: ImageKind,
) -> Option<String> {
    let (_, _, url) = card
        .images()
        .find(|&(its_face, its_kind, _)| its_face == face && its_kind == kind)?;
    let picture = Original::picture(card, face, kind, url);
    picture.name_if_present(project).map(str::to_owned)
}

/// Fetches the pictures and symbols of the designs' cards, and gives the symbols that are at hand.
///
/// Only the cards that were looked up in this load are fetched for, unless the request asks for what is missing.
pub(crate) fn gather(
    project: &Project,
    request: &Request,
    designs: &[&DesignEntry],
    source: &Source,
    problems: &mut Vec<Problem>,
) -> Symbols {
    let keeps_pictures = project.bare_file.is_none() || request.need != Need::Facts;
    let mut due_cards = Vec::new();
    let mut codes = BTreeSet::new();
    for entry in designs {
        for card in entry.design.data.with_meld() {
            codes.extend(card.texts().flat_map(symbols::codes_in));
            if (entry.is_new && keeps_pictures) || request.need >= Need::Missing {
                due_cards.push(card);
            }
        }
    }
    let fetcher = Fetcher {
        project,
        is_online: !due_cards.is_empty() && source.may_go_online(),
    };
    let links = fetcher.symbol_links(&codes);
    let mut failures = Vec::new();
    if !due_cards.is_empty() {
        source.report_progress(0, due_cards.len());
        let symbols = links.iter().map(|(code, url)| Original::symbol(code, url));
        // A symbol that does not come is no problem, since the built-in one serves in its place.
        fetcher.fetch(symbols.collect());
        failures = fetcher.fetch(wanted_pictures(project, request, &due_cards));
    }
    source.report_progress(0, 0);

    let stand_ins = designs
        .iter()
        .filter(|entry| lacks_art(project, &entry.design))
        .count();
    if let Some(failure) = failures.first() {
        let wording = messages::pictures_did_not_come(failure.wording().clone());
        let warning = Problem::warning(Kind::MissingImage, wording)
            .with_fact("count", stand_ins)
            .hint(messages::fetch_when_online());
        problems.push(warning);
    } else if stand_ins > 0 && request.need > Need::Facts && !prints_scans(request) {
        problems.push(stand_ins_problem(stand_ins, source, problems));
    }
    present_symbols(project, &codes, &links)
}

struct Fetcher<'a> {
    project: &'a Project,
    /// Whether it may use the network, and not only the cache.
    is_online: bool,
}

impl Fetcher<'_> {
    /// The link of each of these symbols that Scryfall has, by its code.
    fn symbol_links(&self, codes: &BTreeSet<String>) -> BTreeMap<String, String> {
        let listed = Scryfall::default().symbols(self.is_online);
        let mut links = BTreeMap::new();
        for (written, url) in listed.unwrap_or_default() {
            if let Some(code) = symbols::codes_in(&written).next()
                && codes.contains(&code)
            {
                links.insert(code, url);
            }
        }
        links
    }

    /// Fetches those that are not at hand, and gives the failures.
    fn fetch(&self, mut originals: Vec<Original>) -> Vec<Problem> {
        let project = self.project;
        originals.retain(|original| {
            overhand_fetch::is_url(&original.url) && original.name_if_present(project).is_none()
        });
        let mut failures = Vec::new();
        if self.is_online {
            let urls: Vec<&str> = originals.iter().map(|original| &*original.url).collect();
            failures = overhand_fetch::all(&urls);
        }
        if project.bare_file.is_none() {
            for original in &originals {
                if let Err(failure) = original.copy_from_cache(project) {
                    failures.push(failure);
                }
            }
            project.folder.list_again();
        }
        failures
    }
}

/// Whether the request asks for scans of the real cards in place of frames with art.
fn prints_scans(request: &Request) -> bool {
    request.proxies.style.as_deref() == Some(ORIGINAL)
}

/// A game's folder wants both the art and the scans. A bare decklist wants only the kind that it prints.
fn wanted_pictures(project: &Project, request: &Request, cards: &[&Snapshot]) -> Vec<Original> {
    let printed_kind = if prints_scans(request) {
        ImageKind::Scan
    } else {
        ImageKind::Art
    };
    let mut pictures = Vec::new();
    for card in cards {
        for (face, kind, url) in card.images() {
            if project.bare_file.is_none() || kind == printed_kind {
                pictures.push(Original::picture(card, face, kind, url));
            }
        }
    }
    pictures
}

fn present_symbols(
    project: &Project,
    codes: &BTreeSet<String>,
    links: &BTreeMap<String, String>,
) -> Symbols {
    let present = codes.iter().filter_map(|code| {
        let url = links.get(code).map_or("", String::as_str);
        let symbol = Original::symbol(code, url);
        let name = symbol.name_if_present(project)?;
        Some((code.clone(), name.to_owned()))
    });
    Arc::new(present.collect())
}

/// Whether a face shows a stand-in for art that Scryfall has.
fn lacks_art(project: &Project, design: &Design) -> bool {
    let card = &design.data;
    // The halves of a split card share one picture.
    let faces_per_picture = if card.layout == "split" {
        card.faces.len()
    } else {
        1
    };
    for (face, kind, _) in card.images() {
        let is_replaced = (face..face + faces_per_picture).all(|face| design.has_own_art(face));
        if kind == ImageKind::Art && !is_replaced && image(project, card, face, kind).is_none() {
            return true;
        }
    }
    false
}

/// Says that `count` cards show stand-ins. That is only a note where it is no surprise: a bulk file has no pictures,
/// and a look-up that failed has been reported already.
fn stand_ins_problem(count: usize, source: &Source, reported: &[Problem]) -> Problem {
    let has_failed_to_fetch = reported
        .iter()
        .any(|problem| problem.kind == Kind::CannotFetch);
    let level = if source.is_bulk() || has_failed_to_fetch {
        Level::Note
    } else {
        Level::Warning
    };
    Problem::new(level, Kind::MissingImage, messages::stand_ins_shown(count))
        .hint(messages::fetch_when_online())
}

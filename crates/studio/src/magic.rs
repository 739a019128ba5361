//! What the studio adds for Magic decks: their lines and packs, browsing printings, and clearing out pictures.

use std::collections::HashSet;

use overhand_fetch::scryfall::Scryfall;
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_magic::decklist::{COMMANDER, Entry, Section};
use overhand_magic::pack::LAYOUTS;
use overhand_magic::{ImageKind, Snapshot};
use overhand_problem::{Kind, Problem};
use overhand_project::files::{LARGEST_FILE, has_extension};
use overhand_project::names;
use overhand_proxies as proxies;
use overhand_proxies::{Designs, deck_id, original_files};
use overhand_store as store;
use serde_json::Value;

use super::protocol::{
    DeckView, Edited, ListEntry, ListLine, PackView, Printing, ProxyView, Unused,
};
use super::{Studio, files};
use crate::Result;

const MOST_OFFERED: usize = 20_000;

pub(super) fn proxy_view(card: &Card) -> Option<ProxyView> {
    let (proxy, recipe) = (card.proxy.as_ref()?, card.recipe()?);
    let (data, own) = (
        &recipe.design.data,
        recipe
            .design
            .json
            .members()
            .iter()
            .filter(|member| &*member.key != "data"),
    );
    let costed = if data.layout == "split" {
        &data.faces[..]
    } else {
        &data.faces[..1]
    };
    Some(ProxyView {
        file: recipe.file.clone()?,
        design: own
            .map(|member| (&*member.key, member.value.to_value()))
            .collect(),
        original_name: data.name.clone(),
        face_names: data
            .with_meld()
            .flat_map(|card| &card.faces)
            .map(|face| face.name.clone())
            .collect(),
        oracle_id: data.oracle_id.clone(),
        set: data.set.clone(),
        number: data.collector_number.clone(),
        mana_cost: costed
            .iter()
            .map(|face| &*face.mana_cost)
            .collect::<Vec<_>>()
            .join(" // "),
        mana_value: costed.iter().map(|face| face.mana_value()).sum(),
        colors: "WUBRG"
            .chars()
            .filter(|color| costed.iter().any(|face| face.colors.contains(*color)))
            .collect(),
        language: proxy.language.to_owned(),
        is_two_sided: proxy.second.is_some(),
    })
}

/// A part of a list that has no known card yet still gets its deck.
pub(super) fn add_lines(loaded: &Loaded, decks: &mut Vec<DeckView>) {
    for (settings, file) in loaded
        .game
        .settings
        .decks
        .iter()
        .filter_map(|deck| Some((deck, deck.decklist.as_ref()?)))
    {
        let entries = proxies::in_game(&loaded.project, file).unwrap_or_default();
        let line_ids = proxies::line_ids(&entries);
        for section in [Section::Main, Section::Side, Section::Tokens] {
            let id = deck_id(settings, section);
            let lines = entries
                .iter()
                .zip(0..)
                .filter(|(entry, _)| entry.section == section);
            let lines: Vec<ListLine> = lines
                .map(|(entry, line)| list_line(loaded, &id, entry, line, &line_ids[line as usize]))
                .collect();
            match decks.iter_mut().find(|deck| deck.id == id) {
                Some(deck) => deck.lines = lines,
                None if lines.is_empty() && section != Section::Main => {}
                None => decks.push(DeckView {
                    has_header: false,
                    name: names::title(&id),
                    id,
                    index: settings.index,
                    source: "decklist",
                    file: file.text.clone(),
                    worksheet: None,
                    columns: Vec::new(),
                    cards: Vec::new(),
                    lines,
                }),
            }
        }
    }
}

fn list_line(
    loaded: &Loaded,
    deck: &str,
    Entry {
        copies,
        query,
        section,
        is_commander,
        place,
        ..
    }: &Entry,
    line: u32,
    id: &str,
) -> ListLine {
    let piles = loaded
        .game
        .piles
        .iter()
        .zip(&loaded.keys)
        .filter(|(pile, _)| pile.deck.id == deck);
    let mut cards = piles.flat_map(|(pile, keys)| pile.cards.iter().zip(keys));
    let card = cards
        .find(|(card, _)| {
            card.recipe()
                .is_some_and(|recipe| recipe.is_asked_for_at(place))
        })
        .map(|(_, key)| key.clone());
    let errors = || {
        loaded.problems.iter().filter(|problem| {
            card.is_none() && (problem.is_error() || problem.kind == Kind::CannotFetch)
        })
    };
    let own = errors().find(|problem| problem.place.as_ref() == Some(place));
    let problem = own
        .or_else(|| errors().find(|problem| problem.kind == Kind::CannotFetch))
        .map(Into::into);
    let (name, set, number) = (query.name.clone(), query.set.clone(), query.number.clone());
    ListLine {
        id: id.to_owned(),
        line,
        entry: ListEntry {
            copies: *copies,
            name,
            set,
            number,
            section: if *is_commander {
                COMMANDER
            } else {
                section.name()
            }
            .to_owned(),
        },
        card,
        problem,
    }
}

pub(super) fn pack_views(loaded: &Loaded) -> Vec<PackView> {
    let (catalog, mut seen) = (&loaded.game.catalog, HashSet::new());
    let each = loaded
        .game
        .assets
        .packs
        .all
        .iter()
        .filter(|pack| seen.insert(&pack.id))
        .map(|pack| {
            let has = |layout: &String| catalog.frame(&pack.id, layout, &[]).is_some();
            let (layouts, lacking) = LAYOUTS.split(' ').map(str::to_owned).partition(has);
            PackView {
                id: pack.id.clone(),
                name: pack.name.clone(),
                is_own: catalog
                    .all()
                    .any(|entry| entry.pack.as_ref() == Some(&pack.id) && entry.file.is_some()),
                styles: pack.styles.iter().map(|(style, _)| style.clone()).collect(),
                variants: pack.variants.clone(),
                layouts,
                lacking,
            }
        });
    each.collect()
}

impl Studio {
    pub fn search(&self, words: &str) -> Result<Vec<Printing>> {
        if words.trim().is_empty() {
            Ok(Vec::new())
        } else {
            Ok(self.offer(&Scryfall::default().browse(words)?))
        }
    }

    pub fn printings(&self, oracle_id: &str) -> Result<Vec<Printing>> {
        Ok(self.offer(&Scryfall::default().printings(oracle_id)?))
    }

    fn offer(&self, cards: &[Value]) -> Vec<Printing> {
        let mut offered = self.offered.lock();
        if offered.len() > MOST_OFFERED {
            offered.clear();
        }
        let each = cards.iter().map(|json| {
            let card = Snapshot::with_small_scans(json);
            let [scans, arts] = [ImageKind::Scan, ImageKind::Art].map(|wanted| {
                let addresses =
                    card.images()
                        .filter(|(_, kind, _)| *kind == wanted)
                        .map(|(.., url)| {
                            offered.insert(Scryfall::key(url), url.to_owned());
                            format!("api/magic/image/{}", Scryfall::key(url))
                        });
                addresses.collect()
            });
            Printing {
                set_name: json["set_name"].as_str().unwrap_or_default().to_owned(),
                type_line: card
                    .faces
                    .iter()
                    .map(|face| &*face.type_line)
                    .collect::<Vec<_>>()
                    .join(" // "),
                artist: card.faces[0].artist.clone(),
                oracle_id: card.oracle_id,
                name: card.name,
                set: card.set,
                number: card.collector_number,
                scans,
                arts,
            }
        });
        each.collect()
    }

    /// Only one that a search has offered, so that the page cannot have any other address fetched.
    pub fn offered_image(&self, key: &str) -> Result<Vec<u8>> {
        let url = self.offered.lock().get(key).cloned();
        let url = url.ok_or_else(|| {
            Problem::error(Kind::MissingFile, "there is no picture `{file}`").with("file", key)
        })?;
        store::read(&overhand_fetch::file(&url, false)?, &url, LARGEST_FILE)
    }

    pub fn set_looking_up(&self, is_on: bool) -> Edited {
        self.signals.set_stopped(!is_on);
        self.signals
            .is_wanted
            .store(is_on, std::sync::atomic::Ordering::Relaxed);
        self.edited()
    }

    /// Of the art, only what was imported here can be unused: a template may work out the name of any other.
    pub fn unused(&self) -> Result<Unused> {
        let journal = self.journal.lock();
        let loaded = self.loaded(&self.last_edition())?;
        let files = store::tree(&self.root);
        let is_text = |file: &str| {
            has_extension(file, &["json", "csv", "tsv", "js"]) && !file.starts_with("out/")
        };
        let texts: Vec<Vec<u8>> = files
            .iter()
            .filter(|file| is_text(file))
            .map(|file| self.file(file))
            .collect::<Result<_>>()?;
        let past = journal
            .contents()
            .filter(|(file, _)| is_text(file))
            .map(|(_, bytes)| bytes);
        let texts = texts
            .iter()
            .map(Vec::as_slice)
            .chain(past)
            .filter_map(overhand_sheet::decode);
        let cells = loaded
            .game
            .piles
            .iter()
            .flat_map(|pile| &pile.deck.table.rows)
            .flat_map(|row| &row.cells);
        let texts: Vec<String> = texts
            .map(|text| text.to_lowercase())
            .chain(cells.map(|cell| cell.text.to_lowercase()))
            .collect();

        let mut faults = Vec::new();
        let designs = Designs::read(&loaded.project, &mut faults);
        let kept = designs
            .all
            .iter()
            .flat_map(|kept| original_files(&kept.design.data));
        let seen = self.state.lock().originals.clone();
        let kept: HashSet<String> = kept
            .chain(seen)
            .chain(journal.contents().map(|(file, _)| file.to_owned()))
            .collect();
        let may_go = |file: &str| match file.rsplit_once('/').unwrap_or_default().0 {
            "originals" => !faults.iter().any(Problem::is_error),
            "art" => self
                .file(file)
                .is_ok_and(|bytes| files::is_imported(file, &bytes)),
            _ => false,
        };
        let is_named = |file: &str| {
            let stem = std::path::Path::new(file)
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            kept.contains(file) || texts.iter().any(|text| text.contains(&stem))
        };
        let unused = files.iter().filter(|file| may_go(file) && !is_named(file));
        Ok(Unused {
            files: unused
                .map(|file| (file.clone(), store::size(&self.root.join(file))))
                .collect(),
        })
    }

    /// Gives those that it removed.
    pub fn remove_unused(&self, chosen: &Unused) -> Result<Unused> {
        let mut unused = self.unused()?;
        unused
            .files
            .retain(|(file, _)| chosen.files.iter().any(|(own, _)| own == file));
        for (file, _) in &unused.files {
            store::remove(&store::inside(&self.root, file)?);
        }
        Ok(unused)
    }
}

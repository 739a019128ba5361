//! Decks of Magic proxies: a decklist's lines, each given its card and its design.

mod cards;
mod designs;
mod list;
mod messages;
mod originals;
mod piles;
mod reprints;
mod retheme;
mod roster;
mod source;

use overhand_game::edition::{Decklists, Edition, Game, ListedDecks};
use overhand_game::frames::Packs;
use overhand_magic::decklist::Section;
use overhand_magic::{Design, Query, Snapshot};
use overhand_problem::{Kind, Problem};
use overhand_project::settings::Settings;
use overhand_project::{Project, Request};

pub use cards::{card_of, deck_id};
pub use designs::Designs;
pub use list::{Line, entries, in_game, known_language, line_ids, list_text};
pub use originals::original_files;
pub use retheme::{BORROWED_ART, Retheming, ThemeSheet, nothing_to_retheme};
pub use roster::roster_for_pack;

use originals::Originals;
use roster::{Around, Roster};
use source::Source;

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// Loads one edition of a game, with a deck of proxies for each of its decklists.
///
/// An error is one that leaves nothing to work on. The rest are added to `problems`.
pub fn load_game(
    project: &Project,
    request: &Request,
    edition: &Edition,
    problems: &mut Vec<Problem>,
) -> Result<Game> {
    Game::load(project, request, edition, &Proxies, problems)
}

/// Turns decklists into proxies.
struct Proxies;

impl Decklists for Proxies {
    fn read(
        &self,
        project: &Project,
        request: &Request,
        settings: &Settings,
        language: Option<&str>,
        packs: &Packs,
        problems: &mut Vec<Problem>,
    ) -> Result<ListedDecks> {
        let mut lines = list::read_all(project, request, settings, language, problems)?;
        let is_bare = project.bare_file.is_some();
        let source = Source::new(request, is_bare);
        let mut designs = Designs::read(project, problems);
        let mut roster = Roster::read(project);
        roster.remind(&mut lines, &designs);
        designs.settle(&mut lines, &source, problems);
        problems.extend(
            lines
                .iter()
                .filter_map(|line| other_printing(line, &designs)),
        );
        let mut tokens = tokens_of(&lines, &designs, |line| {
            list::wants_tokens(request, &settings.decks[line.deck])
        });
        designs.settle(&mut tokens, &source, problems);
        add_tokens(&mut lines, tokens, &designs, problems);
        lines.retain(|line| line.design.is_some() || source.is_absent());
        let mut piles = piles::gather(&lines, &designs);
        if !source.is_absent() {
            let is_complete = source.failure().is_none();
            roster.assign(
                &mut piles,
                &lines,
                Around {
                    designs: &designs,
                    settings,
                    is_complete,
                },
            );
        }

        let needs_scans = request.proxies.style.as_deref() == Some(overhand_magic::pack::ORIGINAL);
        let originals = Originals::gather(
            project,
            &designs.used(&lines),
            &source,
            (request.need, needs_scans),
            problems,
        );
        let maker = cards::Maker::new(project, request, settings, packs, &designs)?;
        let decks = maker.decks(&lines, piles, problems);
        Ok(ListedDecks {
            decks,
            languages: designs.languages(),
            symbols: originals.symbols,
        })
    }
}

/// Says so if a line has not got the printing that it names.
fn other_printing(line: &Line, designs: &Designs<'_>) -> Option<Problem> {
    let card = &designs.of(line)?.design.data;
    if line.query.set.is_empty() || line.query.allows(card) {
        return None;
    }
    let printing = |set: &str, number: &str| {
        format!("{} {number}", set.to_uppercase())
            .trim_end()
            .to_owned()
    };
    let note = Problem::note(
        Kind::UnknownCard,
        messages::other_printing_used(
            &printing(&line.query.set, &line.query.number),
            &card.name,
            &printing(&card.set, &card.collector_number),
        ),
    );
    Some(
        note.hint(messages::check_set_and_number())
            .at(line.place.clone()),
    )
}

/// A line for each token, emblem and meld result that the lines' cards make.
fn tokens_of(
    lines: &[Line],
    designs: &Designs<'_>,
    is_wanted: impl Fn(&Line) -> bool,
) -> Vec<Line> {
    let made = |Design { data, .. }: &Design| {
        data.tokens()
            .chain(data.meld_result())
            .collect::<Vec<Query>>()
    };
    let each = lines
        .iter()
        .filter(|line| is_wanted(line))
        .flat_map(|line| {
            let queries = designs
                .of(line)
                .map(|kept| made(&kept.design))
                .unwrap_or_default();
            queries.into_iter().map(|query| line.making(query))
        });
    each.collect()
}

/// One of each, unless the list has it already.
fn add_tokens(
    lines: &mut Vec<Line>,
    tokens: Vec<Line>,
    designs: &Designs<'_>,
    problems: &mut Vec<Problem>,
) {
    let card = |line: &Line| designs.of(line).map(|kept| &kept.design.data);
    for token in tokens {
        let Some(Snapshot {
            id,
            oracle_id,
            name,
            ..
        }) = card(&token)
        else {
            continue;
        };
        let is_same = |line: &Line| {
            line.deck == token.deck && card(line).is_some_and(|own| own.oracle_id == *oracle_id)
        };
        if lines
            .iter()
            .any(|line| line.section == Section::Tokens && is_same(line))
        {
            continue;
        }
        if *id != token.query.id {
            let note = Problem::note(Kind::UnknownCard, messages::token_matched_by_name(name));
            problems.push(
                note.hint(messages::check_the_token())
                    .at(token.place.clone()),
            );
        }
        lines.push(token);
    }
}

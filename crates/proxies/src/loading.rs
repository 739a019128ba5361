//! The steps that turn a game's decklists into decks of proxies.

use overhand_game::edition::{Decklists, Edition, Game, ListedDecks};
use overhand_game::frames::Packs;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::Settings;
use overhand_project::{Project, Request};

use crate::decks::DeckMaker;
use crate::designs::Designs;
use crate::line::Line;
use crate::roster::Roster;
use crate::source::Source;
use crate::{Result, list, messages, originals, piles, tokens};

/// Loads one edition of a game, with a deck of proxies for each of its decklists.
///
/// It fails only when nothing is left to work on. All other problems are added to `problems`.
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
        let source = Source::new(project, request);
        let mut designs = Designs::read(project, problems);
        let mut roster = Roster::read(project);
        roster.recall_designs(&mut lines, &designs);
        designs.assign(&mut lines, &source, problems);
        for line in &lines {
            if let Some(note) = other_printing_note(line, &designs) {
                problems.push(note);
            }
        }

        let mut token_lines = tokens::wanted(&lines, &designs, request, settings);
        designs.assign(&mut token_lines, &source, problems);
        tokens::add(&mut lines, token_lines, &designs, problems);

        if !source.is_absent() {
            lines.retain(|line| line.design.is_some());
        }
        let mut piles = piles::gather(&lines, &designs);
        if !source.is_absent() {
            roster.assign_keys(&mut piles, &lines, &designs, settings, &source);
        }

        let used_designs = designs.used_by(&lines);
        let symbols = originals::gather(project, request, &used_designs, &source, problems);
        let maker = DeckMaker::new(project, request, settings, packs, &designs)?;
        Ok(ListedDecks {
            decks: maker.decks(&lines, piles, problems),
            languages: designs.languages(),
            symbols,
        })
    }
}

/// The note for a line that names one printing and was given another.
fn other_printing_note(line: &Line, designs: &Designs<'_>) -> Option<Problem> {
    let card = designs.card_of(line)?;
    if line.query.set.is_empty() || line.query.allows(card) {
        return None;
    }
    let wanted = printing_name(&line.query.set, &line.query.number);
    let used = printing_name(&card.set, &card.collector_number);
    let wording = messages::other_printing_used(&wanted, &card.name, &used);
    let note = Problem::note(Kind::UnknownCard, wording)
        .hint(messages::check_set_and_number())
        .at(line.place.clone());
    Some(note)
}

/// A printing as players write it, such as `M21 152`. The number may be empty.
fn printing_name(set: &str, number: &str) -> String {
    let name = format!("{} {number}", set.to_uppercase());
    name.trim_end().to_owned()
}

//! The steps that turn a game's decklists into decks of proxies.

use overhand_game::edition::{Decklists, Edition, Game, ListedDecks};
use overhand_game::frames::Packs;
use overhand_problem::Problem;
use overhand_project::settings::Settings;
use overhand_project::{Project, Request};

use crate::decks::DeckMaker;
use crate::designs::Designs;
use crate::roster::Roster;
use crate::source::Source;
use crate::{Result, list, originals, piles, substitutes, tokens};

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
            if let Some(card) = designs.card_of(line) {
                problems.extend(substitutes::problem(line, card));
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

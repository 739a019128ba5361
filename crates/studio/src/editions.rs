//! Keeps the editions that the page looks at loaded, and loads each again after a file has changed.

use std::collections::HashSet;
use std::sync::Arc;

use overhand_game::edition::{Edition, Game};
use overhand_game::loaded::Loaded;
use overhand_problem::Problem;
use overhand_project::{Project, Request};
use overhand_proxies::{load_game, original_files};

use crate::protocol::{EditionName, ProblemView};
use crate::signals::Network;
use crate::{Result, Studio};

/// One person does not switch between more editions than this.
const MOST_EDITIONS: usize = 3;

/// The editions that are kept loaded.
#[derive(Default)]
pub(crate) struct Editions {
    /// Grows whenever a file has changed.
    pub generation: u64,
    /// In the order in which they were last asked for.
    pub open: Vec<OpenEdition>,
    /// The files of every printing that has been in the game, which an undo may bring back.
    pub originals: HashSet<String>,
}

/// One edition, as the files had it in one generation.
#[derive(Clone)]
pub(crate) struct OpenEdition {
    pub name: EditionName,
    pub generation: u64,
    /// The project of the last attempt to load it. Its files are the ones that are watched.
    pub project: Option<Arc<Project>>,
    /// The last load that succeeded.
    pub loaded: Option<Arc<Loaded>>,
    /// Why the last attempt failed, if it did.
    pub faults: Vec<Problem>,
    /// The last check of its cards, which may be of an earlier generation.
    pub check: Option<Check>,
}

/// What a check of every card has found.
#[derive(Clone)]
pub(crate) struct Check {
    pub generation: u64,
    pub problems: Arc<Vec<ProblemView>>,
}

impl OpenEdition {
    /// Whether it has cards that have not been checked as they now are.
    pub fn needs_check(&self) -> bool {
        let checked = self.check.as_ref().map(|check| check.generation);
        self.loaded.is_some() && checked != Some(self.generation)
    }
}

impl Editions {
    /// Removes an edition from the list, and gives it.
    fn take(&mut self, name: &EditionName) -> Option<OpenEdition> {
        let index = self.open.iter().position(|open| open.name == *name)?;
        Some(self.open.remove(index))
    }

    fn remember_originals(&mut self, game: &Game) {
        for (_, card) in game.wanted_cards() {
            if let Some(recipe) = card.recipe() {
                self.originals.extend(original_files(&recipe.design.data));
            }
        }
    }
}

impl Studio {
    /// Marks every edition as out of date, and tells the page.
    pub(crate) fn invalidate(&self) {
        self.editions.lock().generation += 1;
        self.signals.raise_revision();
    }

    /// An edition, which is loaded again first if a file is known to have changed.
    pub(crate) fn edition(&self, name: &EditionName) -> OpenEdition {
        let mut editions = self.editions.lock();
        let edition = match editions.take(name) {
            Some(edition) if edition.generation == editions.generation => edition,
            outdated => self.load(name, outdated, &mut editions),
        };
        editions.open.push(edition.clone());
        if editions.open.len() > MOST_EDITIONS {
            editions.open.remove(0);
        }
        edition
    }

    /// The last load of an edition that succeeded, or else why none has.
    pub(crate) fn loaded(&self, name: &EditionName) -> Result<Arc<Loaded>> {
        let mut edition = self.edition(name);
        match edition.loaded {
            Some(loaded) => Ok(loaded),
            None => Err(edition.faults.swap_remove(0)),
        }
    }

    /// The edition that was asked for last.
    pub(crate) fn last_edition(&self) -> EditionName {
        match self.editions.lock().open.last() {
            Some(edition) => edition.name.clone(),
            None => EditionName::default(),
        }
    }

    /// The editions that have been loaded since the last known change.
    pub(crate) fn current_editions(&self) -> Vec<OpenEdition> {
        let editions = self.editions.lock();
        let mut current = editions.open.clone();
        current.retain(|edition| edition.generation == editions.generation);
        current
    }

    /// Invalidates the editions if a file has changed since they were loaded. Gives whether one had.
    pub(crate) fn notice_changes(&self) -> bool {
        for edition in self.current_editions() {
            let has_changed = match &edition.project {
                Some(project) => project.folder.has_changed(),
                None => self.has_game(),
            };
            if has_changed {
                self.invalidate();
                return true;
            }
        }
        false
    }

    /// Fetches the game's linked sheets again, and gives a warning for each of which only an older copy can be had.
    pub(crate) fn refresh_links(&self) -> Vec<Problem> {
        // One fetch serves every edition that reads the same links.
        let Some(project) = self.edition(&self.last_edition()).project else {
            return Vec::new();
        };
        let refreshed = project.links.refresh();
        if refreshed.has_changed {
            self.invalidate();
        }
        refreshed.warnings
    }

    /// Loads an edition. If its files are broken, it keeps the game of the `outdated` one.
    fn load(
        &self,
        name: &EditionName,
        outdated: Option<OpenEdition>,
        editions: &mut Editions,
    ) -> OpenEdition {
        let mut edition = OpenEdition {
            name: name.clone(),
            generation: editions.generation,
            project: None,
            loaded: None,
            faults: Vec::new(),
            check: None,
        };
        if let Some(outdated) = outdated {
            edition.loaded = outdated.loaded;
            edition.check = outdated.check;
        }
        match self.read_files(&mut edition, editions) {
            Ok(()) => {}
            Err(problem) if name.variant.is_some() && problem.args.contains_key("variant") => {
                // The variant has been removed while a page still shows it.
                let without_variant = EditionName {
                    language: name.language.clone(),
                    variant: None,
                };
                edition = self.load(&without_variant, None, editions);
                edition.name = name.clone();
            }
            Err(problem) => edition.faults.push(problem),
        }
        edition
    }

    /// Fills in an edition's project and game, as far as its files can be read.
    fn read_files(&self, edition: &mut OpenEdition, editions: &mut Editions) -> Result<()> {
        let request = Request {
            is_for_editing: true,
            ..self.request(Network::Deferred)
        };
        let project = Arc::new(Project::open(&request)?);
        edition.project = Some(project.clone());
        let mut problems = Vec::new();
        let wanted = Edition::from(&edition.name);
        let game = load_game(&project, &request, &wanted, &mut problems)?;
        editions.remember_originals(&game);

        let previous = edition.loaded.as_deref();
        if previous.is_some_and(|previous| previous.outlasts(&game, &problems)) {
            problems.retain(Problem::is_error);
            edition.faults = problems;
        } else {
            edition.loaded = Some(Arc::new(Loaded::new(project, game, problems, previous)));
        }
        Ok(())
    }
}

impl From<&EditionName> for Edition {
    fn from(name: &EditionName) -> Self {
        Self {
            language: name.language.clone(),
            variant: name.variant.clone(),
        }
    }
}

//! A game that is open in the studio: kept loaded, drawn on request, edited through one journal, and watched.

mod art_layers;
mod background;
mod drawing;
mod editing;
mod files;
mod hud;
mod magic;
mod pictures;
mod playtest;
mod problems;
pub mod protocol;
mod signals;
mod tasks;
mod view;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_game::edition::Edition;
use overhand_game::identity::Note;
use overhand_game::loaded::Loaded;
use overhand_problem::Problem;
use overhand_project::files::GAME_FILE;
use overhand_project::{Project, Request};
use overhand_proxies::{load_game, original_files};
use overhand_store::{self as store, Journal};
use parking_lot::Mutex;

use crate::problems::placed_problem;
use crate::view::game_view;

pub use editing::should_wait;
pub use files::LARGEST_UPLOAD;
pub use overhand_store::Direction;
use signals::{Handle, Signals};

use protocol::{Checked, EditionName, Opening, ProblemView, Pulse};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// More than one person looks at in turn.
const MOST_EDITIONS: usize = 3;

pub struct Studio {
    root: PathBuf,
    signals: Arc<Signals>,
    /// Whoever needs both takes this first.
    journal: Mutex<Journal<Note>>,
    state: Mutex<State>,
    pictures: pictures::Pictures,
    memory: Mutex<drawing::Memory>,
    /// The addresses of the pictures of printings that have been shown, by their keys.
    offered: Mutex<HashMap<String, String>>,
    stage: Mutex<Option<Arc<hud::Stage>>>,
    one_task: Mutex<()>,
    last_asked: Mutex<Option<std::time::Instant>>,
}

#[derive(Default)]
struct State {
    /// Grows whenever a file has changed.
    generation: u64,
    /// The one asked for last comes last.
    editions: Vec<Slot>,
    /// The files of every printing that has been in the game, which an undo may bring back.
    originals: HashSet<String>,
}

#[derive(Clone)]
struct Slot {
    name: EditionName,
    generation: u64,
    /// That of the last try, whose files are watched.
    project: Option<Arc<Project>>,
    /// The last that could be read whole.
    loaded: Option<Arc<Loaded>>,
    /// Why a later one could not.
    faults: Vec<Problem>,
    /// With the generation that was checked.
    checked: Option<(u64, Arc<Vec<ProblemView>>)>,
}

impl Studio {
    /// `listener` hears each new pulse, from any thread.
    pub fn open(folder: &Path, listener: impl Fn(&Pulse) + Send + Sync + 'static) -> Arc<Self> {
        let root = store::absolute(folder);
        store::sweep(&root);
        let studio = Arc::new(Self {
            signals: Arc::new(Signals::new(Box::new(listener))),
            journal: Mutex::new(Journal::new(&root)),
            state: Mutex::default(),
            pictures: pictures::Pictures::default(),
            memory: Mutex::default(),
            offered: Mutex::default(),
            stage: Mutex::default(),
            one_task: Mutex::default(),
            last_asked: Mutex::default(),
            root,
        });
        background::start(&studio);
        studio
    }

    fn has_game(&self) -> bool {
        store::exists(&self.root.join(GAME_FILE))
    }

    fn request(&self, may_fetch: bool) -> Request {
        Request {
            live: Some(Arc::new(Handle {
                signals: self.signals.clone(),
                may_fetch,
            })),
            ..Request::new(self.root.join(GAME_FILE))
        }
    }

    fn invalidate(&self) {
        self.state.lock().generation += 1;
        self.signals.change(|pulse| pulse.revision += 1);
    }

    /// The edition as the files now have it, as far as is known.
    fn slot(&self, name: &EditionName) -> Slot {
        let mut state = self.state.lock();
        let old = state
            .editions
            .iter()
            .position(|slot| slot.name == *name)
            .map(|at| state.editions.remove(at));
        let slot = match old {
            Some(slot) if slot.generation == state.generation => slot,
            old => self.load(name, old, &mut state),
        };
        state.editions.push(slot.clone());
        let spare = state.editions.len().saturating_sub(MOST_EDITIONS);
        state.editions.drain(..spare);
        slot
    }

    fn load(&self, name: &EditionName, old: Option<Slot>, state: &mut State) -> Slot {
        let (previous, checked) = old.map(|old| (old.loaded, old.checked)).unwrap_or_default();
        let request = Request {
            is_for_editing: true,
            ..self.request(false)
        };
        let edition = name.into();
        let (project, mut problems) = (Project::open(&request).map(Arc::new), Vec::new());
        let game = project.clone().and_then(|project| {
            Ok((
                load_game(&project, &request, &edition, &mut problems)?,
                project,
            ))
        });
        if name.variant.is_some()
            && game
                .as_ref()
                .is_err_and(|problem| problem.args.contains_key("variant"))
        {
            // It has been removed while a page still shows it.
            return Slot {
                name: name.clone(),
                ..self.load(
                    &EditionName {
                        variant: None,
                        ..name.clone()
                    },
                    None,
                    state,
                )
            };
        }
        let cards = game.iter().flat_map(|(game, _)| game.wanted_cards());
        state.originals.extend(
            cards
                .filter_map(|(_, card)| card.recipe())
                .flat_map(|recipe| original_files(&recipe.design.data)),
        );
        let (loaded, faults) = match game {
            Ok((game, _))
                if previous
                    .as_ref()
                    .is_some_and(|previous| previous.outlasts(&game, &problems)) =>
            {
                (
                    previous,
                    problems.into_iter().filter(Problem::is_error).collect(),
                )
            }
            Ok((game, project)) => (
                Some(Arc::new(Loaded::new(
                    project,
                    game,
                    problems,
                    previous.as_deref(),
                ))),
                Vec::new(),
            ),
            Err(problem) => (previous, vec![problem]),
        };
        Slot {
            name: name.clone(),
            generation: state.generation,
            project: project.ok(),
            loaded,
            faults,
            checked,
        }
    }

    fn loaded(&self, name: &EditionName) -> Result<Arc<Loaded>> {
        let Slot {
            loaded, mut faults, ..
        } = self.slot(name);
        loaded.ok_or_else(|| faults.swap_remove(0))
    }

    pub fn game(&self, edition: &EditionName) -> Opening {
        let revision = self.signals.pulse().revision;
        let history = self.history();
        match self.slot(edition) {
            Slot {
                loaded: Some(loaded),
                faults,
                ..
            } => Opening::Open(Box::new(game_view(&loaded, revision, history, &faults))),
            _ if !self.has_game() => self.empty(),
            Slot { faults, .. } => Opening::Broken {
                problems: faults.iter().map(ProblemView::from).collect(),
            },
        }
    }

    pub fn problems(&self, edition: &EditionName) -> Checked {
        let Slot {
            generation,
            loaded,
            faults,
            checked,
            ..
        } = self.slot(edition);
        let is_current = loaded.is_none()
            || checked
                .as_ref()
                .is_some_and(|(checked, _)| *checked == generation);
        let found = match (checked, loaded) {
            (Some((_, problems)), _) => problems.to_vec(),
            (None, loaded) => loaded
                .iter()
                .flat_map(|loaded| {
                    loaded
                        .problems
                        .iter()
                        .map(|problem| placed_problem(loaded, problem))
                })
                .collect(),
        };
        Checked {
            is_current,
            problems: faults.iter().map(ProblemView::from).chain(found).collect(),
        }
    }
}

impl From<&EditionName> for Edition {
    fn from(EditionName { language, variant }: &EditionName) -> Self {
        Self {
            language: language.clone(),
            variant: variant.clone(),
        }
    }
}

//! Loads a game for the table, and loads it again whenever its files change.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_game::edition::{Edition, Game, Pile};
use overhand_game::faces::guarded;
use overhand_game::loaded::Loaded;
use overhand_hud::Pictures;
use overhand_problem::{Kind, Problem};
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_rules::{Kit, MOST_CARDS, Setup};

use crate::decks::{CardSize, deck_facts};
use crate::faces::{Faces, undrawn_faces};
use crate::library::{Library, read_scripts};
use crate::sides::Drawing;
use crate::{Result, messages};

/// Loads one game for a table, as often as it is asked to.
pub struct Loader {
    /// Which game to load, and which of its cards.
    pub request: Request,
    /// The number of seats, in place of the game's own.
    pub seats: Option<usize>,
    /// The game as the last load that succeeded found it.
    pub loaded: Option<Arc<Loaded>>,
    /// The files of the last load, even one that failed, which the host watches for changes.
    pub project: Option<Arc<Project>>,
}

/// What a load that succeeded gives.
pub struct Load {
    /// All that the rules need of the game.
    pub kit: Kit,
    /// The way to draw each of the kit's pictures, by the picture's hash.
    pub drawings: BTreeMap<String, Drawing>,
    /// The errors of single cards, and the problems of the HUD and the scripts. None of them stops play.
    pub problems: Vec<Problem>,
}

impl Loader {
    /// A loader that has loaded nothing yet.
    pub fn new(request: Request, seats: Option<usize>) -> Self {
        Self {
            request: Request {
                is_for_play: true,
                ..request
            },
            seats,
            loaded: None,
            project: None,
        }
    }

    /// Loads the game from its files.
    ///
    /// It fails if the game cannot be played, or has lost cards to a broken file since the last load. The error that
    /// stopped it comes last in the list.
    pub fn load(&mut self) -> std::result::Result<Load, Vec<Problem>> {
        self.load_by(Self::try_load)
    }

    /// As [`Self::load`], but for bots: no card is laid out, every card is taken to be of poker size, and the problems
    /// of the HUD are left out.
    pub fn load_without_pictures(&mut self) -> std::result::Result<Load, Vec<Problem>> {
        self.load_by(Self::try_load_without_pictures)
    }

    fn load_by(
        &mut self,
        try_load: fn(&mut Self, &mut Vec<Problem>) -> Result<Load>,
    ) -> std::result::Result<Load, Vec<Problem>> {
        let mut problems = Vec::new();
        match guarded(|| try_load(self, &mut problems)) {
            Ok(load) => Ok(load),
            Err(fatal) => {
                problems.retain(|problem| problem.is_error() && *problem != fatal);
                problems.push(fatal);
                Err(problems)
            }
        }
    }

    fn open_project(&mut self) -> Result<Arc<Project>> {
        let project = Arc::new(Project::open(&self.request)?);
        self.project = Some(Arc::clone(&project));
        Ok(project)
    }

    fn read_game(&self, project: &Project, problems: &mut Vec<Problem>) -> Result<Game> {
        let edition = Edition {
            language: self.request.language.clone(),
            variant: self.request.variant.clone(),
        };
        let game = load_game(project, &self.request, &edition, problems)?;
        self.check_cards(&game, problems)?;
        match game.stale_script_input() {
            Some(problem) => Err(problem),
            None => Ok(game),
        }
    }

    fn try_load_without_pictures(&mut self, problems: &mut Vec<Problem>) -> Result<Load> {
        let project = self.open_project()?;
        let game = self.read_game(&project, problems)?;
        let settings = &game.settings.json;
        let setup = self.read_setup(&project, &game, |_| CardSize::POKER)?;

        // Without one of its scripts, it would be another game.
        let mut unread = Vec::new();
        let scripts = read_scripts(&project, settings, &mut unread);
        if let Some(problem) = unread.pop() {
            return Err(problem);
        }
        // The layouts are read only for the defaults of their keys.
        let ignored = &mut Vec::new();
        let library = Library::read(&project, &game, Pictures::default(), &[&setup], ignored);
        let kit = Kit {
            name: game.settings.name.clone(),
            variant: self.request.variant.clone(),
            setup,
            chosen_seats: self.seats,
            faces: undrawn_faces(&project, &game),
            hud: library.attach(&project, settings, ignored).hud,
            scripts,
        };
        check_deal(&kit, &game)?;
        problems.retain(Problem::is_error);
        Ok(Load {
            kit,
            drawings: BTreeMap::new(),
            problems: problems.clone(),
        })
    }

    fn try_load(&mut self, problems: &mut Vec<Problem>) -> Result<Load> {
        let project = self.open_project()?;
        let game = self.read_game(&project, problems)?;
        // This finds a fault in the set-up before any time is spent on drawing.
        self.read_setup(&project, &game, |_| CardSize::POKER)?;

        let loaded = Arc::new(Loaded::new(project, game, problems.clone(), None));
        loaded.settle(&|| {});
        let load = self.assemble(&loaded, problems)?;
        loaded.game.assets.files.remember();
        self.loaded = Some(loaded);
        Ok(load)
    }

    /// Fails if the game has no cards or too many, or has lost some to a broken file.
    fn check_cards(&self, game: &Game, problems: &[Problem]) -> Result<()> {
        let copies: u64 = game
            .wanted_cards()
            .map(|(_, card)| u64::from(card.copies))
            .sum();
        let has_lost_cards = match &self.loaded {
            Some(last) => last.outlasts(game, problems),
            None => false,
        };
        if copies == 0 || has_lost_cards {
            let cause = problems.iter().find(|problem| problem.is_error());
            return Err(cause.cloned().unwrap_or_else(|| no_cards(game)));
        }
        if copies > MOST_CARDS as u64 {
            return Err(too_many_cards(game));
        }
        Ok(())
    }

    fn read_setup(
        &self,
        project: &Project,
        game: &Game,
        size_of: impl Fn(&Pile) -> CardSize,
    ) -> Result<Setup> {
        let decks = deck_facts(project, game, size_of);
        Setup::read(game.settings.json.get("table"), &decks, self.seats)
    }

    /// Draws the cards, sets out the table for their sizes, and attaches the HUD and the scripts.
    fn assemble(&self, loaded: &Arc<Loaded>, game_problems: &[Problem]) -> Result<Load> {
        let project = &loaded.project;
        let game = &loaded.game;
        let settings = &game.settings.json;
        let mut problems = game_problems.to_vec();
        problems.retain(Problem::is_error);

        let mut faces = Faces::draw(loaded);
        problems.append(&mut faces.errors);
        let setup = self.read_setup(project, game, |pile| largest_back(&faces, pile))?;
        let pictures = Library::wanted_pictures(project, game, settings, &mut problems);
        let library = Library::read(project, game, pictures, &[&setup], &mut problems);
        let attached = library.attach(project, settings, &mut problems);

        let kit = Kit {
            name: game.settings.name.clone(),
            variant: self.request.variant.clone(),
            setup,
            chosen_seats: self.seats,
            faces: faces.by_key,
            hud: attached.hud,
            scripts: attached.scripts,
        };
        check_deal(&kit, game)?;
        Ok(Load {
            kit,
            drawings: faces.drawings,
            problems,
        })
    }
}

/// Fails if too many cards are dealt, as they can be by a set-up that deals a deck once for each seat.
fn check_deal(kit: &Kit, game: &Game) -> Result<()> {
    let dealt_cards: usize = kit.dealt().map(|(_, count)| count).sum();
    if dealt_cards > MOST_CARDS {
        return Err(too_many_cards(game));
    }
    Ok(())
}

/// The greatest width and the greatest height among the backs of a deck.
fn largest_back(faces: &Faces, pile: &Pile) -> CardSize {
    let mut size = CardSize::default();
    for face in faces.by_key.values() {
        if face.deck == pile.deck.id {
            size.width = size.width.max(face.back.width);
            size.height = size.height.max(face.back.height);
        }
    }
    size
}

fn no_cards(game: &Game) -> Problem {
    Problem::error(Kind::NoCards, messages::no_cards_with_copies()).at(game.settings.place())
}

fn too_many_cards(game: &Game) -> Problem {
    Problem::error(Kind::TooLarge, messages::too_many_cards(MOST_CARDS))
        .hint(messages::choose_some_cards())
        .at(game.settings.place())
}

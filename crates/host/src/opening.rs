//! Opens a room: loads the game, chooses between the saved game and a new one, and starts the threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Instant, UNIX_EPOCH};

use overhand_kit::{Load, Loader};
use overhand_problem::{Kind, Problem};
use overhand_project::{Project, Request};
use overhand_rules::{Clock, Kit, Saved};
use overhand_table::{Hosting, Table};
use parking_lot::Mutex;

use crate::album::Album;
use crate::keeping::Keeper;
use crate::links::Links;
use crate::pictures::Pictures;
use crate::records::Records;
use crate::rulebook::Rulebook;
use crate::serving::Serving;
use crate::{Result, Room, Venue, bots, messages, thinking};

const STACK_BYTES: usize = 16 << 20;

impl Room {
    /// Gives the room, and the problems that it has opened in spite of.
    pub fn open(request: Request, venue: Venue) -> Result<(Arc<Self>, Vec<Problem>), Vec<Problem>> {
        let mut loader = Loader::new(request, venue.seats);
        let load = loader.load()?;
        let project = loader.project.clone().ok_or_else(Vec::new)?;
        Self::start(loader, load, &project, venue).map_err(|problem| vec![problem])
    }

    fn start(
        mut loader: Loader,
        mut load: Load,
        project: &Project,
        venue: Venue,
    ) -> Result<(Arc<Self>, Vec<Problem>)> {
        let (records, claim) = Records::claim(project, load.kit.variant.as_deref(), &venue)?;
        let album = Album::open(records.album_folder()?);
        let playtest = records.playtest()?;
        let last = records.last();
        if let Ok(Some(saved)) = &last
            && let Some(seated) = load_with_saved_seats(&mut loader, saved, &venue)
        {
            load = seated;
        }
        let mut bots = None;
        if !venue.players.is_empty() {
            bots = Some(bots::seated(&venue.players, &load.kit)?);
        }
        let mut replay = None;
        if let Some(game) = &venue.replay {
            let mut played = game.replay(&load.kit)?;
            load.problems.extend(played.fault.take());
            replay = Some(played);
        }
        let last_bots = match &last {
            Ok(Some(saved)) if !venue.is_new && !saved.is_of(&load.kit) => saved.bots.clone(),
            _ => BTreeMap::new(),
        };
        let mut saved = game_to_resume(last, &load.kit, &records, &venue)?;
        if let Some(saved) = &mut saved {
            album.illustrate(saved);
        }

        let (events, inbox) = mpsc::channel();
        let room = Arc::new(Self {
            events,
            links: Arc::new(Links::new(project, records.number, &venue)),
            pictures: Arc::new(Pictures::new(album)),
            claim: Mutex::new(Some(claim)),
            hud_files: Mutex::default(),
            rulebook: Mutex::new(loader.loaded.as_ref().and_then(Rulebook::of)),
            next_connection: AtomicU64::new(first_connection_number()),
            is_closed: AtomicBool::new(false),
            keeper: Mutex::default(),
            is_resumed: saved.is_some(),
            number: records.number,
        });
        room.restock(project, &load.kit, load.drawings);
        let hosting = Hosting {
            invitations: room.links.invitations(),
            is_local: venue.is_local,
            faults: Vec::new(),
            saves: records.saves(),
        };

        let (to_keeper, snapshots) = mpsc::channel();
        let keeper = Keeper {
            records: records.clone(),
            pictures: room.pictures.clone(),
            playtest_on_disk: playtest.clone(),
            snapshots,
            events: room.events.clone(),
        };
        *room.keeper.lock() = Some(spawn(move || keeper.run())?);

        let bots_seed = (venue.random_bytes)().first_chunk().copied();
        let bots_seed = u64::from_le_bytes(bots_seed.unwrap_or_default());
        let (asker, thinker) = thinking::connect(room.events.clone(), bots_seed);
        spawn(move || thinker.run())?;

        let links = room.links.clone();
        let pictures = room.pictures.clone();
        let problems = load.problems.clone();
        // The table is made on its own thread, since its script engine cannot move to another.
        spawn(move || {
            let clock = clock();
            let seed = (venue.random_bytes)();
            let mut table = Table::new(load.kit, saved, playtest, seed, clock.clone());
            table.hosting = hosting;
            match bots {
                Some(bots) => table.start_with_bots(bots),
                None => table.inherit_bots(&last_bots),
            }
            if let Some(replay) = replay {
                table.open_replay(replay);
            }
            let serving = Serving {
                table,
                asker,
                clock,
                records,
                links,
                pictures,
                keeper: to_keeper,
                displaced: Vec::new(),
                outlets: BTreeMap::new(),
                problems,
                saving_failure: None,
                tell_host: venue.tell_host,
            };
            serving.run(&inbox);
        })?;

        let watched_room = room.clone();
        spawn(move || watched_room.reload_on_changes(loader))?;
        Ok((room, load.problems))
    }
}

/// The game with the seats that a saved one was opened with, unless the host has chosen again or they no longer fit.
fn load_with_saved_seats(loader: &mut Loader, saved: &Saved, venue: &Venue) -> Option<Load> {
    if saved.chosen_seats.is_none() || venue.seats.is_some() || venue.is_new {
        return None;
    }
    loader.seats = saved.chosen_seats;
    match loader.load() {
        Ok(seated) if saved.is_of(&seated.kit) => Some(seated),
        _ => {
            loader.seats = None;
            None
        }
    }
}

/// The `last` game, if it is to go on. Otherwise it is set aside among the saves, unless nobody has played it.
fn game_to_resume(
    last: Result<Option<Saved>>,
    kit: &Kit,
    records: &Records,
    venue: &Venue,
) -> Result<Option<Saved>> {
    match last {
        Ok(None) => Ok(None),
        Ok(Some(saved)) if !venue.is_new && saved.is_of(kit) => Ok(Some(saved)),
        Ok(Some(saved)) if !saved.has_been_played() => Ok(None),
        Err(problem) if !venue.is_new => Err(problem.hint(messages::new_deals_afresh())),
        _ => {
            records.set_last_aside()?;
            Ok(None)
        }
    }
}

/// Connections are numbered from the time, since a saved game may still name the spectators of an earlier run.
fn first_connection_number() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Counts milliseconds from this moment.
fn clock() -> Clock {
    let start = Instant::now();
    Arc::new(move || start.elapsed().as_millis() as u64)
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(work).map_err(|error| {
        Problem::error(
            Kind::CannotServe,
            messages::cannot_start(&error.to_string()),
        )
    })
}

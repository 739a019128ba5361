//! A game that is being hosted at the playtest table: loaded, watched, saved, and opened by secret links.

mod album;
mod keeping;
mod links;
mod pictures;
mod records;
mod serving;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use overhand_problem::{Kind, Problem};
use overhand_rules::{Clock, Kit};
use overhand_store::{self as store, Claim};
use overhand_table::{Hosting, Table};
use parking_lot::Mutex;

pub use overhand_rules::MOST_SEATS;
pub use overhand_table::{Role, protocol};
pub use records::{PLAYTEST, playtest};
pub use serving::Outlet;

use album::Album;
use links::Links;
use overhand_kit::{Load, Loader};
use overhand_project::{Project, Request};
use pictures::Pictures;
use records::Records;
use serving::{Event, Serving};

type Result<T, E = Problem> = std::result::Result<T, E>;

const WATCH_INTERVAL: Duration = Duration::from_millis(200);
const LINK_INTERVAL: Duration = Duration::from_secs(5);
const STACK_BYTES: usize = 16 << 20;
const LARGEST_HUD_PICTURE: u64 = 16 << 20;

/// What a table needs of whoever serves it.
pub struct Venue {
    /// What players' links start with, ending in `/`.
    pub address: String,
    /// Whether only this computer can reach that.
    pub is_local: bool,
    /// How many seats, in place of the game's own number.
    pub seats: Option<usize>,
    /// Whether to deal afresh and with new links, rather than resume.
    pub is_new: bool,
    /// Whether its games are no part of the game's own records.
    pub is_trial: bool,
    /// Bytes that nobody can guess.
    pub chance: fn() -> [u8; 32],
    /// Hears what the host should read: scripts' output, and new problems.
    pub say: fn(&str),
}

pub struct Room {
    events: Sender<Event>,
    links: Arc<Links>,
    pictures: Arc<Pictures>,
    /// Keeps other tables from saving to this one's file.
    claim: Mutex<Option<Claim>>,
    files: Mutex<BTreeMap<String, std::path::PathBuf>>,
    connections: AtomicU64,
    is_closed: AtomicBool,
    /// Ends once the game has been saved for the last time.
    keeper: Mutex<Option<JoinHandle<()>>>,
    pub is_resumed: bool,
    /// Counts from 1 the tables that are open on this game.
    pub number: u32,
}

fn clock() -> Clock {
    let start = Instant::now();
    Arc::new(move || start.elapsed().as_millis() as u64)
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>, Vec<Problem>> {
    let failed = |error| {
        vec![
            Problem::error(Kind::CannotServe, "the table cannot start: {reason}")
                .with("reason", error),
        ]
    };
    std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(work)
        .map_err(failed)
}

impl Room {
    /// Gives the room, and the problems that it has opened in spite of.
    pub fn open(request: Request, venue: Venue) -> Result<(Arc<Self>, Vec<Problem>), Vec<Problem>> {
        let mut loader = Loader::new(request, venue.seats);
        let mut load = loader.load()?;
        let project = loader.project.clone().ok_or_else(Vec::new)?;
        let (records, claim) =
            Records::claim(&project, load.kit.variant.as_deref(), venue.is_trial)
                .map_err(|problem| vec![problem])?;
        let album = Album::open(records.album_folder().map_err(|problem| vec![problem])?);
        let playtest = records.playtest().map_err(|problem| vec![problem])?;
        let last = records.last();
        // A game goes on with the seats that it was opened with, unless the host chooses again.
        if let Ok(Some(saved)) = &last
            && saved.chosen_seats.is_some()
            && venue.seats.is_none()
            && !venue.is_new
        {
            loader.seats = saved.chosen_seats;
            match loader.load() {
                Ok(seated) if saved.is_of(&seated.kit) => load = seated,
                _ => loader.seats = None,
            }
        }
        let Load {
            kit,
            drawings,
            problems,
        } = load;
        let saved = match last {
            Ok(None) => Ok(None),
            Ok(Some(saved)) if !venue.is_new && saved.is_of(&kit) => Ok(Some(saved)),
            Ok(Some(saved)) if !saved.has_been_played() => Ok(None),
            Err(problem) if !venue.is_new => {
                Err(problem.hint("--new sets it aside and deals afresh"))
            }
            _ => records.set_last_aside().map(|()| None),
        };
        let mut saved = saved.map_err(|problem| vec![problem])?;
        if let Some(saved) = &mut saved {
            album.illustrate(saved);
        }

        let (events, inbox) = mpsc::channel();
        let (keeper, to_keep) = mpsc::channel();
        let links = Arc::new(Links::new(&project, records.number, &venue));
        let pictures = Arc::new(Pictures::new(album));
        let room = Arc::new(Self {
            events: events.clone(),
            links: links.clone(),
            pictures: pictures.clone(),
            claim: Mutex::new(Some(claim)),
            files: Mutex::default(),
            // A saved game may still name the spectators of an earlier run.
            connections: AtomicU64::new(
                std::time::UNIX_EPOCH
                    .elapsed()
                    .unwrap_or_default()
                    .as_millis() as u64,
            ),
            is_closed: AtomicBool::new(false),
            keeper: Mutex::default(),
            is_resumed: saved.is_some(),
            number: records.number,
        });
        room.restock(&project, &kit, drawings);
        let hosting = Hosting {
            invitations: links.invitations(),
            is_local: venue.is_local,
            faults: Vec::new(),
            saves: records.saves(),
        };
        let own_records = records.clone();
        let own_pictures = pictures.clone();
        let learnt = playtest.clone();
        *room.keeper.lock() = Some(spawn(move || {
            keeping::keep(&own_records, &own_pictures, learnt, &to_keep, &events)
        })?);
        let known = problems.clone();
        spawn(move || {
            let clock = clock();
            let mut table = Table::new(kit, saved, playtest, (venue.chance)(), clock.clone());
            table.hosting = hosting;
            Serving {
                table,
                clock,
                records,
                links,
                pictures,
                keeper,
                displaced: Vec::new(),
                outlets: BTreeMap::new(),
                problems: known,
                cannot_keep: None,
                say: venue.say,
            }
            .run(&inbox);
        })?;
        let watcher = room.clone();
        spawn(move || watcher.watch(loader))?;
        Ok((room, problems))
    }

    /// Makes ready the pictures and links that a kit needs.
    fn restock(
        &self,
        project: &Project,
        kit: &Kit,
        drawings: BTreeMap<String, overhand_kit::Drawing>,
    ) {
        self.pictures.restock(kit, drawings);
        let files = kit
            .hud
            .pictures
            .paths()
            .filter_map(|file| Some((file.to_owned(), project.find(file, &[]).ok()?)));
        *self.files.lock() = files.collect();
        self.links.set_seats(kit.setup.seat_ids());
    }

    fn watch(&self, mut loader: Loader) {
        let mut links_seen = Instant::now();
        while !self.is_closed.load(Ordering::Relaxed) {
            std::thread::sleep(WATCH_INTERVAL);
            let mut has_changed = loader
                .project
                .as_ref()
                .is_some_and(|project| project.folder.has_changed());
            if links_seen.elapsed() > LINK_INTERVAL {
                has_changed |= loader
                    .project
                    .as_ref()
                    .is_some_and(|project| project.links.refresh().has_changed);
                links_seen = Instant::now();
            }
            if !has_changed {
                continue;
            }
            // Programs save in several steps.
            std::thread::sleep(WATCH_INTERVAL / 4);
            let event = match (loader.load(), &loader.project) {
                (
                    Ok(Load {
                        kit,
                        drawings,
                        problems,
                    }),
                    Some(project),
                ) => {
                    self.restock(project, &kit, drawings);
                    Event::Reloaded(Some(Box::new(kit)), problems)
                }
                (load, _) => Event::Reloaded(None, load.err().unwrap_or_default()),
            };
            _ = self.events.send(event);
        }
    }

    /// What has gone wrong in the scripts as they ran.
    pub fn script_faults(&self) -> Vec<Problem> {
        let (asker, answer) = mpsc::channel();
        _ = self.events.send(Event::Faults(asker));
        answer.recv().unwrap_or_default()
    }

    /// Saves the game, and drops every connection.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        _ = self.events.send(Event::Close);
        _ = self.keeper.lock().take().map(JoinHandle::join);
        *self.claim.lock() = None;
    }

    /// The host's, each seat's, and the spectators'.
    pub fn tokens(&self) -> Vec<(Role, String)> {
        self.links.tokens()
    }

    /// Lets in the holder of a link's token, and gives the connection's number.
    pub fn join(&self, token: String, outlet: Outlet) -> u64 {
        let id = self.connections.fetch_add(1, Ordering::Relaxed);
        _ = self.events.send(Event::Join(id, token, outlet));
        id
    }

    pub fn request(&self, id: u64, request: protocol::Request) {
        _ = self.events.send(Event::Request(id, request));
    }

    pub fn leave(&self, id: u64) {
        _ = self.events.send(Event::Leave(id));
    }

    /// A JPEG or PNG at least so wide.
    pub fn picture(&self, hash: &str, width: u32) -> Option<Arc<[u8]>> {
        self.pictures.get(hash, width)
    }

    /// Only a picture that the HUD may show.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.files.lock().get(name)?.clone();
        store::read(&path, name, LARGEST_HUD_PICTURE).ok()
    }
}

//! The secret links that open a table.
//!
//! They are kept from run to run, so that players find their way back, and in the user's cache, because the game's own
//! folder gets shared.

use overhand_paint::Digest;
use overhand_project::{Project, names};
use overhand_store as store;
use overhand_table::Role;
use overhand_table::protocol::Invitation;
use parking_lot::Mutex;

use crate::Venue;

/// One secret link.
#[derive(Clone)]
pub struct Link {
    /// Who its holder is at the table.
    pub role: Role,
    /// The secret part of its address.
    pub token: String,
}

/// The link of each role.
pub(crate) struct Links {
    /// How the names of the tokens' files start. None for a trial, whose links are not kept.
    prefix: Option<String>,
    address: String,
    random_bytes: fn() -> [u8; 32],
    all: Mutex<Vec<Link>>,
}

impl Links {
    /// `number` tells this table from others that are open on the same game. A new game forgets every earlier link.
    pub fn new(project: &Project, number: u32, venue: &Venue) -> Self {
        let prefix = match number {
            1 => format!("table-{}-", project.key),
            _ => format!("table-{number}-{}-", project.key),
        };
        if venue.is_new && !venue.is_trial {
            let folder = store::user_cache();
            for name in store::names_in(&folder) {
                if name.starts_with(&prefix) {
                    store::remove_file(&folder.join(name));
                }
            }
        }
        Self {
            prefix: if venue.is_trial { None } else { Some(prefix) },
            address: venue.address.clone(),
            random_bytes: venue.random_bytes,
            all: Mutex::default(),
        }
    }

    /// The name of the file that keeps a role's token, or none for a trial.
    fn file_of(&self, role: &Role) -> Option<String> {
        let name = names::short(Digest::of(format!("{role:?}").as_bytes()));
        Some(format!("{}{name}", self.prefix.as_ref()?))
    }

    fn fresh_token(&self) -> String {
        (self.random_bytes)()[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// Gives the host, each of these seats and the spectators a link. Those who have one keep it.
    pub fn set_seats(&self, seats: Vec<String>) {
        let mut roles = vec![Role::Host];
        roles.extend(seats.into_iter().map(Role::Seat));
        roles.push(Role::Spectator);
        let mut links = self.all.lock();
        let old_links = std::mem::take(&mut *links);
        for role in roles {
            let token = if let Some(old) = old_links.iter().find(|old| old.role == role) {
                old.token.clone()
            } else if let Some(file) = self.file_of(&role) {
                store::secret(&file, self.fresh_token())
            } else {
                self.fresh_token()
            };
            links.push(Link { role, token });
        }
    }

    /// Replaces one role's link, for this run and for later ones.
    pub fn renew(&self, role: &Role) {
        let fresh = self.fresh_token();
        if let Some(file) = self.file_of(role) {
            // No kept token is sound any more, so the fresh one is written over it.
            store::kept_secret(&file, &fresh, |_| false);
        }
        if let Some(link) = self.all.lock().iter_mut().find(|link| link.role == *role) {
            link.token = fresh;
        }
    }

    pub fn all(&self) -> Vec<Link> {
        self.all.lock().clone()
    }

    /// The role that a token opens at this moment.
    pub fn role_of(&self, token: &str) -> Option<Role> {
        let links = self.all.lock();
        let link = links.iter().find(|link| link.token == token)?;
        Some(link.role.clone())
    }

    /// The links that the host hands out.
    pub fn invitations(&self) -> Vec<Invitation> {
        let mut invitations = Vec::new();
        for Link { role, token } in self.all() {
            let seat = match role {
                Role::Host => continue,
                Role::Seat(seat) => Some(seat),
                Role::Spectator => None,
            };
            invitations.push(Invitation {
                seat,
                url: format!("{}{token}/", self.address),
            });
        }
        invitations
    }
}

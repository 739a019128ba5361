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

use super::Venue;

/// The token of each role's link.
pub(super) struct Links {
    /// How the names of the tokens' files start. None for a trial, whose links are not kept.
    prefix: Option<String>,
    address: String,
    chance: fn() -> [u8; 32],
    tokens: Mutex<Vec<(Role, String)>>,
}

impl Links {
    /// `number` tells this table from others that are open on the same game. A new game forgets every earlier link.
    pub fn new(project: &Project, number: u32, venue: &Venue) -> Self {
        let prefix = match number {
            1 => format!("table-{}-", project.key),
            _ => format!("table-{number}-{}-", project.key),
        };
        let prefix = (!venue.is_trial).then_some(prefix);
        if let Some(prefix) = prefix.as_ref().filter(|_| venue.is_new) {
            let folder = store::user_cache();
            for name in store::names_in(&folder)
                .iter()
                .filter(|name| name.starts_with(prefix))
            {
                store::remove_file(&folder.join(name));
            }
        }
        Self {
            prefix,
            address: venue.address.clone(),
            chance: venue.chance,
            tokens: Mutex::default(),
        }
    }

    fn file_of(&self, role: &Role) -> Option<String> {
        let name = names::short(Digest::of(format!("{role:?}").as_bytes()));
        Some(format!("{}{name}", self.prefix.as_ref()?))
    }

    fn fresh_token(&self) -> String {
        (self.chance)()[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// Gives the host, each of these seats and the spectators a link. Those who have one keep it.
    pub fn set_seats(&self, seats: Vec<String>) {
        let mut tokens = self.tokens.lock();
        let old = std::mem::take(&mut *tokens);
        for role in [Role::Host]
            .into_iter()
            .chain(seats.into_iter().map(Role::Seat))
            .chain([Role::Spectator])
        {
            let token = match (
                old.iter().find(|(own, _)| *own == role),
                self.file_of(&role),
            ) {
                (Some((_, token)), _) => token.clone(),
                (None, Some(file)) => store::secret(&file, self.fresh_token()),
                (None, None) => self.fresh_token(),
            };
            tokens.push((role, token));
        }
    }

    /// Replaces one role's link, for this run and for later ones.
    pub fn renew(&self, role: &Role) {
        let fresh = self.fresh_token();
        if let Some(file) = self.file_of(role) {
            // No kept token is sound any more, so the fresh one is written over it.
            store::kept_secret(&file, &fresh, |_| false);
        }
        if let Some((_, token)) = self.tokens.lock().iter_mut().find(|(own, _)| own == role) {
            *token = fresh;
        }
    }

    pub fn tokens(&self) -> Vec<(Role, String)> {
        self.tokens.lock().clone()
    }

    /// The role that a token opens at this moment.
    pub fn role_of(&self, token: &str) -> Option<Role> {
        self.tokens
            .lock()
            .iter()
            .find(|(_, own)| own == token)
            .map(|(role, _)| role.clone())
    }

    /// The links that the host hands out.
    pub fn invitations(&self) -> Vec<Invitation> {
        let mut invitations = Vec::new();
        for (role, token) in self.tokens() {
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

//! Who is connected to the table, and the messages that wait to be sent to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_rules::Setup;

use crate::protocol::Message;

/// What a link lets its holder be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// Runs the table, and may also take a free seat.
    Host,
    /// Plays at the seat with this id.
    Seat(String),
    /// Watches, and sees no hidden card.
    Spectator,
}

/// A message as JSON, after the id of the connection that it is for.
pub(crate) type Addressed = (u64, Arc<str>);

#[derive(Default)]
pub(crate) struct Connections {
    /// The role of each connection, by its id.
    roles: BTreeMap<u64, Role>,
    /// The seat that the host has taken, if any.
    pub host_seat: Option<String>,
    pub outbox: Vec<Addressed>,
}

impl Connections {
    pub fn add(&mut self, id: u64, role: Role) {
        self.roles.insert(id, role);
    }

    pub fn remove(&mut self, id: u64) {
        self.roles.remove(&id);
    }

    /// Who is behind a connection. The holder of a seat that the game does not have is a spectator.
    pub fn viewer(&self, id: u64, setup: &Setup) -> Option<Viewer> {
        let role = self.roles.get(&id)?;
        let claimed_seat = match role {
            Role::Host => self.host_seat.as_deref(),
            Role::Seat(seat) => Some(seat.as_str()),
            Role::Spectator => None,
        };
        let seat = claimed_seat.and_then(|seat| setup.seat(seat));
        let mut viewer = Viewer {
            seat: seat.map(|seat| seat.id.clone()),
            is_host: *role == Role::Host,
            guest: 0,
        };
        if viewer.is_spectator() {
            viewer.guest = id;
        }
        Some(viewer)
    }

    /// Who is behind each connection, by its id.
    pub fn viewers(&self, setup: &Setup) -> BTreeMap<u64, Viewer> {
        self.roles
            .keys()
            .filter_map(|&id| Some((id, self.viewer(id, setup)?)))
            .collect()
    }

    /// The ids of the connections that came by one role's link.
    pub fn with_role(&self, wanted: &Role) -> Vec<u64> {
        self.roles
            .iter()
            .filter(|(_, role)| *role == wanted)
            .map(|(id, _)| *id)
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.roles.is_empty()
    }

    pub fn has_role(&self, wanted: &Role) -> bool {
        self.roles.values().any(|role| role == wanted)
    }

    /// Queues a message for each connection that it `is_for`.
    pub fn send(
        &mut self,
        setup: &Setup,
        message: &Message,
        is_for: impl Fn(u64, &Viewer) -> bool,
    ) {
        let json = message.to_json();
        for (id, viewer) in self.viewers(setup) {
            if is_for(id, &viewer) {
                self.outbox.push((id, json.clone()));
            }
        }
    }
}

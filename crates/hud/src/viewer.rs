//! Who is looking at a table.

use crate::layout::Audience;

/// Someone who looks at the table: a player, the host or a spectator. The default is a spectator.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Viewer {
    /// The seat that they play at, if any.
    pub seat: Option<String>,
    /// Whether they run the table. The host may have a seat too.
    pub is_host: bool,
    /// A number that tells one spectator from another. It is 0 for anyone else.
    pub guest: u64,
}

impl Viewer {
    /// The host, at no seat.
    pub fn host() -> Self {
        Self {
            is_host: true,
            ..Self::default()
        }
    }

    /// Whether they have no seat and are not the host.
    pub fn is_spectator(&self) -> bool {
        self.seat.is_none() && !self.is_host
    }

    /// The key under which anything that is for this viewer alone is kept. It is their seat's id, or else `#host`, or
    /// `#` and a spectator's number. No seat's id starts with `#`.
    pub fn party(&self) -> String {
        match &self.seat {
            Some(seat) => seat.clone(),
            None if self.is_host => "#host".to_owned(),
            None => format!("#{}", self.guest),
        }
    }

    pub(crate) fn is_in(&self, audience: &Audience) -> bool {
        audience.names().iter().any(|name| match name.as_str() {
            "all" => true,
            "host" => self.is_host,
            "players" => self.seat.is_some(),
            "spectators" => self.is_spectator(),
            seat => self.seat.as_deref() == Some(seat),
        })
    }
}

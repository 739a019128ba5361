//! A dungeon's floor plan.

use std::ops::Range;

use crate::markup::DASHES;

const MAX_ROOMS: usize = 40;

/// A dungeon's rules, as a map. All of it is plain text.
pub(crate) struct Dungeon {
    /// The paragraphs before the first room.
    pub intro: String,
    /// The rooms of each floor, from the top.
    pub floors: Vec<Vec<Room>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Room {
    pub name: String,
    pub text: String,
    /// The words that say where it leads.
    pub leads: String,
    /// Where its ways down lie, as shares of the map's width.
    pub doors: Vec<f64>,
}

impl Room {
    /// Reads a paragraph such as `Gate — Scry 1. (Leads to: Well)`.
    fn parse(paragraph: &str) -> Option<Self> {
        let (name, rest) = DASHES.iter().find_map(|dash| paragraph.split_once(dash))?;
        let leads_start = match rest.rfind(['(', '（']) {
            Some(at) if rest[at..].contains([':', '：']) && !rest[at..].contains('{') => at,
            _ => rest.len(),
        };
        let (text, leads) = rest.split_at(leads_start);
        Some(Self {
            name: name.trim().to_owned(),
            text: text.trim().to_owned(),
            leads: leads.to_owned(),
            doors: Vec::new(),
        })
    }

    /// Whether this room's English text names `other` as a way on.
    fn leads_to(&self, other: &Self) -> bool {
        let (_, names) = self.leads.split_once(": ").unwrap_or_default();
        let names = names.trim_end_matches(')');
        format!(", {names},").contains(&format!(", {},", other.name))
    }
}

impl Dungeon {
    /// Reads the rooms from `text`, and the ways between them from the English `oracle`. It gives nothing unless the
    /// two agree paragraph for paragraph.
    pub fn find(text: &str, oracle: &str) -> Option<Self> {
        let intro_length = oracle
            .lines()
            .take_while(|line| Room::parse(line).is_none())
            .count();
        let rooms = parse_rooms(text, intro_length)?;
        let english = parse_rooms(oracle, intro_length)?;
        if rooms.len() != english.len() || !(2..=MAX_ROOMS).contains(&rooms.len()) {
            return None;
        }
        let floor_of = floor_numbers(&english);
        let mut floors = vec![Vec::new(); floor_of.iter().max()? + 1];
        for (index, mut room) in rooms.into_iter().enumerate() {
            room.doors = doors(index, &english, &floor_of);
            floors[floor_of[index]].push(room);
        }
        let intro: Vec<&str> = text.lines().take(intro_length).collect();
        Some(Self {
            intro: intro.join("\n"),
            floors,
        })
    }
}

fn parse_rooms(text: &str, intro_length: usize) -> Option<Vec<Room>> {
    text.lines().skip(intro_length).map(Room::parse).collect()
}

/// The floor of each room, which is the one below the lowest room that leads to it.
fn floor_numbers(rooms: &[Room]) -> Vec<usize> {
    let mut floor_of = vec![0; rooms.len()];
    for to in 1..rooms.len() {
        let entrances = (0..to).filter(|&from| rooms[from].leads_to(&rooms[to]));
        let lowest = entrances.map(|from| floor_of[from]).max();
        floor_of[to] = lowest.unwrap_or(floor_of[to - 1]) + 1;
    }
    floor_of
}

/// The doors of the room at `from`. Each is in the middle of the stretch that it shares with a room that it leads to.
fn doors(from: usize, rooms: &[Room], floor_of: &[usize]) -> Vec<f64> {
    let above = stretch(from, floor_of);
    let mut doors = Vec::new();
    for (to, room) in rooms.iter().enumerate().skip(from + 1) {
        let below = stretch(to, floor_of);
        let left = above.start.max(below.start);
        let right = above.end.min(below.end);
        if right > left && rooms[from].leads_to(room) {
            doors.push((left + right) / 2.0);
        }
    }
    doors
}

/// Where a room lies across the map, in shares of its width. The rooms of one floor are equally wide.
fn stretch(room: usize, floor_of: &[usize]) -> Range<f64> {
    let is_same_floor = |floor: &&usize| **floor == floor_of[room];
    let before = floor_of[..room].iter().filter(is_same_floor).count() as f64;
    let on_floor = floor_of.iter().filter(is_same_floor).count() as f64;
    before / on_floor..(before + 1.0) / on_floor
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rooms_lie_below_those_that_lead_to_them() {
        let text = "A rule.\nGate — a (Leads to: Well, Well Room)\nWell — b (Leads to: Vault)\nWell Room — c (Leads to: Vault)\nVault — d";
        let Dungeon { intro, floors } = Dungeon::find(text, text).unwrap();
        assert_eq!(intro, "A rule.");
        assert_eq!(floors.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2, 1]);
        assert_eq!(floors[0][0].doors, [0.25, 0.75]);
        assert_eq!(floors[1][1].doors, [0.75]);
    }
}

//! A dungeon's floor plan.

use crate::markup::DASHES;

const MOST_ROOMS: usize = 40;

#[derive(Debug, Clone)]
pub(crate) struct Room {
    pub name: String,
    pub text: String,
    /// The words that say where it leads.
    pub leads: String,
    /// Where its ways down lie, as shares of the map's width.
    pub doors: Vec<f64>,
}

fn room(paragraph: &str) -> Option<Room> {
    let (name, rest) = DASHES.iter().find_map(|dash| paragraph.split_once(dash))?;
    let start = rest
        .rfind(['(', '（'])
        .filter(|&at| rest[at..].contains([':', '：']) && !rest[at..].contains('{'));
    let (text, leads) = rest.split_at(start.unwrap_or(rest.len()));
    Some(Room {
        name: name.trim().to_owned(),
        text: text.trim().to_owned(),
        leads: leads.to_owned(),
        doors: Vec::new(),
    })
}

/// What comes before the rooms, and the rooms by floor. The ways are read from `oracle`, paragraph for paragraph.
pub(crate) fn plan(text: &str, oracle: &str) -> Option<(String, Vec<Vec<Room>>)> {
    let intro = oracle
        .lines()
        .take_while(|line| room(line).is_none())
        .count();
    let [own, english] = [text, oracle].map(|text| {
        text.lines()
            .skip(intro)
            .map(room)
            .collect::<Option<Vec<Room>>>()
    });
    let (mut rooms, english) = own.zip(english).filter(|(own, english)| {
        own.len() == english.len() && (2..=MOST_ROOMS).contains(&own.len())
    })?;
    let leads = |from: usize, to: usize| {
        let names = english[from]
            .leads
            .split_once(": ")
            .unwrap_or_default()
            .1
            .trim_end_matches(')');
        to > from && format!(", {names},").contains(&format!(", {},", english[to].name))
    };
    // Each lies on the floor below the lowest room that leads to it.
    let mut floors = vec![0; rooms.len()];
    for to in 1..rooms.len() {
        floors[to] = (0..to)
            .filter(|&from| leads(from, to))
            .map(|from| floors[from] + 1)
            .max()
            .unwrap_or(floors[to - 1] + 1);
    }
    let span = |at: usize| {
        let on_floor = |end: usize| {
            floors[..end]
                .iter()
                .filter(|floor| **floor == floors[at])
                .count() as f64
        };
        (
            on_floor(at) / on_floor(floors.len()),
            on_floor(at + 1) / on_floor(floors.len()),
        )
    };
    for (from, room) in rooms.iter_mut().enumerate() {
        let shared = (0..floors.len())
            .filter(|&to| leads(from, to))
            .map(|to| (span(from).0.max(span(to).0), span(from).1.min(span(to).1)));
        room.doors = shared
            .filter(|(left, right)| right > left)
            .map(|(left, right)| (left + right) / 2.0)
            .collect();
    }
    let mut rows = vec![Vec::new(); floors.iter().max()? + 1];
    rooms
        .into_iter()
        .zip(floors)
        .for_each(|(room, floor)| rows[floor].push(room));
    Some((
        text.lines().take(intro).collect::<Vec<_>>().join("\n"),
        rows,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rooms_lie_below_those_that_lead_to_them() {
        let text = "A rule.\nGate — a (Leads to: Well, Well Room)\nWell — b (Leads to: Vault)\nWell Room — c (Leads to: Vault)\nVault — d";
        let (intro, rows) = plan(text, text).unwrap();
        assert_eq!(
            (&*intro, rows.iter().map(Vec::len).collect()),
            ("A rule.", vec![1, 2, 1])
        );
        assert_eq!(
            (&rows[0][0].doors, &rows[1][1].doors),
            (&vec![0.25, 0.75], &vec![0.75])
        );
    }
}

//! Where cards come from: a bulk file, or Scryfall by way of the user's cache.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use overhand_fetch::scryfall::{BATCH, Scryfall};
use overhand_magic::{Query, Search, Snapshot, bulk, language};
use overhand_problem::Problem;
use overhand_project::files::shown;
use overhand_project::{Live, Need, Request};
use overhand_store as store;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Result;

const DAY: Duration = Duration::from_secs(24 * 3600);
/// After so many unknown names in a row the file is hardly a decklist, and each guess takes half a second.
const MOST_GUESSES: usize = 12;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Answer {
    Found(Box<Snapshot>),
    /// With the name most like it.
    Unknown(Option<String>),
}

/// A card to look up, with its words in a language.
pub(super) type Question = (Query, &'static str);

pub(super) struct Source {
    origin: Origin,
    pub is_refreshing: bool,
    live: Option<std::sync::Arc<dyn Live>>,
    on_look_up: Option<fn(usize, usize)>,
    /// Once set, nothing more is tried.
    failure: RefCell<Option<Problem>>,
}

enum Origin {
    Bulk(PathBuf),
    Online(Scryfall),
    Absent,
}

impl Answer {
    fn card(&mut self) -> Option<&mut Snapshot> {
        if let Self::Found(card) = self {
            Some(card)
        } else {
            None
        }
    }
}

impl Source {
    pub fn new(request: &Request, is_bare: bool) -> Self {
        let origin = match &request.proxies.cards {
            Some(file) => Origin::Bulk(file.clone()),
            None if is_bare && request.need == Need::Names => Origin::Absent,
            None => Origin::Online(Scryfall::default()),
        };
        Self {
            origin,
            is_refreshing: request.need == Need::Fresh,
            live: request.live.clone(),
            on_look_up: request.proxies.on_look_up,
            failure: RefCell::default(),
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.origin, Origin::Absent)
    }

    pub fn is_bulk(&self) -> bool {
        matches!(self.origin, Origin::Bulk(_))
    }

    pub fn may_go_online(&self) -> bool {
        matches!(self.origin, Origin::Online(_))
            && self
                .failure()
                .or_else(|| self.live.as_ref()?.refusal())
                .is_none()
    }

    pub fn failure(&self) -> Option<Problem> {
        self.failure.borrow().clone()
    }

    fn attempt(&self, work: impl FnOnce() -> Result<()>) {
        if self.failure().is_none() {
            let paused = self.live.as_ref().and_then(|live| live.refusal());
            let failure = paused.clone().or_else(|| work().err());
            self.live
                .iter()
                .filter(|_| paused.is_none())
                .zip(&failure)
                .for_each(|(live, failure)| live.note_failure(failure));
            self.failure.replace(failure);
        }
    }

    pub fn report_progress(&self, done: usize, total: usize) {
        if self.failure().is_none() && matches!(self.origin, Origin::Online(_)) {
            self.live.iter().for_each(|live| live.show(done, total));
            self.on_look_up.iter().for_each(|hear| hear(done, total));
        }
    }

    /// None where the source failed first.
    pub fn ask(&self, questions: &[Question]) -> Vec<Option<Answer>> {
        let mut answers = self.ask_plainly(questions);
        let halves = answers
            .iter_mut()
            .zip(questions)
            .filter_map(|(answer, (_, language))| {
                let result = answer.as_mut()?.card()?.meld_result()?;
                Some((answer, (result, *language)))
            });
        let (halves, results): (Vec<_>, Vec<_>) = halves.unzip();
        for (half, result) in halves.into_iter().zip(self.ask_plainly(&results)) {
            match (half.as_mut().and_then(Answer::card), result) {
                (Some(card), Some(Answer::Found(result))) => card.melds_into(*result),
                (_, None) => *half = None,
                _ => {}
            }
        }
        answers
    }

    fn ask_plainly(&self, questions: &[Question]) -> Vec<Option<Answer>> {
        let mut answers = vec![None; questions.len()];
        match &self.origin {
            _ if questions.is_empty() => {}
            Origin::Bulk(file) => {
                self.attempt(|| in_bulk(file, questions).map(|found| answers = found))
            }
            Origin::Online(api) => answers = self.ask_online(api, questions),
            Origin::Absent => {}
        }
        answers
    }

    fn ask_online(&self, api: &Scryfall, questions: &[Question]) -> Vec<Option<Answer>> {
        let name = |at: usize| Scryfall::key(&questions[at].0.key());
        let mut answers: Vec<Option<Answer>> = (0..questions.len())
            .map(|at| api.cache.load(&name(at)))
            .collect();
        let is_stale = |&at: &usize| {
            let life = if matches!(answers[at], Some(Answer::Found(_))) {
                7 * DAY
            } else {
                DAY
            };
            self.is_refreshing
                || answers[at].is_none()
                || api.cache.age(&name(at)).is_none_or(|age| age > life)
        };
        let stale: Vec<usize> = (0..questions.len()).filter(is_stale).collect();
        for (index, batch) in stale.chunks(BATCH).enumerate() {
            self.report_progress(index * BATCH, stale.len());
            let mut fresh = vec![None; batch.len()];
            self.attempt(|| {
                look_up(
                    api,
                    &batch
                        .iter()
                        .map(|&at| questions[at].0.clone())
                        .collect::<Vec<_>>(),
                    &mut fresh,
                )
            });
            let fresh: Vec<(usize, Answer)> = batch
                .iter()
                .zip(fresh)
                .filter_map(|(&at, answer)| Some((at, answer?)))
                .collect();
            api.cache.put_all(
                fresh
                    .iter()
                    .filter_map(|(at, answer)| Some((name(*at), serde_json::to_vec(answer).ok()?))),
            );
            fresh
                .into_iter()
                .for_each(|(at, answer)| answers[at] = Some(answer));
        }
        for (at, answer) in answers.iter_mut().enumerate() {
            let code = questions[at].1;
            if let Some(card) = answer
                .as_mut()
                .and_then(Answer::card)
                .filter(|card| card.lacks(code))
            {
                self.report_progress(at, questions.len());
                self.attempt(|| translate(api, card, code));
                if !card.lacks(code) {
                    api.cache.save(&name(at), answer);
                }
            }
        }
        answers
    }
}

fn in_bulk(file: &Path, questions: &[Question]) -> Result<Vec<Option<Answer>>> {
    let (queries, mut languages): (Vec<_>, Vec<_>) = questions.iter().cloned().unzip();
    languages.sort_unstable();
    languages.dedup();
    languages.retain(|code| language::has_printings(code));
    let mut search = Search::new(queries, languages);
    bulk::search(&shown(file), store::open(file, &shown(file))?, &mut search)?;
    let answer = |at: usize| match search.found(at) {
        Some(card) => Answer::Found(Box::new(card.knowing(questions[at].1))),
        None => Answer::Unknown(search.suggestion(at)),
    };
    Ok((0..questions.len()).map(|at| Some(answer(at))).collect())
}

/// The ways to ask for a card, from the most exact, each with whether it names a printing.
fn identifiers(query: &Query) -> Vec<(Value, bool)> {
    let Query {
        name,
        set,
        number,
        id,
        ..
    } = query;
    let front = query.front_name();
    let is_numbered = !set.is_empty() && !number.is_empty();
    let ways = [
        (!id.is_empty(), json!({ "id": id }), true),
        (
            is_numbered,
            json!({ "set": set, "collector_number": number }),
            true,
        ),
        // Lists give a token the code of its cards' set, to which Scryfall adds a `t`.
        (
            is_numbered && query.is_token,
            json!({ "set": format!("t{set}"), "collector_number": number }),
            true,
        ),
        (!set.is_empty(), json!({ "name": name, "set": set }), true),
        (!name.is_empty(), json!({ "name": name }), false),
        (
            !front.is_empty() && front != name,
            json!({ "name": front }),
            false,
        ),
    ];
    // One malformed identifier would have the whole batch refused.
    let is_sound = |way: &Value| {
        way["id"].as_str().is_none_or(|id| id.len() == 36)
            && way["set"]
                .as_str()
                .is_none_or(|set| (3..=6).contains(&set.len()))
    };
    ways.into_iter()
        .filter(|(applies, way, _)| *applies && is_sound(way))
        .map(|(_, way, is_exact)| (way, is_exact))
        .collect()
}

fn show(search: &mut Search, cards: &[Value]) {
    cards
        .iter()
        .for_each(|card| _ = search.offer(card.to_string().as_bytes()));
}

/// Fills in `answers` as they come, so that a failure keeps those before it.
fn look_up(api: &Scryfall, queries: &[Query], answers: &mut [Option<Answer>]) -> Result<()> {
    let mut ways: Vec<_> = queries
        .iter()
        .map(|query| identifiers(query).into_iter())
        .collect();
    let mut search = Search::new(queries.to_vec(), Vec::new());
    // The printing that a line gives, for a list whose names are in another language.
    let mut numbered: Vec<Snapshot> = Vec::new();
    loop {
        let open = (0..queries.len()).filter(|&at| answers[at].is_none());
        let round: Vec<(usize, (Value, bool))> =
            open.filter_map(|at| Some((at, ways[at].next()?))).collect();
        if round.is_empty() {
            break;
        }
        let cards = api.collection(
            &round
                .iter()
                .map(|(_, (way, _))| way.clone())
                .collect::<Vec<_>>(),
        )?;
        show(&mut search, &cards);
        numbered.extend(cards.iter().map(Snapshot::new));
        for (at, (way, is_exact)) in round {
            let (query, set) = (
                &queries[at],
                way["set"].as_str().filter(|_| way["name"].is_string()),
            );
            let fits = |card: &Snapshot| !is_exact || query.allows(card) || set == Some(&card.set);
            let Some(card) = search.found(at).filter(fits) else {
                continue;
            };
            // A name can be that of a card, of half of another, and of a token.
            if !is_exact
                && (card.is_token() != query.is_token
                    || card.layout == "split" && query.is_half_of(&card))
            {
                show(
                    &mut search,
                    &api.search(&format!("!\"{}\"", query.name.replace('"', "")))
                        .unwrap_or_default(),
                );
            }
            answers[at] = Some(found(api, search.found(at).unwrap_or(card))?);
        }
    }
    let mut misses = 0;
    for (at, answer) in answers
        .iter_mut()
        .enumerate()
        .filter(|(_, answer)| answer.is_none())
    {
        let query = &queries[at];
        let nearest = if misses < MOST_GUESSES {
            api.named(&query.name)?
        } else {
            None
        };
        show(&mut search, nearest.as_slice());
        let nearest = nearest.as_ref().map(Snapshot::new);
        let is_meant = |card: &&Snapshot| {
            !query.number.is_empty()
                && query.allows(card)
                && nearest.as_ref().is_some_and(|near| near.name == card.name)
        };
        let card = numbered
            .iter()
            .find(is_meant)
            .cloned()
            .or_else(|| search.found(at));
        misses = if card.is_some() { 0 } else { misses + 1 };
        *answer = Some(match card {
            Some(card) => found(api, card)?,
            None => Answer::Unknown(
                nearest
                    .map(|card| card.name)
                    .or_else(|| search.suggestion(at)),
            ),
        });
    }
    Ok(())
}

/// A translated printing that Scryfall has no scan of gets the pictures of the same printing in English.
fn found(api: &Scryfall, mut card: Snapshot) -> Result<Answer> {
    let is_translated = !card.printings.is_empty();
    if is_translated
        && card.images().next().is_none()
        && let Some(english) = api.printing(&card.set, &card.collector_number, "en")?
    {
        card.borrow_pictures(&Snapshot::new(&english));
    }
    Ok(Answer::Found(Box::new(card)))
}

/// The same printing in that language if it has the words, else any other.
fn translate(api: &Scryfall, card: &mut Snapshot, code: &'static str) -> Result<()> {
    let mut search = Search::new(vec![card.query()], vec![code]);
    show(
        &mut search,
        api.printing(&card.set, &card.collector_number, code)?
            .as_slice(),
    );
    if search
        .found(0)
        .is_none_or(|found| !found.has_rules_in(code))
    {
        show(
            &mut search,
            &api.search(&format!("oracleid:{} lang:{code}", card.oracle_id))?,
        );
    }
    let printed = search
        .found(0)
        .and_then(|mut found| found.printings.remove(code));
    card.printings
        .insert(code.to_owned(), printed.unwrap_or_default());
    Ok(())
}

//! Each card's design. A game's folder keeps them for good; a bare decklist's last for one run.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use overhand_magic::{Design, Snapshot, language};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::LARGEST_JSON;
use overhand_project::format::check_format;
use overhand_project::names::Unique;
use overhand_project::schema::Schema;
use overhand_project::{Project, names};
use overhand_store as store;
use rayon::prelude::*;

use super::Line;
use super::source::{Answer, Question, Source};
use crate::{Result, messages};

const FOLDER: &str = "designs";

pub struct Designs<'a> {
    pub(super) project: &'a Project,
    pub all: Vec<Kept>,
    ids: Unique,
    /// The ids of the files that cannot be read. Their cards wait for them to be mended.
    broken: BTreeSet<String>,
}

pub struct Kept {
    pub id: String,
    /// None for a bare decklist's.
    pub file: Option<String>,
    pub design: Design,
    /// Whether its card was looked up in this run.
    pub is_new: bool,
}

impl<'a> Designs<'a> {
    pub fn read(project: &'a Project, problems: &mut Vec<Problem>) -> Self {
        let mut designs = Self {
            project,
            all: Vec::new(),
            ids: Unique::default(),
            broken: BTreeSet::new(),
        };
        let files = if project.bare_file.is_some() {
            Vec::new()
        } else {
            project.folder.files(FOLDER, &["json"])
        };
        let each = files.into_par_iter().map(|file| {
            let mut warnings = Vec::new();
            let json = project
                .json(&file)
                .and_then(|json| check_format(&json).map(|()| json));
            (
                json.and_then(|json| Design::read(json, &mut warnings)),
                warnings,
                file,
            )
        });
        for (design, warnings, file) in each.collect::<Vec<_>>() {
            let id = designs.ids.take(
                &std::path::Path::new(&file)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy(),
            );
            problems.extend(warnings);
            match design {
                Ok(design) => designs.all.push(Kept {
                    id,
                    file: Some(file),
                    design,
                    is_new: false,
                }),
                Err(problem) => {
                    designs.broken.insert(id);
                    problems.push(problem);
                }
            }
        }
        // Of a card's printings, the one with the plain id is the one that a bare name means.
        designs.all.sort_by_key(|kept| kept.id.len());
        designs
    }

    pub fn of(&self, line: &Line) -> Option<&Kept> {
        Some(&self.all[line.design?])
    }

    pub(super) fn used(&self, lines: &[Line]) -> Vec<&Kept> {
        lines
            .iter()
            .filter_map(|line| line.design)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|at| &self.all[at])
            .collect()
    }

    pub(super) fn languages(&self) -> Vec<String> {
        let all = self.all.iter().flat_map(|kept| kept.design.languages());
        all.filter(|code| language::CODES.contains(code))
            .map(str::to_owned)
            .collect()
    }

    /// Gives each line its design, looking up only the cards and languages that the designs lack.
    pub(super) fn settle(
        &mut self,
        lines: &mut [Line],
        source: &Source,
        problems: &mut Vec<Problem>,
    ) {
        self.match_known(lines);
        self.follow_known_printings(lines, problems);
        let question = |line: &Line| match self.of(line).map(|kept| &kept.design.data) {
            None => Some((line.query.clone(), line.language)),
            Some(card) => {
                let is_lacking = card.with_meld().any(|card| card.lacks(line.language));
                (source.is_refreshing || is_lacking).then(|| (card.query(), line.language))
            }
        };
        let asked: Vec<Option<Question>> = lines.iter().map(question).collect();
        let mut seen = BTreeSet::new();
        let questions: Vec<Question> = asked
            .iter()
            .flatten()
            .filter(|question| seen.insert(*question))
            .cloned()
            .collect();
        let answers: BTreeMap<&Question, Option<Answer>> =
            questions.iter().zip(source.ask(&questions)).collect();
        let answer = |at: usize| answers[asked[at].as_ref()?].as_ref();

        let mut printings = HashMap::<String, BTreeSet<&str>>::new();
        for answer in answers.values() {
            if let Some(Answer::Found(card)) = answer {
                printings
                    .entry(names::slug(&card.name))
                    .or_default()
                    .insert(&card.id);
            }
        }
        let mut claimed: BTreeSet<usize> = lines.iter().filter_map(|line| line.design).collect();
        let awaited: BTreeSet<usize> = lines
            .iter()
            .filter_map(|line| Some(line.earlier.as_ref()?.design))
            .collect();
        let mut unanswered = Vec::new();
        for (at, line) in lines
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| asked[*at].is_some())
        {
            let done = match (answer(at), line.design) {
                (Some(Answer::Found(card)), Some(known)) => {
                    self.update(known, card, source.is_refreshing)
                }
                (Some(Answer::Found(card)), None) => {
                    let has_twin = printings[&names::slug(&card.name)].len() > 1;
                    let card = card.answering(&line.query);
                    let design = match line.earlier.as_ref().map(|earlier| earlier.design) {
                        Some(from) if self.is_design_of(from, &card) => {
                            self.carry(from, &card, &claimed).map(Some)
                        }
                        _ => self.adopt(card, has_twin, |at| {
                            claimed.contains(&at) || awaited.contains(&at)
                        }),
                    };
                    design.map(|at| line.design = at)
                }
                (Some(Answer::Unknown(suggestion)), None) => {
                    Err(unknown(line, suggestion.as_deref()))
                }
                _ => Ok(()),
            };
            problems.extend(done.err());
            claimed.extend(line.design);
            let is_lacking = self
                .of(line)
                .is_none_or(|kept| kept.design.data.lacks(line.language));
            if source.is_refreshing || is_lacking && !matches!(answer(at), Some(Answer::Unknown(_)))
            {
                unanswered.push(line.place.clone());
            }
        }
        if let Some((failure, first)) = source.failure().zip(unanswered.first()) {
            problems.push(not_looked_up(failure, unanswered.len(), first));
        }
    }

    fn match_known(&self, lines: &mut [Line]) {
        let mut by_name = HashMap::<String, Vec<usize>>::new();
        for (at, kept) in self.all.iter().enumerate() {
            kept.design
                .data
                .keys()
                .into_iter()
                .for_each(|key| by_name.entry(key).or_default().push(at));
        }
        let mut order: Vec<&mut Line> = lines.iter_mut().collect();
        // A line that names no printing leaves a design to one that does.
        order.sort_by_key(|line| !line.names_printing());
        let mut claims = HashMap::<usize, String>::new();
        for line in order {
            let (query, key) = (&line.query, line.query.key());
            let fitting = by_name
                .get(&query.name_key())
                .into_iter()
                .flatten()
                .filter_map(|&at| {
                    let is_free = claims.get(&at).is_none_or(|claim| *claim == key);
                    Some((
                        query.is_answered_by(&self.all[at].design.data)?,
                        is_free,
                        std::cmp::Reverse(at),
                    ))
                });
            let still_fits =
                |at: &usize| query.is_answered_by(&self.all[*at].design.data).is_some();
            let own = line
                .earlier
                .as_ref()
                .map(|earlier| earlier.design)
                .filter(still_fits);
            line.design = own.or_else(|| fitting.max().map(|(.., at)| at.0));
            if let Some(at) = line.design {
                claims.entry(at).or_insert(key);
            }
        }
    }

    /// The design of this printing; else one of the same card that no line uses any more; else a new one.
    fn adopt(
        &mut self,
        card: Snapshot,
        has_twin: bool,
        is_used: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>> {
        let data = |at: &usize| &self.all[*at].design.data;
        let spare =
            || (0..self.all.len()).find(|at| !is_used(*at) && data(at).oracle_id == card.oracle_id);
        if let Some(at) = (0..self.all.len())
            .find(|at| data(at).id == card.id)
            .or_else(spare)
        {
            let is_other_printing = data(&at).id != card.id;
            return self.update(at, &card, is_other_printing).map(|()| Some(at));
        }
        if self.broken.contains(&plain_id(&card)) || self.broken.contains(&full_id(&card)) {
            return Ok(None);
        }
        let id = self.take_id(&card, has_twin);
        let file = self.project.bare_file.is_none().then(|| Self::file_of(&id));
        if let Some(file) = &file {
            let text = Design::file(&card, &format!("../{}", Schema::Design.file()));
            store::create_new(
                &store::inside(self.project.folder.root(), file)?,
                text.as_bytes(),
            )?;
        }
        let design = Design::plain(card, Place::file(file.as_deref().unwrap_or_default()));
        Ok(Some(self.add(Kept {
            id,
            file,
            design,
            is_new: true,
        })))
    }

    /// Takes an id for a new design. It has the printing in it if the card has another design too.
    pub(super) fn take_id(&mut self, card: &Snapshot, has_twin: bool) -> String {
        let plain = plain_id(card);
        let id = if has_twin || self.ids.has(&plain) {
            full_id(card)
        } else {
            plain
        };
        self.ids.take(&names::file_stem(&id))
    }

    pub(super) fn file_of(id: &str) -> String {
        format!("{FOLDER}/{id}.json")
    }

    /// Gives the design's position.
    pub(super) fn add(&mut self, kept: Kept) -> usize {
        self.all.push(kept);
        self.all.len() - 1
    }

    /// Takes the languages of `card`, and if `replaces`, all the rest of it. The user's own part stays as it is.
    pub(super) fn update(&mut self, at: usize, card: &Snapshot, replaces: bool) -> Result<()> {
        let kept = &mut self.all[at];
        let (mut data, other) = if replaces {
            (card.clone(), &kept.design.data)
        } else {
            (kept.design.data.clone(), card)
        };
        data.learn_from(other);
        if data == kept.design.data {
            return Ok(());
        }
        kept.is_new |= data.id != kept.design.data.id;
        kept.design.data = data;
        let Some(file) = &kept.file else {
            return Ok(());
        };
        let (path, _turn) = (
            store::inside(self.project.folder.root(), file)?,
            store::turn_to_rewrite(),
        );
        let text = String::from_utf8_lossy(&store::read(&path, file, LARGEST_JSON)?).into_owned();
        let changes = [("data".to_owned(), serde_json::json!(kept.design.data))];
        overhand_json::edited(&text, &changes)
            .map_or(Ok(()), |text| store::replace(&path, text.as_bytes()))
    }
}

fn plain_id(card: &Snapshot) -> String {
    Some(names::slug(&card.name))
        .filter(|slug| !slug.is_empty())
        .unwrap_or_else(|| "card".to_owned())
}

fn full_id(card: &Snapshot) -> String {
    format!(
        "{}-{}",
        plain_id(card),
        names::slug(&format!("{} {}", card.set, card.collector_number))
    )
}

fn unknown(line: &Line, suggestion: Option<&str>) -> Problem {
    let problem = match line.is_made {
        true => Problem::warning(
            Kind::UnknownCard,
            messages::token_not_found(&line.query.name),
        ),
        false => Problem::error(Kind::UnknownCard, messages::unknown_card(&line.query.name))
            .hint(messages::check_spelling()),
    };
    let problem = problem.at(line.place.clone());
    match suggestion.filter(|_| !line.is_made) {
        Some(name) => problem.hint(messages::did_you_mean(name)),
        None => problem,
    }
}

fn not_looked_up(failure: Problem, count: usize, first: &Place) -> Problem {
    if failure.kind != Kind::CannotFetch || !failure.is_error() {
        return failure.or_at(first);
    }
    Problem::error(
        Kind::CannotFetch,
        messages::cards_not_looked_up(count, failure.wording().clone()),
    )
    .hint(messages::run_again_online())
    .at(first.clone())
}

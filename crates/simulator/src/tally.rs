//! Sums games up as they come, in memory that does not grow with their number.

use std::collections::BTreeMap;

use overhand_problem::{Kind, Language, Level, Problem, Spot};
use overhand_rules::{Ending, Kit, MOST_MEASURES, Measure};

use crate::batch::{Batch, Fixtures};
use crate::effects::{Effect, Ledger, card_figures, card_samples, likelier};
use crate::exposure::Uses;
use crate::game::Played;
use crate::messages;
use crate::plan::{Lineup, Plan};
use crate::statistics::{Estimate, rounded};
use crate::summary::{
    Bar, Basis, ChoiceFigures, Example, Fault, Length, MeasureFigures, Reason, Run, Samples,
    SeatFigures, Summary,
};

const MOST_BARS: u32 = 20;
const MOST_FAULTS: usize = 10;
const MOST_CHOICE_IDS: usize = 200;

/// The sums of some games.
pub(crate) struct Tally<'a> {
    kit: &'a Kit,
    pub games: u32,
    pub finished: u32,
    draws: u32,
    pub wins: Vec<u32>,
    /// How many games the first seat won among games 0, N, 2N and so on, plus the second among games 1, N + 1, and so on.
    pub wins_in_rotation: u32,
    pub samples: Samples,
    /// How many games took each number of moves.
    lengths: BTreeMap<u32, u32>,
    measures: BTreeMap<String, MeasureFigures>,
    choices: BTreeMap<String, ChoiceFigures>,
    drawn: Ledger,
    picked: Ledger,
    uses: Vec<Uses>,
    pub has_market: bool,
    /// By why each was kept, and the seat that won if that is why.
    examples: BTreeMap<(Reason, usize), Example>,
    pub faults: Vec<Recurring>,
    pub warnings: Vec<Problem>,
}

/// A fault that has ended one game or more.
#[derive(Clone)]
pub(crate) struct Recurring {
    problem: Problem,
    games: u32,
    seed: u64,
    lineup: Lineup,
}

impl Recurring {
    /// Whether two faults are of one kind and at one line.
    pub fn is_like(&self, other: &Self) -> bool {
        self.problem.kind == other.problem.kind && self.problem.place == other.problem.place
    }

    /// The fault in words that say which game shows it. An endless game is only a warning if others were finished.
    pub fn to_problem(&self, were_any_finished: bool) -> Problem {
        let seed = self.seed.to_string();
        let options = self.lineup.replay_options(self.seed);
        let is_endless = self.problem.kind == Kind::EndlessGame;
        let wording = match self.games {
            1 => messages::in_one_game(self.problem.whole_text(), &seed),
            games => messages::in_several_games(self.problem.whole_text(), games, &seed),
        };
        let level = if is_endless && were_any_finished {
            Level::Warning
        } else {
            Level::Error
        };
        let hint = if is_endless {
            messages::end_it_or_allow_more(&options)
        } else {
            messages::replay_it(&options)
        };
        let mut problem = Problem::new(level, self.problem.kind, wording).hint(hint);
        problem.place.clone_from(&self.problem.place);
        problem
    }

    pub fn to_fault(&self) -> Fault {
        let place = self.problem.place.as_ref();
        Fault {
            message: self.problem.message(),
            spanish: self.problem.whole_text().in_language(Language::Spanish),
            file: place.map(|place| place.file.to_string()),
            line: place.and_then(|place| match place.spot {
                Spot::Text { line, .. } => Some(line),
                _ => None,
            }),
            at: self.problem.place.as_ref().map(ToString::to_string),
            games: self.games,
            seed: self.seed,
            lineup: self.lineup.clone(),
        }
    }
}

impl<'a> Tally<'a> {
    pub fn new(kit: &'a Kit) -> Self {
        let seats = kit.setup.seats.len();
        let cards = kit.faces.len();
        Self {
            kit,
            games: 0,
            finished: 0,
            draws: 0,
            wins: vec![0; seats],
            wins_in_rotation: 0,
            samples: Samples::default(),
            lengths: BTreeMap::new(),
            measures: BTreeMap::new(),
            choices: BTreeMap::new(),
            drawn: Ledger::new(cards, seats),
            picked: Ledger::new(cards, seats),
            uses: vec![Uses::default(); cards],
            has_market: false,
            examples: BTreeMap::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Adds the next batch of some games.
    pub fn add(&mut self, batch: Batch, fixtures: &Fixtures<'_>) {
        for played in &batch.games {
            match &played.ending {
                Ok(ending) => self.add_finished(played, ending),
                Err(problem) => self.add_fault(Recurring {
                    problem: problem.clone(),
                    games: 1,
                    seed: played.seed,
                    lineup: fixtures.lineup_of(self.games).clone(),
                }),
            }
            self.games += 1;
        }
        for tally in batch.choices {
            if let Some(figures) = self.choices.get_mut(&tally.id) {
                figures.offered += tally.offered;
                figures.taken += tally.taken;
            } else if self.choices.len() < MOST_CHOICE_IDS {
                let figures = ChoiceFigures {
                    id: tally.id.clone(),
                    offered: tally.offered,
                    taken: tally.taken,
                };
                self.choices.insert(tally.id, figures);
            }
        }
        for warning in batch.warnings {
            if self.warnings.len() < MOST_FAULTS && !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    fn add_fault(&mut self, fault: Recurring) {
        if let Some(known) = self.faults.iter_mut().find(|known| known.is_like(&fault)) {
            known.games += 1;
        } else if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault);
        }
    }

    fn add_finished(&mut self, played: &Played, ending: &Ending) {
        let game = self.games;
        let seats = &self.kit.setup.seats;
        let has_won: Vec<bool> = seats
            .iter()
            .map(|seat| ending.winners.contains(&seat.id))
            .collect();
        self.finished += 1;
        if has_won[game as usize % seats.len()] {
            self.wins_in_rotation += 1;
        }
        for (number, seat) in seats.iter().enumerate() {
            let wins = self.samples.wins.entry(seat.id.clone()).or_default();
            wins.add(game, 100.0 * f64::from(has_won[number]), 1.0);
            if has_won[number] {
                self.wins[number] += 1;
                self.keep_example(Reason::Win, Some(number), played);
            }
        }
        for (seat, score) in &ending.scores {
            let scores = self.samples.scores.entry(seat.clone()).or_default();
            scores.add(game, *score, 1.0);
        }
        let is_draw = ending.winners.is_empty();
        self.samples
            .draws
            .add(game, 100.0 * f64::from(is_draw), 1.0);
        if is_draw {
            self.draws += 1;
            self.keep_example(Reason::Draw, None, played);
        }

        self.samples.moves.add(game, f64::from(played.moves), 1.0);
        *self.lengths.entry(played.moves).or_default() += 1;
        self.keep_example(Reason::Shortest, None, played);
        self.keep_example(Reason::Longest, None, played);
        for (name, measure) in &played.measures {
            self.add_measure(name, measure);
        }

        let exposure = &played.exposure;
        self.drawn.add(game, &exposure.drawn, &has_won);
        self.picked.add(game, &exposure.picked, &has_won);
        self.has_market |= exposure.has_market;
        for (total, uses) in self.uses.iter_mut().zip(&exposure.uses) {
            total.offered += uses.offered;
            total.taken += uses.taken;
        }
    }

    fn keep_example(&mut self, why: Reason, seat: Option<usize>, played: &Played) {
        let key = (why, seat.unwrap_or(0));
        let is_better = self.examples.get(&key).is_none_or(|kept| match why {
            Reason::Shortest => played.moves < kept.moves,
            Reason::Longest => played.moves > kept.moves,
            Reason::Win | Reason::Draw => false,
        });
        if is_better {
            let example = Example {
                why,
                seat: seat.map(|seat| self.kit.setup.seats[seat].id.clone()),
                seed: played.seed,
                moves: played.moves,
            };
            self.examples.insert(key, example);
        }
    }

    fn add_measure(&mut self, name: &str, measure: &Measure) {
        if self.measures.len() >= MOST_MEASURES && !self.measures.contains_key(name) {
            return;
        }
        let figures = self
            .measures
            .entry(name.to_owned())
            .or_insert_with(|| MeasureFigures {
                name: name.to_owned(),
                count: 0,
                mean: 0.0,
                margin: 0.0,
                least: measure.least,
                most: measure.most,
            });
        figures.count += u64::from(measure.count);
        figures.least = figures.least.min(measure.least);
        figures.most = figures.most.max(measure.most);
        let series = self.samples.measures.entry(name.to_owned()).or_default();
        series.add(self.games, measure.sum, f64::from(measure.count));
    }

    /// The figures so far. `random` holds games in which every seat chose at random, if there are any.
    pub fn to_run(&self, plan: &Plan, lineup: &Lineup, random: Option<&Self>) -> Run {
        let drawn = self.effects(Basis::Drawn);
        let mut picked = random.map(|random| random.effects(Basis::Picked).into_iter());
        let mut effects = Vec::new();
        for effect in drawn {
            let picked = picked.as_mut().and_then(Iterator::next).flatten();
            effects.push(likelier(effect, picked));
        }
        let length = self.length();
        let summary = Summary {
            games: self.games,
            draws: self.draws,
            unfinished: self.games - self.finished,
            moves: length.mean.value,
            seats: self.seat_figures(),
            cards: card_figures(self.kit, &effects, &self.uses),
            seat_order: self.kit.setup.seat_ids(),
            seed: plan.seed,
            variant: self.kit.variant.clone(),
            lineup: lineup.clone(),
            draw_rate: Estimate::of_rate(self.draws, self.finished),
            length,
            skill: None,
            choices: self.choices.values().cloned().collect(),
            measures: self.measure_figures(),
            examples: self.examples.values().cloned().collect(),
            faults: self.faults.iter().map(Recurring::to_fault).collect(),
            against: None,
        };
        let samples = Samples {
            cards: card_samples(self.kit, effects),
            ..self.samples.clone()
        };
        let faults = self
            .faults
            .iter()
            .map(|fault| fault.to_problem(self.finished > 0));
        Run {
            summary,
            samples,
            problems: faults.chain(self.warnings.iter().cloned()).collect(),
        }
    }

    fn effects(&self, basis: Basis) -> Vec<Option<Effect>> {
        let share = |wins: &u32| f64::from(*wins) / f64::from(self.finished.max(1));
        let win_shares: Vec<f64> = self.wins.iter().map(share).collect();
        let ledger = match basis {
            Basis::Drawn => &self.drawn,
            Basis::Picked => &self.picked,
        };
        ledger.effects(basis, &win_shares, self.finished)
    }

    fn seat_figures(&self) -> BTreeMap<String, SeatFigures> {
        let mut seats = BTreeMap::new();
        for (seat, wins) in self.kit.setup.seats.iter().zip(&self.wins) {
            let score = self
                .samples
                .scores
                .get(&seat.id)
                .and_then(|series| series.estimate());
            let figures = SeatFigures {
                wins: *wins,
                score: score.map(|score| score.value),
                score_margin: score.map(|score| score.margin),
                win_rate: Estimate::of_rate(*wins, self.finished),
            };
            seats.insert(seat.id.clone(), figures);
        }
        seats
    }

    fn measure_figures(&self) -> Vec<MeasureFigures> {
        let mut all = Vec::new();
        for (name, figures) in &self.measures {
            let estimate = self.samples.measures[name].estimate().unwrap_or_default();
            all.push(MeasureFigures {
                mean: estimate.value,
                margin: estimate.margin,
                least: rounded(figures.least),
                most: rounded(figures.most),
                ..figures.clone()
            });
        }
        all
    }

    fn length(&self) -> Length {
        let mut length = Length::default();
        let (Some(shortest), Some(longest)) =
            (self.lengths.keys().min(), self.lengths.keys().max())
        else {
            return length;
        };
        length.mean = self.samples.moves.estimate().unwrap_or_default();
        length.shortest = *shortest;
        length.longest = *longest;
        let mut shorter = 0;
        for (moves, games) in &self.lengths {
            length.median = *moves;
            shorter += games;
            if shorter >= self.finished.div_ceil(2) {
                break;
            }
        }
        let width = (longest - shortest + 1).div_ceil(MOST_BARS);
        for from in (*shortest..=*longest).step_by(width as usize) {
            let to = from + width - 1;
            let games = self.lengths.range(from..=to).map(|(_, games)| games).sum();
            length.histogram.push(Bar { from, to, games });
        }
        length
    }
}

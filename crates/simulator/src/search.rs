//! A Monte Carlo tree search over what one seat knows.
//!
//! Each round deals the unseen cards afresh, follows the tree for as long as it has been there before, plays on at
//! random, and credits the result to the choices on the way. All the deals share one tree, so the bot never plans as if
//! it knew which deal is the real one. Seats that choose at once each keep their own figures at the same node.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};

use overhand_problem::Kind;
use overhand_rules::{Ending, Machine, Outlook};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom as _;
use rand::{Rng as _, RngExt as _};

use crate::Result;

/// How strongly choices that have seldom been tried are preferred to those that have done well.
const CURIOSITY: f64 = 0.7;
/// How many random moves are played beyond the tree before `value` is asked.
const MOVES_BEFORE_VALUE: u32 = 10;
/// How many random moves are played beyond the tree before a game with no `value` counts as even.
const MOST_RANDOM_MOVES: u32 = 400;
/// How many moves' work it is to deal an imagined game.
const WORK_OF_A_DEAL: u64 = 2;
/// How many times its effort a bot may spend in order to try each choice once.
const MOST_OVERTIME: u64 = 4;
/// The share of a result that comes from the scores, which settles between choices that win equally often.
const SHARE_OF_SCORES: f64 = 0.1;
/// How much nearer to even a result counts for each move that it is away, so that a bot that can win does not dawdle.
const IMPATIENCE: f64 = 0.002;
const EVEN: f64 = 0.5;

/// A point in the game that has been reached by the same choices, in any of the deals.
#[derive(Default)]
struct Node {
    /// The position in `edges` of each choice, by its seat and its name.
    by_name: HashMap<(usize, String), usize>,
    edges: Vec<Edge>,
    /// The node that follows from the edges that the movers took.
    children: BTreeMap<Vec<usize>, usize>,
}

/// The figures of one choice at one node.
#[derive(Default, Clone, Copy)]
struct Edge {
    /// In how many rounds it was on offer.
    offers: u32,
    visits: u32,
    /// The sum of its seat's results, each from 0 to 1.
    reward: f64,
}

/// A choice that was taken in the tree during this round.
struct Taken {
    node: usize,
    edge: usize,
    seat: usize,
}

/// A choice of an imagined game, and its edge.
#[derive(Clone, Copy)]
struct Candidate {
    number: usize,
    edge: usize,
}

/// The thinking about one decision.
pub(crate) struct Search<'a> {
    outlook: &'a Outlook,
    machine: &'a mut Machine,
    chance: &'a mut Xoshiro256PlusPlus,
    nodes: Vec<Node>,
    path: Vec<Taken>,
    has_value: bool,
    values: Scale,
    scores: Scale,
    /// How many moves have been imagined.
    pub work: u64,
    /// Whether a script met a limit, after which the machine cannot be trusted.
    pub has_met_limit: bool,
}

/// Turns the seats' leads, in whatever unit the game counts, into results from 0 to 1.
#[derive(Default)]
struct Scale {
    /// Each seat's lead at present, which counts as even.
    origins: Vec<f64>,
    total_distance: f64,
    count: f64,
}

impl Scale {
    fn results(&mut self, figures: &[f64]) -> Vec<f64> {
        let mut leads = leads(figures);
        for (lead, origin) in leads.iter_mut().zip(&self.origins) {
            *lead -= origin;
        }
        self.total_distance += leads.iter().map(|lead| lead.abs()).sum::<f64>();
        self.count += leads.len() as f64;
        let usual = (self.total_distance / self.count).max(f64::MIN_POSITIVE);
        let result = |lead: &f64| EVEN + 0.4 * lead / (lead.abs() + usual);
        leads.iter().map(result).collect()
    }
}

/// How far each seat is ahead of the best of the others. A seat that plays alone has its own figure.
fn leads(figures: &[f64]) -> Vec<f64> {
    let mut leads = Vec::new();
    for (seat, own) in figures.iter().enumerate() {
        let others = figures
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != seat);
        let best = others.map(|(_, figure)| *figure).reduce(f64::max);
        leads.push(own - best.unwrap_or(0.0));
    }
    // Seats that play together always have the same figure. For rivals who are level, this is as good as no lead.
    if leads.iter().all(|lead| *lead == 0.0) {
        return figures.iter().map(|figure| figure * 1e-9).collect();
    }
    leads
}

impl Edge {
    fn mean(&self) -> f64 {
        self.reward / f64::from(self.visits.max(1))
    }

    /// How much the choice deserves the next round: the upper confidence bound of its result.
    fn promise(&self) -> f64 {
        if self.visits == 0 {
            return f64::INFINITY;
        }
        let doubt = libm::log(f64::from(self.offers)) / f64::from(self.visits);
        self.mean() + CURIOSITY * doubt.sqrt()
    }
}

impl<'a> Search<'a> {
    pub fn new(
        outlook: &'a Outlook,
        machine: &'a mut Machine,
        chance: &'a mut Xoshiro256PlusPlus,
    ) -> Self {
        Self {
            outlook,
            has_value: machine.has_value().unwrap_or(false),
            machine,
            chance,
            nodes: vec![Node::default()],
            path: Vec::new(),
            values: Scale::default(),
            scores: Scale::default(),
            work: 0,
            has_met_limit: false,
        }
    }

    /// Thinks until it has imagined about `effort` moves, and gives the best choice. Gives none if it is stopped.
    pub fn run(&mut self, effort: u32, stop: &AtomicBool) -> Option<usize> {
        let effort = u64::from(effort);
        let mut rounds = 0;
        while !self.has_met_limit {
            let has_tried_all = rounds >= self.outlook.choices.len();
            if self.work >= effort && (has_tried_all || self.work >= MOST_OVERTIME * effort) {
                break;
            }
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            rounds += 1;
            self.path.clear();
            let results = self.imagine_a_game().unwrap_or_else(|fault| {
                self.has_met_limit = fault.kind == Kind::TooLarge;
                Vec::new()
            });
            for taken in &self.path {
                let edge = &mut self.nodes[taken.node].edges[taken.edge];
                edge.visits += 1;
                edge.reward += results.get(taken.seat).unwrap_or(&EVEN);
            }
        }
        Some(self.best_choice())
    }

    /// The real choice that was tried most, since rounds go to what does well. Chance settles a tie, and never the order.
    fn best_choice(&mut self) -> usize {
        let root = &self.nodes[0];
        let edge_of = |number: usize| {
            let name = (self.outlook.seat, self.outlook.choices[number].clone());
            let edge = root.by_name.get(&name).map(|edge| root.edges[*edge]);
            edge.unwrap_or_default()
        };
        let mut numbers: Vec<usize> = (0..self.outlook.choices.len()).collect();
        numbers.shuffle(self.chance);
        let best = numbers.into_iter().max_by(|one, other| {
            let one = edge_of(*one);
            let other = edge_of(*other);
            let by_visits = one.visits.cmp(&other.visits);
            by_visits.then(one.mean().total_cmp(&other.mean()))
        });
        best.unwrap_or(0)
    }

    /// Plays one round, and gives each seat's result. A round that tells nothing gives no results.
    fn imagine_a_game(&mut self) -> Result<Vec<f64>> {
        self.work += WORK_OF_A_DEAL;
        let position = self.outlook.imagine(self.chance);
        self.machine.resume(position, self.chance.next_u64())?;
        if self.has_value && self.values.origins.is_empty() {
            self.values.origins = leads(&self.machine.values()?.unwrap_or_default());
        }
        let work_before = self.work;
        if !self.descend()? {
            return Ok(Vec::new());
        }
        self.play_at_random()?;

        let mut results = match self.machine.progress(|progress| progress.ending.clone()) {
            Some(ending) => self.results_of(&ending),
            None => match self.machine.values()? {
                Some(values) => self.values.results(&values),
                None => Vec::new(),
            },
        };
        let distance = (self.work - work_before) as f64;
        for result in &mut results {
            *result = EVEN + (*result - EVEN) / (1.0 + IMPATIENCE * distance);
        }
        Ok(results)
    }

    /// Follows the tree until it adds a node or the game ends. Says whether this deal offers any of the real choices.
    fn descend(&mut self) -> Result<bool> {
        let mut node = 0;
        while !self.machine.movers().is_empty() {
            let mut numbers = Vec::new();
            let mut edges = Vec::new();
            for index in 0..self.machine.movers().len() {
                let Some(candidate) = self.select(node, index)? else {
                    self.path.clear();
                    return Ok(false);
                };
                numbers.push(candidate.number);
                edges.push(candidate.edge);
            }
            self.work += numbers.len() as u64;
            self.machine.apply(&numbers)?;

            let unused = self.nodes.len();
            node = *self.nodes[node].children.entry(edges).or_insert(unused);
            if node == unused {
                self.nodes.push(Node::default());
                break;
            }
        }
        Ok(true)
    }

    /// Picks the most promising choice of the mover at this index, and adds it to the path.
    fn select(&mut self, node: usize, index: usize) -> Result<Option<Candidate>> {
        let mover = self.machine.movers()[index];
        let is_real_decision = node == 0 && mover.seat == self.outlook.seat;
        let names = if mover.choices == 1 && !is_real_decision {
            vec![String::new()]
        } else {
            self.machine.names_of_choices(index)?
        };
        let Node { by_name, edges, .. } = &mut self.nodes[node];
        let mut candidates = Vec::new();
        for (number, name) in names.into_iter().enumerate() {
            if is_real_decision && !self.outlook.choices.contains(&name) {
                continue;
            }
            let edge = *by_name.entry((mover.seat, name)).or_insert(edges.len());
            if edge == edges.len() {
                edges.push(Edge::default());
            }
            candidates.push(Candidate { number, edge });
        }
        candidates.sort_by_key(|candidate| candidate.edge);
        candidates.dedup_by_key(|candidate| candidate.edge);
        candidates.shuffle(self.chance);

        let mut best = None;
        let mut best_promise = f64::NEG_INFINITY;
        for candidate in candidates {
            let edge = &mut edges[candidate.edge];
            edge.offers += 1;
            let promise = edge.promise();
            if promise > best_promise {
                best = Some(candidate);
                best_promise = promise;
            }
        }
        if let Some(Candidate { edge, .. }) = best {
            let seat = mover.seat;
            self.path.push(Taken { node, edge, seat });
        }
        Ok(best)
    }

    fn play_at_random(&mut self) -> Result<()> {
        let most_moves = if self.has_value {
            MOVES_BEFORE_VALUE
        } else {
            MOST_RANDOM_MOVES
        };
        let mut numbers = Vec::new();
        for _ in 0..most_moves {
            numbers.clear();
            for mover in self.machine.movers() {
                numbers.push(self.chance.random_range(0..mover.choices as u32) as usize);
            }
            if numbers.is_empty() {
                break;
            }
            self.work += numbers.len() as u64;
            self.machine.apply(&numbers)?;
        }
        Ok(())
    }

    fn results_of(&mut self, ending: &Ending) -> Vec<f64> {
        let seats = &self.outlook.kit.setup.seats;
        let mut results = Vec::new();
        for seat in seats {
            results.push(if ending.winners.is_empty() {
                EVEN
            } else {
                f64::from(ending.winners.contains(&seat.id))
            });
        }
        if ending.scores.is_empty() {
            return results;
        }
        let mut scores = Vec::new();
        for seat in seats {
            scores.push(ending.scores.get(&seat.id).copied().unwrap_or(0.0));
        }
        for (result, by_score) in results.iter_mut().zip(self.scores.results(&scores)) {
            *result += SHARE_OF_SCORES * (by_score - *result);
        }
        results
    }
}

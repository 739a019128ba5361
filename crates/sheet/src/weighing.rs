//! Rules that are written as data, and the points that they give. `evidence/README.md` explains
//! how a rule is written.

use std::cmp::Reverse;

use overhand_problem::Text;

use crate::guess::Confidence;

/// The rules of one file.
#[derive(Default)]
pub(crate) struct Rules {
    rules: Vec<Rule>,
    signals: Vec<&'static str>,
    reasons: Vec<Text>,
}

struct Rule {
    outcome: &'static str,
    weight: i32,
    /// Whether the weight is added to a claim, and is no claim itself.
    is_adjustment: bool,
    /// Each of these must hold, which it does if any of its tests passes.
    conditions: Vec<Vec<Test>>,
    reason: usize,
}

#[derive(Clone, Copy)]
struct Test {
    signal: usize,
    wanted: bool,
}

/// What the rules give one outcome.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Score {
    pub outcome: &'static str,
    pub points: i32,
    /// The reason of its strongest claim. Reasons are numbered in the order of their file.
    pub reason: usize,
}

/// The signals that have been worked out for one column or table, so that none is worked out twice.
#[derive(Default)]
pub(crate) struct Known(Vec<Option<bool>>);

impl Rules {
    /// Reads a bundled file of rules.
    pub fn parse(source: &'static str) -> Self {
        let mut rules = Self::default();
        for line in source.lines() {
            if let Some(wordings) = line.strip_prefix("reason: ") {
                let (english, spanish) = wordings
                    .split_once(" | ")
                    .expect("a bundled reason is in two languages");
                let reason = Text::from_patterns("evidence", english, spanish, Vec::new());
                rules.reasons.push(reason);
            } else if !line.is_empty() && !line.starts_with('#') {
                rules.add(line);
            }
        }
        rules
    }

    fn add(&mut self, line: &'static str) {
        let mut words = line.split(' ');
        let outcomes = words.next().unwrap_or_default();
        let weight = words.next().unwrap_or_default();
        let mut conditions = Vec::new();
        for condition in words {
            let tests: Vec<Test> = condition.split('|').map(|test| self.test(test)).collect();
            conditions.push(tests);
        }
        for outcome in outcomes.split(',') {
            self.rules.push(Rule {
                outcome,
                weight: weight.parse().expect("a bundled rule has a weight"),
                is_adjustment: weight.starts_with(['+', '-']),
                conditions: conditions.clone(),
                reason: self.reasons.len() - 1,
            });
        }
    }

    fn test(&mut self, written: &'static str) -> Test {
        let name = written.trim_start_matches('!');
        let known = self.signals.iter().position(|signal| *signal == name);
        let signal = known.unwrap_or_else(|| {
            self.signals.push(name);
            self.signals.len() - 1
        });
        Test {
            signal,
            wanted: name == written,
        }
    }

    /// The score of each outcome that has a claim, the best first. `holds` works out a signal.
    pub fn weigh(&self, known: &mut Known, holds: impl Fn(&str) -> bool) -> Vec<Score> {
        known.0.resize(self.signals.len(), None);
        let mut applies = |rule: &Rule| {
            rule.conditions.iter().all(|tests| {
                tests.iter().any(|test| {
                    let slot = &mut known.0[test.signal];
                    *slot.get_or_insert_with(|| holds(self.signals[test.signal])) == test.wanted
                })
            })
        };
        let mut scores: Vec<Score> = Vec::new();
        for rule in self.rules.iter().filter(|rule| !rule.is_adjustment) {
            let so_far = scores.iter().find(|score| score.outcome == rule.outcome);
            if so_far.is_none_or(|score| score.points < rule.weight) && applies(rule) {
                scores.retain(|score| score.outcome != rule.outcome);
                scores.push(Score {
                    outcome: rule.outcome,
                    points: rule.weight,
                    reason: rule.reason,
                });
            }
        }
        for rule in self.rules.iter().filter(|rule| rule.is_adjustment) {
            for score in &mut scores {
                if score.outcome == rule.outcome && applies(rule) {
                    score.points += rule.weight;
                }
            }
        }
        scores.sort_by_key(|score| Reverse(score.points));
        scores
    }

    /// Has the signals that start with `prefix` worked out again.
    pub fn forget(&self, known: &mut Known, prefix: &str) {
        for (slot, signal) in known.0.iter_mut().zip(&self.signals) {
            if signal.starts_with(prefix) {
                *slot = None;
            }
        }
    }

    pub fn reason(&self, score: Score) -> Text {
        self.reasons[score.reason].clone()
    }

    #[cfg(test)]
    pub fn signals(&self) -> &[&'static str] {
        &self.signals
    }

    #[cfg(test)]
    pub fn outcomes(&self) -> impl Iterator<Item = &'static str> {
        self.rules.iter().map(|rule| rule.outcome)
    }
}

impl Score {
    /// How sure it is that this outcome is right, and not the next best.
    pub fn confidence_over(self, next: Option<Score>) -> Confidence {
        match next.map(|next| self.points - next.points) {
            Some(..10) => Confidence::Unsure,
            Some(10..20) => Confidence::Likely,
            _ => Confidence::Sure,
        }
    }
}

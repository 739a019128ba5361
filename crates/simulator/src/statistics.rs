//! Means and rates with their margins, from sums that take the same memory for any number of games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Games are dealt round this many groups by their numbers. How much the groups differ gives a figure's margin.
pub(crate) const GROUPS: usize = 100;
/// How many standard errors either side of a mean hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// A figure and its 95% margin: the true figure is within the margin of it 19 times in 20.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The margin, in the same unit.
    pub margin: f64,
}

impl Estimate {
    /// The percentage of `hits` among `tries`. The margin is Wilson's, so it is not zero even if all of them hit.
    pub fn of_rate(hits: u32, tries: u32) -> Self {
        if tries == 0 {
            return Self {
                value: 0.0,
                margin: 100.0,
            };
        }
        let tries = f64::from(tries);
        let rate = f64::from(hits) / tries;
        let spread = Z_95 * Z_95 / tries;
        let middle = (rate + spread / 2.0) / (1.0 + spread);
        let half_width = (spread * (rate * (1.0 - rate) + spread / 4.0)).sqrt() / (1.0 + spread);
        Self {
            value: rounded(100.0 * rate),
            margin: rounded(100.0 * (half_width + (middle - rate).abs())),
        }
    }
}

/// A figure with no more digits than a report needs.
pub(crate) fn rounded(figure: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (figure * 1e4).round() / 1e4 + 0.0
}

/// The chance that a normal figure is this many standard errors from its true value, on either side.
pub(crate) fn chance_of_straying(errors: f64) -> f64 {
    libm::erfc(errors.abs() / std::f64::consts::SQRT_2)
}

/// The 95% margin of a standard error that was measured on so many groups, by Student's t.
pub(crate) fn margin_of(error: f64, groups: usize) -> f64 {
    let freedom = groups.saturating_sub(1).max(1) as f64;
    error * (Z_95 + 2.37 / freedom + 2.8 / freedom.powi(2) + 5.6 / freedom.powi(4))
}

/// A weighted mean, kept as one sum for each group of games.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    sums: Vec<f64>,
    weights: Vec<f64>,
}

impl Series {
    /// Adds a sum of figures, and how many they count as, to the group of the game with this number.
    pub fn add(&mut self, game: u32, sum: f64, weight: f64) {
        let group = game as usize % GROUPS;
        if group >= self.sums.len() {
            self.sums.resize(group + 1, 0.0);
            self.weights.resize(group + 1, 0.0);
        }
        self.sums[group] += sum;
        self.weights[group] += weight;
    }

    pub fn weight(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// How many groups have any weight.
    pub fn groups(&self) -> usize {
        self.weights.iter().filter(|weight| **weight > 0.0).count()
    }

    /// There is none if nothing has been added.
    pub fn mean(&self) -> Option<f64> {
        let weight = self.weight();
        (weight > 0.0).then(|| self.sums.iter().sum::<f64>() / weight)
    }

    /// How far each group pulls the mean.
    fn pulls(&self) -> [f64; GROUPS] {
        let mut pulls = [0.0; GROUPS];
        if let Some(mean) = self.mean() {
            let total = self.weight();
            for ((pull, sum), weight) in pulls.iter_mut().zip(&self.sums).zip(&self.weights) {
                *pull = (sum - mean * weight) / total;
            }
        }
        pulls
    }

    /// The standard error of the mean.
    pub fn error(&self) -> f64 {
        error_of(&self.pulls(), self.groups())
    }

    pub fn estimate(&self) -> Option<Estimate> {
        Some(Estimate {
            value: rounded(self.mean()?),
            margin: rounded(margin_of(self.error(), self.groups())),
        })
    }

    /// This mean less another, whose groups had the same seeds. The luck that they share does not widen the margin.
    pub fn less(&self, other: &Self) -> Option<Estimate> {
        let mut pulls = self.pulls();
        for (pull, others) in pulls.iter_mut().zip(other.pulls()) {
            *pull -= others;
        }
        let groups = self.groups().min(other.groups());
        Some(Estimate {
            value: rounded(self.mean()? - other.mean()?),
            margin: rounded(margin_of(error_of(&pulls, groups), groups)),
        })
    }
}

fn error_of(pulls: &[f64], groups: usize) -> f64 {
    let squares: f64 = pulls.iter().map(|pull| pull * pull).sum();
    let groups = groups.max(2) as f64;
    (squares * groups / (groups - 1.0)).sqrt()
}

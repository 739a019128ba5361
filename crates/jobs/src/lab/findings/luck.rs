//! Tells a real difference from luck.

use std::f64::consts::SQRT_2;

use overhand_simulator::Estimate;

/// How many standard errors a margin spans.
const ERRORS_IN_A_MARGIN: f64 = 1.96;
/// How often luck alone may pass for a difference, among all the figures that are looked at together.
const FALSE_ALARMS: f64 = 0.05;

/// Whether a difference is too far from 0 to be luck, when it is one of `among` that are looked at together.
pub(super) fn is_real(difference: Estimate, among: usize) -> bool {
    let errors = ERRORS_IN_A_MARGIN * difference.value.abs() / difference.margin;
    libm::erfc(errors / SQRT_2) < FALSE_ALARMS / among.max(1) as f64
}

/// How far one figure is above another that comes from other games.
pub(super) fn gap(one: Estimate, other: Estimate) -> Estimate {
    Estimate {
        value: one.value - other.value,
        margin: libm::hypot(one.margin, other.margin),
    }
}

/// How many points more often one seat wins than another, in the same games.
pub(super) fn lead(wins: u32, other_wins: u32, games: u32) -> Estimate {
    let more_wins = f64::from(wins) - f64::from(other_wins);
    // Half a win is added on each side, so that a few games never look certain.
    let padded_games = f64::from(games) + 2.0;
    let sum = (f64::from(wins) + f64::from(other_wins) + 1.0) / padded_games;
    let variance = (sum - (more_wins / padded_games).powi(2)) / padded_games;
    Estimate {
        value: 100.0 * more_wins / f64::from(games.max(1)),
        margin: 100.0 * ERRORS_IN_A_MARGIN * variance.sqrt(),
    }
}

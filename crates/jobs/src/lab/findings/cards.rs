//! What was found of each card.

use std::collections::HashSet;

use overhand_simulator::{Basis, CardFigures, Comparison, Estimate, Flag};

use super::view::CardFinding;
use super::writer::{Unit, Writer};
use crate::lab::{GameChange, Run};
use crate::messages::lab as words;

/// The simulator gives an effect that it could not measure a margin of this many points.
const UNKNOWN_MARGIN: f64 = 100.0;
/// A changed card's difference is not judged on fewer games than this.
const FEWEST_TO_COMPARE: u32 = 30;

/// The flagged cards by the size of their effects, and then the others from the strongest down.
///
/// There are none if chance never brought any seat a card, as in a game that is played without them.
pub(super) fn cards(
    run: &Run,
    differences: Option<&Comparison>,
    changes: &[GameChange],
    writer: Writer,
) -> Vec<CardFinding> {
    let all = &run.summary().cards;
    if run.finished() == 0 || all.iter().all(|card| card.basis.is_none()) {
        return Vec::new();
    }
    let changed: HashSet<&String> = changes.iter().flat_map(|change| &change.card).collect();
    let mut findings = Vec::new();
    for card in all {
        let mut finding = finding_of(card, writer);
        finding.is_changed = changed.contains(&card.key);
        if let Some(effect) = finding.effect
            && let Some(differences) = differences
            && let Some(difference) = differences.cards.get(&card.key)
        {
            // A card that was changed is expected to move, so it need not stand out among all the others.
            let is_expected =
                finding.is_changed && differences.games.min(run.finished()) >= FEWEST_TO_COMPARE;
            let mut shift = writer.shift(difference, effect, Unit::Points, changed.len());
            shift.is_real &= is_expected || difference.is_clear;
            finding.shift = Some(shift);
        }
        findings.push(finding);
    }
    findings.sort_by(|one, other| {
        let by_group = group_of(one).cmp(&group_of(other));
        let changed_first = other.is_changed.cmp(&one.is_changed);
        by_group
            .then(changed_first)
            .then(rank_of(other).total_cmp(&rank_of(one)))
    });
    findings
}

fn finding_of(card: &CardFigures, writer: Writer) -> CardFinding {
    let mut finding = CardFinding {
        key: card.key.clone(),
        name: card.name.clone(),
        flag: card.flag,
        flag_text: match card.flag {
            Some(Flag::Strong) => writer.say(words::strong()),
            Some(Flag::Weak) => writer.say(words::weak()),
            None => String::new(),
        },
        effect: None,
        value: writer.say(words::no_figure()),
        margin: String::new(),
        shift: None,
        usage: usage(card, writer),
        is_changed: false,
    };
    if card.basis.is_some() && card.margin < UNKNOWN_MARGIN {
        let effect = Estimate {
            value: card.effect,
            margin: card.margin,
        };
        finding.effect = Some(effect);
        finding.value = writer.value(effect, Unit::Points);
        finding.margin = writer.margin(effect, Unit::Points);
    }
    finding
}

fn usage(card: &CardFigures, writer: Writer) -> String {
    let times = writer.count(card.times);
    let mut text = writer.say(match card.basis {
        Some(Basis::Drawn) => words::times_drawn(&times),
        Some(Basis::Picked) => words::times_picked(&times),
        None => words::never_came_by_chance(),
    });
    if card.offered > 0 {
        let share = writer.number(100.0 * card.taken as f64 / card.offered as f64, 0);
        text = format!(
            "{text} {}",
            writer.say(words::chosen_when_offered(words::percent(&share)))
        );
    }
    text
}

/// A card that was changed stays near the top, even if the change has cost it its flag.
fn group_of(card: &CardFinding) -> u8 {
    if card.flag.is_some() {
        0
    } else if card.is_changed {
        1
    } else if card.effect.is_some() {
        2
    } else {
        3
    }
}

fn rank_of(card: &CardFinding) -> f64 {
    let effect = card.effect.unwrap_or_default().value;
    if card.flag.is_some() {
        effect.abs()
    } else {
        effect
    }
}

/// The effect that the ends of every card's bar stand for. It grows in steps, so that the bars of a run hold still.
pub(super) fn scale(cards: &[CardFinding]) -> f64 {
    let effects = cards.iter().filter_map(|card| card.effect);
    let largest = effects.fold(0.0, |largest, effect| effect.value.abs().max(largest));
    let steps = [5.0, 10.0, 15.0, 20.0, 30.0, 50.0];
    steps
        .into_iter()
        .find(|&step| step >= largest)
        .unwrap_or(100.0)
}

//! The conclusions that head a report.

use overhand_problem::Text;
use overhand_simulator::{Flag, SeatFigures, Summary};

use super::luck::{is_real, lead};
use super::view::{CardFinding, Tone, Verdict};
use super::writer::{Unit, Writer, capitalised};
use crate::lab::Run;
use crate::messages::lab as words;

/// A real lead of fewer points than this is called slight.
const SLIGHT_LEAD: f64 = 4.0;
/// A lead that could be larger than this many points is not ruled out.
const LARGEST_HIDDEN_LEAD: f64 = 10.0;
/// How many flagged cards are named.
const MOST_NAMED: usize = 3;

/// What a designer should know first.
pub(super) fn verdicts(run: &Run, cards: &[CardFinding], writer: Writer) -> Vec<Verdict> {
    let figures = run.summary();
    let all = [
        faults(figures, writer),
        fairness(run, writer),
        flags(cards, writer),
        skill(figures, writer),
    ];
    let mut verdicts = Vec::new();
    for warning in &run.warnings {
        verdicts.push(Verdict {
            tone: Tone::Warning,
            title: writer.say(words::simulator_warns()),
            detail: writer.sentence(&warning.english, &warning.spanish),
        });
    }
    verdicts.extend(all.into_iter().flatten());
    verdicts
}

fn verdict(tone: Tone, title: Text, detail: Text, writer: Writer) -> Option<Verdict> {
    Some(Verdict {
        tone,
        title: writer.say(title),
        detail: writer.say(detail),
    })
}

fn faults(figures: &Summary, writer: Writer) -> Option<Verdict> {
    if figures.unfinished == 0 {
        return None;
    }
    let title = words::could_not_finish(&writer.games(figures.unfinished));
    verdict(Tone::Bad, title, words::unfinished_are_left_out(), writer)
}

fn fairness(run: &Run, writer: Writer) -> Option<Verdict> {
    let seats = &run.summary().seats;
    let games = run.finished();
    if seats.len() < 2 || games == 0 {
        return None;
    }
    let (best_id, best) = seats.iter().max_by_key(|(_, seat)| seat.wins)?;
    let (worst_id, worst) = seats.iter().min_by_key(|(_, seat)| seat.wins)?;
    let share = |seat: &SeatFigures| writer.value(seat.win_rate, Unit::Percent);
    let name = capitalised(best_id);
    let shares = words::wins_against(&name, &share(best), &capitalised(worst_id), &share(worst));
    let bots = &run.settings.bots;
    if bots.iter().any(|bot| *bot != bots[0]) {
        return verdict(Tone::Plain, words::bots_differ(), shares, writer);
    }
    let lead = lead(best.wins, worst.wins, games);
    let pairs = seats.len() * (seats.len() - 1) / 2;
    if is_real(lead, pairs) {
        return if lead.value < SLIGHT_LEAD {
            verdict(Tone::Plain, words::slightly_favoured(&name), shares, writer)
        } else {
            verdict(Tone::Warning, words::favoured(&name), shares, writer)
        };
    }
    let largest = lead.value + lead.margin;
    let detail = words::any_lead_is_under(&writer.number(largest.ceil(), 0));
    if largest > LARGEST_HIDDEN_LEAD {
        verdict(Tone::Plain, words::too_few_to_judge_seats(), detail, writer)
    } else {
        verdict(Tone::Good, words::seats_are_even(), detail, writer)
    }
}

fn flags(cards: &[CardFinding], writer: Writer) -> Option<Verdict> {
    let margins = cards.iter().filter_map(|card| Some(card.effect?.margin));
    let widest = margins.reduce(f64::max)?;
    let names_of = |flag| {
        let flagged = cards.iter().filter(|card| card.flag == Some(flag));
        let names: Vec<&str> = flagged.map(|card| card.name.as_str()).collect();
        if names.len() <= MOST_NAMED {
            return names.join(", ");
        }
        let named = names[..MOST_NAMED].join(", ");
        writer.say(words::names_and_more(&named, names.len() - MOST_NAMED))
    };
    let strong = names_of(Flag::Strong);
    let weak = names_of(Flag::Weak);
    let detail = match (strong.is_empty(), weak.is_empty()) {
        (true, true) => {
            let is_sure = widest <= LARGEST_HIDDEN_LEAD / 2.0;
            let tone = if is_sure { Tone::Good } else { Tone::Plain };
            let detail = words::effects_known_within(&writer.number(widest.ceil(), 0));
            return verdict(tone, words::no_card_stands_out(), detail, writer);
        }
        (false, true) => words::strong_cards(&strong),
        (true, false) => words::weak_cards(&weak),
        (false, false) => words::strong_and_weak_cards(&strong, &weak),
    };
    let title = match cards.iter().filter(|card| card.flag.is_some()).count() {
        1 => words::one_card_stands_out(),
        count => words::cards_stand_out(count),
    };
    verdict(Tone::Warning, title, detail, writer)
}

fn skill(figures: &Summary, writer: Writer) -> Option<Verdict> {
    let skill = figures.skill.as_ref()?;
    let share = writer.value(skill.win_rate, Unit::Percent);
    let margin = writer.margin(skill.win_rate, Unit::Percent);
    let detail = words::thinking_wins(
        &format!("{share} ({margin})"),
        &writer.value(skill.chance, Unit::Percent),
    );
    if skill.advantage.value > 0.0 && is_real(skill.advantage, 1) {
        verdict(Tone::Good, words::skill_pays(), detail, writer)
    } else {
        verdict(Tone::Plain, words::skill_does_not_show(), detail, writer)
    }
}

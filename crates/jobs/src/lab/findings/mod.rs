//! Puts a run into words and charts, in one language.

mod cards;
mod luck;
mod panels;
mod verdicts;
mod view;
mod writer;

use overhand_problem::{Language, Text};
use overhand_simulator::{Bot, Reason};

pub use view::{
    Bar, CardFinding, Column, Comparison, Consequence, ExampleFinding, FaultFinding, Findings,
    Panel, Shift, Tone, Verdict,
};

use super::{Baseline, GameChange, PlayedGame, Run, changes_between};
use crate::messages::lab as words;
use panels::Charter;
use writer::{Writer, capitalised};

/// How many changes to the game, and how many of their effects, are listed.
const MOST_LISTED: usize = 8;

/// A run, with all that it is set beside.
pub struct Study<'a> {
    /// The run itself.
    pub run: &'a Run,
    /// What it is compared with.
    pub baseline: Option<Baseline<'a>>,
    /// The games of the same variant that people have finished.
    pub people: &'a [PlayedGame],
    /// The language to word it in.
    pub language: Language,
}

impl Study<'_> {
    /// What the run shows.
    pub fn findings(&self) -> Findings {
        let run = self.run;
        let writer = Writer(self.language);
        let mut changes = Vec::new();
        let mut differences = None;
        if let Some(baseline) = &self.baseline {
            changes = changes_between(baseline.snapshot, &run.snapshot);
            differences = baseline.differences.as_ref();
        }
        let charter = Charter {
            run,
            differences,
            writer,
        };
        let panels = charter.panels(self.people);
        let cards = cards::cards(run, differences, &changes, writer);
        let comparison = self.baseline.as_ref().map(|baseline| {
            let effects = real_shifts(&panels, &cards, writer);
            compare(run, baseline, &changes, effects, writer)
        });
        Findings {
            played: played(run, writer),
            verdicts: verdicts::verdicts(run, &cards, writer),
            comparison,
            panels,
            cards_note: writer.say(words::how_to_read_effects()),
            cards_scale: cards::scale(&cards),
            cards,
            faults: faults(run, writer),
            examples: examples(run, writer),
        }
    }
}

fn played(run: &Run, writer: Writer) -> String {
    let games = writer.games(run.summary().games);
    let bots = &run.settings.bots;
    let names: Vec<String> = bots.iter().map(Bot::to_string).collect();
    let bots = if !bots.contains(&Bot::Search) {
        words::random_bots()
    } else if !bots.contains(&Bot::Random) {
        words::thinking_bots()
    } else {
        words::these_bots(&names.join(", "))
    };
    writer.say(words::games_by_bots(&games, bots, run.settings.seed))
}

/// The differences that are more than luck: those of the changed cards, of the whole game, and of the other cards.
fn real_shifts(panels: &[Panel], cards: &[CardFinding], writer: Writer) -> Vec<Consequence> {
    let mut found = Vec::new();
    let mut add = |subject: Text, value: &str, shift: &Option<Shift>| {
        if let Some(shift) = shift.as_ref().filter(|shift| shift.is_real) {
            found.push(Consequence {
                subject: writer.say(subject),
                before: shift.before_text.clone(),
                after: value.to_owned(),
            });
        }
    };
    for card in cards.iter().filter(|card| card.is_changed) {
        add(words::effect_of(&card.name), &card.value, &card.shift);
    }
    for panel in panels {
        for bar in &panel.bars {
            let subject = match panel.id {
                "wins" if !bar.is_muted => words::wins_of(&bar.label),
                "scores" => words::score_of(&bar.label),
                _ => Text::verbatim(&bar.label),
            };
            add(subject, &bar.value, &bar.shift);
        }
    }
    for card in cards.iter().filter(|card| !card.is_changed) {
        add(words::effect_of(&card.name), &card.value, &card.shift);
    }
    found
}

fn compare(
    run: &Run,
    baseline: &Baseline<'_>,
    changes: &[GameChange],
    mut effects: Vec<Consequence>,
    writer: Writer,
) -> Comparison {
    let title = match baseline.variant {
        variant if variant == run.summary().variant.as_deref() => words::against_earlier_run(),
        Some(variant) => words::against_variant(variant),
        None => words::against_plain_game(),
    };
    let mut notes = Vec::new();
    if changes.is_empty() {
        notes.push(writer.say(words::game_is_the_same()));
    }
    if baseline.differences.is_none() {
        notes.push(writer.say(words::not_compared_yet()));
    } else if effects.is_empty() {
        notes.push(writer.say(words::no_real_difference()));
    }
    if effects.len() > MOST_LISTED {
        notes.push(writer.say(words::more_figures_moved(effects.len() - MOST_LISTED)));
        effects.truncate(MOST_LISTED);
    }
    if !baseline.has_same_bots {
        notes.push(writer.say(words::other_bots_played()));
    }
    let changes = changes.iter().map(|change| writer.say(change.text.clone()));
    Comparison {
        title: writer.say(title),
        changes: shortened(changes.collect(), writer),
        effects,
        note: notes.join(" "),
    }
}

fn shortened(mut lines: Vec<String>, writer: Writer) -> Vec<String> {
    if lines.len() > MOST_LISTED {
        let more = lines.len() - (MOST_LISTED - 1);
        lines.truncate(MOST_LISTED - 1);
        lines.push(writer.say(words::more_are_not_listed(more)));
    }
    lines
}

fn faults(run: &Run, writer: Writer) -> Vec<FaultFinding> {
    let mut findings = Vec::new();
    for fault in &run.summary().faults {
        findings.push(FaultFinding {
            text: writer.sentence(&fault.message, &fault.spanish),
            detail: writer.say(words::fault_met(&writer.games(fault.games), fault.seed)),
            file: fault.file.clone(),
            line: fault.line,
            seed: fault.seed,
            lineup: fault.lineup.clone(),
        });
    }
    findings
}

fn examples(run: &Run, writer: Writer) -> Vec<ExampleFinding> {
    let mut findings = Vec::new();
    for example in &run.summary().examples {
        let label = match example.why {
            Reason::Shortest => words::shortest_game(),
            Reason::Longest => words::longest_game(),
            Reason::Draw => words::a_draw(),
            Reason::Win => {
                words::a_win_for(&capitalised(example.seat.as_deref().unwrap_or_default()))
            }
        };
        findings.push(ExampleFinding {
            label: writer.say(label),
            seed: example.seed,
        });
    }
    findings
}

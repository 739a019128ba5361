//! The charts of a run: who wins, how long it takes, and what else was counted.

use overhand_paint::Color;
use overhand_problem::Text;
use overhand_simulator::{Comparison, Difference, Estimate};

use super::luck::{gap, is_real};
use super::view::{Bar, Column, Panel};
use super::writer::{Unit, Writer, capitalised};
use crate::lab::{PlayedGame, Run};
use crate::messages::lab as words;

/// How many choices that were never taken are listed.
const MOST_UNUSED: usize = 12;
/// Fewer games of people than this are never said to differ from those of the bots.
const FEWEST_TO_JUDGE: u32 = 10;
/// About how many columns of a histogram have a label.
const LABELS: usize = 6;

/// Makes the charts of one run.
pub(super) struct Charter<'a> {
    pub run: &'a Run,
    pub differences: Option<&'a Comparison>,
    pub writer: Writer,
}

impl Charter<'_> {
    /// The charts that have anything to show.
    pub fn panels(&self, people: &[PlayedGame]) -> Vec<Panel> {
        if self.run.finished() == 0 {
            return Vec::new();
        }
        let mut panels = vec![
            self.wins(),
            self.wins_of_people(people),
            self.length(),
            self.skill(),
            self.scores(),
            self.measures(),
            self.unused(),
        ];
        panels.retain(|panel| !panel.bars.is_empty());
        panels
    }

    /// `difference` picks the figure's difference from the other run's, if there is such a run.
    fn bar(
        &self,
        label: String,
        figure: Estimate,
        unit: Unit,
        difference: impl Fn(&Comparison) -> Option<&Difference>,
    ) -> Bar {
        let mut bar = Bar {
            label,
            figure,
            value: self.writer.value(figure, unit),
            margin: self.writer.margin(figure, unit),
            ..Bar::default()
        };
        if let Some(all) = self.differences
            && let Some(difference) = difference(all)
        {
            // The wins, the draws and the length are each a question of their own, and so is each score and measure.
            let among = all.wins.len() + all.scores.len() + all.measures.len() + 2;
            let mut shift = self.writer.shift(difference, figure, unit, among);
            shift.is_real &= difference.is_clear;
            bar.shift = Some(shift);
        }
        bar
    }

    fn in_seat_color(&self, seat: &str, bar: Bar) -> Bar {
        let color = self
            .run
            .colors
            .get(seat)
            .and_then(|color| Color::parse(color));
        Bar {
            color: color.map(|color| color.to_string()),
            ..bar
        }
    }

    fn wins(&self) -> Panel {
        let summary = self.run.summary();
        let mut bars = Vec::new();
        for id in &summary.seat_order {
            let Some(seat) = summary.seats.get(id) else {
                continue;
            };
            let bar = self.bar(capitalised(id), seat.win_rate, Unit::Percent, |all| {
                all.wins.get(id)
            });
            bars.push(self.in_seat_color(id, bar));
        }
        let mut panel = Panel {
            id: "wins",
            title: self.writer.say(words::who_wins()),
            is_percent: true,
            ..Panel::default()
        };
        if bars.len() > 1 {
            let sum: f64 = bars.iter().map(|bar| bar.figure.value).sum();
            panel.mark = Some(sum / bars.len() as f64);
            panel.note = self.writer.say(words::line_marks_even_share());
        }
        let label = self.writer.say(self.nobody_wins());
        let draws = self.bar(label, summary.draw_rate, Unit::Percent, |all| {
            all.draws.as_ref()
        });
        if summary.draws > 0 || draws.shift.as_ref().is_some_and(|shift| shift.before > 0.0) {
            bars.push(Bar {
                is_muted: true,
                ..draws
            });
        }
        Panel { bars, ..panel }
    }

    /// A game for one has no draws.
    fn nobody_wins(&self) -> Text {
        match self.run.summary().seats.len() {
            1 => words::losses(),
            _ => words::draws(),
        }
    }

    /// The seats' wins in the games that people finished.
    fn wins_of_people(&self, played: &[PlayedGame]) -> Panel {
        if played.is_empty() {
            return Panel::default();
        }
        let summary = self.run.summary();
        let games = played.len() as u32;
        let share_of = |holds: &dyn Fn(&PlayedGame) -> bool| {
            Estimate::of_rate(
                played.iter().filter(|game| holds(game)).count() as u32,
                games,
            )
        };
        let mut bars = Vec::new();
        let mut differs = false;
        for id in &summary.seat_order {
            let share = share_of(&|game| game.winners.contains(id));
            if let Some(of_bots) = summary.seats.get(id) {
                differs |= is_real(gap(share, of_bots.win_rate), summary.seats.len());
            }
            let bar = self.bar(capitalised(id), share, Unit::Percent, |_| None);
            bars.push(self.in_seat_color(id, bar));
        }
        let draws = share_of(&|game| game.winners.is_empty());
        if draws.value > 0.0 {
            let label = self.writer.say(self.nobody_wins());
            bars.push(Bar {
                is_muted: true,
                ..self.bar(label, draws, Unit::Percent, |_| None)
            });
        }
        let moves: f64 = played.iter().map(|game| f64::from(game.moves)).sum();
        let length = self.writer.number(moves / f64::from(games), 1);
        let judgement = if differs && games >= FEWEST_TO_JUDGE {
            words::people_differ()
        } else {
            words::people_are_within_luck()
        };
        let note = words::people_finished(&self.writer.games(games), &length, judgement);
        Panel {
            id: "people",
            title: self.writer.say(words::when_people_play()),
            note: self.writer.say(note),
            bars,
            is_percent: true,
            ..Panel::default()
        }
    }

    fn length(&self) -> Panel {
        let writer = self.writer;
        let length = &self.run.summary().length;
        let tallest = length.histogram.iter().map(|range| range.games).max();
        let label_every = length.histogram.len().div_ceil(LABELS).max(1);
        let mut columns = Vec::new();
        for (position, range) in length.histogram.iter().enumerate() {
            let from = writer.count(range.from.into());
            let mut moves = from.clone();
            if range.to > range.from {
                moves = format!("{from}–{}", writer.count(range.to.into()));
            }
            let has_label = position.is_multiple_of(label_every);
            columns.push(Column {
                label: if has_label { from } else { String::new() },
                title: writer.say(words::games_of_length(&moves, &writer.games(range.games))),
                height: f64::from(range.games) / f64::from(tallest.unwrap_or(1).max(1)),
            });
        }
        let mut note = writer.say(words::lengths_range(
            length.shortest,
            length.longest,
            length.median,
        ));
        if length.shortest == length.longest {
            columns.clear();
            note = writer.say(words::all_equally_long());
        }
        let label = writer.say(words::moves_on_average());
        Panel {
            id: "length",
            title: writer.say(words::how_long()),
            note,
            bars: vec![self.bar(label, length.mean, Unit::Plain, |all| all.moves.as_ref())],
            columns,
            ..Panel::default()
        }
    }

    fn skill(&self) -> Panel {
        let writer = self.writer;
        let Some(skill) = &self.run.summary().skill else {
            return Panel::default();
        };
        let thinking = writer.say(words::thinking_bot());
        let random = writer.say(words::random_bot());
        let bars = vec![
            self.bar(thinking, skill.win_rate, Unit::Percent, |_| None),
            Bar {
                is_muted: true,
                ..self.bar(random, skill.chance, Unit::Percent, |_| None)
            },
        ];
        Panel {
            id: "skill",
            title: writer.say(words::skill_against_chance()),
            note: writer.say(words::how_skill_is_measured(&writer.games(skill.games))),
            bars,
            is_percent: true,
            ..Panel::default()
        }
    }

    fn scores(&self) -> Panel {
        let summary = self.run.summary();
        let mut bars = Vec::new();
        for id in &summary.seat_order {
            if let Some(seat) = summary.seats.get(id)
                && let Some(value) = seat.score
            {
                let margin = seat.score_margin.unwrap_or_default();
                let score = Estimate { value, margin };
                bars.push(self.bar(capitalised(id), score, Unit::Plain, |all| {
                    all.scores.get(id)
                }));
            }
        }
        Panel {
            id: "scores",
            title: self.writer.say(words::average_scores()),
            bars,
            ..Panel::default()
        }
    }

    fn measures(&self) -> Panel {
        let mut bars = Vec::new();
        for measure in &self.run.summary().measures {
            let name = &measure.name;
            let mean = Estimate {
                value: measure.mean,
                margin: measure.margin,
            };
            bars.push(self.bar(name.clone(), mean, Unit::Plain, |all| {
                all.measures.get(name)
            }));
        }
        Panel {
            id: "measures",
            title: self.writer.say(words::own_measures()),
            bars,
            ..Panel::default()
        }
    }

    /// The choices that were on offer and never taken, and the cards that never were.
    fn unused(&self) -> Panel {
        let writer = self.writer;
        let summary = self.run.summary();
        let mut bars = Vec::new();
        let mut add = |label: &str, offered: u64, taken: u64| {
            if offered > 0 && taken == 0 {
                bars.push(Bar {
                    label: label.to_owned(),
                    value: writer.count(offered),
                    ..Bar::default()
                });
            }
        };
        for choice in &summary.choices {
            add(&choice.id, choice.offered, choice.taken);
        }
        for card in &summary.cards {
            add(&card.name, card.offered, card.taken);
        }
        let mut note = writer.say(words::times_offered());
        if bars.len() > MOST_UNUSED {
            let more = bars.len() - MOST_UNUSED;
            note = format!("{note} {}", writer.say(words::more_are_not_listed(more)));
            bars.truncate(MOST_UNUSED);
        }
        Panel {
            id: "unused",
            title: writer.say(words::never_chosen()),
            note,
            bars,
            ..Panel::default()
        }
    }
}

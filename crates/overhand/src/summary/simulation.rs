//! What `simulate` prints: the figures of a run, or the steps of one game.

use std::fmt::Write as _;
use std::io::Write as _;

use overhand_jobs::Report;
use overhand_simulator::{
    Basis, CardFigures, Comparison, Difference, Estimate, Flag, Reason, Replay, Summary,
};

use super::counts::counted;
use super::tables::table;
use crate::problems::{BOLD, DIM, printable};

/// How many characters the longest bar of a chart has.
const BAR_WIDTH: f64 = 30.0;
/// How many of the best cards and of the worst are listed, besides all that are flagged.
const CARDS_AT_EACH_END: usize = 5;
/// How many names a sentence lists.
const MOST_NAMES: usize = 12;

/// Writes a simulation's figures, or a replay's steps, to stdout.
pub fn simulation(report: &Report) {
    let mut text = String::new();
    if let Some(replay) = &report.replay {
        text += &steps(replay);
    }
    if let Some(summary) = &report.simulation
        && summary.games > summary.unfinished
    {
        text += &seats(summary);
        text += &skill(summary);
        text += &length(summary);
        text += &cards(summary);
        text += &never_taken(summary);
        text += &measures(summary);
        if let Some(comparison) = &summary.against {
            text += &differences(summary, comparison);
        }
        text += &examples(summary);
    }
    _ = anstream::stdout().write_all(text.as_bytes());
}

/// The last words of a run, such as `Played 2000 games with seed 1`.
pub(super) fn played(summary: &Summary) -> String {
    let games = counted(summary.games as usize, "game");
    match summary.unfinished {
        0 => format!("Played {games} with seed {}", summary.seed),
        unfinished => format!(
            "Played {games} ({unfinished} unfinished) with seed {}",
            summary.seed
        ),
    }
}

fn heading(title: &str, explanation: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}  {DIM}{explanation}{DIM:#}\n")
}

fn bar(share: f64) -> String {
    "█".repeat((share * BAR_WIDTH).round() as usize)
}

fn percent(rate: Estimate) -> String {
    format!("{:5.1}% ± {:.1}", rate.value, rate.margin)
}

/// How many decimals show a figure that has this margin.
fn decimals(margin: f64) -> usize {
    if margin >= 1.0 {
        1
    } else if margin >= 0.03 || margin == 0.0 {
        2
    } else {
        3
    }
}

fn with_margin(value: f64, margin: f64) -> String {
    let decimals = decimals(margin);
    format!("{value:.decimals$} ± {margin:.decimals$}")
}

fn listed(names: &[&str]) -> String {
    let mut list = printable(&names[..names.len().min(MOST_NAMES)].join(", "));
    if names.len() > MOST_NAMES {
        _ = write!(list, " and {} more", names.len() - MOST_NAMES);
    }
    list
}

fn seats(summary: &Summary) -> String {
    let mut rows = Vec::new();
    for (id, bot) in summary.seat_order.iter().zip(&summary.lineup.bots) {
        let seat = &summary.seats[id];
        let score = seat.score.zip(seat.score_margin);
        rows.push([
            id.clone(),
            bot.to_string(),
            percent(seat.win_rate),
            bar(seat.win_rate.value / 100.0),
            score.map_or_else(String::new, |(score, margin)| with_margin(score, margin)),
        ]);
    }
    if summary.draws > 0 {
        rows.push([
            "draws".to_owned(),
            String::new(),
            percent(summary.draw_rate),
            bar(summary.draw_rate.value / 100.0),
            String::new(),
        ]);
    }
    let has_scores = summary.seats.values().any(|seat| seat.score.is_some());
    let headers = [
        "Seat",
        "Bot",
        "  Wins",
        "",
        if has_scores { "Score" } else { "" },
    ];
    heading(
        "Seats",
        "The true figure is within each ± margin 19 times in 20.",
    ) + &table(headers, rows.into_iter())
}

fn skill(summary: &Summary) -> String {
    let Some(skill) = &summary.skill else {
        return String::new();
    };
    let games = counted(skill.games as usize, "game");
    let explanation =
        format!("A search bot played {games} against random ones, in each seat by turns.");
    let won = percent(skill.win_rate);
    let chance = skill.chance.value;
    heading("Skill", &explanation)
        + &format!(
            "  It won {}, where chance alone wins {chance:.1}%.\n\n",
            won.trim_start()
        )
}

fn length(summary: &Summary) -> String {
    let length = &summary.length;
    let mean = with_margin(length.mean.value, length.mean.margin);
    let explanation = format!(
        "A game takes {mean} moves on average, and from {} to {}.",
        length.shortest, length.longest
    );
    let tallest = length.histogram.iter().map(|each| each.games).max();
    let rows = length.histogram.iter().map(|each| {
        let moves = if each.from == each.to {
            each.from.to_string()
        } else {
            format!("{}–{}", each.from, each.to)
        };
        let share = f64::from(each.games) / f64::from(tallest.unwrap_or(1));
        [moves, each.games.to_string(), bar(share)]
    });
    heading("Length", &explanation) + &table(["Moves", "Games", ""], rows)
}

fn card_row(card: &CardFigures) -> [String; 4] {
    let verb = match card.basis {
        Some(Basis::Picked) => "picked",
        Some(Basis::Drawn) | None => "drawn",
    };
    let flag = match card.flag {
        Some(Flag::Strong) => "▲ strong",
        Some(Flag::Weak) => "▼ weak",
        None => "",
    };
    [
        card.name.clone(),
        format!("{:+5.1} ± {:.1}", card.effect, card.margin),
        format!("{verb} {}", counted(card.times as usize, "time")),
        flag.to_owned(),
    ]
}

fn cards(summary: &Summary) -> String {
    let measured: Vec<_> = summary
        .cards
        .iter()
        .filter(|card| card.basis.is_some())
        .collect();
    if measured.is_empty() {
        return String::new();
    }
    let mut rows = Vec::new();
    let mut is_in_gap = false;
    for (rank, card) in measured.iter().enumerate() {
        let is_at_an_end = rank < CARDS_AT_EACH_END || rank + CARDS_AT_EACH_END >= measured.len();
        if is_at_an_end || card.flag.is_some() {
            rows.push(card_row(card));
            is_in_gap = false;
        } else if !is_in_gap {
            rows.push(["…", "", "", ""].map(str::to_owned));
            is_in_gap = true;
        }
    }
    let explanation =
        "The points of win rate that a seat gains by getting the card instead of an average one.";
    let mut text = heading("Cards", explanation);
    if measured.iter().all(|card| card.flag.is_none()) {
        let count = measured.len();
        _ = writeln!(
            text,
            "  None of the {count} stands out by more than luck can explain."
        );
    }
    text + &table(["Card", "Effect", "", ""], rows.into_iter())
}

fn never_taken(summary: &Summary) -> String {
    let unused = summary.choices.iter().filter(|choice| choice.taken == 0);
    let choices: Vec<&str> = unused.map(|choice| &*choice.id).collect();
    let mut passed_over = Vec::new();
    let mut never_offered = Vec::new();
    if summary.cards.iter().any(|card| card.offered > 0) {
        for card in &summary.cards {
            if card.offered == 0 {
                never_offered.push(&*card.name);
            } else if card.taken == 0 {
                passed_over.push(&*card.name);
            }
        }
    }
    let mut lines = String::new();
    for (what, names) in [
        ("Choices that were offered and never taken", choices),
        ("Cards that were offered and never chosen", passed_over),
        ("Cards that no choice offered", never_offered),
    ] {
        if !names.is_empty() {
            _ = writeln!(lines, "  {what}: {}.", listed(&names));
        }
    }
    if lines.is_empty() {
        return lines;
    }
    format!("{BOLD}Never taken{BOLD:#}\n{lines}\n")
}

fn measures(summary: &Summary) -> String {
    if summary.measures.is_empty() {
        return String::new();
    }
    let rows = summary.measures.iter().map(|measure| {
        [
            measure.name.clone(),
            with_margin(measure.mean, measure.margin),
            measure.least.to_string(),
            measure.most.to_string(),
            measure.count.to_string(),
        ]
    });
    heading(
        "Measures",
        "The figures that your script gives to table.measure.",
    ) + &table(["Measure", "Mean", "Least", "Most", "Count"], rows)
}

fn difference_row(figure: String, difference: &Difference) -> [String; 5] {
    let decimals = decimals(difference.margin);
    [
        figure,
        format!("{:.decimals$}", difference.this),
        format!("{:.decimals$}", difference.other),
        format!(
            "{:+.decimals$} ± {:.decimals$}",
            difference.difference, difference.margin
        ),
        if difference.is_clear { "clear" } else { "" }.to_owned(),
    ]
}

fn differences(summary: &Summary, comparison: &Comparison) -> String {
    let mut rows = Vec::new();
    for seat in &summary.seat_order {
        if let Some(wins) = comparison.wins.get(seat) {
            rows.push(difference_row(format!("{seat} wins, %"), wins));
        }
        if let Some(score) = comparison.scores.get(seat) {
            rows.push(difference_row(format!("{seat} score"), score));
        }
    }
    if let Some(draws) = &comparison.draws {
        rows.push(difference_row("Draws, %".to_owned(), draws));
    }
    if let Some(moves) = &comparison.moves {
        rows.push(difference_row("Moves".to_owned(), moves));
    }
    for (name, measure) in &comparison.measures {
        rows.push(difference_row(name.clone(), measure));
    }
    for card in &summary.cards {
        if let Some(effect) = comparison.cards.get(&card.key)
            && effect.is_clear
        {
            rows.push(difference_row(format!("Effect of {}", card.name), effect));
        }
    }
    let this = summary.variant.as_deref().unwrap_or("This game");
    let other = comparison.variant.as_deref().unwrap_or("Other");
    let title = printable(&format!("Against {other}"));
    heading(
        &title,
        "Both played the same seeds. Cards are listed only if their effect clearly differs.",
    ) + &table(["", this, other, "Difference", ""], rows.into_iter())
}

fn examples(summary: &Summary) -> String {
    let rows = summary.examples.iter().map(|example| {
        let why = match example.why {
            Reason::Shortest => "The shortest".to_owned(),
            Reason::Longest => "The longest".to_owned(),
            Reason::Win => format!("A win for {}", example.seat.as_deref().unwrap_or_default()),
            Reason::Draw => "A draw".to_owned(),
        };
        [why, example.moves.to_string(), example.seed.to_string()]
    });
    let options = summary.lineup.replay_options(0).replacen('0', "SEED", 1);
    heading(
        "Games to look at",
        &format!("List the steps of one with {options}"),
    ) + &table(["Game", "Moves", "Seed"], rows)
}

fn steps(replay: &Replay) -> String {
    let said = |lines: &[String]| -> String {
        let indented = |line: &String| format!("{DIM}        {}{DIM:#}\n", printable(line));
        lines.iter().map(indented).collect()
    };
    let mut text = said(&replay.opening);
    for (step, number) in replay.steps.iter().zip(1..) {
        let mut words = step.label.as_ref().unwrap_or(&step.id).clone();
        if let Some(card) = step.card.as_ref().filter(|card| !words.contains(*card)) {
            _ = write!(words, " ({card})");
        }
        _ = writeln!(
            text,
            "{number:>4}  {BOLD}{}{BOLD:#}  {}",
            step.seat,
            printable(&words)
        );
        text += &said(&step.lines);
    }
    if let Some(ending) = &replay.ending {
        text += &match &ending.winners[..] {
            [] => "The game is a draw.".to_owned(),
            winners => format!("The game is won by {}.", winners.join(" and ")),
        };
        for (seat, score) in &ending.scores {
            _ = write!(text, " The score of {seat} is {score}.");
        }
        text += "\n";
    }
    text
}

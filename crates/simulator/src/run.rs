//! Runs a whole simulation: the check of the rules, the games that were asked for, and those that measure skill.

use std::sync::atomic::{AtomicBool, Ordering};

use overhand_problem::{Kind, Problem};
use overhand_rules::{Kit, Machine, unknown_fields};
use serde::Serialize;
use ts_rs::TS;

use crate::audit::audit;
use crate::batch::Fixtures;
use crate::plan::{Bot, Lineup, Plan, USUAL_RANDOM_GAMES};
use crate::statistics::{Estimate, rounded};
use crate::summary::{Run, Skill, Summary};
use crate::tally::Tally;
use crate::workers::play_all;
use crate::{Result, messages};

/// About how many moves the random games of one batch have in all.
const MOVES_IN_A_BATCH: u32 = 10_000;
/// About how many moves are imagined in all to measure skill, unless the plan gives a number of games.
const WORK_FOR_SKILL: u32 = 150_000;
const LEAST_EFFORT_FOR_SKILL: u32 = 120;

/// Which games of a simulation are being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SimulationStage")]
pub enum Stage {
    /// The games that were asked for.
    Games,
    /// Games between `random` bots, which a run with `search` bots needs to measure markets and skill.
    Chance,
    /// Games of a `search` bot against `random` ones.
    Skill,
}

/// How far a simulation has come.
pub struct Snapshot<'a> {
    /// Which games are being played.
    pub stage: Stage,
    /// How many games of this stage have been played.
    pub done: u32,
    /// How many games this stage has.
    pub total: u32,
    summarise: &'a dyn Fn() -> Summary,
}

impl Snapshot<'_> {
    /// The figures so far. Working them out takes a millisecond or so, during which no games are counted.
    pub fn summary(&self) -> Summary {
        (self.summarise)()
    }
}

/// Fails with what to do about it if a game's scripts state no rules, or cannot be loaded.
pub fn check_rules(kit: &Kit) -> Result<()> {
    Machine::new(kit).map(drop)
}

/// Plays the games of a plan, and tells `watch` how far it has come after each batch of them.
///
/// Once `stop` is set it soon returns with the figures of the first so many games. It fails if no game can be played. A
/// fault in some of the games is among the run's problems instead.
pub fn simulate(
    kit: &Kit,
    plan: &Plan,
    stop: &AtomicBool,
    watch: &(dyn Fn(&Snapshot<'_>) + Sync),
) -> Result<Run> {
    let lineup = plan.lineup(kit.setup.seats.len())?;
    let simulation = Simulation {
        kit,
        plan,
        stop,
        watch,
        usual_moves: audit(kit, plan)?.max(1),
        lineup,
    };
    simulation.run()
}

struct Simulation<'a> {
    kit: &'a Kit,
    plan: &'a Plan,
    stop: &'a AtomicBool,
    watch: &'a (dyn Fn(&Snapshot<'_>) + Sync),
    lineup: Lineup,
    /// About how many moves a random game has.
    usual_moves: u32,
}

impl<'a> Simulation<'a> {
    fn run(&self) -> Result<Run> {
        let games = self.plan.game_count();
        let main = self.play(Stage::Games, games, vec![self.lineup.clone()], None)?;
        let goes_on = main.games == games && main.finished > 0;
        let wants_skill = goes_on && self.plan.skill_games != Some(0);

        let mut companion = None;
        if self.lineup.searches() && (wants_skill || (goes_on && main.has_market)) {
            let lineups = vec![self.random_lineup()];
            companion = Some(self.play(Stage::Chance, USUAL_RANDOM_GAMES, lineups, Some(&main))?);
        }
        let random = companion.as_ref().or(self.if_random(&main));
        let mut run = main.to_run(self.plan, &self.lineup, random);

        let mut skilled = None;
        if wants_skill && let Some(random) = random {
            let SkillTest { games, lineups } = self.skill_test();
            let effort = lineups[0].effort;
            let tally = self.play(Stage::Skill, games, lineups, Some(&main))?;
            run.summary.skill = skill(&tally, random, effort);
            skilled = Some(tally);
        }

        let mut known = main.faults.clone();
        for fault in companion
            .iter()
            .chain(&skilled)
            .flat_map(|tally| &tally.faults)
        {
            if !known.iter().any(|known| known.is_like(fault)) {
                known.push(fault.clone());
                run.summary.faults.push(fault.to_fault());
                run.problems.push(fault.to_problem(true));
            }
        }
        if main.games < games && !self.stop.load(Ordering::Relaxed) {
            let wording = messages::stopped_early(main.games, games);
            run.problems
                .push(Problem::warning(Kind::EndlessGame, wording));
        }
        run.problems.extend(unknown_fields(self.kit));
        Ok(run)
    }

    /// The main games, if every seat chose at random in them.
    fn if_random<'t>(&self, main: &'t Tally<'a>) -> Option<&'t Tally<'a>> {
        (!self.lineup.searches()).then_some(main)
    }

    /// Plays the games of one stage. `main` is the tally of the main games, once those have been played.
    fn play(
        &self,
        stage: Stage,
        games: u32,
        lineups: Vec<Lineup>,
        main: Option<&Tally<'a>>,
    ) -> Result<Tally<'a>> {
        let games_in_a_batch = if lineups[0].searches() {
            2
        } else {
            (MOVES_IN_A_BATCH / self.usual_moves)
                .min(games / 8)
                .clamp(40, 1000)
        };
        let fixtures = Fixtures {
            kit: self.kit,
            plan: self.plan,
            games,
            games_in_a_batch,
            lineups,
            stop: self.stop,
        };
        let tell = |tally: &Tally<'a>| {
            let main = main.unwrap_or(tally);
            (self.watch)(&Snapshot {
                stage,
                done: tally.games,
                total: games,
                summarise: &|| {
                    main.to_run(self.plan, &self.lineup, self.if_random(main))
                        .summary
                },
            });
        };
        let mut tally = Tally::new(self.kit);
        tell(&tally);
        play_all(&fixtures, &mut |batch| {
            tally.add(batch, &fixtures);
            tell(&tally);
        })?;
        Ok(tally)
    }

    fn random_lineup(&self) -> Lineup {
        Lineup {
            bots: vec![Bot::Random; self.lineup.bots.len()],
            ..self.lineup.clone()
        }
    }

    /// Games in which one `search` bot takes each seat equally often. In a long game it thinks less, to be done as soon.
    fn skill_test(&self) -> SkillTest {
        let seats = self.lineup.bots.len() as u32;
        let mut effort = self.plan.effort;
        let games = self.plan.skill_games.unwrap_or_else(|| {
            let work_for_each_choice = WORK_FOR_SKILL / self.usual_moves.div_ceil(seats);
            effort = effort.min((work_for_each_choice / 100).max(LEAST_EFFORT_FOR_SKILL));
            (work_for_each_choice / effort.max(1)).clamp(20, 200)
        });
        let mut lineups = Vec::new();
        for seat in 0..seats as usize {
            let mut lineup = self.random_lineup();
            lineup.bots[seat] = Bot::Search;
            lineup.effort = effort;
            lineups.push(lineup);
        }
        SkillTest {
            games: games.next_multiple_of(seats),
            lineups,
        }
    }
}

struct SkillTest {
    games: u32,
    lineups: Vec<Lineup>,
}

/// Sets the wins of the `search` bot against those of a `random` one. There is none unless both finished some games.
fn skill(skilled: &Tally<'_>, random: &Tally<'_>, effort: u32) -> Option<Skill> {
    if skilled.finished == 0 || random.finished == 0 {
        return None;
    }
    let win_rate = Estimate::of_rate(skilled.wins_in_rotation, skilled.finished);
    let mean_wins = f64::from(random.wins.iter().sum::<u32>()) / random.wins.len() as f64;
    let chance = Estimate::of_rate(mean_wins.round() as u32, random.finished);
    Some(Skill {
        games: skilled.finished,
        effort,
        win_rate,
        chance,
        advantage: Estimate {
            value: rounded(win_rate.value - chance.value),
            margin: rounded((win_rate.margin.powi(2) + chance.margin.powi(2)).sqrt()),
        },
    })
}

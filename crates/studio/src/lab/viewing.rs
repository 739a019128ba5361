//! Shows the lab's runs, on the page or as a report.

use overhand_jobs::Report;
use overhand_jobs::lab::{Baseline, Run, Snapshot, Study, changes_between, write_report};
use overhand_problem::{Kind, Language, Problem};
use overhand_project::names;

use super::history::{History, KeptRun};
use crate::playtest::games_of_people;
use crate::protocol::{
    Against, EarlierRun, EditionName, LabQuestion, LabView, ProblemView, RunView,
};
use crate::{Result, Studio, messages};

/// The runs that a question is about.
struct Chosen<'a> {
    run: &'a Run,
    other: Option<&'a Run>,
    /// The other runs of the same variant, the newest first.
    earlier: Vec<&'a KeptRun>,
}

impl<'a> Chosen<'a> {
    /// There are none until the variant has been played. `live` is the run that is being played.
    fn of(question: &'a LabQuestion, history: &'a History, live: Option<&'a Run>) -> Option<Self> {
        let live_of =
            |variant: &Option<String>| live.filter(|run| run.summary().variant == *variant);
        let variant = &question.edition.variant;
        let mut kept = history.of_variant(variant);
        let run = live_of(variant).or_else(|| Some(&kept.next()?.run))?;
        let earlier: Vec<&KeptRun> = kept.collect();
        let other = match &question.against {
            Against::Nothing => None,
            Against::Last => last_before_change(run, &earlier),
            Against::Run { number } => {
                let named = earlier.iter().find(|kept| kept.number == *number);
                named.map(|kept| &kept.run)
            }
            Against::Variant { variant } => {
                live_of(variant).or_else(|| Some(&history.of_variant(variant).next()?.run))
            }
        };
        Some(Self {
            run,
            other,
            earlier,
        })
    }

    fn baseline(&self) -> Option<Baseline<'a>> {
        Some(self.run.against(self.other?))
    }
}

/// The last run by the same bots of a game that was not the same. One that was stopped comes second to a whole one.
fn last_before_change<'a>(run: &Run, earlier: &[&'a KeptRun]) -> Option<&'a Run> {
    let runs = earlier.iter().map(|kept| &kept.run);
    let mut comparable = runs.filter(|other| {
        other.settings.bots == run.settings.bots
            && !changes_between(&other.snapshot, &run.snapshot).is_empty()
    });
    let last = comparable.next()?;
    if last.is_whole() {
        return Some(last);
    }
    comparable.find(|other| other.is_whole()).or(Some(last))
}

impl LabQuestion {
    fn language(&self) -> Language {
        if self.is_spanish {
            Language::Spanish
        } else {
            Language::English
        }
    }
}

impl Studio {
    /// The lab as it is at this moment.
    pub fn lab(&self, question: &LabQuestion) -> Result<LabView> {
        let language = question.language();
        let loaded = self.loaded(&question.edition)?;
        let snapshot = Snapshot::of(&loaded);
        // A run is stored before it stops being live, so in this order it is never missed.
        let bench = self.lab.bench.lock().clone();
        let history = self.lab.history(&self.root)?;
        let obstacle = self
            .check_rules(&question.edition, &loaded, &snapshot)
            .err();
        let faults = obstacle
            .iter()
            .filter(|problem| problem.kind != Kind::NoRules);
        let problems = faults.chain(&bench.failure);
        let mut view = LabView {
            has_rules: obstacle.is_none(),
            script: snapshot.first_script().map(str::to_owned),
            problems: problems.map(ProblemView::from).collect(),
            progress: bench.progress.clone(),
            run: None,
            earlier: Vec::new(),
        };
        let Some(chosen) = Chosen::of(question, &history, bench.live.as_deref()) else {
            return Ok(view);
        };

        let in_words = |before: &Snapshot, after: &Snapshot| -> Vec<String> {
            let changes = changes_between(before, after).into_iter();
            changes
                .map(|change| change.text.in_language(language))
                .collect()
        };
        for (position, kept) in chosen.earlier.iter().enumerate() {
            let before = chosen.earlier.get(position + 1);
            let changes = before.map(|before| in_words(&before.run.snapshot, &kept.run.snapshot));
            view.earlier.push(EarlierRun {
                number: kept.number,
                games: kept.run.summary().games,
                change: changes.into_iter().flatten().next(),
            });
        }
        let lacks_other = self.lacks_other(question, &chosen)?;
        let study = Study {
            run: chosen.run,
            baseline: chosen.baseline().filter(|_| !lacks_other),
            people: &games_of_people(&self.root, question.edition.variant.as_deref()),
            language,
        };
        view.run = Some(RunView {
            settings: chosen.run.settings.clone(),
            games: chosen.run.summary().games,
            lineup: chosen.run.summary().lineup.clone(),
            changes_since: in_words(&chosen.run.snapshot, &snapshot),
            lacks_other,
            findings: study.findings(),
        });
        Ok(view)
    }

    /// Whether the run is to be compared with a variant that has not been played as it is, by the same bots.
    fn lacks_other(&self, question: &LabQuestion, chosen: &Chosen<'_>) -> Result<bool> {
        let Against::Variant { variant } = &question.against else {
            return Ok(false);
        };
        let Some(other) = chosen.other else {
            return Ok(true);
        };
        let edition = EditionName {
            variant: variant.clone(),
            ..question.edition.clone()
        };
        let today = Snapshot::of(&*self.loaded(&edition)?);
        let is_outdated = !changes_between(&other.snapshot, &today).is_empty();
        Ok(is_outdated || other.settings.bots != chosen.run.settings.bots)
    }

    /// Writes the last run's report into `out`, and gives its path in the game.
    pub fn lab_report(&self, question: &LabQuestion) -> Result<String> {
        let _turn = self.running_task.lock();
        self.check_results_stay_inside()?;
        let loaded = self.loaded(&question.edition)?;
        let history = self.lab.history(&self.root)?;
        let today = Snapshot::of(&loaded);
        // The report shows today's cards, which must be those that were played.
        let is_current =
            |chosen: &Chosen<'_>| changes_between(&chosen.run.snapshot, &today).is_empty();
        let Some(chosen) = Chosen::of(question, &history, None).filter(is_current) else {
            return Err(Problem::error(
                Kind::Conflict,
                messages::run_the_lab_first(),
            ));
        };
        let lacks_other = self.lacks_other(question, &chosen)?;
        let study = Study {
            run: chosen.run,
            baseline: chosen.baseline().filter(|_| !lacks_other),
            people: &games_of_people(&self.root, question.edition.variant.as_deref()),
            language: question.language(),
        };
        let name = names::file_stem(&names::slug(&loaded.game.settings.name));
        let file = format!("out/{name}-balance{}.html", loaded.game.edition.suffix());
        let mut report = Report::default();
        write_report(&loaded, &study, &self.root.join(&file), &mut report)?;
        match report.problems.into_iter().find(Problem::is_error) {
            Some(problem) => Err(problem),
            None => Ok(file),
        }
    }
}

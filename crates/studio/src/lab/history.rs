//! The lab's last runs, which are kept in the game's folder.

use std::path::Path;

use overhand_jobs::lab::{Run, changes_between};
use overhand_project::format::check_not_newer;
use overhand_store as store;
use serde::{Deserialize, Serialize};

use crate::Result;

/// Where they are kept.
pub(super) const FILE: &str = "state/lab.json";
const LARGEST_FILE: u64 = 256 << 20;
/// How many runs of each variant are kept.
const KEPT_RUNS: usize = 10;
/// Fewer runs are kept of a large game: as many as have about this many cards together, but at least three.
const KEPT_CARDS: usize = 2000;

/// The runs that are kept, the oldest first.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct History {
    format: u32,
    runs: Vec<KeptRun>,
}

/// A run with its number.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeptRun {
    pub number: u32,
    pub run: Run,
}

impl Default for History {
    fn default() -> Self {
        Self {
            format: 1,
            runs: Vec::new(),
        }
    }
}

impl History {
    /// Reads the file. A damaged one counts as empty, since any run can be played again, but a newer Overhand's is refused.
    pub fn read(root: &Path) -> Result<Self> {
        let path = store::inside(root, FILE)?;
        if !store::exists(&path) {
            return Ok(Self::default());
        }
        let bytes = store::read(&path, FILE, LARGEST_FILE)?;
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(history) if history.format == 1 => Ok(history),
            _ => {
                if let Ok(json) = overhand_json::parse(FILE, &bytes) {
                    check_not_newer(&json)?;
                }
                Ok(Self::default())
            }
        }
    }

    /// Adds a run to the file. It takes the place of the last one if it only repeats that, or carries it further.
    pub fn add(root: &Path, run: Run) -> Result<()> {
        let _turn = store::turn_to_rewrite();
        let mut history = Self::read(root)?;
        let last_number = history.runs.last().map_or(0, |kept| kept.number);
        let mut stale = Vec::new();
        let mut cards = run.summary().cards.len();
        for (age, kept) in history.of_variant(&run.summary().variant).enumerate() {
            let is_repeated = age == 0 && repeats(&run, &kept.run);
            cards += kept.run.summary().cards.len();
            let is_too_much = age + 1 >= KEPT_RUNS || (age > 1 && cards > KEPT_CARDS);
            if is_repeated || is_too_much {
                stale.push(kept.number);
            }
        }
        history.runs.retain(|kept| !stale.contains(&kept.number));
        history.runs.push(KeptRun {
            number: last_number.saturating_add(1),
            run,
        });
        let bytes = serde_json::to_vec(&history).expect("a run is JSON");
        store::write(&store::inside(root, FILE)?, &bytes)
    }

    /// The runs of one variant, the newest first.
    pub fn of_variant(&self, variant: &Option<String>) -> impl Iterator<Item = &KeptRun> {
        let newest_first = self.runs.iter().rev();
        newest_first.filter(move |kept| kept.run.summary().variant == *variant)
    }
}

fn repeats(run: &Run, earlier: &Run) -> bool {
    run.settings.seed == earlier.settings.seed
        && run.settings.bots == earlier.settings.bots
        && run.summary().games >= earlier.summary().games
        && changes_between(&earlier.snapshot, &run.snapshot).is_empty()
}

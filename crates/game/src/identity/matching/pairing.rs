//! Which items of an old list are which of a new one, as that is worked out.

use std::collections::{BTreeMap, HashMap};

use super::Cells;

/// Which old item each new one is.
pub struct Pairing {
    /// For each new item, its position among the old.
    pub old_of: Vec<Option<usize>>,
    /// For each old item, its position among the new.
    pub new_of: Vec<Option<usize>>,
}

/// A pair that may be made, and how good it is.
pub(super) struct Candidate {
    pub old: usize,
    pub new: usize,
    pub likeness: f64,
}

impl Pairing {
    pub(super) fn empty(old_count: usize, new_count: usize) -> Self {
        Self {
            old_of: vec![None; new_count],
            new_of: vec![None; old_count],
        }
    }

    pub(super) fn are_free(&self, old: usize, new: usize) -> bool {
        self.new_of[old].is_none() && self.old_of[new].is_none()
    }

    pub(super) fn join(&mut self, old: usize, new: usize) {
        self.new_of[old] = Some(new);
        self.old_of[new] = Some(old);
    }

    /// The old items that have no partner.
    pub fn free_old(&self) -> Vec<usize> {
        (0..self.new_of.len())
            .filter(|&old| self.new_of[old].is_none())
            .collect()
    }

    /// The new items that have no partner.
    pub fn free_new(&self) -> Vec<usize> {
        (0..self.old_of.len())
            .filter(|&new| self.old_of[new].is_none())
            .collect()
    }

    /// Makes the best pairs first. Of two that are as good, the nearer wins.
    pub(super) fn join_best(&mut self, mut candidates: Vec<Candidate>) {
        let rank = |candidate: &Candidate| {
            (
                candidate.old.abs_diff(candidate.new),
                candidate.old,
                candidate.new,
            )
        };
        candidates.sort_by(|a, b| {
            b.likeness
                .total_cmp(&a.likeness)
                .then(rank(a).cmp(&rank(b)))
        });
        for Candidate { old, new, .. } in candidates {
            if self.are_free(old, new) {
                self.join(old, new);
            }
        }
    }

    /// The runs of free old and free new items that follow the same paired item, or the start.
    pub(super) fn gaps(&self) -> Vec<Gap> {
        let mut gaps = BTreeMap::<Option<usize>, Gap>::new();
        let mut anchor = None;
        for (old, partner) in self.new_of.iter().enumerate() {
            match partner {
                Some(_) => anchor = Some(old),
                None => gaps.entry(anchor).or_default().old.push(old),
            }
        }
        let mut anchor = None;
        for (new, partner) in self.old_of.iter().enumerate() {
            match partner {
                Some(old) => anchor = Some(*old),
                None => gaps.entry(anchor).or_default().new.push(new),
            }
        }
        gaps.into_values().collect()
    }
}

/// Some old items and some new ones that belong together.
#[derive(Default)]
pub(super) struct Gap {
    pub old: Vec<usize>,
    pub new: Vec<usize>,
}

/// The rows of each version that have the same cells, in order of their first appearance.
pub(super) fn equal_groups(old: &[Cells<'_>], new: &[Cells<'_>]) -> Vec<Gap> {
    let mut groups: Vec<Gap> = Vec::new();
    let mut group_of: HashMap<&[&str], usize> = HashMap::new();
    for (position, cells) in old.iter().enumerate() {
        let group = *group_of.entry(cells).or_insert(groups.len());
        if group == groups.len() {
            groups.push(Gap::default());
        }
        groups[group].old.push(position);
    }
    for (position, cells) in new.iter().enumerate() {
        if let Some(&group) = group_of.get(&cells[..]) {
            groups[group].new.push(position);
        }
    }
    groups
}

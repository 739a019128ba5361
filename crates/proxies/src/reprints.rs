//! Keeps a design with its card when the card's line gets another printing.

use std::collections::BTreeSet;

use overhand_magic::{Design, Snapshot};
use overhand_problem::Problem;
use overhand_project::files::LARGEST_JSON;
use overhand_store as store;

use super::Line;
use super::designs::{Designs, Kept};
use crate::Result;

impl Designs<'_> {
    /// Carries the design of each changed line whose new printing is known without looking it up.
    pub(super) fn follow_known_printings(
        &mut self,
        lines: &mut [Line],
        problems: &mut Vec<Problem>,
    ) {
        let mut changed = Vec::new();
        for (index, line) in lines.iter_mut().enumerate() {
            let Some(earlier) = &line.earlier else {
                continue;
            };
            let other = line
                .design
                .filter(|at| *at != earlier.design)
                .map(|at| &self.all[at].design.data);
            let card = earlier.usual.as_deref().or(other);
            if let Some(card) = card.filter(|card| self.is_design_of(earlier.design, card)) {
                changed.push((index, earlier.design, card.clone()));
                line.design = None;
            }
        }
        let mut claimed: BTreeSet<usize> = lines.iter().filter_map(|line| line.design).collect();
        for (index, from, card) in changed {
            match self.carry(from, &card, &claimed) {
                Ok(at) => {
                    lines[index].design = Some(at);
                    claimed.insert(at);
                }
                Err(problem) => problems.push(problem),
            }
        }
    }

    /// Tells whether a design is for any printing of this card.
    pub(super) fn is_design_of(&self, at: usize, card: &Snapshot) -> bool {
        self.all[at].design.data.oracle_id == card.oracle_id
    }

    /// Gives the design for a line that had the design `from`, and now asks for the printing `card`. `claimed` are the
    /// designs that other lines use. Nothing that the user has made is thrown away.
    pub(super) fn carry(
        &mut self,
        from: usize,
        card: &Snapshot,
        claimed: &BTreeSet<usize>,
    ) -> Result<usize> {
        let of_printing = |at: &usize| self.all[*at].design.data.id == card.id;
        if let Some(at) = claimed.iter().copied().chain([from]).find(of_printing) {
            self.update(at, card, false)?;
            return Ok(at);
        }
        let unused = (0..self.all.len()).find(of_printing);
        if !claimed.contains(&from) {
            // The two change printings, so that each printing still has one design.
            if let Some(unused) = unused {
                let old_printing = self.all[from].design.data.clone();
                self.update(unused, &old_printing, true)?;
            }
            self.update(from, card, true)?;
            return Ok(from);
        }

        // Another line keeps the design with the old printing, so this one gets a copy.
        let Some(unused) = unused else {
            let id = self.take_id(card, true);
            return self.copy(from, id, card).map(|copy| self.add(copy));
        };
        if users_part(&self.all[unused]) != users_part(&self.all[from]) {
            let spare_id = self.take_id(card, true);
            let spare = self.copy(unused, spare_id, card)?;
            self.add(spare);
            self.all[unused] = self.copy(from, self.all[unused].id.clone(), card)?;
        }
        self.update(unused, card, false)?;
        Ok(unused)
    }

    /// Writes the design `id` as a copy of another, for the printing `card`.
    fn copy(&self, from: usize, id: String, card: &Snapshot) -> Result<Kept> {
        let root = self.project.folder.root();
        let source = self.all[from].file.as_deref().unwrap_or_default();
        let file = Self::file_of(&id);
        let mut data = card.clone();
        data.learn_from(&self.all[from].design.data);

        let _turn = store::turn_to_rewrite();
        let bytes = store::read(&store::inside(root, source)?, source, LARGEST_JSON)?;
        let changes = [("data".to_owned(), serde_json::json!(data))];
        let text = overhand_json::edited(&String::from_utf8_lossy(&bytes), &changes);
        let text = text.ok_or_else(|| store::conflict(source))?;
        store::write(&store::inside(root, &file)?, text.as_bytes())?;
        let design = Design::read(
            overhand_json::parse(&file, text.as_bytes())?,
            &mut Vec::new(),
        )?;
        Ok(Kept {
            id,
            file: Some(file),
            design,
            is_new: true,
        })
    }
}

fn users_part(kept: &Kept) -> serde_json::Value {
    let mut design = kept.design.json.to_value();
    design["data"].take();
    design
}

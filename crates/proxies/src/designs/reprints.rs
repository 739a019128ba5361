//! Keeps a design with its card when the card's line gets another printing.

use std::collections::BTreeSet;

use overhand_magic::Snapshot;
use overhand_problem::Problem;

use super::{DesignEntry, Designs, positions_used_by};
use crate::Result;
use crate::line::Line;

/// A line that asks for another printing of the card that it had.
struct Reprint {
    /// The position of the design that the line had.
    from: usize,
    /// The printing that it asks for.
    card: Snapshot,
}

impl Designs<'_> {
    /// Carries the design of each changed line whose new printing is known without looking it up.
    pub(super) fn follow_known_printings(
        &mut self,
        lines: &mut [Line],
        problems: &mut Vec<Problem>,
    ) {
        let mut reprints = Vec::new();
        for line in lines.iter_mut() {
            let reprint = self.known_reprint(line);
            if reprint.is_some() {
                line.design = None;
            }
            reprints.push(reprint);
        }
        let mut claimed = positions_used_by(lines);
        for (line, reprint) in lines.iter_mut().zip(reprints) {
            let Some(reprint) = reprint else { continue };
            match self.carry(reprint.from, &reprint.card, &claimed) {
                Ok(position) => {
                    line.design = Some(position);
                    claimed.insert(position);
                }
                Err(problem) => problems.push(problem),
            }
        }
    }

    /// The new printing of a line that returns to its usual one, or that has matched another design of its card.
    fn known_reprint(&self, line: &Line) -> Option<Reprint> {
        let earlier = line.earlier.as_ref()?;
        let card = match (earlier.usual_printing.as_deref(), line.design) {
            (Some(usual), _) => usual,
            (None, Some(matched)) if matched != earlier.design => self.card_at(matched),
            (None, _) => return None,
        };
        if !self.is_design_of(earlier.design, card) {
            return None;
        }
        Some(Reprint {
            from: earlier.design,
            card: card.clone(),
        })
    }

    /// Gives the design for a line that had the design `from`, and asks for the printing `card`. `claimed` are the
    /// designs that other lines use. Nothing that the user has made is thrown away.
    pub(super) fn carry(
        &mut self,
        from: usize,
        card: &Snapshot,
        claimed: &BTreeSet<usize>,
    ) -> Result<usize> {
        for position in claimed.iter().copied().chain([from]) {
            if self.card_at(position).id == card.id {
                self.add_languages(position, card)?;
                return Ok(position);
            }
        }

        let unused = self.position_of_printing(card);
        if !claimed.contains(&from) {
            // The two designs swap printings, so that each printing still has one design.
            if let Some(unused) = unused {
                let old_printing = self.card_at(from).clone();
                self.replace_card(unused, &old_printing)?;
            }
            self.replace_card(from, card)?;
            return Ok(from);
        }

        // Another line keeps the design with the old printing, so this line gets a copy.
        let Some(unused) = unused else {
            return self.add_copy(from, card);
        };
        if users_part(&self.all[unused]) != users_part(&self.all[from]) {
            // The unused design is saved under a new id before the copy takes its place.
            self.add_copy(unused, card)?;
            self.all[unused] = self.write_copy(from, self.all[unused].id.clone(), card)?;
        }
        self.add_languages(unused, card)?;
        Ok(unused)
    }
}

/// A design without its card's data.
fn users_part(entry: &DesignEntry) -> serde_json::Value {
    let mut design = entry.design.json.to_value();
    design["data"] = serde_json::Value::Null;
    design
}

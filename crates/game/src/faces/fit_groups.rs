//! Finds the one size that the texts of a fit group share across a deck.

use std::collections::BTreeMap;

use overhand_template::Template;
use rayon::prelude::*;

use super::Drafter;
use crate::model::Card;

/// The size of each fit group's text, by the group's name.
pub type GroupSizes = BTreeMap<String, f64>;

/// The largest size at which one text of one card fits.
struct Fit {
    group: String,
    /// The share of the group's texts that must fit at the group's size.
    share: f64,
    size: f64,
}

#[derive(Default)]
struct GroupFits {
    share: f64,
    sizes: Vec<f64>,
}

impl Drafter<'_> {
    /// Draws every card of the deck to learn the groups' sizes. It calls `pause` before each.
    pub(super) fn group_sizes(&self, pause: &(dyn Fn() + Sync)) -> GroupSizes {
        if self.pile.wanted.is_empty() {
            return GroupSizes::new();
        }
        let fits: Vec<Fit> = self
            .pile
            .cards
            .par_iter()
            .flat_map_iter(|card| self.fits_of(card, pause))
            .collect();
        let mut groups: BTreeMap<String, GroupFits> = BTreeMap::new();
        for fit in fits {
            let group = groups.entry(fit.group).or_default();
            group.share = group.share.max(fit.share);
            group.sizes.push(fit.size);
        }
        let mut group_sizes = GroupSizes::new();
        for (name, GroupFits { share, mut sizes }) in groups {
            sizes.sort_by(|one, other| other.total_cmp(one));
            let fitting = (sizes.len() as f64 * share).ceil() as usize;
            group_sizes.insert(name, sizes[fitting.clamp(1, sizes.len()) - 1]);
        }
        group_sizes
    }

    /// A card that cannot be drawn has no say in its groups' sizes, and neither has a text that overflows or continues.
    fn fits_of(&self, card: &Card, pause: &(dyn Fn() + Sync)) -> Vec<Fit> {
        let mut fits = Vec::new();
        let Ok(entry) = self.game.template_of(self.pile, card, &mut Vec::new()) else {
            return fits;
        };
        if self.pile.is_left_out(card)
            || !self
                .game
                .catalog
                .load(entry)
                .is_ok_and(|template| template.has_fit_groups())
        {
            return fits;
        }
        pause();
        let texts = self.with_subject(entry, self.pile, card, &[], Template::shared_texts);
        for text in texts.unwrap_or_default() {
            if text.fits
                && let Some(group) = text.fit_group
            {
                fits.push(Fit {
                    group: group.name,
                    share: group.share,
                    size: text.size,
                });
            }
        }
        fits
    }
}

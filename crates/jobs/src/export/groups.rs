//! Draws an edition's cards, and groups them by deck, size and shape.

use std::collections::HashMap;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, Drawn};
use overhand_game::model::Card;
use overhand_paint::kurbo::Size;
use overhand_paint::{Digest, Length};
use overhand_press::{Artwork, is_same_size, on_its_side};
use overhand_problem::Problem;
use overhand_project::names;
use rayon::prelude::*;

use super::target::Target;
use crate::report::further_number;
use crate::{FileReport, Report, Side, Status};

/// The cards of one deck that have one size and shape. They are one product in a shop, or one pile on a table.
pub(super) struct Group<'a> {
    pub pile: &'a Pile,
    /// What its files or its folder are named after.
    pub name: String,
    pub size: Size,
    pub shape: &'static str,
    pub items: Vec<Item<'a>>,
    /// Whether it holds only further cards, which a table keeps apart so that they are not dealt.
    pub is_further: bool,
}

/// One card of a group.
pub(super) struct Item<'a> {
    pub card: &'a Card,
    /// Its number, if it is a further card on which that card's text goes on.
    pub further: Option<usize>,
    pub drawn: Drawn,
    /// Whether it is turned by a quarter, to stand as the target wants it.
    pub is_sideways: bool,
    /// The files that show it so far.
    pub files: Vec<FileReport>,
}

/// What a card's back looks like on the finished card.
#[derive(PartialEq)]
struct BackLook {
    scene: Digest,
    is_turned: bool,
}

impl Group<'_> {
    /// Whether all its cards have the same back, lying the same way.
    pub fn shares_a_back(&self) -> bool {
        let Some(first) = self.items.first().and_then(Item::back_look) else {
            return false;
        };
        self.items
            .iter()
            .all(|item| item.back_look().as_ref() == Some(&first))
    }
}

impl Item<'_> {
    /// One face as it is exported. It is none if the card lacks that face, or has an error.
    pub fn face(&self, side: Side) -> Option<Artwork> {
        let (front, back) = self.drawn.artwork()?;
        match (side, self.is_sideways) {
            (Side::Front, false) => Some(front),
            (Side::Front, true) => Some(front.turned_right()),
            (Side::Back, false) => back,
            // Seen from behind, the same turn is the other way.
            (Side::Back, true) => back.map(Artwork::turned_left),
        }
    }

    pub fn has_back(&self) -> bool {
        self.drawn.back.is_some()
    }

    pub fn has_error(&self) -> bool {
        has_error(&self.drawn)
    }

    /// Gives the card an error, which keeps it out of the export.
    pub fn fail(&mut self, problem: Problem) {
        self.drawn.problems.push(self.drawn.at_its_cell(problem));
    }

    /// Notes for the report that the file at `path` shows one side, if the card has a face there.
    pub fn note_file(&mut self, side: Side, path: String) {
        if let Some(face) = side.of(&self.drawn) {
            self.files.push(FileReport {
                face: side,
                further: self.further,
                path,
                hash: face.hash.to_string(),
                status: Status::Rendered,
            });
        }
    }

    fn back_look(&self) -> Option<BackLook> {
        let front = self.drawn.front.as_ref()?;
        let back = self.drawn.back.as_ref()?;
        let lies_landscape = is_landscape(front.scene.size) != self.is_sideways;
        Some(BackLook {
            scene: back.scene.digest(),
            is_turned: lies_landscape != is_landscape(back.scene.size),
        })
    }
}

fn is_landscape(size: Size) -> bool {
    size.width > size.height
}

fn has_error(drawn: &Drawn) -> bool {
    drawn.problems.iter().any(Problem::is_error)
}

/// Draws the wanted cards, and groups them. Those that have an error or no copies go straight to the report.
pub(super) fn draw_and_group<'a>(
    game: &'a Game,
    target: &Target,
    report: &mut Report,
) -> Vec<Group<'a>> {
    let mut groups = Vec::new();
    let mut taken_names = names::Unique::default();
    for pile in &game.piles {
        let mut of_this_deck = group_deck(game, pile, target, report);
        for (position, group) in of_this_deck.iter_mut().enumerate() {
            // Only a deck's further sizes have their measures in their names.
            if group.is_further {
                group.name += "-continued";
            } else if position > 0 {
                let width = Length::px(group.size.width).to_mm().round();
                let height = Length::px(group.size.height).to_mm().round();
                group.name += &format!("-{width}x{height}");
            }
            group.name = taken_names.take(&group.name) + &game.edition.suffix();
        }
        groups.append(&mut of_this_deck);
    }
    groups
}

/// Reports each card once, with the files and the problems of its further cards.
pub(super) fn report_cards(game: &Game, groups: Vec<Group<'_>>, report: &mut Report) {
    let mut firsts = Vec::new();
    let mut further: HashMap<&str, Vec<Item<'_>>> = HashMap::new();
    for group in groups {
        for item in group.items {
            if item.further.is_none() {
                firsts.push((group.pile, item));
            } else {
                let key = group.pile.key(item.card);
                further.entry(key).or_default().push(item);
            }
        }
    }
    for (pile, mut item) in firsts {
        for other in further.remove(pile.key(item.card)).unwrap_or_default() {
            item.files.extend(other.files);
            item.drawn.problems.extend(other.drawn.problems);
        }
        report.add_card(game, pile, item.card, item.files, item.drawn.problems);
    }
}

/// Groups one deck's cards. Each group is named after the deck alone.
fn group_deck<'a>(
    game: &'a Game,
    pile: &'a Pile,
    target: &Target,
    report: &mut Report,
) -> Vec<Group<'a>> {
    let mut drafter = Drafter::new(game, pile);
    drafter.keeps_text_off_backs = !matches!(target, Target::Shop(_));
    let with_back = target.with_back();
    let drawn_cards = pile.wanted_cards().map(|card| match card.copies {
        0 => (card, Drawn::default()),
        _ => (card, drafter.draw(card, with_back)),
    });
    let mut groups: Vec<Group<'a>> = Vec::new();
    let mut pieces = Vec::new();
    for (card, mut drawn) in drawn_cards.collect::<Vec<_>>() {
        let mut further = std::mem::take(&mut drawn.further);
        if has_error(&drawn) {
            further.clear();
        }
        for (position, piece) in std::iter::once(drawn).chain(further).enumerate() {
            pieces.push((card, further_number(position), piece));
        }
    }
    for (card, further, drawn) in pieces {
        let front = match &drawn.front {
            Some(front) if !has_error(&drawn) => front,
            _ => {
                report.add_card(game, pile, card, Vec::new(), drawn.problems);
                continue;
            }
        };
        let shape = front.shape;
        let mut size = front.scene.size;
        let is_sideways = target.turns(size, shape);
        if is_sideways {
            size = on_its_side(size);
        }
        let item = Item {
            card,
            further,
            drawn,
            is_sideways,
            files: Vec::new(),
        };
        let is_further = further.is_some() && !matches!(target, Target::Shop(_));
        let alike = groups.iter_mut().find(|group| {
            is_same_size(group.size, size) && group.shape == shape && group.is_further == is_further
        });
        match alike {
            Some(group) => group.items.push(item),
            None => groups.push(Group {
                pile,
                name: names::file_stem(&pile.deck.id),
                size,
                shape,
                items: vec![item],
                is_further,
            }),
        }
    }
    groups
}

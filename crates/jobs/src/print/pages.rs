//! Gathers the cards by size, and turns them into pages.

use overhand_paint::kurbo::{Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_press::manifest::Entry;
use overhand_press::{Grid, Imposition, Piece, is_same_size, on_its_side};

use crate::Result;

pub(super) struct Stacks {
    /// None where each face is its own page.
    imposition: Option<Imposition>,
    bleed: f64,
    stacks: Vec<Stack>,
}

/// Cards that share sheets.
struct Stack {
    grid: Option<Grid>,
    pieces: Vec<Piece>,
    /// Its `sheets` count pieces from 0 until the sheets are known.
    entries: Vec<Entry>,
}

impl Stacks {
    pub fn new(imposition: Option<Imposition>, bleed: f64) -> Self {
        Self {
            imposition,
            bleed,
            stacks: Vec::new(),
        }
    }

    pub fn add(&mut self, deck: &str, piece: Piece, copies: u32) -> Result<()> {
        let (size, copies) = (piece.front.size, copies as usize);
        let at = self
            .stacks
            .iter()
            .position(|stack| stack.grid.is_none_or(|grid| grid.takes(size)));
        let stack = match at {
            Some(at) => &mut self.stacks[at],
            None => {
                let grid = self
                    .imposition
                    .map(|imposition| imposition.grid(size))
                    .transpose()?;
                self.stacks.push_mut(Stack {
                    grid,
                    pieces: Vec::new(),
                    entries: Vec::new(),
                })
            }
        };
        let (size, first) = (
            size - Size::new(2.0 * self.bleed, 2.0 * self.bleed),
            stack.pieces.len(),
        );
        let is_like = |entry: &Entry| {
            entry.deck == deck
                && [size, on_its_side(size)]
                    .iter()
                    .any(|size| is_same_size(entry.size, *size))
        };
        let entry = match stack.entries.iter().rposition(is_like) {
            Some(at) => &mut stack.entries[at],
            None => stack.entries.push_mut(Entry {
                deck: deck.to_owned(),
                size,
                cards: 0,
                copies: 0,
                sheets: (first, first),
            }),
        };
        (entry.cards, entry.copies, entry.sheets.1) =
            (entry.cards + 1, entry.copies + copies, first + copies - 1);
        stack.pieces.extend(std::iter::repeat_n(piece, copies));
        Ok(())
    }

    pub fn has_backs(&self) -> bool {
        self.stacks
            .iter()
            .flat_map(|stack| &stack.pieces)
            .any(|piece| piece.back.is_some())
    }

    pub fn crowd_out_marks(&self) -> bool {
        self.stacks
            .iter()
            .filter_map(|stack| self.imposition.zip(stack.grid))
            .any(|(imposition, grid)| imposition.crowds_out_marks(&grid))
    }

    pub fn manifest(&self) -> Vec<Entry> {
        let (mut entries, mut before) = (Vec::new(), 0);
        for stack in &self.stacks {
            let sheet = |piece: usize| before + piece / stack.capacity() + 1;
            entries.extend(stack.entries.iter().map(|entry| Entry {
                sheets: (sheet(entry.sheets.0), sheet(entry.sheets.1)),
                ..entry.clone()
            }));
            before += stack.pieces.len().div_ceil(stack.capacity());
        }
        entries
    }

    /// The front and the back of each sheet.
    pub fn sheets(&self) -> impl Iterator<Item = (Page, Page)> {
        let all = || {
            self.stacks.iter().flat_map(|stack| {
                stack
                    .pieces
                    .chunks(stack.capacity())
                    .map(|pieces| (stack.grid, pieces))
            })
        };
        let total = all().count();
        all().zip(1..).map(
            move |((grid, pieces), number)| match self.imposition.zip(grid) {
                Some((imposition, grid)) => imposition.sheet(
                    &grid,
                    pieces,
                    &format!("Print at 100% · sheet {number} of {total}"),
                ),
                None => {
                    let front = Page::of(pieces[0].front, Vec2::splat(self.bleed));
                    let faces = pieces[0]
                        .back
                        .map(|back| Page::of(back, Vec2::ZERO).faces)
                        .unwrap_or_default();
                    (front.clone(), Page { faces, ..front })
                }
            },
        )
    }
}

impl Stack {
    fn capacity(&self) -> usize {
        self.grid.map_or(1, |grid| grid.capacity())
    }
}

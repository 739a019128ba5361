//! Gathers the cards by size, and turns them into pages.

use overhand_paint::kurbo::{Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_press::manifest::Entry;
use overhand_press::{Grid, Imposition, Piece, Sheet, is_same_size, on_its_side};

use crate::Result;

/// All the cards of one print, in a stack for each size.
pub(super) struct Stacks {
    /// It is none if each face is its own page.
    imposition: Option<Imposition>,
    bleed: f64,
    stacks: Vec<Stack>,
}

/// Cards that share sheets.
struct Stack {
    /// It is none if each face is its own page.
    grid: Option<Grid>,
    /// One for each copy, in the order of printing.
    pieces: Vec<Piece>,
    tallies: Vec<Tally>,
}

/// The cards in a stack that have one deck and one size.
struct Tally {
    deck: String,
    /// Their size without the bleed.
    size: Size,
    cards: usize,
    copies: usize,
    /// The positions of the first and the last of them among the stack's pieces.
    first_piece: usize,
    last_piece: usize,
}

/// The cards on one sheet.
pub(super) struct Sheetful<'a> {
    stack: &'a Stack,
    pieces: &'a [Piece],
}

impl Stacks {
    pub fn new(imposition: Option<Imposition>, bleed: f64) -> Self {
        Self {
            imposition,
            bleed,
            stacks: Vec::new(),
        }
    }

    /// Adds one or more copies of a card. It fails if the card does not fit on the paper.
    pub fn add(&mut self, deck: &str, piece: Piece, copies: u32) -> Result<()> {
        let copies = copies as usize;
        let cut_size = piece.front.size - Size::new(2.0 * self.bleed, 2.0 * self.bleed);
        let stack = self.stack_for(piece.front.size)?;
        let last_piece = stack.pieces.len() + copies - 1;
        let tally = stack.tally_for(deck, cut_size);
        tally.cards += 1;
        tally.copies += copies;
        tally.last_piece = last_piece;
        stack.pieces.extend(std::iter::repeat_n(piece, copies));
        Ok(())
    }

    /// The stack that takes cards of this size, which is started if there is none.
    fn stack_for(&mut self, size: Size) -> Result<&mut Stack> {
        if let Some(at) = self.stacks.iter().position(|stack| stack.takes(size)) {
            return Ok(&mut self.stacks[at]);
        }
        let grid = match &self.imposition {
            Some(imposition) => Some(imposition.grid(size)?),
            None => None,
        };
        Ok(self.stacks.push_mut(Stack {
            grid,
            pieces: Vec::new(),
            tallies: Vec::new(),
        }))
    }

    pub fn sheet_count(&self) -> usize {
        let sheets = |stack: &Stack| stack.pieces.len().div_ceil(stack.capacity());
        self.stacks.iter().map(sheets).sum()
    }

    /// Whether the cards leave so little room that a printer may miss some crop marks.
    pub fn crowd_out_marks(&self) -> bool {
        let Some(imposition) = &self.imposition else {
            return false;
        };
        let mut grids = self.stacks.iter().filter_map(|stack| stack.grid.as_ref());
        grids.any(|grid| imposition.crowds_out_marks(grid))
    }

    /// Lists the cards of each deck and size, with the sheets that they are on, which start at `first_sheet`.
    pub fn manifest(&self, mut first_sheet: usize) -> Vec<Entry> {
        let mut entries = Vec::new();
        for stack in &self.stacks {
            let sheet_of = |piece: usize| first_sheet + piece / stack.capacity();
            for tally in &stack.tallies {
                entries.push(Entry {
                    deck: tally.deck.clone(),
                    size: tally.size,
                    cards: tally.cards,
                    copies: tally.copies,
                    sheets: (sheet_of(tally.first_piece), sheet_of(tally.last_piece)),
                });
            }
            first_sheet += stack.pieces.len().div_ceil(stack.capacity());
        }
        entries
    }

    /// The cards of each sheet, in order.
    pub fn sheetfuls(&self) -> Vec<Sheetful<'_>> {
        let mut sheetfuls = Vec::new();
        for stack in &self.stacks {
            for pieces in stack.pieces.chunks(stack.capacity()) {
                sheetfuls.push(Sheetful { stack, pieces });
            }
        }
        sheetfuls
    }

    /// Lays out one sheet. `caption` goes beside its ruler.
    pub fn sheet(&self, Sheetful { stack, pieces }: Sheetful<'_>, caption: &str) -> Sheet {
        if let Some(imposition) = &self.imposition
            && let Some(grid) = &stack.grid
        {
            return imposition.sheet(grid, pieces, caption);
        }
        let piece = &pieces[0];
        let mut sheet = Sheet::of(Page::of(piece.front, Vec2::splat(self.bleed)));
        sheet.cuts.push((*piece.cut.path).clone());
        if let Some(back) = piece.back {
            sheet.back.faces = Page::of(back, Vec2::ZERO).faces;
        }
        sheet
    }
}

impl Stack {
    /// How many cards fit on one sheet.
    fn capacity(&self) -> usize {
        self.grid.as_ref().map_or(1, Grid::capacity)
    }

    fn takes(&self, size: Size) -> bool {
        self.grid.as_ref().is_none_or(|grid| grid.takes(size))
    }

    /// The tally of a deck's cards that have this size either way up, which is started if there is none.
    fn tally_for(&mut self, deck: &str, size: Size) -> &mut Tally {
        let found = self.tallies.iter().rposition(|tally| {
            let has_size =
                is_same_size(tally.size, size) || is_same_size(tally.size, on_its_side(size));
            tally.deck == deck && has_size
        });
        match found {
            Some(at) => &mut self.tallies[at],
            None => self.tallies.push_mut(Tally {
                deck: deck.to_owned(),
                size,
                cards: 0,
                copies: 0,
                first_piece: self.pieces.len(),
                last_piece: self.pieces.len(),
            }),
        }
    }
}

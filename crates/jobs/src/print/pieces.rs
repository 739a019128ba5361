//! Gathers the pieces that are no cards, and gives each its place on a sheet.

use std::ops::RangeInclusive;
use std::sync::Arc;

use overhand_game::edition::Pile;
use overhand_paint::font::FontBook;
use overhand_paint::kurbo::Size;
use overhand_press::{
    Backs, Cutout, Imposition, Nesting, Packer, Piece, Sheet, Split, in_millimetres, is_same_size,
};
use overhand_problem::{Kind, Problem};
use overhand_project::pieces::PieceKind;

use crate::{Result, messages};

const FACES_OF_A_CUBE: usize = 6;

/// All the pieces of one print. Their sheets come in three runs: those with backs if these are folded over, the other
/// small ones, and those that are split.
pub(super) struct PieceSheets {
    imposition: Imposition,
    /// The word on the tabs of nets.
    glue: String,
    folded: Packer,
    flat: Packer,
    split: Vec<SplitPiece>,
    /// How many sheets those take.
    split_sheets: usize,
    /// The faces of the die that is being added, each with its number of copies.
    faces: Vec<(Piece, u32)>,
    pub lots: Vec<Lot>,
}

/// One row of a deck, ready to be placed.
pub(super) struct PrintedRow {
    pub piece: Piece,
    pub nesting: Nesting,
    /// What the labels of its parts call it.
    pub name: String,
    pub copies: u32,
}

/// One copy of something that is larger than the paper.
struct SplitPiece {
    cutout: Arc<Cutout>,
    split: Split,
    name: String,
    /// The position of its first sheet in its run.
    first_sheet: usize,
}

/// The pieces of one deck that have one size and are made in one way.
pub(super) struct Lot {
    /// The id of their deck.
    pub deck: String,
    /// The size of one piece, or of one face of a die.
    pub size: Size,
    /// One of them.
    pub sample: Arc<Cutout>,
    /// How they are split, if they are.
    pub split: Option<Split>,
    pub rows: usize,
    pub copies: usize,
    run: Run,
    /// The positions of their sheets in their run.
    sheets: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Folded,
    Flat,
    Split,
}

impl PieceSheets {
    pub fn new(imposition: &Imposition, glue: String) -> Self {
        Self {
            imposition: imposition.clone(),
            glue,
            folded: Packer::new(imposition, true),
            flat: Packer::new(imposition, false),
            split: Vec::new(),
            split_sheets: 0,
            faces: Vec::new(),
            lots: Vec::new(),
        }
    }

    /// Adds the copies of one row. The faces of a die wait for [`Self::finish_deck`].
    pub fn add(&mut self, pile: &Pile, row: PrintedRow) -> Result<()> {
        let size = row.piece.trim_size();
        let cutout = match pile.deck.settings.piece.kind {
            PieceKind::Die => {
                self.faces.push((row.piece, row.copies));
                return Ok(());
            }
            PieceKind::Standee => Cutout::standee(row.piece.front, row.piece.back, &self.glue),
            _ => Cutout::flat(row.piece, row.nesting),
        };
        self.place(pile, cutout, size, &row.name, row.copies as usize)
    }

    /// Makes cubes of a die's faces if they are the six of each of `dice` dice, and else adds them one by one.
    pub fn finish_deck(&mut self, pile: &Pile, dice: u32) -> Result<()> {
        let faces = std::mem::take(&mut self.faces);
        let name = &pile.deck.name;
        if let Some(cube) = cube_of(&faces, dice, &self.glue) {
            self.place(pile, cube, faces[0].0.trim_size(), name, dice as usize)?;
            return Ok(());
        }
        for (piece, copies) in faces {
            let size = piece.trim_size();
            let cutout = Cutout::flat(piece, Nesting::None);
            self.place(pile, cutout, size, name, copies as usize)?;
        }
        Ok(())
    }

    fn place(
        &mut self,
        pile: &Pile,
        cutout: Cutout,
        size: Size,
        name: &str,
        copies: usize,
    ) -> Result<()> {
        let cutout = Arc::new(cutout);
        let (mut run, packer) = match (self.imposition.backs, cutout.back) {
            (Backs::Fold, Some(_)) => (Run::Folded, &mut self.folded),
            _ => (Run::Flat, &mut self.flat),
        };
        let mut split = None;
        let sheets = match packer.add(&cutout, copies) {
            Some(sheets) => sheets,
            None => {
                let found = Split::new(&self.imposition, cutout.size);
                let found = split.insert(found.ok_or_else(|| self.too_large(cutout.size))?);
                run = Run::Split;
                self.add_split(&cutout, found, name, copies)?
            }
        };

        let same = self.lots.last_mut().filter(|lot| {
            lot.deck == pile.deck.id && lot.run == run && is_same_size(lot.size, size)
        });
        match same {
            Some(lot) => {
                lot.rows += 1;
                lot.copies += copies;
                lot.sheets = *lot.sheets.start()..=*sheets.end();
            }
            None => self.lots.push(Lot {
                deck: pile.deck.id.clone(),
                size,
                sample: cutout,
                split,
                rows: 1,
                copies,
                run,
                sheets,
            }),
        }
        Ok(())
    }

    fn add_split(
        &mut self,
        cutout: &Arc<Cutout>,
        split: &Split,
        name: &str,
        copies: usize,
    ) -> Result<RangeInclusive<usize>> {
        const MOST_SHEETS: usize = 2000;
        let mut sides = vec![cutout.clone()];
        // Nothing this large can be folded over, so its back gets sheets of its own.
        if let (Backs::Fold, Some(back)) = (self.imposition.backs, cutout.back) {
            let front = Cutout {
                back: None,
                ..Cutout::clone(cutout)
            };
            let mut behind = front.clone();
            behind.faces[0].0 = back;
            sides = vec![Arc::new(front), Arc::new(behind)];
        }
        let first = self.split_sheets;
        if first + copies * sides.len() * split.parts() > MOST_SHEETS {
            return Err(
                Problem::error(Kind::TooLarge, messages::too_many_parts(MOST_SHEETS))
                    .hint(messages::fewer_copies_or_larger_paper()),
            );
        }
        for side in sides.iter().cycle().take(copies * sides.len()) {
            self.split.push(SplitPiece {
                cutout: side.clone(),
                split: split.clone(),
                name: name.to_owned(),
                first_sheet: self.split_sheets,
            });
            self.split_sheets += split.parts();
        }
        Ok(first..=self.split_sheets - 1)
    }

    fn too_large(&self, size: Size) -> Problem {
        let paper = in_millimetres(self.imposition.page);
        let wording = messages::paper_too_small_to_split(&in_millimetres(size), &paper);
        Problem::error(Kind::TooLarge, wording).hint(messages::choose_larger_paper())
    }

    pub fn sheet_count(&self) -> usize {
        self.folded.sheet_count() + self.flat.sheet_count() + self.split_sheets
    }

    /// The positions of a lot's sheets among all those of pieces.
    pub fn sheets_of(&self, lot: &Lot) -> RangeInclusive<usize> {
        let before = match lot.run {
            Run::Folded => 0,
            Run::Flat => self.folded.sheet_count(),
            Run::Split => self.folded.sheet_count() + self.flat.sheet_count(),
        };
        before + lot.sheets.start()..=before + lot.sheets.end()
    }

    /// The words that the labels of split pieces need fonts for.
    pub fn names(&self) -> String {
        self.split.iter().map(|piece| &*piece.name).collect()
    }

    /// Lays out the sheet at this position.
    pub fn sheet(&self, mut index: usize, caption: &str, fonts: &FontBook) -> Sheet {
        for packer in [&self.folded, &self.flat] {
            if index < packer.sheet_count() {
                return packer.sheet(index, caption);
            }
            index -= packer.sheet_count();
        }
        let after = self
            .split
            .partition_point(|piece| piece.first_sheet <= index);
        let piece = &self.split[after - 1];
        let part = index - piece.first_sheet;
        piece
            .split
            .sheet(&piece.cutout, part, &piece.name, caption, fonts)
    }
}

/// The net of one of so many dice, if these are six equal squares for each.
fn cube_of(faces: &[(Piece, u32)], dice: u32, glue: &str) -> Option<Cutout> {
    let side = faces.first()?.0.front.size.width;
    let mut sides = Vec::new();
    for (piece, copies) in faces {
        let is_square = is_same_size(piece.front.size, Size::new(side, side));
        let times = (copies / dice) as usize;
        if !is_square || copies % dice != 0 || sides.len() + times > FACES_OF_A_CUBE {
            return None;
        }
        sides.extend(std::iter::repeat_n(piece.front, times));
    }
    Some(Cutout::cube(sides.try_into().ok()?, glue))
}

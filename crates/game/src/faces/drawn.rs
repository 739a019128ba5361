//! A card's faces once they are drawn.

use overhand_paint::kurbo::{Affine, Size};
use overhand_paint::{Digester, Group};
use overhand_press::Artwork;
use overhand_problem::Problem;
use overhand_template::Face;

/// A card's faces, as far as they could be drawn.
#[derive(Default)]
pub struct Drawn {
    /// Its front, unless that failed.
    pub front: Option<Face>,
    /// Its back, if it has one and one was asked for.
    pub back: Option<Face>,
    /// A second face that is to go beside the front.
    pub beside: Option<Face>,
    /// The cards on which its text goes on, after its own two sides.
    pub further: Vec<Drawn>,
    /// Whether this is a further card for the text of a back, rather than for that of a front.
    pub continues_back: bool,
    /// What went wrong while they were drawn.
    pub problems: Vec<Problem>,
}

impl Drawn {
    /// The front, and the back as it lies behind that. There is none if either failed.
    pub fn artwork(&self) -> Option<(Artwork, Option<Artwork>)> {
        if self.problems.iter().any(Problem::is_error) {
            return None;
        }
        Some(self.with_back(self.front.as_ref()?))
    }

    /// Like [`Self::artwork`], for each piece that is cut out: the card, a second face that goes beside it, and its
    /// further cards.
    pub fn pieces(&self) -> Option<Vec<(Artwork, Option<Artwork>)>> {
        let mut pieces = vec![self.artwork()?];
        if let Some(second) = &self.beside {
            pieces.push(self.with_back(second));
        }
        pieces.extend(self.further.iter().filter_map(Self::artwork));
        Some(pieces)
    }

    fn with_back(&self, face: &Face) -> (Artwork, Option<Artwork>) {
        let front = artwork(face);
        let back = self.back.as_ref().map(|back| artwork(back).behind(&front));
        (front, back)
    }

    /// Each face that was drawn.
    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        self.cards()
            .flat_map(|card| card.front.iter().chain(&card.back).chain(&card.beside))
    }

    /// The card itself, and then its further cards.
    pub fn cards(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.further)
    }

    /// Moves the warnings of every face to the card's problems. One that several faces share is kept once.
    pub(super) fn gather_warnings(&mut self) {
        let mut warnings = Vec::new();
        for card in &mut self.further {
            card.gather_warnings();
            warnings.append(&mut card.problems);
        }
        for face in [&mut self.front, &mut self.back, &mut self.beside]
            .into_iter()
            .flatten()
        {
            self.problems.append(&mut face.warnings);
        }
        for warning in warnings {
            if !self.problems.contains(&warning) {
                self.problems.push(warning);
            }
        }
    }

    /// Moves the problem of a picture that turned out to be broken to the cell that names the picture.
    pub fn at_its_cell(&self, problem: Problem) -> Problem {
        let Some(file) = problem.place.as_ref().map(|place| place.file.clone()) else {
            return problem;
        };
        for face in self.faces() {
            for (image, place) in &face.images {
                if *image.name() == *file {
                    return problem.at(place.clone());
                }
            }
        }
        problem
    }
}

/// A face as the press takes it, with its cut line if it is no rectangle.
pub fn artwork(face: &Face) -> Artwork {
    let cut = if face.shape == "rectangle" {
        None
    } else {
        Some(face.cut.clone())
    };
    Artwork::new(face.scene.clone(), cut)
}

/// The top or the bottom half of a melded card. Two cards on their sides, one above the other, make the whole.
pub(super) fn half_of(mut face: Face, is_top: bool) -> Face {
    let Size { width, height } = face.scene.size;
    let scale = (2.0 * width / height).max(height / width);
    let centred = Affine::translate((-width / 2.0, -height / 2.0)).then_scale(scale);
    let seam = if is_top { 0.0 } else { width };
    let turned = Affine::new([0.0, 1.0, -1.0, 0.0, seam, height / 2.0]) * centred;
    let whole = Group::moved(std::mem::take(&mut face.scene.nodes), turned);
    face.scene.nodes = vec![Group::clipped(vec![whole.into()], face.scene.size.to_rect()).into()];
    face.hash = Digester::default()
        .digest(face.hash)
        .bytes(&[is_top.into()])
        .finish();
    face.texts.clear();
    face
}

//! Draws a card's faces.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use overhand_magic::Look;
use overhand_paint::kurbo::{Affine, Size};
use overhand_paint::{Color, Digester, Group, Length, Node};
use overhand_press::{Artwork, in_millimetres};
use overhand_problem::{Kind, Problem};
use overhand_project::framing::Framing;
use overhand_template::{Datum, Face, Fields, SIZES, Subject};
use rayon::prelude::*;

use crate::Result;
use crate::catalog::Entry;
use crate::edition::{Back, Game, Pile};
use crate::model::Card;
use crate::pack_assets::PackAssets;

/// Near the black that the border of a Magic card has in a scan.
const SCAN_BORDER: Color = Color([23, 20, 15, 255]);

/// The size of each fit group.
pub type GroupSizes = BTreeMap<String, f64>;

/// Draws the cards of one deck.
pub struct Drafter<'a> {
    pub game: &'a Game,
    pub pile: &'a Pile,
    /// Whether a second face is a card of its own, rather than the back.
    pub sets_faces_apart: bool,
    /// In place of each card's own. One for backs is its back.
    pub template: Option<&'a Entry>,
    pub sizes: GroupSizes,
}

/// A card's faces, as far as they could be drawn.
#[derive(Default)]
pub struct Drawn {
    pub front: Option<Face>,
    pub back: Option<Face>,
    /// A second face that is to go beside the front.
    pub beside: Option<Face>,
    pub problems: Vec<Problem>,
}

impl Drawn {
    /// The front, and the back as it lies behind that; none if either failed.
    pub fn artwork(&self) -> Option<(Artwork, Option<Artwork>)> {
        let front = artwork(
            self.front
                .as_ref()
                .filter(|_| !self.problems.iter().any(Problem::is_error))?,
        );
        let back = self.back.as_ref().map(|back| artwork(back).behind(&front));
        Some((front, back))
    }

    /// Like [`Self::artwork`], for each card to cut out.
    pub fn pieces(&self) -> Option<Vec<(Artwork, Option<Artwork>)>> {
        let beside = self.beside.as_ref().map(artwork);
        let beside = beside.map(|front| {
            (
                self.back.as_ref().map(|back| artwork(back).behind(&front)),
                front,
            )
        });
        Some(
            [self.artwork()?]
                .into_iter()
                .chain(beside.map(|(back, front)| (front, back)))
                .collect(),
        )
    }

    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        self.front.iter().chain(&self.back).chain(&self.beside)
    }

    /// A picture that turns out to be broken is reported where it was named.
    pub fn at_its_cell(&self, problem: Problem) -> Problem {
        let file = problem.place.as_ref().map(|place| place.file.clone());
        match self
            .faces()
            .flat_map(|face| &face.images)
            .find(|(image, _)| Some(image.name()) == file.as_deref())
        {
            Some((_, place)) => problem.at(place.clone()),
            None => problem,
        }
    }
}

pub fn artwork(face: &Face) -> Artwork {
    Artwork::new(
        face.scene.clone(),
        (face.shape != "rectangle").then(|| face.cut.clone()),
    )
}

/// Which backs to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WithBack {
    No,
    IfNamed,
    /// The theme's stands in where none is named.
    Always,
}

impl<'a> Drafter<'a> {
    pub fn with_sizes(game: &'a Game, pile: &'a Pile, sizes: GroupSizes) -> Self {
        Self {
            game,
            pile,
            sets_faces_apart: false,
            template: None,
            sizes,
        }
    }

    /// Settles the fit groups, over the whole deck even if only some of its cards are wanted.
    pub fn new(game: &'a Game, pile: &'a Pile) -> Self {
        Self::with_pauses(game, pile, &|| {})
    }

    /// Calls `pause` before each card that it has to draw.
    pub fn with_pauses(game: &'a Game, pile: &'a Pile, pause: &(dyn Fn() + Sync)) -> Self {
        let mut drafter = Self::with_sizes(game, pile, GroupSizes::new());
        let needs = |card: &Card| {
            let entry = game
                .template_of(pile, card, &mut Vec::new())
                .ok()
                .filter(|_| !pile.is_left_out(card))?;
            game.catalog
                .load(entry)
                .ok()
                .filter(|template| template.has_fit_groups() && !pile.wanted.is_empty())?;
            pause();
            let texts = drafter
                .face(entry, pile, card, &[])
                .ok()?
                .texts
                .into_iter()
                .filter(|text| text.fits);
            Some(
                texts
                    .filter_map(|text| Some((text.fit_group?, text.size)))
                    .collect::<Vec<_>>(),
            )
        };
        let mut groups: BTreeMap<String, (f64, Vec<f64>)> = BTreeMap::new();
        for (group, size) in pile
            .cards
            .par_iter()
            .filter_map(needs)
            .flatten_iter()
            .collect::<Vec<_>>()
        {
            let (share, sizes) = groups.entry(group.name).or_default();
            *share = share.max(group.share);
            sizes.push(size);
        }
        for (name, (share, mut sizes)) in groups {
            sizes.sort_by(|a, b| b.total_cmp(a));
            let fitting = (sizes.len() as f64 * share).ceil() as usize;
            drafter
                .sizes
                .insert(name, sizes[fitting.clamp(1, sizes.len()) - 1]);
        }
        drafter
    }

    pub fn draw(&self, card: &Card, with_back: WithBack) -> Drawn {
        let mut drawn = Drawn::default();
        if let Err(problem) = self.draw_into(card, with_back, &mut drawn) {
            drawn.problems.push(problem);
        }
        let warnings = [&mut drawn.front, &mut drawn.back, &mut drawn.beside]
            .into_iter()
            .flatten()
            .flat_map(|face| std::mem::take(&mut face.warnings));
        drawn.problems.extend(warnings);
        drawn
    }

    fn draw_into(&self, card: &Card, with_back: WithBack, drawn: &mut Drawn) -> Result<()> {
        let (game, entry) = (
            self.game,
            self.game.template_of(self.pile, card, &mut Vec::new())?,
        );
        let own_back = self.template.filter(|entry| entry.is_back());
        let front = drawn
            .front
            .insert(match self.template.filter(|_| own_back.is_none()) {
                Some(entry) => self.face(entry, self.pile, card, &[])?,
                None => self.front(self.pile, card)?,
            });
        let wants_second =
            own_back.is_none() && (with_back != WithBack::No || self.sets_faces_apart);
        if let Some(second) = wants_second
            .then(|| self.second_face(card, &mut drawn.problems))
            .transpose()?
            .flatten()
        {
            if !self.sets_faces_apart {
                drawn.back = Some(second);
                return Ok(());
            }
            front.hash = Digester::default()
                .digest(front.hash)
                .digest(second.hash)
                .finish();
            drawn.beside = Some(second);
        }
        let mut back = if with_back == WithBack::No {
            None
        } else {
            game.back_of(self.pile, card, entry)?
        };
        back = own_back
            .map(|entry| Back::Template(entry, Datum::default()))
            .or(back);
        if back.is_none() && with_back == WithBack::Always {
            let note = Problem::note(
                Kind::MissingBack,
                "cards with no back of their own have been given the theme's",
            );
            drawn.problems.push(
                note.hint("name another as card_layout.back_default in game.json")
                    .at(game.settings.place()),
            );
            back = game
                .theme_back(entry)
                .map(|entry| Back::Template(entry, Datum::default()));
        }
        drawn.back = match back {
            None => None,
            Some(Back::Row(pile, card)) => Some(self.front(pile, card)?),
            Some(Back::Template(entry, file)) if std::ptr::eq(entry, game.catalog.picture()) => {
                let framing = Framing {
                    size: Some(front.scene.size),
                    ..self.pile.deck.settings.framing
                };
                Some(self.finished(self.pile, card, file, framing, front.shape)?)
            }
            Some(Back::Template(entry, shown)) => {
                let (front, back) = (measures(front.scene.size, front.shape), [("text", shown)]);
                let more = [
                    ("front", Fields::from_iter(front).into()),
                    ("back", Fields::from_iter(back).into()),
                ];
                Some(self.face(entry, self.pile, card, &more)?)
            }
        };
        Ok(())
    }

    fn second_face(&self, card: &Card, warnings: &mut Vec<Problem>) -> Result<Option<Face>> {
        let Some((second, meld_top)) = card
            .proxy
            .as_ref()
            .and_then(|own| Some((own.second.as_ref()?, own.meld_top)))
        else {
            return Ok(None);
        };
        self.game.template_of(self.pile, second, warnings)?;
        let face = self.front(self.pile, second)?;
        Ok(Some(if let Some(is_top) = meld_top {
            half_of(face, is_top)
        } else {
            face
        }))
    }

    fn front(&self, pile: &Pile, card: &Card) -> Result<Face> {
        let entry = self.game.template_of(pile, card, &mut Vec::new())?;
        if !std::ptr::eq(entry, self.game.catalog.picture()) {
            return self.face(entry, pile, card, &[]);
        }
        if let Some(Look::Picture {
            file,
            size,
            is_scan,
        }) = card.proxy.as_ref().map(|proxy| &proxy.look)
        {
            let bleed = if *is_scan {
                Some(Length::default())
            } else {
                pile.deck.settings.framing.bleed
            };
            let mut face = self.finished(
                pile,
                card,
                file.clone(),
                Framing {
                    size: Some(*size),
                    bleed,
                },
                "rectangle",
            )?;
            // A scan's round corners are clear, and the white canvas would show there and all through the bleed.
            if *is_scan && let Some(Node::Shape(canvas)) = face.scene.nodes.first_mut() {
                canvas.fill = Some(SCAN_BORDER.into());
            }
            return Ok(face);
        }
        let file = card.fields.get("art").cloned().unwrap_or_default();
        self.finished(pile, card, file, pile.deck.settings.framing, "rectangle")
    }

    /// A face that is one finished picture.
    fn finished(
        &self,
        pile: &Pile,
        card: &Card,
        file: Datum,
        framing: Framing,
        shape: &str,
    ) -> Result<Face> {
        // Drawing reports a picture that cannot be read.
        let pixels = self
            .game
            .assets
            .files
            .picture(file.text())
            .map(|picture| picture.size());
        let (size, bleed) = framing.settle(pixels.unwrap_or(framing.size.unwrap_or(SIZES[0].1)));
        let picture = measures(size, shape).into_iter().chain([
            ("file", file),
            ("inset", (-bleed).to_string().as_str().into()),
        ]);
        let mut face = self.face(
            self.game.catalog.picture(),
            pile,
            card,
            &[("picture", picture.collect::<Fields>().into())],
        )?;
        if framing.size.is_none() || framing.bleed.is_none() && bleed > 0.0 {
            let note = Problem::note(
                Kind::GuessedSize,
                "taken for cards of {size} mm, with {bleed} mm of bleed",
            );
            let note = note
                .with("size", in_millimetres(size))
                .with("bleed", (Length::px(bleed).to_mm() * 10.0).round() / 10.0);
            face.warnings.push(
                note.hint("if that is wrong, give --size and --image-bleed")
                    .at(pile.deck.table.place.clone()),
            );
        }
        Ok(face)
    }

    fn face(
        &self,
        entry: &Entry,
        pile: &Pile,
        card: &Card,
        more: &[(&str, Datum)],
    ) -> Result<Face> {
        let template = self.game.catalog.load(entry)?;
        guarded(|| {
            let (model, place) = (&self.game.model(pile, card, more), &card.place);
            let (language, assets) = (self.game.language(), &self.game.assets);
            let subject = Subject {
                model,
                place,
                language,
                assets,
                group_sizes: &self.sizes,
                seed: pile
                    .deck
                    .identities
                    .get(card.row)
                    .map_or(&card.id, |identity| &identity.key),
                columns: if card.proxy.is_some() {
                    None
                } else {
                    Some(&self.game.column_keys)
                },
                usual_download: self.game.usual_download,
                read_log: self.game.read_log(),
            };
            let Some(language) = card.language_tag() else {
                return template.draw(subject);
            };
            let assets = &PackAssets {
                game: assets,
                pack: entry.pack.as_deref().unwrap_or_default(),
            };
            template.draw(Subject {
                language,
                assets,
                ..subject
            })
        })
    }
}

/// Two cards on their sides, one above the other, make the whole of a melded one.
fn half_of(mut face: Face, is_top: bool) -> Face {
    let Size { width, height } = face.scene.size;
    let scale = (2.0 * width / height).max(height / width);
    let middle = Affine::translate((-width / 2.0, -height / 2.0)).then_scale(scale);
    let turned = Affine::new([
        0.0,
        1.0,
        -1.0,
        0.0,
        if is_top { 0.0 } else { width },
        height / 2.0,
    ]) * middle;
    let whole = Group::moved(std::mem::take(&mut face.scene.nodes), turned);
    face.scene.nodes = vec![Group::clipped(vec![whole.into()], face.scene.size.to_rect()).into()];
    face.hash = Digester::default()
        .digest(face.hash)
        .bytes(&[is_top.into()])
        .finish();
    face.texts.clear();
    face
}

fn measures(size: Size, shape: &str) -> [(&'static str, Datum); 3] {
    let [width, height] =
        [size.width, size.height].map(|side| ((side * 1e4).round() / 1e4).to_string());
    [
        ("width", width.as_str().into()),
        ("height", height.as_str().into()),
        ("shape", shape.into()),
    ]
}

/// Fonts and pictures come from anywhere, and a fault in a decoder must cost only the card.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let reason = panic
            .downcast_ref::<&str>()
            .copied()
            .or(panic.downcast_ref::<String>().map(String::as_str));
        let problem = Problem::error(Kind::Internal, "this card could not be drawn: {reason}");
        Err(problem
            .with("reason", reason.unwrap_or("no reason given"))
            .hint("a font or picture of it may be damaged"))
    })
}

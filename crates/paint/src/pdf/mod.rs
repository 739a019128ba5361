//! Paints scenes into a PDF, with real text and vectors. The file is written as it grows, and
//! whatever repeats (a card's copies, an image, an icon, a font) is in it once.

mod content;
mod file;
mod flatten;
mod fonts;
mod images;
mod inks;
mod resources;
mod standard;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::Arc;

use kurbo::{Affine, Size, Vec2};
use overhand_problem::Problem;
use pdf_writer::{Filter, Rect, Ref};
use rayon::prelude::*;

use crate::image::Image;
use crate::{Digest, Length, Node, Scene};
pub use inks::Inks;
pub use standard::{Press, Standard};

use content::{Context, Stream};
use file::File;
use resources::Resource;

pub struct Document<W: Write> {
    file: File<W>,
    press: Option<Press>,
    fonts: fonts::Fonts,
    /// The objects written so far, by content.
    written: HashMap<Digest, Ref>,
    broken_images: HashMap<Digest, Problem>,
    page_tree: Ref,
    pages: Vec<Ref>,
}

/// A scene that is in the document, and can be put on any number of pages.
#[derive(Debug, Clone, Copy)]
pub struct Face {
    form: Ref,
    digest: Digest,
    pub size: Size,
}

/// In scene units, from the top left of the paper.
#[derive(Debug, Clone)]
pub struct Page {
    pub size: Size,
    pub faces: Vec<(Face, Affine)>,
    /// Shapes and text drawn over the faces, such as crop marks.
    pub marks: Vec<Node>,
    /// Set where the page is one card, to how far the cut lies inside it.
    pub bleed: Option<Vec2>,
}

impl Page {
    pub fn blank(size: Size) -> Self {
        Self {
            size,
            faces: Vec::new(),
            marks: Vec::new(),
            bleed: None,
        }
    }

    /// A page that is one face, `bleed` included.
    pub fn of(face: Face, bleed: Vec2) -> Self {
        Self {
            faces: vec![(face, Affine::IDENTITY)],
            bleed: Some(bleed),
            ..Self::blank(face.size)
        }
    }
}

impl<W: Write> Document<W> {
    pub fn new(out: W, press: Option<Press>) -> io::Result<Self> {
        let is_old = press
            .as_ref()
            .is_some_and(|press| press.standard == Standard::X1a);
        let mut file = File::new(out, if is_old { "1.4" } else { "1.6" })?;
        let page_tree = file.reserve();
        let (fonts, written, broken_images, pages) = Default::default();
        Ok(Self {
            file,
            press,
            fonts,
            written,
            broken_images,
            page_tree,
            pages,
        })
    }

    fn context(&self) -> Context<'_> {
        Context {
            fonts: &self.fonts,
            inks: self.press.as_ref().map(|press| &press.inks),
            overprints: false,
        }
    }

    /// Adds scenes, using all cores. One whose image is broken is left out, and gives the problem instead.
    /// The new images of all the scenes are in memory together, so pass a few dozen at a time.
    pub fn add_scenes(&mut self, scenes: &[&Scene]) -> io::Result<Vec<Result<Face, Problem>>> {
        let press = self.press.as_ref();
        let scenes: Vec<_> = scenes
            .par_iter()
            .map(|scene| prepared(scene, press))
            .collect();
        let nodes: Vec<&[Node]> = scenes
            .iter()
            .map(|scene| scene.as_ref().map_or(&[][..], |(scene, _)| &scene.nodes))
            .collect();
        let faults = self.take_in(&nodes)?;
        let context = self.context();
        let forms = scenes.into_par_iter().zip(faults).map(|(scene, fault)| {
            let (scene, overprints) = fault.map_or(scene, Err)?;
            Ok((
                Stream::of(
                    &scene.nodes,
                    Context {
                        overprints,
                        ..context
                    },
                )
                .into_form(scene.size.to_rect()),
                scene.size,
            ))
        });
        let faces = forms
            .collect::<Vec<_>>()
            .into_iter()
            .map(|form| match form {
                Ok((form, size)) => Ok(Ok(Face {
                    form: self.form(&form)?,
                    digest: form.digest,
                    size,
                })),
                Err(problem) => Ok(Err(problem)),
            });
        faces.collect()
    }

    /// Numbers the glyphs and writes the images that the nodes need. Gives each list's first broken image.
    fn take_in(&mut self, lists: &[&[Node]]) -> io::Result<Vec<Option<Problem>>> {
        let mut new_images: BTreeMap<Digest, &Arc<Image>> = BTreeMap::new();
        let mut used = vec![Vec::new(); lists.len()];
        for (nodes, used) in lists.iter().zip(&mut used) {
            for node in *nodes {
                node.walk(&mut |node| match node {
                    Node::Glyphs(run) => self.fonts.take_in(run),
                    Node::Image(placed) => {
                        let digest = placed.image.digest();
                        used.push(digest);
                        if !self.written.contains_key(&digest)
                            && !self.broken_images.contains_key(&digest)
                        {
                            new_images.insert(digest, &placed.image);
                        }
                    }
                    _ => {}
                });
            }
        }
        let inks = self.context().inks;
        let encoded: Vec<_> = new_images
            .into_par_iter()
            .map(|(digest, image)| (digest, images::encode(image, inks)))
            .collect();
        for (digest, image) in encoded {
            match image {
                Ok(image) => _ = self.image(digest, &image)?,
                Err(problem) => _ = self.broken_images.insert(digest, problem),
            }
        }
        Ok(used
            .iter()
            .map(|used| {
                used.iter()
                    .find_map(|digest| self.broken_images.get(digest).cloned())
            })
            .collect())
    }

    pub fn add_page(&mut self, page: &Page) -> io::Result<()> {
        if let Some(problem) = self.take_in(&[&page.marks])?.pop().flatten() {
            return Err(io::Error::other(problem));
        }
        let points = |length: f64| Length::px(length).to_pt();
        let (width, height) = (points(page.size.width), points(page.size.height));
        let mut stream = Stream::new(self.context());
        stream.transform(Affine::new([
            points(1.0),
            0.0,
            0.0,
            -points(1.0),
            0.0,
            height,
        ]));
        for (face, placement) in &page.faces {
            stream.place(Resource::Written(face.form, face.digest), *placement);
        }
        stream.nodes(&page.marks);
        let form = stream.into_form(page.size.to_rect());
        let uses = self.write_all(&form.uses)?;
        let content = self.file.add(|chunk, id| {
            chunk.stream(id, &form.content).filter(Filter::FlateDecode);
        })?;
        let id = self.file.add(|chunk, id| {
            let inside = |x: f64, y: f64| {
                Rect::new(x as f32, y as f32, (width - x) as f32, (height - y) as f32)
            };
            let mut object = chunk.page(id);
            object
                .parent(self.page_tree)
                .media_box(inside(0.0, 0.0))
                .contents(content);
            if let Some(bleed) = page.bleed.or(self.press.as_ref().map(|_| Vec2::ZERO)) {
                object
                    .bleed_box(inside(0.0, 0.0))
                    .trim_box(inside(points(bleed.x), points(bleed.y)));
            }
            resources::list(object.resources(), &form.uses, &uses);
        })?;
        self.pages.push(id);
        Ok(())
    }

    pub fn finish(mut self, title: &str, subject: Option<&str>) -> io::Result<W> {
        self.fonts.write(&mut self.file)?;
        self.file.write(self.page_tree, |chunk, id| {
            chunk
                .pages(id)
                .kids(self.pages.iter().copied())
                .count(self.pages.len() as i32);
        })?;
        let title: String = title.chars().filter(|c| !c.is_control()).collect();
        let title = if title.trim().is_empty() {
            "Cards"
        } else {
            &title
        };
        let (catalog, info) = (self.catalog(title, subject)?, self.info(title, subject)?);
        self.file.finish(catalog, info)
    }
}

/// The scene as it is to be drawn, and whether its black text overprints.
fn prepared<'a>(
    scene: &'a Scene,
    press: Option<&Press>,
) -> Result<(Cow<'a, Scene>, bool), Problem> {
    let Some(press) = press else {
        return Ok((Cow::Borrowed(scene), false));
    };
    let overprints = flatten::may_overprint(scene, &press.inks)?;
    if press.standard == Standard::X1a || flatten::needs_light(scene) {
        return Ok((
            Cow::Owned(flatten::flattened(scene, press.dpi)?),
            overprints,
        ));
    }
    Ok((Cow::Borrowed(scene), overprints))
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(3));
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}

//! Paints scenes into a PDF, with real text and vectors. The file is written as it grows, and
//! whatever repeats (a card's copies, an image, an icon, a font) is in it once.

mod content;
mod file;
mod flatten;
mod fonts;
mod images;
mod inks;
mod large_images;
mod page;
mod resources;
mod shading;
mod standard;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::Arc;

use kurbo::{Affine, Size, Vec2};
use overhand_problem::Problem;
use pdf_writer::{Filter, Rect, Ref};
use rayon::prelude::*;

use crate::scene::Image;
use crate::{Digest, Length, Node, Scene};
use content::{Context, Stream};
use file::File;
pub use inks::Inks;
pub use page::{Face, Page};
use resources::{Form, Resource};
pub use standard::{Press, Standard};

/// A PDF that is being written to `W`.
pub struct Document<W: Write> {
    file: File<W>,
    press: Option<Press>,
    fonts: fonts::Fonts,
    /// The objects written so far, by the digest of their content.
    written: HashMap<Digest, Ref>,
    broken_images: HashMap<Digest, Problem>,
    page_tree: Ref,
    pages: Vec<Ref>,
}

/// A scene as it is to be drawn in one document.
struct PreparedScene<'a> {
    scene: Cow<'a, Scene>,
    /// Whether its black text prints over its ground.
    overprints: bool,
}

/// A scene's drawing operators, before they are written to the file.
struct DrawnScene {
    form: Form,
    size: Size,
}

impl<W: Write> Document<W> {
    /// Starts a document. With a `press` it is CMYK and PDF/X, and without one it is RGB.
    pub fn new(out: W, press: Option<Press>) -> io::Result<Self> {
        let version = match &press {
            Some(press) if press.standard == Standard::X1a => "1.4",
            _ => "1.6",
        };
        let mut file = File::new(out, version)?;
        let page_tree = file.reserve();
        Ok(Self {
            file,
            press,
            fonts: fonts::Fonts::default(),
            written: HashMap::new(),
            broken_images: HashMap::new(),
            page_tree,
            pages: Vec::new(),
        })
    }

    fn context(&self) -> Context<'_> {
        Context {
            fonts: &self.fonts,
            inks: self.press.as_ref().map(|press| &press.inks),
            overprints: false,
        }
    }

    /// Adds scenes, using all cores. One whose image is broken is left out, and gives the problem
    /// instead. The new images of all the scenes are in memory together, so pass a few dozen at a time.
    pub fn add_scenes(&mut self, scenes: &[&Scene]) -> io::Result<Vec<Result<Face, Problem>>> {
        let press = self.press.as_ref();
        let prepared: Vec<_> = scenes
            .par_iter()
            .map(|scene| PreparedScene::new(scene, press))
            .collect();
        let mut node_lists: Vec<&[Node]> = Vec::new();
        for prepared in &prepared {
            match prepared {
                Ok(prepared) => node_lists.push(&prepared.scene.nodes),
                Err(_) => node_lists.push(&[]),
            }
        }
        let image_problems = self.add_fonts_and_images(&node_lists)?;

        let context = self.context();
        let drawn: Vec<Result<DrawnScene, Problem>> = prepared
            .into_par_iter()
            .zip(image_problems)
            .map(|(prepared, image_problem)| match image_problem {
                Some(problem) => Err(problem),
                None => Ok(prepared?.draw(context)),
            })
            .collect();

        let mut faces = Vec::new();
        for drawn in drawn {
            faces.push(match drawn {
                Ok(DrawnScene { form, size }) => Ok(Face {
                    form: self.write_form(&form)?,
                    digest: form.digest,
                    size,
                }),
                Err(problem) => Err(problem),
            });
        }
        Ok(faces)
    }

    /// Numbers the glyphs and writes the images that some lists of nodes need. For each list, it
    /// gives the problem of the first broken image.
    fn add_fonts_and_images(&mut self, lists: &[&[Node]]) -> io::Result<Vec<Option<Problem>>> {
        let images_by_list: Vec<_> = lists
            .iter()
            .map(|nodes| self.add_glyphs_and_list_images(nodes))
            .collect();

        let mut new_images = BTreeMap::new();
        for &image in images_by_list.iter().flatten() {
            let digest = image.digest();
            if !self.written.contains_key(&digest) && !self.broken_images.contains_key(&digest) {
                new_images.insert(digest, image);
            }
        }
        self.write_images(new_images)?;

        let mut problems = Vec::new();
        for images in images_by_list {
            let problem = images
                .iter()
                .find_map(|image| self.broken_images.get(&image.digest()));
            problems.push(problem.cloned());
        }
        Ok(problems)
    }

    fn add_glyphs_and_list_images<'a>(&mut self, nodes: &'a [Node]) -> Vec<&'a Arc<Image>> {
        let mut images = Vec::new();
        for node in nodes {
            node.walk(&mut |node| match node {
                Node::Glyphs(run) => self.fonts.add_glyphs(run),
                Node::Image(placed) => images.push(&placed.image),
                _ => {}
            });
        }
        images
    }

    /// Encodes images on all cores, and writes them in the order of their digests.
    fn write_images(&mut self, images: BTreeMap<Digest, &Arc<Image>>) -> io::Result<()> {
        let inks = self.context().inks;
        let encoded: Vec<_> = images
            .into_par_iter()
            .map(|(digest, image)| (digest, images::encode(image, inks)))
            .collect();
        for (digest, image) in encoded {
            match image {
                Ok(image) => {
                    self.write_image(digest, &image)?;
                }
                Err(problem) => {
                    self.broken_images.insert(digest, problem);
                }
            }
        }
        Ok(())
    }

    /// Adds a page after those that are there.
    pub fn add_page(&mut self, page: &Page) -> io::Result<()> {
        let mut image_problems = self.add_fonts_and_images(&[&page.marks])?;
        if let Some(Some(problem)) = image_problems.pop() {
            return Err(io::Error::other(problem));
        }
        let width = points(page.size.width);
        let height = points(page.size.height);

        // A PDF measures in points from the bottom left.
        let to_paper = Affine::new([points(1.0), 0.0, 0.0, -points(1.0), 0.0, height]);
        let mut stream = Stream::new(self.context());
        stream.transform(to_paper);
        stream.inside(page.window, |stream| {
            for (face, placement) in &page.faces {
                stream.place(Resource::Written(face.form, face.digest), *placement);
            }
        });
        stream.nodes(&page.marks);
        let form = stream.into_form(page.size.to_rect());
        let resource_ids = self.write_resources(&form.uses)?;
        let content = self.file.add(|chunk, id| {
            chunk.stream(id, &form.content).filter(Filter::FlateDecode);
        })?;

        // PDF/X requires a trim box on every page.
        let mut bleed = page.bleed;
        if bleed.is_none() && self.press.is_some() {
            bleed = Some(Vec2::ZERO);
        }
        let inset_by =
            |x: f64, y: f64| Rect::new(x as f32, y as f32, (width - x) as f32, (height - y) as f32);
        let paper = inset_by(0.0, 0.0);
        let id = self.file.add(|chunk, id| {
            let mut object = chunk.page(id);
            object
                .parent(self.page_tree)
                .media_box(paper)
                .contents(content);
            if let Some(bleed) = bleed {
                object
                    .bleed_box(paper)
                    .trim_box(inset_by(points(bleed.x), points(bleed.y)));
            }
            resources::list(object.resources(), &form.uses, &resource_ids);
        })?;
        self.pages.push(id);
        Ok(())
    }

    /// Writes the fonts and the end of the file, and gives the writer back.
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
        let catalog = self.write_catalog(title, subject)?;
        let info = self.write_info(title, subject)?;
        self.file.finish(catalog, info)
    }
}

impl<'a> PreparedScene<'a> {
    fn new(scene: &'a Scene, press: Option<&Press>) -> Result<Self, Problem> {
        let mut prepared = Self {
            scene: Cow::Borrowed(scene),
            overprints: false,
        };
        if let Some(press) = press {
            prepared.overprints = flatten::may_overprint(scene, &press.inks)?;
            if press.standard == Standard::X1a || flatten::has_rgb_effects(scene) {
                prepared.scene = Cow::Owned(flatten::flattened(scene, press.dpi)?);
            }
        }
        Ok(prepared)
    }

    fn draw(self, context: Context<'_>) -> DrawnScene {
        let context = Context {
            overprints: self.overprints,
            ..context
        };
        let size = self.scene.size;
        let form = Stream::of(&self.scene.nodes, context).into_form(size.to_rect());
        DrawnScene { form, size }
    }
}

fn points(scene_units: f64) -> f64 {
    Length::px(scene_units).to_pt()
}

/// Compresses anything but pixels.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(3));
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}

//! Paints scenes into a PDF, with real text and vectors. The file is written as it grows, and
//! whatever repeats (a card's copies, an image, an icon, a font) is in it once.

mod content;
mod file;
mod fonts;
mod images;
mod resources;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::Arc;

use kurbo::{Affine, Size};
use overhand_problem::Problem;
use pdf_writer::{Filter, Rect, Ref, TextStr};
use rayon::prelude::*;

use crate::image::Image;
use crate::{Digest, Length, Node, Scene};
use content::Stream;
use file::File;
use resources::Resource;

pub struct Document<W: Write> {
    file: File<W>,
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
}

impl<W: Write> Document<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut file = File::new(out)?;
        let page_tree = file.reserve();
        let (fonts, written, broken_images, pages) = Default::default();
        Ok(Self { file, fonts, written, broken_images, page_tree, pages })
    }

    /// Adds scenes, using all cores. One whose image is broken is left out, and gives the problem instead.
    /// The new images of all the scenes are in memory together, so pass a few dozen at a time.
    pub fn add_scenes(&mut self, scenes: &[&Scene]) -> io::Result<Vec<Result<Face, Problem>>> {
        let nodes: Vec<&[Node]> = scenes.iter().map(|scene| &scene.nodes[..]).collect();
        let faults = self.take_in(&nodes)?;
        let fonts = &self.fonts;
        let forms: Vec<_> =
            scenes.par_iter().map(|scene| Stream::of(&scene.nodes, fonts).into_form(scene.size.to_rect())).collect();
        let mut faces = Vec::new();
        for ((scene, form), fault) in scenes.iter().zip(forms).zip(faults) {
            faces.push(match fault {
                Some(problem) => Err(problem),
                None => Ok(Face { form: self.form(&form)?, digest: form.digest, size: scene.size }),
            });
        }
        Ok(faces)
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
                        if !self.written.contains_key(&digest) && !self.broken_images.contains_key(&digest) {
                            new_images.insert(digest, &placed.image);
                        }
                    }
                    _ => {}
                });
            }
        }
        let encoded: Vec<_> =
            new_images.into_par_iter().map(|(digest, image)| (digest, images::encode(image))).collect();
        for (digest, image) in encoded {
            match image {
                Ok(image) => _ = self.image(digest, &image)?,
                Err(problem) => _ = self.broken_images.insert(digest, problem),
            }
        }
        Ok(used.iter().map(|used| used.iter().find_map(|digest| self.broken_images.get(digest).cloned())).collect())
    }

    pub fn add_page(&mut self, page: &Page) -> io::Result<()> {
        if let Some(problem) = self.take_in(&[&page.marks])?.pop().flatten() {
            return Err(io::Error::other(problem));
        }
        let points = |length: f64| Length::px(length).to_pt();
        let (width, height) = (points(page.size.width), points(page.size.height));
        let mut stream = Stream::new(&self.fonts);
        stream.transform(Affine::new([points(1.0), 0.0, 0.0, -points(1.0), 0.0, height]));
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
            let mut page = chunk.page(id);
            page.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, width as f32, height as f32)).contents(content);
            resources::list(page.resources(), &form.uses, &uses);
        })?;
        self.pages.push(id);
        Ok(())
    }

    pub fn finish(mut self, title: &str, subject: Option<&str>) -> io::Result<W> {
        self.fonts.write(&mut self.file)?;
        self.file.write(self.page_tree, |chunk, id| {
            chunk.pages(id).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        })?;
        let catalog = self.file.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<pdf_writer::writers::Catalog>();
            catalog.pages(self.page_tree);
            // Asks the print dialog not to shrink the cards to fit its margins.
            catalog.viewer_preferences().pair(pdf_writer::Name(b"PrintScaling"), pdf_writer::Name(b"None"));
        })?;
        let info = self.file.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<pdf_writer::writers::DocumentInfo>();
            info.title(TextStr(title)).producer(TextStr("Overhand"));
            subject.map(|subject| info.subject(TextStr(subject)));
        })?;
        self.file.finish(catalog, info)
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

//! Art. A scene holds an image by its digest and size; its pixels are decoded only when it is painted.

mod bitmap;
pub(crate) mod budget;
mod decode;
pub(crate) mod jpeg;
mod profile;
mod shadow;
mod svg;

use std::fmt;
use std::sync::Arc;

use kurbo::{Affine, Rect, Size};
use overhand_problem::{Kind, Place, Problem};
use resvg::usvg;

pub use bitmap::Bitmap;
pub(crate) use bitmap::is_opaque;
pub use shadow::Shadow;
pub use svg::{MAX_SVG_BYTES, is_svg, read_svg};

use crate::raster::Rasterizer;
use crate::{Color, Digest, Digester, Drawing, Group, Node, PlacedImage, Scene};

pub const MAX_PIXELS: u64 = 128_000_000;

/// What a file's first bytes tell, with the size as shown, after any rotation that the camera noted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Header {
    pub digest: Digest,
    pub width: u32,
    pub height: u32,
}

/// Fetches an image file's bytes again, so that a deck's art need not all be in memory.
pub type Loader = Box<dyn Fn() -> Result<Vec<u8>, Problem> + Send + Sync>;

pub struct Image {
    name: Arc<str>,
    header: Header,
    source: Source,
}

enum Source {
    File(Loader),
    /// An SVG with effects that a scene cannot hold.
    Svg(Box<usvg::Tree>),
    Shadow(Box<shadow::Silhouette>),
    /// Another image, with fewer pixels.
    Scaled(Arc<Image>),
    Painted(Box<Scene>),
    Blurred(Box<Scene>),
}

/// Art or an icon, in pixels or in vectors.
#[derive(Debug, Clone)]
pub enum Picture {
    Image(Arc<Image>),
    Drawing(Arc<Drawing>),
}

impl Header {
    /// Reads a PNG, JPEG or WebP file's size without decoding it, and refuses one that is cut short or too large.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let (width, height) = decode::measure(bytes).map_err(|reason| broken(name, reason))?;
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Problem::error(
                Kind::TooLarge,
                "this picture is {size} pixels, over the limit of {limit} megapixels",
            )
            .with("size", format!("{width} × {height}"))
            .with("limit", MAX_PIXELS / 1_000_000)
            .hint("scale it down; 1500 × 2100 is plenty for a whole card")
            .at(Place::file(name)));
        }
        Ok(Self {
            digest: Digest::of(bytes),
            width,
            height,
        })
    }
}

impl Image {
    pub fn lazy(name: &str, header: Header, load: Loader) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            header,
            source: Source::File(load),
        })
    }

    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Arc<Self>, Problem> {
        Ok(Self::lazy(
            name,
            Header::read(name, &bytes)?,
            Box::new(move || Ok(bytes.clone())),
        ))
    }

    fn derived(name: Arc<str>, from: Digest, size: Size, source: Source) -> Arc<Self> {
        let size = size.round().max(Size::new(1.0, 1.0));
        let digest = Digester::default()
            .digest(from)
            .numbers(&[size.width, size.height])
            .finish();
        Arc::new(Self {
            name,
            header: Header {
                digest,
                width: size.width as u32,
                height: size.height as u32,
            },
            source,
        })
    }

    pub(crate) fn scaled(self: &Arc<Self>, scale: f64) -> Arc<Self> {
        Self::derived(
            self.name.clone(),
            self.digest(),
            self.size() * scale,
            Source::Scaled(self.clone()),
        )
    }

    pub(crate) fn of_scene(scene: Scene, scale: f64) -> Arc<Self> {
        Self::derived(
            "card".into(),
            scene.digest(),
            scene.size * scale,
            Source::Painted(Box::new(scene)),
        )
    }

    /// What `nodes` paint in `area`, with no detail left.
    pub fn blurred(nodes: Vec<Node>, area: Rect) -> Arc<Self> {
        const SIDE: f64 = 160.0;
        let nodes = vec![Group::moved(nodes, Affine::translate(-area.origin().to_vec2())).into()];
        let scene = Scene {
            size: area.size(),
            nodes,
        };
        Self::derived(
            "blur".into(),
            Digest(!scene.digest().0),
            scene.size * (SIDE / scene.size.max_side()),
            Source::Blurred(Box::new(scene)),
        )
    }

    /// Whether it was made from a JPEG, and so loses nothing that matters by becoming one again.
    pub(crate) fn is_scaled_jpeg(&self) -> bool {
        let Source::Scaled(whole) = &self.source else {
            return false;
        };
        whole
            .file_bytes()
            .is_some_and(|bytes| bytes.is_ok_and(|bytes| bytes.starts_with(&[0xff, 0xd8])))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn digest(&self) -> Digest {
        self.header.digest
    }

    pub fn size(&self) -> Size {
        Size::new(self.header.width.into(), self.header.height.into())
    }

    /// Whether its pixels are a file's, rather than made here at a size that suits.
    pub fn is_file(&self) -> bool {
        matches!(self.source, Source::File(_))
    }

    /// Upright sRGB pixels.
    pub fn decode(&self) -> Result<Bitmap, Problem> {
        match &self.source {
            Source::File(load) => self.decode_file(&load()?),
            Source::Svg(tree) => Ok(svg::rasterize(tree, self.header.width, self.header.height)),
            Source::Shadow(silhouette) => silhouette.blurred(),
            Source::Scaled(whole) => {
                let (size, rect) = (self.size(), self.size().to_rect());
                let nodes = vec![Node::Image(PlacedImage {
                    image: whole.clone(),
                    rect,
                    window: rect,
                })];
                Rasterizer::default().paint(
                    &Scene { size, nodes },
                    self.header.width,
                    self.header.height,
                )
            }
            Source::Blurred(scene) => Rasterizer::default()
                .paint(scene, self.header.width, self.header.height)
                .map(shadow::softened),
            Source::Painted(scene) => {
                Rasterizer::default().paint(scene, self.header.width, self.header.height)
            }
        }
    }

    pub(crate) fn file_bytes(&self) -> Option<Result<Vec<u8>, Problem>> {
        match &self.source {
            Source::File(load) => Some(load()),
            _ => None,
        }
    }

    pub(crate) fn decode_file(&self, bytes: &[u8]) -> Result<Bitmap, Problem> {
        // The limit was checked against the header, which holds only while the file is the same.
        if decode::measure(bytes) != Ok((self.header.width, self.header.height)) {
            return Err(broken(
                &self.name,
                "it changed while it was being read".to_owned(),
            ));
        }
        decode::decode(bytes).map_err(|reason| broken(&self.name, reason))
    }

    /// Held while the full-size pixels are in memory. One that paints images in its turn takes none.
    pub(crate) fn allowance(&self) -> Option<budget::Allowance> {
        let bytes = self.header.width as usize * self.header.height as usize * 4;
        matches!(self.source, Source::File(_) | Source::Svg(_))
            .then(|| budget::Allowance::take(bytes))
    }

    /// Decodes the image only to see that it can be.
    pub fn verify(&self) -> Result<(), Problem> {
        let _allowance = self.allowance();
        if self.is_file() {
            self.decode().map(drop)
        } else {
            Ok(())
        }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({} × {})",
            self.name, self.header.width, self.header.height
        )
    }
}

impl Picture {
    pub fn size(&self) -> Size {
        match self {
            Self::Image(image) => image.size(),
            Self::Drawing(drawing) => drawing.size,
        }
    }

    pub fn digest(&self) -> Digest {
        match self {
            Self::Image(image) => image.digest(),
            Self::Drawing(drawing) => drawing.digest(),
        }
    }

    /// Whether it has no colours of its own.
    pub fn is_monochrome(&self) -> bool {
        matches!(self, Self::Drawing(drawing) if drawing.monochrome)
    }

    /// The picture stretched over `rect`, showing only inside `window`, and all in `tint` if given.
    pub fn place(&self, rect: Rect, window: Rect, tint: Option<Color>) -> Option<Node> {
        let window = window.intersect(rect);
        if window.is_zero_area() {
            return None;
        }
        match self {
            Self::Image(image) => {
                let node = Node::Image(PlacedImage {
                    image: image.clone(),
                    rect,
                    window,
                });
                match tint {
                    Some(tint) => Node::tinted(vec![node], tint),
                    None => Some(node),
                }
            }
            Self::Drawing(drawing) => {
                let (x, y) = (
                    rect.width() / drawing.size.width,
                    rect.height() / drawing.size.height,
                );
                let drawing = tint.map_or_else(|| drawing.clone(), |tint| drawing.tinted(tint));
                let node = Node::Drawing(drawing, Affine::new([x, 0.0, 0.0, y, rect.x0, rect.y0]));
                Some(if window == rect {
                    node
                } else {
                    Group::clipped(vec![node], window).into()
                })
            }
        }
    }
}

fn broken(name: &str, reason: String) -> Problem {
    Problem::error(
        Kind::BadImage,
        "the picture `{file}` cannot be read: {reason}",
    )
    .with("file", name)
    .with("reason", reason)
    .hint("save it again as PNG, JPEG, WebP or SVG")
    .at(Place::file(name))
}

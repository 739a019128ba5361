//! Images in a scene. One is held by its digest and size, and has pixels only while it is painted.

use std::fmt;
use std::sync::{Arc, OnceLock};

use kurbo::{Affine, Rect, Size};
use overhand_problem::{Kind, Place, Problem};
use resvg::usvg;

use super::{Node, RoundCorner, Scene, corners};
use crate::codec::budget::Allowance;
use crate::codec::decode::{self, unreadable};
use crate::codec::strips::{
    FileStrips, MOST_PIXELS_AT_ONCE, MOST_PIXELS_IN_STRIPS, can_be_read_in_strips,
};
use crate::codec::{Bitmap, MAX_PIXELS, PixelSize, jpeg};
use crate::{Color, DPI, Digest, Digester, messages};

/// What is known of an image without decoding it. The size is as it is shown, after any rotation
/// that the camera noted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Header {
    /// A digest of all that decides its pixels.
    pub digest: Digest,
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
}

/// Fetches an image file's bytes again, so that a deck's art need not all be in memory.
pub type Loader = Box<dyn Fn() -> Result<Vec<u8>, Problem> + Send + Sync>;

/// A picture made of pixels, which are read from a file or worked out when they are needed.
pub struct Image {
    name: Arc<str>,
    pub(crate) header: Header,
    pub(crate) source: ImageSource,
    /// What was lost of the SVG that it is made from.
    pub(crate) warnings: Vec<Problem>,
    round_corners: OnceLock<Vec<RoundCorner>>,
}

/// Where an image's pixels come from. The raster painter makes those that are not a file's.
pub(crate) enum ImageSource {
    File(Loader),
    /// An SVG with effects that a scene cannot hold.
    Svg(Box<usvg::Tree>),
    Shadow(Box<Silhouette>),
    /// Another image, with fewer pixels.
    Scaled(Arc<Image>),
    Painted(Box<Scene>),
    Blurred(Box<Scene>),
}

/// The shapes that cast a shadow, in the shadow's own pixels.
pub(crate) struct Silhouette {
    pub scene: Scene,
    /// The standard deviation of the blur.
    pub deviation: f64,
    pub color: Color,
}

/// The rows of an image's file, a few at a time.
pub(crate) struct ImageStrips {
    name: Arc<str>,
    strips: FileStrips,
}

impl ImageStrips {
    /// The next strip of an image that must have one.
    pub fn next_or_error(&mut self) -> Result<Bitmap, Problem> {
        let strip = self.next();
        strip.unwrap_or_else(|| Err(unreadable(&self.name, messages::picture_is_cut_short())))
    }
}

impl Iterator for ImageStrips {
    type Item = Result<Bitmap, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let strip = self.strips.next()?;
        Some(strip.map_err(|reason| unreadable(&self.name, reason)))
    }
}

/// An image at its place in a scene.
#[derive(Debug, Clone)]
pub struct PlacedImage {
    /// The image, which many cards may share.
    pub image: Arc<Image>,
    /// Where the whole image would lie.
    pub rect: Rect,
    /// The part of `rect` that shows.
    pub window: Rect,
}

impl PlacedImage {
    /// The whole of an image, stretched over `rect`.
    pub(crate) fn whole(image: Arc<Image>, rect: Rect) -> Self {
        Self {
            image,
            rect,
            window: rect,
        }
    }

    /// Its pixels to the inch under `transform`, in the direction that has fewer.
    pub fn dpi(&self, transform: Affine) -> f64 {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let shown_width = self.rect.width() * libm::hypot(a, b);
        let shown_height = self.rect.height() * libm::hypot(c, d);
        let pixels = self.image.size();
        DPI * (pixels.width / shown_width).min(pixels.height / shown_height)
    }
}

impl Header {
    /// Reads a picture file's size, and refuses one that is cut short or too large.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let PixelSize { width, height } =
            decode::measure(bytes).map_err(|reason| unreadable(name, reason))?;
        let pixels = u64::from(width) * u64::from(height);
        let mut limit = MAX_PIXELS;
        if pixels > limit && can_be_read_in_strips(bytes) {
            limit = MOST_PIXELS_IN_STRIPS;
        }
        if pixels > limit {
            let size = format!("{width} × {height}");
            let wording = messages::picture_has_too_many_pixels(&size, limit / 1_000_000);
            return Err(Problem::error(Kind::TooLarge, wording)
                .hint(messages::scale_the_picture_down())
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
    pub(crate) fn new(name: Arc<str>, header: Header, source: ImageSource) -> Arc<Self> {
        Arc::new(Self {
            name,
            header,
            source,
            warnings: Vec::new(),
            round_corners: OnceLock::new(),
        })
    }

    /// An image file that is read by `load` each time that its pixels are needed.
    pub fn lazy(name: &str, header: Header, load: Loader) -> Arc<Self> {
        Self::new(name.into(), header, ImageSource::File(load))
    }

    /// An image file that is kept in memory.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Arc<Self>, Problem> {
        let header = Header::read(name, &bytes)?;
        Ok(Self::lazy(
            name,
            header,
            Box::new(move || Ok(bytes.clone())),
        ))
    }

    /// An image of `size` pixels that is made from something whose digest is `origin`.
    fn derived(name: Arc<str>, origin: Digest, size: Size, source: ImageSource) -> Arc<Self> {
        let size = size.round().max(Size::new(1.0, 1.0));
        let digest = Digester::default()
            .digest(origin)
            .numbers(&[size.width, size.height])
            .finish();
        let header = Header {
            digest,
            width: size.width as u32,
            height: size.height as u32,
        };
        Self::new(name, header, source)
    }

    /// The same picture with `scale` times as many pixels each way.
    pub(crate) fn scaled(self: &Arc<Self>, scale: f64) -> Arc<Self> {
        let source = ImageSource::Scaled(self.clone());
        Self::derived(
            self.name.clone(),
            self.digest(),
            self.size() * scale,
            source,
        )
    }

    /// A scene as an image, with `scale` pixels to each scene unit.
    pub(crate) fn of_scene(scene: Scene, scale: f64) -> Arc<Self> {
        let digest = scene.digest();
        let size = scene.size * scale;
        Self::derived(
            "card".into(),
            digest,
            size,
            ImageSource::Painted(Box::new(scene)),
        )
    }

    /// What `nodes` paint in `area`, blurred until no detail is left.
    pub fn blurred(nodes: Vec<Node>, area: Rect) -> Arc<Self> {
        const LONGEST_SIDE: f64 = 160.0;
        let scene = Scene::of_area(nodes, area);
        // Inverting the digest tells this image from the same scene without a blur.
        let digest = Digest(!scene.digest().0);
        let size = scene.size * (LONGEST_SIDE / scene.size.max_side());
        Self::derived(
            "blur".into(),
            digest,
            size,
            ImageSource::Blurred(Box::new(scene)),
        )
    }

    /// Whether it was made from a JPEG, and so loses nothing that matters by becoming one again.
    pub(crate) fn is_scaled_jpeg(&self) -> bool {
        let ImageSource::Scaled(original) = &self.source else {
            return false;
        };
        matches!(original.file_bytes(), Ok(Some(bytes)) if bytes.starts_with(&jpeg::SIGNATURE))
    }

    /// What problems call it, which for a file is its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A digest of all that decides its pixels.
    pub fn digest(&self) -> Digest {
        self.header.digest
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.header.width.into(), self.header.height.into())
    }

    /// Whether its pixels are a file's, rather than made here at a size that suits.
    pub fn is_file(&self) -> bool {
        matches!(self.source, ImageSource::File(_))
    }

    /// Reads its file, if it has one.
    pub(crate) fn file_bytes(&self) -> Result<Option<Vec<u8>>, Problem> {
        match &self.source {
            ImageSource::File(load) => Ok(Some(load()?)),
            _ => Ok(None),
        }
    }

    /// Decodes the bytes of its file to upright sRGB pixels.
    pub(crate) fn decode_file(&self, bytes: &[u8]) -> Result<Bitmap, Problem> {
        self.check_unchanged(bytes)?;
        decode::decode(bytes).map_err(|reason| unreadable(&self.name, reason))
    }

    /// The limit on size was checked against the header, so the file must still agree with that.
    fn check_unchanged(&self, bytes: &[u8]) -> Result<(), Problem> {
        let Header { width, height, .. } = self.header;
        if decode::measure(bytes) != Ok(PixelSize { width, height }) {
            return Err(unreadable(
                &self.name,
                messages::picture_changed_while_read(),
            ));
        }
        Ok(())
    }

    /// Whether it has too many pixels to be in memory whole, if that can be helped.
    pub(crate) fn is_large(&self) -> bool {
        u64::from(self.header.width) * u64::from(self.header.height) > MOST_PIXELS_AT_ONCE
    }

    /// Whether its file, which has these bytes, is to be decoded a few rows at a time.
    pub(crate) fn is_read_in_strips(&self, bytes: &[u8]) -> bool {
        self.is_large() && can_be_read_in_strips(bytes)
    }

    /// Starts to decode the bytes of a file that [`Self::is_read_in_strips`].
    pub(crate) fn strips(&self, bytes: Vec<u8>) -> Result<ImageStrips, Problem> {
        self.check_unchanged(&bytes)?;
        Ok(ImageStrips {
            name: self.name.clone(),
            strips: FileStrips::new(bytes, self.header.height),
        })
    }

    /// Waits for room in memory for its full-size pixels. An image that is painted from other images
    /// takes none, since those would then have to wait for it.
    pub(crate) fn allowance(&self) -> Option<Allowance> {
        if !matches!(self.source, ImageSource::File(_) | ImageSource::Svg(_)) {
            return None;
        }
        let bytes = self.header.width as usize * self.header.height as usize * 4;
        Some(Allowance::take(bytes))
    }

    /// The round corners of a file that shows a whole card. The file is decoded the first time that they are asked for.
    pub fn round_corners(&self) -> &[RoundCorner] {
        self.round_corners.get_or_init(|| {
            let _allowance = self.allowance();
            // A file that cannot be read is reported when it is painted.
            let Ok(Some(bytes)) = self.file_bytes() else {
                return Vec::new();
            };
            // No scan of a card is this large.
            if self.is_large() {
                return Vec::new();
            }
            self.decode_file(&bytes)
                .map_or_else(|_| Vec::new(), |bitmap| corners::find(&bitmap))
        })
    }

    /// Decodes an image file only to see that it can be decoded.
    pub fn verify(&self) -> Result<(), Problem> {
        let _allowance = self.allowance();
        match self.file_bytes()? {
            Some(bytes) if self.is_read_in_strips(&bytes) => {
                self.strips(bytes)?.try_for_each(|strip| strip.map(drop))
            }
            Some(bytes) => self.decode_file(&bytes).map(drop),
            None => Ok(()),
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

//! A camera's note of which way up a picture is to be shown.

use super::{Bitmap, PixelSize};

/// The EXIF orientation. To be shown, the stored pixels are first transposed and then flipped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Orientation(u32);

impl Orientation {
    /// The pixels are shown as they are stored.
    pub const UPRIGHT: Self = Self(1);

    /// Reads a file's EXIF data. A missing or faulty value means upright.
    pub fn from_exif(exif: Option<&[u8]>) -> Self {
        Self::numbered(exif.and_then(orientation_field))
    }

    /// The orientation that EXIF and TIFF give this number.
    pub fn numbered(number: Option<u32>) -> Self {
        match number {
            Some(value @ 1..=8) => Self(value),
            _ => Self::UPRIGHT,
        }
    }

    /// Whether the stored rows are shown as columns.
    pub fn transposes(self) -> bool {
        self.0 >= 5
    }

    /// Whether left and right change places.
    pub fn flips_x(self) -> bool {
        matches!(self.0, 2 | 3 | 6 | 7)
    }

    /// Whether top and bottom change places.
    pub fn flips_y(self) -> bool {
        matches!(self.0, 3 | 4 | 7 | 8)
    }

    /// The size at which a picture is shown, given the size at which it is stored.
    pub fn shown_size(self, width: u32, height: u32) -> PixelSize<u32> {
        if self.transposes() {
            PixelSize {
                width: height,
                height: width,
            }
        } else {
            PixelSize { width, height }
        }
    }

    /// Turns stored pixels the way that they are to be shown.
    pub fn apply(self, stored: Bitmap) -> Bitmap {
        if self == Self::UPRIGHT {
            return stored;
        }
        let PixelSize { width, height } = self.shown_size(stored.width, stored.height);
        let mut rgba = Vec::with_capacity(stored.rgba.len());
        for y in 0..height {
            for x in 0..width {
                let x = if self.flips_x() { width - 1 - x } else { x };
                let y = if self.flips_y() { height - 1 - y } else { y };
                let pixel = if self.transposes() {
                    stored.pixel(y, x)
                } else {
                    stored.pixel(x, y)
                };
                rgba.extend(pixel);
            }
        }
        Bitmap {
            width,
            height,
            rgba,
        }
    }
}

fn orientation_field(exif: &[u8]) -> Option<u32> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif).to_vec();
    let fields = match exif::Reader::new().continue_on_error(true).read_raw(tiff) {
        Ok(fields) => fields,
        Err(error) => error.distill_partial_result(|_| {}).ok()?,
    };
    let field = fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
    field.value.get_uint(0)
}

/// Rows of RGBA pixels in sRGB, with straight alpha.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// It looks at all of them, so that the compiler can use vector instructions.
#[inline(always)]
pub(crate) fn is_opaque(pixels: &[[u8; 4]]) -> bool {
    pixels
        .iter()
        .fold(!0, |all, &pixel| all & u32::from_le_bytes(pixel))
        >> 24
        == 255
}

impl Bitmap {
    /// From grey, grey and alpha, RGB or RGBA samples.
    pub(crate) fn from_samples(width: u32, height: u32, channels: usize, samples: Vec<u8>) -> Self {
        let rgba = match channels {
            1 => samples.iter().flat_map(|&v| [v, v, v, 255]).collect(),
            2 => samples
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[v, a]| [v, v, v, a])
                .collect(),
            3 => samples
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[r, g, b]| [r, g, b, 255])
                .collect(),
            _ => samples,
        };
        Self {
            width,
            height,
            rgba,
        }
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels().chunks(4096).all(is_opaque)
    }

    /// As it would look on white paper.
    pub fn on_white(mut self) -> Self {
        for [color @ .., alpha] in self
            .rgba
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .filter(|pixel| pixel[3] < 255)
        {
            *color =
                color.map(|value| 255 - (u16::from(255 - value) * u16::from(*alpha) / 255) as u8);
            *alpha = 255;
        }
        self
    }

    /// Replaces the pixels from `x`, `y` on with those of `part`, which fits there.
    pub fn paste(&mut self, part: &Self, x: u32, y: u32) {
        let rows = self
            .rgba
            .chunks_exact_mut(self.width as usize * 4)
            .skip(y as usize);
        for (row, source) in rows.zip(part.rgba.chunks_exact(part.width as usize * 4)) {
            row[x as usize * 4..][..source.len()].copy_from_slice(source);
        }
    }

    pub(super) fn upright(self, orientation: Orientation) -> Self {
        if orientation == Orientation::UPRIGHT {
            return self;
        }
        let (width, height) = orientation.shown(self.width, self.height);
        let mut rgba = Vec::with_capacity(self.rgba.len());
        for y in 0..height {
            for x in 0..width {
                let x = if orientation.flips_x() {
                    width - 1 - x
                } else {
                    x
                };
                let y = if orientation.flips_y() {
                    height - 1 - y
                } else {
                    y
                };
                rgba.extend(if orientation.transposes() {
                    self.pixel(y, x)
                } else {
                    self.pixel(x, y)
                });
            }
        }
        Self {
            width,
            height,
            rgba,
        }
    }
}

/// The EXIF orientation: stored pixels are transposed, then flipped, to be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Orientation(u32);

impl Orientation {
    pub const UPRIGHT: Self = Self(1);

    pub fn from_exif(exif: Option<&[u8]>) -> Self {
        let read = |exif: &[u8]| {
            let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif).to_vec();
            let parsed = exif::Reader::new().continue_on_error(true).read_raw(tiff);
            let fields = parsed
                .or_else(|error| error.distill_partial_result(|_| {}))
                .ok()?;
            fields
                .get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
                .value
                .get_uint(0)
        };
        exif.and_then(read)
            .filter(|value| (1..=8).contains(value))
            .map_or(Self::UPRIGHT, Self)
    }

    pub fn transposes(self) -> bool {
        self.0 >= 5
    }

    pub fn flips_x(self) -> bool {
        matches!(self.0, 2 | 3 | 6 | 7)
    }

    pub fn flips_y(self) -> bool {
        matches!(self.0, 3 | 4 | 7 | 8)
    }

    pub fn shown(self, width: u32, height: u32) -> (u32, u32) {
        if self.transposes() {
            (height, width)
        } else {
            (width, height)
        }
    }
}

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

/// In pixels; `right` and `bottom` lie just outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub fn width(&self) -> usize {
        self.right - self.left
    }

    pub fn height(&self) -> usize {
        self.bottom - self.top
    }

    pub fn center(&self) -> (f64, f64) {
        (
            (self.left + self.right) as f64 / 2.0,
            (self.top + self.bottom) as f64 / 2.0,
        )
    }
}

impl Picture {
    pub fn read(path: &Path) -> Self {
        let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut decoder = png::Decoder::new(BufReader::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples
            .chunks(frame.color_type.samples())
            .map(|pixel| match *pixel {
                [v] => [v, v, v, 255],
                [v, a] => [v, v, v, a],
                [r, g, b] => [r, g, b, 255],
                _ => pixel.try_into().unwrap(),
            });
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: pixels.collect(),
        }
    }

    pub fn from_fn(width: usize, height: usize, color: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let pixels = (0..width * height)
            .map(|at| color(at % width, at / width))
            .map(|[r, g, b]| [r, g, b, 255]);
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(self.pixels.as_flattened())
            .unwrap();
        file
    }

    pub fn plain_png((width, height): (usize, usize), color: [u8; 3]) -> Vec<u8> {
        Self::from_fn(width, height, |_, _| color).png()
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// On white paper.
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        let [r, g, b, a] = self.pixels[y * self.width + x];
        [r, g, b].map(|value| 255 - (u16::from(255 - value) * u16::from(a) / 255) as u8)
    }

    pub fn is(&self, x: usize, y: usize, color: [u8; 3]) -> bool {
        self.at(x, y)
            .iter()
            .zip(color)
            .all(|(own, wanted)| own.abs_diff(wanted) <= 24)
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.at(left + x, top + y))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| {
            self.at(y, self.height - 1 - x)
        })
    }

    /// The box round the pixels that pass.
    pub fn area_where(&self, passes: impl Fn(usize, usize) -> bool) -> Option<Area> {
        let points = (0..self.pixels.len()).map(|at| (at % self.width, at / self.width));
        let areas = points.filter(|&(x, y)| passes(x, y)).map(|(x, y)| Area {
            left: x,
            top: y,
            right: x + 1,
            bottom: y + 1,
        });
        areas.reduce(|a, b| Area {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        })
    }

    pub fn area_of(&self, color: [u8; 3]) -> Option<Area> {
        self.area_where(|x, y| self.is(x, y, color))
    }

    /// The box round all that is not white.
    pub fn ink(&self) -> Option<Area> {
        self.area_where(|x, y| !self.is(x, y, [255; 3]))
    }

    /// The largest difference between the mean colours of two like blocks. Blocks forgive two painters
    /// their edges, and still show a lost word or a wrong colour.
    pub fn distance(&self, other: &Self, block: usize) -> f64 {
        assert_eq!(self.size(), other.size());
        let mut sums = vec![[0_i32; 3]; self.width.div_ceil(block) * self.height.div_ceil(block)];
        for (x, y) in (0..self.pixels.len()).map(|at| (at % self.width, at / self.width)) {
            let sum = &mut sums[y / block * self.width.div_ceil(block) + x / block];
            for ((sum, own), others) in sum.iter_mut().zip(self.at(x, y)).zip(other.at(x, y)) {
                *sum += i32::from(own) - i32::from(others);
            }
        }
        f64::from(
            sums.as_flattened()
                .iter()
                .map(|sum| sum.abs())
                .max()
                .unwrap(),
        ) / (block * block) as f64
    }

    /// With `OVERHAND_ACCEPT=1` a picture that differs becomes the reference, and that run still fails.
    pub fn matches_reference(&self, path: &Path) -> bool {
        let is_like = |old: Self| old.size() == self.size() && old.distance(self, 1) <= 1.0;
        if path.exists() && is_like(Self::read(path)) {
            return true;
        }
        let accepted = std::env::var_os("OVERHAND_ACCEPT").is_some();
        fs::write(
            if accepted {
                path.to_owned()
            } else {
                path.with_extension("actual.png")
            },
            self.png(),
        )
        .unwrap();
        false
    }
}

//! Separates sRGB into printing inks through an ICC profile.

use std::sync::Arc;

use moxcms::{
    ColorProfile, DataColorSpace, Layout, ProfileClass, Transform8BitExecutor, TransformOptions,
};
use overhand_problem::{Kind, Place, Problem};

use crate::Color;

const SWOP: &[u8] = include_bytes!("../../../../assets/color/swop-240.icc");

#[derive(Clone)]
pub struct Inks {
    pub(super) profile: Arc<[u8]>,
    /// What the output intent calls the printing condition, and whether the ICC's registry has that name.
    pub(super) condition: (String, bool),
    /// The most that the four inks may add up to, where one solid is 255.
    limit: u32,
    transform: Arc<Transform8BitExecutor>,
}

impl Inks {
    /// `limit` is in per cent.
    pub fn swop(limit: u32) -> Self {
        let inks = Self::read("SWOP", SWOP, limit).expect("the bundled profile is valid");
        Self {
            condition: ("CGATS TR 003".to_owned(), true),
            ..inks
        }
    }

    pub fn read(name: &str, bytes: &[u8], limit: u32) -> Result<Self, Problem> {
        let refused = |reason| {
            let problem = Problem::error(Kind::BadProfile, "`{file}` cannot be used: {reason}")
                .with("file", name);
            problem
                .with("reason", reason)
                .hint("ask the shop for its CMYK output profile")
                .at(Place::file(name))
        };
        let profile = ColorProfile::new_from_slice(bytes)
            .map_err(|_| refused("it is not a whole ICC profile"))?;
        if profile.color_space != DataColorSpace::Cmyk
            || profile.profile_class != ProfileClass::OutputDevice
        {
            return Err(refused("it is not the profile of a CMYK press"));
        }
        let transform = ColorProfile::new_srgb().create_transform_8bit(
            Layout::Rgb,
            &profile,
            Layout::Rgba,
            TransformOptions::default(),
        );
        Ok(Self {
            transform: transform.map_err(|_| refused("it has no table to convert colours with"))?,
            profile: bytes.into(),
            condition: (
                name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned(),
                false,
            ),
            limit: limit.max(100) * 255 / 100,
        })
    }

    /// PDF 1.4 cannot hold a later one.
    pub fn is_version_2(&self) -> bool {
        self.profile.get(8).is_some_and(|major| *major <= 2)
    }

    /// Replaces RGBA pixels with CMYK ones.
    pub(super) fn separate(&self, pixels: &mut [u8]) {
        let mut colors = Vec::new();
        for block in pixels.chunks_mut(4096) {
            colors.clear();
            colors.extend(
                block
                    .as_chunks::<4>()
                    .0
                    .iter()
                    .flat_map(|&[r, g, b, _]| [r, g, b]),
            );
            self.transform
                .transform(&colors, block)
                .expect("both have as many pixels");
            for (inks, color) in block
                .as_chunks_mut::<4>()
                .0
                .iter_mut()
                .zip(colors.as_chunks::<3>().0)
            {
                // Rounding in a profile would put a faint screen of dots on bare paper.
                *inks = if *color == [255; 3] {
                    [0; 4]
                } else {
                    self.within_limit(*inks)
                };
            }
        }
    }

    fn within_limit(&self, [colored @ .., black]: [u8; 4]) -> [u8; 4] {
        let (total, room) = (
            colored.iter().map(|&ink| u32::from(ink)).sum::<u32>(),
            self.limit - u32::from(black),
        );
        let [c, m, y] = if total > room {
            colored.map(|ink| (u32::from(ink) * room / total) as u8)
        } else {
            colored
        };
        [c, m, y, black]
    }

    pub(super) fn of(&self, Color(mut color): Color) -> [f32; 4] {
        self.separate(&mut color);
        color.map(|ink| (f32::from(ink) / 0.255).floor() / 1000.0)
    }

    /// Whether solid black can be printed over these inks.
    pub(super) fn has_room_for_black(&self, [c, m, y, _]: [u8; 4]) -> bool {
        u32::from(c) + u32::from(m) + u32::from(y) + 255 <= self.limit
    }
}

//! Separates sRGB into printing inks through an ICC profile.

use std::sync::Arc;

use moxcms::{
    ColorProfile, DataColorSpace, Layout, ProfileClass, Transform8BitExecutor, TransformOptions,
};
use overhand_problem::{Kind, Place, Problem};

use crate::{Color, messages};

const SWOP: &[u8] = include_bytes!("../../../../assets/color/swop-240.icc");

/// The four inks of a press, and how colours are mixed from them.
#[derive(Clone)]
pub struct Inks {
    pub(super) profile: Arc<[u8]>,
    pub(super) condition: Condition,
    /// The most that the four inks may add up to, where one solid is 255.
    limit: u32,
    transform: Arc<Transform8BitExecutor>,
}

/// The printing condition that a document's output intent names.
#[derive(Clone)]
pub(super) struct Condition {
    pub name: String,
    /// Whether the ICC's registry has that name.
    pub is_registered: bool,
}

impl Inks {
    /// The inks of the bundled SWOP profile. `limit` is the most ink at any point, in per cent.
    pub fn swop(limit: u32) -> Self {
        let inks = Self::read("SWOP", SWOP, limit).expect("the bundled profile is valid");
        Self {
            condition: Condition {
                name: "CGATS TR 003".to_owned(),
                is_registered: true,
            },
            ..inks
        }
    }

    /// The inks of a shop's ICC profile. `limit` is the most ink at any point, in per cent.
    pub fn read(name: &str, bytes: &[u8], limit: u32) -> Result<Self, Problem> {
        let refused = |reason| {
            Problem::error(Kind::BadProfile, messages::unusable_profile(name, reason))
                .hint(messages::ask_the_shop_for_a_profile())
                .at(Place::file(name))
        };
        let profile = ColorProfile::new_from_slice(bytes)
            .map_err(|_| refused(messages::profile_is_incomplete()))?;
        if profile.color_space != DataColorSpace::Cmyk
            || profile.profile_class != ProfileClass::OutputDevice
        {
            return Err(refused(messages::profile_is_not_for_a_press()));
        }
        let transform = ColorProfile::new_srgb().create_transform_8bit(
            Layout::Rgb,
            &profile,
            Layout::Rgba,
            TransformOptions::default(),
        );
        Ok(Self {
            transform: transform.map_err(|_| refused(messages::profile_has_no_table()))?,
            profile: bytes.into(),
            condition: Condition {
                name: name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned(),
                is_registered: false,
            },
            limit: limit.max(100) * 255 / 100,
        })
    }

    /// Whether the profile is of ICC version 2 or earlier. PDF 1.4 cannot hold a later one.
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

    /// Lessens the three coloured inks in proportion, if the four together pass the limit.
    fn within_limit(&self, [colored @ .., black]: [u8; 4]) -> [u8; 4] {
        let total: u32 = colored.iter().map(|&ink| u32::from(ink)).sum();
        let room = self.limit - u32::from(black);
        let [c, m, y] = if total > room {
            colored.map(|ink| (u32::from(ink) * room / total) as u8)
        } else {
            colored
        };
        [c, m, y, black]
    }

    /// A colour's inks from 0 to 1, rounded down to thousandths so that they keep within the limit.
    pub(super) fn of(&self, Color(mut color): Color) -> [f32; 4] {
        self.separate(&mut color);
        color.map(|ink| (f32::from(ink) / 0.255).floor() / 1000.0)
    }

    /// Whether solid black can be printed over these inks.
    pub(super) fn has_room_for_black(&self, [c, m, y, _]: [u8; 4]) -> bool {
        u32::from(c) + u32::from(m) + u32::from(y) + 255 <= self.limit
    }
}

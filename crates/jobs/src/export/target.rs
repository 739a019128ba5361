//! The shop or virtual table that an export is for.

use overhand_game::faces::WithBack;
use overhand_paint::kurbo::Size;
use overhand_press::on_its_side;
use overhand_problem::Problem;
use overhand_project::Project;

use super::preset::Preset;
use crate::Result;

/// What an export of cards is for.
pub(super) enum Target {
    /// Tabletop Simulator.
    Tts,
    Screentop,
    Shop(Box<Preset>),
}

impl Target {
    /// `id` is `tts`, `screentop`, or the id of a shop's preset.
    pub fn find(project: &Project, id: &str, warnings: &mut Vec<Problem>) -> Result<Self> {
        Ok(match id {
            "tts" => Self::Tts,
            "screentop" => Self::Screentop,
            _ => Self::Shop(Box::new(Preset::find(project, id, warnings)?)),
        })
    }

    /// Whether a card that names no back gets the theme's.
    pub fn with_back(&self) -> WithBack {
        match self {
            Self::Tts => WithBack::Always,
            Self::Shop(preset) if preset.needs_backs => WithBack::Always,
            Self::Shop(_) | Self::Screentop => WithBack::IfNamed,
        }
    }

    /// Whether a card must be turned by a quarter to lie as the shop or table wants it.
    pub fn turns(&self, size: Size, shape: &str) -> bool {
        match self {
            Self::Screentop => false,
            // A hexagon on its side is another shape to a cutting die.
            Self::Shop(preset) if shape == "hexagon" => {
                preset.size_for(size, shape).is_none()
                    && preset.size_for(on_its_side(size), shape).is_some()
            }
            Self::Tts | Self::Shop(_) => size.width > size.height,
        }
    }
}

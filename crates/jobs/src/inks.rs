//! Sets up the inks of a PDF for a printing press.

use overhand_paint::DPI;
use overhand_paint::pdf::{Inks, Press, Standard};
use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;

use crate::{Result, messages};

/// The size limit of an ICC profile's file, in bytes.
pub(crate) const LARGEST_PROFILE: u64 = 64 << 20;
/// The most ink, in percent, that presses take on coated paper.
const USUAL_INK_LIMIT: u32 = 300;

/// An ICC profile's file.
pub(crate) struct Profile {
    /// The name under which problems show it.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Describes a press. Without a profile it has SWOP inks.
pub(crate) fn press(
    standard: Standard,
    profile: Option<Profile>,
    ink_limit: Option<u32>,
    dpi: f64,
) -> Result<Press> {
    let limit = ink_limit.unwrap_or(USUAL_INK_LIMIT);
    let inks = match profile {
        Some(profile) => inks_of(&profile, standard, limit)?,
        None => Inks::swop(limit),
    };
    Ok(Press {
        inks,
        standard,
        dpi,
        date: store::today(),
    })
}

fn inks_of(profile: &Profile, standard: Standard, limit: u32) -> Result<Inks> {
    let inks = Inks::read(&profile.name, &profile.bytes, limit)?;
    if standard == Standard::X1a && !inks.is_version_2() {
        return Err(
            Problem::error(Kind::BadProfile, messages::profile_too_new(&profile.name))
                .hint(messages::use_older_profile())
                .at(Place::file(&*profile.name)),
        );
    }
    Ok(inks)
}

/// Fails if a file is not an ICC profile that a print could use.
pub fn check_profile(name: &str, bytes: &[u8]) -> Result<()> {
    let profile = Profile {
        name: name.to_owned(),
        bytes: bytes.to_vec(),
    };
    press(Standard::X4, Some(profile), None, DPI)?;
    Ok(())
}

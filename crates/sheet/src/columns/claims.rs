//! How strongly a column claims each of the parts that only one column can play.

use super::Candidate;
use super::profile::Profile;
use crate::Part;
use crate::rows::parse_copies;
use crate::text::{is_hex_color, width};
use crate::words::{Match, Meaning, color_named, is_yes};

/// The strength of a claim by values alone. Any fitting header beats it.
const BY_VALUES: i32 = 10;

pub(super) fn claims(column: &Candidate<'_>) -> Vec<(Part, i32)> {
    let Candidate { sense, profile, .. } = column;
    let base = match sense.matched {
        Match::Exact => 400,
        Match::Qualified => 370,
        Match::Partial | Match::Unknown => 220,
    };
    let by_header = sense
        .meanings
        .iter()
        .flat_map(|&meaning| claims_by_header(meaning, column));
    let mut claims: Vec<(Part, i32)> = by_header
        .map(|(part, penalty)| (part, base - penalty))
        .collect();
    if profile.is_empty() {
        // A sheet that is not filled in yet still has its name and copies columns.
        claims.retain(|(part, _)| {
            matches!(part, Part::Name | Part::Copies) && sense.matched >= Match::Qualified
        });
        claims
            .iter_mut()
            .for_each(|(_, strength)| *strength = BY_VALUES);
        return claims;
    }
    let is_for_another_tool = sense.has(Meaning::Plumbing) || column.is_remark();
    let is_decoration =
        sense.has(Meaning::Setting) || sense.has(Meaning::Icon) || sense.has(Meaning::Footer);
    if is_for_another_tool {
        claims.clear();
    } else if profile.is_images()
        && profile.variety() > 0.3
        && !column.header.to_lowercase().contains("back")
    {
        claims.push((Part::Art, BY_VALUES - i32::from(is_decoration)));
    } else if profile.is_hex_colors() {
        claims.push((Part::Color, BY_VALUES));
    } else if sense.matched == Match::Unknown && profile.is_pictographs() {
        claims.push((Part::Icon, BY_VALUES));
    }
    claims
}

/// Each part that the meaning suggests and the values allow, with how far the claim falls short of a perfect one.
fn claims_by_header(meaning: Meaning, column: &Candidate<'_>) -> Vec<(Part, i32)> {
    let Candidate { sense, profile, .. } = column;
    let is_whole = sense.matched >= Match::Qualified;
    let is_words = profile.is_text() && profile.mean_width <= 40.0;
    // A header that only hints at a kind needs values that bear it out.
    let is_kind = is_words && (is_whole || profile.is_categories());
    let fits_beside_type = is_kind && is_whole && profile.mean_width <= 24.0;
    let is_name = profile.is_empty()
        || if is_whole {
            !profile.is_images()
        } else {
            is_words && profile.variety() > 0.5
        };
    let is_writing =
        !profile.is_images() && !profile.is_ticks() && (is_whole || profile.is_prose());
    let unless = |is_good: bool, penalty: i32| if is_good { 0 } else { penalty };
    let weak_name = unless(!profile.is_figures(), 150) + unless(profile.fill > 0.5, 30);
    // Of two texts, the one that says more is the main one.
    let weak_rules = 20 - (profile.mean_width * profile.fill / 4.0).min(20.0) as i32
        + unless(!profile.is_short(), 100)
        + unless(!profile.is_code(), 150);
    let options: &[(Part, bool, i32)] = match meaning {
        Meaning::Id => &[(
            Part::Id,
            is_whole && is_identifiers(column),
            unless(column.key == "id", 20),
        )],
        Meaning::Name => &[(Part::Name, is_name, weak_name)],
        Meaning::Title => &[
            (Part::Name, is_name, 40 + weak_name),
            (Part::Subtype, fits_beside_type, 150),
        ],
        Meaning::Thing => &[
            (
                Part::Name,
                is_whole && is_words && profile.variety() > 0.6,
                160,
            ),
            (Part::Type, is_whole && profile.is_categories(), 170),
        ],
        Meaning::Type if sense.has(Meaning::Art) => &[(Part::Type, is_german_kind(column), 50)],
        Meaning::Type => &[
            (Part::Type, is_kind, 5),
            (Part::Subtype, fits_beside_type, 90),
        ],
        Meaning::Subtype => &[(Part::Subtype, is_kind, 0)],
        Meaning::Class => &[
            (Part::Type, is_kind, 60),
            (Part::Subtype, fits_beside_type, 70),
        ],
        Meaning::Traits => &[(Part::Subtype, fits_beside_type && !profile.is_prose(), 110)],
        // Beside a cost, a price is what the card is bought for.
        Meaning::Cost => &[(
            Part::Cost,
            is_cost(profile),
            unless(column.key != "price", 40),
        )],
        Meaning::Stat(Some("mana")) => &[(Part::Cost, is_whole && is_cost(profile), 100)],
        Meaning::Rules => &[(Part::Rules, is_writing, weak_rules)],
        Meaning::Description => &[
            (Part::Rules, is_writing, 70 + weak_rules),
            (Part::Flavor, is_whole && profile.is_prose(), 200),
        ],
        Meaning::Info => &[
            (
                Part::Rules,
                is_whole && profile.is_prose(),
                120 + weak_rules,
            ),
            (Part::Flavor, is_whole && profile.is_prose(), 205),
        ],
        Meaning::Action => &[(Part::Rules, is_whole && profile.is_prose(), 60 + weak_rules)],
        Meaning::Flavor => &[(Part::Flavor, is_writing && profile.is_text(), 0)],
        Meaning::Art => &[
            (Part::Art, profile.is_images(), 0),
            (Part::Art, is_whole && is_art_names(column), 200),
        ],
        Meaning::Icon => &[(Part::Icon, is_icons(column), unless(profile.fill > 0.5, 40))],
        Meaning::Color if profile.is_hex_colors() || profile.mostly(is_bare_hex) => {
            &[(Part::Color, true, -200)]
        }
        Meaning::Color => &[(
            Part::Color,
            is_kind && (is_whole || profile.mostly(is_color)),
            0,
        )],
        Meaning::Faction => &[
            (
                Part::Color,
                is_kind || (is_whole && profile.is_pictographs()),
                40,
            ),
            (Part::Subtype, fits_beside_type, 100),
        ],
        Meaning::Copies => &[(
            Part::Copies,
            is_whole && !profile.is_prose(),
            unless(profile.is_figures(), 50),
        )],
        Meaning::Amount => &[(
            Part::Copies,
            sense.matched == Match::Exact && is_small_counts(profile),
            100,
        )],
        _ => &[],
    };
    options
        .iter()
        .filter(|(_, fits, _)| *fits)
        .map(|&(part, _, penalty)| (part, penalty))
        .collect()
}

pub(super) fn is_color(value: &str) -> bool {
    is_hex_color(value) || color_named(value).is_some()
}

fn is_bare_hex(value: &str) -> bool {
    value.len() == 6 && value.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// `Code` and `Key` may be something else, such as a script.
fn is_identifiers(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    column.key.ends_with("id")
        || (profile.variety() > 0.9
            && !profile.is_code()
            && profile.mostly(|value| !value.contains(' ')))
}

/// What fits a disc or a pill: `3`, `{2}{R}`, `energy: 2, gold: 1`.
fn is_cost(profile: &Profile<'_>) -> bool {
    let is_sentence = |value: &str| {
        value
            .split([',', ';', '+'])
            .any(|piece| piece.split_whitespace().count() > 4)
    };
    let is_list = |value: &str| {
        width(value) <= 48
            && value.contains(|c: char| c.is_numeric() || c == '{')
            && !is_sentence(value)
    };
    !profile.is_images() && profile.share(|value| width(value) <= 12 || is_list(value)) >= 0.8
}

/// File names without an extension, or links; not ticks for art that is done, nor briefs for the artist.
fn is_art_names(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    let is_path = |value: &str| value.contains(['/', '\\']) || value.split(' ').count() <= 3;

    profile.share(|value| value != "1" && is_yes(value)) < 0.2
        && !profile.is_ticks()
        && !is_german_kind(column)
        && profile.mostly(is_path)
        && !profile.is_pictographs()
}

/// In German, `Art` is the kind, and its values are nouns.
pub(super) fn is_german_kind(column: &Candidate<'_>) -> bool {
    let is_noun = |value: &str| {
        value.starts_with(char::is_uppercase) && value.chars().all(char::is_alphabetic)
    };
    column.sense.has(Meaning::Type)
        && column.profile.is_categories()
        && column.profile.mostly(is_noun)
}

fn is_icons(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    profile.is_images()
        || (column.sense.matched >= Match::Qualified && !profile.is_prose() && !profile.is_ticks())
}

fn is_small_counts(profile: &Profile<'_>) -> bool {
    const MOST: u32 = 30;
    profile.share(|value| parse_copies(value).is_some_and(|copies| copies <= MOST)) >= 0.9
}

//! How strongly a column claims each of the parts that only one column can play.

use super::candidate::Candidate;
use super::profile::Profile;
use crate::copies::parse_copies;
use crate::part::Part;
use crate::text::{is_hex_color, width};
use crate::words::{Match, Meaning, color_named, is_yes};

/// The strength of a claim by values alone. Any fitting header beats it.
const BY_VALUES: i32 = 10;

/// A column's bid for one part. The strongest bid wins.
pub(super) struct Claim {
    pub part: Part,
    pub strength: i32,
}

/// All the parts that a column could play, going by its header and by its values.
pub(super) fn claims(column: &Candidate<'_>) -> Vec<Claim> {
    let Candidate { sense, profile, .. } = column;
    let mut by_header = HeaderClaims::new(column);
    for &meaning in &sense.meanings {
        by_header.add_meaning(meaning);
    }
    let mut claims = by_header.claims;
    if profile.is_empty() {
        // A sheet that is not filled in yet still has its name and copies columns.
        claims.retain(|claim| {
            matches!(claim.part, Part::Name | Part::Copies) && sense.matched >= Match::Qualified
        });
        for claim in &mut claims {
            claim.strength = BY_VALUES;
        }
        return claims;
    }
    if sense.has(Meaning::Plumbing) || column.is_remark() {
        return Vec::new();
    }
    if let Some(claim) = claim_by_values(column) {
        claims.push(claim);
    }
    claims
}

fn claim_by_values(column: &Candidate<'_>) -> Option<Claim> {
    let Candidate { sense, profile, .. } = column;
    let is_for_back = column.header.to_lowercase().contains("back");
    if profile.is_images() && profile.variety() > 0.3 && !is_for_back {
        let is_decoration =
            sense.has(Meaning::Setting) || sense.has(Meaning::Icon) || sense.has(Meaning::Footer);
        let strength = BY_VALUES - penalty_if(is_decoration, 1);
        Some(Claim {
            part: Part::Art,
            strength,
        })
    } else if profile.is_hex_colors() {
        Some(Claim {
            part: Part::Color,
            strength: BY_VALUES,
        })
    } else if sense.matched == Match::Unknown && profile.is_pictographs() {
        Some(Claim {
            part: Part::Icon,
            strength: BY_VALUES,
        })
    } else {
        None
    }
}

/// Gathers the claims that a header's meanings suggest and the column's values allow.
struct HeaderClaims<'a> {
    column: &'a Candidate<'a>,
    /// The strength of a perfect claim, which depends on how much of the header is known.
    full_strength: i32,
    claims: Vec<Claim>,
}

impl<'a> HeaderClaims<'a> {
    fn new(column: &'a Candidate<'a>) -> Self {
        let full_strength = match column.sense.matched {
            Match::Exact => 400,
            Match::Qualified => 370,
            Match::Partial | Match::Unknown => 220,
        };
        Self {
            column,
            full_strength,
            claims: Vec::new(),
        }
    }

    /// Claims `part` if the values fit it. `penalty` is how far the claim falls short of a perfect
    /// one.
    fn claim_if(&mut self, fits: bool, part: Part, penalty: i32) {
        if fits {
            self.claims.push(Claim {
                part,
                strength: self.full_strength - penalty,
            });
        }
    }

    fn add_meaning(&mut self, meaning: Meaning) {
        let column = self.column;
        let Candidate {
            sense,
            profile,
            key,
            ..
        } = column;
        // The whole header has this meaning, and not just one word of it.
        let is_whole = sense.matched >= Match::Qualified;
        let is_words = profile.is_text() && profile.mean_width <= 40.0;
        // A header that only hints at a kind needs values that bear it out.
        let is_kind = is_words && (is_whole || profile.is_categories());
        let is_subtype = is_kind && is_whole && profile.mean_width <= 24.0;
        let is_name = if profile.is_empty() {
            true
        } else if is_whole {
            !profile.is_images()
        } else {
            is_words && profile.variety() > 0.5
        };
        let is_writing =
            !profile.is_images() && !profile.is_ticks() && (is_whole || profile.is_prose());
        let is_headed_prose = is_whole && profile.is_prose();
        match meaning {
            Meaning::Id => {
                let penalty = penalty_if(key != "id", 20);
                self.claim_if(is_whole && is_identifiers(column), Part::Id, penalty);
            }
            Meaning::Name => self.claim_if(is_name, Part::Name, name_penalty(profile)),
            Meaning::Title => {
                self.claim_if(is_name, Part::Name, 40 + name_penalty(profile));
                self.claim_if(is_subtype, Part::Subtype, 150);
            }
            Meaning::Thing => {
                let is_varied = is_words && profile.variety() > 0.6;
                self.claim_if(is_whole && is_varied, Part::Name, 160);
                self.claim_if(is_whole && profile.is_categories(), Part::Type, 170);
            }
            Meaning::Type if sense.has(Meaning::Art) => {
                self.claim_if(is_german_kind(column), Part::Type, 50)
            }
            Meaning::Type => {
                self.claim_if(is_kind, Part::Type, 5);
                self.claim_if(is_subtype, Part::Subtype, 90);
            }
            Meaning::Subtype => self.claim_if(is_kind, Part::Subtype, 0),
            Meaning::Class => {
                self.claim_if(is_kind, Part::Type, 60);
                self.claim_if(is_subtype, Part::Subtype, 70);
            }
            Meaning::Traits => self.claim_if(is_subtype && !profile.is_prose(), Part::Subtype, 110),
            // Beside a cost, a price is what the card is bought for.
            Meaning::Cost => {
                self.claim_if(is_cost(profile), Part::Cost, penalty_if(key == "price", 40))
            }
            Meaning::Stat(Some("mana")) => {
                self.claim_if(is_whole && is_cost(profile), Part::Cost, 100)
            }
            Meaning::Rules => self.claim_if(is_writing, Part::Rules, rules_penalty(profile)),
            Meaning::Description => {
                self.claim_if(is_writing, Part::Rules, 70 + rules_penalty(profile));
                self.claim_if(is_headed_prose, Part::Flavor, 200);
            }
            Meaning::Info => {
                self.claim_if(is_headed_prose, Part::Rules, 120 + rules_penalty(profile));
                self.claim_if(is_headed_prose, Part::Flavor, 205);
            }
            Meaning::Action => {
                self.claim_if(is_headed_prose, Part::Rules, 60 + rules_penalty(profile))
            }
            Meaning::Flavor => self.claim_if(is_writing && profile.is_text(), Part::Flavor, 0),
            Meaning::Art => {
                self.claim_if(profile.is_images(), Part::Art, 0);
                self.claim_if(is_whole && is_art_names(column), Part::Art, 200);
            }
            Meaning::Icon => self.claim_if(
                is_icons(column),
                Part::Icon,
                penalty_if(profile.fill <= 0.5, 40),
            ),
            Meaning::Color => {
                // Exact colours beat every other claim, so their penalty is a bonus.
                let is_exact = profile.is_hex_colors() || profile.mostly(is_bare_hex);
                let is_named = is_kind && (is_whole || profile.mostly(is_color));
                self.claim_if(
                    is_exact || is_named,
                    Part::Color,
                    penalty_if(is_exact, -200),
                );
            }
            Meaning::Faction => {
                let is_symbols = is_whole && profile.is_pictographs();
                self.claim_if(is_kind || is_symbols, Part::Color, 40);
                self.claim_if(is_subtype, Part::Subtype, 100);
            }
            Meaning::Copies => {
                let penalty = penalty_if(!profile.is_figures(), 50);
                self.claim_if(is_whole && !profile.is_prose(), Part::Copies, penalty);
            }
            Meaning::Amount => {
                let is_counts = sense.matched == Match::Exact && is_small_counts(profile);
                self.claim_if(is_counts, Part::Copies, 100);
            }
            _ => {}
        }
    }
}

fn penalty_if(applies: bool, penalty: i32) -> i32 {
    if applies { penalty } else { 0 }
}

fn name_penalty(profile: &Profile<'_>) -> i32 {
    penalty_if(profile.is_figures(), 150) + penalty_if(profile.fill <= 0.5, 30)
}

/// Of two texts, the one that says more is the main one.
fn rules_penalty(profile: &Profile<'_>) -> i32 {
    let brevity = 20 - (profile.mean_width * profile.fill / 4.0).min(20.0) as i32;
    brevity + penalty_if(profile.is_short(), 100) + penalty_if(profile.is_code(), 150)
}

pub(super) fn is_color(value: &str) -> bool {
    is_hex_color(value) || color_named(value).is_some()
}

fn is_bare_hex(value: &str) -> bool {
    value.len() == 6 && value.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether the values identify cards. A column called `Code` or `Key` may hold something else, such
/// as a script.
fn is_identifiers(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    column.key.ends_with("id")
        || (profile.variety() > 0.9
            && !profile.is_code()
            && profile.mostly(|value| !value.contains(' ')))
}

/// Whether the values fit a card's cost, as `3`, `{2}{R}` and `energy: 2, gold: 1` do.
fn is_cost(profile: &Profile<'_>) -> bool {
    !profile.is_images()
        && profile.share(|value| width(value) <= 12 || is_list_of_amounts(value)) >= 0.8
}

fn is_list_of_amounts(value: &str) -> bool {
    let mut pieces = value.split([',', ';', '+']);
    width(value) <= 48
        && value.contains(|c: char| c.is_numeric() || c == '{')
        && pieces.all(|piece| piece.split_whitespace().count() <= 4)
}

/// Whether the values are links, or file names without an extension. Ticks for art that is done and
/// briefs for the artist are not.
fn is_art_names(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    let is_path = |value: &str| value.contains(['/', '\\']) || value.split(' ').count() <= 3;

    profile.share(|value| value != "1" && is_yes(value)) < 0.2
        && !profile.is_ticks()
        && !is_german_kind(column)
        && profile.mostly(is_path)
        && !profile.is_pictographs()
}

/// Whether a column called `Art` is German for the kind of card, whose values are nouns.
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
    let is_small_count = |value: &str| matches!(parse_copies(value), Some(0..=30));
    profile.share(is_small_count) >= 0.9
}

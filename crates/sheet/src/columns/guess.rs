//! Gives a part to each column that the user has not given one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::candidate::{Candidate, Reason, is_played, undecided};
use super::claims::{Claim, claims, is_color};
use super::left_off::{leave_off_duplicates, leave_off_if_not_for_players};
use crate::grid::Line;
use crate::part::Part;
use crate::text::{is_capitals, is_figure, squash, width};
use crate::words::{Match, Meaning, is_no, is_yes};

/// Decides the surest cases first. Each step sees only the columns that are still undecided.
pub(super) fn guess_parts(columns: &mut [Candidate<'_>], lines: &[Line]) {
    gather_steps(columns);
    settle_claims(columns);
    for column in undecided(columns) {
        leave_off_if_not_for_players(column);
    }
    leave_off_duplicates(columns, lines);
    fill_main_parts_by_values(columns);
    let has_main_text = is_played(columns, Part::Name) || is_played(columns, Part::Rules);
    for column in undecided(columns) {
        settle_by_shape(column, has_main_text);
    }
}

/// Makes one list of numbered columns of words, such as `STEP1` and `STEP2`.
fn gather_steps(columns: &mut [Candidate<'_>]) {
    let mut families: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (position, column) in columns.iter().enumerate() {
        if column.part.is_none()
            && let Some(stem) = list_stem(column)
        {
            families.entry(stem).or_default().push(position);
        }
    }
    for (stem, members) in families {
        let first = &columns[members[0]];
        let is_wordy = first.profile.is_text()
            && (first.sense.matched > Match::Unknown || first.profile.mean_width > 2.5);
        if members.len() < 2 || !is_wordy {
            continue;
        }
        for position in members {
            if !columns[position].profile.is_empty() {
                columns[position].part = Some(Part::Step);
            }
        }
        // Short codes under the list's plural, such as `STEPS`, sum it up for a script.
        for column in undecided(columns) {
            if squash(column.header).strip_suffix('s') == Some(&stem) && column.profile.is_short() {
                column.leave_off(Reason::Helper);
            }
        }
    }
}

/// The header without its number, if the column may be one item of a list.
fn list_stem(column: &Candidate<'_>) -> Option<String> {
    /// What spreadsheets and scripts call the columns that have no name.
    const PLACEHOLDERS: [&str; 7] = [
        "column", "col", "field", "unnamed", "spalte", "colonne", "columna",
    ];
    const LIST_MEANINGS: [Meaning; 5] = [
        Meaning::Step,
        Meaning::Rules,
        Meaning::Action,
        Meaning::Description,
        Meaning::Line,
    ];
    let word = squash(column.header);
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = word.len() - stem.len();
    if stem.is_empty() || !(1..=2).contains(&digits) || PLACEHOLDERS.contains(&stem) {
        return None;
    }
    let may_be_list = column.sense.matched == Match::Unknown
        || LIST_MEANINGS
            .iter()
            .any(|&meaning| column.sense.has(meaning));
    if may_be_list {
        Some(stem.to_owned())
    } else {
        None
    }
}

/// Meets the strongest claim first, and among equals the leftmost.
fn settle_claims(columns: &mut [Candidate<'_>]) {
    /// Hiding a column says that it is not to be read, though it may still be needed.
    const HIDDEN_PENALTY: i32 = 45;
    struct ColumnClaim {
        position: usize,
        claim: Claim,
    }
    let mut all = Vec::new();
    for (position, column) in columns.iter().enumerate() {
        if column.part.is_some() {
            continue;
        }
        for mut claim in claims(column) {
            if column.is_hidden {
                let is_printed = matches!(
                    claim.part,
                    Part::Type
                        | Part::Subtype
                        | Part::Cost
                        | Part::Rules
                        | Part::Flavor
                        | Part::Icon
                );
                if is_printed {
                    continue;
                }
                claim.strength -= HIDDEN_PENALTY;
            }
            all.push(ColumnClaim { position, claim });
        }
    }
    // The sort is stable, so equal claims stay in the order of their columns.
    all.sort_by_key(|entry| Reverse(entry.claim.strength));
    for ColumnClaim { position, claim } in all {
        if columns[position].part.is_none() && !is_played(columns, claim.part) {
            columns[position].part = Some(claim.part);
        }
    }
}

/// Finds the name, the rules, the colour and the type by their values, where no header gave them.
fn fill_main_parts_by_values(columns: &mut [Candidate<'_>]) {
    let context = NameContext::of(columns);
    give_to_best(columns, Part::Name, |column| {
        merit_as_name(column, &context)
    });
    if !context.has_rules {
        give_to_best(columns, Part::Rules, merit_as_rules);
    }
    for part in [Part::Color, Part::Type, Part::Subtype] {
        give_to_best(columns, part, |column| merit_as_category(column, part));
    }
}

/// What the other columns say about which one may be the name.
struct NameContext {
    /// Whether there are rules, in one column or as a list.
    has_rules: bool,
    /// The position in the worksheet of the column of rules.
    rules_column: Option<usize>,
    /// How many undecided columns hold short texts that mostly differ.
    short_texts: usize,
}

impl NameContext {
    fn of(columns: &[Candidate<'_>]) -> Self {
        let rules = columns
            .iter()
            .find(|column| column.part == Some(Part::Rules));
        let short_texts = columns
            .iter()
            .filter(|column| column.part.is_none())
            .map(|column| &column.profile)
            .filter(|profile| profile.is_text() && profile.variety() > 0.6 && !profile.is_prose())
            .count();
        Self {
            has_rules: rules.is_some() || is_played(columns, Part::Step),
            rules_column: rules.map(|column| column.index),
            short_texts,
        }
    }
}

/// Whether the header leaves it open that the column is the name or the rules.
fn is_unclaimed(column: &Candidate<'_>) -> bool {
    let Candidate { sense, profile, .. } = column;
    // Values that are too long and too varied for a kind show that its header meant something else.
    let is_false_kind =
        profile.is_prose() && (sense.has(Meaning::Type) || sense.has(Meaning::Class));
    sense.matched < Match::Qualified
        || sense.has(Meaning::Thing)
        || sense.has(Meaning::Action)
        || is_false_kind
}

fn merit_as_name(column: &Candidate<'_>, context: &NameContext) -> Option<f32> {
    let profile = &column.profile;
    // Beside rules, a long text is more rules. Alone, it is all that the card is known by.
    let is_more_rules = context.has_rules && profile.is_prose();
    let fits = profile.is_text() && profile.fill > 0.5 && profile.variety() > 0.5 && !is_more_rules;
    // Several short texts after the rules are answers or options.
    let follows_rules = context
        .rules_column
        .is_some_and(|rules| rules < column.index);
    let is_one_of_many = follows_rules && context.short_texts > 1;
    if !fits || is_one_of_many || !is_unclaimed(column) {
        return None;
    }
    let brevity = 1.0 - ((profile.mean_width - 20.0) / 40.0).clamp(0.0, 1.0);
    let wordiness =
        f32::from(!profile.mostly(is_serial_code)) + f32::from(profile.mean_width > 2.5);
    let nearness = 0.5 / (1.0 + column.index as f32);
    Some(2.0 * profile.variety() + profile.fill + brevity + wordiness + nearness)
}

/// Whether a value is one word with a digit in it, such as `A12`.
fn is_serial_code(value: &str) -> bool {
    !value.contains(' ') && value.contains(|c: char| c.is_ascii_digit())
}

fn merit_as_rules(column: &Candidate<'_>) -> Option<f32> {
    let profile = &column.profile;
    let is_wordy =
        profile.mean_width > 16.0 || profile.mostly(|value| value.ends_with(['.', '。']));
    let is_long = profile.is_prose() || (column.header.is_empty() && profile.is_text() && is_wordy);
    if !is_long || !is_unclaimed(column) || profile.is_constant() {
        return None;
    }
    Some(profile.mean_width * profile.fill.sqrt())
}

/// Rates a column as the colour, the type or the subtype.
fn merit_as_category(column: &Candidate<'_>, part: Part) -> Option<f32> {
    let profile = &column.profile;
    // With a header, such a column does better as a labelled line.
    if !column.header.is_empty() {
        return None;
    }
    let fits = match part {
        Part::Color => profile.mostly(is_color),
        _ => profile.is_categories(),
    };
    if fits && profile.fill > 0.25 {
        Some(profile.fill)
    } else {
        None
    }
}

/// Gives `part`, if it is still free, to the leftmost undecided column with the highest merit.
fn give_to_best(
    columns: &mut [Candidate<'_>],
    part: Part,
    merit: impl Fn(&Candidate<'_>) -> Option<f32>,
) {
    if is_played(columns, part) {
        return;
    }
    let mut best = None;
    let mut best_merit = f32::NEG_INFINITY;
    for column in undecided(columns) {
        if let Some(merit) = merit(column)
            && merit > best_merit
        {
            best = Some(column);
            best_merit = merit;
        }
    }
    if let Some(best) = best {
        best.part = Some(part);
    }
}

/// Makes a column that is left over a tag, a stat, small print or a line, by the look of its
/// values.
fn settle_by_shape(column: &mut Candidate<'_>, has_main_text: bool) {
    const LONGEST_TAG: usize = 24;
    let Candidate { sense, profile, .. } = &*column;
    let is_worth_showing = sense.matched >= Match::Qualified
        && (is_measure(column) || sense.has(Meaning::Footer) || profile.is_prose());
    if column.is_computed && !is_worth_showing {
        column.leave_off(Reason::Helper);
    } else if is_yes_or_no(column) {
        if column.header.is_empty() || width(&column.label) > LONGEST_TAG {
            column.leave_off(Reason::Checklist);
        } else {
            column.part = Some(Part::Tag);
        }
    } else if sense.is(Meaning::Footer) || (has_main_text && is_card_number(column)) {
        column.part = Some(Part::Footer);
    } else if is_stat(column) {
        column.part = Some(Part::Stat);
    } else if profile.is_constant() && sense.matched == Match::Unknown && !profile.mostly(is_figure)
    {
        column.part = Some(Part::Footer);
    } else {
        column.part = Some(Part::Line);
    }
}

fn is_measure(column: &Candidate<'_>) -> bool {
    column.sense.is_stat() || column.sense.has(Meaning::Cost)
}

fn is_yes_or_no(column: &Candidate<'_>) -> bool {
    let Candidate {
        sense,
        profile,
        key,
        ..
    } = column;
    // In a stat, `X` is a number to be chosen, and not a tick.
    let is_known_stat = is_measure(column) && sense.matched == Match::Exact;
    if profile.is_ticks() && !is_known_stat {
        return true;
    }
    let is_question = column.header.ends_with('?')
        || ["is_", "has_", "can_"]
            .iter()
            .any(|start| key.starts_with(start));
    is_question && profile.mostly(|value| is_yes(value) || is_no(value))
}

fn is_card_number(column: &Candidate<'_>) -> bool {
    let profile = &column.profile;
    let is_unique = profile.variety() > 0.95 && profile.values.len() > 1;
    let is_unheaded_count =
        column.header.is_empty() && profile.values.len() > 3 && profile.counts_rows();
    is_unique && (column.sense.is(Meaning::Number) || is_unheaded_count)
}

fn is_stat(column: &Candidate<'_>) -> bool {
    column.profile.is_short()
        && !column.sense.is(Meaning::Line)
        && (is_measure(column) || column.profile.mostly(suits_a_badge))
}

/// Whether a value has a digit, has no letters, or is a short abbreviation.
fn suits_a_badge(value: &str) -> bool {
    let longest_word = if is_capitals(value) { 3 } else { 2 };
    value.contains(char::is_numeric)
        || width(value) <= longest_word
        || !value.contains(char::is_alphabetic)
}

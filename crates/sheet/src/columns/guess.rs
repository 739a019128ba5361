//! Gives a part to each column that the user has not spoken for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::claims::{claims, is_color, is_german_kind};
use super::{Candidate, Reason};
use crate::Part;
use crate::grid::Line;
use crate::text::{is_capitals, is_figure, squash, width};
use crate::words::{Match, Meaning, is_no, is_yes};

pub(super) fn guess_parts(columns: &mut [Candidate<'_>], lines: &[Line]) {
    gather_steps(columns);
    settle_claims(columns);
    open(columns).for_each(leave_off_if_not_for_players);
    leave_off_duplicates(columns, lines);
    fill_main_parts_by_values(columns);
    let has_main_text = is_played(columns, Part::Name) || is_played(columns, Part::Rules);
    open(columns).for_each(|column| settle_by_shape(column, has_main_text));
}

fn open<'a, 'b>(columns: &'a mut [Candidate<'b>]) -> impl Iterator<Item = &'a mut Candidate<'b>> {
    columns.iter_mut().filter(|column| column.part.is_none())
}

fn is_played(columns: &[Candidate<'_>], part: Part) -> bool {
    columns.iter().any(|column| column.part == Some(part))
}

/// `STEP1`, `STEP2`… and `Ability 1`, `Ability 2`… are one list each.
fn gather_steps(columns: &mut [Candidate<'_>]) {
    let mut families: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, column) in columns
        .iter()
        .enumerate()
        .filter(|(_, column)| column.part.is_none())
    {
        let word = squash(column.header);
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let may_be_list = column.sense.meanings.iter().any(|meaning| {
            matches!(
                meaning,
                Meaning::Step
                    | Meaning::Rules
                    | Meaning::Action
                    | Meaning::Description
                    | Meaning::Line
            )
        });
        let is_numbered = !stem.is_empty() && (1..=2).contains(&(word.len() - stem.len()));
        // Spreadsheets and scripts call unnamed columns so.
        let is_placeholder = [
            "column", "col", "field", "unnamed", "spalte", "colonne", "columna",
        ]
        .contains(&stem);
        if is_numbered && !is_placeholder && (may_be_list || column.sense.matched == Match::Unknown)
        {
            families.entry(stem.to_owned()).or_default().push(index);
        }
    }
    for (stem, members) in families {
        let first = &columns[members[0]];
        let is_wordy = first.profile.is_text()
            && (first.sense.matched > Match::Unknown || first.profile.mean_width > 2.5);
        if members.len() < 2 || !is_wordy {
            continue;
        }
        for index in members {
            let column = &mut columns[index];
            column.part = (!column.profile.is_empty()).then_some(Part::Step);
        }
        // Short codes under the list's own name sum it up for a script.
        let sums_up =
            |column: &&mut Candidate<'_>| squash(column.header).strip_suffix('s') == Some(&stem);
        let summaries = open(columns)
            .filter(sums_up)
            .filter(|column| column.profile.is_short());
        summaries.for_each(|column| column.leave_off(Reason::Helper));
    }
}

/// The strongest claim is met first; among equals, the leftmost.
fn settle_claims(columns: &mut [Candidate<'_>]) {
    let mut all = Vec::new();
    for (index, column) in columns
        .iter()
        .enumerate()
        .filter(|(_, column)| column.part.is_none())
    {
        let doubt = if column.is_hidden { 45 } else { 0 };
        // Hiding a column says that it is not to be read, though it may still be needed.
        let stands = |&(part, _): &(Part, i32)| {
            let is_printed = matches!(
                part,
                Part::Type | Part::Subtype | Part::Cost | Part::Rules | Part::Flavor | Part::Icon
            );
            !(column.is_hidden && is_printed)
        };
        all.extend(
            claims(column)
                .into_iter()
                .filter(stands)
                .map(|(part, strength)| (strength - doubt, index, part)),
        );
    }
    all.sort_by_key(|&(strength, index, _)| (Reverse(strength), index));
    for (_, index, part) in all {
        if columns[index].part.is_none() && !is_played(columns, part) {
            columns[index].part = Some(part);
        }
    }
}

fn leave_off_if_not_for_players(column: &mut Candidate<'_>) {
    let Candidate { sense, profile, .. } = &*column;
    let has = |meaning| sense.has(meaning);
    // A header that only ends in such a word, like `Strike back`, may stand above rules.
    let is_setting =
        has(Meaning::Setting) && (sense.matched >= Match::Qualified || !profile.is_prose());
    let is_in_margin =
        column.header.is_empty() && profile.fill < if column.among_headers { 0.3 } else { 0.05 };
    let is_row_number = column.header.is_empty() && column.among_headers && profile.counts_rows();
    let reason = if profile.is_empty() {
        Reason::Empty
    } else if column.is_remark() {
        Reason::Remark
    } else if has(Meaning::Status)
        || is_row_number
        || (has(Meaning::Id) && (sense.is(Meaning::Id) || column.key.ends_with("id")))
    {
        Reason::Bookkeeping
    } else if profile.is_images() || (sense.is(Meaning::Icon) && !profile.is_prose()) {
        Reason::FurtherImage
    } else if sense.is(Meaning::Art) && !is_german_kind(column) {
        Reason::NotFiles
    } else if profile.is_hex_colors() || (has(Meaning::Color) && profile.mostly(is_color)) {
        Reason::FurtherColor
    } else if has(Meaning::Plumbing) || is_setting || profile.is_links() || profile.is_code() {
        Reason::Plumbing
    } else if profile.is_pictographs() && !sense.is_stat() {
        Reason::FurtherImage
    } else if column.is_hidden {
        Reason::Hidden
    } else if is_in_margin {
        Reason::Margin
    } else {
        return;
    };
    column.leave_off(reason);
}

/// Two stats may agree by chance, so figures count as duplicates only under the same header.
fn leave_off_duplicates(columns: &mut [Candidate<'_>], lines: &[Line]) {
    let mut order: Vec<usize> = (0..columns.len())
        .filter(|&index| columns[index].part != Some(Part::Ignore))
        .collect();
    order.retain(|&index| {
        !matches!(
            columns[index].part,
            Some(Part::Id | Part::Translation | Part::Art | Part::Icon)
        )
    });
    order.sort_by_key(|&index| columns[index].part.is_none());
    let mut first_with: HashMap<Vec<&str>, usize> = HashMap::new();
    for index in order {
        let first = *first_with
            .entry(columns[index].profile.values.clone())
            .or_insert(index);
        let (original, column) = (&columns[first], &columns[index]);
        let profile = &column.profile;
        let is_telling = squash(original.header) == squash(column.header)
            || (profile.distinct > 1 && profile.is_text());
        let is_same = || {
            lines
                .iter()
                .all(|line| line.text(original.index) == line.text(column.index))
        };
        if first != index && column.part.is_none() && is_telling && is_same() {
            columns[index].leave_off(Reason::Duplicate);
        }
    }
}

fn fill_main_parts_by_values(columns: &mut [Candidate<'_>]) {
    let has_rules = is_played(columns, Part::Rules) || is_played(columns, Part::Step);
    let is_unclaimed = |column: &Candidate<'_>| {
        // Values that are too long and too varied for a kind show that its header meant something else.
        let is_no_kind = column.profile.is_prose()
            && (column.sense.has(Meaning::Type) || column.sense.has(Meaning::Class));
        column.sense.matched < Match::Qualified
            || column.sense.has(Meaning::Thing)
            || column.sense.has(Meaning::Action)
            || is_no_kind
    };
    let rules_column = columns
        .iter()
        .find(|column| column.part == Some(Part::Rules))
        .map(|column| column.index);
    let short_texts = open(columns)
        .filter(|column| {
            column.profile.is_text() && column.profile.variety() > 0.6 && !column.profile.is_prose()
        })
        .count();
    give_to_best(columns, Part::Name, |column| {
        let profile = &column.profile;
        // Beside rules, a long text is more rules. Alone, it is all that the card is known by.
        let fits = profile.is_text()
            && profile.fill > 0.5
            && profile.variety() > 0.5
            && !(has_rules && profile.is_prose());
        // Several short texts after the rules are answers or options.
        let is_one_of_many =
            rules_column.is_some_and(|rules| rules < column.index) && short_texts > 1;
        let brevity = 1.0 - ((profile.mean_width - 20.0) / 40.0).clamp(0.0, 1.0);
        let is_code = profile
            .mostly(|value| !value.contains(' ') && value.contains(|c: char| c.is_ascii_digit()));
        let wordiness = f32::from(!is_code) + f32::from(profile.mean_width > 2.5);
        let nearness = 0.5 / (1.0 + column.index as f32);
        (fits && !is_one_of_many && is_unclaimed(column))
            .then_some(2.0 * profile.variety() + profile.fill + brevity + wordiness + nearness)
    });
    if !has_rules {
        give_to_best(columns, Part::Rules, |column| {
            let profile = &column.profile;
            let is_wordy = || {
                profile.mean_width > 16.0 || profile.mostly(|value| value.ends_with(['.', '。']))
            };
            let is_long =
                profile.is_prose() || (column.header.is_empty() && profile.is_text() && is_wordy());
            let fits = is_long && is_unclaimed(column) && !profile.is_constant();
            fits.then_some(profile.mean_width * profile.fill.sqrt())
        });
    }
    // With a header, such a column does better as a labelled line.
    for part in [Part::Color, Part::Type, Part::Subtype] {
        give_to_best(columns, part, |column| {
            let profile = &column.profile;
            let fits = if part == Part::Color {
                profile.mostly(is_color)
            } else {
                profile.is_categories()
            };
            (fits && column.header.is_empty() && profile.fill > 0.25).then_some(profile.fill)
        });
    }
}

fn give_to_best(
    columns: &mut [Candidate<'_>],
    part: Part,
    merit: impl Fn(&Candidate<'_>) -> Option<f32>,
) {
    if is_played(columns, part) {
        return;
    }
    let rated = open(columns).filter_map(|column| Some((merit(column)?, column)));
    if let Some((_, best)) = rated.min_by(|(one, _), (other, _)| other.total_cmp(one)) {
        best.part = Some(part);
    }
}

fn settle_by_shape(column: &mut Candidate<'_>, has_main_text: bool) {
    const LONGEST_CHIP: usize = 24;
    let Candidate {
        sense,
        profile,
        header,
        ..
    } = &*column;
    let asks = header.ends_with('?')
        || ["is_", "has_", "can_"]
            .iter()
            .any(|start| column.key.starts_with(start));
    let is_measure = sense.is_stat() || sense.has(Meaning::Cost);
    // In a stat, `X` is a number to be chosen.
    let is_ticks = (profile.is_ticks() && !(is_measure && sense.matched == Match::Exact))
        || (asks && profile.mostly(|value| is_yes(value) || is_no(value)));
    let is_serial = profile.variety() > 0.95 && profile.values.len() > 1 && has_main_text;

    let is_card_number = is_serial
        && (sense.is(Meaning::Number)
            || (header.is_empty() && profile.values.len() > 3 && profile.counts_rows()));
    let has_figure = |value: &str| {
        value.contains(char::is_numeric)
            || width(value) <= 2 + usize::from(is_capitals(value))
            || !value.contains(char::is_alphabetic)
    };

    if column.is_computed
        && !(sense.matched >= Match::Qualified
            && (is_measure || sense.has(Meaning::Footer) || profile.is_prose()))
    {
        column.leave_off(Reason::Helper);
    } else if is_ticks && (header.is_empty() || width(&column.label) > LONGEST_CHIP) {
        column.leave_off(Reason::Checklist);
    } else {
        column.part = Some(if is_ticks {
            Part::Tag
        } else if sense.is(Meaning::Footer) || is_card_number {
            Part::Footer
        } else if profile.is_short()
            && !sense.is(Meaning::Line)
            && (is_measure || profile.mostly(has_figure))
        {
            Part::Stat
        } else if profile.is_constant()
            && sense.matched == Match::Unknown
            && !profile.mostly(is_figure)
        {
            Part::Footer
        } else {
            Part::Line
        });
    }
}

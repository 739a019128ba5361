//! The signals that the rules in `evidence/columns.txt` can ask about a column.

use std::collections::HashMap;

use super::candidate::Candidate;
use super::families::Membership;
use super::relations::Relations;
use super::shapes;
use crate::copies::parse_copies;
use crate::part::Part;
use crate::text::{is_hex_color, squash, width, words_of};
use crate::vocabulary::holds_translations;
use crate::words::{
    Match, color_named, is_jotting, is_no, is_yes, language_named, sense_of, speaks_of_art,
};

/// One column, as the rules see it.
pub(super) struct Signals<'a> {
    pub table: &'a Relations<'a>,
    pub position: usize,
    /// The position of the column that plays each part that has been given out.
    pub taken: &'a HashMap<Part, usize>,
}

impl Signals<'_> {
    /// Whether a signal holds. It is none if there is no signal of that name.
    pub fn holds(&self, signal: &str) -> Option<bool> {
        if let Some((kind, argument)) = signal.split_once('.') {
            return self.with_argument(kind, argument);
        }
        self.of_header(signal)
            .or_else(|| self.of_values(signal))
            .or_else(|| self.of_table(signal))
    }

    fn column(&self) -> &Candidate<'_> {
        &self.table.columns[self.position]
    }

    fn any_other(&self, test: impl Fn(&Candidate<'_>) -> bool) -> bool {
        self.table.any_other(self.position, test)
    }

    fn family_is(&self, test: impl Fn(&Membership) -> bool) -> bool {
        self.table.families[self.position]
            .as_ref()
            .is_some_and(test)
    }

    fn with_argument(&self, kind: &str, argument: &str) -> Option<bool> {
        let column = self.column();
        Some(match kind {
            // The whole header is in this section of `headers.txt`.
            "says" => column.sense.is(argument),
            // The header, or its main word, is in the section.
            "hints" => column.sense.has(argument),
            // Another column's whole header is in the section.
            "table" => self.any_other(|other| other.sense.is(argument)),
            // Another column's header, or its main word, is in the section.
            "rival" => self.any_other(|other| other.sense.has(argument)),
            // The column's key is this, or ends in it.
            "key" => column.key == argument,
            "ends" => column.key.ends_with(argument),
            // A column has been given this part.
            "taken" => self.taken.contains_key(&Part::from_name(argument)?),
            // A column to the left of this one has been given the part.
            "after" => {
                let taken = self.taken.get(&Part::from_name(argument)?);
                taken.is_some_and(|&at| at < self.position)
            }
            _ => return None,
        })
    }

    fn of_header(&self, signal: &str) -> Option<bool> {
        let column = self.column();
        let sense = &column.sense;
        Some(match signal {
            "unheaded" => column.header.is_empty(),
            "headed_table" => self.table.source.header.is_some(),
            // The header is in the vocabulary just as it is written.
            "exact" => sense.matched == Match::Exact,
            // No word of the header is in the vocabulary.
            "unknown" => sense.matched == Match::Unknown,
            // The header leaves it open that the column is the name or the rules.
            "open" => {
                let is_kind = sense.has("type") || sense.has("class");
                sense.matched < Match::Qualified
                    || ["thing", "term", "action", "meaning", "list"]
                        .iter()
                        .any(|own| sense.has(own))
                    || (is_kind && column.profile.is_prose())
            }
            "remark" => column.is_remark(),
            // The header is a yes-or-no question.
            "asks" => {
                let starts = ["is_", "has_", "can_"];
                column.header.ends_with('?') || starts.iter().any(|own| column.key.starts_with(own))
            }
            // The label is too long for a tag.
            "long_label" => width(&column.label) > 24,
            // One of its words is "name", as in `Role name`.
            "header_has_name" => {
                let mut words = words_of(column.header).into_iter();
                words.any(|word| sense_of(word).is("name"))
            }
            // The header is only a sign, such as `@`.
            "header_is_sign" => {
                !column.header.is_empty() && !column.header.contains(char::is_alphanumeric)
            }
            "header_has_back" => column.key.contains("back"),
            "names_language" => names_language(column),
            "hidden" => column.is_hidden,
            _ => return None,
        })
    }

    fn of_values(&self, signal: &str) -> Option<bool> {
        let column = self.column();
        let profile = &column.profile;
        let is_text_within = |most: f32| profile.mean_width <= most && profile.is_text();
        Some(match signal {
            // How many rows have a value.
            "empty" => profile.is_empty(),
            "rare" => profile.fill < 0.05,
            "sparse" => profile.fill < 0.3,
            "full" => profile.fill > 0.5,
            "few_rows_or_more" => profile.values.len() >= 3,
            "several_rows" => profile.values.len() >= 4,
            // How many of the values differ.
            "constant" => profile.is_constant(),
            "repetitive" => profile.variety() <= 0.3,
            "varied" => profile.variety() > 0.5,
            "distinct" => profile.variety() > 0.6,
            "mostly_unique" => profile.variety() > 0.85,
            "unique" => profile.variety() > 0.95 && profile.values.len() > 1,
            // Words, from the shortest to the longest.
            "text" => profile.is_text(),
            "short" => profile.is_short(),
            "brief_values" => profile.mean_width <= 16.0,
            "brief" => is_text_within(24.0),
            "words" => is_text_within(40.0),
            "wordy" => profile.is_wordy(),
            "prose" => profile.is_prose(),
            "long" => profile.mean_width > 70.0,
            "titles" => profile.is_titles(),
            "categories" => profile.is_categories(),
            "nouns" => profile.is_categories() && profile.mostly(shapes::is_noun),
            "art_briefs" => profile.share(speaks_of_art) >= 0.2,
            "jottings" => profile.mostly(is_jotting),
            // The values are words of layout, such as `border`.
            "setting_words" => profile.mostly(|value| {
                let sense = sense_of(value);
                sense.is("setting") || sense.is("plumbing")
            }),
            // Numbers and codes.
            "sums" => profile.mostly(shapes::is_sum),
            "figures" => profile.is_figures(),
            "badges" => profile.mostly(shapes::suits_a_badge),
            "counts" => profile.share(|value| parse_copies(value).is_some()) >= 0.9,
            "small_counts" => {
                profile.share(|value| matches!(parse_copies(value), Some(0..=30))) >= 0.9
            }
            "cost_like" => !profile.is_images() && profile.share(shapes::is_cost) >= 0.8,
            // The numbers go up by one from row to row, with or without letters before them.
            "running" => profile.is_running(),
            "serial" => profile.mostly(shapes::is_serial_code),
            "identifiers" => column.key.ends_with("id") || profile.is_identifiers(),
            "code" => profile.is_code(),
            "ticks" => profile.is_ticks(),
            "yes_or_no" => profile.mostly(|value| is_yes(value) || is_no(value)),
            // Pictures and colours. `pictures` lie in the workbook itself.
            "images" => profile.is_images(),
            "pictures" => profile.has_pictures,
            "links" => profile.is_links(),
            "paths" => {
                profile.mostly(shapes::may_name_a_file)
                    && profile.share(|value| value != "1" && is_yes(value)) < 0.2
            }
            "pictographs" => profile.is_pictographs(),
            "single_symbols" => profile.mostly(|value| value.chars().count() <= 2),
            "hex" => profile.is_hex_colors(),
            "bare_hex" => profile.mostly(shapes::is_bare_hex),
            "color_words" => {
                profile.mostly(|value| is_hex_color(value) || color_named(value).is_some())
            }
            // Black and white, which are the colours of lettering more often than of cards.
            "inks" => profile.mostly(|value| matches!(color_named(value), Some("black" | "white"))),
            // Formulas work the values out, and do not just fetch them.
            "computed" => profile.is_computed,
            _ => return None,
        })
    }

    fn of_table(&self, signal: &str) -> Option<bool> {
        let table = self.table;
        let position = self.position;
        let is_distinct = |other: &Candidate<'_>| other.profile.variety() > 0.6;
        Some(match signal {
            "first" => position == 0,
            "first_text" => {
                let is_code = |at: usize| table.columns[at].sense.is("id");
                table.texts.iter().find(|&&at| !is_code(at)) == Some(&position)
            }
            // No other column has words or pictures.
            "only_text" => !self.any_other(|other| other.has_words() || other.profile.is_images()),
            // One other column at most has anything at all.
            "only_text_but_name" => table.columns.len() <= 2 && !self.any_other(is_prose),
            "longest" => table.is_longest(position),
            "other_prose" => self.any_other(is_prose),
            // Another column has words or pictures that tell the cards apart.
            "others_distinct" => self.any_other(|other| {
                is_distinct(other) && (other.has_words() || other.profile.is_images())
            }),
            "others_distinct_titles" => self.any_other(|other| {
                let is_open = other.sense.matched < Match::Qualified;
                is_open
                    && is_distinct(other)
                    && other.profile.is_titles()
                    && !other.profile.is_questions()
            }),
            "table_has_plain_cost" => self
                .any_other(|other| other.sense.has("cost") && other.sense.matched == Match::Exact),
            "duplicate" => table.duplicates[position],
            "echoes" => table.echoes(position),
            // Its numbers are the lengths of another column's texts.
            "measures_text" => table.pairs_up(position, |own, other| {
                other.len() > 6 && own.parse() == Ok(other.chars().count())
            }),
            "totalled" => table.is_totalled(position),
            // Headers that differ only in a number or a letter.
            "numbered" => self.family_is(|_| true),
            "list" => self.family_is(|family| family.is_list),
            // It is in a list, and the table has another. Without labels they would run together.
            "rival_list" => self.family_is(|own| {
                let mut families = table.families.iter().flatten();
                own.is_list && families.any(|other| other.is_list && other.stem != own.stem)
            }),
            "interleaved" => self.family_is(|family| family.is_interleaved),
            "first_of_two" => self.family_is(|family| family.is_first_of_two),
            // The header is the plural of a list's, as `STEPS` is beside `STEP1` and `STEP2`.
            "sums_up_list" => {
                let header = squash(self.column().header);
                let mut lists = table.families.iter().flatten();
                lists.any(|list| list.is_list && header.strip_suffix('s') == Some(&list.stem))
            }
            // Questions and their answers.
            "after_questions" => table.questions.is_some_and(|at| at < position),
            "follows_questions" => table.questions.is_some_and(|at| at + 1 == position),
            // It is the second column, and the first holds sums.
            "follows_sums" => position == 1 && table.columns[0].profile.mostly(shapes::is_sum),
            "picks" => table.picks_an_option(position),
            // A column that is not one of the numbered ones has the answer.
            "answer_beside_options" => {
                let mut others = table.columns.iter().zip(&table.families);
                others.any(|(other, family)| family.is_none() && other.sense.has("answer"))
            }
            // The table is a list of words, in columns that are about equally wide.
            "word_list" => holds_translations(table.source.lines),
            // An earlier header names a language too.
            "second_language" => table.columns[..position].iter().any(names_language),
            _ => return None,
        })
    }
}

fn is_prose(column: &Candidate<'_>) -> bool {
    column.profile.is_prose() && column.has_words()
}

fn names_language(column: &Candidate<'_>) -> bool {
    language_named(column.header, false).is_some()
}

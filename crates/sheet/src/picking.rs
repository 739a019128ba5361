//! Finds the table that a deck names, even after tables have been added, moved or retitled.

use overhand_problem::{Kind, Place, Problem};

use crate::guess::TableName;
use crate::messages;
use crate::reading::Reading;
use crate::table::Options;

/// The position among a worksheet's tables of the one that is `wanted`. A table is known by its
/// name first, but by the columns that are listed for it where the name has passed to another.
pub(crate) fn pick(
    tables: &[Reading],
    wanted: &TableName,
    options: &Options,
    problems: &mut Vec<Problem>,
) -> Result<usize, Problem> {
    let name_of = |table: &Reading| table.layout.name.clone().unwrap_or(TableName::Number(1));
    let likeness = |position: usize| tables[position].columns.count_listed(&options.parts);
    let named = match wanted {
        TableName::Number(number) => (0..tables.len()).find(|&at| at + 1 == *number as usize),
        TableName::Title(title) => tables.iter().position(|table| table.has_title(title)),
    };
    let likest = (0..tables.len())
        .rev()
        .max_by_key(|&position| likeness(position))
        .filter(|&position| likeness(position) * 2 > options.parts.len());
    let place: Place = tables[0].place.clone();
    match (named, likest) {
        (Some(named), None) => Ok(named),
        (Some(named), Some(likest))
            if matches!(wanted, TableName::Title(_)) || likeness(named) == likeness(likest) =>
        {
            Ok(named)
        }
        (_, Some(likest)) => {
            let wording = messages::table_has_moved(wanted, &name_of(&tables[likest]));
            let warning = Problem::warning(Kind::Arrangement, wording)
                .hint(messages::keep_it_or_correct_table());
            problems.push(warning.at(place));
            Ok(likest)
        }
        (None, None) => {
            let names: Vec<String> = tables.iter().map(|own| name_of(own).to_string()).collect();
            Err(
                Problem::error(Kind::UnknownSheet, messages::no_table(wanted))
                    .among(&wanted.to_string(), names.iter().map(String::as_str))
                    .at(place),
            )
        }
    }
}

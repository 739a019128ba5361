//! What a formula's text says, as far as that can be known without working it out.

mod reference;
mod tokens;

use crate::detail::Formula;
use crate::grid::{Address, LinkPiece};
use crate::limits::MAX_WORKSHEETS;
pub(super) use reference::{Area, LAST_COLUMN, LAST_ROW, Reference};
pub(super) use tokens::{Syntax, Token, tokens};

/// The functions that pass on a value which they have found, and make none.
const FETCHING_FUNCTIONS: [&str; 9] = [
    "VLOOKUP", "HLOOKUP", "XLOOKUP", "LOOKUP", "INDEX", "MATCH", "XMATCH", "IFERROR", "IFNA",
];

/// A picture that a formula shows.
pub(super) enum ShownPicture {
    /// `IMAGE(…)`, with the pieces of its link.
    Linked(Vec<LinkPiece>),
    /// WPS Office's `DISPIMG(…)`, with the id of a picture inside the workbook.
    Kept(String),
}

/// The text of a formula in an ODS file without the prefix that names its syntax, and that syntax.
pub(super) fn without_prefix(formula: &str) -> (&str, Syntax) {
    match formula.split_once(':') {
        Some(("msoxl", rest)) => (rest, Syntax::Excel),
        Some(("of" | "oooc", rest)) => (rest, Syntax::Open),
        _ => (formula, Syntax::Open),
    }
}

pub(super) fn facts(tokens: &[Token]) -> Formula {
    let mut worksheets = Vec::new();
    let mut reads_cells = false;
    let mut computes = false;
    for token in tokens {
        match token {
            Token::Reference(reference) => {
                reads_cells = true;
                if let Some(name) = &reference.worksheet
                    && !reference.is_foreign
                    && worksheets.len() < MAX_WORKSHEETS
                    && !worksheets.contains(name)
                {
                    worksheets.push(name.clone());
                }
            }
            Token::Name(_) | Token::Table { .. } => reads_cells = true,
            Token::Function(name) => computes |= !FETCHING_FUNCTIONS.contains(&name.as_str()),
            Token::Sign(sign) => {
                computes |= reads_cells && "+-*/^&<>=".contains(*sign) || "*/^&".contains(*sign)
            }
            Token::Text(_) => {}
        }
    }
    Formula {
        only_fetches: reads_cells && !computes,
        worksheets,
    }
}

/// The picture that a formula shows, if showing it is all that the formula does.
pub(super) fn shown_picture(all: &[Token]) -> Option<ShownPicture> {
    let mut rest = all;
    loop {
        rest = match rest {
            [Token::Sign('=' | '('), rest @ ..] => rest,
            [Token::Function(name), rest @ ..] if name == "IFERROR" => rest,
            _ => break,
        };
    }
    let [Token::Function(name), _, arguments @ ..] = rest else {
        return None;
    };
    match (name.as_str(), arguments) {
        ("IMAGE", _) => link_in(arguments).map(ShownPicture::Linked),
        ("DISPIMG", [Token::Text(id), ..]) => Some(ShownPicture::Kept(id.clone())),
        // Google Sheets exports the functions that Excel lacks as text inside this one.
        ("DUMMYFUNCTION", [Token::Text(inner), ..]) => shown_picture(&tokens(inner, Syntax::Excel)),
        _ => None,
    }
}

/// The first argument, if it only joins texts and cells of the same worksheet.
fn link_in(arguments: &[Token]) -> Option<Vec<LinkPiece>> {
    let mut pieces = Vec::new();
    for token in arguments {
        match token {
            Token::Text(text) => pieces.push(LinkPiece::Text(text.clone())),
            Token::Reference(cell) if cell.worksheet.is_none() && cell.first == cell.last => {
                pieces.push(LinkPiece::Cell(cell.area().start()))
            }
            Token::Sign('&') => {}
            Token::Sign(',' | ';' | ')') => return Some(pieces),
            _ => return None,
        }
    }
    None
}

/// The block that a text such as `A1:C4` names.
pub(super) fn area_named(text: &str) -> Option<Area> {
    match tokens(text, Syntax::Excel).first()? {
        Token::Reference(reference) => Some(reference.area()),
        _ => None,
    }
}

/// The formula with each reference as `change` leaves it, and all else as it was written.
pub(super) fn with_references(
    formula: &str,
    syntax: Syntax,
    mut change: impl FnMut(&mut Reference),
) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for token in tokens(formula, syntax) {
        let Token::Reference(old) = token else {
            continue;
        };
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            continue;
        }
        text += &formula[copied..old.first.bytes.start];
        text += &new.first.written();
        if old.first != old.last {
            text += &formula[old.first.bytes.end..old.last.bytes.start];
            text += &new.last.written();
        } else if new.first != new.last {
            text += if syntax == Syntax::Excel { ":" } else { ":." };
            text += &new.last.written();
        }
        copied = old.last.bytes.end;
    }
    text + &formula[copied..]
}

/// The formula as it reads when it has been copied from one cell to another.
pub(super) fn copied(formula: &str, syntax: Syntax, from: Address, to: Address) -> String {
    with_references(formula, syntax, |reference| reference.copy(from, to))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_moves_only_what_is_a_loose_reference() {
        let one_on = Address { row: 1, column: 1 };
        for (syntax, formula, expected) in [
            (Syntax::Excel, "A1+$A1+A$1+$A$1", "B2+$A2+B$1+$A$1"),
            (
                Syntax::Excel,
                "LOG10(A1)&\"A1\"&1E3",
                "LOG10(B2)&\"A1\"&1E3",
            ),
            (
                Syntax::Excel,
                "SUM('It''s A1'!A1:B2,Q1!C:C,2:3)",
                "SUM('It''s A1'!B2:C3,Q1!D:D,3:4)",
            ),
            (
                Syntax::Excel,
                "T[[#This Row],[A1]]*Rate",
                "T[[#This Row],[A1]]*Rate",
            ),
            (
                Syntax::Open,
                "=[.A1]+SUM([$'a.b'.A1:.$B2])",
                "=[.B2]+SUM([$'a.b'.B2:.$B3])",
            ),
            (
                Syntax::OpenAddresses,
                "A1.A1:A1.B2 'x y'.C3",
                "A1.B2:A1.C3 'x y'.D4",
            ),
        ] {
            assert_eq!(
                copied(formula, syntax, Address::default(), one_on),
                expected
            );
        }
    }
}

//! Puts numbers of things into words.

/// A number with its noun, which takes an `s` in the plural.
pub(super) fn counted(count: usize, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}

/// Such as `3 cards (7 copies)`, from each card's number of copies. The copies are left out if they are as many.
pub(super) fn cards_and_copies(copies_of_each: impl Iterator<Item = u32>) -> String {
    let mut count = 0;
    let mut total = 0;
    for copies in copies_of_each {
        count += 1;
        total += copies as usize;
    }
    let cards = counted(count, "card");
    if total == count {
        cards
    } else if total == 1 {
        format!("{cards} (1 copy)")
    } else {
        format!("{cards} ({total} copies)")
    }
}

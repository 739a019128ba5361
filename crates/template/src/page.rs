//! What a template reads as `continuation`.

use minijinja::Value;

/// Each line has a language's code and its three marks, parted by `|`.
const MARKS_FILE: &str = include_str!("../../../assets/words/continued.txt");

/// Where the faces after a card's first one go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    /// On its back, and then on both sides of further cards.
    BothSides,
    /// On both sides of further cards, as its back shows something else.
    BackTaken,
    /// Each on the front of a further card.
    OneSided,
}

/// One of the faces that a card is drawn on.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// Faces are counted from 1.
    pub number: usize,
    pub count: usize,
    pub binding: Binding,
}

/// The words that say that a text continues, in one language.
#[derive(Default)]
struct Marks {
    plain: &'static str,
    on_back: &'static str,
    on_next_card: &'static str,
}

impl Page {
    /// The face of a card that has no other.
    pub const ONLY: Self = Self {
        number: 1,
        count: 1,
        binding: Binding::OneSided,
    };

    /// The value of `continuation`, with its words in `language`.
    pub fn value(self, language: &str) -> Value {
        Value::from_pairs([
            ("number", Value::from(self.number)),
            ("count", Value::from(self.count)),
            ("is_first", Value::from(self.number == 1)),
            ("is_last", Value::from(self.number == self.count)),
            ("mark", Value::from(self.mark(language))),
        ])
    }

    /// A line such as "Continued on the back · 1/2". It is empty on a card that has only one face.
    fn mark(self, language: &str) -> String {
        let Self { number, count, .. } = self;
        if count == 1 {
            return String::new();
        }
        let marks = marks_in(language).unwrap_or_default();
        let is_odd = number % 2 == 1;
        let words = match self.binding {
            _ if number == count => marks.plain,
            Binding::OneSided => marks.plain,
            Binding::BothSides if is_odd => marks.on_back,
            Binding::BackTaken if !is_odd => marks.on_back,
            Binding::BothSides | Binding::BackTaken => marks.on_next_card,
        };
        if words.is_empty() {
            format!("… {number}/{count}")
        } else {
            format!("{words} · {number}/{count}")
        }
    }
}

fn marks_in(language: &str) -> Option<Marks> {
    let code = language.split('-').next()?;
    for line in MARKS_FILE.lines() {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        if let [known, plain, on_back, on_next_card] = fields[..]
            && known == code
        {
            return Some(Marks {
                plain,
                on_back,
                on_next_card,
            });
        }
    }
    None
}

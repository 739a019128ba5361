//! A card sorted by what each column does, which is what lets one theme draw any sheet.

use overhand_json::Json;
use overhand_paint::Color;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::in_language;
use overhand_sheet::{Column, Part, is_filler, is_yes, stat_meaning};
use overhand_store::Lookup;
use overhand_template::{Data, Datum, Fields, icons};

use super::choices::{self, Choice};
use super::options::{OptionColumn, option_columns, wrong_columns};
use super::symbols::{stats_need_labels, symbols_of};
use super::{Card, Palette, cost, genre, rarity};
use crate::assets::{Files, is_picture_name};
use crate::deck::Deck;
use crate::messages;

/// A name with more characters than this is a sentence.
const LONGEST_TITLE: usize = 30;

/// Sorts the cards of one deck.
pub struct Parts {
    /// What each column is called on a card.
    labels: Vec<String>,
    /// For each column, the icon that can stand for its label.
    icons: Vec<Option<&'static str>>,
    /// The same, with an icon too for a stat that is called by one's plain name, such as `wood`.
    symbols: Vec<Option<&'static str>>,
    /// Whether the names are whole sentences and all that the cards say, as in a party or quiz game.
    name_is_text: bool,
    /// Whether most cards ask a question.
    asks_questions: bool,
    /// The columns that hold the answers to choose from.
    options: Vec<OptionColumn>,
    /// The positions of the columns that hold wrong answers.
    wrong: Vec<usize>,
    /// Whether the stats' symbols leave something unsaid, so that all the stats need their labels.
    stats_need_labels: bool,
    /// Whether the text on each card's back is its answer.
    has_answers: bool,
    /// Whether the labelled lines are short facts that belong above long rules, as a spell's range does.
    lines_lead: bool,
    /// Whether most cards have so much text that all of them should have smaller type.
    is_wordy: bool,
}

/// A card's name and rules, sorted by which of them leads.
#[derive(Default)]
struct Lead {
    /// The name, unless that is the prompt.
    title: Datum,
    /// The question or the sentence that the card is all about.
    prompt: Datum,
    /// The rules, unless they are the prompt.
    text: Datum,
}

/// One card's cells, to be asked for by their parts.
struct CardCells<'a> {
    card: &'a Card,
    deck: &'a Deck,
    cells: Vec<Datum>,
}

impl Parts {
    /// `labels` may rename a column in `language`.
    pub fn new(deck: &Deck, labels: Option<&Json>, language: &str) -> Self {
        let columns = &deck.table.columns;
        let mut meanings = Vec::new();
        for column in columns {
            meanings.push(if column.part == Part::Stat {
                stat_meaning(&column.header)
            } else {
                None
            });
        }
        let mut icons = Vec::new();
        for meaning in &meanings {
            // One icon cannot tell two stats apart.
            let is_alone = meanings.iter().filter(|other| *other == meaning).count() == 1;
            icons.push(if is_alone { *meaning } else { None });
        }
        let mut sentences = 0;
        for row in 0..deck.table.rows.len() {
            let name = deck.own_text(row, Part::Name).unwrap_or_default();
            if name.chars().count() > LONGEST_TITLE && deck.own_text(row, Part::Rules).is_none() {
                sentences += 1;
            }
        }
        let symbols = symbols_of(columns, &meanings);
        let asks_questions = genre::asks_questions(deck);
        Self {
            options: if asks_questions {
                option_columns(columns)
            } else {
                Vec::new()
            },
            wrong: wrong_columns(columns),
            stats_need_labels: stats_need_labels(columns, &symbols, labels),
            labels: columns
                .iter()
                .map(|column| label_of(column, labels, language))
                .collect(),
            symbols,
            icons,
            name_is_text: sentences * 2 > deck.table.rows.len(),
            asks_questions,
            has_answers: genre::has_answers(deck),
            is_wordy: genre::is_wordy(deck),
            lines_lead: genre::has_facts_and_long_rules(deck),
        }
    }

    /// What templates read as `parts`.
    pub fn of(&self, card: &Card, deck: &Deck, palette: &Palette, files: &Files) -> Fields {
        let cells = CardCells::new(card, deck);
        let color = palette.color_of(deck, card.row).to_string();

        let art = cells.art();
        let has_art = overhand_fetch::is_url(art.text())
            || !art.is_empty() && matches!(files.locate(art.text()), Lookup::Found(_));
        let mut icon = cells.first(Part::Icon);
        let is_icon_drawn =
            !icon.is_empty() && (files.has_icon(icon.text()) || is_picture_name(icon.text()));
        // An icon takes the place of missing art. Beside art it starts the type line, as an emoji always does.
        let mut symbol = String::new();
        if is_icon_drawn && !art.is_empty() {
            // In a line of text, a file that is missing would show as its path.
            if files.has_icon(icon.text()) || matches!(files.locate(icon.text()), Lookup::Found(_))
            {
                symbol = format!("{{icon:{}}}", icon.text());
            }
        } else if !is_icon_drawn {
            if !is_icon_name(icon.text()) {
                symbol = icon.text().to_owned();
            }
            icon = Datum::default();
        }

        let mut faction = cells.first(Part::Color);
        if is_color_code(faction.text()) {
            faction = Datum::default();
        }
        let kind = spaced(cells.field("type", &[Part::Type]));
        let subtype = spaced(cells.field("subtype", &[Part::Subtype, Part::Type]));
        let type_line = joined(&[kind.clone(), subtype.clone(), faction.clone()], &symbol);

        let rules = cells.field("rules_text", &[Part::Rules, Part::Effects]);
        let flavor = cells.first(Part::Flavor);
        let steps = cells.values(Part::Step);
        let lines = self.lines(&cells);
        let choices = self.choices(&cells);
        let has_text = !(rules.is_empty()
            && steps.is_empty()
            && lines.is_empty()
            && flavor.is_empty()
            && choices.is_empty());

        let mut name = Datum::default();
        if deck.column(Part::Name).is_some() {
            name = card.fields.get("name").cloned().unwrap_or_default();
        }
        let identity = deck.identities.get(card.row);
        let key = identity.map_or(&card.id, |identity| &identity.key);
        let seed = deck.own_text(card.row, Part::Name).unwrap_or(key);
        let number = identity
            .map_or(card.row, |identity| identity.position)
            .saturating_add(1);
        let mut about = Vec::new();
        for part in [Part::Name, Part::Subtype, Part::Type, Part::Color] {
            about.push(Datum::from(
                deck.own_text(card.row, part).unwrap_or_default(),
            ));
        }
        let own_color = palette.own_color_of(deck, card.row).to_string();
        let stand_in = identity.and_then(|identity| identity.stand_in.as_ref());
        // A picture of "le chien" would give its answer away.
        let may_betray_answer = !name.is_empty() && !self.answer(&cells).is_empty();
        let emblem = stand_in
            .and_then(|given| given.icon.as_deref())
            .filter(|_| !may_betray_answer);
        let variation = stand_in.map(|given| given.number.to_string());
        let lead = self.lead(&name, &rules);
        Fields::from_iter([
            ("title", lead.title),
            ("prompt", lead.prompt),
            ("text", lead.text),
            ("options", self.options(&cells, &choices).into()),
            ("details", self.details(&cells).into()),
            ("answer", self.lettered_answer(&cells, &choices)),
            ("explanations", self.explanations(&cells, &choices).into()),
            ("is_wordy", Data::Flag(self.is_wordy).into()),
            ("lines_lead", Data::Flag(self.lines_lead).into()),
            ("rarity", cells.rarity()),
            ("card_color", own_color.as_str().into()),
            ("emblem", emblem.unwrap_or_default().into()),
            ("variation", variation.unwrap_or_default().as_str().into()),
            ("name", name),
            ("type", kind),
            ("subtype", subtype),
            ("faction", faction),
            ("type_line", type_line),
            ("cost", cells.field("cost", &[Part::Cost])),
            ("costs", costs(cells.first(Part::Cost).text()).into()),
            ("rules", rules),
            ("steps", steps.into()),
            ("lines", lines.into()),
            ("flavor", flavor),
            ("name_is_text", Data::Flag(self.name_is_text).into()),
            ("has_text", Data::Flag(has_text).into()),
            ("stats", self.stats(&cells, &color).into()),
            ("tags", self.tags(&cells).into()),
            ("footer", joined(&cells.values(Part::Footer), "")),
            ("color", color.as_str().into()),
            ("has_art", Data::Flag(has_art).into()),
            ("art", art),
            ("focus", cells.first(Part::Focus)),
            ("zoom", cells.first(Part::Zoom)),
            ("icon", icon),
            ("seed", seed.into()),
            ("about", about.into()),
            ("number", number.to_string().as_str().into()),
        ])
    }

    /// All of a card's answers as one text for its back: the first, and then each other one after its label.
    pub fn answers(&self, card: &Card, deck: &Deck) -> Option<Datum> {
        deck.column(Part::Answer)?;
        let cells = CardCells::new(card, deck);
        let mut answers = self.right_answer_first(&cells).into_iter();
        let (_, first) = answers.next()?;
        let mut text = first.text().to_owned();
        for (column, cell) in answers {
            text += &format!("\n<b>{}:</b> {}", self.labels[column], cell.text());
        }
        Some(Datum {
            place: first.place.clone(),
            ..text.as_str().into()
        })
    }

    /// Whether a card has an answer for its back.
    pub fn has_answer(&self, card: &Card, deck: &Deck) -> bool {
        !self.answer(&CardCells::new(card, deck)).is_empty()
    }

    /// A card's answers, each with the position of its column. The wrong ones come last.
    fn right_answer_first<'c>(&self, cells: &'c CardCells<'_>) -> Vec<(usize, &'c Datum)> {
        let mut answers: Vec<_> = cells.filled(Part::Answer).collect();
        answers.sort_by_key(|(at, _)| self.wrong.contains(at));
        answers
    }

    fn answer(&self, cells: &CardCells<'_>) -> Datum {
        match self.right_answer_first(cells).first() {
            Some((_, answer)) => (*answer).clone(),
            None if self.has_answers => cells.first(Part::Back),
            None => Datum::default(),
        }
    }

    /// The answer, after its letter if it is one of several choices.
    fn lettered_answer(&self, cells: &CardCells<'_>, choices: &[Choice]) -> Datum {
        let answer = self.answer(cells);
        match choices.iter().find(|choice| choice.is_right) {
            Some(Choice { letter, text, .. }) => Datum {
                place: answer.place,
                ..format!("{letter}: {text}").as_str().into()
            },
            None => answer,
        }
    }

    /// The answers after the first, but for those that are choices on the front.
    fn explanations(&self, cells: &CardCells<'_>, choices: &[Choice]) -> Vec<Datum> {
        let mut explanations = Vec::new();
        for (at, cell) in self.right_answer_first(cells).into_iter().skip(1) {
            if choices.is_empty() || !self.wrong.contains(&at) {
                explanations.push(self.labelled(at, cell));
            }
        }
        explanations
    }

    /// A card's right answer among its wrong ones. There are none if its front has a list already.
    fn choices(&self, cells: &CardCells<'_>) -> Vec<Choice> {
        let has_list = !self.options.is_empty() || cells.deck.column(Part::Step).is_some();
        if self.wrong.is_empty() || has_list {
            return Vec::new();
        }
        let mut right = None;
        let mut wrong = Vec::new();
        for (at, cell) in cells.filled(Part::Answer) {
            if self.wrong.contains(&at) {
                wrong.push(cell.text());
            } else if right.is_none() {
                right = Some(cell.text());
            }
        }
        let Some(right) = right else {
            return Vec::new();
        };
        if let ([_], [cell]) = (&self.wrong[..], &wrong[..]) {
            wrong = choices::listed(cell, right);
        }
        let question = cells.first(Part::Name).text().to_owned() + cells.first(Part::Rules).text();
        choices::mixed(&question, right, &wrong)
    }

    fn labelled(&self, column: usize, cell: &Datum) -> Datum {
        let label = if repeats_label(cell.text(), &self.labels[column]) {
            Datum::default()
        } else {
            self.label(column)
        };
        Fields::from_iter([("label", label), ("value", cell.clone())]).into()
    }

    fn lead(&self, name: &Datum, rules: &Datum) -> Lead {
        let is_quiz = self.asks_questions || self.has_answers;
        let name_asks = is_quiz && (rules.is_empty() || name.text().ends_with(['?', '？', '؟']));
        if self.name_is_text || name_asks {
            Lead {
                prompt: name.clone(),
                text: rules.clone(),
                ..Lead::default()
            }
        } else if is_quiz || name.is_empty() {
            Lead {
                title: name.clone(),
                prompt: rules.clone(),
                ..Lead::default()
            }
        } else {
            Lead {
                title: name.clone(),
                text: rules.clone(),
                ..Lead::default()
            }
        }
    }

    fn options(&self, cells: &CardCells<'_>, choices: &[Choice]) -> Vec<Datum> {
        let mut options = Vec::new();

        for Choice { letter, text, .. } in choices {
            let fields = [
                ("letter", letter.as_str().into()),
                ("text", text.as_str().into()),
            ];
            options.push(Fields::from_iter(fields).into());
        }
        for OptionColumn { at, letter } in &self.options {
            if let Some(cell) = cells.cells.get(*at)
                && !is_filler(cell.text())
            {
                let fields = [("letter", letter.as_str().into()), ("text", cell.clone())];
                options.push(Fields::from_iter(fields).into());
            }
        }
        options
    }

    /// The labelled lines that are not options.
    fn details(&self, cells: &CardCells<'_>) -> Vec<Datum> {
        let mut details = Vec::new();
        for (at, cell) in cells.filled(Part::Line) {
            if self.options.iter().all(|option| option.at != at) {
                details.push(self.labelled(at, cell));
            }
        }
        details
    }

    fn label(&self, column: usize) -> Datum {
        Datum::from(&*self.labels[column])
    }

    fn lines(&self, cells: &CardCells<'_>) -> Vec<Datum> {
        let lines = cells.filled(Part::Line);
        lines.map(|(at, cell)| self.labelled(at, cell)).collect()
    }

    /// A stat has the colour of its icon's disc, or else the card's.
    fn stats(&self, cells: &CardCells<'_>, card_color: &str) -> Vec<Datum> {
        let mut stats = Vec::new();
        for (column, cell) in cells.filled(Part::Stat) {
            let icon = self.icons[column];
            let disc = icon
                .and_then(|name| icons::find(name)?.disc)
                .map(|disc| disc.to_string());
            let symbol = self.symbols[column];

            let stat = Fields::from_iter([
                ("symbol", symbol.unwrap_or_default().into()),
                ("needs_label", Data::Flag(self.stats_need_labels).into()),
                ("label", self.label(column)),
                ("value", cell.clone()),
                ("icon", icon.unwrap_or_default().into()),
                ("color", disc.as_deref().unwrap_or(card_color).into()),
            ]);
            stats.push(stat.into());
        }
        stats
    }

    fn tags(&self, cells: &CardCells<'_>) -> Vec<Datum> {
        let mut tags = Vec::new();
        for (column, cell) in cells.filled(Part::Tag) {
            if is_yes(cell.text()) {
                tags.push(self.label(column));
            }
        }
        tags
    }
}

impl<'a> CardCells<'a> {
    /// Takes each cell as text, though a JSON card may hold a list in one.
    fn new(card: &'a Card, deck: &'a Deck) -> Self {
        let mut cells = Vec::new();
        if let Some(Data::Map(attributes)) = card.fields.get("attributes").map(|datum| &datum.data)
        {
            cells.reserve(deck.table.columns.len());
            for ((_, datum), cell) in attributes.iter().zip(&deck.table.rows[card.row].cells) {
                cells.push(match datum.data {
                    Data::Text(_) | Data::Empty => datum.clone(),
                    _ => Datum {
                        place: datum.place.clone(),
                        ..cell.text.clone().into()
                    },
                });
            }
        }
        Self { card, deck, cells }
    }

    /// The cells that play a part and say something, each with the position of its column.
    fn filled(&self, part: Part) -> impl Iterator<Item = (usize, &Datum)> {
        let columns = &self.deck.table.columns;
        let cells = self.cells.iter().enumerate();
        cells.filter(move |(at, cell)| columns[*at].part == part && !is_filler(cell.text()))
    }

    fn values(&self, part: Part) -> Vec<Datum> {
        self.filled(part).map(|(_, cell)| cell.clone()).collect()
    }

    fn first(&self, part: Part) -> Datum {
        match self.filled(part).next() {
            Some((_, cell)) => cell.clone(),
            None => Datum::default(),
        }
    }

    /// One of the card's fields, if a column plays one of these parts. Having a part's name does not put a column on
    /// the card.
    fn field(&self, key: &str, parts: &[Part]) -> Datum {
        let is_played = parts.iter().any(|part| self.deck.column(*part).is_some());
        match self.card.fields.get(key) {
            Some(datum) if is_played && !is_filler(datum.text()) => datum.clone(),
            _ => Datum::default(),
        }
    }

    /// The rank of the first piece of small print that names a rarity.
    fn rarity(&self) -> Datum {
        let row = &self.deck.table.rows[self.card.row];
        for (at, cell) in self.filled(Part::Footer) {
            let header = &self.deck.table.columns[at].header;
            if let Some(rank) = rarity::rank(header, &row.cells[at].text) {
                return Datum {
                    place: cell.place.clone(),
                    ..rank.into()
                };
            }
        }
        Datum::default()
    }

    /// The Art cell, or else the picture that the card has by its name.
    fn art(&self) -> Datum {
        let cell = self.first(Part::Art);
        if !cell.is_empty() {
            return cell;
        }
        match self.card.fields.get("art") {
            Some(art) if is_picture_name(art.text()) => art.clone(),
            _ => Datum::default(),
        }
    }
}

fn label_of(column: &Column, labels: Option<&Json>, language: &str) -> String {
    if let Some(texts) = labels.and_then(|labels| labels.get(&column.key))
        && let Ok(label) = in_language(texts, language).unwrap_or(texts).string()
    {
        return label.to_owned();
    }
    column.label.clone()
}

/// Whether a value is its own label and a number, as `Level 1` is under `Level`.
fn repeats_label(value: &str, label: &str) -> bool {
    let Some((start, rest)) = value.split_at_checked(label.len()) else {
        return false;
    };
    start.to_lowercase() == label.to_lowercase() && rest.trim_start().starts_with(char::is_numeric)
}

/// The amount and the resource of each item of a cost in several resources.
fn costs(text: &str) -> Vec<Datum> {
    let mut costs = Vec::new();
    for amount in cost::amounts(text).unwrap_or_default() {
        let fields = [
            ("amount", amount.number.into()),
            ("resource", amount.resource.into()),
        ];
        costs.push(Fields::from_iter(fields).into());
    }
    costs
}

/// Whether an Icon cell is meant for the name of an icon, rather than being a symbol such as an emoji or `II`.
fn is_icon_name(text: &str) -> bool {
    text.chars().filter(char::is_ascii_lowercase).count() >= 3
}

/// A warning for each cell of the Icon column that names no icon. A theme leaves it off the card.
pub(crate) fn unknown_icons(deck: &Deck, files: &Files) -> Vec<Problem> {
    let mut problems = Vec::new();
    let Some(at) = deck.column(Part::Icon) else {
        return problems;
    };
    for row in &deck.table.rows {
        let cell = &row.cells[at];
        let name = &*cell.text;
        if is_icon_name(name) && !is_filler(name) && !files.has_icon(name) && !is_picture_name(name)
        {
            let problem = Problem::warning(Kind::MissingIcon, messages::no_icon(name))
                .hint(messages::find_an_icon())
                .at(deck.table.place_of(cell));
            problems.push(problem);
        }
    }
    problems
}

/// Whether a Color cell holds a code such as `#aa3300`, which colours the card but is not printed on it.
fn is_color_code(text: &str) -> bool {
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit() || letter == '#');
    let is_bare_hex = text.len() == 6 && text.chars().all(|letter| letter.is_ascii_hexdigit());
    (has_digit || is_bare_hex) && Color::parse(text).is_some()
}

/// The text with spaces for underscores, so that `resource_card` is printed as "resource card".
fn spaced(datum: Datum) -> Datum {
    Datum {
        data: Datum::from(datum.text().replace('_', " ").trim()).data,
        place: datum.place,
    }
}

/// `first`, and then the different texts with dots between. Its place is that of the longest.
fn joined(data: &[Datum], first: &str) -> Datum {
    let mut texts: Vec<&str> = Vec::new();
    for text in data.iter().map(Datum::text) {
        if !text.is_empty()
            && texts
                .iter()
                .all(|known| known.to_lowercase() != text.to_lowercase())
        {
            texts.push(text);
        }
    }
    let longest = data.iter().max_by_key(|datum| datum.text().len());
    Datum {
        place: longest.and_then(|datum| datum.place.clone()),
        ..format!("{first} {}", texts.join(" · ")).trim().into()
    }
}

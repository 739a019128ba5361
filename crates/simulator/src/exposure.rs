//! Which cards each seat got by chance during one game, set against those that it could expect to get.
//!
//! Whenever chance gives a seat one of several cards, the card that came is credited with 1, and each card that could
//! have come is debited with its chance. A card's credit averages zero however the game has gone so far. So a seat that
//! draws more, because it leads or the game is long, makes no card look better.

use overhand_rules::{Draw, Machine};

/// What chance did with one card in one game.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Odds {
    /// How often it came.
    pub times: u32,
    /// The sum of its chances of coming.
    pub expected: f64,
    /// The variance of `times`.
    pub variance: f64,
}

/// The credits from one kind of chance event. Cards are counted in the order of the kit's faces.
#[derive(Debug, Clone, Default)]
pub(crate) struct Credits {
    /// It is empty until there has been an event.
    pub odds: Vec<Odds>,
    /// For each card in turn, each seat's credit.
    pub by_seat: Vec<f64>,
}

/// How often choices with one card were on offer, and taken.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Uses {
    pub offered: u64,
    pub taken: u64,
}

/// All that one game tells of the cards.
#[derive(Debug, Clone, Default)]
pub(crate) struct Exposure {
    pub drawn: Credits,
    pub picked: Credits,
    /// It is empty until a choice has had a card.
    pub uses: Vec<Uses>,
    /// Whether any seat picked a card from a market, at random or not.
    pub has_market: bool,
}

/// Fills in an [`Exposure`] as a game goes on.
pub(crate) struct Recorder {
    cards: usize,
    seats: usize,
    /// By uid, the number of each card. It is empty until it is needed.
    numbers: Vec<Option<usize>>,
    /// The uids of the cards that were picked. Drawing one of those later is not how the seat came by it.
    picked_uids: Vec<u32>,
    /// For each card, how many copies of it the event at hand has.
    copies: Vec<u32>,
    /// The cards of the event at hand, each once.
    present: Vec<usize>,
    pub exposure: Exposure,
}

impl Recorder {
    pub fn new(cards: usize, seats: usize) -> Self {
        Self {
            cards,
            seats,
            numbers: Vec::new(),
            picked_uids: Vec::new(),
            copies: Vec::new(),
            present: Vec::new(),
            exposure: Exposure::default(),
        }
    }

    /// Records the draws that the game has had since this was last called.
    pub fn note_draws(&mut self, machine: &mut Machine) {
        for Draw {
            seat,
            got,
            mut among,
        } in machine.take_draws()
        {
            if !self.picked_uids.is_empty() {
                if self.picked_uids.contains(&got) {
                    continue;
                }
                among.retain(|uid| !self.picked_uids.contains(uid));
            }
            self.count(machine, &among);
            let mut drawn = std::mem::take(&mut self.exposure.drawn);
            self.credit(&mut drawn, seat, got);
            self.exposure.drawn = drawn;
        }
    }

    /// Records a decision, given the uid of each choice's card and the uid of the one that was taken.
    pub fn note_choice(&mut self, machine: &Machine, seat: usize, offered: &[u32], taken: u32) {
        self.count(machine, offered);
        let taken_card = self.number_of(taken);
        let uses = &mut self.exposure.uses;
        uses.resize(self.cards, Uses::default());
        for card in &self.present {
            uses[*card].offered += 1;
        }
        let Some(card) = taken_card else {
            return;
        };
        uses[card].taken += 1;
        if !machine.is_in_market(taken) {
            return;
        }

        self.exposure.has_market = true;
        if !self.picked_uids.contains(&taken) {
            self.picked_uids.push(taken);
        }
        let mut market = offered.to_vec();
        market.retain(|uid| *uid != 0 && machine.is_in_market(*uid));
        self.count(machine, &market);
        let mut picked = std::mem::take(&mut self.exposure.picked);
        self.credit(&mut picked, seat, taken);
        self.exposure.picked = picked;
    }

    fn number_of(&self, uid: u32) -> Option<usize> {
        *self.numbers.get(uid as usize)?
    }

    /// Makes the cards with these uids the event at hand.
    fn count(&mut self, machine: &Machine, uids: &[u32]) {
        if self.numbers.is_empty() {
            self.numbers = machine.card_numbers();
            self.copies = vec![0; self.cards];
        }
        for card in self.present.drain(..) {
            self.copies[card] = 0;
        }
        for uid in uids {
            if let Some(card) = self.number_of(*uid) {
                if self.copies[card] == 0 {
                    self.present.push(card);
                }
                self.copies[card] += 1;
            }
        }
    }

    /// Credits the card that a seat got in the event at hand. An event with only one kind of card tells nothing.
    fn credit(&self, credits: &mut Credits, seat: usize, got: u32) {
        let Some(got) = self.number_of(got) else {
            return;
        };
        if self.present.len() < 2 {
            return;
        }
        credits.odds.resize(self.cards, Odds::default());
        credits.by_seat.resize(self.cards * self.seats, 0.0);
        let total: u32 = self.present.iter().map(|card| self.copies[*card]).sum();
        for &card in &self.present {
            let chance = f64::from(self.copies[card]) / f64::from(total);
            credits.odds[card].expected += chance;
            credits.odds[card].variance += chance * (1.0 - chance);
            credits.by_seat[card * self.seats + seat] -= chance;
        }
        credits.odds[got].times += 1;
        credits.by_seat[got * self.seats + seat] += 1.0;
    }
}

//! Sorts each request by who may make it and what it changes, and has it carried out.

use overhand_hud::Viewer;
use overhand_hud::view::Press;
use overhand_rules::{Move, Outcome, Point, Refusal, Revealed, Ruling, TokenMove};
use overhand_simulator::Bot;

use super::host::HostRequest;
use super::talk::Talk;
use super::{Errand, Table};
use crate::protocol::{Message, Request};

/// A request, grouped by the way in which the table handles it.
enum Command {
    Talk(Talk),
    Press(Press),
    Choose {
        offer: u64,
        number: usize,
    },
    PlayAgain,
    SeatBot {
        seat: String,
        bot: Option<Bot>,
    },
    Host(HostRequest),
    Cards(Move),
    Discard {
        cards: Vec<String>,
        piles: Vec<String>,
    },
    Tokens(TokenMove),
    EndLook,
    SortHand,
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        match request {
            Request::Name { name } => Self::Talk(Talk::Name(name)),
            Request::Chat { text } => Self::Talk(Talk::Chat(text)),
            Request::Note { card, key, text } => Self::Talk(Talk::Note {
                handle: card,
                key,
                text,
            }),
            Request::Pointer { x, y } => Self::Talk(Talk::Pointer(Point { x, y })),
            Request::Ping { x, y } => Self::Talk(Talk::Ping(Point { x, y })),
            Request::Press(press) => Self::Press(press),
            Request::Choose { offer, number } => Self::Choose { offer, number },
            Request::PlayAgain => Self::PlayAgain,
            Request::SeatBot { seat, bot } => Self::SeatBot { seat, bot },

            Request::Move { cards, to, side } => Self::Cards(Move::Carry { cards, to, side }),
            Request::Take {
                pile,
                count,
                to,
                side,
            } => Self::Cards(Move::Take {
                pile,
                count,
                to,
                side,
            }),
            Request::UntapAll => Self::Cards(Move::UntapAll),
            Request::Mulligan => Self::Cards(Move::Mulligan),
            Request::Copy { card, count } => Self::Cards(Move::Copy { card, count }),
            Request::Slide { piles, x, y } => Self::Cards(Move::Slide {
                piles,
                by: Point { x, y },
            }),
            Request::Draw { pile, count } => Self::Cards(Move::Draw { pile, count }),
            Request::Deal { pile, count } => Self::Cards(Move::Deal { pile, count }),
            Request::Shuffle { pile } => Self::Cards(Move::Shuffle(pile)),
            Request::Cut { pile } => Self::Cards(Move::Cut(pile)),
            Request::Recall { pile } => Self::Cards(Move::Recall(pile)),
            Request::Flip { cards } => Self::Cards(Move::Flip(cards)),
            Request::FlipPile { pile } => Self::Cards(Move::FlipPile(pile)),
            Request::Transform { cards } => Self::Cards(Move::Transform(cards)),
            Request::Turn { cards, quarters } => Self::Cards(Move::Turn { cards, quarters }),
            Request::Count { card, name, by } => Self::Cards(Move::Count { card, name, by }),
            Request::Search { pile } => Self::Cards(Move::Search(pile)),
            Request::Peek { pile, count } => Self::Cards(Move::Peek { pile, count }),
            Request::PeekCard { card } => Self::Cards(Move::PeekCard(card)),
            Request::Reveal { cards, seat } => Self::Cards(Move::Reveal { cards, seat }),
            Request::Discard { cards, piles } => Self::Discard { cards, piles },
            Request::EndLook => Self::EndLook,
            Request::SortHand => Self::SortHand,

            Request::AddToken {
                kind,
                x,
                y,
                label,
                color,
                value,
            } => Self::Tokens(TokenMove::Add {
                kind,
                place: Point { x, y },
                label,
                color,
                value,
            }),
            Request::MoveToken { token, x, y } => Self::Tokens(TokenMove::Move {
                token,
                to: Point { x, y },
            }),
            Request::CountToken { token, by } => Self::Tokens(TokenMove::Count { token, by }),
            Request::RollToken { token } => Self::Tokens(TokenMove::Roll(token)),
            Request::RemoveToken { token } => Self::Tokens(TokenMove::Remove(token)),
            Request::Roll { count, sides } => Self::Tokens(TokenMove::RollDice { count, sides }),

            Request::Sit { seat } => Self::Host(HostRequest::Sit(seat)),
            Request::ShowStep { step } => Self::Host(HostRequest::ShowStep(step)),
            Request::Undo => Self::Host(HostRequest::Undo),
            Request::RenewLink { seat } => Self::Host(HostRequest::RenewLink(seat)),
            Request::Restart => Self::Host(HostRequest::Restart),
            Request::Save { name } => Self::Host(HostRequest::Save(name)),
            Request::Load { name } => Self::Host(HostRequest::Load(name)),
        }
    }
}

impl Table {
    /// Does what a connection asks, or tells it why not. If only the server can do it, the errand is given back.
    pub fn request(&mut self, id: u64, request: Request) -> Option<Errand> {
        let viewer = self.connections.viewer(id, &self.referee.board.kit.setup)?;
        let outcome = self.carry_out(id, &viewer, request.into());
        self.follow_rules();
        match outcome {
            Ok(errand) => errand,
            Err(reason) => {
                self.refuse(id, reason, None);
                None
            }
        }
    }

    /// Refuses what would change a simulated game, or break the rules of a game that has them.
    fn check_game_allows(&self, viewer: &Viewer, command: &Command) -> Outcome<()> {
        let only_watches = matches!(
            command,
            Command::Talk(Talk::Pointer(_) | Talk::Ping(_) | Talk::Name(_))
                | Command::Host(HostRequest::ShowStep(_))
        );
        if self.replay.is_some() && !only_watches {
            return Err(Refusal::OnlyWatching);
        }
        let is_free_move = match command {
            Command::Cards(wanted) => !self.only_arranges_hand(viewer, wanted),
            Command::Tokens(wanted) => !matches!(wanted, TokenMove::RollDice { .. }),
            Command::Discard { .. } => true,
            _ => false,
        };
        if self.referee.has_rules() && is_free_move {
            return Err(Refusal::OnlyChoices);
        }
        Ok(())
    }

    fn carry_out(&mut self, id: u64, viewer: &Viewer, command: Command) -> Outcome<Option<Errand>> {
        let is_open_to_spectators = matches!(command, Command::Talk(_) | Command::Press(_));
        if viewer.is_spectator() && !is_open_to_spectators {
            return Err(Refusal::NotAllowed);
        }
        self.check_game_allows(viewer, &command)?;
        match command {
            Command::Choose { offer, number } => self.choose(viewer, offer, number)?,
            Command::PlayAgain => self.play_again(viewer)?,
            Command::SeatBot { seat, bot } => self.seat_bot(viewer, seat, bot)?,
            Command::Host(request) => return self.manage(viewer, request),
            Command::Talk(talk) => self.talk(id, viewer, talk)?,
            Command::Press(press) => {
                self.undoably(viewer, |table| table.referee.press(viewer, &press))?
            }
            Command::Cards(wanted) => {
                self.undoably(viewer, |table| table.move_cards(id, viewer, &wanted))?
            }
            Command::Discard { cards, piles } => {
                self.undoably(viewer, |table| table.discard(id, viewer, &cards, &piles))?
            }
            Command::Tokens(wanted) => {
                self.undoably(viewer, |table| table.referee.use_token(viewer, &wanted))?
            }
            Command::EndLook => self.referee.board.end_look(viewer),
            Command::SortHand => {
                let seat = viewer.seat.as_ref().ok_or(Refusal::NotAllowed)?;
                self.referee.board.sort_hand(seat);
                self.referee.renew_choices();
            }
        }
        Ok(None)
    }

    /// Makes one move for each discard pile that the cards belong on.
    fn discard(
        &mut self,
        id: u64,
        viewer: &Viewer,
        handles: &[String],
        piles: &[String],
    ) -> Outcome<()> {
        for discard in self.referee.board.discards(viewer, handles, piles)? {
            self.move_cards(id, viewer, &Move::Discard(discard))?;
        }
        Ok(())
    }

    /// A move that a rule refuses is no error here, since the rule may have changed the game, which must be undoable.
    fn move_cards(&mut self, id: u64, viewer: &Viewer, wanted: &Move) -> Outcome<()> {
        match self.referee.make_move(viewer, wanted)? {
            Ruling::Made => {}
            Ruling::Revealed(Revealed { to, cards }) => {
                let name = self.referee.board.name_of(viewer);
                let message = Message::Revealed {
                    seat: viewer.seat.clone(),
                    name,
                    cards,
                };
                self.send(&message, |_, other| {
                    other != viewer && (to.is_none() || other.seat == to)
                });
            }
            Ruling::Forbidden(reason) => self.refuse(id, Refusal::Rule, reason),
            Ruling::BrokenRule => self.refuse(id, Refusal::BrokenScript, None),
        }
        Ok(())
    }
}

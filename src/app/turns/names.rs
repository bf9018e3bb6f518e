//! What the seats are called, and how sentences speak of them.

use crate::app::base::prelude::*;

/// The `who` argument of a message that is about the player. The translations select a variant by this value.
const YOU: &str = "you";

#[derive(Component)]
pub(crate) struct Names {
    by_seat: Vec<Message>,
    you: Option<Seat>,
}

impl Names {
    /// No two seats get the same name. Nobody is "you" in somebody else's game.
    pub(super) fn new(record: &Record, computer: impl Fn(Strategy) -> Message, is_ours: bool) -> Self {
        let seats = || Seat::all(record.players().len());
        let people: Vec<Seat> = seats().filter(|&seat| record.player(seat).is_human()).collect();
        let you = people.first().copied().filter(|_| people.len() == 1 && is_ours);
        let plain = |seat: Seat| match record.player(seat) {
            Player::Human(name) | Player::Friend(name) if !name.is_empty() => name.into(),
            Player::Human(_) if you == Some(seat) => say!("seat-you"),
            Player::Human(_) | Player::Friend(_) => seat.title(),
            &Player::Computer(strategy) => computer(strategy),
        };
        let distinct = |seat: Seat| {
            let numbered = say!("seat-namesake", name = plain(seat), number = seat.number());
            let is_the_only_computer = record.player(seat).strategy().is_some() && people.len() + 1 == seats().count();
            let others = seats().filter(|&other| other != seat && !is_the_only_computer).map(plain);
            // Whether a typed name is another seat's too depends on the language.
            Message::combined([numbered, plain(seat)].into_iter().chain(others), |names| {
                let has_a_namesake = names[2..].iter().any(|other| other.to_lowercase() == names[1].to_lowercase());
                names[if has_a_namesake || names[1] == YOU { 0 } else { 1 }].clone()
            })
        };
        Self { by_seat: seats().map(distinct).collect(), you }
    }

    pub(crate) fn of(&self, seat: Seat) -> &Message {
        &self.by_seat[seat.index()]
    }

    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    /// The `who` argument for a message about this seat.
    pub(crate) fn who(&self, seat: Seat) -> Message {
        if self.is_you(seat) { YOU.into() } else { self.of(seat).clone() }
    }

    pub(crate) fn whose_turn(&self, seat: Seat) -> Message {
        say!("whose-turn", who = self.who(seat))
    }

    pub(crate) fn outcome(&self, winners: &[Seat]) -> Message {
        match *winners {
            [winner] => say!("outcome-won", who = self.who(winner)),
            _ if winners.len() == self.by_seat.len() => say!("outcome-draw"),
            [_, _, _, _, ..] => say!("outcome-shared-by-many", count = winners.len()),
            _ => say!("outcome-shared", names = list(winners.iter().map(|&seat| self.of(seat).clone()))),
        }
    }
}

/// "Ann, Bo and Cy".
pub(crate) fn list(names: impl Iterator<Item = Message>) -> Message {
    let mut names: Vec<Message> = names.collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { say!("names-joined", first = join(names, say!("list-comma")), second = last) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pips_core::rules::Dicegame;

    fn names(typed: &[&str], is_ours: bool) -> Names {
        let people = typed.iter().map(|name| Player::human(name));
        let players = people.chain([Player::Computer(Dicegame::CLASSIC)]).collect();
        let record = Record::new(Position::Dicegame(Dicegame::new(typed.len() + 1).unwrap()), players, 1).unwrap();
        Names::new(&record, |_| "Computer".into(), is_ours)
    }

    fn seats(names: Names) -> Vec<String> {
        names.by_seat.iter().map(Message::english).collect()
    }

    #[test]
    fn every_seat_gets_a_name_of_its_own() {
        assert_eq!(seats(names(&["Zoë", "zoë", "Computer"], true)), ["Zoë (1)", "zoë (2)", "Computer (3)", "Computer"]);
    }

    #[test]
    fn only_an_empty_name_gives_way_to_the_seat() {
        assert_eq!(seats(names(&["  ", "🎲 Zoë 骰子"], true)), ["Player 1", "🎲 Zoë 骰子", "Computer"]);
    }

    #[test]
    fn somebody_called_you_is_not_taken_for_the_player() {
        assert_eq!(names(&["you", "Bo"], true).outcome(&[Seat::FIRST]).english(), "you (1) won!");
    }

    #[test]
    fn the_sender_of_a_game_is_not_you() {
        assert_eq!(names(&[""], true).whose_turn(Seat::FIRST).english(), "Your turn");
        assert_eq!(names(&[""], false).whose_turn(Seat::FIRST).english(), "Player 1's turn");
        assert_eq!(names(&["Ann"], false).outcome(&[Seat::FIRST]).english(), "Ann won!");
    }
}

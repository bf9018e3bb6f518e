//! What the seats are called, and how sentences speak of them.

use crate::app::base::prelude::*;
use pips_core::rules::Strategy;

/// The `who` argument of a message that is about the player. The translations select a variant by this value.
const YOU: &str = "you";

#[derive(Component)]
pub(crate) struct Names {
    by_seat: Vec<String>,
    you: Option<Seat>,
}

impl Names {
    /// No two seats get the same name. Nobody is "you" in somebody else's game.
    pub(super) fn new(record: &Record, computer: impl Fn(Strategy) -> String, is_ours: bool) -> Self {
        let seats = || Seat::all(record.players().len());
        let people: Vec<Seat> = seats().filter(|&seat| record.player(seat).is_human()).collect();
        let you = people.first().copied().filter(|_| people.len() == 1 && is_ours);
        let plain = |seat: Seat| match record.player(seat) {
            Player::Human(name) | Player::Friend(name) if !name.is_empty() => name.clone(),
            Player::Human(_) if you == Some(seat) => say!("seat-you"),
            Player::Human(_) | Player::Friend(_) => seat.title(),
            &Player::Computer(strategy) => computer(strategy),
        };
        let distinct = |seat: Seat| {
            let name = plain(seat);
            let has_a_namesake =
                seats().any(|other| other != seat && plain(other).to_lowercase() == name.to_lowercase());
            let is_the_only_computer = record.player(seat).strategy().is_some() && people.len() + 1 == seats().count();
            if (has_a_namesake && !is_the_only_computer) || name == YOU {
                say!("seat-namesake", name, number = seat.number())
            } else {
                name
            }
        };
        Self { by_seat: seats().map(distinct).collect(), you }
    }

    pub(crate) fn of(&self, seat: Seat) -> &str {
        &self.by_seat[seat.index()]
    }

    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    /// The `who` argument for a message about this seat.
    pub(crate) fn who(&self, seat: Seat) -> &str {
        if self.is_you(seat) { YOU } else { self.of(seat) }
    }

    pub(crate) fn whose_turn(&self, seat: Seat) -> String {
        say!("whose-turn", who = self.who(seat))
    }

    pub(crate) fn outcome(&self, winners: &[Seat]) -> String {
        match *winners {
            _ if winners.len() == self.by_seat.len() => say!("outcome-draw"),
            [winner] => say!("outcome-won", who = self.who(winner)),
            _ => say!("outcome-shared", names = list(winners.iter().map(|&seat| self.of(seat).to_owned()))),
        }
    }
}

/// "Ann, Bo and Cy".
pub(crate) fn list(names: impl Iterator<Item = String>) -> String {
    let mut names: Vec<String> = names.collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { say!("names-joined", first = names.join(", "), second = last) }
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

    #[test]
    fn every_seat_gets_a_name_of_its_own() {
        assert_eq!(
            names(&["Zoë", "zoë", "Computer"], true).by_seat,
            ["Zoë (1)", "zoë (2)", "Computer (3)", "Computer"]
        );
    }

    #[test]
    fn only_an_empty_name_gives_way_to_the_seat() {
        assert_eq!(names(&["  ", "🎲 Zoë 骰子"], true).by_seat, ["Player 1", "🎲 Zoë 骰子", "Computer"]);
    }

    #[test]
    fn somebody_called_you_is_not_taken_for_the_player() {
        assert_eq!(names(&["you", "Bo"], true).outcome(&[Seat::FIRST]), "you (1) won!");
    }

    #[test]
    fn the_sender_of_a_game_is_not_you() {
        assert_eq!(names(&[""], true).whose_turn(Seat::FIRST), "Your turn");
        assert_eq!(names(&[""], false).whose_turn(Seat::FIRST), "Player 1's turn");
        assert_eq!(names(&["Ann"], false).outcome(&[Seat::FIRST]), "Ann won!");
    }
}

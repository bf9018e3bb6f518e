//! A position, drawn in text.

use super::output::{columns, row};
use pips_core::rules::{Layout, Position, Rules, Seat};

/// Draws the game's name, its board or scores, and who moves or has won. `name` gives the name of each seat's player.
pub(super) fn draw(position: &Position, name: &dyn Fn(Seat) -> String) -> String {
    let (round, table) = match position.layout() {
        Layout::Race { .. } => (None, score_card(position, name, None)),
        Layout::Rounds { round, point, .. } => (Some(round), score_card(position, name, point)),
        Layout::Piles(stones) => (None, piles(stones)),
        Layout::Mancala(board) => (None, mancala(position, board, name)),
    };
    let round = round.map(|round| format!(", round {round}")).unwrap_or_default();
    format!("{}{round}\n\n{table}\n{}\n", position.heading(), status(position, name))
}

fn status(position: &Position, name: &dyn Fn(Seat) -> String) -> String {
    let winners: Vec<String> = position.winners().into_iter().flatten().map(name).collect();
    match (position.turn(), winners.as_slice()) {
        (Some(seat), _) => format!("{} to move.", name(seat)),
        (None, [winner]) => format!("{winner} has won."),
        (None, sharers) => format!("A draw between {}.", sharers.join(" and ")),
    }
}

fn score_card(position: &Position, name: &dyn Fn(Seat) -> String, point: Option<u8>) -> String {
    let line = |seat| {
        let at_stake = match point {
            _ if position.turn() != Some(seat) => String::new(),
            Some(point) => format!("pot {}, point {point}", position.pot()),
            None => format!("pot {}", position.pot()),
        };
        row!["", name(seat), position.score(seat), at_stake]
    };
    columns("<<><", Seat::all(position.seats()).map(line))
}

/// Draws the stones in groups the size of the smaller pile. If they do not fit on a line, shows the division instead.
fn piles(piles: [u16; 2]) -> String {
    const ROOM: usize = 68;
    let (smaller, larger) = (piles[0].min(piles[1]), piles[0].max(piles[1]));
    let group = usize::from(smaller).max(1);
    let grouped = |pile: u16| {
        let stones = vec!["o"; pile.into()];
        stones.chunks(group).map(<[_]>::concat).collect::<Vec<_>>().join(" ")
    };
    let fits = grouped(larger).len() <= ROOM;
    let picture = |pile: u16| match pile {
        _ if smaller == 0 => String::new(),
        _ if fits => grouped(pile),
        _ if pile == smaller => String::new(),
        _ => format!("= {} x {smaller} + {}", pile / smaller, pile % smaller),
    };
    columns("<><", piles.map(|pile| row!["", pile, picture(pile)]))
}

fn mancala(game: &Position, board: [u8; 12], name: &dyn Fn(Seat) -> String) -> String {
    let cells = |counts: [u8; 6]| counts.map(|beans| format!("{beans:3} |")).concat();
    let near = cells(std::array::from_fn(|hole| board[hole]));
    let far = cells(std::array::from_fn(|hole| board[11 - hole]));
    let (right, left) = (game.score(Seat::FIRST), game.score(Seat::SECOND));
    let edge = "+----+----+----+----+----+----+----+----+";
    let lines = [
        format!("        6    5    4    3    2    1   {}", name(Seat::SECOND)),
        edge.to_owned(),
        format!("|    |{far}    |"),
        format!("|{left:3} +----+----+----+----+----+----+{right:3} |"),
        format!("|    |{near}    |"),
        edge.to_owned(),
        format!("        1    2    3    4    5    6   {}", name(Seat::FIRST)),
    ];
    lines.map(|line| format!("  {line}\n")).concat()
}

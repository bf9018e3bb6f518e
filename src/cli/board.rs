//! A position, drawn in text.

use pips_core::rules::{Position, Rules, Seat};
use pips_words::Message;

/// Draws the game's name, its board or scores, and who moves or has won. `name` gives the name of each seat's player.
pub(super) fn draw(position: &Position, name: &dyn Fn(Seat) -> Message) -> String {
    let name = &|seat| name(seat).english();
    let winners: Vec<String> = position.winners().into_iter().flatten().map(name).collect();
    let status = match (position.turn(), winners.as_slice()) {
        (Some(seat), _) => format!("{} to move.", name(seat)),
        (None, [winner]) => format!("{winner} has won."),
        (None, sharers) => format!("A draw between {}.", sharers.join(" and ")),
    };
    format!("{}\n{status}\n", position.diagram(name))
}

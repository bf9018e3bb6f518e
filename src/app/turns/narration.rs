//! What happens, in words: for the line on the table, and for a screen reader.

use super::Match;
use crate::app::prelude::*;
use crate::rules::{Roll, Step};

impl Match {
    pub(in crate::app) fn outcome(&self, winners: &[Seat]) -> String {
        match winners {
            &[winner] => format!("{} won!", self.subject(winner)),
            _ if winners.len() == self.seats().count() => "A draw!".into(),
            _ => winners.iter().map(|&seat| self.subject(seat)).collect::<Vec<_>>().join(" and ") + " won!",
        }
    }
}

pub(super) fn roll(roll: Roll, who: &str) -> String {
    let [first, second] = roll.faces();
    format!("{who} rolled {first} and {second}")
}

pub(super) fn news(happening: Happening, step: &Step, table: &Match) -> Option<String> {
    let who = table.subject(step.seat);
    let whose = |seat| table.whose(seat);
    Some(match happening {
        Happening::PotGrew { pot } => format!("{pot} in the pot"),
        Happening::Banked { pot: 0, .. } => format!("{who} passed"),
        Happening::Banked { pot, .. } => format!("{who} banked {pot}"),
        Happening::Skunked { pot: 0, .. } => format!("{who} got skunked"),
        Happening::Skunked { pot, .. } => format!("{who} got skunked, and lost {pot}"),
        Happening::DoubleSkunked { pot, score, .. } => format!("Double skunk: {who} lost {}", pot + score),
        Happening::PointSet(point) => format!("The point is {point}"),
        Happening::Busted { pot, .. } => format!("{who} rolled the point again, and lost {pot}"),
        Happening::Took { stones, .. } => match step.after {
            Position::Euclid(after) => {
                format!("{who} took {stones}, leaving {} and {}", after.larger(), after.smaller())
            }
            _ => return None,
        },
        Happening::Forced(seat) => format!("{who} forced {} move!", whose(seat)),
        Happening::Lifted { from, beans } => format!("{who} sowed {beans} from hole {}", from.hole()?.number()),
        Happening::Captured { beans, .. } => format!("The last bean fell in an empty hole: {who} captured {beans}"),
        Happening::ExtraMove(seat) => format!("The last bean came home, so it is {} move again", whose(seat)),
        Happening::MoveLimit(_) => "Home again, but two moves a turn is the limit".into(),
        Happening::RowEmptied(seat) => format!("No beans are left in {} row, which ends the game", whose(seat)),
        Happening::Swept { seat, beans } => format!("The beans left over go to {} home: {beans}", whose(seat)),
        Happening::Rolled(_) | Happening::Sowed(_) => return None,
        Happening::RoundBegan(_) | Happening::LastTurn | Happening::Overtime => return None,
    })
}

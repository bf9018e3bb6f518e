//! A rival's portrait, and the choice between faces, for the screens other than the table.

use super::acting::Act;
use crate::app::turns::Rival;
use crate::app::turns::prelude::*;
use pips_online::Reaction;

pub(crate) struct Portrait {
    pub(crate) picture: Picture,
    pub(crate) frame: Frame,
}

impl Portrait {
    /// The portrait of the opponent on this rung of a game's ladder.
    pub(crate) fn on_ladder(kind: Kind, rung: usize, is_pleased: bool, clock: &Clock) -> Self {
        match kind.own_face(rung) {
            Some(picture) => Self { picture, frame: Frame::Looping },
            None => Self::of_animal(rung, is_pleased, clock),
        }
    }

    /// The animal's sprite for an online player's reaction, `seconds` after the reaction began.
    pub(crate) fn reacting(reaction: Reaction, seconds: f64) -> (Picture, Frame) {
        let (rival, act) = match reaction {
            Reaction::Hello => (Rival::Mouse, Act::Moving),
            Reaction::WellPlayed => (Rival::Rabbit, Act::Delighted),
            Reaction::Thinking => (Rival::Owl, Act::Thinking),
            Reaction::Ouch => (Rival::Badger, Act::Dismayed),
            Reaction::Thanks => (Rival::Fox, Act::Delighted),
        };
        (rival.picture(), act.frame_at(seconds))
    }

    pub(crate) fn of_animal(rung: usize, is_pleased: bool, clock: &Clock) -> Self {
        let (rival, act) = (Rival::ALL[rung], if is_pleased { Act::Delighted } else { Act::Idle });
        // Each rung has its own time offset, so that a row of portraits does not blink in unison.
        let seconds = clock.idle_loop().map(|seconds| seconds + rung as f64 * 0.9);
        Self { picture: rival.picture(), frame: act.frame_at(seconds.unwrap_or(0.0)) }
    }
}

/// Draws a row of the faces that play these strategies. Returns the strategy of the one that the player chose.
pub(crate) fn choose_rival(
    gui: &mut Gui,
    kind: Kind,
    current: Option<Strategy>,
    offered: &[Strategy],
) -> Option<Strategy> {
    let (row, mut chosen) = (gui.row(if gui.canvas.tall { 112.0 } else { 150.0 }), None);
    let rung_of = |strategy| kind.game().opponents().rung(strategy).unwrap_or(Rival::ALL.len() / 2);
    // A face stands for every strength that its rival plays, unless that strength has a face of its own here.
    let is_current =
        |face| current.is_some_and(|it| it == face || (!offered.contains(&it) && rung_of(it) == rung_of(face)));
    for (&strategy, cell) in offered.iter().zip(row.columns(offered.len(), 6.0)) {
        let (id, name) = (format!("face_{strategy}"), kind.opponent_with_strength(strategy, false));
        let label = say!("row-spoken", label = say!("rival-choose"), value = name);
        let (spot, is_current) = (gui.spot(cell, Control::new(&id, &label)), is_current(strategy));
        gui.tile(cell, spot, if is_current { Colour::Accent } else { Colour::Edge });
        let mut room = cell.shrink(4.0);
        let title = match kind.computer_name() {
            Some(_) => strategy.title(kind.game()),
            None => kind.opponent_name(strategy, false),
        };
        let style = TextStyle::bold(16.0).colour(if is_current { Colour::Accent } else { Colour::Text });
        let caption = room.cut_bottom(30.0);
        // A name that is too long for a phone is left out, since the row under the faces has it too.
        if gui.fits(caption.size(), &title, style) {
            gui.silent_text(caption, &title, style);
        }
        let Portrait { picture, frame } =
            Portrait::on_ladder(kind, rung_of(strategy), spot.pointer.is_some(), gui.clock);
        gui.faded(if is_current || spot.pointer.is_some() { 1.0 } else { 0.6 }).picture(room, picture, frame);
        chosen = gui.click_if_chosen(spot).then_some(strategy).or(chosen);
    }
    gui.gap(9.0);
    chosen
}

//! Drags on a table of dice: one from the pot sweeps it to the bank, and any other picks the dice up and throws them.

use crate::app::table::advice::Advice;
use crate::app::turns::prelude::*;
use crate::app::ui::Drag;

/// How far the pot must be pulled to be banked, as a share of its width.
const LEAST_SWEEP: f32 = 0.7;
const MOST_SWEPT_CHIPS: u32 = 9;

#[derive(Resource, Default)]
pub(crate) struct Hand {
    /// Where the dice are being held.
    pub(super) holds_at: Option<Pos2>,
    /// How fast the held dice last moved, in sides for each second.
    pub(super) velocity: Vec2,
    /// When they were let go. In a distant game the roll comes a moment later.
    pub(super) released_at: Option<f64>,
}

pub(crate) fn handle_drags(
    mut interface: Interface,
    mut choices: MessageWriter<Choose>,
    mut hand: ResMut<Hand>,
    advice: Res<Advice>,
    table: Single<&Match>,
) {
    let (gui, position) = (interface.screen("hand"), table.position());
    let is_open = table.person_to_move().is_some_and(|seat| position.turn() == Some(seat));
    let may = |choice| is_open && advice.allows(choice) && position.choices().contains(&choice);
    hand.holds_at = None;
    let Some(drag) = gui.drag() else { return };
    let pot = gui.nodes.rect("pot").expand(gui.nodes.rect("die_1").width() * 0.15);
    let is_on_a_die =
        ["die_1", "die_2"].iter().any(|die| gui.nodes.rect(die).scale_from_center(0.7).contains(drag.from));
    if pot.contains(drag.from) && position.pot() > 0 && !is_on_a_die {
        let is_swept = may(Choice::PASS) && !table.is_performing() && sweep_pot(&gui, drag, pot, position.pot());
        choices.write_batch((is_swept && drag.is_released).then_some(Choose::Pressed(Choice::PASS)));
    } else if may(Choice::ROLL) && (is_on_a_die || (drag.has_moved && gui.nodes.rect("table").contains(drag.from))) {
        hand.holds_at = Some(drag.to);
        if drag.is_released {
            hand.released_at = Some(gui.clock.now);
            choices.write(Choose::Pressed(Choice::ROLL));
        }
    }
}

/// Draws chips from the pot to the pointer. Returns whether they have been pulled far enough to be banked.
fn sweep_pot(gui: &Gui, drag: Drag, pot: Rect, points: u32) -> bool {
    let is_swept = drag.from.distance(drag.to) > LEAST_SWEEP * pot.width().min(140.0) && !pot.contains(drag.to);
    let (count, side) = (points.div_ceil(3).clamp(3, MOST_SWEPT_CHIPS) as usize, pot.height() * 0.34);
    for index in 0..count {
        let along = 1.0 - 0.3 * index as f32 / count as f32;
        let centre = drag.from.lerp(drag.to, along) + Vec2::from(scatter(index)) * side * 0.55;
        gui.picture(Rect::from_center_size(centre, Vec2::splat(side)), Picture::PROP_CHIP, Frame::Nth(index));
    }
    if is_swept {
        crate::app::table::widgets::float_gain(gui, drag.to - vec2(0.0, 14.0), points, 0.8);
    }
    is_swept
}

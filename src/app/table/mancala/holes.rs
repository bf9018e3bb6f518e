//! Makes the holes work as buttons, for the mouse, touch and keys.

use super::Mancala;
use super::beans::{HeldBeans, node_name};
use super::preview::{ring, simulate_move, sown_last, threat};
use crate::app::table::Advice;
use crate::app::turns::prelude::*;
use pips_core::rules::{Hole, Pit};

/// Beans that are taken further from their hole than this share of its width go back into it.
const REACH: f32 = 0.2;

#[derive(Default)]
pub(super) struct Pointing {
    /// The hole that was refused, or the other player's that was tapped. On a touch screen it stays previewed until the next move.
    looked_at: Option<Pit>,
    /// The game id, seat and move number of the last turn that `follow_turn` handled.
    turn: Option<(u64, Seat, usize)>,
}

/// The hole that the player is hovering over, holding or has focused, and whether the input is touch.
#[derive(Default)]
pub(super) struct PointedHole {
    pub(super) hole: Option<Pit>,
    pub(super) by_touch: bool,
}

fn holes() -> impl Iterator<Item = (Pit, Hole)> {
    Pit::all().filter_map(|pit| Some((pit, pit.hole()?)))
}

pub(super) fn handle_hole_input<M: Mancala>(
    mut interface: Interface,
    mut choices: MessageWriter<Choose>,
    advice: Res<Advice>,
    table: Single<(&Match, &Names)>,
    mut held: ResMut<HeldBeans>,
    mut pointing: Local<Pointing>,
) -> PointedHole {
    let ((table, names), mut gui) = (*table, interface.screen("holes"));
    let (position, legal) = (table.position(), table.position().choices());
    let mover = table.person_to_move().filter(|_| !table.is_performing());
    let is_playable = |pit: Pit, hole| {
        Some(pit.owner()) == mover && legal.contains(&Choice::from(hole)) && advice.allows(Choice::from(hole))
    };
    for (pit, hole) in holes() {
        draw_number(&gui, (table, &advice), pit, hole, is_playable(pit, hole));
    }
    let (drag, was_held) = (gui.drag(), held.0.take().is_some());
    if table.mode == Mode::Review {
        return default();
    }
    let first_playable = holes().find(|&(pit, hole)| is_playable(pit, hole)).map(|(pit, _)| pit);
    if let Some(seat) = mover.filter(|_| gui.is_active()) {
        pointing.follow_turn(&mut gui, table, seat, first_playable);
    }

    let by_touch = gui.input.device == Device::Touch;
    let (mut under_pointer, mut focused) = (None, None);
    for (pit, hole) in holes() {
        let (node, is_own, playable) = (node_name(pit), Some(pit.owner()) == mover, is_playable(pit, hole));
        let label =
            say!("mancala-hole", name = names.of(pit.owner()), hole = hole.number(), beans = position.beans(pit));
        let label = match playable.then(|| simulate_move::<M>(position, pit)) {
            Some(Ok((_, outlook))) => say!("mancala-hole-outlook", hole = label, outlook),
            _ if sown_last(table).any(|from| from == pit) => say!("mancala-last-move", hole = label),
            _ if let Some((_, threat, _)) =
                threat(position, pit, names).filter(|(.., harms)| *harms && mover.is_some()) =>
            {
                say!("mancala-hole-outlook", hole = label, outlook = threat)
            }
            _ => label,
        };
        let key = is_own.then_some(Action::Digit(hole.number()));
        let control =
            Control { key, first: first_playable == Some(pit), enabled: is_own, ..Control::new(&node, &label) };
        let spot = gui.spot(gui.nodes.rect(&node), control);

        let place = gui.nodes.rect(&node);
        let drag =
            drag.filter(|drag| place.contains(drag.from) && place.expand(REACH * place.width()).contains(drag.to));
        if let Some(drag) = drag.filter(|_| playable) {
            held.0 = Some((pit, drag.to));
            if !was_held && !drag.is_released {
                gui.sounds.play_contact(Sound::LIFT, 1.1, gui.canvas.across(drag.to), 0.3);
            }
        }
        let is_released = drag.is_some_and(|drag| drag.is_released);
        if is_released && !is_own {
            pointing.looked_at = Some(pit);
        } else if (spot.chosen || is_released) && playable {
            pointing.looked_at = None;
            choices.write(Choose::Pressed(hole.into()));
        } else if spot.chosen {
            // If a rule forbids the move, the message line explains why.
            pointing.looked_at = Some(pit);
            gui.focus_on(Some(&node));
            gui.sounds.play(Sound::REFUSE);
        }
        let is_pointed_at = drag.is_some() || spot.pointer.is_some_and(|pointer| place.contains(pointer));
        under_pointer = under_pointer.or(is_pointed_at.then_some(pit));
        if spot.has_focus_ring && table.person_to_move().is_some() {
            focused = Some(pit);
            ring(&gui, pit, Colour::Accent, 3.5);
        }
    }
    PointedHole { hole: under_pointer.or(pointing.looked_at.filter(|_| by_touch)).or(focused), by_touch }
}

/// Draws a hole's number, by which lessons, hints and reviews refer to it. The current player's numbers are drawn as
/// key caps, because they are also keyboard shortcuts.
fn draw_number(gui: &Gui, (table, advice): (&Match, &Advice), pit: Pit, hole: Hole, is_playable: bool) {
    let room_of = |pit: Pit| Some(gui.nodes.rect(&format!("key_{}_{}", pit.owner(), pit.hole()?.number())));
    let Some(mut room) = room_of(pit) else { return };
    // A scene may put both rows' numbers in the same places. Then only the current player's are drawn or, in a review
    // that marks no holes, those of the player who moved last.
    let last_mover =
        table.history().last().map(|step| step.seat).filter(|_| table.mode == Mode::Review && advice.marks.is_none());
    let is_shared = pit.opposite().and_then(room_of).is_some_and(|other| other.intersects(room));
    if is_shared && last_mover.or(table.actor()) != Some(pit.owner()) {
        return;
    }
    // The backing keeps the number legible where it overlaps the board.
    let backing = Rect::from_center_size(room.center(), Vec2::splat(room.width().min(room.height() * 0.6)));
    gui.fill(backing, gui.rounding(backing), Colour::Background);
    let number = hole.number().to_string();
    if Some(pit.owner()) == table.person_to_move() {
        gui.key_cap(&mut room, &number, if is_playable { Colour::Text } else { Colour::Muted });
    } else {
        gui.silent_text(room, &number, TextStyle::bold((room.height() * 0.33).max(13.0)).colour(Colour::Muted));
    }
}

impl Pointing {
    /// At each new turn the focus moves to a hole that can be played, unless it is on one from this game already.
    fn follow_turn(&mut self, gui: &mut Gui, table: &Match, seat: Seat, first_playable: Option<Pit>) {
        let turn = (table.record().id, seat, table.history().len());
        let last = self.turn.replace(turn);
        if last == Some(turn) {
            return;
        }
        self.looked_at = None;
        let is_new_game = last.is_none_or(|(id, ..)| id != table.record().id);
        let is_on_beans = Pit::row(seat).any(|pit| table.position().beans(pit) > 0 && gui.is_focused(&node_name(pit)));
        if is_new_game || !is_on_beans {
            gui.focus_on(first_playable.map(node_name).as_deref());
        }
    }
}

//! A press of the mouse or a finger, followed until it is released. Pieces are picked up with it.

use egui::{Event, PointerButton};

use crate::app::ui::prelude::*;

/// A press that has moved less than this many points is still a tap.
const TAP_REACH: f32 = 14.0;

#[derive(Clone, Copy)]
pub(crate) struct Drag {
    pub(crate) from: Pos2,
    pub(crate) to: Pos2,
    /// Whether it has ever been further from its start than a tap goes.
    pub(crate) has_moved: bool,
    /// True in its last frame. A drag that is interrupted, as by a menu, ends without this.
    pub(crate) is_released: bool,
}

impl Drag {
    fn moved_to(self, to: Pos2) -> Self {
        Self { to, has_moved: self.has_moved || self.from.distance(to) > TAP_REACH, ..self }
    }
}

impl Gui<'_> {
    /// The drag that is under way, if it began while this layer took input. Call it once in every frame.
    pub(crate) fn drag(&self) -> Option<Drag> {
        let (context, key) = (self.ui.ctx(), self.scope.with("drag"));
        let pass = context.cumulative_pass_nr();
        let last = context.data(|data| data.get_temp::<(u64, Drag)>(key));
        let last = last.filter(|&(then, drag)| then + 1 == pass && !drag.is_released).map(|(_, drag)| drag);
        // A slow frame may hold a whole drag, so the events are read one by one.
        let follow = |drag: Option<Drag>, event: &Event| match *event {
            _ if drag.is_some_and(|drag| drag.is_released) => drag,
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => (!self
                .input
                .is_stray_tap())
            .then_some(Drag { from: pos, to: pos, has_moved: false, is_released: false }),
            Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                Some(Drag { is_released: true, ..drag?.moved_to(pos) })
            }
            Event::PointerMoved(pos) => Some(drag?.moved_to(pos)),
            Event::PointerGone => None,
            _ => drag,
        };
        let drag = context.input(|input| input.events.iter().fold(last, follow)).filter(|_| self.is_active())?;
        context.data_mut(|data| data.insert_temp(key, (pass, drag)));
        Some(drag)
    }
}

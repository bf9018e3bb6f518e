//! What screens draw their widgets with: a [`Painter`] that also lays out controls and handles their input.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::ResMut;
use bevy_egui::egui;

use super::focus::Focus;
use super::painter::{Drawing, Layer, Painter};
use crate::app::audio::Sounds;
use crate::app::input::{Action, Input};

/// The system parameter for drawing controls. A system that takes no input uses [`Drawing`].
#[derive(SystemParam)]
pub(crate) struct Interface<'w, 's> {
    drawing: Drawing<'w, 's>,
    input: ResMut<'w, Input>,
    focus: ResMut<'w, Focus>,
    sounds: ResMut<'w, Sounds>,
}

pub(crate) struct Pen<'a> {
    pub(super) painter: Painter<'a>,
    pub(crate) input: &'a mut Input,
    pub(crate) sounds: &'a mut Sounds,
    pub(super) focus: &'a mut Focus,
}

impl Interface<'_, '_> {
    /// `scope` keeps this system's widgets apart from all others.
    pub(crate) fn screen(&mut self, scope: &str) -> Pen<'_> {
        self.pen(Layer::Screen, scope)
    }

    pub(crate) fn cover(&mut self, scope: &str) -> Pen<'_> {
        self.pen(Layer::Cover, scope)
    }

    pub(crate) fn menu(&mut self) -> Pen<'_> {
        self.pen(Layer::Menu, self.drawing.open_menu())
    }

    pub(super) fn pen(&mut self, layer: Layer, scope: impl egui::AsIdSalt) -> Pen<'_> {
        let painter = self.drawing.painter(layer, scope);
        Pen { painter, input: &mut self.input, focus: &mut self.focus, sounds: &mut self.sounds }
    }
}

impl<'a> Deref for Pen<'a> {
    type Target = Painter<'a>;

    fn deref(&self) -> &Painter<'a> {
        &self.painter
    }
}

impl Pen<'_> {
    /// Consumes this frame's press if it is this action and no other layer covers this one.
    pub(crate) fn take(&mut self, action: Action) -> bool {
        self.is_active() && self.input.take(action)
    }

    /// Like [`Painter::faded`], for controls.
    pub(crate) fn dimmed<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.ui.opacity();
        self.painter.ui.multiply_opacity(opacity);
        let drawn = draw(self);
        self.painter.ui.set_opacity(before);
        drawn
    }
}

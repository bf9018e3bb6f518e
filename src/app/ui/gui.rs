//! What screens draw their widgets with: a [`Painter`] that also lays out controls and handles their input.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;

use super::focus::Focus;
use super::painter::Layer;
use crate::app::ui::prelude::*;

/// The system parameter for drawing controls. A system that takes no input uses [`Drawing`].
#[derive(SystemParam)]
pub(crate) struct Interface<'w, 's> {
    drawing: Drawing<'w, 's>,
    input: ResMut<'w, Input>,
    focus: ResMut<'w, Focus>,
    sounds: ResMut<'w, Sounds>,
}

pub(crate) struct Gui<'a> {
    pub(super) painter: Painter<'a>,
    pub(crate) input: &'a mut Input,
    pub(crate) sounds: &'a mut Sounds,
    pub(super) focus: &'a mut Focus,
}

impl Interface<'_, '_> {
    /// `scope` keeps this system's widgets apart from all others.
    pub(crate) fn screen(&mut self, scope: &str) -> Gui<'_> {
        self.gui(Layer::Screen, scope)
    }

    pub(crate) fn cover(&mut self, scope: &str) -> Gui<'_> {
        self.gui(Layer::Cover, scope)
    }

    pub(crate) fn menu(&mut self) -> Gui<'_> {
        self.gui(Layer::Menu, self.drawing.open_menu())
    }

    pub(super) fn gui(&mut self, layer: Layer, scope: impl egui::AsIdSalt) -> Gui<'_> {
        let painter = self.drawing.painter(layer, scope);
        Gui { painter, input: &mut self.input, focus: &mut self.focus, sounds: &mut self.sounds }
    }
}

impl<'a> Deref for Gui<'a> {
    type Target = Painter<'a>;

    fn deref(&self) -> &Painter<'a> {
        &self.painter
    }
}

impl Gui<'_> {
    /// Consumes this frame's press if it is this action and no other layer covers this one.
    pub(crate) fn take(&mut self, action: Action) -> bool {
        self.is_active() && self.input.take(action)
    }

    /// Like [`Painter::faded`], for controls.
    pub(crate) fn with_opacity<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.ui.opacity();
        self.painter.ui.multiply_opacity(opacity);
        let drawn = draw(self);
        self.painter.ui.set_opacity(before);
        drawn
    }
}

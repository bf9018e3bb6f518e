//! Where the player is: a screen, and the menus open over it.

use bevy::ecs::system::SystemParam;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().init_resource::<Trail>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Loading,
    Launcher,
    Setup(Game),
    Table,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    None,
    Pause,
    Rules(Game),
    Resume(Game),
    OfferLesson(Game),
    ConfirmQuit,
    ConfirmReplace,
    ConfirmPass,
    ConfirmResetRecords,
    ConfirmResetHighScores,
    Settings,
    Keys,
    Packs,
    AddPack,
    Records,
    Paste,
    Lab,
    About,
}

/// The open menus, from the first to the one on top.
#[derive(Resource, Default)]
pub(super) struct Trail(Vec<Menu>);

impl Trail {
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }
}

#[derive(SystemParam)]
pub(super) struct Nav<'w> {
    menu: Res<'w, State<Menu>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_menu: ResMut<'w, NextState<Menu>>,
    trail: ResMut<'w, Trail>,
}

impl Nav<'_> {
    pub(super) fn menu(&self) -> Menu {
        *self.menu.get()
    }

    pub(super) fn go(&mut self, screen: Screen) {
        self.close();
        (*self.next_screen).set_if_neq(screen);
    }

    pub(super) fn open(&mut self, menu: Menu) {
        if self.trail.0.last() != Some(&menu) {
            self.trail.0.push(menu);
            self.show_top();
        }
    }

    pub(super) fn back(&mut self) {
        self.trail.0.pop();
        self.show_top();
    }

    pub(super) fn close(&mut self) {
        self.trail.0.clear();
        self.show_top();
    }

    fn show_top(&mut self) {
        (*self.next_menu).set_if_neq(self.trail.0.last().copied().unwrap_or_default());
    }
}

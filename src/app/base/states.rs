//! Where the player is: a screen, and the menus open over it.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;

use super::schedule::AppSystems;
use pips_core::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().init_resource::<OpenMenus>();
}

/// Adds the systems that draw a screen other than the table. Screens never run together, so they need no order.
pub(crate) fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let draw = draw.in_set(AppSystems::Screens).ambiguous_with(AppSystems::Screens);
    app.add_systems(Update, draw.run_if(in_state(screen)));
}

/// Likewise for a menu.
pub(crate) fn add_menu<M>(app: &mut App, menu: Menu, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, draw.in_set(AppSystems::Menus).ambiguous_with(AppSystems::Menus).run_if(in_state(menu)));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Loading,
    Launcher,
    Setup(Game),
    Table,
    /// The workshop plays a show over an empty table.
    ShowPreview,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    #[default]
    None,
    Pause,
    Rules(Game),
    OfferLesson(Game),
    ConfirmQuit,
    ConfirmReplace,
    ConfirmPass,
    ConfirmChances,
    ConfirmResetRecords,
    ConfirmResetHighScores,
    ConfirmRemovePack,
    ConfirmResign,
    ConfirmClaim,
    ConfirmForget,
    ConfirmMoveSeat,
    Contests,
    Learn,
    Options,
    Settings,
    Language,
    Data,
    UnfinishedImport,
    Names,
    NameList,
    Players,
    Phones,
    ScoreCard,
    Keys,
    Packs,
    PackReport,
    NewPack,
    Workshop,
    WorkshopSlot,
    WorkshopScene,
    Rivals,
    NewCup,
    Cup,
    Puzzles,
    Friends,
    Server,
    Invite,
    Join,
    Lobby,
    ChangeServer,
    Plan,
    Reactions,
    Studies,
    GameList,
    StudyPosition,
    StudyOptions,
    PlayFromStudy,
    ConfirmDeleteStudy,
    Strategy,
    Coach,
    Records,
    Paste,
    Lab,
    About,
}

/// The open menus, from the first to the one on top.
#[derive(Resource, Default)]
pub(crate) struct OpenMenus(Vec<Menu>);

impl OpenMenus {
    pub(crate) fn depth(&self) -> usize {
        self.0.len()
    }
}

#[derive(SystemParam)]
pub(crate) struct Nav<'w> {
    menu: Res<'w, State<Menu>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_menu: ResMut<'w, NextState<Menu>>,
    open_menus: ResMut<'w, OpenMenus>,
}

impl Nav<'_> {
    pub(crate) fn menu(&self) -> Menu {
        *self.menu.get()
    }

    pub(crate) fn go(&mut self, screen: Screen) {
        self.close();
        (*self.next_screen).set_if_neq(screen);
    }

    pub(crate) fn open(&mut self, menu: Menu) {
        if self.open_menus.0.last() != Some(&menu) {
            self.open_menus.0.push(menu);
            self.show_top();
        }
    }

    pub(crate) fn back(&mut self) {
        self.open_menus.0.pop();
        self.show_top();
    }

    pub(crate) fn close(&mut self) {
        self.open_menus.0.clear();
        self.show_top();
    }

    fn show_top(&mut self) {
        (*self.next_menu).set_if_neq(self.open_menus.0.last().copied().unwrap_or_default());
    }
}

//! Gives the browser's Back a step for each screen and menu above the launcher.

use super::page;
use crate::app::base::OpenMenus;
use crate::app::base::prelude::*;
use crate::app::input::Input;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GoBack>();
    app.add_systems(Update, go_back.in_set(AppSystems::ReadInput).ambiguous_with(AppSystems::ReadInput));
    app.add_systems(Update, report_depth.in_set(AppSystems::WritePlatform));
}

#[derive(Message)]
pub(super) struct GoBack;

/// Closes a dialog by simulating its Back key, so that the dialog can tidy up.
fn go_back(mut requests: MessageReader<GoBack>, mut input: ResMut<Input>, mut nav: Nav, clock: Res<Clock>) {
    for _ in requests.read() {
        match nav.menu() {
            Menu::None => nav.go(Screen::Launcher),
            _ => input.press_back(clock.now),
        }
    }
}

fn report_depth(
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    menus: Res<OpenMenus>,
    mut told: Local<usize>,
) {
    let depth = menus.depth() + usize::from(!matches!(screen.get(), Screen::Loading | Screen::Launcher));
    // Menus close a frame before the next screen opens.
    if matches!(*next, NextState::Unchanged) && std::mem::replace(&mut *told, depth) != depth {
        page::set_depth(depth);
    }
}

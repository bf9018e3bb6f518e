//! The order of a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use AppSystems::*;
    let reading = (Tick, ReadStorage, ReadPlatform, ReadInput, CoverScreen).chain();
    let laying_out = (LoadLanguage, LoadPack, FitCanvas, TurnBoard, ChooseScene, Layout, BeginInterface).chain();
    let drawing = (Advise, EarlyKeys, Header, Screens, Remark, Panels, Shows, Result, Menus, Progress, Notices).chain();
    let acting = (MoveFocus, GlobalKeys, Distant, Turns, Teach, Reviews, Awards, Export, Pieces, Rival).chain();
    let handing_over = (Sprites, LoadPictures, EndInterface, WritePlatform, Audio, WriteStorage, Rest).chain();
    app.configure_sets(Update, (reading, laying_out, drawing, acting, handing_over).chain());
}

/// The systems are small, so handing them to threads costs more than it saves.
pub(crate) fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The steps of every frame, in order. What is drawn later lies on top, and what comes earlier is offered a press first.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    Tick,
    ReadStorage,
    /// News from the desktop or the page.
    ReadPlatform,
    ReadInput,
    /// A show or a result takes the input from the screen under it.
    CoverScreen,

    LoadLanguage,
    LoadPack,
    FitCanvas,
    /// A board is turned towards its player.
    TurnBoard,
    /// The tutor makes room for its panel.
    ChooseScene,
    /// The scene's nodes are spawned and placed.
    Layout,
    BeginInterface,

    /// Hints and lessons say which choices the table offers.
    Advise,
    /// For a game that must see a press before anything takes it.
    EarlyKeys,
    Header,
    /// The launcher, a set-up page or a game's table.
    Screens,
    /// A rival's words, over the table.
    Remark,
    /// The tutor's panels, beside a table.
    Panels,
    Shows,
    Result,
    Menus,
    /// Notes on work that goes on in the background.
    Progress,
    /// Toasts, and the fade between screens.
    Notices,

    MoveFocus,
    /// Presses that nothing on screen took.
    GlobalKeys,
    /// Choices go to a server, and its news comes in.
    Distant,
    /// Choices become moves, and moves are performed.
    Turns,
    /// A game explains the rules that have just come into play.
    Teach,
    Reviews,
    Awards,
    Export,
    /// Dice, beans, stones and characters follow the performance.
    Pieces,
    /// The animal who sits opposite follows it too.
    Rival,

    Sprites,
    LoadPictures,
    EndInterface,
    WritePlatform,
    Audio,
    WriteStorage,
    Rest,
}

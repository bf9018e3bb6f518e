//! The order in which the systems run in each frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use AppSystems::*;
    let reading = (Tick, ReadStorage, ReadPlatform, ReadInput, CoverScreen).chain();
    let laying_out = (LoadLanguage, LoadPack, FitCanvas, TurnBoard, ChooseScene, Layout, BeginInterface).chain();
    let drawing = (
        BeginStudy, Advise, EarlyKeys, Header, Screens, Remark, Panels, Study, Shows, Result, Menus, OpenStudy,
        Progress, Notices,
    )
        .chain();
    let acting =
        (MoveFocus, GlobalKeys, Distant, Turns, Teach, Reviews, Awards, Export, Pieces, Sparks, Rival, Tension, Room)
            .chain();
    let handing_over = (Sprites, LoadPictures, EndInterface, WritePlatform, Audio, WriteStorage, Rest).chain();
    app.configure_sets(Update, (reading, laying_out, drawing, acting, handing_over).chain());
}

/// The systems are small, so handing them to threads costs more than it saves.
pub(crate) fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The steps of every frame, in order. Later steps draw on top, and earlier steps get the first chance at a press.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    Tick,
    ReadStorage,
    /// Reads events from the desktop or the web page.
    ReadPlatform,
    ReadInput,
    /// A show or the result panel blocks input to the screen under it.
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

    /// A new match gets the study that it was made for.
    BeginStudy,
    /// Hints and lessons say which choices the table offers.
    Advise,
    /// For a game that must see a press before anything takes it.
    EarlyKeys,
    Header,
    /// The launcher, a set-up page or a game's table.
    Screens,
    /// A rival's remark, drawn over the table.
    Remark,
    /// The tutor's panels, beside a table.
    Panels,
    Study,
    Shows,
    Result,
    Menus,
    /// Games and positions are opened on the study board.
    OpenStudy,
    /// Notes on work that goes on in the background.
    Progress,
    /// Toasts, and the fade between screens.
    Notices,

    MoveFocus,
    /// Handles the presses that no widget consumed.
    GlobalKeys,
    /// Sends choices to a server, and receives its events.
    Distant,
    /// Choices become moves, and moves are animated.
    Turns,
    /// A game explains the rules that have just come into play.
    Teach,
    Reviews,
    Awards,
    Export,
    /// Dice, beans, stones and characters follow the move's animation.
    Pieces,
    Sparks,
    /// The rival's portrait reacts to the move.
    Rival,
    /// Light, music and the camera follow the stakes.
    Tension,
    Room,

    Sprites,
    LoadPictures,
    EndInterface,
    WritePlatform,
    Audio,
    WriteStorage,
    Rest,
}

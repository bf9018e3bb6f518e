//! The table that all mancala games share: beans, holes, the move preview, and the messages about sowing.

mod beans;
mod board;
mod diagram;
mod examples;
mod holes;
mod preview;
mod words;

#[cfg(not(target_family = "wasm"))]
pub(crate) use beans::matches_game_state;
pub(crate) use beans::node_name;
pub(crate) use diagram::Diagram;
pub(crate) use examples::illustrated_move;
pub(crate) use words::{capture_show, cue, describe};

use super::{add_rival, choose_rival, name_fields, person};
use crate::app::turns::AtTable;
use crate::app::turns::prelude::*;
use pips_core::rules::{Pit, RIVALS};

/// A game is close while neither player leads by more beans than this.
const CLOSE_LEAD: u32 = 6;

/// The parts of the table that differ between mancala games.
pub(crate) trait Mancala: 'static {
    const GAME: Game;

    /// The holes that are emptied by a capture whose last bean fell in `landed`.
    fn captured(landed: Pit) -> Vec<Pit>;

    /// The pits to highlight while one of the game's own events is animated.
    fn highlight(happening: &Happening) -> Option<(Vec<Pit>, Colour)>;

    /// Preview text for a move with these happenings, or `None` if the preview should only say where the last bean
    /// lands.
    fn outlook(happenings: &[Happening]) -> Option<Message>;
}

pub(crate) fn add_table<M: Mancala>(app: &mut App) {
    add_rival(app, SceneId::table(M::GAME));
    let beans = beans::add_beans::<M>(app);
    let drawing = (holes::handle_hole_input::<M>.pipe(board::draw_board::<M>), board::draw_controls).chain();
    let systems = (
        turn_board.in_set(AppSystems::TurnBoard),
        drawing.in_set(AppSystems::Screens),
        beans.in_set(AppSystems::Pieces),
    );
    app.add_systems(Update, systems.in_set(AtTable(M::GAME)));
}

/// A scene gives the near row to player 1. A lone person in the second seat gets it instead.
fn turn_board(table: Single<&Match, Added<Match>>, mut scene: ResMut<CurrentScene>) {
    if table.viewpoint() == Seat::SECOND {
        scene.rename = Some(of_other_seat);
    }
}

/// `hole_1_3` becomes `hole_2_3`, and so on for every node that belongs to a seat.
fn of_other_seat(name: &str) -> String {
    let mut parts: Vec<&str> = name.split('_').collect();
    if let ["hole" | "count" | "key" | "home" | "score" | "name", seat @ ("1" | "2"), ..] = &mut parts[..] {
        *seat = if *seat == "1" { "2" } else { "1" };
    }
    parts.join("_")
}

/// The fraction of all the beans that are in the two homes.
pub(crate) fn share_at_home(position: &Position) -> f32 {
    let all: u32 = Pit::all().map(|pit| u32::from(position.beans(pit))).sum();
    (position.score(Seat::FIRST) + position.score(Seat::SECOND)) as f32 / all.max(1) as f32
}

/// From 0 to 1: how near the end is, in a game that either player can still win.
pub(crate) fn stakes(position: &Position) -> f32 {
    let (lead, left) = (lead(position) as f32, f32::from(position.beans_in_play().unwrap_or(0)));
    egui::remap_clamp(share_at_home(position), 0.5..=0.85, 0.0..=1.0) * (1.0 - lead / left.max(1.0)).max(0.0)
}

/// Whether the move puts a close game out of the other player's reach.
pub(crate) fn is_deciding(Step { before, after, .. }: &Step) -> bool {
    let is_settled = |position: &Position| {
        position.turn().is_none() || Some(lead(position)) > position.beans_in_play().map(u32::from)
    };
    lead(before) <= CLOSE_LEAD && !is_settled(before) && is_settled(after)
}

fn lead(position: &Position) -> u32 {
    position.score(Seat::FIRST).abs_diff(position.score(Seat::SECOND))
}

/// Draws the set-up controls for who sits in each seat, where `None` is a human, and for the humans' names.
pub(crate) fn choose_seats(
    gui: &mut Gui,
    kind: Kind,
    (seats, names): (&mut [Option<Strategy>; 2], &mut [String]),
    offered: &[Strategy],
) {
    let computer = seats.iter().rposition(Option::is_some).unwrap_or(1);
    let rivals = (0..RIVALS).map(|rung| kind.game().opponents().rivals[rung].iter().find(|it| offered.contains(it)));
    if let Some(chosen) = choose_rival(gui, kind, seats[computer], &Vec::from_iter(rivals.flatten().copied())) {
        seats[computer] = Some(chosen);
    }
    let players: Vec<_> = [None].into_iter().chain(offered.iter().copied().map(Some)).collect();
    let title = |player: &Option<Strategy>| {
        player.map_or_else(|| say!("a-person"), |level| kind.opponent_with_strength(level, false))
    };
    gui.choice("first", &say!("mancala-moves-first"), &mut seats[0], &players, title);
    gui.choice("second", &say!("mancala-moves-second"), &mut seats[1], &players, title);
    name_fields(gui, names.iter_mut().take(seats.iter().filter(|seat| seat.is_none()).count()));
}

pub(crate) fn seated(settings: &Settings, seats: [Option<Strategy>; 2]) -> Vec<Player> {
    let mut people = (0..).map(|index| person(settings, index));
    seats.into_iter().filter_map(|seat| seat.map(Player::Computer).or_else(|| people.next())).collect()
}

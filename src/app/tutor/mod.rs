//! The tutor: hints, lessons, puzzles, the coach and the review. All games share this code.

mod coach;
mod follow;
mod graph;
mod hints;
mod lesson;
mod move_list;
mod panel;
mod puzzle;
mod puzzle_panel;
mod replay;
mod review_job;
mod review_panel;
mod reviews;
mod tournaments;
mod variation;

pub(crate) use follow::TableMover;
pub(crate) use graph::seats_of_interest;
pub(crate) use move_list::{MoveList, Run, Tile};
pub(crate) use panel::split_canvas;
pub(crate) use puzzle::Puzzle;
pub(crate) use reviews::{Reviews, verdict};
pub(crate) use tournaments::{percent, run_tournament};

use crate::app::base::prelude::*;

/// Asks for the study board.
#[derive(Message)]
pub(crate) enum OpenStudy {
    /// A game, after this many of its moves.
    Game(Box<Record>, usize),
    /// What was pasted or is in a file: games, a position or a link.
    Text(Vec<u8>),
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().add_message::<Puzzle>().add_message::<OpenStudy>();
    add_menu(app, Menu::Coach, coach::draw_objection);
    app.add_systems(OnExit(Menu::Coach), coach::drop_objection);
    app.add_systems(Update, panel::make_room.in_set(AppSystems::ChooseScene));
    let hint = (hints::forget_old_analysis, hints::ask_before_chances, hints::mark_assisted, hints::analyse);
    let advise = (hint.chain(), replay::start, lesson::teach, coach::follow_setting);
    let solve = (puzzle::judge, puzzle_panel::draw).chain().run_if(resource_exists::<puzzle::Solving>);
    app.add_systems(Update, (advise.chain(), solve).chain().in_set(AppSystems::Advise));
    let panels = (hints::draw_chances, review_panel::draw, replay::follow_requests);
    app.add_systems(Update, panels.chain().in_set(AppSystems::Panels));
    let review = (reviews::catch_up.run_if(in_state(Menu::Rivals)), reviews::poll, puzzle::open, coach::judge_choices);
    app.add_systems(Update, review.chain().in_set(AppSystems::Reviews));
}

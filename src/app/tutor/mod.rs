//! The tutor: hints, first lessons, puzzles and the review. All games share this code.

mod graph;
mod hints;
mod lesson;
mod panel;
mod puzzle;
mod puzzle_panel;
mod replay;
mod review_panel;
mod reviews;
mod tournaments;
mod variation;

pub(crate) use graph::seats_of_interest;
pub(crate) use puzzle::Puzzle;
pub(crate) use reviews::{Reviews, complete_review, verdict};
pub(crate) use tournaments::{percent, run_tournament};

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().add_message::<Puzzle>();
    app.add_systems(Update, panel::make_room.in_set(AppSystems::ChooseScene));
    let hint = (hints::forget_old_analysis, hints::ask_before_chances, hints::mark_assisted, hints::analyse);
    let advise = (hint.chain(), replay::start, lesson::teach);
    let solve = (puzzle::judge, puzzle_panel::draw).chain().run_if(resource_exists::<puzzle::Solving>);
    app.add_systems(Update, (advise.chain(), solve).chain().in_set(AppSystems::Advise));
    let panels = (hints::draw_chances, review_panel::draw, replay::follow_requests);
    app.add_systems(Update, panels.chain().in_set(AppSystems::Panels));
    let review = (reviews::catch_up.run_if(in_state(Menu::Rivals)), reviews::poll, puzzle::open);
    app.add_systems(Update, review.chain().in_set(AppSystems::Reviews));
}

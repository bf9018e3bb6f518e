//! A dialog that lists every problem that the pack checker finds in the active pack.

use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use crate::app::turns::prelude::*;
use pips_packs::Problem;

/// In a browser the check blocks the only thread, so it is delayed this long to let the dialog open first.
const OPENING_SECONDS: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Report::DueAt(0.0));
    app.add_systems(OnEnter(Menu::PackReport), start_over);
    add_menu(app, Menu::PackReport, (start_over.run_if(resource_changed::<ActivePack>), check, draw_report).chain());
}

#[derive(Resource)]
enum Report {
    DueAt(f64),
    Checking(Task<Vec<Problem>>),
    Ready(Vec<Problem>),
}

fn start_over(mut report: ResMut<Report>, clock: Res<Clock>) {
    *report = Report::DueAt(clock.now + OPENING_SECONDS);
}

fn check(mut report: ResMut<Report>, pack: Res<ActivePack>, clock: Res<Clock>) {
    match &mut *report {
        Report::Ready(_) => return,
        Report::DueAt(due) if clock.now < *due => {}
        Report::DueAt(_) => {
            let pack = Arc::clone(&pack);
            *report = Report::Checking(IoTaskPool::get().spawn(async move { pack.check() }));
        }
        Report::Checking(task) => check_ready(task).into_iter().for_each(|found| *report = Report::Ready(found)),
    }
    clock.keep_awake();
}

fn draw_report(mut interface: Interface, mut nav: Nav, report: Res<Report>, pack: Res<ActivePack>) {
    let mut done = false;
    let closed = interface.menu().dialog(pack.name(), 860.0, |gui| {
        match &*report {
            Report::Ready(problems) => {
                gui.paragraph(&say!("pack-report-count", count = problems.len()), TextStyle::BODY);
                for problem in problems {
                    gui.paragraph(&problem.place(), TextStyle::bold(15.0).left().colour(Colour::Accent));
                    gui.paragraph(&problem.advice(), TextStyle::text(16.0).left());
                }
            }
            _ => gui.paragraph(&say!("pack-report-checking"), TextStyle::BODY),
        }
        done = gui.buttons([Button::primary("done", say!("about-done"))]).is_some();
    });
    if closed || done {
        nav.back();
    }
}

//! The list of short lessons in strategy.

use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Strategy, draw_lessons);
}

fn draw_lessons(mut interface: Interface, mut nav: Nav, mut begin: MessageWriter<Begin>, games: Res<Games>) {
    let mut chosen = None;
    let closed = interface.menu().dialog(&say!("strategy-title"), 620.0, |gui| {
        for variant in Variant::all() {
            let lessons = games.get(variant.game()).strategy_lessons(variant);
            if !lessons.is_empty() {
                gui.heading(&variant.title());
            }
            for (index, (title, lesson)) in lessons.into_iter().enumerate() {
                let id = format!("{}_{index}", variant.name());
                gui.start_on(&id);
                chosen = gui.entry(&id, &title, &variant.title()).then_some(lesson).or(chosen.take());
            }
        }
    });
    match chosen.map(|lesson| lesson.begin(Source::Lesson(Menu::Strategy))) {
        Some(lesson) => drop(begin.write_batch(lesson.ok())),
        None if closed => nav.back(),
        None => {}
    }
}

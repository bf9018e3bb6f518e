//! The credits.

use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::About, draw_about);
}

fn draw_about(mut interface: Interface, mut nav: Nav, games: Res<Games>) {
    let mut done = false;
    let closed = interface.menu().dialog(&say!("about-title"), 640.0, |gui| {
        gui.paragraph(&say!("about-thanks"), TextStyle::BODY);
        for kind in games.all() {
            let (original, mut row) = (Variant::from(kind.game()), gui.row(if gui.canvas.tall { 84.0 } else { 68.0 }));
            let picture = row.cut_left(78.0);
            gui.cover_picture(picture, (gui.rounding(picture) * 0.6).into(), Picture::card(kind.game()));
            row.cut_left(14.0);
            gui.text(row.part([0.0, 1.0], [0.0, 0.36]), &original.title(), TextStyle::title(21.0).left());
            gui.text(row.part([0.0, 1.0], [0.36, 1.0]), &kind.credit(), TextStyle::text(16.0).left());
            gui.gap(8.0);
        }
        gui.paragraph(&say!("about-small-print", version = env!("CARGO_PKG_VERSION")), TextStyle::SMALL);
        done = gui.buttons([Button::primary("done", say!("about-done"))]).is_some();
    });
    if closed || done {
        nav.back();
    }
}

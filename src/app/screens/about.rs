//! The credits.

use super::add_menu;
use crate::app::games;
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::About, draw_about);
}

fn draw_about(mut gui: Gui, mut nav: Nav) {
    let mut done = false;
    let closed = gui.menu().dialog("About", 640.0, |pen| {
        pen.paragraph(
            "Four games from the home-computer years, remade with thanks to those who wrote them.",
            Type::BODY,
        );
        for game in Game::ALL {
            let (about, mut row) = (games::about(game), pen.row(68.0));
            let picture = row.cut_left(row.height() * 1.15);
            pen.cover_picture(picture, (pen.rounding(picture) * 0.6).into(), about.card);
            row.cut_left(14.0);
            pen.text(row.part([0.0, 1.0], [0.0, 0.42]), game.title(), Type::title(21.0).left());
            pen.text(row.part([0.0, 1.0], [0.42, 1.0]), about.credit, Type::text(16.0).left());
            pen.gap(8.0);
        }
        let small_print = concat!(
            "Pips & Pebbles ",
            env!("CARGO_PKG_VERSION"),
            ", under the MIT licence. Made with Bevy, egui and Kira. The fonts Fraunces, Nunito, Jersey and VT323 ",
            "are under the SIL Open Font License."
        );
        pen.paragraph(small_print, Type::SMALL);
        done = pen.buttons(&[Button::primary("Done")]).is_some();
    });
    if closed || done {
        nav.back();
    }
}

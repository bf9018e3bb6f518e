//! The strip above a table: the way back, the game's name, and Hint, Rules and Menu.

use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Match, Mode};
use crate::app::tutor::Advice;
use crate::app::ui::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_header.in_set(Beat::Screens));
}

/// A back button, a title and a lesser line. Returns whether the button was chosen.
pub(in crate::app) fn title_bar(pen: &mut Pen, mut room: Rect, [title, subtitle]: [&str; 2], back: Button) -> bool {
    let leaving = pen.button(room.cut_left(room.height()), back);
    room.cut_left(8.0);
    if pen.canvas.tall {
        pen.text(room.part([0.0, 1.0], [0.02, 0.62]), title, Type::title(23.0).left());
        pen.text(room.part([0.0, 1.0], [0.6, 0.96]), subtitle, Type::SMALL);
    } else {
        let taken = pen.text(room, title, Type::title(31.0).left());
        let rest = room.with_min_x(taken.right() + 12.0).translate(vec2(0.0, 3.0));
        pen.text(rest, subtitle, Type::text(17.0).left().colour(Colour::Muted));
    }
    leaving
}

fn draw_header(mut gui: Gui, mut nav: Nav, mut advice: ResMut<Advice>, table: Single<&Match>) {
    if matches!(table.mode, Mode::Lesson | Mode::Review) {
        return;
    }
    let (mut pen, game) = (gui.screen("header"), table.game());
    let (mut room, tall) = (pen.places.rect("header"), pen.canvas.tall);
    let mut pill = |wide: f32, narrow: f32| {
        let rect = room.cut_right(if tall { narrow } else { wide });
        room.cut_right(if tall { 6.0 } else { 10.0 });
        rect
    };
    let [menu_place, rules_place, hint_place] = [pill(126.0, 50.0), pill(108.0, 58.0), pill(100.0, 52.0)];

    let subtitle = (games::about(game).subtitle)(&table);
    if title_bar(&mut pen, room, [game.title(), &subtitle], Button::icon(Icon::Left, "All games")) {
        nav.go(Screen::Launcher);
    }
    let can_ask = table.person_to_move().is_some();
    if pen.button(hint_place, Button::quiet("Hint").key(Action::Hint).enabled(can_ask)) {
        advice.ask();
    }
    if pen.button(rules_place, Button::quiet("Rules").key(Action::Help)) {
        nav.open(Menu::Rules(game));
    }
    let menu = if tall { Button::icon(Icon::Menu, "Menu") } else { Button::quiet("Menu") };
    if pen.button(menu_place, menu.key(Action::Pause)) || pen.take(Action::Back) {
        nav.open(Menu::Pause);
    }
}

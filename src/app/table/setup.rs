//! The page on which a game is set up.

use bevy::ecs::system::SystemParam;

use super::title_bar;
use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Proposal, Seeds};
use crate::app::ui::Icon;
use crate::rules::RuleError;
use crate::store::Settings;

#[derive(SystemParam)]
pub(in crate::app) struct Setup<'w> {
    gui: Gui<'w>,
    nav: Nav<'w>,
    storage: ResMut<'w, Storage>,
    proposal: ResMut<'w, Proposal>,
    seeds: ResMut<'w, Seeds>,
}

impl Setup<'_> {
    /// `form` edits the remembered options, and says whether they make a game. `new_game` is given a seed.
    pub(in crate::app) fn draw(
        &mut self,
        game: Game,
        form: impl FnOnce(&mut Pen, &mut Settings) -> bool,
        new_game: fn(&Settings, u64) -> Result<Begin, RuleError>,
    ) {
        let (mut pen, mut start, mut is_sound) = (self.gui.screen("setup"), false, true);
        self.storage.change(|settings| {
            start = draw_page(&mut pen, &mut self.nav, game, |pen| is_sound = form(pen, settings));
        });
        if start && is_sound {
            self.proposal.make(new_game(self.storage.settings(), self.seeds.draw()).ok());
        } else if start {
            pen.sounds.play(Sound::Refuse);
        }
    }
}

/// The game's name, with Rules at the right. Returns whether the player wants to go back.
pub(in crate::app) fn setup_header(pen: &mut Pen, nav: &mut Nav, mut room: Rect, game: Game) -> bool {
    let rules = room.cut_right(if pen.canvas.tall { 62.0 } else { 108.0 });
    let back = title_bar(pen, room, [game.title(), "New game"], Button::icon(Icon::Left, "Back").key(Action::Back));
    if pen.button(rules, Button::quiet("Rules").id("help").key(Action::Help)) {
        nav.open(Menu::Rules(game));
    }
    back
}

/// Draws the game's picture, the form and a Start button. Returns whether Start was chosen.
fn draw_page(pen: &mut Pen, nav: &mut Nav, game: Game, form: impl FnOnce(&mut Pen)) -> bool {
    let about = games::about(game);
    let screen = pen.canvas.rect;
    let mut room = Rect::from_center_size(screen.center(), screen.size().min(vec2(1280.0, 850.0)));
    room = room.shrink2(if pen.canvas.tall { vec2(12.0, 10.0) } else { vec2(28.0, 16.0) });
    if setup_header(pen, nav, room.cut_top(50.0), game) {
        nav.go(Screen::Launcher);
    }
    room.cut_top(10.0);
    if !pen.canvas.tall {
        room = room.shrink2(vec2(50.0, 6.0));
        let mut card = room.cut_left(440.0);
        room.cut_left(36.0);
        pen.card(card);
        let rounding = pen.rounding(card) as u8;
        let corners = egui::CornerRadius { nw: rounding, ne: rounding, sw: 0, se: 0 };
        pen.cover_picture(card.cut_top(card.height() * 0.66), corners, about.card);
        let words = card.shrink2(vec2(26.0, 16.0));
        pen.text(words.part([0.0, 1.0], [0.0, 0.3]), about.tagline, Type::title(26.0).left());
        pen.text(words.part([0.0, 1.0], [0.3, 1.0]), about.summary, Type::BODY.colour(Colour::Muted));
    }
    let start = room.cut_bottom(62.0);
    room.cut_bottom(12.0);
    pen.scrolling(room, false, |pen| {
        if pen.canvas.tall {
            let banner = Rect::from_min_size(pen.row(0.0).min, vec2(pen.width(), room.height() * 0.36));
            pen.cover_picture(banner, pen.rounding(banner).into(), about.card);
            pen.outline(banner, pen.rounding(banner), pen.look.theme.outline, Colour::Edge);
            pen.gap(banner.height() + 12.0);
        }
        form(pen);
    });
    pen.button(start, Button::primary("Start").key(Action::Enter))
}

/// A field for each name, from player 1's on.
pub(in crate::app) fn name_fields<'a>(pen: &mut Pen, names: impl Iterator<Item = &'a mut String>) {
    let note = "This pack's fonts lack some of those characters. The name is kept, but the table will not show it.";
    for (seat, name) in Seat::all(Seat::MAX).zip(names) {
        if pen.field(&seat.title(), name, "Type a name", Player::MAX_NAME) {
            pen.focus_next();
        }
        if !pen.look.can_draw(name) {
            pen.paragraph(note, Type::SMALL.colour(Colour::Loss));
        }
    }
}

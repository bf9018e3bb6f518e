//! A first lesson: a few scripted moves on the real table, with a line before each.

use super::{Advice, split_canvas};
use crate::ai::default_opponent;
use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Choose, Match, Mode, Performance, Show};
use crate::app::ui::Speech;
use crate::rules::RuleError;

pub(super) fn plugin(app: &mut App) {
    // Ahead of the table, whose controls follow the script.
    app.add_systems(Update, teach.after(Beat::Lay).before(Beat::Screens));
}

pub(in crate::app) struct Lesson {
    pub(in crate::app) start: fn() -> Result<Position, RuleError>,
    /// What the tutor says, and then the move that is played.
    pub(in crate::app) script: &'static [(&'static str, &'static str)],
    pub(in crate::app) farewell: &'static str,
}

impl Lesson {
    pub(in crate::app) fn begin(&self) -> Result<Begin, RuleError> {
        let start = (self.start)()?;
        let players = vec![Player::human(""), Player::Computer(default_opponent(start.game()))];
        Ok(Begin { record: Record::new(start, players, 0)?, mode: Mode::Lesson })
    }
}

fn teach(
    mut commands: Commands,
    (mut gui, mut nav): (Gui, Nav),
    mut presses: MessageReader<Choose>,
    (mut advice, mut speech): (ResMut<Advice>, ResMut<Speech>),
    table: Single<(&Match, Has<Performance>, Has<Show>)>,
    storage: Res<Storage>,
    mut spoken: Local<(u64, usize)>,
) {
    let (table, performing, showing) = *table;
    let pressed =
        presses.read().find_map(|press| if let Choose::Pressed(choice) = press { Some(*choice) } else { None });
    if table.mode != Mode::Lesson {
        return;
    }
    let (game, played) = (table.game(), table.record().moves().len());
    let lesson = &games::about(game).lesson;
    let page = played - usize::from(performing);
    let (line, word) = lesson.script.get(page).copied().unwrap_or((lesson.farewell, ""));
    let next = Move::parse(game, word).ok().filter(|_| !performing && !showing);
    let is_yours = next.is_some() && table.person_to_move().is_some();
    advice.scripted = Some(next.filter(|_| is_yours).map(Move::choice));

    let mut pen = gui.screen("lesson");
    if std::mem::replace(&mut *spoken, (table.record().id, page)) != (table.record().id, page) {
        speech.say(line);
        pen.focus_on((!is_yours).then_some("onward"));
    }
    let (panel, _) = split_canvas(pen.canvas, Mode::Lesson);
    pen.card(panel);
    pen.outline(panel, pen.rounding(panel), 2.0, Colour::Advice);
    let mut room = panel.shrink2(vec2(16.0, 8.0));
    let buttons = if pen.canvas.tall { room.cut_bottom(50.0) } else { room.cut_right(330.0).shrink2(vec2(0.0, 12.0)) };
    let buttons = buttons.columns(2, 12.0);
    let count = format!("{}/{}", page + 1, lesson.script.len() + 1);
    pen.text(room.cut_left(if pen.canvas.tall { 34.0 } else { 56.0 }), &count, Type::SMALL);
    pen.text(room.shrink2(vec2(4.0, 0.0)), line, Type::bold(if pen.canvas.tall { 16.0 } else { 20.0 }).left());

    let finished = page >= lesson.script.len();
    let skipped = !finished && pen.button(buttons[0], Button::quiet("Skip").key(Action::Back));
    let label = if finished { "Play" } else { "Next" };
    let onward =
        !is_yours && !performing && pen.button(buttons[1], Button::primary(label).id("onward").key(Action::Space));
    if skipped || (finished && (onward || pen.take(Action::Back))) {
        if storage.saved(game).is_some() {
            nav.go(Screen::Launcher);
            nav.open(Menu::Resume(game));
        } else {
            nav.go(Screen::Setup(game));
        }
    } else if let Some(next) = next.filter(|next| onward || (is_yours && pressed == Some(next.choice()))) {
        commands.write_message(Choose::Scripted(next));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_is_a_legal_game() {
        for game in Game::ALL {
            let lesson = &games::about(game).lesson;
            let mut record = lesson.begin().unwrap().record;
            let moves: Vec<&str> = lesson.script.iter().map(|(_, played)| *played).collect();
            assert_eq!(record.play_text(&moves.join(" ")), Ok(()), "{game:?}");
            assert_eq!(record.moves().len(), moves.len());
        }
    }
}

//! A lesson: a few scripted moves on the real table, each introduced by a line of text.

use super::panel::draw_strip;
use crate::app::table::Advice;
use crate::app::turns::prelude::*;

/// The index of the lesson page that was last read aloud. This component is on the match entity.
#[derive(Component)]
pub(super) struct Spoken(usize);

pub(super) fn teach(
    mut commands: Commands,
    (mut interface, mut nav): (Interface, Nav),
    mut presses: MessageReader<Choose>,
    mut advice: ResMut<Advice>,
    mut speech: ResMut<Speech>,
    table: Single<(Entity, &mut Match, &Kind, &Source, Has<Show>, Option<&Spoken>)>,
    (storage, mut preferences): (Res<Storage>, ResMut<Preferences>),
) {
    let (entity, mut table, kind, &source, showing, spoken) = table.into_inner();
    let pressed =
        presses.read().find_map(|press| if let Choose::Pressed(choice) = press { Some(*choice) } else { None });
    if table.mode != Mode::Lesson {
        return;
    }
    let (game, variant, start) = (table.game(), table.position().variant(), *table.record().start());
    let mut lessons = kind.strategy_lessons(variant).into_iter().map(|(_, lesson)| lesson);
    let lesson = lessons.find(|lesson| lesson.start == Ok(start)).unwrap_or_else(|| kind.lesson(variant));
    let page = table.record().moves().len() - usize::from(table.is_performing());
    let (line, word) = lesson.script.get(page).map_or((&lesson.farewell, ""), |(line, word)| (line, word));
    let next = Move::parse(game, word).ok().filter(|_| !table.is_performing() && !showing);
    let players_move = next.filter(|_| table.person_to_move().is_some()).map(Move::choice);
    advice.scripted = Some(players_move);

    let mut gui = interface.screen("lesson");
    if spoken.is_none_or(|spoken| spoken.0 != page) {
        commands.entity(entity).insert(Spoken(page));
        speech.say(line);
        gui.focus_on(players_move.is_none().then_some("onward"));
    }
    let (corner, [skip_place, onward_place]) = draw_strip(&gui, None, line, Colour::Advice);
    gui.text(corner, &format!("{}/{}", page + 1, lesson.script.len() + 1), TextStyle::SMALL.centred());
    let is_last = page >= lesson.script.len();
    table.is_halted = is_last;
    let skipped = !is_last && gui.button(skip_place, Button::quiet("skip", say!("lesson-skip")).key(Action::Back));
    let label = match source {
        _ if !is_last => say!("lesson-next"),
        Source::Lesson(Menu::Strategy) => say!("about-done"),
        _ => say!("lesson-play"),
    };
    let awaits_reader = players_move.is_none() && !table.is_performing();
    let onward = awaits_reader && gui.button(onward_place, Button::primary("onward", label).key(Action::Space));
    let has_played = players_move.is_some() && pressed == players_move;

    if skipped || (is_last && (onward || gui.take(Action::Back))) {
        match (source, storage.saved(table.position().variant())) {
            (Source::Lesson(menu), _) => {
                nav.go(Screen::Launcher);
                nav.open(menu);
            }
            (_, Some(saved)) => drop(commands.write_message(kind.resume(saved.clone()))),
            (_, None) => {
                kind.select(table.position().variant(), &mut preferences);
                nav.go(Screen::Setup(game));
            }
        }
    } else if let Some(next) = next.filter(|_| onward || has_played) {
        commands.write_message(Choose::Scripted(next));
    }
}

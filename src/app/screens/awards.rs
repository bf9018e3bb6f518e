//! Achievements and medals: announces each new one with a show or a toast, and draws the records' achievements page.

use crate::app::base::Earned;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // A result is stored before its last move has been animated, so toasts wait for the animation to end.
    let medals = notice_medals.run_if(resource_changed::<FinishedGames>);
    let systems = (medals, super::cup::show_trophy, celebrate, announce.run_if(not(in_state(Phase::Animating))));
    app.add_systems(Update, systems.chain().in_set(AppSystems::Awards));
}

/// Queues newly earned medals for announcement. `told` holds the game id and medal kind of those already queued.
fn notice_medals(
    table: Single<(&Match, &Kind)>,
    records: Res<FinishedGames>,
    mut earned: ResMut<Earned>,
    mut told: Local<Vec<(u64, usize)>>,
) {
    let (table, &kind) = *table;
    let (id, game) = (table.record().id, table.position().variant().title());
    for (rung, rivalry) in
        records.ladder(table.position().variant()).into_iter().enumerate().filter(|_| table.mode == Mode::Play)
    {
        let name = kind.rival_at(rung);
        let medals = [
            (rivalry.beaten_in, [say!("medal-beaten-title", name), say!("medal-beaten-note", game)]),
            (rivalry.well_played_in, [say!("medal-well-played"), say!("medal-well-played-note", name)]),
        ];
        for (medal, (earned_in, words)) in medals.into_iter().enumerate() {
            if earned_in == Some(id) && !told.contains(&(id, medal)) {
                told.push((id, medal));
                earned.insert(0, words);
            }
        }
    }
}

#[derive(Component)]
struct Celebrated;

/// Adds a show for one achievement after the game's last move.
/// Any others get a toast, so that the result is not delayed.
fn celebrate(
    mut commands: Commands,
    mut earned: ResMut<Earned>,
    table: Single<(Entity, &mut Performance), Without<Celebrated>>,
    clock: Res<Clock>,
) {
    let (entity, mut performance) = table.into_inner();
    if performance.step.after.turn().is_none()
        && !clock.instant
        && let Some([title, description]) = earned.pop()
    {
        performance.end_with(Show::new(ShowKind::ACHIEVEMENT, title, description));
        commands.entity(entity).insert(Celebrated);
    }
}

fn announce(mut earned: ResMut<Earned>, mut toasts: ResMut<Toasts>, mut sounds: ResMut<Sounds>) {
    for [label, value] in earned.drain(..) {
        toasts.award(say!("row-spoken", label, value));
        sounds.play(Sound::ACHIEVEMENT);
    }
}

pub(super) fn draw(gui: &mut Gui, records: &Records) {
    let all = records.earned();
    gui.beside(|gui, side| {
        for &(achievement, earned) in all.chunks(all.len().div_ceil(2)).nth(side).unwrap_or_default() {
            let description = achievement.description();
            let lines = gui.measure(&description, gui.smallest(TextStyle::SMALL), gui.width() - 78.0).y;
            let mut row = gui.row((lines + 29.0).max(68.0));
            gui.picture(row.cut_left(68.0).shrink(3.0), Picture::MEDAL, Frame::Share(f32::from(earned)));
            row.cut_left(10.0);
            let (title, colour) = match earned {
                true => (say!("award-earned", title = achievement.title()), Colour::Accent),
                false => (achievement.title(), Colour::Text),
            };
            gui.text(row.cut_top(27.0), &title, TextStyle::bold(17.0).left().colour(colour));
            gui.text(row, &description, TextStyle::SMALL);
            gui.gap(4.0);
        }
    });
}

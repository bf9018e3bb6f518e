//! Achievements: their page of the records, and the show or the toast for a new one.

use crate::app::audio::Sounds;
use crate::app::base::Earned;
use crate::app::base::prelude::*;
use crate::app::pack::Frame;
use crate::app::shows::Show;
use crate::app::turns::{Performance, Phase};
use crate::app::ui::{Pen, TextStyle};
use crate::packs::ShowKind;
use crate::store::Records;

pub(super) fn plugin(app: &mut App) {
    // The store knows the result before the table has shown it.
    let systems = (celebrate, announce.run_if(not(in_state(Phase::Animating))));
    app.add_systems(Update, systems.chain().in_set(AppSystems::Awards));
}

#[derive(Component)]
struct Celebrated;

/// One achievement closes the game's shows. Any others get a toast, so that the result is not kept waiting.
fn celebrate(
    mut commands: Commands,
    mut earned: ResMut<Earned>,
    table: Single<(Entity, &mut Performance), Without<Celebrated>>,
    clock: Res<Clock>,
) {
    let (entity, mut performance) = table.into_inner();
    if performance.step.after.turn().is_none()
        && !clock.instant
        && let Some(achievement) = earned.pop()
    {
        performance.end_with(Show::new(ShowKind::Achievement, achievement.title(), achievement.description()));
        commands.entity(entity).insert(Celebrated);
    }
}

fn announce(mut earned: ResMut<Earned>, mut toasts: ResMut<Toasts>, mut sounds: ResMut<Sounds>) {
    for achievement in earned.drain(..) {
        toasts.award(say!("row-spoken", label = achievement.title(), value = achievement.description()));
        sounds.play(Sound::Achievement);
    }
}

pub(super) fn draw(pen: &mut Pen, records: &Records) {
    let all = records.earned();
    pen.beside(|pen, side| {
        for &(achievement, earned) in all.chunks(all.len().div_ceil(2)).nth(side).unwrap_or_default() {
            let mut row = pen.row(68.0);
            pen.picture(row.cut_left(row.height()).shrink(3.0), Picture::Medal, Frame::Share(f32::from(earned)));
            row.cut_left(10.0);
            let (title, colour) = match earned {
                true => (say!("award-earned", title = achievement.title()), Colour::Accent),
                false => (achievement.title(), Colour::Text),
            };
            pen.text(row.part([0.0, 1.0], [0.02, 0.4]), &title, TextStyle::bold(17.0).left().colour(colour));
            pen.text(row.part([0.0, 1.0], [0.4, 0.98]), &achievement.description(), TextStyle::SMALL);
            pen.gap(4.0);
        }
    });
}

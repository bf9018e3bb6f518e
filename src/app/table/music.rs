//! Chooses the music for the game on the table.

use super::tension::Tension;
use crate::app::audio::{Audition, Music};
use crate::app::turns::prelude::*;

/// The share of the music's volume that remains during a show, and at the highest stakes.
const QUIETEST: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_music.in_set(AppSystems::WritePlatform));
}

fn choose_music(
    mut music: ResMut<Music>,
    table: Option<Single<(&Match, &Kind, Has<Show>)>>,
    tension: Res<Tension>,
    audition: Res<Audition>,
) {
    if let Some(tune) = audition.0 {
        music.set_if_neq(Music { tunes: vec![tune], share: 1.0 });
        return;
    }
    let Some(&(table, kind, has_show)) = table.as_deref() else {
        music.set_if_neq(Music::default());
        return;
    };
    let [theme, ending] = Sound::music(table.game());
    let tunes = match table.mode {
        Mode::Lesson | Mode::Puzzle | Mode::Review | Mode::Study => vec![Sound::MUSIC_TABLE],
        Mode::Play if kind.nears_end(table.position()) => vec![ending, theme, Sound::MUSIC_TABLE],
        Mode::Play | Mode::Dealt => vec![theme, Sound::MUSIC_TABLE],
    };
    // In steps, since each change of volume is a command to the mixer.
    let quietness = if has_show { 1.0 } else { (tension.level * 8.0).round() / 8.0 };
    music.set_if_neq(Music { tunes, share: 1.0.lerp(QUIETEST, quietness) });
}

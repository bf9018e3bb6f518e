//! Chooses the music for the game on the table.

use crate::app::audio::Music;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_music.in_set(AppSystems::Pieces));
}

fn choose_music(mut music: ResMut<Music>, table: Option<Single<(&Match, &Kind, Has<Show>)>>) {
    let Some(&(table, kind, is_ducked)) = table.as_deref() else {
        music.set_if_neq(Music::default());
        return;
    };
    let [theme, ending] = Sound::music(table.game());
    let tunes = match table.mode {
        Mode::Lesson | Mode::Puzzle | Mode::Review => vec![Sound::MUSIC_TABLE],
        Mode::Play if kind.nears_end(table.position()) => vec![ending, theme, Sound::MUSIC_TABLE],
        Mode::Play | Mode::Dealt => vec![theme, Sound::MUSIC_TABLE],
    };
    music.set_if_neq(Music { tunes, is_ducked });
}

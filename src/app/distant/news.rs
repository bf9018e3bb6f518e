//! Polls the connections for events, and notifies the player.

use std::sync::atomic::Ordering;

use super::game::DistantGame;
use super::games::DistantGames;
use crate::app::audio::Sounds;
use crate::app::base::prelude::*;
use crate::app::pack::ActiveLanguage;
use crate::app::turns::Source;
use pips_online::{Reaction, Session, Stage};

/// A player at the open table has sent a reaction.
#[derive(Message)]
pub(crate) struct Reacted {
    pub(crate) seat: Seat,
    pub(crate) reaction: Reaction,
}

pub(super) fn poll_connections(
    mut games: ResMut<DistantGames>,
    mut reactions: MessageWriter<Reacted>,
    (mut toasts, mut sounds): (ResMut<Toasts>, ResMut<Sounds>),
    mut nav: Nav,
    table: Option<Single<&Source>>,
    clock: Res<Clock>,
) {
    let (games, mut rematch) = (&mut *games, None);
    for (&code, game) in games.games.iter_mut().filter(|(_, game)| game.has_changed.swap(false, Ordering::Relaxed)) {
        let is_on_table = table.as_deref().is_some_and(|&&source| source == Source::Distant(code));
        let heard = game.client.act(Session::take_reactions).into_iter().filter(|_| is_on_table);
        reactions.write_batch(heard.map(|(seat, reaction)| Reacted { seat, reaction }));
        let before = std::mem::replace(&mut game.session, game.client.session().clone());
        let is_on_show = is_on_table || (nav.menu() == Menu::Lobby && games.current == Some(code));
        if let Some(note) = if is_on_show { arrival(&before, game) } else { invitation(&before, game) } {
            toasts.note(note);
            sounds.play(Sound::HINT);
        }
        if game.stage() == Stage::Over {
            game.on_end.take().into_iter().for_each(|report| report(game));
        }
        if game.wants_rematch && rematch.is_none() {
            rematch = game.rematch().map(|next| (code, next));
        }
        games.turns.note(code, game.is_own_turn());
        clock.keep_awake();
    }
    if let Some((finished, next)) = rematch {
        games.forget(finished);
        games.enter(next, &mut nav).unwrap_or_else(|why| toasts.warn(why));
    }
}

fn arrival(before: &Session, game: &DistantGame) -> Option<Message> {
    let has_come = |&seat: &Seat| Some(seat) != game.seat() && game.is_present(seat) && !before.is_present(seat);
    let was_connected = before.seat().is_some_and(|own| before.is_present(own));
    Seat::all(Seat::MAX_IN_TURNS)
        .find(has_come)
        .filter(|_| was_connected)
        .map(|seat| say!("friend-came", name = game.name_of(seat)))
}

/// The notification for a game that is not on screen: a rematch is offered, or it is the player's turn.
fn invitation(before: &Session, game: &DistantGame) -> Option<Message> {
    match game.stage() {
        Stage::Over if game.is_rematch_offered() && !before.is_rematch_offered() => {
            Some(say!("result-rematch-offered"))
        }
        _ => (game.is_own_turn() && !before.is_own_turn()).then(|| say!("friends-your-turn-at", game = game.title())),
    }
}

pub(super) fn set_title(games: Res<DistantGames>, language: Res<ActiveLanguage>, mut window: Single<&mut Window>) {
    let is_waiting = games.games.values().any(|game| game.is_own_turn());
    let title = language.say(&if is_waiting { say!("title-your-turn") } else { say!("app-title") });
    if window.title != title {
        window.title = title;
    }
}

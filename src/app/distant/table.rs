//! A distant game on the table: choices go into its log, and only the log's moves are played.

use super::game::{DistantGame, duration_text};
use super::games::DistantGames;
use crate::app::turns::finale;
use crate::app::turns::prelude::*;
use pips_core::rules::Ending;
use pips_online::{Decision, Stage, now};

/// The header shows the time that is left for a turn once it is less than this many seconds.
const HURRY_SECONDS: u64 = 300;

pub(super) fn note_new_table(mut games: ResMut<DistantGames>, source: Single<&Source, Added<Source>>) {
    games.current = source.code();
}

/// It is false in the frame in which a link or a rematch opens another game.
pub(super) fn shows_current_game(games: Res<DistantGames>, sources: Query<&Source>) -> bool {
    sources.iter().any(|source| source.code() == games.current)
}

pub(super) fn send_choice(
    mut choices: MessageReader<Choose>,
    mut games: ResMut<DistantGames>,
    mut nav: Nav,
    table: Single<&Match>,
) {
    let moves = table.record().moves().len();
    for choice in choices.read() {
        let (&Choose::Decided(choice), Some(game)) = (choice, games.current_mut()) else { continue };
        if choice != Choice::ROLL || game.absent_answerer().is_none() {
            game.act(|session| session.decide(moves, Decision::Choose(choice)));
        } else if game.is_own_turn() && game.record().is_some_and(|whole| whole.moves().len() == moves) {
            nav.open(Menu::Plan);
        }
    }
}

pub(super) fn show_status(games: Res<DistantGames>, mut table: Single<&mut Match>, clock: Res<Clock>) {
    let Some(game) = games.current() else { return };
    let is_behind = game.record().is_some_and(|whole| whole.moves().len() > table.record().moves().len());
    let answers_soon = game.trouble().is_none() && game.awaited().is_some_and(|seat| game.is_present(seat));
    // Neither the network nor the disk wakes a resting app, so it stays awake for what is about to come.
    if (game.is_choice_pending() && answers_soon) || (!game.is_kept() && game.trouble().is_none()) {
        clock.keep_awake();
    }
    table.away = table.seats().filter(|&seat| !game.is_present(seat)).collect();
    table.is_move_on_hold = game.is_choice_pending() && !answers_soon && !is_behind;
    table.notice = notice(game, table.is_move_on_hold);
    table.distant_button = match game.is_by_link() {
        true => (say!("send-open"), game.link_to_send().map(|_| Menu::Lobby)),
        false if game.may_claim(now()) => (say!("claim-open"), Some(Menu::ConfirmClaim)),
        false => (say!("react-open"), game.seat().map(|_| Menu::Reactions)),
    };
}

fn notice(game: &DistantGame, is_move_on_hold: bool) -> Option<Message> {
    let awaited = game.awaited().filter(|&seat| Some(seat) != game.seat()).map(|seat| game.name_of(seat));
    match (awaited, game.time_left(now())) {
        _ if game.trouble().is_some() => Some(say!("friend-reconnecting")),
        (Some(name), _) if game.may_claim(now()) => Some(say!("friend-late", name)),
        (Some(name), _) if is_move_on_hold || game.is_by_link() => Some(say!("friends-state-waiting", name)),
        _ if game.is_by_link() => {
            Some(say!("friend-by-link", name = game.friends().pop().unwrap_or_else(|| say!("records-a-friend"))))
        }
        (_, Some(left @ 1..HURRY_SECONDS)) => Some(say!("friend-time-left", time = duration_text(left))),
        _ => None,
    }
}

pub(super) fn follow_log(
    mut commands: Commands,
    mut choices: MessageWriter<Choose>,
    mut games: ResMut<DistantGames>,
    mut toasts: ResMut<Toasts>,
    mut nav: Nav,
    table: Single<(Entity, &mut Match, &Kind, &Names)>,
    (phase, mut next_phase, clock): (Res<State<Phase>>, ResMut<NextState<Phase>>, Res<Clock>),
) {
    let (entity, mut table, kind, names) = table.into_inner();
    let Some(game) = games.current_mut() else { return };
    let Some(whole) = game.record().filter(|_| matches!(game.stage(), Stage::Playing | Stage::Over)) else {
        let code = game.code();
        return games.open_lobby(code, &mut nav);
    };
    if *phase == Phase::Animating {
        return;
    }
    let (shown, moves) = (table.record(), table.record().moves().len());
    if !whole.moves().starts_with(shown.moves()) || whole.players() != shown.players() {
        // Another tab's move was saved before this one's, or a guest has sat down. The lobby opens the table anew.
        let code = game.code();
        return games.open_lobby(code, &mut nav);
    }
    // A resignation that leaves others playing is applied before the moves, since it affects who can win.
    let is_early = shown.resigned().len() + 2 < whole.players().len() && whole.ending.is_played();
    match (whole.resigned().get(shown.resigned().len()).filter(|_| is_early), whole.moves().get(moves)) {
        (Some(&seat), _) if table.resign(seat).is_ok() => toasts.note(say!("friend-resigns", who = names.who(seat))),
        (_, Some(&played)) => drop(choices.write(Choose::Scripted(played))),
        _ if (whole.resigned(), whole.ending) != (table.record().resigned(), table.record().ending) => {
            table.end_like(whole);
            let told = whole.ending_notes(|seat| names.who(seat)).pop().unwrap_or_default();
            let is_shown = game.seen_since().is_none() && whole.ending != Ending::Abandoned;
            match finale(&table, *kind, names).filter(|_| is_shown) {
                Some(mut show) => {
                    show.caption = told;
                    commands.entity(entity).insert(show);
                }
                None => next_phase.set(Phase::due(&table)),
            }
        }
        _ => return rest_at(game, moves, &mut nav),
    }
    clock.keep_awake();
}

/// Notes that the table has shown everything, and puts a new turn's link before the player.
fn rest_at(game: &mut DistantGame, moves: usize, nav: &mut Nav) {
    let link = game.link_to_send().filter(|_| game.is_by_link());
    // A game by link stays in the list until its last link has been copied, or the friend would never see the end.
    let is_unsent = game.is_by_link() && game.stage() == Stage::Over && (link.is_some() || !game.is_kept());
    let is_unseen = game.shown() < moves || (game.stage() == Stage::Over && game.seen_since().is_none());
    if link.is_some() && link != game.offered && nav.menu() == Menu::None && game.seen_since().is_none() {
        game.offered = link;
        nav.open(Menu::Lobby);
    } else if is_unseen && !is_unsent {
        game.act(|session| session.note_shown(moves));
    }
}

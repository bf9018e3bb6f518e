//! Takes up the seats that the store finds, and puts finished games into the records.

use super::games::DistantGames;
use crate::app::base::prelude::*;
use pips_online::{Code, Membership, Session, Stage, now};
use pips_store::SeatFile;

pub(super) fn load(mut games: ResMut<DistantGames>, mut storage: ResMut<Storage>) {
    let files = storage.take_distant();
    let is_first = games.games.is_empty() && !files.is_empty();
    for SeatFile { name, is_imported, bytes } in files {
        let taken =
            if is_imported { take_imported(&mut games, &name, &bytes) } else { take_own(&mut games, &name, bytes) };
        taken.unwrap_or_else(|why| games.files.set_aside(&name, why));
    }
    if is_first {
        games.forget_finished(usize::MAX);
    }
}

/// The file may be of a game that is open here, and that another tab has since written.
fn take_own(games: &mut DistantGames, name: &str, bytes: Vec<u8>) -> Result<(), Message> {
    match Code::parse(name).and_then(|code| games.games.get_mut(&code)) {
        Some(game) => game.act(|session| session.take_file(bytes)),
        None => Session::from_file(bytes, now()).map(|session| games.start(session)),
    }
}

fn take_imported(games: &mut DistantGames, name: &str, bytes: &[u8]) -> Result<(), Message> {
    let theirs = Membership::read(bytes)?;
    let code = theirs.code();
    match games.games.get_mut(&code).filter(|game| game.has_joined()) {
        Some(game) => {
            game.act(|session| session.take_copy(&theirs)).then_some(()).ok_or_else(|| say!("link-other-seat"))?
        }
        None => games.start(Session::with_file(theirs.paused(), now())),
    }
    games.games.entry(code).and_modify(|game| game.imported_file = Some(name.into()));
    Ok(())
}

pub(super) fn record_finished(mut games: ResMut<DistantGames>, mut storage: ResMut<Storage>) {
    let DistantGames { games, files, .. } = &mut *games;
    for game in games.values_mut() {
        let is_due = game.stage() == Stage::Over && game.seat().is_some() && !game.is_recorded;
        if let Some(mut finished) = game.record().filter(|_| is_due).cloned() {
            finished.date_now();
            storage.save(&finished);
            game.is_recorded = true;
        }
        if let Some(name) = game.imported_file.take_if(|_| game.session.is_kept()) {
            files.remove(&name);
        }
    }
}

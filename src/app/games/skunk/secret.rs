//! An Easter egg, after the routine called MYTH that is hidden in the original game.
//! Typing MYTH or poking the skunk four times starts it.

use super::characters::SkunkCharacter;
use crate::app::turns::prelude::*;

const SECRET: [&str; 4] = ["M", "Y", "T", "H"];
/// A pause longer than this between letters or pokes resets the sequence.
const TYPING_SECONDS: f64 = 2.0;
/// The first this many letters may be typed by chance, so they keep their usual key bindings.
/// Later letters are consumed.
const UNCONSUMED_LETTERS: usize = 2;

#[derive(Default)]
pub(super) struct SecretProgress {
    letters: usize,
    latest_at: f64,
}

pub(super) fn detect_secret(
    mut commands: Commands,
    mut interface: Interface,
    mut skunk: Single<&mut SkunkCharacter>,
    table: Single<(Entity, &Match), Without<Show>>,
    mut spelling: Local<SecretProgress>,
) {
    let (entity, table) = *table;
    let mut gui = interface.screen("myth");
    if table.is_performing() || gui.clock.now - spelling.latest_at > TYPING_SECONDS {
        spelling.letters = 0;
    }
    let poked = gui.pointer_area(gui.nodes.rect("skunk").scale_from_center(0.7), "skunk").chosen;
    let typed = gui.is_active() && gui.input.key() == Some(SECRET[spelling.letters]) && !gui.input.is_move_key();
    if typed && spelling.letters >= UNCONSUMED_LETTERS {
        gui.input.take_any();
    }
    if poked || typed {
        *spelling = SecretProgress { letters: spelling.letters + 1, latest_at: gui.clock.now };
        skunk.hop();
    } else if gui.input.key().is_some() {
        spelling.letters = 0;
    }
    if spelling.letters == SECRET.len() {
        spelling.letters = 0;
        if table.mode == Mode::Play {
            commands.entity(entity).insert(Show::new(ShowKind::MYTH, say!("show-myth"), say!("show-myth-caption")));
        }
    }
}

//! The plant that grows with the pot, and the skunk that watches it.

use crate::app::pace::{ease, hump};
use crate::app::prelude::*;
use crate::app::stage::Art;
use crate::app::turns::{Happened, Match, Mode, OnTable, Show, Staged, playing};

/// The pots at which the skunk looks up and gets keen, and at which the plant is in full bloom.
const WATCHED_POT: u32 = 10;
const COVETED_POT: u32 = 24;
const FULL_BLOOM: f32 = 40.0;
const SECRET: [&str; 4] = ["M", "Y", "T", "H"];

pub(super) fn plugin(app: &mut App) {
    let pieces = (spawn_cast, grow_plant, watch_pot).chain().in_set(Beat::Pieces);
    // Ahead of the header, which would take the H for help.
    let secret = listen_for_myth.after(Beat::Lay).before(Beat::Screens);
    app.add_systems(Update, (pieces, secret).run_if(playing(Game::Skunk)));
}

#[derive(Component, Default)]
#[require(OnTable)]
struct Plant {
    growth: f32,
    wilt: Option<f32>,
    /// Runs up to 1 as a new seedling comes up.
    sprout: f32,
}

#[derive(Component, Default)]
#[require(OnTable)]
struct Watcher {
    sulk: f32,
    hop: f32,
    /// How much of the secret has been typed, or poked.
    coaxed: usize,
}

fn spawn_cast(mut commands: Commands, _: Single<(), Added<Match>>) {
    commands.spawn((Plant::default(), Figure::unplaced(Picture::Plant)));
    commands.spawn((Watcher::default(), Figure::unplaced(Picture::SkunkCalm)));
}

fn grow_plant(
    mut happened: MessageReader<Happened>,
    plant: Single<(&mut Plant, &mut Figure)>,
    table: Single<&Match>,
    mut art: ResMut<Art>,
    (places, pace): (Res<Places>, Res<Pace>),
) {
    let (mut plant, mut figure) = plant.into_inner();
    if happened.read().any(|Happened(what)| matches!(what, Happening::Skunked { .. } | Happening::DoubleSkunked { .. }))
    {
        plant.wilt = Some(0.0);
    }
    if plant.wilt.is_some() && table.actor() == table.position().turn() {
        *plant = Plant::default();
    }
    let scale = if let Some(wilt) = &mut plant.wilt {
        pace.run(wilt, 0.6);
        (figure.picture, figure.frame) = (Picture::PlantWilt, Frame::Share(*wilt));
        0.3 + 0.7 * plant.growth.sqrt()
    } else {
        pace.approach(&mut plant.growth, (table.position().pot() as f32 / FULL_BLOOM).min(1.0), 0.9);
        pace.run(&mut plant.sprout, 0.35);
        (figure.picture, figure.frame) = (Picture::Plant, Frame::Share(plant.growth));
        if pace.calm { 1.0 } else { ease(EaseFunction::BackOut, plant.sprout) }
    };
    let bed = places.rect("plant");
    art.foresee_sprites(&[Picture::Plant, Picture::PlantWilt], bed.size());
    figure.rect = egui::Align2::CENTER_BOTTOM.anchor_size(bed.center_bottom(), bed.size() * scale);
    (figure.opacity, figure.depth) = (1.0, Figure::PIECES - 2.0);
}

fn watch_pot(
    mut happened: MessageReader<Happened>,
    skunk: Single<(&mut Watcher, &mut Figure)>,
    table: Single<&Match>,
    mut art: ResMut<Art>,
    (places, pace): (Res<Places>, Res<Pace>),
) {
    let (mut skunk, mut figure) = skunk.into_inner();
    for Happened(what) in happened.read() {
        match what {
            Happening::Banked { pot: 1.., .. } => skunk.sulk = 1.0,
            Happening::PotGrew { pot: WATCHED_POT.. } | Happening::Skunked { .. } => {
                (skunk.sulk, skunk.hop) = (0.0, 1.0)
            }
            _ => {}
        }
    }
    pace.approach(&mut skunk.sulk, 0.0, 1.6);
    pace.approach(&mut skunk.hop, 0.0, 0.3);
    let mood = match table.position().pot() {
        _ if skunk.sulk > 0.0 => Picture::SkunkSulk,
        COVETED_POT.. => Picture::SkunkKeen,
        WATCHED_POT.. => Picture::SkunkWatch,
        _ => Picture::SkunkCalm,
    };
    let seat = places.rect("skunk");
    art.foresee_sprites(
        &[Picture::SkunkCalm, Picture::SkunkWatch, Picture::SkunkKeen, Picture::SkunkSulk],
        seat.size(),
    );
    *figure = Figure::new(mood, seat.translate(vec2(0.0, -0.05 * seat.height() * hump(skunk.hop) * pace.motion())));
}

/// The original hides a routine called MYTH. Ours answers to its name, or to a skunk poked four times.
fn listen_for_myth(
    mut commands: Commands,
    mut gui: Gui,
    mut skunk: Single<&mut Watcher>,
    table: Single<(Entity, &Match), Without<Show>>,
) {
    let (entity, table) = *table;
    let mut pen = gui.screen("myth");
    let poked = pen.pointed(pen.places.rect("skunk").scale_from_center(0.7), "skunk").chosen;
    let typed = pen.is_active() && pen.input.key() == Some(SECRET[skunk.coaxed]) && !pen.input.is_eager();
    if poked || (typed && pen.input.take_any()) {
        (skunk.coaxed, skunk.hop) = (skunk.coaxed + 1, 1.0);
    } else if pen.input.key().is_some() || table.is_performing() {
        skunk.coaxed = 0;
    }
    if skunk.coaxed == SECRET.len() {
        skunk.coaxed = 0;
        let caption = "The dice remember nothing. You are never due.".into();
        let show = Show::new(Staged::Sheet(Picture::ShowMyth), "MYTH", caption, Sound::Myth);
        if table.mode == Mode::Play {
            commands.entity(entity).insert(Show { seconds: 3.5, ..show });
        }
    }
}

//! Follows the stakes: as they rise the light closes in and the room draws nearer, and a deciding moment slows down.

use egui::emath::TSTransform;

use crate::app::pack::{Pictures, plain_texture};
use crate::app::scene::{CloseUp, Room};
use crate::app::turns::prelude::*;
use crate::app::ui::Look;
use pips_core::rules::DiceEvent;

/// The share of the table's speed that a deciding moment loses, and by which the camera then enlarges the table.
const SLOWNESS: f32 = 0.7;
const CLOSE_UP: f32 = 0.05;
/// The share by which the room is enlarged at the highest stakes, and the opacity of the shade in its corners.
const NEARNESS: f32 = 0.06;
const DARKEST: f32 = 0.85;
/// The side of the shade's texture, which is stretched over the window.
const TEXELS: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tension>().add_systems(Startup, spawn_shade);
    app.add_systems(Update, (follow_stakes, move_camera, close_in_light).chain().in_set(AppSystems::Tension));
}

/// Both numbers go from 0 to 1.
#[derive(Resource, Default)]
pub(super) struct Tension {
    pub(super) level: f32,
    slow_motion: f32,
}

#[derive(Component)]
struct Shade;

fn follow_stakes(
    mut tension: ResMut<Tension>,
    table: Option<Single<(&Match, &Kind, Option<&Performance>)>>,
    mut clock: ResMut<Clock>,
) {
    let table = table.as_deref().filter(|(table, ..)| table.mode == Mode::Play && !clock.instant);
    let Some(&(table, kind, performance)) = table else { return *tension = Tension::default() };
    let is_slow = performance.is_some_and(|performance| should_slow_down(performance, *kind)) && !clock.reduced_motion;
    // By the real clock, since this is what slows the table's.
    let step = if is_slow { clock.delta / 0.12 } else { -clock.delta / 0.3 };
    tension.slow_motion = (tension.slow_motion + step).clamp(0.0, 1.0);
    if tension.slow_motion > 0.0 && clock.table_delta > 0.0 {
        clock.keep_awake();
    }
    clock.slowness = if is_slow { SLOWNESS * tension.slow_motion } else { 0.0 };
    let stakes = if table.actor().is_some() { kind.stakes(table.position()).clamp(0.0, 1.0) } else { 0.0 };
    clock.approach(&mut tension.level, stakes.max(f32::from(is_slow)), 1.0);
}

/// Whether a deciding move's dice are about to land, or its capture is starting.
fn should_slow_down(performance: &Performance, kind: Kind) -> bool {
    let Some((happening, progress)) = performance.now().filter(|_| kind.is_deciding(&performance.step)) else {
        return false;
    };
    match happening.get() {
        Some(DiceEvent::Rolled(_)) => (0.45..0.9).contains(&progress),
        _ if performance.step.before.game().has_dice() => false,
        // In a game that has no captures, it is the move itself.
        _ => progress < 0.45 && (kind.fortune(happening).is_some() || performance.step.happenings().len() == 1),
    }
}

fn move_camera(
    mut close_up: ResMut<CloseUp>,
    mut room: ResMut<Room>,
    tension: Res<Tension>,
    canvas: Res<Canvas>,
    clock: Res<Clock>,
) {
    let scaling = 1.0 + CLOSE_UP * ease(EaseFunction::SineInOut, tension.slow_motion);
    close_up.set_if_neq(CloseUp(TSTransform::new(canvas.rect.center().to_vec2() * (1.0 - scaling), scaling)));
    room.nearness = NEARNESS * ease(EaseFunction::SineInOut, tension.level) * clock.motion();
}

fn spawn_shade(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let texel = |index: u32| {
        let from_centre =
            vec2((index % TEXELS) as f32, (index / TEXELS) as f32) / (TEXELS - 1) as f32 - vec2(0.5, 0.55);
        [255, 255, 255, (255.0 * ease(EaseFunction::SmoothStep, (from_centre.length() - 0.2) / 0.42)) as u8]
    };
    let image = images.add(plain_texture([TEXELS; 2], (0..TEXELS * TEXELS).flat_map(texel).collect()));
    commands.spawn((Shade, Sprite::from(image), Visibility::Hidden));
}

fn close_in_light(
    shade: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Shade>>,
    (tension, look): (Res<Tension>, Res<Look>),
    (canvas, pictures): (Res<Canvas>, Res<Pictures>),
) {
    let (mut sprite, mut transform, mut visibility) = shade.into_inner();
    // Pixel art has no soft light.
    let is_lit = tension.level > 0.0 && pictures.for_sprite(Picture::SHADOW).is_some_and(|sheet| !sheet.pixelated);
    visibility.set_if_neq(if is_lit { Visibility::Inherited } else { Visibility::Hidden });
    if is_lit {
        let ([red, green, blue, _], window) = (look[Colour::Shade].to_srgba_unmultiplied(), canvas.rect);
        sprite.color = Color::srgb_u8(red, green, blue).with_alpha(DARKEST * tension.level);
        sprite.custom_size = Some([window.width(), window.height()].into());
        transform.translation = Vec3::new(window.center().x, -window.center().y, Figure::PIECES - 3.0);
    }
}

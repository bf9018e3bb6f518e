//! Sparks that burst from a place on the table, for a gain too small for a show. A turn never waits for them.

use crate::app::pack::Pictures;
use crate::app::scene::Overlay;
use crate::app::turns::prelude::*;

const SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let systems = (light_sparks, fly_sparks).chain().run_if(in_state(Screen::Table));
    app.add_message::<Burst>().add_systems(Update, systems.in_set(AppSystems::Sparks));
}

#[derive(Message)]
pub(super) struct Burst {
    pub(super) from: Pos2,
    pub(super) count: usize,
    /// How far the sparks fly, in points.
    pub(super) reach: f32,
    pub(super) delay: f32,
}

#[derive(Component)]
struct Spark {
    from: Pos2,
    way: Vec2,
    /// From 0 to 1. It is negative during the delay.
    progress: f32,
}

fn light_sparks(mut commands: Commands, mut bursts: MessageReader<Burst>, clock: Res<Clock>) {
    for &Burst { from, count, reach, delay } in bursts.read().filter(|_| !clock.instant && !clock.reduced_motion) {
        for index in 0..count {
            let [aside, further] = scatter(index + count);
            let angle = (index as f32 + 0.4 * aside) * std::f32::consts::TAU / count as f32;
            let spark =
                Spark { from, way: Vec2::angled(angle) * reach * (1.0 + 0.35 * further), progress: -delay / SECONDS };
            let figure = Figure { frame: Frame::Nth(index), ..Figure::unplaced(Picture::PROP_SPARK) };
            commands.spawn((spark, figure, Overlay, DespawnOnExit(Screen::Table)));
        }
    }
}

fn fly_sparks(
    mut commands: Commands,
    mut sparks: Query<(Entity, &mut Spark, &mut Figure)>,
    (pictures, menu): (Res<Pictures>, Res<State<Menu>>),
    clock: Res<Clock>,
) {
    pictures.preload(Picture::PROP_SPARK);
    for (entity, mut spark, mut figure) in &mut sparks {
        clock.run(&mut spark.progress, SECONDS);
        let centre = spark.from + spark.way * ease(EaseFunction::CubicOut, spark.progress);
        figure.rect =
            Rect::from_center_size(centre, Vec2::splat(spark.way.length() * 0.42 * hump(spark.progress).sqrt()));
        (figure.opacity, figure.tilt) = (f32::from(spark.progress > 0.0), spark.progress * 3.0);
        if spark.progress >= 1.0 || *menu.get() != Menu::None {
            commands.entity(entity).despawn();
        }
    }
}

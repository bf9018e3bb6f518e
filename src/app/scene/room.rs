//! The picture behind everything: the room of the game that is being played, set up or pointed at.

use super::spawn::{CurrentScene, LastGood};
use crate::app::animation::Figure;
use crate::app::base::prelude::*;
use crate::app::pack::{ActivePack, Pictures};

const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Room>().add_systems(Update, show_room.in_set(AppSystems::Room));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn_batch([false, true].map(|is_new| (Layer { is_new }, Figure::unplaced(Picture::BACKDROP))));
    });
}

#[derive(Resource, Default)]
pub(crate) struct Room {
    /// The game whose card is pointed at, on the launcher.
    pub(crate) pointed_at: Option<Game>,
    /// The share by which the room is enlarged, as if the camera had come nearer.
    pub(crate) nearness: f32,
}

/// The new picture fades in over the old one.
#[derive(Component)]
struct Layer {
    is_new: bool,
}

struct Fade {
    /// The old picture, and the new one.
    pictures: [Picture; 2],
    progress: f32,
}

impl Default for Fade {
    fn default() -> Self {
        Self { pictures: [Picture::BACKDROP; 2], progress: 1.0 }
    }
}

fn show_room(
    mut layers: Query<(&Layer, &mut Figure)>,
    (room, screen, scene): (Res<Room>, Res<State<Screen>>, Res<CurrentScene>),
    (pack, pictures, scenes): (Res<ActivePack>, Res<Pictures>, Res<LastGood>),
    (canvas, clock): (Res<Canvas>, Res<Clock>),
    mut fade: Local<Fade>,
) {
    let game = match *screen.get() {
        Screen::Setup(game) => Some(game),
        Screen::Table | Screen::ShowPreview => {
            Game::ALL.into_iter().find(|&game| scene.id() == Some(SceneId::table(game)))
        }
        Screen::Launcher | Screen::Loading => room.pointed_at,
    };
    let wanted = game.map(Picture::room).filter(|&room| pack.is_up_to_date_with(room, Picture::BACKDROP));
    let wanted = scene.id().and_then(|id| scenes.backdrop(id)).or(wanted).unwrap_or(Picture::BACKDROP);
    if wanted != fade.pictures[1] && fade.progress >= 1.0 {
        *fade = Fade { pictures: [fade.pictures[1], wanted], progress: 0.0 };
    }
    if fade.progress < 1.0 && pictures.is_ready(fade.pictures[1]) {
        fade.progress = (fade.progress + clock.delta / FADE_SECONDS).min(1.0);
        clock.keep_awake();
    }
    for (&Layer { is_new }, mut figure) in &mut layers {
        // Once the fade is over, both layers name one picture, so that the old one can leave the cache.
        let picture = fade.pictures[usize::from(is_new || fade.progress >= 1.0)];
        let rect = match pictures.for_sprite(picture).filter(|_| picture != Picture::BACKDROP) {
            Some(sheet) => {
                let scale = (canvas.rect.size() / sheet.shape()).max_elem();
                let nearness = if sheet.pixelated { 0.0 } else { room.nearness };
                Rect::from_center_size(canvas.rect.center(), sheet.shape() * scale * (1.0 + nearness))
            }
            None => canvas.rect,
        };
        let (opacity, depth) = if is_new { (fade.progress, -1.0) } else { (f32::from(fade.progress < 1.0), -2.0) };
        figure.set_if_neq(Figure { stretch: true, opacity, depth, ..Figure::new(picture, rect) });
    }
}

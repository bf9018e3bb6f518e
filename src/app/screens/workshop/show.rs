//! Loops a show over an empty table, with a slider to scrub it.

use egui::emath::TSTransform;

use super::OpenSlot;
use crate::app::scene::CloseUp;
use crate::app::shows::Preview;
use crate::app::turns::prelude::*;
use pips_packs::{AnySlot, Slot};

/// The height of the controls under the table, in a wide window and in a tall one.
const CONTROLS: [f32; 2] = [76.0, 134.0];
/// The nodes that a show may be about. The first that the table has is taken.
const SUBJECTS: [&str; 3] = ["home_1", "die_1", "plate_1"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ShowPreview), open_table);
    add_screen(app, Screen::ShowPreview, (start_show.run_if(not(any_with_component::<Show>)), draw_controls).chain());
    app.add_systems(Update, make_room.in_set(AppSystems::Room).run_if(in_state(Screen::ShowPreview)));
}

fn open_table(mut scene: ResMut<CurrentScene>, open: Res<OpenSlot>) {
    scene.open(SceneId::table(open.game.unwrap_or(Game::ALL[0])));
}

fn start_show(mut commands: Commands, open: Res<OpenSlot>, nodes: Nodes) {
    let AnySlot::Show(kind) = open.slot else { return };
    let title = match kind {
        ShowKind::WIN => say!("outcome-won", who = "you").map(str::to_uppercase),
        _ => pips_words::message(&format!("show-{}", kind.name().replace('_', "-")), &[("pot", &50)])
            .or(say!("workshop-show-title")),
    };
    let subject = SUBJECTS.into_iter().find(|name| nodes.find(name).is_some()).unwrap_or_default();
    let mut show = Show::new(kind, title, say!("workshop-show-caption")).about(subject);
    show.preview = Some(Preview::Playing);
    commands.spawn((show, DespawnOnExit(Screen::ShowPreview)));
}

/// Shrinks the table and the show, to leave room for the controls.
fn make_room(mut close_up: ResMut<CloseUp>, canvas: Res<Canvas>) {
    let scaling = 1.0 - CONTROLS[usize::from(canvas.tall)] / canvas.rect.height();
    close_up.0 = TSTransform::new(vec2(canvas.rect.center().x * (1.0 - scaling), 0.0), scaling);
}

fn draw_controls(mut interface: Interface, mut nav: Nav, mut show: Single<&mut Show>) {
    let mut gui = interface.cover("preview");
    let mut strip = { gui.canvas.rect }.cut_bottom(CONTROLS[usize::from(gui.canvas.tall)]);
    gui.fill(strip, 0.0, Colour::Background);
    strip = strip.shrink(12.0);
    let (mut progress, is_playing, mut pressed) = (show.progress(), show.preview == Some(Preview::Playing), None);
    gui.within(strip, |gui| {
        gui.beside(|gui, side| {
            if side == 1 {
                let play =
                    Button::primary("play", if is_playing { say!("workshop-stop") } else { say!("workshop-play") });
                pressed =
                    gui.buttons([play.key(Action::Space), Button::new("done", say!("about-done")).key(Action::Back)]);
            } else if gui.slider("time", &say!("workshop-time"), &mut progress, (0.0..=1.0, 0.01), percent) {
                show.seek(progress);
                show.preview = Some(Preview::Paused);
            }
        });
    });
    match pressed {
        Some("play") => show.preview = Some(if is_playing { Preview::Paused } else { Preview::Playing }),
        Some(_) => {
            nav.go(Screen::Launcher);
            [Menu::Packs, Menu::Workshop, Menu::WorkshopSlot].into_iter().for_each(|menu| nav.open(menu));
        }
        None => {}
    }
}

fn percent(share: f32) -> Message {
    pips_words::percentage(share.into(), 0)
}

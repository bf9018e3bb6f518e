//! Plays a show over the table.

use crate::app::pace::{ease, jitter};
use crate::app::prelude::*;
use crate::app::turns::{Performance, Show, Staged};
use crate::app::ui::Speech;

const FADE_SECONDS: f32 = 0.15;
/// A sheet plays in this share of its show, and its last frame then holds.
const SHEET_SHARE: f32 = 0.85;
const CAPTION: Type = Type::bold(22.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (rehearse_next_show, play_show).chain().in_set(Beat::Overlays));
}

/// Readies the sheet, and the words a letter a frame: drawing all their glyphs at once would hold up a frame.
fn rehearse_next_show(
    mut gui: Gui,
    performance: Single<&Performance, Without<Show>>,
    mut rehearsed: Local<(String, usize)>,
) {
    // Only the next, since each show's sheet takes some 20 MB.
    let Some(show) = performance.next_show().filter(|show| show.staged != Staged::OnTable) else { return };
    let pen = gui.cover("rehearsal");
    if let Staged::Sheet(picture) = show.staged {
        pen.art.foresee_show(picture);
    }
    let (caption, letters) = &mut *rehearsed;
    if *caption != show.caption {
        (*caption, *letters) = (show.caption.clone(), 0);
    }
    for (text, style) in [(&show.title, title_type(&pen, show)), (&show.caption, CAPTION)] {
        if let Some((start, letter)) = text.char_indices().nth(*letters) {
            pen.measure(&text[..start + letter.len_utf8()], style, f32::INFINITY);
        }
    }
    *letters += 1;
}

fn play_show(mut commands: Commands, mut gui: Gui, mut speech: ResMut<Speech>, show: Single<(Entity, &mut Show)>) {
    let (entity, mut show) = show.into_inner();
    let mut pen = gui.cover("show");
    if show.progress.is_none() {
        pen.sounds.play(show.sound);
        speech.say(&format!("{} {}", show.title, show.caption));
    }
    let mut progress = show.progress.unwrap_or(0.0);
    pen.pace.run(&mut progress, show.seconds);
    show.progress = Some(progress);
    if progress >= 1.0 || (pen.is_active() && pen.input.take_any()) {
        commands.entity(entity).remove::<Show>();
        return pen.pace.stir();
    }
    let presence = (progress.min(1.0 - progress) * show.seconds / FADE_SECONDS).min(1.0);
    pen.faded(presence, |pen| match show.staged {
        Staged::Sheet(picture) => draw_sheet(pen, &show, picture, progress),
        Staged::Banner => draw_banner(pen, &show, progress),
        Staged::OnTable => {}
    });
}

/// Overshoots on the way in, unless motion is reduced.
fn entrance(pen: &Pen, seconds: f32) -> f32 {
    1.0 + (ease(EaseFunction::BackOut, seconds / 0.35) - 1.0) * pen.pace.motion()
}

fn title_type(pen: &Pen, show: &Show) -> Type {
    let Staged::Sheet(picture) = show.staged else { return Type::title(56.0).colour(Colour::Accent) };
    let is_loss = matches!(picture, Picture::ShowSkunk | Picture::ShowDoubleSkunk | Picture::ShowBust);
    Type::title(if pen.canvas.tall { 44.0 } else { 64.0 }).colour(if is_loss { Colour::Loss } else { Colour::Accent })
}

fn draw_sheet(pen: &mut Pen, show: &Show, picture: Picture, progress: f32) {
    let (screen, seconds) = (pen.canvas.rect, progress * show.seconds);
    pen.fill(screen, 0.0, Colour::Shade);
    let double = picture == Picture::ShowDoubleSkunk;
    let side = (if double { 460.0_f32 } else { 400.0 }).min(screen.width() - 24.0);
    let tremor = if double { 7.0 * (1.0 - progress) * pen.pace.motion() } else { 0.0 };
    let beat = (seconds * 24.0) as u64;
    let centre = screen.center() + vec2(jitter(1, beat), jitter(2, beat)) * tremor;
    let mut room = Rect::from_center_size(centre, vec2((screen.width() - 24.0).min(820.0), side + 170.0));

    let stage = room.cut_top(side).scale_from_center(0.6 + 0.4 * entrance(pen, seconds));
    let frame = Frame::Share(if pen.pace.calm { 1.0 } else { progress / SHEET_SHARE });
    pen.show_picture(stage, picture, frame);

    let title = title_type(pen, show);
    let caption = show.score_left().map_or(show.caption.clone(), |left| format!("{}: {left:.0} left", show.caption));
    let widest = pen
        .measure(&show.title, title, f32::INFINITY)
        .x
        .max(pen.measure(&show.caption, CAPTION, f32::INFINITY).x + 90.0);
    room.cut_top(10.0);
    let plaque = Rect::from_center_size(room.center(), vec2((widest + 70.0).min(room.width()), room.height() - 20.0));
    pen.card(plaque);
    let words = plaque.shrink2(vec2(16.0, 8.0));
    pen.swollen_text(words.part([0.0, 1.0], [0.0, 0.68]), &show.title, title, entrance(pen, seconds - 0.08));
    pen.text(words.part([0.0, 1.0], [0.66, 0.96]), &caption, CAPTION);
}

fn draw_banner(pen: &mut Pen, show: &Show, progress: f32) {
    let screen = pen.canvas.rect;
    let band = Rect::from_center_size(screen.center(), vec2(screen.width() + 20.0, 150.0));
    pen.faded(0.5, |pen| pen.fill(screen, 0.0, Colour::Shade));
    pen.fill(band, 0.0, Colour::Panel);
    pen.outline(band, 0.0, 3.0, Colour::Accent);
    let slide = (entrance(pen, progress * show.seconds) - 1.0) * 300.0;
    let words = band.shrink2(vec2(24.0, 14.0));
    pen.text(words.part([0.0, 1.0], [0.0, 0.66]).translate(vec2(slide, 0.0)), &show.title, title_type(pen, show));
    pen.text(words.part([0.0, 1.0], [0.66, 1.0]).translate(vec2(-slide, 0.0)), &show.caption, CAPTION);
}

//! A sprite on its slot's page: its animation, and the settings that cut and play it.

use crate::app::pack::Sheet;
use crate::app::turns::prelude::*;
use pips_packs::workshop::SpriteChange;
use pips_packs::{AnySlot, Filter, Pack, Slot};

/// A change is written once its control has been left alone for this long, so that steps through a list make one edit.
const SETTLING_SECONDS: f64 = 0.5;
const MOST_ACROSS: u32 = 64;

#[derive(Default)]
pub(super) struct SpriteForm {
    /// The frame that the player has stopped at. Without one the animation loops.
    stopped_at: Option<f32>,
    /// Whether the pack itself has the picture, and so can change its settings.
    is_own: bool,
    /// The picture's size, if it is one that can be cut into frames.
    size_to_cut: Option<[u32; 2]>,
    keeps_lettering: bool,
    /// The latest change, and when it was made.
    pending: Option<(SpriteChange, f64)>,
}

/// The size of a frame and, for an animation, the number of frames.
pub(super) fn facts(sheet: &Sheet) -> Message {
    let ([width, height], frames) = (sheet.source.frame, sheet.source.frames);
    match frames {
        1 => format!("{width} × {height}").into(),
        _ => say!("workshop-size-and-frames", size = format!("{width} × {height}"), frames),
    }
}

impl SpriteForm {
    pub(super) fn read(pack: &Pack, picture: Picture) -> Self {
        let (is_own, size_to_cut) = (pack.changes(AnySlot::Sprite(picture)), pack.size_to_cut(picture));
        Self { is_own, size_to_cut, keeps_lettering: pack.keeps_lettering(picture), ..default() }
    }

    pub(super) fn take_change(&mut self, clock: &Clock, is_closing: bool) -> Option<SpriteChange> {
        self.pending.iter().for_each(|_| clock.keep_awake());
        self.pending.take_if(|(_, since)| is_closing || clock.now > *since + SETTLING_SECONDS).map(|(change, _)| change)
    }

    pub(super) fn draw(&mut self, gui: &mut Gui, picture: Picture) {
        let pictures = gui.pictures;
        let sheet = pictures.for_egui(picture);
        if !self.is_own && sheet.is_none_or(|sheet| sheet.source.frames == 1) {
            return self.draw_animation(gui, sheet);
        }
        gui.beside(|gui, side| match (side, sheet) {
            (0, _) => self.draw_animation(gui, sheet),
            (_, Some(sheet)) => {
                self.draw_scrubber(gui, sheet);
                let change = self.is_own.then(|| self.draw_settings(gui, picture, sheet)).flatten();
                self.pending = change.map(|change| (change, gui.clock.now)).or(self.pending);
            }
            _ => {}
        });
    }

    fn frame(&self, sheet: &Sheet, clock: &Clock) -> u32 {
        let looping = Frame::At((clock.now % 3600.0) as f32 * clock.motion());
        sheet.index(self.stopped_at.map_or(looping, |frame| Frame::Nth(frame as usize - 1)), clock)
    }

    fn draw_animation(&self, gui: &mut Gui, sheet: Option<&Sheet>) {
        let mut stage = gui.row(if gui.canvas.tall { 200.0 } else { 330.0 });
        gui.fill(stage, gui.rounding(stage), Colour::Track);
        gui.gap(10.0);
        let Some(sheet) = sheet else { return };
        gui.text(stage.cut_bottom(28.0), &facts(sheet), TextStyle::SMALL.centred());
        let uv = sheet.uv(self.frame(sheet, gui.clock));
        gui.shapes().image(sheet.egui_texture, sheet.fit(stage.shrink(8.0)), uv, Color32::WHITE);
        if self.stopped_at.is_none() && sheet.source.frames > 1 {
            gui.clock.keep_awake();
        }
    }

    fn draw_scrubber(&mut self, gui: &mut Gui, sheet: &Sheet) {
        if sheet.source.frames == 1 {
            return;
        }
        let (mut frame, mut loops) = (self.frame(sheet, gui.clock) as f32 + 1.0, self.stopped_at.is_none());
        let range = (1.0..=sheet.source.frames as f32, 1.0);
        loops &= !gui.slider("frame", &say!("workshop-frame"), &mut frame, range, |frame| frame.to_string());
        gui.switch("loop", &say!("workshop-loop"), &mut loops);
        self.stopped_at = (!loops).then_some(frame);
    }

    fn draw_settings(&self, gui: &mut Gui, picture: Picture, sheet: &Sheet) -> Option<SpriteChange> {
        let (source, mut change) = (sheet.source, None);
        let mut grid = [0, 1].map(|axis| source.size[axis] / source.frame[axis]);
        let (mut frames, mut fps) = (source.frames, (source.frames as f32 / source.seconds).round());
        let (mut is_pixel_art, mut has_own_words) = (sheet.pixelated, !self.keeps_lettering);
        match self.pending.map(|(change, _)| change) {
            Some(SpriteChange::Grid(new)) => grid = new,
            Some(SpriteChange::Frames(new)) => frames = new,
            Some(SpriteChange::Fps(new)) => fps = new,
            Some(SpriteChange::Filter(new)) => is_pixel_art = new == Filter::Pixel,
            Some(SpriteChange::Lettering(is_kept)) => has_own_words = !is_kept,
            None => {}
        }
        if let Some(size) = self.size_to_cut {
            for (axis, (id, label)) in
                [("columns", say!("workshop-columns")), ("rows", say!("workshop-rows"))].iter().enumerate()
            {
                let counts = Vec::from_iter((1..=MOST_ACROSS).filter(|&count| size[axis].is_multiple_of(count)));
                change = gui
                    .choice(id, label, &mut grid[axis], &counts, u32::to_string)
                    .then_some(SpriteChange::Grid(grid))
                    .or(change);
            }
            let counts = Vec::from_iter(1..=grid[0] * grid[1]);
            if grid[1] > 1 && gui.choice("frames", &say!("workshop-frames"), &mut frames, &counts, u32::to_string) {
                change = Some(SpriteChange::Frames(frames));
            }
        }
        // A show spreads its sheet over its own time, and a die's frames are its faces.
        let is_show = picture.name().starts_with("show_");
        let has_rate = source.frames > 1 && !is_show && picture != Picture::DIE;
        if has_rate && gui.slider("fps", &say!("workshop-fps"), &mut fps, (1.0..=60.0, 1.0), |fps| fps.to_string()) {
            change = Some(SpriteChange::Fps(fps));
        }
        if gui.switch("pixel", &say!("workshop-pixel-art"), &mut is_pixel_art) {
            change = Some(SpriteChange::Filter(if is_pixel_art { Filter::Pixel } else { Filter::Smooth }));
        }
        if is_show && gui.switch("words", &say!("workshop-own-words"), &mut has_own_words) {
            change = Some(SpriteChange::Lettering(!has_own_words));
        }
        change
    }
}

//! The text that a frame has painted, and whether all of it can be read.

use bevy_egui::EguiFullOutput;

use super::Driver;
use crate::app::base::prelude::*;
use crate::app::ui::{Look, SMALLEST, breaks_a_word};

#[derive(Resource, Default)]
struct Painted(Vec<(String, bool)>);

impl Driver {
    /// Runs a frame, and returns each text that it paints, with whether that is cut short, clipped, tiny or broken mid-word.
    pub fn painted_texts(&mut self) -> Vec<(String, bool)> {
        self.app.init_resource::<Painted>();
        self.step();
        self.app.world_mut().remove_resource::<Painted>().unwrap_or_default().0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_texts.in_set(AppSystems::WriteStorage).run_if(resource_exists::<Painted>));
}

fn note_texts(mut painted: ResMut<Painted>, output: Single<&EguiFullOutput>, canvas: Res<Canvas>, look: Res<Look>) {
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        let Shape::Text(text) = &clipped.shape else { continue };
        // What is above or below a list can be scrolled to.
        let room = clipped.clip_rect.intersect(canvas.rect).x_range().expand(1.0);
        let taken = text.galley.rect.translate(text.pos.to_vec2());
        let is_inside = room.contains(taken.left()) && room.contains(taken.right());
        // Sizes are rounded to a half.
        let is_tiny =
            |first: &egui::text::LayoutSection| first.format.font_id.size + 0.25 < SMALLEST * look.theme.text_scale;
        let is_tiny = text.galley.job.sections.first().is_some_and(is_tiny);
        let is_illegible = is_tiny || text.galley.elided || breaks_a_word(&text.galley) || !is_inside;
        painted.0.push((text.galley.text().into(), is_illegible));
    }
}

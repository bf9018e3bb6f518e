//! A heat map of Skunk's perfect policy: the pot at which to pass, for each pair of scores.

use crate::app::turns::LabTab;
use crate::app::turns::prelude::*;
use pips_core::ai::Work;
use pips_core::ai::skunk::pass_at;
use pips_core::rules::Skunk;

const CELLS: usize = 50;
const CELLS_A_SLICE: usize = 10;
/// Pots from this one up share the hottest colour.
const HOTTEST: f32 = 60.0;
const HEAT: [Colour; 4] = [Colour::Track, Colour::Advice, Colour::Accent, Colour::Loss];

pub(super) struct PolicyMap {
    target: u32,
    seat: Seat,
    /// The selected scores: that of the player to move, then the opponent's.
    scores: [f32; 2],
    job: Option<Job<Vec<u32>>>,
}

impl Default for PolicyMap {
    fn default() -> Self {
        Self { target: 200, seat: Seat::FIRST, scores: [60.0, 120.0], job: None }
    }
}

/// Computes the heat map row by row. The mover's score increases to the right, and the opponent's increases upward.
struct HeatMapWork {
    target: u32,
    seat: Seat,
    pots: Vec<u32>,
}

impl Work for HeatMapWork {
    type Answer = Vec<u32>;

    fn slice(&mut self) -> Option<Vec<u32>> {
        let score = |cell: usize| cell as u32 * self.target / CELLS as u32;
        let cells = (self.pots.len()..CELLS * CELLS).take(CELLS_A_SLICE);
        let pots: Vec<u32> =
            cells.map(|cell| pass_at(self.target, self.seat, score(cell % CELLS), score(cell / CELLS))).collect();
        self.pots.extend(pots);
        (self.pots.len() == CELLS * CELLS).then(|| self.pots.clone())
    }
}

fn heat(gui: &Gui, pot: f32) -> Color32 {
    let along = (pot / HOTTEST).min(0.999) * (HEAT.len() - 1) as f32;
    gui.look[HEAT[along as usize]].lerp_to_gamma(gui.look[HEAT[along as usize + 1]], along.fract())
}

impl LabTab for PolicyMap {
    fn title(&self) -> Message {
        say!("skunk-policy")
    }

    fn draw(&mut self, gui: &mut Gui) {
        gui.beside(|gui, side| if side == 0 { self.draw_map(gui) } else { self.draw_options(gui) });
    }
}

impl PolicyMap {
    fn draw_options(&mut self, gui: &mut Gui) {
        let highest = (self.target - 1) as f32;
        let [own, rival] = self.scores.map(|score| score.min(highest) as u32);
        let pot = pass_at(self.target, self.seat, own, rival);
        let answer = gui.row(56.0);
        gui.text(answer, &say!("skunk-policy-pass-at", pot), TextStyle::title(32.0).colour(Colour::Advice));
        let sliders = [("own", say!("skunk-policy-own")), ("rival", say!("skunk-policy-rival"))];
        for (score, (id, label)) in self.scores.iter_mut().zip(sliders) {
            *score = score.min(highest);
            gui.slider(id, &label, score, (0.0..=highest, 1.0), |score| score.to_string());
        }
        let seat =
            gui.choice("seat", &say!("skunk-policy-seat"), &mut self.seat, &[Seat::FIRST, Seat::SECOND], |seat| {
                seat.title()
            });
        if seat | gui.choice("target", &say!("skunk-destination"), &mut self.target, &Skunk::TARGETS, u32::to_string) {
            self.job = None;
        }
        gui.paragraph(&say!("skunk-policy-note"), TextStyle::SMALL);
    }

    fn draw_map(&mut self, gui: &mut Gui) {
        let survey = || HeatMapWork { target: self.target, seat: self.seat, pots: Vec::new() };
        let job = self.job.get_or_insert_with(|| Job::light(survey(), |survey| Some(survey.pots.clone())));
        job.poll(gui.clock);
        let mut room = gui.row((gui.width() / gui.look.size.max(1.0)).min(440.0));
        let (mut scale, mut side) = (room.cut_right(48.0), room.cut_left(30.0));
        let mut foot = room.cut_bottom(24.0);
        let top = room.cut_top(22.0);
        side = side.with_min_y(room.top()).with_max_y(room.bottom()).translate(vec2(-3.0, 0.0));
        let (small, target) = (TextStyle::text(13.0).colour(Colour::Muted), self.target.to_string());
        gui.silent_text(top, &say!("skunk-policy-axis"), small.left());
        gui.silent_text(side.cut_top(16.0), &target, small.right());
        gui.silent_text(side.cut_bottom(16.0), "0", small.right());
        gui.silent_text(foot.cut_right(30.0), &target, small.right());
        gui.silent_text(foot.cut_left(30.0), "0", small.left());
        gui.silent_text(foot, &say!("skunk-policy-own"), small);

        let mut mesh = egui::Mesh::default();
        let edges = |cell: usize| [cell as f32 / CELLS as f32, (cell + 1) as f32 / CELLS as f32];
        for (cell, &pot) in job.so_far().into_iter().flatten().enumerate() {
            let rect = room.part(edges(cell % CELLS), edges(CELLS - 1 - cell / CELLS));
            mesh.add_colored_rect(rect, heat(gui, pot as f32));
        }
        gui.silent_text(scale.cut_top(22.0), &say!("skunk-policy-pot"), small);
        scale.cut_bottom(24.0);
        scale.cut_left(6.0);
        let strip = scale.cut_left(12.0);
        for step in 0..CELLS {
            let pot = HOTTEST * step as f32 / CELLS as f32;
            mesh.add_colored_rect(strip.part([0.0, 1.0], edges(CELLS - 1 - step)), heat(gui, pot));
        }
        gui.shapes().add(mesh);
        gui.silent_text(scale.cut_top(16.0), &format!("{HOTTEST}+"), small);
        gui.silent_text(scale.cut_bottom(16.0), "0", small);
        gui.silent_text(scale, &(HOTTEST / 2.0).to_string(), small);

        if let Some(pointer) = gui.pointer_area(room, "map").pointer.filter(|&pointer| room.contains(pointer)) {
            let share = (pointer - room.left_bottom()) / room.size();
            self.scores = [share.x, -share.y].map(|share| (share * (self.target - 1) as f32).round());
        }
        let [own, rival] = self.scores.map(|score| score / self.target as f32);
        let mark = Rect::from_center_size(room.lerp_inside([own, 1.0 - rival]), Vec2::splat(12.0));
        gui.outline(mark, 6.0, 5.0, Colour::Panel);
        gui.outline(mark, 6.0, 2.5, Colour::Text);
        gui.gap(6.0);
    }
}

//! A lab tab that shows the win rates published by Skunk's author beside the results of our own simulation.

use crate::app::turns::LabTab;
use crate::app::turns::prelude::*;
use crate::app::tutor::{percent, run_tournament};
use pips_core::ai::skunk::AUTHORS_TABLE;
use pips_core::ai::{Start, Tally};
use pips_core::rules::Skunk;
use pips_words::percentage;

/// The author's table uses this target score, and `GAMES` games for each row.
const TARGET: u32 = 200;
const GAMES: u64 = 20_000;

#[derive(Default)]
pub(super) struct AuthorsTable {
    reruns: Vec<Job<Tally>>,
}

impl LabTab for AuthorsTable {
    fn title(&self) -> Message {
        say!("skunk-authors-table")
    }

    fn draw(&mut self, gui: &mut Gui) {
        gui.paragraph(&say!("skunk-authors-story"), TextStyle::BODY);
        if gui.buttons([Button::new("rerun", say!("skunk-authors-rerun")).bright(true)]).is_some()
            && let Ok(game) = Skunk::new(TARGET)
        {
            let rerun = |(first, second, _)| {
                run_tournament(Start::From(game.into()), [first, second].map(|rolls| Skunk::ROLLS.with(rolls)), GAMES)
            };
            self.reruns = AUTHORS_TABLE.map(rerun).into();
        }
        self.reruns.iter_mut().for_each(|job| job.poll(gui.clock));
        let headings = [
            say!("skunk-authors-rolls"),
            say!("skunk-authors-his"),
            say!("skunk-authors-ours"),
            say!("skunk-authors-range"),
        ];
        gui.cells(0.24, &headings, TextStyle::SMALL);
        for (index, (first, second, his)) in AUTHORS_TABLE.into_iter().enumerate() {
            let rate = self.reruns.get(index).and_then(Job::so_far).map(|tally| tally.rate(Seat::FIRST));
            let (ours, range) = rate.map_or(("–".into(), "–".into()), |(rate, low, high)| {
                (percentage(rate, 1), join([low, high].map(percent), "–"))
            });
            gui.gap(26.0);
            let style = TextStyle::bold(if gui.canvas.tall { 17.0 } else { 22.0 });
            let cells = [say!("versus", first, second), say!("chance-percent", percent = his), ours, range];
            gui.cells(0.24, &cells, style);
        }
    }
}

//! The strategy lab: duels between strategies, and the table that Skunk's author made.

use egui::Stroke;

use super::add_menu;
use super::policy::PolicyMap;
use crate::ai::skunk::AUTHORS_TABLE;
use crate::ai::{Start, Tally, Tournament};
use crate::app::job::Job;
use crate::app::prelude::*;
use crate::app::ui::Series;
use crate::rules::{Awarchi, Dicegame, HouseRules, Skunk, Strategy, fresh_seed};

const DICE_GAMES: u64 = 200_000;
const AWARCHI_GAMES: u64 = 2_000;
/// The author's table is for this destination, and took this many games a line.
const AUTHORS_TARGET: u32 = 200;
const AUTHORS_GAMES: u64 = 20_000;
const GRAPH_POINTS: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>();
    app.add_systems(OnExit(Menu::Lab), |mut lab: ResMut<Lab>| *lab = Lab::default());
    add_menu(app, Menu::Lab, draw_lab);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Duel,
    AuthorsTable,
    PerfectPlay,
}

#[derive(Resource, Default)]
struct Lab {
    tab: Tab,
    duel: Duel,
    reruns: Vec<Job<Tally>>,
    policy: PolicyMap,
}

struct Duel {
    game: Game,
    target: u32,
    strategies: [Strategy; 2],
    job: Option<Job<Tally>>,
    /// The first strategy's rate and the ends of its interval, at even steps through the games.
    history: [Vec<f64>; 3],
}

impl Default for Duel {
    fn default() -> Self {
        let strategies = [Strategy::Rolls(2), Strategy::Hold(20)];
        Self { game: Game::Skunk, target: AUTHORS_TARGET, strategies, job: None, history: default() }
    }
}

fn watch(start: Start, strategies: [Strategy; 2], games: u64) -> Job<Tally> {
    Job::watched(Tournament::new(start, strategies.into(), games, fresh_seed()), |tournament| {
        Some(tournament.so_far().clone())
    })
}

fn in_thousands(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", in_thousands(count / 1000), count % 1000) }
}

fn draw_lab(mut gui: Gui, mut nav: Nav, mut lab: ResMut<Lab>) {
    let closed = gui.menu().page("Strategy lab", 1040.0, |pen| {
        let tabs = [(Tab::Duel, "Duel"), (Tab::AuthorsTable, "Author's table"), (Tab::PerfectPlay, "Perfect Skunk")];
        pen.tabs(&mut lab.tab, &tabs);
        match lab.tab {
            Tab::Duel => {
                pen.beside(|pen, side| if side == 0 { lab.duel.draw_options(pen) } else { lab.duel.draw_result(pen) })
            }
            Tab::AuthorsTable => draw_authors_table(pen, &mut lab.reruns),
            Tab::PerfectPlay => lab.policy.draw(pen),
        }
    });
    if closed {
        nav.back();
    }
}

impl Duel {
    fn games(&self) -> u64 {
        if self.game == Game::Awarchi { AWARCHI_GAMES } else { DICE_GAMES }
    }

    fn start(&self) -> Option<Start> {
        let start = match self.game {
            Game::Skunk => Skunk::new(self.target).map(Position::Skunk),
            Game::Euclid => return Some(Start::EuclidDeals),
            Game::Dicegame => Dicegame::new(2).map(Position::Dicegame),
            Game::Awarchi => Awarchi::new(HouseRules::AWARCHI, 4).map(Position::Awarchi),
        };
        start.ok().map(Start::From)
    }

    fn draw_options(&mut self, pen: &mut Pen) {
        let mut changed = pen.choice("Game", &mut self.game, &Game::ALL, |game| game.title().into());
        let (game, ladder) = (self.game, Strategy::ladder(self.game));
        if changed {
            self.strategies = [ladder[1], ladder[0]];
        }
        if game == Game::Skunk {
            changed |= pen.choice("Destination", &mut self.target, &Skunk::TARGETS, u32::to_string);
        }
        for (strategy, seat) in self.strategies.iter_mut().zip(["First", "Second"]) {
            let rolls = if let Strategy::Rolls(_) = strategy { *strategy } else { Strategy::Rolls(3) };
            let hold = if let Strategy::Hold(_) = strategy { *strategy } else { Strategy::Hold(20) };
            // Master takes a second a move, and would never settle.
            let named = ladder.iter().copied().filter(|&named| named != Strategy::Master).chain([Strategy::Random]);
            let options: Vec<Strategy> =
                [rolls, hold].into_iter().filter(|_| game == Game::Skunk).chain(named).collect();
            changed |= pen.choice(&format!("{seat} seat"), strategy, &options, |strategy| strategy.title(game));
            let (number, what, most) = match strategy {
                Strategy::Rolls(rolls) => (rolls, "rolls", 10.0),
                Strategy::Hold(pot) => (pot, "holds at", 100.0),
                _ => continue,
            };
            let mut value = f32::from(*number);
            changed |= pen.slider(&format!("{seat} {what}"), &mut value, (1.0..=most, 1.0), |value| value.to_string());
            *number = value as u8;
        }
        if changed || self.job.is_none() {
            (self.job, self.history) =
                (self.start().map(|start| watch(start, self.strategies, self.games())), default());
        }
    }

    fn draw_result(&mut self, pen: &mut Pen) {
        let games = self.games();
        let Some(job) = &mut self.job else { return };
        job.poll(pen.pace);
        let tally = job.so_far().filter(|tally| tally.games > 0);
        let (rate, low, high) = tally.map_or((0.5, 0.0, 1.0), |tally| tally.rate(Seat::FIRST));
        let played = tally.map_or(0, |tally| tally.games);
        let points = (GRAPH_POINTS as u64 * played).div_ceil(games) as usize;
        for (line, value) in self.history.iter_mut().zip([rate, low, high]) {
            line.resize(points, value);
        }

        let [first, second] = self.strategies.map(|strategy| strategy.title(self.game));
        let figure = pen.row(70.0);
        pen.text(
            figure,
            &if played > 0 { format!("{:.1}%", rate * 100.0) } else { "…".into() },
            Type::title(58.0).colour(Colour::Advice),
        );
        let drawn = tally
            .filter(|tally| tally.draws > 0)
            .map(|tally| format!(" {} were drawn.", in_thousands(tally.draws)))
            .unwrap_or_default();
        let words = pen.row(70.0);
        let line = format!(
            "“{first}” beats “{second}” this often, over {} games. The true rate is {:.1}% to {:.1}%, with 95% confidence.{drawn}",
            in_thousands(played),
            low * 100.0,
            high * 100.0
        );
        pen.text(words, &line, Type::text(16.0));
        let [rates, lows, highs] = &self.history;
        // Some seven times the width that the interval ends at.
        let reach = 14.0 / (games as f64).sqrt();
        let ends = [rate - reach, rate + reach]
            .map(|end| (end.clamp(0.0, 1.0), format!("{:.0}%", end.clamp(0.0, 1.0) * 100.0)));
        let series = Series { values: rates, length: GRAPH_POINTS, ends };
        let rect = pen.row(if pen.canvas.tall { 150.0 } else { 310.0 });
        let plot = pen.graph(rect, &series);
        for bound in [lows, highs] {
            pen.trace(plot, &series, bound, Stroke::new(1.2, pen.look[Colour::Muted]));
        }
        pen.gap(10.0);
        if pen.buttons(&[Button::new("Run again")]).is_some() {
            self.job = None;
        }
    }
}

fn draw_authors_table(pen: &mut Pen, reruns: &mut Vec<Job<Tally>>) {
    pen.paragraph(
        "In 1991, Skunk's author set strategies of a fixed number of rolls against each other, first to 200. \
        His simulator took a quarter of an hour over 20,000 games. Here is how often the first one won.",
        Type::BODY,
    );
    if pen.buttons(&[Button::new("Rerun his table").bright(true)]).is_some() {
        let start = Skunk::new(AUTHORS_TARGET).map(|game| Start::From(Position::Skunk(game)));
        let rerun = |&(first, second, _): &(u8, u8, f64)| {
            Some(watch(start.clone().ok()?, [first, second].map(Strategy::Rolls), AUTHORS_GAMES))
        };
        *reruns = AUTHORS_TABLE.iter().filter_map(rerun).collect();
    }
    pen.cells(0.24, &["Rolls a turn", "His figure", "Ours", "95% range"].map(String::from), Type::SMALL);
    for (index, (first, second, his)) in AUTHORS_TABLE.into_iter().enumerate() {
        reruns.get_mut(index).into_iter().for_each(|job| job.poll(pen.pace));
        let rate = reruns.get(index).and_then(Job::so_far).map(|tally| tally.rate(Seat::FIRST));
        let (ours, range) = rate.map_or(("–".into(), "–".into()), |(rate, low, high)| {
            (format!("{:.1}%", rate * 100.0), format!("{:.1}–{:.1}", low * 100.0, high * 100.0))
        });
        pen.gap(26.0);
        pen.cells(
            0.24,
            &[format!("{first} v {second}"), format!("{his}%"), ours, range],
            Type::bold(if pen.canvas.tall { 17.0 } else { 22.0 }),
        );
    }
}

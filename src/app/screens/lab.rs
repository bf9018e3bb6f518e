//! The strategy lab: duels between strategies, and the games' own exhibits.

use crate::app::turns::prelude::*;
use crate::app::turns::{DuelOptions, LabTab};
use crate::app::tutor::{percent, run_tournament};
use crate::app::ui::Series;
use pips_core::ai::Tally;
use pips_words::{in_thousands, percentage};

const GRAPH_POINTS: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Lab), open_lab);
    app.add_systems(OnExit(Menu::Lab), |mut commands: Commands| commands.remove_resource::<Lab>());
    add_menu(app, Menu::Lab, draw_lab);
}

#[derive(Resource)]
struct Lab {
    /// The index of the open tab: 0 is the duel, and the exhibits follow.
    tab: usize,
    duel: Duel,
    lab_tabs: Vec<Box<dyn LabTab>>,
}

struct Duel {
    game: Game,
    offer: DuelOptions,
    start: usize,
    strategies: [Strategy; 2],
    job: Option<Job<Tally>>,
    /// The first strategy's win rate and the bounds of its confidence interval, sampled at even steps through the
    /// games.
    history: [Vec<f64>; 3],
}

fn open_lab(mut commands: Commands, games: Res<Games>) {
    let lab_tabs = games.all().flat_map(|kind| kind.lab_tabs()).collect();
    commands.insert_resource(Lab { tab: 0, duel: Duel::new(Game::ALL[0], &games), lab_tabs });
}

fn draw_lab(mut interface: Interface, mut nav: Nav, mut lab: ResMut<Lab>, games: Res<Games>) {
    let Lab { tab, duel, lab_tabs } = &mut *lab;
    let closed = interface.menu().page(&say!("lab-title"), 1040.0, |gui| {
        let titles: Vec<Message> =
            [say!("lab-duel")].into_iter().chain(lab_tabs.iter().map(|exhibit| exhibit.title())).collect();
        gui.tabs(tab, &titles);
        match tab.checked_sub(1) {
            Some(index) => lab_tabs[index].draw(gui),
            None => {
                gui.beside(|gui, side| if side == 0 { duel.draw_options(gui, &games) } else { duel.draw_result(gui) })
            }
        }
    });
    if closed {
        nav.back();
    }
}

impl Duel {
    fn new(game: Game, games: &Games) -> Self {
        let (offer, ladder) = (games.get(game).duels(), game.opponents().ladder);
        let strategies = offer.adjustable[..].try_into().unwrap_or([ladder[1], ladder[0]]);
        Self { game, start: offer.usual_start, offer, strategies, job: None, history: default() }
    }

    fn games(&self) -> u64 {
        if self.game.traits().is_searched { 2_000 } else { 200_000 }
    }

    fn draw_options(&mut self, gui: &mut Gui, games: &Games) {
        if gui.choice("game", &say!("lab-game"), &mut self.game, &Game::ALL, |&game| Variant::from(game).title()) {
            *self = Self::new(self.game, games);
        }
        let (starts, mut changed) = (&self.offer.starts, false);
        if starts.len() > 1 {
            let indices: Vec<usize> = (0..starts.len()).collect();
            changed |= gui
                .choice("start", &self.offer.start_label, &mut self.start, &indices, |&index| starts[index].0.clone());
        }
        for (seat, strategy) in Seat::all(2).zip(&mut self.strategies) {
            changed |= draw_strategy(gui, self.game, &self.offer.adjustable, seat, strategy);
        }
        if changed || self.job.is_none() {
            self.job = starts.get(self.start).map(|(_, start)| run_tournament(*start, self.strategies, self.games()));
            self.history = default();
        }
    }

    fn draw_result(&mut self, gui: &mut Gui) {
        let games = self.games();
        let Some(job) = &mut self.job else { return };
        job.poll(gui.clock);
        let tally = job.so_far().filter(|tally| tally.games > 0);
        let (rate, low, high) = tally.map_or((0.5, 0.0, 1.0), |tally| tally.rate(Seat::FIRST));
        let played = tally.map_or(0, |tally| tally.games);
        let points = (GRAPH_POINTS as u64 * played).div_ceil(games) as usize;
        for (line, value) in self.history.iter_mut().zip([rate, low, high]) {
            line.resize(points, value);
        }

        let figure = if played > 0 { percentage(rate, 1) } else { "…".into() };
        let row = gui.row(70.0);
        gui.text(row, &figure, TextStyle::title(58.0).colour(Colour::Advice));
        let [first, second] = self.strategies.map(|strategy| strategy.title(self.game));
        let mut line =
            say!("lab-finding", first, second, games = in_thousands(played), low = percent(low), high = percent(high));
        if let Some(tally) = tally.filter(|tally| tally.draws > 0) {
            line = say!("lab-finding-with-draws", finding = line, draws = in_thousands(tally.draws));
        }
        let row = gui.row(70.0);
        gui.text(row, &line, TextStyle::text(16.0));
        self.draw_graph(gui, rate);
        if gui.buttons([Button::new("again", say!("lab-again"))]).is_some() {
            self.job = None;
        }
    }

    fn draw_graph(&self, gui: &mut Gui, rate: f64) {
        let [rates, lows, highs] = &self.history;
        // The axis extends each side of the rate by about seven times the final width of the confidence interval.
        let reach = 14.0 / (self.games() as f64).sqrt();
        let ends = [rate - reach, rate + reach].map(|end| end.clamp(0.0, 1.0));
        let series = Series { values: rates, length: GRAPH_POINTS, ends: ends.map(|end| (end, percentage(end, 0))) };
        let rect = gui.row(if gui.canvas.tall { 150.0 } else { 310.0 });
        let plot = gui.graph(rect, &series);
        for bound in [lows, highs] {
            gui.trace(plot, &series, bound, Stroke::new(1.2, gui.look[Colour::Muted]));
        }
        gui.gap(10.0);
    }
}

/// Returns whether the strategy changed.
fn draw_strategy(gui: &mut Gui, game: Game, adjustable: &[Strategy], seat: Seat, strategy: &mut Strategy) -> bool {
    let as_set = |&usual: &Strategy| if usual.kind() == strategy.kind() { *strategy } else { usual };
    // These strategies take a second for each move, which is too slow to play enough games for a stable win rate.
    let is_slow = |named| game.traits().is_searched && pips_core::ai::megabytes_for(game, named) > 0;
    let named = game.opponents().ladder.iter().copied().filter(|&named| !is_slow(named));
    let options: Vec<Strategy> = adjustable.iter().map(as_set).chain(named).chain([Strategy::RANDOM]).collect();
    let is_first = seat == Seat::FIRST;
    let label = if is_first { say!("lab-first-seat") } else { say!("lab-second-seat") };
    let changed = gui.choice(&format!("seat_{seat}"), &label, strategy, &options, |strategy| strategy.title(game));
    let (kind, mut value) = (strategy.kind(), f32::from(strategy.number()));
    let is_adjustable = adjustable.iter().any(|usual| usual.kind() == kind);
    let Some(most) = game.opponents().highest(kind).filter(|_| is_adjustable) else { return changed };
    let id = if is_first { format!("lab-first-{kind}") } else { format!("lab-second-{kind}") };
    let (label, range) = (pips_words::message(&id, &[]), (1.0..=most.into(), 1.0));
    let slid = gui.slider(&format!("number_{seat}"), &label, &mut value, range, |value| value.to_string());
    *strategy = kind.with(value as u8);
    changed || slid
}

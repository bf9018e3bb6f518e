//! The lesson after a party: luck and choice, the rolls, the best rule, and what another rule would have made.

use super::results::PlayerResult;
use super::score_card::draw_rows;
use super::table::SeatNames;
use crate::app::turns::prelude::*;
use crate::app::tutor::run_tournament;
use pips_core::ai::party::{WhatIf, sit_at};
use pips_core::ai::{Account, Review, Start, Tally, analyze};
use pips_core::rules::Party;
use pips_words::{decimal, in_thousands};

const GAMES: u64 = 1_000_000;
/// The banked scores that the picture of the best rule has a bar for.
const BANKED: [u32; 11] = [0, 10, 20, 30, 40, 50, 60, 80, 100, 125, 150];

/// What the host has set in the lesson's tabs.
#[derive(Resource)]
pub(super) struct Choices {
    pub(super) tab: usize,
    round: u8,
    pot: f32,
    simulation: Option<Job<Tally>>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { tab: 0, round: 1, pot: 20.0, simulation: None }
    }
}

fn signed(points: f64) -> Message {
    let sign = if points <= -0.05 {
        "-"
    } else if points >= 0.05 {
        "+"
    } else {
        ""
    };
    join([sign.into(), decimal(points.abs(), 1)], "")
}

/// A party for one at the start of this round, under the record's rules.
fn alone(record: &Record, round: u8) -> Option<Party> {
    Party::at(round, &[0], 0, &[Seat::FIRST], Party::of(record.start())?.has_safe_start()).ok()
}

pub(super) fn draw_luck(gui: &mut Gui, results: &[PlayerResult], review: &Review, names: &SeatNames) {
    gui.paragraph(&say!("party-luck-note"), TextStyle::SMALL);
    let row = |&PlayerResult { seat, score, .. }: &PlayerResult| {
        let Account { luck, errors } = review.account(seat);
        vec![
            names.of(seat).into(),
            decimal(review.standing(0, seat), 1),
            signed(luck),
            signed(-errors),
            score.to_string().into(),
        ]
    };
    let heading = [
        say!("party-name-hint"),
        say!("party-average"),
        say!("party-luck"),
        say!("party-choices"),
        say!("party-score"),
    ];
    let mut rows = Vec::from_iter([heading.into()].into_iter().chain(results.iter().map(row)));
    // A phone has no room for the average, which is the same for all who started level.
    rows.iter_mut().filter(|_| gui.canvas.tall).for_each(|row: &mut Vec<Message>| drop(row.remove(1)));
    draw_rows(gui, 0.28, &rows[0], &rows[1..]);
}

pub(super) fn draw_dice(gui: &mut Gui, record: &Record) {
    let rolls = Vec::from_iter(record.moves().iter().filter_map(|played| played.roll()));
    let sums =
        std::array::from_fn(|index| rolls.iter().filter(|roll| usize::from(roll.sum()) == index + 2).count() as u32);
    gui.paragraph(&say!("records-dice-note"), TextStyle::SMALL);
    gui.dice_chart(250.0, &sums);
    let kinds = [(say!("party-no-one"), 25.0), (say!("party-one-one"), 10.0), (say!("party-two-ones"), 1.0)];
    let row = |(ones, (label, ways)): (usize, (Message, f64))| {
        let seen = rolls.iter().filter(|roll| roll.faces().iter().filter(|&&face| face == 1).count() == ones).count();
        vec![label, format!("{ways}/36").into(), decimal(rolls.len() as f64 * ways / 36.0, 1), seen.to_string().into()]
    };
    let heading =
        [say!("party-rolls", count = rolls.len()), say!("party-chance"), say!("party-expected"), say!("party-seen")];
    draw_rows(gui, 0.3, &heading, &Vec::from_iter(kinds.into_iter().enumerate().map(row)));
}

pub(super) fn draw_rule(gui: &mut Gui, record: &Record, choices: &mut Choices) {
    gui.paragraph(&say!("party-rule-note"), TextStyle::BODY);
    gui.choice("round", &say!("party-round-label"), &mut choices.round, &[1, 2, 3, 4, 5], u8::to_string);
    let Some(game) = alone(record, choices.round) else { return };
    let (chart, tallest) = (gui.row(270.0), sit_at(&game, 0) as f32);
    let size = if gui.canvas.tall { 14.0 } else { 22.0 };
    for (banked, mut column) in BANKED.into_iter().zip(chart.columns(BANKED.len(), size * 0.25)) {
        let pot = sit_at(&game, banked);
        gui.describe(column, &say!("party-rule-spoken", banked, pot));
        gui.silent_text(column.cut_bottom(28.0).expand2(vec2(2.0, 0.0)), &banked.to_string(), TextStyle::text(size));
        let bar = column.cut_bottom((column.height() - 32.0) * gui.eased(("bar", banked), pot as f32, 0.2) / tallest);
        gui.fill(bar, gui.rounding(bar) * 0.4, Colour::Advice);
        gui.silent_text(column.cut_bottom(32.0), &pot.to_string(), TextStyle::bold(size * 1.15).colour(Colour::Advice));
    }
    gui.paragraph(&say!("party-rule-axes"), TextStyle::SMALL.centred());
}

pub(super) fn draw_what_if(gui: &mut Gui, record: &Record, choices: &mut Choices) {
    if gui.slider("pot", &say!("party-what-if-pot"), &mut choices.pot, (4.0..=60.0, 1.0), |pot| pot.to_string()) {
        choices.simulation = None;
    }
    let (pot, scores) = (choices.pot, record.position().scores());
    let rule = Party::HOLD.with(pot as u8);
    let (Some(start), Some(same_dice)) = (alone(record, 1), WhatIf::of(record, rule)) else { return };
    let simulation = choices.simulation.get_or_insert_with(|| run_tournament(Start::From(start.into()), [rule], GAMES));
    simulation.poll(gui.clock);
    let tally = simulation.so_far().filter(|tally| tally.games > 0);
    let average = decimal(f64::from(scores.iter().sum::<u32>()) / scores.len() as f64, 1);
    let best = decimal(analyze(&start.into()).value().unwrap_or_default(), 1);

    gui.paragraph(&say!("party-what-if", pot), TextStyle::title(26.0));
    gui.beside(|gui, side| {
        let (heading, figure, note) = match side {
            0 => (say!("party-same-dice"), same_dice.score.to_string().into(), say!("party-room-average", average)),
            _ => (
                say!("party-many-games", games = in_thousands(tally.map_or(0, |tally| tally.games))),
                tally.map_or("…".into(), |tally| decimal(tally.mean_score(Seat::FIRST), 1)),
                say!("party-best-average", best),
            ),
        };
        gui.paragraph(&heading, TextStyle::bold(19.0));
        gui.paragraph(&figure, TextStyle::title(72.0).colour(Colour::Advice));
        gui.paragraph(&note, TextStyle::BODY.centred());
        if side == 0 && same_dice.rounds_cut_short > 0 {
            gui.paragraph(&say!("party-cut-short", rounds = same_dice.rounds_cut_short), TextStyle::SMALL.centred());
        }
    });
}

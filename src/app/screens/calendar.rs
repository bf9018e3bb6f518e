//! A calendar of the daily puzzles. Each day shows a dot for each puzzle, coloured once it is solved.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::app::turns::prelude::*;
use pips_store::{Progress, weekday_number};
use pips_words::capitalised;

const FIRST_PUZZLE: Date = date(2026, 12, 1);
const A_MONDAY: Date = date(2026, 12, 7);

pub(super) fn day_title(date: Date, today: Date) -> Message {
    let title = say!("day-title", weekday = weekday_number(date), day = date.day(), month = date.month());
    if date == today { say!("day-title-today", title) } else { capitalised(&title) }
}

/// Draws the month that contains the chosen day.
pub(super) fn draw(gui: &mut Gui, chosen: &mut Date, today: Date, progress: &Progress) {
    let (offered, first) = (FIRST_PUZZLE.min(today)..=today, chosen.first_of_month());
    let mut top = gui.row(46.0);
    let earlier = (top.cut_left(50.0), "earlier", Icon::Left, say!("calendar-earlier"), first.saturating_sub(1.day()));
    let later = (top.cut_right(50.0), "later", Icon::Right, say!("calendar-later"), first.saturating_add(1.month()));
    for (place, id, icon, label, day) in [earlier, later] {
        if gui.button(place, Button::icon(id, icon, label).enabled(offered.contains(&day))) {
            *chosen = day;
        }
    }
    let month = say!("calendar-month", month = first.month(), year = first.year().to_string());
    gui.text(top, &capitalised(&month), TextStyle::bold(18.0));
    for (cell, day) in gui.row(24.0).columns(7, 0.0).into_iter().zip(A_MONDAY.series(1.day())) {
        gui.silent_text(cell, &say!("weekday-short", weekday = weekday_number(day)), TextStyle::SMALL.centred());
    }
    let mut week = Vec::new();
    for day in first.series(1.day()).take(first.days_in_month() as usize) {
        let column = day.weekday().to_monday_zero_offset() as usize;
        if week.is_empty() || column == 0 {
            week = gui.row(52.0).columns(7, 0.0);
        }
        if !offered.contains(&day) {
            let style = TextStyle::text(16.0).colour(Colour::Muted);
            gui.faded(0.5).silent_text(week[column], &day.day().to_string(), style);
        } else if draw_day(gui, week[column], [day, *chosen, today], progress.solved_on(day)) {
            *chosen = day;
        }
    }
}

/// Returns whether the player chose this day.
fn draw_day(gui: &mut Gui, cell: Rect, [day, chosen, today]: [Date; 3], solved: usize) -> bool {
    let label = say!("calendar-day-spoken", day = day_title(day, today), solved);
    let spot = gui.spot(cell, Control::new(&day.to_string(), &label));
    // Only the drawn tile shrinks, so a tap in the gap between two days still selects one.
    let cell = cell.shrink(2.0);
    gui.tile(cell, spot, if day == chosen { Colour::Accent } else { Colour::Edge });
    let style = TextStyle::bold(16.0).colour(if day == today { Colour::Accent } else { Colour::Text });
    gui.silent_text(cell.part([0.0, 1.0], [0.08, 0.68]), &day.day().to_string(), style);
    for (index, pip) in
        cell.part([0.16, 0.84], [0.68, 0.84]).columns(Variant::all().count(), 1.0).into_iter().enumerate()
    {
        let pip = Rect::from_center_size(pip.center(), Vec2::splat(pip.size().min_elem()));
        let colour = gui.look[if index < solved { Colour::Advice } else { Colour::Track }];
        gui.shapes().rect_filled(pip, gui.pill_rounding(pip), colour);
    }
    gui.click_if_chosen(spot)
}

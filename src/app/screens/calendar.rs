//! A calendar of the daily puzzles. Each day shows a dot for each puzzle, coloured once it is solved.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::app::base::prelude::*;
use crate::app::ui::{Button, Control, Icon, Pen, TextStyle};
use pips_store::{Progress, weekday_number};
use pips_words::capitalised;

const FIRST_PUZZLE: Date = date(2026, 12, 1);
const A_MONDAY: Date = date(2026, 12, 7);

pub(super) fn day_title(date: Date, today: Date) -> String {
    let title = say!("day-title", weekday = weekday_number(date), day = date.day(), month = date.month());
    if date == today { say!("day-title-today", title) } else { capitalised(&title) }
}

/// Draws the month that contains the chosen day.
pub(super) fn draw(pen: &mut Pen, chosen: &mut Date, today: Date, progress: &Progress) {
    let (offered, first) = (FIRST_PUZZLE.min(today)..=today, chosen.first_of_month());
    let mut top = pen.row(46.0);
    let earlier = (top.cut_left(50.0), "earlier", Icon::Left, say!("calendar-earlier"), first.saturating_sub(1.day()));
    let later = (top.cut_right(50.0), "later", Icon::Right, say!("calendar-later"), first.saturating_add(1.month()));
    for (place, id, icon, label, day) in [earlier, later] {
        if pen.button(place, Button::icon(id, icon, label).enabled(offered.contains(&day))) {
            *chosen = day;
        }
    }
    let month = say!("calendar-month", month = first.month(), year = first.year().to_string());
    pen.text(top, &capitalised(&month), TextStyle::bold(18.0));
    for (cell, day) in pen.row(24.0).columns(7, 0.0).into_iter().zip(A_MONDAY.series(1.day())) {
        pen.unread_text(cell, &say!("weekday-short", weekday = weekday_number(day)), TextStyle::SMALL.centred());
    }
    let mut week = Vec::new();
    for day in first.series(1.day()).take(first.days_in_month() as usize) {
        let column = day.weekday().to_monday_zero_offset() as usize;
        if week.is_empty() || column == 0 {
            week = pen.row(52.0).columns(7, 0.0);
        }
        if !offered.contains(&day) {
            pen.faded(0.5).unread_text(
                week[column],
                &day.day().to_string(),
                TextStyle::text(16.0).colour(Colour::Muted),
            );
        } else if draw_day(pen, week[column], [day, *chosen, today], progress.solved_on(day)) {
            *chosen = day;
        }
    }
}

/// Returns whether the player chose this day.
fn draw_day(pen: &mut Pen, cell: Rect, [day, chosen, today]: [Date; 3], solved: usize) -> bool {
    let label = say!("calendar-day-spoken", day = day_title(day, today), solved);
    let spot = pen.spot(cell, Control::new(&day.to_string(), &label));
    // Only the drawn tile shrinks, so a tap in the gap between two days still selects one.
    let cell = cell.shrink(2.0);
    pen.tile(cell, spot, if day == chosen { Colour::Accent } else { Colour::Edge });
    let style = TextStyle::bold(16.0).colour(if day == today { Colour::Accent } else { Colour::Text });
    pen.unread_text(cell.part([0.0, 1.0], [0.08, 0.68]), &day.day().to_string(), style);
    for (index, pip) in cell.part([0.16, 0.84], [0.68, 0.84]).columns(Game::ALL.len(), 1.0).into_iter().enumerate() {
        let pip = Rect::from_center_size(pip.center(), Vec2::splat(pip.size().min_elem()));
        let colour = pen.look[if index < solved { Colour::Advice } else { Colour::Track }];
        pen.shapes().rect_filled(pip, pen.pill_rounding(pip), colour);
    }
    if spot.chosen {
        pen.sounds.play(Sound::Click);
    }
    spot.chosen
}

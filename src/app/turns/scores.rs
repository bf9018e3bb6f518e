//! The usual body of the result panel.

use crate::app::turns::prelude::*;

/// Draws each seat's name and score on the result panel, with humans first and a sole winner highlighted.
pub(super) fn final_scores(gui: &mut Gui, table: &Match, names: &Names) {
    let winners = table.winners().unwrap_or_default();
    let row = gui.row(120.0);
    let mut seats = Vec::from_iter(table.seats());
    seats.sort_by_key(|&seat| !table.is_human(seat));
    for (seat, cell) in seats.into_iter().zip(row.columns(table.seats().count(), 14.0)) {
        let (won, name) = (winners == [seat], names.of(seat));
        gui.fill(cell, gui.rounding(cell), Colour::Quiet);
        gui.outline(cell, gui.rounding(cell), 2.5, if won { Colour::Accent } else { Colour::Edge });
        let room = cell.shrink(10.0);
        let name = if won { say!("result-winner", name) } else { name.into() };
        gui.text(room.part([0.0, 1.0], [0.0, 0.3]), &name, TextStyle::bold(18.0));
        let score = TextStyle::title(58.0).colour(if won { Colour::Accent } else { Colour::Text });
        gui.text(room.part([0.0, 1.0], [0.3, 1.0]), &table.position().score(seat).to_string(), score);
    }
    gui.gap(8.0);
}

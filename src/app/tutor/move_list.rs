//! A list of moves as rows of small tiles, for the review and the study board. Only the rows in view are drawn.

use egui::accesskit::Role;

use crate::app::turns::prelude::*;

const ROW_HEIGHT: f32 = 40.0;
const NUMBER_WIDTH: f32 = 36.0;
const INDENT: f32 = 12.0;
const MOST_INDENTS: usize = 6;

/// How one move is drawn.
pub(crate) struct Tile {
    /// Its place in the game, from 1.
    pub(crate) number: usize,
    pub(crate) seat: Seat,
    pub(crate) label: Message,
    /// The colour of a dot, for a move that has a comment or is an error.
    pub(crate) dot: Option<Colour>,
}

/// Moves that follow each other, and how many variations deep they are.
pub(crate) struct Run<T> {
    pub(crate) depth: usize,
    pub(crate) moves: Vec<T>,
}

pub(crate) struct MoveList<'a, T> {
    pub(crate) runs: &'a [Run<T>],
    pub(crate) current: Option<T>,
    pub(crate) tile_width: f32,
    /// What a screen reader says of the current move.
    pub(crate) spoken: &'a Message,
}

impl<T: Copy + PartialEq> MoveList<'_, T> {
    /// Draws the list in a form that scrolls, and returns the move that was chosen. The list is one control, in which
    /// Left and Right go through the moves in the order in which they are listed.
    pub(crate) fn draw(&self, gui: &mut Gui, room: Rect, tile: impl Fn(T) -> Tile) -> Option<T> {
        let label = say!("row-spoken", label = say!("moves-title"), value = self.spoken);
        let spot = gui.spot(room, Control { role: Role::List, ..Control::new("move_list", &label) });
        if spot.has_focus_ring {
            gui.focus_ring(room, gui.rounding(room));
        }
        let all = || self.runs.iter().flat_map(|run| &run.moves).copied();
        let place = all().position(|one| Some(one) == self.current).map_or(-1, usize::cast_signed);
        let step = gui.sideways(spot);
        let mut chosen = usize::try_from(place + step).ok().filter(|_| step != 0).and_then(|place| all().nth(place));
        let has_moved = gui.has_changed("move_list", place);
        gui.scrolling(room, false, |gui| {
            let (width, mut first) = (gui.width() - NUMBER_WIDTH, 0);
            for run in self.runs {
                let indent = INDENT * run.depth.min(MOST_INDENTS) as f32;
                let across = ((width - indent) / self.tile_width).max(1.0) as usize;
                for moves in run.moves.chunks(across) {
                    let mut row = gui.row(ROW_HEIGHT);
                    if has_moved && moves.iter().any(|&one| Some(one) == self.current) {
                        gui.scroll_into_view(row);
                    }
                    if gui.is_in_view(row) {
                        draw_indent(gui, row.cut_left(indent), run.depth.min(MOST_INDENTS));
                        chosen = self.draw_row(gui, row, (first, moves), &tile).or(chosen);
                    }
                    first += moves.len();
                }
            }
        });
        chosen
    }

    /// `first` is the place in the list of the row's first move.
    fn draw_row(
        &self,
        gui: &mut Gui,
        mut row: Rect,
        (first, moves): (usize, &[T]),
        tile: impl Fn(T) -> Tile,
    ) -> Option<T> {
        let (mut chosen, number) = (None, row.cut_left(NUMBER_WIDTH).shrink2(vec2(2.0, 0.0)));
        gui.silent_text(number, &tile(moves[0]).number.to_string(), TextStyle::SMALL.right());
        for (place, &one) in (first..).zip(moves) {
            let (cell, Tile { seat, label, dot, .. }) = (row.cut_left(self.tile_width), tile(one));
            let (spot, face) = (gui.pointer_area(cell, ("move", place)), cell.shrink(2.5));
            let (fill, ink) = match seat.index() % 2 {
                _ if Some(one) == self.current => (Colour::Accent, Colour::OnAccent),
                0 => (Colour::Button, Colour::OnButton),
                _ => (Colour::Track, Colour::Text),
            };
            gui.fill(face, gui.rounding(face), fill);
            gui.outline(
                face,
                gui.rounding(face),
                1.0,
                if spot.pointer.is_some() { Colour::Text } else { Colour::Edge },
            );
            gui.silent_text(face, &label, TextStyle::bold(15.0).colour(ink));
            if let Some(colour) = dot {
                let dot = Rect::from_center_size(face.right_top() + vec2(-3.0, 3.0), Vec2::splat(10.0));
                gui.fill(dot, gui.pill_rounding(dot), colour);
            }
            chosen = gui.click_if_chosen(spot).then_some(one).or(chosen);
        }
        chosen
    }
}

fn draw_indent(painter: &Painter, room: Rect, depth: usize) {
    for level in 0..depth {
        let x = room.left() + INDENT * (level as f32 + 0.5);
        painter.shapes().vline(x, room.y_range(), Stroke::new(2.0, painter.look[Colour::Edge]));
    }
}

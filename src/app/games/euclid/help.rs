//! Euclid's rules, with the secret kept behind a button.

use crate::app::games::illustrated;
use crate::app::prelude::*;

const WINNING: [u32; 2] = [19, 8];
const LOSING: [u32; 2] = [11, 8];

pub(super) fn draw(pen: &mut Pen) {
    let stones =
        |picture, count: usize| -> Vec<(Picture, Frame)> { (0..count).map(|n| (picture, Frame::Nth(n))).collect() };
    illustrated(
        pen,
        &stones(Picture::Stone, 3),
        "Take the smaller pile's number from the larger pile: once, twice, or as often as it fits.",
    );
    illustrated(
        pen,
        &[(Picture::FaceAnnoyed, Frame::Looping)],
        "When it fits only once, the move is forced. Forcing the other player is the fun of the game.",
    );
    illustrated(pen, &stones(Picture::OtherStone, 1), "Whoever empties a pile wins.");
    if !pen.disclosure("There is a secret: show me", "Hide the secret") {
        return;
    }
    pen.paragraph(
        "Picture the piles as the sides of a rectangle. A move cuts squares off its end, and what is left is the next position.",
        Type::BODY,
    );
    let row = pen.row(150.0);
    for (room, sides) in row.columns(2, 16.0).into_iter().zip([WINNING, LOSING]) {
        draw_rectangle(pen, room, sides);
    }
    pen.gap(8.0);
    pen.paragraph(
        "The golden rectangle, 1.618 times as long as it is wide, loses one square and stays golden for ever. \
        Anything squarer holds only one square, so its move is forced, and leaves something longer than golden. \
        From there you can always cut back to something squarer.",
        Type::BODY,
    );
    pen.paragraph(
        "So leave the larger pile less than 1.618 times the smaller, and you will win.",
        Type::bold(17.0).left().colour(Colour::Advice),
    );
}

fn draw_rectangle(pen: &mut Pen, mut room: Rect, [long, short]: [u32; 2]) {
    let wins = long * long > long * short + short * short;
    let ratio = long as f32 / short as f32;
    let caption = format!("{long} ÷ {short} = {ratio:.2}: the mover {}", if wins { "wins" } else { "loses" });
    pen.text(
        room.cut_bottom(40.0),
        &caption,
        Type::bold(15.0).colour(if wins { Colour::Advice } else { Colour::Loss }),
    );
    let unit = (room.size() / vec2(WINNING[0] as f32, WINNING[1] as f32)).min_elem();
    let whole = Rect::from_center_size(room.center(), vec2(long as f32, short as f32) * unit);
    let (mut left, mut sides) = (whole, [long, short]);
    while let side @ 1.. = sides[0].min(sides[1]) {
        let across = sides[0] >= sides[1];
        let square = if across { left.cut_left(side as f32 * unit) } else { left.cut_top(side as f32 * unit) };
        sides[usize::from(!across)] -= side;
        pen.fill(square, 0.0, if across { Colour::Button } else { Colour::Quiet });
        pen.outline(square, 0.0, 1.5, Colour::Muted);
        if side > 1 {
            pen.unread_text(
                square,
                &side.to_string(),
                Type::bold(15.0).colour(if across { Colour::OnButton } else { Colour::Text }),
            );
        }
    }
    let golden = whole.left() + whole.height() * (1.0 + 5.0_f32.sqrt()) / 2.0;
    let mark = [pos2(golden, whole.top() - 5.0), pos2(golden, whole.bottom() + 5.0)];
    pen.painter().extend(egui::Shape::dashed_line(&mark, egui::Stroke::new(2.5, pen.look[Colour::Accent]), 6.0, 4.0));
}

//! Euclid's rules page. The winning strategy stays hidden until the player presses a button.

use crate::app::table::illustrated;
use crate::app::turns::prelude::*;

const WINNING: [u32; 2] = [19, 8];
const LOSING: [u32; 2] = [11, 8];

pub(super) fn draw(gui: &mut Gui) {
    let stones =
        |picture, count: usize| -> Vec<(Picture, Frame)> { (0..count).map(|n| (picture, Frame::Nth(n))).collect() };
    illustrated(gui, &stones(Picture::STONE, 3), say!("euclid-rule-take"));
    illustrated(gui, &[(Picture::FACE_ANNOYED, Frame::Looping)], say!("euclid-rule-forced"));
    illustrated(gui, &stones(Picture::OTHER_STONE, 1), say!("euclid-rule-win"));
    if !gui.disclosure("secret", say!("euclid-secret-show"), say!("euclid-secret-hide")) {
        return;
    }
    gui.paragraph(&say!("euclid-secret-rectangle"), TextStyle::BODY);
    let row = gui.row(150.0);
    for (room, sides) in row.columns(2, 16.0).into_iter().zip([WINNING, LOSING]) {
        draw_rectangle(gui, room, sides);
    }
    gui.gap(8.0);
    gui.paragraph(&say!("euclid-secret-golden"), TextStyle::BODY);
    gui.paragraph(&say!("euclid-secret"), TextStyle::bold(17.0).left().colour(Colour::Advice));
}

fn draw_rectangle(gui: &mut Gui, mut room: Rect, [long, short]: [u32; 2]) {
    let wins = long * long > long * short + short * short;
    let ratio = pips_words::decimal(long as f64 / short as f64, 2);
    let caption = match wins {
        true => say!("euclid-ratio-wins", long, short, ratio),
        false => say!("euclid-ratio-loses", long, short, ratio),
    };
    let colour = if wins { Colour::Advice } else { Colour::Loss };
    gui.text(room.cut_bottom(40.0), &caption, TextStyle::bold(15.0).colour(colour));
    let unit = (room.size() / vec2(WINNING[0] as f32, WINNING[1] as f32)).min_elem();
    let whole = Rect::from_center_size(room.center(), vec2(long as f32, short as f32) * unit);
    let (mut left, mut sides) = (whole, [long, short]);
    while let side @ 1.. = sides[0].min(sides[1]) {
        let across = sides[0] >= sides[1];
        let square = if across { left.cut_left(side as f32 * unit) } else { left.cut_top(side as f32 * unit) };
        sides[usize::from(!across)] -= side;
        gui.fill(square, 0.0, if across { Colour::Button } else { Colour::Quiet });
        gui.outline(square, 0.0, 1.5, Colour::Muted);
        if side > 1 {
            let ink = if across { Colour::OnButton } else { Colour::Text };
            gui.silent_text(square, &side.to_string(), TextStyle::bold(15.0).colour(ink));
        }
    }
    let golden = whole.left() + whole.height() * (1.0 + 5.0_f32.sqrt()) / 2.0;
    let mark = [pos2(golden, whole.top() - 5.0), pos2(golden, whole.bottom() + 5.0)];
    gui.shapes().extend(egui::Shape::dashed_line(&mark, egui::Stroke::new(2.5, gui.look[Colour::Accent]), 6.0, 4.0));
}

//! Euclid's table: the piles' labels, the choice of a multiple, and who starts.

use egui::Stroke;

use super::layout::Layout;
use super::stones::Lifted;
use crate::app::input::Device;
use crate::app::prelude::*;
use crate::app::table::{message, plate, undo_buttons};
use crate::app::turns::{Begin, Choose, Match, Mode, Travel, playing};
use crate::app::tutor::Advice;
use crate::app::ui::Icon;
use crate::rules::Euclid;

/// More groups than this are told apart by their gaps alone, and chosen ones are ringed a row at a time.
const MOST_OUTLINED: u16 = 100;
/// Digits typed closer together than this make one number.
const TYPING_SECONDS: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_table, ask_who_starts).in_set(Beat::Screens).run_if(playing(Game::Euclid)));
}

#[derive(Default)]
struct Picked {
    /// The position that the multiple is for, and the advice that it has followed.
    subject: Option<(Euclid, Option<Choice>)>,
    multiple: u16,
    typed_at: f64,
}

fn draw_table(
    mut gui: Gui,
    (mut choices, mut travel): (MessageWriter<Choose>, MessageWriter<Travel>),
    (advice, layout, mut lifted): (Res<Advice>, Res<Layout>, ResMut<Lifted>),
    table: Single<&Match>,
    mut picked: Local<Picked>,
) {
    let Position::Euclid(game) = table.position() else { return };
    let mut pen = gui.screen("euclid");
    for seat in table.seats() {
        plate(&mut pen, &table, seat, 1.0);
    }
    let is_open = table.person_to_move().is_some() && !table.is_performing();
    let subject = Some((*game, advice.choice()));
    if picked.subject != subject {
        let multiple = if let Some(Choice::Take(multiple)) = advice.choice() { multiple } else { 1 };
        *picked = Picked { subject, multiple, typed_at: f64::MIN };
    }
    let mut takes = is_open && point_at_groups(&mut pen, game, &layout, &mut picked.multiple);
    if matches!(table.mode, Mode::Play | Mode::Lesson) {
        takes |= draw_chooser(&mut pen, game, &advice, &mut picked, is_open);
    }
    let choice = Choice::Take(picked.multiple);
    if takes && advice.allows(choice) {
        choices.write(Choose::Pressed(choice));
    }
    let chosen = if is_open { picked.multiple } else { 0 };
    lifted.0 = usize::from(chosen * game.smaller());
    draw_groups(&mut pen, &table, game, &layout, chosen);
    undo_buttons(&mut pen, &table, &mut travel);

    let left = game.larger() - chosen * game.smaller();
    let line = match table.actor() {
        _ if table.mode == Mode::Dealt => Some(("Study the piles. Who starts?".into(), Colour::Accent)),
        Some(_) if is_open && left == 0 => Some(("That empties the pile, and wins".into(), Colour::Advice)),
        Some(_) if is_open && game.is_forced() => {
            Some((format!("Forced: it leaves {left} and {}", game.smaller()), Colour::Loss))
        }
        Some(_) if is_open => Some((format!("That leaves {left} and {}", game.smaller()), Colour::Edge)),
        Some(seat) if table.news.is_none() => Some((table.whose_turn(seat), Colour::Edge)),
        _ => table.news.clone().map(|news| (news, if game.is_forced() { Colour::Accent } else { Colour::Edge })),
    };
    message(&mut pen, &advice, line.as_ref().map(|(text, edge)| (text.as_str(), *edge)));
}

fn draw_groups(pen: &mut Pen, table: &Match, game: &Euclid, layout: &Layout, chosen: u16) {
    let rest = game.larger().checked_rem(game.smaller()).unwrap_or(0);
    let sum = match (game.most(), rest) {
        (0, _) => game.larger().to_string(),
        (most, 0) => format!("{} = {most} × {}", game.larger(), game.smaller()),
        (most, rest) => format!("{} = {most} × {} + {rest}", game.larger(), game.smaller()),
    };
    pen.text_at("larger_label", &sum, Type::title, Colour::TableText);
    pen.text_at("smaller_label", &game.smaller().to_string(), Type::title, Colour::TableText);

    let settled =
        pen.eased("settled", f32::from(!table.is_performing()), if table.is_performing() { 0.0 } else { 0.3 });
    let group = |index: u16| layout.group(index.into()).expand(layout.margin());
    let rounding = pen.look.theme.rounding.min(layout.cell * 0.4);
    let outline = |rect: Rect, width: f32, colour: Color32| {
        pen.painter().rect_stroke(
            rect,
            rounding,
            Stroke::new(width, colour.gamma_multiply(settled)),
            egui::StrokeKind::Middle,
        );
    };
    let mut lifted: Vec<Rect> = Vec::new();
    for rect in (0..chosen).map(group).map(|rect| rect.translate(vec2(0.0, -layout.cell * 0.12))) {
        match lifted.last_mut().filter(|row| game.most() > MOST_OUTLINED && row.top() == rect.top()) {
            Some(row) => *row = row.union(rect),
            None => lifted.push(rect),
        }
    }
    for rect in (chosen..game.most()).filter(|_| game.most() <= MOST_OUTLINED).map(group) {
        outline(rect, 1.5, pen.look[Colour::TableText].gamma_multiply(0.55));
    }
    lifted.into_iter().for_each(|rect| outline(rect, (layout.cell * 0.12).clamp(1.5, 3.5), pen.look[Colour::Accent]));
}

/// A mouse picks by pointing and takes with a click. A finger only picks, since it cannot point first.
fn point_at_groups(pen: &mut Pen, game: &Euclid, layout: &Layout, multiple: &mut u16) -> bool {
    let spot = pen.pointed(pen.places.rect("larger").expand(10.0), "stones");
    let Some(pointer) = spot.pointer else { return false };
    let distance = |index: &u16| layout.group((*index).into()).distance_to_pos(pointer);
    let nearest = (0..game.most()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let Some(nearest) = nearest.filter(|index| distance(index) < layout.cell.max(20.0)) else { return false };
    if std::mem::replace(multiple, nearest + 1) != nearest + 1 {
        pen.sounds.play(Sound::Focus);
    }
    spot.clicked && pen.input.device == Device::Mouse
}

/// Fewer, Take and More. Returns whether Take was chosen.
fn draw_chooser(pen: &mut Pen, game: &Euclid, advice: &Advice, picked: &mut Picked, is_open: bool) -> bool {
    let (most, before) = (game.most().max(1), picked.multiple);
    let has_choice = is_open && most > 1;
    let mut step = 0;
    for (place, icon, label, way) in [("fewer", Icon::Left, "Fewer", -1), ("more", Icon::Right, "More", 1)] {
        if pen.button_at(place, Button::icon(icon, label).enabled(has_choice)) {
            step = way;
        }
    }
    let label = match picked.multiple {
        _ if !is_open => "Take".into(),
        _ if game.is_forced() => format!("Forced: take {}", game.smaller()),
        multiple => format!("Take {multiple} × {}", game.smaller()),
    };
    let choice = Choice::Take(picked.multiple);
    let take = Button::primary(&label).id("take").key(Action::Space).enabled(is_open && advice.allows(choice));
    let takes = pen.button_at("take", take.advised(is_open && advice.choice() == Some(choice)));
    if has_choice && pen.is_focused("take") {
        step += i32::from(pen.take(Action::Right)) - i32::from(pen.take(Action::Left));
    }
    // Wrapping round puts the two multiples that matter most, the largest, just left of the first.
    picked.multiple = (i32::from(picked.multiple) - 1 + step).rem_euclid(most.into()) as u16 + 1;

    if let Some(digit) = pen.input.digit().filter(|&digit| is_open && pen.take(Action::Digit(digit))).map(u16::from) {
        let longer = (pen.pace.now - picked.typed_at < TYPING_SECONDS).then_some(before * 10 + digit);
        match longer.into_iter().chain([digit]).find(|multiple| (1..=most).contains(multiple)) {
            Some(multiple) => (picked.multiple, picked.typed_at) = (multiple, pen.pace.now),
            None => pen.sounds.play(Sound::Refuse),
        }
        pen.focus_on(Some("take"));
    }
    if picked.multiple != before {
        pen.sounds.play(Sound::Lift);
    }
    takes
}

fn ask_who_starts(mut gui: Gui, mut begin: MessageWriter<Begin>, table: Single<&Match>) {
    if table.mode != Mode::Dealt {
        return;
    }
    let (mut pen, dealt) = (gui.screen("starter"), table.record());
    let mut seats: Vec<Seat> = table.seats().collect();
    seats.sort_by_key(|&seat| !table.is_human(seat));
    for (seat, number) in seats.into_iter().zip(1..) {
        let label = if table.is_you(seat) { "I start".into() } else { format!("{} starts", table.name(seat)) };
        let button = Button::new(&label).key(Action::Digit(number)).first(number == 1);
        if pen.button_at(&format!("starter_{number}"), button) && !pen.input.is_mashing() {
            let Position::Euclid(game) = dealt.start() else { return };
            let start = Euclid::new(game.piles(), seat).map(Position::Euclid);
            let Ok(mut record) = start.and_then(|start| Record::new(start, dealt.players().to_vec(), dealt.seed))
            else {
                return;
            };
            record.counts = dealt.counts;
            begin.write(Begin::play(record));
        }
    }
}

//! What the two dice games share: the dice, the Roll and Pass buttons, and the sum in the pot.

use crate::app::pace::{ease, hump, jitter};
use crate::app::prelude::*;
use crate::app::stage::Art;
use crate::app::turns::{Choose, Match, Mode, OnTable, Performance};
use crate::app::tutor::Advice;

/// What the dice show before anyone has rolled.
const UNTHROWN: [u8; 2] = [5, 6];
/// Each bounce: the share of the throw at which it ends, and its height in dice.
const BOUNCES: [(f32, f32); 3] = [(0.55, 0.5), (0.85, 0.14), (1.0, 0.03)];
const LONGEST_SUM: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_dice, throw_dice).chain().in_set(Beat::Pieces));
}

#[derive(Component)]
#[require(OnTable)]
pub(in crate::app) struct Die(usize);

#[derive(Component)]
struct Shadow;

fn spawn_dice(mut commands: Commands, table: Single<&Match, Added<Match>>) {
    for index in (0..2).filter(|_| table.game().has_dice()) {
        commands.spawn((Die(index), Shadow, Figure::unplaced(Picture::Shadow)));
        commands.spawn((Die(index), Figure::unplaced(Picture::Die)));
    }
}

/// Where a die lies, and its tilt, after the move with this number.
fn resting(place: Place, die: usize, number: usize) -> (Rect, f32) {
    let scatter = |axis: u64| jitter(number * 2 + die, axis);
    (
        place.rect.translate(vec2(scatter(0) * 0.05, scatter(1) * 0.08) * place.rect.size()),
        place.turn + scatter(2) * 0.16,
    )
}

fn throw_dice(
    mut dice: Query<(&Die, &mut Figure, Has<Shadow>)>,
    table: Single<(&Match, Option<&Performance>)>,
    mut art: ResMut<Art>,
    (places, pace): (Res<Places>, Res<Pace>),
) {
    let (table, performance) = *table;
    let history = table.history().iter().enumerate();
    let last = history.rev().find_map(|(index, step)| Some((index + 1, step.played.roll()?.faces())));
    let (number, faces) = last.unwrap_or((0, UNTHROWN));
    let thrown = performance.and_then(Performance::now).filter(|_| !pace.instant);
    for (&Die(die), mut figure, is_shadow) in &mut dice {
        let place = places.get(["die_1", "die_2"][die]);
        art.foresee_sprites(&[Picture::Die, Picture::DieTumble], place.rect.size());
        let (mut rect, mut tilt) = resting(place, die, number);
        let (mut picture, mut frame) = (Picture::Die, Frame::Nth(usize::from(faces[die] - 1)));
        let (mut height, mut opacity) = (0.0, 1.0);
        if let Some((Happening::Rolled(roll), progress)) = thrown {
            let (goal, goal_tilt) = resting(place, die, table.history().len() + 1);
            let face = roll.faces()[die] - 1;
            if pace.calm {
                opacity = (progress * 2.0 - 1.0).abs();
                if progress > 0.5 {
                    (rect, tilt, frame) = (goal, goal_tilt, Frame::Nth(face.into()));
                }
            } else {
                // The second die is a touch quicker, so that they do not land as one.
                let progress = (progress * (1.0 + 0.1 * die as f32)).min(0.999);
                let travel = ease(EaseFunction::QuadraticOut, progress);
                let swing = hump(travel) * (die as f32 - 0.5) * 0.3 * rect.width();
                rect = rect.lerp_towards(&goal, travel).translate(vec2(swing, 0.0));
                (tilt, height) = (tilt + (goal_tilt - tilt) * travel, bounce(progress));
                (picture, frame) = (Picture::DieTumble, Frame::Share((f32::from(face) + progress) / 6.0));
            }
        }
        *figure = if is_shadow {
            let under =
                Rect::from_center_size(rect.lerp_inside([0.55 + height * 0.2, 0.74]), rect.size() * vec2(1.0, 0.5));
            let opacity = opacity * (1.0 - height);
            Figure { opacity, depth: Figure::PIECES - 1.0, ..Figure::new(Picture::Shadow, under) }
        } else {
            let aloft = rect.scale_from_center(1.0 + height * 0.3).translate(vec2(0.0, -height * rect.height() * 0.8));
            Figure { frame, tilt, opacity, depth: Figure::PIECES + 5.0 + die as f32, ..Figure::new(picture, aloft) }
        };
    }
}

fn bounce(progress: f32) -> f32 {
    let mut start = 0.0;
    for (end, height) in BOUNCES {
        if progress < end {
            return hump((progress - start) / (end - start)) * height;
        }
        start = end;
    }
    0.0
}

/// Roll and Pass, with the keys that they show. Space and Enter work them too.
pub(in crate::app) fn controls(
    pen: &mut Pen,
    table: &Match,
    advice: &Advice,
    keys: [Action; 2],
    choices: &mut MessageWriter<Choose>,
) {
    if table.mode == Mode::Review {
        return;
    }
    if pen.input.is_pointer() || pen.input.is(Action::Pass) || (pen.input.is(Action::Roll) && !pen.input.is_confirm()) {
        pen.focus_on(None);
    }
    let pot = table.position().pot();
    let pass = if pot > 0 { format!("Pass +{pot}") } else { "Pass".into() };
    let buttons = [("roll", "Roll", Choice::Roll, Action::Space), ("pass", pass.as_str(), Choice::Pass, Action::Enter)];
    // The buttons stay live while the dice roll, but not once the turn is seen to be over.
    let is_open = table.person_to_move().is_some_and(|seat| table.position().turn() == Some(seat));
    for ((place, label, choice, usual_key), key) in buttons.into_iter().zip(keys) {
        let enabled = is_open && advice.allows(choice) && table.position().choices().contains(&choice);
        let button = Button::new(label).id(place).key(key).enabled(enabled).bright(choice == Choice::Roll);
        let pressed = pen.button_at(place, button.advised(advice.choice() == Some(choice)));
        let by_other_key =
            enabled && !pen.has_focus() && (pen.take(usual_key) || (choice == Choice::Roll && pen.take(Action::Roll)));
        if pressed || by_other_key {
            choices.write(Choose::Pressed(choice));
        }
    }
}

/// "8 + 6 + 9 in the pot", or the news while the pot is empty.
pub(in crate::app) fn pot_note(pen: &mut Pen, table: &Match) {
    let turn = table.turn_so_far();
    // A typed position may start with a pot.
    let carried = turn.first().map(|step| step.before.pot()).filter(|&pot| pot > 0);
    let rolled = turn.iter().filter_map(|step| Some(u32::from(step.played.roll()?.sum())));
    let sums: Vec<String> = carried.into_iter().chain(rolled).map(|sum| sum.to_string()).collect();
    let text = match (table.position().pot(), sums.len()) {
        (0, _) => table.news.clone().or_else(|| table.actor().map(|seat| table.whose_turn(seat))).unwrap_or_default(),
        (pot, 0) => format!("{pot} in the pot"),
        (_, 1..=LONGEST_SUM) => format!("{} in the pot", sums.join(" + ")),
        (_, rolls) => format!("… + {} in {rolls} rolls", sums[rolls - 4..].join(" + ")),
    };
    if text.is_empty() {
        return;
    }
    let place = pen.places.get("note");
    let style = Type::bold(place.text).colour(Colour::TableText);
    let wanted = pen.measure(&text, style, f32::INFINITY).x + 3.0 * place.text;
    let width = pen.eased("note", wanted.min(place.rect.width()), 0.1);
    let pill = Rect::from_center_size(place.rect.center(), vec2(width, place.rect.height()));
    pen.fill(pill, pen.pill_rounding(pill), Colour::TableNote);
    pen.text(place.rect.shrink2(vec2(place.text * 0.7, 0.0)), &text, style);
}

/// A banked pot flies from `from` to its owner's score.
pub(in crate::app) fn fly_bank(
    pen: &mut Pen,
    performance: Option<&Performance>,
    from: Rect,
    to: impl Fn(Seat) -> Pos2,
) {
    let Some((Happening::Banked { seat, pot: pot @ 1.. }, progress)) = performance.and_then(Performance::now) else {
        return;
    };
    let travel = ease(EaseFunction::BackIn, progress) * pen.pace.motion();
    let chip = Rect::from_center_size(from.center().lerp(to(seat), travel), vec2(84.0, 44.0));
    pen.faded(((1.0 - progress) * 8.0).min(1.0), |pen| {
        pen.fill(chip, pen.pill_rounding(chip), Colour::Accent);
        pen.unread_text(chip.shrink(4.0), &format!("+{pot}"), Type::title(28.0).colour(Colour::OnAccent));
    });
}

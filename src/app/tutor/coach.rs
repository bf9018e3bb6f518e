//! Coach mode: in a game against a computer, a mistake is explained and offered back before it goes into the record.
//!
//! So the dice are not thrown until the player insists, and even a move that would end the game can be taken back.

use super::panel::split_canvas;
use crate::app::base::task_requests::Evaluate;
use crate::app::table::{Advice, Mark};
use crate::app::turns::prelude::*;
use pips_core::ai::{Evaluation, Grade, Review};

/// On the match, while a coached person is to move. The position is evaluated while they think.
#[derive(Component)]
pub(super) struct Coaching {
    position: Position,
    job: Job<Evaluation>,
    /// The choice that waits for the evaluation, or for the player's answer.
    held: Option<Choice>,
    objection: Option<Message>,
}

pub(super) fn follow_setting(mut table: Single<&mut Match>, preferences: Res<Preferences>) {
    let has_computer = table.record().players().iter().any(|player| player.strategy().is_some());
    table.is_coached = preferences.coach && has_computer && table.allows_help();
}

pub(super) fn judge_choices(
    mut commands: Commands,
    mut decisions: MessageReader<Choose>,
    table: Single<(Entity, &mut Match, Option<&mut Coaching>)>,
    (mut storage, mut toasts): (ResMut<Storage>, ResMut<Toasts>),
    (mut sounds, mut speech): (ResMut<Sounds>, ResMut<Speech>),
    mut nav: Nav,
    clock: Res<Clock>,
) {
    let (entity, mut table, coaching) = table.into_inner();
    let decided =
        decisions.read().filter_map(|it| if let Choose::Decided(choice) = it { Some(*choice) } else { None }).last();
    let position = *table.record().position();
    let Some(coaching) = coaching.filter(|coaching| coaching.position == position && table.awaits_coach()) else {
        if table.awaits_coach() {
            let (job, held) = (Job::new(Evaluate(position)), decided.filter(|_| !table.is_performing()));
            commands.entity(entity).insert(Coaching { position, job, held, objection: None });
            if !table.record().assisted {
                toasts.note(say!("coach-marks-game"));
            }
        } else {
            commands.entity(entity).remove::<Coaching>();
        }
        return;
    };
    let coaching = coaching.into_inner();
    coaching.job.poll(&clock);
    coaching.held = coaching.held.or(decided.filter(|_| !table.is_performing()));
    let (Some(choice), Some(evaluation), None) = (coaching.held, coaching.job.answer(), &coaching.objection) else {
        return;
    };
    if table.mark_assisted() {
        storage.save(table.record());
    }
    match Review::of_choice(position, choice, evaluation).filter(|review| review.moves[0].grade >= Grade::Mistake) {
        Some(review) => {
            speech.say(coaching.objection.insert(review.explained(0)));
            sounds.play(Sound::HINT);
            nav.open(Menu::Coach);
        }
        None => {
            coaching.held = None;
            commands.write_message(Choose::Scripted(table.record().move_for(choice)));
        }
    }
    clock.keep_awake();
}

/// A card along the top, which leaves the table in view.
pub(super) fn draw_objection(
    mut interface: Interface,
    mut nav: Nav,
    mut choices: MessageWriter<Choose>,
    mut advice: ResMut<Advice>,
    table: Option<Single<(&Match, &Coaching)>>,
    mut height: Local<f32>,
) {
    let Some((table, coaching)) = table.map(Single::into_inner) else { return nav.back() };
    let (Some(choice), Some(objection)) = (coaching.held, &coaching.objection) else { return nav.back() };
    let mut gui = interface.menu();
    let (strip, _) = split_canvas(gui.canvas, Mode::Lesson);
    let card = Rect::from_center_size(strip.center_top(), vec2(strip.width().min(760.0), 0.0))
        .with_max_y(strip.top() + *height + 18.0);
    gui.card(card);
    gui.outline(card, gui.rounding(card), 2.0, Colour::Advice);
    let mut chosen = None;
    let drawn = gui.within(card.shrink2(vec2(14.0, 0.0)).translate(vec2(0.0, 12.0)), |gui| {
        gui.paragraph(objection, TextStyle::bold(if gui.canvas.tall { 16.0 } else { 18.0 }).left());
        let take_back = Button::primary("take_back", say!("coach-take-back")).key(Action::Undo);
        chosen = gui.buttons([take_back, Button::new("play_on", say!("coach-play-anyway")).key(Action::Redo)]);
    });
    if std::mem::replace(&mut *height, drawn) != drawn {
        gui.clock.keep_awake();
    }
    advice.marks = Some((coaching.position, vec![Mark::played(choice)]));
    if chosen.is_some() || gui.take(Action::Back) {
        choices.write_batch((chosen == Some("play_on")).then(|| Choose::Scripted(table.record().move_for(choice))));
        nav.back();
    }
}

/// However the card was closed, the choice is no longer held.
pub(super) fn drop_objection(mut coaching: Query<&mut Coaching>, mut advice: ResMut<Advice>) {
    coaching.iter_mut().for_each(|mut coaching| (coaching.held, coaching.objection) = (None, None));
    advice.marks = None;
}

//! The hint and the bar of chances. Both are off until asked for, and mark the game as assisted.

use crate::ai::{Analysis, Analyst, explain, standings, worth_text};
use crate::app::job::Job;
use crate::app::prelude::*;
use crate::app::turns::{Match, Mode};
use crate::app::ui::Speech;

/// A margin of this many beans fills the bar.
const FULL_MARGIN: f64 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>();
    app.add_systems(
        Update,
        (advise.in_set(Beat::Sense).after(crate::app::pace::tick), draw_chances.in_set(Beat::Screens)),
    );
}

#[derive(Resource, Default)]
pub(in crate::app) struct Advice {
    pub(in crate::app) shows_chances: bool,
    /// In a lesson, the one choice that the player may make now.
    pub(super) scripted: Option<Option<Choice>>,
    asked: bool,
    hint: Option<(Choice, String)>,
    /// The game and the position that the hint and the analysis are about.
    subject: Option<(u64, Position)>,
    analysis: Option<Job<Analysis>>,
    /// The latest worth known, and whether it is exact.
    standing: Option<(f64, bool)>,
}

impl Advice {
    pub(in crate::app) fn ask(&mut self) {
        self.asked = true;
    }

    /// The choice to point out on the table.
    pub(in crate::app) fn choice(&self) -> Option<Choice> {
        self.scripted.unwrap_or(self.hint.as_ref().map(|(choice, _)| *choice))
    }

    pub(in crate::app) fn reason(&self) -> Option<&str> {
        self.hint.as_ref().map(|(_, reason)| reason.as_str()).or(self.asked.then_some("Thinking…"))
    }

    pub(in crate::app) fn allows(&self, choice: Choice) -> bool {
        self.scripted.is_none_or(|scripted| scripted == Some(choice))
    }
}

fn advise(
    mut advice: ResMut<Advice>,
    mut table: Single<&mut Match>,
    (mut storage, mut sounds, mut speech): (ResMut<Storage>, ResMut<Sounds>, ResMut<Speech>),
    pace: Res<Pace>,
) {
    let (advice, position) = (&mut *advice, *table.position());
    if table.is_added() {
        *advice = Advice::default();
    }
    let subject = Some((table.record().id, position));
    if advice.subject != subject {
        (advice.subject, advice.analysis) = (subject, None);
        advice.hint = None;
    }
    if table.is_performing() {
        advice.hint = None;
    }
    advice.asked &= table.person_to_move().is_some();
    if table.mode != Mode::Play || !(advice.asked || advice.shows_chances) {
        return;
    }
    if table.mark_assisted() {
        storage.save(table.record());
    }
    let job = advice.analysis.get_or_insert_with(|| Job::new(Analyst::new(position)));
    job.poll(&pace);
    let Some(analysis) = job.answer() else { return };
    advice.standing = Some((standings(&position, analysis)[table.viewpoint().index()], analysis.is_exact()));
    if advice.asked && !table.is_performing() {
        advice.asked = false;
        advice.hint = analysis.favourite().map(|choice| (choice, explain(&position, analysis)));
        speech.say(advice.reason().unwrap_or_default());
        sounds.play(Sound::Hint);
    }
}

fn draw_chances(mut gui: Gui, mut advice: ResMut<Advice>, table: Single<&Match>) {
    if table.mode != Mode::Play {
        return;
    }
    let mut pen = gui.screen("chances");
    if pen.take(Action::Chances) {
        advice.shows_chances = !advice.shows_chances;
    }
    let Some((worth, exact)) = advice.standing.filter(|_| advice.shows_chances) else { return };
    let (game, seat, place) = (table.game(), table.viewpoint(), pen.places.get("chances"));
    let (what, share) = match game {
        Game::Awarchi => ("final margin", 0.5 + worth / FULL_MARGIN / 2.0),
        _ => ("chance to win", worth),
    };
    let whose = if table.is_you(seat) { "Your".into() } else { table.whose(seat) };
    let label = format!("{whose} {what}{}", if exact { "" } else { " (estimate)" });
    let mut room = place.rect;
    let (above, below) = match room.height() > 3.0 * place.text {
        true => (room.cut_top(room.height() * 0.38), room.cut_bottom(room.height() * 0.62)),
        false => (room.cut_left(room.width() * 0.53).shrink2(vec2(4.0, 0.0)), room.cut_right(place.text * 3.6)),
    };
    let bar = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(place.text * 0.8)));
    pen.text(above, &label, Type::bold(place.text).colour(Colour::Muted));
    pen.bar(bar, &[(pen.eased("share", share as f32, 0.4), pen.look[Colour::Advice])]);
    pen.text(below, &worth_text(game, worth), Type::bold(place.text * 1.25).colour(Colour::Advice));
}

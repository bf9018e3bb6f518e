//! The computer's face and its frustration, which carries over from game to game until the app is closed.

use std::collections::HashSet;

use crate::app::animation::Preload;
use crate::app::shows::Opponent;
use crate::app::table::Remark;
use crate::app::turns::prelude::*;
use pips_packs::{Mood, Outcome};

use pips_core::rules::{EuclidEvent, Generator};

/// How much each event changes the computer's frustration, which runs from 0 to 1.
const BEING_FORCED: f32 = 0.14;
const FORCING: f32 = -0.04;
const LOSING: f32 = 0.24;
const WINNING: f32 = -0.3;
const SECONDS_TO_COOL: f64 = 900.0;
const AFTER_A_TANTRUM: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Temper>();
    on_node_spawned(app, SceneId::table(Game::Euclid), "face", |node| {
        let moods = Preload(&[
            Picture::FACE_CALM,
            Picture::FACE_THINKING,
            Picture::FACE_SMUG,
            Picture::FACE_ANNOYED,
            Picture::FACE_FURIOUS,
            Picture::FACE_TANTRUM,
        ]);
        node.with_child((Face, Opponent, Figure::unplaced(Picture::FACE_CALM), moods));
    });
}

#[derive(Resource, Default)]
pub(super) struct Temper {
    frustration: f32,
    cooled_at: f64,
    said: HashSet<String>,
}

#[derive(Component)]
pub(super) struct Face;

impl Temper {
    fn mood(&self) -> Mood {
        match self.frustration {
            ..0.3 => Mood::Calm,
            ..0.65 => Mood::Annoyed,
            _ => Mood::Furious,
        }
    }

    fn face(&self) -> Picture {
        match self.mood() {
            Mood::Calm => Picture::FACE_CALM,
            Mood::Annoyed => Picture::FACE_ANNOYED,
            Mood::Furious => Picture::FACE_FURIOUS,
        }
    }

    fn feel(&mut self, change: f32) {
        self.frustration = (self.frustration + change).clamp(0.0, 1.0);
    }

    /// Picks a remark that has not been made since the app started, preferring one for the current mood. Remarks repeat
    /// only after all those for this outcome have been used.
    fn remark(&mut self, lines: impl Fn(Mood) -> Vec<String>, mut rng: Generator) -> Option<String> {
        let groups = [self.mood(), Mood::Annoyed, Mood::Calm, Mood::Furious].map(lines);
        if groups.iter().flatten().all(|line| self.said.contains(line)) {
            self.said.retain(|line| groups.iter().all(|group| !group.contains(line)));
        }
        let unsaid =
            groups.each_ref().map(|group| group.iter().filter(|line| !self.said.contains(*line)).collect::<Vec<_>>());
        let lines = unsaid.into_iter().find(|lines| !lines.is_empty())?;
        let line = String::clone(rng.pick(&lines)?);
        self.said.insert(line.clone());
        Some(line)
    }
}

/// The computer's seat, in a game between it and a person.
fn computer_seat(table: &Match) -> Option<Seat> {
    table.seats().find(|&seat| table.record().player(seat).strategy().is_some()).filter(|_| table.people() == 1)
}

pub(super) fn update_temper(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (mut temper, mut sounds): (ResMut<Temper>, ResMut<Sounds>),
    (pack, language, clock): (Res<ActivePack>, Res<ActiveLanguage>, Res<Clock>),
    table: Single<(Entity, &Match)>,
) {
    let (entity, table) = *table;
    let rested = clock.now - std::mem::replace(&mut temper.cooled_at, clock.now);
    temper.feel(-(rested / SECONDS_TO_COOL) as f32);
    for what in happened.read().filter_map(|what| what.get()) {
        let Some(own) = computer_seat(table).filter(|_| table.mode == Mode::Play) else { continue };
        match (what, table.record().position().winners()) {
            (EuclidEvent::Forced(seat), _) if seat == own => {
                temper.feel(BEING_FORCED);
                sounds.play(Sound::GRUMBLE);
            }
            (EuclidEvent::Forced(_), _) => temper.feel(FORCING),
            (EuclidEvent::Took { .. }, Some(winners)) => {
                let won = winners.contains(&own);
                temper.feel(if won { 0.0 } else { LOSING });
                let (outcome, face) =
                    if won { (Outcome::Won, Picture::FACE_SMUG) } else { (Outcome::Lost, temper.face()) };
                let lines = |mood| pack.remarks().lines(outcome, mood, &language.catalogue);
                if let Some(text) = temper.remark(lines, table.record().rng()).map(Message::from) {
                    commands.entity(entity).insert(Remark { face: (face, Frame::Looping), text });
                }
                temper.feel(if won { WINNING } else { 0.0 });
            }
            _ => {}
        }
        if temper.frustration >= 1.0 {
            temper.frustration = AFTER_A_TANTRUM;
            let tantrum = Show::new(ShowKind::TANTRUM, say!("show-tantrum"), say!("show-tantrum-caption"));
            commands.entity(entity).insert(tantrum);
        }
    }
}

pub(super) fn update_face(
    face: Single<(&mut Figure, &ChildOf), With<Face>>,
    table: Single<(&Match, Option<&Show>)>,
    temper: Res<Temper>,
    phase: Res<State<Phase>>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let ((table, show), (mut figure, node)) = (*table, face.into_inner());
    let Position::Euclid(game) = table.position() else { return };
    let own = computer_seat(table);
    let has_the_upper_hand = own.is_some() && game.turn() != own && game.is_forced();
    let has_won = game.winners().zip(own).is_some_and(|(winners, own)| winners.contains(&own));
    let picture = match own {
        _ if show.is_some_and(|show| show.kind == ShowKind::TANTRUM) => Picture::FACE_TANTRUM,
        Some(_) if table.mode == Mode::Dealt => temper.face(),
        Some(_) if has_won || has_the_upper_hand => Picture::FACE_SMUG,
        Some(_) if game.turn() == own && game.is_forced() && temper.mood() == Mood::Calm => Picture::FACE_ANNOYED,
        _ if *phase.get() == Phase::Thinking && temper.mood() == Mood::Calm => Picture::FACE_THINKING,
        Some(_) => temper.face(),
        None => Picture::FACE_CALM,
    };
    // A distant friend's animal sits in its place.
    let opacity = f32::from(!table.record().has_friends() || nodes.find("rival").is_none());
    *figure = Figure { opacity, ..Figure::new(picture, nodes.under(node).inside()) }.swaying(&clock);
}

pub(super) fn draw_meter(drawing: Drawing, temper: Res<Temper>, table: Single<&Match>) {
    if computer_seat(&table).is_none() || table.mode == Mode::Review {
        return;
    }
    let painter = drawing.screen("temper");
    // The level is rounded to steps, so that its slow decay does not force a redraw on every frame.
    let level = painter.eased("level", (temper.frustration * 25.0).round() / 25.0, 0.4);
    let colour = painter.look[Colour::Accent].lerp_to_gamma(painter.look[Colour::Loss], level);
    painter.bar(painter.nodes.rect("temper"), &[(level, colour)]);
    let word = match temper.mood() {
        Mood::Calm => say!("euclid-calm"),
        Mood::Annoyed => say!("euclid-annoyed"),
        Mood::Furious => say!("euclid-furious"),
    };
    painter.text_at("temper_label", &word, TextStyle::bold, Colour::Muted);
}

#[cfg(test)]
mod tests {
    use super::*;
    use pips_packs::{DEFAULT_PACK, Library};

    #[test]
    fn no_remark_comes_twice_until_all_have_been_made() {
        let pack = Library::new(None).open(DEFAULT_PACK);
        let lines = |mood| pack.remarks().lines(Outcome::Lost, mood, pips_words::Catalogue::english());
        let (mut temper, count) =
            (Temper::default(), [Mood::Calm, Mood::Annoyed, Mood::Furious].map(lines).concat().len());
        let mut remark = |rng| temper.remark(lines, Generator::new(rng)).unwrap();
        let heard: HashSet<String> = (0..count as u64).map(&mut remark).collect();
        assert!(count >= 20 && heard.len() == count);
        assert!(heard.contains(&remark(0)));
    }
}
